//! No command destroys a maker's work, follows a link that they did not name, or lets a name work the terminal.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{PROGRAM, PROJECT, Ran, Workspace, samples};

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
fn furnished() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("game/assets/rookie-sheet.png", samples::png(8, 8));
    workspace.write("game/assets/kinds/rookie.ron", r#"Kind(extends: "goon", sheet: "rookie-sheet.png")"#);
    workspace.write("game/levels/wall.png", samples::png(8, 8));
    workspace.write(
        "game/levels/yard.ron",
        r#"Stage(version: 1, size: (99, 99), props: [(picture: "wall.png", at: (9, 9))])"#,
    );
    workspace.run("run tour --ticks 3 --record in.replay").succeeds();
    workspace
}

impl Workspace {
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
    let workspace = furnished();
    symlink("game/levels/wall.png", workspace.path("link.png")).unwrap();
    let used = [
        "game/assets/kinds/goon.ron",
        "game/assets/rookie-sheet.png",
        "game/levels/../levels/yard.ron",
        "link.png",
    ];
    for ((writer, _), path) in WRITERS.into_iter().flat_map(|writer| used.map(|path| (writer, path))) {
        workspace.spares(path, &format!("{writer} {path} --force"), "write to another name");
    }
    Ran::of(PROGRAM, &workspace.path("game/assets"), "sheet rookie").fails_with("rookie-sheet.png");
    assert_eq!(workspace.picture("game/assets/rookie-sheet.png").width(), 8);

    workspace.write("game/assets/game.ron", "Game(");
    workspace.spares("link.png", "run tour --ticks 1 --shot link.png", "used by its game");
}

#[test]
fn nothing_replaces_its_own_input_even_by_force() {
    let workspace = furnished();
    workspace.write("loose.ron", "Stage(version: 1, size: (9, 9))");
    workspace.write("level.txt", "wall 0 190 0 0 30 30 2 6");
    let files = [
        "assets/game.ron",
        "assets/kinds/goon.ron",
        "assets/kinds/rookie.ron",
        "assets/rookie-sheet.png",
        "levels/alley.ron",
    ];
    workspace.write(
        "game.zip",
        samples::zip(
            &files.map(|path| (path.to_owned(), fs::read(workspace.path(&format!("game/{path}"))).unwrap())),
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
        workspace.spares(input, &format!("{command} ./{input} --force"), "this command reads");
    }
    workspace.spares(
        "game/levels/alley.ron",
        "check --map game/levels/alley.ron game/levels/yard.ron",
        "used by its game",
    );
    assert_eq!(workspace.run("run tour --ticks 1 --shot twice --gif ./twice").status, 2);
}

#[test]
fn an_output_replaces_its_own_sort_and_anything_else_only_by_force() {
    let workspace = furnished();
    for (writer, sort) in WRITERS.into_iter().filter(|(writer, _)| !writer.starts_with("play")) {
        let (path, write) = (format!("game/levels/out.{sort}"), |args: &str| {
            assert_eq!(workspace.run(args).status, 0, "{args}")
        });
        workspace.write(&path, "my notes");
        workspace.spares(&path, &format!("{writer} {path}"), "give --force");
        write(&format!("{writer} {path} --force"));
        write(&format!("{writer} {path}"));
        assert!(fs::read(workspace.path(&path)).unwrap().len() > 99);
    }
}

#[test]
fn a_name_that_the_program_chose_never_follows_a_link() {
    let workspace = Workspace::new();
    workspace.write("private.png", samples::png(3, 3));
    for (link, args) in [
        ("thug-sheet.png", "sheet thug --force".to_owned()),
        ("yard-backdrop.png", format!("import {PROJECT}/examples/tiled/yard.tmx -o yard.ron --force")),
    ] {
        symlink("private.png", workspace.path(link)).unwrap();
        workspace.spares("private.png", &args, "it is a link");
    }
    workspace.write("s.ron", r#"Stage(version: 1, size: (9, 9), kinds: {"../x": (extends: "thug")})"#);
    assert_eq!(workspace.run("sheet ../x --from s.ron").succeeds(), ".._x-sheet.png\n");
}

#[test]
fn a_linked_folder_shows_none_of_its_names_and_a_pipe_is_not_waited_for() {
    for folder in ["assets/art", "assets/sounds"] {
        let workspace = Workspace::new();
        workspace.write("private/diary.wav", "");
        symlink(workspace.path("private"), workspace.path("game").join(folder)).unwrap();
        workspace.set_game(r#"ladder: "art/dairy.wav""#);
        let ran = workspace.run("check game");
        assert!(!ran.err.contains("diary"), "{}", ran.err);
        ran.fails_with("leads out of the game's folder");
    }
    for (pipe, args) in [
        ("game/levels/pipe.ron", "check game"),
        ("game/assets/kinds/pipe.ron", "check game"),
        ("a.zip", "check a.zip"),
        ("a", "replay a"),
    ] {
        let workspace = Workspace::new();
        assert!(Command::new("mkfifo").arg(workspace.path(pipe)).status().unwrap().success());
        workspace.run(args).fails_with("not an ordinary file");
    }
}

#[test]
fn new_files_follow_the_umask() {
    let workspace = Workspace::new();
    symlink("made.png", workspace.path("dangling.png")).unwrap();
    let script = r#"umask 027; "$0" run tour --ticks 1 --shot dangling.png && "$0" pack game -o packed"#;
    assert!(
        Command::new("sh")
            .args(["-c", script, PROGRAM])
            .current_dir(workspace.path(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    let mode = |path| workspace.path(path).symlink_metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("made.png"), mode("packed")], [0o640, 0o750]);
}

#[test]
fn a_name_reaches_the_terminal_as_text() {
    for code in ["\u{1b}]0;x\u{7}", "\u{1b}[2J", "\u{9b}2J", "\r", "\u{202e}", "\u{7f}"] {
        let workspace = Workspace::new();
        let (name, literal) = (format!("thug{code}"), ron::to_string(&format!("thug{code}")).unwrap());
        let stage = |kind: &str| {
            format!(r#"Stage(version: 1, size: (99, 99), objects: [(kind: {kind}, at: (50, 50))]) // {code}"#)
                + "\n"
        };
        workspace.write(&format!("game/assets/kinds/{name}.ron"), r#"Kind(extends: "thug")"#);
        workspace.write(&format!("game/levels/{name}.ron"), stage(&literal));
        workspace.write("game/levels/typo.ron", stage(&literal.replace("thug", "thig")));
        workspace.write(&format!("game/assets/sounds/{name}.mp3"), "");
        let (game, kind) =
            (workspace.read("game/assets/game.ron").into(), format!("assets/kinds/{name}.ron"));
        workspace
            .write("game.zip", samples::zip(&[("assets/game.ron".to_owned(), game), (kind, b"(".into())]));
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
            let Ran { out, err, .. } = workspace.run(args);
            let said = out + &err;
            assert!(
                said.contains("thug") && !said.contains(code.chars().next().unwrap()),
                "{args:?}: {said:?}"
            );
        }
    }
}
