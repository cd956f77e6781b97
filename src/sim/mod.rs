//! The simulation. A [`World`] steps on its players' buttons and reads nothing else: no clock, file or
//! window. The same stage, setup and buttons always give the same world.

mod actor;
mod bot;
mod camera;
mod checksum;
mod combat;
mod custom;
mod director;
mod enemy;
mod event;
mod fighter;
mod movement;
mod overlaps;
mod player;
mod reload;
mod setup;
mod spawn;
mod training;

use std::sync::Arc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub use actor::{Act, Actor, State, Team};
pub use bot::Bot;
pub use camera::Camera;
pub(crate) use camera::VIEW_EDGE;
pub use custom::{Behaviour, Puppet};
pub use event::{Event, EventKind};
pub use player::{Player, PlayerStats, Status};
pub use setup::{Setup, SetupError};
pub use training::{Drill, Stance};

pub use crate::input::TICK_RATE;

use crate::content::{Difficulty, Kind, Rules, Stage};
use crate::input::{Inputs, MAX_PLAYERS};
use crate::locomotion::Course;
use crate::nav::{Atlas, Routes};
use crate::physics::{BodyId, Solids, Space};

/// Goes up whenever a change to the engine can make the same buttons play differently.
pub const REVISION: u32 = 3;
/// A new world has memory for this many bodies beyond its stage's objects, so that its ticks need no more.
const SPARE_BODIES: usize = 128;

/// How a stage stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Not yet decided.
    Playing,
    /// The players won.
    Cleared,
    /// Every player is out of lives. Start continues, while continues last.
    GameOver,
}

/// A stage in play. Cloning one is cheap, and the clone plays on exactly as the original would.
#[derive(Clone)]
pub struct World {
    arena: Arc<Arena>,
    tick: u32,
    outcome: Outcome,
    random: Pcg32,
    /// In order of id.
    actors: Vec<Actor>,
    next_id: u32,
    solids: Solids,
    players: [Player; MAX_PLAYERS],
    continues: u8,
    camera: Camera,
    director: director::Director,
    drill: Option<Drill>,
    struck: combat::Struck,
    events: Vec<Event>,
    scratch: Scratch,
}

/// What never changes while a stage is played.
struct Arena {
    stage: Arc<Stage>,
    atlas: Atlas,
    setup: Setup,
}

/// Memory that is reused from tick to tick. Nothing in it affects a result, so a clone starts empty.
#[derive(Default)]
struct Scratch {
    routes: Routes,
    blows: Vec<combat::Blow>,
    haul: movement::Haul,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A world in the middle of a step.
struct Step<'a> {
    world: &'a mut World,
    arena: &'a Arena,
    stage: &'a Stage,
    rules: &'a Rules,
}

impl World {
    /// A stage at tick 0.
    pub fn new(stage: impl Into<Arc<Stage>>, setup: Setup) -> Result<Self, SetupError> {
        let stage = stage.into();
        let start = setup.check(&stage)?;
        let arena = Arena::new(stage, setup);
        let mut world = Self::bare(&arena);
        world.reserve(arena.stage.objects.len() + SPARE_BODIES);
        Step::new(&mut world, &arena).set_the_stage(start);
        Ok(world)
    }

    /// A stage at tick 0, only to be looked at: it needs none of its game's own behaviours.
    #[cfg(feature = "window")]
    pub(crate) fn still(stage: Arc<Stage>) -> Self {
        let arena = Arena::new(stage, Setup::default());
        let mut world = Self::bare(&arena);
        Step::new(&mut world, &arena).set_the_stage(arena.stage.start);
        world
    }

    fn reserve(&mut self, bodies: usize) {
        self.actors.reserve(bodies);
        self.solids.reserve(bodies);
        self.struck.reserve(bodies);
        self.events.reserve(bodies);
        self.scratch.blows.reserve(bodies);
        self.scratch.haul.reserve(bodies);
        self.scratch.routes = Routes::roomy();
    }

    /// A world with nothing in it yet.
    fn bare(arena: &Arc<Arena>) -> Self {
        let Arena { stage, setup, .. } = &**arena;
        Self {
            tick: 0,
            outcome: Outcome::Playing,
            random: Pcg32::seed_from_u64(setup.seed),
            actors: Vec::new(),
            next_id: 1,
            solids: Solids::default(),
            players: std::array::from_fn(|seat| Player::new(setup.belongings(&stage.game, seat))),
            continues: setup.continues.unwrap_or(stage.game.rules.continues),
            camera: Camera::new(stage),
            director: director::Director::new(stage, setup.wave, setup.at.map(|at| at.x)),
            drill: None,
            struck: Default::default(),
            events: Vec::new(),
            scratch: Scratch::default(),
            arena: arena.clone(),
        }
    }

    /// Plays one tick, and says what happened in it.
    pub fn step(&mut self, inputs: Inputs) -> &[Event] {
        let arena = self.arena.clone();
        let mut tick = Step::new(self, &arena);
        tick.begin();
        tick.heed_players(inputs);
        tick.think_for_enemies();
        tick.run_behaviours();
        tick.run_drill();
        tick.advance_fighters();
        tick.move_bodies();
        tick.resolve_hits();
        tick.settle_grips();
        tick.collect_pickups();
        tick.clear_away();
        tick.direct_stage(inputs);
        tick.move_camera();
        &self.events
    }

