//! Replay files: whole, cut off, damaged and old.

use std::fs;
use std::sync::Arc;

use crate::input::{Button, Buttons};
use crate::replay::{Playback, Recorder, Replay, ReplayError, Session, Viewer};
use crate::scenario::Scenario;
use crate::sim::{Bot, Drill};

use crate::sim::{Outcome, REVISION};
use crate::spec::authoring::StageFile;

const YARD: &str = r#"Stage(version: 1, size: (384, 96), start: (40, 48), gravity: 0.3,
    waves: [(enemies: [(kind: "thug", count: 9)])])"#;

/// Records a session with a reload, rewinds and a drill. The stage's file is gone afterwards.
fn eventful_session() -> (Vec<u8>, u64) {
    let file = StageFile::holding(YARD);
    let (mut recorder, path) = (Recorder::default(), file.path.with_extension("replay"));
    recorder.add_file(&path).unwrap();
    let (mut session, mut bot) = (Session::new(recorder), Bot::default());
    let mut world = Scenario::load(&file.path).world().clone();
    session.begin(&world, true);
    for tick in 0..900 {
        let inputs = bot.inputs(&world);
        session.step(&mut world, inputs);
        match tick {
            200 | 430 => assert!(session.rewind(&mut world, 77)),
            400 => {
                file.replace(&YARD.replace("0.3", "0.15"));
                let stage = crate::sim::Arena::new(Arc::new(world.stage().reload().unwrap()));
                session.reload(&mut world, stage).unwrap();
            }
            700 => session.set_drill(&mut world, Some(Drill::default())),
            _ => {}
        }
    }
    session.end(&world);
    drop(session);
    (fs::read(path).unwrap(), world.checksum())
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
    let mut world = Scenario::load(&file.path).hold(Button::Right, 5).world().clone();
    session.begin(&world, false);
    (0..100).for_each(|_| session.step(&mut world, [Buttons::NONE; 4]));
    drop(session);
    assert_eq!(played(&fs::read(path).unwrap()).unwrap().parted_at(), Some(1));
}

#[test]
fn a_stored_replay_of_format_1_plays_to_its_end() {
    let playback = played(include_bytes!("../../saved/1/docks.replay")).unwrap();
    assert_eq!((playback.position(), playback.replay().is_whole()), (3000, true));
}

/// A release build recorded them, so this also compares the builds.
#[test]
fn play_and_checksums_change_only_with_the_revision() {
    const HELP: &str = "raise `sim::REVISION` if it is not raised, and run tests/replays/record.sh";
    for stage in ["street", "site", "docks", "factory", "train", "temple"] {
        let playback = played(&fs::read(format!("tests/replays/{stage}.replay")).unwrap()).unwrap();
        assert_eq!((playback.replay().revision(), playback.parted_at()), (REVISION, None), "{stage}: {HELP}");
        assert_eq!(playback.world().outcome(), Outcome::Cleared);
    }
}
