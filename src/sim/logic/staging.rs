//! What rules do to the stage as a whole: its waves and its end, the view, fades, sound and cutscenes.

use super::functions::Given;
use crate::content::Colour;
use crate::content::logic::{Function, Parameter};
use crate::input::{Button, Inputs};
use crate::sim::{Director, Ending, EventKind, Fade, Outcome};

const BLACK: Colour = Colour::hex(0x000000);

impl Director<'_> {
    pub(super) fn stage_manage(&mut self, function: Function, given: Given) -> Result<(), String> {
        let (library, clock) = (&self.stage.library, self.logic().clock);
        match function {
            Function::Sound => {
                let sound = given.named(0, Parameter::Sound, |name| library.find_sound("sounds", name))?;
                sound.into_iter().for_each(|sound| self.announce(EventKind::Sounded(sound)));
            }
            Function::Music => {
                let name = given
                    .named(0, Parameter::Music, |name| library.find_sound("music", name).and(Some(name)))?;
                self.staging_mut().music = Some(name.unwrap_or_default().into());
            }
            Function::StartWave => {
                let (number, waves) = ((given.number(0) as usize).checked_sub(1), self.stage.waves.len());
                let refusal = || format!("waves are counted from 1, and there are {waves}");
                self.call_wave(number.filter(|&number| number < waves).ok_or_else(refusal)?);
            }
            Function::Clear => self.conclude(None),
            Function::Fail => self.conclude(Some(Ending::Failed)),
            Function::GoTo => {
                self.conclude(Some(Ending::GoTo(given.text(0).unwrap_or_default().into(), given.pair(1))))
            }
            Function::Save => self.announce(EventKind::Saved),
            Function::Look => {
                let stage = self.stage;
                self.camera_mut().look_at(given.triple(0), given.optional(3), stage)
            }
            Function::Scroll => self.camera_mut().scroll = Some(given.number(0).clamp(0.0, 64.0)),
            Function::Follow => self.camera_mut().follow(),
            Function::Shake => self.announce(EventKind::Shook(given.number(0) as u16)),
            Function::Fade => {
                let before = self.staging().fade;
                let shares = [before.share_at(clock), given.number(0).clamp(0.0, 1.0)];
                let usual = if shares[0] > 0.0 { before.colour } else { BLACK };
                let clocks = [clock, clock.saturating_add(given.number(1) as u32)];
                self.staging_mut().fade = Fade { colour: given.colour(2)?.unwrap_or(usual), shares, clocks };
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes which buttons are new, and begins to skip a cutscene if that is what they ask for.
    pub(in crate::sim) fn note_presses(&mut self, inputs: Inputs) {
        let staging = self.staging_mut();
        staging.pressed = std::array::from_fn(|seat| inputs[seat] & !staging.held[seat]);
        staging.held = inputs;
        staging.cutscene = staging.cutscene.map(|ticks| ticks.saturating_add(1));
        staging.is_skipping |=
            staging.can_skip() && staging.pressed.iter().any(|buttons| buttons.has(Button::Kick));
    }

    /// A cutscene is under way for as long as any job is in one. Skipping ends with it, or at a choice.
    pub(in crate::sim) fn note_cutscene(&mut self) {
        let is_playing = self.outcome() == Outcome::Playing;
        let is_on = is_playing && self.logic().jobs.iter().any(|job| job.cutscenes > 0);
        let (is_halted, staging) = (self.logic().is_halted, self.staging_mut());
        staging.dialogue.take_if(|_| !is_playing);
        staging.cutscene = staging.cutscene.or(Some(0)).filter(|_| is_on);
        staging.is_skipping &= staging.can_skip() && !is_halted;
    }
}
