//! Questions about the terrain and the solids together: where the floor is, and whether a body fits.

use glam::{Vec2, Vec3Swizzles};

use super::{Aabb, Body, BodyId, Footing, GRAIN, Index, pixel_of};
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
    fn terrain(z: f32) -> Self {
        Self { z, footing: Footing::Ground }
    }
}

/// Everything that a body can run into.
#[derive(Clone, Copy, Debug)]
pub struct Space<'a> {
    /// The height map.
    pub terrain: &'a Terrain,
    solids: &'a Solids,
    ignored: &'a [BodyId],
    fence: Option<[f32; 2]>,
}

impl<'a> Space<'a> {
    /// The terrain with these solids on it.
    pub fn new(terrain: &'a Terrain, solids: &'a Solids) -> Self {
        Self { terrain, solids, ignored: &[], fence: None }
    }

    /// A copy that ignores these solids, which must be sorted. A solid moves in a space without itself.
    pub fn without(self, ignored: &'a [BodyId]) -> Self {
        Self { ignored, ..self }
    }

    /// A copy in which a body's centre cannot move outward past these two values of x.
    pub fn fenced(self, fence: Option<[f32; 2]>) -> Self {
        Self { fence, ..self }
    }

    /// A copy with other solids.
    pub(crate) fn among(self, solids: &'a Solids) -> Self {
        Self { solids, ..self }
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
        self.fits_over(self.ground(Pixels::under(&body.bounds())), body)
    }

    /// [`Self::fits`], where the highest ground under the footprint is known.
    pub(crate) fn fits_over(&self, ground: f32, body: &Body) -> bool {
        let (floor, ceiling) = self.column_over(ground, &body.bounds(), body.position.z);
        floor.z <= body.position.z && body.position.z <= ceiling - body.physique.size.z
    }

    /// Sets a body's footing from where it is, without moving it.
    pub fn find_footing(&self, body: &mut Body) {
        let floor = self.floor_under(body);
        let resting = floor.z == body.position.z && body.speed.z <= 0.0;
        body.footing = if resting { floor.footing } else { Footing::Air };
    }

    /// Whether a body has fallen so far down a pit that it is gone. One that has a solid under it has not.
    pub fn has_swallowed(&self, body: &Body) -> bool {
        body.position.z < f32::from(self.terrain.span().0) - PIT_DEPTH
            && !matches!(self.floor_under(body).footing, Footing::Solid(_))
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
    #[inline]
    pub fn surface_under(&self, body: &Body) -> Surface {
        if self.terrain.is_plain() && !matches!(body.footing, Footing::Solid(_)) {
            return Surface::default();
        }
        self.material_under(body).map_or_else(Surface::default, |material| self.terrain.surface(material))
    }

    /// The floor that a body would have at `place`, stepping up if need be, or `None` if it is blocked there.
    pub(crate) fn stance(&self, body: &Body, place: Vec2) -> Option<Floor> {
        self.stance_over(self.ground(Pixels::under(&body.bounds_at(place))), body, place)
    }

    /// [`Self::stance`], where the highest ground under the footprint is known.
    #[inline(always)]
    pub(super) fn stance_over(&self, ground: f32, body: &Body, place: Vec2) -> Option<Floor> {
        let reach = body.position.z + body.physique.step;
        let (floor, ceiling) = self.column_over(ground, &body.bounds_at(place), reach);
        let fits = floor.z <= reach && body.position.z.max(floor.z) <= ceiling - body.physique.size.z;
        (fits && self.lets_pass(body.position.x, place.x)).then_some(floor)
    }

    /// The floor and the ceiling that a body has all through a move which meets nothing. `None` only means
    /// that the move must be made a pixel at a time.
    #[inline(always)]
    pub(super) fn open_way(&self, body: &Body, across: Vec2) -> Option<(Floor, f32)> {
        let Aabb { min, max } = body.bounds();
        let swept = Aabb {
            min: min + across.min(Vec2::ZERO).extend(0.0),
            max: max + across.max(Vec2::ZERO).extend(0.0),
        };
        let (floor, ceiling) = match self.terrain.level(Pixels::under(&swept)) {
            Some(level) if self.solids.is_empty() => (Floor::terrain(level.z()), f32::INFINITY),
            level => self.column_throughout(body, across, &swept, level)?,
        };
        let fits = floor.z <= body.position.z && body.position.z <= ceiling - body.physique.size.z;
        (fits && self.lets_pass(body.position.x, body.position.x + across.x)).then_some((floor, ceiling))
    }

    /// Every footprint on the way lies within the `swept` area and, in a short move, holds the point where the
    /// body's middle starts. So if those two have the same floor and ceiling, every footprint has.
    #[inline(never)]
    fn column_throughout(
        &self,
        body: &Body,
        across: Vec2,
        swept: &Aabb,
        level: Option<Height>,
    ) -> Option<(Floor, f32)> {
        let reach = body.position.z + body.physique.step;
        let ground = level.map_or_else(|| self.ground(Pixels::under(swept)), Height::z);
        let widest = self.column_over(ground, swept, reach);
        if level.is_some() && widest == (Floor::terrain(ground), f32::INFINITY) {
            return Some(widest);
        }
        let stays_under = (across.abs() * 2.0).cmplt(body.physique.size.xy()).all();
        let point = Aabb { min: body.position, max: body.position + GRAIN };
        let middle =
            self.column_over(self.terrain.height_at(pixel_of(body.position.xy())).z(), &point, reach);
        (stays_under & middle.0.z.is_finite() & (middle == widest)).then_some(widest)
    }

    /// The height of the highest ground in an area.
    pub(crate) fn ground(&self, pixels: Pixels) -> f32 {
        self.terrain.highest(pixels).z()
    }

    /// The floor, and the height of the ceiling, over an area. Solids with tops up to `reach` are floors.
    fn column(&self, area: &Aabb, reach: f32) -> (Floor, f32) {
        self.column_over(self.ground(Pixels::under(area)), area, reach)
    }

    /// [`Self::column`], where the highest ground in the area is known.
    #[inline(always)]
    pub(super) fn column_over(&self, ground: f32, area: &Aabb, reach: f32) -> (Floor, f32) {
        if self.solids.is_empty() {
            (Floor::terrain(ground), f32::INFINITY)
        } else {
            self.column_of_solids(*area, reach, Floor::terrain(ground))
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

    pub(crate) fn search(&self, area: &Aabb, mut visit: impl FnMut(&Aabb, BodyId)) {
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
