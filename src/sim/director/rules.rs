//! A stage's trigger-to-action rules.

use glam::Vec3;

use super::Progress;
use crate::content::{Deed, Trigger};
use crate::physics::Facing;
use crate::sim::actor::Driver;
use crate::sim::{EventKind, State, Step, World};

impl World {
    fn is_met(&self, trigger: Trigger) -> bool {
        match trigger {
            Trigger::Enter(area) => self.anyone_in(&area),
            Trigger::WaveStarted(wave) => self.director.waves[wave] != Progress::Waiting,
            Trigger::WaveBeaten(wave) => self.director.waves[wave] == Progress::Beaten,
            Trigger::Gone(id) => self
                .actor(id)
                .is_none_or(|actor| actor.is_carried() || (actor.full_health > 0 && actor.health == 0)),
            Trigger::Tick(tick) => self.tick >= tick,
        }
    }
}

impl Step<'_> {
    pub(super) fn apply_rules(&mut self) {
        for (number, rule) in self.stage.rules.iter().enumerate() {
            if !self.world.director.fired[number] && self.world.is_met(rule.when) {
                self.world.director.fired[number] = true;
                // Starting part way through opens the gates of the skipped waves, without their lines.
                if self.world.tick > 1 || !self.is_about_a_beaten_wave(rule.when) {
                    self.announce(EventKind::RuleFired(number as u16));
                }
                rule.then.iter().for_each(|deed| self.perform(deed));
            }
        }
    }

    fn is_about_a_beaten_wave(&self, trigger: Trigger) -> bool {
        matches!(trigger, Trigger::WaveStarted(wave) | Trigger::WaveBeaten(wave) if self.world.is_met(Trigger::WaveBeaten(wave)))
    }

    fn perform(&mut self, deed: &Deed) {
        match *deed {
            Deed::Open(id) => {
                if let Some(index) = self.world.index_of(id) {
                    self.world.actors[index].enter(State::Opening);
                    self.emit(index, EventKind::Opened);
                }
            }
            Deed::Start(id) | Deed::Stop(id) => {
                if let Some(Driver::Lift(lift)) =
                    self.world.index_of(id).map(|index| &mut self.world.actors[index].driver)
                {
                    lift.parked = matches!(deed, Deed::Stop(_));
                }
            }
            Deed::Drop(kind, at) => {
                self.spawn_from(kind, at, Vec3::ZERO, Facing::Left);
            }
            // The event says which rule it was, and whoever shows text reads the line from the stage.
            Deed::Say(_) => {}
        }
    }
}
