//! Starts waves, sends in their enemies and sees that each can be finished.

use crate::content::{Entrance, Entry, Situation, Wave};
use crate::physics::{BodyId, Facing};
use crate::sim::{Actor, Director, Driver, EventKind, Fight, Origin, State, Team, WaveState};

/// An enemy who has been off the screen, or with no way to a player, for this many ticks drops in afresh.
const LOST_TICKS: u16 = 480;
/// Those ticks count this many times over while a platform is taking the players away from it.
const LEFT_BEHIND: u16 = 3;
/// Each tick in the fight makes up for this many, so that one who only passes through it is still lost.
const FOUND_AGAIN: u16 = 2;

impl Director<'_> {
    pub(in crate::sim) fn run_waves(&mut self) {
        if !self.is_under_way() {
            return;
        }
        let mut next = 0;
        while let Some(at) = self.progress().fights.iter().position(|fight| fight.wave >= next) {
            next = self.progress().fights[at].wave + 1;
            self.fight(at);
        }
        while let Some(number) = self.wave_that_is_due() {
            self.start_wave(number, self.stage.waves[number].screen);
        }
        if let Some(number) = self.wave_that_is_overdue() {
            self.start_wave(number, None);
        }
    }

    /// Starts a wave for a rule, unless it is being fought.
    pub(in crate::sim) fn call_wave(&mut self, number: usize) {
        let stage = self.stage;
        if self.progress().wave(number) != WaveState::Fighting {
            self.progress_mut().revive(number, stage);
            self.start_wave(number, stage.waves[number].screen);
        }
    }

    /// The first wave whose trigger a player is in, or that has none and whose turn has come.
    fn wave_that_is_due(&self) -> Option<usize> {
        let (progress, waves) = (self.progress(), &self.stage.waves);
        let (leftmost, rightmost) = self.spread()?;
        let is_entered = |&number: &usize| {
            progress.wave(number) == WaveState::Waiting
                && waves[number].trigger.is_some_and(|area| self.anyone_in(&area))
        };
        let follows = |&number: &usize| {
            waves[number].follows() && (number == 0 || progress.wave(number - 1) == WaveState::Beaten)
        };
        let entered = self.arena().triggers.between([leftmost, rightmost]).filter(is_entered);
        entered.chain(progress.waiting().next().filter(follows)).min()
    }

    fn start_wave(&mut self, number: usize, screen: Option<f32>) {
        let screen =
            self.stage.waves[number].lock.then(|| screen.unwrap_or(self.camera().corner.x).trunc() + 0.0);
        self.progress_mut().start_fight(number, screen);
        self.announce(EventKind::WaveStarted(number as u16));
    }

    fn fight(&mut self, at: usize) {
        let mut fight = self.progress().fights[at];
        let wave = &self.stage.waves[usize::from(fight.wave)];
        let standing = self.count_standing(&mut fight);
        match wave.enemies.get(fight.entry as usize) {
            Some(entry) => self.reinforce(&mut fight, wave, entry, standing),
            None if standing == 0 => return self.end_wave(fight.wave.into()),
            None => {}
        }
        self.progress_mut().fights[at] = fight;
    }

    fn end_wave(&mut self, number: usize) {
        let stage = self.stage;
        self.progress_mut().win_fight(number, stage);
        self.progress_mut().calm_since = Some(self.tick());
        self.progress_mut().ticks_left = self.stage.timer;
        self.announce(EventKind::WaveBeaten(number as u16));
        let next = self.stage.waves.get(number + 1).filter(|next| next.follows());
        if let Some(next) = next.filter(|_| self.progress().wave(number + 1) == WaveState::Waiting) {
            self.start_wave(number + 1, next.screen);
        }
    }

    fn reinforce(&mut self, fight: &mut Fight, wave: &Wave, entry: &Entry, standing: u16) {
        let others =
            (self.players().iter().filter(|player| player.is_in_play()).count() as u16).saturating_sub(1);
        if fight.sent >= entry.count + entry.per_player * others {
            fight.entry += 1;
            fight.sent = 0;
        } else if standing < wave.at_once + others {
            fight.waited = fight.waited.saturating_add(1);
            if fight.waited >= entry.delay
                && self.send_in(entry, Origin::Wave { wave: fight.wave, entry: fight.entry })
            {
                fight.sent += 1;
                fight.waited = 0;
            } else if fight.waited >= entry.delay.saturating_add(LOST_TICKS) {
                fight.screen = None;
            }
        }
    }

    /// Counts a wave's enemies who are not beaten, and brings back any who are lost. If the screen has no room
    /// for one, it is unlocked, so that the players can go to them.
    fn count_standing(&mut self, fight: &mut Fight) -> u16 {
        let (mut standing, voyage) = (0u16, self.voyage().map(|platform| platform.id));
        for index in 0..self.actors().len() {
            let actor = &self.actors()[index];
            let is_of_wave = matches!(actor.origin, Origin::Wave { wave, .. } if wave == fight.wave);
            if !is_of_wave || actor.state == State::Gone || !self.is_a_foe_of_players(actor) {
                continue;
            }
            if actor.health == 0 {
                // Its last move is seen to the end.
                standing =
                    standing.saturating_add(self.kind(index).move_for(Situation::Beaten).is_some().into());
                continue;
            }
            standing = standing.saturating_add(1);
            let ticks = if voyage.is_some() && actor.ride.platform() != voyage { LEFT_BEHIND } else { 1 };
            let lost = actor.fighter().map_or(0, |fighter| fighter.lost);
            let lost = if self.is_in_the_fight(index, voyage) {
                lost.saturating_sub(FOUND_AGAIN)
            } else {
                lost + ticks
            };
            self.edit(index).as_fighter(|fighter| fighter.lost = if lost < LOST_TICKS { lost } else { 0 });
            if lost >= LOST_TICKS && !self.bring_back(index) {
                fight.screen = None;
            }
        }
        standing
    }

    /// Whoever has joined the players, or only stands by, need not be beaten.
    fn is_a_foe_of_players(&self, actor: &Actor) -> bool {
        let teams = &self.stage.library.words.teams;
        teams.fights(actor.team, Team::Players)
            || self.heroes().any(|hero| teams.fights(actor.team, hero.team))
    }

    fn is_in_the_fight(&mut self, index: usize, voyage: Option<BodyId>) -> bool {
        let enemy = &self.actors()[index];
        let is_seen = self.camera().shows(enemy.body.position);
        match &enemy.driver {
            _ if enemy.is_hidden() => true,
            Driver::Enemy(brain) => is_seen && !brain.is_cut_off,
            // One that a behaviour moves is where its maker wants it.
            Driver::Custom { .. } => true,
            _ if !is_seen || voyage.is_some() => is_seen && enemy.ride.platform() == voyage,
            // One with no mind must be gone to.
            _ => {
                let hero = self.heroes().next().map(|hero| (hero.kind, self.anchor_of(hero)));
                let place = self.anchor_of(enemy);
                hero.is_none_or(|(kind, from)| self.has_way((kind, true), from, place))
            }
        }
    }

    pub(super) fn bring_back(&mut self, index: usize) -> bool {
        let body = self.entrance(self.actors()[index].kind, Entrance::Above);
        if let Driver::Enemy(brain) = self.edit(index).driver_mut() {
            brain.start_afresh();
        }
        let Some(body) = body else { return self.heroes().next().is_none() };
        self.edit(index).teleport(body);
        self.take_floor(index);
        true
    }

    fn send_in(&mut self, entry: &Entry, origin: Origin) -> bool {
        // One with no mind would never walk in from off the screen.
        let is_idle = self.stage.library.kind(entry.kind).minds.is_empty();
        let from =
            if is_idle && !matches!(entry.from, Entrance::Door(_)) { Entrance::Above } else { entry.from };
        let Some(body) = self.entrance(entry.kind, from) else { return false };
        let middle = self.camera().corner.x + self.stage.game.view.x as f32 * 0.5;
        let Some(index) = self.spawn(entry.kind, body, Facing::Left.toward(middle - body.position.x)) else {
            return false;
        };
        let mut enemy = self.edit(index);
        enemy.enlist(origin, enemy.team, enemy.full_health);
        entry.team.into_iter().for_each(|team| self.join(index, team));
        entry.first_move.into_iter().for_each(|id| self.begin_move(index, id, 0));
        entry.holding.into_iter().for_each(|kind| self.give(index, kind));
        true
    }

    /// Sends the enemies of unfinished waves away, to start again when the players come back.
    pub(super) fn reset_fights(&mut self) {
        let stage = self.stage;
        self.progress_mut().abandon_fights(stage);
        for index in 0..self.actors().len() {
            if matches!(self.actors()[index].origin, Origin::Wave { .. }) {
                self.discard(index);
            }
        }
        self.remove_bodies();
        self.progress_mut().ticks_left = self.stage.timer;
    }
}
