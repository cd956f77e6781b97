//! Pieces of floor, and places on them.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::decks::{Deck, Presence};
use super::plot::Plot;
use crate::physics::{Aabb, BodyId, unsigned_zeros};

/// The ground is sampled this many pixels apart.
pub const SPACING: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PatchId(pub(super) u32);

impl PatchId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place on a patch. On a platform it is measured from the platform's origin, and so moves with it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub patch: PatchId,
    #[serde(serialize_with = "unsigned_zeros")]
    pub at: Vec3,
}

/// Places where a body's centre can be, all within one step of each other's height. The whole top of a platform
/// is one patch, which is measured from its origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    pub plot: Plot,
    /// The box round its plot, from its lowest floor to its highest.
    pub area: Aabb,
    /// Whether its floor burns.
    pub harmful: bool,
    /// The solid that it is the top of; with none, it is on the terrain.
    pub deck: Option<Deck>,
    /// The fixture that leaves no room on it while it is there.
    pub barrier: Option<u32>,
}

impl Patch {
    pub(super) fn new(plot: Plot, [low, high]: [f32; 2], harmful: bool) -> Self {
        let area = Aabb { min: plot.min().extend(low), max: plot.max().extend(high) };
        Self { plot, area, harmful, deck: None, barrier: None }
    }

    /// The patch when its platform's origin is here.
    pub fn shifted(&self, origin: Vec3) -> Self {
        Self { plot: self.plot.shifted(origin.xy()), area: self.area.shifted(origin), ..*self }
    }

    #[inline]
    pub fn closest(&self, point: Vec3) -> Vec3 {
        self.plot.nearest(point.xy(), 0.0).extend(point.z.clamp(self.area.min.z, self.area.max.z))
    }

    pub fn centre(&self) -> Vec3 {
        self.plot.centre().extend(self.area.centre().z)
    }

    /// Boxes that cover it closely: one, or if it slants, one for each column of samples.
    pub fn boxes(&self) -> impl Iterator<Item = Aabb> {
        let columns = if self.plot.is_square() { 0 } else { (self.area.size().x / SPACING) as u32 };
        (0..=columns).map(move |column| {
            let x = self.area.min.x + column as f32 * SPACING;
            let part = if columns == 0 { self.plot } else { self.plot.between(x, x) };
            Aabb { min: part.min().extend(self.area.min.z), max: part.max().extend(self.area.max.z) }
        })
    }

    pub fn reaches_into(&self, area: &Aabb) -> bool {
        self.area.intersects(area) && self.plot.reaches_into(area)
    }

    /// The part of it that lies between an area's sides. It must reach into the area.
    pub fn part_in(&self, area: &Aabb) -> Plot {
        match self.plot.is_square() {
            true => Plot::rectangle(self.area.min.max(area.min).xy(), self.area.max.min(area.max).xy()),
            false => self.plot.between(area.min.x, area.max.x),
        }
    }

    /// Its place in an area that is nearest to a point, and `margin` from the edges of both where there is room.
    pub fn place_in(&self, area: &Aabb, near: Vec3, margin: f32) -> Vec3 {
        let part = self.part_in(area);
        let closer = |place: Vec2| {
            part.nearest(area.nearest_inside(place.extend(0.0), Vec3::splat(margin)).xy(), margin)
        };
        let place =
            if part.is_square() { part.nearest(near.xy(), margin) } else { closer(closer(near.xy())) };
        place.extend(near.z.max(self.area.min.z.max(area.min.z)).min(self.area.max.z))
    }

    /// Whether a body standing at `feet` is on it.
    #[inline]
    pub fn holds(&self, feet: Vec3, slack: f32) -> bool {
        (self.area.min - feet).max(feet - self.area.max).cmple(Vec3::new(slack, slack, 4.0)).all()
            && (self.plot.is_square() || self.plot.holds(feet.xy(), slack))
    }

    /// The platform that it is the top of, if it is one.
    #[inline]
    pub fn platform(&self) -> Option<BodyId> {
        self.deck.filter(|deck| deck.presence == Presence::Travelling).map(|deck| deck.solid.id)
    }

    pub fn travels(&self) -> bool {
        self.platform().is_some()
    }

    /// Its deck, if that is one which may be away.
    pub fn movable_deck(&self) -> Option<Deck> {
        self.deck.filter(|deck| deck.presence != Presence::Fixed)
    }

    /// Whether it is always there, always open and does no harm.
    pub fn is_safe(&self) -> bool {
        !self.harmful && self.barrier.is_none() && self.movable_deck().is_none()
    }
}
