//! Reads, makes and writes pictures, within limits.

use std::io::Cursor;
use std::path::Path;

use glam::IVec2;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::source::{Budget, Reader, Sources};
use crate::disk::MOST_BYTES;

const LARGEST_PICTURE: u64 = 1 << 24;

/// Reads and makes an import's pictures, and counts the bytes and pixels against its limits.
pub(crate) struct ImageLoader {
    reader: Reader,
    pixels: Budget,
}

impl ImageLoader {
    pub fn new(sources: &Sources) -> Self {
        Self {
            reader: sources.reader(MOST_BYTES, Budget::new(2 * MOST_BYTES, "bytes of pictures in all")),
            pixels: Budget::new(8 * LARGEST_PICTURE, "px read, made and drawn in all"),
        }
    }

    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        self.reader.read(path)
    }

    /// Takes the format from the bytes, since old games often misname their pictures.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<RgbaImage, String> {
        let format = image::guess_format(bytes).map_err(|_| "it is not a PNG, GIF, BMP or JPEG")?;
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let decoder = reader.into_decoder().map_err(|error| error.to_string())?;
        let (width, height) = decoder.dimensions();
        self.admit(width, height)?;
        Ok(DynamicImage::from_decoder(decoder).map_err(|error| error.to_string())?.into_rgba8())
    }

    /// A clear picture.
    pub fn canvas(&mut self, size: IVec2) -> Result<RgbaImage, String> {
        let size = size.max(IVec2::ZERO).as_uvec2();
        self.admit(size.x, size.y)?;
        Ok(RgbaImage::new(size.x, size.y))
    }

    /// Counts the work of drawing over an area.
    pub fn draw(&mut self, size: IVec2) -> Result<(), String> {
        self.pixels.spend(size.max(IVec2::ONE).as_u64vec2().element_product())
    }

    fn admit(&mut self, width: u32, height: u32) -> Result<(), String> {
        let area = u64::from(width) * u64::from(height);
        if !(1..=LARGEST_PICTURE).contains(&area) {
            return Err(format!("it is {width} by {height} px, and must have from 1 to {LARGEST_PICTURE}"));
        }
        self.pixels.spend(area)
    }
}

pub fn size(picture: &RgbaImage) -> IVec2 {
    IVec2::new(picture.width() as i32, picture.height() as i32)
}

pub fn clear_colour(picture: &mut RgbaImage, colour: [u8; 3]) {
    picture.pixels_mut().filter(|pixel| pixel.0[..3] == colour).for_each(|pixel| pixel.0 = [0; 4]);
}

pub fn encode(picture: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|error| error.to_string())?;
    if png.position() > MOST_BYTES {
        return Err(format!("one of its pictures would have over {MOST_BYTES} bytes, which is the limit"));
    }
    Ok(png.into_inner())
}
