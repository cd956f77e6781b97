//! Playing a stage, and watching the bot play one.

use std::sync::Arc;

use super::devices::Presses;
use super::{Arcade, NOTICE_TICKS, Screen};
use crate::content::{Diagnostic, Sound, Stage, Watch};
use crate::input::{Button, Buttons, Inputs, MAX_PLAYERS};
use crate::replay::Timeline;
use crate::sim::{Bot, Event, EventKind, Outcome, Setup, Status, TICK_RATE, World};

/// Ticks for which a decided stage stays in view.
const AFTERWARDS_TICKS: u32 = 150;
const DEMO_TICKS: u32 = 30 * TICK_RATE;
/// With hold-to-repeat, a held attack is let go for one tick in this many.
const REPEAT_TICKS: u32 = 7;

impl Arcade {
    /// How hard a seat's pad should shake for the last tick, from 0 to 1: most for being hit.
    pub fn rumble(&self, seat: usize) -> Option<f32> {
        let world = self.stepped_world().filter(|_| self.settings.rumble && self.screen == Screen::Play)?;
        let hero = world.hero(seat)?.id;
        let strength = |event: &Event| match event.what {
            EventKind::Hit { heavy, .. } if event.who == Some(hero) => Some(if heavy { 1.0 } else { 0.6 }),
            EventKind::Hit { heavy: true, by, .. } if by == hero => Some(0.4),
            EventKind::Thudded | EventKind::Burnt if event.who == Some(hero) => Some(0.5),
            _ => None,
        };
        world.events().iter().filter_map(strength).reduce(f32::max)
    }

    pub(super) fn begin(&mut self, world: World) {
        world.prepare_routes();
        (self.aids.watch, self.aids.faults, self.afterwards) = (Watch::new(world.stage().sources()), None, 0);
        self.session.begin(Timeline::new(world));
        self.show(Screen::Play);
    }

    /// Loads one of the game's stages and sets it up, or tells the player why that cannot be done.
    pub(super) fn load_stage(&mut self, name: &str, setup: Setup) -> Option<World> {
        let stage =
            Stage::of_game(&self.game, name).map_err(|faults| faults.0.first().map(Diagnostic::summary));
        let world = stage.and_then(|stage| World::new(stage, setup).map_err(|error| Some(error.to_string())));
        world.map_err(|why| self.notice = why.map(|why| (why, NOTICE_TICKS))).ok()
    }

    pub(super) fn restart(&mut self) {
        let Some(stage) = self.world().map(|world| world.stage().clone()) else { return };
        // A live edit may have taken away the place or the wave that play started at.
        let from_the_start =
            |_| World::new(stage.clone(), Setup { at: None, wave: None, ..self.setup.clone() });
        match World::new(stage.clone(), self.setup.clone()).or_else(from_the_start) {
            Ok(world) => self.begin(world),
            Err(error) => self.notice = Some((error.to_string(), NOTICE_TICKS)),
        }
    }

    pub(super) fn play(&mut self, presses: &Presses) {
        let Some(world) = self.world() else { return };
        let pauses =
            |seat: usize| presses.fresh[seat].has(Button::Start) && world.players()[seat].is_in_play();
        let unplugged = self.devices.orphan().is_some_and(|seat| world.players()[seat].is_in_play());
        if world.outcome() == Outcome::Playing
            && (presses.escape || unplugged || (0..MAX_PLAYERS).any(pauses))
        {
            self.blips.push("pause");
            return self.open(Screen::Pause);
        }
        let tick = world.tick();
        if self.bend_time(presses) {
            return;
        }
        let lifted = self.settings.hold_to_repeat && tick.is_multiple_of(REPEAT_TICKS);
        let masked = if lifted { Button::Start | Button::Punch | Button::Kick } else { Button::Start.into() };
        // A button still held from the menu must not make the hero jump.
        let settled = self.clock > 12;
        let buttons = |seat: usize| {
            presses.fresh[seat]
                | presses.held[seat] & if settled { !masked } else { Buttons::DIRECTIONS | Button::Run }
        };
        match self.step_world(std::array::from_fn(buttons)) {
            Outcome::Playing => self.afterwards = 0,
            _ if self.afterwards < AFTERWARDS_TICKS => self.afterwards += 1,
            Outcome::Cleared => self.show(Screen::Results),
            Outcome::GameOver => self.show(Screen::Continue),
        }
    }

    fn step_world(&mut self, inputs: Inputs) -> Outcome {
        self.stepped = true;
        self.session.step(inputs);
        self.world().map_or(Outcome::GameOver, World::outcome)
    }

    /// Continues for the first player who is out. The others can then press start.
    pub(super) fn continue_game(&mut self) {
        let out = self
            .world()
            .and_then(|world| world.players().iter().position(|player| player.status == Status::Out));
        self.step_world(std::array::from_fn(|seat| Buttons::NONE.with(Button::Start, Some(seat) == out)));
        self.show(Screen::Play);
    }

    /// Shows each stage in turn, with one bot and then two.
    pub(super) fn start_demo(&mut self) {
        let chapters = &self.game.campaign.chapters;
        let name =
            chapters.get(self.demos_shown % chapters.len().max(1)).map(|chapter| chapter.stage.clone());
        let setup = Setup { seed: self.demos_shown as u64, ..Setup::for_players(1 + self.demos_shown % 2) };
        (self.demos_shown, self.bot) = (self.demos_shown + 1, Bot::default());
        let Some(world) = name.and_then(|name| self.load_stage(&name, setup)) else {
            return self.show(Screen::Title);
        };
        self.session.begin_unrecorded(Timeline::forgetful(world));
        self.show(Screen::Demo);
    }

    pub(super) fn show_off(&mut self, presses: &Presses) {
        let inputs = self.session.world().map(|world| self.bot.inputs(world)).unwrap_or_default();
        if self.step_world(inputs) != Outcome::Playing || presses.control.is_some() || self.clock > DEMO_TICKS
        {
            self.return_to_title();
        }
    }

    pub(super) fn stage_music(&self) -> Option<&Arc<Sound>> {
        let world = self.world()?;
        let stage = world.stage();
        let id = match world.outcome() {
            Outcome::Playing => world.wave().and_then(|wave| stage.waves[wave].music).or(stage.music),
            Outcome::Cleared => stage.library.find_sound("music", "clear"),
            Outcome::GameOver => stage.library.find_sound("music", "game_over"),
        };
        id.map(|id| stage.library.sound(id))
    }
}
