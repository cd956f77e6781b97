//! How the bot gets about. It has the enemies' routes, but must keep itself from falling off things.

use glam::{I8Vec2, Vec2, Vec3, Vec3Swizzles};

use super::turn::{Errand, Goal, Turn};
use crate::content::Carry;
use crate::input::{Button, Buttons};
use crate::locomotion::Steering;
use crate::nav::{Hope, Journey, Spot};
use crate::physics::{Aabb, sign};
use crate::sim::{Actor, State};

/// The bot looks again for the best place in its objective once in this many ticks.
const RETHINK_TICKS: u32 = 32;
/// The farthest that it goes out of its way for something to pick up, as the cost of the route.
const DETOUR: u32 = 420;
/// After this many ticks of foraging with no fight between, it leaves the thing that it was after.
const FORAGING_TICKS: u16 = 480;
/// How far off a solid's box can be for a kick to land.
const KICK_RANGE: Vec3 = Vec3::new(22.0, 2.0, 8.0);
/// It holds jump for this many ticks to touch something overhead.
const JUMP_TICKS: u8 = 20;
/// How far from a platform's edges it waits for a fight, in px.
const RIDING_MARGIN: f32 = 20.0;
/// How many ticks ahead it looks on a conveyor.
const DRIFT_TICKS: f32 = 40.0;
/// It is getting nowhere if it walks within this many px of one place for this many ticks.
const DITHERING: (f32, u16) = (12.0, 240);