    /// Works out now where the stage's fighters can go, instead of when that is first needed.
    pub fn prepare_routes(&self) {
        let stage = self.stage();
        let arriving = stage.waves.iter().flat_map(|wave| &wave.enemies).map(|entry| entry.kind);
        let others =
            stage.objects.iter().map(|object| object.kind).chain(arriving).chain(stage.dropped_kinds());
        let enemies = others.filter(|&kind| !stage.library.kind(kind).minds.is_empty());
        // Any seat may be joined at any time.
        let heroes = self.players.iter().map(|player| (player.belongings.hero, true));
        self.arena.atlas.prepare(stage, enemies.map(|kind| (kind, false)).chain(heroes));
    }

    /// The stage that is being played.
    pub fn stage(&self) -> &Arc<Stage> {
        &self.arena.stage
    }

    /// How it was started.
    pub fn setup(&self) -> &Setup {
        &self.arena.setup
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// How the stage stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Every body, in order of id.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// The body with this id, while it lives.
    pub fn actor(&self, id: BodyId) -> Option<&Actor> {
        self.index_of(id).map(|index| &self.actors[index])
    }

    /// What an actor is.
    pub fn kind_of(&self, actor: &Actor) -> &Kind {
        self.arena.stage.library.kind(actor.kind)
    }

    /// Every seat, whether or not anyone has joined it.
    pub fn players(&self) -> &[Player; MAX_PLAYERS] {
        &self.players
    }

    /// The body of the player in a seat, counted from 0.
    pub fn hero(&self, seat: usize) -> Option<&Actor> {
        self.hero_index(seat).map(|index| &self.actors[index])
    }

    /// Which colours a seat's hero wears: how many earlier seats have the same hero.
    pub fn costume_of(&self, seat: usize) -> usize {
        let hero = self.players[seat].belongings.hero;
        self.players[..seat]
            .iter()
            .filter(|other| other.status != Status::Absent && other.belongings.hero == hero)
            .count()
    }

    /// How many continues are left.
    pub fn continues(&self) -> u8 {
        self.continues
    }

    /// The view.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The collision index.
    pub fn solids(&self) -> &Solids {
        &self.solids
    }

    /// The terrain and the solids as they are now.
    pub fn space(&self) -> Space<'_> {
        Space::new(&self.arena.stage.terrain, &self.solids)
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    fn course(&self) -> Course<'_> {
        self.arena.course(&self.solids)
    }

    fn index_of(&self, id: BodyId) -> Option<usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.id).ok()
    }

    fn hero_index(&self, seat: usize) -> Option<usize> {
        match self.players.get(seat)?.status {
            Status::Alive(id) => self.index_of(id),
            _ => None,
        }
    }

    /// The index of each seat's body.
    fn hero_indices(&self) -> [Option<usize>; MAX_PLAYERS] {
        std::array::from_fn(|seat| self.hero_index(seat))
    }

    fn heroes(&self) -> impl Iterator<Item = &Actor> + Clone {
        self.hero_indices().into_iter().flatten().map(|index| &self.actors[index])
    }
}

impl Arena {
    fn new(stage: Arc<Stage>, setup: Setup) -> Arc<Self> {
        Arc::new(Self { atlas: Atlas::new(&stage), stage, setup })
    }

    fn course<'a>(&'a self, solids: &'a Solids) -> Course<'a> {
        let stage = &*self.stage;
        Course { space: Space::new(&stage.terrain, solids), ladders: &stage.ladders, gravity: stage.gravity }
    }

    fn difficulty(&self) -> &Difficulty {
        let game = &self.stage.game;
        &game.difficulties[self.setup.difficulty.unwrap_or(game.usual_difficulty())]
    }
}

impl<'a> Step<'a> {
    fn new(world: &'a mut World, arena: &'a Arena) -> Self {
        Self { world, arena, stage: &arena.stage, rules: &arena.stage.game.rules }
    }

    fn begin(&mut self) {
        self.world.tick = self.world.tick.wrapping_add(1);
        self.world.events.clear();
    }

    fn kind(&self, index: usize) -> &'a Kind {
        self.stage.library.kind(self.world.actors[index].kind)
    }

    /// A number from 0 to below `bound`, which is 0 if that is.
    fn roll(&mut self, bound: u32) -> u32 {
        ((u64::from(self.world.random.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    fn chance(&mut self, share: f32) -> bool {
        share > 0.0 && (self.roll(1000) as f32) < share * 1000.0
    }

    /// Reports something that happened to an actor, where it stands.
    fn emit(&mut self, index: usize, what: EventKind) {
        let actor = &self.world.actors[index];
        self.world.events.push(Event {
            tick: self.world.tick,
            who: Some(actor.id),
            at: actor.body.position,
            what,
        });
    }

    /// Reports something that happened to the stage.
    fn announce(&mut self, what: EventKind) {
        self.world.events.push(Event { tick: self.world.tick, who: None, at: glam::Vec3::ZERO, what });
    }
}
