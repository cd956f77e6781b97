//! The commands, from `new` to a zip or a packed program.

use std::fs;

use ledgebrawl::content::{Game, Stage};

use crate::{PROGRAM, PROJECT, Ran, Workspace, samples};

/// The files that `new` writes, with something before each path.
fn files_of(workspace: &Workspace, prefix: &str) -> Vec<(String, Vec<u8>)> {
    ["assets/game.ron", "assets/kinds/rookie.ron", "assets/kinds/goon.ron", "levels/alley.ron"]
        .map(|path| (format!("{prefix}{path}"), workspace.read(&format!("game/{path}")).into_bytes()))
        .into()
}

#[test]
fn a_new_game_passes_check_and_can_be_won() {
    let workspace = Workspace::new();
    assert_eq!(workspace.run("check game").succeeds(), "game: ok\n");
    assert_eq!(workspace.run("run game/levels/alley.ron --bot").state()["outcome"], "cleared");
    assert_eq!(workspace.game().title, "game");
    workspace.run("run game").fails_with("a whole game");
}

#[test]
fn new_leaves_a_folder_that_is_in_use_alone() {
    let workspace = Workspace::new();
    workspace.write("game/assets/game.ron", "mine");
    workspace.run("new game").fails_with("not an empty folder");
    assert_eq!(workspace.read("game/assets/game.ron"), "mine");
}

#[test]
fn a_packed_program_plays_and_looks_the_same_with_its_folder_gone() {
    let workspace = Workspace::new();
    workspace.write("game/art/panel.png", samples::png(96, 31));
    workspace.write("game/assets/font.ttf", samples::truetype());
    workspace.set_game(r#"font: "font.ttf", hud: (panel: "../art/panel.png"), heroes: ["rookie"], stages: [(stage: "alley")]"#);
    let before = workspace.run("run game/levels/alley.ron --bot --shot before.png").state();
    workspace.run("pack game -o packed.exe").succeeds();
    fs::remove_dir_all(workspace.path("game")).unwrap();
    fs::create_dir(workspace.path("elsewhere")).unwrap();

    let after = Ran::of(
        workspace.path("packed.exe"),
        &workspace.path("elsewhere"),
        "run alley --bot --shot after.png",
    );
    assert_eq!(after.state(), before);
    assert!(workspace.picture("elsewhere/after.png") == workspace.picture("before.png"));
}

#[test]
fn a_runtime_must_be_this_program_and_loses_any_game_that_it_had() {
    let workspace = Workspace::new();
    workspace.run("pack game -o first.exe").succeeds();
    workspace.run("pack game -o second.exe --runtime first.exe").succeeds();
    let length = |path| fs::metadata(path).unwrap().len();
    assert_eq!(length(workspace.path("first.exe")), length(workspace.path("second.exe")));
    assert!(length(workspace.path("first.exe")) > length(PROGRAM.into()));

    workspace.write("other.exe", "MZ, but some other program");
    workspace.run("pack game -o third.exe --runtime other.exe").fails_with("not a ledgebrawl program");
}

#[test]
fn a_game_that_cannot_be_played_is_not_packed() {
    for (kind, fault) in
        [(r#"Kind(extends: "thog")"#, "`thug`"), (r#"Kind(mover: Custom("orbit"))"#, "orbit")]
    {
        let workspace = Workspace::new();
        workspace.write("game/assets/kinds/odd.ron", kind);
        workspace.run("pack game -o packed.exe").fails_with(fault);
        assert!(!workspace.path("packed.exe").exists());
    }
}

#[test]
fn a_zip_is_a_game_however_it_was_made() {
    let workspace = Workspace::new();
    let from_windows =
        files_of(&workspace, "game/").into_iter().map(|(path, bytes)| (path.replace('/', "\\"), bytes));
    let mut from_a_mac = files_of(&workspace, "My game/");
    from_a_mac.extend(
        ["__MACOSX/My game/assets/._game.ron", "My game/assets/kinds/._goon.ron"]
            .map(|path| (path.to_owned(), vec![0, 5])),
    );
    for files in [files_of(&workspace, ""), files_of(&workspace, "a/b/"), from_windows.collect(), from_a_mac]
    {
        workspace.write("game.zip", samples::zip(&files));
        workspace.run("check game.zip").succeeds();
        let game = Game::load(Some(&workspace.path("game.zip"))).unwrap();
        assert_eq!(Stage::of_game(&game, "alley").unwrap().name, "The Alley");
    }
    workspace.write("game.zip", samples::zip(&files_of(&workspace, "")[1..]));
    workspace.run("check game.zip").fails_with("no assets/game.ron");
}

#[test]
fn names_in_a_zip_are_utf8_even_if_it_does_not_say_so() {
    let workspace = Workspace::new();
    workspace.set_game(r#"stages: [(stage: "alley")], ladder: "梯子.png""#);
    let mut files = files_of(&workspace, "");
    files.push(("assets/梯子.png".to_owned(), samples::png(16, 16)));
    let mut zip = samples::zip(&files);
    for (signature, high_flags) in [(b"PK\x03\x04", 7), (b"PK\x01\x02", 9)] {
        samples::zip_records(&zip, signature).into_iter().for_each(|start| zip[start + high_flags] = 0);
    }
    workspace.write("game.zip", zip);
    workspace.run("check game.zip").succeeds();
}

#[test]
fn import_overwrites_nothing_unless_forced() {
    let workspace = Workspace::new();
    for entry in fs::read_dir(format!("{PROJECT}/examples/tiled")).unwrap().flatten() {
        workspace.write(&format!("map/{}", entry.file_name().display()), fs::read(entry.path()).unwrap());
    }
    let (import, stage, picture) = (
        "import map/yard.tmx -o game/levels/yard.ron",
        "game/levels/yard.ron",
        "game/levels/yard-backdrop.png",
    );
    for (taken, free) in [(stage, picture), (picture, stage)] {
        workspace.write(taken, "mine");
        workspace.run(import).fails_with("--force");
        assert!(workspace.read(taken) == "mine" && !workspace.path(free).exists());
        fs::remove_file(workspace.path(taken)).unwrap();
    }
    workspace.write(stage, "mine");
    assert_eq!(workspace.run(&format!("{import} --force")).succeeds().lines().count(), 2);
    workspace.run("run game/levels/yard.ron --ticks 1").succeeds();
}

#[test]
fn completions_know_the_commands_and_their_options() {
    let workspace = Workspace::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = workspace.run(&format!("completions {shell}")).succeeds();
        assert!(["ledgebrawl", "pack", "runtime"].iter().all(|word| script.contains(word)), "{shell}");
    }
    assert_eq!(workspace.run("completions dos").status, 2);
}

#[test]
fn check_refuses_what_pack_does() {
    let workspace = Workspace::new();
    workspace.write(
        "game/assets/kinds/slug.ron",
        r#"Kind(extends: "moss", gait: (jump_height: 0, hop_height: 0, climb: 0))"#,
    );
    workspace.write(
        "game/levels/cliff.ron",
        "Stage(version: 1, size: (600, 96), start: (40, 48), exit: (x: (560, 600)),
            terrain: [Rect(x: (300, 600), y: (0, 96), ground: Flat(200))])",
    );
    workspace.set_game(r#"heroes: ["slug"], stages: [(stage: "cliff")]"#);
    ["check game", "pack game -o brawl"]
        .into_iter()
        .for_each(|args| workspace.run(args).fails_with("`slug` cannot reach"));

    workspace.set_game("");
    assert!(
        workspace
            .run("check game")
            .err
            .contains("warning: game/assets/game.ron: this game lists no `stages`")
    );
}
