//! A world, and what can be read of it. Only this module can change one; [`access`] lends that to the phases.

pub(super) mod access;
mod reload;
mod reload_logic;
mod saving;
pub(super) mod scratch;
mod triggers;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use scratch::Scratch;
use triggers::Triggers;

use super::state::{
    Actor, Actors, Camera, Drill, Event, EventKind, Logic, Outcome, Player, Progress, Random, Setup, Staging,
    Status, Struck,
};
use crate::content::{Difficulty, Kind, KindId, LineId, Stage};
use crate::input::MAX_PLAYERS;
use crate::locomotion::Course;
use crate::nav::{Atlas, Fixture, Graph, Layout};
use crate::physics::{BodyId, Solids, Space};

/// A new world has memory for this many bodies beyond its stage's objects, so that its ticks need no more.
const SPARE_BODIES: usize = 128;
const SPARE_LINES: usize = 8;

/// A stage in play. Cloning one is cheap, and the clone plays on exactly as the original would.
#[derive(Clone)]
pub struct World {
    arena: Arc<Arena>,
    state: WorldState,
    events: Vec<Event>,
    /// What was said in the last tick.
    lines: Vec<Arc<str>>,
    scratch: Scratch,
    stand_in: StandIn,
}

/// An empty world, to stand in a world's place while that is lent out.
#[derive(Default)]
struct StandIn(Option<Box<World>>);

impl Clone for StandIn {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A stage, with the routes that have been worked out on it. Every world on that stage can share one.
pub(crate) struct Arena {
    pub stage: Arc<Stage>,
    pub atlas: Atlas,
    pub triggers: Triggers,
    /// What runs its expressions and scripts, once one has been run.
    pub rhai: OnceLock<rhai::Engine>,
}

impl Arena {
    pub fn new(stage: Arc<Stage>) -> Arc<Self> {
        Arc::new(Self {
            atlas: Atlas::new(&stage),
            triggers: Triggers::new(&stage),
            rhai: OnceLock::new(),
            stage,
        })
    }

    /// Works out the routes of these heroes and of the stage's enemies, on every core.
    pub fn prepare_routes(&self, heroes: impl Iterator<Item = KindId>) {
        self.atlas.prepare(&self.stage, heroes, std::thread::available_parallelism().map_or(1, usize::from));
    }
}

/// Everything besides the stage that decides how a world plays on. It is saved and checksummed whole.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct WorldState {
    setup: Setup,
    tick: u32,
    random: Random,
    actors: Actors,
    players: [Player; MAX_PLAYERS],
    camera: Camera,
    progress: Progress,
    drill: Option<Drill>,
    struck: Struck,
    /// As it was at the end of the last tick.
    layout: Layout,
    logic: Logic,
    staging: Staging,
}

impl World {
    /// A world with nothing in it yet.
    pub(super) fn empty(arena: Arc<Arena>, setup: Setup) -> Self {
        let stage = &*arena.stage;
        let state = WorldState {
            tick: 0,
            random: Random::new(setup.seed),
            actors: Actors::default(),
            players: std::array::from_fn(|seat| Player::new(setup.stats(&stage.game, seat))),
            camera: Camera::new(stage),
            progress: Progress::new(stage, &setup),
            drill: None,
            struck: Struck::default(),
            layout: Layout::default(),
            logic: Logic::new(stage),
            staging: Staging::default(),
            setup,
        };
        Self::with_state(arena, state)
    }

    /// A world in a state that was reached on this stage.
    pub(crate) fn with_state(arena: Arc<Arena>, state: WorldState) -> Self {
        Self {
            arena,
            state,
            events: Vec::new(),
            lines: Vec::new(),
            scratch: Scratch::default(),
            stand_in: StandIn(None),
        }
    }

    pub(super) fn reserve(&mut self) {
        let bodies = self.stage().objects.len() + SPARE_BODIES;
        self.state.actors.reserve(bodies);
        self.state.struck.reserve(bodies);
        self.events.reserve(bodies);
        self.lines.reserve(SPARE_LINES);
        self.scratch.reserve(bodies);
    }

    pub(super) fn set_tick(&mut self, tick: u32) {
        self.state.tick = tick;
    }

    pub(super) fn begin_tick(&mut self) {
        self.state.tick = self.state.tick.wrapping_add(1);
        self.events.clear();
        self.lines.clear();
        self.scratch.work = 0;
    }

    /// Works out now where the stage's fighters can go, on this many threads, counting the caller's. Whatever is
    /// not prepared is worked out in the tick that first needs it, with the same result.
    pub fn prepare_routes(&self, threads: usize) {
        self.arena.atlas.prepare(self.stage(), self.possible_heroes(), threads);
    }

    /// The hero of every seat, since any may be joined at any time, unless the stage has no way in.
    pub(crate) fn possible_heroes(&self) -> impl Iterator<Item = KindId> {
        let can_enter = self.has_way_in();
        self.players().iter().filter(move |_| can_enter).map(|player| player.stats.hero)
    }

