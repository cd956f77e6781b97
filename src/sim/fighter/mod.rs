//! What fighters do with their intents. Players, enemies and the bot all come through here.

mod controller;
mod moves;

use glam::{Vec2, Vec3Swizzles};

pub(super) use controller::Controller;

use super::actor::Driver;
use super::{Actor, EventKind, State, Step, Team, World};
use crate::content::{Carry, MoveId, Situation};
use crate::locomotion::{Gait, Steering};
use crate::physics::snap_xy;

/// Ticks for which an enemy who has got up cannot be hit: just enough to act.
const ENEMY_RISE_PROTECTION: u16 = 6;

/// Ticks after which a tumble or a frame stops waiting for the ground.
const LONGEST_FALL: u16 = 600;

/// What a fighter wants to do this tick.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Intent {
    pub steering: Steering,
    pub block: bool,
    pub start: Option<MoveId>,
    /// A way to look, -1 or 1, other than the way that it is going.
    pub face: i8,
}

impl Step<'_> {
    pub(super) fn advance_fighters(&mut self) {
        for index in 0..self.world.actors.len() {
            let gait = self.kind(index).gait.as_ref();
            let actor = &mut self.world.actors[index];
            if actor.frozen > 0 {
                continue;
            }
            actor.age = actor.age.wrapping_add(1);
            actor.clock = actor.clock.saturating_add(1);
            if let Some(gait) = gait {
                actor.protected = actor.protected.saturating_sub(1);
                actor.since_landing = actor.since_landing.saturating_add(1);
                self.advance_fighter(index, gait);
            }
        }
    }

    fn advance_fighter(&mut self, index: usize, gait: &Gait) {
        let Actor { state, intent, clock, body, health, team, .. } = self.world.actors[index];
        if let Some(id) = intent.start.filter(|&id| self.world.can_start(&self.world.actors[index], id)) {
            self.world.actors[index].stride.listen(intent.steering, gait);
            return self.start_move(index, id);
        }
        let next = match state {
            State::Free => return self.roam(index, gait),
            State::Acting(act) => self.advance_move(index, act),
            State::Blocking(0) => (!intent.block || !body.grounded()).then_some(State::Free),
            State::Blocking(ticks) => Some(State::Blocking(ticks - 1)),
            State::Reeling { .. } if !body.grounded() => Some(State::Tumbling(0)),
            State::Reeling { ticks, .. } => (clock >= ticks.into()).then_some(State::Free),
            State::Tumbling(_) if body.grounded() => Some(State::Down),
            // With no gravity there is no landing to wait for.
            State::Tumbling(_) => (clock > LONGEST_FALL).then_some(State::Down),
            State::Down if !body.grounded() && body.speed.z < -1.0 => Some(State::Tumbling(u8::MAX)),
            State::Down if clock < self.rules.down_ticks => None,
            State::Down => Some(if health == 0 { State::Gone } else { State::Rising }),
            State::Rising => (clock >= self.rules.rise_ticks).then_some(State::Free),
            State::Held(_) | State::Opening | State::Gone => None,
        };
        let actor = &mut self.world.actors[index];
        actor.stride.listen(intent.steering, gait);
        match (state, next) {
            (State::Blocking(0), None) => actor.facing = actor.facing.toward(intent.face.into()),
            (State::Rising, Some(_)) => {
                actor.protected =
                    if team == Team::Players { self.rules.rise_protection } else { ENEMY_RISE_PROTECTION };
            }
            (State::Reeling { .. } | State::Down, Some(State::Tumbling(_))) => {
                actor.fell_from = body.position.z as i32
            }
            (State::Tumbling(_), Some(_)) => actor.flight = None,
            _ => {}
        }
        if matches!(state, State::Blocking(_) | State::Rising) {
            self.brake(index, gait.acceleration * 0.5);
        }
        if let Some(next) = next {
            self.world.actors[index].enter(next);
        }
    }

    /// A free fighter walks, runs, jumps, climbs or puts up a guard.
    fn roam(&mut self, index: usize, gait: &Gait) {
        let situation = self.world.situation(&self.world.actors[index]);
        let pace = match &self.world.actors[index].driver {
            Driver::Enemy(brain) => brain.pace(self.kind(index)),
            _ => 1.0,
        };
        let (course, actor) = (self.arena.course(&self.world.solids), &mut self.world.actors[index]);
        let Intent { mut steering, block, face, .. } = actor.intent;
        actor.blows = 0;
        match situation {
            Some(Situation::Standing | Situation::Running | Situation::Armed) if block => {
                actor.stride.interrupt();
                actor.facing = actor.facing.toward(face.into());
                return actor.enter(State::Blocking(0));
            }
            Some(Situation::Holding) => steering = Steering::default(),
            Some(Situation::Carrying) => (steering.run, steering.climb) = (false, false),
            _ => {}
        }
        actor.intent.steering = steering;
        if situation != Some(Situation::Holding) {
            actor.facing = actor.facing.toward(steering.heading.x.into()).toward(face.into());
        }
        let gait = Gait { walk: gait.walk * pace, run: gait.run * pace, ..*gait };
        if actor.stride.drive(&mut actor.body, steering, &gait, &course) {
            self.emit(index, EventKind::Jumped);
        }
    }

    /// Slows a grounded fighter by up to `rate` px/tick², or less on ice.
    fn brake(&mut self, index: usize, rate: f32) {
        let grip = self.world.space().surface_under(&self.world.actors[index].body).grip;
        let body = &mut self.world.actors[index].body;
        if body.grounded() {
            body.speed = snap_xy(body.speed.xy().move_towards(Vec2::ZERO, rate * grip)).extend(body.speed.z);
        }
    }
}

impl World {
    /// What a fighter is doing, as far as choosing a move goes; none on a ladder.
    #[inline]
    pub fn situation(&self, actor: &Actor) -> Option<Situation> {
        let held = actor.grip.and_then(|id| self.actor(id)).map(|held| (held.team, self.kind_of(held).carry));
        Some(match held {
            _ if matches!(actor.state, State::Reeling { .. } | State::Held(_)) => Situation::Stunned,
            _ if actor.stride.ladder().is_some() => return None,
            Some((Team::Players | Team::Enemies, _)) => Situation::Holding,
            Some((_, Some(Carry::Overhead))) => Situation::Carrying,
            _ if !actor.body.grounded() => Situation::Air,
            Some(_) => Situation::Armed,
            None if actor.stride.running() => Situation::Running,
            None => Situation::Standing,
        })
    }
}
