//! The program itself, run from an empty folder with no display.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const STEPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stages/steps.ron");

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ledgebrawl"));
    command
        .args(args)
        .current_dir(folder)
        .env("XDG_DATA_HOME", folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

pub fn run_in(folder: &Path, args: &[&str]) -> Ran {
    let output = command(folder, args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &[&str]) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), args)
}

pub fn lines_of(ran: &Ran) -> Vec<Value> {
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn height_prints_a_line_for_each_point() {
    assert_eq!(
        run(&["height", "tour", "40,60", "350.5,10", "540,100", "-1,5", "99999,5"]).out,
        "0\n32\npit\nwall\nwall\n"
    );
}

#[test]
fn run_prints_the_final_state_as_one_line() {
    let [state] = &lines_of(&run(&["run", STEPS, "--ticks", "25"]))[..] else { panic!("not one line") };
    assert_eq!(
        [&state["tick"], &state["outcome"], &state["camera"]],
        [&json!(25), &json!("playing"), &json!([0, -120])]
    );
    let marker = json!({"id": 2, "kind": "marker", "position": [155.0, 40.0, 32.0], "speed": [-1.0, 0.0, 0.0], "grounded": true});
    assert_eq!(state["bodies"][1], marker);
}

#[test]
fn a_trace_has_a_line_for_each_tick_from_the_first_and_follows_the_input() {
    let lines =
        lines_of(&run(&["run", "tour", "--ticks", "3", "--trace", "--input", "1 wait; 2 Right + jump"]));
    assert_eq!(lines.iter().map(|line| line["tick"].as_u64().unwrap()).collect::<Vec<_>>(), [1, 2, 3]);
    let grounded = |line: &Value| line["bodies"].as_array().unwrap().last().unwrap()["grounded"].clone();
    assert_eq!((grounded(&lines[0]), grounded(&lines[1])), (json!(true), json!(false)));
}

#[test]
fn the_same_seed_gives_the_same_run_and_another_does_not() {
    let play = |seed| lines_of(&run(&["run", "street", "--bot", "--ticks", "900", "--seed", seed])).remove(0);
    assert_eq!(play("1"), play("1"));
    assert_ne!(play("1")["bodies"], play("2")["bodies"]);
}

#[test]
fn the_start_can_be_chosen() {
    let state = lines_of(&run(&[
        "run",
        "street",
        "--ticks",
        "1",
        "--hero",
        "juno,moss",
        "--difficulty",
        "hard",
        "--wave",
        "3",
    ]))
    .remove(0);
    let kinds: Vec<_> =
        state["bodies"].as_array().unwrap().iter().rev().take(2).map(|body| &body["kind"]).collect();
    assert_eq!((kinds, &state["wave"]), (vec![&json!("moss"), &json!("juno")], &json!(3)));
}

#[test]
fn pictures_are_written_at_the_games_own_size() {
    let folder = tempfile::tempdir().unwrap();
    lines_of(&run_in(
        folder.path(),
        &["run", "tour", "--ticks", "10", "--shot", "a b.png", "--gif", "a.gif"],
    ));
    assert_eq!(image::image_dimensions(folder.path().join("a b.png")).unwrap(), (384, 216));
    let gif = gif::Decoder::new(std::fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    assert_eq!((gif.width(), gif.into_iter().count()), (384, 4));
}

#[test]
fn a_fault_in_a_file_is_status_1_with_its_place_and_its_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.ron"), "Stage(\n  version: 1,\n  size: (9, 9), strat: (1, 1),\n)")
        .unwrap();
    for args in
        [&["check", "bad.ron"][..], &["run", "bad.ron"], &["height", "bad.ron", "1,1"], &["play", "bad.ron"]]
    {
        let ran = run_in(folder.path(), args);
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        assert!(
            ["bad.ron:3:17", "strat: (1, 1)", "did you mean `start`?"]
                .iter()
                .all(|part| ran.err.contains(part)),
            "{}",
            ran.err
        );
    }
    assert!(run(&["run", "stret"]).err.contains("did you mean `street`?"));
}

#[test]
fn wrong_usage_is_status_2() {
    for args in [
        &["dance"][..],
        &["height", "tour", "5"],
        &["run", "tour", "--input", "4 rihgt"],
        &["run", "tour", "--players", "5"],
        &["run", "tour", "--hero", "nobody"],
        &["run", "tour", "--hero", "crate"],
        &["run", "tour", "--wave", "1"],
        &["run", "tour", "--at", "540,100"],
    ] {
        assert_eq!(run(args).status, 2, "{args:?}");
    }
}

#[test]
fn the_shipped_game_passes_check() {
    let ran = run(&["check", env!("CARGO_MANIFEST_DIR"), "street"]);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_play_says_so_and_points_to_a_screenshot() {
    let ran = run(&["play", "tour"]);
    assert!(ran.status == 1 && ran.err.contains("--shot"), "{}", ran.err);
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let mut child = command(Path::new("."), &["run", "tour", "--trace"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
