//! Finds the ways from patch to patch.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::decks::Presence;
use super::forecast::{Forecast, Traveller};
use super::graph::{Graph, Link, Way};
use super::layout::Layout;
use super::leap::{Leap, MOST_REACH, Takeoff};
use super::patches::{Patch, PatchId, SPACING};
use super::survey::Survey;
use super::transfer::{self, Found};
use crate::locomotion::{Ride, Stride};
use crate::physics::{Aabb, Tread, sign};

// What each way costs beyond its length, as pixels of walking.
const LEAP_COST: f32 = 48.0;
const RUN_UP_COST: f32 = 64.0;
const BOARDING_COST: f32 = 150.0;
/// Each tick of a platform's round adds this to the cost of boarding it, up to a limit.
const WAITING_COST: (f32, f32) = (0.5, 2000.0);
/// A crossing longer than this, in px, needs just the right moment, and a longer drop leaves the others behind.
const EASY_CROSSING: f32 = 32.0;
const EASY_DROP: f32 = 200.0;
/// What each pixel more of either costs.
const STRETCH_COST: f32 = 16.0;
/// A crate is soon broken or moved, so a way over one is taken only if there is no other.
const CRATE_COST: f32 = 3000.0;
/// A pixel of burning floor counts as this many.
const HARM_COST: f32 = 12.0;
/// Ticks in which a link that waits for nothing can be made.
const PATIENCE: u16 = 300;
/// How far back from the edge a running jump starts.
const RUN_UP: f32 = 18.0;
/// Of this many of the nearest patches, a leap is tried to each that adjoins, and to one in each region. Beyond them,
/// it is tried only to a region that no leap from this one has reached.
const SHORT_CUTS: usize = 10;
/// A slant is many small patches. One leap serves all of those in a square of this many px.
const SLANT_STRETCH: f32 = 64.0;
/// No more leaps than this are tried from one patch, however many places are in reach.
const MOST_TRIED: usize = 128;

