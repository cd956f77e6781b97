//! A proportional pixel font: glyphs cut from a picture, or drawn from a TrueType or OpenType file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use ab_glyph::{Font as _, FontVec, PxScale, point};
use glam::IVec2;
use schemars::JsonSchema;
use serde::Deserialize;

use super::files::{Files, Role};
use super::picture::Picture;
use super::text::SourcePath;
use super::text::values::{Pair, Whole};

#[derive(Clone, Debug, Default)]
pub(crate) struct Glyph {
    /// The inked pixels, from the glyph's top left.
    pub dots: Vec<IVec2>,
    /// How far the pen then moves.
    pub advance: i32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Font {
    /// From one line to the next, in px.
    pub line_height: i32,
    cut: BTreeMap<char, Arc<Glyph>>,
    outlines: Option<Arc<Outlines>>,
    placeholder: Arc<Glyph>,
}

/// A font file, and the glyphs that have been drawn from it.
#[derive(Debug)]
struct Outlines {
    font: FontVec,
    /// The size of its em, in px.
    size: f32,
    /// How far below the top of a line its letters stand, in px.
    baseline: f32,
    drawn: Mutex<BTreeMap<char, Option<Arc<Glyph>>>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Font")]
pub(crate) struct FontFile {
    /// A PNG of equal cells.
    picture: Option<String>,
    /// The size of one cell, in px.
    cell: Option<Pair<Whole<1, 64>>>,
    /// The width of a space, in px.
    space: Option<u8>,
    /// The characters in each row of cells.
    #[serde(default)]
    rows: Vec<String>,
    /// A TrueType or OpenType file.
    outlines: Option<String>,
    /// The size of an em of `outlines`, in px.
    size: Option<Whole<4, 64>>,
}

impl Font {
    /// What the menus and the HUD show besides phrases.
    pub(super) const SIGNS: &str = "0123456789←↑→↓▶◀★♥✓…·";
    const USUAL_SIZE: i32 = 12;
    /// The share of a line that lies above the baseline.
    const ASCENT: f32 = 0.86;

    /// Adds the font that is named at `at`. Characters that it lacks stay as they were.
    pub(super) fn add(&mut self, files: &Files, name: &str, at: &SourcePath) -> Option<()> {
        if !name.to_lowercase().ends_with(".ron") {
            return self.add_outlines(files, name, Self::USUAL_SIZE, at);
        }
        let file = files.named(name, Role::Art, at)?;
        let ((written, at), files): ((FontFile, _), _) = (file.parse(at.report())?, files.beside(&file));
        let has_glyphs = written.picture.is_some() || written.outlines.is_some();
        at.require(has_glyphs, "a font needs a `picture` or `outlines`");
        if let Some(name) = &written.outlines {
            let size = written.size.map_or(Self::USUAL_SIZE, |size| size.0);
            self.add_outlines(&files, name, size, &at.field("outlines"));
        }
        let picture = Picture::load(&files, written.picture.as_ref()?, &at.field("picture"))?;
        let cell = written.cell.map_or(IVec2::new(8, Self::USUAL_SIZE), IVec2::from);
        for (row, (characters, at)) in (0..).zip(at.each("rows", &written.rows)) {
            let needed = IVec2::new(characters.chars().count() as i32, row + 1) * cell;
            if at.require(needed.cmple(picture.size()).all(), "this row runs off the picture") {
                let cut_out = |(column, character)| {
                    (character, Arc::new(cut(&picture, IVec2::new(column, row) * cell, cell)))
                };
                self.cut.extend((0..).zip(characters.chars()).map(cut_out));
            }
        }
        self.cut
            .insert(' ', Arc::new(Glyph { dots: Vec::new(), advance: written.space.unwrap_or(4).into() }));
        self.placeholder =
            self.cut.remove(&char::REPLACEMENT_CHARACTER).unwrap_or_else(|| self.placeholder.clone());
        self.line_height = self.line_height.max(cell.y);
        Some(())
    }

