//! Checks a Tiled file against the limits, and rewrites it for the `tiled` crate, which trusts its input.
//!
//! The rewriting keeps every tag on its line, and does these things:
//!
//! - Each layer's and object's `id` becomes its line, for notes.
//! - Every map becomes infinite, since only chunks have the length of their data checked.
//! - `<tile>` lists, which the crate cannot read, become CSV.
//! - Empty elements close themselves. The crate takes a stray `</tileset>` for the end of the map.
//! - Tile counts, which it would allocate for, become 0. Pictures are measured instead.

use std::ops::RangeInclusive;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::xml::{Piece, Scanner, Tag};
use crate::import::source::Allowance;

const DEEPEST: usize = 24;
const MOST_ATTRIBUTES: usize = 64;
const MOST_CELLS: u64 = 1 << 20;
const MOST_OBJECTS: u64 = 10_000;
const MOST_LAYERS: u64 = 256;
/// Every object gets a copy of its template.
const LARGEST_TEMPLATE: usize = 4 << 10;
const FARTHEST_CELL: i64 = 1 << 16;
/// The crate stores tiles in squares of this side.
const CHUNK: u64 = 16;
/// The most that the compressed tiles could unpack to, in bytes.
const MOST_UNPACKED: u64 = 64 << 20;
const BEST_DEFLATE_RATIO: u64 = 1032;
const LARGEST_ZSTD_BLOCK: u64 = 128 << 10;

/// What is left of the limits, across a map and the files that it names.
pub struct Vet {
    cells: Allowance,
    objects: Allowance,
    layers: Allowance,
    tags: Allowance,
    unpacked: Allowance,
}

impl Vet {
    pub fn new() -> Self {
        Self {
            cells: Allowance::new(MOST_CELLS, "cells in all layers together"),
            objects: Allowance::new(MOST_OBJECTS, "objects"),
            layers: Allowance::new(MOST_LAYERS, "layers and tilesets"),
            tags: Allowance::new(20 * MOST_OBJECTS, "XML elements"),
            unpacked: Allowance::new(
                MOST_UNPACKED,
                "bytes that compressed tiles might unpack to; save as CSV",
            ),
        }
    }

    /// The text for the crate and the line of its root, or the line and reason of a refusal.
    pub fn rewrite(&mut self, text: &str, is_map: bool) -> Result<(String, usize), (usize, String)> {
        let mut pass = Pass {
            vet: self,
            scanner: Scanner::new(text),
            is_map,
            length: text.len(),
            open: Vec::new(),
            root: None,
            out: String::new(),
            out_line: 1,
            just_opened: None,
        };
        let root = pass.run().map_err(|reason| (pass.scanner.line, reason))?;
        Ok((pass.out, root))
    }
}

struct Pass<'a> {
    vet: &'a mut Vet,
    scanner: Scanner<'a>,
    is_map: bool,
    length: usize,
    open: Vec<Tag<'a>>,
    root: Option<usize>,
    out: String,
    out_line: usize,
    /// Where in `out` the latest opening tag ends, until something closes.
    just_opened: Option<usize>,
}

impl<'a> Pass<'a> {
    fn run(&mut self) -> Result<usize, String> {
        while let Some(piece) = self.scanner.piece()? {
            match piece {
                Piece::Open(tag) if tag.attributes.len() > MOST_ATTRIBUTES => {
                    return Err(format!("the limit is {MOST_ATTRIBUTES} attributes for an element"));
                }
                Piece::Open(tag) if tag.name == "data" => self.data(tag)?,
                Piece::Open(tag) => self.enter(tag)?,
                Piece::Text(text) => self.write_text(text),
                Piece::Close(name) => self.leave(name)?,
            }
        }
        match self.root {
            Some(root) if self.open.is_empty() => Ok(root),
            Some(_) => Err("the file ends too soon".to_owned()),
            None => Err("this is not a Tiled file: it has no XML in it".to_owned()),
        }
    }

    fn enter(&mut self, mut tag: Tag<'a>) -> Result<(), String> {
        let line = self.scanner.line;
        self.vet.tags.spend(1)?;
        if self.root.is_none() && self.is_map && tag.name != "map" {
            return Err("this is not a Tiled map: it does not start with <map>".to_owned());
        }
        self.root.get_or_insert(line);
        match tag.name {
            _ if self.open.len() >= DEEPEST => {
                return Err(format!("the limit is {DEEPEST} levels of nesting"));
            }
            "template" if self.length > LARGEST_TEMPLATE => {
                return Err(format!("the limit is {LARGEST_TEMPLATE} bytes for a template"));
            }
            "chunk" => return Err("this chunk is outside a layer's data".to_owned()),
            "map" => tag.set("infinite", 1),
            "layer" | "objectgroup" | "imagelayer" | "group" => {
                self.vet.layers.spend(self.open.iter().all(|tag| tag.name != "tile").into())?;
                tag.set("id", line);
            }
            "object" => {
                self.vet.objects.spend(1)?;
                tag.set("id", line);
                // Anywhere else, a template could come to name itself.
                tag.attributes.retain(|name, _| self.is_map || *name != "template");
            }
            "tileset" => {
                self.vet.layers.spend(1)?;
                ["tilecount", "columns"].into_iter().for_each(|count| tag.set(count, 0));
            }
            "image" => {
                ["width", "height"].into_iter().for_each(|side| tag.set(side, 0));
                tag.attributes.entry("source").or_default();
            }
            // The crate refuses a colour that is not set.
            "property" if tag.get("type") == Some("color") => tag.set("type", "string"),
            _ => {}
        }
        self.write(&tag.to_string());
        self.open.push(tag);
        self.just_opened = Some(self.out.len());
        Ok(())
    }

