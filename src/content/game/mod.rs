//! A game: `assets/game.ron` and everything beside it, laid over the built-in game.

mod drafting;
pub(super) mod file;
mod inventory;
mod load;
mod strays;
mod template;

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;

pub(crate) use drafting::GameFiles;
pub(crate) use inventory::UsedBy;

use super::files::{FileStore, Files, Ledger, archive};
use crate::content::logic::{Gauge, Rule};
use crate::content::{
    Campaign, Colour, Diagnostic, Difficulty, Effect, Font, Hud, KindId, Layer, Library, Phrases, Picture,
    Rules, Sheet,
};

/// What all of a game's stages share.
#[derive(Clone, Debug)]
pub struct Game {
    /// The window's title.
    pub title: String,
    /// Names the folder that its settings and scores are kept in.
    pub id: String,
    /// The picture's size, in px.
    pub view: IVec2,
    pub(crate) gravity: f32,
    pub(crate) sky: Colour,
    pub(crate) layers: Vec<Layer>,
    pub(crate) see_through: bool,
    /// Who can be played. Never empty.
    pub heroes: Vec<KindId>,
    pub(crate) rules: Rules,
    pub(crate) difficulties: Vec<Difficulty>,
    pub(crate) font: Font,
    pub(crate) effects: Option<Sheet>,
    pub(crate) ladder: Option<Arc<Picture>>,
    pub(crate) campaign: Campaign,
    /// Its kinds, materials and sounds.
    pub library: Library,
    pub(crate) phrases: Phrases,
    pub(crate) hud: Hud,
    /// What every stage has besides its own.
    pub(crate) stage_rules: Vec<Arc<Rule>>,
    pub(crate) gauges: Vec<Gauge>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// The number in `effects` of each [`Effect`].
    effect_numbers: Vec<Option<usize>>,
    pub(super) store: Arc<FileStore>,
    pub(super) ledger: Ledger,
}

impl Game {
    /// The number of an effect's animation in the sheet of effects.
    pub(crate) fn effect(&self, effect: Effect) -> Option<usize> {
        self.effect_numbers[effect as usize]
    }

    /// Every file and folder on disk that it and its stages have been loaded from.
    pub fn sources(&self) -> Vec<PathBuf> {
        self.store.touched()
    }

    /// Whether a program is one that looks for a game on its own end.
    pub fn can_be_packed_into(program: &[u8]) -> bool {
        archive::is_runtime(program)
    }

    pub(crate) fn is_packed_in(file: &mut std::fs::File) -> bool {
        archive::is_packed(file)
    }

    /// The root of the game that a folder is or lies in, if any, and the way from there to the folder.
    pub fn root_of(named: &Path) -> Option<(PathBuf, String)> {
        let resolve = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
        let folder = resolve(named)?;
        let root = folder.ancestors().find(|folder| Self::is_root(folder))?;
        // Diagnostics are easier to read with the path as the user typed it.
        let typed = named.ancestors().find(|folder| resolve(folder).is_some_and(|folder| folder == root));
        let within = folder.strip_prefix(root).ok()?.to_string_lossy().replace('\\', "/");
        Some((typed.unwrap_or(root).components().filter(|step| *step != Component::CurDir).collect(), within))
    }

    /// Whether a path is a game's folder, or is named as a zip.
    pub fn is_at(path: &Path) -> bool {
        Self::is_root(path) || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    fn is_root(folder: &Path) -> bool {
        folder.join("assets/game.ron").metadata().is_ok_and(|found| !found.is_dir())
    }

    /// The names of the stages that it can use: its own files in `levels`, then the built-in ones.
    pub fn stage_names(&self) -> Vec<String> {
        stems_of(&Files::new(&self.store, "levels"))
    }

    /// The names of the stages in its own `levels`.
    pub fn own_stage_names(&self) -> Vec<String> {
        stems_of(&Files::new(&self.store, "levels").first_only())
    }

    /// The difficulty that is played unless another is chosen: the middle one.
    pub fn usual_difficulty(&self) -> usize {
        (self.difficulties.len() - 1) / 2
    }
}

fn stems_of(levels: &Files) -> Vec<String> {
    levels.list("", &["ron"]).into_iter().map(|(stem, _)| stem).collect()
}
