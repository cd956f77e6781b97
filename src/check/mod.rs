//! Finds what is wrong with how a stage plays.
//!
//! The bot plays it, and a run that clears it is proof. Short of that, a place is reachable if the routes, whose
//! every jump was made with the real movement rules, lead to it. It is certainly not if a bound that is generous in
//! every way does not. Only that is an error; whatever lies between is a warning.

mod bound;
mod goals;
mod obstacle;
mod stops;
mod trail;
mod walker;
mod warnings;
mod witness;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{Vec2, Vec3};

pub(crate) use trail::Trail;
pub(crate) use walker::Sort;
use walker::{Issue, MOST_OF_A_SORT, Subject, Walker, coordinates};
use witness::{Cause, Party};

use crate::content::{Diagnostic, Severity, SourcePath, Stage};
use crate::nav::{Graph, Layout, PatchId};
use crate::physics::Aabb;
use crate::sim::Arena;

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub sort: Sort,
    /// Where it is on the ground.
    pub at: Vec3,
    /// Where it is in the file, and what to say.
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Verdict {
    /// Errors first.
    pub findings: Vec<Finding>,
    /// Places to stand that no hero was found a way to.
    pub unreached: Vec<Aabb>,
    /// Whether every run of the bot cleared it. A stage with no start or no end is not played.
    pub cleared: Option<bool>,
    /// Where the first run that did not clear it stopped.
    pub bot_stopped_at: Option<Vec3>,
}

/// What one party made of a stage.
#[derive(Default)]
struct Visit<'a> {
    issues: Vec<Issue>,
    /// A lone hero's graph, and the patches of it that were reached.
    reach: Option<(&'a Graph, BTreeSet<PatchId>)>,
    stopped_at: Option<Vec3>,
    /// What went wrong in a rule or a script.
    fault: Option<Diagnostic>,
}

