//! Keeps the players' allies with them.

use crate::sim::{Actor, Director, Driver, Team};

/// An ally who has been out of the view for this many ticks drops in.
const LEFT_BEHIND_TICKS: u16 = 180;

fn is_ally(actor: &Actor) -> bool {
    actor.team == Team::Players && actor.is_fighting() && matches!(actor.driver, Driver::Enemy(_))
}

impl Director<'_> {
    pub(super) fn keep_allies(&mut self) {
        let count = if self.logic().has_sides { self.actors().len() } else { 0 };
        for index in 0..count {
            let actor = &self.actors()[index];
            let Some(fighter) = actor.fighter().filter(|_| is_ally(actor)) else { continue };
            let lost = if self.camera().shows(actor.body.position) { 0 } else { fighter.lost + 1 };
            self.edit(index).as_fighter(|fighter| fighter.lost = lost % LEFT_BEHIND_TICKS);
            if lost >= LEFT_BEHIND_TICKS {
                self.bring_back(index);
            }
        }
    }

    /// Those who are out of the view come into it now.
    pub(super) fn gather_allies(&mut self) {
        for index in 0..self.actors().len() {
            if is_ally(&self.actors()[index]) && !self.camera().shows(self.actors()[index].body.position) {
                self.bring_back(index);
            }
        }
    }
}
