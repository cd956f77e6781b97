//! On generated ground, a thug gets to an idle player wherever that can be done.
//!
//! Whether it can is decided here by trying every step and jump from every place that has been reached,
//! with the movement rules alone and none of the navigation code.

use std::collections::BTreeSet;

use crate::locomotion::{Course, Gait, Steering, Stride};
use crate::physics::Body;
use crate::scenario::Scenario;
use crate::sim::EventKind;
use glam::{I8Vec2, Vec3};

use crate::spec::ground::{self, SIZE, shapes, stream};

/// Where a body comes to stand after three ticks on a heading, or after a held jump on it.
fn attempt(mut body: Body, heading: I8Vec2, jump: bool, gait: &Gait, course: &Course) -> Option<Body> {
    let (mut stride, steering) = (Stride::default(), Steering { heading, jump, ..Steering::default() });
    for tick in 0.. {
        stride.drive(&mut body, steering, gait, course);
        course.space.step(&mut body, stride.motion(steering, course.gravity));
        if course.space.has_swallowed(&body) || (tick >= 2 && body.grounded()) {
            break;
        }
    }
    body.grounded().then_some(Body { speed: Vec3::ZERO, ..body })
}

fn route_exists(scene: &Scenario) -> bool {
    let (world, thug) = (scene.world(), scene.the("thug"));
    let (gait, course) = (
        world.kind_of(thug).gait.unwrap(),
        Course { space: world.space(), ladders: &[], gravity: world.stage().gravity },
    );
    let (mut seen, mut frontier) = (BTreeSet::new(), vec![thug.body]);
    while let Some(body) = frontier.pop() {
        if body.position.distance(scene.hero().body.position) < 10.0 {
            return true;
        }
        let headings = (-1..=1).flat_map(|x| (-1..=1).map(move |y| I8Vec2::new(x, y)));
        let reached = headings
            .flat_map(|heading| [false, true].map(|jump| attempt(body, heading, jump, &gait, &course)));
        frontier.extend(
            reached
                .flatten()
                .filter(|body| seen.insert((body.position / Vec3::new(3.0, 2.0, 8.0)).as_ivec3().to_array())),
        );
    }
    false
}

/// Plays each terrain and its mirror image, and gives how many had a route and how many of those saw a blow.
fn trial(terrains: usize, seed: u64) -> (usize, usize) {
    let (mut routes, mut hits) = (0, 0);
    let pairs = stream((shapes(&["concrete"]), shapes(&["concrete"])), seed).take(terrains);
    for (shapes, mirrored) in
        pairs.map(|(a, b)| [a, b].concat()).flat_map(|shapes| [(shapes.clone(), false), (shapes, true)])
    {
        let (near, far) = if mirrored { (SIZE.x - 14, 14) } else { (14, SIZE.x - 14) };
        let text = format!(
            "{} start: ({near}, 30), objects: [(kind: \"thug\", at: ({far}, 70))]",
            ground::terrain(&shapes, mirrored)
        );
        let mut scene = Scenario::new(&text);
        let exists = route_exists(&scene);
        let hit = scene.wait_until(if exists { 2400 } else { 900 }, |scene| {
            assert!(!scene.all("thug").is_empty(), "the thug died in a pit on {text}");
            scene.world().events().iter().any(|event| matches!(event.what, EventKind::Hit { .. }))
        });
        (routes, hits) = (routes + usize::from(exists), hits + usize::from(exists && hit));
        if exists && !hit {
            println!("no blow on Stage(version: 1, {text})");
        }
    }
    println!("{hits} blows on the {routes} of {} stages that have a route", 2 * terrains);
    (routes, hits)
}

#[test]
fn a_thug_lands_a_blow_wherever_a_route_exists() {
    let (routes, hits) = trial(20, 1);
    assert!(routes >= 20 && hits == routes);
}

#[test]
#[ignore = "slow"]
fn a_thug_lands_a_blow_on_99_percent_of_2000_stages_where_a_route_exists() {
    let terrains = crate::spec::trial_size(1000);
    let (routes, hits) = trial(terrains, 2);
    assert!(routes >= terrains && hits * 100 >= routes * 99);
}
