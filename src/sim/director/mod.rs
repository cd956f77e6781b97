//! Runs the stage: its waves, doors, checkpoints, timer and exit, and the players' lives.

mod allies;
mod camera;
mod entrances;
mod lives;
mod overdue;
mod spots;
mod waves;

use glam::{Vec2, Vec3};

pub(crate) use overdue::LAST_CHANCE;

use super::{Director, Ending, EventKind, Outcome, TICK_RATE, World};
use crate::input::Inputs;
use crate::physics::Aabb;

/// How near a player must pass to a checkpoint, in x and in height.
const CHECKPOINT_REACH: Vec3 = Vec3::new(24.0, f32::INFINITY, 48.0);
/// The players are told to hurry with this long left.
const HURRY_TICKS: u32 = 10 * TICK_RATE;
/// How the end of time throws the players up.
const TIME_UP: Vec2 = Vec2::new(0.0, 2.0);

impl World {
    /// The number of the wave that is being fought, counted from 0.
    pub fn wave(&self) -> Option<usize> {
        self.progress().fights.last().map(|fight| fight.wave.into())
    }

    /// How many waves are beaten.
    pub fn waves_beaten(&self) -> usize {
        self.progress().beaten()
    }

    /// Where the players should go next: to the next wave, or to the exit. There is nowhere during a fight.
    pub fn objective(&self) -> Option<Aabb> {
        self.triggers_ahead()
            .next()
            .map(|(_, area)| area)
            .or(self.stage().exit)
            .filter(|_| self.wave().is_none())
    }

    /// The waves that must be beaten and wait for a player to set them off, in order, with where.
    pub(crate) fn triggers_ahead(&self) -> impl Iterator<Item = (usize, Aabb)> {
        let needed = self.progress().waiting().filter(|&number| !self.stage().waves[number].is_optional);
        needed.filter_map(|number| Some((number, self.stage().waves[number].trigger?)))
    }

    /// Ticks since the last fight ended, if one has and no other has begun.
    pub fn ticks_since_fight(&self) -> Option<u32> {
        let ended = self.progress().calm_since.filter(|_| self.wave().is_none())?;
        Some(self.tick().wrapping_sub(ended))
    }

    /// What the stage's timer reads, if it has one.
    pub fn seconds_left(&self) -> Option<u32> {
        self.progress().ticks_left.map(|ticks| ticks.div_ceil(TICK_RATE))
    }

    /// Whether the stage is not yet decided, and is not waiting for a cutscene, for dialogue or for a fault.
    fn is_under_way(&self) -> bool {
        let staging = self.staging();
        self.outcome() == Outcome::Playing
            && staging.cutscene.is_none()
            && staging.dialogue.is_none()
            && !self.logic().is_halted
    }

    /// Whether the players are in a fight that they cannot walk away from.
    pub(in crate::sim) fn must_fight(&self) -> bool {
        let fights = &self.progress().fights;
        fights
            .iter()
            .any(|fight| fight.screen.is_some() || !self.stage().waves[usize::from(fight.wave)].is_optional)
    }

    /// Whether a living player is in a region, if only in the air.
    fn anyone_in(&self, area: &Aabb) -> bool {
        self.heroes().any(|hero| hero.health > 0 && area.contains(hero.body.position))
    }

    fn anyone_stands_in(&self, area: &Aabb) -> bool {
        self.heroes().any(|hero| hero.health > 0 && hero.body.grounded() && area.contains(hero.body.position))
    }
}

impl Director<'_> {
    pub(super) fn direct_stage(&mut self, inputs: Inputs) {
        if self.outcome() != Outcome::Cleared && self.staging().ending.is_none() {
            self.count_lives(inputs);
        }
        if self.is_under_way() {
            self.keep_allies();
            self.use_doors();
            self.pass_checkpoints();
            self.run_timer();
            self.check_cleared();
        }
    }

    fn use_doors(&mut self) {
        let mut entered = None;
        for (seat, index) in self.hero_indices().into_iter().enumerate() {
            let Some(hero) = index.map(|index| &self.actors()[index]) else { continue };
            let door = self.stage.doors.iter().find(|door| door.area.contains(hero.body.position));
            let can_enter = hero.health > 0 && hero.body.grounded();
            let player = self.player_mut(seat);
            player.clear_of_doors |= door.is_none();
            entered = entered.or(door.filter(|_| player.clear_of_doors && can_enter));
        }
        if let Some(door) = entered.filter(|_| !self.must_fight()) {
            if self.wave().is_some() {
                self.reset_fights();
            }
            self.take_players_to(door.to);
            self.announce(EventKind::ChangedRoom);
        }
    }

    /// Brings the players, and their allies, to a place that may be out of the view.
    pub(in crate::sim) fn take_players_to(&mut self, place: Vec3) {
        self.gather_players(place);
        self.gather_allies();
    }

    fn pass_checkpoints(&mut self) {
        let mut ahead = self.stage.checkpoints.iter().enumerate().skip(self.progress().checkpoints_passed);
        let is_reached =
            |place: &Vec3| self.anyone_stands_in(&Aabb::between(*place, *place).grown(CHECKPOINT_REACH));
        if let Some((number, &place)) = ahead.find(|(_, place)| is_reached(place)) {
            self.progress_mut().checkpoints_passed = number + 1;
            self.progress_mut().resume_at = place;
            self.announce(EventKind::Checkpoint);
        }
    }

    /// When time runs out every player loses a life, and the timer starts again.
    fn run_timer(&mut self) {
        let Some(ticks) = self.progress().ticks_left.filter(|_| self.drill().is_none()) else { return };
        let left = ticks - 1;
        self.progress_mut().ticks_left = if left == 0 { self.stage.timer } else { Some(left) };
        if left == HURRY_TICKS {
            self.announce(EventKind::Hurry);
        }
        if left == 0 {
            for index in self.hero_indices().into_iter().flatten() {
                self.show(index);
                self.wound(index, u16::MAX);
                self.knock_down(index, TIME_UP);
            }
        }
    }

    fn check_cleared(&mut self) {
        let is_finished = || match &self.stage.exit {
            Some(exit) => self.anyone_stands_in(exit),
            None => self.stage.waves.iter().any(|wave| !wave.is_optional),
        };
        if !self.progress().owes_a_wave() && !self.must_fight() && is_finished() {
            self.conclude(None);
            self.remove_bodies();
        }
    }

    /// Decides the stage, unless it is decided. With no `ending` it is cleared in the usual way.
    pub(in crate::sim) fn conclude(&mut self, ending: Option<Ending>) {
        if self.outcome() != Outcome::Playing {
            return;
        }
        self.progress_mut().outcome =
            if ending == Some(Ending::Failed) { Outcome::GameOver } else { Outcome::Cleared };
        for index in self.hero_indices().into_iter().flatten() {
            self.edit(index).as_fighter(|fighter| fighter.protected = u16::MAX);
        }
        if ending.is_none() {
            self.collect_leftover_coins();
        }
        self.staging_mut().ending = ending;
        self.staging_mut().prompts = Default::default();
    }
}
