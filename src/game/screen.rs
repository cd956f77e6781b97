//! What the shell is showing, and the state that its own screens keep.

use super::{Bindings, Layout};
use crate::content::Diagnostics;
use crate::input::Button;
use crate::run::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Title,
    /// The bot playing, to show the game off.
    Demo,
    Stages,
    /// Players joining and choosing who to be.
    Heroes,
    /// Whatever the run is showing. Only then does it step.
    Run(Phase),
    Pause,
    Moves,
    Training,
    /// This seat writing its name on the score table.
    Initials(usize),
    Scores,
    Options,
    /// The controls of one layout, and whether it waits for a press to bind.
    Controls(Layout, bool),
    /// A [`Question`].
    Confirm,
}

impl Screen {
    pub const PLAY: Self = Self::Run(Phase::Play);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The campaign, begun at this chapter.
    Campaign(usize),
    Training,
    OneStage,
}

/// What is asked before something is lost.
#[derive(Debug)]
pub(crate) enum Question {
    GiveUp,
    /// These controls, in which these others would change too.
    Rebind(Bindings, Vec<(Layout, Button)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    /// Its place among the game's heroes.
    pub hero: usize,
    pub ready: bool,
}

/// The aids that a maker or a learner has switched on.
#[derive(Debug, Default)]
pub(crate) struct Aids {
    /// Whether heights, footprints and boxes are drawn.
    pub boxes: bool,
    /// Whether play stands still until it is stepped.
    pub stepping: bool,
    /// Whether time went back on the last tick.
    pub rewinding: bool,
    /// What is wrong with the files as they now are. The last good version is what is being played.
    pub faults: Option<Diagnostics>,
    pub(super) steps_asked: u32,
    /// Whether this game has had help that keeps it off the score table.
    pub(super) assisted: bool,
}