    pub(super) fn has_way_in(&self) -> bool {
        self.stage().start.is_some() || self.setup().at.or(self.setup().arrival).is_some()
    }

    /// The stage that is being played.
    pub fn stage(&self) -> &Arc<Stage> {
        &self.arena.stage
    }

    /// How it was started.
    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// How the stage stands.
    pub fn outcome(&self) -> Outcome {
        self.state.progress.outcome
    }

    /// Every body, in order of id.
    pub fn actors(&self) -> &[Actor] {
        &self.state.actors
    }

    /// The body with this id, while it lives.
    pub fn actor(&self, id: BodyId) -> Option<&Actor> {
        self.index_of(id).map(|index| &self.state.actors[index])
    }

    /// What an actor is.
    pub fn kind_of(&self, actor: &Actor) -> &Kind {
        self.arena.stage.library.kind(actor.kind)
    }

    /// Every seat, whether or not anyone has joined it.
    pub fn players(&self) -> &[Player; MAX_PLAYERS] {
        &self.state.players
    }

    /// The body of the player in a seat, counted from 0.
    pub fn hero(&self, seat: usize) -> Option<&Actor> {
        self.hero_index(seat).map(|index| &self.state.actors[index])
    }

    /// Which colours a seat's hero wears: how many earlier seats have the same hero.
    pub(crate) fn costume_of(&self, seat: usize) -> usize {
        let hero = self.state.players[seat].stats.hero;
        let earlier = self.state.players[..seat].iter();
        earlier.filter(|other| other.status != Status::Absent && other.stats.hero == hero).count()
    }

    /// How many continues are left.
    pub fn continues(&self) -> u8 {
        self.state.progress.continues
    }

    /// The view.
    pub fn camera(&self) -> &Camera {
        &self.state.camera
    }

    /// The collision index.
    pub fn solids(&self) -> &Solids {
        self.state.actors.solids()
    }

    /// The terrain and the solids as they are now.
    pub fn space(&self) -> Space<'_> {
        Space::new(&self.arena.stage.terrain, self.state.actors.solids())
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A line that was said in the last tick.
    pub fn line(&self, id: LineId) -> &str {
        self.lines.get(id.0).map_or("", |line| line)
    }

    /// Each line that was said in the last tick.
    pub(crate) fn said(&self) -> impl Iterator<Item = &str> {
        self.events
            .iter()
            .filter_map(|event| if let EventKind::Said(id) = event.what { Some(self.line(id)) } else { None })
    }

    pub(super) fn logic(&self) -> &Logic {
        &self.state.logic
    }

    pub(crate) fn staging(&self) -> &Staging {
        &self.state.staging
    }

    /// The steps that rules and scripts took in the last tick.
    pub(crate) fn work(&self) -> usize {
        self.scratch.work
    }

    /// Ticks of play, which leave out those of dialogue.
    pub(crate) fn clock(&self) -> u32 {
        self.state.logic.clock
    }

    /// How practice is arranged, if this is practice.
    pub(crate) fn drill(&self) -> Option<Drill> {
        self.state.drill
    }

    pub(crate) fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.state.progress
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.state.layout
    }

    /// The solids that the stage places or drops.
    pub(crate) fn fixtures(&self) -> &[Fixture] {
        &self.arena.atlas.fixtures
    }

    pub(super) fn struck(&self) -> &Struck {
        &self.state.struck
    }

    pub(super) fn difficulty(&self) -> &Difficulty {
        let game = &self.stage().game;
        &game.difficulties[self.setup().difficulty.unwrap_or(game.usual_difficulty())]
    }

    /// Where a kind can go.
    pub(super) fn graph(&self, kind: KindId, is_player: bool) -> &Graph {
        self.arena.atlas.graph(self.stage(), kind, is_player)
    }

    /// The values of x that the view keeps an actor between, if it is a player.
    pub(super) fn fence_of(&self, actor: &Actor) -> Option<[f32; 2]> {
        actor.seat().map(|_| self.camera().fence())
    }

    pub(super) fn course(&self) -> Course<'_> {
        self.stage().course(self.state.actors.solids())
    }

    pub(super) fn index_of(&self, id: BodyId) -> Option<usize> {
        self.state.actors.index_of(id)
    }

    pub(super) fn hero_index(&self, seat: usize) -> Option<usize> {
        match self.state.players.get(seat)?.status {
            Status::Alive(id) => self.index_of(id),
            _ => None,
        }
    }

    /// The index of each seat's body.
    pub(super) fn hero_indices(&self) -> [Option<usize>; MAX_PLAYERS] {
        std::array::from_fn(|seat| self.hero_index(seat))
    }

    pub(super) fn heroes(&self) -> impl Iterator<Item = &Actor> + Clone {
        (0..MAX_PLAYERS).filter_map(|seat| self.hero(seat))
    }
}
