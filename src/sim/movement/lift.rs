//! Bodies that follow a path.

use glam::Vec3;

use crate::physics::Tread;
use crate::sim::{Driver, Lift, Step};

impl Step<'_> {
    /// Moves a lift to where its path has it on this tick, or as near as it can get, and says if it was blocked.
    pub(super) fn drive_lift(&mut self, index: usize, lift: Lift) -> bool {
        let actor = self.actors()[index];
        let Some(path) = self.stage.path_of(actor.id) else {
            return false;
        };
        let (from, mut lift) = (actor.body.position, lift.after(1, path));
        let to = if lift.parked { from } else { path.position(lift.clock()) };
        if to != from {
            self.shift(index, to - from);
        }
        let mut actor = self.edit(index);
        lift.is_blocked = actor.body.position.distance_squared(to) > 1e-4;
        *actor.speed_mut() = actor.body.position - from;
        *actor.driver_mut() = Driver::Lift(lift);
        lift.is_blocked
    }

    /// A lift that was blocked, or would have crushed someone, turns back, with all that keep time with it.
    pub(super) fn turn_lifts_back(&mut self) {
        let (stage, count) = (self.stage, self.stage.objects.len().min(self.actors().len()));
        let lift_at = |step: &Self, index: usize| match step.actors()[index].driver {
            Driver::Lift(lift) => Some((lift, stage.path_of(step.actors()[index].id)?)),
            _ => None,
        };
        for blocked in 0..count {
            let Some((_, own)) = lift_at(self, blocked).filter(|(lift, _)| lift.is_blocked) else { continue };
            for index in if own.keeps_time { 0..count } else { blocked..blocked + 1 } {
                if let Some((mut lift, path)) =
                    lift_at(self, index).filter(|it| it.1.period == own.period && !it.0.parked)
                {
                    lift.turn_back(path);
                    lift.is_blocked = false;
                    *self.edit(index).driver_mut() = Driver::Lift(lift);
                }
            }
        }
    }

    fn shift(&mut self, index: usize, delta: Vec3) {
        if self.actors()[index].is_solid() {
            self.haul(index, delta);
        } else {
            let mut body = self.actors()[index].body;
            self.space().sweep(&mut body, delta, Tread::Loose);
            self.edit(index).put(body);
        }
    }
}
