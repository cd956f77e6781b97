//! What the bot must do next to get on: set off a wave, reach the exit, or whatever opens the way to those.

use glam::Vec3;

use super::turn::{Errand, Goal, Turn};
use crate::content::logic::Trigger;
use crate::nav::{Hope, PatchId, Plot, Spot};
use crate::physics::Aabb;
use crate::sim::World;

/// It looks at the ways to this many of the next triggers, and to this many places in all.
const TRIGGERS_AHEAD: usize = 3;
const MOST_GOALS: usize = 16;
/// A way is looked for to no more than this many parts of a place.
const MOST_TRIED: usize = 24;
/// How far from the edge of its floor it waits for a way on, in px.
const WAITING_MARGIN: f32 = 20.0;
/// A solid is struck from within this distance of its box.
const BESIDE: Vec3 = Vec3::new(22.0, 0.0, 8.0);

impl World {
    /// The places that end a stage, in order: the next triggers, and then the exit.
    fn goals(&self) -> impl Iterator<Item = Goal> {
        let triggers = self.triggers_ahead().take(TRIGGERS_AHEAD).map(|(_, area)| Goal::Touch(area));
        triggers.chain(self.stage().exit.map(Goal::StandIn))
    }

    /// What a player can do that would open, start, drop or break a fixture.
    fn ways_to_change(&self, fixture: u32) -> impl Iterator<Item = Goal> {
        let (fixture, stage) = (&self.fixtures()[fixture as usize], self.stage());
        let unspent =
            fixture.rules.iter().filter(|&&rule| !self.is_spent(rule)).map(|&rule| &stage.rules[rule]);
        // Any other rule is tried in its turn, since there is no knowing whether it would work.
        let by_rule = unspent.filter(|rule| rule.is_plain()).filter_map(|rule| match rule.when {
            Trigger::Enter(area) => Some(Goal::Touch(area)),
            Trigger::WaveStarted(wave) | Trigger::WaveBeaten(wave) => {
                stage.trigger_before(wave).map(Goal::Touch)
            }
            Trigger::Gone(ref ids) => ids
                .iter()
                .find(|&&id| self.actor(id).is_some_and(|it| !it.is_out_of_play()))
                .map(|&id| Goal::Remove(id)),
            _ => None,
        });
        by_rule
            .chain(self.body_of(fixture).filter(|_| fixture.is_breakable).map(|body| Goal::Remove(body.id)))
    }
}

