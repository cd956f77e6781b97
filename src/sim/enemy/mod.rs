//! Enemies' minds. Each makes the same sort of intent as a player's buttons do.

mod crowd;
mod plans;
mod steering;
mod targets;
mod thinker;

use thinker::Thinker;

use super::{Driver, EventKind, Intent, Plan, State, Step};

impl Step<'_> {
    pub(super) fn think_for_enemies(&mut self) {
        let targets = self.targets();
        let mut routes = std::mem::take(&mut self.scratch().routes);
        let mut random = self.random().clone();
        for index in 0..self.actors().len() {
            let (kind, actor) = (self.kind(index), &self.actors()[index]);
            let Driver::Enemy(brain) = &actor.driver else { continue };
            if actor.frozen > 0 || actor.health == 0 {
                continue;
            }
            let next = kind.minds.get(usize::from(brain.phase) + 1);
            let enraged =
                next.is_some_and(|next| f32::from(actor.health) <= next.below * f32::from(actor.full_health));
            let is_busy =
                matches!(actor.state, State::Acting(_)) && brain.plan != (Plan::Strike { chain: true });
            if is_busy && !enraged {
                self.edit(index).as_fighter(|fighter| fighter.intent = Intent::default());
                continue;
            }
            let mut brain = *brain;
            if enraged {
                brain.phase += 1;
                brain.adopt(Plan::Recover, 0);
                self.emit(index, EventKind::Enraged(actor.kind, brain.phase));
            }
            let mut thinker = Thinker {
                world: self,
                actor: &self.actors()[index],
                kind,
                mind: &kind.minds[usize::from(brain.phase)],
                targets: &targets,
                brain: &mut brain,
                random: &mut random,
                routes: &mut routes,
            };
            let intent = thinker.think();
            let mut actor = self.edit(index);
            actor.as_fighter(|fighter| fighter.intent = intent);
            if let Driver::Enemy(kept) = actor.driver_mut() {
                *kept = brain;
            }
        }
        self.jostle(&targets.crowd);
        *self.random() = random;
        self.scratch().routes = routes;
    }
}
