//! The files in a game's folder, and which of them it uses.

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use crate::content::files::{Address, FileStore, Mount, Store};
use crate::content::game::archive;
use crate::content::{Game, Stage};
use crate::disk;

/// A walk through a game's folders stops after this many names, since links can make it endless.
const MOST_NAMES: usize = 50_000;
const DEEPEST: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UsedBy {
    /// The game as a whole: it is one of its kinds, sounds or the like.
    Game,
    /// Only its stages.
    Stage,
}

impl Game {
    /// A program that has this game, with these of its stages, as its built-in one.
    pub fn pack(program: Vec<u8>, stages: &[impl Borrow<Stage>]) -> std::io::Result<Vec<u8>> {
        archive::pack(program, &stages.iter().flat_map(|stage| stage.borrow().own_files()).collect())
    }

    /// What uses a file, in the game that it lies in. `file` is as [`disk::identity`] gives it.
    pub(crate) fn user_of(file: &Path) -> Option<UsedBy> {
        let (root, _) = Self::root_of(file.parent()?)?;
        let store = Arc::new(FileStore::new(Some(Store::Disk(root)), None));
        let has_been_read = || store.touched().iter().any(|read| disk::identity(read) == file);
        let game = Self::from_store(store.clone());
        if has_been_read() {
            return Some(UsedBy::Game);
        }
        let is_whole = game.is_ok_and(|game| game.load_own_stages());
        // A load that stops at a fault may never come to the file, so then it is enough that one names it.
        let name = file.file_name()?.to_string_lossy();
        let is_or_names_it = |other: Address| {
            let text = other.path.ends_with(".ron").then(|| store.read(&other).ok()).flatten();
            text.is_some_and(|text| other.name() == name || String::from_utf8_lossy(&text).contains(&*name))
        };
        (has_been_read() || (!is_whole && files_on(&store).into_iter().any(is_or_names_it)))
            .then_some(UsedBy::Stage)
    }

    /// Reads every file that its own stages use, and says whether they all loaded.
    pub(super) fn load_own_stages(self: &Arc<Self>) -> bool {
        self.own_stage_names().iter().filter(|name| Stage::of_game(self, name).is_err()).count() == 0
    }
}

/// The files of a game that are not hidden, in `assets`, `levels` and any folder that is named much like them.
pub fn files_on(store: &FileStore) -> Vec<Address> {
    let root = Address::new(Mount::Game, "");
    let is_content = |name: &&String| ["asset", "level"].contains(&name.to_lowercase().trim_end_matches('s'));
    let mut waiting: VecDeque<_> =
        store.listing(&root).iter().filter(is_content).map(|name| root.join(name)).collect();
    let mut files = Vec::new();
    for _ in 0..MOST_NAMES {
        let Some(address) = waiting.pop_front() else { break };
        let names = store.listing(&address);
        if names.is_empty() {
            files.push(address);
        } else if address.path.matches('/').count() < DEEPEST && waiting.len() < MOST_NAMES {
            waiting.extend(names.iter().filter(|name| !name.starts_with('.')).map(|name| address.join(name)));
        }
    }
    files
}
