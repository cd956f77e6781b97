//! The names that rules and scripts can use, besides those of kinds and sounds.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantNames;

use super::teams::Teams;
use super::variables::{Variables, VariablesFile};
use super::{Fact, Group, Input, Property, Role, Scope, Slot};
use crate::content::KindId;
use crate::content::code::Scripts;
use crate::content::text::SourcePath;
use crate::physics::BodyId;

const GROUPS: [(&str, Group); 3] =
    [("players", Group::Players), ("fighters", Group::Fighters), ("everyone", Group::Everyone)];

#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    pub variables: Variables,
    pub teams: Teams,
    pub scripts: Arc<Scripts>,
    /// The game's stages.
    pub stages: Arc<[String]>,
    /// The stage's objects that have names.
    pub objects: BTreeMap<String, Arc<[BodyId]>>,
    /// How many waves the stage has; none for a game as a whole.
    pub waves: Option<usize>,
}

impl Vocabulary {
    pub(in crate::content) fn declare(
        &mut self,
        file: (&'static str, &VariablesFile),
        scope: Scope,
        at: &SourcePath,
    ) {
        self.variables.declare(file, scope, |name| Property::VARIANTS.contains(&name), at);
    }

    /// The bodies that a name stands for. `kinds` are the names of all of the kinds, in order.
    pub fn group<'a>(&self, name: &str, mut kinds: impl Iterator<Item = &'a str>) -> Option<Group> {
        self.crowd(name).or_else(|| Some(Group::Kind(KindId(kinds.position(|kind| kind == name)? as u16))))
    }

    /// A group that is not a kind.
    fn crowd(&self, name: &str) -> Option<Group> {
        let objects = self.objects.get(name).cloned().map(Group::Objects);
        let fixed = || GROUPS.into_iter().find(|known| known.0 == name).map(|known| known.1);
        objects.or_else(fixed).or_else(|| self.teams.find(name).map(Group::Team))
    }

    /// The names of the groups that are not kinds.
    pub fn group_names(&self) -> impl Iterator<Item = &str> + Clone {
        let fixed = GROUPS.map(|known| known.0).into_iter().skip(1);
        self.objects.keys().map(String::as_str).chain(self.teams.names()).chain(fixed)
    }

    /// What follows the dot after a body.
    pub fn slot_of_body(&self, name: &str) -> Option<Slot> {
        self.variables.find(name, false).map(Slot::Variable).or(name.parse().ok().map(Slot::Property))
    }

    /// What follows the dot after `stage` or `game`.
    pub fn slot_of_stage(&self, name: &str) -> Option<Slot> {
        self.variables.find(name, true).map(Slot::Variable).or(name.parse().ok().map(Slot::Fact))
    }

    /// Every name that can follow a dot.
    pub fn slot_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.variables.names().chain(Property::VARIANTS.iter().chain(Fact::VARIANTS).copied())
    }

    /// What a word stands for on its own. A maker's names come before the engine's.
    pub fn input(&self, name: &str) -> Option<Input> {
        if let Some(id) = self.variables.find_any(name) {
            let role = if self.variables.get(id).scope == Scope::Player { Role::Player } else { Role::Me };
            return Some(Input::Slot(role, Slot::Variable(id)));
        }
        match self.crowd(name) {
            Some(Group::Objects(ids)) if ids.len() == 1 => Some(Input::Object(ids[0])),
            Some(group) => Some(Input::Group(group)),
            None if name == "damage" => Some(Input::Damage),
            None => (name.parse().ok().map(Input::Role))
                .or(name.parse().ok().map(|fact| Input::Slot(Role::Me, Slot::Fact(fact)))),
        }
    }

    pub fn input_names(&self) -> impl Iterator<Item = &str> + Clone {
        let fixed = Role::VARIANTS.iter().chain(Fact::VARIANTS).chain(&["damage"]).copied();
        self.variables.names().chain(self.group_names()).chain(fixed)
    }
}
