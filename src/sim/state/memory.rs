//! What outlasts a stage. Everything in it goes by its name or its place in a file, so it can be saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::logic::Value;
use crate::input::MAX_PLAYERS;

pub(crate) type Values = BTreeMap<String, Value>;

/// The variables of a game and of its players, and what its stages remember. A new game has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub(crate) vars: Values,
    pub(crate) players: [Values; MAX_PLAYERS],
    /// By the names of stages.
    pub(crate) places: BTreeMap<String, Place>,
}

/// What has happened in one stage. Each number is a place in one of its lists, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Place {
    pub vars: Values,
    pub waves_beaten: Vec<usize>,
    pub rules_spent: Vec<usize>,
    pub objects_gone: Vec<usize>,
    /// Those that are hidden and did not begin so, or the other way round.
    pub objects_toggled: Vec<usize>,
}
