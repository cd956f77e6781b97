//! Things and fighters that are thrown or shot.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::{Carry, KindId};
use crate::physics::{Impact, snap, snap_xy};
use crate::sim::world::scratch::Blow;
use crate::sim::{EventKind, Flight, State, Step, Team};

/// The share of the thrower's height from which a throw leaves.
const RELEASE_HEIGHT: f32 = 0.55;
/// A rolling thing slower than this, in px a tick, has stopped.
const ROLLING_SPEED: f32 = 0.75;
/// How a weapon comes off whoever it hit.
const RICOCHET: Vec3 = Vec3::new(-0.75, 0.0, 2.0);

impl Step<'_> {
    pub(in crate::sim) fn throw(&mut self, index: usize, speed: Vec2, damage: u16) {
        let thrower = self.actors()[index];
        let Some(held) = thrower.grip().and_then(|id| self.index_of(id)) else { return };
        if self.actors()[held].state != State::Held(thrower.id) {
            return;
        }
        let speed = speed.with_x(snap(speed.x) * thrower.facing.sign());
        self.let_go(index, held, thrower.body.physique.size.z * RELEASE_HEIGHT);
        self.set_flying(held, index);
        self.emit(held, EventKind::Thrown);
        if self.actors()[held].team == Team::Neutral {
            *self.edit(held).speed_mut() = Vec3::new(speed.x, 0.0, speed.y);
            return;
        }
        let mut victim = self.edit(held);
        victim.face(-speed.x);
        victim.set_last_hit_by(victim.flight.and_then(|flight| flight.credit));
        self.knock_down(held, speed);
        let damage = self.scale_damage(damage, self.power_of(&thrower), thrower.team);
        self.wound(held, self.after_defence(&self.actors()[held], damage));
    }

    pub(in crate::sim) fn shoot(&mut self, index: usize, kind: KindId, at: Vec3, speed: Vec3) {
        let shooter = self.actors()[index];
        let (offset, speed) = (shooter.facing.apply(at * shooter.scale()), shooter.facing.apply(speed));
        if let Some(shot) =
            self.spawn_from(kind, shooter.body.position, offset, shooter.facing.toward(speed.x))
        {
            *self.edit(shot).speed_mut() = snap_xy(speed.xy()).extend(speed.z);
            if self.kind(shot).missile.is_some() && self.actors()[shot].team == Team::Neutral {
                self.set_flying(shot, index);
            }
        }
    }

    fn set_flying(&mut self, index: usize, by: usize) {
        let by = &self.actors()[by];
        let flight = Flight { by: by.id, team: by.team, credit: by.seat().map(|seat| seat as u8) };
        self.edit(index).set_flight(Some(flight));
        self.begin_swing(index);
    }

    /// Ends the flight of a thing that has met a wall, landed or stopped.
    pub(in crate::sim) fn fly_into(&mut self, index: usize, impact: Impact) {
        let body = &self.actors()[index].body;
        let stopped = body.grounded() && body.speed.xy().length() < ROLLING_SPEED;
        if impact.contact.wall.any() || stopped || (impact.landed && !self.kind(index).pierces) {
            self.end_flight(index);
        }
    }

    /// A weapon drops, what was carried overhead breaks, and a shot vanishes.
    fn end_flight(&mut self, index: usize) {
        let carry = self.kind(index).carry;
        let mut actor = self.edit(index);
        actor.set_last_hit_by(actor.flight.and_then(|flight| flight.credit));
        actor.set_flight(None);
        match carry {
            Some(Carry::Weapon { .. } | Carry::Mount) => {}
            Some(Carry::Overhead) => self.smash(index),
            None => self.discard(index),
        }
    }

    /// What a blow does to the thing that struck it.
    pub(super) fn wear_out(&mut self, blow: &Blow) {
        let attacker = self.actors()[blow.attacker];
        if blow.respite.is_some() {
            return;
        }
        if attacker.team == Team::Neutral && attacker.is_flying() && !self.kind(blow.attacker).pierces {
            *self.edit(blow.attacker).speed_mut() = attacker.facing.apply(RICOCHET);
            self.end_flight(blow.attacker);
        }
        if matches!(attacker.state, State::Acting(act) if act.armed) {
            self.wear_weapon(blow.attacker);
        }
    }

    /// Counts a use of the weapon in a fighter's hand, which breaks after its last.
    pub(in crate::sim) fn wear_weapon(&mut self, holder: usize) {
        let Some(index) = self.actors()[holder].grip().and_then(|id| self.index_of(id)) else { return };
        let wear = self.edit(index).wear();
        let is_worn_out = matches!(self.kind(index).carry, Some(Carry::Weapon { uses, .. }) if wear >= uses);
        if is_worn_out && self.actors()[index].state != State::Gone {
            self.smash(index);
        }
    }
}
