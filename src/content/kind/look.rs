//! How a kind is drawn.

use std::sync::Arc;

use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::content::{Animation, Colour, Sheet};

/// Pairs of a colour in the sheet and the colour to draw instead.
pub(crate) type Recolouring = Vec<(Colour, Colour)>;

/// What a body is doing when no move says what to show. Each is the name of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Pose {
    Idle,
    Walk,
    Run,
    Jump,
    Fall,
    Land,
    Climb,
    Hurt,
    HurtLow,
    Tumble,
    Lie,
    Rise,
    Block,
    Grab,
    Held,
    Carry,
    CarryWalk,
    Flying,
    Win,
    Ride,
    Warning,
    Active,
}

impl Pose {
    /// Whether only things show it, and no fighter.
    pub fn is_of_things(self) -> bool {
        matches!(self, Self::Flying | Self::Warning | Self::Active)
    }

    /// The pose that shows if a sheet lacks this one. It must come earlier in the enum.
    fn fallback(self) -> Self {
        match self {
            Self::Run | Self::Climb | Self::CarryWalk => Self::Walk,
            Self::Fall => Self::Jump,
            Self::HurtLow | Self::Tumble => Self::Hurt,
            Self::Lie => Self::Tumble,
            Self::Rise | Self::Ride => Self::Land,
            _ => Self::Idle,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    /// With none, a solid is drawn in its material and anything else is invisible.
    pub sheet: Option<Arc<Sheet>>,
    /// Applies to every body of the kind.
    pub recolour: Recolouring,
    /// Further colours for the second, third and fourth player to pick the same hero.
    pub costumes: Vec<Recolouring>,
    /// The width of its shadow on the floor, in px. With none, the footprint decides.
    pub shadow: Option<f32>,
    poses: [usize; Pose::COUNT],
}

impl Look {
    pub(super) fn set_sheet(&mut self, sheet: Sheet) {
        self.poses = Default::default();
        for &pose in Pose::VARIANTS {
            self.poses[pose as usize] =
                sheet.find(pose.into()).unwrap_or(self.poses[pose.fallback() as usize]);
        }
        self.sheet = Some(Arc::new(sheet));
    }

    pub(super) fn clear_sheet(&mut self) {
        self.sheet = None;
        self.poses = Default::default();
    }

    pub fn pose(&self, pose: Pose) -> Option<&Animation> {
        self.animation(self.poses[pose as usize])
    }

    pub fn animation(&self, index: usize) -> Option<&Animation> {
        self.sheet.as_ref()?.animations.get(index)
    }
}
