//! What fighters do with their intents. Players, enemies and the bot all come through here.

mod mounts;
mod moves;
mod players;

use glam::{Vec2, Vec3Swizzles};

use moves::LONGEST_FALL;

use super::{Actor, Driver, EventKind, Fighter, Intent, State, Step, Team, World};
use crate::content::logic::VarId;
use crate::content::{Carry, Situation};
use crate::locomotion::{Gait, Steering};
use crate::physics::snap_xy;

/// Ticks for which an enemy who has got up cannot be hit: just enough to act.
const ENEMY_RISE_PROTECTION: u16 = 6;
/// A free fighter's guard gets over a point of damage in this many ticks.
const GUARD_MENDING_TICKS: u32 = 6;

impl Step<'_> {
    pub(super) fn advance_fighters(&mut self) {
        for index in 0..self.actors().len() {
            let gait = self.kind(index).gait.as_ref();
            let mut actor = self.edit(index);
            if actor.frozen > 0 {
                continue;
            }
            actor.advance_clocks();
            actor.as_fighter(|fighter| {
                fighter.protected = fighter.protected.saturating_sub(1);
                fighter.since_landing = fighter.since_landing.saturating_add(1);
            });
            if let Some((gait, &Fighter { intent, .. })) = gait.zip(actor.fighter()) {
                self.advance_fighter(index, gait, intent);
            }
        }
    }

    fn advance_fighter(&mut self, index: usize, gait: &Gait, intent: Intent) {
        let Actor { state, clock, body, health, .. } = self.actors()[index];
        if let Some(id) = intent.start.filter(|&id| self.can_start(&self.actors()[index], id)) {
            self.edit(index).as_fighter(|fighter| fighter.stride.listen(intent.steering, gait));
            return self.start_move(index, id, intent.face);
        }
        if health == 0 && self.begin_death(index) {
            return;
        }
        let next = match state {
            State::Free => return self.move_freely(index, gait, intent),
            State::Acting(act) => self.advance_move(index, act),
            State::Blocking(0) => (!intent.block || !body.grounded()).then_some(State::Free),
            State::Blocking(ticks) => Some(State::Blocking(ticks - 1)),
            State::Reeling { .. } if !body.grounded() => Some(State::Tumbling(0)),
            State::Reeling { ticks, .. } => (clock >= ticks.into()).then_some(State::Free),
            State::Tumbling(_) if body.grounded() => Some(State::Down),
            // With next to no gravity, a landing may be too long to wait for.
            State::Tumbling(_) => (clock > LONGEST_FALL).then_some(State::Down),
            State::Down if !body.grounded() && body.speed.z < -1.0 => Some(State::Tumbling(u8::MAX)),
            State::Down if clock < self.rules.down_ticks => None,
            State::Down => Some(if health == 0 { State::Gone } else { State::Rising }),
            State::Rising => (clock >= self.rules.rise_ticks).then_some(State::Free),
            State::Held(_) | State::Hidden { .. } | State::Opening | State::Gone => None,
        };
        let protection = if self.actors()[index].seat().is_some() {
            self.rules.rise_protection
        } else {
            ENEMY_RISE_PROTECTION
        };
        let mut actor = self.edit(index);
        actor.as_fighter(|fighter| fighter.stride.listen(intent.steering, gait));
        match (state, next) {
            (State::Blocking(0), None) => actor.face(intent.face.into()),
            (State::Rising, Some(_)) => actor.as_fighter(|fighter| fighter.protected = protection),
            (State::Reeling { .. } | State::Down, Some(State::Tumbling(_))) => {
                actor.as_fighter(|fighter| fighter.fell_from = body.position.z as i32)
            }
            (State::Tumbling(_), Some(_)) => actor.set_flight(None),
            _ => {}
        }
        if matches!(state, State::Blocking(_) | State::Rising) {
            self.brake(index, gait.acceleration * 0.5);
        }
        if let Some(next) = next {
            self.edit(index).enter(next);
        }
    }

    /// A free fighter walks, runs, jumps, climbs or puts up a guard.
    fn move_freely(&mut self, index: usize, gait: &Gait, intent: Intent) {
        let situation = self.situation(&self.actors()[index]);
        let pace = match &self.actors()[index].driver {
            Driver::Enemy(brain) => brain.pace(self.kind(index)),
            _ => 1.0,
        };
        let is_leaping =
            matches!(&self.actors()[index].driver, Driver::Enemy(brain) if brain.pilot.is_leaping());
        let pace = if is_leaping { pace } else { pace * self.boost(&self.actors()[index], VarId::PACE) };
        let is_mending = self.clock().is_multiple_of(GUARD_MENDING_TICKS);
        let (stage, mut actor) = (self.stage, self.edit(index));
        let Intent { mut steering, block, face, .. } = intent;
        actor.as_fighter(|fighter| {
            fighter.blows = 0;
            fighter.strain = fighter.strain.saturating_sub(is_mending.into());
        });
        match situation {
            Some(Situation::Standing | Situation::Running | Situation::Armed) if block => {
                actor.interrupt();
                actor.face(face.into());
                return actor.enter(State::Blocking(0));
            }
            Some(Situation::Holding) => steering = Steering::default(),
            Some(Situation::Carrying) => steering = Steering { run: false, climb: false, ..steering },
            _ => {}
        }
        if situation != Some(Situation::Holding) {
            actor.face(if face != 0 { face } else { steering.heading.x }.into());
        }
        let gait = Gait { walk: gait.walk * pace, run: gait.run * pace, ..*gait };
        if actor.drive(steering, &gait, stage) {
            self.emit(index, EventKind::Jumped);
        }
    }

    /// Slows a grounded fighter by up to `rate` px/tick², or less on ice.
    fn brake(&mut self, index: usize, rate: f32) {
        let body = &self.actors()[index].body;
        if body.grounded() {
            let slower =
                body.speed.xy().move_towards(Vec2::ZERO, rate * self.space().surface_under(body).grip);
            *self.edit(index).speed_mut() = snap_xy(slower).extend(body.speed.z);
        }
    }
}

impl World {
    /// What a fighter is doing, as far as choosing a move goes; none on a ladder.
    #[inline]
    pub(crate) fn situation(&self, actor: &Actor) -> Option<Situation> {
        let held =
            actor.grip().and_then(|id| self.actor(id)).map(|held| (held.team, self.kind_of(held).carry));
        Some(match held {
            _ if matches!(actor.state, State::Reeling { .. } | State::Held(_)) => Situation::Stunned,
            _ if actor.state == State::Rising => Situation::Rising,
            _ if actor.stride().ladder().is_some() => return None,
            Some((Team::Players | Team::Enemies | Team::Other(_), _)) => Situation::Holding,
            Some((_, Some(Carry::Overhead))) => Situation::Carrying,
            _ if !actor.body.grounded() => Situation::Air,
            Some(_) => Situation::Armed,
            None if actor.stride().running() => Situation::Running,
            None => Situation::Standing,
        })
    }
}
