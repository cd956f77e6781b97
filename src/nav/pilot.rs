//! Follows a route, a tick at a time. Enemies and the bot both steer with this.

use glam::{I8Vec2, IVec2, IVec3, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::forecast::{Sandbox, Traveller};
use super::graph::{Crossing, Link, Way};
use super::journey::{Journey, MARGIN};
use super::layout::Avoided;
use super::leap::{Leap, Takeoff};
use super::patches::{Patch, PatchId, SPACING, Spot};
use super::plot::Plot;
use super::routes::{Route, Routes};
use crate::locomotion::{Steering, Stride};
use crate::physics::{Aabb, Body, BodyId, Footing, GRAIN, pixel_of, sign};

/// Ticks of getting nowhere before trying to get round whatever is in the way.
const PATIENCE: u8 = 10;
const DETOUR_TICKS: u8 = 90;
/// The lengths of hop that are tried at an obstacle, in px.
const HOPS: [f32; 3] = [44.0, 30.0, 14.0];
/// A traveller within this many px of where a leap starts is there.
const POISED: f32 = 6.0;
/// One who is not there yet looks for a chance to leap once in this many ticks.
const GLANCE_TICKS: u8 = 8;
/// One who gets off a platform may land this much farther from its goal. Boarding again would cost more.
const OVERSHOOT: u32 = 140;
/// A goal on top of something is leapt at from within this distance.
const POUNCE: Vec2 = Vec2::new(44.0, 28.0);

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
    /// The ends of the leap or the crossing that it last tried, and for how many ticks it has.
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

    fn travel(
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

    /// Something that the graph knows nothing of may spoil a leap for good. Then another way is looked for.
    fn count_try(&mut self, link: &Link) {
        if matches!(link.way, Way::Leap(..) | Way::Transfer(..)) {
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

    /// Starts a leap if a rehearsal from exactly here ends well.
    #[inline(never)]
    fn try_leap(
        &mut self,
        leap: Leap,
        journey: &Journey,
        sandbox: &mut Sandbox,
        ends_well: impl Fn(&Traveller) -> bool,
    ) -> Option<Steering> {
        leap.rehearse(journey.traveller(), journey.gait, &mut journey.forecast(sandbox)).filter(ends_well)?;
        self.begin(leap, None, journey)
    }

    /// Starts to get on or off a platform, if this is the moment.
    #[inline(never)]
    fn cross(
        &mut self,
        crossing: &Crossing,
        to: &Patch,
        (journey, sandbox): (&Journey, &mut Sandbox),
        ends_well: impl Fn(&Traveller) -> bool,
    ) -> Option<Steering> {
        let (traveller, forecast) = ((journey.traveller(), journey.gait), &mut journey.forecast(sandbox));
        let (leap, _) = crossing.find_leap(journey.graph, to, traveller, forecast, ends_well)?;
        self.begin(leap, to.platform(), journey)
    }

    fn begin(&mut self, leap: Leap, onto: Option<BodyId>, journey: &Journey) -> Option<Steering> {
        let onto = onto.and_then(|id| (journey.timetable)(id, 0));
        let expects = onto.map(|platform| (platform.id, (platform.origin() / GRAIN).as_ivec3()));
        self.leap = Some(Attempt {
            leap,
            from: journey.aboard.map(|platform| platform.id),
            has_flown: false,
            expects,
        });
        self.stalled.1 = 0;
        self.carry_on(journey)
    }

    /// A jump to a place on the traveller's own floor.
    fn jump_to(place: Vec2, journey: &Journey) -> Leap {
        let on = journey.aboard.map(|platform| platform.id);
        Leap { to: (place - journey.origin().xy()).as_ivec2(), on, takeoff: Takeoff::AtEdge, run: false }
    }

    /// Jumps up to a goal that is on something which the graph knows nothing of, such as a crate that was moved.
    #[inline]
    fn pounce(&mut self, goal: Vec3, journey: &Journey, sandbox: &mut Sandbox) -> Option<Steering> {
        let gap = goal - journey.body.position;
        let is_perched = gap.z > journey.body.physique.step + 0.5 && gap.xy().abs().cmple(POUNCE).all();
        let is_up = |landed: &Traveller| {
            matches!(landed.body.footing, Footing::Solid(_)) && landed.body.footing != journey.body.footing
        };
        if !is_perched || !self.clock.is_multiple_of(GLANCE_TICKS) {
            return None;
        }
        // The goal may be where a body only overhangs it.
        let perched = Body { position: goal, ..*journey.body };
        let (perch, mut aim) = (journey.course.space.floor_under(&perched).footing, goal);
        journey.solids.search(&perched.bounds().column(), |top, solid| {
            if perch == Footing::Solid(solid.id) {
                aim = top.nearest_inside(goal, Vec3::splat(MARGIN));
            }
        });
        self.try_leap(Self::jump_to(aim.xy(), journey), journey, sandbox, is_up)
    }

    fn has_stalled(&mut self, steering: Steering, journey: &Journey) -> bool {
        let place = pixel_of((journey.body.position - journey.origin()).xy());
        let getting_on = (place - self.stalled.0).abs().max_element() > 1;
        let content = steering.heading == I8Vec2::ZERO && self.leap.is_none();
        let (since, ticks) = self.stalled;
        self.stalled = if getting_on || content { (place, 0) } else { (since, ticks.saturating_add(1)) };
        self.stalled.1 > PATIENCE
    }

    /// The graph knows nothing of what blocks the way for now, such as a crate: go round it, or over.
    fn get_round_obstacles(
        &mut self,
        steering: Steering,
        journey: &Journey,
        sandbox: &mut Sandbox,
    ) -> Steering {
        if self.leap.is_some() || !self.has_stalled(steering, journey) {
            return steering;
        }
        self.stalled.1 = 0;
        self.detours = self.detours.wrapping_add(1);
        let heading = steering.heading;
        let along_x = heading.x != 0 && (heading.y == 0 || self.detours & 1 == 0);
        let ahead = if along_x { heading.with_y(0) } else { heading.with_x(0) };
        if let Some(way_round) = journey.way_round(ahead.as_vec2()) {
            self.detour =
                Some((way_round.map(|corner| (corner - journey.origin().xy()).as_ivec2()), DETOUR_TICKS));
            return steering;
        }
        self.hop(ahead, journey, sandbox).unwrap_or(steering)
    }

    /// Hops onto, over or off a solid.
    #[cold]
    fn hop(&mut self, ahead: I8Vec2, journey: &Journey, sandbox: &mut Sandbox) -> Option<Steering> {
        let (feet, aboard) = (journey.body.position, journey.aboard.map(|platform| platform.id));
        let is_fair = |landed: &Traveller| {
            let moved = landed.body.position - feet;
            let onward =
                moved.xy().dot(ahead.as_vec2()) > MARGIN && moved.z.abs() <= journey.gait.jump_height;
            if aboard.is_some() && landed.ride.platform() == aboard {
                landed.body.footing != journey.body.footing
            } else {
                onward
            }
        };
        let steering = HOPS.into_iter().find_map(|length| {
            self.try_leap(
                Self::jump_to(feet.xy() + ahead.as_vec2() * length, journey),
                journey,
                sandbox,
                is_fair,
            )
        });
        self.crossing = steering.map(|_| ahead);
        steering
    }

    /// Goes on with a way round or over an obstacle. On top of one, the route might only lead back down.
    fn finish_detour(&mut self, journey: &Journey, sandbox: &mut Sandbox) -> Option<Steering> {
        let floor = journey.aboard.map_or(Footing::Ground, |platform| Footing::Solid(platform.id));
        if let Some(ahead) = self.crossing.take().filter(|_| journey.body.footing != floor) {
            let steering = self.hop(ahead, journey, sandbox);
            self.crossing = None;
            return steering;
        }
        let ([next, last], ticks) = self.detour.take()?;
        let corner = next.as_vec2() + journey.origin().xy();
        let arrived = (corner - journey.body.position.xy()).abs().max_element() <= 2.0;
        if ticks > 0 && !(arrived && next == last) {
            self.detour = Some(([if arrived { last } else { next }, last], ticks - 1));
        }
        Some(journey.walk_to(corner))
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

fn climbing(way: i8) -> Steering {
    Steering { heading: I8Vec2::new(0, way), climb: true, ..Steering::default() }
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
