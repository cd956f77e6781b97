//! A world's last minute.
//!
//! Copies of the world are kept a few ticks apart, with the buttons between them. Going back is playing
//! forward from the copy before.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::input::Inputs;
use crate::sim::{Arena, Drill, SetupError, TICK_RATE, World};

/// How far back it reaches, in ticks.
const REACH: u32 = 60 * TICK_RATE;
/// Copies are at least this many ticks apart, and one more for each few bodies, which bounds their memory.
const SPACING: u32 = 10;
const BODIES_A_TICK: usize = 16;

/// What it takes to rewind one world, which must be changed only through this. The default keeps no past, and
/// so costs nothing.
#[derive(Clone, Default)]
pub(crate) struct Timeline {
    /// Oldest first.
    copies: VecDeque<Arc<World>>,
    /// The buttons of each tick since the oldest copy.
    inputs: VecDeque<Inputs>,
}

impl Timeline {
    /// A timeline from now on, which keeps its past only if it `rewinds`.
    pub fn new(world: &World, rewinds: bool) -> Self {
        Self { copies: rewinds.then(|| Arc::new(world.clone())).into_iter().collect(), ..Self::default() }
    }

    /// How many ticks it can go back.
    pub fn reach(&self) -> u32 {
        (self.inputs.len() as u32).min(REACH)
    }

    /// The buttons of the ticks that have been played, the latest first.
    pub fn recent_inputs(&self) -> impl Iterator<Item = Inputs> {
        self.inputs.iter().rev().copied()
    }

    pub fn step(&mut self, world: &mut World, inputs: Inputs) {
        world.step(inputs);
        let Some(last) = self.copies.back() else { return };
        self.inputs.push_back(inputs);
        if ticks_between(world, last) >= SPACING + (world.actors().len() / BODIES_A_TICK) as u32 {
            self.keep_copy(world);
        }
    }

    /// Goes back by up to this many ticks. After a reload, the past is played again by the new rules.
    pub fn rewind(&mut self, world: &mut World, ticks: u32) {
        let ticks = ticks.min(self.reach());
        self.copies
            .truncate(self.copies.iter().take_while(|copy| ticks_between(world, copy) >= ticks).count());
        self.inputs.truncate(self.inputs.len() - ticks as usize);
        let Some(copy) = self.copies.back() else { return };
        let replayed = (ticks_between(world, copy) - ticks) as usize;
        if Arc::ptr_eq(copy.stage(), world.stage()) {
            world.restore(copy)
        } else {
            *world = copy.carried_into(world)
        }
        for &inputs in self.inputs.range(self.inputs.len() - replayed..) {
            world.step(inputs);
        }
    }

    pub fn reload(&mut self, world: &mut World, arena: Arc<Arena>) -> Result<(), SetupError> {
        *world = world.reloaded(arena)?;
        self.keep_copy(world);
        Ok(())
    }

    pub fn set_drill(&mut self, world: &mut World, drill: Option<Drill>) {
        world.set_drill(drill);
        self.keep_copy(world);
    }

    fn keep_copy(&mut self, world: &World) {
        let Some(last) = self.copies.back() else { return };
        if ticks_between(world, last) == 0 {
            self.copies.pop_back();
        }
        self.copies.push_back(Arc::new(world.clone()));
        while self.copies.get(1).is_some_and(|second| ticks_between(world, second) >= REACH) {
            self.copies.pop_front();
        }
        self.inputs.drain(..self.inputs.len() - ticks_between(world, &self.copies[0]) as usize);
    }
}

fn ticks_between(world: &World, copy: &World) -> u32 {
    world.tick().wrapping_sub(copy.tick())
}
