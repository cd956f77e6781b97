//! Says what stands between a fighter and a place.

use std::cmp::Reverse;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Walker, coordinates};
use crate::nav::Patch;
use crate::physics::{Aabb, Body, Solids, Space, Tread};
use crate::terrain::{Height, Pixels, grid};

/// How far from reachable ground the next piece of ground is looked for, in px.
const SEARCH: Vec3 = Vec3::new(400.0, 200.0, f32::INFINITY);

impl Walker<'_> {
    /// The place at which the way to an area seems to end, and why it does.
    pub(super) fn obstacle_before(&self, area: &Aabb) -> (Vec3, String) {
        let name = &self.kind.name;
        let inside = self.patches_in(area);
        let middle = area.centre().with_z(0.0);
        if inside.is_empty() {
            let place = coordinates(middle);
            let why = format!("there is no ground in it, round {place}, with room for `{name}` to stand");
            return (middle, why);
        }
        let leads_there = self.graph.spread(inside, false, |_| true);
        let mut best: Option<(u32, &Patch, &Patch)> = None;
        for (_, near) in self.reached_patches() {
            self.graph.search(&near.area.grown(SEARCH), |id, _| {
                let far = self.graph.patch(id);
                let (edge, far_edge) = near.plot.facing_points(&far.plot);
                let astray =
                    if leads_there.contains(&id) { 0.0 } else { 400.0 + far_edge.distance(middle.xy()) };
                let climb = (far.area.min.z - near.area.max.z).max(0.0);
                let effort = (2.0 * edge.distance(far_edge) + climb + astray) as u32;
                if !self.reached.contains(&id) && best.is_none_or(|best| effort < best.0) {
                    best = Some((effort, near, far));
                }
            });
        }
        let nothing_near = || format!("no ground that `{name}` can reach comes within {} px of it", SEARCH.x);
        best.map_or_else(|| (middle, nothing_near()), |(_, near, far)| self.describe(near, far))
    }

    fn describe(&self, near: &Patch, far: &Patch) -> (Vec3, String) {
        let (edge, far_edge) = near.plot.facing_points(&far.plot);
        let (physique, name) = (self.kind.scaled_physique(), &self.kind.name);
        let (at, rise) = (far_edge.extend(far.area.min.z), far.area.min.z - near.area.max.z);
        let (jump, speed) =
            self.kind.gait.map_or((0.0, 0.0), |gait| (gait.jump_height, gait.run.max(gait.walk.x)));
        let clears = jump + physique.step;

        // Fly across as high as a jump goes, and see what is hit.
        let mut flyer = Body::new(edge.extend(near.area.max.z.max(far.area.min.z - clears) + jump), physique);
        let across = (far_edge - edge).extend(0.0);
        let contact =
            Space::new(&self.stage.terrain, &Solids::default()).sweep(&mut flyer, across, Tread::Loose);
        let ledge = |at: Vec3, rise: f32| {
            (at, format!("the ledge at {} is {rise:.0} px; `{name}` clears {clears:.0}", coordinates(at)))
        };
        let hit = self.tallest_beside(&flyer).filter(|_| contact.wall.any());
        match hit.map(|(height, place)| (height, place.extend(near.area.max.z))) {
            Some((Height::Floor(z), at)) => ledge(at, f32::from(z) - near.area.max.z),
            Some((_, at)) => (at, format!("the wall at {} is in the way", coordinates(at))),
            None if rise > clears => {
                // A body stands on a ledge before its middle is over it.
                let top =
                    self.tallest_beside(&Body::new(at, physique)).filter(|(height, _)| height.z() == at.z);
                ledge(top.map_or(at, |(_, place)| place.extend(at.z)), rise)
            }
            None => {
                let gravity = (self.stage.gravity * physique.weight).max(1e-3);
                let ticks = (2.0 * jump / gravity).sqrt() + (2.0 * (clears - rise) / gravity).sqrt();
                let gap = edge.distance(far_edge) + physique.size.x - 4.0;
                let leap = ticks * speed + physique.size.x;
                let at = edge.midpoint(far_edge).extend(near.area.max.z);
                let place = coordinates(at);
                if gap > leap * 0.8 {
                    (at, format!("the gap at {place} is about {gap:.0} px; `{name}` jumps about {leap:.0}"))
                } else {
                    (at, format!("the way is blocked near {place}"))
                }
            }
        }
    }

    /// The nearest of the highest pixels that a body is over or touches.
    fn tallest_beside(&self, body: &Body) -> Option<(Height, Vec2)> {
        let Pixels { first, last } = Pixels::under(&body.bounds().grown(Vec3::ONE));
        let pixels = grid(first.max(IVec2::ZERO), last.min(self.stage.terrain.size() - 1) + 1);
        let nearness = |place: Vec2| Reverse(place.distance_squared(body.position.xy()).to_bits());
        let heights = pixels.map(|pixel| (self.stage.terrain.height_at(pixel), pixel.as_vec2()));
        heights.max_by_key(|&(height, place)| (height, nearness(place)))
    }
}
