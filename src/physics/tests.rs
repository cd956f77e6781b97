//! The fast paths give the same results as the general ones.

use glam::{BVec2, Vec2, Vec3};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::pixel_mover::PixelMover;
use super::*;
use crate::terrain::{Ground, MaterialId, Painter};

fn boxes(count: usize) -> impl Strategy<Value = Vec<Aabb>> {
    let corners = ([0..80, 0..60, 0..8], [1..50, 1..40, 1..4]).prop_map(|(corner, size)| {
        let in_px = |lengths| glam::IVec3::from(lengths).as_vec3() * Vec3::new(1.0, 1.0, 8.0);
        Aabb::between(in_px(corner), in_px(corner) + in_px(size))
    });
    prop::collection::vec(corners, 0..count)
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn snapping_rounds_half_a_grain_away_from_zero(halves in -(1 << 23)..1 << 23, any in -70_000f32..70_000.0) {
        for length in [halves as f32 * GRAIN / 2.0, any, any / 4096.0] {
            prop_assert_eq!(f64::from(snap(length)), (f64::from(length) * 256.0).round() / 256.0);
        }
    }

    #[test]
    fn a_way_that_is_open_is_found_so_by_feel(
        ledges in boxes(5), crates in boxes(4), place in [7f32..89.0, 4f32..60.0], lift in prop_oneof![Just(0f32), 0f32..20.0],
        across in [-8f32..8.0, -3f32..3.0],
    ) {
        let (mut painter, mut solids) = (Painter::new(96, 64).unwrap(), Solids::default());
        for Aabb { min, max } in ledges {
            painter.rect([min.x, max.x], [min.y, max.y], Ground::Flat(min.z as i16));
        }
        for (id, bounds) in (1..).map(BodyId).zip(crates) {
            solids.insert(bounds, Solid { id, material: MaterialId::default() });
        }
        let terrain = painter.finish();
        let (space, across) = (Space::new(&terrain, &solids), snap_xy(across.into()));
        let physique = Physique { size: Vec3::new(12.0, 6.0, 16.0), nudge: 4, ..Physique::POINT };
        let mut body = Body::new(Vec2::from(place).extend(0.0), physique);
        body.position.z = space.top_under(&body).z.min(space.floor_under(&body).z + 32.0) + lift;
        let walking = lift == 0.0;
        let open = space.open_way(&body, across).filter(|(floor, _)| !walking || floor.z == body.position.z);
        if let Some((floor, ceiling)) = open {
            let end = body.position + across.extend(0.0);
            let slow = PixelMover::new(&space, &mut body, Tread::Wary, walking).go(across, BVec2::FALSE);
            prop_assert_eq!((slow, body.position), ((BVec2::FALSE, floor, ceiling), end));
        }
    }
}
