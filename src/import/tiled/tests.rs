use image::{Rgba, RgbaImage};

use crate::import::tests::{ENCODINGS, TestFolder, YARD, in_project};
use crate::import::{Imported, Note, convert, picture};

/// A map of 320 × 160 px. The body starts on line 2.
fn map(body: &str) -> String {
    let size = r#"width="20" height="10" tilewidth="16" tileheight="16""#;
    format!("<map version=\"1.10\" orientation=\"orthogonal\" {size}>\n{body}\n</map>")
}

fn import(body: &str) -> Result<Imported, Note> {
    let folder = TestFolder::new();
    // Each pixel's red and green are its x and y.
    let gradient = RgbaImage::from_fn(16, 16, |x, y| Rgba([x as u8, y as u8, 0, 255]));
    folder.put("xy.png", picture::encode(&gradient).unwrap());
    folder.put("loop.tx", r#"<template><object template="loop.tx" type="thug"><point/></object></template>"#);
    folder.import("map.tmx", map(body))
}

/// Properties from words such as `height=32`.
fn properties(words: &str) -> String {
    let pairs = words.split(' ').filter_map(|word| word.split_once('='));
    let list: String =
        pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    format!("<properties>{list}</properties>")
}

fn rect([x, y, width, height]: [i32; 4], words: &str) -> String {
    format!(r#"<object x="{x}" y="{y}" width="{width}" height="{height}">{}</object>"#, properties(words))
}

fn point(class: &str, x: i32, y: i32) -> String {
    format!(r#"<object type="{class}" x="{x}" y="{y}"><point/></object>"#)
}

/// One object a line, from line 2.
fn objects(objects: &[String]) -> Imported {
    import(&format!("<objectgroup>{}</objectgroup>", objects.join("\n"))).unwrap()
}

fn tileset(words: &str) -> String {
    let inside = format!(r#"<image source="xy.png"/><tile id="0">{}</tile>"#, properties(words));
    format!(r#"<tileset firstgid="1" name="xy" tilewidth="16" tileheight="16">{inside}</tileset>"#)
}

fn row(attributes: &str, cells: &str) -> String {
    let width = cells.split(',').count();
    format!(r#"<layer width="{width}" height="1" {attributes}><data encoding="csv">{cells}</data></layer>"#)
}

#[test]
fn the_example_imports_with_nothing_left_out() {
    let imported = convert(&in_project(YARD), "yard").unwrap();
    assert_eq!(imported.notes, []);
    imported.says(&[
        "name: \"The Yard\"",
        "Rect(x: (128, 256), y: (64, 96), ground: Wall)",
        "Rect(x: (128, 256), y: (96, 144), ground: Flat(32))",
        "(at: (152, 144), bottom: 0, top: 32)",
        "(kind: \"apple\", at: (224, 128))",
        "yard-backdrop.png",
    ]);
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let imported = convert(&in_project(ENCODINGS), "out").unwrap();
    for x in (0..7).map(|layer| layer * 32) {
        let cell = |x, y| format!("Rect(x: ({x}, {}), y: ({y}, {}), ground: Pit)", x + 16, y + 16);
        imported.says(&[&cell(x, 0), &cell(x + 16, 16)]);
    }
}

#[test]
fn a_shape_marks_the_top_that_is_seen() {
    let imported =
        objects(&[rect([100, 40, 60, 30], "height=32"), rect([40, 72, 60, 30], "height_right=32")]);
    imported.says(&["y: (72, 102), ground: Flat(32)", "[(40, 72), (100, 104), (100, 134), (40, 102)]"]);
}

#[test]
fn on_a_plan_shapes_stay_where_they_are_drawn() {
    let body = format!(
        "{}<objectgroup>{}</objectgroup>",
        properties("plan=true"),
        rect([9, 40, 60, 30], "height=32")
    );
    import(&body).unwrap().says(&["y: (40, 70), ground: Flat(32)"]);
}

#[test]
fn a_ledge_at_the_bottom_of_the_map_deepens_the_stage() {
    objects(&[rect([0, 140, 60, 20], "height=32")])
        .says(&["size: (320, 192)", "y: (160, 192), ground: Wall"]);
}

#[test]
fn higher_ground_wins_whatever_the_order() {
    objects(&[rect([0, 0, 60, 20], "height=32"), rect([0, 0, 320, 90], "pit=true")])
        .says(&["Pit", "Flat(32)"]);
}

#[test]
fn a_body_in_a_wall_is_moved_or_left_out() {
    let imported =
        objects(&[rect([0, 0, 320, 100], "wall=true"), point("thug", 50, 95), point("crate", 50, 20)]);
    imported.says(&["(kind: \"thug\", at: (50, 104))"]);
    imported.notes_on(3, "is moved");
    imported.notes_on(4, "no room");
}

#[test]
fn mistakes_are_noted_on_their_lines_with_a_guess() {
    let imported =
        objects(&[point("thgu", 9, 9), rect([0, 0, 9, 9], "hieght=3"), rect([0, 0, 9, 9], "material=ise")]);
    imported.notes_on(2, "did you mean `thug`?");
    imported.notes_on(3, "did you mean `height`?");
    imported.notes_on(4, "did you mean `ice`?");
}

#[test]
fn names_stay_text() {
    let named = |object: String| object.replacen("<object", r#"<object name='a&#10;"),b"'"#, 1);
    let imported = objects(&[named(rect([0, 0, 9, 9], "pit=true")), named(point("thug", 50, 50))]);
    imported.says(&["// a \"),b\", line 2", r#"name: "a \"),b\"""#]);
}

#[test]
fn a_flipped_tile_flips_its_picture_and_its_slope() {
    let cells = [1_u32, 0x8000_0001, 0x4000_0001, 0xa000_0001].map(|gid| gid.to_string()).join(",");
    let imported = import(&(tileset("height_right=8") + &row("", &cells))).unwrap();
    imported.says(&["SlopeX(0, 8)", "SlopeX(8, 0)", "SlopeX(0, 8)", "SlopeY(0, 8)"]);
    let backdrop = imported.picture("out-backdrop.png");
    let seen = [0, 16, 32, 48].map(|x| (backdrop[(x + 1, 2)][0], backdrop[(x + 1, 2)][1]));
    assert_eq!(seen, [(1, 2), (14, 2), (1, 13), (2, 14)]);
}

#[test]
fn a_body_takes_its_height_from_its_tile_unless_it_has_its_own() {
    let bridges = tileset("height=40").replace("<tile ", r#"<tile type="bridge" "#);
    let bridge = |x, words| {
        format!(r#"<object gid="1" x="{x}" y="60" width="16" height="16">{}</object>"#, properties(words))
    };
    let body = format!("{bridges}<objectgroup>{}{}</objectgroup>", bridge(60, ""), bridge(200, "height=24"));
    import(&body).unwrap().says(&["at: (208, 84, 24)", "at: (68, 100, 40)"]);
}

#[test]
fn a_tile_keeps_its_shape_if_its_tileset_says_so() {
    let painted = |mode: &str| {
        let tiles = tileset("").replace("<tileset ", &format!(r#"<tileset fillmode="{mode}" "#));
        let object = r#"<objectgroup><object gid="1" x="100" y="60" width="64" height="16"/></objectgroup>"#;
        let backdrop = import(&(tiles + object)).unwrap().picture("out-backdrop.png");
        (0..320).filter(|&x| backdrop[(x, 50)][3] > 0).collect::<Vec<_>>()
    };
    assert_eq!(painted("stretch"), Vec::from_iter(100..164));
    assert_eq!(painted("preserve-aspect-fit"), Vec::from_iter(124..140));
}

#[test]
fn the_fourth_flag_of_a_tile_changes_nothing() {
    let imported = |id: u32| {
        let object = format!(r#"<objectgroup><object gid="{id}" x="99" y="60"/></objectgroup>"#);
        let imported = import(&(tileset("pit=true") + &row("", &id.to_string()) + &object)).unwrap();
        (imported.stage, imported.pictures, imported.notes.len())
    };
    assert!(imported(0x9000_0001) == imported(0x8000_0001) && imported(0x1000_0001).0.contains("Pit"));
}

#[test]
fn json_is_refused_with_how_to_save_it() {
    let (folder, json) = (TestFolder::new(), r#" { "type": "map", "tiledversion": "1.11" }"#);
    for name in ["map.tmj", "map.json", "map.tmx"] {
        assert!(folder.import(name, json).unwrap_err().message.contains("File > Save As"));
    }
    folder.put("tiles.tsj", json);
    let refusal = folder.import("map.tmx", map(r#"<tileset firstgid="1" source="tiles.tsj"/>"#)).unwrap_err();
    assert!(refusal.file.ends_with("tiles.tsj") && refusal.message.contains("as .tsx"), "{refusal}");
}

#[test]
fn a_group_passes_on_its_offset_and_opacity() {
    let group = format!(r#"<group offsetx="20" opacity="0.5">{}</group>"#, row(r#"offsety="30""#, "1"));
    let imported = import(&(tileset("wall=true") + &group)).unwrap();
    imported.says(&["Rect(x: (20, 36), y: (30, 46), ground: Wall)"]);
    assert!((127..=128).contains(&imported.picture("out-backdrop.png")[(20, 30)][3]));
}

#[test]
fn a_hidden_layer_gives_ground_but_no_picture() {
    let imported = import(&(tileset("pit=true") + &row(r#"visible="0""#, "1,1"))).unwrap();
    imported.says(&["Rect(x: (0, 32), y: (0, 16), ground: Pit)"]);
    assert_eq!(imported.pictures, []);
}

#[test]
fn a_layer_with_parallax_scrolls_apart() {
    let imported = import(r#"<imagelayer parallaxx="0.5" repeatx="1"><image source="xy.png"/></imagelayer>"#);
    imported.unwrap().says(&["(picture: \"out-layer1.png\", at: (96, 56), parallax: (0.5, 1)),"]);
}

#[test]
fn a_template_that_names_itself_is_read_once() {
    import(r#"<objectgroup><object template="loop.tx" x="50" y="50"/></objectgroup>"#)
        .unwrap()
        .says(&["thug"]);
}

#[test]
fn a_faulty_map_is_refused_at_its_line() {
    let packed =
        |how, data: &str| row("", data).replace("\"csv\"", &format!("\"base64\" compression=\"{how}\""));
    let faults = [
        (row("", "1,1").replace("height=\"1\"", "height=\"2\""), "fewer tiles"),
        (row("", "1").replace("=\"1\"", "=\"60000\""), "cells in all layers"),
        (packed("zlib", &"A".repeat(200_000)), "not zlib"),
        (packed("zstd", "AAAA"), "not zstd"),
        ("<group>".repeat(10_000), "nesting"),
        (r#"<tileset firstgid="1" source="none.tsx"/>"#.to_owned(), "none.tsx"),
        (r#"<objectgroup><object x="left"/></objectgroup>"#.to_owned(), "cannot read this"),
    ];
    for (body, words) in faults {
        let refusal = import(&format!("\n{body}")).unwrap_err();
        assert!(refusal.line == Some(3) && refusal.message.contains(words), "{refusal}");
    }
    let slanted = TestFolder::new().import("map.tmx", map("").replace("orthogonal", "isometric"));
    assert!(slanted.unwrap_err().message.contains("only orthogonal"));
}
