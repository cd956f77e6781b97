//! A checked rule.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Group, Program};
use crate::content::code::Code;
use crate::input::Button;
use crate::physics::{Aabb, BodyId};

#[derive(Debug)]
pub(crate) struct Rule {
    pub when: Trigger,
    pub condition: Option<Code>,
    pub repeats: bool,
    /// Each of these bodies has the rule for its own. With none it is the stage's, or that of each body of its kind.
    pub owners: Option<Group>,
    pub then: Program,
}

#[derive(Clone, Debug)]
pub(crate) enum Trigger {
    Begin,
    Tick(u32),
    Every(u32),
    Is(Code),
    Enter(Aabb),
    Leave(Aabb),
    Press {
        button: Button,
        area: Aabb,
        prompt: Option<Arc<str>>,
    },
    Touch(Group),
    /// This wave, counted from 0, has begun.
    WaveStarted(usize),
    /// This wave, counted from 0, is beaten.
    WaveBeaten(usize),
    /// All of these objects are.
    Gone(Arc<[BodyId]>),
    On(Incident),
}

/// Something that happens to a body at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Incident {
    Hit,
    Hits,
    Blocks,
    Lands,
    Beaten,
    Taken,
}

impl Rule {
    /// Whether it acts once, at once, and on nothing but where players have been and what they have beaten.
    pub fn is_plain(&self) -> bool {
        let is_plain = matches!(
            self.when,
            Trigger::Tick(_)
                | Trigger::Enter(_)
                | Trigger::WaveStarted(_)
                | Trigger::WaveBeaten(_)
                | Trigger::Gone(_)
        );
        is_plain && !self.repeats && self.condition.is_none() && self.owners.is_none() && self.then.is_plain()
    }
}
