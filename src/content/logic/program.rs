//! A list of commands, flattened so that the whole state of one that is under way is a position and a clock.

use std::collections::BTreeSet;

use glam::Vec3;

use super::{Call, Function, Group, Role, Slot, Value};
use crate::content::KindId;
use crate::content::code::Code;
use crate::content::text::Bookmark;
use crate::physics::Aabb;

#[derive(Debug, Default)]
pub(crate) struct Program {
    /// Each with the command that it came from.
    pub ops: Vec<(Op, Bookmark)>,
    /// What its commands and its expressions call.
    pub calls: Vec<Call>,
    /// The numbers of the script functions that its expressions call.
    pub scripts: BTreeSet<usize>,
}

/// One step of a program. A `usize` is the position of another.
#[derive(Debug)]
pub(crate) enum Op {
    /// Calls a function for each of some bodies that is in a region.
    Command {
        function: Function,
        who: Who,
        within: Option<Aabb>,
        arguments: Vec<Amount>,
    },
    Direct(Function, Vec<Amount>),
    /// Makes a body at a place that was checked as the stage loaded.
    Drop(KindId, Vec3),
    Set(Who, Slot, Amount),
    Run(Code),
    Wait(Amount),
    Until(Code),
    /// Waits until these bodies have got where they were sent, and have finished their moves.
    AwaitBodies(Who),
    AwaitView,
    AwaitFade,
    Jump(usize),
    JumpUnless(Code, usize),
    /// Begins a count of rounds.
    Count(Amount),
    /// Counts off a round, or with none left jumps.
    Round(usize),
    EndCount,
    /// Starts what follows as a sequence of its own, and jumps. With `for_new`, its `me` is the body last made.
    Fork {
        past: usize,
        for_new: bool,
    },
    End,
    /// Begins or ends a cutscene.
    Cutscene(bool),
    Ask(Box<Question>),
}

impl Program {
    /// What it makes at fixed places.
    pub fn drops(&self) -> impl Iterator<Item = (KindId, Vec3)> {
        self.ops
            .iter()
            .filter_map(|(op, _)| if let Op::Drop(kind, at) = *op { Some((kind, at)) } else { None })
    }

    /// Whether it does the same whenever it runs, and all on one tick.
    pub fn is_plain(&self) -> bool {
        self.ops.iter().all(|(op, _)| matches!(op, Op::Command { .. } | Op::Direct(..) | Op::Drop(..)))
    }
}

/// The bodies that a command is for.
#[derive(Clone, Debug)]
pub(crate) enum Who {
    Role(Role),
    Group(Group),
    Code(Code),
}

#[derive(Clone, Debug)]
pub(crate) enum Amount {
    Fixed(Value),
    Code(Code),
    /// Text with values in it.
    Joined(Vec<Amount>),
}

/// A page of dialogue.
#[derive(Debug)]
pub(crate) struct Question {
    /// Whose face and name it shows. A kind needs no body to speak.
    pub speaker: Option<Who>,
    pub name: Option<Amount>,
    pub text: Amount,
    pub choices: Vec<Choice>,
    /// Whether it has a line to leave by.
    pub is_shop: bool,
    /// Where the program goes on if nothing is chosen.
    pub past: usize,
}

#[derive(Debug)]
pub(crate) struct Choice {
    pub text: Amount,
    pub about: Option<Amount>,
    pub price: Option<Amount>,
    pub condition: Option<Code>,
    /// Where its commands begin.
    pub start: usize,
}
