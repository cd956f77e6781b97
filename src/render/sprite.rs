//! A picture as runs of visible pixels, and how it is laid on a frame.

use glam::IVec2;
use wide::u16x8;

use super::Frame;
use crate::content::Colour;

/// A silhouette is drawn when one part in this many of a sprite's upper half is hidden.
const LEAST_HIDDEN: usize = 6;
/// How opaque it is, in 255ths.
const SILHOUETTE: u8 = 176;
/// How far a tint takes a sprite's colours toward its own, in 255ths.
const TINT: u8 = 140;
/// A pixel that is darker than this in every channel is part of a line.
const LINE: u8 = 48;

/// Pixels in a row that are all opaque, or all partly clear.
struct Run {
    at: IVec2,
    length: i32,
    start: usize,
    opaque: bool,
}

/// The visible pixels of a picture.
#[derive(Default)]
pub(super) struct Sprite {
    runs: Vec<Run>,
    pixels: Vec<Colour>,
}

impl Sprite {
    /// Adds a pixel. Pixels must come in reading order.
    pub fn push(&mut self, at: IVec2, colour: Colour) {
        let opaque = colour.alpha() == u8::MAX;
        match self.runs.last_mut() {
            _ if colour.alpha() == 0 => return,
            Some(run) if run.at + IVec2::X * run.length == at && run.opaque == opaque => run.length += 1,
            _ => self.runs.push(Run { at, length: 1, start: self.pixels.len(), opaque }),
        }
        self.pixels.push(colour);
    }

    pub fn area(&self) -> usize {
        self.pixels.len()
    }

    pub fn opaque_rows(&self, width: i32) -> impl Iterator<Item = i32> {
        self.runs.iter().filter(move |run| run.opaque && run.length == width).map(|run| run.at.y)
    }

    /// Draws it over whatever is there.
    pub fn paste(&self, frame: &mut Frame, place: IVec2) {
        for run in &self.runs {
            let Some((target, part)) = frame.clip(place + run.at, run.length) else { continue };
            let (target, source) = (&mut frame.pixels[target], &self.pixels[run.start..][part]);
            if run.opaque {
                target.copy_from_slice(source);
            } else {
                for (pixel, colour) in target.iter_mut().zip(source) {
                    *pixel = pixel.mixed(*colour, colour.alpha());
                }
            }
        }
    }

    /// Draws it where nothing nearer is seen. `depth` gives its y at each of its rows, or `None` to skip one.
    /// Says whether any of it may have been hidden.
    pub fn draw(
        &self,
        frame: &mut Frame,
        at: IVec2,
        mode: DrawMode,
        depth: impl Fn(i32) -> Option<i32>,
    ) -> bool {
        let mut is_whole = true;
        for run in &self.runs {
            let Some(((target, part), y)) = frame.clip(at + run.at, run.length).zip(depth(run.at.y)) else {
                continue;
            };
            let y = y.clamp(0, u16::MAX.into()) as u16;
            let is_plain = run.opaque && mode == DrawMode::Plain;
            if is_plain && are_all_behind(&frame.depths[target.clone()], y) {
                frame.pixels[target].copy_from_slice(&self.pixels[run.start..][part]);
                continue;
            }
            is_whole = false;
            let targets = frame.pixels[target.clone()].iter_mut().zip(&mut frame.depths[target]);
            let pixels = targets.zip(&self.pixels[run.start..][part]);
            if is_plain {
                pixels
                    .for_each(|((pixel, depth), colour)| *pixel = if y >= *depth { *colour } else { *pixel });
                continue;
            }
            for ((pixel, depth), &colour) in pixels.filter(|((_, depth), _)| y >= **depth) {
                *pixel = match mode {
                    DrawMode::Flat(flat) => pixel.mixed(flat, colour.alpha()),
                    DrawMode::Tinted(tint) => pixel.mixed(colour.mixed(tint, TINT), colour.alpha()),
                    DrawMode::Faded(opacity) => pixel.mixed(colour, colour.alpha().min(opacity)),
                    DrawMode::Plain | DrawMode::Solid => pixel.mixed(colour, colour.alpha()),
                };
                *depth = if matches!(mode, DrawMode::Solid | DrawMode::Faded(_)) { y } else { *depth };
            }
        }
        !is_whole
    }

    /// Makes its opaque pixels hide whatever is tested against them later.
    pub fn cover(&self, frame: &mut Frame, place: IVec2) {
        for run in self.runs.iter().filter(|run| run.opaque) {
            if let Some((target, _)) = frame.clip(place + run.at, run.length) {
                frame.depths[target].fill(u16::MAX);
            }
        }
    }

    /// Shows in a colour whatever of it is hidden, if that takes in enough of its upper half to matter.
    pub fn silhouette(&self, frame: &mut Frame, at: IVec2, colour: Colour, depth: impl Fn(i32) -> i32) {
        let is_hidden = |run: &Run, nearest: u16| i32::from(nearest) > depth(run.at.y);
        let upper = &self.runs[..self.runs.partition_point(|run| run.start < self.pixels.len() / 2)];
        let hidden_in = |run: &Run| {
            let target = frame.clip(at + run.at, run.length).map_or(0..0, |(target, _)| target);
            frame.depths[target].iter().filter(|&&nearest| is_hidden(run, nearest)).count()
        };
        if upper.iter().map(hidden_in).sum::<usize>() * LEAST_HIDDEN <= self.pixels.len() / 2 {
            return;
        }
        for run in &self.runs {
            let Some((target, part)) = frame.clip(at + run.at, run.length) else { continue };
            let targets = frame.pixels[target.clone()].iter_mut().zip(&frame.depths[target]);
            for ((pixel, _), own) in
                targets.zip(&self.pixels[run.start..][part]).filter(|it| is_hidden(run, *it.0.1))
            {
                // Its own dark lines are kept, so that it stands out from anything and its pose can be read.
                let is_line = own.0[..3].iter().all(|&channel| channel < LINE);
                *pixel = pixel.mixed(if is_line { *own } else { colour }, own.alpha().min(SILHOUETTE));
            }
        }
    }
}

/// Whether no depth is nearer than `y`. They are taken eight at a time, and the last eight may overlap the rest.
fn are_all_behind(depths: &[u16], y: u16) -> bool {
    let Some(&last) = depths.last_chunk() else { return depths.iter().all(|&depth| depth <= y) };
    let nearer = |some: [u16; 8]| u16x8::from_array(some).saturating_sub(u16x8::splat(y));
    depths.as_chunks().0.iter().fold(nearer(last), |any, &some| any | nearer(some)) == u16x8::ZERO
}

/// How a sprite's pixels are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DrawMode {
    Plain,
    /// All in one colour.
    Flat(Colour),
    /// Part of the way to a colour.
    Tinted(Colour),
    /// Writes depth too, to hide what is behind as the ground does.
    Solid,
    /// As `Solid`, but no more than this many 255ths opaque.
    Faded(u8),
}
