//! The one move routine. Walking, knockback, throws, lifts and the screen's edge all go through it.

use glam::{BVec2, Vec2, Vec3, Vec3Swizzles};

use super::grain::{pieces, share};
use super::pixel_mover::PixelMover;
use super::{Body, Floor, Footing, Space, Tread, pixel_of, snap, snap_xy};
use crate::terrain::MAX_SIDE;

/// A long move is made in legs of at most this many pixels, each across and then up or down.
const LEG: f32 = 8.0;
/// A walk over open ground may be this long in one leg.
const LONGEST_LEG: f32 = 256.0;

/// What a move ran into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contact {
    /// Whether it was stopped in x and in y.
    pub wall: BVec2,
    /// Whether it ended on a floor.
    pub floor: bool,
    /// Whether it was stopped from above.
    pub ceiling: bool,
}

impl Space<'_> {
    /// Moves a body by `delta`, or as far as there is room, and leaves its speed alone.
    ///
    /// No distance passes through anything. A grounded body that is not moving up follows slopes and steps.
    #[inline(always)]
    pub fn sweep(&self, body: &mut Body, delta: Vec3, tread: Tread) -> Contact {
        // Standing still on the terrain is the commonest move of all, and one pixel proves it.
        let at_rest = delta.xy() == Vec2::ZERO && delta.z <= 0.0 && body.footing == Footing::Ground;
        if at_rest && self.terrain.height_at(pixel_of(body.position.xy())).z() == body.position.z {
            return Contact { floor: true, ..Contact::default() };
        }
        let across = snap_xy(delta.xy());
        if across.abs().cmple(Vec2::splat(LEG)).all() {
            self.leg(body, across, delta.z, tread, BVec2::FALSE)
        } else {
            self.sweep_far(body, delta, tread)
        }
    }

    #[inline(never)]
    fn sweep_far(&self, body: &mut Body, delta: Vec3, tread: Tread) -> Contact {
        let across = snap_xy(delta.xy().clamp_length_max(2.0 * MAX_SIDE as f32));
        let is_open_walk = across.abs().max_element() <= LONGEST_LEG
            && body.grounded()
            && delta.z <= 0.0
            && self.open_way(body, across).is_some_and(|(floor, _)| floor.z == body.position.z);
        let legs = if is_open_walk { 1 } else { pieces(across / LEG) };
        let mut contact = Contact::default();
        for leg in 0..legs {
            let ahead = Vec2::select(contact.wall, Vec2::ZERO, share(across, leg, legs));
            // In whole grains, so that a solid and its riders stay exactly level.
            let up_to = |legs_made| {
                if legs_made == legs { delta.z } else { snap(delta.z * legs_made as f32 / legs as f32) }
            };
            contact = self.leg(body, ahead, up_to(leg + 1) - up_to(leg), tread, contact.wall);
            if delta.z == 0.0 && (contact.wall | across.cmpeq(Vec2::ZERO)).all() {
                break;
            }
        }
        contact
    }

    /// Goes across and then up or down. On the `stopped` axes, a wall has been met already.
    #[inline(always)]
    fn leg(&self, body: &mut Body, across: Vec2, dz: f32, tread: Tread, stopped: BVec2) -> Contact {
        let walking = body.grounded() && dz <= 0.0;
        let open = self.open_way(body, across).filter(|(floor, _)| !walking || floor.z == body.position.z);
        let (wall, floor, ceiling) = match open {
            Some((floor, ceiling)) => {
                body.position += across.extend(0.0);
                (stopped, floor, ceiling)
            }
            None => PixelMover::new(self, body, tread, walking).go(across, stopped),
        };
        Contact { wall, ..rise(body, dz, floor, ceiling) }
    }
}

/// Moves a body up or down between a floor and a ceiling.
#[inline]
fn rise(body: &mut Body, dz: f32, floor: Floor, ceiling: f32) -> Contact {
    let (z, highest) = (body.position.z + dz, ceiling - body.physique.size.z);
    let landed = dz <= 0.0 && z <= floor.z && floor.z.is_finite();
    let capped = dz > 0.0 && z > highest;
    let (z, footing) = match (landed, capped) {
        (true, _) => (floor.z, floor.footing),
        (_, true) => (highest.max(body.position.z), Footing::Air),
        _ => (z, Footing::Air),
    };
    body.position.z = z;
    body.footing = footing;
    Contact { wall: BVec2::FALSE, floor: landed, ceiling: capped }
}
