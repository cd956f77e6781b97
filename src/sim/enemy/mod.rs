//! The minds of enemies, allies and bystanders. Each makes the same sort of intent as a player's buttons do.

mod approach;
mod crowd;
mod plans;
mod steering;
mod targets;
mod thinker;

use glam::I8Vec2;

use thinker::Thinker;

use super::{Driver, EventKind, Intent, Plan, State, Step};
use crate::locomotion::Steering;
use crate::physics::sign;

/// A move that steers has found its foe's lane within this many px.
const IN_LANE: f32 = 2.0;

impl Step<'_> {
    pub(super) fn think_for_enemies(&mut self) {
        let (targets, stands_by) = (self.targets(), self.staging().cutscene.is_some());
        let mut routes = std::mem::take(&mut self.scratch().routes);
        let mut random = self.random().clone();
        for index in 0..self.actors().len() {
            let (kind, actor) = (self.kind(index), &self.actors()[index]);
            let Driver::Enemy(brain) = &actor.driver else { continue };
            if actor.frozen > 0 || !actor.is_fighting() {
                continue;
            }
            let next = kind.minds.get(usize::from(brain.phase) + 1);
            let enraged =
                next.is_some_and(|next| f32::from(actor.health) <= next.below * f32::from(actor.full_health));
            let is_busy =
                matches!(actor.state, State::Acting(_)) && brain.plan != (Plan::Strike { chain: true });
            if (is_busy && !enraged) || (stands_by && actor.body.grounded()) {
                let steers = actor.frame(kind).is_some_and(|frame| frame.steer > 0.0);
                let lane = steers
                    .then(|| targets.find(brain.target))
                    .flatten()
                    .map(|target| target.feet.y - actor.body.position.y);
                let heading = I8Vec2::new(0, lane.filter(|gap| gap.abs() > IN_LANE).map_or(0.0, sign) as i8);
                let intent =
                    Intent { steering: Steering { heading, ..Steering::default() }, ..Intent::default() };
                self.edit(index).as_fighter(|fighter| fighter.intent = intent);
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
        if !stands_by {
            self.jostle(&targets.crowd);
        }
        *self.random() = random;
        self.scratch().routes = routes;
    }
}
