//! Runs the stage: its waves, rules, doors, checkpoints, timer and exit, and the players' lives.

mod lives;
mod rules;
mod spots;
mod waves;

use glam::Vec3;

use super::{EventKind, Outcome, Step, TICK_RATE, World};
use crate::content::Stage;
use crate::input::Inputs;
use crate::physics::{Aabb, Exact};

/// How near a player must pass to a checkpoint, in x and in height.
const CHECKPOINT_REACH: Vec3 = Vec3::new(24.0, f32::INFINITY, 48.0);

/// How far a wave has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Progress {
    Waiting,
    Fighting(waves::Fight),
    Beaten,
}

/// How far the stage has got.
#[derive(Clone, Debug, Hash)]
pub(super) struct Director {
    waves: Vec<Progress>,
    /// For each rule, whether it has been set off.
    fired: Vec<bool>,
    /// Where a continued game resumes.
    resume_at: Exact,
    /// How many of the checkpoints are behind the players.
    checkpoints_passed: usize,
    ticks_left: Option<u32>,
    /// The tick on which the last fight ended.
    calm_since: Option<u32>,
}

impl Director {
    /// Waves before `first_wave` count as beaten; with none, those that lie wholly to the left of `at`.
    pub fn new(stage: &Stage, first_wave: Option<usize>, at: Option<f32>) -> Self {
        let left_behind = |x| {
            let passed = stage.waves.iter().take_while(|wave| wave.trigger.is_none_or(|area| area.max.x < x));
            // Waves that have no trigger are wherever the players are, unless they go with one that has.
            if passed.clone().any(|wave| wave.trigger.is_some()) { passed.count() } else { 0 }
        };
        let skipped = first_wave.or(at.map(left_behind)).unwrap_or_default();
        Self {
            waves: (0..stage.waves.len())
                .map(|wave| if wave < skipped { Progress::Beaten } else { Progress::Waiting })
                .collect(),
            fired: vec![false; stage.rules.len()],
            resume_at: Exact::default(),
            checkpoints_passed: 0,
            ticks_left: stage.timer,
            calm_since: None,
        }
    }

    /// The same progress on a changed stage, whose waves and rules are matched by their numbers.
    pub fn carried_to(&self, stage: &Stage) -> Self {
        let mut carried = self.clone();
        carried.waves.resize(stage.waves.len(), Progress::Waiting);
        carried.fired.resize(stage.rules.len(), false);
        carried.ticks_left = stage.timer.map(|limit| self.ticks_left.unwrap_or(limit).min(limit));
        carried
    }

    fn fights(&self) -> impl Iterator<Item = (usize, &waves::Fight)> {
        self.waves.iter().enumerate().filter_map(|(number, progress)| match progress {
            Progress::Fighting(fight) => Some((number, fight)),
            _ => None,
        })
    }

    /// The left edge at which a fight holds the screen.
    pub fn locked_screen(&self) -> Option<f32> {
        self.fights().find_map(|(_, fight)| fight.screen).map(|left| left as f32)
    }
}

impl World {
    /// The number of the wave that is being fought, counted from 0.
    pub fn wave(&self) -> Option<usize> {
        self.director.fights().last().map(|(number, _)| number)
    }

    /// How many waves are beaten.
    pub fn waves_beaten(&self) -> usize {
        self.director.waves.iter().filter(|progress| **progress == Progress::Beaten).count()
    }

    /// Where the players should go next: to the next wave, or to the exit. There is nowhere during a fight.
    pub fn objective(&self) -> Option<Aabb> {
        let waves = self.director.waves.iter().zip(&self.stage().waves);
        let next =
            waves.filter(|(progress, _)| **progress == Progress::Waiting).find_map(|(_, wave)| wave.trigger);
        next.or(self.stage().exit).filter(|_| self.wave().is_none())
    }

    /// Ticks since the last fight ended, if one has and no other has begun.
    pub fn ticks_since_fight(&self) -> Option<u32> {
        self.director.calm_since.filter(|_| self.wave().is_none()).map(|tick| self.tick.wrapping_sub(tick))
    }

    /// What the stage's timer reads, if it has one.
    pub fn seconds_left(&self) -> Option<u32> {
        self.director.ticks_left.map(|ticks| ticks.div_ceil(TICK_RATE))
    }

    /// Whether a living player is in a region, if only in the air.
    fn anyone_in(&self, area: &Aabb) -> bool {
        self.heroes().any(|hero| hero.health > 0 && area.contains(hero.body.position))
    }

    fn anyone_stands_in(&self, area: &Aabb) -> bool {
        self.heroes().any(|hero| hero.health > 0 && hero.body.grounded() && area.contains(hero.body.position))
    }
}

impl Step<'_> {
    pub(super) fn direct_stage(&mut self, inputs: Inputs) {
        if self.world.outcome != Outcome::Cleared {
            self.count_lives(inputs);
        }
        if self.world.outcome == Outcome::Playing {
            self.run_waves();
            self.apply_rules();
            self.use_doors();
            self.pass_checkpoints();
            self.run_timer();
            self.judge();
        }
    }

    fn use_doors(&mut self) {
        let mut entered = None;
        for (seat, index) in self.world.hero_indices().into_iter().enumerate() {
            let Some(hero) = index.map(|index| &self.world.actors[index]) else { continue };
            let door = self.stage.doors.iter().find(|door| door.area.contains(hero.body.position));
            let player = &mut self.world.players[seat];
            player.clear_of_doors |= door.is_none();
            entered =
                entered.or(door.filter(|_| player.clear_of_doors && hero.health > 0 && hero.body.grounded()));
        }
        if let Some(door) = entered.filter(|_| self.world.wave().is_none()) {
            self.gather_players(door.to);
            self.announce(EventKind::ChangedRoom);
        }
    }

    fn pass_checkpoints(&mut self) {
        let mut ahead =
            self.stage.checkpoints.iter().enumerate().skip(self.world.director.checkpoints_passed);
        let is_reached = |place: &Vec3| {
            self.world.anyone_stands_in(&Aabb::between(*place, *place).grown(CHECKPOINT_REACH))
        };
        if let Some((number, &place)) = ahead.find(|(_, place)| is_reached(place)) {
            (self.world.director.checkpoints_passed, self.world.director.resume_at) =
                (number + 1, Exact(place));
            self.announce(EventKind::Checkpoint);
        }
    }

    /// When time runs out every player loses a life, and the timer starts again.
    fn run_timer(&mut self) {
        let Some(left) =
            self.world.director.ticks_left.filter(|_| self.world.drill.is_none()).map(|ticks| ticks - 1)
        else {
            return;
        };
        self.world.director.ticks_left = if left == 0 { self.stage.timer } else { Some(left) };
        if left == 10 * TICK_RATE {
            self.announce(EventKind::Hurry);
        }
        if left == 0 {
            for index in self.world.hero_indices().into_iter().flatten() {
                self.wound(index, u16::MAX);
                self.knock_down(index, glam::Vec2::Y * 2.0);
            }
        }
    }

    fn judge(&mut self) {
        let world = &mut *self.world;
        let finished = match &self.stage.exit {
            Some(exit) => world.anyone_stands_in(exit),
            None => !self.stage.waves.is_empty(),
        };
        if finished && world.waves_beaten() == self.stage.waves.len() {
            world.outcome = Outcome::Cleared;
            world
                .actors
                .iter_mut()
                .filter(|actor| actor.seat().is_some())
                .for_each(|hero| hero.protected = u16::MAX);
            self.gather_spoils();
        }
    }
}
