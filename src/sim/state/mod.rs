//! The parts of a world's state. They are plain data that is cloned and serialised, and know nothing of the world.

mod actor;
mod actors;
mod anchor;
mod brain;
mod camera;
mod controller;
mod drill;
mod event;
mod lift;
mod player;
mod progress;
mod random;
mod setup;
mod struck;

pub use actor::{Act, Actor, State, Team};
pub(super) use actor::{Driver, Fighter, Figure, Flight, Intent, Origin, Role};
pub(super) use actors::{ActorMut, Actors};
pub(crate) use anchor::Anchor;
pub(super) use brain::{Brain, Plan};
pub use camera::Camera;
pub(crate) use camera::VIEW_EDGE;
pub(super) use controller::{Controller, actions};
pub(crate) use drill::{Drill, Stance};
pub use event::{Event, EventKind};
pub(super) use lift::Lift;
pub use player::{Player, PlayerStats, Status};
pub use progress::Outcome;
pub(super) use progress::{Fight, Progress, WaveState};
pub(super) use random::Random;
pub use setup::{Setup, SetupError};
pub(super) use struck::Struck;
