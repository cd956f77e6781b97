//! Anything in the world that has a body: a fighter, a crate, a lift, a coin.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Brain, Lift};
use crate::content::{BehaviourId, Frame, Kind, KindId, MoveId, Team};
use crate::locomotion::{Ride, Steering, Stride};
use crate::physics::{Aabb, Body, BodyId, Facing, Handle};
use crate::terrain::MaterialId;

/// What an actor is doing. Things are only ever `Free`, `Held`, `Hidden`, `Opening` or `Gone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    /// Standing, walking, running, jumping or climbing.
    Free,
    /// Guarding, and unable to stop for this many more ticks.
    Blocking(u8),
    /// Making a move.
    Acting(Act),
    /// Hit, but still standing.
    Reeling {
        /// For how long.
        ticks: u8,
        /// Whether doubled over.
        low: bool,
    },
    /// Knocked through the air, and hit this many times since.
    Tumbling(u8),
    /// Lying on the floor.
    Down,
    /// Getting up.
    Rising,
    /// In this body's hands.
    Held(BodyId),
    /// Out of sight and out of reach.
    Hidden {
        /// Whether it is waiting for room to come back in.
        is_returning: bool,
    },
    /// Sinking into the floor.
    Opening,
    /// To be removed before the tick ends.
    Gone,
}

impl State {
    /// Whether a fighter is on their feet, and not knocked down.
    pub fn is_upright(self) -> bool {
        !matches!(self, Self::Tumbling(_) | Self::Down | Self::Rising)
    }

    /// Whether a fighter is doing what they chose to.
    pub(in crate::sim) fn is_in_control(self) -> bool {
        matches!(self, Self::Free | Self::Blocking(_) | Self::Acting(_))
    }
}

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    /// The move.
    pub id: MoveId,
    /// The frame that it has reached.
    pub frame: u8,
    /// Whether it has hit anyone.
    pub connected: bool,
    /// Whether it is made with a weapon.
    pub armed: bool,
    /// Whether it began off the ground.
    pub aerial: bool,
    /// Whether it has been off the ground, and whether it has been rising.
    pub(in crate::sim) has_flown: bool,
    pub(in crate::sim) has_risen: bool,
}

/// What decides where an actor goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Driver {
    None,
    /// The player in this seat.
    Player(u8),
    Enemy(Brain),
    Lift(Lift),
    Bounce,
    Custom {
        behaviour: BehaviourId,
        memory: [i32; 4],
    },
    /// Chasing the nearest of a kind, or with none a player. The speed is in 256ths of a pixel a tick.
    Chase {
        target: Option<KindId>,
        chased: Option<BodyId>,
        speed: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// The stage's object whose number is one less than the actor's id.
    Object,
    Wave {
        wave: u16,
        entry: u32,
    },
    /// Set up for practice.
    Dummy,
    Elsewhere,
}

/// Being thrown or shot, which makes a body hurt those it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flight {
    pub by: BodyId,
    pub team: Team,
    /// The seat that scores for it.
    pub credit: Option<u8>,
}

/// An actor's own scale, and its box with any rotation worked in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Figure {
    pub scale: f32,
    pub hurt_box: Aabb,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Intent {
    pub steering: Steering,
    pub block: bool,
    pub start: Option<MoveId>,
    /// A way to look, -1 or 1, other than the way that it is going.
    pub face: i8,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fighter {
    pub intent: Intent,
    pub stride: Stride,
    /// Whoever or whatever it holds.
    pub grip: Option<BodyId>,
    /// Ticks for which nothing can hit it.
    pub protected: u16,
    /// Ticks since it last came down on its feet.
    pub since_landing: u8,
    /// Blows taken since it could last act.
    pub blows: u8,
    /// The height at which it was last knocked off its feet, or last landed.
    pub fell_from: i32,
    /// Ticks until a floor or a hazard can hurt it again.
    pub burn_cooldown: u16,
    /// Ticks for which an enemy of a wave has been off the screen, or has had no way to its player.
    pub lost: u16,
    /// The damage that its guard has taken, and has not got over.
    pub strain: u16,
    /// Its own kind, while it has that of a mount.
    pub rider: Option<KindId>,
}

/// The state that only one sort of actor has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Role {
    Fighter(Fighter),
    Thing {
        /// Blows that have been struck with it.
        wear: u8,
    },
    /// It becomes a thing when it is picked up.
    Solid {
        material: MaterialId,
        /// Whether it moves by itself, which makes it a platform.
        travels: bool,
        /// Its place in the collision index, which is rebuilt when a state is read.
        #[serde(skip)]
        handle: Handle,
    },
}

