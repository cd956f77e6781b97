//! Finds safe places to put a fighter.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::KindId;
use crate::locomotion::Platform;
use crate::nav::Plot;
use crate::physics::{Aabb, Body, Physique, Tread};
use crate::sim::{Anchor, Director, World};
use crate::terrain::Surface;

/// How far from the edges of a piece of floor a fighter is put, where there is room, in px.
const MARGIN: Vec2 = Vec2::new(12.0, 6.0);
/// How far from any drop a player comes back, where there is room.
const WELL_BACK: Vec2 = Vec2::new(56.0, 20.0);

/// What a place must be.
pub(super) struct Wanted {
    pub kind: KindId,
    pub is_player: bool,
    /// It lies in here.
    pub within: Aabb,
    pub near: Vec3,
    /// From it, the fighter can get to this.
    pub leading_to: Option<Anchor>,
}

impl World {
    /// A fighter standing on the part of a floor that is nearest to where it is wanted, and how good that is.
    fn stand_on(&self, floor: Plot, z: f32, wanted: &Wanted) -> (u32, impl FnOnce() -> Option<Body>) {
        let size = floor.max() - floor.min();
        let inner = floor
            .between(floor.min().x + MARGIN.x.min(size.x * 0.5), floor.max().x - MARGIN.x.min(size.x * 0.5));
        let place = inner.nearest(floor.nearest(wanted.near.xy(), MARGIN.y), 0.0).extend(z);
        let cramped = (MARGIN * 2.0 - size).max(Vec2::ZERO).element_sum();
        let physique = self.stage().library.kind(wanted.kind).scaled_physique();
        ((place.distance(wanted.near) + 2.0 * cramped) as u32, move || {
            let mut body = self.space().place_at_or_above(place, physique)?;
            self.space().sweep(&mut body, Vec3::NEG_Z * physique.step, Tread::Loose);
            body.grounded().then_some(body)
        })
    }

    /// A body of the kind, standing on a platform as wanted.
    pub(super) fn spot_aboard(&self, platform: &Platform, wanted: &Wanted) -> Option<Body> {
        let top = Plot::under(&platform.bounds.intersection(&wanted.within)?);
        self.stand_on(top, platform.bounds.max.z, wanted).1()
            .filter(|body| self.space().surface_under(body).damage == 0)
    }

    /// Whether a body stands on something that does no harm and leads nowhere by itself.
    pub(super) fn is_safe_footing(&self, body: &Body) -> bool {
        let Surface { conveyor, damage, .. } = self.space().surface_under(body);
        body.grounded() && conveyor == Vec2::ZERO && damage == 0
    }

    /// Walks a body away from the drops that are near it, as far as its own floor is safe.
    pub(super) fn back_from_edges(&self, mut body: Body, fence: Option<[f32; 2]>) -> Body {
        let platform = |body: &Body| self.platform_at(body.footing).map(|platform| platform.id);
        for axis in [Vec2::X, Vec2::Y] {
            let back = WELL_BACK.dot(axis);
            let walked = |by: f32, fence| {
                let mut walker = Body { physique: Physique { nudge: 0, ..body.physique }, ..body };
                self.space().fenced(fence).sweep(&mut walker, (axis * by).extend(0.0), Tread::Wary);
                Body { physique: body.physique, ..walker }
            };
            let [before, behind] = [1.0, -1.0].map(|way| {
                let end = walked(way * 2.0 * back, None);
                let is_walled = self.space().stance(&end, end.position.xy() + axis * way).is_none();
                if is_walled { 2.0 * back } else { (end.position - body.position).xy().dot(axis).abs() }
            });
            let shift = if before + behind < 2.0 * back {
                (before - behind) * 0.5
            } else {
                before.min(back) - behind.min(back)
            };
            let mut places = [1.0, 0.5].into_iter().map(|share| walked(shift * share, fence));
            body = places
                .find(|moved| self.is_safe_footing(moved) && platform(moved) == platform(&body))
                .unwrap_or(body);
        }
        body
    }
}

impl Director<'_> {
    /// A body of the kind, standing as wanted on safe ground that stays where it is.
    pub(super) fn find_spot(&mut self, wanted: &Wanted) -> Option<Body> {
        self.with_routes(|world, routes| {
            let (graph, outlook) = (world.graph(wanted.kind, wanted.is_player), world.layout().now());
            let goal =
                wanted.leading_to.and_then(|goal| graph.locate(world.place_of(goal), goal.on, &outlook));
            let route = goal.map(|goal| routes.to(graph, &outlook, goal));
            let mut best: Option<(_, Body)> = None;
            graph.search(&wanted.within, |id, patch| {
                let (distance, stand) =
                    world.stand_on(patch.part_in(&wanted.within), patch.area.max.z, wanted);
                let suits =
                    outlook.is_dependable(patch) && route.is_none_or(|route| route.cost_from(id).is_some());
                if suits && best.is_none_or(|best| (distance, id) < best.0) {
                    best = stand().map(|body| ((distance, id), body)).or(best);
                }
            });
            best.map(|(_, body)| body)
        })
    }

    /// Whether a kind could now get from one place to another.
    pub(super) fn has_way(&mut self, (kind, is_player): (KindId, bool), from: Anchor, to: Anchor) -> bool {
        self.with_routes(|world, routes| {
            let (graph, outlook) = (world.graph(kind, is_player), world.layout().now());
            let [from, to] = [from, to].map(|end| graph.locate(world.place_of(end), end.on, &outlook));
            let cost = from.zip(to).and_then(|(from, to)| routes.to(graph, &outlook, to).cost_from(from));
            cost.is_some()
        })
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
