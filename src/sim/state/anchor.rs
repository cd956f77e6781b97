//! A place that moves with the floor that it is on.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::locomotion::Platform;
use crate::physics::{BodyId, unsigned_zeros};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Anchor {
    /// Where it was when it was noted.
    #[serde(serialize_with = "unsigned_zeros")]
    at: Vec3,
    /// The platform that it is on, if any.
    pub on: Option<BodyId>,
    /// Where that platform's origin then was.
    #[serde(serialize_with = "unsigned_zeros")]
    origin: Vec3,
}

impl Anchor {
    pub fn new(at: Vec3, on: Option<(BodyId, Vec3)>) -> Self {
        Self { at, on: on.map(|on| on.0), origin: on.map_or(Vec3::ZERO, |on| on.1) }
    }

    /// A place on a platform as that now is, or with none on the ground.
    pub fn aboard(at: Vec3, platform: Option<Platform>) -> Self {
        Self::new(at, platform.map(|platform| (platform.id, platform.origin())))
    }

    /// Where it is now. With its platform gone, that is where it was.
    pub fn place(&self, platform: Option<Platform>) -> Vec3 {
        platform.map_or(self.at, |platform| self.at + platform.origin() - self.origin)
    }
}
