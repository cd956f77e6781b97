//! What rules put before the players: dialogue, cutscenes, prompts, fades and music.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::{Colour, KindId};
use crate::input::{Button, Inputs, MAX_PLAYERS};

/// Dialogue comes at this many characters a tick.
const TYPING_SPEED: usize = 2;
/// It ignores presses for this many ticks, since it may have come up in the middle of a fight.
const DEAF_TICKS: u32 = 12;
/// A cutscene can be skipped once it is this many ticks old.
const SKIPPABLE_TICKS: u32 = 30;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Staging {
    /// What each seat holds, and which of that is new on this tick.
    pub held: Inputs,
    pub pressed: Inputs,
    pub dialogue: Option<Dialogue>,
    /// For how many ticks a cutscene has been under way.
    pub cutscene: Option<u32>,
    pub is_skipping: bool,
    /// What each seat could press where it stands, and what that would do.
    pub prompts: [Option<(Button, Arc<str>)>; MAX_PLAYERS],
    pub fade: Fade,
    /// The name of what plays in place of the stage's music. An empty one is silence.
    pub music: Option<Arc<str>>,
    /// How a rule ended the stage, if not by clearing it in the usual way.
    pub ending: Option<Ending>,
}

impl Staging {
    pub fn can_skip(&self) -> bool {
        let has_choice = self.dialogue.as_ref().is_some_and(|dialogue| !dialogue.lines.is_empty());
        self.cutscene.is_some_and(|ticks| ticks >= SKIPPABLE_TICKS) && !has_choice
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Failed,
    /// The players go straight to the stage of this name, and arrive at this place or at its start.
    GoTo(Arc<str>, Option<Vec2>),
}

/// A page of dialogue. Play stands still while it is open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dialogue {
    /// Whose face it shows, and in which costume.
    pub speaker: Option<(KindId, usize)>,
    pub name: Arc<str>,
    pub text: Arc<str>,
    pub lines: Vec<Line>,
    pub cursor: usize,
    /// Ticks since it opened.
    pub clock: u32,
    /// The one seat that can choose; with none, any can.
    pub seat: Option<u8>,
}

/// One thing to choose.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Line {
    pub text: Arc<str>,
    pub about: Option<Arc<str>>,
    pub price: Option<u32>,
    pub is_affordable: bool,
    /// The position of its commands; none for the line that leaves.
    pub start: Option<usize>,
}

impl Dialogue {
    /// How many characters of its text have appeared.
    pub fn typed(&self) -> usize {
        self.clock as usize * TYPING_SPEED
    }

    pub fn is_typed(&self) -> bool {
        self.text.chars().nth(self.typed()).is_none()
    }

    pub fn is_listening(&self) -> bool {
        self.clock >= DEAF_TICKS
    }

    pub fn finish_typing(&mut self) {
        self.clock = self.clock.max(DEAF_TICKS).max(self.text.len() as u32);
    }
}

/// A colour over the stage, whose share changes evenly from one clock to another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fade {
    pub colour: Colour,
    pub shares: [f32; 2],
    pub clocks: [u32; 2],
}

impl Fade {
    pub fn share_at(&self, clock: u32) -> f32 {
        let ([from, to], [first, last]) = (self.shares, self.clocks);
        if clock >= last {
            to
        } else {
            from + (to - from) * clock.saturating_sub(first) as f32 / (last - first) as f32
        }
    }
}
