//! No command destroys a maker's work, follows a link that they did not name, or lets a name work the terminal.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{Desk, PROGRAM, PROJECT, Ran, samples};

/// Each way to name an output, with the extension of the sort that it writes.
const WRITERS: [(&str, &str); 9] = [
    ("run game/levels/alley.ron --ticks 3 --shot", "png"),
    ("run tour --ticks 3 --gif", "gif"),
    ("run tour --ticks 3 --record", "replay"),
    ("play tour --record", "replay"),
    ("replay in.replay --shot", "png"),
    ("replay in.replay --gif", "gif"),
    ("check tour --map", "png"),
    ("sheet thug -o", "png"),
    ("pack game -o", "packed"),
];

/// A game whose hero, and whose second stage, each have a picture of their own.
fn furnished() -> Desk {
    let desk = Desk::new();
    desk.write("game/assets/rookie-sheet.png", samples::png(8, 8));
    desk.write("game/assets/kinds/rookie.ron", r#"Kind(extends: "goon", sheet: "rookie-sheet.png")"#);
    desk.write("game/levels/wall.png", samples::png(8, 8));
    desk.write(
        "game/levels/yard.ron",
        r#"Stage(version: 1, size: (99, 99), props: [(picture: "wall.png", at: (9, 9))])"#,
    );
    desk.run("run tour --ticks 3 --record in.replay").succeeds();
    desk
}

impl Desk {
    /// Checks that a command is refused with these words, and leaves a file as it was.
    #[track_caller]
    fn spares(&self, path: &str, args: &str, words: &str) {
        let before = fs::read(self.path(path)).unwrap();
        self.run(args).fails_with(words);
        assert!(fs::read(self.path(path)).unwrap() == before, "{args}");
    }
}

#[test]
fn nothing_replaces_a_file_that_a_game_uses_even_by_force() {
    let desk = furnished();
    symlink("game/levels/wall.png", desk.path("link.png")).unwrap();
    let used = [
        "game/assets/kinds/goon.ron",
        "game/assets/rookie-sheet.png",
        "game/levels/../levels/yard.ron",
        "link.png",
    ];
    for ((writer, _), path) in WRITERS.into_iter().flat_map(|writer| used.map(|path| (writer, path))) {
        desk.spares(path, &format!("{writer} {path} --force"), "write to another name");
    }
    Ran::of(PROGRAM, &desk.path("game/assets"), "sheet rookie").fails_with("rookie-sheet.png");
    assert_eq!(desk.picture("game/assets/rookie-sheet.png").width(), 8);

    desk.write("game/assets/game.ron", "Game(");
    desk.spares("link.png", "run tour --ticks 1 --shot link.png", "used by its game");
}

#[test]
fn nothing_replaces_its_own_input_even_by_force() {
    let desk = furnished();
    desk.write("loose.ron", "Stage(version: 1, size: (9, 9))");
    desk.write("level.txt", "wall 0 190 0 0 30 30 2 6");
    let files = [
        "assets/game.ron",
        "assets/kinds/goon.ron",
        "assets/kinds/rookie.ron",
        "assets/rookie-sheet.png",
        "levels/alley.ron",
    ];
    desk.write(
        "game.zip",
        samples::zip(
            &files.map(|path| (path.to_owned(), fs::read(desk.path(&format!("game/{path}"))).unwrap())),
        ),
    );
    for (command, input) in [
        ("run loose.ron --ticks 1 --record", "loose.ron"),
        ("check loose.ron --map", "loose.ron"),
        ("sheet thug --from loose.ron -o", "loose.ron"),
        ("replay in.replay --shot", "in.replay"),
        ("pack game.zip -o", "game.zip"),
        ("play game.zip --record", "game.zip"),
        ("import level.txt -o", "level.txt"),
    ] {
        desk.spares(input, &format!("{command} ./{input} --force"), "this command reads");
    }
    desk.spares(
        "game/levels/alley.ron",
        "check --map game/levels/alley.ron game/levels/yard.ron",
        "used by its game",
    );
    assert_eq!(desk.run("run tour --ticks 1 --shot twice --gif ./twice").status, 2);
}

#[test]
fn an_output_replaces_its_own_sort_and_anything_else_only_by_force() {
    let desk = furnished();
    for (writer, sort) in WRITERS.into_iter().filter(|(writer, _)| !writer.starts_with("play")) {
        let (path, write) =
            (format!("game/levels/out.{sort}"), |args: &str| assert_eq!(desk.run(args).status, 0, "{args}"));
        desk.write(&path, "my notes");
        desk.spares(&path, &format!("{writer} {path}"), "give --force");
        write(&format!("{writer} {path} --force"));
        write(&format!("{writer} {path}"));
        assert!(fs::read(desk.path(&path)).unwrap().len() > 99);
    }
}

#[test]
fn a_name_that_the_program_chose_never_follows_a_link() {
    let desk = Desk::new();
    desk.write("private.png", samples::png(3, 3));
    for (link, args) in [
        ("thug-sheet.png", "sheet thug --force".to_owned()),
        ("yard-backdrop.png", format!("import {PROJECT}/examples/tiled/yard.tmx -o yard.ron --force")),
    ] {
        symlink("private.png", desk.path(link)).unwrap();
        desk.spares("private.png", &args, "it is a link");
    }
    desk.write("s.ron", r#"Stage(version: 1, size: (9, 9), kinds: {"../x": (extends: "thug")})"#);
    assert_eq!(desk.run("sheet ../x --from s.ron").succeeds(), ".._x-sheet.png\n");
}

#[test]
fn a_linked_folder_shows_none_of_its_names_and_a_pipe_is_not_waited_for() {
    for folder in ["assets/art", "assets/sounds"] {
        let desk = Desk::new();
        desk.write("private/diary.wav", "");
        symlink(desk.path("private"), desk.path("game").join(folder)).unwrap();
        desk.set_game(r#"ladder: "art/dairy.wav""#);
        let ran = desk.run("check game");
        assert!(!ran.err.contains("diary"), "{}", ran.err);
        ran.fails_with("leads out of the game's folder");
    }
    for (pipe, args) in [
        ("game/levels/pipe.ron", "check game"),
        ("game/assets/kinds/pipe.ron", "check game"),
        ("a.zip", "check a.zip"),
        ("a", "replay a"),
    ] {
        let desk = Desk::new();
        assert!(Command::new("mkfifo").arg(desk.path(pipe)).status().unwrap().success());
        desk.run(args).fails_with("not an ordinary file");
    }
}

#[test]
fn new_files_follow_the_umask() {
    let desk = Desk::new();
    symlink("made.png", desk.path("dangling.png")).unwrap();
    let script = r#"umask 027; "$0" run tour --ticks 1 --shot dangling.png && "$0" pack game -o packed"#;
    assert!(
        Command::new("sh")
            .args(["-c", script, PROGRAM])
            .current_dir(desk.path(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    let mode = |path| desk.path(path).symlink_metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("made.png"), mode("packed")], [0o640, 0o750]);
}

#[test]
fn a_name_reaches_the_terminal_as_text() {
    for code in ["\u{1b}]0;x\u{7}", "\u{1b}[2J", "\u{9b}2J", "\r", "\u{202e}", "\u{7f}"] {
        let desk = Desk::new();
        let (name, literal) = (format!("thug{code}"), ron::to_string(&format!("thug{code}")).unwrap());
        let stage = |kind: &str| {
            format!(r#"Stage(version: 1, size: (99, 99), objects: [(kind: {kind}, at: (50, 50))]) // {code}"#)
                + "\n"
        };
        desk.write(&format!("game/assets/kinds/{name}.ron"), r#"Kind(extends: "thug")"#);
        desk.write(&format!("game/levels/{name}.ron"), stage(&literal));
        desk.write("game/levels/typo.ron", stage(&literal.replace("thug", "thig")));
        desk.write(&format!("game/assets/sounds/{name}.mp3"), "");
        let (game, kind) = (desk.read("game/assets/game.ron").into(), format!("assets/kinds/{name}.ron"));
        desk.write("game.zip", samples::zip(&[("assets/game.ron".to_owned(), game), (kind, b"(".into())]));
        let path = format!("game/levels/{name}.ron");
        for args in [
            "check game --json",
            "check game.zip",
            &format!("check {path}"),
            &format!("run {path} --ticks 1"),
            &format!("run {path} --hero {name}x"),
            &format!("run tour {path}"),
            &format!("sheet thig{code} --from game"),
            &format!("import {path} -o out.ron"),
            &format!("new {name}"),
        ] {
            let Ran { out, err, .. } = desk.run(args);
            let said = out + &err;
            assert!(
                said.contains("thug") && !said.contains(code.chars().next().unwrap()),
                "{args:?}: {said:?}"
            );
        }
    }
}
