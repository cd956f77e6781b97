//! A thing with a position and a speed.

use std::ops::Add;

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{Aabb, GRAIN, snap, snap_xy};

/// Unique in its world, and never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BodyId(pub u32);

/// What a body rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    /// Nothing.
    Air,
    /// The terrain.
    Ground,
    /// The top of a solid body.
    Solid(BodyId),
}

/// How a move treats edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tread {
    /// Stops at whatever it meets, and falls off whatever it leaves.
    #[default]
    Loose,
    /// Is also led round corners and along slanted walls.
    Guided,
    /// Is guided, and stops as it would at a wall at any drop, or if in the air at a pit.
    Wary,
}

/// The measurements that decide how a body moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The middle of the footprint, at the level of the feet.
    #[serde(serialize_with = "unsigned_zeros")]
    pub position: Vec3,
    /// In px a tick.
    #[serde(serialize_with = "unsigned_zeros")]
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

/// Writes -0.0 as 0.0. The two simulate alike, and platforms differ in which of them `min` and `max` give.
pub(crate) fn unsigned_zeros<V, S>(vector: &V, serializer: S) -> Result<S::Ok, S::Error>
where
    V: Copy + Add<f32, Output = V> + Serialize,
    S: serde::Serializer,
{
    (*vector + 0.0).serialize(serializer)
}
