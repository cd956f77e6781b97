//! Looks at whether each rule is set off.

use glam::Vec3;

use crate::content::Diagnostic;
use crate::content::logic::{Incident, Rule, Subject, Trigger};
use crate::input::{Button, MAX_PLAYERS};
use crate::physics::{Aabb, BodyId};
use crate::sim::{Actor, Director, EventKind, Job, Latch, Roles, Source, State, WaveState, World};

/// A player this near to a body can press a button at it, in px from its box.
const BESIDE: Vec3 = Vec3::new(20.0, 12.0, 16.0);

/// One rule, as the stage's or as one body's own.
#[derive(Clone, Copy)]
struct Instance<'a> {
    rule: &'a Rule,
    source: Source,
    /// The index of the body.
    owner: Option<usize>,
}

impl World {
    /// Whether one of the stage's own rules has acted, and will not again.
    pub(crate) fn is_spent(&self, rule: usize) -> bool {
        self.logic().latches[rule].is_spent
    }

    /// Where a player must be to press a button for a rule, which may be a body's own.
    pub(in crate::sim) fn pressing_area(&self, area: &Aabb, owner: Option<&Actor>) -> Option<Aabb> {
        let other = owner.filter(|owner| owner.seat().is_none());
        other.map_or(Some(*area), |other| other.body.bounds().grown(BESIDE).intersection(area))
    }

    /// A body's own rules: those of its kind, and those of the stage that are for it.
    pub(in crate::sim) fn rules_of(&self, actor: &Actor) -> impl Iterator<Item = (Source, &Rule)> {
        let of_kind = (0..)
            .zip(&self.kind_of(actor).rules)
            .map(|(number, rule)| (Source::Kind(actor.kind, number), &**rule));
        let lent = self
            .stage()
            .survey
            .rules_for_bodies
            .iter()
            .map(|&number| (Source::Stage(number), &*self.stage().rules[usize::from(number)]));
        of_kind.chain(
            lent.filter(|(_, rule)| rule.owners.as_ref().is_some_and(|group| self.is_in_group(actor, group))),
        )
    }

    pub(in crate::sim) fn latch(&self, source: Source, owner: Option<BodyId>) -> Latch {
        match (owner, source) {
            (None, Source::Stage(number)) => self.logic().latches[usize::from(number)],
            _ => {
                let latches = owner
                    .and_then(|id| self.logic().notes.get(&id))
                    .into_iter()
                    .flat_map(|notes| &notes.latches);
                latches.into_iter().find(|latch| latch.0 == source).map(|latch| latch.1).unwrap_or_default()
            }
        }
    }
}

