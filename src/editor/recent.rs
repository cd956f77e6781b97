//! The games that were last opened.

use std::path::{Path, PathBuf};

use crate::content::Game;
use crate::disk::{self, NamedBy};

const MOST_GAMES: usize = 8;

#[derive(Default)]
pub(crate) struct RecentGames {
    /// Where the list is kept, if anywhere.
    file: Option<PathBuf>,
    /// From the latest.
    pub folders: Vec<PathBuf>,
}

impl RecentGames {
    /// The user's own list, in the platform's usual place.
    pub fn usual() -> Self {
        let folders = directories::ProjectDirs::from("", "", "ledgebrawl");
        folders.map(|folders| Self::at(folders.data_dir().join("recent-games.ron"))).unwrap_or_default()
    }

    /// The list in a file, less the games that have gone.
    pub fn at(file: PathBuf) -> Self {
        let listed = disk::read(&file, NamedBy::Program)
            .ok()
            .and_then(|bytes| ron::de::from_bytes::<Vec<PathBuf>>(&bytes).ok());
        let folders = listed.into_iter().flatten().filter(|folder| Game::is_at(folder)).take(MOST_GAMES);
        Self { folders: folders.collect(), file: Some(file) }
    }

    /// Puts a game first. The list is only a convenience, so it does not matter if it cannot be written.
    pub fn note(&mut self, root: &Path) {
        let root = disk::identity(root);
        self.folders.retain(|known| *known != root);
        self.folders.insert(0, root);
        self.folders.truncate(MOST_GAMES);
        let text = ron::ser::to_string_pretty(&self.folders, Default::default());
        if let Some((file, text)) = self.file.as_ref().zip(text.ok()) {
            file.parent().into_iter().for_each(|folder| _ = std::fs::create_dir_all(folder));
            _ = disk::write(file, NamedBy::Program, text.as_bytes());
        }
    }
}
