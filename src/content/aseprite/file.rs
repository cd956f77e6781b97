//! Walks an Aseprite file, and gathers the chunks that make up its picture and its animations.
//!
//! `aseprite_loader` parses each chunk. Its own walk is not used, as that refuses a whole file for user data
//! that it cannot read, and for a palette that is long or only partly given.

use aseprite_loader::binary::chunks::cel::{CelChunk, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::chunks::slice::{SliceChunk, parse_slice_chunk};
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, parse_tileset_chunk};
use aseprite_loader::binary::header::{Header, parse_header};
use bytes::Buf;

use crate::content::Colour;

const OLD_PALETTE: u16 = 0x0004;
/// An old palette with six bits a channel. The specification gives the first number; Aseprite reads the second.
const VGA_PALETTE: [u16; 2] = [0x0011, 11];
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;
const FRAME: u16 = 0xf1fa;

pub(crate) struct Sprite<'a> {
    pub header: Header,
    /// From the lowest. A group comes just before what is in it.
    pub layers: Vec<LayerChunk<'a>>,
    pub frames: Vec<Frame<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub slices: Vec<SliceChunk<'a>>,
    pub tilesets: Vec<TilesetChunk<'a>>,
    has_new_palette: bool,
}

#[derive(Default)]
pub(crate) struct Frame<'a> {
    pub milliseconds: u16,
    pub cels: Vec<CelChunk<'a>>,
    pub palette_changes: Vec<(u8, Colour)>,
}

impl<'a> Sprite<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, String> {
        let (mut rest, header) = parse_header(bytes).map_err(|_| "it does not start as one does")?;
        let mut sprite = Self {
            header,
            layers: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            tilesets: Vec::new(),
            has_new_palette: false,
        };
        for number in 1..=header.frames {
            let frame =
                sprite.frame(&mut rest).ok_or_else(|| format!("frame {number} is damaged or cut off"))?;
            sprite.frames.push(frame);
        }
        Ok(sprite)
    }

    fn frame(&mut self, rest: &mut &'a [u8]) -> Option<Frame<'a>> {
        let (FRAME, mut body) = block(rest)? else { return None };
        let mut head = body.split_off(..10)?;
        let (short_count, milliseconds) = (head.get_u16_le(), head.get_u16_le());
        let long_count = (&head[2..]).get_u32_le();
        #[expect(deprecated, reason = "old files give no other duration")]
        let milliseconds = if milliseconds == 0 { self.header.speed } else { milliseconds };
        let mut frame = Frame { milliseconds, ..Frame::default() };
        for _ in 0..if long_count == 0 { short_count.into() } else { long_count } {
            let (tag, chunk) = block(&mut body)?;
            self.chunk(tag, chunk, &mut frame)?;
        }
        Some(frame)
    }

    fn chunk(&mut self, tag: u16, chunk: &'a [u8], frame: &mut Frame<'a>) -> Option<()> {
        match tag {
            LAYER => self.layers.push(parse_layer_chunk(chunk).ok()?.1),
            CEL => frame.cels.push(parse_cel_chunk(chunk).ok()?.1),
            TAGS => self.tags.extend(parse_tags_chunk(chunk).ok()?.1.tags),
            SLICE => self.slices.push(parse_slice_chunk(chunk).ok()?.1),
            TILESET => self.tilesets.push(parse_tileset_chunk(chunk).ok()?.1),
            PALETTE => {
                self.has_new_palette = true;
                palette(chunk, &mut frame.palette_changes)?;
            }
            _ if self.has_new_palette => {}
            OLD_PALETTE => old_palette(chunk, |channel| channel, &mut frame.palette_changes)?,
            _ if VGA_PALETTE.contains(&tag) => {
                old_palette(chunk, |six| six << 2 | six >> 4, &mut frame.palette_changes)?
            }
            // User data, masks, links to other files, the bounds of reference layers and the colour profile.
            _ => {}
        }
        Some(())
    }
}

/// Frames and chunks both start with their whole length and their type tag.
fn block<'a>(rest: &mut &'a [u8]) -> Option<(u16, &'a [u8])> {
    let (length, tag) = (rest.try_get_u32_le().ok()?, rest.try_get_u16_le().ok()?);
    Some((tag, rest.split_off(..length.checked_sub(6)? as usize)?))
}

/// An indexed picture can use only the first 256 entries.
fn palette(mut chunk: &[u8], changes: &mut Vec<(u8, Colour)>) -> Option<()> {
    let mut range = &chunk.split_off(..20)?[4..];
    for index in (range.get_u32_le()..=range.get_u32_le()).map_while(|index| u8::try_from(index).ok()) {
        let (rest, entry) = parse_palette_entry(chunk).ok()?;
        let rgba = entry.color;
        changes.push((index, Colour([rgba.red, rgba.green, rgba.blue, rgba.alpha])));
        chunk = rest;
    }
    Some(())
}

fn old_palette(chunk: &[u8], widen: fn(u8) -> u8, changes: &mut Vec<(u8, Colour)>) -> Option<()> {
    let mut first = 0_u8;
    for packet in parse_old_palette_chunk(chunk).ok()?.1.packets {
        first = first.saturating_add(packet.entries_to_skip);
        for (index, rgb) in (first..=u8::MAX).zip(packet.colors) {
            changes.push((index, Colour([widen(rgb.red), widen(rgb.green), widen(rgb.blue), u8::MAX])));
        }
    }
    Some(())
}
