//! Crates, bridges, lifts and doors.

use crate::input::Button;
use crate::physics::Footing;
use crate::scenario::Scenario;

use crate::spec::ground::assert_nobody_is_inside_anything;

fn stage(start: &str, objects: &str) -> Scenario {
    Scenario::new(&format!("size: (384, 96), start: {start}, objects: [{objects}]"))
}

const BRIDGE: &str = r#"(kind: "bridge", at: (150, 48, 50), size: (200, 96, 6))"#;

#[test]
fn a_crate_blocks_from_every_side_and_can_be_stood_on() {
    let crate_at = r#"(kind: "crate", at: (100, 48))"#;
    for (start, way, x, y) in [
        ("(60, 48)", "right", 82.0, 48.0),
        ("(140, 48)", "left", 118.0, 48.0),
        ("(100, 20)", "down", 100.0, 38.0),
        ("(100, 80)", "up", 100.0, 58.0),
    ] {
        assert_eq!(
            stage(start, crate_at).play(&format!("60 {way}")).hero().body.position.to_array(),
            [x, y, 0.0]
        );
    }
    let mut scene = stage("(80, 48)", crate_at);
    scene.play("14 right+jump; 40 wait");
    assert_eq!(
        (scene.hero().body.position.z, scene.hero().body.footing),
        (22.0, Footing::Solid(scene.the("crate").id))
    );
}

#[test]
fn one_can_walk_both_over_and_under_a_bridge() {
    for (start, z) in [("(60, 48)", 56.0), ("(60, 48, 0)", 0.0)] {
        let feet = stage(start, BRIDGE).play("100 right").hero().body.position;
        assert!(feet.x > 200.0 && feet.z == z, "{feet}");
    }
}

#[test]
fn a_bridge_is_a_ceiling() {
    let mut scene = stage("(150, 48, 0)", BRIDGE);
    let highest = (0..40).map(|_| scene.hold(Button::Jump, 1).hero().body.bounds().max.z).fold(0.0, f32::max);
    assert_eq!((highest, scene.hero().body.position.z), (50.0, 0.0));
}

#[test]
fn a_lift_carries_a_stack_of_riders_there_and_back() {
    let mut scene = stage(
        "(100, 48)",
        r#"(kind: "lift", at: (100, 48), path: (to: [(200, 60, 90)], speed: 3, pause: 5)), (kind: "crate", at: (100, 48))"#,
    );
    let mut farthest = 0.0f32;
    for _ in 0..200 {
        let offset = scene.wait(1).hero().body.position - scene.the("lift").body.position;
        assert_eq!((offset.to_array(), scene.hero().body.grounded()), ([0.0, 0.0, 28.0], true));
        farthest = farthest.max(scene.hero().body.position.x);
    }
    assert_eq!(farthest, 200.0);
}

#[test]
fn a_moving_solid_pushes_a_body_and_turns_back_rather_than_crush_it() {
    let sideways =
        r#"(kind: "lift", at: (100, 48), size: (20, 96, 60), path: (to: [(10, 48)], speed: 2, pause: 0))"#;
    let downward = r#"(kind: "lift", at: (60, 48, 90), path: (to: [(60, 48, 0)], speed: 2, pause: 0))"#;
    for (lift, pushed_to) in [(sideways, 6.0..8.0), (downward, 60.0..60.1)] {
        let mut scene = stage("(60, 48, 0)", lift);
        let home = scene.the("lift").body.position;
        scene.wait(10);
        assert!(scene.wait_until(200, |scene| {
            assert_nobody_is_inside_anything(scene.world());
            scene.the("lift").body.position == home
        }));
        assert!(pushed_to.contains(&scene.hero().body.position.x) && scene.hero().health == 100);
    }
}

#[test]
fn only_solids_are_in_the_index_and_they_leave_it_when_they_go() {
    let mut scene = Scenario::new(
        r#"size: (384, 96), start: (70, 48),
        objects: [(kind: "crate", at: (100, 48)), (kind: "door", name: "gate", at: (200, 48)), (kind: "marker", at: (9, 9))],
        rules: [(when: Tick(200), then: [Open("gate")])]"#,
    );
    assert_eq!(scene.world().solids().len(), 2);
    assert_eq!(scene.play("1 kick; 40 wait; 1 kick; 40 wait").world().solids().len(), 1);
    assert_eq!(scene.play("110 right").hero().body.bounds().max.x, 194.0);
    assert!(scene.play("90 right").world().solids().is_empty() && scene.hero().body.position.x > 210.0);
}

#[test]
fn a_solids_material_acts_on_a_stage_whose_ground_is_all_plain() {
    let belt = r#"(kind: "bridge", at: (150, 48, 50), size: (200, 96, 6), material: "conveyor_right")"#;
    assert!(stage("(100, 48)", belt).wait(30).hero().body.position.x > 105.0);
}
