//! Enemies' minds. Each makes the same sort of intent as a player's buttons do.

mod plans;
mod steering;
mod targets;

use glam::IVec2;

use targets::Marks;

use super::actor::Driver;
use super::fighter::Intent;
use super::{Actor, EventKind, State, Step};
use crate::content::{Kind, Mind};
use crate::nav::{PatchId, Pilot, Routes};
use crate::physics::{BodyId, Facing};

/// What an enemy is up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Plan {
    /// Keeping its post near the player until its turn comes.
    #[default]
    Wait,
    /// Closing in to make the attack of this number in its mind's list.
    Engage(u16),
    /// Attacking, and going on with the chain if so minded.
    Strike { chain: bool },
    /// Backing off.
    Retreat,
    /// Blocking.
    Guard,
    /// Going for a weapon.
    Fetch(BodyId),
    /// Waiting to get its body back after a blow.
    Recover,
}

/// What an enemy remembers.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Brain {
    plan: Plan,
    /// Ticks until the plan is up.
    patience: u16,
    /// The number of its present mind.
    phase: u8,
    /// The seat of the player that it is after.
    seat: u8,
    /// The side of that player which it keeps to.
    side: Facing,
    /// Its post's offset beyond the usual distance, in x and in y.
    post: IVec2,
    /// Where it is walking to.
    goal: Option<(PatchId, IVec2)>,
    pilot: Pilot,
    /// Whether it has made up its mind about blocking the attack that it sees.
    has_judged: bool,
    /// Ticks for which it has been off the screen or had no way to its player.
    pub lost: u16,
}

impl Brain {
    /// Scales its speed, except in a leap, which was rehearsed at the kind's own.
    pub fn pace(&self, kind: &Kind) -> f32 {
        if self.pilot.is_leaping() { 1.0 } else { kind.minds[usize::from(self.phase)].pace }
    }

    /// The same thoughts in a changed kind, on changed ground.
    pub fn carried_to(self, kind: &Kind) -> Self {
        let phase = self.phase.min((kind.minds.len() - 1) as u8);
        let plan = match self.plan {
            Plan::Engage(attack) if usize::from(attack) >= kind.minds[usize::from(phase)].attacks.len() => {
                Plan::Wait
            }
            plan => plan,
        };
        Self { phase, plan, goal: None, pilot: self.pilot.off_the_map(), ..self }
    }

    pub fn start_afresh(&mut self) {
        *self = Self { phase: self.phase, ..Self::default() };
    }

    fn adopt(&mut self, plan: Plan, patience: u16) {
        (self.plan, self.patience, self.goal) = (plan, patience, None);
    }
}

/// One enemy in the middle of a thought.
struct Thinker<'t, 'a> {
    tick: &'t mut Step<'a>,
    marks: &'t Marks,
    routes: &'t mut Routes,
    index: usize,
    kind: &'a Kind,
    mind: &'a Mind,
    brain: &'t mut Brain,
}

impl Step<'_> {
    pub(super) fn think_for_enemies(&mut self) {
        let (marks, mut routes) = (self.world.marks(), std::mem::take(&mut self.world.scratch.routes));
        for index in 0..self.world.actors.len() {
            let kind = self.kind(index);
            let actor = &mut self.world.actors[index];
            let Driver::Enemy(brain) = &actor.driver else { continue };
            if actor.frozen > 0 || actor.health == 0 {
                continue;
            }
            let next = kind.minds.get(usize::from(brain.phase) + 1);
            let enraged =
                next.is_some_and(|next| f32::from(actor.health) <= next.below * f32::from(actor.full_health));
            if matches!(actor.state, State::Acting(_))
                && brain.plan != (Plan::Strike { chain: true })
                && !enraged
            {
                actor.intent = Intent::default();
                continue;
            }
            let mut brain = *brain;
            if enraged {
                brain.phase += 1;
                brain.adopt(Plan::Recover, 0);
                self.emit(index, EventKind::Enraged(self.world.actors[index].kind, brain.phase));
            }
            let mind = &kind.minds[usize::from(brain.phase)];
            let intent = Thinker {
                tick: self,
                marks: &marks,
                routes: &mut routes,
                index,
                kind,
                mind,
                brain: &mut brain,
            }
            .think();
            let actor = &mut self.world.actors[index];
            actor.intent = intent;
            if let Driver::Enemy(kept) = &mut actor.driver {
                *kept = brain;
            }
        }
        self.world.scratch.routes = routes;
    }
}

impl Thinker<'_, '_> {
    fn think(&mut self) -> Intent {
        match self.actor().state {
            State::Free | State::Blocking(_) => self.act_freely(),
            State::Acting(_) => self.go_on_with_chain(),
            _ => {
                self.brain.pilot.interrupt();
                self.brain.adopt(Plan::Recover, 0);
                Intent::default()
            }
        }
    }

    fn actor(&self) -> &Actor {
        &self.tick.world.actors[self.index]
    }
}
