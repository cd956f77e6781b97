//! What `check` says of how a stage plays.

use std::collections::BTreeSet;

use crate::check::{Finding, Sort, examine};
use crate::content::Severity;
use crate::input::{Button, Buttons, Inputs};
use crate::scenario::Scenario;
use crate::sim::{Outcome, PlayerStats, Setup, World};
use glam::Vec3;

use crate::spec::ground::{self, SIZE, shapes, stream};

fn findings(fields: &str) -> Vec<Finding> {
    examine(Scenario::new(&format!("size: (400, 96), start: (20, 80),\n{fields}")).world().stage()).findings
}

fn sorts(fields: &str) -> Vec<(Sort, Severity)> {
    findings(fields).iter().map(|finding| (finding.sort, finding.diagnostic.severity)).collect()
}

const CLIFF: &str = "terrain: [Rect(x: (200, 400), y: (0, 96), ground: Flat(120))],";

#[test]
fn an_exit_on_a_cliff_is_an_error_that_says_why_and_where() {
    let [found] = &findings(&format!("{CLIFF}\nexit: (x: (380, 400))"))[..] else {
        panic!("not one finding")
    };
    assert_eq!((found.sort, found.diagnostic.severity), (Sort::UnreachableExit, Severity::Error));
    assert_eq!(found.diagnostic.location.as_ref().unwrap().line, 3);
    assert!(found.diagnostic.summary().contains("120 px"), "{}", found.diagnostic.summary());
}

#[test]
fn a_ladder_mends_it() {
    let ledge =
        "terrain: [Rect(x: (200, 400), y: (0, 48), ground: Flat(120))], exit: (x: (380, 400), y: (0, 40)),";
    assert_eq!(sorts(ledge), [(Sort::UnreachableExit, Severity::Error)]);
    assert_eq!(sorts(&format!("{ledge} ladders: [(at: (240, 48))]")), []);
}

#[test]
fn a_crate_that_might_be_stacked_makes_it_a_warning() {
    let fields = r#"terrain: [Rect(x: (200, 400), y: (0, 96), ground: Flat(64))], exit: (x: (380, 400)),
        objects: [(kind: "crate", at: (40, 20))]"#;
    assert_eq!(sorts(fields), [(Sort::UnreachableExit, Severity::Warning)]);
}

