//! Bodies that go back and forth along a path.

use glam::Vec3;

use crate::content::LiftPath;
use crate::nav::Berth;
use crate::physics::{BodyId, Tread, snap};
use crate::sim::actor::Driver;
use crate::sim::{Step, World};

/// How far a lift has got.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Lift {
    /// The stop that it is making for.
    stop: u8,
    returning: bool,
    /// Ticks left of its pause.
    waiting: u16,
    pub parked: bool,
}

impl Lift {
    pub fn new(route: &LiftPath) -> Self {
        Self { stop: 1, returning: false, waiting: route.pause, parked: route.parked }
    }

    /// Makes for the next stop, turning round at either end of the path.
    fn go_on(&mut self, route: &LiftPath) {
        let at_end =
            if self.returning { self.stop == 0 } else { usize::from(self.stop) + 1 == route.stops.len() };
        self.returning ^= at_end;
        self.stop = if self.returning { self.stop - 1 } else { self.stop + 1 };
    }
}

impl World {
    fn route_of(&self, id: BodyId) -> Option<&LiftPath> {
        self.stage().objects.get(id.0 as usize - 1)?.route.as_ref()
    }

    /// Where a solid is, for those who would get on or off it.
    pub(in crate::sim) fn berth(&self, id: BodyId) -> Option<Berth> {
        let actor = self.actor(id).filter(|actor| actor.is_solid())?;
        let staying = match (actor.driver, self.route_of(id)) {
            (Driver::Lift(lift), Some(route)) if !lift.parked => {
                let near_stop =
                    route.stops.iter().any(|stop| stop.distance_squared(actor.body.position) <= 36.0);
                // A lift that hardly pauses has to be caught as it passes.
                if route.pause < 40 && near_stop { u16::MAX } else { lift.waiting }
            }
            _ => u16::MAX,
        };
        Some(Berth { bounds: actor.body.bounds(), staying })
    }
}

impl Step<'_> {
    /// A lift that is blocked, or that would crush someone, turns back.
    pub(super) fn drive_lift(&mut self, index: usize, mut lift: Lift) {
        let actor = self.world.actors[index];
        let Some(route) = &self.stage.objects[actor.id.0 as usize - 1].route else { return };
        let (from, stop) = (actor.body.position, route.stops[usize::from(lift.stop)]);
        if lift.waiting > 0 && !lift.parked {
            lift.waiting -= 1;
        } else if !lift.parked {
            let delta = (stop - from).clamp_length_max(route.speed).map(snap);
            self.shift(index, delta);
            let now = self.world.actors[index].body.position;
            if now == stop {
                lift.waiting = route.pause;
                lift.go_on(route);
            } else if now != from + delta {
                lift.returning = !lift.returning;
                lift.stop = if lift.returning { lift.stop - 1 } else { lift.stop + 1 };
            }
        }
        let actor = &mut self.world.actors[index];
        (actor.driver, actor.body.speed) = (Driver::Lift(lift), actor.body.position - from);
    }

    fn shift(&mut self, index: usize, delta: Vec3) {
        if self.world.actors[index].is_solid() {
            self.haul(index, delta);
        } else {
            let space = self.arena.course(&self.world.solids).space;
            space.sweep(&mut self.world.actors[index].body, delta, Tread::Loose);
        }
    }
}
