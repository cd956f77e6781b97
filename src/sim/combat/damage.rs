//! What blows, falls and burns do to their victims.

use glam::{Vec2, Vec3};

use super::Blow;
use crate::content::{Guard, Hit};
use crate::physics::{Footing, Impact, snap};
use crate::sim::{Event, EventKind, State, Step, Team};

/// How a blow that does not launch sends off someone who is beaten, in the air or at the stun limit.
const KNOCKDOWN: Vec2 = Vec2::new(1.75, 3.0);
/// How a burning floor throws someone up.
const SCALDED: Vec2 = Vec2::new(0.0, 2.5);
/// The slowest that a tumbling body meets a floor or a wall with a thud, in px a tick.
const THUD_SPEED: f32 = 1.5;

impl Step<'_> {
    /// Applies all of a tick's blows on one victim. Damage adds up, and the strongest blow decides the rest.
    pub(super) fn suffer(&mut self, blows: &[Blow]) {
        let strikes = || blows.iter().filter(|blow| !blow.hit.grab);
        let strength = |blow: &&Blow| {
            let Hit { launch, damage, stun, push, low, .. } = blow.hit;
            (
                !blow.blocked,
                launch.map(|speed| speed.to_array().map(f32::to_bits)),
                damage,
                stun,
                push.to_bits(),
                low,
            )
        };
        let Some(strongest) = strikes().max_by_key(strength) else { return };
        let index = strongest.victim;
        let net_way =
            strikes().filter(|blow| strength(blow) == strength(&strongest)).map(|blow| blow.way).sum();
        let way = self.world.actors[index].facing.flipped().toward(net_way).sign();
        strikes().for_each(|blow| self.report(blow));

        let victim = &mut self.world.actors[index];
        victim.frozen = strikes().map(|blow| blow.hit.stop).fold(victim.frozen, u8::max);
        victim.last_hit_by = strikes().filter_map(|blow| blow.credit).min().or(victim.last_hit_by);
        if strongest.blocked {
            victim.body.speed.x = snap(strongest.hit.push.max(1.0) * 1.5) * way;
            return victim.enter(State::Blocking(strongest.hit.block_stun()));
        }
        let holder = if let State::Held(holder) = victim.state { Some(holder) } else { None };
        self.wound(
            index,
            strikes().filter(|blow| !blow.blocked).map(|blow| blow.hit.damage).fold(0, u16::saturating_add),
        );
        let only_holder = strikes().all(|blow| Some(self.world.actors[blow.attacker].id) == holder);
        if self.world.actors[index].team != Team::Neutral {
            self.react(index, &strongest.hit, way, only_holder);
        }
    }

    /// Tells of a blow, scores it, and puts the enemy in it on the player's HUD.
    fn report(&mut self, blow: &Blow) {
        let (attacker, victim) = (self.world.actors[blow.attacker], self.world.actors[blow.victim]);
        let Hit { damage, launch, sound, .. } = blow.hit;
        let hit = EventKind::Hit { by: attacker.id, damage, heavy: launch.is_some(), sound };
        let what = if blow.blocked { EventKind::Blocked } else { hit };
        self.world.events.push(Event { tick: self.world.tick, who: Some(victim.id), at: blow.at, what });
        if let Some(seat) = blow.credit.filter(|_| victim.team == Team::Enemies) {
            let player = &mut self.world.players[usize::from(seat)];
            let points =
                u32::from(damage) * u32::from(self.rules.score_per_damage) * u32::from(!blow.blocked);
            player.belongings.score = player.belongings.score.saturating_add(points);
            player.foe = Some((victim.id, self.world.tick));
        } else if let Some(seat) = victim.seat().filter(|_| attacker.team == Team::Enemies) {
            self.world.players[seat].foe = Some((attacker.id, self.world.tick));
        }
    }

    fn react(&mut self, index: usize, hit: &Hit, way: f32, only_holder: bool) {
        let kind = self.kind(index);
        let victim = &mut self.world.actors[index];
        let alive = victim.health > 0;
        let armoured = victim.frame(kind).is_some_and(|frame| frame.guard == Guard::Armour);
        if victim.state == State::Down || (alive && (armoured || (only_holder && hit.launch.is_none()))) {
            return;
        }
        victim.blows = victim.blows.saturating_add(1);
        victim.facing = victim.facing.toward(-way);
        let stays_up = alive && victim.body.grounded() && victim.blows < self.rules.stun_limit;
        match hit.launch.or((!stays_up).then_some(KNOCKDOWN)) {
            Some(launch) => self.knock_down(index, launch.with_x(launch.x * way)),
            None => {
                victim.stride.interrupt();
                victim.body.speed = Vec3::X * snap(hit.push) * way;
                victim.enter(State::Reeling { ticks: hit.stun, low: hit.low });
            }
        }
    }

    /// Sends a fighter through the air at a speed in x and z.
    pub(in crate::sim) fn knock_down(&mut self, index: usize, speed: Vec2) {
        let actor = &mut self.world.actors[index];
        let juggles = if let State::Tumbling(juggles) = actor.state { juggles.saturating_add(1) } else { 0 };
        (actor.body.speed, actor.body.footing) = (Vec3::new(snap(speed.x), 0.0, speed.y), Footing::Air);
        actor.fell_from = actor.body.position.z as i32;
        actor.stride.interrupt();
        actor.enter(State::Tumbling(juggles));
    }

    /// Takes health. A fighter who loses the last is beaten, and a thing breaks.
    pub(in crate::sim) fn wound(&mut self, index: usize, damage: u16) {
        let actor = &self.world.actors[index];
        if actor.health == 0 || (self.arena.setup.invincible && actor.seat().is_some()) {
            return;
        }
        if damage < actor.health {
            self.world.actors[index].health -= damage;
        } else if actor.team == Team::Neutral {
            self.smash(index);
        } else {
            self.emit(index, EventKind::Beaten);
            self.award_bounty(index);
            self.spill_drops(index);
        }
    }

    pub(super) fn smash(&mut self, index: usize) {
        self.emit(index, EventKind::Broke);
        self.award_bounty(index);
        self.discard(index);
        self.spill_drops(index);
    }

    /// Takes an actor's remaining health, and scores it for whoever hit it last.
    pub(in crate::sim) fn award_bounty(&mut self, index: usize) {
        let bounty = self.kind(index).score;
        let actor = &mut self.world.actors[index];
        if let (1.., Some(seat)) = (std::mem::take(&mut actor.health), actor.last_hit_by) {
            let player = &mut self.world.players[usize::from(seat)];
            player.belongings.score = player.belongings.score.saturating_add(bounty);
            player.knockouts += u32::from(actor.team == Team::Enemies);
        }
    }

    /// What the floor and the walls do to a fighter who has just moved.
    pub(in crate::sim) fn feel_ground(&mut self, index: usize, impact: Impact) {
        let actor = &mut self.world.actors[index];
        actor.singed = actor.singed.saturating_sub(1);
        if matches!(actor.state, State::Tumbling(_)) {
            self.tumble_into(index, impact);
        } else if impact.landed {
            actor.since_landing = 0;
            self.emit(index, EventKind::Landed);
        }
        let actor = &self.world.actors[index];
        let burn = self.world.space().surface_under(&actor.body).damage;
        if burn > 0
            && actor.state.is_upright()
            && actor.singed == 0
            && actor.protected == 0
            && actor.health > 0
        {
            self.emit(index, EventKind::Burnt);
            self.wound(index, burn);
            self.world.actors[index].singed = self.rules.burn_ticks;
            if self.world.actors[index].health == 0 {
                self.knock_down(index, SCALDED);
            }
        }
    }

    fn tumble_into(&mut self, index: usize, impact: Impact) {
        let actor = &mut self.world.actors[index];
        let z = actor.body.position.z as i32;
        let fall = (actor.fell_from - z) as f32 - self.rules.safe_fall;
        let hit_wall = impact.contact.wall.x && impact.speed.x.abs() >= THUD_SPEED;
        if impact.landed {
            actor.fell_from = z;
            self.wound(index, (fall * self.rules.fall_damage) as u16);
        }
        if hit_wall || (impact.landed && impact.speed.z <= -THUD_SPEED) {
            self.emit(index, EventKind::Thudded);
        }
    }
}
