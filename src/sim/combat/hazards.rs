//! Boxes that hurt whoever is in them.

use crate::content::{Hit, Rhythm};
use crate::sim::world::scratch::Blow;
use crate::sim::{Actor, World};

impl World {
    /// The blow that a body's hazard is striking, or will be in so many ticks, with its box where it is now.
    pub(crate) fn hazard_of(&self, actor: &Actor, ahead: u32) -> Option<Hit> {
        let hazard =
            self.kind_of(actor).hazard.as_ref().filter(|_| actor.is_present() && !actor.is_beaten())?;
        let is_on = matches!(hazard.rhythm_at(actor.age.wrapping_add(ahead)), Rhythm::On(_));
        is_on.then(|| Hit { bounds: actor.place(&hazard.hit.bounds), ..hazard.hit })
    }

    pub(super) fn find_hazard_blows(&self, blows: &mut Vec<Blow>) {
        for (source, actor) in self.actors().iter().enumerate() {
            let Some((hit, hazard)) = self.hazard_of(actor, 0).zip(self.kind_of(actor).hazard.as_ref())
            else {
                continue;
            };
            let is_exposed = |victim: &Actor| {
                victim.fighter().is_none_or(|fighter| fighter.burn_cooldown == 0)
                    && self.is_in_group(victim, &hazard.victims)
            };
            let others = self.actors().iter().enumerate();
            let landed =
                others.filter_map(|(index, victim)| self.land(source, index, &hit, || is_exposed(victim)));
            blows.extend(landed.map(|blow| Blow { respite: Some(hazard.again), credit: None, ..blow }));
        }
    }
}
