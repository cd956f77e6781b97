//! The variables that a game, its kinds and a stage declare.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Value;
use crate::content::code::language;
use crate::content::text::SourcePath;
use crate::content::text::values::Entries;

const MOST_VARIABLES: usize = 4096;

/// Names, with their first values.
pub(crate) type VariablesFile = Entries<String, Value>;

/// A variable's number in its library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct VarId(u16);

/// The three that every fighter has. Each is a multiplier.
impl VarId {
    pub const POWER: Self = Self(0);
    pub const DEFENCE: Self = Self(1);
    pub const PACE: Self = Self(2);
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(u16::MAX);
    const BUILT_IN: [&str; 3] = ["power", "defence", "pace"];
}

/// Who has a variable, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game,
    Stage,
    /// Each seat, for the whole game. Any other body has one of its own.
    Player,
    Body,
}

impl Scope {
    /// Whether there is one for the whole world, and not one for each body.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Game | Self::Stage)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: Arc<str>,
    pub scope: Scope,
    /// What it holds until it is set, unless a body's kind says otherwise.
    pub first: Value,
}

#[derive(Clone, Debug)]
pub(crate) struct Variables {
    list: Vec<Variable>,
    /// Those of bodies and players, and then the shared ones. The two sorts may have the same names.
    by_name: [BTreeMap<Arc<str>, VarId>; 2],
}

impl Default for Variables {
    fn default() -> Self {
        let mut variables = Self { list: Vec::new(), by_name: Default::default() };
        VarId::BUILT_IN.into_iter().for_each(|name| variables.add(name, Scope::Player, Value::Fraction(1.0)));
        variables
    }
}

impl Variables {
    pub fn get(&self, id: VarId) -> &Variable {
        &self.list[usize::from(id.0)]
    }

    pub fn all(&self) -> impl Iterator<Item = (VarId, &Variable)> + Clone {
        (0..).map(VarId).zip(&self.list)
    }

    pub fn find(&self, name: &str, is_shared: bool) -> Option<VarId> {
        self.by_name[usize::from(is_shared)].get(name).copied()
    }

    /// What a name means on its own: the stage's or the game's, before a body's.
    pub fn find_any(&self, name: &str) -> Option<VarId> {
        self.find(name, true).or_else(|| self.find(name, false))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.list.iter().map(|variable| &*variable.name)
    }

    /// Declares those in a field of the record at `at`. Kinds may declare the same one, or one of the players'.
    /// `is_taken` says whether bodies already have something else of a name.
    pub(in crate::content) fn declare(
        &mut self,
        (field, file): (&'static str, &VariablesFile),
        scope: Scope,
        is_taken: fn(&str) -> bool,
        at: &SourcePath,
    ) {
        for ((name, first), at) in at.each(field, &file.0) {
            let is_built_in = !scope.is_shared() && (is_taken(name) || VarId::BUILT_IN.contains(&&**name));
            let fault = match self.find(name, scope.is_shared()).map(|id| self.get(id)) {
                _ if is_built_in => format!("every body already has `{name}`"),
                _ if !language::is_name(name) => format!(
                    "`{name:.80}` cannot be a name: use the letters a to z, digits and `_`, and no word of Rhai's"
                ),
                Some(_) if scope.is_shared() => format!("the game already has a variable `{name}`"),
                Some(known) => match first.clone().like(&known.first) {
                    Ok(_) => continue,
                    Err(why) => format!("elsewhere `{name}` {why}"),
                },
                None if self.list.len() >= MOST_VARIABLES => {
                    format!("there may be at most {MOST_VARIABLES} variables")
                }
                None => {
                    self.add(name, scope, if scope == Scope::Body { first.blank() } else { first.clone() });
                    continue;
                }
            };
            at.key().fault(fault);
        }
    }

    fn add(&mut self, name: &str, scope: Scope, first: Value) {
        self.by_name[usize::from(scope.is_shared())].insert(name.into(), VarId(self.list.len() as u16));
        self.list.push(Variable { name: name.into(), scope, first });
    }

    /// The variable of a body, or if `or_shared` any, that a file names.
    pub(in crate::content) fn named(&self, name: &str, or_shared: bool, at: &SourcePath) -> Option<VarId> {
        let known = self.list.iter().filter(|variable| or_shared || !variable.scope.is_shared());
        let found = if or_shared { self.find_any(name) } else { self.find(name, false) };
        found.or_else(|| at.find("variable", name, known.map(|variable| &*variable.name)).and(None))
    }

    pub(in crate::content) fn named_number(&self, name: &str, at: &SourcePath) -> Option<VarId> {
        let is_number = |id| self.get(id).first.number().is_some();
        self.named(name, true, at)
            .filter(|&id| at.require(is_number(id), format_args!("`{name}` is not a number")))
    }

    /// The values that the `vars` of the record at `at` give to a body's variables.
    pub(in crate::content) fn values(&self, file: &VariablesFile, at: &SourcePath) -> Vec<(VarId, Value)> {
        at.resolve_each("vars", &file.0, |(name, value), at| {
            let id = self.named(name, false, &at.key())?;
            let value = value.clone().like(&self.get(id).first);
            Some((id, value.map_err(|why| at.fault(format_args!("`{name}` {why}"))).ok()?))
        })
    }
}
