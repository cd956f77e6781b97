//! Finds who hits whom.

use crate::content::logic::VarId;
use crate::content::{Carry, Guard, Hit, Move};
use crate::physics::{Aabb, sign};
use crate::sim::world::scratch::Blow;
use crate::sim::{Actor, State, Step, Team, World};

/// `defence` counts as no less than this.
const LEAST_DEFENCE: f32 = 1.0 / 64.0;

impl World {
    /// The blow that an actor is striking, with its box where it is now and its damage scaled.
    #[inline]
    pub(crate) fn strike_of(&self, actor: &Actor) -> Option<Hit> {
        let kind = self.kind_of(actor);
        let (hit, bounds, power, team) = match (actor.state, actor.flight) {
            (State::Acting(act), _) => {
                let hit = actor.frame(kind)?.hit.as_ref()?;
                let (power, reach) = if act.armed { self.weapon_of(actor) } else { (1.0, 0.0) };
                let longer = Aabb { max: hit.bounds.max.with_x(hit.bounds.max.x + reach), ..hit.bounds };
                (hit, actor.place(&longer), self.power_of(actor) * power, actor.team)
            }
            (_, Some(flight)) => {
                (kind.missile.as_ref()?, actor.hurt_box(kind).grown(glam::Vec3::Y * 4.0), 1.0, flight.team)
            }
            _ => return None,
        };
        Some(Hit { bounds, damage: self.scale_damage(hit.damage, power, team), ..*hit })
    }

    pub(super) fn power_of(&self, actor: &Actor) -> f32 {
        self.kind_of(actor).power * self.boost(actor, VarId::POWER)
    }

    /// What a victim takes of some damage.
    pub(super) fn after_defence(&self, victim: &Actor, damage: u16) -> u16 {
        (f32::from(damage) / self.boost(victim, VarId::DEFENCE).max(LEAST_DEFENCE)).ceil() as u16
    }

    /// Whether a team's blows hurt a fighter. A thing's shots are as an enemy's.
    pub(in crate::sim) fn hurts(&self, side: Team, target: &Actor) -> bool {
        self.stage()
            .library
            .words
            .teams
            .hurts(if side == Team::Neutral { Team::Enemies } else { side }, target.team)
    }

    /// Whether there is nobody else for a team's blows to hurt, so that a crowd need not be looked through.
    pub(in crate::sim) fn fights_only_heroes(&self, side: Team) -> bool {
        side != Team::Players && !self.logic().has_sides
    }

    /// The power and reach of the weapon in a fighter's hand.
    pub(in crate::sim) fn weapon_of(&self, actor: &Actor) -> (f32, f32) {
        match actor.grip().and_then(|id| self.kind_of(self.actor(id)?).carry) {
            Some(Carry::Weapon { power, reach, .. }) => (power, reach),
            _ => (1.0, 0.0),
        }
    }

    pub(super) fn scale_damage(&self, damage: u16, power: f32, team: Team) -> u16 {
        let difficulty = if self.stage().library.words.teams.fights(team, Team::Players) {
            self.difficulty().damage
        } else {
            1.0
        };
        (f32::from(damage) * power * difficulty).ceil() as u16
    }

    pub(super) fn find_blows(&self, blows: &mut Vec<Blow>) {
        let heroes = self.hero_indices();
        let may_strike = |actor: &Actor| {
            actor.frozen == 0 && (matches!(actor.state, State::Acting(_)) || actor.is_flying())
        };
        for (attacker, actor) in self.actors().iter().enumerate().filter(|(_, actor)| may_strike(actor)) {
            let Some(hit) = self.strike_of(actor) else { continue };
            let blow_on = |victim| self.blow(attacker, victim, &hit);
            if self.fights_only_heroes(actor.side()) {
                blows.extend(heroes.into_iter().flatten().filter_map(blow_on));
            } else {
                blows.extend((0..self.actors().len()).filter_map(blow_on));
            }
        }
        blows.extend(heroes.into_iter().flatten().filter_map(|hero| self.knock_off_ladder(hero)));
    }

    /// Only players and their allies break things. With friendly fire, players also hit each other.
    fn blow(&self, attacker: usize, victim: usize, hit: &Hit) -> Option<Blow> {
        let (source, target) = (&self.actors()[attacker], &self.actors()[victim]);
        let credit = source.flight.map_or(source.seat().map(|seat| seat as u8), |flight| flight.credit);
        let is_fair = match target.team {
            Team::Neutral => credit.is_some() || source.side() == Team::Players,
            _ => self.hurts(source.side(), target),
        };
        let is_friendly_fire =
            || self.setup().friendly_fire && !hit.grab && credit.is_some() && target.seat().is_some();
        let is_new = || {
            source.flight.is_none_or(|flight| flight.by != target.id)
                && (source.stride().ladder().is_some() || !self.struck().has(source.id, target.id))
        };
        let blow = (is_fair || is_friendly_fire()).then(|| self.land(attacker, victim, hit, is_new))??;
        Some(Blow { credit: credit.filter(|_| is_fair), ..blow })
    }

