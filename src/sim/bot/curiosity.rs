//! How the bot plays rules that it cannot read: it tries whatever there is to try, the least tried first.

use glam::{I8Vec2, Vec3};

use super::tried::{Lead, Tried};
use super::turn::{Errand, Goal, Turn};
use crate::content::logic::{Function, Incident, Rule, Trigger};
use crate::nav::Hope;
use crate::physics::Aabb;
use crate::sim::{Actor, Source, World};

/// It gives up on one thing after this many ticks.
const ATTENTION_TICKS: u32 = 600;
/// It looks for ways to no more than this many things at once.
const MOST_TRIED: usize = 12;

/// A lead, with how to follow it and whether that may end the stage.
type Prospect = (Lead, Goal, bool);

impl World {
    fn prospects(&self) -> Vec<Prospect> {
        let (stage, mut found) = (self.stage(), Vec::new());
        for (number, rule) in (0..).zip(&stage.rules).filter(|&(number, _)| !self.is_spent(number.into())) {
            let is_for_players =
                rule.owners.as_ref().is_none_or(|group| self.heroes().any(|it| self.is_in_group(it, group)));
            found.extend(self.prospect(Lead::Rule(number), rule, None).filter(|_| is_for_players));
        }
        for actor in self
            .actors()
            .iter()
            .filter(|actor| actor.seat().is_none() && actor.is_present() && !actor.is_beaten())
        {
            let is_live = |source: Source| !self.latch(source, Some(actor.id)).is_spent;
            let rules = self.rules_of(actor).enumerate().filter(|(_, (source, _))| is_live(*source));
            found.extend(rules.filter_map(|(number, (_, rule))| {
                self.prospect(Lead::Body(actor.id, number), rule, Some(actor))
            }));
            let can_break = actor.fighter().is_none() && actor.health > 0;
            found.extend(can_break.then_some((Lead::Thing(actor.id), Goal::Remove(actor.id), false)));
        }
        let waves =
            self.progress().waiting().filter_map(|number| Some((number, stage.waves[number].trigger?)));
        found.extend(waves.map(|(number, area)| (Lead::Wave(number), Goal::Touch(area), false)));
        found
    }

    fn prospect(&self, lead: Lead, rule: &Rule, owner: Option<&Actor>) -> Option<Prospect> {
        let whole = Aabb::between(Vec3::ZERO, self.stage().terrain.size().as_vec2().extend(0.0)).column();
        let goal = match (&rule.when, owner) {
            (Trigger::Enter(area), None) => Goal::Touch(area.intersection(&whole)?),
            (Trigger::Press { area, .. }, None) if area.intersection(&whole) == Some(whole) => return None,
            (Trigger::Press { button, area, .. }, _) => {
                Goal::Press(self.pressing_area(area, owner)?.intersection(&whole)?, *button)
            }
            (Trigger::Touch(_) | Trigger::On(Incident::Taken), Some(actor)) if actor.fighter().is_none() => {
                Goal::Touch(actor.hurt_box(self.kind_of(actor)).grown(Vec3::ONE))
            }
            _ => return None,
        };
        let ends = |function| matches!(function, Function::Clear | Function::Fail | Function::GoTo);
        Some((lead, goal, rule.then.calls.iter().any(|call| ends(call.function))))
    }
}

impl Turn<'_> {
    /// A button in view that it has never pressed.
    pub(super) fn new_button(&mut self) -> Option<Errand> {
        let [left, right] = self.world.camera().fence();
        self.follow_lead(
            |&(lead, goal, ends), tried| {
                !ends
                    && !tried.leads.contains_key(&lead)
                    && matches!(goal, Goal::Press(area, _) if area.min.x < right && area.max.x > left)
            },
            None,
        )
    }

    /// The thing that it has tried least, of which waiting at `close` is one.
    pub(super) fn explore(&mut self, close: Option<Errand>) -> Option<Errand> {
        self.follow_lead(|_, _| true, close).or(close)
    }

    fn follow_lead(
        &mut self,
        suits: impl Fn(&Prospect, &Tried) -> bool,
        close: Option<Errand>,
    ) -> Option<Errand> {
        if let Some(leader) = self.leader {
            let goal = match leader.errand.filter(|_| self.world.clock() < leader.curious_until)?.goal {
                Goal::Press(area, _) => Goal::StandIn(area),
                other => other,
            };
            return Some(Errand { goal, spot: self.spot_for(goal, Hope::None)?.0 });
        }
        let survey = &self.world.stage().survey;
        let mut prospects = if survey.is_scripted { self.world.prospects() } else { Vec::new() };
        prospects.retain(|prospect| suits(prospect, self.tried));
        prospects
            .extend(close.filter(|_| !prospects.is_empty()).map(|errand| (Lead::Wait, errand.goal, false)));
        let feet = self.hero.body.position;
        let distance = |goal: Goal| match goal {
            Goal::Touch(area) | Goal::StandIn(area) | Goal::Press(area, _) => {
                area.nearest_inside(feet, Vec3::ZERO).distance(feet)
            }
            Goal::Remove(id) => self.world.actor(id).map_or(0.0, |actor| actor.body.position.distance(feet)),
        };
        prospects.sort_by_key(|&(lead, goal, ends)| {
            (self.tried.leads.get(&lead).copied(), ends, distance(goal) as u32)
        });
        prospects.into_iter().take(MOST_TRIED).find_map(|(lead, goal, _)| {
            *self.tried.leads.entry(lead).or_default() += 1;
            let spot = if lead == Lead::Wait { close?.spot } else { self.spot_for(goal, Hope::None)?.0 };
            self.memory.curious_until =
                self.world.clock() + if lead == Lead::Wait { ATTENTION_TICKS / 4 } else { ATTENTION_TICKS };
            Some(Errand { goal, spot })
        })
    }

    /// Whether it is still following a lead.
    pub(super) fn is_curious(&self) -> bool {
        let is_done = |errand: Errand| match errand.goal {
            Goal::Touch(area) => area.contains(self.hero.body.position),
            Goal::Remove(id) => self.world.actor(id).is_none_or(Actor::is_out_of_play),
            Goal::StandIn(_) | Goal::Press(..) => false,
        };
        self.world.clock() < self.memory.curious_until && !self.memory.errand.is_none_or(is_done)
    }

    /// Stops short of a hazard that comes and goes, until it has just gone.
    pub(super) fn mind_hazards(&self, heading: I8Vec2) -> I8Vec2 {
        const STOPPING: f32 = 8.0;
        const SPARE_TICKS: u32 = 15;
        let (world, own) = (self.world, self.hero.hurt_box(self.world.kind_of(self.hero)));
        let ahead = own.shifted(heading.as_vec2().extend(0.0) * STOPPING);
        let bars = |actor: &Actor| {
            let Some(hazard) = world.kind_of(actor).hazard.as_ref().filter(|_| actor.is_present()) else {
                return false;
            };
            let is_quiet = |age: u32| [age, age + SPARE_TICKS].iter().all(|&age| hazard.is_quiet_at(age));
            let area = actor.place(&hazard.hit.bounds);
            is_quiet(0) && !is_quiet(actor.age) && area.intersects(&ahead) && !area.intersects(&own)
        };
        if world.stage().survey.has_hazards && world.actors().iter().any(bars) {
            I8Vec2::ZERO
        } else {
            heading
        }
    }
}
