//! Starts waves, sends in their enemies and sees that each can be finished.

use glam::{Vec3, Vec3Swizzles};

use super::Progress;
use super::spots::Wanted;
use crate::content::{Entrance, Entry, KindId, Wave};
use crate::physics::{Body, Facing};
use crate::sim::actor::{Driver, Origin};
use crate::sim::{EventKind, Step};

/// The stretch beyond the screen's edge in which enemies appear, in px.
const WINGS: [f32; 2] = [20.0, 72.0];
/// An enemy who has been off the screen, or with no way to a player, for this many ticks drops in afresh.
const LOST_TICKS: u16 = 600;

/// A wave under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fight {
    /// The left edge of its locked screen.
    pub screen: Option<i32>,
    /// The entry that is coming in, and how many of it have.
    entry: u32,
    sent: u16,
    /// Ticks since the last one came.
    waited: u16,
}

impl Step<'_> {
    pub(super) fn run_waves(&mut self) {
        for (number, wave) in self.stage.waves.iter().enumerate() {
            match self.world.director.waves[number] {
                Progress::Waiting if self.is_due(number, wave) => self.start_wave(number, wave),
                Progress::Fighting(fight) => self.fight(number, wave, fight),
                _ => {}
            }
        }
    }

    fn is_due(&self, number: usize, wave: &Wave) -> bool {
        match &wave.trigger {
            Some(area) => self.world.anyone_in(area),
            None => {
                self.world.heroes().next().is_some()
                    && (number == 0 || self.world.director.waves[number - 1] == Progress::Beaten)
            }
        }
    }

    fn start_wave(&mut self, number: usize, wave: &Wave) {
        let screen = wave.lock.then(|| wave.screen.unwrap_or(self.world.camera.exact_corner().x) as i32);
        self.world.director.waves[number] =
            Progress::Fighting(Fight { screen, entry: 0, sent: 0, waited: 0 });
        self.announce(EventKind::WaveStarted(number as u16));
    }

    fn fight(&mut self, number: usize, wave: &Wave, mut fight: Fight) {
        let others =
            (self.world.players.iter().filter(|player| player.is_in_play()).count() as u16).saturating_sub(1);
        let standing = self.muster(number as u16, &mut fight);
        let Some(entry) = wave.enemies.get(fight.entry as usize) else {
            if standing == 0 {
                self.world.director.waves[number] = Progress::Beaten;
                (self.world.director.calm_since, self.world.director.ticks_left) =
                    (Some(self.world.tick), self.stage.timer);
                self.announce(EventKind::WaveBeaten(number as u16));
            } else {
                self.world.director.waves[number] = Progress::Fighting(fight);
            }
            return;
        };
        if fight.sent >= entry.count + entry.per_player * others {
            (fight.entry, fight.sent) = (fight.entry + 1, 0);
        } else if standing < wave.at_once + others {
            fight.waited = fight.waited.saturating_add(1);
            if fight.waited >= entry.delay
                && self.send_in(entry, Origin::Wave { wave: number as u16, entry: fight.entry })
            {
                (fight.sent, fight.waited) = (fight.sent + 1, 0);
            } else if fight.waited >= entry.delay.saturating_add(LOST_TICKS) {
                fight.screen = None;
            }
        }
        self.world.director.waves[number] = Progress::Fighting(fight);
    }

    /// Counts a wave's enemies who are not beaten, and brings back any who are lost. If the screen has no room
    /// for one, it is unlocked, so that the players can go to them.
    fn muster(&mut self, number: u16, fight: &mut Fight) -> u16 {
        let mut standing = 0u16;
        for index in 0..self.world.actors.len() {
            let actor = &self.world.actors[index];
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
        let body = self.entrance(self.world.actors[index].kind, Entrance::Above);
        let actor = &mut self.world.actors[index];
        if let Driver::Enemy(brain) = &mut actor.driver {
            brain.start_afresh();
        }
        body.map(|body| actor.move_to(body)).is_some()
    }

    fn send_in(&mut self, entry: &Entry, origin: Origin) -> bool {
        // One with no mind would never walk in from the wings.
        let is_idle = self.stage.library.kind(entry.kind).minds.is_empty();
        let from =
            if is_idle && !matches!(entry.from, Entrance::Door(_)) { Entrance::Above } else { entry.from };
        let Some(body) = self.entrance(entry.kind, from) else { return false };
        let middle = self.world.camera.exact_corner().x + self.stage.game.view.x as f32 * 0.5;
        let Some(index) = self.spawn(entry.kind, body, Facing::Left.toward(middle - body.position.x)) else {
            return false;
        };
        self.world.actors[index].origin = origin;
        if let Some(kind) = entry.holding {
            let item = Body::new(body.position, self.stage.library.kind(kind).scaled_physique());
            let item = self.make(kind, item, Facing::Left);
            self.hand_over(item, index);
        }
        true
    }

    /// Where an enemy appears. If the way that it should come by does not lead to a player, it takes another.
    fn entrance(&mut self, kind: KindId, from: Entrance) -> Option<Body> {
        let seats = self.world.hero_indices();
        let seat = (0..seats.len()).find(|&seat| seats[seat].is_some())?;
        let goal = self.world.players[seat].refuge.0;
        let (view, corner) = (self.stage.game.view.as_vec2(), self.world.camera.exact_corner());
        let lane = goal.y + self.roll(64) as f32 - 32.0;
        let find = |tick: &mut Self, span: [f32; 2], x: f32, leading_to| {
            tick.find_spot(&Wanted {
                kind,
                is_player: false,
                within: tick.strip(span),
                near: Vec3::new(x, lane, goal.z),
                leading_to,
            })
        };
        let (left, right) = (WINGS.map(|out| corner.x - out), WINGS.map(|out| corner.x + view.x + out));
        let wings = match from {
            Entrance::Left => &[left, right][..],
            Entrance::Right => &[right, left][..],
            Entrance::Above => &[],
            Entrance::Door(at) => {
                let physique = self.stage.library.kind(kind).scaled_physique();
                if let Ok(body) = self.world.space().place(at.xy(), Some(at.z), physique) {
                    return Some(body);
                }
                &[]
            }
        };
        wings.iter().find_map(|&wing| find(self, wing, wing[0], Some(goal))).or_else(|| {
            let (screen, x) = (self.world.camera.fence(), corner.x + self.roll(view.x as u32) as f32);
            let body = find(self, screen, x, Some(goal)).or_else(|| find(self, screen, goal.x, None))?;
            Some(self.raised(body, (body.position.y - body.position.z - corner.y).clamp(0.0, view.y)))
        })
    }

    /// Sends the enemies of unfinished waves away, to start again when the players come back.
    pub(super) fn reset_fights(&mut self) {
        for progress in self.world.director.waves.iter_mut().filter(|progress| **progress != Progress::Beaten)
        {
            *progress = Progress::Waiting;
        }
        for index in 0..self.world.actors.len() {
            if matches!(self.world.actors[index].origin, Origin::Wave { .. }) {
                self.discard(index);
            }
        }
        self.clear_away();
        self.world.director.ticks_left = self.stage.timer;
    }
}
