//! Floors that move. A body's own speed is measured against its floor, so all that it does there is as on the ground.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::physics::{Aabb, Body, BodyId, Footing, Space, Tread, unsigned_zeros};

/// A solid that moves by itself, on one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Platform {
    pub id: BodyId,
    pub bounds: Aabb,
    /// How far it moved in that tick.
    pub speed: Vec3,
}

impl Platform {
    /// The middle of its underside, from which places on it are measured.
    pub fn origin(&self) -> Vec3 {
        self.bounds.centre().with_z(self.bounds.min.z)
    }
}

/// What a body owes to a platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ride {
    #[default]
    None,
    /// It moves with this platform, which it is on or has jumped from and is still over.
    Aboard(BodyId),
    /// It has left one in the air, and keeps this much of its speed until it lands.
    Coasting(#[serde(serialize_with = "unsigned_zeros")] Vec2),
}

impl Ride {
    pub fn platform(self) -> Option<BodyId> {
        if let Self::Aboard(id) = self { Some(id) } else { None }
    }

    /// Moves a coasting body on. A wall takes away the speed that met it.
    #[inline]
    pub fn coast(&mut self, body: &mut Body, space: &Space) {
        if let Self::Coasting(speed) = self
            && !body.grounded()
        {
            let contact = space.sweep(body, speed.extend(0.0), Tread::Loose);
            // Landing is left to the body's own move, which reports it.
            body.footing = Footing::Air;
            *speed = Vec2::select(contact.wall, Vec2::ZERO, *speed);
        }
    }

    /// The ride of a body that has just moved. `platform` gives the one that a solid is, or is carried by.
    #[inline]
    pub fn after_move(self, body: &mut Body, platform: impl FnOnce(BodyId) -> Option<Platform>) -> Self {
        match (body.footing, self) {
            (Footing::Ground, _) => Self::None,
            (Footing::Solid(id), _) => platform(id).map_or(Self::None, |found| Self::Aboard(found.id)),
            (Footing::Air, Self::Aboard(id)) => {
                let Some(Platform { bounds, speed, .. }) = platform(id) else { return Self::None };
                if body.position.z >= bounds.max.z && bounds.column().intersects(&body.bounds()) {
                    return self;
                }
                body.speed.z += speed.z;
                Self::Coasting(speed.xy())
            }
            (Footing::Air, _) => self,
        }
    }
}