    fn add_outlines(&mut self, files: &Files, name: &str, size: i32, at: &SourcePath) -> Option<()> {
        let font = FontVec::try_from_vec(files.named(name, Role::Art, at)?.bytes.to_vec());
        let font =
            font.map_err(|_| at.fault(format_args!("`{name}` is not a TrueType or OpenType font"))).ok()?;
        self.line_height = self.line_height.max(size);
        let baseline = (self.line_height as f32 * Self::ASCENT).round();
        self.outlines =
            Some(Arc::new(Outlines { font, size: size as f32, baseline, drawn: Mutex::default() }));
        Some(())
    }

    /// A character's shape: from the pictures, else from the outlines, else a visible placeholder.
    pub fn glyph(&self, character: char) -> Arc<Glyph> {
        self.own_glyph(character).unwrap_or_else(|| self.placeholder.clone())
    }

    fn own_glyph(&self, character: char) -> Option<Arc<Glyph>> {
        self.cut.get(&character).cloned().or_else(|| self.outlines.as_ref()?.glyph(character))
    }

    /// Warns if the text that is written at `at` would be shown with placeholders.
    pub(super) fn check_letters(&self, text: &str, at: &SourcePath) {
        const MOST_LISTED: usize = 12;
        let is_lacking = |&letter: &char| letter != '\n' && self.own_glyph(letter).is_none();
        let letters: BTreeSet<_> = text.chars().collect();
        let lacking: String = letters.into_iter().filter(is_lacking).take(MOST_LISTED).collect();
        if !lacking.is_empty() {
            let help = "each is drawn as a box; give the game a `font` that has them".to_owned();
            at.warn(format_args!("the font lacks `{lacking}`"), help);
        }
    }

    /// The width of a line of text, in px.
    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|character| self.glyph(character).advance).sum()
    }
}

impl Outlines {
    fn glyph(&self, character: char) -> Option<Arc<Glyph>> {
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        drawn.entry(character).or_insert_with(|| self.draw(character).map(Arc::new)).clone()
    }

    fn draw(&self, character: char) -> Option<Glyph> {
        /// How much of a pixel a stroke must cover to ink it. Less than half keeps thin strokes whole.
        const COVER: f32 = 0.4;
        let id = Some(self.font.glyph_id(character)).filter(|id| id.0 != 0)?;
        let per_unit = self.size / self.font.units_per_em()?;
        let baseline = point(0.0, self.baseline);
        let placed =
            id.with_scale_and_position(PxScale::from(per_unit * self.font.height_unscaled()), baseline);
        let mut dots = Vec::new();
        let sane = |outline: &ab_glyph::OutlinedGlyph| {
            outline.px_bounds().width().max(outline.px_bounds().height()) <= 4.0 * self.size
        };
        if let Some(outline) = self.font.outline_glyph(placed).filter(sane) {
            let corner = IVec2::new(outline.px_bounds().min.x as i32, outline.px_bounds().min.y as i32);
            outline.draw(|x, y, cover| {
                dots.extend((cover >= COVER).then(|| corner + IVec2::new(x as i32, y as i32)))
            });
        }
        let advance = (self.font.h_advance_unscaled(id) * per_unit).round().clamp(0.0, 256.0) as i32;
        Some(Glyph { dots, advance })
    }
}

fn cut(picture: &Picture, corner: IVec2, cell: IVec2) -> Glyph {
    let inked = |dot: &IVec2| picture.row(corner.y + dot.y)[(corner.x + dot.x) as usize].alpha() > 127;
    let mut dots: Vec<_> =
        (0..cell.y).flat_map(|y| (0..cell.x).map(move |x| IVec2::new(x, y))).filter(inked).collect();
    let left = dots.iter().map(|dot| dot.x).min().unwrap_or_default();
    dots.iter_mut().for_each(|dot| dot.x -= left);
    Glyph { advance: dots.iter().map(|dot| dot.x + 2).max().unwrap_or(cell.x), dots }
}
