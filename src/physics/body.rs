//! A thing with a position and a speed.

use std::hash::{Hash, Hasher};

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Aabb, GRAIN, snap, snap_xy};

/// Names one body for as long as it lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct BodyId(pub u32);

/// What a body rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Footing {
    /// Nothing.
    Air,
    /// The terrain.
    Ground,
    /// The top of a solid body.
    Solid(BodyId),
}

/// The measurements that decide how a body moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physique {
    /// The footprint's width and depth, then the height. Zero makes a point.
    pub size: Vec3,
    /// The tallest rise that does not block, and the deepest drop that is followed without falling.
    pub step: f32,
    /// How many pixels a blocked body may be led sideways, round a corner or along a slanted wall.
    pub nudge: u8,
    /// The share of speed that is kept, reversed, on meeting a floor or a wall.
    pub bounce: f32,
    /// Speed lost each tick on the ground, in px/tick².
    pub friction: f32,
    /// The share of gravity that acts.
    pub weight: f32,
}

impl Physique {
    /// A point that falls, and neither bounces nor slows.
    pub const POINT: Self =
        Self { size: Vec3::ZERO, step: 8.0, nudge: 0, bounce: 0.0, friction: 0.0, weight: 1.0 };
}

/// A thing that falls, slides and lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The middle of the footprint, at the level of the feet.
    pub position: Vec3,
    /// In px a tick.
    pub speed: Vec3,
    /// What it rests on.
    pub footing: Footing,
    /// How it moves.
    pub physique: Physique,
}

impl Body {
    /// A body at rest that has not yet found its footing.
    pub fn new(position: Vec3, physique: Physique) -> Self {
        let mut body = Self { position, speed: Vec3::ZERO, footing: Footing::Air, physique };
        body.position = snap_xy(position.xy()).extend(position.z);
        body.resize(physique.size);
        body
    }

    /// Sets the size, rounded so that every side falls on the grain.
    pub fn resize(&mut self, size: Vec3) {
        self.physique.size = (snap_xy(size.xy() * 0.5) * 2.0).extend(snap(size.z));
    }

    /// Whether it rests on anything.
    pub fn grounded(&self) -> bool {
        self.footing != Footing::Air
    }

    /// The room that it takes up.
    pub fn bounds(&self) -> Aabb {
        self.bounds_at(self.position.xy())
    }

    /// Its bounds if it stood elsewhere. A point is one grain wide, so that it lies in exactly one pixel.
    pub(crate) fn bounds_at(&self, place: Vec2) -> Aabb {
        let Aabb { min, max } = Aabb::standing(place.extend(self.position.z), self.physique.size);
        Aabb { min, max: max.max(min + Vec3::new(GRAIN, GRAIN, 0.0)) }
    }
}

impl Hash for Body {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.position, self.speed, self.physique.size].map(Exact).hash(state);
        self.footing.hash(state);
    }
}

/// A vector that hashes by its value, for state that is checksummed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Exact(pub Vec3);

impl Hash for Exact {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding zero turns -0.0 into 0.0.
        (self.0 + 0.0).to_array().iter().for_each(|number| number.to_bits().hash(state));
    }
}
