//! Pictures, and strips of them.

use std::fmt;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use glam::{IVec2, U8Vec4, UVec4, Vec3};
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageResult};

use super::Colour;
use super::files::{File, Files, Role};
use super::text::SourcePath;
use super::text::values::{Ticks, Whole};

pub(crate) const MOST_PIXELS: u64 = 1 << 26;

/// A PNG. Built-in ones are decoded when first drawn, and a maker's own as they load.
pub(crate) struct Picture {
    size: IVec2,
    encoded: Bytes,
    /// As RGBA bytes.
    pixels: OnceLock<Vec<u8>>,
    mean_colour: OnceLock<Vec3>,
}

impl Picture {
    pub(super) fn load(files: &Files, name: &str, at: &SourcePath) -> Option<Arc<Self>> {
        Self::load_with_clear(files, name, None, at)
    }

    /// Loads a picture, and makes every pixel of the colour `clear` transparent.
    pub(super) fn load_with_clear(
        files: &Files,
        name: &str,
        clear: Option<Colour>,
        at: &SourcePath,
    ) -> Option<Arc<Self>> {
        let at = at.cosmetic();
        let file = files.named(name, Role::Art, &at)?;
        let load = || {
            let (decoder, size) = open_png(&file)?;
            let mut pixels = OnceLock::new();
            if !file.is_stock() || clear.is_some() {
                let count = size.as_u64vec2().element_product();
                files.store.afford_pixels(count).map_err(|why| format!("with `{name}`, {why}"))?;
                let mut decoded = decode(decoder).map_err(unreadable(&file))?;
                if let Some(clear) = clear {
                    let colours = bytemuck::cast_slice_mut::<_, Colour>(&mut decoded).iter_mut();
                    colours.filter(|colour| **colour == clear).for_each(|colour| *colour = Colour::default());
                }
                pixels = decoded.into();
            }
            Ok(Arc::new(Self { size, pixels, encoded: file.bytes.clone(), mean_colour: OnceLock::new() }))
        };
        files.store.decoded(&file.address, clear, load).map_err(|why: String| at.fault(why)).ok()
    }

    pub(super) fn from_rgba(size: IVec2, pixels: Vec<u8>) -> Self {
        Self { size, encoded: Bytes::new(), pixels: pixels.into(), mean_colour: OnceLock::new() }
    }

    /// Whether a maker's picture has a corner of this colour, and no pixel that is at all clear.
    pub(super) fn is_opaque_on(&self, backdrop: Colour) -> bool {
        // A built-in picture is not decoded just for this.
        let pixels: &[Colour] = self.pixels.get().map_or(&[], |pixels| bytemuck::cast_slice(pixels));
        let width = self.size.x as usize;
        let corners = [0, width - 1, pixels.len().wrapping_sub(width), pixels.len().wrapping_sub(1)];
        corners.iter().any(|&corner| pixels.get(corner) == Some(&backdrop))
            && pixels.iter().all(|pixel| pixel.alpha() == u8::MAX)
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The mean red, green and blue of its opaque pixels, from at most 256 of its rows.
    pub fn mean_colour(&self) -> Vec3 {
        *self.mean_colour.get_or_init(|| {
            let rows = (0..self.size.y).step_by((self.size.y as usize).div_ceil(256).max(1));
            let opaque = rows.flat_map(|y| self.row(y)).filter(|colour| colour.alpha() > 127);
            let sum: UVec4 = opaque.map(|&Colour([r, g, b, _])| U8Vec4::new(r, g, b, 1).as_uvec4()).sum();
            sum.truncate().as_vec3() / sum.w.max(1) as f32
        })
    }

    /// One row of pixels, counted from the top.
    pub fn row(&self, y: i32) -> &[Colour] {
        let width = self.size.x as usize;
        let pixels = self.pixels.get_or_init(|| {
            let decoded = PngDecoder::new(Cursor::new(&*self.encoded)).and_then(decode);
            decoded.unwrap_or_else(|_| vec![0; 4 * width * self.size.y as usize])
        });
        &bytemuck::cast_slice(pixels)[y as usize * width..][..width]
    }
}

/// A picture is equal only to itself.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.size)
    }
}

/// The decoder and the size of a PNG, if that is sane.
pub(super) fn open_png(file: &File) -> Result<(impl ImageDecoder, IVec2), String> {
    let decoder = PngDecoder::new(Cursor::new(&*file.bytes)).map_err(unreadable(file))?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let name = &file.name;
        return Err(format!("`{name}` is {width} × {height} px; the limit is {MOST_PIXELS} px in all"));
    }
    Ok((decoder, IVec2::new(width as i32, height as i32)))
}

pub(super) fn unreadable(file: &File) -> impl Fn(ImageError) -> String {
    |error| format!("`{}` is not a readable PNG: {error}", file.name)
}

fn decode(decoder: impl ImageDecoder) -> ImageResult<Vec<u8>> {
    Ok(DynamicImage::from_decoder(decoder)?.into_rgba8().into_raw())
}

/// A picture made of equal frames side by side, shown in turn. A still picture has one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Strip {
    pub picture: Arc<Picture>,
    pub frames: u32,
    /// The duration of each frame.
    pub ticks: u32,
}

pub(super) type Frames = Whole<1, 1024>;

impl Strip {
    pub(super) const USUAL_TICKS: Ticks = Whole(8);

    /// Loads the picture named in `field` of the record at `at`.
    pub(super) fn load(
        files: &Files,
        (name, frames, ticks): (&str, Option<Frames>, Option<Ticks>),
        at: &SourcePath,
        field: &'static str,
    ) -> Option<Self> {
        let picture = Picture::load(files, name, &at.cosmetic().field(field))?;
        Self { picture, frames: 1, ticks: Self::USUAL_TICKS.0 as u32 }.recut(frames, ticks, at)
    }

    /// Cuts the picture again, by the `frames` and `ticks` that the record at `at` gives.
    pub(super) fn recut(self, frames: Option<Frames>, ticks: Option<Ticks>, at: &SourcePath) -> Option<Self> {
        let (width, frames) =
            (self.picture.size.x as u32, frames.map_or(self.frames, |frames| frames.0 as u32));
        let ticks = ticks.map_or(self.ticks, |ticks| ticks.0 as u32);
        let message = format_args!("the picture is {width} px wide, which is not {frames} equal frames");
        let divides = at.cosmetic().field("frames").require(width.is_multiple_of(frames), message);
        divides.then_some(Self { frames, ticks, ..self })
    }

    pub fn size(&self) -> IVec2 {
        self.picture.size / IVec2::new(self.frames as i32, 1)
    }

    pub fn frame_at(&self, tick: u32) -> u32 {
        tick / self.ticks % self.frames
    }

    /// A frame's pixel, with the frame repeated in all directions.
    pub fn tiled(&self, frame: u32, at: IVec2) -> Colour {
        let at = at.rem_euclid(self.size());
        self.picture.row(at.y)[(at.x + frame as i32 * self.size().x) as usize]
    }
}
