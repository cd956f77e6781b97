//! Small files in other programs' formats, written byte by byte.

#![allow(dead_code, reason = "`spec` and `making` each use some")]

use std::io::{Cursor, Write};

use image::{ImageFormat, Rgba, RgbaImage};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const MAGENTA: [u8; 4] = [255, 0, 255, 255];
/// The colour of each frame of [`aseprite`].
pub const FRAME_COLOURS: [[u8; 4]; 4] =
    [[1, 200, 1, 255], [2, 200, 2, 255], [3, 200, 3, 255], [4, 200, 4, 255]];

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_pixel(width, height, Rgba(MAGENTA)).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn zip(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Where each record with this signature starts in a zip.
pub fn zip_records(zip: &[u8], signature: &[u8; 4]) -> Vec<usize> {
    (0..zip.len()).filter(|&start| zip[start..].starts_with(signature)).collect()
}

pub fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

/// Aseprite's files, frames and chunks all start with their length and a mark.
pub fn block(mark: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [longs(&[body.len() as u32 + 6]), words(&[mark]), body].concat()
}

/// Four frames of 32 × 48 px and 100 ms, each of one colour, under a hidden and a reference layer in
/// magenta. Frame 0 is tagged `idle`, and frames 1 to 3 are both `jab` and, as a ping-pong, `walk`.
pub fn aseprite() -> Vec<u8> {
    let layer =
        |flags, name| block(0x2004, &[words(&[flags, 0, 0, 0, 0, 0]), vec![255, 0, 0, 0], string(name)]);
    let cel = |layer, colour: [u8; 4]| {
        block(
            0x2005,
            &[words(&[layer, 0, 0]), vec![255], vec![0; 9], words(&[32, 48]), colour.repeat(32 * 48)],
        )
    };
    let tag =
        |from, to, direction, name| [words(&[from, to]), vec![direction], vec![0; 12], string(name)].concat();
    // A key is a frame, x, y, a width and a height.
    let slice = |name, keys: &[[u32; 5]]| {
        block(0x2022, &[longs(&[keys.len() as u32, 0, 0]), string(name), longs(keys.as_flattened())])
    };
    let mut chunks = vec![
        layer(1, "body"),
        layer(0, "hidden"),
        layer(1 | 64, "reference"),
        cel(1, MAGENTA),
        cel(2, MAGENTA),
        block(
            0x2018,
            &[words(&[3]), vec![0; 8], tag(0, 0, 0, "idle"), tag(1, 3, 0, "jab"), tag(1, 3, 2, "walk")],
        ),
        slice("hurt", &[[0, 4, 8, 12, 40]]),
        slice("hit", &[[0, 0, 0, 1, 1], [2, 14, 16, 18, 8]]),
        slice("portrait", &[[0, 0, 0, 16, 16]]),
    ];
    let mut header = [words(&[4, 32, 48, 32]), longs(&[1])].concat();
    header.resize(122, 0);
    let mut parts = vec![header];
    for colour in FRAME_COLOURS {
        chunks.push(cel(0, colour));
        let count = chunks.len() as u16;
        parts.push(block(0xf1fa, &[words(&[count, 100, 0, count, 0]), std::mem::take(&mut chunks).concat()]));
    }
    block(0xa5e0, &parts)
}

/// A TrueType font whose one character, 拳, is a square half an em wide that stands on the baseline.
pub fn truetype() -> Vec<u8> {
    let fist = '拳' as u16;
    let tables: [(&[u8; 4], &[u16]); 7] = [
        (b"cmap", &[0, 1, 0, 3, 0, 12, 6, 12, 0, fist, 1, 1]),
        (b"glyf", &[1, 0, 0, 512, 512, 3, 0, 0x101, 0x101, 0, 0, 512, 0, 0, 512, 0, -512_i16 as u16]),
        (
            b"head",
            &[
                1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 512, 512, 0, 0, 0,
                0, 0,
            ],
        ),
        (b"hhea", &[1, 0, 1024, 0, 0, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]),
        (b"hmtx", &[1024, 0, 1024, 0]),
        (b"loca", &[0, 0, 17]),
        (b"maxp", &[0, 0x5000, 2]),
    ];
    let big_endian = |values: &[u16]| values.iter().flat_map(|value| value.to_be_bytes()).collect::<Vec<_>>();
    let (mut index, mut body) = (big_endian(&[1, 0, tables.len() as u16, 0, 0, 0]), Vec::new());
    for (tag, table) in tables {
        let start = 12 + 16 * tables.len() + body.len();
        index.extend(tag);
        index.extend(big_endian(&[0, 0, 0, start as u16, 0, 2 * table.len() as u16]));
        body.extend(big_endian(table));
    }
    [index, body].concat()
}
