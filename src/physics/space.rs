//! Questions about the terrain and the solids together: where the floor is, and whether a body fits.

use glam::{IVec2, Vec2, Vec3Swizzles};

use super::{Aabb, Body, BodyId, Footing, GRAIN, Index};
use crate::terrain::{Height, MaterialId, Pixels, Surface, Terrain};

/// How far below the lowest floor a body is lost, in px.
const PIT_DEPTH: f32 = 96.0;

/// A solid body, as the collision index knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solid {
    /// Whose box it is.
    pub id: BodyId,
    /// What its top is made of.
    pub material: MaterialId,
}

/// The collision index.
pub type Solids = Index<Solid>;

/// A surface that a body can rest on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    /// Infinitely low over a pit, and infinitely high in a wall.
    pub z: f32,
    /// What it is the top of.
    pub footing: Footing,
}

impl Floor {
    pub(super) fn terrain(height: Height) -> Self {
        Self { z: height.z(), footing: Footing::Ground }
    }
}

/// Everything that a body can run into.
#[derive(Clone, Copy, Debug)]
pub struct Space<'a> {
    /// The height map.
    pub terrain: &'a Terrain,
    solids: &'a Solids,
    /// Sorted.
    ignored: &'a [BodyId],
    fence: Option<[f32; 2]>,
}

impl<'a> Space<'a> {
    /// The terrain with these solids on it.
    pub fn new(terrain: &'a Terrain, solids: &'a Solids) -> Self {
        Self { terrain, solids, ignored: &[], fence: None }
    }

    /// The same space without these solids, which must be in order. A solid moves in a space without itself.
    pub fn without(self, ignored: &'a [BodyId]) -> Self {
        Self { ignored, ..self }
    }

    /// The same space, in which a body's centre cannot move outward past these two values of x.
    pub fn fenced(self, fence: Option<[f32; 2]>) -> Self {
        Self { fence, ..self }
    }

    /// The highest floor under a body's footprint that is not above its feet.
    pub fn floor_under(&self, body: &Body) -> Floor {
        self.column(&body.bounds(), body.position.z).0
    }

    /// The highest floor under a body's footprint, whatever the body's own height.
    pub fn top_under(&self, body: &Body) -> Floor {
        self.column(&body.bounds(), f32::INFINITY).0
    }

    /// Whether a body is clear of the terrain and of every solid.
    pub fn fits(&self, body: &Body) -> bool {
        let (floor, ceiling) = self.column(&body.bounds(), body.position.z);
        floor.z <= body.position.z && body.position.z <= ceiling - body.physique.size.z
    }

    /// Sets a body's footing from where it is, without moving it.
    pub fn find_footing(&self, body: &mut Body) {
        let floor = self.floor_under(body);
        let resting = floor.z == body.position.z && body.speed.z <= 0.0;
        body.footing = if resting { floor.footing } else { Footing::Air };
    }

    /// Whether a body has fallen so far down a pit that it is gone.
    pub fn has_swallowed(&self, body: &Body) -> bool {
        body.position.z < f32::from(self.terrain.span().0) - PIT_DEPTH
    }

    /// The material under the middle of a grounded body.
    pub fn material_under(&self, body: &Body) -> Option<MaterialId> {
        match body.footing {
            Footing::Air => None,
            Footing::Ground => {
                // A centre on a pixel's edge touches both sides, and must not favour one.
                let (first, last) = (pixel_of(body.position.xy() - GRAIN), pixel_of(body.position.xy()));
                let at = |pixel| {
                    let is_near = (self.terrain.height_at(pixel).z() - body.position.z).abs() <= 4.0;
                    is_near.then(|| self.terrain.material_at(pixel))
                };
                if first == last {
                    return at(first);
                }
                at(first).max(at(last)).max(at(first.with_x(last.x))).max(at(last.with_x(first.x)))
            }
            Footing::Solid(id) => {
                let mut material = None;
                self.solids.search(&body.bounds().column(), |_, solid| {
                    material = material.or((solid.id == id).then_some(solid.material));
                });
                material
            }
        }
    }

    /// How the floor that a body rests on behaves. The air is plain.
    pub fn surface_under(&self, body: &Body) -> Surface {
        if !self.terrain.has_special_surfaces() {
            return Surface::default();
        }
        self.material_under(body).map_or_else(Surface::default, |material| self.terrain.surface(material))
    }

    /// The floor that a body would have at `place`, stepping up if need be, or `None` if it is blocked there.
    pub(crate) fn stance(&self, body: &Body, place: Vec2) -> Option<Floor> {
        let reach = body.position.z + body.physique.step;
        let (floor, ceiling) = self.column(&body.bounds_at(place), reach);
        let fits = floor.z <= reach && body.position.z.max(floor.z) <= ceiling - body.physique.size.z;
        (fits && self.lets_pass(body.position.x, place.x)).then_some(floor)
    }

    /// The one floor of an area with nothing in it. `None` only means "look closer".
    #[inline]
    pub(super) fn open_floor(&self, body: &Body, destination: Vec2) -> Option<Floor> {
        let area = body.bounds().union(&body.bounds_at(destination));
        let level = Floor::terrain(self.terrain.level(Pixels::under(&area))?);
        let mut open = level.z <= body.position.z && self.lets_pass(body.position.x, destination.x);
        self.search(&area, |_, _| open = false);
        open.then_some(level)
    }

    /// The floor, and the height of the ceiling, over an area. Solids with tops up to `reach` are floors.
    #[inline(always)]
    pub(super) fn column(&self, area: &Aabb, reach: f32) -> (Floor, f32) {
        let ground = Floor::terrain(self.terrain.highest(Pixels::under(area)));
        if self.solids.is_empty() {
            (ground, f32::INFINITY)
        } else {
            self.column_of_solids(*area, reach, ground)
        }
    }

    fn column_of_solids(&self, area: Aabb, reach: f32, mut floor: Floor) -> (Floor, f32) {
        let mut ceiling = f32::INFINITY;
        self.search(&area, |bounds, id| {
            // At equal heights the terrain wins, then the oldest solid, so the search's order cannot matter.
            let wins_tie = matches!(floor.footing, Footing::Solid(other) if id < other);
            if bounds.max.z > reach {
                ceiling = ceiling.min(bounds.min.z);
            } else if bounds.max.z > floor.z || (bounds.max.z == floor.z && wins_tie) {
                floor = Floor { z: bounds.max.z, footing: Footing::Solid(id) };
            }
        });
        (floor, ceiling)
    }

    pub(super) fn search(&self, area: &Aabb, mut visit: impl FnMut(&Aabb, BodyId)) {
        if self.solids.is_empty() {
            return;
        }
        self.solids.search(&area.column(), |bounds, solid| {
            if self.ignored.binary_search(&solid.id).is_err() {
                visit(bounds, solid.id);
            }
        });
    }

    fn lets_pass(&self, from: f32, to: f32) -> bool {
        self.fence.is_none_or(|[left, right]| to >= left.min(from) && to <= right.max(from))
    }
}

/// The pixel that holds a point which lies on the grain.
fn pixel_of(point: Vec2) -> IVec2 {
    (point / GRAIN).as_ivec2() >> 8
}

impl Pixels {
    /// The pixels that a body's bounds stand over.
    pub fn under(bounds: &Aabb) -> Self {
        Self { first: pixel_of(bounds.min.xy()), last: pixel_of(bounds.max.xy() - GRAIN) }
    }
}
