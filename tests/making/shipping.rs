//! The commands, from `new` to a zip or a packed program.

use std::fs;

use ledgebrawl::content::{Game, Stage};

use crate::{Desk, PROGRAM, PROJECT, Ran, samples};

/// The files that `new` writes, with something before each path.
fn files_of(desk: &Desk, prefix: &str) -> Vec<(String, Vec<u8>)> {
    ["assets/game.ron", "assets/kinds/rookie.ron", "assets/kinds/goon.ron", "levels/alley.ron"]
        .map(|path| (format!("{prefix}{path}"), desk.read(&format!("game/{path}")).into_bytes()))
        .into()
}

#[test]
fn a_new_game_passes_check_and_can_be_won() {
    let desk = Desk::new();
    assert_eq!(desk.run("check game").succeeds(), "game: ok\n");
    assert_eq!(desk.run("run game/levels/alley.ron --bot").state()["outcome"], "cleared");
    assert_eq!(desk.game().title, "game");
    desk.run("run game").fails_with("a whole game");
}

#[test]
fn new_leaves_a_folder_that_is_in_use_alone() {
    let desk = Desk::new();
    desk.write("game/assets/game.ron", "mine");
    desk.run("new game").fails_with("not an empty folder");
    assert_eq!(desk.read("game/assets/game.ron"), "mine");
}

#[test]
fn a_packed_program_plays_and_looks_the_same_with_its_folder_gone() {
    let desk = Desk::new();
    desk.write("game/art/panel.png", samples::png(96, 31));
    desk.write("game/assets/font.ttf", samples::truetype());
    desk.set_game(r#"font: "font.ttf", hud: (panel: "../art/panel.png"), heroes: ["rookie"], stages: [(stage: "alley")]"#);
    let before = desk.run("run game/levels/alley.ron --bot --shot before.png").state();
    desk.run("pack game -o packed.exe").succeeds();
    fs::remove_dir_all(desk.path("game")).unwrap();
    fs::create_dir(desk.path("elsewhere")).unwrap();

    let after = Ran::of(desk.path("packed.exe"), &desk.path("elsewhere"), "run alley --bot --shot after.png");
    assert_eq!(after.state(), before);
    assert!(desk.picture("elsewhere/after.png") == desk.picture("before.png"));
}

#[test]
fn a_runtime_must_be_this_program_and_loses_any_game_that_it_had() {
    let desk = Desk::new();
    desk.run("pack game -o first.exe").succeeds();
    desk.run("pack game -o second.exe --runtime first.exe").succeeds();
    let length = |path| fs::metadata(path).unwrap().len();
    assert_eq!(length(desk.path("first.exe")), length(desk.path("second.exe")));
    assert!(length(desk.path("first.exe")) > length(PROGRAM.into()));

    desk.write("other.exe", "MZ, but some other program");
    desk.run("pack game -o third.exe --runtime other.exe").fails_with("not a ledgebrawl program");
}

#[test]
fn a_game_that_cannot_be_played_is_not_packed() {
    for (kind, fault) in
        [(r#"Kind(extends: "thog")"#, "`thug`"), (r#"Kind(mover: Custom("orbit"))"#, "orbit")]
    {
        let desk = Desk::new();
        desk.write("game/assets/kinds/odd.ron", kind);
        desk.run("pack game -o packed.exe").fails_with(fault);
        assert!(!desk.path("packed.exe").exists());
    }
}

#[test]
fn a_zip_is_a_game_however_it_was_made() {
    let desk = Desk::new();
    let from_windows =
        files_of(&desk, "game/").into_iter().map(|(path, bytes)| (path.replace('/', "\\"), bytes));
    let mut from_a_mac = files_of(&desk, "My game/");
    from_a_mac.extend(
        ["__MACOSX/My game/assets/._game.ron", "My game/assets/kinds/._goon.ron"]
            .map(|path| (path.to_owned(), vec![0, 5])),
    );
    for files in [files_of(&desk, ""), files_of(&desk, "a/b/"), from_windows.collect(), from_a_mac] {
        desk.write("game.zip", samples::zip(&files));
        desk.run("check game.zip").succeeds();
        let game = Game::load(Some(&desk.path("game.zip"))).unwrap();
        assert_eq!(Stage::of_game(&game, "alley").unwrap().name, "The Alley");
    }
    desk.write("game.zip", samples::zip(&files_of(&desk, "")[1..]));
    desk.run("check game.zip").fails_with("no assets/game.ron");
}

#[test]
fn names_in_a_zip_are_utf8_even_if_it_does_not_say_so() {
    let desk = Desk::new();
    desk.set_game(r#"stages: [(stage: "alley")], ladder: "梯子.png""#);
    let mut files = files_of(&desk, "");
    files.push(("assets/梯子.png".to_owned(), samples::png(16, 16)));
    let mut zip = samples::zip(&files);
    for (signature, high_flags) in [(b"PK\x03\x04", 7), (b"PK\x01\x02", 9)] {
        samples::zip_records(&zip, signature).into_iter().for_each(|start| zip[start + high_flags] = 0);
    }
    desk.write("game.zip", zip);
    desk.run("check game.zip").succeeds();
}

#[test]
fn import_overwrites_nothing_unless_forced() {
    let desk = Desk::new();
    for entry in fs::read_dir(format!("{PROJECT}/examples/tiled")).unwrap().flatten() {
        desk.write(&format!("map/{}", entry.file_name().display()), fs::read(entry.path()).unwrap());
    }
    let (import, stage, picture) = (
        "import map/yard.tmx -o game/levels/yard.ron",
        "game/levels/yard.ron",
        "game/levels/yard-backdrop.png",
    );
    for (taken, free) in [(stage, picture), (picture, stage)] {
        desk.write(taken, "mine");
        desk.run(import).fails_with("--force");
        assert!(desk.read(taken) == "mine" && !desk.path(free).exists());
        fs::remove_file(desk.path(taken)).unwrap();
    }
    desk.write(stage, "mine");
    assert_eq!(desk.run(&format!("{import} --force")).succeeds().lines().count(), 2);
    desk.run("run game/levels/yard.ron --ticks 1").succeeds();
}

#[test]
fn completions_know_the_commands_and_their_options() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = desk.run(&format!("completions {shell}")).succeeds();
        assert!(["ledgebrawl", "pack", "runtime"].iter().all(|word| script.contains(word)), "{shell}");
    }
    assert_eq!(desk.run("completions dos").status, 2);
}

#[test]
fn check_refuses_what_pack_does() {
    let desk = Desk::new();
    desk.write(
        "game/assets/kinds/slug.ron",
        r#"Kind(extends: "moss", gait: (jump_height: 0, hop_height: 0, climb: 0))"#,
    );
    desk.set_game(r#"heroes: ["slug"], stages: [(stage: "site")]"#);
    ["check game", "pack game -o brawl"]
        .into_iter()
        .for_each(|args| desk.run(args).fails_with("`slug` cannot reach"));

    desk.set_game("");
    assert!(
        desk.run("check game").err.contains("warning: game/assets/game.ron: this game lists no `stages`")
    );
}
