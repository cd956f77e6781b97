//! How the bot gets about. It has the enemies' routes, but must keep itself from falling off things.

use glam::{I8Vec2, Vec3, Vec3Swizzles};

use super::Turn;
use crate::input::{Button, Buttons};
use crate::locomotion::Steering;
use crate::nav::{Journey, PatchId};
use crate::physics::{Aabb, sign};
use crate::sim::{Actor, State};

/// The bot looks again for the best place in its objective once in this many ticks.
const RETHINK_TICKS: u32 = 32;
/// The farthest that it goes out of its way for something to pick up, as the cost of the route.
const DETOUR: u32 = 420;

impl Turn<'_> {
    pub(super) fn carry_on(&mut self) -> Option<Buttons> {
        let steering = self.world.with_journey(self.hero, |journey| self.hand.pilot.carry_on(journey))?;
        Some(self.press(steering))
    }

    /// Goes on to the stage's objective, or with none keeps to the middle of the view.
    pub(super) fn advance(&mut self) -> Buttons {
        if self.hand.destination.is_none() || self.world.tick.is_multiple_of(RETHINK_TICKS) {
            let [left, right] = self.world.camera.fence();
            let middle = self.hero.body.position.with_x(f32::midpoint(left, right));
            let area = self
                .world
                .objective()
                .unwrap_or(Aabb::between(middle, middle).grown(Vec3::new(96.0, 48.0, 24.0)));
            self.hand.destination = self.nearest_place_in(&area);
        }
        self.hand.destination.and_then(|place| self.go_to(place)).unwrap_or_else(|| self.step(I8Vec2::ZERO))
    }

    /// Goes for a pickup that is in view and not far round.
    pub(super) fn forage(&mut self) -> Option<Buttons> {
        let (world, hero) = (self.world, self.hero);
        let wanted = |item: &&Actor| {
            let useful = world
                .kind_of(item)
                .pickup
                .is_some_and(|pickup| pickup.heal == 0 || hero.health < hero.full_health);
            useful && item.state == State::Free && item.body.grounded() && self.is_in_play(item.body.position)
        };
        let nearest = world
            .actors
            .iter()
            .filter(wanted)
            .min_by_key(|item| item.body.position.distance(hero.body.position) as u32)?;
        let place = nearest.body.position;
        let there = world.with_journey(hero, |journey| journey.graph.locate_safe(place))?;
        self.cost_to(there).filter(|&cost| cost < DETOUR).and_then(|_| self.go_to(place))
    }

    /// Whether a place is one that the screen lets a player get to.
    pub(super) fn is_in_play(&self, place: Vec3) -> bool {
        let [left, right] = self.world.camera.fence();
        self.world.camera.shows(place) && (left..=right).contains(&place.x)
    }

    fn cost_to(&mut self, goal: PatchId) -> Option<u32> {
        self.world.with_journey(self.hero, |journey| {
            self.routes.to(journey.graph, goal).cost_from(self.hand.pilot.whereabouts(journey)?)
        })
    }

    fn nearest_place_in(&mut self, area: &Aabb) -> Option<Vec3> {
        const MOST_TRIED: usize = 24;
        let feet = self.hero.body.position;
        let mut places = Vec::new();
        self.world.with_journey(self.hero, |journey| {
            journey.graph.search(&area.grown(Vec3::Z * 0.5), |id, patch| {
                let shared = Aabb { min: patch.area.min.max(area.min), max: patch.area.max.min(area.max) };
                let inner = shared.grown(-(shared.size() * 0.5).min(Vec3::splat(6.0)));
                places.push((patch.harmful, feet.max(inner.min).min(inner.max), id));
            });
        });
        places.sort_by_key(|&(harmful, place, id)| (harmful, place.distance(feet) as u32, id));
        places
            .into_iter()
            .take(MOST_TRIED)
            .find(|&(.., id)| self.cost_to(id).is_some())
            .map(|(_, place, _)| place)
    }

    /// The buttons that follow the route to a place, if there is one.
    pub(super) fn go_to(&mut self, place: Vec3) -> Option<Buttons> {
        let steering = self.world.with_journey(self.hero, |journey| {
            self.hand.pilot.steer(journey, self.routes, journey.graph.locate(place)?, place.xy())
        })?;
        Some(self.press(steering))
    }

    /// A careful step this way.
    pub(super) fn step(&mut self, heading: I8Vec2) -> Buttons {
        self.press(Steering { heading, wary: true, ..Steering::default() })
    }

    fn press(&mut self, mut steering: Steering) -> Buttons {
        let gait = self.world.kind_of(self.hero).gait;
        let controller = &self.world.players[self.seat].controller;
        let on_foot = self.hero.body.grounded();
        if on_foot
            && !steering.run
            && controller.would_run(steering.heading.x, gait.map_or(0, |gait| gait.double_tap_ticks))
        {
            // That would be a double tap, and the way ahead was judged at a walk.
            self.hand.pilot.interrupt();
            steering = Steering { heading: steering.heading.with_x(0), wary: true, ..Steering::default() };
        }
        if on_foot && steering.wary && !steering.climb {
            steering.heading =
                self.world.with_journey(self.hero, |journey| safest(steering.heading, journey));
        }
        Buttons::toward(steering.heading).with(Button::Jump, steering.jump).with(Button::Run, steering.run)
    }
}

/// As much of a heading as still leaves room to stop before any drop.
fn safest(heading: I8Vec2, journey: &Journey) -> I8Vec2 {
    let drift = journey.body.speed.xy() + journey.course.space.surface_under(journey.body).conveyor;
    let choices = [heading, heading.with_y(0), heading.with_x(0), I8Vec2::ZERO];
    choices
        .into_iter()
        .find(|&choice| journey.can_stop_after(choice))
        .unwrap_or((-drift).map(sign).as_i8vec2())
}
