//! Follows a route, a tick at a time. Enemies and the bot both steer with this.

use glam::{I8Vec2, IVec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use super::leap::{Leap, head_for};
use super::links::{Link, Way};
use super::patches::SPACING;
use super::routes::Route;
use super::{Graph, Patch, PatchId, Routes, inside};
use crate::locomotion::{Course, Gait, Steering, Stride};
use crate::physics::{Aabb, Body, BodyId, Footing, Tread, pixel_of, sign};

/// How far a walker keeps from a patch's sides, in px.
const MARGIN: f32 = 5.0;
/// Ticks of getting nowhere before trying to get round whatever is in the way.
const PATIENCE: u8 = 10;
/// How long a way round is followed.
const DETOUR_TICKS: u8 = 90;
/// The lengths of hop that are tried at an obstacle, in px.
const HOPS: [f32; 3] = [44.0, 30.0, 14.0];
// The ticks that a lift must still be staying for, to be walked onto and to be leapt onto.
const TIME_TO_BOARD: u16 = 8;
const TIME_TO_LEAP: u16 = 36;

/// Where a solid that can move is now.
#[derive(Clone, Copy)]
pub(crate) struct Berth {
    pub bounds: Aabb,
    /// The ticks for which it will stay there; `u16::MAX` if it is not a lift that makes pauses.
    pub staying: u16,
}

/// A traveller and its world, on one tick.
pub(crate) struct Journey<'a> {
    pub graph: &'a Graph,
    pub course: Course<'a>,
    pub body: &'a Body,
    pub stride: Stride,
    pub berth: &'a dyn Fn(BodyId) -> Option<Berth>,
}

/// What a traveller remembers from tick to tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// Whether [`Self::carry_on`] may have anything to say. One who stands on the ground decides afresh.
    pub fn is_under_way(&self, body: &Body, stride: Stride) -> bool {
        self.is_leaping() | stride.ladder().is_some() | (body.footing != Footing::Ground)
    }

    /// The same pilot, for another graph.
    pub fn off_the_map(self) -> Self {
        Self { patch: None, ..self }
    }

    /// Gives up any leap, as it must when something else takes over the body.
    pub fn interrupt(&mut self) {
        (self.leap, self.detour, self.crossing) = (None, None, None);
    }

    /// The patch that the traveller is on.
    pub fn whereabouts(&mut self, journey: &Journey) -> Option<PatchId> {
        let feet = journey.body.position;
        let still_there = |&id: &PatchId| {
            let patch = journey.graph.patch(id);
            patch.holds(feet, SPACING - 0.25) && journey.is_waiting(patch, 0)
        };
        if journey.body.grounded() {
            self.patch = self.patch.filter(still_there).or_else(|| journey.graph.locate(feet));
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
                // If the screen's edge keeps a player from the start, anywhere may have to do.
                let close = (start - feet.xy()).abs().max_element() <= 6.0
                    || !journey.course.space.lets_pass(feet.x, start.x);
                close
                    .then(|| self.try_leap(leap, journey, gains))
                    .flatten()
                    .unwrap_or_else(|| journey.walk_to(start))
            }
            Way::Climb(start, way) if (start - feet.xy()).abs().max_element() <= 3.0 => {
                self.descending = way > 0;
                Steering { wary: true, ..climbing(way) }
            }
            Way::Climb(start, _) | Way::Door(start) => journey.walk_to(start),
            Way::Ride => journey.ride(&here.deck.map_or(here.area, |deck| deck.bounds)),
        }
    }

    /// Starts a leap if a rehearsal from exactly here ends well.
    fn try_leap(
        &mut self,
        leap: Leap,
        journey: &Journey,
        ends_well: impl Fn(&Body) -> bool,
    ) -> Option<Steering> {
        leap.rehearse(*journey.body, journey.stride, journey.gait(), &journey.course).filter(ends_well)?;
        (self.leap, self.stalled.1) = (Some((leap, false)), 0);
        self.carry_on(journey)
    }

    fn has_stalled(&mut self, steering: Steering, body: &Body) -> bool {
        let place = pixel_of(body.position.xy());
        let getting_on = (place - self.stalled.0).abs().max_element() > 1;
        let content = steering.heading == I8Vec2::ZERO && self.leap.is_none();
        self.stalled = if getting_on || content {
            (place, 0)
        } else {
            (self.stalled.0, self.stalled.1.saturating_add(1))
        };
        self.stalled.1 > PATIENCE
    }

    /// The graph knows nothing of what blocks the way for now, such as a crate: go round it, or over.
    fn get_round_obstacles(&mut self, steering: Steering, journey: &Journey) -> Steering {
        if self.leap.is_some() || !self.has_stalled(steering, journey.body) {
            return steering;
        }
        (self.stalled.1, self.detours) = (0, self.detours.wrapping_add(1));
        let heading = steering.heading;
        let ahead = if heading.x != 0 && (heading.y == 0 || self.detours & 1 == 0) {
            heading.with_y(0)
        } else {
            heading.with_x(0)
        };
        if let Some(way_round) = journey.way_round(ahead.as_vec2()) {
            self.detour = Some((way_round.map(|corner| corner.as_ivec2()), DETOUR_TICKS));
            return steering;
        }
        self.hop(ahead, journey).unwrap_or(steering)
    }

    /// Hops onto, over or off a solid.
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

