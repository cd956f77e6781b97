//! A proportional pixel font, cut from a picture.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;

use super::files::Files;
use super::picture::Picture;
use super::text::Place;
use super::text::values::{Pair, Whole};

/// One character's shape.
#[derive(Clone, Debug, Default)]
pub struct Glyph {
    /// The inked pixels, from the glyph's top left.
    pub dots: Vec<IVec2>,
    /// How far the pen then moves.
    pub advance: i32,
}

/// The letters that a game writes with.
#[derive(Clone, Debug, Default)]
pub struct Font {
    /// From one line to the next, in px.
    pub line_height: i32,
    glyphs: BTreeMap<char, Glyph>,
    placeholder: Glyph,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Font")]
struct FontFile {
    picture: String,
    cell: Pair<Whole<1, 64>>,
    space: u8,
    rows: Vec<String>,
}

impl Font {
    pub(super) fn load(files: &Files, name: &str, at: &Place) -> Option<Self> {
        let file = files.named(name, at)?;
        let (written, at): (FontFile, _) = file.parse(at.report())?;
        let picture = Picture::load(&files.beside(&file), &written.picture, &at.field("picture"))?;
        let cell = IVec2::from(written.cell);
        let mut glyphs = BTreeMap::new();
        for (row, (characters, at)) in (0..).zip(at.each("rows", &written.rows)) {
            let needed = IVec2::new(characters.chars().count() as i32, row + 1) * cell;
            if at.require(needed.cmple(picture.size()).all(), "this row runs off the picture") {
                let cut_out =
                    |(column, character)| (character, cut(&picture, IVec2::new(column, row) * cell, cell));
                glyphs.extend((0..).zip(characters.chars()).map(cut_out));
            }
        }
        glyphs.insert(' ', Glyph { dots: Vec::new(), advance: written.space.into() });
        let placeholder = glyphs.remove(&char::REPLACEMENT_CHARACTER).unwrap_or_else(|| block(cell));
        Some(Self { line_height: cell.y, glyphs, placeholder })
    }

    /// A character's shape, or a visible placeholder.
    pub fn glyph(&self, character: char) -> &Glyph {
        self.glyphs.get(&character).unwrap_or(&self.placeholder)
    }

    /// How wide a line of text is.
    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|character| self.glyph(character).advance).sum()
    }
}

fn dots_of(cell: IVec2) -> impl Iterator<Item = IVec2> {
    (0..cell.y).flat_map(move |y| (0..cell.x).map(move |x| IVec2::new(x, y)))
}

fn cut(picture: &Picture, corner: IVec2, cell: IVec2) -> Glyph {
    let inked = |dot: &IVec2| picture.row(corner.y + dot.y)[(corner.x + dot.x) as usize].alpha() > 127;
    let mut dots: Vec<_> = dots_of(cell).filter(inked).collect();
    let left = dots.iter().map(|dot| dot.x).min().unwrap_or_default();
    dots.iter_mut().for_each(|dot| dot.x -= left);
    Glyph { advance: dots.iter().map(|dot| dot.x + 2).max().unwrap_or(cell.x), dots }
}

fn block(cell: IVec2) -> Glyph {
    Glyph { dots: dots_of(cell - 2).map(|dot| dot + IVec2::Y).collect(), advance: cell.x }
}
