//! The kinds, materials and sounds that a game or a stage can name.

pub(super) mod load;

use std::any::Any;
use std::sync::Arc;

use super::logic::{Group, Vocabulary};
use super::text::SourcePath;
use super::{BehaviourId, Cue, Kind, KindId, Material, Sound, SoundId, Theme};
use crate::terrain::MaterialId;

/// A `sim::Behaviour`. Its type is erased because it takes a world, which content knows nothing of.
pub(crate) type Function = Arc<dyn Any + Send + Sync>;

/// Everything that has a name. A stage's library is its game's, with the stage's own additions.
#[derive(Clone, Debug, Default)]
pub struct Library {
    kinds: Vec<Arc<Kind>>,
    /// The first is a copy of whichever is the default.
    materials: Vec<Material>,
    sounds: Vec<Arc<Sound>>,
    cues: Vec<Option<SoundId>>,
    themes: Vec<Option<SoundId>>,
    /// Every name that a `Custom` mover has, with its function if the program supplies one.
    pub(crate) behaviours: Vec<(String, Option<Function>)>,
    pub(crate) words: Vocabulary,
}

impl Library {
    /// The kind of this number.
    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    /// Every kind with its number.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = (KindId, &Kind)> + Clone {
        self.kinds.iter().enumerate().map(|(index, kind)| (KindId(index as u16), &**kind))
    }

    /// The kind of this name.
    pub fn find_kind(&self, name: &str) -> Option<KindId> {
        self.kinds().find(|(_, kind)| kind.name == name).map(|(id, _)| id)
    }

    /// Whether a kind is another, or extends it by any number of steps.
    pub(crate) fn is_a(&self, kind: KindId, other: KindId) -> bool {
        // A stage that replaces a kind can close a circle.
        let line = std::iter::successors(Some(kind), |&id| self.kind(id).base);
        line.take(self.kinds.len()).any(|id| id == other)
    }

    /// The bodies that a name stands for.
    pub(crate) fn group(&self, name: &str) -> Option<Group> {
        self.words.group(name, self.kinds.iter().map(|kind| &*kind.name))
    }

    /// Every material, in the order of their numbers.
    pub(crate) fn materials(&self) -> &[Material] {
        &self.materials
    }

    pub(crate) fn material(&self, id: MaterialId) -> &Material {
        &self.materials[usize::from(id.0)]
    }

    pub(crate) fn sound(&self, id: SoundId) -> &Arc<Sound> {
        &self.sounds[usize::from(id.0)]
    }

    pub(crate) fn cue(&self, cue: Cue) -> Option<SoundId> {
        self.cues[cue as usize]
    }

    pub(crate) fn theme(&self, theme: Theme) -> Option<SoundId> {
        self.themes[theme as usize]
    }

    /// A behaviour's name, and its function if the program supplies one.
    pub(crate) fn behaviour(&self, id: BehaviourId) -> &(String, Option<Function>) {
        &self.behaviours[id.0]
    }

    pub(super) fn find_behaviour(&self, name: &str) -> Option<BehaviourId> {
        self.behaviours.iter().position(|known| known.0 == name).map(BehaviourId)
    }

    /// Gives a behaviour's name a number, if it has none, and a function, if there is one.
    pub(crate) fn add_behaviour(&mut self, name: &str, function: Option<Function>) {
        match self.find_behaviour(name) {
            Some(id) => self.behaviours[id.0].1 = self.behaviours[id.0].1.take().or(function),
            None => self.behaviours.push((name.to_owned(), function)),
        }
    }

    /// The sound of this name in a folder, `sounds` or `music`.
    pub(crate) fn find_sound(&self, folder: &str, name: &str) -> Option<SoundId> {
        self.sounds_in(folder).find(|(_, known)| *known == name).map(|(id, _)| id)
    }

    /// The sounds in a folder, with their names.
    pub fn sounds_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (SoundId, &'a str)> + Clone {
        let numbered = (0..=u16::MAX).map(SoundId).zip(&self.sounds);
        numbered
            .filter_map(move |(id, sound)| Some((id, sound.name.strip_prefix(folder)?.strip_prefix('/')?)))
    }

    pub(super) fn sound_in(&self, folder: &str, name: &str, at: &SourcePath) -> Option<SoundId> {
        let what = folder.trim_end_matches('s');
        at.find(what, name, self.sounds_in(folder).map(|(_, known)| known))?;
        self.find_sound(folder, name)
    }
}
