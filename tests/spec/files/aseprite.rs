//! Whatever changes the picture in an Aseprite file is applied, or refused by name.

use std::io::Write;
use std::sync::Arc;

use crate::content::{Pose, Sheet, Stage};
use flate2::write::ZlibEncoder;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::spec::samples::{block, longs, string, words};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];
/// A layer's flags and sort.
const PLAIN: [u16; 2] = [1, 0];
const BACKGROUND: [u16; 2] = [1 | 8, 0];
const GROUP: [u16; 2] = [1, 1];
const TILEMAP: [u16; 2] = [1, 2];

type Chunk = Vec<u8>;

fn layer([flags, sort]: [u16; 2], level: u16, mode: u16, opacity: u8) -> Chunk {
    block(
        0x2004,
        &[words(&[flags, sort, level, 0, 0, mode]), vec![opacity, 0, 0, 0], string("art"), longs(&[0])],
    )
}

fn cel_of(layer: u16, opacity: u8, z: i16, sort: u16, body: Vec<u8>) -> Chunk {
    block(0x2005, &[words(&[layer, 0, 0]), vec![opacity], words(&[sort, z as u16]), vec![0; 5], body])
}

fn pixel(layer: u16, opacity: u8, z: i16, value: &[u8]) -> Chunk {
    cel_of(layer, opacity, z, 0, [&words(&[1, 1]), value].concat())
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut zlib = ZlibEncoder::new(Vec::new(), Default::default());
    zlib.write_all(bytes).unwrap();
    zlib.finish().unwrap()
}

fn palette(size: u32, first: u32, colours: &[[u8; 4]]) -> Chunk {
    let entries = colours.iter().flat_map(|colour| [&[0, 0], &colour[..]].concat()).collect();
    block(0x2019, &[longs(&[size, first, first + colours.len() as u32 - 1, 0, 0]), entries])
}

/// A square file, with the header's `flags`.
fn file(side: u16, bits: u16, flags: u32, frames: &[Vec<Chunk>]) -> Vec<u8> {
    let mut header =
        [words(&[frames.len() as u16, side, side, bits]), longs(&[flags]), words(&[50])].concat();
    header.resize(122, 0);
    let frame =
        |chunks: &Vec<Chunk>| block(0xf1fa, &[words(&[chunks.len() as u16, 0, 0, 0, 0]), chunks.concat()]);
    block(0xa5e0, &[vec![header], frames.iter().map(frame).collect()].concat())
}

fn stage(file: &[u8]) -> Result<Stage, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ase"), file).unwrap();
    std::fs::write(
        folder.path().join("s.ron"),
        r#"Stage(version: 1, size: (9, 9), kinds: {"a": (sheet: "a.ase")})"#,
    )
    .unwrap();
    Stage::load(folder.path().join("s.ron")).map_err(|faults| faults.to_string())
}

fn sheet(file: &[u8]) -> Arc<Sheet> {
    let library = stage(file).unwrap().library;
    library.kind(library.find_kind("a").unwrap()).look.sheet.clone().unwrap()
}

/// Every pixel of every frame.
fn pixels(file: &[u8]) -> Vec<[u8; 4]> {
    let picture = &sheet(file).picture;
    (0..picture.size().y).flat_map(|y| picture.row(y)).map(|colour| colour.0).collect()
}

fn one_pixel(flags: u32, chunks: &[Chunk]) -> [u8; 4] {
    pixels(&file(1, 32, flags, &[chunks.to_vec()]))[0]
}

#[test]
fn a_cels_opacity_and_its_layers_both_count() {
    let white_on_black = |flags, of_layer, of_cel| {
        let layers = [layer(PLAIN, 0, 0, 255), layer(PLAIN, 0, 0, of_layer)];
        one_pixel(
            flags,
            &[&layers[..], &[pixel(0, 255, 0, &[0, 0, 0, 255]), pixel(1, of_cel, 0, &[255; 4])]].concat(),
        )[0]
    };
    assert_eq!(
        [white_on_black(1, 255, 64), white_on_black(1, 128, 128), white_on_black(0, 0, 255)],
        [64, 64, 255]
    );
}

#[test]
fn a_z_index_reorders_cels_but_not_past_a_background() {
    let top = |lowest, z| {
        one_pixel(
            1,
            &[
                layer(lowest, 0, 0, 255),
                layer(PLAIN, 0, 0, 255),
                pixel(0, 255, z, &RED),
                pixel(1, 255, 0, &BLUE),
            ],
        )
    };
    assert_eq!([top(PLAIN, 0), top(PLAIN, 1), top(BACKGROUND, 1)], [BLUE, RED, BLUE]);
}

fn blended(mode: u16) -> Vec<u8> {
    let cels = [pixel(0, 255, 0, &[200, 90, 30, 240]), pixel(1, 230, 0, &[60, 170, 220, 250])];
    file(1, 32, 1, &[[&[layer(PLAIN, 0, 0, 255), layer(PLAIN, 0, mode, 255)], &cels[..]].concat()])
}

