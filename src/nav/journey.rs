//! A traveller on one tick, and the simple ways of steering that need no memory.

use glam::{I8Vec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use super::leap::head_for;
use super::patches::SPACING;
use super::{Graph, Patch, inside};
use crate::locomotion::{Course, Gait, Steering, Stride};
use crate::physics::{Aabb, Body, BodyId, Footing, Tread};

/// How far a walker keeps from a patch's sides, in px.
pub(super) const MARGIN: f32 = 5.0;
/// A lift within this many px of a stop is at it.
pub(crate) const AT_STOP: f32 = 6.0;

/// Where a solid that can move is now.
#[derive(Clone, Copy)]
pub(crate) struct Berth {
    pub bounds: Aabb,
    /// The ticks for which it will stay there; `u16::MAX` if it is not a lift that makes pauses.
    pub staying: u16,
}

/// A traveller and its world, on one tick.
pub(crate) struct Journey<'a> {
    pub graph: &'a Graph,
    pub course: Course<'a>,
    pub body: &'a Body,
    pub stride: Stride,
    pub berth: &'a dyn Fn(BodyId) -> Option<Berth>,
}

impl Journey<'_> {
    pub(super) fn gait(&self) -> &Gait {
        &self.graph.mobility.gait
    }

    /// Straight for a point, stopping at any drop.
    #[inline]
    pub fn walk_to(&self, point: Vec2) -> Steering {
        let heading = head_for(point, self.body, self.gait(), &self.course);
        Steering { heading, wary: true, ..Steering::default() }
    }

    /// Toward a point that cannot be reached, standing still a little short of whatever is in the way.
    pub fn edge_toward(&self, point: Vec2) -> Steering {
        let (steering, feet) = (self.walk_to(point), self.body.position);
        let is_open = |axis: Vec2| {
            let ahead = feet.xy() + axis * steering.heading.as_vec2() * 2.0 * MARGIN;
            let floor = self.course.space.stance(self.body, ahead);
            i8::from(floor.is_some_and(|floor| floor.z >= feet.z - self.body.physique.step))
        };
        Steering { heading: steering.heading * I8Vec2::new(is_open(Vec2::X), is_open(Vec2::Y)), ..steering }
    }

    /// Whether, after a tick on this heading, letting go would bring the traveller to rest on its feet.
    pub fn can_stop_after(&self, heading: I8Vec2) -> bool {
        const TICKS: std::ops::Range<u32> = 4..90;
        let (mut body, mut stride) = (*self.body, self.stride);
        for tick in 0..TICKS.end {
            let steering =
                Steering { heading: if tick == 0 { heading } else { I8Vec2::ZERO }, ..Steering::default() };
            stride.drive(&mut body, steering, self.gait(), &self.course);
            self.course.space.step(&mut body, stride.motion(steering, self.course.gravity));
            if !body.grounded() || (tick >= TICKS.start && body.speed.xy() == Vec2::ZERO) {
                break;
            }
        }
        body.grounded()
    }

    /// The corners of the shortest walk aside and then `ahead` that gets past what is in the way.
    pub(super) fn way_round(&self, ahead: Vec2) -> Option<[Vec2; 2]> {
        let mut sides = [10.0, 20.0, 32.0]
            .into_iter()
            .flat_map(|distance| [1.0, -1.0].map(|way| ahead.abs().yx() * way * distance));
        sides.find_map(|aside| {
            let mut body = *self.body;
            let mut walk = |by: Vec2| {
                self.course.space.sweep(&mut body, by.extend(0.0), Tread::Wary);
                body.position.xy()
            };
            let corners = [walk(aside), walk(ahead * 16.0)];
            ((corners[1] - corners[0]).dot(ahead) >= 12.0).then_some(corners)
        })
    }

    pub(super) fn ride(&self, lift: &Aabb) -> Steering {
        self.walk_to(inside(lift, self.body.position.xy(), 12.0))
    }

    /// Whether a patch is there now, and will be for `ticks`.
    pub(super) fn is_waiting(&self, patch: &Patch, ticks: u16) -> bool {
        patch.movable_deck().is_none_or(|deck| {
            let at_stop =
                |berth: &Berth| berth.bounds.min.distance_squared(deck.bounds.min) <= AT_STOP * AT_STOP;
            let aboard = self.body.footing == Footing::Solid(deck.solid.id);
            aboard || (self.berth)(deck.solid.id).filter(at_stop).is_some_and(|berth| berth.staying >= ticks)
        })
    }

    /// Stands near `point`, but clear of where the lift will come.
    pub(super) fn wait_for(&self, here: &Patch, stop: &Patch, point: Vec2) -> Steering {
        let (shaft, feet) = (stop.area.grown(Vec3::splat(MARGIN)), self.body.position);
        let (min, max) = (shaft.min.xy(), shaft.max.xy());
        let spots =
            [min.with_y(point.y), max.with_y(point.y), min.with_x(point.x), max.with_x(point.x), point];
        let clear = |spot: &Vec2| !stop.area.grown(Vec3::splat(SPACING)).column().contains(spot.extend(0.0));
        let spots = spots.into_iter().map(|spot| inside(&here.area, spot, SPACING)).filter(clear);
        let nearest = spots.min_by_key(|spot| (spot.distance(point) + spot.distance(feet.xy()) * 0.5) as u32);
        self.walk_to(nearest.unwrap_or_else(|| inside(&here.area, feet.xy(), MARGIN)))
    }
}
