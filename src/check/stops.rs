//! Says where the bot stopped, and what it was waiting for.

use glam::Vec3;

use super::bound::Bound;
use super::witness::{Cause, Party, Stop};
use super::{Issue, Sort, Subject, Walker, coordinates};
use crate::content::logic::Trigger;
use crate::content::{Severity, Stage};
use crate::nav::{Fixture, Presence};
use crate::physics::{Aabb, BodyId};
use crate::sim::{Team, World};

impl Stop {
    /// `walker` is the hero's view of the stage, if one played alone.
    pub(super) fn issue(&self, party: Party, walker: Option<&Walker>) -> Issue {
        let (world, stage, place) = (&self.world, &**self.world.stage(), coordinates(self.at));
        let who = match party {
            Party::Alone(hero) => format!("the bot, as `{}`,", stage.library.kind(hero).name),
            Party::Full => "the bot, as four players,".to_owned(),
        };
        let (goal, aim) = next_goal(world);
        let (mut severity, mut subject) = (Severity::Warning, goal);
        let (message, why) = match &self.cause {
            Cause::Stalled(Some(fixture)) => {
                if walker.is_some_and(|walker| walker.is_locked_out(fixture, world)) {
                    severity = Severity::Error;
                }
                subject = match fixture.rules.first() {
                    Some(&rule) if fixture.is_dropped => Subject::Rule(rule),
                    _ => Subject::Object(fixture.deck.solid.id.0 as usize - 1),
                };
                let (waiting, verb) = waiting_for(fixture, stage);
                (format!("{who} stopped at {place}, waiting for {waiting}"), why_not(fixture, verb, world))
            }
            Cause::Stalled(None) if world.wave().is_some() => {
                (format!("{who} stopped at {place}, {aim}"), who_is_left(world))
            }
            Cause::Stalled(None) => (
                format!("{who} stopped at {place}, {aim}"),
                "a player may still find a way; watch the bot with `run --bot --invincible --gif FILE`"
                    .to_owned(),
            ),
            Cause::Beaten { timed_out } => (
                format!("{who} lost its last life at {place}, {aim}"),
                format!(
                    "{}it clears the stage when it cannot be hurt",
                    if *timed_out { "the timer ran out; " } else { "" }
                ),
            ),
            Cause::Failed => (
                format!("{who} was failed by a rule at {place}, {aim}"),
                "a player may do better; watch the bot with `run --bot --gif FILE`".to_owned(),
            ),
            Cause::TooLong => (
                format!("{who} was stopped at {place} after {} ticks, {aim}", world.tick()),
                "the stage is too long or too full to be played through here; try `run --bot`".to_owned(),
            ),
        };
        Issue { sort: Sort::BotStopped, severity, at: self.at, subject, message, why: Some(why) }
    }
}

/// The part of the file that the players must deal with next, and words for that.
fn next_goal(world: &World) -> (Subject, String) {
    match (world.wave(), world.triggers_ahead().next()) {
        (Some(wave), _) => (Subject::Wave(wave, "enemies"), format!("fighting wave {}", wave + 1)),
        (_, Some((wave, _))) => {
            (Subject::Wave(wave, "trigger"), format!("on its way to wave {}'s trigger", wave + 1))
        }
        _ if world.stage().exit.is_none() => (Subject::Stage, "looking for what ends the stage".to_owned()),
        _ => (Subject::Exit, "on its way to the exit".to_owned()),
    }
}

fn who_is_left(world: &World) -> String {
    match world.actors().iter().rfind(|actor| actor.team != Team::Players && actor.is_fighting()) {
        Some(enemy) => format!(
            "it could not beat the `{}` at {}",
            world.kind_of(enemy).name,
            coordinates(enemy.body.position)
        ),
        None => "there is no room near the players for the next enemy to come in".to_owned(),
    }
}

/// An object by its name, or else by its kind and place.
fn name_of(id: BodyId, stage: &Stage) -> String {
    let Some(object) = stage.object(id) else { return String::new() };
    let kind = &stage.library.kind(object.kind).name;
    match &object.name {
        Some(name) => format!("the {kind} `{name}`"),
        None => format!("the `{kind}` at {}", coordinates(object.body.position)),
    }
}

/// What must happen to a fixture, and the verb for a rule that does it.
fn waiting_for(fixture: &Fixture, stage: &Stage) -> (String, &'static str) {
    let name = name_of(fixture.deck.solid.id, stage);
    match fixture.deck.presence {
        _ if fixture.is_dropped => {
            (format!("a solid to be dropped at {}", coordinates(fixture.deck.bounds.centre())), "drops")
        }
        Presence::Travelling => (format!("{name} to start"), "starts"),
        Presence::Barrier => (format!("{name} to open"), "opens"),
        Presence::Loose | Presence::Fixed => (format!("{name}, which is gone"), "replaces"),
    }
}

fn why_not(fixture: &Fixture, verb: &str, world: &World) -> String {
    let stage = world.stage();
    let Some(&rule) = fixture.rules.iter().find(|&&rule| !world.is_spent(rule)) else {
        return match fixture.rules.is_empty() {
            true if fixture.is_breakable => "it could not be broken".to_owned(),
            true => format!("no rule {verb} it"),
            false => format!("every rule that {verb} it has already acted"),
        };
    };
    let when = match stage.rules[rule].when {
        Trigger::Enter(area) => format!("a player comes to {}", coordinates(area.centre())),
        Trigger::WaveStarted(wave) => format!("wave {} starts", wave + 1),
        Trigger::WaveBeaten(wave) => format!("wave {} is beaten", wave + 1),
        Trigger::Gone(ref ids) => format!("{} is gone", name_of(ids[0], stage)),
        Trigger::Tick(tick) => format!("{tick} ticks have passed"),
        _ => "it is set off".to_owned(),
    };
    format!("rule {} {verb} it when {when}, and the bot found no way to bring that about first", rule + 1)
}

impl Walker<'_> {
    /// Whether it is certain that the way on needs a fixture to change, and that whatever would change it needs
    /// the same.
    fn is_locked_out(&self, fixture: &Fixture, world: &World) -> bool {
        let stage = self.stage;
        let is_untouched = fixture.rules.iter().all(|&rule| !world.is_spent(rule));
        let is_as_placed = stage.path_of(fixture.deck.solid.id).is_none_or(|path| path.parked);
        if fixture.is_breakable || fixture.is_unsteady || !is_untouched || !is_as_placed {
            return false;
        }
        let Some(bound) =
            Bound::new(stage, &self.atlas.fixtures, self.kind, self.start, Some(fixture.deck.number))
        else {
            return false;
        };
        // A wave also starts when its trigger is left behind, by the view or beyond a drop.
        let never_starts = |trigger: Aabb| {
            let leads_there = self.graph.spread(self.patches_in(&trigger), false, |_| true);
            let is_astray =
                |id| !leads_there.contains(id) && bound.touches(&self.graph.patch(*id).area.grown(Vec3::Z));
            !bound.sets_off(&trigger, stage) && !self.reached.iter().any(is_astray)
        };
        let never_acts = |&rule: &usize| match stage.rules[rule].when {
            Trigger::Enter(area) => !bound.touches(&area),
            Trigger::WaveStarted(wave) | Trigger::WaveBeaten(wave) => {
                stage.trigger_before(wave).is_some_and(never_starts)
            }
            _ => false,
        };
        let is_beyond = stage.exit.is_some_and(|exit| !bound.touches(&exit))
            || world.triggers_ahead().next().is_some_and(|(_, trigger)| never_starts(trigger));
        is_beyond && fixture.rules.iter().all(never_acts)
    }
}
