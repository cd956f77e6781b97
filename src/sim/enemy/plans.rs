//! When an enemy waits, attacks, blocks, backs off or goes for a weapon.

use std::cell::Cell;

use glam::{IVec2, Vec2, Vec3};

use super::targets::{NEAR, Target};
use super::thinker::Thinker;
use crate::content::{Attack, Move, MoveId, Near, Situation};
use crate::physics::{Aabb, BodyId, sign};
use crate::sim::{Intent, Plan, State, Team};

/// How near an attacking player must be for an enemy to think of blocking.
const THREAT: Vec3 = Vec3::new(52.0, 14.0, 48.0);
/// How nearly in line an enemy gets before an attack from a distance, in y.
const IN_LINE: f32 = 4.0;
/// Within this height of a player or a weapon, an enemy is level with it.
const LEVEL: f32 = 12.0;
/// An enemy counts as this much farther from a player for each other enemy who is already there, in px.
const CROWDING: f32 = 32.0;
/// An enemy takes no turn from more than this far beyond its waiting distance, unless it is [`NEAR`].
const BEYOND_POST: f32 = 48.0;
/// How far posts are scattered in x: this much, and this much more for each enemy on that side, up to this many.
const SCATTER: u32 = 8;
const SCATTER_EACH: u32 = 12;
const MOST_SCATTERED: u16 = 8;
/// An attack from a distance is this many times less likely with the player within half of its least range.
const POINT_BLANK_ODDS: u32 = 4;
/// How far inside a hit box an enemy wants its player, so as not to graze.
const AIM_MARGIN: Vec3 = Vec3::new(1.0, 3.0, 0.0);
/// The share of an attack's range, at each end, that an enemy keeps out of.
const RANGE_MARGIN: f32 = 0.2;
/// An enemy that runs does so until it is this near to where it will attack from.
const RUN_UP: f32 = 32.0;
/// Where an ally keeps, from the player whom it follows.
const FOLLOWING: Vec2 = Vec2::new(36.0, -8.0);
/// How near a weapon an enemy gets before it stoops for it.
const WEAPON_REACH: f32 = 7.0;

impl<'a> Thinker<'a> {
    pub(super) fn think(&mut self) -> Intent {
        match self.actor.state {
            State::Free | State::Blocking(_) => self.act_freely(),
            State::Acting(_) => self.go_on_with_chain(),
            _ => {
                self.brain.pilot.interrupt();
                self.brain.adopt(Plan::Recover, 0);
                self.wake_up_attack().unwrap_or_default()
            }
        }
    }

    /// It decides as it begins to get up.
    fn wake_up_attack(&mut self) -> Option<Intent> {
        let is_time = self.actor.state == State::Rising && self.actor.clock == 0;
        let id = is_time.then(|| self.kind.move_for(Situation::Rising))??;
        let gap = self.target().filter(|target| self.is_foe(target))?.feet.x - self.actor.body.position.x;
        (self.world.can_start(self.actor, id) && self.random.chance(self.mind.wake))
            .then(|| self.strike(id, sign(gap) as i8))
    }

    fn act_freely(&mut self) -> Intent {
        if !self.is_pouncing()
            && let Some(steering) = self.carry_on()
        {
            return Intent { steering, ..Intent::default() };
        }
        self.brain.patience = self.brain.patience.saturating_sub(1);
        let Some(target) = self.target() else { return Intent::default() };
        let situation = self.world.situation(self.actor);
        if situation == Some(Situation::Holding) {
            return self.attack_held();
        }
        let x = self.actor.body.position.x;
        let face = i8::from(target.feet.x > x) - i8::from(target.feet.x < x);
        if !self.is_foe(target) {
            self.brain.plan = Plan::Wait;
            self.brain.side = self.brain.side.toward(-f32::from(face));
            return self.keep_near(target, FOLLOWING, face);
        }
        self.review_plan(target, situation == Some(Situation::Armed));
        match self.brain.plan {
            Plan::Guard => Intent { block: true, face, ..Intent::default() },
            Plan::Engage(number) => self.engage(self.attack(number, situation), target, face),
            Plan::Fetch(weapon) => self.fetch(weapon),
            plan => {
                let distance =
                    self.mind.distance * if plan == Plan::Retreat { self.mind.retreat_distance } else { 1.0 };
                self.keep_near(target, self.brain.post.as_vec2() + Vec2::X * distance, face)
            }
        }
    }

    fn is_foe(&self, target: &Target) -> bool {
        self.world.stage().library.words.teams.fights(self.actor.team, target.team)
    }

