//! Starting a world, and the phases of its tick.

use std::sync::Arc;

use super::{Arena, Director, Event, Setup, SetupError, Step, World};
use crate::content::Stage;
use crate::input::Inputs;

impl World {
    /// A stage at tick 0.
    pub fn new(stage: impl Into<Arc<Stage>>, setup: Setup) -> Result<Self, SetupError> {
        Self::start(Arena::new(stage.into()), setup)
    }

    pub(crate) fn start(arena: Arc<Arena>, setup: Setup) -> Result<Self, SetupError> {
        let stage = arena.stage.clone();
        let start = setup.check(&stage)?;
        let mut world = Self::empty(arena, setup);
        world.reserve();
        Director::new(&mut world, &stage).populate(start);
        Ok(world)
    }

    /// A stage at tick 0, only to be looked at: it needs none of its game's own behaviours.
    #[cfg(feature = "editor")]
    pub(crate) fn still(stage: Arc<Stage>) -> Self {
        let mut world = Self::empty(Arena::new(stage.clone()), Setup::default());
        Director::new(&mut world, &stage).populate(stage.start);
        world
    }

    /// Plays one tick, and says what happened in it.
    pub fn step(&mut self, inputs: Inputs) -> &[Event] {
        let stage = self.stage().clone();
        self.begin_tick();

        let mut step = Step::new(self, &stage);
        step.read_players(inputs);
        step.think_for_enemies();
        step.run_behaviours();
        step.run_drill();
        step.advance_fighters();
        step.move_bodies();
        step.resolve_hits();
        step.settle_grips();
        step.collect_pickups();
        step.despawn();

        let mut director = Director::new(self, &stage);
        director.direct_stage(inputs);
        director.move_camera();
        director.note_layout();
        self.events()
    }
}
