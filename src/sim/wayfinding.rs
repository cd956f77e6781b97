//! What routes need to know of a world as it now is.

use glam::Vec3;

use super::{Actor, Director, Driver, State, World};
use crate::locomotion::Gait;
use crate::nav::{Fixture, Journey, Outlook, Presence, Routes, Setting};
use crate::physics::Aabb;

/// A solid within this many px of its place is in it.
const IN_PLACE: f32 = 3.0;
/// Routes take the view's sides to a multiple of this, so that a view which scrolls does not make each one new.
const SPAN_STEP: f32 = 16.0;

impl World {
    /// Lends `travel` a fighter's view of the world for finding its way.
    pub(super) fn with_journey<T>(&self, actor: &Actor, travel: impl FnOnce(&Journey) -> T) -> T {
        let mut course = self.course();
        course.space = course.space.fenced(self.fence_of(actor));
        let is_player = actor.seat().is_some();
        travel(&Journey {
            graph: self.graph(actor.kind, is_player),
            outlook: if is_player { self.players_outlook() } else { self.layout().now() },
            course,
            solids: self.solids(),
            timetable: &|id, ahead| self.platform(id, ahead),
            body: &actor.body,
            gait: self.kind_of(actor).gait.as_ref().unwrap_or(&Gait::STILL),
            stride: actor.stride(),
            aboard: self.platform_of(actor),
        })
    }

    /// Players cannot leave a locked screen, nor go back behind a view that does not.
    pub(super) fn players_outlook(&self) -> Outlook<'_> {
        let ([left, right], stage) = (self.camera().fence(), self.stage());
        let [left, right] = [(left / SPAN_STEP).floor(), (right / SPAN_STEP).ceil()].map(|x| x * SPAN_STEP);
        match self.progress().locked_screen() {
            Some(_) => self.layout().now().between([left, right]),
            None if stage.camera.only_advances() && !self.camera().backs_up && !self.has_door_back() => {
                self.layout().now().between([left, f32::MAX])
            }
            None => self.layout().now(),
        }
    }

    /// Whether a door that is ahead of the view's left side leads back behind it.
    pub(super) fn has_door_back(&self) -> bool {
        let left = self.camera().fence()[0];
        self.stage().doors.iter().any(|door| door.to.x < left && door.area.max.x > left)
    }

    /// The body that a fixture is, if it is in the world.
    pub(crate) fn body_of(&self, fixture: &Fixture) -> Option<&Actor> {
        if !fixture.is_dropped {
            return self.actor(fixture.deck.solid.id).filter(|actor| actor.is_solid());
        }
        let (place, mut found) = (&fixture.deck.bounds, None);
        self.solids()
            .search(place, |bounds, solid| found = found.max(is_in(place, bounds).then_some(solid.id)));
        self.actor(found?)
    }

    /// Where a fixture is, and whether anything can still change that.
    fn setting_of(&self, fixture: &Fixture) -> (Setting, bool) {
        let body = self.body_of(fixture);
        let setting = match body {
            Some(Actor { driver: Driver::Lift(lift), body, .. }) if lift.parked => {
                Setting::Parked(body.position.round().as_ivec3())
            }
            Some(actor) if actor.is_platform() || is_in(&fixture.deck.bounds, &actor.body.bounds()) => {
                Setting::There
            }
            _ => Setting::Away,
        };
        let is_going = body.is_some_and(|actor| actor.state == State::Opening || fixture.is_breakable);
        (setting, is_going || fixture.is_unsteady || fixture.rules.iter().any(|&rule| !self.is_spent(rule)))
    }
}

fn is_in(place: &Aabb, bounds: &Aabb) -> bool {
    (bounds.min - place.min).abs().cmple(Vec3::splat(IN_PLACE)).all()
        && (bounds.max - place.max).truncate().abs().max_element() <= IN_PLACE
}

impl Director<'_> {
    /// Lends `ask` the routes that the world keeps.
    pub(super) fn with_routes<T>(&mut self, ask: impl FnOnce(&World, &mut Routes) -> T) -> T {
        let mut routes = std::mem::take(&mut self.scratch().routes);
        let answer = ask(self, &mut routes);
        self.scratch().routes = routes;
        answer
    }

    pub(super) fn note_layout(&mut self) {
        let mut layout = std::mem::take(self.layout_mut());
        let fixtures = self.fixtures();
        let changeable =
            &fixtures[..fixtures.partition_point(|fixture| fixture.deck.presence != Presence::Fixed)];
        layout.update(changeable.iter().map(|fixture| self.setting_of(fixture)));
        *self.layout_mut() = layout;
    }
}
