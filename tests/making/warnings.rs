//! Nothing that a maker meant is ignored in silence.

use std::process::Command;

use image::{ImageFormat, Rgba, RgbaImage};

use crate::samples::{self, MAGENTA};
use crate::{Desk, PROGRAM, PROJECT, count};

impl Desk {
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
        let desk = Desk::new();
        desk.write(&format!("game/{path}"), r#"Kind(extends: "thug")"#);
        desk.warns(words);
    }
    let (desk, tone) = (Desk::new(), |name| std::fs::read(format!("{PROJECT}/tests/sound/{name}")).unwrap());
    desk.write("game/assets/sounds/hit.ogg", tone("8000-1.ogg"));
    desk.write("game/assets/sounds/hit.wav", tone("8000-1.wav"));
    desk.warns("`assets/sounds/hit.ogg` has the same name");
}

#[test]
fn sources_backups_and_files_that_are_named_get_no_warning() {
    let desk = Desk::new();
    desk.write("game/assets/tiles/brick_face.png", samples::png(8, 8));
    desk.write("game/assets/Tiles/ladder.png", samples::png(8, 8));
    desk.write("game/assets/kinds/thugs.ron", r#"Kind(extends: "thug")"#);
    for path in [
        "assets/tiles/brick_face.xcf",
        "assets/kinds/goon.ron.bak",
        "assets/notes.txt",
        "levels/.alley.ron.unsaved",
        "README.md",
    ] {
        desk.write(&format!("game/{path}"), "");
    }
    desk.set_game(r#"stages: [(stage: "alley")], ladder: "Tiles/ladder.png""#);
    desk.run("check game").succeeds();
    assert!(!desk.run(&format!("check {PROJECT}/assets")).err.contains("warning"));
}

#[test]
fn letters_that_the_font_lacks_are_warned_of_wherever_they_are_shown() {
    for fields in [r#"ending: [(text: "拳")]"#, r#"shop: [(about: "拳")]"#, r#"text: {"Start": "拳"}"#] {
        let desk = Desk::new();
        desk.set_game(&format!(r#"stages: [(stage: "alley")], {fields}"#));
        desk.warns("the font lacks `拳`");
        desk.write("game/assets/fist.ttf", samples::truetype());
        desk.set_game(&format!(r#"stages: [(stage: "alley")], {fields}, font: "fist.ttf""#));
        desk.run("check game").succeeds();
    }
    for fields in [
        r#"name: "拳""#,
        r#"kinds: {"a": (extends: "thug", title: "拳")}"#,
        r#"kinds: {"a": (extends: "thug", phases: [(below: 0.5, say: "拳")])}"#,
        r#"rules: [(when: Enter(x: (0, 9)), then: [Say("拳")])]"#,
    ] {
        let desk = Desk::new();
        desk.write("game/levels/yard.ron", format!("Stage(version: 1, size: (99, 99), {fields})"));
        desk.warns("the font lacks `拳`");
    }
}

#[test]
fn a_fighter_with_no_health_and_a_hero_with_no_animations_are_warned_of() {
    let desk = Desk::new();
    desk.write("game/assets/kinds/ghost.ron", "Kind(size: (12, 6, 40), gait: (walk: (1, 1)))");
    desk.warns("`ghost` is a fighter with no health");
    desk.write("game/assets/kinds/solid_ghost.ron", r#"Kind(extends: "ghost", health: 9)"#);
    desk.run("check game").succeeds();

    desk.write(
        "game/assets/kinds/rookie.ron",
        r#"Kind(extends: "hero", sheet: "things/crate.ron", moves: {"take": None})"#,
    );
    desk.warns("no animation for: `heave`, `toss`");
}

#[test]
fn a_sheet_can_name_a_clear_colour_and_is_told_so_if_it_seems_to_need_one() {
    let desk = Desk::new();
    let sprite =
        RgbaImage::from_fn(8, 8, |x, y| Rgba(if (x, y) == (4, 4) { [1, 2, 3, 255] } else { MAGENTA }));
    sprite.save_with_format(desk.path("game/assets/sign.png"), ImageFormat::Png).unwrap();
    desk.write("game/assets/kinds/sign.ron", r#"Kind(sheet: "sign.png")"#);
    desk.write(
        "game/levels/alley.ron",
        r#"Stage(version: 1, size: (384, 99), objects: [(kind: "sign", at: (99, 50))])"#,
    );
    desk.warns(r##"Sheet(picture: "sign.png", clear: "#ff00ff")"##);

    // The kind's file has the same name as the sheet's, and does not take itself for it.
    desk.write("game/assets/kinds/sign.ron", r#"Kind(sheet: "sign.ron")"#);
    desk.run("check game").fails_with("this file's own name");
    desk.write("game/assets/sign.ron", r#"Sheet(picture: "sign.png")"#);
    desk.warns("add `clear:");
    assert_eq!(count(&desk.shot(), MAGENTA), 63);
    desk.write("game/assets/sign.ron", r##"Sheet(picture: "sign.png", clear: "#ff00ff")"##);
    desk.run("check game").succeeds();
    assert_eq!([MAGENTA, [1, 2, 3, 255]].map(|colour| count(&desk.shot(), colour)), [0, 1]);
}

#[test]
fn a_name_with_accents_matches_whether_they_are_composed_or_not() {
    let forms = ["ren\u{e9}", "rene\u{301}"];
    for (on_disk, written) in forms.into_iter().flat_map(|on_disk| forms.map(|written| (on_disk, written))) {
        let desk = Desk::new();
        desk.write(&format!("game/assets/{on_disk}/{on_disk}.png"), samples::png(8, 8));
        desk.write(&format!("game/assets/kinds/{on_disk}.ron"), r#"Kind(extends: "hero")"#);
        desk.write(
            &format!("game/levels/{on_disk}.ron"),
            "Stage(version: 1, size: (99, 99), start: (50, 50))",
        );
        desk.set_game(&format!(
            r#"ladder: "{written}/{written}.png", heroes: ["{written}"], stages: [(stage: "{written}")]"#
        ));
        desk.run("check game").succeeds();
        desk.run(&format!("run game/levels/{on_disk}.ron --ticks 1 --hero {written} --record r")).succeeds();
        desk.run("replay r").succeeds();
    }
}

#[test]
#[cfg(unix)]
fn a_stage_can_be_imported_under_any_name() {
    let desk = Desk::new();
    for name in ["Stage 1: docks", "a\\b \"c\"", "C:"] {
        let mut import = Command::new(PROGRAM);
        import
            .args(["import", &format!("{PROJECT}/examples/tiled/yard.tmx"), "-o"])
            .arg(desk.path(&format!("game/levels/{name}.ron")));
        assert!(import.output().unwrap().status.success());
    }
    assert_eq!(desk.run("check game").out, "game: ok\n");
    assert!(desk.path("game/levels/Stage 1_ docks-backdrop.png").exists());
}
