//! Players joining, dying, coming back and continuing.

use glam::{Vec2, Vec3};

use super::spots::Wanted;
use crate::input::{Button, Inputs, MAX_PLAYERS};
use crate::physics::{Body, Facing, Footing, Tread};
use crate::sim::{Director, Driver, EventKind, Outcome, State, Status, Team};
use crate::terrain::Surface;

/// Ticks from losing a life to coming back.
const RETURN_TICKS: u16 = 45;
/// The height from which a player drops back in, in px.
const DROP_HEIGHT: f32 = 56.0;
/// How far from the view's sides that is, at least.
const DROP_MARGIN: f32 = 16.0;
/// A player who has been above or below the view for this many ticks is brought to the others.
const OUT_OF_SIGHT_TICKS: u16 = 180;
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
    }

    pub(super) fn gather_players(&mut self, place: Vec3) {
        let in_play = self.players().map(|player| player.is_in_play());
        for (seat, offset) in (0..MAX_PLAYERS).filter(|&seat| in_play[seat]).zip(FORMATION) {
            self.player_mut(seat).safe_spot = place;
            let Some(mut body) = self.room_for(seat, place) else { continue };
            self.space().sweep(&mut body, offset.extend(0.0), Tread::Wary);
            self.put_player(seat, body);
        }
        self.cut_to(place);
    }

    /// A seat's hero at a place, or on top of whatever has come to be there.
    fn room_for(&self, seat: usize, place: Vec3) -> Option<Body> {
        let physique = self.stage.library.kind(self.players()[seat].stats.hero).scaled_physique();
        self.space().place_at_or_above(place, physique)
    }

    /// Moves a seat's hero to be `body`, making one first if the seat has none.
    fn put_player(&mut self, seat: usize, body: Body) {
        let index = self.hero_index(seat).unwrap_or_else(|| self.make_hero(seat, body));
        let floor = self.space().floor_under(&body).z;
        let mut hero = self.edit(index);
        hero.teleport(body);
        if hero.health > 0 {
            hero.enter(State::Free);
        }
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
            let starts =
                buttons.has(Button::Start) && (self.stage.start.is_some() || self.setup().at.is_some());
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
        let (safe, seen) = (self.is_safe_footing(&hero.body), self.camera().shows(hero.body.position));
        let stranded = !seen
            && hero.body.grounded()
            && self.heroes().any(|other| self.camera().shows(other.body.position));
        let player = self.player_mut(seat);
        let wounds = hero.full_health - hero.health;
        player.damage_taken += u32::from(wounds.saturating_sub(player.stats.wounds));
        player.stats.wounds = wounds;
        player.out_of_sight = if seen { 0 } else { player.out_of_sight.saturating_add(stranded.into()) };
        if safe {
            player.safe_spot = hero.body.position;
        }
        if player.out_of_sight >= OUT_OF_SIGHT_TICKS && hero.health > 0 {
            self.drop_in(seat);
        }
    }

    /// Whether a body stands on something that will stay, does no harm and leads nowhere by itself.
    fn is_safe_footing(&self, body: &Body) -> bool {
        let lasting = match body.footing {
            Footing::Air => false,
            Footing::Ground => true,
            Footing::Solid(id) => {
                self.stage.objects.get(id.0 as usize - 1).is_some_and(|solid| solid.route.is_none())
            }
        };
        let Surface { conveyor, damage, .. } = self.space().surface_under(body);
        lasting && conveyor == Vec2::ZERO && damage == 0
    }

    fn lose_life(&mut self, seat: usize) {
        let (library, is_charged) = (&self.stage.library, !self.setup().invincible && self.drill().is_none());
        let player = self.player_mut(seat);
        player.damage_taken +=
            u32::from(player.stats.full_health(library).saturating_sub(player.stats.wounds));
        player.stats.lives = player.stats.lives.saturating_sub(is_charged.into());
        player.stats.wounds = 0;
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
            self.gather_players(self.progress().resume_at);
        }
    }

    /// Drops a player in on safe ground in view: by a player who is in view, or where they last stood safe.
    fn drop_in(&mut self, seat: usize) {
        let in_view = |other: &usize| {
            *other != seat && self.hero(*other).is_some_and(|hero| self.camera().shows(hero.body.position))
        };
        let has_stood = |other: &usize| self.players()[*other].status != Status::Absent;
        let leader =
            (0..MAX_PLAYERS).find(in_view).or_else(|| [seat, 0, 1, 2, 3].into_iter().find(has_stood));
        let near = leader.map_or(self.progress().resume_at, |leader| self.players()[leader].safe_spot);
        let [left, right] = self.camera().fence();
        let within = self.strip([left + DROP_MARGIN, right - DROP_MARGIN]);
        let kind = self.players()[seat].stats.hero;
        let in_sight = [Some(near), None].into_iter().find_map(|leading_to| {
            self.find_spot(&Wanted { kind, is_player: true, within, near, leading_to })
        });
        let Some(body) = in_sight.or_else(|| self.room_for(seat, near)) else { return };
        self.player_mut(seat).safe_spot = body.position;
        self.put_player(seat, self.raised(body, DROP_HEIGHT));
        if in_sight.is_none() {
            self.cut_to(near);
        }
        if let Some(index) = self.hero_index(seat) {
            let ticks = self.rules.respawn_protection;
            self.edit(index).as_fighter(|fighter| fighter.protected = ticks);
            self.emit(index, EventKind::Joined);
        }
    }
}
