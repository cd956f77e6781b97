//! What a tick reports. Sound, sparks and shake react to these; the simulation never plays or draws.

use glam::Vec3;

use crate::content::{KindId, LineId, Pickup, SoundId};
use crate::physics::BodyId;

/// Something that happened.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// When.
    pub tick: u32,
    /// To whom, unless it was to the stage as a whole.
    pub who: Option<BodyId>,
    /// Where. For a blow, the centre of the region that the two boxes shared.
    pub at: Vec3,
    /// What.
    pub what: EventKind,
}

/// The sorts of event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    /// A fighter left the ground on purpose.
    Jumped,
    /// A fighter came down on their feet.
    Landed,
    /// A fighter who was knocked down met the floor or a wall.
    Thudded,
    /// A rule, or a frame of a move, asked for a sound.
    Sounded(SoundId),
    /// A blow landed.
    Hit {
        /// The attacker.
        by: BodyId,
        /// Health taken.
        damage: u16,
        /// Whether it knocks down.
        heavy: bool,
        /// The blow's own sound.
        sound: Option<SoundId>,
    },
    /// A blow was blocked.
    Blocked,
    /// A guard gave way.
    GuardBroken,
    /// A rule took health.
    Hurt,
    /// A fighter was grabbed.
    Grabbed,
    /// A fighter or a thing was thrown.
    Thrown,
    /// A thing was picked up.
    Taken,
    /// A player touched a pickup.
    Collected(Pickup),
    /// A floor did damage.
    Burnt,
    /// A fighter lost the last of their health.
    Beaten,
    /// A thing was smashed.
    Broke,
    /// A body went under the surface of a pit's liquid.
    Splashed,
    /// A body was lost down a pit.
    Swallowed,
    /// A player entered, or came back to life.
    Joined,
    /// An enemy of this kind began the phase of this number.
    Enraged(KindId, u8),
    /// The wave of this number, counted from 0, began.
    WaveStarted(u16),
    /// It was beaten.
    WaveBeaten(u16),
    /// The rule of this number, counted from 0, was set off.
    RuleFired(u16),
    /// A line of text is to be shown. [`World::line`](crate::sim::World::line) gives it, until the next tick.
    Said(LineId),
    /// The view is to shake for this many ticks.
    Shook(u16),
    /// The game is to be saved.
    Saved,
    /// A gate began to open.
    Opened,
    /// The players went through a door.
    ChangedRoom,
    /// A checkpoint was passed.
    Checkpoint,
    /// The timer has ten seconds left.
    Hurry,
}
