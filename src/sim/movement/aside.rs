//! Solids that come down on someone, or appear where they stand.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::physics::{Aabb, Body, Footing, Tread};
use crate::sim::{Actor, Step};

/// How fast a solid slides off whoever it has fallen on, in px a tick.
const SLIDE: f32 = 2.0;
/// It looks for room at these distances beyond the least that would clear the first of them.
const FARTHER: [f32; 4] = [0.0, 8.0, 16.0, 32.0];

/// The moves across the ground that would take `moved` just clear of `other`.
fn ways_apart(moved: &Aabb, other: &Aabb) -> [Vec3; 4] {
    let (forward, back) = (other.max - moved.min, other.min - moved.max);
    [Vec3::X * forward.x, Vec3::X * back.x, Vec3::Y * forward.y, Vec3::Y * back.y]
}

fn is_in_the_way(actor: &Actor, area: &Aabb) -> bool {
    !actor.is_solid() && actor.is_present() && actor.body.bounds().intersects(area)
}

impl Step<'_> {
    /// A falling solid that someone holds up slides off by the shortest way. With none, it breaks if it can.
    pub(super) fn slide_off(&mut self, index: usize) {
        let Actor { id, body, health, .. } = self.actors()[index];
        let below = |body: &Body| {
            body.bounds().union(&body.bounds().shifted(Vec3::NEG_Z * body.physique.size.z.max(16.0)))
        };
        let holder = |body: &Body| self.actors().iter().find(|other| is_in_the_way(other, &below(body)));
        let Some(first) = holder(&body) else { return };
        let is_clear = |way: &Vec3| {
            let mut slid = Body { footing: Footing::Air, ..body };
            let is_stopped = self.space().without(&[id]).sweep(&mut slid, *way, Tread::Loose).wall.any();
            !is_stopped && holder(&slid).is_none()
        };
        let ways = ways_apart(&body.bounds(), &first.body.bounds());
        let ways = FARTHER.into_iter().flat_map(|more| ways.map(|way| way + way.normalize_or_zero() * more));
        match ways.filter(is_clear).min_by_key(|way| way.length_squared().to_bits()) {
            Some(way) => _ = self.haul(index, way.clamp_length_max(SLIDE)),
            None if health > 0 => self.smash(index),
            None => {}
        }
    }

    /// Moves everyone out of a box that is about to be solid: onto it, or to its side, whichever is nearer.
    pub(in crate::sim) fn clear_the_way(&mut self, solid: &Aabb) {
        for index in 0..self.actors().len() {
            let actor = &self.actors()[index];
            if !is_in_the_way(actor, solid) {
                continue;
            }
            let (bounds, space) = (actor.body.bounds(), self.space().fenced(self.fence_of(actor)));
            let ways = ways_apart(&bounds, solid).into_iter().chain([Vec3::Z * (solid.max.z - bounds.min.z)]);
            let moved = ways.filter_map(|way| {
                let mut body = actor.body;
                space.sweep(&mut body, way, if way.xy() == Vec2::ZERO { Tread::Loose } else { Tread::Wary });
                (!body.bounds().intersects(solid)).then_some((way.length_squared().to_bits(), body))
            });
            if let Some((_, body)) = moved.min_by_key(|way| way.0) {
                self.edit(index).put(body);
            }
        }
    }
}
