//! Sheets as they are written.

use glam::IVec2;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Animation, Hand, Sheet};
use crate::content::files::{Files, Role};
use crate::content::text::values::{Entries, Pair, Ticks, Whole};
use crate::content::{Colour, Picture, SourcePath, aseprite};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Sheet")]
pub(crate) struct SheetFile {
    /// A PNG of equal cells, which are numbered from 0 across and then down.
    #[schemars(extend("names" = "picture"))]
    picture: String,
    /// A colour that is not drawn.
    clear: Option<Colour>,
    /// The size of one cell, in px.
    cell: Option<Pair<Whole<1, 4096>>>,
    /// The pixel of a cell that is drawn at the body's position.
    origin: Option<Pair<Whole<-4096, 4096>>>,
    /// A face for the HUD.
    #[schemars(extend("names" = "picture"))]
    portrait: Option<String>,
    /// Its animations, by name.
    #[serde(default)]
    #[schemars(extend("keys" = "animation"))]
    animations: Entries<String, AnimationFile>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Animation")]
pub(in crate::content) struct AnimationFile {
    /// The numbers of the cells to show, in order.
    #[schemars(example = &"[0]")]
    cells: Vec<u16>,
    /// Ticks for which each cell shows.
    #[schemars(example = &"8")]
    ticks: Option<Ticks>,
    /// In place of `ticks`, the ticks of each cell in turn.
    #[serde(default)]
    times: Vec<Ticks>,
    /// Where a held thing goes in each cell.
    #[serde(default)]
    hands: Vec<Hand>,
}

impl Sheet {
    /// Loads a sheet's RON file, an Aseprite file, or a bare PNG as a sheet of one cell.
    pub(in crate::content) fn load(files: &Files, name: &str, at: &SourcePath) -> Option<Self> {
        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        if extension == "png" {
            let picture = Picture::load(files, name, at)?;
            warn_of_backdrop(&picture, at, || {
                format!("name a RON file instead, that has `Sheet(picture: {name:?}, clear: \"#ff00ff\")`")
            });
            return Some(Self::plain(picture, None));
        }
        if extension == "ase" || extension == "aseprite" {
            let file = files.named(name, Role::Rules, at)?;
            let read = files.store.decoded(&file.address, None, || aseprite::read(&file.bytes, &files.store));
            let sheet = read
                .map_err(|why| at.fault(format_args!("`{name}` is not a readable Aseprite file: {why}")))
                .ok()?;
            warn_of_backdrop(&sheet.picture, at, || "in Aseprite, hide or erase the background".to_owned());
            return Some(sheet);
        }
        let file = files.named(name, Role::Art, at)?;
        let (written, at): (SheetFile, _) = file.parse(at.report())?;
        let files = files.beside(&file);
        let load =
            |name: &str, field| Picture::load_with_clear(&files, name, written.clear, &at.field(field));
        let picture = load(&written.picture, "picture")?;
        warn_of_backdrop(&picture, &at.field("picture"), || {
            "add `clear: \"#ff00ff\"` to this sheet".to_owned()
        });
        let mut sheet = Self::plain(picture, written.cell.map(IVec2::from));
        let size = sheet.picture.size();
        if sheet.cell_count() == 0 {
            at.field("cell").fault(format_args!("the picture is only {} × {} px", size.x, size.y));
            return None;
        }
        sheet.origin = written.origin.map_or(sheet.origin, IVec2::from);
        sheet.portrait = written.portrait.as_ref().and_then(|name| load(name, "portrait"));
        sheet.add_animations(&written.animations, &at);
        Some(sheet)
    }

    /// Adds the `animations` of the record at `at`, in place of any of the same names.
    pub(in crate::content) fn add_animations(
        &mut self,
        written: &Entries<String, AnimationFile>,
        at: &SourcePath,
    ) {
        for ((name, file), at) in at.each("animations", &written.0) {
            let AnimationFile { cells, ticks, times, hands } = file.clone();
            let count = self.cell_count();
            let in_range = |(&cell, at): (&u16, SourcePath)| {
                let fits = usize::from(cell) < count;
                at.require(fits, format_args!("the sheet's cells are 0 to {}", count - 1))
            };
            let hands_match = hands.is_empty() || hands.len() == cells.len();
            let valid = at.each("cells", &cells).all(in_range)
                & at.field("cells").require(!cells.is_empty(), "an animation needs at least one cell")
                & at.field("hands").require(hands_match, "give one hand for each cell")
                & at.field("times")
                    .require(times.is_empty() || times.len() == cells.len(), "give one time for each cell")
                & at.field("times")
                    .require(times.is_empty() || ticks.is_none(), "give `ticks` or `times`, not both");
            if valid {
                let time = |step| {
                    times
                        .get(step)
                        .or(ticks.as_ref())
                        .map_or(Animation::USUAL_TICKS, |ticks: &Ticks| ticks.0 as u32)
                };
                let ticks = (0..cells.len()).map(time).collect();
                self.add_animation(Animation { name: name.clone(), cells, ticks, hands });
            }
        }
    }
}

/// Sprites from older engines stand on magenta, which those take to be clear.
fn warn_of_backdrop(picture: &Picture, at: &SourcePath, help: impl FnOnce() -> String) {
    if picture.is_opaque_on(Colour::hex(0xff00ff)) {
        at.warn("this picture is wholly opaque, so the magenta at its corner will show", help());
    }
}
