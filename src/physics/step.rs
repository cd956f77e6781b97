//! One tick of a free body: gravity, the move, then what the floor and the walls do to its speed.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Body, Contact, Footing, Space, Tread, snap_xy};

/// A rebound slower than this, in px a tick, is a landing.
const LEAST_REBOUND: f32 = 1.0;

/// The conditions of one tick of movement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// In px/tick².
    pub gravity: f32,
    /// A body that is not `Loose` is on its own feet: it neither bounces nor feels friction.
    pub tread: Tread,
}

impl Motion {
    /// The motion of a body that does not steer itself.
    pub fn falling(gravity: f32) -> Self {
        Self { gravity, tread: Tread::Loose }
    }
}

/// What a tick of movement ran into, and how fast.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impact {
    /// What stopped the body.
    pub contact: Contact,
    /// Its speed before that.
    pub speed: Vec3,
    /// Whether it came down out of the air onto a floor, to stay or to bounce.
    pub landed: bool,
}

impl Space<'_> {
    /// Advances a body by one tick.
    pub fn step(&self, body: &mut Body, motion: Motion) -> Impact {
        let was_airborne = !body.grounded();
        let delta = self.accelerate(body, motion);
        let contact = self.sweep(body, delta, motion.tread);
        let impact = Impact { contact, speed: body.speed, landed: contact.floor && was_airborne };
        rebound(body, contact, motion);
        impact
    }

    /// Applies gravity and friction, and gives the move that the body now wants to make.
    #[inline(always)]
    pub(crate) fn accelerate(&self, body: &mut Body, motion: Motion) -> Vec3 {
        let surface = self.surface_under(body);
        let mut across = body.speed.xy();
        if body.grounded() && motion.tread == Tread::Loose && body.physique.friction > 0.0 {
            across = across.move_towards(Vec2::ZERO, body.physique.friction * surface.grip);
        }
        body.speed = snap_xy(across).extend(body.speed.z - motion.gravity * body.physique.weight);
        (body.speed.xy() * surface.pace + surface.conveyor).extend(body.speed.z)
    }
}

/// Stops or reverses a body's speed on each axis that met something.
pub(crate) fn rebound(body: &mut Body, contact: Contact, motion: Motion) {
    let bounce = if motion.tread == Tread::Loose { body.physique.bounce } else { 0.0 };
    if contact.wall.any() {
        let across = body.speed.xy();
        body.speed = Vec2::select(contact.wall, snap_xy(-across * bounce), across).extend(body.speed.z);
    }
    if contact.ceiling {
        body.speed.z = 0.0;
    }
    if contact.floor {
        // This tick's gravity is left out, or a resting body would bounce and a lively one gain height.
        let up = (-body.speed.z - motion.gravity * body.physique.weight) * bounce;
        if up >= LEAST_REBOUND {
            body.speed.z = up;
            body.footing = Footing::Air;
        } else {
            body.speed.z = 0.0;
        }
    }
}
