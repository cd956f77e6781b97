//! How far a stage has got: its waves, checkpoints, timer and outcome.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Setup;
use crate::content::Stage;
use crate::physics::{BodyId, unsigned_zeros};

/// More fights than this at once are rare.
const USUAL_FIGHTS: usize = 8;

/// How a stage stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Not yet decided.
    Playing,
    /// The players won.
    Cleared,
    /// Every player is out of lives. Start continues, while continues last.
    GameOver,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fight {
    /// The number of its wave.
    pub wave: u16,
    /// The left edge of its locked screen.
    pub screen: Option<f32>,
    /// The platform that the locked screen travels with.
    pub floor: Option<BodyId>,
    /// The entry of its `enemies` that is being sent in, and how many of that have come.
    pub entry: u32,
    pub sent: u16,
    /// Ticks since the last one came.
    pub waited: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum WaveState {
    Waiting,
    Fighting,
    Beaten,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub outcome: Outcome,
    pub continues: u8,
    waves: Vec<WaveState>,
    /// One for each wave that is being fought, in their order.
    pub fights: Vec<Fight>,
    /// How many waves are beaten, and the number of the first that is still waiting. A tick must not cost more
    /// for there being more waves.
    beaten: usize,
    first_waiting: usize,
    /// How many of the waves that must be beaten are not.
    owed: usize,
    /// Where a continued game resumes.
    #[serde(serialize_with = "unsigned_zeros")]
    pub resume_at: Vec3,
    /// How many of the checkpoints are behind the players.
    pub checkpoints_passed: usize,
    pub ticks_left: Option<u32>,
    /// The tick on which the last fight ended.
    pub calm_since: Option<u32>,
}

impl Progress {
    /// Waves before the setup's `wave` count as beaten; with none, those that lie wholly to the left of its `at`.
    pub fn new(stage: &Stage, setup: &Setup) -> Self {
        let left_behind = |x: f32| {
            let passed = stage.waves.iter().take_while(|wave| wave.trigger.is_none_or(|area| area.max.x < x));
            // Waves that have no trigger are wherever the players are, unless they go with one that has.
            if passed.clone().any(|wave| wave.trigger.is_some()) { passed.count() } else { 0 }
        };
        let skipped = setup.wave.or(setup.at.map(|at| left_behind(at.x))).unwrap_or_default();
        Self {
            outcome: Outcome::Playing,
            continues: setup.continues.unwrap_or(stage.game.rules.continues),
            waves: (0..stage.waves.len())
                .map(|wave| if wave < skipped { WaveState::Beaten } else { WaveState::Waiting })
                .collect(),
            fights: Vec::with_capacity(USUAL_FIGHTS),
            beaten: skipped,
            first_waiting: skipped,
            owed: stage.waves.iter().skip(skipped).filter(|wave| !wave.is_optional).count(),
            resume_at: Vec3::ZERO,
            checkpoints_passed: 0,
            ticks_left: stage.timer,
            calm_since: None,
        }
    }

    /// The same progress on a changed stage, whose waves and rules are matched by their numbers.
    pub fn carried_to(&self, stage: &Stage) -> Self {
        let mut carried = self.clone();
        carried.waves.resize(stage.waves.len(), WaveState::Waiting);
        carried.fights.retain(|fight| usize::from(fight.wave) < stage.waves.len());
        carried.recount(stage);
        carried.ticks_left = stage.timer.map(|limit| self.ticks_left.unwrap_or(limit).min(limit));
        carried
    }

    /// A game's rule may name a wave that this stage lacks, which never begins.
    pub fn wave(&self, number: usize) -> WaveState {
        self.waves.get(number).copied().unwrap_or(WaveState::Waiting)
    }

    pub fn owes_a_wave(&self) -> bool {
        self.owed > 0
    }

    /// Counts some waves as beaten, of which none is being fought.
    pub fn set_beaten(&mut self, waves: &[usize], stage: &Stage) {
        waves.iter().for_each(|&wave| self.waves[wave] = WaveState::Beaten);
        self.recount(stage);
    }

    /// Makes a wave that was beaten wait again.
    pub fn revive(&mut self, wave: usize, stage: &Stage) {
        self.waves[wave] = WaveState::Waiting;
        self.recount(stage);
    }

    pub fn beaten(&self) -> usize {
        self.beaten
    }

    /// The numbers of the waves that have not begun, in order.
    pub fn waiting(&self) -> impl Iterator<Item = usize> + use<'_> {
        (self.first_waiting..self.waves.len()).filter(|&number| self.waves[number] == WaveState::Waiting)
    }

    pub fn start_fight(&mut self, wave: usize, screen: Option<f32>) {
        let fight = Fight { wave: wave as u16, screen, floor: None, entry: 0, sent: 0, waited: 0 };
        self.fights.insert(self.fights.partition_point(|other| other.wave < fight.wave), fight);
        self.waves[wave] = WaveState::Fighting;
        let first_waiting = self.waiting().next();
        self.first_waiting = first_waiting.unwrap_or(self.waves.len());
    }

    pub fn win_fight(&mut self, wave: usize, stage: &Stage) {
        self.fights.retain(|fight| usize::from(fight.wave) != wave);
        self.waves[wave] = WaveState::Beaten;
        self.beaten += 1;
        self.owed -= usize::from(!stage.waves[wave].is_optional);
    }

    /// Makes the waves that are being fought wait again.
    pub fn abandon_fights(&mut self, stage: &Stage) {
        self.fights.drain(..).for_each(|fight| self.waves[usize::from(fight.wave)] = WaveState::Waiting);
        self.recount(stage);
    }

    fn recount(&mut self, stage: &Stage) {
        let unbeaten = self.waves.iter().zip(&stage.waves).filter(|(state, _)| **state != WaveState::Beaten);
        self.owed = unbeaten.filter(|(_, wave)| !wave.is_optional).count();
        self.beaten = self.waves.iter().filter(|&&wave| wave == WaveState::Beaten).count();
        self.first_waiting = self.waves.iter().take_while(|&&wave| wave != WaveState::Waiting).count();
    }

    /// The left edge at which a fight holds the screen.
    pub fn locked_screen(&self) -> Option<f32> {
        self.fights.iter().find_map(|fight| fight.screen)
    }
}