    /// The blow that a hit is, if it reaches a victim who is open to it and whom it `may_hurt`.
    #[inline]
    pub(super) fn land(
        &self,
        attacker: usize,
        victim: usize,
        hit: &Hit,
        may_hurt: impl FnOnce() -> bool,
    ) -> Option<Blow> {
        let (source, target) = (&self.actors()[attacker], &self.actors()[victim]);
        if target.health == 0 || attacker == victim {
            return None;
        }
        let shared = hit.bounds.intersection(&target.hurt_box(self.kind_of(target)))?;
        if !(self.is_open_to(target, hit) && may_hurt() && self.can_get_at(source, target, &shared)) {
            return None;
        }
        let aside = target.body.position.x - source.body.position.x;
        let way =
            source.facing.toward(if source.is_flying() { source.body.speed.x } else { sign(aside) }).sign();
        let guarding = matches!(target.state, State::Blocking(_)) && target.facing.sign() != way;
        Some(Blow {
            attacker,
            victim,
            hit: Hit { damage: self.after_defence(target, hit.damage), ..*hit },
            at: shared.centre(),
            way,
            blocked: guarding && !hit.unblockable && !hit.grab,
            credit: None,
            respite: None,
        })
    }

    fn is_open_to(&self, target: &Actor, hit: &Hit) -> bool {
        let kind = self.kind_of(target);
        let on_feet = target.state.is_in_control() || matches!(target.state, State::Reeling { .. });
        let can_be_grabbed = target.is_fighting() && kind.grabbable && on_feet && target.body.grounded();
        let exposed = match target.state {
            State::Free | State::Blocking(_) | State::Reeling { .. } => true,
            State::Acting(_) => target.frame(kind).is_none_or(|frame| frame.guard != Guard::Invincible),
            State::Tumbling(juggles) => juggles < self.stage().game.rules.juggle_limit,
            State::Down => hit.fallen,
            State::Held(_) => !target.is_carried(),
            State::Rising | State::Hidden { .. } | State::Opening | State::Gone => false,
        };
        let is_watching = target.seat().is_some() && self.staging().cutscene.is_some();
        exposed
            && !is_watching
            && target.protection() == 0
            && !target.is_flying()
            && (!hit.grab || can_be_grabbed)
    }

    /// Whether no ground and no solid stands between one actor and the region where it touches another.
    pub(in crate::sim) fn can_get_at(&self, source: &Actor, target: &Actor, touch: &Aabb) -> bool {
        let both = [source.id.min(target.id), source.id.max(target.id)];
        self.space().without(&both).lets_reach(&source.body, &target.body, touch)
    }

    /// Whether a box of one actor's meets a box of another's, with nothing between them.
    pub(in crate::sim) fn touches(
        &self,
        (source, reach): (&Actor, &Aabb),
        (target, bounds): (&Actor, &Aabb),
    ) -> bool {
        reach.intersection(bounds).is_some_and(|touch| self.can_get_at(source, target, &touch))
    }

    /// An enemy who meets a player on a ladder knocks them off it, with the first blow that it knows.
    fn knock_off_ladder(&self, victim: usize) -> Option<Blow> {
        let hero = &self.actors()[victim];
        let ladder = hero.stride().ladder()?;
        self.actors().iter().enumerate().find_map(|(attacker, enemy)| {
            if enemy.seat().is_some() || enemy.stride().ladder() != Some(ladder) {
                return None;
            }
            let kind = self.kind_of(enemy);
            let hit = kind.moves.iter().filter_map(Move::first_hit).find(|hit| !hit.grab)?;
            let damage = self.scale_damage(hit.damage, self.power_of(enemy), enemy.team);
            self.blow(attacker, victim, &Hit { bounds: enemy.hurt_box(kind), damage, ..*hit })
        })
    }
}

impl Step<'_> {
    /// Forgets whom an actor has hit, so that it can hit them again.
    pub(in crate::sim) fn begin_swing(&mut self, index: usize) {
        let id = self.actors()[index].id;
        self.struck_mut().forget(id);
    }

    /// What a blow does to the one who strikes it.
    pub(super) fn affect_attacker(&mut self, blow: &Blow) {
        if let Some(ticks) = blow.respite {
            return self.edit(blow.victim).as_fighter(|fighter| fighter.burn_cooldown = ticks);
        }
        let [attacker, victim] = [blow.attacker, blow.victim].map(|index| self.actors()[index].id);
        self.struck_mut().add(attacker, victim);
        let mut attacker = self.edit(blow.attacker);
        if !blow.blocked {
            attacker.connect();
        }
        if matches!(attacker.state, State::Acting(_)) && !blow.hit.grab {
            attacker.set_frozen(attacker.frozen.max(blow.hit.stop));
        }
    }
}
