//! Lists to choose from, and what choosing a line does.

use super::Layout;
use super::screen::{Mode, Screen};
use crate::input::Button;

#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    pub heading: String,
    pub rows: Vec<Row>,
    pub cursor: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub label: String,
    pub value: String,
    /// Shown under the list while the line is chosen.
    pub about: String,
    pub enabled: bool,
    pub(super) choice: Choice,
}

/// What choosing a line does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    /// Chooses heroes for this.
    Start(Mode),
    /// Goes on with the saved game.
    Load,
    /// A line of the run's own menu, which the run works.
    InRun,
    Train(Exercise),
    Open(Screen),
    Back,
    Change(Setting),
    Bind(Layout, Button),
    NextLayout(Layout),
    ResetLayout(Layout),
    GiveUp,
    Yes,
    Restart,
    Title,
    Quit,
}

impl Row {
    pub(super) fn new(label: impl Into<String>, choice: Choice) -> Self {
        Self { label: label.into(), value: String::new(), about: String::new(), enabled: true, choice }
    }

    pub(super) fn showing(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Setting {
    Difficulty,
    Music,
    Effects,
    FullScreen,
    Crt,
    Shake,
    Flashes,
    Rumble,
    Speed,
    HoldToRepeat,
    Rewind,
    FriendlyFire,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exercise {
    Dummy,
    Stance,
    Boxes,
    Stepping,
    Leave,
}
