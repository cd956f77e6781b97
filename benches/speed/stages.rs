//! The shipped stages, and longer and rougher ones, through the commands and the library.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use ledgebrawl::content::Stage;
use ledgebrawl::sim::{Bot, Outcome, Setup, TICK_RATE, World};

use crate::clock::{median, time};
use crate::generated::{SHIPPED, made, name_of, pairs};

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
    for path in pairs(folder.path()).as_flattened() {
        let routes = median(9, || {
            let world = World::new(Stage::load(path).unwrap(), Setup::default()).unwrap();
            time(|| world.prepare_routes(1))
        });
        println!(
            "{:>18}: check {:.0?}, routes on one thread {routes:.1?}",
            name_of(path),
            launch(&["check", name_of(path)])
        );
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
        if cfg!(feature = "import") || args[0] != "import" {
            println!("{:>6.0?}: {}", launch(args), args.join(" "));
        }
    }
}

pub fn steady_play() {
    let folder = tempfile::tempdir().unwrap();
    for path in SHIPPED.map(PathBuf::from).into_iter().chain(made(folder.path())) {
        let name = name_of(&path);
        let (stage, setup) =
            (Stage::load(&path).unwrap(), Setup { invincible: true, ..Setup::for_players(2) });
        let mut world = World::new(stage, setup).unwrap();
        let routes = time(|| world.prepare_routes(std::thread::available_parallelism().unwrap().get()));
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
