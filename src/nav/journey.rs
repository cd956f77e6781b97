//! A traveller on one tick, and the simple ways of steering that need no memory.

use glam::{I8Vec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use super::forecast::{Forecast, Sandbox, Timetable, Traveller, surroundings};
use super::graph::{CLOSE, Graph};
use super::layout::Outlook;
use super::leap::head_for;
use super::patches::{Patch, PatchId, Spot};
use crate::locomotion::{Course, Gait, Platform, Ride, Steering, Stride};
use crate::physics::{Body, Footing, Solid, Solids, Tread};
use crate::terrain::Pixels;

/// How far a walker keeps from a patch's sides, in px.
pub(super) const MARGIN: f32 = 5.0;

/// A walker that can stop within this distance needs no rehearsal to know that it can on level ground, in px.
const LONGEST_SKID: f32 = 32.0;

/// A traveller and its world, on one tick.
pub(crate) struct Journey<'a> {
    pub graph: &'a Graph,
    pub outlook: Outlook<'a>,
    pub course: Course<'a>,
    pub solids: &'a Solids,
    pub timetable: Timetable<'a>,
    pub body: &'a Body,
    /// Its own, which may be a little better than the graph's.
    pub gait: &'a Gait,
    pub stride: Stride,
    /// The platform that it moves with.
    pub aboard: Option<Platform>,
}

impl Journey<'_> {
    pub(super) fn traveller(&self) -> Traveller {
        let ride = self.aboard.map_or(Ride::None, |platform| Ride::Aboard(platform.id));
        Traveller { body: *self.body, stride: self.stride, ride }
    }

    /// The point from which places on the traveller's own floor are measured.
    #[inline]
    pub(super) fn origin(&self) -> Vec3 {
        self.aboard.map_or(Vec3::ZERO, |platform| platform.origin())
    }

    /// The point from which places on a patch are measured now.
    #[inline]
    pub fn origin_of(&self, patch: &Patch) -> Vec3 {
        patch
            .platform()
            .and_then(|id| (self.timetable)(id, 0))
            .map_or(Vec3::ZERO, |platform| platform.origin())
    }

    /// Where a spot is now.
    #[inline]
    pub fn place_of(&self, spot: Spot) -> Vec3 {
        spot.at + self.origin_of(self.graph.patch(spot.patch))
    }

    /// The spot at which the traveller would be if it stood at `feet`.
    pub fn locate(&self, feet: Vec3) -> Option<Spot> {
        let under = || match self.course.space.floor_under(&Body { position: feet, ..*self.body }).footing {
            Footing::Solid(id) => (self.timetable)(id, 0).map(|platform| platform.id),
            _ => None,
        };
        let aboard = if self.graph.tracks.is_empty() { None } else { under() };
        let patch = self.graph.locate(feet, aboard, &self.outlook)?;
        Some(Spot { patch, at: feet - self.origin_of(self.graph.patch(patch)) })
    }

    /// The patch at `feet` that stays where it is, and that the traveller could step onto from there.
    pub fn ground_at(&self, feet: Vec3) -> Option<PatchId> {
        self.graph.nearest(feet, CLOSE.with_z(self.body.physique.step + 0.5), &self.outlook)
    }

    /// What is to come round the traveller.
    pub(super) fn forecast<'b>(&'b self, sandbox: &'b mut Sandbox) -> Forecast<'b> {
        let around = surroundings(self.body.position);
        let tracks = || self.graph.tracks.iter().filter(|track| track.sweep.intersects(&around));
        if tracks().next().is_none() {
            return Forecast::still(self.course);
        }
        sandbox.fill(self.solids, self.body.position, self.timetable, |id| self.graph.top_of(id).is_none());
        for track in tracks() {
            let material =
                self.graph.patch(track.patch).deck.map(|deck| deck.solid.material).unwrap_or_default();
            if let Some(platform) = (self.timetable)(track.id, 0) {
                sandbox.add(platform.bounds, Solid { id: track.id, material }, self.timetable);
            }
        }
        // The view goes with a rider, so its sides will not be where they are.
        let space = if self.aboard.is_some() { self.course.space.fenced(None) } else { self.course.space };
        Forecast::moving(Course { space, ..self.course }, sandbox, self.timetable)
    }

    /// Straight for a point, stopping at any drop.
    #[inline]
    pub fn walk_to(&self, point: Vec2) -> Steering {
        let heading = head_for(point, self.body, self.gait, &self.course);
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
        let (mut body, mut stride, space) = (*self.body, self.stride, &self.course.space);
        let surface = space.surface_under(&body);
        if surface.conveyor == Vec2::ZERO && surface.grip == 1.0 {
            let speed = body.speed.xy().abs() + self.gait.acceleration;
            let skid = speed * surface.pace * (speed / self.gait.acceleration.max(0.01) + 2.0);
            let around = Pixels::under(&body.bounds().grown(skid.min(Vec2::splat(LONGEST_SKID)).extend(0.0)));
            let is_open = || {
                skid.max_element() < LONGEST_SKID
                    && space.terrain.level(around).is_some_and(|level| level.z() == body.position.z)
            };
            if (heading == I8Vec2::ZERO && body.speed == Vec3::ZERO) || is_open() {
                return body.grounded();
            }
        }
        for tick in 0..TICKS.end {
            let steering =
                Steering { heading: if tick == 0 { heading } else { I8Vec2::ZERO }, ..Steering::default() };
            stride.drive(&mut body, steering, self.gait, &self.course);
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
}