    /// Its foe, chosen anew if that one is gone. With none, a player on its own team.
    fn target(&mut self) -> Option<&'a Target> {
        let known = self.targets.find(self.brain.target).filter(|target| self.is_foe(target));
        known.or_else(|| {
            self.choose_target();
            self.targets.find(self.brain.target)
        })
    }

    fn choose_target(&mut self) {
        let (feet, team, teams) =
            (self.actor.body.position, self.actor.team, &self.world.stage().library.words.teams);
        let cost = |target: &&Target| {
            (target.feet.distance(feet) + CROWDING * f32::from(target.sides[0].get() + target.sides[1].get()))
                as u32
        };
        // An ally does not run off after foes whom the players have not come to.
        let is_at_hand = |target: &Target| team != Team::Players || self.world.camera().shows(target.feet);
        let is_wanted =
            |target: &&Target| target.id != self.actor.id && self.is_foe(target) && is_at_hand(target);
        let has_foes = teams.foes_of(team) & self.targets.teams != 0;
        let foe = has_foes.then(|| self.targets.fighters.iter().filter(is_wanted).min_by_key(cost)).flatten();
        let friends = self
            .world
            .heroes()
            .filter(|hero| hero.team == team)
            .filter_map(|hero| self.targets.find(hero.id));
        self.brain.target =
            foe.or_else(|| friends.min_by_key(cost)).map_or(BodyId::default(), |target| target.id);
    }

    fn review_plan(&mut self, target: &Target, armed: bool) {
        let gap = target.feet - self.actor.body.position;
        let threatened = target.attacking.is_some_and(|facing| facing.sign() * gap.x < 0.0)
            && gap.abs().cmple(THREAT).all();
        let alarmed = !std::mem::replace(&mut self.brain.has_rolled_block, threatened) && threatened;
        let (mind, expired) = (self.mind, self.brain.patience == 0);
        match self.brain.plan {
            Plan::Recover if self.random.chance(mind.counter) => self.take_turn(target, gap),
            _ if alarmed && self.random.chance(mind.block) => self.brain.adopt(Plan::Guard, mind.guard_ticks),
            Plan::Guard if expired && self.random.chance(mind.counter) => self.take_turn(target, gap),
            Plan::Strike { .. } if mind.retreat > 0 => self.brain.adopt(Plan::Retreat, mind.retreat),
            Plan::Strike { .. } | Plan::Recover => self.start_waiting(target, armed),
            Plan::Engage(_) if !target.open => self.start_waiting(target, armed),
            Plan::Wait if !expired || gap.x.abs() > NEAR.max(mind.distance + BEYOND_POST) => {}
            Plan::Wait
                if target.open
                    && (self.kind.boss || target.attackers.get() < self.world.difficulty().attackers) =>
            {
                self.take_turn(target, gap)
            }
            _ if expired => self.start_waiting(target, armed),
            _ => {}
        }
    }

    /// Picks a post, on the far side of the player if its own is crowded, or a weapon to go for.
    fn start_waiting(&mut self, target: &Target, armed: bool) {
        let feet = self.actor.body.position;
        let side = self.brain.side.toward(feet.x - target.feet.x);
        let (here, there) = (target.sides[side as usize].get(), target.sides[side.flipped() as usize].get());
        let side = if here > there + 1 { side.flipped() } else { side };
        target.sides[self.brain.side as usize].update(|count| count.saturating_sub(1));
        target.sides[side as usize].update(|count| count + 1);
        let room = SCATTER + SCATTER_EACH * u32::from(here.min(MOST_SCATTERED));
        self.brain.side = side;
        let spread = u32::from(self.mind.spread);
        self.brain.post =
            IVec2::new(self.random.roll(room) as i32, self.random.roll(spread) as i32 - spread as i32 / 2);
        let (shortest, longest) = self.mind.wait;
        let pause = (u32::from(shortest) + self.random.roll(u32::from(longest - shortest))) as f32;
        self.brain.adopt(Plan::Wait, (pause * self.world.difficulty().wait) as u16);
        self.choose_target();

        if self.mind.weapons && !armed {
            let is_handy =
                |(_, place): (BodyId, Vec3)| place.distance(feet) < NEAR && (place.z - feet.z).abs() < LEVEL;
            let handy = self.targets.weapons.iter().find(|slot| slot.get().is_some_and(is_handy));
            if let Some((weapon, _)) = handy.and_then(Cell::take) {
                self.brain.adopt(Plan::Fetch(weapon), self.mind.patience);
            }
        }
    }

    fn take_turn(&mut self, target: &Target, gap: Vec3) {
        let weight = |attack: &Attack| {
            let point_blank = attack.range.is_some_and(|[near, _]| gap.x.abs() < near * 0.5);
            let spends = &self.kind.get(attack.id).spends;
            let is_open = spends.is_empty() || self.world.can_afford(self.actor, self.kind.get(attack.id));
            u32::from(attack.weight) * u32::from(is_open) * if point_blank { 1 } else { POINT_BLANK_ODDS }
        };
        let lot = self.random.roll(self.mind.attacks.iter().map(weight).fold(0, u32::saturating_add));
        let mut so_far = 0u32;
        let drawn = self.mind.attacks.iter().position(|attack| {
            so_far = so_far.saturating_add(weight(attack));
            lot < so_far
        });
        let Some(number) = drawn else { return self.brain.adopt(Plan::Wait, self.mind.patience) };
        self.brain.side = self.brain.side.toward(-gap.x);
        self.brain.adopt(Plan::Engage(number as u16), self.mind.patience);
        target.attackers.update(|count| count + 1);
    }

    /// The attack that it planned, or with a weapon in hand the move that uses it.
    fn attack(&self, number: u16, situation: Option<Situation>) -> Attack {
        let planned = self.mind.attacks[usize::from(number)];
        let fits = |id: MoveId| situation.is_some_and(|now| self.kind.get(id).when.contains(&now));
        if fits(planned.id) || !matches!(situation, Some(Situation::Armed | Situation::Carrying)) {
            return planned;
        }
        let in_hand = self.world.kind_in_hand(self.actor);
        let others = || self.kind.numbered_moves().filter(|&(id, known)| fits(id) && known.is_free());
        let usual = |known: &Move| {
            known.weapon.is_none() && (known.first_hit().is_some() || situation == Some(Situation::Carrying))
        };
        let lent = others().find(|(_, known)| known.weapon == in_hand);
        let instead = lent.or_else(|| others().find(|(_, known)| usual(known)));
        let Some((id, known)) = instead else { return planned };
        Attack { id, weight: 1, range: known.first_hit().is_none().then_some(self.mind.throw_range) }
    }

    fn engage(&mut self, attack: Attack, target: &Target, face: i8) -> Intent {
        let actor = self.actor;
        let gap = (target.feet - actor.body.position).abs();
        let in_line = gap.y <= IN_LINE && gap.z <= LEVEL;
        if let Some(intent) = self.work_up_to(attack, target, in_line, face) {
            return intent;
        }
        let (in_reach, distance) = match (attack.range, self.kind.get(attack.id).first_hit()) {
            (None, Some(hit)) => {
                let reach = self.world.weapon_of(actor).1;
                let sure =
                    Aabb { min: hit.bounds.min, max: hit.bounds.max + Vec3::X * reach }.grown(-AIM_MARGIN);
                let facing = actor.facing.toward(face.into());
                let placed = sure.placed(actor.body.position, facing, actor.scale());
                let is_open = |touch| {
                    self.world.actor(target.id).is_some_and(|it| self.world.can_get_at(actor, it, &touch))
                };
                (placed.intersection(&target.hurt_box).is_some_and(is_open), sure.max.x * actor.scale())
            }
            (range, _) => {
                let [near, far] = range.unwrap_or_default();
                let margin = (far - near) * RANGE_MARGIN;
                // One who has been unable to back off for half of its turn attacks from where it is.
                let least = if self.brain.patience < self.mind.patience / 2 { 0.0 } else { near };
                (in_line && (least..=far).contains(&gap.x), gap.x.clamp(near + margin, far - margin))
            }
        };
        if in_reach
            && self.world.camera().shows(actor.body.position)
            && self.world.can_start(actor, attack.id)
        {
            return self.strike(attack.id, face);
        }
        if let Some(ladder) = target.ladder.filter(|_| self.kind.gait.is_some_and(|gait| gait.climb > 0.0)) {
            return self.climb_after(ladder);
        }
        let mut intent = self.keep_near(target, Vec2::X * distance, face);
        intent.steering.run |= self.mind.runs && gap.x > distance + RUN_UP && !self.brain.pilot.is_leaping();
        intent
    }

    pub(super) fn strike(&mut self, id: MoveId, face: i8) -> Intent {
        let chain = self.random.chance(self.mind.combo);
        self.brain.adopt(Plan::Strike { chain }, self.mind.maul_ticks);
        Intent { start: Some(id), face, ..Intent::default() }
    }

    /// The moves that it could start now at no cost.
    fn open_moves(&self) -> impl Iterator<Item = MoveId> {
        let free = self.kind.numbered_moves().filter(|(_, known)| known.is_free());
        free.map(|(id, _)| id).filter(|&id| self.world.can_start(self.actor, id))
    }

    fn go_on_with_chain(&mut self) -> Intent {
        let next =
            (self.brain.plan == Plan::Strike { chain: true }).then(|| self.open_moves().next()).flatten();
        next.map_or_else(Intent::default, |id| self.strike(id, 0))
    }

    /// With a player in its grip, makes any of the moves that it has for that, at a steady rate.
    fn attack_held(&mut self) -> Intent {
        if self.brain.patience > 0 {
            return Intent::default();
        }
        let count = self.open_moves().count();
        let choice = self.random.roll(count as u32);
        let next = self.open_moves().nth(choice as usize);
        next.map_or_else(Intent::default, |id| self.strike(id, 0))
    }

    fn fetch(&mut self, weapon: BodyId) -> Intent {
        let world = self.world;
        let Some(place) =
            world.actor(weapon).filter(|item| world.is_loose_item(item)).map(|item| item.body.position)
        else {
            self.brain.patience = 0;
            return Intent::default();
        };
        let take = self.kind.numbered_moves().find(|(_, known)| known.near == Some(Near::Item));
        match take.filter(|_| place.distance(self.actor.body.position) < WEAPON_REACH) {
            Some((id, _)) => Intent { start: Some(id), ..Intent::default() },
            None => Intent { steering: self.go_to(|_| place), ..Intent::default() },
        }
    }
}