impl Turn<'_> {
    /// What would open a later way comes first if it lies on this side of the next goal, since there may be no
    /// coming back for it.
    pub(super) fn choose_errand(&mut self) -> Option<Errand> {
        let mut goals: Vec<_> = self.world.goals().collect();
        let looks_ahead = self.world.fixtures().iter().any(|fixture| !fixture.rules.is_empty());
        let (direct, mut reachable) = (goals.len(), Vec::new());
        for number in 0..MOST_GOALS {
            let Some(&goal) = goals.get(number).filter(|_| looks_ahead || reachable.is_empty()) else {
                break;
            };
            match self.spot_for(goal, Hope::None) {
                Some((spot, place)) => reachable.push((number, place.x, Errand { goal, spot })),
                None => {
                    let bars = self.bars_to(goal, Hope::Reasonable).into_iter();
                    for way in bars.flat_map(|fixture| self.world.ways_to_change(fixture)) {
                        goals.extend((!goals.contains(&way)).then_some(way));
                    }
                }
            }
        }
        let next = reachable.first().filter(|first| first.0 == 0).map_or(f32::INFINITY, |first| first.1);
        let first = reachable
            .iter()
            .filter(|&&(number, x, _)| number >= direct && x <= next)
            .min_by_key(|it| it.1 as i32);
        let errand = first.or(reachable.first()).map(|&(.., errand)| errand);
        let is_in_vain = |errand: &Errand| matches!(errand.goal, Goal::StandIn(exit) if exit.contains(self.hero.body.position));
        errand.filter(|errand| !is_in_vain(errand)).or_else(|| {
            let close = errand.or_else(|| self.get_close(*goals.first()?));
            self.explore(close)
        })
    }

    /// Goes as far toward a goal as it can: up to what bars the way or, if it knows of none, to the nearest floor.
    fn get_close(&mut self, goal: Goal) -> Option<Errand> {
        let (Goal::Touch(area) | Goal::StandIn(area)) = goal else { return None };
        let hoped = [Hope::Reasonable, Hope::Boundless]
            .into_iter()
            .find_map(|hope| Some((hope, self.spot_for(goal, hope)?.0)));
        self.world.with_journey(self.hero, |journey| {
            let (graph, here, feet) =
                (journey.graph, self.memory.pilot.whereabouts(journey)?, journey.body.position);
            let gap = |id: &PatchId| graph.patch(*id).plot.facing_points(&Plot::under(&area));
            let patch = match hoped {
                Some((hope, spot)) => {
                    let route = self.routes.to(graph, &journey.outlook.hoping(hope), spot.patch);
                    route.bars(here, graph, journey.outlook).next()?.1
                }
                None => {
                    let floors = graph
                        .spread([here], true, |_| true)
                        .into_iter()
                        .filter(|&id| graph.patch(id).is_safe());
                    floors.min_by_key(|id| gap(id).0.distance(gap(id).1) as u32)?
                }
            };
            let floor = graph.patch(patch);
            let near = if floor.travels() {
                floor.plot.centre()
            } else {
                area.nearest_inside(feet, Vec3::ZERO).truncate()
            };
            let spot = Spot { patch, at: floor.plot.nearest(near, WAITING_MARGIN).extend(floor.area.max.z) };
            Some(Errand { goal: Goal::StandIn(area), spot })
        })
    }

    /// The first fixture that keeps it from the stage's next goal.
    pub(super) fn hindrance(&mut self) -> Option<u32> {
        let goal = self.world.goals().next().filter(|&goal| self.spot_for(goal, Hope::None).is_none())?;
        [Hope::Reasonable, Hope::Boundless]
            .into_iter()
            .find_map(|hope| self.bars_to(goal, hope).first().copied())
    }

    /// A point some way along the route to the stage's next goal.
    pub(super) fn signpost(&mut self) -> Option<Vec3> {
        let goal = self.world.goals().next().filter(|_| self.world.wave().is_none())?;
        let (spot, place) = self.spot_for(goal, Hope::Reasonable)?;
        self.world.with_journey(self.hero, |journey| {
            let route = self.routes.to(journey.graph, &journey.outlook.hoping(Hope::Reasonable), spot.patch);
            Some(route.landmark(self.memory.pilot.whereabouts(journey)?, journey).unwrap_or(place))
        })
    }

    /// The fixtures that now bar the way which it hopes for.
    fn bars_to(&mut self, goal: Goal, hope: Hope) -> Vec<u32> {
        let spot = self.spot_for(goal, hope);
        let bars = self.world.with_journey(self.hero, |journey| {
            let route = self.routes.to(journey.graph, &journey.outlook.hoping(hope), spot?.0.patch);
            Some(
                route
                    .bars(self.memory.pilot.whereabouts(journey)?, journey.graph, journey.outlook)
                    .map(|bar| bar.0)
                    .collect(),
            )
        });
        bars.unwrap_or_default()
    }

    pub(super) fn spot_for(&mut self, goal: Goal, hope: Hope) -> Option<(Spot, Vec3)> {
        match goal {
            Goal::StandIn(area) | Goal::Press(area, _) => self.nearest_spot_in(&area, hope),
            Goal::Touch(area) => self.nearest_spot_in(&area, hope).or_else(|| {
                self.nearest_spot_in(&self.world.kind_of(self.hero).within_a_jump_of(&area), hope)
            }),
            Goal::Remove(id) => {
                let actor = self.world.actor(id)?;
                let (bounds, floor) =
                    (actor.body.bounds(), self.world.space().without(&[id]).floor_under(&actor.body).z);
                let level = Aabb { min: bounds.min.with_z(floor), max: bounds.max.with_z(floor) };
                self.nearest_spot_in(
                    &level.grown(if actor.is_solid() { BESIDE } else { BESIDE.with_x(0.0) }),
                    hope,
                )
            }
        }
    }

    /// The nearest spot in an area that there is a way to, and where that is.
    pub(super) fn nearest_spot_in(&mut self, area: &Aabb, hope: Hope) -> Option<(Spot, Vec3)> {
        let feet = self.hero.body.position;
        self.world.with_journey(self.hero, |journey| {
            let (graph, outlook, mut spots) = (journey.graph, journey.outlook.hoping(hope), Vec::new());
            let here = self.memory.pilot.whereabouts(journey)?;
            graph.spots_in(area, feet, &outlook, |spot, place| spots.push((spot, place)));
            // A walk ends up to a pixel short.
            let well_inside = area.column().grown(Vec3::new(-1.5, -1.5, 0.0));
            spots.sort_by_key(|&(spot, place)| {
                (
                    graph.patch(spot.patch).harmful,
                    !well_inside.contains(place),
                    place.distance(feet) as u32,
                    spot.patch,
                )
            });
            let has_way = |(spot, place): &(Spot, Vec3)| {
                outlook.spans([place.x; 2])
                    && self.routes.to(graph, &outlook, spot.patch).cost_from(here).is_some()
            };
            spots.into_iter().take(MOST_TRIED).find(has_way)
        })
    }
}
