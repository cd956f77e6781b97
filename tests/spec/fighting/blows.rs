//! Strikes, and what they do.

use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::{EventKind, PlayerStats, Setup, State};

use super::{blows, dummy_at, mash, ring};

#[test]
fn a_blow_lands_only_if_the_boxes_overlap_in_x_y_and_z() {
    let lands = |scene: &mut Scenario| !blows(scene.play("1 punch; 20 wait")).is_empty();
    assert!(
        lands(&mut dummy_at("(125, 48)"))
            && lands(&mut dummy_at("(125, 57)"))
            && lands(&mut dummy_at("(125, 39)"))
    );
    assert!(
        !lands(&mut dummy_at("(140, 48)"))
            && !lands(&mut dummy_at("(125, 59)"))
            && !lands(&mut dummy_at("(75, 48)"))
    );
    for between in
        ["Rect(x: (112, 200), y: (0, 96), ground: Flat(40))", "Rect(x: (110, 111), y: (0, 96), ground: Wall)"]
    {
        assert!(!lands(&mut ring(&format!(
            "terrain: [{between}], objects: [(kind: \"dummy\", at: (122, 48))]"
        ))));
    }
}

#[test]
fn one_swing_hits_each_victim_once_with_a_spark_at_the_centre_of_the_overlap() {
    let mut scene = ring(r#"objects: [(kind: "dummy", at: (125, 52)), (kind: "dummy", at: (120, 44))]"#);
    assert_eq!(blows(scene.play("1 punch; 30 wait")), [4, 4]);
    let spark = scene.events().iter().find(|event| matches!(event.what, EventKind::Hit { .. })).unwrap();
    assert_eq!(spark.at.to_array(), [122.0, 52.0, 28.0]);
}

#[test]
fn a_blow_freezes_both_sides_for_longer_the_harder_it_is() {
    for (button, ticks) in [(Button::Punch, 5), (Button::Special, 7)] {
        let mut scene = dummy_at("(122, 48)");
        assert!(scene.hold_until(button, 20, |scene| !blows(scene).is_empty()));
        let frozen = |scene: &Scenario| (scene.hero().clock, scene.the("dummy").body.position);
        let before = frozen(&scene);
        assert_eq!(frozen(scene.wait(ticks)), before);
        assert_ne!(frozen(scene.wait(1)).1, before.1);
    }
}

#[test]
fn every_heros_chains_connect_and_end_in_a_knockdown() {
    let scene = dummy_at("(124, 48)");
    let game = scene.world().stage().game.clone();
    for (&hero, button) in game.heroes.iter().flat_map(|hero| [(hero, Button::Punch), (hero, Button::Kick)]) {
        let mut scene =
            scene.with(Setup { stats: [Some(PlayerStats::new(&game, hero)); 4], ..Setup::default() });
        while scene.the("dummy").state.is_upright() {
            let tick = scene.world().tick();
            scene.hold(Buttons::NONE.with(button, tick.is_multiple_of(10)), 1);
            assert!(
                tick < 200 && (blows(&scene).is_empty() || scene.the("dummy").state != State::Free),
                "{hero:?} {button:?}"
            );
        }
        assert!(blows(&scene).len() >= 2);
    }
}

#[test]
fn a_press_just_before_the_fighter_is_free_is_remembered() {
    for (wait, again) in [(8, true), (1, false)] {
        let mut scene = ring("");
        scene.play(&format!("1 punch; {wait} wait; 1 kick; {} wait", 15 - wait));
        assert_eq!(scene.activity(scene.hero()) == "kick", again);
    }
}

#[test]
fn each_input_starts_its_move() {
    for (script, expected) in [
        ("1 block+punch", "back_attack"),
        ("5 block; 1 block+punch", "back_attack"),
        ("6 jump; 1 kick", "jump_kick"),
        ("2 right; 2 wait; 5 right; 1 right+punch", "dash"),
        ("1 punch+kick", "special"),
        ("2 punch; 1 punch+kick", "special"),
        ("30 punch; 1 punch+kick", "kick"),
        ("2 down; 2 up; 1 punch", "jab"),
        ("3 block", "blocking"),
    ] {
        let mut scene = ring("");
        scene.play(script);
        assert_eq!(scene.activity(scene.hero()), expected, "{script}");
    }
}

#[test]
fn a_sequence_is_read_from_the_way_that_the_fighter_faces() {
    let hero = r#""hero": (extends: "hero", moves: {"palm": (animation: "cross", input: "down down+forward forward punch", frames: [(ticks: 9)])})|"#;
    for (script, expected) in [
        ("3 down; 3 down+right; 3 right; 1 punch", "palm"),
        ("9 left; 20 wait; 3 down; 3 down+left; 1 left+punch", "palm"),
        ("3 down; 3 down+right; 30 right; 1 punch", "jab"),
    ] {
        let mut scene = ring(hero);
        scene.play(script);
        assert_eq!(scene.activity(scene.hero()), expected, "{script}");
    }
}

#[test]
fn the_special_costs_health_but_never_the_last() {
    assert_eq!(ring("").play("1 special").hero().health, 94);
    let mut weak = ring(r#""hero": (extends: "hero", health: 6)|"#);
    weak.play("1 special");
    assert_eq!((weak.hero().health, weak.activity(weak.hero())), (6, "free"));
}

#[test]
fn a_block_stops_blows_from_the_front_only() {
    let health =
        |x| ring(&format!("objects: [(kind: \"thug\", at: ({x}, 48))]")).play("40 block").hero().health;
    assert!(health(124) == 100 && health(76) < 100);
}

fn duel(friendly_fire: bool, left: usize) -> Scenario {
    // Player 2 starts at (120, 62). Whoever is to be on the left walks there, and they face each other.
    let mut scene = ring("").with(Setup { friendly_fire, ..Setup::for_players(2) });
    let game = scene.world().stage().game.clone();
    scene = scene.with(Setup {
        stats: [Some(PlayerStats::new(&game, game.heroes[0])); 4],
        ..scene.world().setup().clone()
    });
    let mut both = |one: Buttons, two: Buttons, ticks| {
        (0..ticks).for_each(|_| _ = scene.step([one, two, Buttons::NONE, Buttons::NONE]))
    };
    let (right_way, left_way) = (Button::Right.into(), Button::Left.into());
    both(Button::Down.into(), Buttons::NONE, 14);
    both(if left == 0 { Buttons::NONE } else { right_way }, Buttons::NONE, 27);
    both(Buttons::NONE, Buttons::NONE, 30);
    if left == 0 {
        both(right_way, left_way, 1)
    } else {
        both(left_way, right_way, 1)
    }
    both(Button::Punch.into(), Button::Punch.into(), 8);
    scene
}

#[test]
fn simultaneous_blows_both_land_whatever_the_order_of_the_bodies() {
    for left in [0, 1] {
        let scene = duel(true, left);
        assert!(scene.all("hero").iter().all(|hero| hero.health == 96 && scene.activity(hero) == "reeling"));
    }
}

#[test]
fn players_do_not_hit_each_other_unless_friendly_fire_is_on() {
    assert!(blows(&duel(false, 0)).is_empty());
}

#[test]
fn a_body_in_the_air_can_be_juggled_only_so_often() {
    let hero = r#""hero": (extends: "hero", moves: {"jab": (input: "punch", frames: [
        (ticks: 2, hit: (box: (x: (0, 99), z: (0, 999)), damage: 1, launch: (0, 4), stop: 0))])})
        | objects: [(kind: "dummy", at: (124, 48))]"#;
    assert_eq!(blows(ring(hero).play(&mash("punch", 6))).len(), 1 + 2);
}

