//! The options and controls screens.

use super::page::{Choice, Setting};
use super::screen::Question;
use super::{Arcade, Bindings, Layout, Row, Screen, Settings};
use crate::content::Difficulty;
use crate::input::{Button, stepped};

impl Arcade {
    /// Switches between a window and the full screen.
    pub(crate) fn toggle_full_screen(&mut self) {
        self.change(Setting::FullScreen, 0);
    }

    /// The number of the difficulty that the settings name.
    pub(super) fn difficulty(&self) -> usize {
        let chosen = |difficulty: &Difficulty| Some(&difficulty.name) == self.settings.difficulty.as_ref();
        self.game.difficulties.iter().position(chosen).unwrap_or(self.game.usual_difficulty())
    }

    pub(super) fn option_rows(&self) -> impl Iterator<Item = Row> {
        let settings = &self.settings;
        let row =
            |label: &str, setting, value: String| self.row(label, Choice::Change(setting)).showing(value);
        let switch = |label, setting, on| row(label, setting, self.on_or_off(on).to_owned());
        // These two are part of how a game is set up, so they hold from its start to its end.
        let before_play = [
            row("Difficulty", Setting::Difficulty, self.game.difficulties[self.difficulty()].name.clone()),
            switch("Friendly fire", Setting::FriendlyFire, settings.friendly_fire),
        ];
        before_play.into_iter().filter(|_| self.world().is_none()).chain([
            row("Music", Setting::Music, settings.music_volume.to_string()),
            row("Effects", Setting::Effects, settings.effects_volume.to_string()),
            switch("Full screen", Setting::FullScreen, settings.full_screen),
            switch("CRT look", Setting::Crt, settings.crt),
            switch("Screen shake", Setting::Shake, settings.shake),
            switch("Flashes", Setting::Flashes, settings.flashes),
            switch("Rumble", Setting::Rumble, settings.rumble),
            row("Game speed", Setting::Speed, format!("{}%", settings.speed)),
            switch("Hold to repeat attacks", Setting::HoldToRepeat, settings.hold_to_repeat),
            switch("Rewind", Setting::Rewind, settings.rewind),
            self.row("Controls", Choice::Open(Screen::Controls(self.devices.layout_of(0), false))),
        ])
    }

    pub(super) fn change(&mut self, setting: Setting, way: i8) {
        let difficulty =
            &self.game.difficulties[stepped(self.difficulty(), way, self.game.difficulties.len())];
        let settings = &mut *self.settings;
        // Left and right stop at the ends; confirming goes round.
        let slide = |value: &mut u8, (least, most): (u8, u8), step: u8| {
            let next = if way < 0 { value.saturating_sub(step) } else { *value + step };
            *value = if way == 0 && next > most { least } else { next.clamp(least, most) };
        };
        match setting {
            Setting::Difficulty => settings.difficulty = Some(difficulty.name.clone()),
            Setting::Music => slide(&mut settings.music_volume, (0, Settings::LOUDEST), 1),
            Setting::Effects => slide(&mut settings.effects_volume, (0, Settings::LOUDEST), 1),
            Setting::Speed => slide(&mut settings.speed, Settings::SPEEDS, 10),
            Setting::FullScreen => settings.full_screen ^= true,
            Setting::Crt => settings.crt ^= true,
            Setting::Shake => settings.shake ^= true,
            Setting::Flashes => settings.flashes ^= true,
            Setting::Rumble => settings.rumble ^= true,
            Setting::HoldToRepeat => settings.hold_to_repeat ^= true,
            Setting::Rewind => settings.rewind ^= true,
            Setting::FriendlyFire => settings.friendly_fire ^= true,
        }
        self.store.save(&mut self.settings);
    }

    pub(super) fn control_rows(&self, layout: Layout, waiting: bool) -> impl Iterator<Item = Row> {
        let device = self.game.phrases.say(layout.title());
        let bind = move |(number, button): (usize, Button)| {
            let label = if waiting && number + 1 == self.cursor {
                self.game.phrases.say("press one…")
            } else {
                self.devices.label(layout, button)
            };
            self.row(&format!("{button:?}"), Choice::Bind(layout, button)).showing(label)
        };
        [self.row("Device", Choice::NextLayout(layout)).showing(device)]
            .into_iter()
            .chain(Button::ALL.into_iter().enumerate().map(bind))
            .chain([self.row("Reset", Choice::ResetLayout(layout))])
    }

    /// Changes the controls, but asks first if that would change any that the player did not `mean`.
    pub(super) fn rebind(&mut self, bindings: Bindings, mean: impl Fn(Layout, Button) -> bool) {
        let changes = self.settings.bindings.differences(&bindings);
        let others: Vec<_> = changes.filter(|&(layout, button)| !mean(layout, button)).collect();
        if others.is_empty() {
            self.set_bindings(bindings)
        } else {
            self.ask(Question::Rebind(bindings, others))
        }
    }

    pub(super) fn set_bindings(&mut self, bindings: Bindings) {
        self.devices.bindings = bindings.clone();
        self.settings.bindings = bindings;
        self.store.save(&mut self.settings);
    }
}
