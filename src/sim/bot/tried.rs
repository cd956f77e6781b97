//! What the bot has tried, and how it answers dialogue.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::input::{Button, Buttons};
use crate::physics::BodyId;
use crate::sim::Dialogue;

/// It reads a page for this many ticks once it has all appeared, and then presses once in so many.
const READING_TICKS: usize = 45;
const PRESS_TICKS: u32 = 12;

/// Something to try.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lead {
    /// The stage's rule of this number.
    Rule(u16),
    /// A body's own, by its place among them.
    Body(BodyId, usize),
    Wave(usize),
    Thing(BodyId),
    /// Waiting as near to the next goal as it can get.
    Wait,
}

/// How often it has tried each thing, and chosen each line of dialogue.
#[derive(Default)]
pub(super) struct Tried {
    pub leads: BTreeMap<Lead, u32>,
    lines: BTreeMap<Arc<str>, u32>,
}

impl Tried {
    /// Takes the line that it has chosen least.
    pub fn answer(&mut self, dialogue: &Dialogue) -> Buttons {
        let is_read = dialogue.clock as usize >= dialogue.text.len() / 2 + READING_TICKS;
        if !is_read || !dialogue.clock.is_multiple_of(PRESS_TICKS) {
            return Buttons::NONE;
        }
        let open = dialogue.lines.iter().enumerate().filter(|(_, line)| line.is_affordable);
        match open.min_by_key(|(_, line)| self.lines.get(&line.text)) {
            Some((number, _)) if number != dialogue.cursor => Button::Down.into(),
            chosen => {
                chosen
                    .into_iter()
                    .for_each(|(_, line)| *self.lines.entry(line.text.clone()).or_default() += 1);
                Button::Jump.into()
            }
        }
    }
}
