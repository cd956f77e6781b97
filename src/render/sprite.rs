//! A picture as runs of visible pixels, and how it is laid on a frame.

use glam::IVec2;
use wide::u16x8;

use super::Frame;
use crate::content::Colour;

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
    pub fn draw(&self, frame: &mut Frame, at: IVec2, mode: DrawMode, depth: impl Fn(i32) -> Option<i32>) {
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
            let targets = frame.pixels[target.clone()].iter_mut().zip(&mut frame.depths[target]);
            let pixels = targets.zip(&self.pixels[run.start..][part]);
            if is_plain {
                pixels
                    .for_each(|((pixel, depth), colour)| *pixel = if y >= *depth { *colour } else { *pixel });
                continue;
            }
            for ((pixel, depth), &colour) in pixels.filter(|((_, depth), _)| y >= **depth) {
                let paint = if let DrawMode::Flat(flat) = mode { flat } else { colour };
                *pixel = pixel.mixed(paint, colour.alpha());
                *depth = if mode == DrawMode::Solid { y } else { *depth };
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
    /// Writes depth too, to hide what is behind as the ground does.
    Solid,
}
