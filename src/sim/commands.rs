//! Carries out commands, whether a rule, a script, a move's frame or a behaviour gave them.

use glam::{I8Vec2, Vec3, Vec3Swizzles};

use super::{Actor, Command, Driver, EventKind, State, Step, Team};
use crate::locomotion::Steering;
use crate::physics::{Facing, snap_xy};

impl Step<'_> {
    /// `giver` is the index of the body that gives the command, or that a rule does it to.
    pub(super) fn apply(&mut self, giver: Option<usize>, command: Command) {
        match (command, giver) {
            (Command::Open(id), _) => {
                if let Some(index) = self.index_of(id).filter(|&at| self.actors()[at].is_present()) {
                    self.edit(index).enter(State::Opening);
                    self.emit(index, EventKind::Opened);
                }
            }
            (Command::Start(id) | Command::Stop(id), _) => {
                if let Some(index) = self.index_of(id)
                    && let Driver::Lift(lift) = self.edit(index).driver_mut()
                {
                    lift.parked = command == Command::Stop(id);
                }
            }
            (Command::Drop(kind, at), _) => {
                let at = if giver.is_none() { self.place_of(self.anchor_at(at)) } else { at };
                self.spawn_from(kind, at, Vec3::ZERO, Facing::Left);
            }
            (_, None) => {}
            (Command::Take, Some(index)) => self.take_item(index),
            (Command::Throw { speed, damage }, Some(index)) => self.throw(index, speed, damage),
            (Command::Shoot { kind, at, speed }, Some(index)) => self.shoot(index, kind, at, speed),
            (Command::SetSpeed(speed), Some(index)) => {
                *self.edit(index).speed_mut() = snap_xy(speed.xy()).extend(speed.z);
            }
            (Command::Steer(steering), Some(index)) => {
                let heading = steering.heading.clamp(I8Vec2::NEG_ONE, I8Vec2::ONE);
                self.edit(index).as_fighter(|fighter| {
                    fighter.intent.steering = Steering { heading, ..steering };
                    fighter.intent.face = 0;
                });
            }
            (Command::StartMove(id), Some(index)) => {
                let known = self.kind(index).numbered_moves().any(|(known, _)| known == id);
                self.edit(index).as_fighter(|fighter| fighter.intent.start = known.then_some(id));
            }
            (Command::Act(id), Some(index)) => {
                let (actor, known) =
                    (&self.actors()[index], self.kind(index).numbered_moves().any(|it| it.0 == id));
                let can_act = actor.state.is_in_control() || matches!(actor.state, State::Reeling { .. });
                if known && can_act && actor.fighter().is_some() && !actor.is_beaten() {
                    self.begin_move(index, id, 0);
                }
            }
            (Command::Hide, Some(index)) => self.hide(index),
            (Command::Show, Some(index)) => self.show(index),
            (Command::Remove, Some(index)) => self.discard(index),
            (Command::Teleport(place, z), Some(index)) => self.teleport(index, place, z),
            (Command::Push(by), Some(index)) => self.push(index, by),
            (Command::Turn(way), Some(index)) => self.edit(index).face(way),
            (Command::Hurt { damage, launch }, Some(index)) => self.hurt(index, damage, launch),
            (Command::Heal(health), Some(index)) => {
                let mut actor = self.edit(index);
                actor.set_health(if actor.is_beaten() { 0 } else { actor.health.saturating_add(health) });
            }
            (Command::Protect(ticks), Some(index)) => {
                self.edit(index).as_fighter(|fighter| fighter.protected = ticks)
            }
            (Command::Join(team), Some(index)) => self.join(index, team),
            (Command::Become(kind), Some(index)) => {
                self.dismount(index);
                self.transform(index, kind, None);
            }
            (Command::Give(kind), Some(index)) => self.give(index, kind),
            (Command::Disarm, Some(index)) => self.disarm(index),
        }
    }

    pub(super) fn join(&mut self, index: usize, team: Team) {
        let Actor { origin, team: before, full_health, .. } = self.actors()[index];
        if before != Team::Neutral && before != team && !self.stage.library.words.teams.name(team).is_empty()
        {
            self.edit(index).enlist(origin, team, full_health);
            self.logic_mut().has_sides = true;
        }
    }
}
