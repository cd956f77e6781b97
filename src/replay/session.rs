//! Keeps the past of the stage in play, and records everything that is done to it.

use std::sync::Arc;

use super::format::Record;
use super::{Recorder, Timeline};
use crate::input::Inputs;
use crate::sim::{Arena, Drill, SetupError, World};

/// From `begin` to `end`, a world must be changed only through this.
#[derive(Default)]
pub(crate) struct Session {
    pub recorder: Recorder,
    timeline: Timeline,
}

impl Session {
    pub fn new(recorder: Recorder) -> Self {
        Self { recorder, timeline: Timeline::default() }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Starts a stage, which must be at tick 0. Its past is kept only if it `rewinds`.
    pub fn begin(&mut self, world: &World, rewinds: bool) {
        self.recorder.begin(world);
        self.timeline = Timeline::new(world, rewinds);
    }

    pub fn end(&mut self, world: &World) {
        self.recorder.flush(Some(world));
        self.timeline = Timeline::default();
    }

    pub fn step(&mut self, world: &mut World, inputs: Inputs) {
        // The buttons go first, so that a recording includes the tick that crashed.
        self.recorder.press(inputs);
        self.timeline.step(world, inputs);
        self.recorder.observe(world);
    }

    /// Goes back by up to this many ticks, and says whether it could at all.
    pub fn rewind(&mut self, world: &mut World, ticks: u16) -> bool {
        let possible = self.timeline.reach() > 0;
        if possible {
            self.recorder.flush(Some(world));
            self.recorder.write(&Record::Rewind(ticks));
            self.timeline.rewind(world, ticks.into());
        }
        possible
    }

    pub fn reload(&mut self, world: &mut World, arena: Arc<Arena>) -> Result<(), SetupError> {
        self.recorder.flush(Some(world));
        self.timeline.reload(world, arena)?;
        self.recorder.reload(world.stage());
        Ok(())
    }

    pub fn set_drill(&mut self, world: &mut World, drill: Option<Drill>) {
        self.recorder.flush(Some(world));
        self.recorder.write(&Record::Drill(drill));
        self.timeline.set_drill(world, drill);
    }
}
