//! Where an enemy walks.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::targets::{NEAR, Target};
use super::thinker::Thinker;
use crate::locomotion::Steering;
use crate::physics::{Body, Footing, Tread};
use crate::sim::{Actor, Intent, Plan, World};

/// An enemy looks again at where it should be once in this many ticks.
const RETHINK_TICKS: u32 = 8;
/// A near enemy faces a player who is within this height of it.
const WATCHING_HEIGHT: f32 = 16.0;
/// A cramped enemy changes sides for this much more room, in px.
const ROOMIER: f32 = 8.0;
/// The shares of a walk that are tried, to stop short of a floor that burns.
const SHORTER_WALKS: [f32; 3] = [1.0, 0.6, 0.3];
/// Where an enemy tries to stand when its own place is taken: farther out, and in other lanes.
const OTHER_PLACES: [Vec2; 8] = [
    Vec2::new(0.0, 14.0),
    Vec2::new(0.0, -14.0),
    Vec2::new(24.0, 0.0),
    Vec2::new(24.0, 14.0),
    Vec2::new(24.0, -14.0),
    Vec2::new(-24.0, 28.0),
    Vec2::new(-24.0, -28.0),
    Vec2::new(48.0, 0.0),
];
/// It sees whether it could walk to no more than this many of them.
const MOST_WALKS: usize = 2;
/// How near a ladder's foot an enemy gets before it takes hold.
const LADDER_REACH: f32 = 3.0;

impl World {
    /// Where a fighter would get to by walking `offset` from `feet`, without leaving the floor or the
    /// view, and stopping short of a floor that burns.
    pub(in crate::sim) fn beside(&self, actor: &Actor, feet: Vec3, offset: Vec2) -> Vec3 {
        let fence = if actor.seat().is_some() { self.camera().fence() } else { self.camera().ring() };
        let space = self.space().fenced(Some(fence));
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
        let mut steering = self.go_to(|thinker| thinker.take_post(target, offset, gap.x));
        if steering.wary && !steering.climb {
            let is_attacking = matches!(self.brain.plan, Plan::Engage(_));
            steering.heading = self.targets.crowd.make_way(self.actor, steering.heading, is_attacking);
        }
        let watchful = gap.x < NEAR && gap.z < WATCHING_HEIGHT && !self.brain.pilot.is_leaping();
        Intent { steering, face: if watchful { face } else { 0 }, ..Intent::default() }
    }

    /// Goes up a ladder after the player who is on it.
    pub(super) fn climb_after(&mut self, ladder: usize) -> Intent {
        let body = &self.actor.body;
        let foot = self.world.stage().ladders[ladder].perch(body.physique.size.y) + Vec3::Y;
        let is_there =
            (foot - body.position).abs().cmple(Vec3::splat(LADDER_REACH).with_z(body.physique.step)).all();
        Intent {
            steering: if is_there { self.brain.pilot.climb(-1) } else { self.go_to(|_| foot) },
            ..Intent::default()
        }
    }

    /// Chooses a place that nobody else has, and claims it.
    fn take_post(&mut self, target: &Target, offset: Vec2, distance: f32) -> Vec3 {
        if distance > offset.x + NEAR {
            self.brain.side = self.brain.side.toward(self.actor.body.position.x - target.feet.x);
            self.brain.stand = None;
            return target.feet;
        }
        let (crowd, id) = (&self.targets.crowd, self.actor.id);
        let is_attacking = matches!(self.brain.plan, Plan::Engage(_));
        let is_free = |place: &Vec3| crowd.is_free(id, *place, is_attacking);
        let mut post = self.post(target, offset);
        if !is_free(&post) {
            let (own, [left, right]) = (self.brain.side.sign(), self.world.camera().ring());
            let depth = self.world.stage().terrain.size().y as f32;
            // An attack must be made from its own distance and lane, so for that the other side comes first.
            let opposite = is_attacking.then_some(offset.with_x(-offset.x * own));
            let shifts = OTHER_PLACES.iter().filter(|shift| !is_attacking || shift.x > 0.0);
            let others = [own, -own]
                .into_iter()
                .flat_map(|side| shifts.clone().map(move |shift| (offset + *shift) * Vec2::new(side, 1.0)));
            let likely = opposite.into_iter().chain(others).filter(|other| {
                let place = target.feet + other.extend(0.0);
                (left..=right).contains(&place.x) && (0.0..depth).contains(&place.y) && is_free(&place)
            });
            let mut walked =
                likely.take(MOST_WALKS).map(|other| self.world.beside(self.actor, target.feet, other));
            post = walked
                .find(|place| (place.x - target.feet.x).abs() >= offset.x * 0.25 && is_free(place))
                .unwrap_or(post);
            self.brain.side = self.brain.side.toward(post.x - target.feet.x);
        }
        crowd.claim(id, post, is_attacking);
        self.brain.stand = Some((post - target.feet).xy().as_ivec2());
        post
    }

    /// Changes sides if there is much more room on the other.
    fn post(&mut self, target: &Target, offset: Vec2) -> Vec3 {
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
        let (world, actor) = (self.world, self.actor);
        let is_due =
            self.brain.goal.is_none() || world.clock().wrapping_add(actor.id.0).is_multiple_of(RETHINK_TICKS);
        let place = is_due.then(|| place(self));
        let (brain, routes) = (&mut *self.brain, &mut *self.routes);
        world.with_journey(actor, |journey| {
            brain.goal = place.map_or(brain.goal, |place| journey.locate(place));
            let steering = brain.goal.and_then(|goal| brain.pilot.steer(journey, routes, goal));
            brain.is_cut_off = steering.is_none() || brain.pilot.is_waiting();
            let toward_goal = || brain.goal.map(|goal| journey.edge_toward(journey.place_of(goal).xy()));
            steering.or_else(toward_goal).unwrap_or(Steering { wary: true, ..Steering::default() })
        })
    }
}
