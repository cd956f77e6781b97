//! What rules, the frames of moves and behaviours ask of a world.

use glam::{Vec2, Vec3};

use super::{KindId, LineId, MoveId};
use crate::locomotion::Steering;
use crate::physics::BodyId;

/// Something for a world to do. Those from `Take` on are done by the body that gives the command, and do nothing
/// if it cannot do them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Sinks this body into the floor and removes it.
    Open(BodyId),
    /// Sets this body going along its path.
    Start(BodyId),
    /// Halts this body on its path.
    Stop(BodyId),
    /// Shows a line of text.
    Say(LineId),
    /// Makes a body of this kind at this place.
    Drop(KindId, Vec3),
    /// Picks up the nearest thing.
    Take,
    /// Lets fly whoever or whatever is held.
    Throw {
        /// Forward and upward, in px a tick.
        speed: Vec2,
        /// Dealt to a thrown fighter.
        damage: u16,
    },
    /// Makes a new body and lets it fly.
    Shoot {
        /// What is made.
        kind: KindId,
        /// From the shooter's feet, facing right.
        at: Vec3,
        /// In px a tick, facing right.
        speed: Vec3,
    },
    /// Sets the body's speed. The ordinary physics then moves it.
    SetSpeed(Vec3),
    /// Walks, runs, jumps or climbs on this tick.
    Steer(Steering),
    /// Starts one of the fighter's moves on this tick.
    StartMove(MoveId),
}