pub fn find(graph: &Graph, survey: Survey) -> Vec<Link> {
    let mut finder =
        LinkFinder { graph, survey, links: Vec::new(), neighbours: vec![Vec::new(); graph.patches.len()] };
    finder.walks();
    let floors = finder.floors();
    finder.leaps(&floors);
    if graph.mobility.gait.climb > 0.0 {
        finder.climbs();
    }
    finder.transfers(&floors);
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

    /// The other patches in an area, in order.
    fn others_in(&self, area: &Aabb, own: PatchId) -> Vec<(PatchId, &'a Patch)> {
        let mut found = Vec::new();
        self.graph.search(area, |id, _| found.extend((id != own).then_some(id)));
        found.sort();
        found.into_iter().map(|id| (id, self.graph.patch(id))).collect()
    }

    fn add(&mut self, from: PatchId, to: PatchId, way: Way, via: Vec2, extra: f32) -> &mut Link {
        let across = |id| {
            let patch = self.graph.patch(id);
            let length = if patch.travels() { 0.0 } else { patch.plot.centre().distance(via) };
            length * if patch.harmful { HARM_COST } else { 1.0 }
        };
        let onto_crate = self.graph.patch(to).deck.is_some_and(|deck| deck.presence == Presence::Loose);
        let cost = (across(from) + across(to) + extra + if onto_crate { CRATE_COST } else { 1.0 }) as u32;
        self.links.push_mut(Link { from, to, way, cost, patience: PATIENCE, x: [via.x; 2], barrier: None })
    }

    fn walks(&mut self) {
        let step = self.graph.mobility.physique.step;
        for (from, patch) in self.patches() {
            let around = patch.area.grown(Vec3::new(SPACING, SPACING, step) + 0.5);
            for (to, other) in self.others_in(&around, from) {
                if let Some(gate) = self.gate(patch, other) {
                    self.add(from, to, Way::Walk(gate), gate.centre().xy(), 0.0).x = [gate.min.x, gate.max.x];
                    self.neighbours[from.index()].push(to);
                }
            }
        }
    }

    /// The longest stretch of `to` that is one level step from `from`.
    fn gate(&self, from: &Patch, to: &Patch) -> Option<Aabb> {
        let (near, far) = from.plot.square_parts(&to.plot, SPACING)?;
        let reached = |margin: Vec2| {
            let (min, max) = ((near.min() - margin).max(far.min()), (near.max() + margin).min(far.max()));
            let shared = Aabb { min: min.extend(to.area.min.z), max: max.extend(to.area.max.z) };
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
            let near = self.survey.stand(from.plot.nearest(place, 0.0), from.deck);
            let ends = near.zip(self.survey.stand(place, to.deck));
            let level = ends.filter(|(a, b)| (a.position.z - b.position.z).abs() <= step);
            run = level.map(|(_, b)| Aabb::between(run.map_or(b.position, |run| run.min), b.position));
            let length = |gate: Option<Aabb>| gate.map_or(-1.0, |gate| gate.size().xy().dot(along));
            best = if length(run) > length(best) { run } else { best };
        }
        best
    }

    fn leaps(&mut self, floors: &[PatchId]) {
        let (range, mut joined, mut served) = (self.graph.range, BTreeSet::new(), BTreeSet::new());
        for (from, patch) in self.patches() {
            let fall = patch.area.max.z - f32::from(self.survey.stage.terrain.span().0);
            let mut around = patch.area.grown(range.reach(-fall, true).extend(0.0));
            around.min.z = f32::NEG_INFINITY;
            around.max.z = around.max.z + range.rise + 0.5;
            let (near, mut targets) = (&self.neighbours[from.index()], self.others_in(&around, from));
            targets.retain(|(to, _)| {
                !near.contains(to) && !near.iter().any(|next| self.is_corner(patch, *next, *to))
            });
            let mut targets: Vec<_> = targets
                .into_iter()
                .filter_map(|(to, other)| Some((self.gap_in_reach(patch, other)?, to, other)))
                .collect();
            targets.sort_by_key(|([edge, far_edge], to, _)| (edge.distance(*far_edge).to_bits(), *to));
            let (mut tried, mut reached) = (0, Vec::new());
            for (rank, ([edge, far_edge], to, other)) in targets.into_iter().enumerate() {
                let ends = (floors[from.index()], floors[to.index()]);
                let is_aslant = !(patch.plot.is_square() && other.plot.is_square());
                let stretch = (ends, (edge / SLANT_STRETCH).as_ivec2().to_array(), far_edge.x > edge.x);
                let is_short_cut = rank < SHORT_CUTS
                    && (edge.distance(far_edge) <= 2.0 * SPACING || !reached.contains(&ends.1))
                    && !(is_aslant && served.contains(&stretch));
                if (is_short_cut || (ends.0 != ends.1 && !joined.contains(&ends))) && tried < MOST_TRIED {
                    tried += 1;
                    if self.leap_between((from, patch), (to, other)) {
                        joined.insert(ends);
                        served.insert(stretch);
                        reached.push(ends.1);
                    }
                }
            }
        }
    }

    /// Labels each patch with the first patch of its region, within which walking is safe both ways.
    fn floors(&self) -> Vec<PatchId> {
        let mut floors = vec![None; self.graph.patches.len()];
        for (first, patch) in (0..).map(PatchId).zip(&self.graph.patches) {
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

    /// The points of two patches that are nearest each other, if a jump could join them.
    fn gap_in_reach(&self, from: &Patch, to: &Patch) -> Option<[Vec2; 2]> {
        let (range, rise) = (self.graph.range, to.area.min.z - from.area.max.z);
        let between_boxes = (to.area.min - from.area.max).max(from.area.min - to.area.max).max(Vec3::ZERO);
        let (edge, far_edge) =
            range.covers(between_boxes.xy(), rise).then(|| from.plot.facing_points(&to.plot))?;
        range.covers(far_edge - edge, rise).then_some([edge, far_edge])
    }

    /// Adds a leap if there is one, and says whether there is.
    fn leap_between(&mut self, (from, a): (PatchId, &Patch), (to, b): (PatchId, &Patch)) -> bool {
        let decks = [a, b]
            .map(|patch| patch.movable_deck().map(|deck| self.survey.fixed.insert(deck.bounds, deck.solid)));
        let mut approaches = self.approaches(a, b).into_iter().flatten();
        let found = approaches.find_map(|(edge, far_edge)| self.try_leap(a, b, edge, far_edge));
        decks.into_iter().flatten().for_each(|handle| self.survey.fixed.remove(handle));
        if let Some((start, leap, flight)) = found {
            let extra =
                LEAP_COST + if leap.run { RUN_UP_COST } else { 0.0 } + plunge(a.area.min.z - b.area.max.z);
            let barrier = self.survey.barrier_in(&flight, &[a.deck, b.deck]);
            self.add(from, to, Way::Leap(start, leap), start.midpoint(leap.to.as_vec2()), extra).barrier =
                barrier;
        }
        found.is_some()
    }

    /// Where to leave `a` and to reach `b`. If one lies over the other, it is got onto or off at its sides.
    fn approaches(&self, a: &Patch, b: &Patch) -> [Option<(Vec2, Vec2)>; 4] {
        let nearest = a.plot.facing_points(&b.plot);
        if nearest.0 != nearest.1 {
            return [Some(nearest), None, None, None];
        }
        let (upper, lower) = if a.area.max.z > b.area.max.z { (a, b) } else { (b, a) };
        [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|side| {
            let rim = upper.plot.nearest(nearest.0 + side * MOST_REACH, 0.0);
            let beside = rim + side * SPACING;
            let ends = if std::ptr::eq(upper, a) { (rim, beside) } else { (beside, rim) };
            lower.plot.holds(beside, 0.0).then_some(ends)
        })
    }

    /// The gentlest leap from near `edge` that lands on `b`, with where it starts and the room that it takes.
    fn try_leap(&self, a: &Patch, b: &Patch, edge: Vec2, far_edge: Vec2) -> Option<(Vec2, Leap, Aabb)> {
        let (course, gait) = (self.survey.course(), self.graph.mobility.gait);
        // A slanted edge is only as true as the samples, so its very line may be over the drop.
        let within =
            |patch: &Patch, point| patch.plot.nearest(point, if patch.plot.is_square() { 0.0 } else { 1.0 });
        let mut walker = self.survey.stand(within(a, edge), a.deck)?;
        course.space.sweep(&mut walker, (far_edge - edge).extend(0.0), Tread::Wary);
        if b.holds(walker.position, 0.0) {
            return None;
        }
        let (gap, rise) = ((far_edge - edge).abs(), b.area.min.z - a.area.max.z);
        let way = (far_edge - edge).map(sign);
        let to = within(b, far_edge + way * 6.0).as_ivec2();
        let styles = [
            (Takeoff::Step, false, rise < 0.0 && gap.max_element() <= 4.0 * SPACING),
            (Takeoff::AtEdge, false, gap.cmple(self.graph.range.reach(rise, false)).all()),
            (Takeoff::AtEdge, true, gait.run > 0.0 && gap.x > 16.0),
        ];
        styles.into_iter().filter(|style| style.2).find_map(|(takeoff, run, _)| {
            let back = if run { Vec2::new(RUN_UP, 3.0) } else { Vec2::splat(3.0) };
            let (start, leap) = (within(a, edge - way * back), Leap { to, on: None, takeoff, run });
            let body = self.survey.stand(start, a.deck)?;
            let traveller = Traveller { body, stride: Stride::default(), ride: Ride::None };
            let landed = leap.rehearse(traveller, &gait, &mut Forecast::still(course))?.body;
            b.holds(landed.position, SPACING - 0.5)
                .then(|| (start, leap, body.bounds().union(&landed.bounds())))
        })
    }

    fn climbs(&mut self) {
        let physique = self.graph.mobility.physique;
        let (within, open) = (Vec3::new(4.0, 4.0, physique.step + 0.5), Layout::all_open());
        for ladder in &self.survey.stage.ladders {
            let (foot, head) =
                (ladder.perch(physique.size.y) + Vec3::Y, ladder.foot.with_z(ladder.top) - Vec3::Y);
            let ends = [foot, head].map(|end| self.graph.nearest(end, within, &open));
            if let [Some(bottom), Some(top)] = ends {
                self.add(bottom, top, Way::Climb(foot.xy(), -1), foot.xy(), head.z - foot.z);
                self.add(top, bottom, Way::Climb(head.xy(), 1), head.xy(), head.z - foot.z);
            }
        }
    }

    fn transfers(&mut self, floors: &[PatchId]) {
        for Found { from, aim, to, crossing } in transfer::find(self.graph, &self.survey, floors) {
            let ends = [(from, crossing.start), (to, crossing.landing)];
            let [start, landing] = [0, 1].map(|end| {
                let patch = self.graph.patch(ends[end].0);
                ends[end].1.extend(patch.area.max.z) + crossing.origins[end]
            });
            let paths = [from, to].map(|end| self.survey.stage.path_of(self.graph.patch(end).platform()?));
            let boarded = paths[1];
            let wait = |period: u32| BOARDING_COST + (period as f32 * WAITING_COST.0).min(WAITING_COST.1);
            let extra = boarded.map_or(0.0, |path| wait(path.period))
                + (start.distance(landing) - EASY_CROSSING).max(0.0) * STRETCH_COST
                + plunge(start.z - landing.z);
            let size = self.graph.mobility.physique.size;
            let flight = Aabb::standing(start, size).union(&Aabb::standing(landing, size));
            let barrier = self.survey.barrier_in(&flight, &ends.map(|end| self.graph.patch(end.0).deck));
            let via = if boarded.is_some() { start } else { landing };
            let rounds: u32 =
                paths.into_iter().flatten().map(|path| path.period.min(u16::MAX.into()) * 2).sum();
            let link = self.add(from, to, Way::Transfer(crossing, aim), via.xy(), extra);
            link.barrier = barrier;
            link.patience = PATIENCE.saturating_add(rounds.try_into().unwrap_or(u16::MAX));
        }
    }

    fn doors(&mut self) {
        for door in &self.survey.stage.doors {
            let aboard = self.survey.stage.platform_under(door.to);
            let Some(to) = self.graph.locate(door.to, aboard, &Layout::all_open()) else { continue };
            for (from, patch) in self.others_in(&door.area, to) {
                let doorway = patch.place_in(&door.area, door.area.centre().with_z(0.0), 1.0).xy();
                let (way, cost) = (Way::Door(doorway), LEAP_COST as u32);
                self.links.push(Link {
                    from,
                    to,
                    way,
                    cost,
                    patience: u16::MAX,
                    x: [doorway.x; 2],
                    barrier: None,
                });
            }
        }
    }
}

/// What a drop of this many px costs for being a long one.
fn plunge(drop: f32) -> f32 {
    (drop - EASY_DROP).max(0.0) * STRETCH_COST
}
