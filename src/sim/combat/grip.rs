//! Holding on: to a fighter in a grab, or to a thing that was picked up.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::logic::Incident;
use crate::content::{Carry, KindId, MAX_BODIES};
use crate::physics::{Body, Footing, Tread, snap_xy};
use crate::sim::world::scratch::Blow;
use crate::sim::{EventKind, State, Step, Team};

/// How far in front of the holder a grabbed fighter stands, in px.
const ARMS_LENGTH: f32 = 18.0;
/// A grab breaks when the two are farther apart than this on any axis.
const STRETCH: Vec3 = Vec3::new(40.0, 14.0, 12.0);
/// How fast a grabbed fighter is drawn into place, in px a tick.
const PULL: f32 = 3.0;
/// How a weapon jumps out of the hand.
const DROP_SPEED: Vec3 = Vec3::new(0.5, 0.0, 2.5);
const HAND_HEIGHT: f32 = 16.0;

impl Step<'_> {
    /// A grab takes hold unless the grabber was hit or grabbed, or another grabbed the same victim.
    pub(super) fn take_holds(&mut self, blows: &[Blow]) {
        let grabs = || blows.iter().filter(|blow| blow.hit.grab);
        for grab in grabs() {
            let distance = |blow: &Blow| blow.at.distance_squared(self.actors()[blow.attacker].body.position);
            let contested = grabs().any(|other| {
                let rival = other.victim == grab.victim && other.attacker != grab.attacker;
                let nearer = other.attacker == grab.attacker && distance(other) < distance(grab);
                rival || nearer || other.victim == grab.attacker
            });
            let (holder, mut victim) = (self.actors()[grab.attacker], self.edit(grab.victim));
            let able = matches!(holder.state, State::Acting(_)) && holder.grip().is_none();
            if able && !contested && victim.health > 0 && victim.body.grounded() {
                victim.face(-holder.facing.sign());
                victim.interrupt();
                victim.enter(State::Held(holder.id));
                self.set_grip(grab.attacker, Some(grab.victim));
                self.emit(grab.victim, EventKind::Grabbed);
            }
        }
    }

    pub(in crate::sim) fn take_item(&mut self, index: usize) {
        let holder = &self.actors()[index];
        let has_free_hands = holder.fighter().is_some_and(|fighter| fighter.grip.is_none());
        if let Some(item) = self.item_within_reach(holder).filter(|_| has_free_hands) {
            self.note_incident(Incident::Taken, item, self.actors()[index].subject(), 0);
            self.hand_over(item, index);
            self.emit(item, EventKind::Taken);
        }
    }

    /// Makes a thing for a fighter to hold or to ride, in place of any that they have.
    pub(in crate::sim) fn give(&mut self, index: usize, id: KindId) {
        let (holder, kind) = (self.actors()[index], self.stage.library.kind(id));
        if holder.is_fighting()
            && kind.carry.is_some()
            && !kind.is_fighter()
            && self.actors().len() < MAX_BODIES
        {
            self.disarm(index);
            let item = self.make(id, Body::new(holder.body.position, kind.scaled_physique()), holder.facing);
            self.hand_over(item, index);
        }
    }

    pub(in crate::sim) fn disarm(&mut self, index: usize) {
        self.dismount(index);
        let holder = self.actors()[index];
        match holder
            .grip()
            .and_then(|id| self.index_of(id))
            .filter(|&held| self.actors()[held].state == State::Held(holder.id))
        {
            Some(held) if self.actors()[held].is_carried() => self.drop_item(index, held),
            Some(held) => self.let_go(index, held, 0.0),
            None => {}
        }
    }

    /// Puts a thing in a fighter's hands. It shrinks to fit wherever the fighter does.
    fn hand_over(&mut self, item: usize, index: usize) {
        if self.kind(item).carry == Some(Carry::Mount) {
            return self.mount(index, item);
        }
        self.set_grip(index, Some(item));
        let (holder, mut item) = (self.actors()[index], self.edit(item));
        let mut body = Body { position: holder.body.position, speed: Vec3::ZERO, ..item.body };
        body.resize(body.physique.size.min(holder.body.physique.size));
        item.unregister();
        item.put(body);
        item.enter(State::Held(holder.id));
    }

    fn set_grip(&mut self, index: usize, held: Option<usize>) {
        let id = held.map(|held| self.actors()[held].id);
        self.edit(index).as_fighter(|fighter| fighter.grip = id);
    }

    /// Keeps what is held with its holder, and ends each grip whose cause has ended.
    pub(in crate::sim) fn settle_grips(&mut self) {
        for index in 0..self.actors().len() {
            let Some(id) = self.actors()[index].grip() else { continue };
            let state = State::Held(self.actors()[index].id);
            match self.index_of(id).filter(|&held| self.actors()[held].state == state) {
                Some(held) if self.actors()[held].team == Team::Neutral => self.keep_item(index, held),
                Some(held) => self.keep_fighter(index, held),
                None => self.set_grip(index, None),
            }
        }
    }

    fn keep_item(&mut self, index: usize, held: usize) {
        let (holder, carry) = (self.actors()[index], self.kind(held).carry);
        let mut item = self.edit(held);
        item.put(Body { position: holder.body.position, footing: Footing::Air, ..item.body });
        item.face(holder.facing.sign());
        item.set_ride(holder.ride);
        let is_weapon = matches!(carry, Some(Carry::Weapon { .. }));
        let holds_on = holder.is_hidden() || (is_weapon && matches!(holder.state, State::Reeling { .. }));
        if holder.is_beaten() || !(holder.state.is_in_control() || holds_on) {
            self.drop_item(index, held);
        }
    }

    /// A weapon jumps out of the hand, and anything else breaks.
    fn drop_item(&mut self, index: usize, held: usize) {
        if matches!(self.kind(held).carry, Some(Carry::Weapon { .. })) {
            self.let_go(index, held, HAND_HEIGHT);
            *self.edit(held).speed_mut() = self.actors()[index].facing.apply(DROP_SPEED);
        } else {
            self.let_go(index, held, 0.0);
            self.smash(held);
        }
    }

    fn keep_fighter(&mut self, index: usize, held: usize) {
        let (holder, rules, mut victim) = (self.actors()[index], self.rules, self.edit(held));
        let gap = (holder.body.position - victim.body.position).abs();
        let apart = gap.cmpgt(STRETCH * holder.scale().max(1.0)).any();
        let holds_on = match holder.state {
            State::Free => victim.clock < rules.hold_ticks,
            State::Acting(_) => victim.clock < rules.hold_ticks.saturating_mul(2),
            _ => false,
        };
        if holds_on && !apart {
            let place = holder.body.position + holder.facing.apply(Vec3::X * ARMS_LENGTH * holder.scale());
            let pull = (place - victim.body.position).xy().clamp(Vec2::splat(-PULL), Vec2::splat(PULL));
            *victim.speed_mut() = snap_xy(pull).extend(victim.body.speed.z);
        } else {
            victim.speed_mut().x = holder.facing.sign() * PULL;
            self.let_go(index, held, 0.0);
        }
    }

    /// Frees what a fighter holds, lifted by up to `height`.
    pub(super) fn let_go(&mut self, index: usize, held: usize, height: f32) {
        self.set_grip(index, None);
        let mut body = self.actors()[held].body;
        if self.actors()[held].is_carried() {
            body.position = self.actors()[index].body.position;
        }
        self.space().sweep(&mut body, Vec3::Z * height, Tread::Loose);
        self.edit(held).put(body);
        self.edit(held).enter(State::Free);
    }
}
