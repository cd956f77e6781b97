//! Floors that move: where each is and will be, who is on it, and the places that go with it.

use glam::Vec3;

use super::{Actor, Anchor, Driver, Event, State, Step, World};
use crate::locomotion::{Platform, Ride};
use crate::physics::{Aabb, BodyId, Footing};

/// A body that comes into being no higher than this over a platform moves with it, in px.
const HIGHEST_BOARDING: f32 = 1080.0;

impl World {
    /// The platform that a solid is, or is carried by, as it will be in so many ticks if nothing gets in its way.
    pub(super) fn platform(&self, solid: BodyId, ahead: u32) -> Option<Platform> {
        let solid = self.actor(solid)?;
        let actor = if solid.is_platform() { solid } else { self.actor(solid.ride.platform()?)? };
        let (id, bounds, speed) = (actor.id, actor.body.bounds(), actor.body.speed);
        let (moved, speed) = match (actor.driver, self.stage().path_of(id)) {
            _ if !actor.is_platform() => return None,
            _ if ahead == 0 => (Vec3::ZERO, speed),
            (Driver::Lift(lift), Some(path)) if !lift.parked && actor.state != State::Opening => {
                let at = |ticks| path.position(lift.after(ticks, path).clock());
                (at(ahead) - actor.body.position, at(ahead) - at(ahead - 1))
            }
            (Driver::Lift(_), _) => (Vec3::ZERO, Vec3::ZERO),
            _ => (speed * ahead as f32, speed),
        };
        Some(Platform { id, bounds: bounds.shifted(moved), speed })
    }

    /// The platform that a floor is, or is carried by.
    pub(super) fn platform_at(&self, floor: Footing) -> Option<Platform> {
        if let Footing::Solid(id) = floor { self.platform(id, 0) } else { None }
    }

    /// The platform that an actor moves with.
    #[inline]
    pub(super) fn platform_of(&self, actor: &Actor) -> Option<Platform> {
        match actor.body.footing {
            Footing::Ground => None,
            Footing::Solid(id) => self.platform(id, 0),
            Footing::Air => self.platform(actor.ride.platform()?, 0),
        }
    }

    /// The platform that a seat's hero moves with or, in a fall and until it is back, last stood on.
    pub(super) fn platform_of_seat(&self, seat: usize) -> Option<Platform> {
        let player = &self.players()[seat];
        let last = || self.platform(player.safe_spot.on.filter(|_| player.is_in_play())?, 0);
        match self.hero(seat) {
            Some(hero) if !matches!(hero.ride, Ride::Coasting(_)) => self.platform_of(hero),
            _ => last(),
        }
    }

    /// The box that holds a platform wherever it may yet go. One that has no path may go anywhere.
    pub(super) fn range_of(&self, platform: &Platform) -> Option<Aabb> {
        let (path, shape) = (self.stage().path_of(platform.id)?, platform.bounds.shifted(-platform.origin()));
        let is_parked = matches!(self.actor(platform.id)?.driver, Driver::Lift(lift) if lift.parked);
        Some(if is_parked { platform.bounds } else { path.range_of(&shape) })
    }

    /// Where an actor is, on whatever it moves with.
    pub(super) fn anchor_of(&self, actor: &Actor) -> Anchor {
        Anchor::aboard(actor.body.position, self.platform_of(actor))
    }

    /// Where an event happened, on whatever its body moves with.
    pub(crate) fn anchor_of_event(&self, event: &Event) -> Anchor {
        let platform = event.who.and_then(|id| self.platform_of(self.actor(id)?));
        Anchor::aboard(event.at, platform)
    }

    /// A place that the stage names. One that is on a platform on the first tick stays on it.
    pub(super) fn anchor_at(&self, place: Vec3) -> Anchor {
        let stage = self.stage();
        Anchor::new(
            place,
            stage.platform_under(place).and_then(|id| Some((id, stage.object(id)?.body.position))),
        )
    }

    /// Where the first player who is in play last stood well clear of harm. On a platform, that is where the place
    /// is on the first tick.
    pub(crate) fn safe_place(&self) -> Option<Vec3> {
        let spot = self.players().iter().find(|player| player.is_in_play())?.safe_spot;
        let at_first =
            |id| Some(Platform { id, bounds: self.stage().object(id)?.body.bounds(), speed: Vec3::ZERO });
        Some(spot.place(spot.on.and_then(at_first)))
    }

    pub(crate) fn place_of(&self, anchor: Anchor) -> Vec3 {
        anchor.place(anchor.on.and_then(|id| self.platform(id, 0)))
    }
}

impl Step<'_> {
    /// Makes a body that has just been put somewhere move with the floor beneath it.
    pub(super) fn take_floor(&mut self, index: usize) {
        let actor = &self.actors()[index];
        let hangs = actor.is_solid() && actor.body.physique.weight == 0.0;
        let floor = self.space().without(&[actor.id]).floor_under(&actor.body);
        let boards = !hangs && actor.body.position.z - floor.z <= HIGHEST_BOARDING;
        let platform = self.platform_at(floor.footing).filter(|_| boards);
        self.edit(index).set_ride(platform.map_or(Ride::None, |platform| Ride::Aboard(platform.id)));
    }

    /// Notes what a body that has just moved is now riding.
    #[inline]
    pub(super) fn note_ride(&mut self, index: usize) {
        let actor = &self.actors()[index];
        if actor.ride == Ride::None && !matches!(actor.body.footing, Footing::Solid(_)) {
            return;
        }
        let mut body = actor.body;
        let is_free = !actor.is_platform() && actor.stride().ladder().is_none();
        let ride =
            if is_free { actor.ride.after_move(&mut body, |id| self.platform(id, 0)) } else { Ride::None };
        self.edit(index).set_ride(ride);
        *self.edit(index).speed_mut() = body.speed;
    }
}
