//! Imports an orthogonal Tiled map. Its shapes and points mark what is seen, so raised ones are moved forward.

mod cells;
mod layers;
mod load;
mod objects;
mod painting;
mod properties;
mod sanitise;
mod terrain;
#[cfg(test)]
mod tests;

use std::path::Path;

use tiled::Orientation;

use super::notes::{Note, Notes};
use super::picture::ImageLoader;
use super::plan::Plan;
use super::source::Sources;
use crate::content::format::StageFile;
use layers::FlatMap;
use properties::Values;

const MAP_PROPERTIES: [&str; 2] = ["name", "plan"];

pub fn plan(path: &Path, sources: &Sources, notes: &mut Notes) -> Result<Plan, Note> {
    let (map, line) = load::map(path, sources.text_reader())?;
    if map.orientation != Orientation::Orthogonal {
        let message = format!("this map is {}; only orthogonal maps can be imported", map.orientation);
        return Err(notes.refusal(line, message));
    }
    let values = Values { properties: &map.properties, line };
    values.note_others(MAP_PROPERTIES.into_iter(), notes);
    if map.tilesets().iter().any(|tileset| !tileset.properties.is_empty()) {
        notes.add(None, "a tileset's own properties are left out; put them on its tiles");
    }
    let is_plan = values.flag("plan", notes).unwrap_or(false);
    let flat = FlatMap::new(&map, notes).map_err(|reason| notes.refusal(line, reason))?;
    let mut ground = terrain::survey(&flat, is_plan, notes).map_err(|reason| notes.refusal(None, reason))?;
    let file = StageFile { name: values.text("name"), ..objects::place(&flat, &mut ground, is_plan, notes) };
    let scenery = painting::paint(&flat, is_plan, ImageLoader::new(sources), notes);
    Ok(Plan { file, comments: Default::default(), ground, scenery })
}

/// Refuses a file of Tiled's that is not named as a map, and says how to make one of it.
pub fn refuse_other_forms(text: &str) -> Result<(), &'static str> {
    match text.trim_start().chars().next() {
        Some('{') => {
            Err("this is JSON. If it is a Tiled map, use File > Save As in Tiled to save it as a .tmx file")
        }
        Some('<') => Err(
            "this is XML. If it is a Tiled map, its name must end in .tmx; a tileset cannot be imported alone",
        ),
        _ => Ok(()),
    }
}
