//! No wave is missed, and none waits for an enemy who will never come.

use super::untouchable;
use crate::content::{Game, Stage};
use crate::input::Button;
use crate::sim::Outcome;

/// A trigger at the back of the stage, which a walk along the front goes round.
fn with_a_wave_to_miss(fields: &str) -> crate::scenario::Scenario {
    let wave = r#"waves: [(trigger: (x: (300, 340), y: (0, 40)), screen: 100, enemies: [(kind: "thug")])]"#;
    untouchable(&format!("size: (1200, 96), start: (100, 80), exit: (x: (1100, 1200)), {wave}, {fields}"), 1)
}

#[test]
fn a_wave_that_is_walked_round_begins_as_its_trigger_goes_out_of_reach() {
    let rooms =
        "terrain: [Rect(x: (500, 520), y: (0, 96), ground: Wall)], camera: (rooms: [(0, 500), (520, 1200)]),
        doors: [(area: (x: (450, 480)), to: (600, 60))]";
    for (fields, by) in [
        ("camera: (one_way: true)", 560.0),
        ("camera: (scroll: 1)", 720.0),
        ("terrain: [Rect(x: (500, 1200), y: (0, 96), ground: Flat(-120))]", 620.0),
        (rooms, 660.0),
    ] {
        let mut scene = with_a_wave_to_miss(fields);
        assert!(scene.hold_until(Button::Right, 600, |scene| scene.world().wave().is_some()), "{fields}");
        assert!(
            (400.0..by).contains(&scene.hero().body.position.x),
            "{fields}: {}",
            scene.hero().body.position
        );
        assert_eq!(scene.let_bot_play(3000), Outcome::Cleared, "{fields}");
    }
}

#[test]
fn a_one_way_view_goes_back_only_for_a_player_whose_way_on_is_behind_it() {
    for (cliff, is_dead_end) in [(200, true), (20, false)] {
        let mut scene = untouchable(
            &format!(
                "size: (1200, 96), start: (100, 80), exit: (x: (1100, 1200)), camera: (one_way: true),
                terrain: [Rect(x: (250, 900), y: (0, 32), ground: Flat(200)),
                    Rect(x: (900, 1200), y: (0, 96), ground: Flat({cliff}))], ladders: [(at: (300, 32))]"
            ),
            1,
        );
        scene.hold(Button::Right, 700);
        let farthest = scene.world().camera().corner().x;
        assert!(farthest > 600);
        scene.hold(Button::Left, 300);
        assert_eq!(scene.world().camera().corner().x < farthest, is_dead_end);
        assert_eq!(scene.let_bot_play(3000), Outcome::Cleared);
    }
}

#[test]
fn one_that_can_still_be_gone_back_to_waits() {
    let mut scene = with_a_wave_to_miss("");
    assert!(!scene.hold_until(Button::Right, 900, |scene| scene.world().wave().is_some()));
    assert_eq!(scene.let_bot_play(3000), Outcome::Cleared);
}

#[test]
fn an_enemy_who_is_knocked_into_the_air_comes_back_however_light() {
    for fields in ["weight: 0)}", "weight: 0.002)}", ")}, gravity: 0"] {
        let wave = r#"waves: [(enemies: [(kind: "drone")])]"#;
        let mut scene = untouchable(
            &format!(
                r#"size: (640, 96), start: (32, 48), {wave}, kinds: {{"drone": (extends: "thug", {fields}"#
            ),
            1,
        );
        assert_eq!(scene.let_bot_play(4000), Outcome::Cleared, "{fields}");
    }
}

#[test]
fn an_enemy_who_fits_nowhere_is_an_error() {
    let game = Game::load(None).unwrap();
    let load = |size: &str, terrain: &str| {
        let giant = r#"kinds: {"giant": (extends: "thug", scale: 8)}, waves: [(enemies: [(kind: "giant")])]"#;
        Stage::from_text(&game, &format!("Stage(version: 1, size: {size}, terrain: [{terrain}], {giant})"))
            .map_err(|faults| faults.to_string())
    };
    let yard = |width: i32| {
        format!(
            "Rect(x: (0, 640), y: (0, 96), ground: Wall), Rect(x: (7, {}), y: (3, 51), ground: Flat(0))",
            7 + width
        )
    };
    assert!(load("(640, 40)", "").unwrap_err().contains("96 × 48 px"));
    assert!(load("(640, 96)", &yard(95)).is_err() && load("(640, 96)", &yard(96)).is_ok());
}

#[test]
fn an_enemy_with_no_mind_who_ends_up_out_of_reach_is_brought_down() {
    let pillar = "terrain: [Rect(x: (200, 240), y: (0, 20), ground: Flat(100))]";
    let wave = r#"waves: [(enemies: [(kind: "bag", from: Door(at: (220, 10)))])]"#;
    let bag = r#"kinds: {"bag": (extends: "fighter", health: 10)}"#;
    let mut scene = untouchable(&format!("size: (384, 96), start: (60, 48), {pillar}, {wave}, {bag}"), 1);
    assert_eq!(scene.let_bot_play(2000), Outcome::Cleared);
}
