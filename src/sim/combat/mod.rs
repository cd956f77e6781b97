//! Blows, and what comes of them.
//!
//! Every blow of a tick is found before any is applied, and those on one victim are applied as one, so
//! the result does not depend on the order of the bodies.

mod damage;
mod grip;
mod hazards;
mod missiles;
mod pickups;
mod strikes;

use super::Step;

impl Step<'_> {
    pub(super) fn resolve_hits(&mut self) {
        let mut blows = std::mem::take(&mut self.scratch().blows);
        blows.clear();
        self.find_blows(&mut blows);
        if self.stage.survey.has_hazards {
            self.find_hazard_blows(&mut blows);
        }
        blows.sort_unstable_by_key(|blow| (blow.victim, blow.attacker, blow.respite));
        for index in 0..self.actors().len() {
            let mut actor = self.edit(index);
            actor.set_frozen(actor.frozen.saturating_sub(1));
        }
        blows.iter().for_each(|blow| self.affect_attacker(blow));
        blows.chunk_by(|a, b| a.victim == b.victim).for_each(|on_one| self.apply_blows(on_one));
        self.take_holds(&blows);
        blows.iter().for_each(|blow| self.wear_out(blow));
        self.scratch().blows = blows;
    }
}
