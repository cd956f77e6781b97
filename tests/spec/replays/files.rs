//! Replay files: whole, cut off, damaged and old.

use std::fs;
use std::sync::Arc;

use ledgebrawl::input::{Button, Buttons};
use ledgebrawl::replay::{Playback, Recorder, Replay, ReplayError, Session, Timeline, Viewer};
use ledgebrawl::scenario::Scenario;
use ledgebrawl::sim::{Bot, Drill};

use crate::authoring::StageFile;
use crate::command_line::run_in;

const YARD: &str = r#"Stage(version: 1, size: (384, 96), start: (40, 48), gravity: 0.3,
    waves: [(enemies: [(kind: "thug", count: 9)])])"#;

/// Records a session with a reload, rewinds and a drill. The stage's file is gone afterwards.
fn eventful_session() -> (Vec<u8>, u64) {
    let file = StageFile::holding(YARD);
    let (mut recorder, path) = (Recorder::default(), file.path.with_extension("replay"));
    recorder.add_file(&path).unwrap();
    let (mut session, mut bot) = (Session::new(recorder), Bot::default());
    session.begin(Timeline::new(Scenario::load(&file.path).world().clone()));
    for tick in 0..900 {
        session.step(bot.inputs(session.world().unwrap()));
        match tick {
            200 | 430 => assert!(session.rewind(77)),
            400 => {
                file.replace(&YARD.replace("0.3", "0.15"));
                session.reload(Arc::new(session.world().unwrap().stage().reload().unwrap())).unwrap();
            }
            700 => session.set_drill(Some(Drill::default())),
            _ => {}
        }
    }
    let checksum = session.end().unwrap().world().checksum();
    drop(session);
    (fs::read(path).unwrap(), checksum)
}

fn played(bytes: &[u8]) -> Result<Playback, ReplayError> {
    let mut playback = Playback::new(Replay::from_bytes(bytes)?)?;
    while playback.step()? {}
    Ok(playback)
}

#[test]
fn a_replay_carries_its_stage_reloads_and_rewinds() {
    let (bytes, checksum) = eventful_session();
    let playback = played(&bytes).unwrap();
    assert_eq!((playback.parted_at(), playback.world().checksum()), (None, checksum));
    assert!(playback.replay().is_whole());
}

#[test]
fn a_cut_off_replay_plays_as_far_as_it_goes() {
    let (bytes, _) = eventful_session();
    for missing in [1, 20, 150, 400] {
        let playback = played(&bytes[..bytes.len() - missing]).unwrap();
        assert!(!playback.replay().is_whole() && playback.parted_at().is_none() && playback.position() > 300);
    }
    assert!(matches!(played(&bytes[..100]), Err(ReplayError::Empty)));
}

#[test]
fn a_change_to_any_byte_is_an_error() {
    let (bytes, _) = eventful_session();
    for at in (0..64).chain((64..bytes.len()).step_by(97)).chain(bytes.len() - 300..bytes.len()) {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x10;
        assert!(Replay::from_bytes(&damaged).is_err(), "byte {at}");
    }
}

#[test]
fn seeking_either_way_shows_what_playing_does() {
    let start = Playback::new(Replay::from_bytes(&eventful_session().0).unwrap()).unwrap();
    let mut viewer = Viewer::new(start.clone());
    for position in [850, 10, 432, 431, 0] {
        let mut straight = start.clone();
        (0..position).for_each(|_| assert!(straight.step().unwrap()));
        viewer.seek(position).unwrap();
        assert_eq!(viewer.playback().world().checksum(), straight.world().checksum());
    }
}

#[test]
fn the_first_tick_that_differs_is_named() {
    // The world is not at tick 0, so what is recorded is not what the recorded setup and buttons give.
    let file = StageFile::holding(YARD);
    let (mut recorder, path) = (Recorder::default(), file.path.with_extension("replay"));
    recorder.add_file(&path).unwrap();
    let mut session = Session::new(recorder);
    session.begin(Timeline::new(Scenario::load(&file.path).hold(Button::Right, 5).world().clone()));
    (0..100).for_each(|_| session.step([Buttons::NONE; 4]));
    drop(session);
    let ran = run_in(path.parent().unwrap(), &["replay", "stage.replay"]);
    assert!(ran.status == 1 && ran.err.contains("tick 1"), "{}", ran.err);
}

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

/// It was recorded by a release build, so this also compares the builds.
#[test]
fn a_stored_replay_of_format_1_plays_as_it_was_recorded() {
    let playback = played(include_bytes!("../../saved/1/docks.replay")).unwrap();
    assert_eq!(playback.position(), 3000);
    assert!(playback.parted_at().is_none() || playback.replay().revision() != ledgebrawl::sim::REVISION);
}

#[test]
fn a_replay_from_another_revision_plays_and_says_so() {
    const BODY_HASH: usize = "ledgebrawl replay\n".len() + 8;
    let (mut bytes, checksum) = eventful_session();
    let revision_99 = [0, 99];
    let hash = (xxhash_rust::xxh3::xxh3_64(&revision_99) as u32).to_le_bytes();
    bytes[BODY_HASH..][..6].copy_from_slice(&[&hash[..], &revision_99].concat());
    assert_eq!(played(&bytes).unwrap().world().checksum(), checksum);

    let file = StageFile::holding(bytes);
    let ran = run_in(file.path.parent().unwrap(), &["replay", "stage.ron"]);
    assert!(ran.status == 0 && ran.err.contains("revision 99"), "{}", ran.err);
}