#[test]
fn the_fallen_are_hit_only_by_a_stomp_and_not_as_they_rise() {
    let mut scene = ring(
        r#"terrain: [Rect(x: (134, 140), y: (0, 96), ground: Wall)], objects: [(kind: "dummy", at: (124, 48))]"#,
    );
    scene.play("1 special");
    assert!(scene.wait_until(99, |scene| scene.the("dummy").state == State::Down));
    assert_eq!(blows(scene.clone().play("1 punch; 15 wait")), [12]);
    assert_eq!(blows(scene.clone().play("1 kick; 15 wait")), [12, 6]);
    assert!(scene.wait_until(99, |scene| scene.the("dummy").state == State::Rising));
    assert_eq!(blows(scene.play("1 special; 15 wait")), [12]);
}

#[test]
fn a_crowd_cannot_keep_a_player_from_acting() {
    let crowd: String = (0..12)
        .map(|n| format!("(kind: \"{}\", at: ({}, 48)),", ["thug", "knifer", "bruiser"][n % 3], 20 + n * 28))
        .collect();
    let mut scene = ring(&format!("objects: [{crowd}]")).with(Setup {
        invincible: true,
        difficulty: Some(2),
        ..Setup::default()
    });
    let (mut helpless, mut safe_until) = (0, 0);
    for tick in 0..6000 {
        let (before, rising) = (blows(&scene).len(), scene.hero().state == State::Rising);
        helpless = if scene.wait(1).hero().state == State::Free { 0 } else { helpless + 1 };
        safe_until = if rising { tick + 45 } else { safe_until };
        assert!(helpless < 400 && (tick >= safe_until || blows(&scene).len() == before), "tick {tick}");
    }
    assert!(blows(&scene).len() > 30);
}

#[test]
fn being_knocked_off_a_roof_hurts_and_into_a_pit_kills_and_scores() {
    let kicked_off = |below| {
        let terrain = format!(
            "Rect(x: (0, 130), y: (0, 96), ground: Flat(100)), Rect(x: (130, 384), y: (0, 96), ground: {below})"
        );
        let mut scene = ring(&format!("terrain: [{terrain}], objects: [(kind: \"dummy\", at: (124, 48))]"));
        scene.play("1 special; 120 wait");
        scene
    };
    assert_eq!(kicked_off("Flat(100)").the("dummy").health, 188);
    assert_eq!(kicked_off("Flat(0)").the("dummy").health, 188 - 30);
    let scene = kicked_off("Pit");
    assert!(scene.all("dummy").is_empty());
    assert_eq!(scene.world().players()[0].stats.score, 12 * 5 + 100);
}

#[test]
fn the_worked_example_in_the_manual_is_a_move_that_works() {
    let manual = std::fs::read_to_string("docs/fighters.md").unwrap();
    let example = manual
        .split("```ron\n")
        .find(|block| block.contains("\"sweep\""))
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let mut scene = Scenario::new(
        example.trim().strip_prefix("Stage(\n    version: 1,").unwrap().strip_suffix(')').unwrap(),
    );
    scene.play("1 down+kick");
    assert_eq!(scene.activity(scene.hero()), "sweep");
    assert!(scene.wait_until(20, |scene| !scene.the("dummy").state.is_upright()));
}
