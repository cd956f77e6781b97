//! Looks up the kinds, materials and sounds that a file names.

use std::cell::RefCell;

use strum::VariantNames;

use super::KindId;
use crate::content::logic::later::Later;
use crate::content::logic::{Group, Role};
use crate::content::text::SourcePath;
use crate::content::{Library, SoundId, Team};
use crate::terrain::MaterialId;

const LONGEST_LIST: usize = 64;

/// Turns the names in a file into ids, and reports those that name nothing.
pub(crate) struct Names<'a> {
    pub library: &'a Library,
    /// Every kind, including those that are not yet loaded.
    pub kinds: &'a [String],
    pub later: RefCell<Later>,
}

impl<'a> Names<'a> {
    pub fn new(library: &'a Library, kinds: &'a [String]) -> Self {
        Self { library, kinds, later: RefCell::default() }
    }

    /// The bodies that a name stands for.
    pub fn group(&self, name: &str, at: &SourcePath) -> Option<Group> {
        let (words, kinds) = (&self.library.words, self.kinds.iter().map(String::as_str));
        let known = words.group_names().chain(Role::VARIANTS.iter().copied()).chain(kinds.clone());
        words.group(name, kinds).or_else(|| {
            let is_role = at.find("object, team or kind", name, known).is_some();
            at.require(!is_role, "this must be the name of an object, a team or a kind");
            None
        })
    }

    /// The team in the `team` field of the record at `at`, if it has one.
    pub fn team(&self, name: Option<&String>, at: &SourcePath) -> Option<Team> {
        self.library.words.teams.named(name?, &at.field("team"))
    }

    pub fn kind(&self, name: &str, at: &SourcePath) -> Option<KindId> {
        at.find("kind", name, self.kinds.iter().map(String::as_str)).map(|index| KindId(index as u16))
    }

    pub fn kinds(&self, field: &'static str, list: &[String], at: &SourcePath) -> Vec<KindId> {
        let message = format_args!("`{field}` may have at most {LONGEST_LIST} kinds");
        at.field(field).require(list.len() <= LONGEST_LIST, message);
        at.each(field, list).take(LONGEST_LIST).filter_map(|(name, at)| self.kind(name, &at)).collect()
    }

    /// The material in the `material` field of the record at `at`, if it has one.
    pub fn material(&self, name: Option<&String>, at: &SourcePath) -> Option<MaterialId> {
        self.material_at(name?, &at.field("material"))
    }

    pub fn material_at(&self, name: &str, at: &SourcePath) -> Option<MaterialId> {
        let named = self.library.materials().iter().skip(1).map(|material| material.name.as_str());
        at.find("material", name, named).map(|index| MaterialId(index as u8 + 1))
    }

    pub fn sound(&self, name: &str, at: &SourcePath) -> Option<SoundId> {
        self.library.sound_in("sounds", name, at)
    }
}
