//! The next seconds of the world round a traveller, in which leaps are rehearsed while platforms move.

use glam::Vec3;

use crate::locomotion::{Course, Platform, Ride, Stride};
use crate::physics::{Aabb, Body, BodyId, Footing, Handle, Solid, Solids, Space, Tread};

/// Solids farther than this from a traveller have no bearing on its next leap.
const SURROUNDINGS: Vec3 = Vec3::new(400.0, 200.0, 0.0);

/// For a solid, the platform that it is or that carries it, as that will be in so many ticks.
pub(crate) type Timetable<'a> = &'a dyn Fn(BodyId, u32) -> Option<Platform>;

/// All that decides how a fighter moves on.
#[derive(Clone, Copy)]
pub(crate) struct Traveller {
    pub body: Body,
    pub stride: Stride,
    pub ride: Ride,
}

/// The memory that forecasts are made in.
#[derive(Default)]
pub(crate) struct Sandbox {
    solids: Solids,
    /// The solids that move, with their bounds measured from the origins of their platforms.
    movers: Vec<(Handle, BodyId, Aabb)>,
}

impl Sandbox {
    pub fn reserve(&mut self, solids: usize) {
        self.solids.reserve(solids);
        self.movers.reserve(solids);
    }

    pub(super) fn add(&mut self, bounds: Aabb, solid: Solid, timetable: Timetable) {
        let handle = self.solids.insert(bounds, solid);
        let platform = timetable(solid.id, 0);
        self.movers.extend(platform.map(|platform| (handle, solid.id, bounds.shifted(-platform.origin()))));
    }

    /// Empties it, and copies in the solids round a place that `wanted` picks.
    pub(super) fn fill(
        &mut self,
        solids: &Solids,
        place: Vec3,
        timetable: Timetable,
        wanted: impl Fn(BodyId) -> bool,
    ) {
        self.solids.clear();
        self.movers.clear();
        solids.search(&surroundings(place), |bounds, solid| {
            if wanted(solid.id) {
                self.add(*bounds, solid, timetable);
            }
        });
    }
}

pub(super) fn surroundings(place: Vec3) -> Aabb {
    Aabb::between(place, place).grown(SURROUNDINGS).column()
}

pub(crate) struct Forecast<'a> {
    course: Course<'a>,
    /// With none, nothing moves but the traveller.
    moving: Option<(&'a mut Sandbox, Timetable<'a>)>,
    tick: u32,
}

impl<'a> Forecast<'a> {
    pub fn still(course: Course<'a>) -> Self {
        Self { course, moving: None, tick: 0 }
    }

    /// The solids are those of the sandbox, in place of the course's.
    pub fn moving(course: Course<'a>, sandbox: &'a mut Sandbox, timetable: Timetable<'a>) -> Self {
        Self { course, moving: Some((sandbox, timetable)), tick: 0 }
    }

    #[inline]
    pub fn course(&self) -> Course<'_> {
        match &self.moving {
            Some((sandbox, _)) => Course { space: self.course.space.among(&sandbox.solids), ..self.course },
            None => self.course,
        }
    }

    /// The platform that a solid is or is carried by, this many ticks on.
    pub fn platform(&self, id: BodyId, ahead: u32) -> Option<Platform> {
        self.moving.as_ref()?.1(id, self.tick + ahead)
    }

    /// The origin of a platform this many ticks on. That of the ground is zero.
    #[inline]
    pub fn origin(&self, platform: Option<BodyId>, ahead: u32) -> Vec3 {
        platform.and_then(|id| self.platform(id, ahead)).map_or(Vec3::ZERO, |platform| platform.origin())
    }

    pub fn go_to(&mut self, tick: u32) {
        if let Some((Sandbox { solids, movers }, timetable)) = &mut self.moving
            && tick != self.tick
        {
            for &(handle, id, bounds) in &*movers {
                timetable(id, tick)
                    .inspect(|platform| solids.update(handle, bounds.shifted(platform.origin())));
            }
            self.tick = tick;
        }
    }

    /// Moves the platforms on by a tick, with the traveller if it rides one. `None` if one runs into it.
    #[inline]
    pub fn advance(&mut self, Traveller { body, ride, .. }: &mut Traveller) -> Option<()> {
        if self.moving.is_none() {
            return Some(());
        }
        if let Some(platform) = ride.platform().and_then(|id| self.platform(id, 1)) {
            let terrain = self.course.space.terrain;
            body.footing = Footing::Air;
            Space::new(terrain, &Solids::default()).sweep(body, platform.speed, Tread::Loose);
        }
        self.go_to(self.tick + 1);
        let space = self.course().space;
        if !space.fits(body) {
            // One that rises under the feet picks the traveller up.
            body.position.z = space.stance(body, body.position.truncate())?.z;
        }
        space.find_footing(body);
        Some(())
    }
}