    fn leave(&mut self, name: &str) -> Result<(), String> {
        let tag = self.open.pop().filter(|tag| tag.name == name).ok_or("this closes the wrong element")?;
        match self.just_opened.take().filter(|&end| self.out[end..].trim().is_empty()) {
            Some(end) => self.out.insert(end - 1, '/'),
            None if name == "tileset" && tag.get("source").is_some() => {
                return Err("a tileset that names a file must be empty".to_owned());
            }
            None => self.write(&format!("</{name}>")),
        }
        Ok(())
    }

    /// Reads the whole of a `<data>`, and writes it as chunks.
    fn data(&mut self, mut data: Tag<'a>) -> Result<(), String> {
        let layer = self.open.last().filter(|tag| tag.name == "layer").map(|layer| extent(layer, false));
        let is_listed = data.get("encoding").is_none();
        if is_listed {
            data.set("encoding", "csv");
        }
        data.attributes.retain(|_, value| !value.is_empty());
        self.write(&data.to_string());
        let (mut chunk, mut tiles) = (None, String::new());
        loop {
            match self.scanner.piece()?.ok_or("the file ends too soon")? {
                Piece::Open(tag) if tag.name == "chunk" => chunk = Some(extent(&tag, true)?),
                Piece::Open(tag) if is_listed => tiles.extend([tag.get("gid").unwrap_or("0"), ","]),
                Piece::Text(text) if !is_listed => tiles.extend(text.split_whitespace()),
                Piece::Close(name @ ("chunk" | "data")) => {
                    // Data outside a layer is an embedded picture, which is noted as missing when it is drawn.
                    if let Some(layer) = layer.clone().filter(|_| !tiles.is_empty()) {
                        self.chunk(chunk.take().map_or(layer, Ok)?, &tiles, data.get("compression"))?;
                    }
                    tiles.clear();
                    if name == "data" {
                        self.write("</data>");
                        return Ok(());
                    }
                }
                _ => {}
            }
        }
    }

    fn chunk(&mut self, extent: [i64; 4], tiles: &str, compression: Option<&str>) -> Result<(), String> {
        let [x, y, width, height] = extent;
        let stored = |from: i64, side: i64| {
            (from.rem_euclid(CHUNK as i64) + side).unsigned_abs().next_multiple_of(CHUNK)
        };
        self.vet.cells.spend(stored(x, width) * stored(y, height))?;
        self.vet.unpacked.spend(match compression {
            None => 0,
            Some("zstd") => {
                let blocks = BASE64_STANDARD.decode(tiles).ok().and_then(|frame| zstd_blocks(&frame));
                blocks.ok_or("these tiles are not zstd")? * LARGEST_ZSTD_BLOCK
            }
            Some(_) => tiles.len() as u64 * 3 / 4 * BEST_DEFLATE_RATIO,
        })?;
        self.write(&format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">"#));
        self.write_text(tiles.trim_end_matches(','));
        self.write("</chunk>");
        Ok(())
    }

    fn write_text(&mut self, text: &str) {
        self.write(&text.replace('<', "&lt;"));
    }

    fn write(&mut self, text: &str) {
        let behind = self.scanner.line.saturating_sub(self.out_line);
        self.out.extend(std::iter::repeat_n('\n', behind));
        self.out.push_str(text);
        self.out_line += behind + text.matches('\n').count();
    }
}

/// A layer's or a chunk's x, y, width and height, in cells.
fn extent(tag: &Tag, has_corner: bool) -> Result<[i64; 4], String> {
    let number = |name, range: RangeInclusive<i64>| {
        let value = tag.get(name).and_then(|text| text.parse().ok()).filter(|value| range.contains(value));
        value.ok_or_else(|| {
            format!("a {}'s `{name}` must be from {} to {}", tag.name, range.start(), range.end())
        })
    };
    let corner = |name| if has_corner { number(name, -FARTHEST_CELL..=FARTHEST_CELL) } else { Ok(0) };
    Ok([
        corner("x")?,
        corner("y")?,
        number("width", 1..=FARTHEST_CELL)?,
        number("height", 1..=FARTHEST_CELL)?,
    ])
}

/// How many blocks there are in exactly one zstd frame, as RFC 8878 lays it out.
fn zstd_blocks(frame: &[u8]) -> Option<u64> {
    let (&flags, mut rest) = frame.strip_prefix(b"\x28\xb5\x2f\xfd")?.split_first()?;
    let (flags, single_segment) = (usize::from(flags), usize::from(flags >> 5 & 1));
    rest =
        rest.get(1 - single_segment + [0, 1, 2, 4][flags & 3] + [single_segment, 2, 4, 8][flags >> 6]..)?;
    let mut blocks = 0;
    loop {
        let (&[low, middle, high], body) = rest.split_first_chunk()?;
        let header = u32::from_le_bytes([low, middle, high, 0]) as usize;
        let (is_last, is_run) = (header & 1 == 1, header >> 1 & 3 == 1);
        rest = body.get(if is_run { 1 } else { header >> 3 }..)?;
        blocks += 1;
        if is_last {
            let checksum = flags & 4;
            return (rest.len() == checksum).then_some(blocks);
        }
    }
}
