//! The shipped stages, and longer and rougher ones, through the commands and the editor.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use ledgebrawl::content::Stage;
use ledgebrawl::editor::{Editor, Pointer, Tool};
use ledgebrawl::glam::Vec2;
use ledgebrawl::input::{Button, Inputs};
use ledgebrawl::render::{Frame, Options, Renderer};
use ledgebrawl::replay::{Playback, Recorder, Replay, Session, Timeline};
use ledgebrawl::scenario::Scenario;
use ledgebrawl::sim::{Bot, Outcome, Setup, TICK_RATE, World};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::clock::{median, time};
use crate::generated::{made, name_of};

const SHIPPED: [&str; 6] = ["street", "site", "docks", "factory", "train", "temple"];

pub fn commands() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ledgebrawl"));
        command.args(args).current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
        median(5, || time(|| assert!(command.status().unwrap().success(), "{args:?}")))
    };
    let made = made(folder.path());
    for stage in SHIPPED.into_iter().chain(made.iter().map(|path| name_of(path))) {
        let (shot, check) =
            (launch(&["run", stage, "--ticks", "1", "--shot", "a.png"]), launch(&["check", stage]));
        println!("{stage:>18}: launch to screenshot {shot:.0?}, check {check:.0?}");
    }
    let yard = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/tiled/yard.tmx");
    Command::new(env!("CARGO_BIN_EXE_ledgebrawl"))
        .args(["new", "game"])
        .current_dir(&folder)
        .output()
        .unwrap();
    for args in [
        &["height", "street", "5,5"][..],
        &["sheet", "hero"],
        &["import", yard, "-o", "yard.ron", "--force"],
        &["pack", "game", "-o", "packed"],
        &["run", "street", "--bot", "--record", "a.replay"],
        &["replay", "a.replay"],
        &["run", "street", "--bot", "--trace"],
        &["run", "street", "--bot", "--ticks", "3600", "--gif", "a.gif"],
    ] {
        println!("{:>6.0?}: {}", launch(args), args.join(" "));
    }
}

/// One move of the pointer, with all that the editor's window then works out before it paints.
fn stroke(path: &Path, tool: Tool) -> Duration {
    let (mut editor, mut renderer, mut frame) =
        (Editor::open(path).unwrap(), Renderer::default(), Frame::default());
    let mut at = Vec2::new(60.0, 40.0);
    editor.toolbox.tool = tool;
    editor.marks();
    editor.press(Pointer { at, reach: 4.0 });
    median(15, || {
        at += Vec2::new(16.0, 4.0);
        time(|| {
            editor.drag(at);
            let world = World::new(editor.stage().clone(), Setup::default()).unwrap();
            renderer.draw(&world, Options::default(), &mut frame);
            editor.marks().len()
        })
    })
}

pub fn editing() {
    let folder = tempfile::tempdir().unwrap();
    for path in made(folder.path()) {
        let [brush, rect] = [Tool::Brush, Tool::Rect].map(|tool| stroke(&path, tool));
        println!(
            "{:>18}: stroke to picture {brush:.1?} with the brush, {rect:.1?} with a rectangle",
            name_of(&path)
        );
    }
    for name in SHIPPED {
        let world = Scenario::load(format!("levels/{name}.ron")).world().clone();
        let mut timeline = Timeline::new(world);
        let reload =
            median(5, || time(|| timeline.reload(Arc::new(timeline.world().stage().reload().unwrap()))));
        println!("{name:>8}: reload {reload:.1?}");
    }
}

pub fn steady_play() {
    let folder = tempfile::tempdir().unwrap();
    for path in SHIPPED.map(PathBuf::from).into_iter().chain(made(folder.path())) {
        let name = name_of(&path);
        let (stage, setup) =
            (Stage::load(&path).unwrap(), Setup { invincible: true, ..Setup::for_players(2) });
        let mut world = World::new(stage, setup).unwrap();
        let routes = time(|| world.prepare_routes());
        let (start, mut bot, mut played) = (world.clone(), Bot::default(), Vec::new());
        let (mut allocating, mut cloning) = (0, Duration::ZERO);
        while world.outcome() == Outcome::Playing && world.tick() < 5 * 60 * TICK_RATE {
            let inputs = bot.inputs(&world);
            allocating += u32::from(allocation_counter::measure(|| _ = world.step(inputs)).count_total > 0);
            played.push((inputs, Duration::MAX));
            if world.tick().is_multiple_of(600) {
                cloning = cloning.max(median(101, || time(|| world.clone())));
            }
        }
        // Each tick counts at its best of three, which leaves out the times when the process was not running.
        for mut world in [start.clone(), start.clone(), start] {
            played.iter_mut().for_each(|(inputs, best)| *best = time(|| _ = world.step(*inputs)).min(*best));
        }
        let times = played.iter().map(|&(_, best)| best);
        let (mean, worst) = (times.clone().sum::<Duration>() / world.tick(), times.max().unwrap());
        println!(
            "{name:>18}: routes {routes:.0?}; a tick {mean:.1?}, at worst {worst:.0?}; {allocating} of {} allocate; clone {cloning:.1?}",
            world.tick()
        );
    }
}

/// Four players who each press or let go of a button eight times a second, for an hour.
pub fn replays() {
    let (folder, mut recorder) = (tempfile::tempdir().unwrap(), Recorder::default());
    let path = folder.path().join("hour.replay");
    recorder.add_file(&path).unwrap();
    let (mut session, mut random, mut inputs) =
        (Session::new(recorder), Pcg32::seed_from_u64(1), Inputs::default());
    let setup = Setup { invincible: true, ..Setup::for_players(4) };
    session.begin(Timeline::new(World::new(Stage::load("dojo").unwrap(), setup).unwrap()));
    let mut play_minutes = |minutes: u32| {
        for _ in 0..minutes * 60 * TICK_RATE {
            for held in &mut inputs {
                let button = Button::ALL[random.next_u32() as usize % 10];
                *held = held.with(button, held.has(button) != (random.next_u32() % TICK_RATE < 8));
            }
            session.step(inputs);
        }
    };
    let [early, late] =
        [2, 58].map(|minutes| allocation_counter::measure(|| play_minutes(minutes)).bytes_current);
    drop(session);
    let verify = time(|| {
        let mut playback = Playback::new(Replay::open(&path).unwrap()).unwrap();
        while playback.step().unwrap() {}
    });
    println!("an hour: {} KB, verified in {verify:.0?}", fs::metadata(&path).unwrap().len() / 1000);
    println!("memory: {} KB more after two minutes, and {} KB more by the end", early / 1000, late / 1000);
}
