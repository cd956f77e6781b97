//! A maker's own pictures and fonts.

use ledgebrawl::glam::IVec2;

use crate::samples::{self, FRAME_COLOURS, MAGENTA};
use crate::{Desk, PROGRAM, Ran, count};

/// A game with the kind `boxer`, which is drawn in Aseprite.
fn with_boxer() -> Desk {
    let desk = Desk::new();
    desk.write("game/assets/kinds/boxer.aseprite", samples::aseprite());
    desk.write(
        "game/assets/kinds/boxer.ron",
        r#"Kind(extends: "hero", sheet: "boxer.aseprite", moves: {
            "jab": (input: "punch", frames: [(ticks: 3), (ticks: 3, hit: (damage: 5)), (ticks: 3)]),
        })"#,
    );
    desk
}

#[test]
fn aseprite_tags_are_animations_and_slices_are_boxes() {
    let game = with_boxer().game();
    let boxer = game.library.kind(game.library.find_kind("boxer").unwrap());
    let sheet = boxer.look.sheet.as_ref().unwrap();
    let walk = &sheet.animations[sheet.find("walk").unwrap()];
    assert_eq!((&walk.cells[..], &walk.ticks[..]), (&[1, 2, 3, 2][..], &[6; 4][..]));
    assert_eq!((sheet.cell, sheet.origin), (IVec2::new(32, 48), IVec2::new(10, 47)));
    assert_eq!(sheet.portrait.as_ref().unwrap().size(), IVec2::splat(16));

    let jab = boxer.moves.iter().find(|known| known.name == "jab").unwrap();
    let sides = [boxer.usual_box(), jab.first_hit().unwrap().bounds]
        .map(|bounds| [bounds.min.x, bounds.max.x, bounds.min.z, bounds.max.z]);
    assert_eq!(sides, [[-6.0, 6.0, 0.0, 40.0], [4.0, 22.0, 24.0, 32.0]]);
}

#[test]
fn an_aseprite_hero_is_drawn_from_the_layers_that_show() {
    let desk = with_boxer();
    desk.set_game(r#"heroes: ["boxer"]"#);
    let shot = desk.shot();
    assert_eq!((count(&shot, FRAME_COLOURS[0]), count(&shot, MAGENTA)), (32 * 48 + 16 * 16, 0));
}

#[test]
fn a_damaged_aseprite_file_is_a_fault_in_the_kind_that_names_it() {
    let desk = with_boxer();
    desk.write("game/assets/kinds/boxer.aseprite", &samples::aseprite()[..500]);
    desk.run("check game").fails_with("`boxer.aseprite` is not a readable Aseprite file");
}

#[test]
fn sheet_draws_every_frame_of_a_kind_in_the_game_that_it_is_run_in() {
    let desk = with_boxer();
    assert_eq!(Ran::of(PROGRAM, &desk.path("game/levels"), "sheet boxer").succeeds(), "boxer-sheet.png\n");
    let sheet = desk.picture("game/levels/boxer-sheet.png");
    assert!(FRAME_COLOURS.iter().all(|&colour| count(&sheet, colour) > 1000));
    assert!(sheet.pixels().any(|pixel| pixel[0] > 200 && pixel[1] < 60), "no red hit box");

    desk.run("sheet boxer --from game -o same.png").succeeds();
    assert!(desk.picture("same.png") == sheet);
    let unknown = desk.run("sheet boxr --from game");
    assert!(unknown.status == 2 && unknown.err.contains("did you mean `boxer`?"), "{}", unknown.err);
}

#[test]
fn a_file_with_a_built_in_path_replaces_it() {
    let desk = Desk::new();
    assert_eq!(count(&desk.shot(), MAGENTA), 0);
    desk.write("game/assets/tiles/asphalt_top.png", samples::png(8, 8));
    assert!(count(&desk.shot(), MAGENTA) > 10_000);
}

#[test]
fn the_hud_takes_a_games_colours() {
    let desk = Desk::new();
    desk.set_game(r##"hud: (health: "#ff00ff")"##);
    assert!(count(&desk.shot(), MAGENTA) > 200);
}

#[test]
fn outlines_add_characters_on_the_baseline_of_the_built_in_letters() {
    let desk = Desk::new();
    let built_in = desk.game().font.clone();
    let foot = |dots: &[IVec2]| dots.iter().map(|dot| dot.y).max();
    desk.write("game/assets/fist.ttf", samples::truetype());
    desk.write("game/assets/small.ron", r#"Font(outlines: "fist.ttf", size: 8)"#);
    for (name, size) in [("fist.ttf", 12), ("small.ron", 8)] {
        desk.set_game(&format!("font: {name:?}"));
        let font = &desk.game().font;
        let fist = font.glyph('拳');
        assert_eq!((fist.advance, fist.dots.len() as i32), (size, size * size / 4));
        assert_eq!(foot(&fist.dots), foot(&built_in.glyph('A').dots));
        assert_eq!(
            [font.glyph('A').dots.clone(), font.glyph('脚').dots.clone()],
            ['A', '脚'].map(|c| built_in.glyph(c).dots.clone())
        );
    }
}

#[test]
fn a_picture_adds_characters_and_must_hold_its_rows() {
    let desk = Desk::new();
    desk.write("game/assets/kana.png", samples::png(10, 7));
    desk.set_game(r#"font: "kana.ron""#);
    desk.write("game/assets/kana.ron", r#"Font(picture: "kana.png", cell: (5, 7), rows: ["あい"])"#);
    assert_eq!(desk.game().font.width("あい"), 12);
    desk.write("game/assets/kana.ron", r#"Font(picture: "kana.png", cell: (5, 7), rows: ["あいう"])"#);
    desk.run("check game").fails_with("runs off the picture");
    desk.write("game/assets/kana.ron", "Font(size: 8)");
    desk.run("check game").fails_with("needs a `picture` or `outlines`");
}
