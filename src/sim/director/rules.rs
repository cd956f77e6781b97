//! A stage's trigger-to-action rules.

use crate::content::{Command, Trigger};
use crate::sim::{Director, EventKind, WaveState, World};

impl World {
    fn is_met(&self, trigger: Trigger) -> bool {
        match trigger {
            Trigger::Enter(area) => self.anyone_in(&area),
            Trigger::WaveStarted(wave) => self.progress().wave(wave) != WaveState::Waiting,
            Trigger::WaveBeaten(wave) => self.progress().wave(wave) == WaveState::Beaten,
            Trigger::Gone(id) => self
                .actor(id)
                .is_none_or(|actor| actor.is_carried() || (actor.full_health > 0 && actor.health == 0)),
            Trigger::Tick(tick) => self.tick() >= tick,
        }
    }
}

impl Director<'_> {
    pub(super) fn apply_rules(&mut self) {
        for (number, rule) in self.stage.rules.iter().enumerate() {
            if !self.progress().fired[number] && self.is_met(rule.when) {
                self.progress_mut().fired[number] = true;
                // Starting part way through opens the gates of the skipped waves, without their lines.
                let is_heard = self.tick() > 1 || !self.is_about_a_beaten_wave(rule.when);
                if is_heard {
                    self.announce(EventKind::RuleFired(number as u16));
                }
                for &command in
                    rule.then.iter().filter(|command| is_heard || !matches!(command, Command::Say(_)))
                {
                    self.apply(None, command);
                }
            }
        }
    }

    fn is_about_a_beaten_wave(&self, trigger: Trigger) -> bool {
        let (Trigger::WaveStarted(wave) | Trigger::WaveBeaten(wave)) = trigger else { return false };
        self.is_met(Trigger::WaveBeaten(wave))
    }
}
