//! `check`: loads stages and games, and reports everything that is wrong with any of them.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use glam::Vec3;
use serde::Serialize;

use super::{Failure, args, pictures, tell};
use crate::check::{Sort, examine};
use crate::content::{Diagnostic, Diagnostics, Game, Severity, Stage};
use crate::render::Frame;

/// A diagnostic, and for one about play its sort and its place on the ground.
type Found = (Diagnostic, Option<(Sort, Vec3)>);

#[derive(Serialize)]
struct FoundLine<'a> {
    severity: Severity,
    file: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    message: &'a str,
    help: Option<&'a str>,
    sort: Option<Sort>,
    at: Option<Vec3>,
}

pub fn check(args: &args::Check, out: &mut impl Write) -> Result<(), Failure> {
    if args.map.is_some() && !matches!(&args.paths[..], [path] if !path.is_dir() && !Game::is_at(path)) {
        return Err(Failure::Usage("--map draws one stage, so name just one".to_owned()));
    }
    let mut all: Vec<Found> = Vec::new();
    for path in &args.paths {
        let mut found = Vec::new();
        for stage in stages_at(path) {
            match stage {
                Err(faults) => found.extend(faults.0.into_iter().map(|fault| (fault, None))),
                Ok(stage) => {
                    let verdict = examine(&stage);
                    args.map.iter().try_for_each(|map| pictures::save(&Frame::map(&stage, &verdict), map))?;
                    found.extend(
                        verdict
                            .findings
                            .into_iter()
                            .map(|finding| (finding.diagnostic, Some((finding.sort, finding.at)))),
                    );
                }
            }
        }
        if !args.json && !has_errors(&found) {
            writeln!(out, "{}: ok", path.display())?;
        }
        // Two stages of one broken game have the same faults.
        found.retain(|one| !all.contains(one));
        all.extend(found);
    }
    if args.json {
        print(&all, out)?;
    }
    report(all)
}

/// Tells the user what was found, and fails if any of it is an error.
pub fn report(found: Vec<Found>) -> Result<(), Failure> {
    let failed = has_errors(&found);
    if !found.is_empty() {
        tell(format_args!(
            "{:#}",
            Diagnostics(found.into_iter().map(|(diagnostic, _)| diagnostic).collect())
        ));
    }
    if failed { Err(Failure::Reported) } else { Ok(()) }
}

/// The stages that a game's campaign is played on, of which there must be some.
pub fn campaign_of(game: &Arc<Game>, path: &Path) -> Result<Vec<Stage>, Diagnostics> {
    let campaign = &game.campaign;
    if campaign.chapters.is_empty() {
        return Err(
            Diagnostic::new(path.join("assets/game.ron").display(), "this game lists no `stages`").into()
        );
    }
    let names = campaign.chapters.iter().map(|chapter| &chapter.stage).chain([&campaign.training]);
    let (stages, faults): (Vec<_>, Vec<_>) =
        names.map(|name| Stage::of_game(game, name)).partition(Result::is_ok);
    match faults.is_empty() {
        true => Ok(stages.into_iter().flatten().collect()),
        false => {
            Err(Diagnostics(faults.into_iter().filter_map(Result::err).flat_map(|faults| faults.0).collect()))
        }
    }
}

fn has_errors(found: &[Found]) -> bool {
    found.iter().any(|(diagnostic, _)| diagnostic.severity == Severity::Error)
}

/// A stage, the stages in a folder, or those of a game. One of a game's assets stands for the game alone.
fn stages_at(path: &Path) -> Vec<Result<Stage, Diagnostics>> {
    let of_game = |root: &Path, with_stages: bool| match Game::load(Some(root)) {
        Ok(game) => game
            .own_stage_names()
            .iter()
            .filter(|_| with_stages)
            .map(|name| Stage::of_game(&game, name))
            .collect(),
        Err(faults) => vec![Err(faults)],
    };
    let within = Game::root_of(&if path.is_dir() { path.join("game.ron") } else { path.to_owned() });
    if Game::is_at(path) {
        of_game(path, true)
    } else if let Some((root, _)) =
        within.filter(|(_, folder)| folder.split('/').next() == Some("assets") && path.exists())
    {
        of_game(&root, false)
    } else if path.is_dir() {
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> = entries
            .filter(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")))
            .collect();
        files.sort();
        if files.is_empty() { of_game(path, true) } else { files.iter().map(Stage::load).collect() }
    } else {
        vec![Stage::load(path)]
    }
}

fn print(found: &[Found], out: &mut impl Write) -> std::io::Result<()> {
    let lines = found.iter().map(|(diagnostic, play)| FoundLine {
        severity: diagnostic.severity,
        file: &diagnostic.file,
        line: diagnostic.location.as_ref().map(|at| at.line),
        column: diagnostic.location.as_ref().map(|at| at.column),
        message: &diagnostic.message,
        help: diagnostic.help.as_deref(),
        sort: play.map(|(sort, _)| sort),
        at: play.map(|(_, at)| at),
    });
    writeln!(
        out,
        "{}",
        serde_json::json!({ "ok": !has_errors(found), "findings": lines.collect::<Vec<_>>() })
    )
}
