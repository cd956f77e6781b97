//! Nothing that a maker meant is ignored in silence.

use std::process::Command;

use image::{ImageFormat, Rgba, RgbaImage};

use crate::samples::{self, MAGENTA};
use crate::{PROGRAM, PROJECT, Workspace, count};

impl Workspace {
    #[track_caller]
    fn warns(&self, words: &str) {
        let ran = self.run("check game");
        assert!(
            ran.status == 0 && ran.err.matches("warning").count() == 1 && ran.err.contains(words),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_file_that_nearly_counts_is_warned_of() {
    for (path, words) in [
        ("assets/Tiles/brick_face.png", "`assets/tiles/brick_face.png`"),
        ("assets/tile/brick_face.png", "`assets/tiles/brick_face.png`"),
        ("assets/tiles/brick_face.jpg", "`assets/tiles/brick_face.png`"),
        ("assets/Materials.ron", "`assets/materials.ron`"),
        ("assets/kinds/Thug.ron", "does not replace the built-in `assets/kinds/thug.ron`"),
        ("assets/kinds/thug.ron.ron", "does not replace"),
        ("assets/kinds/wrestler.ron.txt", "`assets/kinds/wrestler.ron`"),
        ("assets/kinds/ninja.ron.txt", "`assets/kinds/ninja.ron`"),
        ("assets/kinds/bosses/ninja.ron", "`assets/kinds/ninja.ron`"),
        ("assets/sounds/hit.mp3", "Ogg Vorbis or WAV"),
        ("assets/Music/theme.ogg", "`assets/music/theme.ogg`"),
        ("Levels/yard.ron", "`levels/yard.ron`"),
    ] {
        let workspace = Workspace::new();
        workspace.write(&format!("game/{path}"), r#"Kind(extends: "thug")"#);
        workspace.warns(words);
    }
    let (workspace, tone) =
        (Workspace::new(), |name| std::fs::read(format!("{PROJECT}/tests/sound/{name}")).unwrap());
    workspace.write("game/assets/sounds/hit.ogg", tone("8000-1.ogg"));
    workspace.write("game/assets/sounds/hit.wav", tone("8000-1.wav"));
    workspace.warns("`assets/sounds/hit.ogg` has the same name");
}

#[test]
fn sources_backups_and_files_that_are_named_get_no_warning() {
    let workspace = Workspace::new();
    workspace.write("game/assets/tiles/brick_face.png", samples::png(8, 8));
    workspace.write("game/assets/Tiles/ladder.png", samples::png(8, 8));
    workspace.write("game/assets/kinds/thugs.ron", r#"Kind(extends: "thug")"#);
    for path in [
        "assets/tiles/brick_face.xcf",
        "assets/kinds/goon.ron.bak",
        "assets/notes.txt",
        "levels/.alley.ron.unsaved",
        "README.md",
    ] {
        workspace.write(&format!("game/{path}"), "");
    }
    workspace.set_game(r#"stages: [(stage: "alley")], ladder: "Tiles/ladder.png""#);
    workspace.run("check game").succeeds();
    assert!(!workspace.run(&format!("check {PROJECT}/assets")).err.contains("warning"));
}

#[test]
fn letters_that_the_font_lacks_are_warned_of_wherever_they_are_shown() {
    for fields in [r#"ending: [(text: "拳")]"#, r#"shop: [(about: "拳")]"#, r#"text: {"Start": "拳"}"#] {
        let workspace = Workspace::new();
        workspace.set_game(&format!(r#"stages: [(stage: "alley")], {fields}"#));
        workspace.warns("the font lacks `拳`");
        workspace.write("game/assets/fist.ttf", samples::truetype());
        workspace.set_game(&format!(r#"stages: [(stage: "alley")], {fields}, font: "fist.ttf""#));
        workspace.run("check game").succeeds();
    }
    for fields in [
        r#"name: "拳""#,
        r#"kinds: {"a": (extends: "thug", title: "拳")}"#,
        r#"kinds: {"a": (extends: "thug", phases: [(below: 0.5, say: "拳")])}"#,
        r#"rules: [(when: Enter(x: (0, 9)), then: [Say("拳")])]"#,
    ] {
        let workspace = Workspace::new();
        workspace.write("game/levels/yard.ron", format!("Stage(version: 1, size: (99, 99), {fields})"));
        workspace.warns("the font lacks `拳`");
    }
}

#[test]
fn a_fighter_with_no_health_and_a_hero_with_no_animations_are_warned_of() {
    let workspace = Workspace::new();
    workspace.write("game/assets/kinds/ghost.ron", "Kind(size: (12, 6, 40), gait: (walk: (1, 1)))");
    workspace.warns("`ghost` is a fighter with no health");
    workspace.write("game/assets/kinds/solid_ghost.ron", r#"Kind(extends: "ghost", health: 9)"#);
    workspace.run("check game").succeeds();

    workspace.write(
        "game/assets/kinds/rookie.ron",
        r#"Kind(extends: "hero", sheet: "things/crate.ron", moves: {"take": None})"#,
    );
    workspace.warns("no animation for: `heave`, `toss`");
}

#[test]
fn a_sheet_can_name_a_clear_colour_and_is_told_so_if_it_seems_to_need_one() {
    let workspace = Workspace::new();
    let sprite =
        RgbaImage::from_fn(8, 8, |x, y| Rgba(if (x, y) == (4, 4) { [1, 2, 3, 255] } else { MAGENTA }));
    sprite.save_with_format(workspace.path("game/assets/sign.png"), ImageFormat::Png).unwrap();
    workspace.write("game/assets/kinds/sign.ron", r#"Kind(sheet: "sign.png")"#);
    workspace.write(
        "game/levels/alley.ron",
        r#"Stage(version: 1, size: (384, 99), start: (300, 50), exit: (x: (370, 384)), objects: [(kind: "sign", at: (99, 50))])"#,
    );
    workspace.warns(r##"Sheet(picture: "sign.png", clear: "#ff00ff")"##);

    // The kind's file has the same name as the sheet's, and does not take itself for it.
    workspace.write("game/assets/kinds/sign.ron", r#"Kind(sheet: "sign.ron")"#);
    workspace.run("check game").fails_with("this file's own name");
    workspace.write("game/assets/sign.ron", r#"Sheet(picture: "sign.png")"#);
    workspace.warns("add `clear:");
    assert_eq!(count(&workspace.shot(), MAGENTA), 63);
    workspace.write("game/assets/sign.ron", r##"Sheet(picture: "sign.png", clear: "#ff00ff")"##);
    workspace.run("check game").succeeds();
    assert_eq!([MAGENTA, [1, 2, 3, 255]].map(|colour| count(&workspace.shot(), colour)), [0, 1]);
}

#[test]
fn a_name_with_accents_matches_whether_they_are_composed_or_not() {
    let forms = ["ren\u{e9}", "rene\u{301}"];
    for (on_disk, written) in forms.into_iter().flat_map(|on_disk| forms.map(|written| (on_disk, written))) {
        let workspace = Workspace::new();
        workspace.write(&format!("game/assets/{on_disk}/{on_disk}.png"), samples::png(8, 8));
        workspace.write(&format!("game/assets/kinds/{on_disk}.ron"), r#"Kind(extends: "hero")"#);
        workspace.write(
            &format!("game/levels/{on_disk}.ron"),
            "Stage(version: 1, size: (99, 99), start: (50, 50), exit: (x: (80, 99)))",
        );
        workspace.set_game(&format!(
            r#"ladder: "{written}/{written}.png", heroes: ["{written}"], stages: [(stage: "{written}")]"#
        ));
        workspace.run("check game").succeeds();
        workspace
            .run(&format!("run game/levels/{on_disk}.ron --ticks 1 --hero {written} --record r"))
            .succeeds();
        workspace.run("replay r").succeeds();
    }
}

#[test]
#[cfg(unix)]
fn a_stage_can_be_imported_under_any_name() {
    let workspace = Workspace::new();
    for name in ["Stage 1: docks", "a\\b \"c\"", "C:"] {
        let mut import = Command::new(PROGRAM);
        import
            .args(["import", &format!("{PROJECT}/examples/tiled/yard.tmx"), "-o"])
            .arg(workspace.path(&format!("game/levels/{name}.ron")));
        assert!(import.output().unwrap().status.success());
    }
    assert_eq!(workspace.run("check game").out, "game: ok\n");
    assert!(workspace.path("game/levels/Stage 1_ docks-backdrop.png").exists());
}
