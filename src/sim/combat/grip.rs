//! Holding on: to a fighter in a grab, or to a thing that was picked up.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Blow;
use crate::content::Carry;
use crate::physics::{Footing, Tread, snap_xy};
use crate::sim::{EventKind, State, Step, Team};

/// How far in front of the holder a grabbed fighter stands, in px.
const ARMS_LENGTH: f32 = 18.0;
/// A grab breaks when the two are farther apart than this on any axis.
const STRETCH: Vec3 = Vec3::new(40.0, 14.0, 12.0);
/// How fast a grabbed fighter is drawn into place, in px a tick.
const PULL: f32 = 3.0;
/// How a weapon jumps out of the hand.
const FUMBLE: Vec3 = Vec3::new(0.5, 0.0, 2.5);

impl Step<'_> {
    /// A grab takes hold unless the grabber was hit or grabbed, or another grabbed the same victim.
    pub(super) fn take_holds(&mut self, blows: &[Blow]) {
        let grabs = || blows.iter().filter(|blow| blow.hit.grab);
        for grab in grabs() {
            let distance =
                |blow: &Blow| blow.at.distance_squared(self.world.actors[blow.attacker].body.position);
            let contested = grabs().any(|other| {
                let rival = other.victim == grab.victim && other.attacker != grab.attacker;
                let nearer = other.attacker == grab.attacker && distance(other) < distance(grab);
                rival || nearer || other.victim == grab.attacker
            });
            let (holder, victim) = (self.world.actors[grab.attacker], &mut self.world.actors[grab.victim]);
            let able = matches!(holder.state, State::Acting(_)) && holder.grip.is_none();
            if able && !contested && victim.health > 0 && victim.body.grounded() {
                victim.facing = holder.facing.flipped();
                victim.stride.interrupt();
                victim.enter(State::Held(holder.id));
                self.world.actors[grab.attacker].grip = Some(self.world.actors[grab.victim].id);
                self.emit(grab.victim, EventKind::Grabbed);
            }
        }
    }

    pub(in crate::sim) fn take_item(&mut self, index: usize) {
        let holder = &self.world.actors[index];
        if let Some(item) = self.world.item_within_reach(holder).filter(|_| holder.grip.is_none()) {
            self.hand_over(item, index);
            self.emit(item, EventKind::Taken);
        }
    }

    /// Puts a thing in a fighter's hands. It shrinks to fit wherever the fighter does.
    pub(in crate::sim) fn hand_over(&mut self, item: usize, index: usize) {
        self.unregister(item);
        self.world.actors[index].grip = Some(self.world.actors[item].id);
        let (holder, item) = (self.world.actors[index], &mut self.world.actors[item]);
        item.body.resize(item.body.physique.size.min(holder.body.physique.size));
        (item.body.position, item.body.speed) = (holder.body.position, Vec3::ZERO);
        item.enter(State::Held(holder.id));
    }

    /// Keeps what is held with its holder, and ends each grip whose cause has ended.
    pub(in crate::sim) fn settle_grips(&mut self) {
        for index in 0..self.world.actors.len() {
            let Some(id) = self.world.actors[index].grip else { continue };
            let state = State::Held(self.world.actors[index].id);
            match self.world.index_of(id).filter(|&held| self.world.actors[held].state == state) {
                Some(held) if self.world.actors[held].team == Team::Neutral => self.keep_item(index, held),
                Some(held) => self.keep_fighter(index, held),
                None => self.world.actors[index].grip = None,
            }
        }
    }

    fn keep_item(&mut self, index: usize, held: usize) {
        let (holder, carry) = (self.world.actors[index], self.kind(held).carry);
        let item = &mut self.world.actors[held];
        (item.body.position, item.body.footing, item.facing) =
            (holder.body.position, Footing::Air, holder.facing);
        match (holder.state, carry) {
            (State::Free | State::Acting(_) | State::Blocking(_), _)
            | (State::Reeling { .. }, Some(Carry::Weapon { .. })) => {}
            (_, Some(Carry::Weapon { .. })) => {
                self.let_go(index, held, 16.0);
                self.world.actors[held].body.speed = holder.facing.apply(FUMBLE);
            }
            _ => {
                self.let_go(index, held, 0.0);
                self.smash(held);
            }
        }
    }

    fn keep_fighter(&mut self, index: usize, held: usize) {
        let (holder, victim) = (self.world.actors[index], &mut self.world.actors[held]);
        let apart = (holder.body.position - victim.body.position)
            .abs()
            .cmpgt(STRETCH * holder.scale().max(1.0))
            .any();
        let holds_on = match holder.state {
            State::Free => victim.clock < self.rules.hold_ticks,
            State::Acting(_) => victim.clock < self.rules.hold_ticks.saturating_mul(2),
            _ => false,
        };
        if holds_on && !apart {
            let place = holder.body.position + holder.facing.apply(Vec3::X * ARMS_LENGTH * holder.scale());
            let pull = (place - victim.body.position).xy().clamp(Vec2::splat(-PULL), Vec2::splat(PULL));
            victim.body.speed = snap_xy(pull).extend(victim.body.speed.z);
        } else {
            victim.body.speed.x = holder.facing.sign() * PULL;
            self.let_go(index, held, 0.0);
        }
    }

    /// Frees what a fighter holds, lifted by up to `height`.
    pub(super) fn let_go(&mut self, index: usize, held: usize, height: f32) {
        self.world.actors[index].grip = None;
        let mut body = self.world.actors[held].body;
        if self.world.actors[held].is_carried() {
            body.position = self.world.actors[index].body.position;
        }
        self.world.space().sweep(&mut body, Vec3::Z * height, Tread::Loose);
        self.world.actors[held].body = body;
        self.world.actors[held].enter(State::Free);
    }
}
