//! `replay`, on what `run` recorded.

use std::fs;

use xxhash_rust::xxh3::xxh3_64;

use crate::command_line::run_in;

#[test]
fn replay_prints_what_run_did() {
    let folder = tempfile::tempdir().unwrap();
    let script = "50 right; 20 rewind; 5 jump";
    let ran = run_in(
        folder.path(),
        &["run", "docks", "--bot", "--ticks", "900", "--input", script, "--record", "a.replay"],
    );
    let replayed = run_in(folder.path(), &["replay", "a.replay", "--from", "800", "--gif", "a.gif"]);
    assert_eq!((replayed.status, replayed.out), (0, ran.out));
    assert!(fs::read(folder.path().join("a.gif")).unwrap().starts_with(b"GIF89a"));
}

/// Records five seconds, changes the body of the chunk of this number, and replays that.
fn replay_with_changed_chunk(number: usize, change: fn(&mut [u8])) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["run", "street", "--bot", "--ticks", "300", "--record", "a.replay"]);
    let mut bytes = fs::read(folder.path().join("a.replay")).unwrap();
    let end_of = |at: usize| at + 10 + u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    let start = (0..number).fold("ledgebrawl replay\n".len() + 2, |at, _| end_of(at));
    let body = start + 10..end_of(start);
    change(&mut bytes[body.clone()]);
    let hash = xxh3_64(&bytes[body]) as u32;
    bytes[start + 6..start + 10].copy_from_slice(&hash.to_le_bytes());
    fs::write(folder.path().join("a.replay"), bytes).unwrap();
    let ran = run_in(folder.path(), &["replay", "a.replay"]);
    (ran.status, ran.err)
}

#[test]
fn a_replay_from_another_revision_plays_and_says_so() {
    let (status, err) = replay_with_changed_chunk(0, |revision| revision[1] = 99);
    assert!(status == 0 && err.contains("revision 99"), "{err}");
}

#[test]
fn a_replay_that_goes_astray_fails_and_names_the_tick() {
    let (status, err) = replay_with_changed_chunk(3, |second| *second.last_mut().unwrap() ^= 1);
    assert!(status == 1 && err.contains("tick 120"), "{err}");
}

#[test]
fn every_option_of_the_setup_changes_the_checksum() {
    let folder = tempfile::tempdir().unwrap();
    let options: [&[&str]; 6] = [
        &[],
        &["--invincible"],
        &["--seed", "1"],
        &["--players", "2"],
        &["--friendly-fire"],
        &["--difficulty", "Hard"],
    ];
    let checksum = |option: &[&str]| {
        let ran = run_in(folder.path(), &[&["run", "street", "--ticks", "1"], option].concat());
        crate::command_line::lines_of(&ran)[0]["checksum"].to_string()
    };
    assert_eq!(
        options.map(checksum).into_iter().collect::<std::collections::BTreeSet<_>>().len(),
        options.len()
    );
}
