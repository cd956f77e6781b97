//! The only store of actors, and the only ways to change one.

use std::ops::Deref;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Actor, Driver, Fighter, Flight, Origin, Role, State};
use crate::content::{Stage, Team};
use crate::locomotion::{Gait, Ride, Steering};
use crate::physics::{Body, BodyId, Facing, Footing, Impact, Motion, Solid, Solids, Space};

/// Every actor, in order of id, with the collision index that mirrors the solids among them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "(Vec<Actor>, u32)")]
pub(crate) struct Actors {
    list: Vec<Actor>,
    last_id: u32,
    #[serde(skip)]
    solids: Solids,
}

impl From<(Vec<Actor>, u32)> for Actors {
    fn from((mut list, last_id): (Vec<Actor>, u32)) -> Self {
        let mut solids = Solids::default();
        list.iter_mut().for_each(|actor| register(actor, &mut solids));
        Self { list, last_id, solids }
    }
}

fn register(actor: &mut Actor, solids: &mut Solids) {
    if let Role::Solid { material, ref mut handle, .. } = actor.role {
        *handle = solids.insert(actor.body.bounds(), Solid { id: actor.id, material });
    }
}

impl Deref for Actors {
    type Target = [Actor];

    fn deref(&self) -> &[Actor] {
        &self.list
    }
}

impl Actors {
    pub fn solids(&self) -> &Solids {
        &self.solids
    }

    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |actor| actor.id).ok()
    }

    pub fn reserve(&mut self, more: usize) {
        self.list.reserve(more);
        self.solids.reserve(more);
    }

    /// Adds an actor under the next id, and gives its index.
    pub fn add(&mut self, mut actor: Actor) -> usize {
        self.last_id += 1;
        actor.id = BodyId(self.last_id);
        register(&mut actor, &mut self.solids);
        self.list.push(actor);
        self.list.len() - 1
    }

    /// Puts an actor in the place of another, under that one's id.
    pub fn replace(&mut self, index: usize, actor: Actor) {
        self.edit(index).unregister();
        self.list[index] = Actor { id: self.list[index].id, ..actor };
        register(&mut self.list[index], &mut self.solids);
    }

    pub fn remove_gone(&mut self) {
        self.list.retain(|actor| actor.state != State::Gone);
    }

    pub fn edit(&mut self, index: usize) -> ActorMut<'_> {
        ActorMut { actor: &mut self.list[index], solids: &mut self.solids }
    }
}

/// One actor, to be changed. Its id, kind and figure cannot be, and it cannot move without the collision index.
pub(crate) struct ActorMut<'a> {
    actor: &'a mut Actor,
    solids: &'a mut Solids,
}

impl Deref for ActorMut<'_> {
    type Target = Actor;

    fn deref(&self) -> &Actor {
        self.actor
    }
}

impl ActorMut<'_> {
    /// Changes what only a fighter has, if it is one.
    pub fn as_fighter(&mut self, change: impl FnOnce(&mut Fighter)) {
        if let Role::Fighter(fighter) = &mut self.actor.role {
            change(fighter);
        }
    }

    pub fn driver_mut(&mut self) -> &mut Driver {
        &mut self.actor.driver
    }

    pub fn speed_mut(&mut self) -> &mut Vec3 {
        &mut self.actor.body.speed
    }

    /// Says where a new actor came from, and whose side it is on.
    pub fn enlist(&mut self, origin: Origin, team: Team, full_health: u16) {
        self.actor.origin = origin;
        self.actor.team = team;
        self.actor.full_health = full_health;
    }

    /// Never more than its full health.
    pub fn set_health(&mut self, health: u16) {
        self.actor.health = health.min(self.full_health);
    }

    pub fn set_frozen(&mut self, ticks: u8) {
        self.actor.frozen = ticks;
    }

    pub fn set_flight(&mut self, flight: Option<Flight>) {
        self.actor.flight = flight;
    }

    pub fn set_ride(&mut self, ride: Ride) {
        self.actor.ride = ride;
    }

    pub fn set_last_hit_by(&mut self, seat: Option<u8>) {
        self.actor.last_hit_by = seat;
    }

    pub fn enter(&mut self, state: State) {
        self.actor.state = state;
        self.actor.clock = 0;
    }

    /// Notes that the move under way has hit someone.
    pub fn connect(&mut self) {
        if let State::Acting(act) = &mut self.actor.state {
            act.connected = true;
        }
    }

    pub fn advance_clocks(&mut self) {
        self.actor.age = self.age.wrapping_add(1);
        self.actor.clock = self.clock.saturating_add(1);
    }

    /// Counts a blow that was struck with a thing, and gives how many have been.
    pub fn wear(&mut self) -> u8 {
        let Role::Thing { wear } = &mut self.actor.role else { return 0 };
        *wear = wear.saturating_add(1);
        *wear
    }

    /// Turns the way that `dx` points, unless that is zero.
    pub fn face(&mut self, dx: f32) {
        self.actor.facing = Facing::toward(self.facing, dx);
    }

    /// Ends any run, jump or climb.
    pub fn interrupt(&mut self) {
        self.as_fighter(|fighter| fighter.stride.interrupt());
    }

    pub fn leave_ground(&mut self) {
        self.actor.body.footing = Footing::Air;
    }

    pub fn put(&mut self, body: Body) {
        self.actor.body = body;
        if let Role::Solid { handle, .. } = self.role {
            self.solids.update(handle, body.bounds());
        }
    }

    /// Puts it somewhere else, which ends any run, jump, climb or throw.
    pub fn teleport(&mut self, body: Body) {
        self.put(body);
        self.set_flight(None);
        self.interrupt();
    }

    /// Moves one that is not solid by its own speed.
    #[inline]
    pub fn step(&mut self, motion: Motion, fence: Option<[f32; 2]>, stage: &Stage) -> Impact {
        debug_assert!(!self.is_solid(), "a solid is hauled, with its riders");
        let space = Space::new(&stage.terrain, self.solids).fenced(fence);
        self.actor.ride.coast(&mut self.actor.body, &space);
        space.step(&mut self.actor.body, motion)
    }

    /// Sets a fighter's speed as its steering asks, and says whether a jump began.
    pub fn drive(&mut self, steering: Steering, gait: &Gait, stage: &Stage) -> bool {
        let Role::Fighter(fighter) = &mut self.actor.role else { return false };
        fighter.intent.steering = steering;
        fighter.stride.drive(&mut self.actor.body, steering, gait, &stage.course(self.solids))
    }

    /// Makes a thing a solid again.
    pub fn register(&mut self, solid: Role) {
        self.actor.role = solid;
        register(self.actor, self.solids);
    }

    /// Notes how the move under way has gone through the air.
    pub fn note_flight(&mut self) {
        if let State::Acting(act) = &mut self.actor.state {
            act.has_flown |= !self.actor.body.grounded();
            act.has_risen |= self.actor.body.speed.z > 0.0;
        }
    }

    /// Takes a solid out of the collision index, which makes it a thing.
    pub fn unregister(&mut self) {
        if let Role::Solid { handle, .. } = self.role {
            self.solids.remove(handle);
            self.actor.role = Role::Thing { wear: 0 };
        }
    }
}
