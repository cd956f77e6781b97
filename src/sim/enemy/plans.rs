//! When an enemy waits, attacks, blocks, backs off or goes for a weapon.

use std::cell::Cell;

use glam::{IVec2, Vec2, Vec3};

use super::targets::{NEAR, Target};
use super::{Plan, Thinker};
use crate::content::{Attack, MoveId, Near, Situation};
use crate::physics::{Aabb, BodyId};
use crate::sim::fighter::Intent;

/// Ticks for which an enemy tries to land an attack, or to reach a weapon, before it gives up.
const ERRAND_TICKS: u16 = 180;
/// Ticks for which a guard is held.
const GUARD_TICKS: u16 = 28;
/// Ticks between the blows of an enemy who holds someone.
const MAULING_TICKS: u16 = 24;
/// How near an attacking player must be for an enemy to think of blocking.
const THREAT: Vec3 = Vec3::new(52.0, 14.0, 48.0);
/// How nearly in line an enemy gets before an attack from a distance, in y.
const IN_LINE: f32 = 4.0;
/// Within this height of a player or a weapon, an enemy is level with it.
const LEVEL: f32 = 12.0;
/// An enemy counts as this much farther from a player for each other enemy who is already there, in px.
const CROWDING: f32 = 32.0;

impl<'t> Thinker<'t, '_> {
    pub(super) fn act_freely(&mut self) -> Intent {
        if let Some(steering) = self.carry_on() {
            return Intent { steering, ..Intent::default() };
        }
        self.brain.patience = self.brain.patience.saturating_sub(1);
        let Some(mark) = self.mark() else { return Intent::default() };
        let situation = self.tick.world.situation(self.actor());
        if situation == Some(Situation::Holding) {
            return self.maul();
        }
        self.review_plan(mark, situation == Some(Situation::Armed));
        let x = self.actor().body.position.x;
        let face = i8::from(mark.feet.x > x) - i8::from(mark.feet.x < x);
        match self.brain.plan {
            Plan::Guard => Intent { block: true, face, ..Intent::default() },
            Plan::Engage(number) => self.engage(self.attack(number, situation), mark, face),
            Plan::Fetch(weapon) => self.fetch(weapon),
            plan => {
                let distance = self.mind.distance * if plan == Plan::Retreat { 1.6 } else { 1.0 };
                self.keep_near(mark, self.brain.post.as_vec2() + Vec2::X * distance, face)
            }
        }
    }

    /// Its player, chosen anew if that one is gone.
    fn mark(&mut self) -> Option<&'t Target> {
        if self.marks.players[usize::from(self.brain.seat)].is_none() {
            self.choose_player();
        }
        self.marks.players[usize::from(self.brain.seat)].as_ref()
    }

    fn choose_player(&mut self) {
        let feet = self.actor().body.position;
        let burden = |mark: &Target| {
            (mark.feet.distance(feet) + CROWDING * f32::from(mark.sides[0].get() + mark.sides[1].get()))
                as u32
        };
        let seats =
            (0..).zip(&self.marks.players).filter_map(|(seat, mark)| Some((burden(mark.as_ref()?), seat)));
        self.brain.seat = seats.min().map_or(self.brain.seat, |(_, seat)| seat);
    }

    fn review_plan(&mut self, mark: &Target, armed: bool) {
        let gap = mark.feet - self.actor().body.position;
        let threatened =
            mark.attacking.is_some_and(|facing| facing.sign() * gap.x < 0.0) && gap.abs().cmple(THREAT).all();
        let alarmed = !std::mem::replace(&mut self.brain.has_judged, threatened) && threatened;
        let (mind, expired) = (self.mind, self.brain.patience == 0);
        match self.brain.plan {
            Plan::Recover if self.tick.chance(mind.counter) => self.take_turn(mark, gap),
            _ if alarmed && self.tick.chance(mind.block) => self.brain.adopt(Plan::Guard, GUARD_TICKS),
            Plan::Guard if expired && self.tick.chance(mind.counter) => self.take_turn(mark, gap),
            Plan::Strike { .. } if mind.retreat > 0 => self.brain.adopt(Plan::Retreat, mind.retreat),
            Plan::Strike { .. } | Plan::Recover => self.start_waiting(mark, armed),
            Plan::Engage(_) if !mark.open => self.start_waiting(mark, armed),
            Plan::Wait if !expired || gap.x.abs() > NEAR.max(mind.distance + 48.0) => {}
            Plan::Wait
                if mark.open
                    && (self.kind.boss || mark.attackers.get() < self.tick.arena.difficulty().attackers) =>
            {
                self.take_turn(mark, gap)
            }
            _ if expired => self.start_waiting(mark, armed),
            _ => {}
        }
    }

    /// Picks a post, on the far side of the player if its own is crowded, or a weapon to go for.
    fn start_waiting(&mut self, mark: &Target, armed: bool) {
        let feet = self.actor().body.position;
        let side = self.brain.side.toward(feet.x - mark.feet.x);
        let (here, there) = (mark.sides[side as usize].get(), mark.sides[side.flipped() as usize].get());
        let side = if here > there + 1 { side.flipped() } else { side };
        mark.sides[self.brain.side as usize].update(|count| count.saturating_sub(1));
        mark.sides[side as usize].update(|count| count + 1);
        let room = 12 * u32::from(here.min(8)) + 8;
        self.brain.side = side;
        self.brain.post = IVec2::new(self.tick.roll(room) as i32, self.tick.roll(64) as i32 - 32);
        let (shortest, longest) = self.mind.wait;
        let pause = (u32::from(shortest) + self.tick.roll(u32::from(longest - shortest))) as f32;
        self.brain.adopt(Plan::Wait, (pause * self.tick.arena.difficulty().wait) as u16);
        self.choose_player();

        if self.mind.weapons && !armed {
            let is_handy =
                |(_, place): (BodyId, Vec3)| place.distance(feet) < NEAR && (place.z - feet.z).abs() < LEVEL;
            let handy = self.marks.weapons.iter().find(|slot| slot.get().is_some_and(is_handy));
            if let Some((weapon, _)) = handy.and_then(Cell::take) {
                self.brain.adopt(Plan::Fetch(weapon), ERRAND_TICKS);
            }
        }
    }

    fn take_turn(&mut self, mark: &Target, gap: Vec3) {
        // An attack from a distance is less inviting with the player in its face.
        let weight = |attack: &Attack| {
            u32::from(attack.weight)
                * if attack.range.is_some_and(|[near, _]| gap.x.abs() < near * 0.5) { 1 } else { 4 }
        };
        let lot = self.tick.roll(self.mind.attacks.iter().map(weight).fold(0, u32::saturating_add));
        let mut so_far = 0u32;
        let drawn = self.mind.attacks.iter().position(|attack| {
            so_far = so_far.saturating_add(weight(attack));
            lot < so_far
        });
        let Some(number) = drawn else { return self.brain.adopt(Plan::Wait, ERRAND_TICKS) };
        self.brain.side = self.brain.side.toward(-gap.x);
        self.brain.adopt(Plan::Engage(number as u16), ERRAND_TICKS);
        mark.attackers.update(|count| count + 1);
    }

    /// The attack that it planned, or with a weapon in hand the move that uses it.
    fn attack(&self, number: u16, situation: Option<Situation>) -> Attack {
        let planned = self.mind.attacks[usize::from(number)];
        let fits = |id: MoveId| situation.is_some_and(|now| self.kind.get(id).when.contains(&now));
        if fits(planned.id) || !matches!(situation, Some(Situation::Armed | Situation::Carrying)) {
            return planned;
        }
        let mut others = self.kind.numbered_moves().filter(|&(id, known)| fits(id) && known.is_free());
        let instead =
            others.find(|(_, known)| known.first_hit().is_some() || situation == Some(Situation::Carrying));
        match instead {
            Some((id, known)) => {
                Attack { id, weight: 1, range: known.first_hit().is_none().then_some([24.0, 96.0]) }
            }
            None => planned,
        }
    }

    fn engage(&mut self, attack: Attack, mark: &Target, face: i8) -> Intent {
        let actor = self.actor();
        let gap = (mark.feet - actor.body.position).abs();
        let (in_reach, distance) = match (attack.range, self.kind.get(attack.id).first_hit()) {
            (None, Some(hit)) => {
                let reach = self.tick.world.weapon_of(actor).1;
                // It aims to land well inside the box, not to graze.
                let sure = Aabb { min: hit.bounds.min, max: hit.bounds.max + Vec3::X * reach }
                    .grown(Vec3::new(-1.0, -3.0, 0.0));
                let facing = actor.facing.toward(face.into());
                (
                    sure.placed(actor.body.position, facing, actor.scale()).intersects(&mark.hurt_box),
                    sure.max.x * actor.scale(),
                )
            }
            (range, _) => {
                let [near, far] = range.unwrap_or_default();
                let in_line =
                    gap.y <= IN_LINE && gap.z <= LEVEL && self.tick.world.camera.shows(actor.body.position);
                (
                    in_line && (near..=far).contains(&gap.x),
                    gap.x.clamp(near + (far - near) * 0.2, far - (far - near) * 0.2),
                )
            }
        };
        if in_reach && self.tick.world.can_start(actor, attack.id) {
            return self.strike(attack.id, face);
        }
        let mut intent = self.keep_near(mark, Vec2::X * distance, face);
        intent.steering.run |= self.mind.runs && gap.x > distance + 32.0 && !self.brain.pilot.is_leaping();
        intent
    }

    fn strike(&mut self, id: MoveId, face: i8) -> Intent {
        let chain = self.tick.chance(self.mind.combo);
        self.brain.adopt(Plan::Strike { chain }, MAULING_TICKS);
        Intent { start: Some(id), face, ..Intent::default() }
    }

    /// The moves that it could start now at no cost.
    fn open_moves(&self) -> impl Iterator<Item = MoveId> {
        let free = self.kind.numbered_moves().filter(|(_, known)| known.is_free());
        free.map(|(id, _)| id).filter(|&id| self.tick.world.can_start(self.actor(), id))
    }

    pub(super) fn go_on_with_chain(&mut self) -> Intent {
        let next =
            (self.brain.plan == Plan::Strike { chain: true }).then(|| self.open_moves().next()).flatten();
        next.map_or_else(Intent::default, |id| self.strike(id, 0))
    }

    /// With a player in its grip, makes any of the moves that it has for that, at a steady rate.
    fn maul(&mut self) -> Intent {
        if self.brain.patience > 0 {
            return Intent::default();
        }
        let choice = self.tick.roll(self.open_moves().count() as u32);
        let next = self.open_moves().nth(choice as usize);
        next.map_or_else(Intent::default, |id| self.strike(id, 0))
    }

    fn fetch(&mut self, weapon: BodyId) -> Intent {
        let world = &*self.tick.world;
        let Some(place) =
            world.actor(weapon).filter(|item| world.is_loose_item(item)).map(|item| item.body.position)
        else {
            self.brain.patience = 0;
            return Intent::default();
        };
        let take = self.kind.numbered_moves().find(|(_, known)| known.near == Some(Near::Item));
        match take.filter(|_| place.distance(self.actor().body.position) < 7.0) {
            Some((id, _)) => Intent { start: Some(id), ..Intent::default() },
            None => Intent { steering: self.go_to(|_| place), ..Intent::default() },
        }
    }
}
