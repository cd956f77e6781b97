//! Axis-aligned boxes and their overlap.

use glam::{Vec3, Vec3Swizzles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which way along x something looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
pub enum Facing {
    /// Toward lower x.
    Left,
    /// Toward higher x.
    #[default]
    Right,
}

impl Facing {
    /// -1 for left, 1 for right.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    /// The other way.
    pub fn flipped(self) -> Self {
        self.toward(-self.sign())
    }

    /// The way that `dx` points, or this one if it is zero.
    pub fn toward(self, dx: f32) -> Self {
        match dx {
            _ if dx < 0.0 => Self::Left,
            _ if dx > 0.0 => Self::Right,
            _ => self,
        }
    }

    /// Turns a vector that is written for facing right.
    pub fn apply(self, forward: Vec3) -> Vec3 {
        forward.with_x(forward.x * self.sign())
    }
}

/// A box with its edges along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aabb {
    /// The left, back, bottom corner.
    pub min: Vec3,
    /// The right, front, top corner.
    pub max: Vec3,
}

impl Aabb {
    /// The box between two opposite corners, in either order.
    pub fn between(a: Vec3, b: Vec3) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// A box of this size that stands centred on `feet`.
    pub fn standing(feet: Vec3, size: Vec3) -> Self {
        let half = size.xy() * 0.5;
        Self { min: feet - half.extend(0.0), max: feet + half.extend(size.z) }
    }

    /// The middle of the box.
    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    /// The extent along each axis.
    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    /// Whether a point is in the box, whose ranges are half-open.
    pub fn contains(&self, point: Vec3) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the boxes overlap. Boxes that only touch do not.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// The region that the boxes share.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        self.intersects(other).then(|| Self { min: self.min.max(other.min), max: self.max.min(other.max) })
    }

    /// The smallest box that holds both.
    pub fn union(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The box with each side moved out by `margin`.
    pub fn grown(&self, margin: Vec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The same box somewhere else.
    pub(crate) fn shifted(&self, by: Vec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Its nearest point to `point` that is `margin` from its sides, on each axis where it is big enough.
    #[inline]
    pub(crate) fn nearest_inside(&self, point: Vec3, margin: Vec3) -> Vec3 {
        let inner = self.grown(-margin.min(self.size() * 0.5));
        point.max(inner.min).min(inner.max)
    }

    /// The box with this footprint and unlimited height.
    pub fn column(&self) -> Self {
        Self { min: self.min.with_z(f32::NEG_INFINITY), max: self.max.with_z(f32::INFINITY) }
    }

    /// Where this box, written for a body at the origin that faces right, is for a real body.
    pub fn placed(&self, position: Vec3, facing: Facing, scale: f32) -> Self {
        Self::between(position + facing.apply(self.min * scale), position + facing.apply(self.max * scale))
    }

    /// The box that encloses this one after it is turned about its centre, in the plane of the picture.
    pub fn rotated(&self, degrees: f32) -> Self {
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        let (sin, cos, half) = (sin.abs() as f32, cos.abs() as f32, self.size() * 0.5);
        let half = Vec3::new(half.x * cos + half.z * sin, half.y, half.x * sin + half.z * cos);
        Self { min: self.centre() - half, max: self.centre() + half }
    }
}
