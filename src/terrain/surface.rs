//! How materials behave under foot.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A material's number in its stage. 0 is the stage's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MaterialId(pub u8);

/// What a floor does to those who stand on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// Scales friction and a walker's acceleration. Ice is near 0.
    pub grip: f32,
    /// Scales the distance covered. Water is below 1.
    pub pace: f32,
    /// Carries bodies along, in px a tick.
    pub conveyor: Vec2,
    /// Health taken at each burn.
    pub damage: u16,
}

impl Default for Surface {
    fn default() -> Self {
        Self { grip: 1.0, pace: 1.0, conveyor: Vec2::ZERO, damage: 0 }
    }
}
