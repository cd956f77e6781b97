//! Finds what is wrong with how a stage plays.
//!
//! A place is reachable if the routes, whose every jump was made with the real movement rules, lead to it.
//! It is certainly not if a bound that is generous in every way does not. Only that is an error; whatever
//! lies between is a warning.

mod bound;
mod goals;
mod obstacle;
mod walker;
mod warnings;

use glam::{Vec2, Vec3};

pub(crate) use walker::Sort;
use walker::{Issue, MOST_OF_A_SORT, Subject, Walker, coordinates};

use crate::content::{Diagnostic, KindId, Severity, SourcePath, Stage};
use crate::nav::Atlas;
use crate::physics::Aabb;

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
}

/// Examines a stage with each of its game's heroes.
pub fn examine(stage: &Stage) -> Verdict {
    let atlas = Atlas::new(stage);
    let visit = |&hero: &KindId| {
        let walker = Walker::new(stage, &atlas, hero)?;
        let issues: Vec<_> = walker.goals().into_iter().chain(walker.warnings()).collect();
        Some((issues, walker.graph, walker.reached))
    };
    let visits: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = stage.game.heroes.iter().map(|hero| scope.spawn(move || visit(hero))).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results.filter_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    let unreached = visits.first().map(|(_, graph, _)| {
        let is_reached = |area: &Aabb| {
            visits
                .iter()
                .any(|(_, graph, reached)| graph.locate(area.centre()).is_some_and(|id| reached[id.index()]))
        };
        graph.patches().map(|(_, patch)| patch.area).filter(|area| !is_reached(area)).collect()
    });
    let mut issues: Vec<_> =
        visits.into_iter().flat_map(|(issues, ..)| issues).chain(warnings::narrow_pits(stage)).collect();
    issues.sort_by_key(|issue| (issue.severity, issue.sort));
    Verdict { findings: place_in_file(issues, stage), unreached: unreached.unwrap_or_default() }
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
        if !of_its_sort().any(is_same)
            && (issue.severity == Severity::Error || of_its_sort().count() < MOST_OF_A_SORT)
        {
            told.push(issue);
        }
    }
    let file = std::cell::LazyCell::new(|| stage.place_in_file());
    let finding = |Issue { sort, severity, at, subject, message, why }| {
        let place: SourcePath = match subject {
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
