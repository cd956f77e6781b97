use std::io::Cursor;

use image::codecs::bmp::BmpEncoder;
use image::{ExtendedColorType, ImageFormat, Rgba, RgbaImage};

use super::palette;
use crate::import::picture::ImageLoader;
use crate::import::tests::{ALLEY, TestFolder, in_project};
use crate::import::{Imported, convert};

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
/// Two pixels, entries 0 and 1 of a palette in which both are red.
const TWIN_REDS_GIF: &[u8] =
    b"GIF89a\x02\0\x01\0\x80\0\0\xff\0\0\xff\0\0,\0\0\0\0\x02\0\x01\0\0\x02\x02\x44\x0a\0;";

fn alley() -> Imported {
    convert(&in_project(ALLEY), "out").unwrap()
}

fn lone(level: &str) -> Imported {
    TestFolder::new().import("level.txt", level).unwrap()
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_pixel(width, height, RED).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

#[test]
fn holes_are_painted_first_and_the_tallest_wall_last() {
    alley().says(&[
        "Rect(x: (360, 440), y: (150, 220), ground: Pit), // hole, line 11",
        "Rect(x: (180, 380), y: (150, 200), ground: Flat(16))",
        "Rect(x: (500, 564), y: (190, 220), ground: SlopeX(0, 32))",
        "Polygon(points: [(210, 150), (310, 150), (300, 190), (200, 190)], ground: Flat(48))",
        "Rect(x: (700, 760), y: (150, 170), ground: Wall)",
    ]);
}

#[test]
fn the_band_comes_from_levels_txt_or_is_the_usual_one() {
    alley().says(&["start: (40, 180)", "y: (0, 150), ground: Wall"]);
    lone("wall 100 200 0 0 10 10 10 10").says(&[", 232)", "y: (0, 160), ground: Wall"]);
}

#[test]
fn a_ramp_is_cut_where_it_rises_through_a_wall() {
    let imported = lone("basemap 100 200 64 20 0 32\nwall 90 200 0 0 100 100 20 16");
    imported.says(&["(100, 132), y: (180, 200), ground: SlopeX(0, 16)", "Flat(16)", "SlopeX(16, 32)"]);
}

#[test]
fn a_ramp_is_level_past_its_landing() {
    lone("basemap 100 200 64 20 0 32 148")
        .says(&["SlopeX(0, 24)", "(148, 164), y: (180, 200), ground: Flat(32)"]);
}

#[test]
fn a_wall_whose_sides_cross_is_a_triangle() {
    lone("wall 100 200 20 0 0 20 20 8").says(&["[(110, 190), (120, 200), (100, 200)]"]);
}

#[test]
fn spawns_become_waves() {
    alley().says(&[
        "(trigger: (x: (360, 1084)), at_once: 2, enemies: [ // line 22",
        "from: Left), // Punk",
        "from: Door(at: (450, 210))), // punk",
        "count: 0, per_player: 1, from: Right)",
        "(trigger: (x: (660, 1084)), lock: false",
        "from: Above)",
    ]);
}

#[test]
fn a_name_always_has_the_same_stand_in_unless_it_is_a_boss() {
    let stage = alley().stage;
    let kinds: Vec<_> = stage.split("kind: \"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(kinds[..3], [kinds[0]; 3]);
    assert!(crate::import::built_in::kinds().any(|kind| kind.boss && kind.name == kinds[3]));
}

#[test]
fn what_is_left_out_is_noted_on_its_line() {
    let imported = alley();
    imported.notes_on(2, "`music`");
    imported.notes_on(4, "`data/bgs/alley.gif` is left out");
    imported.notes_on(14, "`obstacle`");
    imported.notes_on(26, "`@script`");
    lone("hole 300 200\nhole 400 200").notes_on(1, "no area, and is left out (also line 2)");
    lone("spawn Punk\ncoords 1 2").notes_on(1, "no `at`");
}

#[test]
fn a_start_with_no_room_moves_or_gets_some() {
    lone("hole 0 232 0 0 100 100 72").says(&["start: (108, 165)"]);
    lone("hole 0 232 0 0 9000 9000 72").says(&["ground: Flat(0)), // room for the start"]);
}

#[test]
fn a_start_beside_a_fence_is_not_put_on_top_of_it() {
    lone("spawn1 50 30\nwall 0 190 0 0 300 300 2 600").says(&["start: (50, 194)"]);
}

#[test]
fn a_leftward_level_runs_from_its_right_end() {
    lone("direction left\nspawn A\nat 0\nspawn B\nat 100")
        .says(&["start: (464, 165)", "trigger: (x: (0, 224))"]);
}

#[test]
fn a_start_is_measured_from_the_side_that_players_enter_by() {
    let start = |direction| lone(&format!("direction {direction}\nspawn1 50 30\nspawn A\nat 100"));
    start("right").says(&["size: (484, ", "start: (50, 190)"]);
    start("left").says(&["size: (484, ", "start: (434, 190)"]);
}

#[test]
fn legacy_encodings_and_junk_after_numbers_are_read() {
    let level = b"# \xbd\xcc\xb3\xcc\rwall 100px 200 0 0 10.5, 10.5 10 8#\xff\r";
    TestFolder::new()
        .import("level.txt", level)
        .unwrap()
        .says(&["Rect(x: (100, 110.5), y: (190, 200), ground: Flat(8))"]);
}

#[test]
fn panels_are_found_in_any_case_and_laid_in_order() {
    let folder = TestFolder::new();
    folder.put("Data/BGS/One.GIF", TWIN_REDS_GIF);
    folder.put("Data/BGS/sky.png", png(8, 300));
    let level = "background data/bgs/sky\nfrontpanel data/bgs/sky\npanel data\\bgs\\one.gif\norder aA";
    let imported = folder.import("Data/levels/level.txt", level).unwrap();
    imported.says(&["at: (0, -16), parallax: (0.5, 1)", "out-backdrop.png", "parallax: (1.4, 1)"]);
    let alphas: Vec<_> = imported.picture("out-backdrop.png").pixels().map(|pixel| pixel[3]).collect();
    assert_eq!(alphas, [0, 255, 0, 255]);
}

#[test]
fn a_wall_that_rises_out_of_the_painting_is_a_barrier() {
    let (folder, walls) = (TestFolder::new(), "wall 100 200 0 0 9 9 9 500\nwall 200 200 0 0 9 9 9 190");
    folder.put("a.png", png(320, 240));
    let imported = folder.import("level.txt", format!("{walls}\npanel a.png\norder a")).unwrap();
    imported.says(&["Flat(190)", "Wall), // wall, line 1"]);
    imported.notes_on(1, "above the whole painting");
    lone(walls).says(&["Flat(190)", "Flat(500)"]);
}

#[test]
fn nothing_outside_the_game_is_read() {
    let folder = TestFolder::new();
    let outside = folder.put("outside.png", png(4, 4));
    let level = format!("panel ../outside.png\npanel {}\npanel link.png\norder abc", outside.display());
    let path = folder.put("game/level.txt", level);
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, path.with_file_name("link.png")).unwrap();
    assert_eq!(convert(&path, "out").unwrap().pictures, []);
}

#[test]
fn only_the_first_palette_entry_is_clear() {
    let decode = |bytes: &[u8], see_through| {
        palette::decode(bytes, see_through, &mut ImageLoader::new(&Default::default())).unwrap()
    };
    let mut bmp = Vec::new();
    let reds = [[255, 0, 0]; 2];
    BmpEncoder::new(&mut bmp).encode_with_palette(&[0, 1], 2, 1, ExtendedColorType::L8, Some(&reds)).unwrap();
    let png = std::fs::read(in_project("tests/import/twin_reds.png")).unwrap();
    for bytes in [TWIN_REDS_GIF, &bmp, &png] {
        assert_eq!((decode(bytes, true)[(0, 0)][3], decode(bytes, true)[(1, 0)]), (0, RED));
        assert_eq!(decode(bytes, false)[(0, 0)], RED);
    }
}

#[test]
fn a_level_past_a_limit_is_refused() {
    let refusal = |level: &str| TestFolder::new().import("level.txt", level).unwrap_err();
    assert_eq!(refusal(&"wall\n".repeat(5000)).line, Some(4097));
    assert!(refusal(&"wall 30000 232 -30000 -30000 9 9 232 8\n".repeat(99)).message.contains("the limit is"));
}
