//! Finds the ways from patch to patch.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::graph::{Link, Way};
use super::leap::Leap;
use super::patches::{Deck, Presence, SPACING, Survey};
use super::{Graph, Patch, PatchId, inside};
use crate::locomotion::Stride;
use crate::physics::{Aabb, Tread, sign};

// What each way costs beyond its length, as pixels of walking.
const LEAP_COST: f32 = 48.0;
const RUN_UP_COST: f32 = 64.0;
const RIDE_COST: f32 = 200.0;
/// A crate may be gone, so a way over one is taken only if there is no other.
const CRATE_COST: f32 = 3000.0;
/// A pixel of burning floor counts as this many.
const HARM_COST: f32 = 12.0;
/// How far back from the edge a running jump starts.
const RUN_UP: f32 = 18.0;
/// The farthest leap that is looked for, in px.
const MOST_REACH: f32 = 320.0;
/// Leaps to this many of the nearest patches are always tried. Beyond them, only one to somewhere new is.
const SHORT_CUTS: usize = 10;
/// No more leaps than this are tried from one patch, however many places are in reach.
const MOST_TRIED: usize = 128;

pub fn find(graph: &Graph, survey: Survey) -> Vec<Link> {
    let mut finder =
        LinkFinder { graph, survey, links: Vec::new(), neighbours: vec![Vec::new(); graph.patches.len()] };
    finder.walks();
    finder.leaps();
    if graph.mobility.gait.climb > 0.0 {
        finder.climbs();
    }
    finder.rides();
    if graph.mobility.takes_doors {
        finder.doors();
    }
    finder.links
}

struct LinkFinder<'a> {
    graph: &'a Graph,
    survey: Survey<'a>,
    links: Vec<Link>,
    /// For each patch, those that are one walk away.
    neighbours: Vec<Vec<PatchId>>,
}

