//! Jumps and drops. Each is simulated, with the real movement code, before it is made.

use glam::{I8Vec2, IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::forecast::{Forecast, Traveller};
use super::patches::{Patch, SPACING};
use crate::locomotion::{Course, Gait, Steering};
use crate::physics::{Body, BodyId, Physique};

/// A leap that has not left the ground in this many ticks is not going to.
const LONGEST_RUN_UP: u32 = 40;
const LONGEST_FLIGHT: u32 = 400;
/// The farthest leap that is looked for, in px.
pub(super) const MOST_REACH: f32 = 320.0;

/// A way to steer off an edge or up onto one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leap {
    /// Where to land.
    pub to: IVec2,
    /// The platform that this is measured from, if any.
    pub on: Option<BodyId>,
    pub takeoff: Takeoff,
    pub run: bool,
}

/// When a leap leaves the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Takeoff {
    /// When the floor ends. It does not jump.
    Step,
    /// It jumps at the floor's edge, or at what is in the way.
    AtEdge,
    AtOnce,
}

impl Leap {
    /// What to do on this tick of the leap, when its platform's origin is here.
    pub fn steering(&self, origin: Vec3, body: &Body, gait: &Gait, course: &Course) -> Steering {
        let heading = head_for(self.to.as_vec2() + origin.xy(), body, gait, course);
        let at_edge = || {
            let ahead = body.position.xy() + body.speed.xy() + heading.as_vec2() * 1.5;
            let floor = course.space.stance(body, ahead);
            floor.is_none_or(|floor| floor.z < body.position.z - body.physique.step)
        };
        let jump = match self.takeoff {
            Takeoff::Step => false,
            Takeoff::AtEdge => !body.grounded() || at_edge(),
            Takeoff::AtOnce => true,
        };
        Steering { heading, run: self.run, jump, climb: false, wary: false }
    }

    /// The traveller as it would be on landing, if it would land. Stepping on or off a platform counts.
    pub fn rehearse(
        &self,
        mut traveller: Traveller,
        gait: &Gait,
        forecast: &mut Forecast,
    ) -> Option<Traveller> {
        let (boarded, mut flying) = (traveller.ride.platform(), false);
        forecast.go_to(0);
        for tick in 0..LONGEST_FLIGHT {
            let steering =
                self.steering(forecast.origin(self.on, 0), &traveller.body, gait, &forecast.course());
            traveller.stride.drive(&mut traveller.body, steering, gait, &forecast.course());
            flying |= !traveller.body.grounded();
            forecast.advance(&mut traveller)?;
            let (Traveller { body, stride, ride }, course) = (&mut traveller, forecast.course());
            ride.coast(body, &course.space);
            course.space.step(body, stride.motion(steering, course.gravity));
            *ride = ride.after_move(body, |id| forecast.platform(id, 0));
            flying |= !body.grounded();
            if body.grounded() && (flying || ride.platform() != boarded) {
                return Some(traveller);
            }
            let is_sunk = body.position.z < f32::from(course.space.terrain.span().0) - body.physique.step;
            if (is_sunk && course.space.floor_under(body).z.is_infinite() && body.speed.z < 0.0)
                || (!flying && tick > LONGEST_RUN_UP)
            {
                break;
            }
        }
        None
    }
}

/// The most that leaps can do, by which those that are not worth rehearsing are told.
#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    gait: Gait,
    gravity: f32,
    /// The highest that a leap can end.
    pub rise: f32,
}

impl Range {
    pub fn new(gait: &Gait, physique: &Physique, gravity: f32) -> Self {
        Self {
            gait: *gait,
            gravity: (gravity * physique.weight).max(0.001),
            rise: gait.jump_height + physique.step,
        }
    }

    /// At most how far a leap carries that ends `rise` higher.
    pub fn reach(&self, rise: f32, runs: bool) -> Vec2 {
        let ticks = |height: f32| (2.0 * height.max(0.0) / self.gravity).sqrt();
        let speed = self.gait.walk.with_x(self.gait.walk.x.max(if runs { self.gait.run } else { 0.0 }));
        (speed * (ticks(self.gait.jump_height) + ticks(self.rise - rise)) + 2.0 * SPACING)
            .min(Vec2::splat(MOST_REACH))
    }

    /// Whether a leap might cover this gap and this rise.
    pub fn covers(&self, gap: Vec2, rise: f32) -> bool {
        rise <= self.rise + 0.5 && gap.abs().cmple(self.reach(rise, true)).all()
    }

    /// Whether a leap from one patch to another has plenty to spare.
    pub fn easily_joins(&self, from: &Patch, to: &Patch) -> bool {
        let (edge, far_edge) = from.plot.facing_points(&to.plot);
        let rise = to.area.min.z - from.area.max.z;
        rise <= self.gait.jump_height && (far_edge - edge).abs().cmple(self.reach(rise, false) * 0.7).all()
    }
}

/// The heading that brings a body to rest at `target`, braking in time even on ice.
pub fn head_for(target: Vec2, body: &Body, gait: &Gait, course: &Course) -> I8Vec2 {
    let surface = course.space.surface_under(body);
    let braking = if body.grounded() { gait.acceleration * surface.grip } else { gait.air_control };
    let speed = body.speed.xy();
    let left = target - body.position.xy() - speed * speed.abs() / (2.0 * braking.max(0.01));
    I8Vec2::from(left.cmpgt(Vec2::ONE)) - I8Vec2::from(left.cmplt(Vec2::NEG_ONE))
}
