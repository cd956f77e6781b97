//! One tick of a body: gravity, the move, the floor.

use crate::scenario::Scenario;
use glam::{Vec3, vec3};

fn reference_at(tick: u32, marker: usize) -> crate::physics::Body {
    Scenario::load("tests/stages/steps.ron").wait(tick).all("marker")[marker].body
}

fn marker(stage: &str, object: &str) -> Scenario {
    Scenario::new(&format!("size: (400, 96), {stage} objects: [(kind: \"marker\", {object})]"))
}

#[test]
fn a_still_marker_falls_onto_the_ledge_at_tick_25_and_stays() {
    assert!((reference_at(24, 0).position.z - 34.0).abs() < 1e-3);
    assert!(!reference_at(24, 0).grounded());
    for tick in [25, 26, 1000] {
        let body = reference_at(tick, 0);
        assert_eq!((body.position, body.speed, body.grounded()), (vec3(180.0, 0.0, 32.0), Vec3::ZERO, true));
    }
}

#[test]
fn a_moving_marker_leaves_the_ledge_at_tick_81_from_rest_and_lands_at_tick_105() {
    assert_eq!(reference_at(25, 1).position, vec3(155.0, 40.0, 32.0));
    assert_eq!(reference_at(80, 1).position, vec3(100.0, 40.0, 32.0));
    let leaving = reference_at(81, 1);
    assert_eq!((leaving.position.x, leaving.speed.z, leaving.grounded()), (99.0, -0.1, false));
    assert!(!reference_at(104, 1).grounded());
    assert_eq!(reference_at(105, 1).position, vec3(75.0, 40.0, 0.0));
}

#[test]
fn a_marker_that_runs_into_the_ledge_stops_short_of_it_and_is_not_lifted() {
    let body = reference_at(200, 2);
    assert!((99.0..100.0).contains(&body.position.x));
    assert_eq!((body.position.z, body.speed), (0.0, Vec3::ZERO));
}

#[test]
fn a_rise_of_one_step_is_walked_up_and_one_pixel_more_blocks() {
    for (height, z) in [(8, 8.0), (9, 0.0)] {
        let ledge = format!("terrain: [Rect(x: (100, 400), y: (0, 96), ground: Flat({height}))],");
        assert_eq!(marker(&ledge, "at: (90, 48), speed: (1, 0)").wait(30).the("marker").body.position.z, z);
    }
}

#[test]
fn a_grounded_body_follows_a_slope_down_without_leaving_it() {
    let mut scene = marker(
        "terrain: [Rect(x: (0, 64), y: (0, 96), ground: SlopeX(128, 0))],",
        "at: (1, 48), speed: (3, 0)",
    );
    assert!(!scene.wait_until(40, |scene| !scene.the("marker").body.grounded()));
    assert_eq!(scene.the("marker").body.position.z, 0.0);
}

#[test]
fn a_wall_zeroes_the_speed_on_its_own_axis_only() {
    let mut scene =
        marker("terrain: [Rect(x: (100, 101), y: (0, 96), ground: Wall)],", "at: (95, 10), speed: (2, 1)");
    let body = scene.wait(20).the("marker").body;
    assert_eq!((body.speed, body.position.y), (vec3(0.0, 1.0, 0.0), 30.0));
}

#[test]
fn the_floor_is_the_highest_ground_under_the_whole_footprint() {
    let post = "size: (400, 96), terrain: [Rect(x: (100, 101), y: (48, 49), ground: Flat(20))]";
    let height_at =
        |x| Scenario::new(&format!("{post}, start: ({x}, 48, 60)")).wait(60).hero().body.position.z;
    assert_eq!([94, 95, 106, 107].map(height_at), [0.0, 20.0, 20.0, 0.0]);
}

