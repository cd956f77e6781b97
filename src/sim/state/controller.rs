//! What a player has been pressing: double taps, buffered presses, chords and sequences.

use serde::{Deserialize, Serialize};

use crate::content::{InputSequence, Rules};
use crate::input::{Button, Buttons};
use crate::locomotion::Steering;
use crate::physics::Facing;

/// How many changes of the buttons are remembered.
const MEMORY: usize = 2 * InputSequence::MOST_STEPS;

/// The buttons of a step that must be pressed afresh. Directions, block and run need only be held.
pub fn actions(step: Buttons) -> Buttons {
    step & !(Buttons::DIRECTIONS | Button::Block | Button::Run | Button::Start | Button::Rewind)
}

/// A moment when a button went down or the direction changed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Change {
    held: Buttons,
    /// The actions that went down then.
    pressed: Buttons,
    /// Whether they have started a move. They may still be the first half of a chord.
    spent: bool,
    /// Ticks ago, not counting hit-stop.
    age: u8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Controller {
    held: Buttons,
    /// The newest first.
    changes: [Change; MEMORY],
    /// The direction in x that was last tapped, and how many ticks ago.
    tap: (i8, u8),
    running: bool,
}

impl Default for Controller {
    fn default() -> Self {
        let long_ago = Change { held: Buttons::NONE, pressed: Buttons::NONE, spent: true, age: u8::MAX };
        Self { held: Buttons::NONE, changes: [long_ago; MEMORY], tap: (0, u8::MAX), running: false }
    }
}

impl Controller {
    pub fn listen(&mut self, buttons: Buttons, double_tap_ticks: u8, frozen: bool) {
        let held = (buttons & !Buttons::DIRECTIONS) | Buttons::toward(buttons.heading());
        self.running = self.would_run(held.heading().x, double_tap_ticks);
        let before = std::mem::replace(&mut self.held, held);
        let pressed = actions(held & !before);
        for change in &mut self.changes {
            change.age = change.age.saturating_add(u8::from(!frozen));
        }
        if pressed != Buttons::NONE || held.heading() != before.heading() {
            self.changes.rotate_right(1);
            self.changes[0] = Change { held, pressed, spent: false, age: 0 };
        }
        let way = held.heading().x;
        let tapped = way != 0 && way != before.heading().x;
        self.tap = if tapped { (way, 0) } else { (self.tap.0, self.tap.1.saturating_add(1)) };
    }

    /// Whether holding this way in x on the next tick would start or keep up a run.
    pub fn would_run(&self, way: i8, double_tap_ticks: u8) -> bool {
        if way == self.held.heading().x {
            self.running
        } else {
            way != 0 && way == self.tap.0 && self.tap.1 < double_tap_ticks
        }
    }

    pub fn steering(&self) -> Steering {
        let heading = self.held.heading();
        let run = self.running || self.held.has(Button::Run);
        Steering { heading, run, jump: self.held.has(Button::Jump), climb: heading.x == 0, wary: false }
    }

    pub fn has_entered(&self, input: &InputSequence, facing: Facing, rules: &Rules) -> bool {
        let turned = |step: &Buttons| if facing == Facing::Left { step.mirrored() } else { *step };
        let Some(end) = self.find_last_step(turned(&input.last), rules) else { return false };
        let mut lead_in = input.lead_in.iter().rev().map(turned).peekable();
        // A direction may go down on the same tick as the button that follows it.
        lead_in.next_if(|&step| actions(input.last) != Buttons::NONE && self.began_direction(end, step));
        lead_in.try_fold(end, |at, step| self.find_step_before(at, step, rules)).is_some()
    }

    /// The changes from `at` back to `gap` ticks before it, with their numbers.
    fn leading_up_to(&self, at: usize, gap: u8) -> impl Iterator<Item = (usize, &Change)> {
        let oldest = self.changes[at].age.saturating_add(gap).min(u8::MAX - 1);
        self.changes.iter().enumerate().skip(at).take_while(move |(_, change)| change.age <= oldest)
    }

    fn find_last_step(&self, step: Buttons, rules: &Rules) -> Option<usize> {
        let wanted = actions(step);
        if wanted == Buttons::NONE {
            return self.held.has(step).then_some(0);
        }
        (0..MEMORY).take_while(|&at| self.changes[at].age <= rules.input_buffer).find(|&at| {
            let change = &self.changes[at];
            let recent = self.leading_up_to(at, rules.chord_gap);
            let chord = recent.fold(Buttons::NONE, |all, (_, one)| all | one.pressed);
            let is_fresh = !change.spent && change.pressed & wanted != Buttons::NONE;
            is_fresh && change.held.has(step) && chord.has(wanted)
        })
    }

    fn find_step_before(&self, at: usize, step: Buttons, rules: &Rules) -> Option<usize> {
        let is_step = |&(earlier, change): &(usize, &Change)| match actions(step) {
            Buttons::NONE => change.held.has(step) && self.began_direction(earlier, step),
            wanted => change.held.has(step) && change.pressed.has(wanted),
        };
        self.leading_up_to(at, rules.sequence_gap).skip(1).find(is_step).map(|(earlier, _)| earlier)
    }

    /// Whether a change is the one at which exactly these directions came to be held.
    fn began_direction(&self, at: usize, step: Buttons) -> bool {
        let heading = |at: usize| self.changes.get(at).map(|change| change.held.heading());
        actions(step) == Buttons::NONE
            && heading(at) == Some(step.heading())
            && heading(at + 1) != heading(at)
    }

    pub fn use_up(&mut self) {
        for change in &mut self.changes {
            change.spent = true;
        }
    }
}
