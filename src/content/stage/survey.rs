//! What a stage's rules, kinds and scripts can come to do, as far as that is known before it is played.

use std::collections::BTreeSet;

use crate::content::KindId;
use crate::content::logic::{Call, Function};

/// Whose commands a call is among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caller {
    /// The stage's rule of this number.
    Rule(usize),
    Kind(KindId),
}

impl Caller {
    pub fn rule(self) -> Option<usize> {
        if let Self::Rule(number) = self { Some(number) } else { None }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    /// Every kind that its objects, waves and rules can bring in, with what those leave behind or shoot.
    pub cast: BTreeSet<KindId>,
    pub calls: Vec<(Caller, Call)>,
    /// Whether players may get where walking, jumping and lifts would not take them, or win by other means.
    pub bends_reach: bool,
    /// Whether it has other rules than [plain](crate::content::logic::Rule::is_plain) ones, or any that bend reach.
    pub is_scripted: bool,
    /// The numbers of its rules that have a `for`.
    pub rules_for_bodies: Vec<u16>,
    /// Whether any body can have a rule of its own, any rule waits for an incident, any mind has a script, and any
    /// kind is a hazard. A tick does not look for what a stage has none of.
    pub has_body_rules: bool,
    pub has_incident_rules: bool,
    pub has_mind_scripts: bool,
    pub has_hazards: bool,
}

impl Survey {
    pub fn calls_to(&self, function: Function) -> impl Iterator<Item = &Call> {
        self.calls.iter().map(|(_, call)| call).filter(move |call| call.function == function)
    }
}
