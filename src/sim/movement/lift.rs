//! Bodies that go back and forth along a path.

use glam::Vec3;

use crate::content::LiftPath;
use crate::nav::{AT_STOP, Berth};
use crate::physics::{BodyId, Tread, snap};
use crate::sim::{Driver, Lift, Step, World};

/// A lift that pauses for fewer ticks than this has to be caught as it passes.
const SHORT_PAUSE: u16 = 40;

impl World {
    fn route_of(&self, id: BodyId) -> Option<&LiftPath> {
        self.stage().objects.get(id.0 as usize - 1)?.route.as_ref()
    }

    /// Where a solid is, for those who would get on or off it.
    pub(in crate::sim) fn berth(&self, id: BodyId) -> Option<Berth> {
        let actor = self.actor(id).filter(|actor| actor.is_solid())?;
        let staying = match (actor.driver, self.route_of(id)) {
            (Driver::Lift(lift), Some(route)) if !lift.parked => {
                let is_near = |stop: &Vec3| stop.distance_squared(actor.body.position) <= AT_STOP * AT_STOP;
                let is_passing = route.pause < SHORT_PAUSE && route.stops.iter().any(is_near);
                if is_passing { u16::MAX } else { lift.waiting }
            }
            _ => u16::MAX,
        };
        Some(Berth { bounds: actor.body.bounds(), staying })
    }
}

impl Step<'_> {
    /// A lift that is blocked, or that would crush someone, turns back.
    pub(super) fn drive_lift(&mut self, index: usize, mut lift: Lift) {
        let actor = self.actors()[index];
        let Some(route) = &self.stage.objects[actor.id.0 as usize - 1].route else { return };
        let (from, stop) = (actor.body.position, route.stops[usize::from(lift.stop)]);
        if lift.waiting > 0 && !lift.parked {
            lift.waiting -= 1;
        } else if !lift.parked {
            let delta = (stop - from).clamp_length_max(route.speed).map(snap);
            self.shift(index, delta);
            let now = self.actors()[index].body.position;
            if now == stop {
                lift.waiting = route.pause;
                lift.go_on(route);
            } else if now != from + delta {
                lift.returning = !lift.returning;
                lift.stop = if lift.returning { lift.stop - 1 } else { lift.stop + 1 };
            }
        }
        let mut actor = self.edit(index);
        *actor.speed_mut() = actor.body.position - from;
        *actor.driver_mut() = Driver::Lift(lift);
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
