//! How a kind is drawn.

use std::sync::Arc;

use crate::content::{Animation, Colour, Sheet};

/// Pairs of a colour in the sheet and the colour to draw instead.
pub(crate) type Recolouring = Vec<(Colour, Colour)>;

/// What a body is doing when no move says what to show. Each is the name of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// Each pose's animation, and the earlier pose that stands in if a sheet lacks it.
const POSES: [(&str, Pose); 19] = [
    ("idle", Pose::Idle),
    ("walk", Pose::Idle),
    ("run", Pose::Walk),
    ("jump", Pose::Idle),
    ("fall", Pose::Jump),
    ("land", Pose::Idle),
    ("climb", Pose::Walk),
    ("hurt", Pose::Idle),
    ("hurt_low", Pose::Hurt),
    ("tumble", Pose::Hurt),
    ("lie", Pose::Tumble),
    ("rise", Pose::Land),
    ("block", Pose::Idle),
    ("grab", Pose::Idle),
    ("held", Pose::Idle),
    ("carry", Pose::Idle),
    ("carry_walk", Pose::Walk),
    ("flying", Pose::Idle),
    ("win", Pose::Idle),
];

/// A kind's sheet and colours.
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
    poses: [usize; POSES.len()],
}

impl Look {
    pub(super) fn set_sheet(&mut self, sheet: Sheet) {
        self.poses = Default::default();
        for (pose, (name, stand_in)) in POSES.into_iter().enumerate() {
            self.poses[pose] = sheet.find(name).unwrap_or(self.poses[stand_in as usize]);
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
