//! A crowd of enemies who chase one idle player over blocks and attack, all at once.

use std::fs;
use std::time::Duration;

use ledgebrawl::content::Stage;
use ledgebrawl::input::Inputs;
use ledgebrawl::render::{Frame, Options, Renderer};
use ledgebrawl::sim::{Setup, State, TICK_RATE, World};

use crate::clock::{median, time};

const WARM_UP: u32 = 10 * TICK_RATE;
const SECONDS: u32 = 30;
const TICKS: u32 = SECONDS * TICK_RATE;

const GAME: &str = r#"Game(version: 1, title: "Brawl", view: (320, 240), heroes: ["post"], stages: [(stage: "brawl")],
    rules: (stun_limit: 255, down_ticks: 1, rise_ticks: 1, rise_protection: 0),
    difficulties: [(name: "All", attackers: 10000, damage: 1, health: 1, wait: 1)])"#;
/// A great crowd knocks the player down. Being heavy, the player is soon up and worth attacking again.
const POST: &str = r#"Kind(extends: "fighter", sheet: "figure.png", weight: 16, box: (x: (-16, 16), y: (-8, 8), z: (0, 48)))"#;
const CHASER: &str = r#"Kind(extends: "fighter", sheet: "figure.png", gait: (walk: (1.667, 1.667)),
    mind: (pace: 1, distance: 8, wait: (0, 45), retreat: 0, attacks: [(move: "jab")]),
    moves: {"jab": (animation: "idle", frames: [(ticks: 6), (ticks: 6, hit: (box: (x: (0, 40), y: (-40, 40)), damage: 0, stun: 0, push: 0, stop: 0)), (ticks: 6)])})"#;

fn warmed_up(enemies: u32) -> World {
    let blocks: String = (0..50)
        .map(|i| (200 + 60 * i, 8 + 40 * (i % 3), 16 + 8 * (i % 3)))
        .map(|(x, y, z)| format!("Rect(x: ({x}, {}), y: ({y}, {}), ground: Flat({z})),", x + 32, y + 16))
        .collect();
    // A footprint is 6 px deep, and must lie within the stage.
    let crowd: String = (0..enemies)
        .map(|i| {
            format!("(kind: \"chaser\", at: ({}, {})),", 40 + 1237 * i % 3100, (37 * i % 112).clamp(3, 109))
        })
        .collect();
    let stage = format!(
        "Stage(version: 1, size: (3200, 112), start: (160, 56), terrain: [{blocks}], objects: [{crowd}])"
    );

    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("assets/game.ron", GAME),
        ("assets/kinds/post.ron", POST),
        ("assets/kinds/chaser.ron", CHASER),
        ("levels/brawl.ron", &stage),
    ];
    for (path, text) in files.map(|(name, text)| (folder.path().join(name), text)) {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    image::RgbImage::from_pixel(32, 48, [200, 90, 60].into())
        .save(folder.path().join("assets/figure.png"))
        .unwrap();

    let stage = Stage::load(folder.path().join("levels/brawl.ron")).unwrap();
    let mut world = World::new(stage, Setup { invincible: true, ..Setup::default() }).unwrap();
    (0..WARM_UP).for_each(|_| _ = world.step(Inputs::default()));
    world
}

/// How many attacks begin in a second, and how many enemies are on the screen.
fn activity(mut world: World) -> (u32, u32) {
    let (mut acting, mut attacks, mut shown) = (vec![true; world.actors().len()], 0, 0);
    for _ in 0..TICKS {
        world.step(Inputs::default());
        for (actor, was_acting) in world.actors().iter().zip(&mut acting).skip(1) {
            let is_acting = matches!(actor.state, State::Acting(_));
            attacks += u32::from(!std::mem::replace(was_acting, is_acting) && is_acting);
            shown += u32::from(world.camera().shows(actor.body.position));
        }
    }
    (attacks / SECONDS, shown / TICKS)
}

pub fn simulation() {
    for enemies in [10, 100, 1000, 10_000] {
        let start = warmed_up(enemies);
        let spent = median(if enemies > 1000 { 3 } else { 5 }, || {
            let mut world = start.clone();
            time(|| (0..TICKS).for_each(|_| _ = world.step(Inputs::default())))
        });
        let (attacks, shown) = activity(start);
        let (tick, second) = (spent / TICKS, spent / SECONDS);
        println!(
            "{enemies:>6} enemies: {tick:.1?} a tick, {second:.2?} a game second; {attacks} attacks a second, {shown} on screen"
        );
    }
}

pub fn frames() {
    for enemies in [10, 100, 1000] {
        let (mut world, mut renderer, mut frame) =
            (warmed_up(enemies), Renderer::default(), Frame::default());
        let mut draw_next = |_| {
            world.step(Inputs::default());
            time(|| {
                renderer.observe(&world);
                renderer.draw(&world, Options::default(), &mut frame);
            })
        };
        draw_next(0);
        println!("{enemies:>6} enemies: {:.1?} a frame", (0..TICKS).map(draw_next).sum::<Duration>() / TICKS);
    }
}
