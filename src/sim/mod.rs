//! The simulation. A [`World`] steps on its players' buttons and reads nothing else: no clock, file or
//! window. The same stage, setup and buttons always give the same world.

mod behaviour;
mod bot;
mod combat;
mod commands;
mod director;
mod enemy;
mod fighter;
mod logic;
mod movement;
mod overlaps;
mod platforms;
mod posing;
mod spawn;
mod state;
mod tick;
mod training;
mod wayfinding;
mod world;

pub use behaviour::{Behaviour, Puppet};
pub use bot::Bot;
pub(crate) use director::LAST_CHANCE;
pub use state::*;
pub use world::World;
use world::access::{Director, Step};
pub(crate) use world::{Arena, WorldState};

pub use crate::content::{Command, Team};
pub use crate::input::TICK_RATE;
pub use crate::locomotion::Steering;

/// Goes up whenever a change to the engine can make the same buttons play differently, or changes the checksum.
pub const REVISION: u32 = 6;