/// Examines a stage with each of its game's heroes alone, and with four players.
pub fn examine(stage: &Arc<Stage>) -> Verdict {
    let arena = &Arena::new(stage.clone());
    let is_playable = stage.start.is_some() && stage.can_end();
    let parties = stage.game.heroes.iter().map(|&hero| Party::Alone(hero)).chain([Party::Full]);
    let mut visits: Vec<_> = std::thread::scope(|scope| {
        let start =
            |(number, party)| scope.spawn(move || visit(arena, party, is_playable.then_some(number == 0)));
        let threads: Vec<_> = parties.enumerate().map(start).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    let bot_stopped_at = visits.iter().find_map(|visit| visit.stopped_at);
    let fault = visits.iter().find_map(|visit| Some((visit.stopped_at?, visit.fault.clone()?)));
    let fault = fault.map(|(at, diagnostic)| Finding { sort: Sort::BotStopped, at, diagnostic });
    // Of four players there is nothing to add if one alone could not finish.
    if visits.iter().rev().skip(1).any(|visit| visit.stopped_at.is_some()) {
        visits.pop();
    }
    let unreached = unreached(&visits);
    let of_visits = visits.into_iter().flat_map(|visit| visit.issues);
    let mut issues: Vec<_> = of_visits.chain(warnings::narrow_pits(stage)).chain(endless(stage)).collect();
    issues.sort_by_key(|issue| (issue.severity, issue.sort));
    let cleared = is_playable.then_some(bot_stopped_at.is_none());
    Verdict {
        findings: fault.into_iter().chain(place_in_file(issues, stage)).collect(),
        unreached,
        cleared,
        bot_stopped_at,
    }
}

/// `mortal` is given if the stage can be played.
fn visit(arena: &Arc<Arena>, party: Party, mortal: Option<bool>) -> Visit<'_> {
    let walker = match party {
        Party::Alone(hero) => Walker::new(&arena.stage, &arena.atlas, hero),
        Party::Full => None,
    };
    let played = mortal.map(|mortal| witness::play(arena, party, mortal));
    let is_proved = match &played {
        Some(Ok(stop)) => stop.as_ref().is_none_or(|stop| matches!(stop.cause, Cause::Beaten { .. })),
        _ => false,
    };
    let mut issues: Vec<_> = walker
        .iter()
        .flat_map(|walker| walker.goals(is_proved).into_iter().chain(walker.warnings()))
        .collect();
    let fault = played.iter().flatten().flatten().find_map(|stop| stop.world.fault().cloned());
    let stopped_at = match played {
        Some(Ok(Some(stop))) if fault.is_some() => Some(stop.at),
        Some(Ok(Some(stop))) => {
            let is_of_reach =
                |issue: &&mut Issue| matches!(issue.sort, Sort::UnreachableExit | Sort::UnreachableTrigger);
            let explained =
                issues.iter_mut().find(is_of_reach).filter(|_| matches!(stop.cause, Cause::Stalled(None)));
            match explained.and_then(|issue| issue.why.as_mut()) {
                Some(why) => *why += &format!("; the bot stopped at {}", coordinates(stop.at)),
                None => issues.push(stop.issue(party, walker.as_ref())),
            }
            Some(stop.at)
        }
        Some(Err(error)) => {
            let (at, message) =
                (arena.stage.start.unwrap_or_default(), format!("the bot cannot play this stage: {error}"));
            issues.push(Issue {
                sort: Sort::BotStopped,
                severity: Severity::Warning,
                at,
                subject: Subject::Stage,
                message,
                why: None,
            });
            Some(at)
        }
        Some(Ok(None)) | None => None,
    };
    Visit { issues, reach: walker.map(|walker| (walker.graph, walker.reached)), stopped_at, fault }
}

/// A stage on its own may be a place to try things in, but a campaign would stop at one.
fn endless(stage: &Stage) -> Option<Issue> {
    let (lack, why) = match stage.start {
        _ if !stage.is_in_campaign() => return None,
        None => ("no `start`, so no player can enter it", "give it one, or take it out of the list"),
        Some(_) if !stage.can_end() => (
            "no way to end",
            "give it an `exit`, a wave or a rule that clears it, or take it out of the list",
        ),
        Some(_) => return None,
    };
    Some(Issue {
        sort: Sort::Endless,
        severity: Severity::Error,
        at: stage.start.unwrap_or_default(),
        subject: Subject::Stage,
        message: format!("this is one of the game's `stages`, but has {lack}"),
        why: Some(why.to_owned()),
    })
}

fn unreached(visits: &[Visit]) -> Vec<Aabb> {
    let reaches = || visits.iter().filter_map(|visit| visit.reach.as_ref());
    let is_reached = |place: Vec3| {
        reaches().any(|(graph, reached)| {
            graph.locate(place, None, &Layout::all_open()).is_some_and(|id| reached.contains(&id))
        })
    };
    let patches = reaches()
        .take(1)
        .flat_map(|(graph, reached)| graph.patches().filter(|(id, _)| !reached.contains(id)));
    patches.filter(|(_, patch)| !is_reached(patch.centre())).flat_map(|(_, patch)| patch.boxes()).collect()
}

/// Gives each issue its place in the file. One that several heroes meet is reported once.
fn place_in_file(issues: Vec<Issue>, stage: &Stage) -> Vec<Finding> {
    let mut told: Vec<Issue> = Vec::new();
    for issue in issues {
        let of_its_sort = || told.iter().filter(|other| other.sort == issue.sort);
        let is_same = |other: &Issue| match (other.subject, issue.subject) {
            (Subject::Ground(a), Subject::Ground(b)) => {
                a.distance(b) < 32.0
                    || shape_at(stage, a).is_some_and(|shape| Some(shape) == shape_at(stage, b))
            }
            (a, b) => a == b,
        };
        if of_its_sort().count() < MOST_OF_A_SORT && !of_its_sort().any(is_same) {
            told.push(issue);
        }
    }
    let file = std::cell::LazyCell::new(|| stage.place_in_file());
    let finding = |Issue { sort, severity, at, subject, message, why }| {
        let place: SourcePath = match subject {
            Subject::Stage => file.field("version"),
            Subject::Rule(number) => file.field("rules").item(number),
            Subject::Exit => file.field("exit"),
            Subject::Wave(number, field) => file.field("waves").item(number).field(field),
            Subject::Object(number) => file.field("objects").item(number),
            Subject::Ground(point) => match shape_at(stage, point) {
                Some((shape, Some(cell))) => {
                    let rows = file.field("terrain").item(shape).field("rows");
                    rows.item(cell.y as usize).character(cell.x as usize)
                }
                Some((shape, None)) => file.field("terrain").item(shape),
                None => file.field("size"),
            },
        };
        Finding { sort, at, diagnostic: Diagnostic { severity, ..place.diagnostic(message, why) } }
    };
    told.into_iter().map(finding).collect()
}

/// The number of the shape that made the ground at a point, and its cell there if it has cells.
fn shape_at(stage: &Stage, point: Vec2) -> Option<(usize, Option<glam::UVec2>)> {
    stage.shape_at(point).map(|number| (number, stage.outlines[number].cell_at(point)))
}
