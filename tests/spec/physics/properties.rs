//! What holds on any ground, at any speed.

use crate::physics::{Aabb, Handle, Index};
use crate::scenario::Scenario;
use glam::{Vec3, vec3};
use proptest::prelude::*;

use crate::spec::ground::{self, MOVING, SIZE, assert_nobody_is_inside_anything, presses, seeded, shapes};

const FLOORS: &[&str] = &["concrete", "concrete", "ice", "water"];

/// A crate, a barrel, a lift and a fast bouncing ball, all starting over the level ends.
fn clutter(speed: (i32, i32), mirrored: bool) -> String {
    let (x, way) = (|x: i32| if mirrored { SIZE.x - x } else { x }, if mirrored { -1 } else { 1 });
    format!(
        r#"kinds: {{"ball": (size: (6, 4, 6), bounce: 0.9)}}, objects: [
            (kind: "crate", at: ({}, 20, 90), speed: ({}, 1, 0)), (kind: "barrel", at: ({}, 70, 120), speed: ({}, 0, 2)),
            (kind: "lift", at: ({}, 48, 0), size: (24, 20, 6), path: (to: [({}, 48, 80), ({}, 20, 0)], speed: 2, pause: 9)),
            (kind: "ball", at: ({}, 10, 150), speed: ({}, {}, 0)),
        ],"#,
        x(14),
        3 * way,
        x(14),
        2 * way,
        x(319),
        x(250),
        x(20),
        x(14),
        speed.0 * way,
        speed.1
    )
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_body_is_ever_inside_terrain_or_a_solid(shapes in shapes(FLOORS), presses in presses(MOVING, 40), speed in (-300..300, -99..99)) {
        let mut scene = Scenario::new(&format!("{} {} start: (14, 48)", ground::terrain(&shapes, false), clutter(speed, false)));
        for (ticks, buttons) in presses {
            (0..ticks).for_each(|_| assert_nobody_is_inside_anything(scene.hold(buttons, 1).world()));
        }
    }

    #[test]
    fn a_mirrored_stage_with_mirrored_input_gives_the_mirrored_result(shapes in shapes(FLOORS), presses in presses(MOVING, 30), speed in (-30..30, -9..9)) {
        let build = |mirrored, x| Scenario::new(&format!("{} {} start: ({x}, 48)", ground::terrain(&shapes, mirrored), clutter(speed, mirrored)));
        let (mut scene, mut mirror) = (build(false, 14), build(true, SIZE.x - 14));
        let first_life = scene.hero().id;
        for buttons in presses.into_iter().flat_map(|(ticks, buttons)| std::iter::repeat_n(buttons, ticks as usize)) {
            scene.hold(buttons, 1);
            mirror.hold(buttons.mirrored(), 1);
            let places = |scene: &Scenario| scene.world().actors().iter().filter(|actor| actor.id <= first_life).map(|actor| actor.body.position).collect::<Vec<_>>();
            let reflected: Vec<_> = places(&mirror).iter().map(|place| place.with_x(SIZE.x as f32 - place.x)).collect();
            prop_assert_eq!(places(&scene), reflected, "tick {}", scene.world().tick());
            if scene.world().actor(first_life).is_none() {
                break;
            }
        }
    }

    #[test]
    fn nothing_passes_a_one_pixel_wall_at_any_speed(speed in (0.01f32..4096.0, -4096.0f32..4096.0, -50.0f32..50.0), barrier in 0..3usize, size in 0..9) {
        let (terrain, solid) = [
            ("Rect(x: (2000, 2001), y: (0, 96), ground: Wall)", ""),
            ("Polygon(points: [(2000, 0), (2001, 0), (2097, 96), (2096, 96)], ground: Flat(16000))", ""),
            ("", r#"(kind: "door", at: (2000, 48), size: (1, 96, 4096))"#),
        ][barrier];
        let mut scene = Scenario::new(&format!(
            r#"size: (4000, 96), gravity: 2, terrain: [{terrain}], kinds: {{"ball": (size: ({size}, {size}, 4), bounce: 1)}},
            objects: [(kind: "ball", at: (1990, 48), speed: {speed:?}), {solid}]"#
        ));
        for _ in 0..30 {
            let ball = scene.wait(1).the("ball").body.position;
            let limit = 2001.0 + if barrier == 1 { ball.y + 1.0 } else { 0.0 };
            prop_assert!(ball.x < limit, "{}", ball);
        }
    }

    #[test]
    fn nothing_passes_a_thin_floor_or_ceiling_at_any_speed(speed in 0.0f32..4096.0) {
        let mut scene = Scenario::new(&format!(
            r#"size: (99, 99), objects: [(kind: "bridge", at: (50, 50, 500), size: (40, 40, 1)),
            (kind: "marker", at: (50, 50, 900), speed: (0, 0, -{speed})), (kind: "marker", at: (50, 50, 0), speed: (0, 0, {speed}))]"#
        ));
        for _ in 0..90 {
            let markers = scene.wait(1).all("marker");
            prop_assert!(markers[0].body.position.z >= 501.0 && markers[1].body.position.z <= 500.0);
        }
    }

    #[test]
    fn the_far_end_of_the_longest_stage_behaves_like_its_start(presses in presses(MOVING, 8)) {
        let walk = |start: f32| {
            let mut scene = Scenario::new(&format!("size: (65536, 8), start: ({start}, 4)"));
            presses.iter().fold(&mut scene, |scene, &(ticks, buttons)| scene.hold(buttons, ticks)).hero().body.position - Vec3::X * start
        };
        prop_assert_eq!(walk(600.0), walk(64_900.0));
    }

    #[test]
    fn the_broad_phase_agrees_with_brute_force(changes in prop::collection::vec((0..4, any::<prop::sample::Index>(), any_box(), any_box()), 1..150)) {
        let (mut index, mut plain) = (Index::default(), Vec::<(Handle, Aabb, usize)>::new());
        for (number, (change, which, bounds, area)) in changes.into_iter().enumerate() {
            match change {
                0 if !plain.is_empty() => {
                    let (handle, ..) = plain.swap_remove(which.index(plain.len()));
                    index.remove(handle);
                }
                1 if !plain.is_empty() => {
                    let (handle, old, _) = which.get_mut(&mut plain);
                    index.update(*handle, bounds);
                    *old = bounds;
                }
                _ => plain.push((index.insert(bounds, number), bounds, number)),
            }
            let mut found = Vec::new();
            index.search(&area, |_, number| found.push(number));
            let mut expected: Vec<_> = plain.iter().filter(|entry| entry.1.intersects(&area)).map(|entry| entry.2).collect();
            found.sort();
            expected.sort();
            prop_assert_eq!(found, expected);
        }
    }
}

fn any_box() -> impl Strategy<Value = Aabb> {
    let corner = || (-12..24, -12..12, 0..4).prop_map(|(x, y, z)| vec3(x as f32, y as f32, z as f32) * 16.0);
    (corner(), corner()).prop_map(|(a, b)| Aabb::between(a, b))
}
