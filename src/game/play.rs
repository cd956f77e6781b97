//! Playing a stage, and watching the bot play one.

use super::devices::Presses;
use super::host::Services;
use super::records::Slot;
use super::screen::Mode;
use super::{Arcade, Screen};
use crate::content::{Cue, Diagnostics, Stage};
use crate::input::{Button, Buttons, MAX_PLAYERS};
use crate::run::{Host, Phase, Run};
use crate::sim::{Bot, Event, EventKind, Outcome, Setup, TICK_RATE, World};

const DEMO_TICKS: u32 = 30 * TICK_RATE;
/// With hold-to-repeat, a held attack is let go for one tick in this many.
const REPEAT_TICKS: u32 = 7;
/// For this many ticks, a button that is still held from a menu does not make the hero jump.
const SETTLING_TICKS: u32 = 12;
/// Ticks for which it says that the game is saved.
const SAVED_TICKS: u32 = 120;

impl Arcade {
    /// How hard a seat's pad should shake for the last tick, from 0 to 1: most for being hit.
    pub(crate) fn rumble(&self, seat: usize) -> Option<f32> {
        let world = self.stepped_world().filter(|_| self.settings.rumble && self.screen == Screen::PLAY)?;
        let hero = world.hero(seat)?.id;
        let strength = |event: &Event| match event.what {
            EventKind::Hit { heavy, .. } if event.who == Some(hero) => Some(if heavy { 1.0 } else { 0.6 }),
            EventKind::Hit { heavy: true, by, .. } if by == hero => Some(0.4),
            EventKind::Thudded | EventKind::Burnt if event.who == Some(hero) => Some(0.5),
            _ => None,
        };
        world.events().iter().filter_map(strength).reduce(f32::max)
    }

    pub(super) fn begin_stage(&mut self, world: World) {
        self.services.begin(&world);
        self.run = Some(Run::of_stage(world));
        self.follow_run();
    }

    /// Does something to the run, and shows what comes of it.
    pub(super) fn with_run(&mut self, act: impl FnOnce(&mut Run, &mut Services)) {
        if let Some(run) = &mut self.run {
            act(run, &mut self.services);
        }
        self.follow_run();
    }

    pub(super) fn follow_run(&mut self) {
        let Some((phase, chapter)) = self.run().map(|run| (run.phase(), run.chapter())) else {
            return self.return_to_title();
        };
        if std::mem::take(&mut self.services.began) {
            self.aids.faults = None;
            let chapter =
                self.game.campaign.chapters.get(chapter).filter(|_| matches!(self.mode, Mode::Campaign(_)));
            if let Some(chapter) = chapter.filter(|chapter| !self.progress.reached.contains(&chapter.stage)) {
                self.progress.reached.push(chapter.stage.clone());
                self.store.save(&mut self.progress);
            }
        }
        if let Some(game) = self.services.saved.take() {
            *self.slot = Slot { game: Some(game), assisted: self.aids.assisted };
            if self.store.save(&mut self.slot) {
                self.notice = Some((self.game.phrases.say("The game is saved.").to_owned(), SAVED_TICKS));
            }
        }
        if phase == Phase::Over {
            self.ask_initials_from(0);
        } else if self.screen != Screen::Run(phase) {
            self.show(Screen::Run(phase));
        }
        if std::mem::take(&mut self.services.leaving) {
            self.choose(self.leave_row().choice, 0);
        }
    }

    /// What was loaded, or else a notice of why it could not be.
    pub(super) fn or_notify<T>(&mut self, loaded: Result<T, Diagnostics>) -> Option<T> {
        loaded.map_err(|faults| faults.0.iter().take(1).for_each(|fault| self.notify(&fault.summary()))).ok()
    }

    /// Loads one of the game's stages and sets it up.
    pub(super) fn load_stage(&mut self, name: &str, setup: Setup) -> Option<World> {
        let stage = self.or_notify(Stage::of_game(&self.game, name))?;
        World::new(stage, setup).map_err(|error| self.notify(&error.to_string())).ok()
    }

    /// Any device works the run's menus, as player 1.
    pub(super) fn update_run_menu(&mut self, presses: &Presses) {
        let buttons = if presses.cancels() { Button::Kick.into() } else { presses.menu };
        self.with_run(|run, host| run.step_in(host, [buttons, Buttons::NONE, Buttons::NONE, Buttons::NONE]));
        if self.run().is_some_and(Run::ignores_input) {
            self.devices.keep_held_from_menus();
        }
    }

    pub(super) fn play(&mut self, presses: &Presses) {
        let Some(world) = self.world() else { return };
        let pauses =
            |seat: usize| presses.fresh[seat].has(Button::Start) && world.players()[seat].is_in_play();
        let unplugged = self.devices.orphan().is_some_and(|seat| world.players()[seat].is_in_play());
        let is_stuck = self.run().is_some_and(|run| !run.faults().is_empty());
        if (world.outcome() == Outcome::Playing || is_stuck)
            && (presses.escape || unplugged || (0..MAX_PLAYERS).any(pauses))
        {
            self.services.cues.push(Cue::Pause);
            return self.open(Screen::Pause);
        }
        let (tick, is_staged) =
            (world.tick(), world.staging().dialogue.is_some() || world.staging().cutscene.is_some());
        if self.rewind_or_hold(presses) {
            return;
        }
        let lifted = self.settings.hold_to_repeat && !is_staged && tick.is_multiple_of(REPEAT_TICKS);
        let masked = if lifted { Button::Start | Button::Punch | Button::Kick } else { Button::Start.into() };
        let settled = self.clock > SETTLING_TICKS;
        let buttons = |seat: usize| {
            presses.fresh[seat]
                | presses.held[seat] & if settled { !masked } else { Buttons::DIRECTIONS | Button::Run }
        };
        let inputs = std::array::from_fn(buttons);
        self.with_run(|run, host| run.step_in(host, inputs));
    }

    /// Shows each stage in turn, with one bot and then two.
    pub(super) fn start_demo(&mut self) {
        let chapters = &self.game.campaign.chapters;
        let name =
            chapters.get(self.demos_shown % chapters.len().max(1)).map(|chapter| chapter.stage.clone());
        let setup = Setup { seed: self.demos_shown as u64, ..Setup::for_players(1 + self.demos_shown % 2) };
        self.demos_shown += 1;
        self.bot = Bot::default();
        let Some(world) = name.and_then(|name| self.load_stage(&name, setup)) else {
            return self.show(Screen::Title);
        };
        self.run = Some(Run::of_stage(world));
        self.show(Screen::Demo);
    }

    /// The demo is not recorded, so its run has no host.
    pub(super) fn play_demo(&mut self, presses: &Presses) {
        let Some(run) = &mut self.run else { return };
        run.step(run.world().map(|world| self.bot.inputs(world)).unwrap_or_default());
        self.services.stepped = true;
        let is_decided = self.world().is_none_or(|world| world.outcome() != Outcome::Playing);
        if is_decided || presses.control.is_some() || self.clock > DEMO_TICKS {
            self.return_to_title();
        }
    }
}
