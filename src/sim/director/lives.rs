//! Players joining, dying, coming back and continuing.

use glam::{Vec2, Vec3};

use super::spots::Wanted;
use crate::content::KindId;
use crate::input::{Button, Buttons, Inputs, MAX_PLAYERS, TICK_RATE};
use crate::physics::{Body, Facing, Tread};
use crate::sim::{Director, Driver, EventKind, Outcome, State, Status, Team};

/// Ticks from losing a life to coming back.
const RETURN_TICKS: u16 = 45;
/// The height from which a player drops back in, in px.
const DROP_HEIGHT: f32 = 56.0;
/// How far from the view's sides that is, at least.
const DROP_MARGIN: f32 = 16.0;
/// A player who has been above or below the view for this many ticks is brought to the others.
const OUT_OF_SIGHT_TICKS: u16 = 180;
/// Each tick counts as this many while a platform takes the view away.
const LEFT_BEHIND: u16 = 6;
/// A player who has lost a life cannot lose another within this many ticks.
const MERCY_TICKS: u32 = 2 * TICK_RATE;
/// Where each seat stands, from the place where the players enter.
const FORMATION: [Vec2; MAX_PLAYERS] =
    [Vec2::ZERO, Vec2::new(20.0, 14.0), Vec2::new(28.0, -14.0), Vec2::new(48.0, 0.0)];

