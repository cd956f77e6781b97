//! Writes text in a game's pixel font.

use glam::IVec2;

use super::{Frame, ink};
use crate::content::{Colour, Font};

/// Which point of a line goes at the place given.
#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

/// Writes outlined text, which can be read over anything.
pub(crate) struct Pen<'a> {
    frame: &'a mut Frame,
    font: &'a Font,
    colour: Colour,
    align: Align,
    size: i32,
}

impl<'a> Pen<'a> {
    pub fn new(frame: &'a mut Frame, font: &'a Font) -> Self {
        Self { frame, font, colour: ink::WHITE, align: Align::Left, size: 1 }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Centred and twice the size.
    pub fn heading(self) -> Self {
        Self { size: 2, align: Align::Centre, ..self }
    }

    /// Writes one line with its top at `place`.
    pub fn write(&mut self, place: IVec2, text: &str) {
        let width = self.font.width(text) * self.size;
        let start = place - IVec2::X * [0, width / 2, width][self.align as usize];
        for (colour, margin) in [(ink::BLACK, 1), (self.colour, 0)] {
            let mut pen = start;
            for glyph in text.chars().map(|character| self.font.glyph(character)) {
                for stroke in glyph.dots.chunk_by(|left, right| left + IVec2::X == *right) {
                    let size = IVec2::new(stroke.len() as i32, 1) * self.size + 2 * margin;
                    self.frame.fill(pen + stroke[0] * self.size - margin, size, colour);
                }
                pen.x += glyph.advance * self.size;
            }
        }
    }

    /// Writes the first so many characters of some lines.
    pub fn type_lines(&mut self, place: IVec2, lines: &[&str], mut typed: usize) {
        let shown = lines.iter().map(|line| {
            let end = line.char_indices().nth(typed).map_or(line.len(), |(at, _)| at);
            typed = typed.saturating_sub(line.chars().count() + 1);
            &line[..end]
        });
        self.write_lines(place, &shown.collect::<Vec<_>>());
    }

    pub fn write_lines(&mut self, place: IVec2, lines: &[&str]) {
        for (row, line) in (0..).zip(lines) {
            self.write(place + IVec2::Y * row * self.font.line_height * self.size, line);
        }
    }
}

impl Font {
    /// Breaks text into lines no wider than `width`: at spaces where it can, and anywhere where it must.
    pub(crate) fn wrap<'t>(&self, text: &'t str, width: i32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let fitting = self.fit(rest, width)
                && fitting.len() < rest.len()
            {
                let space =
                    rest[..rest.ceil_char_boundary(fitting.len() + 1)].rfind(' ').filter(|&at| at > 0);
                let (line, after) =
                    rest.split_at(space.unwrap_or(rest.ceil_char_boundary(fitting.len().max(1))));
                lines.push(line);
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// As much of the start of some text as is no wider than `width`.
    pub(crate) fn fit<'t>(&self, text: &'t str, mut width: i32) -> &'t str {
        let overflows = |&(_, character): &(usize, char)| {
            width -= self.glyph(character).advance;
            width < 0
        };
        &text[..text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)]
    }
}
