//! Starts a new game.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};

use super::Game;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/content/game/starter");

impl Game {
    /// Writes a small game, named for its folder. If that has anything in it, the error is `DirectoryNotEmpty`.
    pub(crate) fn create(dir: &Path) -> io::Result<()> {
        // A path such as `new/..` resolves only once its folders exist, so they are made first.
        let made = fs::create_dir_all(dir);
        if dir.exists() && dir.read_dir().map_or(true, |mut entries| entries.next().is_some()) {
            let message = format!("{} is not an empty folder", dir.display());
            return Err(io::Error::new(io::ErrorKind::DirectoryNotEmpty, message));
        }
        made?;
        STARTER.extract(dir)?;
        let (file, folder) = (dir.join("assets/game.ron"), dir.canonicalize()?);
        let title = ron::to_string(&folder.file_name().unwrap_or_default().to_string_lossy())
            .map_err(io::Error::other)?;
        fs::write(&file, fs::read_to_string(&file)?.replacen("\"My game\"", &title, 1))
    }
}
