//! Checks a Tiled file against the limits, and rewrites it for the `tiled` crate, which trusts its input.
//!
//! The rewriting keeps every tag on its line, and does these things:
//!
//! - Each layer's and object's `id` becomes its line, for notes.
//! - Every map becomes infinite, since only chunks have the length of their data checked.
//! - Tiles become CSV, since the crate cannot read `<tile>` lists and would unpack any amount.
//! - A tile's id loses the one flag that the crate would take for part of its number.
//! - Empty elements close themselves. The crate takes a stray `</tileset>` for the end of the map.
//! - Tile counts, which it would allocate for, become 0. Pictures are measured instead.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use quick_xml::events::{BytesStart, Event};

use super::cells;
use crate::import::notes::brief;
use crate::import::source::Budget;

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

/// The budgets that are left, across a map and the files that it names.
pub(crate) struct Sanitiser {
    cells: Budget,
    objects: Budget,
    layers: Budget,
    tags: Budget,
}

impl Sanitiser {
    pub fn new() -> Self {
        Self {
            cells: Budget::new(MOST_CELLS, "cells in all layers together"),
            objects: Budget::new(MOST_OBJECTS, "objects"),
            layers: Budget::new(MOST_LAYERS, "layers and tilesets"),
            tags: Budget::new(20 * MOST_OBJECTS, "XML elements"),
        }
    }

    /// The text for the crate and the line of its root, or the line and reason of a refusal.
    pub fn rewrite(&mut self, text: &str, is_map: bool) -> Result<(String, usize), (usize, String)> {
        let mut xml = quick_xml::Reader::from_str(text);
        xml.config_mut().expand_empty_elements = true;
        let mut pass = Pass {
            sanitiser: self,
            xml,
            text,
            line: 1,
            counted: 0,
            is_map,
            open: Vec::new(),
            root: None,
            out: String::new(),
            out_line: 1,
            just_opened: None,
        };
        let root = pass.run().map_err(|reason| (pass.line, reason))?;
        Ok((pass.out, root))
    }
}

/// An opening tag. Entities in its values are left as they are written.
struct Tag {
    name: String,
    attributes: BTreeMap<String, String>,
}

impl Tag {
    fn read(start: &BytesStart) -> Result<Self, String> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = BTreeMap::new();
        for (count, attribute) in start.attributes().enumerate() {
            let attribute = attribute.map_err(malformed)?;
            if count == MOST_ATTRIBUTES {
                return Err(format!("the limit is {MOST_ATTRIBUTES} attributes for an element"));
            } else if attribute.key.prefix().is_none() {
                attributes.insert(text(attribute.key.as_ref()), text(&attribute.value));
            }
        }
        Ok(Self { name: text(start.local_name().as_ref()), attributes })
    }

    fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    fn set(&mut self, attribute: &str, value: impl ToString) {
        self.attributes.insert(attribute.to_owned(), value.to_string());
    }
}

impl Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        for (name, value) in &self.attributes {
            write!(out, " {name}=\"{}\"", value.replace('"', "&quot;"))?;
        }
        write!(out, ">")
    }
}

struct Pass<'a> {
    sanitiser: &'a mut Sanitiser,
    xml: quick_xml::Reader<&'a [u8]>,
    text: &'a str,
    /// The line on which the latest event starts, and the offset of that start.
    line: usize,
    counted: usize,
    is_map: bool,
    open: Vec<Tag>,
    root: Option<usize>,
    out: String,
    out_line: usize,
    /// Where in `out` the latest opening tag ends, until something closes.
    just_opened: Option<usize>,
}

