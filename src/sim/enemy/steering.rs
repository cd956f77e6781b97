//! Where an enemy walks.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Thinker;
use super::targets::{NEAR, Target};
use crate::locomotion::Steering;
use crate::nav::Journey;
use crate::physics::{Body, Footing, Tread};
use crate::sim::fighter::Intent;
use crate::sim::{Actor, World};

/// An enemy looks again at where it should be once in this many ticks.
const RETHINK_TICKS: u32 = 8;

impl World {
    /// Lends `travel` a fighter's view of the world for finding its way.
    pub(in crate::sim) fn with_journey<T>(&self, actor: &Actor, travel: impl FnOnce(&Journey) -> T) -> T {
        let mut course = self.course();
        course.space = course.space.fenced(self.fence_of(actor));
        let graph = self.arena.atlas.graph(self.stage(), actor.kind, actor.seat().is_some());
        travel(&Journey {
            graph,
            course,
            body: &actor.body,
            stride: actor.stride,
            berth: &|id| self.berth(id),
        })
    }

    /// Where a fighter would get to by walking `offset` from `feet`, without leaving the floor or the
    /// view, and stopping short of a floor that burns.
    pub(in crate::sim) fn beside(&self, actor: &Actor, feet: Vec3, offset: Vec2) -> Vec3 {
        let space = self.space().fenced(Some(self.camera.fence()));
        let mut walked = [1.0, 0.6, 0.3].into_iter().map(|share| {
            let mut body = Body { position: feet, footing: Footing::Ground, ..actor.body };
            space.sweep(&mut body, (offset * share).extend(0.0), Tread::Wary);
            body
        });
        walked.find(|body| space.surface_under(body).damage == 0).map_or(feet, |body| body.position)
    }
}

impl Thinker<'_, '_> {
    pub(super) fn carry_on(&mut self) -> Option<Steering> {
        let (world, pilot) = (&*self.tick.world, &mut self.brain.pilot);
        let actor = &world.actors[self.index];
        pilot
            .is_under_way(&actor.body, actor.stride)
            .then(|| world.with_journey(actor, |journey| pilot.carry_on(journey)))?
    }

    /// Makes for the place that is `offset` from the player on its own side, and faces them once near.
    pub(super) fn keep_near(&mut self, mark: &Target, offset: Vec2, face: i8) -> Intent {
        let gap = (mark.feet - self.actor().body.position).abs();
        let steering = self.go_to(|thinker| thinker.post(mark, offset, gap.x));
        let watchful = gap.x < NEAR && gap.z < 16.0 && !self.brain.pilot.is_leaping();
        Intent { steering, face: if watchful { face } else { 0 }, ..Intent::default() }
    }

    /// Changes sides if there is much more room on the other.
    fn post(&mut self, mark: &Target, offset: Vec2, distance: f32) -> Vec3 {
        if distance > offset.x + NEAR {
            self.brain.side = self.brain.side.toward(self.actor().body.position.x - mark.feet.x);
            return mark.feet;
        }
        let on = |side: f32| self.tick.world.beside(self.actor(), mark.feet, offset.with_x(offset.x * side));
        let room = |place: Vec3| (place.x - mark.feet.x).abs();
        let own = on(self.brain.side.sign());
        if room(own) >= offset.x * 0.5 {
            return own;
        }
        let other = on(-self.brain.side.sign());
        if room(other) <= room(own) + 8.0 {
            return own;
        }
        self.brain.side = self.brain.side.flipped();
        other
    }

    /// Follows the route to a place. With no route, goes as near as its own floor allows and waits there.
    pub(super) fn go_to(&mut self, place: impl FnOnce(&mut Self) -> Vec3) -> Steering {
        let actor = self.actor();
        if self.brain.goal.is_none()
            || self.tick.world.tick.wrapping_add(actor.id.0).is_multiple_of(RETHINK_TICKS)
        {
            let graph = self.tick.arena.atlas.graph(self.tick.stage, actor.kind, false);
            let place = place(self);
            self.brain.goal = graph.locate(place).map(|patch| (patch, place.xy().as_ivec2()));
        }
        let Some((patch, goal)) = self.brain.goal else {
            self.brain.lost = self.brain.lost.saturating_add(1);
            return Steering { wary: true, ..Steering::default() };
        };
        let (world, pilot) = (&*self.tick.world, &mut self.brain.pilot);
        let actor = &world.actors[self.index];
        let (steering, found) = world.with_journey(actor, |journey| {
            match pilot.steer(journey, self.routes, patch, goal.as_vec2()) {
                Some(steering) => (steering, true),
                None => (journey.edge_toward(goal.as_vec2()), false),
            }
        });
        self.brain.lost = if found && world.camera.shows(actor.body.position) {
            0
        } else {
            self.brain.lost.saturating_add(1)
        };
        steering
    }
}
