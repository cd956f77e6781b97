//! `check`: loads stages and games, and reports everything that is wrong with any of them.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::content::{Diagnostics, Game, Stage};

pub fn check(paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let mut faults = Vec::new();
    for path in paths {
        match faults_of(path) {
            Ok(()) => writeln!(out, "{}: ok", path.display())?,
            // Two stages of one broken game have the same faults.
            Err(Diagnostics(found)) => {
                faults.extend(found.into_iter().filter(|fault| !faults.contains(fault)).collect::<Vec<_>>())
            }
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(Diagnostics(faults).into()) }
}

/// Every fault in a stage, a folder of stages, a game, or the game that an asset belongs to.
pub fn faults_of(path: &Path) -> Result<(), Diagnostics> {
    let root = Game::root_of(path);
    let stages = if Game::is_root(path) {
        let game = Game::load(Some(path))?;
        game.own_stage_names().iter().map(|name| Stage::of_game(&game, name).map(drop)).collect()
    } else if path.is_dir() && !path.ends_with("assets") {
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> =
            entries.filter(|file| file.extension().is_some_and(|extension| extension == "ron")).collect();
        files.sort();
        if files.is_empty() {
            vec![Game::load(Some(path)).map(drop)]
        } else {
            files.iter().map(|file| faults_of(file)).collect()
        }
    } else if let Some(root) = root.filter(|root| is_within(path, &root.join("assets"))) {
        vec![Game::load(Some(&root)).map(drop)]
    } else {
        vec![Stage::load(path).map(drop)]
    };
    let faults: Vec<_> = stages.into_iter().filter_map(Result::err).flat_map(|found| found.0).collect();
    if faults.is_empty() { Ok(()) } else { Err(Diagnostics(faults)) }
}

fn is_within(path: &Path, folder: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
}