impl<'a> Pass<'a> {
    fn next(&mut self) -> Result<Event<'a>, String> {
        let start = self.xml.buffer_position() as usize;
        self.line += self.text.as_bytes()[self.counted..start].iter().filter(|&&byte| byte == b'\n').count();
        self.counted = start;
        self.xml.read_event().map_err(malformed)
    }

    fn run(&mut self) -> Result<usize, String> {
        loop {
            match self.next()? {
                Event::Start(tag) if tag.local_name().as_ref() == b"data" => self.data(&Tag::read(&tag)?)?,
                Event::Start(tag) => self.enter(Tag::read(&tag)?)?,
                Event::End(_) => self.leave()?,
                Event::Text(text) => self.write(&String::from_utf8_lossy(&text)),
                Event::CData(text) => self.write(&quick_xml::escape::escape(String::from_utf8_lossy(&text))),
                Event::GeneralRef(name) => self.write(&format!("&{};", String::from_utf8_lossy(&name))),
                Event::Eof => break,
                _ => {}
            }
        }
        match self.root {
            Some(root) if self.open.is_empty() => Ok(root),
            Some(_) => Err("the file ends too soon".to_owned()),
            None => Err("this is not a Tiled file: it has no XML in it".to_owned()),
        }
    }

    fn enter(&mut self, mut tag: Tag) -> Result<(), String> {
        let line = self.line;
        self.sanitiser.tags.spend(1)?;
        if self.root.is_none() && self.is_map && tag.name != "map" {
            return Err("this is not a Tiled map: it does not start with <map>".to_owned());
        }
        self.root.get_or_insert(line);
        match tag.name.as_str() {
            _ if self.open.len() >= DEEPEST => {
                return Err(format!("the limit is {DEEPEST} levels of nesting"));
            }
            "template" if self.text.len() > LARGEST_TEMPLATE => {
                return Err(format!("the limit is {LARGEST_TEMPLATE} bytes for a template"));
            }
            "chunk" => return Err("this chunk is outside a layer's data".to_owned()),
            "map" => tag.set("infinite", 1),
            "layer" | "objectgroup" | "imagelayer" | "group" => {
                self.sanitiser.layers.spend(self.open.iter().all(|tag| tag.name != "tile").into())?;
                tag.set("id", line);
            }
            "object" => {
                self.sanitiser.objects.spend(1)?;
                tag.set("id", line);
                if let Some(id) = tag.get("gid").and_then(|id| id.parse().ok()) {
                    tag.set("gid", cells::plain_id(id));
                }
                // Anywhere else, a template could come to name itself.
                tag.attributes.retain(|name, _| self.is_map || name != "template");
            }
            "tileset" => {
                self.sanitiser.layers.spend(1)?;
                ["tilecount", "columns"].into_iter().for_each(|count| tag.set(count, 0));
            }
            "image" => {
                ["width", "height"].into_iter().for_each(|side| tag.set(side, 0));
                tag.attributes.entry("source".to_owned()).or_default();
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

    fn leave(&mut self) -> Result<(), String> {
        let tag = self.open.pop().ok_or("this closes nothing")?;
        match self.just_opened.take().filter(|&end| self.out[end..].trim().is_empty()) {
            Some(end) => self.out.insert(end - 1, '/'),
            None if tag.name == "tileset" && tag.get("source").is_some() => {
                return Err("a tileset that names a file must be empty".to_owned());
            }
            None => self.write(&format!("</{}>", tag.name)),
        }
        Ok(())
    }

    /// Reads the whole of a `<data>`, and writes it as chunks.
    fn data(&mut self, data: &Tag) -> Result<(), String> {
        let layer = self.open.last().filter(|tag| tag.name == "layer").map(|layer| extent(layer, false));
        let is_listed = data.get("encoding").is_none();
        self.write(r#"<data encoding="csv">"#);
        let (mut chunk, mut tiles) = (None, String::new());
        loop {
            match self.next()? {
                Event::Start(tag) if tag.name().as_ref() == b"chunk" => {
                    chunk = Some(extent(&Tag::read(&tag)?, true)?)
                }
                Event::Start(tag) if is_listed => {
                    tiles.extend([Tag::read(&tag)?.get("gid").unwrap_or("0"), ","])
                }
                Event::Text(text) if !is_listed => {
                    tiles.extend(String::from_utf8_lossy(&text).split_whitespace())
                }
                Event::CData(text) if !is_listed => {
                    tiles.extend(String::from_utf8_lossy(&text).split_whitespace())
                }
                Event::End(tag) if matches!(tag.local_name().as_ref(), b"chunk" | b"data") => {
                    // Data outside a layer is an embedded picture, which is noted as missing when it is drawn.
                    if let Some(layer) = layer.clone().filter(|_| !tiles.is_empty()) {
                        self.chunk(chunk.take().map_or(layer, Ok)?, &tiles, data)?;
                    }
                    tiles.clear();
                    if tag.local_name().as_ref() == b"data" {
                        self.write("</data>");
                        return Ok(());
                    }
                }
                Event::Eof => return Err("the file ends too soon".to_owned()),
                _ => {}
            }
        }
    }

    fn chunk(&mut self, [x, y, width, height]: [i64; 4], tiles: &str, data: &Tag) -> Result<(), String> {
        let stored = |from: i64, side: i64| {
            (from.rem_euclid(CHUNK as i64) + side).unsigned_abs().next_multiple_of(CHUNK)
        };
        self.sanitiser.cells.spend(stored(x, width) * stored(y, height))?;
        let (encoding, compression) =
            (data.get("encoding").unwrap_or("csv"), data.get("compression").unwrap_or_default());
        let ids = cells::decode(tiles, encoding, compression, (width * height) as usize)?;
        let list = ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        self.write(&format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{list}</chunk>"#));
        Ok(())
    }

    fn write(&mut self, text: &str) {
        let behind = self.line.saturating_sub(self.out_line);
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
    let side = |name| number(name, 1..=FARTHEST_CELL);
    Ok([corner("x")?, corner("y")?, side("width")?, side("height")?])
}

fn malformed(error: impl Display) -> String {
    format!("this is not well-formed XML: {}", brief(&error.to_string()))
}
