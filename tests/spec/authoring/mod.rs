//! The maker's tools: the editor, live reload and `check`.

mod editing;
mod findings;
mod reloading;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

/// A stage file in a folder of its own.
pub struct StageFile {
    pub path: PathBuf,
    _folder: TempDir,
}

impl StageFile {
    pub fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("stage.ron");
        fs::write(&path, bytes).unwrap();
        Self { path, _folder: folder }
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    /// Saves as many text editors do: to another file, which is then renamed.
    pub fn replace(&self, text: &str) {
        let draft = self.path.with_extension("tmp");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, &self.path).unwrap();
    }
}