/// One body in the world. A world lends its actors only to be read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Actor {
    /// Unique in its world, and never reused.
    pub id: BodyId,
    /// Its kind, in the stage's library.
    pub kind: KindId,
    /// Where it is and how it is moving.
    pub body: Body,
    /// Which way it looks.
    pub facing: Facing,
    /// Whose side it is on.
    pub team: Team,
    /// What it is doing.
    pub state: State,
    /// At 0 a fighter is beaten. A thing with none cannot be hit.
    pub health: u16,
    /// Its health when unhurt.
    pub full_health: u16,
    /// Ticks since the state, or the move's frame, began.
    pub clock: u16,
    /// Ticks for which it has lived, not counting hit-stop.
    pub age: u32,
    /// Ticks of hit-stop left.
    pub frozen: u8,
    pub(in crate::sim) role: Role,
    pub(in crate::sim) figure: Figure,
    pub(in crate::sim) driver: Driver,
    pub(in crate::sim) origin: Origin,
    pub(in crate::sim) ride: Ride,
    pub(in crate::sim) flight: Option<Flight>,
    /// The seat that scores if it is beaten.
    pub(in crate::sim) last_hit_by: Option<u8>,
}

impl Actor {
    pub(crate) fn fighter(&self) -> Option<&Fighter> {
        if let Role::Fighter(fighter) = &self.role { Some(fighter) } else { None }
    }

    /// Whoever or whatever it holds.
    pub fn grip(&self) -> Option<BodyId> {
        self.fighter()?.grip
    }

    /// Ticks for which nothing can hit it.
    pub fn protection(&self) -> u16 {
        self.fighter().map_or(0, |fighter| fighter.protected)
    }

    /// Its own kind, while it rides a mount and has the mount's.
    pub fn rider(&self) -> Option<KindId> {
        self.fighter()?.rider
    }

    /// Whether a rule has taken it out of sight and out of reach.
    pub fn is_hidden(&self) -> bool {
        matches!(self.state, State::Hidden { .. })
    }

    /// Whether it takes up room of its own.
    pub(crate) fn is_present(&self) -> bool {
        !matches!(self.state, State::Hidden { .. } | State::Gone) && !self.is_carried()
    }

    /// Whether it had health, and has lost it all.
    pub(crate) fn is_beaten(&self) -> bool {
        self.health == 0 && self.full_health > 0
    }

    /// Whether it is beaten, broken or taken.
    pub(in crate::sim) fn is_out_of_play(&self) -> bool {
        self.state == State::Gone || self.is_carried() || self.is_beaten()
    }

    pub(crate) fn stride(&self) -> Stride {
        self.fighter().map(|fighter| fighter.stride).unwrap_or_default()
    }

    /// What it is made of, if it is solid.
    pub(crate) fn material(&self) -> Option<MaterialId> {
        if let Role::Solid { material, .. } = self.role { Some(material) } else { None }
    }

    /// Scales its boxes and its picture.
    pub fn scale(&self) -> f32 {
        self.figure.scale
    }

    /// The seat of the player who controls it.
    pub fn seat(&self) -> Option<usize> {
        if let Driver::Player(seat) = self.driver { Some(seat.into()) } else { None }
    }

    /// Whether others bump into it and stand on it.
    pub fn is_solid(&self) -> bool {
        matches!(self.role, Role::Solid { .. })
    }

    pub(crate) fn is_platform(&self) -> bool {
        matches!(self.role, Role::Solid { travels: true, .. })
    }

    /// Whether it has been thrown or shot, and hurts those it meets.
    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    pub(crate) fn frame<'a>(&self, kind: &'a Kind) -> Option<&'a Frame> {
        let State::Acting(act) = self.state else { return None };
        kind.get(act.id).frames.get(usize::from(act.frame))
    }

    /// A word for what it is doing: its move's name, or its state.
    pub fn activity<'a>(&self, kind: &'a Kind) -> &'a str {
        match self.state {
            State::Acting(act) => &kind.get(act.id).name,
            State::Free if self.stride().ladder().is_some() => "climbing",
            State::Free | State::Opening | State::Gone => "free",
            State::Blocking(_) => "blocking",
            State::Reeling { .. } => "reeling",
            State::Tumbling(_) => "tumbling",
            State::Down => "down",
            State::Rising => "rising",
            State::Held(_) => "held",
            State::Hidden { .. } => "hidden",
        }
    }

    /// Where it can be touched and hit now. The box follows its position, facing and scale.
    pub fn hurt_box(&self, kind: &Kind) -> Aabb {
        let upright = self.frame(kind).and_then(|frame| frame.hurt_box).unwrap_or(self.figure.hurt_box);
        let lying = || {
            let size = upright.size();
            Aabb::standing(Vec3::ZERO, Vec3::new(size.z * 0.8, size.y, size.x * 0.6))
        };
        self.place(&if self.state == State::Down { lying() } else { upright })
    }

    /// Where a box that is written for its kind is now.
    pub(in crate::sim) fn place(&self, written: &Aabb) -> Aabb {
        written.placed(self.body.position, self.facing, self.figure.scale)
    }

    /// Whose blows its own count as: a thrown body fights for the thrower.
    pub(in crate::sim) fn side(&self) -> Team {
        self.flight.map_or(self.team, |flight| flight.team)
    }

    /// Whether it is a fighter with health left, who is not hidden.
    pub(crate) fn is_fighting(&self) -> bool {
        self.team != Team::Neutral && self.health > 0 && !self.is_hidden()
    }

    /// Whether it is a thing in someone's hands, which has no movement of its own.
    pub fn is_carried(&self) -> bool {
        self.team == Team::Neutral && matches!(self.state, State::Held(_))
    }
}
