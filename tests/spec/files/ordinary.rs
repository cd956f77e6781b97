//! Files that differ only in how they were saved load alike.

use crate::content::Stage;
use crate::scenario::Scenario;
use crate::sim::{Setup, World};

use super::load;

const STAGE: &str = "// Où ça ? 階段\nStage(\n\tversion: 1,\n\tname: \"Café 階段\", /* a /* nested */ comment */\n\tsize: (320, 96),\n\
    \tterrain: [Rect(x: (100., 320,), y: (0, 96), ground: Flat(32.0),),],\n\tstart: (32, 48),\n)\n";

fn digest(stage: Stage) -> (String, u64) {
    let mut world = World::new(stage, Setup::default()).unwrap();
    (0..90).for_each(|_| _ = world.step([crate::input::Button::Right.into(); 4]));
    (world.stage().name.clone(), world.checksum())
}

#[test]
fn byte_order_marks_utf_16_line_endings_and_odd_paths_change_nothing() {
    let windows = format!("\u{feff}{}", STAGE.replace('\n', "\r\n"));
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let plain = digest(load(&[("plain.ron", STAGE.as_bytes())]).unwrap());
    assert_eq!(plain.0, "Café 階段");
    for bytes in [windows.as_bytes(), &utf_16(u16::to_le_bytes), &utf_16(u16::to_be_bytes)] {
        assert_eq!(digest(load(&[("my levels/étape 一.RON", bytes)]).unwrap()), plain);
    }
}

#[test]
fn a_stage_in_a_games_folder_uses_that_games_settings_and_kinds() {
    let stage = load(&[
        ("levels/one.ron", br#"Stage(version: 1, size: (99, 99), objects: [(kind: "ogre", at: (50, 50))])"#),
        ("assets/game.ron", br#"Game(version: 1, title: "Mine", view: (256, 240), gravity: 0.5)"#),
        ("assets/kinds/ogre.ron", br#"Kind(extends: "thug", health: 999)"#),
    ])
    .unwrap();
    assert_eq!(
        (stage.gravity, stage.game.view.to_array(), stage.library.kind(stage.objects[0].kind).health),
        (0.5, [256, 240], 999)
    );
}

#[test]
fn a_stage_at_the_stated_limits_loads_and_plays() {
    let objects: String = (0..20_000)
        .map(|n| {
            format!(
                "(kind: \"{}\", at: ({}, {})),",
                ["marker", "crate"][n % 2],
                40 + n / 10 * 32,
                20 + n % 10 * 50
            )
        })
        .collect();
    let mut scene = Scenario::new(&format!("size: (65536, 512), start: (8, 8), objects: [{objects}]"));
    assert_eq!((scene.wait(3).world().actors().len(), scene.world().solids().len()), (20_001, 10_000));
}

#[test]
fn the_first_example_in_the_manual_is_a_stage_that_the_bot_can_clear() {
    let manual = std::fs::read_to_string("docs/stages.md").unwrap();
    let example = manual.split("```").nth(1).unwrap().strip_prefix("ron\nStage(\n    version: 1,").unwrap();
    assert_eq!(
        Scenario::new(example.trim_end().strip_suffix(')').unwrap()).let_bot_play(3000),
        crate::sim::Outcome::Cleared
    );
}
