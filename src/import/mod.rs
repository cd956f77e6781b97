//! Turns OpenBOR levels and Tiled maps into stages.
//!
//! Each importer fills in a plan, which is then written as RON. `docs/importing.md` says what carries over.

mod built_in;
mod ground;
mod notes;
mod openbor;
mod picture;
mod plan;
mod source;
mod survey;
#[cfg(test)]
mod tests;
mod tiled;

use std::path::{Path, PathBuf};

pub use notes::Note;
use notes::Notes;
use source::Sources;

use crate::disk::portable_name;

/// A stage that is ready to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The stage file's text.
    pub stage: String,
    /// The names and bytes of the PNGs that belong beside the stage file.
    pub pictures: Vec<(String, Vec<u8>)>,
    /// What was left out or changed, in the order of the source's lines.
    pub notes: Vec<Note>,
    /// The files that were read.
    pub sources: Vec<PathBuf>,
}

/// Converts a Tiled map (`.tmx`) or an OpenBOR level (any other name). It writes nothing.
///
/// `stem` is the file stem that the stage will have. Its pictures are named `{stem}-something.png`, with
/// `_` for any character that some platform forbids in a name.
///
/// # Errors
///
/// The file cannot be read, is not a level or a map, or is past a limit.
pub fn convert(source: &Path, stem: &str) -> Result<Imported, Note> {
    let (mut notes, sources, stem) = (Notes::new(source), Sources::default(), &portable_name(stem));
    built_in::GAME.as_ref().map_err(|faults| notes.refusal(None, faults))?;
    let is_map = source.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmx"));
    let plan = if is_map { tiled::plan } else { openbor::plan }(source, &sources, &mut notes)?;
    let encode = |layer: &plan::Layer| Ok((layer.file_name(stem), picture::encode(&layer.picture)?));
    let pictures: Result<_, String> = plan.scenery.pictures().map(encode).collect();
    let pictures = pictures.map_err(|reason| notes.refusal(None, reason))?;
    let stage = plan.write(source, stem);
    Ok(Imported { stage, pictures, notes: notes.finish(), sources: sources.into_paths() })
}
