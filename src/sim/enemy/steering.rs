//! Where an enemy walks.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::targets::{NEAR, Target};
use super::thinker::Thinker;
use crate::locomotion::Steering;
use crate::nav::Journey;
use crate::physics::{Body, Footing, Tread};
use crate::sim::{Actor, Intent, World};

/// An enemy looks again at where it should be once in this many ticks.
const RETHINK_TICKS: u32 = 8;
/// A near enemy faces a player who is within this height of it.
const WATCHING_HEIGHT: f32 = 16.0;
/// A cramped enemy changes sides for this much more room, in px.
const ROOMIER: f32 = 8.0;
/// The shares of a walk that are tried, to stop short of a floor that burns.
const SHORTER_WALKS: [f32; 3] = [1.0, 0.6, 0.3];

impl World {
    /// Lends `travel` a fighter's view of the world for finding its way.
    pub(in crate::sim) fn with_journey<T>(&self, actor: &Actor, travel: impl FnOnce(&Journey) -> T) -> T {
        let mut course = self.course();
        course.space = course.space.fenced(self.fence_of(actor));
        let graph = self.graph(actor.kind, actor.seat().is_some());
        let berth = &|id| self.berth(id);
        travel(&Journey { graph, course, body: &actor.body, stride: actor.stride(), berth })
    }

    /// Where a fighter would get to by walking `offset` from `feet`, without leaving the floor or the
    /// view, and stopping short of a floor that burns.
    pub(in crate::sim) fn beside(&self, actor: &Actor, feet: Vec3, offset: Vec2) -> Vec3 {
        let space = self.space().fenced(Some(self.camera().fence()));
        let mut walked = SHORTER_WALKS.into_iter().map(|share| {
            let mut body = Body { position: feet, footing: Footing::Ground, ..actor.body };
            space.sweep(&mut body, (offset * share).extend(0.0), Tread::Wary);
            body
        });
        walked.find(|body| space.surface_under(body).damage == 0).map_or(feet, |body| body.position)
    }
}

impl Thinker<'_> {
    pub(super) fn carry_on(&mut self) -> Option<Steering> {
        let (world, pilot) = (self.world, &mut self.brain.pilot);
        let actor = self.actor;
        pilot
            .is_under_way(&actor.body, actor.stride())
            .then(|| world.with_journey(actor, |journey| pilot.carry_on(journey)))?
    }

    /// Makes for the place that is `offset` from the player on its own side, and faces them once near.
    pub(super) fn keep_near(&mut self, target: &Target, offset: Vec2, face: i8) -> Intent {
        let gap = (target.feet - self.actor.body.position).abs();
        let steering = self.go_to(|thinker| thinker.post(target, offset, gap.x));
        let watchful = gap.x < NEAR && gap.z < WATCHING_HEIGHT && !self.brain.pilot.is_leaping();
        Intent { steering, face: if watchful { face } else { 0 }, ..Intent::default() }
    }

    /// Changes sides if there is much more room on the other.
    fn post(&mut self, target: &Target, offset: Vec2, distance: f32) -> Vec3 {
        if distance > offset.x + NEAR {
            self.brain.side = self.brain.side.toward(self.actor.body.position.x - target.feet.x);
            return target.feet;
        }
        let on = |side: f32| self.world.beside(self.actor, target.feet, offset.with_x(offset.x * side));
        let room = |place: Vec3| (place.x - target.feet.x).abs();
        let own = on(self.brain.side.sign());
        if room(own) >= offset.x * 0.5 {
            return own;
        }
        let other = on(-self.brain.side.sign());
        if room(other) <= room(own) + ROOMIER {
            return own;
        }
        self.brain.side = self.brain.side.flipped();
        other
    }

    /// Follows the route to a place. With no route, goes as near as its own floor allows and waits there.
    pub(super) fn go_to(&mut self, place: impl FnOnce(&mut Self) -> Vec3) -> Steering {
        let actor = self.actor;
        if self.brain.goal.is_none()
            || self.world.tick().wrapping_add(actor.id.0).is_multiple_of(RETHINK_TICKS)
        {
            let graph = self.world.graph(actor.kind, false);
            let place = place(self);
            self.brain.goal = graph.locate(place).map(|patch| (patch, place.xy().as_ivec2()));
        }
        let Some((patch, goal)) = self.brain.goal else {
            self.brain.lost = self.brain.lost.saturating_add(1);
            return Steering { wary: true, ..Steering::default() };
        };
        let (world, pilot) = (self.world, &mut self.brain.pilot);
        let (steering, found) = world.with_journey(actor, |journey| {
            match pilot.steer(journey, self.routes, patch, goal.as_vec2()) {
                Some(steering) => (steering, true),
                None => (journey.edge_toward(goal.as_vec2()), false),
            }
        });
        let is_present = found && world.camera().shows(actor.body.position);
        self.brain.lost = if is_present { 0 } else { self.brain.lost.saturating_add(1) };
        steering
    }
}
