//! How much of a world each phase of a tick may change.
//!
//! Whatever only decides, such as an enemy or the bot, gets a `&World`. Whatever moves and hurts bodies gets a
//! [`Step`]. Only what runs the stage gets a [`Director`].

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::thread::LocalKey;

use glam::Vec3;

use super::World;
use super::scratch::Scratch;
use crate::content::{Kind, LineId, Rules, Stage};
use crate::nav::Layout;
use crate::sim::{
    Actor, ActorMut, Camera, Drill, Event, EventKind, Logic, Player, Progress, Random, Setup, Staging, Struck,
};

/// A world whose actors and players can be changed.
pub(crate) struct Step<'a> {
    pub(super) world: &'a mut World,
    pub stage: &'a Stage,
    pub rules: &'a Rules,
}

impl Deref for Step<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}

impl<'a> Step<'a> {
    /// `stage` is the world's own, borrowed apart from it.
    pub fn new(world: &'a mut World, stage: &'a Stage) -> Self {
        Self { world, stage, rules: &stage.game.rules }
    }

    pub fn kind(&self, index: usize) -> &'a Kind {
        self.stage.library.kind(self.actors()[index].kind)
    }

    pub fn edit(&mut self, index: usize) -> ActorMut<'_> {
        self.world.state.actors.edit(index)
    }

    pub fn add_actor(&mut self, actor: Actor) -> usize {
        self.world.state.actors.add(actor)
    }

    pub fn replace_actor(&mut self, index: usize, actor: Actor) {
        self.world.state.actors.replace(index, actor);
    }

    pub fn logic_mut(&mut self) -> &mut Logic {
        &mut self.world.state.logic
    }

    pub fn remove_gone(&mut self) {
        let state = &mut self.world.state;
        state.actors.remove_gone();
        state.struck.keep_attackers(|id| state.actors.index_of(id).is_some());
    }

    pub fn player_mut(&mut self, seat: usize) -> &mut Player {
        &mut self.world.state.players[seat]
    }

    pub fn struck_mut(&mut self) -> &mut Struck {
        &mut self.world.state.struck
    }

    pub fn random(&mut self) -> &mut Random {
        &mut self.world.state.random
    }

    pub fn scratch(&mut self) -> &mut Scratch {
        &mut self.world.scratch
    }

    /// Reports something that happened to an actor, where it stands.
    pub fn emit(&mut self, index: usize, what: EventKind) {
        self.emit_at(index, self.actors()[index].body.position, what);
    }

    pub fn emit_at(&mut self, index: usize, at: Vec3, what: EventKind) {
        self.world.events.push(Event { tick: self.tick(), who: Some(self.actors()[index].id), at, what });
    }

    /// Reports something that happened to the stage.
    pub fn announce(&mut self, what: EventKind) {
        self.world.events.push(Event { tick: self.tick(), who: None, at: Vec3::ZERO, what });
    }

    /// Takes back some of the reports since there were this many.
    pub fn retract(&mut self, since: usize, is_unwanted: impl Fn(EventKind) -> bool) {
        self.world.events.extract_if(since.., |event| is_unwanted(event.what)).for_each(drop);
    }

    pub fn add_line(&mut self, line: Arc<str>) -> LineId {
        self.world.lines.push(line);
        LineId(self.world.lines.len() - 1)
    }
}

/// A [`Step`] that can also change the stage's progress, the view and practice.
pub(crate) struct Director<'a>(Step<'a>);

impl<'a> Deref for Director<'a> {
    type Target = Step<'a>;

    fn deref(&self) -> &Step<'a> {
        &self.0
    }
}

impl DerefMut for Director<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a> Director<'a> {
    pub fn new(world: &'a mut World, stage: &'a Stage) -> Self {
        Self(Step::new(world, stage))
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.world.state.progress
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        &mut self.world.state.camera
    }

    pub fn staging_mut(&mut self) -> &mut Staging {
        &mut self.world.state.staging
    }

    /// Keeps the world in a thread's slot while some work is done, for code that cannot borrow it.
    pub fn lend<T>(
        &mut self,
        slot: &'static LocalKey<RefCell<Option<Box<World>>>>,
        work: impl FnOnce() -> T,
    ) -> T {
        let world = &mut *self.0.world;
        let empty = |arena| Box::new(World::empty(arena, Setup::default()));
        let mut lent = world.stand_in.0.take().unwrap_or_else(|| empty(world.arena.clone()));
        std::mem::swap(world, &mut lent);
        slot.set(Some(lent));
        let result = work();
        if let Some(mut lent) = slot.take() {
            std::mem::swap(world, &mut lent);
            world.stand_in.0 = Some(lent);
        }
        result
    }

    pub fn layout_mut(&mut self) -> &mut Layout {
        &mut self.world.state.layout
    }

    pub fn drill_mut(&mut self) -> &mut Option<Drill> {
        &mut self.world.state.drill
    }
}
