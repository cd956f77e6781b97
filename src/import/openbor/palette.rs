//! OpenBOR sees through a picture's first palette entry, whatever its colour and whatever the file says.
//!
//! Decoders give colours and not indices, and other entries may share the first one's colour. So the file is
//! edited to say what OpenBOR would do, and then decoded.

use image::RgbaImage;

use crate::import::picture::{self, ImageLoader};

/// A whole `tRNS` chunk that makes entry 0 clear.
const PNG_CLEAR_FIRST: &[u8] = b"\0\0\0\x01tRNS\0\x40\xe6\xd8\x66";
/// BMP has no transparency, so its first entry is given this unlikely colour, which reads the same as BGR.
const BMP_KEY: [u8; 3] = [253, 1, 253];

/// Decodes a picture with its first palette entry clear, or with none.
pub fn decode(bytes: &[u8], see_through: bool, images: &mut ImageLoader) -> Result<RgbaImage, String> {
    let edited = match bytes {
        [b'G', b'I', b'F', ..] => gif(bytes, see_through),
        [_, b'P', b'N', b'G', ..] => png(bytes, see_through),
        [b'B', b'M', ..] if see_through => bmp(bytes),
        _ => None,
    };
    let mut decoded = images.decode(edited.as_deref().unwrap_or(bytes))?;
    if edited.is_some() && bytes.starts_with(b"BM") {
        picture::clear_colour(&mut decoded, BMP_KEY);
    }
    Ok(decoded)
}

/// Replaces the extensions before the first frame with one that sets its transparency.
fn gif(bytes: &[u8], see_through: bool) -> Option<Vec<u8>> {
    let flags = *bytes.get(10)?;
    let palette = if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let (head, mut rest) = bytes.split_at_checked(13 + palette)?;
    while let [0x21, _, blocks @ ..] = rest {
        rest = blocks;
        while let Some(length) = rest.split_off_first().filter(|&&length| length > 0) {
            rest = rest.get(usize::from(*length)..)?;
        }
    }
    Some([head, &[0x21, 0xf9, 4, see_through.into(), 0, 0, 0, 0], rest].concat())
}

/// Replaces an indexed picture's `tRNS` chunk.
fn png(bytes: &[u8], see_through: bool) -> Option<Vec<u8>> {
    const INDEXED: u8 = 3;
    bytes.get(25).filter(|&&colour_type| colour_type == INDEXED)?;
    let (signature, mut rest) = bytes.split_at_checked(8)?;
    let mut edited = signature.to_vec();
    while rest.get(4..8)? != b"IDAT" {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk = rest.split_off(..length.checked_add(12)?)?;
        if &chunk[4..8] != b"tRNS" {
            edited.extend(chunk);
        }
    }
    Some([&edited[..], if see_through { PNG_CLEAR_FIRST } else { &[] }, rest].concat())
}

fn bmp(bytes: &[u8]) -> Option<Vec<u8>> {
    bytes.get(28).filter(|&&bits| bits <= 8)?;
    let header = u32::from_le_bytes(*bytes.get(14..)?.first_chunk()?) as usize;
    let mut edited = bytes.to_vec();
    *edited.get_mut(header.checked_add(14)?..)?.first_chunk_mut()? = BMP_KEY;
    Some(edited)
}
