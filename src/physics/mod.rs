//! Bodies, boxes, the collision index and the one routine that moves everything.
//!
//! ```
//! use ledgebrawl::glam::Vec3;
//! use ledgebrawl::physics::{Body, Motion, Physique, Solids, Space};
//! use ledgebrawl::terrain::Painter;
//!
//! let (terrain, solids) = (Painter::new(320, 96)?.finish(), Solids::default());
//! let mut ball = Body::new(Vec3::new(50.0, 50.0, 64.0), Physique::POINT);
//! while !ball.grounded() {
//!     Space::new(&terrain, &solids).step(&mut ball, Motion::falling(0.1));
//! }
//! assert_eq!(ball.position, Vec3::new(50.0, 50.0, 0.0));
//! # Ok::<(), ledgebrawl::terrain::SizeError>(())
//! ```

mod body;
mod boxes;
mod grain;
mod index;
mod pixel_mover;
mod place;
mod reach;
mod space;
mod step;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use body::unsigned_zeros;
pub use body::{Body, BodyId, Footing, Physique, Tread};
pub use boxes::{Aabb, Facing};
pub(crate) use grain::pixel_of;
pub use grain::{GRAIN, snap, snap_xy};
pub use index::{Handle, Index};
pub use place::PlacementError;
pub(crate) use place::TALLEST_PILE;
pub use space::{Floor, Solid, Solids, Space};
pub(crate) use step::rebound;
pub use step::{Impact, Motion};
pub use sweep::Contact;

/// -1, 0 or 1. Unlike `f32::signum`, zero has no side.
pub fn sign(value: f32) -> f32 {
    if value.abs() > 0.0 { 1f32.copysign(value) } else { 0.0 }
}
