//! Jumps and drops. Each is simulated, with the real movement code, before it is made.

use glam::{I8Vec2, IVec2, Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::locomotion::{Course, Gait, Steering, Stride};
use crate::physics::Body;

/// A leap that has not left the ground in this many ticks is not going to.
const LONGEST_RUN_UP: u32 = 40;
const LONGEST_FLIGHT: u32 = 400;

/// A way to steer off an edge or up onto one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leap {
    /// Where to land.
    pub to: IVec2,
    pub jump: bool,
    pub run: bool,
}

impl Leap {
    /// What to do on this tick of the leap.
    pub fn steering(&self, body: &Body, gait: &Gait, course: &Course) -> Steering {
        let heading = head_for(self.to.as_vec2(), body, gait, course);
        let at_edge = || {
            let ahead = body.position.xy() + body.speed.xy() + heading.as_vec2() * 1.5;
            let floor = course.space.stance(body, ahead);
            floor.is_none_or(|floor| floor.z < body.position.z - body.physique.step)
        };
        let jump = self.jump && (!body.grounded() || at_edge());
        Steering { heading, run: self.run, jump, climb: false, wary: false }
    }

    /// The body as it would be on landing, if it would land.
    pub fn rehearse(&self, mut body: Body, mut stride: Stride, gait: &Gait, course: &Course) -> Option<Body> {
        let mut flying = false;
        for tick in 0..LONGEST_FLIGHT {
            let steering = self.steering(&body, gait, course);
            stride.drive(&mut body, steering, gait, course);
            flying |= !body.grounded();
            course.space.step(&mut body, stride.motion(steering, course.gravity));
            flying |= !body.grounded();
            if flying && body.grounded() {
                return Some(body);
            }
            if body.position.z < f32::from(course.space.terrain.span().0) - body.physique.step
                || (!flying && tick > LONGEST_RUN_UP)
            {
                break;
            }
        }
        None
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
