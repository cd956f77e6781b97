//! Rules and scripts, through the program.

use serde_json::json;

use crate::{Ran, Workspace};

fn scripted(script: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("game/assets/scripts/count.rhai", script);
    workspace.write(
        "game/levels/alley.ron",
        r#"Stage(version: 1, size: (384, 96), start: (50, 48), vars: {"n": 0, "word": "\"<é>\""}, rules: [
            (when: Every(10), then: [Set("n", "next(n)"), Say("${word}")]),
            (when: Is("n > 50"), then: [Clear]),
        ])"#,
    );
    workspace
}

#[test]
fn a_script_is_packed_and_recorded_with_its_game() {
    let workspace = scripted("\u{feff}fn next(n) {\r\n    n + random(1, 9)\r\n}\r\n");
    let played = workspace.run("run game/levels/alley.ron --seed 3 --record count.replay").state();
    assert_eq!((&played["outcome"], &played["said"]), (&json!("cleared"), &json!(["\"<é>\""])));
    assert!(played["vars"]["n"].as_i64().unwrap() > 50);
    workspace.run("pack game -o packed.exe").succeeds();

    std::fs::remove_dir_all(workspace.path("game")).unwrap();
    assert_eq!(workspace.run("replay count.replay").state(), played);
    assert_eq!(
        Ran::of(workspace.path("packed.exe"), &workspace.path(""), "run alley --seed 3").state(),
        played
    );
}

#[test]
fn a_script_that_fails_in_play_fails_run_check_and_pack() {
    let workspace = scripted("fn next(n) {\n    if n > 2 { n / 0 } else { n + 1 }\n}");
    for command in ["run game/levels/alley.ron", "check game", "pack game -o packed.exe"] {
        workspace.run(command).fails_with("count.rhai:2:");
    }
}

#[test]
fn check_clears_every_set_piece_with_every_hero() {
    assert!(
        Ran::of(crate::PROGRAM, crate::PROJECT.as_ref(), "check examples/set-pieces")
            .succeeds()
            .ends_with("ok\n")
    );
}
