//! A game as the editor sees it: with unsaved text in place of some files, and whatever its faults.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytes::Bytes;

use super::Game;
use super::inventory::files_on;
use crate::content::files::{Address, File, FileStore, Files, Mount, Role, STOCK, Store};
use crate::content::text::{Report, SourcePath};
use crate::content::{Diagnostic, Picture};

/// The files of a game, or of the built-in game with a folder of loose stages.
pub(crate) struct GameFiles(Arc<FileStore>);

/// One of a game's files, or a built-in one.
pub(crate) struct Asset {
    /// From the game's folder, such as `assets/fighters/hero.png`.
    pub path: String,
    pub is_own: bool,
    pub bytes: Bytes,
}

impl Asset {
    pub fn text(&self) -> String {
        encoding_rs::UTF_8.decode(&self.bytes).0.into_owned()
    }
}

impl From<File> for Asset {
    fn from(file: File) -> Self {
        Self { is_own: file.address.mount != Mount::Stock, path: file.address.path, bytes: file.bytes }
    }
}

impl GameFiles {
    pub fn of_game(root: &Path) -> Self {
        Self(FileStore::new(Some(Store::Disk(root.to_owned())), None).into())
    }

    pub fn of_loose_stages(folder: &Path) -> Result<Self, Diagnostic> {
        Ok(Self(FileStore::new(Game::packed()?, Some(Store::Disk(folder.to_owned()))).into()))
    }

    /// The game, if enough of it loads for its stages to be drawn, and its faults. `drafts` are the paths and the
    /// texts of files that are read in place of those on disk.
    pub fn load<'a>(
        &mut self,
        drafts: impl Iterator<Item = (String, &'a str)>,
    ) -> (Option<Arc<Game>>, Vec<Diagnostic>) {
        let draft = |(path, text): (String, &str)| (Address::new(Mount::Game, &path), text.to_owned().into());
        self.0 = self.0.with_drafts(drafts.map(draft).collect()).into();
        let report = Report::default();
        let can_be_drawn = |game: &Arc<Game>| {
            let heroes_fight = game.heroes.iter().all(|&hero| game.library.kind(hero).is_fighter());
            heroes_fight && !game.heroes.is_empty() && !game.difficulties.is_empty()
        };
        (Game::build(self.0.clone(), &report).filter(can_be_drawn), report.into_faults())
    }

    /// Forgets what it has read.
    pub fn reopen(&mut self) {
        self.0 = self.0.reopened().into();
    }

    /// Whether any file that it has read is no longer as it was.
    pub fn is_stale(&self) -> bool {
        self.0.is_stale()
    }

    pub fn sources(&self) -> Vec<PathBuf> {
        self.0.touched()
    }

    /// The path of each file, and whether it is the maker's own.
    pub fn paths(&self) -> BTreeMap<String, bool> {
        let beside = self.0.listing(&Address::new(Mount::Loose, ""));
        let beside = beside.iter().filter(|name| !name.starts_with('.')).cloned();
        let own = files_on(&self.0).into_iter().map(|address| address.path).chain(beside);
        STOCK.keys().map(|path| (path.clone(), false)).chain(own.map(|path| (path, true))).collect()
    }

    /// The files at a path in `assets` or `levels`: the game's own, and then the built-in one.
    pub fn layers(&self, path: &str) -> Vec<Asset> {
        let (folder, name) = path.split_once('/').unwrap_or_default();
        // Stages are read afresh, so that saving one does not make the whole game stale.
        let store = if folder == "levels" { &Arc::new(self.0.reopened()) } else { &self.0 };
        Files::new(store, folder)
            .layers(name, &Report::default())
            .into_iter()
            .rev()
            .map(Asset::from)
            .collect()
    }

    /// The file that a name in another file stands for.
    pub fn named_in(&self, owner: &str, name: &str) -> Option<Asset> {
        self.beside(owner).read(name, Role::Art).ok().map(Asset::from)
    }

    /// The picture that a name in another file stands for.
    pub fn picture(&self, owner: &str, name: &str) -> Option<Arc<Picture>> {
        Picture::load(&self.beside(owner), name, &SourcePath::in_valid_file("", &[]))
    }

    /// Where a file of the maker's is.
    pub(in crate::content) fn address(&self, path: &str) -> Address {
        Address::new(if self.0.has(Mount::Loose) { Mount::Loose } else { Mount::Game }, path)
    }

    fn beside(&self, owner: &str) -> Files {
        let file = File { name: String::new(), address: self.address(owner), bytes: Bytes::new() };
        Files::new(&self.0, "assets").beside(&file)
    }
}
