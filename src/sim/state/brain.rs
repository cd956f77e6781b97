//! What an enemy remembers from tick to tick.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::content::Kind;
use crate::nav::{Pilot, Spot};
use crate::physics::{BodyId, Facing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Plan {
    /// Keeping its post near the player until its turn comes.
    #[default]
    Wait,
    /// Closing in to make the attack of this number in its mind's list.
    Engage(u16),
    /// Attacking and, if `chain`, going on to the next move of the combo.
    Strike {
        chain: bool,
    },
    Retreat,
    Guard,
    Fetch(BodyId),
    /// Waiting until it can act again after a blow.
    Recover,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Brain {
    pub plan: Plan,
    /// Ticks until the plan expires.
    pub patience: u16,
    /// The number of its present mind.
    pub phase: u8,
    /// Whom it fights or, with no foe, follows.
    pub target: BodyId,
    pub side: Facing,
    /// Its post's offset beyond the usual distance, in x and in y.
    pub post: IVec2,
    /// Where it is walking to.
    pub goal: Option<Spot>,
    /// Where that is from its player's feet, if it is a place in the fight round them.
    pub stand: Option<IVec2>,
    pub pilot: Pilot,
    /// Whether it has already rolled for blocking the attack that it sees.
    pub has_rolled_block: bool,
    /// Whether it has no way to its player, or must wait for one.
    pub is_cut_off: bool,
}

impl Brain {
    /// Scales its speed, except in a leap, which was rehearsed at the kind's own.
    pub fn pace(&self, kind: &Kind) -> f32 {
        if self.pilot.is_leaping() { 1.0 } else { kind.minds[usize::from(self.phase)].pace }
    }

    /// The same state for a reloaded kind and stage, whose phases, attacks and patches may differ.
    pub fn carried_to(self, kind: &Kind) -> Self {
        let phase = self.phase.min((kind.minds.len() - 1) as u8);
        let attacks = kind.minds[usize::from(phase)].attacks.len();
        let is_gone = matches!(self.plan, Plan::Engage(attack) if usize::from(attack) >= attacks);
        let plan = if is_gone { Plan::Wait } else { self.plan };
        Self { phase, plan, goal: None, pilot: self.pilot.without_patch(), ..self }
    }

    pub fn start_afresh(&mut self) {
        *self = Self { phase: self.phase, ..Self::default() };
    }

    pub fn adopt(&mut self, plan: Plan, patience: u16) {
        self.plan = plan;
        self.patience = patience;
        self.goal = None;
        self.is_cut_off = false;
    }
}
