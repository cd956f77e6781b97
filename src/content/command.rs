//! What rules, scripts, the frames of moves and behaviours ask of bodies.

use glam::{Vec2, Vec3};

use super::{KindId, MoveId, Team};
use crate::locomotion::Steering;
use crate::physics::BodyId;

/// Something for a world to do. Those from `Take` on are done by, or to, the body that gives the command, and do
/// nothing where they make no sense.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Sinks this body into the floor and removes it.
    Open(BodyId),
    /// Sets this body going along its path.
    Start(BodyId),
    /// Halts this body on its path.
    Stop(BodyId),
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
    /// Starts one at once, whatever it costs and wherever it would usually be made.
    Act(MoveId),
    /// Takes the body out of sight and out of reach.
    Hide,
    /// Brings it back, as soon as there is room.
    Show,
    /// Takes it away for good.
    Remove,
    /// Puts it at a place. With no height, that is on the highest floor.
    Teleport(Vec2, Option<f32>),
    /// Moves it by this much, as far as it can go.
    Push(Vec3),
    /// Turns it the way that this points in x.
    Turn(f32),
    /// Takes health.
    Hurt {
        /// How much.
        damage: u16,
        /// The speed, backward and up, at which it is knocked down.
        launch: Option<Vec2>,
    },
    /// Gives health.
    Heal(u16),
    /// Keeps blows off it for this many ticks.
    Protect(u16),
    /// Puts it on a team.
    Join(Team),
    /// Turns a fighter into one of another kind.
    Become(KindId),
    /// Puts a new thing in its hands, or a mount under it.
    Give(KindId),
    /// Has it let go of what it holds, and get off what it rides.
    Disarm,
}
