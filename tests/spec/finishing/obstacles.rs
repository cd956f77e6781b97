//! What is in the way stops everything alike, and nobody stands in anybody or out of all reach.

use proptest::prelude::*;

use super::{is_struck, untouchable};
use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::{Setup, State};
use crate::spec::ground::{assert_nobody_is_inside_anything, seeded};

const DUMMY: &str = r#"kinds: {"dummy": (extends: "fighter", health: 900), "post": (extends: "bridge")}"#;

/// The hero at (108, 48), with a thin wall of ground or a thin solid just in front, or with neither.
fn behind_each_wall(objects: &str) -> [Scenario; 3] {
    [
        ("Rect(x: (114, 116), y: (0, 96), ground: Flat(72))", ""),
        ("", r#"(kind: "door", at: (115, 48), size: (2, 96, 72)),"#),
        ("", ""),
    ]
    .map(|(terrain, door)| {
        Scenario::new(&format!(
            "size: (384, 96), start: (108, 48), {DUMMY}, terrain: [{terrain}], objects: [{door} {objects}]"
        ))
    })
}

#[test]
fn no_blow_goes_through_ground_or_a_solid() {
    let health = behind_each_wall(r#"(kind: "dummy", at: (124, 48))"#).map(|mut scene| {
        scene.play("1 punch; 30 wait; 1 kick; 40 wait; 1 special; 60 wait").the("dummy").health
    });
    assert!(health[0] == 900 && health[1] == 900 && health[2] < 900, "{health:?}");
}

