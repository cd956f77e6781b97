//! Bodies that walk and jump over blocks and ignore each other. `benches/rapier` plays the same scene.

use std::time::Duration;

use ledgebrawl::glam::{Vec2, Vec3};
use ledgebrawl::physics::{Body, Motion, Physique, Solids, Space, Tread};
use ledgebrawl::terrain::{Ground, Painter};

use crate::clock::{median, time};

pub const TICKS: u32 = 600;
pub const FLOOR: Vec2 = Vec2::new(4000.0, 200.0);
pub const BODY: Vec3 = Vec3::new(16.0, 8.0, 40.0);
pub const STEP: f32 = 8.0;
pub const GRAVITY: f32 = 0.3;

/// Each block's corner and size.
pub fn blocks() -> impl Iterator<Item = (Vec2, Vec3)> {
    (0..50u16).map(|i| {
        (
            Vec2::new((30 + 79 * i).into(), (53 * i % 170).into()),
            Vec3::new(40.0, 30.0, (4 + 4 * (i % 12)).into()),
        )
    })
}

/// Where each body starts, above every block, and its speed across the ground.
pub fn walkers(count: u32) -> impl Iterator<Item = (Vec3, Vec2)> {
    let place = |i: u32| Vec3::new((20 + 1237 * i % 3960) as f32, (10 + 37 * i % 180) as f32, 50.0);
    (0..count).map(move |i| (place(i), Vec2::from_angle(i as f32) * Vec2::new(1.5, 0.1)))
}

/// A body's upward speed, after any jump that is due.
pub fn rise(tick: u32, body: u32, grounded: bool, speed: f32) -> f32 {
    if grounded && (tick + body).is_multiple_of(120) { 5.0 } else { speed }
}

pub fn report(who: &str, count: u32, spent: Duration) {
    println!(
        "{who}, {count:>5} bodies: {:.0} ns a body a tick",
        spent.as_nanos() as f64 / f64::from(TICKS * count)
    );
}

pub fn moving() {
    let mut painter = Painter::new(FLOOR.x as u32, FLOOR.y as u32).unwrap();
    for (at, size) in blocks() {
        painter.rect([at.x, at.x + size.x], [at.y, at.y + size.y], Ground::Flat(size.z as i16));
    }
    let (terrain, solids) = (painter.finish(), Solids::default());
    let space = Space::new(&terrain, &solids);
    let physique = Physique { size: BODY, step: STEP, ..Physique::POINT };
    let motion = Motion { gravity: GRAVITY, tread: Tread::Guided };
    let body_at = |place: Vec3| space.place(place.truncate(), Some(place.z), physique).unwrap();

    for count in [10, 1000, 10_000] {
        let spent = median(3, || {
            let mut bodies: Vec<(Body, _)> =
                walkers(count).map(|(place, heading)| (body_at(place), heading)).collect();
            time(|| {
                for tick in 0..TICKS {
                    for ((body, heading), i) in bodies.iter_mut().zip(0..) {
                        body.speed = heading.extend(rise(tick, i, body.grounded(), body.speed.z));
                        space.step(body, motion);
                    }
                }
                bodies
            })
        });
        report("ledgebrawl", count, spent);
    }
}
