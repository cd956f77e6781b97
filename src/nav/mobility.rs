//! What decides where a kind can go, and which kinds are so alike in it that they share their routes.

use crate::content::Kind;
use crate::locomotion::Gait;
use crate::physics::Physique;

/// Kinds share routes if their speeds and jumps differ from the first one's by no more than this share.
const SPEED_TOLERANCE: f32 = 0.12;
const JUMP_TOLERANCE: f32 = 0.05;
/// Their footprints may differ by this many px, and their heights by this many.
const FOOTPRINT_TOLERANCE: f32 = 1.0;
const HEIGHT_TOLERANCE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mobility {
    pub physique: Physique,
    pub gait: Gait,
    /// Only players go through doors between rooms.
    pub takes_doors: bool,
}

impl Mobility {
    /// What has no bearing on routes is left out.
    pub fn of(kind: &Kind, takes_doors: bool) -> Self {
        let gait = kind.gait.unwrap_or(Gait::STILL);
        let (climb, hop_height) = (gait.climb.min(f32::MIN_POSITIVE), gait.jump_height);
        Self {
            physique: Physique { bounce: 0.0, friction: 0.0, ..kind.scaled_physique() },
            gait: Gait {
                climb,
                hop_height,
                coyote_ticks: 0,
                jump_buffer_ticks: 0,
                double_tap_ticks: 0,
                ..gait
            },
            takes_doors,
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let (a, b, sizes) = (&self.gait, &other.gait, (self.physique.size - other.physique.size).abs());
        let near = |a: f32, b: f32, share: f32| (a - b).abs() <= a * share;
        let speeds = |gait: &Gait| [gait.walk.x, gait.walk.y, gait.run, gait.acceleration, gait.air_control];
        let exact = |it: &Self| (it.physique.step, it.physique.nudge, it.gait.climb, it.takes_doors);
        exact(self) == exact(other)
            && speeds(a).into_iter().zip(speeds(b)).all(|(a, b)| near(a, b, SPEED_TOLERANCE))
            && near(a.jump_height, b.jump_height, JUMP_TOLERANCE)
            && near(self.physique.weight, other.physique.weight, SPEED_TOLERANCE)
            && sizes.x.max(sizes.y) <= FOOTPRINT_TOLERANCE
            && sizes.z <= HEIGHT_TOLERANCE
    }

    /// The worse of two in each respect, whose routes both can follow.
    pub fn least(&self, other: &Self) -> Self {
        let (a, b) = (self.gait, other.gait);
        let jump_height = a.jump_height.min(b.jump_height);
        let gait = Gait {
            walk: a.walk.min(b.walk),
            run: a.run.min(b.run),
            acceleration: a.acceleration.min(b.acceleration),
            air_control: a.air_control.min(b.air_control),
            jump_height,
            hop_height: jump_height,
            ..a
        };
        let (a, b) = (self.physique, other.physique);
        Self {
            gait,
            physique: Physique { size: a.size.max(b.size), weight: a.weight.max(b.weight), ..a },
            ..*self
        }
    }
}
