//! Takes the next link of a route.

use glam::{I8Vec2, Vec2, Vec3Swizzles};

use super::{GLANCE_TICKS, PATIENCE, Pilot};
use crate::locomotion::Steering;
use crate::nav::forecast::{Sandbox, Traveller};
use crate::nav::graph::{Crossing, Link, Way};
use crate::nav::journey::{Journey, MARGIN};
use crate::nav::routes::Route;
use crate::nav::{Patch, PatchId, Plot, Spot};
use crate::physics::{Aabb, sign};

/// A traveller within this many px of where a leap starts is there.
const POISED: f32 = 6.0;
/// One who gets off a platform may land this much farther from its goal. Boarding again would cost more.
const OVERSHOOT: u32 = 140;

impl Pilot {
    pub(super) fn travel(
        &mut self,
        here: PatchId,
        goal: Spot,
        route: Route,
        (journey, sandbox): (&Journey, &mut Sandbox),
    ) -> Option<Steering> {
        let (graph, place) = (journey.graph, journey.place_of(goal).xy());
        // A platform that lies on the ground is walked across like any step.
        let is_nearer = |&ground: &PatchId| {
            route.cost_from(ground).is_some_and(|cost| Some(cost) < route.cost_from(here))
        };
        let here = journey
            .aboard
            .and_then(|_| journey.ground_at(journey.body.position))
            .filter(is_nearer)
            .unwrap_or(here);
        if here == goal.patch {
            return Some(journey.walk_to(place));
        }
        if let Some(link) = route.link_from(here, graph) {
            return Some(self.follow(link, route, (journey, sandbox), place));
        }
        // A platform that has no path, or has halted off its stops, can still be caught if it is at hand.
        let ends = [here, goal.patch].map(|id| graph.patch(id));
        let origins = ends.map(|patch| journey.origin_of(patch));
        let crossing = Crossing { start: Vec2::ZERO, landing: goal.at.xy(), origins };
        let is_due = ends.iter().any(|patch| patch.travels()) && self.clock.is_multiple_of(GLANCE_TICKS);
        is_due.then(|| {
            self.cross(&crossing, ends[1], (journey, sandbox), |landed| gains(landed, here, route, journey))
        })?
    }

    fn follow(
        &mut self,
        link: &Link,
        route: Route,
        (journey, sandbox): (&Journey, &mut Sandbox),
        goal: Vec2,
    ) -> Steering {
        let (here, next) = (journey.graph.patch(link.from), journey.graph.patch(link.to));
        let feet = journey.body.position;
        self.count_try(link);
        let is_near = |start: Vec2, within: f32| (start - feet.xy()).abs().max_element() <= within;
        let gains = |landed: &Traveller| gains(landed, link.from, route, journey);
        match link.way {
            Way::Walk(gate) => {
                if next.holds(feet, 1.0) {
                    self.patch = Some(link.to);
                }
                journey.walk_to(through(&gate, here, next, feet.xy(), goal))
            }
            Way::Leap(start, leap) => {
                let steering = is_near(start, POISED).then(|| self.try_leap(leap, journey, sandbox, gains));
                steering.flatten().unwrap_or_else(|| self.approach(start, journey))
            }
            Way::Transfer(crossing, aim) => {
                let (next, size) = (journey.graph.patch(aim), journey.body.physique.size);
                let halted =
                    crossing.halted([here, next], &journey.outlook).filter(|it| it.1 != crossing.origins);
                let afresh =
                    halted.and_then(|(_, origins)| Crossing::all_between([here, next], origins, size).next());
                let crossing = afresh.unwrap_or(crossing);
                let start = crossing.start + journey.origin_of(here).xy();
                self.is_waiting = true;
                let is_due = is_near(start, POISED) || self.clock.is_multiple_of(GLANCE_TICKS);
                let steering = is_due.then(|| self.cross(&crossing, next, (journey, sandbox), gains));
                steering.flatten().unwrap_or_else(|| journey.walk_to(start))
            }
            Way::Climb(start, way) if is_near(start, 3.0) => self.climb(way),
            Way::Climb(start, _) | Way::Door(start) => journey.walk_to(start),
        }
    }

    /// Something that the graph knows nothing of may spoil a leap or block a walk for good. Then another way is
    /// looked for.
    fn count_try(&mut self, link: &Link) {
        let is_blocked = matches!(link.way, Way::Walk(_)) && self.stalled.1 > PATIENCE / 2;
        if is_blocked || matches!(link.way, Way::Leap(..) | Way::Transfer(..)) {
            let ends = (link.from, link.to);
            let ticks =
                self.trying.filter(|tried| tried.0 == ends).map_or(0, |tried| tried.1.saturating_add(1));
            self.trying = Some((ends, ticks)).filter(|_| ticks < link.patience);
            if self.trying.is_none() {
                self.avoided = [Some(ends), self.avoided[0]];
            }
        }
    }

    /// Walks to where a leap starts. One who is at rest there, and still cannot make it, comes at it again from
    /// another side.
    fn approach(&mut self, start: Vec2, journey: &Journey) -> Steering {
        let steering = journey.walk_to(start);
        if steering.heading == I8Vec2::ZERO && journey.body.speed.xy() == Vec2::ZERO {
            self.detours = self.detours.wrapping_add(1);
            let side = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][usize::from(self.detours % 4)];
            let corner = start + side * 2.0 * MARGIN - journey.origin().xy();
            self.detour = Some(([corner.as_ivec2(); 2], 2 * PATIENCE));
        }
        steering
    }
}

/// Whether a landing is nearer to a route's goal than a patch is.
fn gains(landed: &Traveller, from: PatchId, route: Route, journey: &Journey) -> bool {
    let patch = journey.graph.locate(landed.body.position, landed.ride.platform(), &journey.outlook);
    let gets_off = journey.graph.patch(from).travels() && landed.ride.platform().is_none();
    let before = route.cost_from(from).map(|cost| cost.saturating_add(if gets_off { OVERSHOOT } else { 0 }));
    patch
        .and_then(|patch| route.cost_from(patch))
        .is_some_and(|cost| before.is_none_or(|before| cost < before))
}

/// The point to head for, to pass a gate as near to the line to `goal` as it allows.
fn through(gate: &Aabb, here: &Patch, next: &Patch, feet: Vec2, goal: Vec2) -> Vec2 {
    let gate = Plot::under(gate);
    let aim = gate.nearest(goal, MARGIN);
    let onward = (aim - here.plot.nearest(aim, 0.0)).map(|gap| if gap.abs() < 0.5 { 0.0 } else { sign(gap) });
    let off_line = (gate.nearest(feet, 0.0) - feet) * (1.0 - onward.abs());
    if off_line.abs().max_element() > 1.0 && onward != Vec2::ZERO {
        Vec2::select(onward.cmpeq(Vec2::ZERO), aim, here.plot.nearest(aim, MARGIN))
    } else {
        // Aim well past the gate, so as not to slow down for it, unless the ground there is short.
        next.plot.nearest(aim + onward * 3.0 * MARGIN, 0.0) + onward
    }
}
