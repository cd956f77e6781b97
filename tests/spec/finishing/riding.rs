//! On a floor that moves, everything is as on the ground.

use glam::Vec3;
use proptest::prelude::*;

use super::{SEA, aboard, is_struck, lives, untouchable};
use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::{Outcome, Setup, Team};
use crate::spec::ground::seeded;

/// A lift of any size, going any way at any speed over nothing, with the start on it.
fn voyages() -> impl Strategy<Value = String> {
    let way = ([-2500..2500, -150..150, -1500..1500], 0..7usize).prop_map(|([x, y, z], axes)| {
        let on = |axis: usize, length: i32| if (axes + 1) >> axis & 1 == 1 { length } else { 0 };
        format!("({}, {}, {})", 3000 + on(0, x), 250 + on(1, y), on(2, z))
    });
    let speed = prop_oneof![0.2f32..2.0, 2f32..12.0];
    (way, speed, 64..600, 32..150, 0..60, any::<bool>()).prop_map(|(to, speed, width, depth, pause, ease)| {
        format!(
            r#"size: (6000, 500), start: (3000, 250), terrain: [Rect(x: (0, 6000), y: (0, 500), ground: Pit)], objects: [
            (kind: "lift", at: (3000, 250, 0), size: ({width}, {depth}, 6), path: (to: [{to}], speed: {speed}, pause: {pause}, ease: {ease}))],"#
        )
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_jump_on_any_lift_is_the_same_as_on_the_ground(voyage in voyages(), after in 0..300u32, held in 1..30u32) {
        let (mut lift, mut ground) = (Scenario::new(&voyage), Scenario::new("size: (400, 96), start: (200, 48)"));
        lift.wait(after);
        for tick in 0..50 {
            let buttons = Buttons::NONE.with(Button::Jump, tick < held).with(Button::Right, (4..16).contains(&tick));
            let on_ground = ground.hold(buttons, 1).hero().body.position - Vec3::new(200.0, 48.0, -6.0);
            prop_assert!(aboard(lift.hold(buttons, 1)).distance(on_ground) < 0.05, "{} {}", aboard(&lift), on_ground);
        }
    }

    #[test]
    fn a_wave_on_any_lift_comes_fights_and_is_beaten(voyage in voyages(), players in 1..=4usize) {
        let wave = r#"waves: [(enemies: [(kind: "thug", delay: 100), (kind: "knifer", from: Left), (kind: "wrestler", from: Above)])]"#;
        let mut scene = untouchable(&format!("{voyage} {wave}"), players);
        let is_anyone_struck = |scene: &Scenario| {
            assert!(scene.world().hero(0).is_none_or(|hero| !hero.body.grounded() || scene.world().camera().shows(hero.body.position)));
            scene.world().players().iter().any(|player| player.foe.is_some())
        };
        prop_assert!(scene.wait_until(700, is_anyone_struck));
        prop_assert_eq!(scene.let_bot_play(5000), Outcome::Cleared);
    }

    #[test]
    fn a_player_comes_back_on_any_lift(voyage in voyages(), after in 0..300u32) {
        let mut scene = Scenario::new(&voyage);
        prop_assert!(scene.wait(after).hold_until(Button::Down, 600, |scene| scene.world().hero(0).is_none()));
        scene.hold(Button::Down, 400);
        prop_assert_eq!((lives(&scene)[0], aboard(&scene).z), (2, 6.0));
        prop_assert!(scene.world().camera().shows(scene.hero().body.position));
    }
}

const RAFT: &str =
    r#"(kind: "lift", at: (200, 48, -6), size: (120, 64, 6), path: (to: [(1500, 48)], pause: 100))"#;

#[test]
fn a_jump_off_a_raft_keeps_its_speed() {
    let raft = r#"(kind: "lift", at: (200, 48, 0), size: (200, 20, 6), path: (to: [(900, 48)], speed: 2, pause: 0))"#;
    let mut scene = Scenario::new(&format!("size: (1100, 96), start: (200, 48), objects: [{raft}]"));
    assert!(scene.hold_until(Button::Down | Button::Jump, 60, |scene| scene.hero().body.position.z == 0.0));
    assert!(aboard(&scene).x.abs() <= 2.0 && scene.hero().body.position.x > 260.0);
}

#[test]
fn enemies_surround_a_rider() {
    let thugs = r#"(kind: "thug", at: (40, 48)), (kind: "thug", at: (60, 20)), (kind: "thug", at: (60, 70)), (kind: "thug", at: (90, 48))"#;
    let lift =
        r#"(kind: "lift", at: (192, 48, 294), size: (384, 96, 6), path: (to: [(192, 48, 3000)], pause: 0))"#;
    let mut scene = untouchable(&format!("size: (384, 96), start: (200, 48), objects: [{lift}, {thugs}]"), 1);
    assert!(scene.wait_until(300, is_struck));
    let is_on = |scene: &Scenario, side: f32| {
        scene
            .all("thug")
            .iter()
            .any(|thug| (thug.body.position.x - scene.hero().body.position.x) * side > 20.0)
    };
    assert!(scene.wait_until(600, |scene| is_on(scene, 1.0) && is_on(scene, -1.0)));
}

#[test]
fn an_enemy_boards_a_raft_after_a_player_and_follows_them_off_it() {
    let fields = format!(
        r#"size: (1700, 96), start: (240, 48), terrain: [Rect(x: (140, 1560), y: (0, 96), ground: Pit)],
        kinds: {{"tap": (extends: "thug", mind: (combo: 0))}}, objects: [{RAFT}, (kind: "tap", at: (110, 48))]"#
    );
    let mut scene = untouchable(&fields, 1);
    assert!(scene.wait(1400).the("tap").body.position.x > 1400.0);
    assert!(scene.hold_until(Button::Right, 300, |scene| scene.hero().body.position.x > 1660.0));
    assert!(scene.wait_until(2900, |scene| scene.the("tap").body.position.x > 1570.0));
}

#[test]
fn enemies_get_across_rafts_and_hoists_that_are_out_of_step() {
    let raft = |number| {
        format!(
            r#"(kind: "lift", at: (225, {}, -6), path: (to: [(375, {0})], pause: {})),"#,
            18 + 36 * number,
            40 + 7 * number
        )
    };
    let hoist = |number: usize| {
        let place = format!("{}, {}", [695, 495][number % 2], 18 + 36 * number);
        format!(
            r#"(kind: "lift", at: ({place}, 0), path: (to: [({place}, 84)], pause: {})),"#,
            40 + 7 * number
        )
    };
    let mut scene = untouchable(
        &format!(
            r#"size: (1040, 144), start: (60, 72),
            terrain: [Rect(x: (200, 400), y: (0, 144), ground: Pit), Rect(x: (520, 670), y: (0, 144), ground: Flat(90))],
            objects: [{} (kind: "thug", at: (430, 8)), (kind: "thug", at: (750, 45))]"#,
            (0..4).map(|number| raft(number) + &hoist(number)).collect::<String>()
        ),
        1,
    );
    assert!(scene.wait_until(3000, |scene| {
        scene.all("thug").iter().filter(|thug| thug.body.position.x < 190.0).count() == 2
    }));
}

#[test]
fn a_locked_screen_travels_with_a_raft_whether_it_was_locked_on_board_or_ashore() {
    for trigger in ["(700, 740)", "(0, 400)"] {
        let wave = format!(
            r#"waves: [(trigger: (x: {trigger}), enemies: [(kind: "post")])], kinds: {{"post": (extends: "fighter")}}"#
        );
        let mut scene =
            Scenario::new(&format!("size: (1700, 96), start: (200, 48), {SEA}, objects: [{RAFT}], {wave}"));
        let world = scene.wait(1200).world();
        assert_eq!((world.wave(), lives(&scene)[0], aboard(&scene)), (Some(0), 3, Vec3::Z * 6.0));
        assert!(
            scene
                .world()
                .actors()
                .iter()
                .filter(|actor| actor.team != Team::Neutral)
                .all(|actor| scene.world().camera().shows(actor.body.position))
        );
    }
}

#[test]
fn a_lock_stays_where_it_is_while_a_platform_moves_within_it() {
    let shuttle = r#"(kind: "lift", at: (500, 48), path: (to: [(650, 48)], pause: 0))"#;
    let wave = r#"waves: [(screen: 400, enemies: [(kind: "thug", delay: 9000)])]"#;
    let mut scene =
        Scenario::new(&format!("size: (1700, 96), start: (500, 48), objects: [{shuttle}], {wave}"));
    assert!(!scene.wait(60).wait_until(600, |scene| scene.world().camera().corner().x != 400));
}

#[test]
fn a_partner_who_is_left_behind_by_a_raft_or_a_lift_is_brought_along_for_free() {
    for to in ["(1500, 48)", "(164, 48, 1500)", "(164, 48, -1500)"] {
        let lift =
            format!(r#"(kind: "lift", at: (164, 48, -6), size: (48, 64, 6), path: (to: [{to}], pause: 90))"#);
        let mut scene =
            Scenario::new(&format!("size: (1700, 96), start: (80, 48), {SEA}, objects: [{lift}]"))
                .with(Setup::for_players(2));
        scene.play("55 right; 700 wait");
        let partner = scene.world().hero(1).unwrap();
        assert_eq!(
            (partner.body.footing, partner.health, lives(&scene)),
            (scene.hero().body.footing, partner.full_health, [3; 4]),
            "{to}"
        );
        assert_eq!(aboard(&scene).z, 6.0);
    }
}

#[test]
fn a_view_that_scrolls_by_itself_does_not_push_a_rider_off() {
    let fields = format!("size: (1700, 96), start: (200, 48), camera: (scroll: 3), {SEA}, objects: [{RAFT}]");
    let mut scene = Scenario::new(&fields);
    assert_eq!((lives(scene.wait(900))[0], aboard(&scene).z), (3, 6.0));
}

#[test]
fn places_on_a_lift_go_with_it() {
    let wave = r#"waves: [(enemies: [(kind: "thug", from: Door(at: (230, 30)), delay: 500)])]"#;
    let rule = r#"rules: [(when: Tick(400), then: [Drop(kind: "pipe", at: (160, 70))])]"#;
    let mut scene = Scenario::new(&format!(
        "size: (1700, 96), start: (200, 48), {SEA}, objects: [{RAFT}], {wave}, {rule}"
    ));
    assert!(scene.wait_until(600, |scene| !scene.all("thug").is_empty()));
    let on_raft = |kind| (scene.the(kind).body.position - scene.the("lift").body.position).to_array();
    assert_eq!([on_raft("thug"), on_raft("pipe")], [[30.0, -18.0, 6.0], [-40.0, 22.0, 6.0]]);
}

#[test]
fn enemies_fight_on_a_solid_that_bounces_to_and_fro() {
    let barge = r#"(kind: "lift", at: (300, 48, 0), size: (200, 64, 6), speed: (1, 0, 0), mover: Bounce)"#;
    let fields = format!(
        r#"size: (1700, 96), start: (300, 48), {SEA}, objects: [{barge}], waves: [(enemies: [(kind: "thug")])]"#
    );
    let mut scene = untouchable(&fields, 1);
    assert!(scene.wait_until(400, is_struck));
    assert_eq!(scene.let_bot_play(2000), Outcome::Cleared);
}
