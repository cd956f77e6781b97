//! Carries out commands, whether a rule, a move's frame or a behaviour gave them.

use glam::{I8Vec2, Vec3, Vec3Swizzles};

use super::{Command, Driver, EventKind, State, Step};
use crate::locomotion::Steering;
use crate::physics::{Facing, snap_xy};

impl Step<'_> {
    /// `giver` is the index of the body that gives the command; a rule has none.
    pub(super) fn apply(&mut self, giver: Option<usize>, command: Command) {
        match (command, giver) {
            (Command::Open(id), _) => {
                if let Some(index) = self.index_of(id).filter(|&at| self.actors()[at].state != State::Gone) {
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
            (Command::Say(line), _) => self.announce(EventKind::Said(line)),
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
                self.edit(index)
                    .as_fighter(|fighter| fighter.intent.steering = Steering { heading, ..steering });
            }
            (Command::StartMove(id), Some(index)) => {
                let known = self.kind(index).numbered_moves().any(|(known, _)| known == id);
                self.edit(index).as_fighter(|fighter| fighter.intent.start = known.then_some(id));
            }
        }
    }
}
