//! Finds who hits whom.

use crate::content::{Carry, Guard, Hit, Move};
use crate::physics::{Aabb, sign};
use crate::sim::world::scratch::Blow;
use crate::sim::{Actor, State, Step, Team, World};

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
                (hit, actor.place(&longer), kind.power * power, actor.team)
            }
            (_, Some(flight)) => {
                (kind.missile.as_ref()?, actor.hurt_box(kind).grown(glam::Vec3::Y * 4.0), 1.0, flight.team)
            }
            _ => return None,
        };
        Some(Hit { bounds, damage: self.scale_damage(hit.damage, power, team), ..*hit })
    }

    /// The power and reach of the weapon in a fighter's hand.
    pub(in crate::sim) fn weapon_of(&self, actor: &Actor) -> (f32, f32) {
        match actor.grip().and_then(|id| self.kind_of(self.actor(id)?).carry) {
            Some(Carry::Weapon { power, reach, .. }) => (power, reach),
            _ => (1.0, 0.0),
        }
    }

    pub(super) fn scale_damage(&self, damage: u16, power: f32, team: Team) -> u16 {
        let difficulty = if team == Team::Enemies { self.difficulty().damage } else { 1.0 };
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
            if actor.side() == Team::Players {
                blows.extend((0..self.actors().len()).filter_map(blow_on));
            } else {
                blows.extend(heroes.into_iter().flatten().filter_map(blow_on));
            }
        }
        blows.extend(heroes.into_iter().flatten().filter_map(|hero| self.knock_off_ladder(hero)));
    }

    fn blow(&self, attacker: usize, victim: usize, hit: &Hit) -> Option<Blow> {
        let (source, target) = (&self.actors()[attacker], &self.actors()[victim]);
        if target.health == 0 || attacker == victim {
            return None;
        }
        let shared = hit.bounds.intersection(&target.hurt_box(self.kind_of(target)))?;
        let friendly = target.team == source.side();
        let lands = (!friendly || (self.setup().friendly_fire && !hit.grab))
            && source.flight.is_none_or(|flight| flight.by != target.id)
            && self.is_open_to(target, hit)
            && (source.stride().ladder().is_some() || !self.struck().has(source.id, target.id))
            && self.can_get_at(source, target, &shared);
        if !lands {
            return None;
        }
        let aside = target.body.position.x - source.body.position.x;
        let way =
            source.facing.toward(if source.is_flying() { source.body.speed.x } else { sign(aside) }).sign();
        let guarding = matches!(target.state, State::Blocking(_)) && target.facing.sign() != way;
        let credit = source.flight.map_or(source.seat().map(|seat| seat as u8), |flight| flight.credit);
        Some(Blow {
            attacker,
            victim,
            hit: *hit,
            at: shared.centre(),
            way,
            blocked: guarding && !hit.unblockable && !hit.grab,
            credit: credit.filter(|_| !friendly),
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
            State::Rising | State::Opening | State::Gone => false,
        };
        exposed && target.protection() == 0 && !target.is_flying() && (!hit.grab || can_be_grabbed)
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
            if enemy.team != Team::Enemies || enemy.stride().ladder() != Some(ladder) {
                return None;
            }
            let kind = self.kind_of(enemy);
            let hit = kind.moves.iter().filter_map(Move::first_hit).find(|hit| !hit.grab)?;
            let damage = self.scale_damage(hit.damage, kind.power, enemy.team);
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
