//! Writes frames as PNG and GIF.

use std::collections::BTreeMap;
use std::io::{self, Write};

use glam::IVec2;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::Frame;
use crate::content::Colour;

impl Frame {
    /// Writes it as a PNG.
    pub fn write_png(&self, to: impl Write) -> io::Result<()> {
        let size = self.size().as_uvec2();
        PngEncoder::new(to)
            .write_image(self.rgba(), size.x, size.y, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)
    }
}

/// A GIF's frames last whole hundredths of a second, so it shows one tick in this many.
pub const TICKS_A_GIF_FRAME: u32 = 3;

/// A looping GIF that is being written.
pub struct Gif<W: Write>(gif::Encoder<W>);

impl<W: Write> Gif<W> {
    /// Starts one of this size.
    pub fn new(to: W, size: IVec2) -> io::Result<Self> {
        let mut encoder =
            gif::Encoder::new(to, size.x as u16, size.y as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self(encoder))
    }

    /// Adds a frame. Its 256 commonest colours are exact, and each other becomes the nearest of those.
    pub fn push(&mut self, frame: &Frame) -> io::Result<()> {
        let runs = || frame.pixels.chunk_by(|a, b| a == b);
        let mut counts = BTreeMap::<Colour, usize>::new();
        runs().for_each(|run| *counts.entry(run[0]).or_default() += run.len());
        let mut palette: Vec<_> = counts.keys().copied().collect();
        palette.sort_by_key(|colour| std::cmp::Reverse(counts[colour]));
        palette.truncate(256);
        let distance = |a: Colour, b: Colour| {
            (0..3).map(|channel| u32::from(a.0[channel].abs_diff(b.0[channel])).pow(2)).sum::<u32>()
        };
        for (colour, index) in &mut counts {
            *index =
                (0..palette.len()).min_by_key(|&index| distance(palette[index], *colour)).unwrap_or_default();
        }
        let indices: Vec<_> =
            runs().flat_map(|run| std::iter::repeat_n(counts[&run[0]] as u8, run.len())).collect();
        let palette: Vec<_> = palette.iter().flat_map(|colour| &colour.0[..3]).copied().collect();
        let size = frame.size().as_u16vec2();
        let frame = gif::Frame {
            delay: 5,
            ..gif::Frame::from_palette_pixels(size.x, size.y, indices, palette, None)
        };
        self.0.write_frame(&frame).map_err(io::Error::other)
    }

    /// Ends it, and gives back where it was written.
    pub fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(io::Error::other)
    }
}
