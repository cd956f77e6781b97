//! A whole game as a value: the party, the way through the campaign, the shop and the stage in play. Like a
//! world, it steps on buttons and reads nothing else.
//!
//! ```
//! use ledgebrawl::content::Game;
//! use ledgebrawl::input::Inputs;
//! use ledgebrawl::run::Run;
//! use ledgebrawl::sim::Setup;
//!
//! let mut run = Run::new(Game::load(None)?, Setup::for_players(2), 0)?;
//! let (saved, checksum) = (run.save(), run.checksum());
//! run.step(Inputs::default());
//! run.load(&saved)?;
//! assert_eq!(run.checksum(), checksum);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod content;
mod menu;
mod resuming;
mod saved_game;
mod saving;
mod shop;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use content::Content;
pub(crate) use menu::Offer;
pub(crate) use saved_game::SavedGame;
pub use saving::LoadError;
pub(crate) use shop::Sale;

use crate::content::{Cue, Diagnostic, Diagnostics, Game, Stage};
use crate::input::{Buttons, Inputs};
use crate::sim::{Arena, Ending, EventKind, Outcome, PlayerStats, Setup, SetupError, World};

/// Ticks for which a decided stage stays in view.
const OUTRO_TICKS: u32 = 150;

/// What a run is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// The story card of this number, before a stage or after the last.
    Story(usize),
    /// A stage.
    #[default]
    Play,
    /// The countdown after a game over.
    Continue,
    /// How a stage went.
    Results,
    /// The choice of which stage comes next.
    Fork,
    /// The shop, serving this seat.
    Shop(usize),
    /// Nothing: the ending has been seen, or the players have given up.
    Over,
}

/// A game from its first story card to its end. A clone plays on exactly as the original would.
#[derive(Clone, Serialize)]
pub struct Run {
    #[serde(skip)]
    content: Arc<Content>,
    state: RunState,
    world: Option<World>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct RunState {
    /// The party, and how the next stage is started.
    setup: Setup,
    /// The campaign's stage that is being played or is next; past the last, the ending.
    chapter: usize,
    /// The stage that a rule has gone to from that one, if any has.
    place: Option<String>,
    phase: Phase,
    /// Ticks since the phase began.
    clock: u32,
    cursor: usize,
    /// Ticks since the stage was decided.
    outro: u32,
    /// What anyone held on the last tick. Menus act only on new presses.
    held: Buttons,
}

/// How the shell round a run records it and sounds its menus. By default nothing does.
pub(crate) trait Host {
    /// A stage is about to be played.
    fn begin(&mut self, _world: &World) {}

    /// It must step the world on these inputs.
    fn step(&mut self, world: &mut World, inputs: Inputs) {
        world.step(inputs);
    }

    /// A stage is about to be left.
    fn end(&mut self, _world: &World) {}

    fn cue(&mut self, _cue: Cue) {}

    /// A rule has asked for the game to be saved.
    fn save(&mut self, _game: SavedGame) {}

    /// The players have chosen to leave. A host that would rather ask them first says no.
    fn may_leave(&mut self) -> bool {
        true
    }
}

impl Host for () {}

impl Run {
    /// A game's campaign from one of its stages, counted from 0. Every stage is loaded now, so that no step reads
    /// a file. The setup's `at` and `wave` are not used.
    pub fn new(game: Arc<Game>, setup: Setup, chapter: usize) -> Result<Self, Diagnostics> {
        Self::hosted(game, setup, chapter, &mut ())
    }

    pub(crate) fn hosted(
        game: Arc<Game>,
        setup: Setup,
        chapter: usize,
        host: &mut impl Host,
    ) -> Result<Self, Diagnostics> {
        let setup = Setup { at: None, wave: None, ..setup };
        let mut run = Self::before_start(Content::campaign(game, &setup, None)?, setup, chapter);
        run.turn_to_card(0, host);
        Ok(run)
    }

    /// One stage on its own, already begun.
    pub fn of_stage(world: World) -> Self {
        let run = Self::before_start(Content::one_stage(&world), world.setup().clone(), 0);
        Self { world: Some(world), ..run }
    }

    fn before_start(content: Arc<Content>, setup: Setup, chapter: usize) -> Self {
        Self { content, state: RunState { setup, chapter, ..RunState::default() }, world: None }
    }

    /// Plays one tick. In a menu, anyone's up and down move the cursor, and jump, punch or start chooses.
    pub fn step(&mut self, inputs: Inputs) {
        self.step_in(&mut (), inputs);
    }

