//! What blows, falls and burns do to their victims.

use glam::{Vec2, Vec3};

use crate::content::logic::{Incident, Subject};
use crate::content::{Guard, Hit};
use crate::physics::{Impact, snap};
use crate::sim::world::scratch::Blow;
use crate::sim::{Actor, EventKind, Fighter, State, Step, Team};

/// How a blow that does not launch sends off someone who is beaten, in the air or at the stun limit.
const KNOCKDOWN: Vec2 = Vec2::new(1.75, 3.0);
/// How a burning floor throws someone up.
const BURN_LAUNCH: Vec2 = Vec2::new(0.0, 2.5);
/// Scales how far a blow pushes someone who blocks it.
const BLOCKED_PUSH: f32 = 1.5;
/// Ticks for which someone whose guard has broken reels.
const GUARD_BROKEN_TICKS: u8 = 50;
/// The slowest that a tumbling body meets a floor or a wall with a thud, in px a tick.
const THUD_SPEED: f32 = 1.5;

impl Step<'_> {
    /// Applies all of a tick's blows on one victim. Damage adds up, and the strongest blow decides the rest.
    pub(super) fn apply_blows(&mut self, blows: &[Blow]) {
        let strikes = || blows.iter().filter(|blow| !blow.hit.grab);
        let strength = |blow: &&Blow| {
            let Hit { launch, damage, stun, push, low, .. } = blow.hit;
            let launch = launch.map(|speed| speed.to_array().map(f32::to_bits));
            (!blow.blocked, launch, damage, stun, push.to_bits(), low)
        };
        let Some(strongest) = strikes().max_by_key(strength) else { return };
        let index = strongest.victim;
        let net_way =
            strikes().filter(|blow| strength(blow) == strength(&strongest)).map(|blow| blow.way).sum();
        let way = self.actors()[index].facing.flipped().toward(net_way).sign();
        strikes().for_each(|blow| self.report(blow));

        let mut victim = self.edit(index);
        victim.set_frozen(strikes().map(|blow| blow.hit.stop).fold(victim.frozen, u8::max));
        victim.set_last_hit_by(strikes().filter_map(|blow| blow.credit).min().or(victim.last_hit_by));
        if strongest.blocked {
            victim.speed_mut().x = snap(strongest.hit.push.max(1.0) * BLOCKED_PUSH) * way;
            victim.enter(State::Blocking(strongest.hit.block_stun()));
            return strikes().for_each(|blow| self.strain_guard(index, &blow.hit));
        }
        let holder = if let State::Held(holder) = victim.state { Some(holder) } else { None };
        let landed = strikes().filter(|blow| !blow.blocked);
        self.wound(index, landed.map(|blow| blow.hit.damage).fold(0, u16::saturating_add));
        let only_holder = strikes().all(|blow| Some(self.actors()[blow.attacker].id) == holder);
        if self.actors()[index].team != Team::Neutral {
            self.react(index, &strongest.hit, way, only_holder);
        }
    }

    /// A blocked blow chips at health, though never the last of it, and wears the guard until that breaks.
    fn strain_guard(&mut self, index: usize, hit: &Hit) {
        let chip = hit.chip.unwrap_or((f32::from(hit.damage) * self.rules.chip).ceil() as u16);
        self.wound(index, chip.min(self.actors()[index].health.saturating_sub(1)));
        let (strength, mut victim) = (self.kind(index).guard_strength, self.edit(index));
        let strain =
            victim.fighter().map_or(0, |fighter| fighter.strain).saturating_add(hit.damage).min(strength);
        let breaks = matches!(victim.state, State::Blocking(_))
            && (hit.breaks_guard || (strength > 0 && strain == strength));
        victim.as_fighter(|fighter| fighter.strain = if breaks { 0 } else { strain });
        if breaks {
            victim.enter(State::Reeling { ticks: GUARD_BROKEN_TICKS, low: true });
            self.emit(index, EventKind::GuardBroken);
        }
    }

    /// Takes health for a rule. A fighter who is launched, or beaten, is knocked down backward.
    pub(in crate::sim) fn hurt(&mut self, index: usize, damage: u16, launch: Option<Vec2>) {
        if !self.actors()[index].is_present() || self.actors()[index].health == 0 {
            return;
        }
        self.emit(index, EventKind::Hurt);
        self.wound(index, damage);
        let actor = &self.actors()[index];
        if let Some(launch) =
            launch.or(actor.is_beaten().then_some(KNOCKDOWN)).filter(|_| actor.fighter().is_some())
        {
            self.knock_down(index, launch.with_x(-launch.x * actor.facing.sign()));
        }
    }

    /// Tells the rules of a blow. Whoever threw or shot something has landed it too.
    fn note_blow(&mut self, blow: &Blow) {
        let (attacker, damage) = (&self.actors()[blow.attacker], blow.hit.damage);
        let (thrower, victim) = (
            attacker.flight.and_then(|flight| self.index_of(flight.by)),
            self.actors()[blow.victim].subject(),
        );
        let source = self.actors()[thrower.unwrap_or(blow.attacker)].subject();
        self.note_incident(
            if blow.blocked { Incident::Blocks } else { Incident::Hit },
            blow.victim,
            source,
            damage,
        );
        for index in [blow.attacker].into_iter().chain(thrower).filter(|_| !blow.blocked) {
            self.note_incident(Incident::Hits, index, victim, damage);
        }
    }

    /// Reports a blow, scores it, and puts the enemy in it on the player's HUD.
    fn report(&mut self, blow: &Blow) {
        let (attacker, victim) = (self.actors()[blow.attacker], self.actors()[blow.victim]);
        let Hit { damage, launch, sound, .. } = blow.hit;
        let hit = EventKind::Hit { by: attacker.id, damage, heavy: launch.is_some(), sound };
        self.emit_at(blow.victim, blow.at, if blow.blocked { EventKind::Blocked } else { hit });
        self.note_blow(blow);
        let tick = self.tick();
        if let Some(seat) = blow.credit.filter(|_| victim.team != Team::Neutral) {
            let points =
                u32::from(damage) * u32::from(self.rules.score_per_damage) * u32::from(!blow.blocked);
            let player = self.player_mut(seat.into());
            player.stats.score = player.stats.score.saturating_add(points);
            player.foe = Some((victim.id, tick));
        } else if let Some(seat) =
            victim.seat().filter(|_| attacker.is_fighting() && self.hurts(attacker.team, &victim))
        {
            self.player_mut(seat).foe = Some((attacker.id, tick));
        }
    }

    fn react(&mut self, index: usize, hit: &Hit, way: f32, only_holder: bool) {
        let (kind, rules) = (self.kind(index), self.rules);
        let mut victim = self.edit(index);
        let alive = victim.health > 0;
        let armoured = victim.frame(kind).is_some_and(|frame| frame.guard == Guard::Armour);
        if victim.state == State::Down || (alive && (armoured || (only_holder && hit.launch.is_none()))) {
            return;
        }
        victim.as_fighter(|fighter| fighter.blows = fighter.blows.saturating_add(1));
        victim.face(-way);
        let is_dazed = victim.fighter().is_some_and(|fighter| fighter.blows >= rules.stun_limit);
        let stays_up = alive && victim.body.grounded() && !is_dazed;
        match hit.launch.or((!stays_up).then_some(KNOCKDOWN)) {
            Some(launch) => self.knock_down(index, launch.with_x(launch.x * way)),
            None => {
                victim.interrupt();
                *victim.speed_mut() = Vec3::X * snap(hit.push) * way;
                victim.enter(State::Reeling { ticks: hit.stun, low: hit.low });
            }
        }
    }

    /// Sends a fighter through the air at a speed in x and z.
    pub(in crate::sim) fn knock_down(&mut self, index: usize, speed: Vec2) {
        if !self.actors()[index].is_present() {
            return;
        }
        self.dismount(index);
        let mut actor = self.edit(index);
        let juggles = if let State::Tumbling(juggles) = actor.state { juggles.saturating_add(1) } else { 0 };
        let height = actor.body.position.z as i32;
        *actor.speed_mut() = Vec3::new(snap(speed.x), 0.0, speed.y);
        actor.leave_ground();
        actor.as_fighter(|fighter| fighter.fell_from = height);
        actor.interrupt();
        actor.enter(State::Tumbling(juggles));
    }

    /// Takes health. A fighter who loses the last is beaten, and a thing breaks.
    pub(in crate::sim) fn wound(&mut self, index: usize, damage: u16) {
        let actor = &self.actors()[index];
        if actor.health == 0 || (self.setup().invincible && actor.seat().is_some()) {
            return;
        }
        if damage < actor.health {
            let left = actor.health - damage;
            self.edit(index).set_health(left);
        } else if actor.team == Team::Neutral {
            self.smash(index);
        } else {
            self.dismount(index);
            self.emit(index, EventKind::Beaten);
            self.award_score(index);
            self.spill_drops(index);
        }
    }

    pub(in crate::sim) fn smash(&mut self, index: usize) {
        self.emit(index, EventKind::Broke);
        self.award_score(index);
        self.discard(index);
        self.spill_drops(index);
    }

    /// Takes an actor's remaining health, and scores it for whoever hit it last.
    pub(in crate::sim) fn award_score(&mut self, index: usize) {
        let points = self.kind(index).score;
        let Actor { health, team, last_hit_by, .. } = self.actors()[index];
        self.edit(index).set_health(0);
        if health > 0 {
            let me = self.actors()[index].subject();
            let blow = self.logic().incidents.iter().rfind(|it| it.0 == Incident::Hit && it.1.me == me);
            let victor = blow.map(|it| it.1.other).or(last_hit_by.map(Subject::Seat));
            self.note_incident(Incident::Beaten, index, victor.unwrap_or(Subject::NOBODY), 0);
        }
        if let (1.., Some(seat)) = (health, last_hit_by) {
            let player = self.player_mut(seat.into());
            player.stats.score = player.stats.score.saturating_add(points);
            player.knockouts += u32::from(team != Team::Neutral);
        }
    }

    /// What the floor and the walls do to a fighter who has just moved.
    pub(in crate::sim) fn apply_impact(&mut self, index: usize, impact: Impact) {
        self.edit(index)
            .as_fighter(|fighter| fighter.burn_cooldown = fighter.burn_cooldown.saturating_sub(1));
        if matches!(self.actors()[index].state, State::Tumbling(_)) {
            self.tumble_into(index, impact);
        } else if impact.landed {
            self.edit(index).as_fighter(|fighter| fighter.since_landing = 0);
            self.emit(index, EventKind::Landed);
        }
        let (actor, rules) = (&self.actors()[index], self.rules);
        let burn = self.space().surface_under(&actor.body).damage;
        let is_exposed = |fighter: &Fighter| fighter.burn_cooldown == 0 && fighter.protected == 0;
        if burn > 0 && actor.state.is_upright() && actor.health > 0 && actor.fighter().is_some_and(is_exposed)
        {
            self.emit(index, EventKind::Burnt);
            self.wound(index, burn);
            self.edit(index).as_fighter(|fighter| fighter.burn_cooldown = rules.burn_ticks);
            if self.actors()[index].health == 0 {
                self.knock_down(index, BURN_LAUNCH);
            }
        }
    }

    fn tumble_into(&mut self, index: usize, impact: Impact) {
        if impact.landed {
            let z = self.actors()[index].body.position.z as i32;
            let mut fall = 0;
            self.edit(index).as_fighter(|fighter| fall = std::mem::replace(&mut fighter.fell_from, z) - z);
            self.wound(index, ((fall as f32 - self.rules.safe_fall) * self.rules.fall_damage) as u16);
        }
        let hit_wall = impact.contact.wall.x && impact.speed.x.abs() >= THUD_SPEED;
        if hit_wall || (impact.landed && impact.speed.z <= -THUD_SPEED) {
            self.emit(index, EventKind::Thudded);
        }
    }
}