impl Journey<'_> {
    fn gait(&self) -> &Gait {
        &self.graph.mobility.gait
    }

    /// Straight for a point, stopping at any drop.
    pub fn walk_to(&self, point: Vec2) -> Steering {
        Steering {
            heading: head_for(point, self.body, self.gait(), &self.course),
            wary: true,
            ..Steering::default()
        }
    }

    /// Toward a point that cannot be reached, standing still a little short of whatever is in the way.
    pub fn edge_toward(&self, point: Vec2) -> Steering {
        let (steering, feet) = (self.walk_to(point), self.body.position);
        let is_open = |axis: Vec2| {
            let floor = self
                .course
                .space
                .stance(self.body, feet.xy() + axis * steering.heading.as_vec2() * 2.0 * MARGIN);
            i8::from(floor.is_some_and(|floor| floor.z >= feet.z - self.body.physique.step))
        };
        Steering { heading: steering.heading * I8Vec2::new(is_open(Vec2::X), is_open(Vec2::Y)), ..steering }
    }

    /// Whether, after a tick on this heading, letting go would bring the traveller to rest on its feet.
    pub fn can_stop_after(&self, heading: I8Vec2) -> bool {
        const TICKS: std::ops::Range<u32> = 4..90;
        let (mut body, mut stride) = (*self.body, self.stride);
        for tick in 0..TICKS.end {
            let steering =
                Steering { heading: if tick == 0 { heading } else { I8Vec2::ZERO }, ..Steering::default() };
            stride.drive(&mut body, steering, self.gait(), &self.course);
            self.course.space.step(&mut body, stride.motion(steering, self.course.gravity));
            if !body.grounded() || (tick >= TICKS.start && body.speed.xy() == Vec2::ZERO) {
                break;
            }
        }
        body.grounded()
    }

    /// The corners of the shortest walk aside and then `ahead` that gets past what is in the way.
    fn way_round(&self, ahead: Vec2) -> Option<[Vec2; 2]> {
        let mut sides = [10.0, 20.0, 32.0]
            .into_iter()
            .flat_map(|distance| [1.0, -1.0].map(|way| ahead.abs().yx() * way * distance));
        sides.find_map(|aside| {
            let mut body = *self.body;
            let mut walk = |by: Vec2| {
                self.course.space.sweep(&mut body, by.extend(0.0), Tread::Wary);
                body.position.xy()
            };
            let corners = [walk(aside), walk(ahead * 16.0)];
            ((corners[1] - corners[0]).dot(ahead) >= 12.0).then_some(corners)
        })
    }

    fn ride(&self, lift: &Aabb) -> Steering {
        self.walk_to(inside(lift, self.body.position.xy(), 12.0))
    }

    /// Whether a patch is there now, and will be for `ticks`.
    fn is_waiting(&self, patch: &Patch, ticks: u16) -> bool {
        patch.movable_deck().is_none_or(|deck| {
            let at_stop = |berth: &Berth| berth.bounds.min.distance_squared(deck.bounds.min) <= 36.0;
            let aboard = self.body.footing == Footing::Solid(deck.solid.id);
            aboard || (self.berth)(deck.solid.id).filter(at_stop).is_some_and(|berth| berth.staying >= ticks)
        })
    }

    /// Stands near `point`, but clear of where the lift will come.
    fn wait_for(&self, here: &Patch, stop: &Patch, point: Vec2) -> Steering {
        let (shaft, feet) = (stop.area.grown(Vec3::splat(MARGIN)), self.body.position);
        let spots = [
            shaft.min.xy().with_y(point.y),
            shaft.max.xy().with_y(point.y),
            shaft.min.xy().with_x(point.x),
            shaft.max.xy().with_x(point.x),
            point,
        ];
        let clear = |spot: &Vec2| !stop.area.grown(Vec3::splat(SPACING)).column().contains(spot.extend(0.0));
        let spots = spots.into_iter().map(|spot| inside(&here.area, spot, SPACING)).filter(clear);
        let nearest = spots.min_by_key(|spot| (spot.distance(point) + spot.distance(feet.xy()) * 0.5) as u32);
        self.walk_to(nearest.unwrap_or_else(|| inside(&here.area, feet.xy(), MARGIN)))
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