#[test]
fn each_other_sort_of_trouble_is_found() {
    let rect = |area, ground| format!("terrain: [Rect({area}, ground: {ground})]");
    let thug_at = |place| format!(r#"enemies: [(kind: "thug", from: Door(at: {place}))]"#);
    for (fields, sort, severity) in [
        (
            format!("{CLIFF} waves: [(trigger: (x: (300, 320)), {})]", thug_at("(350, 40)")),
            Sort::UnreachableTrigger,
            Severity::Error,
        ),
        (
            format!(
                "{}, waves: [(trigger: (x: (100, 120)), {})]",
                rect("x: (200, 260), y: (0, 96)", "Wall"),
                thug_at("(350, 40)")
            ),
            Sort::SeparatedWave,
            Severity::Warning,
        ),
        (
            format!(r#"{CLIFF} objects: [(kind: "apple", at: (300, 40))]"#),
            Sort::UnreachablePickup,
            Severity::Warning,
        ),
        (rect("x: (100, 160), y: (40, 96)", "Flat(-100)"), Sort::Hollow, Severity::Warning),
        (rect("x: (100, 104), y: (0, 96)", "Pit"), Sort::NarrowPit, Severity::Warning),
        (rect("x: (100, 300), y: (30, 60)", "Flat(150)"), Sort::HiddenGround, Severity::Warning),
    ] {
        assert!(sorts(&fields).contains(&(sort, severity)), "{fields}: {:?}", sorts(&fields));
    }
}

/// Whether any sequence of walks, runs and jumps on the buttons clears the stage. It knows nothing of routes.
fn buttons_reach_the_exit(start: &World) -> bool {
    let across = [Button::Left.into(), Buttons::NONE, Button::Right.into()];
    let along = [Button::Up.into(), Buttons::NONE, Button::Down.into()];
    let manners = [Buttons::NONE, Button::Jump.into(), Button::Run.into(), Button::Run | Button::Jump];
    let presses: Vec<Buttons> = across
        .iter()
        .flat_map(|&x| along.map(|y| x | y))
        .flat_map(|way| manners.map(|how| way | how))
        .collect();
    let (mut seen, mut frontier) = (BTreeSet::new(), vec![start.clone()]);
    while let Some(from) = frontier.pop() {
        for &buttons in &presses {
            let (mut world, mut inputs) = (from.clone(), Inputs::default());
            for tick in 0.. {
                // Jump is let go for a tick, so that it is a fresh press.
                inputs[0] = if tick == 0 { buttons.with(Button::Jump, false) } else { buttons };
                world.step(inputs);
                if world.outcome() == Outcome::Cleared {
                    return true;
                }
                let Some(hero) = world.hero(0).filter(|hero| hero.body.position.z > -40.0) else { break };
                if tick >= 5 && hero.body.grounded() {
                    let cell = (hero.body.position / Vec3::new(8.0, 8.0, 8.0)).as_ivec3().to_array();
                    frontier.extend(seen.insert((cell, hero.body.speed.x > 2.0)).then_some(world));
                    break;
                }
            }
        }
    }
    false
}

/// Tries generated stages, and gives how many heroes' exits were called reachable and how many the bot reached.
fn trial(stages: usize, seed: u64) -> (usize, usize) {
    let (mut unreachable, mut unsure, mut reachable, mut reached) = (0, 0, 0, 0);
    for (a, b) in stream((shapes(&["concrete"]), shapes(&["concrete"])), seed).take(stages) {
        let text = format!(
            "{} start: (14, 30), exit: (x: ({}, {}))",
            ground::terrain(&[a, b].concat(), false),
            SIZE.x - 12,
            SIZE.x
        );
        let scene = Scenario::new(&text);
        let stage = scene.world().stage();
        let mut each_hero = stage.game.heroes.iter().map(|&hero| {
            scene.with(Setup { stats: [Some(PlayerStats::new(&stage.game, hero)); 4], ..Setup::default() })
        });
        let found = examine(stage).findings.into_iter().find(|found| found.sort == Sort::UnreachableExit);
        match found.map(|found| found.diagnostic.severity) {
            Some(Severity::Error) => {
                unreachable += 1;
                assert!(!each_hero.all(|scene| buttons_reach_the_exit(scene.world())), "{text}");
            }
            Some(Severity::Warning) => unsure += 1,
            None => {
                // The search must be able to succeed, or its failures above mean nothing.
                assert!(reachable > 0 || buttons_reach_the_exit(scene.world()));
                for mut scene in each_hero {
                    reachable += 1;
                    reached += usize::from(scene.let_bot_play(3000) == Outcome::Cleared);
                }
            }
        }
    }
    println!(
        "{unreachable} stages unreachable, {unsure} unsure; the bot made {reached} of {reachable} runs on the rest"
    );
    assert!(unreachable > 0);
    (reachable, reached)
}

#[test]
fn on_200_generated_stages_an_error_is_certain_and_the_bot_reaches_what_is_called_reachable() {
    let (reachable, reached) = trial(200, 3);
    assert!(reachable >= 300 && reached * 100 >= reachable * 99);
}

#[test]
fn a_ledge_is_placed_at_its_edge() {
    let found =
        findings("terrain: [Rect(x: (356, 400), y: (0, 96), ground: Flat(120))], exit: (x: (380, 400))");
    assert_eq!(found[0].at.x, 356.0);
}

#[test]
fn a_move_that_can_be_chained_in_the_air_leaves_a_cliff_in_doubt() {
    let flap = r#"(animation: "jump", input: "block", when: [Standing, Air], after: ["flap"],
        frames: [(ticks: 8, motion: (1, 4)), (until_landing: true, motion: (1, 0), cancel: Always)])"#;
    let fields = format!(
        r#"{CLIFF} exit: (x: (380, 400)), kinds: {{"hero": (extends: "hero", moves: {{"flap": {flap}}})}}"#
    );
    let about_hero = |found: &&Finding| found.diagnostic.message.contains("`hero`");
    assert!(
        !findings(&fields)
            .iter()
            .filter(about_hero)
            .any(|found| found.diagnostic.severity == Severity::Error)
    );
}

#[test]
fn a_cell_that_keeps_the_ground_is_not_blamed_for_it() {
    let found = findings(
        "terrain: [\nRect(x: (200, 204), y: (20, 24), ground: Pit),\nGrid(cell: 100, legend: {'.': Keep}, rows: [\"....\"])]",
    );
    assert_eq!(found[0].diagnostic.location.as_ref().unwrap().line, 3);
}
