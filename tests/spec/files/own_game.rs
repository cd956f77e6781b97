//! What a game's own files decide: its sheets, fonts, words, branches and kinds.

use std::sync::Arc;

use glam::IVec2;
use tempfile::TempDir;

use super::write_all;
use crate::content::Game;
use crate::game::{Arcade, Control, Screen, Store};
use crate::replay::Recorder;
use crate::run::Phase;
use crate::spec::samples;

/// A game's folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.set_game("");
        folder
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        write_all(self.0.path(), &[(path, bytes.as_ref())]);
    }

    fn set_game(&self, fields: &str) {
        self.write("assets/game.ron", format!(r#"Game(version: 1, title: "Trial", {fields})"#));
    }

    fn game(&self) -> Arc<Game> {
        Game::load(Some(self.0.path())).unwrap()
    }

    #[track_caller]
    fn fails_with(&self, words: &str) {
        let faults = Game::load(Some(self.0.path())).unwrap_err().to_string();
        assert!(faults.contains(words), "{faults}");
    }
}

fn arcade(folder: &Folder) -> Arcade {
    Arcade::new(folder.game(), Store::default(), Recorder::default())
}

fn tap(arcade: &mut Arcade, key: &str) {
    for down in [true, false] {
        arcade.devices_mut().set(Control::key(key), down);
        arcade.step();
    }
}

/// Waits out stages and confirms everything else, up to a screen.
#[track_caller]
fn go_on_to(arcade: &mut Arcade, screen: Screen) {
    for _ in 0..2000 {
        match arcade.screen() {
            now if now == screen => return,
            Screen::PLAY => arcade.step(),
            _ => tap(arcade, "Enter"),
        }
    }
    panic!("{screen:?} never came");
}

fn labels(arcade: &Arcade) -> Vec<String> {
    arcade.page().unwrap().rows.iter().map(|row| row.label.clone()).collect()
}

#[test]
fn aseprite_tags_are_animations_and_slices_are_boxes() {
    let folder = Folder::new();
    folder.write("assets/kinds/boxer.aseprite", samples::aseprite());
    folder.write(
        "assets/kinds/boxer.ron",
        r#"Kind(extends: "hero", sheet: "boxer.aseprite", moves: {
            "jab": (input: "punch", frames: [(ticks: 3), (ticks: 3, hit: (damage: 5)), (ticks: 3)]),
        })"#,
    );
    let game = folder.game();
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
fn outlines_add_characters_on_the_baseline_of_the_built_in_letters() {
    let folder = Folder::new();
    let built_in = folder.game().font.clone();
    let foot = |dots: &[IVec2]| dots.iter().map(|dot| dot.y).max();
    folder.write("assets/fist.ttf", samples::truetype());
    folder.write("assets/small.ron", r#"Font(outlines: "fist.ttf", size: 8)"#);
    for (name, size) in [("fist.ttf", 12), ("small.ron", 8)] {
        folder.set_game(&format!("font: {name:?}"));
        let font = &folder.game().font;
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
    let folder = Folder::new();
    folder.write("assets/kana.png", samples::png(10, 7));
    folder.set_game(r#"font: "kana.ron""#);
    folder.write("assets/kana.ron", r#"Font(picture: "kana.png", cell: (5, 7), rows: ["あい"])"#);
    assert_eq!(folder.game().font.width("あい"), 12);
    folder.write("assets/kana.ron", r#"Font(picture: "kana.png", cell: (5, 7), rows: ["あいう"])"#);
    folder.fails_with("runs off the picture");
    folder.write("assets/kana.ron", "Font(size: 8)");
    folder.fails_with("needs a `picture` or `outlines`");
}

#[test]
fn text_replaces_phrases_and_the_names_of_moves() {
    let folder = Folder::new();
    folder.set_game(
        r#"stages: [(stage: "street")], text: {"Start": "开始", "CONTINUE? {}": "{}秒", "sweep": "扫腿"}"#,
    );
    assert_eq!(labels(&arcade(&folder))[0], "开始");
    let phrases = &folder.game().phrases;
    assert_eq!([phrases.fill("CONTINUE? {}", &[&9]), phrases.name_move("sweep")], ["9秒", "扫腿"]);
    folder.set_game(r#"text: {"Resmue": "继续"}"#);
    folder.fails_with("did you mean `Resume`?");
}

#[test]
fn players_choose_a_branch_and_an_empty_next_ends_the_game() {
    let folder = Folder::new();
    for name in ["fork", "high", "low", "last"] {
        let stage = format!(
            "Stage(version: 1, name: {name:?}, size: (384, 96), start: (40, 40), exit: (x: (0, 384)))"
        );
        folder.write(&format!("levels/{name}.ron"), stage);
    }
    folder.set_game(
        r#"stages: [
            (stage: "fork", next: ["high", "low"]),
            (stage: "high", title: "High road", next: []),
            (stage: "low", title: "Low road"),
            (stage: "last"),
        ]"#,
    );
    for (presses_down, stages) in [(0, &["high"][..]), (1, &["low", "last"])] {
        let arcade = &mut arcade(&folder);
        go_on_to(arcade, Screen::Run(Phase::Fork));
        assert_eq!(labels(arcade), ["High road", "Low road"]);
        (0..presses_down).for_each(|_| tap(arcade, "ArrowDown"));
        for stage in stages {
            go_on_to(arcade, Screen::PLAY);
            assert_eq!(arcade.world().unwrap().stage().name, *stage);
            go_on_to(arcade, Screen::Run(Phase::Results));
        }
        while arcade.screen() == Screen::Run(Phase::Results) {
            tap(arcade, "Enter");
        }
        assert!(matches!(arcade.screen(), Screen::Initials(_) | Screen::Scores), "{:?}", arcade.screen());
    }
    folder.set_game(r#"stages: [(stage: "fork", next: ["low"])]"#);
    folder.fails_with("stage in this list");
}

#[test]
fn a_kind_can_amend_the_built_in_one_of_its_name_and_so_those_that_extend_it() {
    let folder = Folder::new();
    folder.write("assets/kinds/brawler.ron", r#"Kind(extends: "brawler", health: 7)"#);
    let game = folder.game();
    let (_, thug) = game.library.kinds().find(|(_, kind)| kind.name == "thug").unwrap();
    assert!(thug.health == 7 && thug.find_move("jab").is_some());
}