#[test]
fn a_bouncy_body_loses_height_each_time_and_comes_to_rest() {
    let mut scene = marker("kinds: {\"marker\": (extends: \"marker\", bounce: 0.6)},", "at: (50, 48, 100)");
    let heights: Vec<_> = (0..400).map(|_| scene.wait(1).the("marker").body.position.z).collect();
    let peaks: Vec<_> = heights.windows(3).filter(|z| z[0] < z[1] && z[1] >= z[2]).map(|z| z[1]).collect();
    assert!(peaks.len() >= 3 && peaks.is_sorted_by(|a, b| a > b), "{peaks:?}");
    assert!((30.0..37.0).contains(&peaks[0]), "0.6² of the drop: {peaks:?}");
    assert!(scene.the("marker").body.grounded());
}

#[test]
fn friction_stops_a_slide_and_ice_lets_it_run_on() {
    let slide = |material| {
        let stage = format!("material: {material:?}, kinds: {{\"marker\": (friction: 0.25)}},");
        let body = marker(&stage, "at: (10, 48), speed: (2, 0)").wait(200).the("marker").body;
        assert_eq!(body.speed, Vec3::ZERO);
        body.position.x - 10.0
    };
    assert_eq!(slide("concrete"), 7.0);
    assert!(slide("ice") > 90.0);
}

#[test]
fn a_conveyor_carries_and_water_slows() {
    let after_40_ticks = |material: &str, speed| {
        let floor =
            format!("terrain: [Rect(x: (0, 400), y: (0, 96), ground: Keep, material: {material:?})],");
        marker(&floor, &format!("at: (100, 48), speed: ({speed}, 0)")).wait(40).the("marker").body.position.x
    };
    assert_eq!(after_40_ticks("conveyor_left", 0), 80.0);
    assert!((after_40_ticks("water", 2) - 144.0).abs() < 0.1);
}

#[test]
fn a_damaging_floor_hurts_twice_a_second_and_not_in_the_air() {
    let mut scene = Scenario::new("size: (400, 96), material: \"embers\", start: (50, 48)");
    assert_eq!(scene.wait(60).hero().health, 100 - 2 * 8);
    assert_eq!(scene.play("25 jump").hero().health, 100 - 2 * 8);
}

#[test]
fn a_pit_swallows_things_as_it_does_fighters() {
    let objects = ["marker", "thug", "crate", "pipe", "coin"]
        .iter()
        .zip(1..)
        .map(|(kind, n)| format!("(kind: {kind:?}, at: ({}, 48, 10)),", n * 50));
    let pit = "size: (400, 96), terrain: [Rect(x: (0, 300), y: (0, 96), ground: Pit)]";
    let mut scene = Scenario::new(&format!("{pit}, objects: [{}]", objects.collect::<String>()));
    assert_eq!(scene.wait(20).world().actors().len(), 5);
    assert!(scene.wait(20).world().actors().is_empty() && scene.world().solids().is_empty());
}

#[test]
fn a_bouncer_turns_back_at_the_edges_and_keeps_its_speed() {
    let mut scene = marker("", "at: (390, 90), speed: (2, 1), mover: Bounce");
    assert_eq!(scene.wait(20).the("marker").body.speed, vec3(-2.0, -1.0, 0.0));
    assert_eq!(scene.wait(200).the("marker").body.speed.abs(), vec3(2.0, 1.0, 0.0));
    assert!(scene.the("marker").body.speed.x > 0.0);
}

#[test]
fn a_chaser_closes_at_constant_speed_and_rests_on_its_target() {
    let mut scene = Scenario::new(
        r#"size: (400, 96), kinds: {"wasp": (weight: 0, mover: Chase(target: "marker", speed: 2))},
        objects: [(kind: "wasp", at: (20, 20, 40)), (kind: "marker", at: (100, 60))]"#,
    );
    assert!((scene.wait(10).the("wasp").body.speed.length() - 2.0).abs() < 0.01);
    let wasp = scene.wait(100).the("wasp").body;
    assert_eq!((wasp.position, wasp.speed), (vec3(100.0, 60.0, 0.0), Vec3::ZERO));
}
