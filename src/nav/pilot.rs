//! Follows a route, a tick at a time. Enemies and the bot both steer with this.

use glam::{I8Vec2, IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::graph::{Link, Way};
use super::journey::{Journey, MARGIN};
use super::leap::Leap;
use super::patches::SPACING;
use super::routes::Route;
use super::{Patch, PatchId, Routes, inside};
use crate::locomotion::{Steering, Stride};
use crate::physics::{Aabb, Body, Footing, pixel_of, sign};

/// Ticks of getting nowhere before trying to get round whatever is in the way.
const PATIENCE: u8 = 10;
const DETOUR_TICKS: u8 = 90;
/// The lengths of hop that are tried at an obstacle, in px.
const HOPS: [f32; 3] = [44.0, 30.0, 14.0];
// The ticks that a lift must still be staying for, to be walked onto and to be leapt onto.
const TIME_TO_BOARD: u16 = 8;
const TIME_TO_LEAP: u16 = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pilot {
    patch: Option<PatchId>,
    /// The leap under way, and whether it has left the ground.
    leap: Option<(Leap, bool)>,
    descending: bool,
    /// Where the traveller was when it last got anywhere, and for how many ticks it has not.
    stalled: (IVec2, u8),
    /// The two corners of a way round an obstacle, and for how many more ticks to follow it.
    detour: Option<([IVec2; 2], u8)>,
    /// The way that it was going when it hopped at an obstacle.
    crossing: Option<I8Vec2>,
    /// How many obstacles it has met.
    detours: u8,
}

impl Pilot {
    /// Whether it is in the middle of a leap, which must be flown exactly as it was rehearsed.
    pub fn is_leaping(&self) -> bool {
        self.leap.is_some()
    }

    /// Whether [`Self::carry_on`] may return a steering. It never does for a body that stands on terrain.
    pub fn is_under_way(&self, body: &Body, stride: Stride) -> bool {
        self.is_leaping() | stride.ladder().is_some() | (body.footing != Footing::Ground)
    }

    /// Forgets the current patch, whose id means nothing in another graph.
    pub fn without_patch(self) -> Self {
        Self { patch: None, ..self }
    }

    /// Gives up any leap, as it must when something else takes over the body.
    pub fn interrupt(&mut self) {
        self.leap = None;
        self.detour = None;
        self.crossing = None;
    }

    pub fn whereabouts(&mut self, journey: &Journey) -> Option<PatchId> {
        let still_there = |&id: &PatchId| {
            let patch = journey.graph.patch(id);
            patch.holds(journey.body.position, SPACING - 0.25) && journey.is_waiting(patch, 0)
        };
        if journey.body.grounded() {
            self.patch =
                self.patch.filter(still_there).or_else(|| journey.graph.locate(journey.body.position));
        }
        self.patch
    }

    /// How to steer for `goal`, which is on the patch `target`; `None` if there is no way there.
    pub fn steer(
        &mut self,
        journey: &Journey,
        routes: &mut Routes,
        target: PatchId,
        goal: Vec2,
    ) -> Option<Steering> {
        if self.is_under_way(journey.body, journey.stride)
            && let Some(steering) = self.carry_on(journey)
        {
            return Some(steering);
        }
        let (graph, here) = (journey.graph, self.whereabouts(journey)?);
        if here == target {
            self.crossing = None;
        }
        if (self.crossing.is_some() || self.detour.is_some())
            && let Some(steering) = self.finish_detour(journey)
        {
            return Some(steering);
        }
        let steering = if here == target {
            journey.walk_to(inside(&graph.patch(here).area.grown(Vec3::ONE), goal, 0.0))
        } else {
            let route = routes.to(graph, target);
            self.follow(route.link_from(here, graph)?, route, journey, goal)
        };
        Some(self.get_round_obstacles(steering, journey))
    }

    /// The steering for whatever is under way and takes no decision: a leap, a climb, a fall or a ride.
    pub fn carry_on(&mut self, journey: &Journey) -> Option<Steering> {
        let body = journey.body;
        if journey.stride.ladder().is_some() {
            self.leap = None;
            return Some(climbing(if self.descending { 1 } else { -1 }));
        }
        if let Some((leap, flown)) = self.leap {
            let steering = leap.steering(body, journey.gait(), &journey.course);
            if !(body.grounded() && (flown || self.has_stalled(steering, body))) {
                self.leap = Some((leap, flown || steering.jump || !body.grounded()));
                return Some(steering);
            }
            // A tick with the button up lets the next jump count as a new press.
            self.leap = None;
            return Some(Steering { wary: true, ..Steering::default() });
        }
        match body.footing {
            Footing::Air => Some(Steering { wary: true, ..Steering::default() }),
            Footing::Solid(id) => {
                (journey.berth)(id).filter(|lift| lift.staying == 0).map(|lift| journey.ride(&lift.bounds))
            }
            Footing::Ground => None,
        }
    }

    fn follow(&mut self, link: &Link, route: Route, journey: &Journey, goal: Vec2) -> Steering {
        let (here, next) = (journey.graph.patch(link.from), journey.graph.patch(link.to));
        let feet = journey.body.position;
        match link.way {
            Way::Walk(gate) if !journey.is_waiting(next, TIME_TO_BOARD) => {
                journey.wait_for(here, next, gate.centre().xy())
            }
            Way::Walk(gate) => {
                if next.holds(feet, 0.0) {
                    self.patch = Some(link.to);
                }
                journey.walk_to(through(&gate, here, next, feet.xy(), goal))
            }
            Way::Leap(start, _) if !journey.is_waiting(next, TIME_TO_LEAP) => {
                journey.wait_for(here, next, start)
            }
            Way::Leap(start, leap) => {
                let gains = |landed: &Body| {
                    let cost = journey.graph.locate(landed.position).and_then(|patch| route.cost_from(patch));
                    cost.is_some() && cost < route.cost_from(link.from)
                };
                let close = (start - feet.xy()).abs().max_element() <= 6.0;
                let steering = if close { self.try_leap(leap, journey, gains) } else { None };
                steering.unwrap_or_else(|| self.approach(start, journey))
            }
            Way::Climb(start, way) if (start - feet.xy()).abs().max_element() <= 3.0 => {
                self.descending = way > 0;
                Steering { wary: true, ..climbing(way) }
            }
            Way::Climb(start, _) | Way::Door(start) => journey.walk_to(start),
            Way::Ride => journey.ride(&here.deck.map_or(here.area, |deck| deck.bounds)),
        }
    }

    /// Walks to where a leap starts. One who is at rest there, and still cannot make it, comes at it again from
    /// another side.
    fn approach(&mut self, start: Vec2, journey: &Journey) -> Steering {
        let steering = journey.walk_to(start);
        if steering.heading == I8Vec2::ZERO && journey.body.speed.xy() == Vec2::ZERO {
            self.detours = self.detours.wrapping_add(1);
            let side = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][usize::from(self.detours % 4)];
            self.detour = Some(([(start + side * 2.0 * MARGIN).as_ivec2(); 2], 2 * PATIENCE));
        }
        steering
    }

    /// Starts a leap if a rehearsal from exactly here ends well.
    #[inline(never)]
    fn try_leap(
        &mut self,
        leap: Leap,
        journey: &Journey,
        ends_well: impl Fn(&Body) -> bool,
    ) -> Option<Steering> {
        leap.rehearse(*journey.body, journey.stride, journey.gait(), &journey.course).filter(ends_well)?;
        self.leap = Some((leap, false));
        self.stalled.1 = 0;
        self.carry_on(journey)
    }

    fn has_stalled(&mut self, steering: Steering, body: &Body) -> bool {
        let place = pixel_of(body.position.xy());
        let getting_on = (place - self.stalled.0).abs().max_element() > 1;
        let content = steering.heading == I8Vec2::ZERO && self.leap.is_none();
        let (since, ticks) = self.stalled;
        self.stalled = if getting_on || content { (place, 0) } else { (since, ticks.saturating_add(1)) };
        self.stalled.1 > PATIENCE
    }

    /// The graph knows nothing of what blocks the way for now, such as a crate: go round it, or over.
    fn get_round_obstacles(&mut self, steering: Steering, journey: &Journey) -> Steering {
        if self.leap.is_some() || !self.has_stalled(steering, journey.body) {
            return steering;
        }
        self.stalled.1 = 0;
        self.detours = self.detours.wrapping_add(1);
        let heading = steering.heading;
        let along_x = heading.x != 0 && (heading.y == 0 || self.detours & 1 == 0);
        let ahead = if along_x { heading.with_y(0) } else { heading.with_x(0) };
        if let Some(way_round) = journey.way_round(ahead.as_vec2()) {
            self.detour = Some((way_round.map(|corner| corner.as_ivec2()), DETOUR_TICKS));
            return steering;
        }
        self.hop(ahead, journey).unwrap_or(steering)
    }

    /// Hops onto, over or off a solid.
    #[cold]
    fn hop(&mut self, ahead: I8Vec2, journey: &Journey) -> Option<Steering> {
        let feet = journey.body.position;
        let is_fair = |landed: &Body| {
            let onward = (landed.position - feet).xy().dot(ahead.as_vec2()) > MARGIN;
            onward && (landed.position.z - feet.z).abs() <= journey.gait().jump_height
        };
        let steering = HOPS.into_iter().find_map(|length| {
            let to = (feet.xy() + ahead.as_vec2() * length).as_ivec2();
            self.try_leap(Leap { to, jump: true, run: false }, journey, is_fair)
        });
        self.crossing = steering.map(|_| ahead);
        steering
    }

    /// Goes on with a way round or over an obstacle. On top of one, the route might only lead back down.
    fn finish_detour(&mut self, journey: &Journey) -> Option<Steering> {
        if let Some(ahead) = self.crossing.take().filter(|_| journey.body.footing != Footing::Ground) {
            let steering = self.hop(ahead, journey);
            self.crossing = None;
            return steering;
        }
        let ([next, last], ticks) = self.detour.take()?;
        let arrived = (next.as_vec2() - journey.body.position.xy()).abs().max_element() <= 2.0;
        if ticks > 0 && !(arrived && next == last) {
            self.detour = Some(([if arrived { last } else { next }, last], ticks - 1));
        }
        Some(journey.walk_to(next.as_vec2()))
    }
}

fn climbing(way: i8) -> Steering {
    Steering { heading: I8Vec2::new(0, way), climb: true, ..Steering::default() }
}

/// The point to head for, to pass a gate as near to the line to `goal` as it allows.
fn through(gate: &Aabb, here: &Patch, next: &Patch, feet: Vec2, goal: Vec2) -> Vec2 {
    let aim = inside(gate, goal, MARGIN);
    let onward = (aim - inside(&here.area, aim, 0.0)).map(sign);
    let off_line = (inside(gate, feet, 0.0) - feet) * (1.0 - onward.abs());
    if off_line.abs().max_element() > 1.0 && onward != Vec2::ZERO {
        Vec2::select(onward.cmpeq(Vec2::ZERO), aim, inside(&here.area, aim, MARGIN))
    } else {
        // Aim well past the gate, so as not to slow down for it, unless the ground there is short.
        inside(&next.area, aim + onward * 3.0 * MARGIN, 0.0) + onward
    }
}
