//! Practice: a dummy to hit, and health that comes back.

use glam::Vec2;

use super::{Actor, Brain, Director, Drill, Driver, Intent, Origin, Stance, State, Step, World};
use crate::content::KindId;
use crate::locomotion::Steering;
use crate::physics::sign;

/// How far in front of the player the dummy is put, in px.
const DISTANCE: f32 = 56.0;
/// Ticks of peace after which health comes back.
const REST_TICKS: u16 = 60;
const JUMP_TICKS: u32 = 60;

impl World {
    pub(crate) fn dummy(&self) -> Option<&Actor> {
        self.actors().iter().find(|actor| actor.origin == Origin::Dummy)
    }

    /// Starts, changes or ends practice. Any dummy is replaced by a fresh one on the next tick.
    pub(crate) fn set_drill(&mut self, drill: Option<Drill>) {
        let stage = self.stage().clone();
        let is_fighter =
            |&id: &KindId| stage.library.kinds().nth(id.index()).is_some_and(|(_, kind)| kind.is_fighter());
        let mut director = Director::new(self, &stage);
        *director.drill_mut() = drill.map(|drill| Drill { dummy: drill.dummy.filter(is_fighter), ..drill });
        if let Some(index) = director.dummy_index() {
            director.discard(index);
            director.despawn();
        }
    }
}

impl Step<'_> {
    pub(super) fn run_drill(&mut self) {
        let Some(drill) = self.drill() else { return };
        let dummy = self.dummy_index().or_else(|| self.set_up_dummy(drill));
        for index in self.hero_indices().into_iter().chain([dummy]).flatten() {
            let mut actor = self.edit(index);
            if matches!(actor.state, State::Free | State::Blocking(0)) && actor.clock >= REST_TICKS {
                actor.set_health(actor.full_health);
            }
        }
        let watched = self.heroes().next().map(|hero| hero.body.position.x);
        if let Some(index) = dummy.filter(|&index| matches!(self.actors()[index].driver, Driver::None)) {
            let jump = drill.stance == Stance::Jump && self.tick() % JUMP_TICKS < JUMP_TICKS / 2;
            let intent = Intent {
                steering: Steering { jump, wary: true, ..Steering::default() },
                block: drill.stance == Stance::Block,
                start: None,
                face: watched.map_or(0.0, |x| sign(x - self.actors()[index].body.position.x)) as i8,
            };
            self.edit(index).as_fighter(|fighter| fighter.intent = intent);
        }
    }

    fn dummy_index(&self) -> Option<usize> {
        self.index_of(self.dummy()?.id)
    }

    fn set_up_dummy(&mut self, drill: Drill) -> Option<usize> {
        let (id, hero) = (drill.dummy?, *self.heroes().find(|hero| hero.body.grounded())?);
        let kind = self.stage.library.kind(id);
        let place = self.beside(&hero, hero.body.position, Vec2::X * DISTANCE * hero.facing.sign());
        let body = self.space().place_at_or_above(place, kind.scaled_physique())?;
        let index = self.spawn(id, body, hero.facing.flipped())?;
        let fights = drill.stance == Stance::Fight && !kind.minds.is_empty();
        let mut dummy = self.edit(index);
        dummy.enlist(Origin::Dummy, dummy.team, dummy.full_health);
        *dummy.driver_mut() = if fights { Driver::Enemy(Brain::default()) } else { Driver::None };
        Some(index)
    }
}
