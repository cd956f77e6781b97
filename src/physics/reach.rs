//! Whether anything stands between two bodies. Blows, grabs and hands all ask this.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Aabb, Body, GRAIN, Space};
use crate::terrain::Pixels;

/// The ground between two bodies is read at no more than this many places.
const MOST_SAMPLES: u32 = 256;

impl Space<'_> {
    /// Whether one body can get at another, along the top or the bottom of the region where they touch.
    /// If either is solid, this must be a space without it.
    pub(crate) fn lets_reach(&self, from: &Body, to: &Body, touch: &Aabb) -> bool {
        [touch.max.z, touch.min.z].into_iter().any(|z| self.is_open_at(from, to, z))
    }

    /// The way goes up or down out of one body, across at height `z`, and up or down into the other.
    fn is_open_at(&self, from: &Body, to: &Body, z: f32) -> bool {
        let (start, end) = (from.position.xy(), to.bounds().nearest_inside(from.position, Vec3::ONE).xy());
        // What either of them could be standing on is not between them.
        let feet = from.position.z.max(to.position.z);
        let bars = |top: f32| top >= z && top > feet;
        let samples = ((end - start).abs().max_element() as u32).min(MOST_SAMPLES);
        let mut between = (1..samples).map(|sample| start.lerp(end, sample as f32 / samples as f32));
        let level =
            self.terrain.level(Pixels { first: start.min(end).as_ivec2(), last: start.max(end).as_ivec2() });
        if level.is_none_or(|height| bars(height.z()))
            && between.any(|at| bars(self.terrain.height_at(at.as_ivec2()).z()))
        {
            return false;
        }
        let risers = [(start, from), (end, to)].map(|(at, body)| {
            let nearest = z.clamp(body.position.z, body.position.z + body.physique.size.z);
            Aabb::between(at.extend(nearest), at.extend(z))
        });
        let mut is_open = true;
        self.search(&risers[0].union(&risers[1]).grown(Vec3::splat(GRAIN)), |solid, _| {
            let is_across = solid.min.z <= z && bars(solid.max.z) && crosses(solid, start, end);
            is_open &= !is_across && !risers.iter().any(|riser| riser.intersects(solid));
        });
        is_open
    }
}

/// Whether a line passes over a box's footprint, given that the box round the line does.
fn crosses(solid: &Aabb, start: Vec2, end: Vec2) -> bool {
    let normal = (end - start).perp();
    normal.dot(solid.centre().xy() - start).abs() <= normal.abs().dot(solid.size().xy() * 0.5)
}
