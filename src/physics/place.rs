//! Finds room for a new body.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Body, Physique, Space, snap};
use crate::terrain::{Height, grid};

/// The farthest that a body is moved to make it fit, in px.
const MOST_SHIFT: f32 = 16.0;
/// The most solids that may be put over one spot.
pub(crate) const TALLEST_PILE: usize = 64;

/// Why a body cannot be somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlacementError {
    /// Its centre is not on the map.
    #[error("outside the stage")]
    Outside,
    /// Its centre is in a `Wall`.
    #[error("inside a wall")]
    InWall,
    /// It was to stand on the floor, and there is none.
    #[error("over a pit")]
    OverPit,
    /// It is below the floor, which has this height.
    #[error("inside the ground, which is {0} px high here")]
    Underground(i16),
    /// Its centre is clear, but the rest of it is not.
    #[error("inside a wall, a ledge or a solid: there is no room for the whole body")]
    Cramped,
}

impl Space<'_> {
    /// A body at `feet`, or if a solid has come to be there, on the lowest top above that has room.
    pub fn place_at_or_above(&self, feet: Vec3, physique: Physique) -> Option<Body> {
        let column = Body::new(feet, physique).bounds();
        let next_top = |&z: &f32| {
            let mut lowest = f32::INFINITY;
            self.search(&column, |bounds, _| {
                if bounds.max.z > z {
                    lowest = lowest.min(bounds.max.z);
                }
            });
            lowest.is_finite().then_some(lowest)
        };
        std::iter::successors(Some(feet.z), next_top)
            .take(TALLEST_PILE)
            .find_map(|z| self.place(feet.xy(), Some(z), physique).ok())
    }

    /// A body at rest at `place`: at height `z`, or with none on the highest floor under its footprint.
    ///
    /// One whose centre is clear but whose edge is not is moved the least distance that frees it.
    pub fn place(&self, place: Vec2, z: Option<f32>, physique: Physique) -> Result<Body, PlacementError> {
        if !(place.cmpge(Vec2::ZERO) & place.cmplt(self.terrain.size().as_vec2())).all() {
            return Err(PlacementError::Outside);
        }
        match (self.terrain.height(place.x, place.y), z) {
            (Height::Wall, _) => return Err(PlacementError::InWall),
            (Height::Floor(floor), Some(z)) if z < floor.into() => {
                return Err(PlacementError::Underground(floor));
            }
            _ => {}
        }
        let shifted = |shift: Vec2| {
            let mut body = Body::new((place + shift).extend(0.0), physique);
            body.position.z = z.map_or_else(|| self.top_under(&body).z, snap);
            body
        };
        let mut body = shifted(Vec2::ZERO);
        if body.position.z == f32::NEG_INFINITY {
            return Err(PlacementError::OverPit);
        }
        let has_room = |body: &Body| body.position.z.is_finite() && self.fits(body);
        if !has_room(&body) {
            let reach = (physique.size.xy() * 0.5).ceil().min(Vec2::splat(MOST_SHIFT)).as_ivec2();
            let shifts = grid(-reach, reach + 1).filter(|shift| has_room(&shifted(shift.as_vec2())));
            let freed = shifts.min_by_key(|shift| shift.length_squared());
            body = shifted(freed.ok_or(PlacementError::Cramped)?.as_vec2());
        }
        self.find_footing(&mut body);
        Ok(body)
    }
}