impl<'a> LinkFinder<'a> {
    fn patches(&self) -> impl Iterator<Item = (PatchId, &'a Patch)> + use<'a> {
        self.graph.patches()
    }

    /// The other patches in an area, in order. Two stops of one lift are never there together.
    fn others_in(&self, area: &Aabb, own: PatchId) -> Vec<(PatchId, &'a Patch)> {
        let deck = self.graph.patch(own).deck;
        let mut found = Vec::new();
        self.graph.search(area, |id, other| {
            let other_stop =
                deck.zip(other.deck).is_some_and(|(a, b)| a.solid == b.solid && a.presence != b.presence);
            found.extend((id != own && !other_stop).then_some(id));
        });
        found.sort();
        found.into_iter().map(|id| (id, self.graph.patch(id))).collect()
    }

    fn add(&mut self, from: PatchId, to: PatchId, way: Way, via: Vec2, extra: f32) {
        let across = |id| {
            let patch = self.graph.patch(id);
            patch.area.centre().xy().distance(via) * if patch.harmful { HARM_COST } else { 1.0 }
        };
        let onto_crate = self.graph.patch(to).deck.is_some_and(|deck| deck.presence == Presence::Temporary);
        let cost = across(from) + across(to) + extra + if onto_crate { CRATE_COST } else { 1.0 };
        self.links.push(Link { from, to, way, cost: cost as u32 });
    }

    fn walks(&mut self) {
        let step = self.graph.mobility.physique.step;
        for (from, patch) in self.patches() {
            let around = patch.area.grown(Vec3::new(SPACING, SPACING, step) + 0.5);
            for (to, other) in self.others_in(&around, from) {
                if let Some(gate) = self.gate(patch, other) {
                    self.add(from, to, Way::Walk(gate), gate.centre().xy(), 0.0);
                    self.neighbours[from.index()].push(to);
                }
            }
        }
    }

    /// The longest stretch of `to` that is one level step from `from`.
    fn gate(&self, from: &Patch, to: &Patch) -> Option<Aabb> {
        let reached = |margin: Vec2| {
            let near = from.area.grown(margin.extend(f32::INFINITY));
            let shared = Aabb { min: near.min.max(to.area.min), max: near.max.min(to.area.max) };
            shared.min.cmple(shared.max).all().then_some(shared)
        };
        let shared = [Vec2::ZERO, Vec2::X * SPACING, Vec2::Y * SPACING].into_iter().find_map(reached)?;
        let step = self.graph.mobility.physique.step;
        if from.area.union(&to.area).size().z <= step {
            return Some(shared);
        }
        let along = if shared.size().x > shared.size().y { Vec2::X } else { Vec2::Y };
        let first = shared.centre().xy() - along * shared.size().xy() * 0.5;
        let (mut best, mut run) = (None::<Aabb>, None::<Aabb>);
        for sample in 0..=(shared.size().xy().dot(along) / SPACING) as u32 {
            let place = first + along * SPACING * sample as f32;
            let near = self.survey.stand(inside(&from.area, place, 0.0), from.deck);
            let ends = near.zip(self.survey.stand(place, to.deck));
            let level = ends.filter(|(a, b)| (a.position.z - b.position.z).abs() <= step);
            run = level.map(|(_, b)| Aabb::between(run.map_or(b.position, |run| run.min), b.position));
            let length = |gate: Option<Aabb>| gate.map_or(-1.0, |gate| gate.size().xy().dot(along));
            best = if length(run) > length(best) { run } else { best };
        }
        best
    }

    fn leaps(&mut self) {
        let (gait, floors, mut joined) = (self.graph.mobility.gait, self.floors(), BTreeSet::new());
        for (from, patch) in self.patches() {
            let fall = patch.area.max.z - f32::from(self.survey.stage.terrain.span().0);
            let mut around = patch.area.grown(self.reach(-fall, gait.run).extend(0.0));
            around.min.z = f32::NEG_INFINITY;
            around.max.z = around.max.z + self.highest_leap() + 0.5;
            let (near, mut targets) = (&self.neighbours[from.index()], self.others_in(&around, from));
            targets.retain(|(to, _)| {
                !near.contains(to) && !near.iter().any(|next| self.is_corner(patch, *next, *to))
            });
            targets.sort_by_cached_key(|(_, other)| {
                let (edge, far_edge) = facing_points(&patch.area, &other.area);
                edge.distance_squared(far_edge).to_bits()
            });
            let mut tried = 0;
            for (rank, (to, other)) in targets.into_iter().enumerate() {
                let ends = (floors[from.index()], floors[to.index()]);
                let is_wanted = rank < SHORT_CUTS || (ends.0 != ends.1 && !joined.contains(&ends));
                if is_wanted && tried < MOST_TRIED && self.is_in_reach(patch, other) {
                    tried += 1;
                    if self.leap_between((from, patch), (to, other)) {
                        joined.insert(ends);
                    }
                }
            }
        }
    }

    /// Labels each patch with the first patch of its region, within which walking is safe both ways.
    fn floors(&self) -> Vec<PatchId> {
        let mut floors = vec![None; self.graph.patches.len()];
        for (first, patch) in self.patches() {
            let mut frontier = vec![first];
            while let Some(id) = frontier.pop() {
                if floors[id.index()].is_none() {
                    floors[id.index()] = Some(first);
                    let is_joined = |next: &&PatchId| {
                        patch.is_safe()
                            && self.graph.patch(**next).is_safe()
                            && self.neighbours[next.index()].contains(&id)
                    };
                    frontier.extend(self.neighbours[id.index()].iter().filter(is_joined));
                }
            }
        }
        floors.into_iter().flatten().collect()
    }

    /// Whether `to` lies just round the corner, or just beyond, through the neighbour `via`.
    fn is_corner(&self, from: &Patch, via: PatchId, to: PatchId) -> bool {
        let level = from.area.union(&self.graph.patch(to).area).size().z <= self.graph.mobility.physique.step;
        level && self.graph.patch(via).is_safe() && self.neighbours[via.index()].contains(&to)
    }

    fn highest_leap(&self) -> f32 {
        self.graph.mobility.gait.jump_height + self.graph.mobility.physique.step
    }

    /// At most how far a leap carries that ends `rise` higher, at this speed in x if it beats walking.
    fn reach(&self, rise: f32, speed: f32) -> Vec2 {
        let gait = self.graph.mobility.gait;
        let gravity = (self.survey.stage.gravity * self.graph.mobility.physique.weight).max(0.001);
        let ticks = |height: f32| (2.0 * height.max(0.0) / gravity).sqrt();
        let speed = gait.walk.with_x(gait.walk.x.max(speed));
        (speed * (ticks(gait.jump_height) + ticks(self.highest_leap() - rise)) + 2.0 * SPACING)
            .min(Vec2::splat(MOST_REACH))
    }

    fn is_in_reach(&self, from: &Patch, to: &Patch) -> bool {
        let (edge, far_edge) = facing_points(&from.area, &to.area);
        let reach = self.reach(to.area.min.z - from.area.max.z, self.graph.mobility.gait.run);
        (far_edge - edge).abs().cmple(reach).all()
    }

    /// Adds a leap if there is one, and says whether there is.
    fn leap_between(&mut self, (from, a): (PatchId, &Patch), (to, b): (PatchId, &Patch)) -> bool {
        let decks = [a, b]
            .map(|patch| patch.movable_deck().map(|deck| self.survey.fixed.insert(deck.bounds, deck.solid)));
        let mut approaches = self.approaches(a, b).into_iter().flatten();
        let found = approaches.find_map(|(edge, far_edge)| self.try_leap(a, b, edge, far_edge));
        decks.into_iter().flatten().for_each(|handle| self.survey.fixed.remove(handle));
        if let Some((start, leap)) = found {
            let extra = LEAP_COST + if leap.run { RUN_UP_COST } else { 0.0 };
            self.add(from, to, Way::Leap(start, leap), start.midpoint(leap.to.as_vec2()), extra);
        }
        found.is_some()
    }

    /// Where to leave `a` and to reach `b`. If one lies over the other, it is got onto or off at its sides.
    fn approaches(&self, a: &Patch, b: &Patch) -> [Option<(Vec2, Vec2)>; 4] {
        let nearest = facing_points(&a.area, &b.area);
        if nearest.0 != nearest.1 {
            return [Some(nearest), None, None, None];
        }
        let (upper, lower) = if a.area.max.z > b.area.max.z { (a, b) } else { (b, a) };
        [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|side| {
            let rim = inside(&upper.area, nearest.0 + side * MOST_REACH, 0.0);
            let beside = rim + side * SPACING;
            let ends = if std::ptr::eq(upper, a) { (rim, beside) } else { (beside, rim) };
            (inside(&lower.area, beside, 0.0) == beside).then_some(ends)
        })
    }

    /// The gentlest leap from near `edge` that lands on `b`, and where it starts.
    fn try_leap(&self, a: &Patch, b: &Patch, edge: Vec2, far_edge: Vec2) -> Option<(Vec2, Leap)> {
        let (course, gait) = (self.survey.course(), self.graph.mobility.gait);
        let mut walker = self.survey.stand(edge, a.deck)?;
        course.space.sweep(&mut walker, (far_edge - edge).extend(0.0), Tread::Wary);
        if b.holds(walker.position, 0.0) {
            return None;
        }
        let (way, gap, rise) =
            ((far_edge - edge).map(sign), (far_edge - edge).abs(), b.area.min.z - a.area.max.z);
        let to = inside(&b.area, far_edge + way * 6.0, 0.0).as_ivec2();
        let styles = [
            (false, false, rise < 0.0 && gap.max_element() <= 4.0 * SPACING),
            (true, false, gap.cmple(self.reach(rise, 0.0)).all()),
            (true, true, gait.run > 0.0 && gap.x > 16.0),
        ];
        styles.into_iter().filter(|style| style.2).find_map(|(jump, run, _)| {
            let back = if run { Vec2::new(RUN_UP, 3.0) } else { Vec2::splat(3.0) };
            let start = inside(&a.area, edge - way * back, 0.0);
            let leap = Leap { to, jump, run };
            let landed =
                leap.rehearse(self.survey.stand(start, a.deck)?, Stride::default(), &gait, &course)?;
            b.holds(landed.position, SPACING - 0.5).then_some((start, leap))
        })
    }

    fn climbs(&mut self) {
        let physique = self.graph.mobility.physique;
        for ladder in &self.survey.stage.ladders {
            let (foot, head) =
                (ladder.perch(physique.size.y) + Vec3::Y, ladder.foot.with_z(ladder.top) - Vec3::Y);
            let ends =
                [foot, head].map(|end| self.graph.nearest(end, Vec3::new(4.0, 4.0, physique.step + 0.5)));
            if let [Some(bottom), Some(top)] = ends {
                self.add(bottom, top, Way::Climb(foot.xy(), -1), foot.xy(), head.z - foot.z);
                self.add(top, bottom, Way::Climb(head.xy(), 1), head.xy(), head.z - foot.z);
            }
        }
    }

    fn rides(&mut self) {
        let stop_of = |(id, patch): (PatchId, &Patch)| match patch.deck? {
            Deck { presence: Presence::AtStop(stop), solid, .. } => Some((solid.id, stop, id)),
            _ => None,
        };
        let stops: Vec<_> = self.patches().filter_map(stop_of).collect();
        for lift in stops.chunk_by(|a, b| a.0 == b.0) {
            let pairs = lift.iter().flat_map(|a| lift.iter().map(move |b| (a, b)));
            for (a, b) in pairs.filter(|(a, b)| a.1.abs_diff(b.1) == 1) {
                self.add(a.2, b.2, Way::Ride, self.graph.patch(a.2).area.centre().xy(), RIDE_COST);
            }
        }
    }

    fn doors(&mut self) {
        for door in &self.survey.stage.doors {
            let Some(to) = self.graph.locate(door.to) else { continue };
            for (from, patch) in self.others_in(&door.area, to) {
                let doorway = inside(&patch.area, door.area.centre().xy(), 0.0);
                self.links.push(Link { from, to, way: Way::Door(doorway), cost: LEAP_COST as u32 });
            }
        }
    }
}

/// The points of two areas that are nearest each other, in the middle of any stretch that they share.
pub(crate) fn facing_points(a: &Aabb, b: &Aabb) -> (Vec2, Vec2) {
    let between = a.min.max(b.min).xy().midpoint(a.max.min(b.max).xy());
    (inside(a, between, 0.0), inside(b, between, 0.0))
}
