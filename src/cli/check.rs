//! `check`: loads stages and games, and reports everything that is wrong with any of them.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use glam::Vec3;
use serde::Serialize;

use super::output::{Format, Outputs};
use super::{Failure, args, json, names_a_stage, pictures, show, shown};
use crate::check::{Sort, examine};
use crate::content::{Campaign, Diagnostic, Diagnostics, Game, Severity, Stage};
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
    if args.map.is_some() && !matches!(&args.paths[..], [path] if names_a_stage(path)) {
        return Err(Failure::Usage("--map draws one stage, so name just one".to_owned()));
    }
    let (mut all, mut passed, mut all_cleared) = (Vec::<Found>::new(), Vec::new(), true);
    for path in &args.paths {
        let (mut found, mut is_cleared) = (Vec::new(), true);
        for stage in stages_at(path) {
            match stage {
                Err(faults) => found.extend(faults.0.into_iter().map(|fault| (fault, None))),
                Ok(stage) => {
                    let stage = Arc::new(stage);
                    let verdict = examine(&stage);
                    is_cleared &= verdict.cleared != Some(false);
                    let mut outputs = Outputs::new(args.overwrite.force, stage.sources());
                    if let Some(map) = outputs.claim_flag(args.map.as_deref(), Format::Png)? {
                        pictures::save(&Frame::map(&stage, &verdict), &map)?;
                    }
                    found.extend(stage.warnings().map(|warning| (warning.clone(), None)));
                    let findings = verdict.findings.into_iter();
                    found.extend(findings.map(|found| (found.diagnostic, Some((found.sort, found.at)))));
                }
            }
        }
        found.extend(Game::stray_files(path).into_iter().map(|warning| (warning, None)));
        let words = if is_cleared { "ok" } else { "no errors, but the bot did not clear it" };
        passed.extend((!has_errors(&found)).then_some((path, words)));
        all_cleared &= is_cleared;
        all.extend(found);
    }
    let all = each_once(all);
    let printed = match args.json {
        true => print(&all, all_cleared, out),
        false => passed.iter().try_for_each(|(path, words)| writeln!(out, "{}: {words}", shown(path))),
    };
    // The verdict stands whether or not anyone is still reading.
    report(all).and(printed.map_err(Failure::from))
}

/// Tells the user what was found, and fails if any of it is an error.
pub fn report(found: Vec<Found>) -> Result<(), Failure> {
    let failed = has_errors(&found);
    if !found.is_empty() {
        show(&Diagnostics(each_once(found).into_iter().map(|(diagnostic, _)| diagnostic).collect()));
    }
    if failed { Err(Failure::Reported) } else { Ok(()) }
}

/// Drops duplicates, since the stages of one game share its faults and warnings.
fn each_once(mut found: Vec<Found>) -> Vec<Found> {
    let mut seen = BTreeSet::new();
    found.retain(|(diagnostic, _)| seen.insert(diagnostic.clone()));
    found
}

/// The stages that a game's campaign is played on, of which there must be some.
pub fn campaign_of(game: &Arc<Game>, path: &Path) -> Vec<Result<Stage, Diagnostics>> {
    if game.campaign.chapters.is_empty() {
        return vec![Err(no_stages(path).into())];
    }
    campaign_names(&game.campaign).into_iter().map(|name| Stage::of_game(game, name)).collect()
}

/// Each chapter's stage once, and then the training room. With no chapters there are none.
fn campaign_names(campaign: &Campaign) -> Vec<&String> {
    let training = (!campaign.chapters.is_empty()).then_some(&campaign.training);
    let names = campaign.chapters.iter().map(|chapter| &chapter.stage).chain(training);
    let mut seen = BTreeSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}

/// A game's campaign stages, and then any others of its own.
pub fn stages_of(game: &Arc<Game>, path: &Path) -> Vec<Result<Stage, Diagnostics>> {
    let listed = campaign_names(&game.campaign);
    let others = game.own_stage_names().into_iter().filter(|name| !listed.contains(&name));
    campaign_of(game, path).into_iter().chain(others.map(|name| Stage::of_game(game, &name))).collect()
}

/// The stages, or else the faults of all of them.
pub fn all_or_faults(stages: Vec<Result<Stage, Diagnostics>>) -> Result<Vec<Stage>, Diagnostics> {
    let faults: Vec<_> =
        stages.iter().filter_map(|stage| stage.as_ref().err()).flat_map(|faults| faults.0.clone()).collect();
    if faults.is_empty() { stages.into_iter().collect() } else { Err(Diagnostics(faults)) }
}

fn no_stages(game: &Path) -> Diagnostic {
    Diagnostic::new(game.join("assets/game.ron").display(), "this game lists no `stages`")
}

fn has_errors(found: &[Found]) -> bool {
    found.iter().any(|(diagnostic, _)| diagnostic.severity == Severity::Error)
}

/// A stage, the stages in a folder, or those of a game. One of a game's assets stands for the game alone.
fn stages_at(path: &Path) -> Vec<Result<Stage, Diagnostics>> {
    let of_game = |root: &Path, with_stages: bool| match Game::load(Some(root)) {
        Ok(game) if with_stages && game.campaign.chapters.is_empty() => {
            // Each of its stages can still be played by itself.
            let unfinished = Diagnostic { severity: Severity::Warning, ..no_stages(root) };
            let own = game.own_stage_names().into_iter().map(|name| Stage::of_game(&game, &name));
            own.chain([Err(Diagnostics([&game.warnings[..], &[unfinished]].concat()))]).collect()
        }
        Ok(game) if with_stages => stages_of(&game, root),
        Ok(game) => vec![Err(Diagnostics(game.warnings.clone()))],
        Err(faults) => vec![Err(faults)],
    };
    let within = if path.is_dir() { Some(path) } else { path.parent() }.and_then(Game::root_of);
    let in_assets = within.filter(|(_, folder)| folder.split('/').next() == Some("assets") && path.exists());
    if Game::is_at(path) {
        of_game(path, true)
    } else if let Some((root, _)) = in_assets {
        of_game(&root, false)
    } else if path.is_dir() {
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> = entries.filter(|file| args::is_ron(file)).collect();
        files.sort();
        if files.is_empty() { of_game(path, true) } else { files.iter().map(Stage::load).collect() }
    } else {
        vec![Stage::load(path)]
    }
}

fn print(found: &[Found], cleared: bool, out: &mut impl Write) -> std::io::Result<()> {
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
    let (ok, findings) = (!has_errors(found), lines.collect::<Vec<_>>());
    json::print(&serde_json::json!({ "ok": ok, "cleared": ok && cleared, "findings": findings }), out)
}
