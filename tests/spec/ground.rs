//! Generated stages, and the rule that holds on all of them.

use std::fmt::Write;

use crate::input::{Button, Buttons};
use crate::physics::Aabb;
use crate::sim::{State, Team, World};
use glam::{IVec2, Vec3};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub const SIZE: IVec2 = IVec2::new(333, 96);

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// An endless, repeatable stream of a strategy's values.
pub fn stream<S: Strategy>(strategy: S, seed: u64) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..seeded(1) });
    std::iter::repeat_with(move || strategy.new_tree(&mut runner).unwrap().current())
}

#[derive(Clone, Copy, Debug)]
#[expect(dead_code, reason = "`Debug` writes it out as RON")]
pub enum Fill {
    Flat(i32),
    SlopeX(i32, i32),
    SlopeY(i32, i32),
    Pit,
    Wall,
}

/// A rectangle, or a parallelogram whose front edge is shifted by `skew`.
#[derive(Clone, Debug)]
pub struct Shape {
    pub corner: (i32, i32),
    pub size: (i32, i32),
    pub skew: i32,
    pub fill: Fill,
    pub material: &'static str,
}

pub fn shapes(materials: &'static [&'static str]) -> impl Strategy<Value = Vec<Shape>> {
    let fill = prop_oneof![
        6 => (-16..72).prop_map(Fill::Flat),
        2 => (0..64, 0..64).prop_map(|(a, b)| Fill::SlopeX(a, b)),
        1 => (0..48, 0..48).prop_map(|(a, b)| Fill::SlopeY(a, b)),
        3 => Just(Fill::Pit),
        1 => Just(Fill::Wall),
    ];
    // An odd depth and a skew that is a multiple of it keep pixel centres off the slanted edges, where the
    // half-open rule would favour one side.
    let shape = (
        (40..260, -30..80),
        (1..70, 0..60),
        prop_oneof![3 => Just(0), 1 => -1..=1],
        fill,
        prop::sample::select(materials),
    );
    let shape = shape.prop_map(|(corner, (width, half), lean, fill, material)| {
        let depth = 2 * half + 1;
        Shape {
            corner,
            size: (width, depth),
            skew: if depth < 20 { 2 * lean * depth } else { 2 * lean * 8 },
            fill,
            material,
        }
    });
    prop::collection::vec(shape, 1..10)
}

/// The stage's `size` and `terrain`, as they are or mirrored. Both ends are left level, to start from.
pub fn terrain(shapes: &[Shape], mirrored: bool) -> String {
    let x = |x: i32| if mirrored { SIZE.x - x } else { x };
    let mut text = format!("size: ({}, {}), terrain: [", SIZE.x, SIZE.y);
    for &Shape { corner: (left, back), size: (width, depth), skew, fill, material } in shapes {
        let fill = match fill {
            Fill::SlopeX(a, b) if mirrored => Fill::SlopeX(b, a),
            other => other,
        };
        let corners = [
            (left, back),
            (left + width, back),
            (left + width + skew, back + depth),
            (left + skew, back + depth),
        ];
        let points = corners.map(|(across, y)| (x(across), y));
        write!(text, "Polygon(points: {points:?}, ground: {fill:?}, material: {material:?}),").unwrap();
    }
    for left in [0, SIZE.x - 28] {
        write!(text, "Rect(x: ({left}, {}), y: (0, {}), ground: Flat(0)),", left + 28, SIZE.y).unwrap();
    }
    text + "],"
}

/// Stretches of ticks with some of these buttons held.
pub fn presses(buttons: &'static [Button], stretches: usize) -> impl Strategy<Value = Vec<(u32, Buttons)>> {
    let held = prop::sample::subsequence(buttons, 0..=3).prop_map(Buttons::from_iter);
    prop::collection::vec((1..24u32, held), stretches)
}

pub const MOVING: &[Button] =
    &[Button::Left, Button::Right, Button::Right, Button::Up, Button::Down, Button::Jump, Button::Run];

/// Checks, pixel by pixel and without the engine's own queries, that every body is sound and in the clear.
#[track_caller]
pub fn assert_nobody_is_inside_anything(world: &World) {
    for actor in world.actors() {
        let (body, bounds) = (&actor.body, actor.body.bounds());
        assert!(body.position.is_finite() && body.speed.is_finite(), "tick {}: {actor:?}", world.tick());
        let (first, end) = (bounds.min.floor().as_ivec3(), bounds.max.ceil().as_ivec3());
        for pixel in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| IVec2::new(x, y))) {
            let ground = world.stage().terrain.height_at(pixel);
            assert!(
                ground.z() <= body.position.z,
                "tick {}: {ground} at {pixel} is in {actor:?}",
                world.tick()
            );
        }
        let carried = actor.team == Team::Neutral && matches!(actor.state, State::Held(_));
        for solid in
            world.actors().iter().filter(|solid| solid.is_solid() && solid.id != actor.id && !carried)
        {
            let core: Aabb = solid.body.bounds().grown(Vec3::Z * -0.001);
            assert!(!core.intersects(&bounds), "tick {}: {actor:?} is inside {solid:?}", world.tick());
        }
    }
}