/// These are the colours that Aseprite's own renderer gives.
#[test]
fn every_blend_mode_gives_what_aseprite_does() {
    #[rustfmt::skip]
    let expected: [[u8; 4]; 19] = [
        [76, 161, 198, 253], [64, 65, 29, 253], [210, 187, 202, 253], [174, 117, 51, 253],
        [76, 91, 32, 253], [199, 161, 198, 253], [246, 235, 198, 253], [41, 18, 6, 253],
        [106, 138, 174, 253], [179, 108, 65, 253], [146, 83, 172, 253], [169, 134, 179, 253],
        [48, 138, 179, 253], [195, 91, 36, 253], [52, 137, 174, 253], [221, 114, 55, 253],
        [246, 235, 225, 253], [146, 12, 6, 253], [246, 130, 36, 253],
    ];
    assert_eq!(std::array::from_fn(|mode| pixels(&blended(mode as u16))[0]), expected);
    assert!(stage(&blended(19)).unwrap_err().contains("blend mode"));
}

#[test]
fn a_group_has_an_opacity_only_if_the_file_says_so_and_hides_what_is_in_it() {
    let alpha = |flags, group| {
        one_pixel(flags, &[layer(group, 0, 0, 100), layer(PLAIN, 1, 0, 255), pixel(1, 255, 0, &RED)])[3]
    };
    assert_eq!([alpha(1, GROUP), alpha(3, GROUP), alpha(1, [0, 1])], [255, 100, 0]);
}

#[test]
fn indexed_and_grey_pixels_take_each_frames_palette() {
    let link = cel_of(0, 255, 0, 1, words(&[0]));
    let first = vec![palette(300, 0, &[RED; 300]), layer(PLAIN, 0, 0, 255), pixel(0, 255, 0, &[1])];
    let frames = [first, vec![palette(300, 1, &[BLUE]), link], vec![pixel(0, 255, 0, &[0])]];
    assert_eq!(pixels(&file(1, 8, 1, &frames)), [RED, BLUE, CLEAR]);

    let old_palette = block(0x0004, &[words(&[1]), vec![0, 1, 0, 255, 0]]);
    assert_eq!(
        pixels(&file(1, 8, 1, &[vec![old_palette, layer(BACKGROUND, 0, 0, 0), pixel(0, 255, 0, &[0])]])),
        [GREEN]
    );
    assert_eq!(
        pixels(&file(1, 16, 1, &[vec![layer(PLAIN, 0, 0, 255), pixel(0, 255, 0, &[7, 99])]])),
        [[7, 7, 7, 99]]
    );
}

/// One tile of 2 × 2 px, with these flips.
fn tilemap(tileset_flags: u32, flips: u32) -> Vec<u8> {
    let tiles = packed([CLEAR, CLEAR, CLEAR, CLEAR, RED, GREEN, BLUE, CLEAR].as_flattened());
    let head = [longs(&[0, tileset_flags, 2]), words(&[2, 2, 1]), vec![0; 14], string("")].concat();
    let tileset = block(0x2023, &[head, longs(&[tiles.len() as u32]), tiles]);
    let masks = longs(&[0x1fff_ffff, 4 << 29, 2 << 29, 1 << 29]);
    let cel = cel_of(
        0,
        255,
        0,
        3,
        [words(&[1, 1, 32]), masks, vec![0; 10], packed(&longs(&[1 | flips << 29]))].concat(),
    );
    file(2, 32, 1, &[vec![tileset, layer(TILEMAP, 0, 0, 255), cel]])
}

#[test]
fn a_tilemap_is_drawn_with_its_flips_unless_its_tiles_are_elsewhere() {
    let drawn = [0, 4, 2, 1, 5].map(|flips| pixels(&tilemap(6, flips)));
    let turned = [BLUE, RED, CLEAR, GREEN];
    assert_eq!(
        drawn,
        [
            [RED, GREEN, BLUE, CLEAR],
            [GREEN, RED, CLEAR, BLUE],
            [BLUE, CLEAR, RED, GREEN],
            [RED, BLUE, GREEN, CLEAR],
            turned
        ]
    );
    assert!(stage(&tilemap(5, 0)).unwrap_err().contains("the tiles of `art` are in another file"));
}

#[test]
fn wide_pixels_are_drawn_wide() {
    let mut wide = tilemap(6, 0);
    wide[34..36].copy_from_slice(&[4, 2]);
    assert_eq!(pixels(&wide), [RED, RED, GREEN, GREEN, BLUE, BLUE, CLEAR, CLEAR]);
}

#[test]
fn tags_match_in_any_letter_case() {
    let tag = |frame, name| [words(&[frame, frame]), vec![0; 13], string(name)].concat();
    let tags = block(0x2018, &[words(&[2]), vec![0; 8], tag(1, "Idle"), tag(2, "WALK")]);
    let library = stage(&file(1, 32, 1, &[vec![tags], vec![], vec![]])).unwrap().library;
    let look = &library.kind(library.find_kind("a").unwrap()).look;
    let shown = [Pose::Idle, Pose::Walk].map(|pose| look.pose(pose).map(|run| (run.cells[0], run.ticks[0])));
    assert_eq!(shown, [Some((1, 3)), Some((2, 3))]);
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(150) })]

    #[test]
    fn a_damaged_file_is_drawn_or_refused(changes in prop::collection::vec((any::<Index>(), any::<u8>()), 1..4), which in 0..2) {
        let mut bytes = if which == 0 { tilemap(6, 5) } else { blended(12) };
        for (place, value) in changes {
            let at = place.index(bytes.len() - 128 + 36);
            bytes[if at < 36 { at } else { at + 92 }] = if at < 12 || (34..36).contains(&at) { value % 4 } else { value };
        }
        prop_assert!(stage(&bytes).err().is_none_or(|fault| fault.contains("not a readable Aseprite file")));
    }
}
