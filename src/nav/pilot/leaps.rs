//! Starts leaps, each once it has been rehearsed from where the traveller is.

use glam::{Vec2, Vec3Swizzles};

use super::{Attempt, Pilot};
use crate::locomotion::Steering;
use crate::nav::forecast::{Sandbox, Traveller};
use crate::nav::graph::Crossing;
use crate::nav::leap::{Leap, Takeoff};
use crate::nav::{Journey, Patch};
use crate::physics::{BodyId, GRAIN};

impl Pilot {
    /// Starts a leap if a rehearsal from exactly here ends well.
    #[inline(never)]
    pub(super) fn try_leap(
        &mut self,
        leap: Leap,
        journey: &Journey,
        sandbox: &mut Sandbox,
        ends_well: impl Fn(&Traveller) -> bool,
    ) -> Option<Steering> {
        leap.rehearse(journey.traveller(), journey.gait, &mut journey.forecast(sandbox)).filter(ends_well)?;
        self.begin(leap, None, journey)
    }

    /// Starts to get on or off a platform, if this is the moment.
    #[inline(never)]
    pub(super) fn cross(
        &mut self,
        crossing: &Crossing,
        to: &Patch,
        (journey, sandbox): (&Journey, &mut Sandbox),
        ends_well: impl Fn(&Traveller) -> bool,
    ) -> Option<Steering> {
        let (traveller, forecast) = ((journey.traveller(), journey.gait), &mut journey.forecast(sandbox));
        let (leap, _) = crossing.find_leap(journey.graph, to, traveller, forecast, ends_well)?;
        self.begin(leap, to.platform(), journey)
    }

    fn begin(&mut self, leap: Leap, onto: Option<BodyId>, journey: &Journey) -> Option<Steering> {
        let onto = onto.and_then(|id| (journey.timetable)(id, 0));
        let expects = onto.map(|platform| (platform.id, (platform.origin() / GRAIN).as_ivec3()));
        self.leap = Some(Attempt {
            leap,
            from: journey.aboard.map(|platform| platform.id),
            has_flown: false,
            expects,
        });
        self.stalled.1 = 0;
        self.carry_on(journey)
    }

    /// A jump to a place on the traveller's own floor.
    pub(super) fn jump_to(place: Vec2, journey: &Journey) -> Leap {
        let on = journey.aboard.map(|platform| platform.id);
        Leap { to: (place - journey.origin().xy()).as_ivec2(), on, takeoff: Takeoff::AtEdge, run: false }
    }
}
