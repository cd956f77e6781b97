//! Starts waves, sends in their enemies and sees that each can be finished.

use glam::{Vec3, Vec3Swizzles};

use super::spots::Wanted;
use crate::content::{Entrance, Entry, KindId, Wave};
use crate::physics::{Body, Facing};
use crate::sim::{Director, Driver, EventKind, Fight, Origin, WaveState};

/// The stretch beyond the screen's edge in which enemies appear, in px.
const SPAWN_MARGIN: [f32; 2] = [20.0, 72.0];
/// The width, in y, of the band round a player in which they do.
const LANES: u32 = 64;
/// An enemy who has been off the screen, or with no way to a player, for this many ticks drops in afresh.
const LOST_TICKS: u16 = 600;

impl Director<'_> {
    pub(super) fn run_waves(&mut self) {
        for (number, wave) in self.stage.waves.iter().enumerate() {
            match self.progress().waves[number] {
                WaveState::Waiting if self.is_due(number, wave) => self.start_wave(number, wave),
                WaveState::Fighting(fight) => self.fight(number, wave, fight),
                _ => {}
            }
        }
    }

    fn is_due(&self, number: usize, wave: &Wave) -> bool {
        match &wave.trigger {
            Some(area) => self.anyone_in(area),
            None => {
                self.heroes().next().is_some()
                    && (number == 0 || self.progress().waves[number - 1] == WaveState::Beaten)
            }
        }
    }

    fn start_wave(&mut self, number: usize, wave: &Wave) {
        let screen = wave.lock.then(|| wave.screen.unwrap_or(self.camera().corner.x) as i32);
        self.progress_mut().waves[number] =
            WaveState::Fighting(Fight { screen, entry: 0, sent: 0, waited: 0 });
        self.announce(EventKind::WaveStarted(number as u16));
    }

    fn fight(&mut self, number: usize, wave: &Wave, mut fight: Fight) {
        let others =
            (self.players().iter().filter(|player| player.is_in_play()).count() as u16).saturating_sub(1);
        let standing = self.count_standing(number as u16, &mut fight);
        let Some(entry) = wave.enemies.get(fight.entry as usize) else {
            if standing == 0 {
                self.progress_mut().waves[number] = WaveState::Beaten;
                self.progress_mut().calm_since = Some(self.tick());
                self.progress_mut().ticks_left = self.stage.timer;
                self.announce(EventKind::WaveBeaten(number as u16));
            } else {
                self.progress_mut().waves[number] = WaveState::Fighting(fight);
            }
            return;
        };
        if fight.sent >= entry.count + entry.per_player * others {
            fight.entry += 1;
            fight.sent = 0;
        } else if standing < wave.at_once + others {
            fight.waited = fight.waited.saturating_add(1);
            if fight.waited >= entry.delay
                && self.send_in(entry, Origin::Wave { wave: number as u16, entry: fight.entry })
            {
                fight.sent += 1;
                fight.waited = 0;
            } else if fight.waited >= entry.delay.saturating_add(LOST_TICKS) {
                fight.screen = None;
            }
        }
        self.progress_mut().waves[number] = WaveState::Fighting(fight);
    }

    /// Counts a wave's enemies who are not beaten, and brings back any who are lost. If the screen has no room
    /// for one, it is unlocked, so that the players can go to them.
    fn count_standing(&mut self, number: u16, fight: &mut Fight) -> u16 {
        let mut standing = 0u16;
        for index in 0..self.actors().len() {
            let actor = &self.actors()[index];
            if actor.health == 0 || !matches!(actor.origin, Origin::Wave { wave, .. } if wave == number) {
                continue;
            }
            standing = standing.saturating_add(1);
            if matches!(actor.driver, Driver::Enemy(brain) if brain.lost >= LOST_TICKS)
                && !self.bring_back(index)
            {
                fight.screen = None;
            }
        }
        standing
    }

    fn bring_back(&mut self, index: usize) -> bool {
        let body = self.entrance(self.actors()[index].kind, Entrance::Above);
        let mut actor = self.edit(index);
        if let Driver::Enemy(brain) = actor.driver_mut() {
            brain.start_afresh();
        }
        body.map(|body| actor.teleport(body)).is_some()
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
        if let Some(kind) = entry.holding {
            let item = Body::new(body.position, self.stage.library.kind(kind).scaled_physique());
            let item = self.make(kind, item, Facing::Left);
            self.hand_over(item, index);
        }
        true
    }

    /// Where an enemy appears. If the way that it should come by does not lead to a player, it takes another.
    fn entrance(&mut self, kind: KindId, from: Entrance) -> Option<Body> {
        let seats = self.hero_indices();
        let seat = (0..seats.len()).find(|&seat| seats[seat].is_some())?;
        let goal = self.players()[seat].safe_spot;
        let (view, corner) = (self.stage.game.view.as_vec2(), self.camera().corner);
        let lane = goal.y + self.random().roll(LANES) as f32 - LANES as f32 / 2.0;
        let find = |director: &mut Self, span: [f32; 2], x: f32, leading_to| {
            let (within, near) = (director.strip(span), Vec3::new(x, lane, goal.z));
            director.find_spot(&Wanted { kind, is_player: false, within, near, leading_to })
        };
        let (left, right) =
            (SPAWN_MARGIN.map(|out| corner.x - out), SPAWN_MARGIN.map(|out| corner.x + view.x + out));
        let sides = match from {
            Entrance::Left => &[left, right][..],
            Entrance::Right => &[right, left][..],
            Entrance::Above => &[],
            Entrance::Door(at) => {
                let physique = self.stage.library.kind(kind).scaled_physique();
                if let Ok(body) = self.space().place(at.xy(), Some(at.z), physique) {
                    return Some(body);
                }
                &[]
            }
        };
        sides.iter().find_map(|&side| find(self, side, side[0], Some(goal))).or_else(|| {
            let (screen, x) = (self.camera().fence(), corner.x + self.random().roll(view.x as u32) as f32);
            let body = find(self, screen, x, Some(goal)).or_else(|| find(self, screen, goal.x, None))?;
            Some(self.raised(body, (body.position.y - body.position.z - corner.y).clamp(0.0, view.y)))
        })
    }

    /// Sends the enemies of unfinished waves away, to start again when the players come back.
    pub(super) fn reset_fights(&mut self) {
        for wave in self.progress_mut().waves.iter_mut().filter(|wave| **wave != WaveState::Beaten) {
            *wave = WaveState::Waiting;
        }
        for index in 0..self.actors().len() {
            if matches!(self.actors()[index].origin, Origin::Wave { .. }) {
                self.discard(index);
            }
        }
        self.despawn();
        self.progress_mut().ticks_left = self.stage.timer;
    }
}
