//! Anything in the world that has a body: a fighter, a crate, a lift, a coin.

use std::hash::{Hash, Hasher};

use glam::Vec3;

use super::enemy::Brain;
use super::fighter::Intent;
use super::movement::Lift;
use crate::content::{Frame, Kind, KindId, MoveId};
use crate::locomotion::Stride;
use crate::physics::{Aabb, Body, BodyId, Exact, Facing, Handle};
use crate::terrain::MaterialId;

/// Whose side something is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Team {
    /// The players, and what they throw.
    Players,
    /// Every other fighter, and what they throw.
    Enemies,
    /// Things.
    Neutral,
}

/// What an actor is doing. Things are only ever `Free`, `Held`, `Opening` or `Gone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Going where it likes.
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
}

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Act {
    /// Which.
    pub id: MoveId,
    /// The frame that it has reached.
    pub frame: u8,
    /// Whether it has hit anyone.
    pub connected: bool,
    /// Whether it is made with a weapon.
    pub armed: bool,
    /// Whether it began off the ground.
    pub aerial: bool,
}

/// What decides where an actor goes.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Driver {
    None,
    /// The player in this seat.
    Player(u8),
    Enemy(Brain),
    Lift(Lift),
    Bounce,
    /// The game's behaviour of this number.
    Custom {
        behaviour: u16,
        memory: [i32; 4],
    },
    /// Going for this body, at this many 256ths of a pixel a tick.
    Chase {
        target: Option<KindId>,
        quarry: Option<BodyId>,
        speed: u32,
    },
}

/// Where an actor came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Flight {
    pub by: BodyId,
    pub team: Team,
    /// The seat that scores for it.
    pub credit: Option<u8>,
}

/// An actor's own scale, and its box with any rotation worked in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub scale: f32,
    pub hurt_box: Aabb,
}

impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [Vec3::splat(self.scale), self.hurt_box.min, self.hurt_box.max].map(Exact).hash(state);
    }
}

/// One body in the world, with all that it remembers.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Actor {
    /// Its name for life.
    pub id: BodyId,
    /// What it is.
    pub kind: KindId,
    /// Where it is and how it is moving.
    pub body: Body,
    /// Which way it looks.
    pub facing: Facing,
    /// Whose side it is on.
    pub team: Team,
    /// What it is doing.
    pub state: State,
    /// Ticks since the state, or the move's frame, began.
    pub clock: u16,
    /// Ticks for which it has lived, not counting hit-stop.
    pub age: u32,
    /// What it has left.
    pub health: u16,
    /// What it started with.
    pub full_health: u16,
    /// Ticks of hit-stop left.
    pub frozen: u8,
    /// Ticks for which nothing can hit it.
    pub protected: u16,
    /// Ticks since it last came down on its feet.
    pub since_landing: u8,
    /// Whoever or whatever it holds.
    pub grip: Option<BodyId>,
    /// What it is made of, if it is solid.
    pub material: MaterialId,
    /// Its walk, jump and climb.
    pub stride: Stride,
    pub(super) figure: Figure,
    pub(super) driver: Driver,
    pub(super) intent: Intent,
    pub(super) origin: Origin,
    pub(super) solid: Option<Handle>,
    pub(super) flight: Option<Flight>,
    /// Blows taken since it could last act; for a weapon, blows given.
    pub(super) blows: u8,
    /// The height at which it was last knocked off its feet, or last landed.
    pub(super) fell_from: i32,
    /// Ticks until a floor can burn it again.
    pub(super) singed: u16,
    /// The seat that scores if it is beaten.
    pub(super) last_hit_by: Option<u8>,
}

impl Actor {
    /// Scales its boxes and its picture.
    pub fn scale(&self) -> f32 {
        self.figure.scale
    }

    /// The seat of the player who controls it.
    pub fn seat(&self) -> Option<usize> {
        if let Driver::Player(seat) = self.driver { Some(seat.into()) } else { None }
    }

    /// Whether it is in the collision index.
    pub fn is_solid(&self) -> bool {
        self.solid.is_some()
    }

    /// Whether it has been thrown or shot, and hurts those it meets.
    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Whether it is trying to go anywhere.
    pub fn is_steering(&self) -> bool {
        self.intent.steering.heading != glam::I8Vec2::ZERO
    }

    /// The frame of the move that it is making.
    pub fn frame<'a>(&self, kind: &'a Kind) -> Option<&'a Frame> {
        let State::Acting(act) = self.state else { return None };
        kind.get(act.id).frames.get(usize::from(act.frame))
    }

    /// A word for what it is doing: its move's name, or its state.
    pub fn activity<'a>(&self, kind: &'a Kind) -> &'a str {
        match self.state {
            State::Acting(act) => &kind.get(act.id).name,
            State::Free if self.stride.ladder().is_some() => "climbing",
            State::Free | State::Opening | State::Gone => "free",
            State::Blocking(_) => "blocking",
            State::Reeling { .. } => "reeling",
            State::Tumbling(_) => "tumbling",
            State::Down => "down",
            State::Rising => "rising",
            State::Held(_) => "held",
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
    pub(super) fn place(&self, written: &Aabb) -> Aabb {
        written.placed(self.body.position, self.facing, self.figure.scale)
    }

    pub(super) fn enter(&mut self, state: State) {
        (self.state, self.clock) = (state, 0);
    }

    /// Puts it somewhere else, which ends any run, jump, climb or throw.
    pub(super) fn move_to(&mut self, body: Body) {
        (self.body, self.flight) = (body, None);
        self.stride.interrupt();
    }

    /// Whose blows its own count as: a thrown body fights for the thrower.
    pub(super) fn side(&self) -> Team {
        self.flight.map_or(self.team, |flight| flight.team)
    }

    /// Whether it is a fighter with health left.
    pub(super) fn is_fighting(&self) -> bool {
        self.team != Team::Neutral && self.health > 0
    }

    /// Whether it is a thing in someone's hands, which has no movement of its own.
    pub fn is_carried(&self) -> bool {
        self.team == Team::Neutral && matches!(self.state, State::Held(_))
    }
}
