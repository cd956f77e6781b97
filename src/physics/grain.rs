//! The grid that every x and y lies on, and the pixels under a place.

use glam::{IVec2, Vec2, Vec3Swizzles};

use super::Aabb;
use crate::terrain::Pixels;

/// The finest distance in x and y. Sums of its multiples are exact, so left mirrors right and the far
/// end of a stage behaves like its start.
pub const GRAIN: f32 = 1.0 / (1 << GRAIN_BITS) as f32;
const GRAIN_BITS: i32 = 8;

/// An `f64` this large has the grain as its last bit. Adding it rounds a length and leaves the count of
/// grains in the low bits, in one instruction where a cast takes six.
const ROUNDER: f64 = 1.5 * (1u64 << (52 - GRAIN_BITS)) as f64;
/// Tips a length that is halfway between two grains away from zero, and is too slight to move any other.
const OUTWARD: f64 = 1.0 + 1.0 / (1 << 28) as f64;

/// Rounds to the nearest [`GRAIN`], alike on both sides of zero.
#[inline]
pub fn snap(length: f32) -> f32 {
    (f64::from(length) * OUTWARD + ROUNDER - ROUNDER) as f32
}

/// [`snap`] for both of x and y.
#[inline]
pub fn snap_xy(v: Vec2) -> Vec2 {
    v.map(snap)
}

/// The pixel that holds a point which lies on the grain.
#[inline]
pub(crate) fn pixel_of(point: Vec2) -> IVec2 {
    let pixel = |length: f32| (f64::from(length) + ROUNDER).to_bits() as i32 >> GRAIN_BITS;
    IVec2::new(pixel(point.x), pixel(point.y))
}

impl Pixels {
    /// The pixels that a body's bounds stand over.
    #[inline]
    pub fn under(bounds: &Aabb) -> Self {
        Self { first: pixel_of(bounds.min.xy()), last: pixel_of(bounds.max.xy() - GRAIN) }
    }
}

/// How many equal pieces make each piece at most 1 long on both axes.
pub(super) fn pieces(distance: Vec2) -> u32 {
    let longest = distance.abs().max_element();
    (longest as u32 + u32::from((longest as u32 as f32) < longest)).max(1)
}

/// Piece `index` of `count`. The pieces lie on the grain and add up to exactly `whole`.
pub(super) fn share(whole: Vec2, index: u32, count: u32) -> Vec2 {
    if count == 1 {
        return whole;
    }
    let up_to = |pieces: u32| snap_xy(whole * (pieces as f32 / count as f32));
    up_to(index + 1) - up_to(index)
}
