//! A maker's own pictures and fonts.

use crate::samples::{self, FRAME_COLOURS, MAGENTA};
use crate::{PROGRAM, Ran, Workspace, count};

/// A game with the kind `boxer`, which is drawn in Aseprite.
fn with_boxer() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("game/assets/kinds/boxer.aseprite", samples::aseprite());
    workspace.write(
        "game/assets/kinds/boxer.ron",
        r#"Kind(extends: "hero", sheet: "boxer.aseprite", moves: {
            "jab": (input: "punch", frames: [(ticks: 3), (ticks: 3, hit: (damage: 5)), (ticks: 3)]),
        })"#,
    );
    workspace
}

#[test]
fn an_aseprite_hero_is_drawn_from_the_layers_that_show() {
    let workspace = with_boxer();
    workspace.set_game(r#"heroes: ["boxer"]"#);
    let shot = workspace.shot();
    assert_eq!((count(&shot, FRAME_COLOURS[0]), count(&shot, MAGENTA)), (32 * 48 + 16 * 16, 0));
}

#[test]
fn a_damaged_aseprite_file_is_a_fault_in_the_kind_that_names_it() {
    let workspace = with_boxer();
    workspace.write("game/assets/kinds/boxer.aseprite", &samples::aseprite()[..500]);
    workspace.run("check game").fails_with("`boxer.aseprite` is not a readable Aseprite file");
}

#[test]
fn sheet_draws_every_frame_of_a_kind_in_the_game_that_it_is_run_in() {
    let workspace = with_boxer();
    assert_eq!(
        Ran::of(PROGRAM, &workspace.path("game/levels"), "sheet boxer").succeeds(),
        "boxer-sheet.png\n"
    );
    let sheet = workspace.picture("game/levels/boxer-sheet.png");
    assert!(FRAME_COLOURS.iter().all(|&colour| count(&sheet, colour) > 1000));
    assert!(sheet.pixels().any(|pixel| pixel[0] > 200 && pixel[1] < 60), "no red hit box");

    workspace.run("sheet boxer --from game -o same.png").succeeds();
    assert!(workspace.picture("same.png") == sheet);
    let unknown = workspace.run("sheet boxr --from game");
    assert!(unknown.status == 2 && unknown.err.contains("did you mean `boxer`?"), "{}", unknown.err);
}

#[test]
fn a_file_with_a_built_in_path_replaces_it() {
    let workspace = Workspace::new();
    assert_eq!(count(&workspace.shot(), MAGENTA), 0);
    workspace.write("game/assets/tiles/asphalt_top.png", samples::png(8, 8));
    assert!(count(&workspace.shot(), MAGENTA) > 10_000);
}

#[test]
fn the_hud_takes_a_games_colours() {
    let workspace = Workspace::new();
    workspace.set_game(r##"hud: (health: "#ff00ff")"##);
    assert!(count(&workspace.shot(), MAGENTA) > 200);
}
