//! Gets round, over or onto what the graph knows nothing of, such as a crate that was moved.

use glam::{I8Vec2, Vec2, Vec3, Vec3Swizzles};

use super::{GLANCE_TICKS, PATIENCE, Pilot};
use crate::locomotion::Steering;
use crate::nav::forecast::{Sandbox, Traveller};
use crate::nav::journey::{Journey, MARGIN};
use crate::physics::{Body, Footing, pixel_of};

const DETOUR_TICKS: u8 = 90;
/// The lengths of hop that are tried at an obstacle, in px.
const HOPS: [f32; 3] = [44.0, 30.0, 14.0];
/// A goal on top of something is leapt at from within this distance.
const POUNCE: Vec2 = Vec2::new(44.0, 28.0);

impl Pilot {
    /// Jumps up to a goal that is on top of an obstacle.
    #[inline]
    pub(super) fn pounce(
        &mut self,
        goal: Vec3,
        journey: &Journey,
        sandbox: &mut Sandbox,
    ) -> Option<Steering> {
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

    pub(super) fn has_stalled(&mut self, steering: Steering, journey: &Journey) -> bool {
        let place = pixel_of((journey.body.position - journey.origin()).xy());
        let getting_on = (place - self.stalled.0).abs().max_element() > 1;
        let content = steering.heading == I8Vec2::ZERO && self.leap.is_none();
        let (since, ticks) = self.stalled;
        self.stalled = if getting_on || content { (place, 0) } else { (since, ticks.saturating_add(1)) };
        self.stalled.1 > PATIENCE
    }

    /// Goes round what blocks the way, or over it.
    pub(super) fn get_round_obstacles(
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
    pub(super) fn finish_detour(&mut self, journey: &Journey, sandbox: &mut Sandbox) -> Option<Steering> {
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
