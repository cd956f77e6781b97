//! Writes frames as PNG and GIF.

use std::collections::BTreeMap;
use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::Frame;
use crate::content::Colour;

impl Frame {
    /// Writes it as a PNG.
    pub fn write_png(&self, to: impl Write) -> io::Result<()> {
        let (size, encoder) = (self.size().as_uvec2(), PngEncoder::new(to));
        encoder.write_image(self.rgba(), size.x, size.y, ExtendedColorType::Rgba8).map_err(io::Error::other)
    }
}

/// A GIF's frames last whole hundredths of a second, so it shows one tick in this many.
pub const TICKS_A_GIF_FRAME: u32 = 3;

/// A looping GIF that is being written. It takes its size from its first frame.
pub(crate) struct Gif<W: Write> {
    /// The writer, until the first frame gives the encoder its size.
    waiting: Option<W>,
    encoder: Option<gif::Encoder<W>>,
    last: Frame,
}

impl<W: Write> Gif<W> {
    pub fn new(to: W) -> Self {
        Self { waiting: Some(to), encoder: None, last: Frame::default() }
    }

    /// Adds a frame. Only the pixels that differ from the last frame's are stored.
    pub fn push(&mut self, frame: &Frame) -> io::Result<()> {
        let size = frame.size().as_u16vec2();
        if let Some(to) = self.waiting.take() {
            let encoder =
                self.encoder.insert(gif::Encoder::new(to, size.x, size.y, &[]).map_err(io::Error::other)?);
            encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        } else if frame.size() != self.last.size() {
            return Err(io::Error::other("the view changes size part way through"));
        }
        let before = self.last.pixels.iter().map(Some).chain(std::iter::repeat(None));
        let change = |(&now, before)| if before == Some(&now) { Colour::default() } else { now };
        let changes = frame.pixels.iter().zip(before).map(change);
        let (indices, palette) = index(&changes.collect::<Vec<_>>());
        self.last.clone_from(frame);
        let picture = gif::Frame::from_palette_pixels(size.x, size.y, indices, palette, Some(0));
        let picture = gif::Frame { delay: 5, dispose: gif::DisposalMethod::Keep, ..picture };
        let Some(encoder) = &mut self.encoder else { return Ok(()) };
        encoder.write_frame(&picture).map_err(io::Error::other)
    }

    /// Ends the GIF, and gives the writer back.
    pub fn finish(self) -> io::Result<W> {
        let encoder = self.encoder.ok_or_else(|| io::Error::other("it has no frames"))?;
        encoder.into_inner().map_err(io::Error::other)
    }
}

/// Pixels as indices into a palette whose first colour is clear. The 255 commonest colours are exact, and
/// each other becomes the nearest of those.
fn index(pixels: &[Colour]) -> (Vec<u8>, Vec<u8>) {
    let key = |colour: &Colour| u32::from_ne_bytes(colour.0);
    let mut numbers = BTreeMap::from([(0, 0)]);
    let mut colours = vec![(Colour::default(), usize::MAX)];
    let mut number_of = |run: &[Colour]| {
        let number = *numbers.entry(key(&run[0])).or_insert(colours.len());
        colours.extend((number == colours.len()).then_some((run[0], 0)));
        colours[number].1 = colours[number].1.saturating_add(run.len());
        (number, run.len())
    };
    let runs: Vec<_> = pixels.chunk_by(|a, b| a == b).map(&mut number_of).collect();
    let mut palette = colours.clone();
    palette.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    palette.truncate(256);
    let distance = |a: Colour, b: Colour| {
        a.0.iter().zip(b.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            + u32::from(a.alpha() != b.alpha()) * (1 << 20)
    };
    let nearest = |&(colour, _): &(Colour, usize)| {
        (0..palette.len()).min_by_key(|&index| distance(palette[index].0, colour)).unwrap_or_default() as u8
    };
    let indices: Vec<_> = colours.iter().map(nearest).collect();
    let pixels = runs.into_iter().flat_map(|(number, length)| std::iter::repeat_n(indices[number], length));
    (pixels.collect(), palette.iter().flat_map(|(colour, _)| &colour.0[..3]).copied().collect())
}
