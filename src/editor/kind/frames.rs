//! Makes one picture of a folder of frames.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use glam::{IVec2, UVec2};
use image::RgbaImage;

use super::cutting::clear_backdrop;
use crate::editor::Import;
use crate::editor::importing::{read_picture, require_sane_size, stem_of};

const MOST_FRAMES: usize = 4096;
const CELLS_ACROSS: usize = 8;

/// A picture of equal cells, and the cells of each animation.
pub(super) struct Gathered {
    pub image: RgbaImage,
    pub cell: IVec2,
    pub animations: Vec<(String, Vec<u16>)>,
}

/// `walk_2.png` and `walk/2.png` are both the second frame of `walk`. Each frame stands on the middle of its cell's
/// bottom edge, and `idle` comes first.
pub(super) fn gather(folder: &Path) -> io::Result<Gathered> {
    let mut files = BTreeMap::new();
    for path in files_in(folder)? {
        let within = if path.is_dir() { files_in(&path)? } else { vec![path.clone()] };
        for file in
            within.into_iter().filter(|file| Import::of(file).is_ok_and(|sort| sort == Import::Picture))
        {
            let stem = stem_of(&file).to_lowercase();
            let word = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == ')');
            let number: u64 = stem[word.len()..].trim_matches(')').parse().unwrap_or(0);
            let name = match word.trim_end_matches([' ', '_', '-', '(']) {
                _ if path.is_dir() => stem_of(&path).to_lowercase(),
                "" => "idle".to_owned(),
                word => word.to_owned(),
            };
            files.insert((name != "idle", name.replace([' ', '-'], "_"), number, stem), file);
        }
    }
    if !(1..=MOST_FRAMES).contains(&files.len()) {
        return Err(io::Error::other(format!(
            "it has {} pictures; it needs from 1 to {MOST_FRAMES}",
            files.len()
        )));
    }
    let cells = UVec2::new(files.len().min(CELLS_ACROSS) as u32, files.len().div_ceil(CELLS_ACROSS) as u32);
    let (mut cell, mut frames) = (UVec2::ONE, Vec::new());
    let mut animations: Vec<(String, Vec<u16>)> = Vec::new();
    for (number, ((_, name, ..), file)) in (0..).zip(files) {
        let mut frame =
            read_picture(&file).map_err(|why| io::Error::other(format!("{}: {why}", file.display())))?;
        clear_backdrop(&mut frame);
        cell = cell.max(frame.dimensions().into());
        require_sane_size(u64::from(cell.x) * u64::from(cells.x), u64::from(cell.y) * u64::from(cells.y))?;
        frames.push(frame);
        match animations.last_mut().filter(|(known, _)| *known == name) {
            Some((_, cells)) => cells.push(number),
            None => animations.push((name, vec![number])),
        }
    }
    let mut image = RgbaImage::new(cell.x * cells.x, cell.y * cells.y);
    for (number, frame) in (0..).zip(&frames) {
        let corner = UVec2::new(number % cells.x, number / cells.x) * cell
            + (cell - UVec2::from(frame.dimensions())) / UVec2::new(2, 1);
        image::imageops::replace(&mut image, frame, corner.x.into(), corner.y.into());
    }
    Ok(Gathered { image, cell: cell.as_ivec2(), animations })
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries =
        folder.read_dir()?.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    Ok(entries.take(MOST_FRAMES + 1).map(|entry| entry.path()).collect())
}