    pub(crate) fn step_in(&mut self, host: &mut impl Host, inputs: Inputs) {
        let held = inputs.into_iter().fold(Buttons::NONE, |all, one| all | one);
        let pressed = held & !std::mem::replace(&mut self.state.held, held);
        self.state.clock = self.state.clock.saturating_add(1);
        match self.phase() {
            Phase::Play => self.play(inputs, host),
            Phase::Story(card) => self.tell_story(card, pressed, host),
            Phase::Continue | Phase::Results | Phase::Fork | Phase::Shop(_) => {
                self.update_menu(pressed, host)
            }
            Phase::Over => {}
        }
    }

    /// What it is showing.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// The number of the campaign's stage that is being played or is next; past the last, the ending.
    pub fn chapter(&self) -> usize {
        self.state.chapter
    }

    /// The stage that is being played, or that lies behind the menu.
    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    /// What a seat had when it last left a stage or the shop, if it is playing.
    pub fn stats(&self, seat: usize) -> Option<PlayerStats> {
        let setup = &self.state.setup;
        setup.seats.get(seat).is_some_and(|&plays| plays).then(|| setup.stats(self.game(), seat))
    }

    pub(crate) fn difficulty(&self) -> Option<usize> {
        self.state.setup.difficulty
    }

    /// The game's content.
    pub fn game(&self) -> &Arc<Game> {
        &self.content.game
    }

    /// The stage that is being played or is next, or why it did not load; past the last, none.
    fn arena(&self) -> Option<&Result<Arc<Arena>, Diagnostics>> {
        self.arena_in(&self.state)
    }

    fn arena_in(&self, state: &RunState) -> Option<&Result<Arc<Arena>, Diagnostics>> {
        self.content.stages.get(state.place.as_ref().or(self.content.chapters.get(state.chapter))?)
    }

    /// What keeps it from going on: a rule or a script that has failed, or the faults of the stage that a rule
    /// is going to.
    pub fn faults(&self) -> &[Diagnostic] {
        let next = self.world().and_then(|world| match &world.staging().ending {
            Some(Ending::GoTo(name, _)) => self.content.stages.get(&**name)?.as_ref().err(),
            _ => None,
        });
        next.map_or(
            self.world().and_then(World::fault).map(std::slice::from_ref).unwrap_or_default(),
            |faults| &faults.0,
        )
    }

    /// The stage, for a host to rewind or to practise on.
    pub(crate) fn world_mut(&mut self) -> Option<&mut World> {
        self.state.outro = 0;
        self.world.as_mut()
    }

    /// Goes on with a changed copy of the stage in play, and of its game. `carry` takes the world over to it.
    pub(crate) fn reload(
        &mut self,
        stage: &Stage,
        carry: impl FnOnce(&mut World) -> Result<(), SetupError>,
    ) -> Result<(), Diagnostics> {
        let Some(world) = &mut self.world else { return Ok(()) };
        let campaign = self
            .content
            .is_campaign
            .then(|| Content::campaign(stage.game.clone(), &Setup::default(), self.state.place.as_ref()));
        let campaign = campaign.transpose()?;
        carry(world).map_err(|error| Diagnostic::new(stage.file_name(), error))?;
        // Kinds may have new numbers.
        self.state.setup = world.setup().clone();
        if campaign.is_none() {
            for stats in self.state.setup.stats.iter_mut().flatten() {
                *stats = PlayerStats::new(&stage.game, stats.hero);
            }
        }
        self.content = campaign.unwrap_or_else(|| Content::one_stage(world));
        Ok(())
    }

    fn play(&mut self, inputs: Inputs, host: &mut impl Host) {
        let Some(world) = &mut self.world else { return };
        host.step(world, inputs);
        let Some(world) = self.world() else { return };
        if world.events().iter().any(|event| matches!(event.what, EventKind::Saved)) {
            self.saved_game(world).into_iter().for_each(|game| host.save(game));
        }
        match world.outcome() {
            Outcome::Cleared if let Some(Ending::GoTo(name, arrival)) = world.staging().ending.clone() => {
                self.go_to_stage(&name, arrival, host)
            }
            Outcome::Playing => self.state.outro = 0,
            _ if self.state.outro < OUTRO_TICKS => self.state.outro += 1,
            Outcome::Cleared => self.enter(Phase::Results),
            Outcome::GameOver => self.enter(Phase::Continue),
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.clock = 0;
        self.state.cursor = 0;
        self.state.outro = 0;
    }
}
