//! What a kind's page keeps from frame to frame.

use egui::{Key, Modifiers, Ui};

use super::sparring::Sparring;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Body,
    Animations,
    Moves,
}

pub struct KindPage {
    pub(super) mode: Mode,
    /// The cell that the origin is set on.
    pub(super) cell: u16,
    pub(super) animation: String,
    pub(super) step: usize,
    pub(super) shows_onion: bool,
    pub(super) new_name: String,
    pub(super) chosen_move: String,
    /// The name that is being typed for it.
    pub(super) typed_name: Option<String>,
    pub(super) frame: usize,
    pub(super) sparring: Sparring,
}

impl Default for KindPage {
    fn default() -> Self {
        Self {
            mode: Mode::Body,
            cell: 0,
            animation: "idle".to_owned(),
            step: 0,
            shows_onion: true,
            new_name: String::new(),
            chosen_move: "jab".to_owned(),
            typed_name: None,
            frame: 0,
            sparring: Sparring::default(),
        }
    }
}

impl KindPage {
    /// Goes back to the sheet, which is new.
    pub fn start_afresh(&mut self) {
        *self = Self::default();
    }

    pub fn hint(&self) -> &'static str {
        match self.mode {
            Mode::Body => {
                "Drop a picture, or a folder of frames, on the window. Drag the cross to the feet, and the box round the body."
            }
            Mode::Animations => {
                "Click cells of the sheet, or drag across several, to add them. The arrow keys go from step to step."
            }
            Mode::Moves => {
                "Drag the boxes, from the side and from above. Drag a frame's right edge for its ticks. Space pauses."
            }
        }
    }

    pub fn handle_keys(&mut self, ui: &Ui) {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let place = if self.mode == Mode::Moves { &mut self.frame } else { &mut self.step };
        *place = (*place + presses(Key::ArrowRight)).saturating_sub(presses(Key::ArrowLeft));
        self.sparring.is_paused ^= presses(Key::Space) % 2 == 1;
    }
}
