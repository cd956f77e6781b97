//! Finds safe places to put a fighter.

use glam::Vec3;

use crate::content::KindId;
use crate::physics::{Aabb, Body, Tread};
use crate::sim::Director;

/// How far from the edges of safe ground a fighter is put, where there is room, in px.
const MARGIN: Vec3 = Vec3::new(12.0, 6.0, 0.0);

/// What a place must be.
pub(super) struct Wanted {
    pub kind: KindId,
    pub is_player: bool,
    /// It lies in here.
    pub within: Aabb,
    pub near: Vec3,
    /// From it, the fighter can get to this.
    pub leading_to: Option<Vec3>,
}

impl Director<'_> {
    /// A body of the kind, standing on safe ground as wanted.
    pub(super) fn find_spot(&mut self, wanted: &Wanted) -> Option<Body> {
        let mut routes = std::mem::take(&mut self.scratch().routes);
        let (graph, space) = (self.graph(wanted.kind, wanted.is_player), self.space());
        let goal = wanted.leading_to.and_then(|place| graph.locate(place));
        let route = goal.map(|goal| routes.to(graph, goal));
        let physique = self.stage.library.kind(wanted.kind).scaled_physique();
        let mut best: Option<(_, Body)> = None;
        graph.search(&wanted.within, |id, patch| {
            let shared = patch.part_in(&wanted.within);
            let place = shared.nearest_inside(wanted.near, MARGIN);
            let cramped = (MARGIN * 2.0 - shared.size()).max(Vec3::ZERO).element_sum();
            let rank = ((place.distance(wanted.near) + 2.0 * cramped) as u32, id);
            let suits = patch.is_safe() && route.is_none_or(|route| route.cost_from(id).is_some());
            if suits && best.is_none_or(|best| rank < best.0) {
                let Some(mut body) = space.place_at_or_above(place.with_z(patch.area.max.z), physique) else {
                    return;
                };
                space.sweep(&mut body, Vec3::NEG_Z * physique.step, Tread::Loose);
                best = Some((rank, body));
            }
        });
        self.scratch().routes = routes;
        best.map(|(_, body)| body)
    }

    /// The safe place for a fighter that is nearest to one which has stopped being a place at all.
    pub(in crate::sim) fn nearest_spot(&mut self, kind: KindId, near: Vec3) -> Option<Body> {
        let within = self.strip([0.0, self.stage.terrain.size().x as f32]);
        self.find_spot(&Wanted { kind, is_player: false, within, near, leading_to: None })
    }

    /// Everything between two values of x.
    pub(super) fn strip(&self, [left, right]: [f32; 2]) -> Aabb {
        Aabb::between(Vec3::X * left, Vec3::new(right, self.stage.terrain.size().y as f32, 0.0)).column()
    }

    /// Lifts a body by up to `height`, to drop in from there.
    pub(super) fn raised(&self, mut body: Body, height: f32) -> Body {
        if self.stage.gravity * body.physique.weight > 0.0 {
            self.space().sweep(&mut body, Vec3::Z * height, Tread::Loose);
        }
        body
    }
}
