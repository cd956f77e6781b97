//! Files as people write them: right, wrong and oddly saved.

mod amending;
mod aseprite;
mod clearing;
mod faults;
mod ordinary;
mod own_game;
mod reference;

use std::fs;
use std::path::Path;

use crate::content::{Diagnostics, Stage};

/// Writes files into a folder, making subfolders as needed.
pub fn write_all(folder: &Path, files: &[(&str, &[u8])]) {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// Loads the first of some files as a stage.
fn load(files: &[(&str, &[u8])]) -> Result<Stage, Diagnostics> {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), files);
    Stage::load(folder.path().join(files[0].0))
}
