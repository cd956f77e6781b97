//! Looks up the kinds, materials and sounds that a file names.

use super::KindId;
use crate::content::text::SourcePath;
use crate::content::{Library, SoundId};
use crate::terrain::MaterialId;

const LONGEST_LIST: usize = 64;

/// Turns the names in a file into ids, and reports those that name nothing.
pub(crate) struct Names<'a> {
    pub library: &'a Library,
    /// Every kind, including those that are not yet loaded.
    pub kinds: &'a [String],
}

impl Names<'_> {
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