impl Turn<'_> {
    pub(super) fn carry_on(&mut self) -> Option<Buttons> {
        let steering = self.world.with_journey(self.hero, |journey| self.memory.pilot.carry_on(journey))?;
        Some(self.press(steering))
    }

    /// Goes on with what the stage needs, or in a fight keeps its place.
    pub(super) fn advance(&mut self) -> Buttons {
        let (world, tick) = (self.world, self.world.tick());
        if !self.is_curious()
            && self.memory.chosen_at.is_none_or(|chosen| tick.wrapping_sub(chosen) >= RETHINK_TICKS)
        {
            let choose = |turn: &mut Self| turn.new_button().or_else(|| turn.choose_errand());
            self.memory.curious_until = 0;
            self.memory.errand =
                world.wave().is_none().then(|| choose(self)).flatten().or_else(|| self.keep_place());
            self.memory.chosen_at = Some(tick);
        }
        self.memory
            .errand
            .and_then(|errand| self.run_errand(errand))
            .unwrap_or_else(|| self.step(I8Vec2::ZERO))
    }

    /// Stays on the platform that it is riding, or else keeps to the middle of the view.
    fn keep_place(&mut self) -> Option<Errand> {
        let (feet, [left, right]) = (self.hero.body.position, self.world.camera().fence());
        let middle = feet.with_x(f32::midpoint(left, right));
        let around = Aabb::between(middle, middle).grown(Vec3::new(96.0, 48.0, 24.0));
        let spot = match self.world.platform_of(self.hero) {
            Some(platform) => {
                let place = platform
                    .bounds
                    .nearest_inside(feet, Vec3::splat(RIDING_MARGIN))
                    .with_z(platform.bounds.max.z);
                self.world.with_journey(self.hero, |journey| journey.locate(place))?
            }
            None => self
                .nearest_spot_in(&around, Hope::None)
                .map(|found| found.0)
                .filter(|&spot| self.is_handy(spot))?,
        };
        Some(Errand { goal: Goal::StandIn(around), spot })
    }

    fn run_errand(&mut self, Errand { goal, spot }: Errand) -> Option<Buttons> {
        let (world, feet) = (self.world, self.hero.body.position);
        match goal {
            Goal::Remove(id) => {
                let actor = world.actor(id)?;
                let can_take = || world.item_within_reach(self.hero) == world.index_of(id);
                self.smash(actor)
                    .or_else(|| can_take().then(|| self.tap(Button::Punch.into())))
                    .or_else(|| self.head_for(spot))
            }
            Goal::Touch(area) if feet.z < area.min.z && area.column().contains(feet) && self.is_at(spot) => {
                self.memory.jumping = JUMP_TICKS;
                Some(Buttons::NONE)
            }
            Goal::Press(area, button) if area.contains(feet) => {
                self.memory.curious_until = 0;
                self.memory.errand = None;
                Some(button.into())
            }
            Goal::Touch(_) | Goal::StandIn(_) | Goal::Press(..) => self.head_for(spot),
        }
    }

    fn is_at(&self, spot: Spot) -> bool {
        self.world
            .with_journey(self.hero, |journey| journey.place_of(spot).distance(journey.body.position) <= 4.0)
    }

    /// Turns to a thing that can be broken and kicks it, if it is in range.
    fn smash(&mut self, solid: &Actor) -> Option<Buttons> {
        let feet = self.hero.body.position;
        let gap = solid.body.bounds().nearest_inside(feet, Vec3::ZERO) - feet;
        let is_facing = self.hero.facing.toward(gap.x) == self.hero.facing;
        (solid.fighter().is_none() && solid.health > 0 && gap.x != 0.0 && gap.abs().cmple(KICK_RANGE).all())
            .then(|| {
                if is_facing {
                    self.tap(Button::Kick.into())
                } else {
                    self.step(I8Vec2::X * sign(gap.x) as i8)
                }
            })
    }

    /// Goes for a pickup or a mount that is not far round, and when hurt breaks open what may hold food.
    pub(super) fn forage(&mut self) -> Option<Buttons> {
        let (world, hero) = (self.world, self.hero);
        let hurt = u32::from(hero.health) < u32::from(hero.full_health) * 3 / 4;
        let wanted = |item: &&Actor| {
            let kind = world.kind_of(item);
            let useful = kind.pickup.map_or(hurt && item.is_solid() && kind.health > 0, |pickup| {
                pickup.heal == 0 || hero.health < hero.full_health
            });
            let useful = useful
                || (kind.carry == Some(Carry::Mount) && item.fighter().is_none() && hero.rider().is_none());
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
        if item.is_solid() {
            place.x -=
                hero.facing.toward(gap.x).sign() * (item.body.physique.size.x * 0.5 + KICK_RANGE.x - 6.0);
        }
        let spot = world.with_journey(hero, |journey| {
            let spot = journey.locate(place)?;
            let patch = journey.graph.patch(spot.patch);
            (patch.closest(spot.at).distance(spot.at) <= 8.5 && journey.outlook.is_dependable(patch))
                .then_some(spot)
        });
        let can_mount = world.kind_of(item).carry == Some(Carry::Mount)
            && world.item_within_reach(hero) == world.index_of(item.id);
        self.smash(item)
            .or_else(|| can_mount.then(|| self.tap(Button::Punch.into())))
            .or_else(|| spot.filter(|&spot| self.is_handy(spot)).and_then(|spot| self.head_for(spot)))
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
        let (spot, _) = (surface.damage > 0).then(|| self.nearest_spot_in(&around, Hope::None))??;
        self.head_for(spot)
    }

    /// Whether a place is one that the screen's sides let a player get to.
    pub(super) fn is_in_play(&self, place: Vec3) -> bool {
        let [left, right] = self.world.camera().fence();
        (left..=right).contains(&place.x)
    }

    /// Whether a spot is not far round, on the floor that it is on.
    fn is_handy(&mut self, spot: Spot) -> bool {
        self.world.with_journey(self.hero, |journey| {
            let here = self.memory.pilot.whereabouts(journey);
            let cost = here
                .and_then(|here| self.routes.to(journey.graph, &journey.outlook, spot.patch).cost_from(here));
            journey.graph.patch(spot.patch).platform() == journey.aboard.map(|platform| platform.id)
                && cost.is_some_and(|cost| cost < DETOUR)
        })
    }

    /// The buttons that follow the route to a place, if there is one.
    pub(super) fn go_to(&mut self, place: Vec3) -> Option<Buttons> {
        self.head_for(self.world.with_journey(self.hero, |journey| journey.locate(place))?)
    }

    fn head_for(&mut self, spot: Spot) -> Option<Buttons> {
        let steering = self
            .world
            .with_journey(self.hero, |journey| self.memory.pilot.steer(journey, self.routes, spot))?;
        if self.is_dithering(steering) {
            self.world.with_journey(self.hero, |journey| {
                self.memory.pilot.try_another_way(journey, self.routes, spot)
            });
        }
        Some(self.press(steering))
    }

    /// Whether it has long been walking to and fro in one place, as it can between two links that lead to each other.
    fn is_dithering(&mut self, steering: Steering) -> bool {
        let (feet, (place, ticks)) = (self.hero.body.position, self.memory.lingering);
        let stays =
            feet.distance(place) < DITHERING.0 && !self.memory.pilot.is_waiting() && ticks < DITHERING.1;
        let walks = u16::from(steering.heading != I8Vec2::ZERO && self.world.wave().is_none());
        self.memory.lingering = if stays { (place, ticks + walks) } else { (feet, 0) };
        ticks == DITHERING.1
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
            steering.heading = self
                .world
                .with_journey(self.hero, |journey| safest(self.mind_hazards(steering.heading), journey));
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
