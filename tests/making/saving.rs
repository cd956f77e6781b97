//! Whatever goes wrong while a file is written, the old one or the new one is there, whole.

use std::fs;
use std::process::{Command, Stdio};

use crate::{Desk, PROGRAM, PROJECT};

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
    let desk = Desk::new();
    desk.write("out/old", "as it was");
    for args in writers() {
        for (prelude, status) in [("trap '' XFSZ", Some(1)), ("ulimit -c 0", None)] {
            let script = format!("{prelude}; ulimit -f 1; exec \"$0\" {args} --force");
            let ran = Command::new("sh")
                .args(["-c", &script, PROGRAM])
                .current_dir(desk.path(""))
                .output()
                .unwrap();
            assert_eq!((ran.status.code(), &*desk.read("out/old")), (status, "as it was"), "{script}");
        }
    }
}

#[test]
fn a_link_is_written_through_and_a_pipe_is_left_alone() {
    let desk = Desk::new();
    desk.write("real.png", "");
    std::os::unix::fs::symlink("real.png", desk.path("link.png")).unwrap();
    desk.run("run tour --ticks 1 --shot link.png").succeeds();
    assert!(desk.path("link.png").is_symlink() && desk.picture("real.png").width() == 384);

    assert!(Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success());
    desk.run("run tour --ticks 1 --shot pipe").fails_with("not an ordinary file");
}

#[test]
fn a_recording_that_never_begins_or_is_interrupted_leaves_the_old_one() {
    let desk = Desk::new();
    desk.run("run tour --ticks 9 --record old.replay").succeeds();
    let old = fs::read(desk.path("old.replay")).unwrap();
    for played in ["game", "street"] {
        desk.run(&format!("play {played} --record old.replay")).fails_with("--shot");
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut unread = Command::new(PROGRAM);
    unread.args("run street --bot --trace --record old.replay".split(' ')).current_dir(desk.path(""));
    assert!(unread.stdout(writer).status().unwrap().success());
    assert!(fs::read(desk.path("old.replay")).unwrap() == old);
}

#[test]
fn new_and_edit_write_over_nothing_and_hide_nothing() {
    let desk = Desk::new();
    desk.write("game/levels/alley.ron", "mine");
    desk.run("new game/nowhere/..").fails_with("not an empty folder");
    assert_eq!(desk.read("game/levels/alley.ron"), "mine");

    assert_eq!(desk.run("edit docks").status, 2);
    assert!(!fs::exists(desk.path("docks")).unwrap());
}

#[test]
fn a_failed_check_fails_when_nobody_reads_it() {
    let desk = Desk::new();
    desk.write("bad.ron", "Stage(");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = Command::new(PROGRAM);
    check
        .args(["check", "--json", "bad.ron"])
        .current_dir(desk.path(""))
        .stdout(writer)
        .stderr(Stdio::null());
    assert_eq!(check.status().unwrap().code(), Some(1));
}
