//! Practice: a dummy to hit, and health that comes back.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::actor::{Driver, Origin};
use super::enemy::Brain;
use super::fighter::Intent;
use super::{State, Step, World};
use crate::content::KindId;
use crate::locomotion::Steering;
use crate::physics::sign;

/// How far in front of the player the dummy is put, in px.
const DISTANCE: f32 = 56.0;
/// Ticks of peace after which health comes back.
const REST_TICKS: u16 = 60;
const JUMP_TICKS: u32 = 60;

/// What the dummy does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stance {
    /// Nothing.
    #[default]
    Stand,
    /// Blocks.
    Block,
    /// Jumps on the spot.
    Jump,
    /// Fights as its kind does.
    Fight,
}

impl Stance {
    /// Every stance.
    pub const ALL: [Self; 4] = [Self::Stand, Self::Block, Self::Jump, Self::Fight];
}

/// How practice is arranged. While there is one, players' health comes back and they lose no lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Drill {
    /// The kind of the dummy, if there is one.
    pub dummy: Option<KindId>,
    /// What it does.
    pub stance: Stance,
}

impl World {
    /// How practice is arranged, if this is practice.
    pub fn drill(&self) -> Option<Drill> {
        self.drill
    }

    /// Starts, changes or ends practice. Any dummy is replaced by a fresh one on the next tick.
    pub fn set_drill(&mut self, drill: Option<Drill>) {
        let arena = self.arena.clone();
        let is_fighter = |&id: &KindId| {
            arena.stage.library.kinds().nth(id.index()).is_some_and(|(_, kind)| kind.gait.is_some())
        };
        self.drill = drill.map(|drill| Drill { dummy: drill.dummy.filter(is_fighter), ..drill });
        let mut tick = Step::new(self, &arena);
        if let Some(index) = tick.dummy() {
            tick.discard(index);
            tick.clear_away();
        }
    }
}

impl Step<'_> {
    pub(super) fn run_drill(&mut self) {
        let Some(drill) = self.world.drill else { return };
        let dummy = self.dummy().or_else(|| self.set_up_dummy(drill));
        for index in self.world.hero_indices().into_iter().chain([dummy]).flatten() {
            let actor = &mut self.world.actors[index];
            if matches!(actor.state, State::Free | State::Blocking(0)) && actor.clock >= REST_TICKS {
                actor.health = actor.full_health;
            }
        }
        let watched = self.world.heroes().next().map(|hero| hero.body.position.x);
        if let Some(dummy) = dummy
            .map(|index| &mut self.world.actors[index])
            .filter(|dummy| matches!(dummy.driver, Driver::None))
        {
            let jump = drill.stance == Stance::Jump && self.world.tick % JUMP_TICKS < JUMP_TICKS / 2;
            dummy.intent = Intent {
                steering: Steering { jump, wary: true, ..Steering::default() },
                block: drill.stance == Stance::Block,
                start: None,
                face: watched.map_or(0.0, |x| sign(x - dummy.body.position.x)) as i8,
            };
        }
    }

    fn dummy(&self) -> Option<usize> {
        self.world.actors.iter().position(|actor| actor.origin == Origin::Dummy)
    }

    fn set_up_dummy(&mut self, drill: Drill) -> Option<usize> {
        let (id, hero) = (drill.dummy?, *self.world.heroes().find(|hero| hero.body.grounded())?);
        let kind = self.stage.library.kind(id);
        let place = self.world.beside(&hero, hero.body.position, Vec2::X * DISTANCE * hero.facing.sign());
        let body = self.world.space().place_at_or_above(place, kind.scaled_physique())?;
        let index = self.spawn(id, body, hero.facing.flipped())?;
        let fights = drill.stance == Stance::Fight && !kind.minds.is_empty();
        let dummy = &mut self.world.actors[index];
        (dummy.origin, dummy.driver) =
            (Origin::Dummy, if fights { Driver::Enemy(Brain::default()) } else { Driver::None });
        Some(index)
    }
}