impl<'a> Director<'a> {
    pub(super) fn look_at_stage_rules(&mut self) -> Result<(), Diagnostic> {
        for (number, rule) in (0..).zip(&self.stage.rules).filter(|(_, rule)| rule.owners.is_none()) {
            if !self.is_spent(number.into()) {
                self.look_at(
                    Instance { rule, source: Source::Stage(number), owner: None },
                    self.logic().clock,
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn look_at_body_rules(&mut self) -> Result<(), Diagnostic> {
        let count = if self.stage.survey.has_body_rules { self.actors().len() } else { 0 };
        for index in 0..count {
            let (instances, id, clock) =
                (self.instances_of(index), self.actors()[index].id, self.logic().clock);
            if instances.is_empty() {
                continue;
            }
            let born_at =
                *self.logic_mut().notes.entry(id).or_default().born_at.get_or_insert(clock.wrapping_sub(1));
            for instance in instances {
                if self.actors()[index].state != State::Gone && !self.latch_of(instance).is_spent {
                    self.look_at(instance, clock.wrapping_sub(born_at))?;
                }
            }
        }
        Ok(())
    }

    /// What rules do may be heard of in turn, on the same tick.
    pub(super) fn hear_incidents(&mut self) -> Result<(), Diagnostic> {
        let mut heard = 0;
        while let Some(&(incident, roles)) = self.logic().incidents.get(heard) {
            heard += 1;
            let of_stage = (0..).zip(&self.stage.rules).filter(|(_, rule)| rule.owners.is_none());
            let of_stage =
                of_stage.map(|(number, rule)| Instance { rule, source: Source::Stage(number), owner: None });
            let own = self.index_of_subject(roles.me).map(|index| self.instances_of(index));
            for instance in own.into_iter().flatten().chain(of_stage) {
                let is_meant = matches!(instance.rule.when, Trigger::On(awaited) if awaited == incident);
                if is_meant && !self.latch_of(instance).is_spent && self.allows(instance, &roles)? {
                    self.fire(instance, roles)?;
                }
            }
        }
        self.logic_mut().incidents.clear();
        Ok(())
    }

    fn instances_of(&self, index: usize) -> smallvec::SmallVec<[Instance<'a>; 8]> {
        let instance =
            |(source, _)| Some(Instance { rule: self.stage.rule_at(source)?, source, owner: Some(index) });
        self.rules_of(&self.actors()[index]).filter_map(instance).collect()
    }

    fn latch_of(&self, instance: Instance) -> Latch {
        self.latch(instance.source, instance.owner.map(|index| self.actors()[index].id))
    }

    fn change_latch(&mut self, instance: Instance, change: impl FnOnce(&mut Latch)) {
        let (mut latch, owner) =
            (self.latch_of(instance), instance.owner.map(|index| self.actors()[index].id));
        let before = latch;
        change(&mut latch);
        match (owner, instance.source) {
            _ if latch == before => {}
            (None, Source::Stage(number)) => self.logic_mut().latches[usize::from(number)] = latch,
            (None, _) => {}
            (Some(id), source) => {
                let latches = &mut self.logic_mut().notes.entry(id).or_default().latches;
                latches.retain(|known| known.0 != source);
                latches.push((source, latch));
            }
        }
    }

    /// Notes whether a trigger holds, in one of its latch's bits, and says whether it held before.
    fn swap_held(&mut self, instance: Instance, bit: usize, holds: bool) -> bool {
        let held = self.latch_of(instance).held >> bit & 1 == 1;
        if held != holds {
            self.change_latch(instance, |latch| latch.held ^= 1 << bit);
        }
        held
    }

    fn allows(&mut self, instance: Instance, roles: &Roles) -> Result<bool, Diagnostic> {
        instance.rule.condition.as_ref().map_or(Ok(true), |condition| self.holds(condition, roles))
    }

    /// `age` is the ticks of play that the rule's owner has had.
    fn look_at(&mut self, instance: Instance<'a>, age: u32) -> Result<(), Diagnostic> {
        let me = instance.owner.map_or(Subject::NOBODY, |index| self.actors()[index].subject());
        let mut roles = Roles::new(me, Subject::NOBODY);
        let holds = match &instance.rule.when {
            Trigger::On(_) => return Ok(()),
            Trigger::Enter(area) | Trigger::Leave(area) => return self.look_in(instance, area),
            Trigger::Press { button, area, prompt } => {
                return self.look_for_press(instance, *button, area, prompt.as_ref());
            }
            Trigger::Begin | Trigger::Every(_) => {
                let is_due = if let Trigger::Every(ticks) = instance.rule.when {
                    age.is_multiple_of(ticks)
                } else {
                    age == 1
                };
                return if is_due && self.allows(instance, &roles)? {
                    self.fire(instance, roles)
                } else {
                    Ok(())
                };
            }
            Trigger::Tick(ticks) => age >= *ticks,
            Trigger::Is(condition) => self.holds(condition, &roles)?,
            Trigger::WaveStarted(wave) => self.progress().wave(*wave) != WaveState::Waiting,
            Trigger::WaveBeaten(wave) => self.progress().wave(*wave) == WaveState::Beaten,
            Trigger::Gone(ids) => ids.iter().all(|&id| self.actor(id).is_none_or(Actor::is_out_of_play)),
            Trigger::Touch(group) => {
                let own = instance.owner.map(|index| &self.actors()[index]).filter(|own| own.is_present());
                let other = own.and_then(|own| {
                    let bounds = own.hurt_box(self.kind_of(own)).grown(Vec3::splat(own.is_solid().into()));
                    let is_touched = |other: &&Actor| other.hurt_box(self.kind_of(other)).intersects(&bounds);
                    let others = self
                        .actors()
                        .iter()
                        .filter(|other| other.id != own.id && other.is_present() && !other.is_beaten());
                    others.filter(|other| self.is_in_group(other, group)).find(is_touched)
                });
                other.map(|other| roles = Roles::new(me, other.subject())).is_some()
            }
        };
        let holds = holds && self.allows(instance, &roles)?;
        if !self.swap_held(instance, 0, holds) && holds { self.fire(instance, roles) } else { Ok(()) }
    }

    /// The bodies that a rule watches go in and out: its own, or else each player's.
    fn look_in(&mut self, instance: Instance<'a>, area: &Aabb) -> Result<(), Diagnostic> {
        let watched = instance.owner.map_or(self.hero_indices(), |own| [Some(own), None, None, None]);
        // Whoever arrives in a region from another stage, or from a saved game, has not just walked into it.
        let has_arrived = self.logic().clock == 1 && self.setup().arrival.is_some();
        for (bit, index) in watched.into_iter().enumerate() {
            let Some(actor) = index.map(|index| &self.actors()[index]).filter(|actor| !actor.is_beaten())
            else {
                self.swap_held(instance, bit, false);
                continue;
            };
            let (is_inside, roles) =
                (area.contains(actor.body.position), Roles::new(actor.subject(), Subject::NOBODY));
            let fires = if matches!(instance.rule.when, Trigger::Enter(_)) {
                let holds = is_inside && self.allows(instance, &roles)?;
                !self.swap_held(instance, bit, holds) && holds && !(has_arrived && instance.rule.repeats)
            } else {
                self.swap_held(instance, bit, is_inside) && !is_inside && self.allows(instance, &roles)?
            };
            if fires && !self.latch_of(instance).is_spent {
                self.fire(instance, roles)?;
            }
        }
        Ok(())
    }

    fn look_for_press(
        &mut self,
        instance: Instance<'a>,
        button: Button,
        area: &Aabb,
        prompt: Option<&std::sync::Arc<str>>,
    ) -> Result<(), Diagnostic> {
        let owner = instance.owner.map(|index| self.actors()[index]);
        let is_open = self.staging().cutscene.is_none()
            && owner.is_none_or(|owner| owner.is_present() && !owner.is_beaten());
        let Some(area) = self.pressing_area(area, owner.as_ref()).filter(|_| is_open) else { return Ok(()) };
        for seat in (0..MAX_PLAYERS)
            .filter(|&seat| owner.and_then(|owner| owner.seat()).is_none_or(|own| own == seat))
        {
            let can_press = |hero: &&Actor| {
                hero.is_fighting() && hero.state.is_in_control() && area.contains(hero.body.position)
            };
            let Some(hero) = self.hero(seat).filter(can_press).map(Actor::subject) else { continue };
            let roles = match owner.filter(|owner| owner.seat().is_none()) {
                Some(owner) => Roles::new(owner.subject(), hero),
                None => Roles::new(hero, Subject::NOBODY),
            };
            let is_pressed = self.staging().pressed[seat].has(button);
            if !(is_pressed || prompt.is_some())
                || self.latch_of(instance).is_spent
                || !self.allows(instance, &roles)?
            {
                continue;
            }
            if is_pressed {
                self.fire(instance, roles)?;
            } else {
                self.staging_mut().prompts[seat] = prompt.map(|prompt| (button, prompt.clone()));
            }
        }
        Ok(())
    }

    fn fire(&mut self, instance: Instance, roles: Roles) -> Result<(), Diagnostic> {
        let Instance { rule, source, owner } = instance;
        self.change_latch(instance, |latch| latch.is_spent = !rule.repeats);
        // Starting part way through opens the gates of the skipped waves, without their lines.
        let is_about_a_beaten_wave = matches!(rule.when, Trigger::WaveStarted(wave) | Trigger::WaveBeaten(wave)
            if self.progress().wave(wave) == WaveState::Beaten);
        let (is_silent, said) = (self.logic().clock == 1 && is_about_a_beaten_wave, self.events().len());
        if let (None, Source::Stage(number)) = (owner, source) {
            self.announce(EventKind::RuleFired(number));
        }
        let outlives = matches!(rule.when, Trigger::On(Incident::Beaten | Incident::Taken | Incident::Hits));
        let owner = owner.filter(|_| !outlives).map(|index| self.actors()[index].id);
        self.start(Job::new(source, roles, owner))?;
        if is_silent {
            self.retract(said, |what| matches!(what, EventKind::RuleFired(_) | EventKind::Said(_)));
        }
        Ok(())
    }
}
