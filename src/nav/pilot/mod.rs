//! Follows a route, a tick at a time. Enemies and the bot both steer with this.

mod leaps;
mod links;
mod obstacles;

use glam::{I8Vec2, IVec2, IVec3, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::journey::Journey;
use super::layout::Avoided;
use super::leap::Leap;
use super::patches::{PatchId, SPACING, Spot};
use super::routes::Routes;
use crate::locomotion::{Steering, Stride};
use crate::physics::{Body, BodyId, GRAIN};

/// Ticks of getting nowhere before trying to get round whatever is in the way.
const PATIENCE: u8 = 10;
/// One who is not there yet looks for a chance to leap once in this many ticks.
const GLANCE_TICKS: u8 = 8;

/// Its places are measured from the origin of the floor that the traveller is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pilot {
    patch: Option<PatchId>,
    leap: Option<Attempt>,
    descending: bool,
    /// Where the traveller was when it last got anywhere, and for how many ticks it has not.
    stalled: (IVec2, u8),
    /// The two corners of a way round an obstacle, and for how many more ticks to follow it.
    detour: Option<([IVec2; 2], u8)>,
    /// The way that it was going when it hopped at an obstacle.
    crossing: Option<I8Vec2>,
    /// How many obstacles it has met.
    detours: u8,
    /// How many times it has steered.
    clock: u8,
    is_waiting: bool,
    /// The ends of the link that it last tried, and for how many ticks it has.
    trying: Option<((PatchId, PatchId), u16)>,
    avoided: Avoided,
}

/// A leap under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attempt {
    leap: Leap,
    /// The platform that it began on.
    from: Option<BodyId>,
    has_flown: bool,
    /// The platform that it is to land on, and where that should be on the next tick.
    expects: Option<(BodyId, IVec3)>,
}

impl Pilot {
    /// Whether it is in the middle of a leap, which must be flown exactly as it was rehearsed.
    pub fn is_leaping(&self) -> bool {
        self.leap.is_some()
    }

    /// Whether its next step is on or off a platform, for which it may have to wait.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether [`Self::carry_on`] will return a steering.
    pub fn is_under_way(&self, body: &Body, stride: Stride) -> bool {
        self.is_leaping() | stride.ladder().is_some() | !body.grounded()
    }

    /// Forgets the current patch, whose id means nothing in another graph.
    pub fn without_patch(self) -> Self {
        Self { patch: None, trying: None, avoided: Avoided::default(), ..self }
    }

    /// Gives up any leap, as it must when something else takes over the body.
    pub fn interrupt(&mut self) {
        self.leap = None;
        self.detour = None;
        self.crossing = None;
    }

    pub fn whereabouts(&mut self, journey: &Journey) -> Option<PatchId> {
        let (feet, aboard) = (journey.body.position, journey.aboard.map(|platform| platform.id));
        let still_there = |&id: &PatchId| {
            let patch = journey.graph.patch(id);
            aboard.is_none()
                && !patch.travels()
                && patch.holds(feet, SPACING - 0.25)
                && journey.outlook.bar_to(patch).is_none()
        };
        if journey.body.grounded() {
            self.patch = self
                .patch
                .filter(still_there)
                .or_else(|| journey.graph.locate(feet, aboard, &journey.outlook));
        }
        self.patch
    }

    /// How to steer for a goal; `None` if there is no way there.
    pub fn steer(&mut self, journey: &Journey, routes: &mut Routes, goal: Spot) -> Option<Steering> {
        self.clock = self.clock.wrapping_add(1);
        self.is_waiting = false;
        if self.is_under_way(journey.body, journey.stride) {
            return self.carry_on(journey);
        }
        let (graph, here, place) = (journey.graph, self.whereabouts(journey)?, journey.place_of(goal));
        self.trying.take_if(|tried| tried.0.1 == here);
        if here == goal.patch {
            self.crossing = None;
        }
        if (self.crossing.is_some() || self.detour.is_some())
            && let Some(steering) = self.finish_detour(journey, &mut routes.sandbox)
        {
            return Some(steering);
        }
        let steering = if here == goal.patch {
            let within = graph
                .patch(here)
                .plot
                .nearest(goal.at.xy(), if journey.aboard.is_some() { 1.0 } else { 0.0 });
            let walk = || journey.walk_to(place.xy() + within.move_towards(goal.at.xy(), 1.0) - goal.at.xy());
            self.pounce(place, journey, &mut routes.sandbox).unwrap_or_else(walk)
        } else {
            let outlook = journey.outlook.avoiding(self.avoided);
            let (route, sandbox) = routes.with_sandbox(graph, &outlook, goal.patch);
            // With no other way, what failed is worth another try.
            if route.cost_from(here).is_none() && std::mem::take(&mut self.avoided) != Avoided::default() {
                return Some(journey.walk_to(journey.body.position.xy()));
            }
            self.travel(here, goal, route, (journey, sandbox))?
        };
        Some(self.get_round_obstacles(steering, journey, &mut routes.sandbox))
    }

    /// Looks from now on for a way to a goal that does not begin as the present one does.
    pub fn try_another_way(&mut self, journey: &Journey, routes: &mut Routes, goal: Spot) {
        let here = self.whereabouts(journey);
        let route = routes.to(journey.graph, &journey.outlook.avoiding(self.avoided), goal.patch);
        if let Some(link) = here.and_then(|here| route.link_from(here, journey.graph)) {
            self.avoided = [Some((link.from, link.to)), self.avoided[0]];
        }
    }

    /// Takes hold of the ladder that is in reach, to go up it or down.
    pub fn climb(&mut self, way: i8) -> Steering {
        self.descending = way > 0;
        Steering { wary: true, ..climbing(way) }
    }

    /// The steering for whatever is under way and takes no decision: a leap, a climb or a fall.
    pub fn carry_on(&mut self, journey: &Journey) -> Option<Steering> {
        let (body, at_rest) = (journey.body, Steering { wary: true, ..Steering::default() });
        if journey.stride.ladder().is_some() {
            self.leap = None;
            return Some(climbing(if self.descending { 1 } else { -1 }));
        }
        let Some(attempt) = self.leap else { return (!body.grounded()).then_some(at_rest) };
        let origin =
            attempt.leap.on.and_then(|id| (journey.timetable)(id, 0)).map_or(Vec3::ZERO, |on| on.origin());
        let steering = attempt.leap.steering(origin, body, journey.gait, &journey.course);
        let has_crossed = attempt.has_flown || attempt.from != journey.aboard.map(|platform| platform.id);
        let at = |id, ahead| {
            (journey.timetable)(id, ahead).map(|platform| (id, (platform.origin() / GRAIN).as_ivec3()))
        };
        let has_turned = attempt.expects.is_some_and(|(id, _)| at(id, 0) != attempt.expects);
        if body.grounded() && (has_crossed || has_turned || self.has_stalled(steering, journey)) {
            // A tick with the button up lets the next jump count as a new press.
            self.leap = None;
            return Some(at_rest);
        }
        let has_flown = attempt.has_flown || steering.jump || !body.grounded();
        self.leap =
            Some(Attempt { has_flown, expects: attempt.expects.and_then(|(id, _)| at(id, 1)), ..attempt });
        Some(steering)
    }
}

fn climbing(way: i8) -> Steering {
    Steering { heading: I8Vec2::new(0, way), climb: true, ..Steering::default() }
}
