//! The words that rules and scripts use for bodies, and for what can be read of them and of the stage.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Team, VarId};
use crate::content::KindId;
use crate::physics::BodyId;

/// What every body has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(crate) enum Property {
    X, Y, Z, SpeedX, SpeedY, SpeedZ, Facing, Grounded, Alive, Hidden, Age, Id, Kind, Title, Team, State, Holding,
    Riding, Seat, Health, FullHealth, Coins, Score, Lives,
}

impl Property {
    pub fn can_be_set(self) -> bool {
        matches!(self, Self::Health | Self::FullHealth | Self::Coins | Self::Score | Self::Lives)
    }
}

/// What every stage has. None can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(crate) enum Fact {
    Tick, Wave, WavesBeaten, ViewLeft, ViewRight, Difficulty,
}

/// Where a value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Property(Property),
    Fact(Fact),
    Variable(VarId),
}

/// A body's part in a rule that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Role {
    /// Whose rule it is, or who set it off.
    Me,
    /// Whom `me` hit, was hit by or touched.
    Other,
    /// Each body in turn that a command is for.
    It,
    /// The player whom the rule concerns.
    Player,
}

/// The bodies that a name stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// The heroes, whatever their teams.
    Players,
    Fighters,
    Everyone,
    Team(Team),
    /// The stage's objects of one name, in order.
    Objects(Arc<[BodyId]>),
    /// Bodies of a kind, or of any that extends it.
    Kind(KindId),
}

/// What a word in an expression stands for.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Role(Role),
    /// Of the blow that set the rule off.
    Damage,
    Object(BodyId),
    Group(Group),
    /// For a slot that is shared, the role does not matter.
    Slot(Role, Slot),
}