impl Director<'_> {
    /// Brings on the players who are there from the start.
    pub(in crate::sim) fn seat_players(&mut self, start: Vec3) {
        let setup = self.setup().clone();
        let waves = self.stage.waves.iter().take(setup.wave.map_or(0, |wave| wave + 1));
        let trigger = waves.filter_map(|wave| wave.trigger).next_back();
        let at_wave = trigger.filter(|_| setup.at.is_none()).and_then(|within| {
            let near = Vec3::new(within.min.x, within.centre().y, start.z).clamp(within.min, within.max);
            let kind = self.players()[0].stats.hero;
            self.find_spot(&Wanted { kind, is_player: true, within, near, leading_to: None })
        });
        let start = at_wave.map_or(start, |body| body.position);
        self.progress_mut().resume_at = start;
        for seat in (0..MAX_PLAYERS).filter(|&seat| setup.seats[seat]) {
            self.player_mut(seat).status = Status::Returning(0);
        }
        self.gather_players(start);
        if setup.arrival.is_none() {
            self.hero_indices().into_iter().flatten().for_each(|index| self.arrive(index));
        }
    }

    /// Brings every player to a place that the stage names.
    pub(super) fn gather_players(&mut self, place: Vec3) {
        let anchor = self.anchor_at(place);
        let place = self.place_of(anchor);
        let in_play = self.players().map(|player| player.is_in_play());
        for (seat, offset) in (0..MAX_PLAYERS).filter(|&seat| in_play[seat]).zip(FORMATION) {
            self.player_mut(seat).safe_spot = anchor;
            let Some(mut body) = self.room_for(seat, place) else { continue };
            self.space().sweep(&mut body, offset.extend(0.0), Tread::Wary);
            self.put_player(seat, body);
        }
        self.cut_to(place);
    }

    /// A seat's hero at a place, or on top of whatever has come to be there.
    fn room_for(&self, seat: usize, place: Vec3) -> Option<Body> {
        let physique = self.stage.library.kind(self.kind_in_seat(seat)).scaled_physique();
        self.space().place_at_or_above(place, physique)
    }

    /// The kind of a seat's hero, who may be riding a mount.
    fn kind_in_seat(&self, seat: usize) -> KindId {
        self.hero(seat).map_or(self.players()[seat].stats.hero, |hero| hero.kind)
    }

    /// Moves a seat's hero to be `body`, making one first if the seat has none.
    fn put_player(&mut self, seat: usize, body: Body) {
        let index = self.hero_index(seat).unwrap_or_else(|| self.make_hero(seat, body));
        let floor = self.space().floor_under(&body).z;
        let mut hero = self.edit(index);
        hero.teleport(body);
        if hero.health > 0 && hero.is_present() {
            hero.enter(State::Free);
        }
        self.take_floor(index);
        let player = self.player_mut(seat);
        player.level = if floor.is_finite() { floor } else { body.position.z } as i32;
        player.out_of_sight = 0;
        player.clear_of_doors = false;
        self.settle_grips();
    }

    fn make_hero(&mut self, seat: usize, body: Body) -> usize {
        let stats = self.players()[seat].stats;
        let index = self.make(stats.hero, body, Facing::Right);
        let full_health = stats.full_health(&self.stage.library);
        let mut hero = self.edit(index);
        hero.enlist(hero.origin, Team::Players, full_health);
        hero.set_health(full_health.saturating_sub(stats.wounds).max(1));
        *hero.driver_mut() = Driver::Player(seat as u8);
        self.player_mut(seat).status = Status::Alive(hero.id);
        index
    }

    pub(super) fn count_lives(&mut self, inputs: Inputs) {
        for (seat, buttons) in inputs.into_iter().enumerate() {
            let starts = buttons.has(Button::Start) && self.has_way_in();
            match (self.players()[seat].status, self.hero_index(seat)) {
                (Status::Alive(_), Some(index)) => self.track_player(seat, index),
                (Status::Alive(_), None) => self.lose_life(seat),
                (Status::Returning(0), _) => self.drop_in(seat),
                (Status::Returning(ticks), _) => self.player_mut(seat).status = Status::Returning(ticks - 1),
                (Status::Absent, _) if starts && self.outcome() == Outcome::Playing => self.drop_in(seat),
                (Status::Out, _) if starts && self.continues() > 0 => self.spend_continue(seat),
                (Status::Absent | Status::Out, _) => {}
            }
        }
        let players = self.players();
        if players.iter().any(|player| player.status == Status::Out)
            && !players.iter().any(|player| player.is_in_play())
        {
            self.progress_mut().outcome = Outcome::GameOver;
        }
    }

    /// Keeps a living player's record up to date, and brings one who is left out of sight to the others.
    fn track_player(&mut self, seat: usize, index: usize) {
        let hero = self.actors()[index];
        let safe_spot = self.is_safe_footing(&hero.body).then(|| self.anchor_of(&hero));
        let seen = self.camera().shows(hero.body.position);
        let is_steady = hero.body.grounded() || hero.stride().ladder().is_some();
        let stranded =
            !seen && is_steady && self.heroes().any(|other| self.camera().shows(other.body.position));
        let ticks = if self.camera().leader.is_some() { LEFT_BEHIND } else { 1 } * u16::from(stranded);
        let player = self.player_mut(seat);
        let wounds = hero.full_health - hero.health;
        player.damage_taken += u32::from(wounds.saturating_sub(player.stats.wounds));
        player.stats.wounds = wounds;
        player.out_of_sight = if seen { 0 } else { player.out_of_sight.saturating_add(ticks) };
        player.safe_spot = safe_spot.unwrap_or(player.safe_spot);
        if player.out_of_sight >= OUT_OF_SIGHT_TICKS && hero.health > 0 {
            player.ignored = Buttons::DIRECTIONS;
            self.drop_in(seat);
        }
    }

    /// A seat whose hero is gone pays for it: with a life, or for a fall with some health if the game says so.
    fn lose_life(&mut self, seat: usize) {
        let is_charged = !self.setup().invincible && self.drill().is_none();
        let (library, pit_damage, tick) = (&self.stage.library, self.rules.pit_damage, self.clock());
        let player = self.player_mut(seat);
        let full_health = player.stats.full_health(library);
        let health = full_health.saturating_sub(player.stats.wounds);
        let share = pit_damage.filter(|_| player.has_fallen).unwrap_or(1.0);
        let damage = ((f32::from(full_health) * share).ceil() as u16).min(health);
        player.has_fallen = false;
        player.damage_taken += u32::from(damage);
        if damage < health {
            player.stats.wounds += damage * u16::from(is_charged);
        } else {
            player.stats.wounds = 0;
            if is_charged && player.lost_life_at.is_none_or(|last| tick.wrapping_sub(last) > MERCY_TICKS) {
                player.stats.lives = player.stats.lives.saturating_sub(1);
                player.lost_life_at = Some(tick);
            }
        }
        player.status = if player.stats.lives > 0 { Status::Returning(RETURN_TICKS) } else { Status::Out };
    }

    /// While others fight on, a continue comes in beside them. After a game over it goes back to the checkpoint.
    fn spend_continue(&mut self, seat: usize) {
        self.progress_mut().continues -= 1;
        self.player_mut(seat).stats.lives = self.rules.lives.max(1);
        self.player_mut(seat).status = Status::Returning(0);
        if self.outcome() == Outcome::GameOver {
            self.progress_mut().outcome = Outcome::Playing;
            self.reset_fights();
            self.take_players_to(self.progress().resume_at);
        }
    }

    /// Drops a player in on a safe floor in view: by a player who is in view, or where they last stood safe.
    fn drop_in(&mut self, seat: usize) {
        let in_view = |other: &usize| {
            *other != seat && self.hero(*other).is_some_and(|hero| self.camera().shows(hero.body.position))
        };
        let has_stood = |other: &usize| self.players()[*other].status != Status::Absent;
        let leader = self.camera().leader.map(usize::from).into_iter().chain(0..MAX_PLAYERS).find(in_view);
        let leader = leader.or_else(|| [seat, 0, 1, 2, 3].into_iter().find(has_stood));
        let anchor = leader.map_or_else(
            || self.anchor_at(self.progress().resume_at),
            |leader| self.players()[leader].safe_spot,
        );
        let (near, kind, [left, right]) =
            (self.place_of(anchor), self.kind_in_seat(seat), self.camera().fence());
        let fence = [left + DROP_MARGIN, right - DROP_MARGIN];
        let wanted = Wanted { kind, is_player: true, within: self.strip(fence), near, leading_to: None };
        let aboard = anchor.on.and_then(|id| self.platform(id, 0)).and_then(|platform| {
            let anywhere = Wanted { within: platform.bounds, ..wanted };
            self.spot_aboard(&platform, &wanted).or_else(|| self.spot_aboard(&platform, &anywhere))
        });
        let in_sight = |director: &mut Self| {
            [Some(anchor), None]
                .into_iter()
                .find_map(|leading_to| director.find_spot(&Wanted { leading_to, ..wanted }))
        };
        let Some(body) = aboard.or_else(|| in_sight(self)).or_else(|| self.room_for(seat, near)) else {
            return;
        };
        let is_in_view = self.camera().shows(body.position);
        let body = self.back_from_edges(body, is_in_view.then_some(fence));
        self.put_player(seat, body);
        self.player_mut(seat).safe_spot = self.hero(seat).map_or(anchor, |hero| self.anchor_of(hero));
        self.put_player(seat, self.raised(body, DROP_HEIGHT));
        self.player_mut(seat).is_dropping = true;
        if !is_in_view && self.heroes().count() == 1 {
            self.cut_to(body.position);
        }
        if let Some(index) = self.hero_index(seat) {
            let ticks = self.rules.respawn_protection;
            self.edit(index).as_fighter(|fighter| fighter.protected = ticks);
            self.emit(index, EventKind::Joined);
        }
    }
}
