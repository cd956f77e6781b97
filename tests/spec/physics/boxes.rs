//! Boxes, and how a kind's box follows its body.

use crate::physics::Aabb;
use crate::scenario::Scenario;
use glam::{Vec3, vec3};

const UNIT: Aabb = Aabb { min: Vec3::ZERO, max: Vec3::ONE };

#[test]
fn the_intersection_is_the_region_that_two_boxes_share() {
    let other = Aabb::between(vec3(0.5, -1.0, 0.25), vec3(2.0, 0.5, 0.75));
    let shared = Aabb::between(vec3(0.5, 0.0, 0.25), vec3(1.0, 0.5, 0.75));
    assert_eq!((UNIT.intersection(&other), other.intersection(&UNIT)), (Some(shared), Some(shared)));
}

#[test]
fn boxes_that_only_touch_do_not_intersect() {
    for axis in Vec3::AXES {
        let beside = Aabb::between(axis, axis + 1.0);
        assert!(!UNIT.intersects(&beside) && UNIT.intersection(&beside).is_none());
    }
}

fn box_of(object: &str) -> Aabb {
    let scene = Scenario::new(&format!(
        r#"size: (400, 96), kinds: {{"plank": (box: (x: (0, 20), y: (-2, 2), z: (0, 4)))}},
        objects: [(kind: "plank", at: (100, 50, 30), {object})]"#
    ));
    scene.the("plank").hurt_box(scene.world().kind_of(scene.the("plank")))
}

#[test]
fn a_kinds_box_follows_its_bodys_position_facing_and_scale() {
    assert_eq!(box_of(""), Aabb::between(vec3(100.0, 48.0, 30.0), vec3(120.0, 52.0, 34.0)));
    assert_eq!(
        box_of("facing: Left, scale: 2"),
        Aabb::between(vec3(60.0, 46.0, 30.0), vec3(100.0, 54.0, 38.0))
    );
}

#[test]
fn a_rotated_box_becomes_the_box_that_encloses_it() {
    assert!(box_of("rotation: 90").size().abs_diff_eq(vec3(4.0, 4.0, 20.0), 1e-3));
    let diagonal = 24.0 * 0.5f32.sqrt();
    assert!(box_of("rotation: -45").size().abs_diff_eq(vec3(diagonal, 4.0, diagonal), 1e-3));
    assert!(box_of("rotation: 30").centre().abs_diff_eq(box_of("").centre(), 1e-3));
}
