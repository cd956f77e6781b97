//! Starting a world, and the phases of its tick.

use std::sync::Arc;

use super::{Arena, Director, Event, EventKind, Setup, SetupError, World};
use crate::content::Stage;
use crate::input::Inputs;

/// A cutscene that is skipped goes on by this many more ticks on each tick.
const SKIPPING_SPEED: u32 = 60;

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

    /// Plays one tick, and says what happened in it.
    pub fn step(&mut self, inputs: Inputs) -> &[Event] {
        let stage = self.stage().clone();
        self.begin_tick();
        let mut director = Director::new(self, &stage);
        director.note_presses(inputs);
        director.play_on(inputs);
        director.skip_ahead();
        self.events()
    }
}

impl Director<'_> {
    fn play_on(&mut self, inputs: Inputs) {
        match self.staging().dialogue {
            _ if self.logic().is_halted => {}
            Some(_) => self.converse(),
            None => self.play(inputs),
        }
    }

    /// A cutscene that is skipped is played all the same, unseen and unheard, so it leaves the same world.
    fn skip_ahead(&mut self) {
        for _ in 0..SKIPPING_SPEED {
            if !self.staging().is_skipping {
                break;
            }
            self.retract(0, |what| !matches!(what, EventKind::Saved));
            self.scratch().work = 0;
            self.staging_mut().pressed = Inputs::default();
            self.play_on(Inputs::default());
        }
    }

    fn play(&mut self, inputs: Inputs) {
        self.logic_mut().clock = self.clock().wrapping_add(1);

        self.read_players(inputs);
        self.think_for_enemies();
        self.run_mind_scripts();
        self.run_behaviours();
        self.run_drill();
        self.run_errands();
        self.advance_fighters();
        self.run_slides();
        self.move_bodies();
        self.resolve_hits();
        self.settle_grips();
        self.collect_pickups();
        self.expire_bodies();

        self.run_waves();
        self.run_rules();
        self.remove_bodies();
        self.direct_stage(inputs);
        self.move_camera();
        self.note_layout();
    }
}
