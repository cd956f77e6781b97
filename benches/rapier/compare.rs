//! Moves the same bodies with our physics and with rapier's character controller.

#[path = "../speed/bodies.rs"]
mod bodies;
#[path = "../speed/clock.rs"]
#[expect(dead_code, reason = "this benchmark has only one group")]
mod clock;

use bodies::{BODY, FLOOR, GRAVITY, STEP, TICKS};
use ledgebrawl::glam::{Vec2, Vec3};
use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::prelude::*;

const PX_A_METRE: f32 = 24.0;

fn metres(px: Vec3) -> Vector {
    Vector::from_array((px / PX_A_METRE).to_array())
}

fn main() {
    bodies::moving();

    let mut world = PhysicsWorld::new();
    let floor = (Vec2::ZERO.extend(-24.0), FLOOR.extend(24.0));
    let walls = [-24.0, FLOOR.x].map(|x| (Vec3::X * x, Vec3::new(24.0, FLOOR.y, 400.0)));
    let sides = [-24.0, FLOOR.y].map(|y| (Vec3::Y * y, Vec3::new(FLOOR.x, 24.0, 400.0)));
    let blocks = bodies::blocks().map(|(at, size)| (at.extend(0.0), size));
    for (corner, size) in blocks.chain([floor]).chain(walls).chain(sides) {
        let half = metres(size / 2.0);
        world
            .colliders
            .insert(ColliderBuilder::cuboid(half.x, half.y, half.z).translation(metres(corner) + half));
    }
    world.step();

    let autostep =
        CharacterAutostep { max_height: CharacterLength::Absolute(STEP / PX_A_METRE), ..Default::default() };
    let controller =
        KinematicCharacterController { up: Vector::Z, autostep: Some(autostep), ..Default::default() };
    let (queries, shape) = (world.query_pipeline(), Cuboid::new(metres(BODY / 2.0)));
    for count in [10, 1000] {
        let centred =
            |(place, heading): (Vec3, Vec2)| (metres(place + Vec3::Z * BODY / 2.0), heading, false, 0.0);
        let mut walkers: Vec<_> = bodies::walkers(count).map(centred).collect();
        let spent = clock::time(|| {
            for tick in 0..TICKS {
                for ((centre, heading, grounded, rise), i) in walkers.iter_mut().zip(0..) {
                    *rise = bodies::rise(tick, i, *grounded, *rise) - GRAVITY;
                    let (pose, wish) = (Pose::from_translation(*centre), metres(heading.extend(*rise)));
                    let moved = controller.move_shape(1.0 / 60.0, &queries, &shape, &pose, wish, |_| {});
                    (*centre, *grounded) = (*centre + moved.translation, moved.grounded);
                    *rise = if moved.grounded { rise.max(0.0) } else { *rise };
                }
            }
        });
        bodies::report("rapier", count, spent);
    }
}
