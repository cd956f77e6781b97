//! Plays a stage from a test: load it, press buttons, and assert on the world.
//!
//! ```
//! use ledgebrawl::scenario::Scenario;
//!
//! let mut scene = Scenario::new(
//!     "size: (320, 96), start: (80, 48), terrain: [Rect(x: (100, 320), y: (0, 96), ground: Flat(32))]",
//! );
//! scene.play("60 right");
//! assert_eq!(scene.hero().body.bounds().max.x, 100.0);
//!
//! scene.play("40 right+jump");
//! assert_eq!(scene.hero().body.position.z, 32.0);
//! ```
//!
//! Everything here panics, with the diagnostic, on a stage or script that is wrong, as a test should.

use std::fmt::Display;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::content::{Game, Stage};
use crate::input::{Buttons, Inputs};
use crate::render::{Frame, Options, Renderer};
use crate::script::Script;
use crate::sim::{Actor, Bot, Event, Outcome, Setup, World};

static BUILT_IN: LazyLock<Arc<Game>> = LazyLock::new(|| or_fail(Game::load(None)));

#[track_caller]
fn or_fail<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

/// A world, and everything that has happened in it.
#[derive(Clone)]
pub struct Scenario {
    world: World,
    events: Vec<Event>,
}

impl Scenario {
    /// A stage of the built-in game, from the fields that follow its `version`.
    #[track_caller]
    pub fn new(fields: &str) -> Self {
        let text = format!("Stage(version: 1, {fields})");
        Self::of(or_fail(Stage::from_text(&BUILT_IN, &text)), Setup::default())
    }

    /// A stage file, or a built-in stage by name.
    #[track_caller]
    pub fn load(path: impl AsRef<Path>) -> Self {
        Self::of(or_fail(Stage::load(path)), Setup::default())
    }

    /// The same stage from its start, set up otherwise.
    #[track_caller]
    pub fn with(&self, setup: Setup) -> Self {
        Self::of(self.world.stage().clone(), setup)
    }

    #[track_caller]
    fn of(stage: impl Into<Arc<Stage>>, setup: Setup) -> Self {
        Self { world: or_fail(World::new(stage, setup)), events: Vec::new() }
    }

    /// Plays one tick with every player's buttons.
    pub fn step(&mut self, inputs: Inputs) -> &mut Self {
        self.events.extend(self.world.step(inputs));
        self
    }

    /// Holds player 1's buttons for some ticks.
    pub fn hold(&mut self, buttons: impl Into<Buttons>, ticks: u32) -> &mut Self {
        let inputs = [buttons.into(), Buttons::NONE, Buttons::NONE, Buttons::NONE];
        (0..ticks).fold(self, |scene, _| scene.step(inputs))
    }

    /// Lets ticks pass with nothing pressed.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Buttons::NONE, ticks)
    }

    /// Plays player 1's buttons from a script, such as `40 right; 1 right+jump; 30 wait`.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        or_fail(script.parse::<Script>()).ticks().fold(self, |scene, buttons| scene.hold(buttons, 1))
    }

    /// Holds player 1's buttons until something is so, for at most `ticks`, and says whether it came to be.
    #[must_use]
    pub fn hold_until(
        &mut self,
        buttons: impl Into<Buttons>,
        ticks: u32,
        mut done: impl FnMut(&Self) -> bool,
    ) -> bool {
        let buttons = buttons.into();
        done(self) || (0..ticks).any(|_| done(self.hold(buttons, 1)))
    }

    /// The same with nothing pressed.
    #[must_use]
    pub fn wait_until(&mut self, ticks: u32, done: impl FnMut(&Self) -> bool) -> bool {
        self.hold_until(Buttons::NONE, ticks, done)
    }

    /// Lets the bot play until the stage is decided, for at most `ticks`.
    pub fn let_bot_play(&mut self, ticks: u32) -> Outcome {
        let (mut bot, end) = (Bot::default(), self.world.tick().saturating_add(ticks));
        while self.world.outcome() == Outcome::Playing && self.world.tick() < end {
            self.step(bot.inputs(&self.world));
        }
        self.world.outcome()
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Player 1's body.
    #[track_caller]
    pub fn hero(&self) -> &Actor {
        or_fail(self.world.hero(0).ok_or("player 1 has no body"))
    }

    /// Every body of a kind, oldest first.
    pub fn all(&self, kind: &str) -> Vec<&Actor> {
        self.world.actors().iter().filter(|actor| self.world.kind_of(actor).name == kind).collect()
    }

    /// The oldest body of a kind.
    #[track_caller]
    pub fn the(&self, kind: &str) -> &Actor {
        or_fail(self.all(kind).first().copied().ok_or_else(|| format!("there is no `{kind}`")))
    }

    /// A word for what a body is doing: the name of its move, or `free`, `reeling`, `down` and so on.
    pub fn activity(&self, actor: &Actor) -> &str {
        actor.activity(self.world.kind_of(actor))
    }

    /// The view as it is now, with no HUD and no sparks.
    pub fn picture(&self) -> Frame {
        Renderer::default().picture(&self.world, Options { hud: false, ..Options::default() })
    }
}