#[test]
fn nothing_is_taken_through_ground_or_a_solid() {
    let left = behind_each_wall(r#"(kind: "pipe", at: (121, 48)), (kind: "coin", at: (121, 52))"#)
        .map(|mut scene| (scene.play("1 punch; 20 wait").the("pipe").is_carried(), scene.all("coin").len()));
    assert_eq!(left, [(false, 1), (false, 1), (true, 0)]);
}

#[test]
fn an_enemy_neither_hits_nor_grabs_through_ground_or_a_solid() {
    let struck = behind_each_wall(r#"(kind: "wrestler", at: (124, 48))"#)
        .map(|mut scene| scene.wait_until(600, is_struck));
    assert_eq!(struck, [false, false, true]);
}

#[test]
fn a_blow_goes_over_a_low_solid_but_not_up_through_a_deck() {
    let health_after = |solid: &str, at: &str, buttons: &str| {
        let fields = format!(
            r#"size: (384, 96), start: (108, 48, 0), {DUMMY}, objects: [{solid}, (kind: "dummy", at: {at})]"#
        );
        Scenario::new(&fields).play(buttons).the("dummy").health
    };
    assert!(
        health_after(r#"(kind: "post", at: (118, 48), size: (4, 96, 12))"#, "(128, 48)", "1 punch; 30 wait")
            < 900
    );
    let uppercut = "1 down; 1 up+punch; 60 wait; 1 special; 60 wait; 2 jump; 1 kick; 40 wait";
    assert_eq!(
        health_after(r#"(kind: "post", at: (118, 48, 40), size: (90, 96, 1))"#, "(120, 48)", uppercut),
        900
    );
    assert!(
        health_after(r#"(kind: "post", at: (160, 48, 40), size: (90, 96, 1))"#, "(120, 48)", uppercut) < 900
    );
}

#[test]
fn a_crate_that_falls_on_someone_slides_off_or_with_no_room_breaks() {
    let rule = r#"rules: [(when: Tick(2), then: [Drop(kind: "crate", at: (100, 48, 90))])]"#;
    let mut open = Scenario::new(&format!("size: (384, 96), start: (102, 48), {rule}"));
    (0..60).for_each(|_| assert_nobody_is_inside_anything(open.wait(1).world()));
    assert_eq!((open.the("crate").body.position.z, open.hero().body.position.x), (0.0, 102.0));

    let shaft = "terrain: [Rect(x: (0, 384), y: (0, 96), ground: Flat(80)), Rect(x: (86, 114), y: (40, 56), ground: Flat(0))]";
    assert!(
        Scenario::new(&format!("size: (384, 96), start: (100, 48), {shaft}, {rule}"))
            .wait(60)
            .all("crate")
            .is_empty()
    );
}

#[test]
fn a_bridge_that_is_dropped_where_someone_stands_goes_where_it_was_meant_to() {
    let rule = r#"rules: [(when: Tick(2), then: [Drop(kind: "bridge", at: (100, 48, 0))])]"#;
    let mut scene = Scenario::new(&format!("size: (384, 96), start: (100, 48), {rule}"));
    scene.wait(10);
    assert_eq!([scene.the("bridge"), scene.hero()].map(|actor| actor.body.position.z), [0.0, 6.0]);
}

#[test]
fn a_player_who_hangs_on_a_ladder_is_knocked_off_it() {
    for (kind, from) in [("thug", "(300, 70)"), ("wrestler", "(300, 20)"), ("knifer", "(20, 60)")] {
        let cliff = "terrain: [Rect(x: (0, 384), y: (0, 40), ground: Flat(160))], ladders: [(at: (100, 40))]";
        let mut scene = untouchable(
            &format!(
                r#"size: (384, 96), start: (100, 45), {cliff}, objects: [(kind: "{kind}", at: {from})]"#
            ),
            1,
        );
        assert!(scene.hold(Button::Up, 70).hero().body.position.z > 70.0);
        assert!(scene.wait_until(900, |scene| matches!(scene.hero().state, State::Tumbling(_))), "{kind}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_perch_that_an_enemy_can_jump_onto_is_safe(
        kind in prop::sample::select(&["thug", "wrestler", "knifer", "acrobat", "guard", "charger", "knuckles", "captain"][..]),
        sort in 0..4, x in 20..360, y in 12..84, size in (2..40, 2..24, 10..48),
    ) {
        let (width, depth, height) = size;
        let sized = |kind, more| format!(r#"(kind: "{kind}", at: ({x}, {y}), size: {size:?}, {more}),"#);
        let (terrain, solid) = match sort {
            0 => (format!("Rect(x: ({x}, {}), y: ({y}, {}), ground: Flat({height}))", x + width, y + depth), String::new()),
            1 => (String::new(), sized("bridge", "")),
            2 => (String::new(), sized("crate", "")),
            // It slides away from where the stage has it, with the hero on it.
            _ => (String::new(), sized("crate", if x < 190 { "speed: (4, 0, 0)" } else { "speed: (-4, 0, 0)" })),
        };
        let enemy = format!(r#"(kind: "{kind}", at: ({}, 48))"#, if x < 190 { 370 } else { 14 });
        let mut scene = untouchable(&format!("size: (384, 96), start: ({x}, {y}), terrain: [{terrain}], objects: [{solid} {enemy}]"), 1);
        prop_assert!(scene.wait_until(1500, is_struck), "{:?}", scene.the(kind).body.position);
    }
}

#[test]
fn a_mob_keeps_apart_and_within_the_screen() {
    let (mut ticks, mut merged) = (0, 0);
    for (seed, start) in [(0, "(190, 48)"), (1, "(8, 48)"), (2, "(376, 8)"), (3, "(100, 90)")] {
        let wave = r#"waves: [(screen: 0, at_once: 5, enemies: [(kind: "thug", count: 3), (kind: "guard"), (kind: "bruiser", from: Left)])]"#;
        let mut scene = Scenario::new(&format!("size: (900, 96), start: {start}, {wave}"));
        scene = scene.with(Setup { seed, invincible: true, ..Setup::default() });
        scene.wait(600);
        for _ in 0..2000 {
            let enemies = scene
                .wait(1)
                .world()
                .actors()
                .iter()
                .filter(|actor| actor.seat().is_none() && actor.health > 0);
            let places: Vec<_> = enemies.map(|enemy| enemy.body.position).collect();
            assert!(places.iter().all(|place| (4.0..=380.0).contains(&place.x)), "{places:?}");
            let is_merged = |a: usize| {
                places[..a].iter().any(|b| (places[a] - *b).abs().cmplt([10.0, 5.0, 8.0].into()).all())
            };
            (ticks, merged) = (ticks + 1, merged + u32::from((0..places.len()).any(is_merged)));
        }
    }
    assert!(merged * 33 <= ticks, "{merged} of {ticks}");
}
