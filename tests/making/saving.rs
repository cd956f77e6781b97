//! Whatever goes wrong while a file is written, the old one or the new one is there, whole.

use std::fs;
use std::process::{Command, Stdio};

use crate::{PROGRAM, PROJECT, Workspace};

/// Every command that writes a file, each writing `out/old`.
fn writers() -> [String; 7] {
    [
        "run street --ticks 9 --shot out/old".to_owned(),
        "run street --ticks 9 --gif out/old".to_owned(),
        "run street --ticks 9 --record out/old".to_owned(),
        "check tour --map out/old".to_owned(),
        "sheet thug -o out/old".to_owned(),
        "pack game -o out/old".to_owned(),
        format!("import '{PROJECT}/examples/tiled/yard.tmx' -o out/old"),
    ]
}

/// A limit of 512 bytes on files kills a program in the middle of a write. If it ignores that signal, the write
/// fails as it does on a full disk.
#[test]
fn a_full_disk_or_a_kill_leaves_the_old_file() {
    let workspace = Workspace::new();
    workspace.write("out/old", "as it was");
    for args in writers() {
        for (prelude, status) in [("trap '' XFSZ", Some(1)), ("ulimit -c 0", None)] {
            let script = format!("{prelude}; ulimit -f 1; exec \"$0\" {args} --force");
            let ran = Command::new("sh")
                .args(["-c", &script, PROGRAM])
                .current_dir(workspace.path(""))
                .output()
                .unwrap();
            assert_eq!((ran.status.code(), &*workspace.read("out/old")), (status, "as it was"), "{script}");
        }
    }
}

#[test]
fn a_link_is_written_through_and_a_pipe_is_left_alone() {
    let workspace = Workspace::new();
    workspace.write("real.png", "");
    std::os::unix::fs::symlink("real.png", workspace.path("link.png")).unwrap();
    workspace.run("run tour --ticks 1 --shot link.png").succeeds();
    assert!(workspace.path("link.png").is_symlink() && workspace.picture("real.png").width() == 384);

    assert!(Command::new("mkfifo").arg(workspace.path("pipe")).status().unwrap().success());
    workspace.run("run tour --ticks 1 --shot pipe").fails_with("not an ordinary file");
}

#[test]
fn a_recording_that_never_begins_or_is_interrupted_leaves_the_old_one() {
    let workspace = Workspace::new();
    workspace.run("run tour --ticks 9 --record old.replay").succeeds();
    let old = fs::read(workspace.path("old.replay")).unwrap();
    for played in ["game", "street"] {
        workspace.run(&format!("play {played} --record old.replay")).fails_with("--shot");
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut unread = Command::new(PROGRAM);
    unread.args("run street --bot --trace --record old.replay".split(' ')).current_dir(workspace.path(""));
    assert!(unread.stdout(writer).status().unwrap().success());
    assert!(fs::read(workspace.path("old.replay")).unwrap() == old);
}

#[test]
fn new_and_edit_write_over_nothing_and_hide_nothing() {
    let workspace = Workspace::new();
    workspace.write("game/levels/alley.ron", "mine");
    workspace.run("new game/nowhere/..").fails_with("not an empty folder");
    assert_eq!(workspace.read("game/levels/alley.ron"), "mine");

    assert_eq!(workspace.run("edit docks").status, 2);
    assert!(!fs::exists(workspace.path("docks")).unwrap());
}

#[test]
fn a_failed_check_fails_when_nobody_reads_it() {
    let workspace = Workspace::new();
    workspace.write("bad.ron", "Stage(");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = Command::new(PROGRAM);
    check
        .args(["check", "--json", "bad.ron"])
        .current_dir(workspace.path(""))
        .stdout(writer)
        .stderr(Stdio::null());
    assert_eq!(check.status().unwrap().code(), Some(1));
}
