//! Where lifts go, and when.

use glam::Vec3;

use super::{SEA, lives};
use crate::content::{Game, Stage};
use crate::scenario::Scenario;

fn lifts(paths: &[&str]) -> Scenario {
    let lift = |path| format!(r#"(kind: "lift", at: (300, 48, 100), size: (20, 10, 6), path: ({path}))"#);
    Scenario::new(&format!(
        "size: (600, 200), objects: [{}]",
        paths.iter().map(lift).collect::<Vec<_>>().join(", ")
    ))
}

/// Where the first lift is after each of these many more ticks.
fn places<const N: usize>(mut scene: Scenario, ticks: [u32; N]) -> [[f32; 3]; N] {
    ticks.map(|ticks| scene.wait(ticks).the("lift").body.position.to_array())
}

#[test]
fn a_path_goes_back_the_way_it_came_unless_it_loops() {
    let corners = "to: [(340, 48), (340, 78)], pause: 10";
    assert_eq!(
        places(lifts(&[corners]), [50, 40, 40, 50]).map(|[x, y, _]| [x, y]),
        [[340., 48.], [340., 78.], [340., 48.], [300., 48.]]
    );
    let looped = places(lifts(&[&format!("{corners}, loop: true")]), [90, 35, 25]);
    assert_eq!(looped.map(|[x, y, _]| [x, y]), [[340., 78.], [320., 63.], [300., 48.]]);
}

#[test]
fn a_circle_lies_flat_or_stands_up_and_turns_either_way() {
    // A quarter of the way round, which takes 100 ticks in all.
    let quarter = |fields| places(lifts(&[&format!("around: (340, 48), speed: 2.52, {fields}")]), [25])[0];
    assert_eq!(quarter(""), [340., 8., 100.]);
    assert_eq!(quarter("clockwise: false"), [340., 88., 100.]);
    assert_eq!(quarter("upright: true"), [340., 48., 140.]);
}

#[test]
fn easing_starts_and_ends_slowly_and_takes_as_long() {
    let [start, middle, end] =
        places(lifts(&["to: [(400, 48)], pause: 0, ease: true"]), [10, 40, 50]).map(|at| at[0]);
    assert!(start < 303.0 && middle == 350.0 && end == 400.0, "{start} {middle} {end}");
}

#[test]
fn a_phase_starts_a_lift_part_of_the_way_round() {
    let wheel = [0.0, 0.25, 0.5]
        .map(|phase| format!("around: (340, 48), upright: true, speed: 2.52, phase: {phase}"));
    let scene = lifts(&wheel.each_ref().map(String::as_str));
    let starts: Vec<_> = scene.all("lift").iter().map(|lift| lift.body.position.to_array()).collect();
    assert_eq!(starts, [[300., 48., 100.], [340., 48., 140.], [380., 48., 100.]]);
}

#[test]
fn platforms_keep_time_even_when_one_is_turned_back() {
    let lift = |phase| {
        format!(
            r#"(kind: "lift", at: (300, 48, 70), path: (around: (360, 48), upright: true, phase: {phase}))"#
        )
    };
    let post = r#"(kind: "door", name: "post", at: (360, 48), size: (12, 12, 40))], rules: [(when: Tick(600), then: [Open("post")])"#;
    let mut scene =
        Scenario::new(&format!("size: (600, 96), objects: [{}, {}, {post}]", lift(0.0), lift(0.5)));
    let mut lowest = f32::INFINITY;
    for tick in 0..1200 {
        scene.wait(1);
        let [a, b] = [0, 1].map(|number| scene.all("lift")[number].body.position);
        assert!(a.midpoint(b).distance(Vec3::new(360.0, 48.0, 70.0)) < 1.0, "tick {tick}: {a} {b}");
        lowest = lowest.min(a.z);
        assert!(tick >= 600 || lowest > 15.0);
    }
    assert!(lowest < 11.0, "it goes on round");
}

#[test]
fn a_lift_comes_back_from_deep_in_a_pit_with_its_rider() {
    let lift = r#"(kind: "lift", at: (240, 48, -6), path: (to: [(240, 48, -300)], speed: 2, pause: 10))"#;
    let mut scene = Scenario::new(&format!("size: (480, 96), start: (240, 48), {SEA}, objects: [{lift}]"));
    assert_eq!(scene.wait(160).hero().body.position.z, -294.0);
    scene.play("20 jump; 140 wait");
    assert_eq!((scene.hero().body.position.z, lives(&scene)[0]), (0.0, 3));
}

#[test]
fn a_coin_does_not_turn_a_lift_back() {
    let objects = r#"(kind: "lift", at: (240, 48, 60), path: (to: [(240, 48, 0)], pause: 10)), (kind: "coin", at: (240, 48, 0))"#;
    let mut scene = Scenario::new(&format!("size: (480, 96), objects: [{objects}]"));
    scene.wait(75);
    assert_eq!([scene.the("lift"), scene.the("coin")].map(|actor| actor.body.position.z), [0.0, 6.0]);
}

#[test]
fn a_path_that_makes_no_sense_is_refused() {
    let game = Game::load(None).unwrap();
    for (path, words) in [
        ("", "from 1 to 255 places"),
        ("to: [(9, 9)], around: (50, 50)", "not both"),
        ("around: (100, 48, 60)", "add `upright: true`"),
        ("to: [(9, 9)], upright: true", "has an `around`"),
        ("to: [(100, 48, -40)], phase: 0.5", "starts it inside"),
    ] {
        let text = format!(
            r#"Stage(version: 1, size: (200, 96), objects: [(kind: "lift", at: (100, 48), path: ({path}))])"#
        );
        let faults = Stage::from_text(&game, &text).unwrap_err().to_string();
        assert!(faults.contains(words), "{faults}");
    }
}
