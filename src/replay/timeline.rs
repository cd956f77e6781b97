//! A world and its last minute.
//!
//! Copies of the world are kept a few ticks apart, with the buttons between them. Going back is playing
//! forward from the copy before.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::content::Stage;
use crate::input::Inputs;
use crate::sim::{Drill, SetupError, TICK_RATE, World};

/// How far back it reaches, in ticks.
const REACH: u32 = 60 * TICK_RATE;
/// Copies are at least this many ticks apart, and one more for each few bodies, which bounds their memory.
const SPACING: u32 = 10;
const BODIES_A_TICK: usize = 16;

/// A world that can be rewound.
#[derive(Clone)]
pub struct Timeline {
    world: World,
    /// Oldest first. Empty if the past is not kept.
    copies: VecDeque<Arc<World>>,
    /// The buttons of each tick since the oldest copy.
    inputs: VecDeque<Inputs>,
}

impl Timeline {
    /// A timeline that keeps its past.
    pub fn new(world: World) -> Self {
        Self { copies: [Arc::new(world.clone())].into(), inputs: VecDeque::new(), world }
    }

    /// One that will never be rewound, and so costs nothing.
    pub fn forgetful(world: World) -> Self {
        Self { copies: VecDeque::new(), inputs: VecDeque::new(), world }
    }

    /// The present.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// How many ticks it can go back.
    pub fn reach(&self) -> u32 {
        (self.inputs.len() as u32).min(REACH)
    }

    /// The buttons of the ticks that have been played, the latest first.
    pub fn recent_inputs(&self) -> impl Iterator<Item = Inputs> {
        self.inputs.iter().rev().copied()
    }

    /// Plays a tick.
    pub fn step(&mut self, inputs: Inputs) {
        self.world.step(inputs);
        let Some(last) = self.copies.back() else { return };
        self.inputs.push_back(inputs);
        if self.age_of(last) >= SPACING + (self.world.actors().len() / BODIES_A_TICK) as u32 {
            self.keep_copy();
        }
    }

    /// Goes back by up to this many ticks. After a reload, the past is played again by the new rules.
    pub fn rewind(&mut self, ticks: u32) {
        let ticks = ticks.min(self.reach());
        self.copies.truncate(self.copies.iter().take_while(|copy| self.age_of(copy) >= ticks).count());
        self.inputs.truncate(self.inputs.len() - ticks as usize);
        let Some(copy) = self.copies.back() else { return };
        let replayed = (self.age_of(copy) - ticks) as usize;
        self.world = if Arc::ptr_eq(copy.stage(), self.world.stage()) {
            World::clone(copy)
        } else {
            copy.carried_into(&self.world)
        };
        for &inputs in self.inputs.range(self.inputs.len() - replayed..) {
            self.world.step(inputs);
        }
    }

    /// Goes on with a changed copy of the stage.
    pub fn reload(&mut self, stage: Arc<Stage>) -> Result<(), SetupError> {
        self.world = self.world.reloaded(stage)?;
        self.keep_copy();
        Ok(())
    }

    /// Starts, changes or ends practice.
    pub fn set_drill(&mut self, drill: Option<Drill>) {
        self.world.set_drill(drill);
        self.keep_copy();
    }

    fn age_of(&self, copy: &World) -> u32 {
        self.world.tick().wrapping_sub(copy.tick())
    }

    fn keep_copy(&mut self) {
        let Some(last) = self.copies.back() else { return };
        if self.age_of(last) == 0 {
            self.copies.pop_back();
        }
        self.copies.push_back(Arc::new(self.world.clone()));
        while self.copies.get(1).is_some_and(|second| self.age_of(second) >= REACH) {
            self.copies.pop_front();
        }
        self.inputs.drain(..self.inputs.len() - self.age_of(&self.copies[0]) as usize);
    }
}
