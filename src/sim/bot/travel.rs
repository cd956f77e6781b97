//! How the bot gets about. It has the enemies' routes, but must keep itself from falling off things.

use glam::{I8Vec2, Vec2, Vec3, Vec3Swizzles};

use super::turn::Turn;
use crate::input::{Button, Buttons};
use crate::locomotion::Steering;
use crate::nav::{Journey, PatchId};
use crate::physics::{Aabb, sign};
use crate::sim::{Actor, State};

/// The bot looks again for the best place in its objective once in this many ticks.
const RETHINK_TICKS: u32 = 32;
/// The farthest that it goes out of its way for something to pick up, as the cost of the route.
const DETOUR: u32 = 420;
/// After this many ticks of foraging with no fight between, it leaves the thing that it was after.
const FORAGING_TICKS: u16 = 480;
/// How far off a crate's centre can be for a kick to land.
const KICK_RANGE: Vec3 = Vec3::new(34.0, 9.0, 8.0);
/// How many ticks ahead it looks on a conveyor.
const DRIFT_TICKS: f32 = 40.0;

impl Turn<'_> {
    pub(super) fn carry_on(&mut self) -> Option<Buttons> {
        let steering = self.world.with_journey(self.hero, |journey| self.memory.pilot.carry_on(journey))?;
        Some(self.press(steering))
    }

    /// Goes on to the stage's objective, or with none keeps to the middle of the view.
    pub(super) fn advance(&mut self) -> Buttons {
        if self.memory.destination.is_none() || self.world.tick().is_multiple_of(RETHINK_TICKS) {
            let [left, right] = self.world.camera().fence();
            let middle = self.hero.body.position.with_x(f32::midpoint(left, right));
            let around = Aabb::between(middle, middle).grown(Vec3::new(96.0, 48.0, 24.0));
            self.memory.destination = self.nearest_place_in(&self.world.objective().unwrap_or(around));
        }
        self.memory.destination.and_then(|place| self.go_to(place)).unwrap_or_else(|| self.step(I8Vec2::ZERO))
    }

    /// Goes for a pickup that is not far round, and when hurt breaks open what may hold food.
    pub(super) fn forage(&mut self) -> Option<Buttons> {
        let (world, hero) = (self.world, self.hero);
        let hurt = hero.health < hero.full_health * 3 / 4;
        let wanted = |item: &&Actor| {
            let kind = world.kind_of(item);
            let useful = kind.pickup.map_or(hurt && item.is_solid() && kind.health > 0, |pickup| {
                pickup.heal == 0 || hero.health < hero.full_health
            });
            let lies_still = item.state == State::Free && item.body.grounded();
            useful && lies_still && self.is_in_play(item.body.position) && item.id > self.memory.passed_over
        };
        let distance = |item: &&Actor| item.body.position.distance(hero.body.position) as u32;
        let item = world.actors().iter().filter(wanted).min_by_key(distance)?;
        let (gap, mut place) = (item.body.position - hero.body.position, item.body.position);
        self.memory.foraging += 1;
        if self.memory.foraging > FORAGING_TICKS {
            self.memory.foraging = 0;
            self.memory.passed_over = item.id;
        }
        if item.is_solid() && gap.abs().cmple(KICK_RANGE).all() {
            let facing_it = hero.facing.toward(gap.x) == hero.facing;
            return Some(if facing_it {
                self.tap(Button::Kick.into())
            } else {
                self.step(I8Vec2::X * sign(gap.x) as i8)
            });
        } else if item.is_solid() {
            place.x -= hero.facing.toward(gap.x).sign() * (KICK_RANGE.x - 6.0);
        }
        let there = world.with_journey(hero, |journey| journey.graph.locate_safe(place))?;
        self.cost_to(there).filter(|&cost| cost < DETOUR).and_then(|_| self.go_to(place))
    }

    /// Gets off a floor that burns, or that is carrying it to an edge.
    pub(super) fn find_firm_ground(&mut self) -> Option<Buttons> {
        let (feet, surface) = (self.hero.body.position, self.world.space().surface_under(&self.hero.body));
        let drift = surface.conveyor * DRIFT_TICKS;
        let ahead = self.world.space().stance(&self.hero.body, feet.xy() + drift);
        if drift != Vec2::ZERO && ahead.is_some_and(|floor| floor.z.is_infinite()) {
            return Some(self.step((-drift).map(sign).as_i8vec2()));
        }
        let around = Aabb::between(feet, feet).grown(Vec3::new(96.0, 64.0, 16.0));
        let place = (surface.damage > 0).then(|| self.nearest_place_in(&around))??;
        self.go_to(place)
    }

    /// Whether a place is one that the screen's sides let a player get to.
    pub(super) fn is_in_play(&self, place: Vec3) -> bool {
        let [left, right] = self.world.camera().fence();
        (left..=right).contains(&place.x)
    }

    /// A point some way along the route to the stage's objective.
    pub(super) fn signpost(&mut self) -> Option<Vec3> {
        let goal = self.nearest_place_in(&self.world.objective()?)?;
        self.world.with_journey(self.hero, |journey| {
            let route = self.routes.to(journey.graph, journey.graph.locate(goal)?);
            Some(route.landmark(self.memory.pilot.whereabouts(journey)?, journey).unwrap_or(goal))
        })
    }

    fn cost_to(&mut self, goal: PatchId) -> Option<u32> {
        self.world.with_journey(self.hero, |journey| {
            self.routes.to(journey.graph, goal).cost_from(self.memory.pilot.whereabouts(journey)?)
        })
    }

    fn nearest_place_in(&mut self, area: &Aabb) -> Option<Vec3> {
        const MOST_TRIED: usize = 24;
        let feet = self.hero.body.position;
        let mut places = Vec::new();
        self.world.with_journey(self.hero, |journey| {
            journey.graph.search(&area.grown(Vec3::Z * 0.5), |id, patch| {
                places.push((patch.harmful, patch.part_in(area).nearest_inside(feet, Vec3::splat(6.0)), id));
            });
        });
        places.sort_by_key(|&(harmful, place, id)| (harmful, place.distance(feet) as u32, id));
        let (_, place, _) =
            places.into_iter().take(MOST_TRIED).find(|&(.., id)| self.cost_to(id).is_some())?;
        Some(place)
    }

    /// The buttons that follow the route to a place, if there is one.
    pub(super) fn go_to(&mut self, place: Vec3) -> Option<Buttons> {
        let steering = self.world.with_journey(self.hero, |journey| {
            self.memory.pilot.steer(journey, self.routes, journey.graph.locate(place)?, place.xy())
        })?;
        Some(self.press(steering))
    }

    pub(super) fn step(&mut self, heading: I8Vec2) -> Buttons {
        self.press(Steering { heading, wary: true, ..Steering::default() })
    }

    fn press(&mut self, mut steering: Steering) -> Buttons {
        let double_tap_ticks = self.world.kind_of(self.hero).gait.map_or(0, |gait| gait.double_tap_ticks);
        let controller = &self.world.players()[self.seat].controller;
        let on_foot = self.hero.body.grounded();
        if on_foot && !steering.run && controller.would_run(steering.heading.x, double_tap_ticks) {
            // That would be a double tap, and the way ahead was judged at a walk.
            self.memory.pilot.interrupt();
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
    let safe = choices.into_iter().find(|&choice| journey.can_stop_after(choice));
    safe.unwrap_or((-drift).map(sign).as_i8vec2())
}
