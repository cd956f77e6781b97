//! The mix.

use std::f64::consts::TAU;
use std::fs;

use crate::audio::AudioDirector;
use crate::content::{Diagnostics, Stage};
use crate::game::{Arcade, Control, Store};
use crate::replay::Recorder;
use crate::sim::{Setup, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::Tester;
use crate::spec::files::write_all;
use crate::spec::ground::seeded;

const SAMPLES_A_TICK: usize = 2 * 44_100 / 60;

fn listen(tester: &mut Tester, ticks: u32) -> Vec<f32> {
    let (mut director, mut mix) = AudioDirector::new();
    let mut heard = Vec::new();
    for _ in 0..ticks {
        director.listen(&tester.wait(1).arcade);
        heard.extend(mix.by_ref().take(SAMPLES_A_TICK));
    }
    heard
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn a_fight_at_full_volume_does_not_clip_and_at_none_is_silent() {
    for (key, wanted) in [("ArrowRight", 0.4..1.0), ("ArrowLeft", 0.0..f32::MIN_POSITIVE)] {
        let mut tester = Tester::new(Store::default());
        let presses = [key; 10].join(" ");
        tester
            .choose("Options")
            .choose("Music")
            .type_keys(&presses)
            .choose("Effects")
            .type_keys(&presses)
            .choose("Back")
            .wait(1000);
        assert!(wanted.contains(&peak(&listen(&mut tester, 500))));
    }
}

/// The recordings that `tests/sound/record.sh` made.
fn recordings() -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir("tests/sound").unwrap().map(|entry| entry.unwrap().path());
    let named =
        paths.map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), fs::read(path).unwrap()));
    let found: Vec<_> = named.filter(|(name, _)| name.ends_with(".ogg") || name.ends_with(".wav")).collect();
    assert_eq!(found.len(), 40);
    found
}

/// A game's one stage, with no music unless `fields` give some.
fn playing(fields: &str, file: (&str, &[u8])) -> Result<Tester, Diagnostics> {
    let folder = tempfile::tempdir().unwrap();
    let stage = format!("Stage(version: 1, size: (99, 99), start: (50, 50), {fields})");
    let game = br#"Game(version: 1, title: "Tone")"#;
    write_all(folder.path(), &[("assets/game.ron", game), ("levels/s.ron", stage.as_bytes()), file]);
    let world = World::new(Stage::load(folder.path().join("levels/s.ron"))?, Setup::default()).unwrap();
    Ok(Tester::of(Arcade::for_stage(world, Store::default(), Recorder::default())))
}

/// How far some samples ever stray from a recording's tones, as a share of their height.
fn worst_error(name: &str, samples: &[f32]) -> f32 {
    const HEIGHT: f64 = 0.5 * 0.49;
    let pitches = if name.split(['-', '.']).nth(1) == Some("2") { [500.0, 750.0] } else { [500.0; 2] };
    let error = |(index, &sample): (usize, &f32)| {
        let tone = (TAU * pitches[index % 2] * (index / 2) as f64 / 44_100.0).sin();
        (f64::from(sample) / HEIGHT - tone).abs() as f32
    };
    samples.iter().enumerate().map(error).fold(0.0, f32::max)
}

/// One sample gained or lost at a seam would put every later one out of step.
#[test]
fn every_sort_of_recording_loops_as_music_with_no_gap_or_click() {
    for (name, bytes) in recordings().into_iter().filter(|(name, _)| !name.starts_with("padded")) {
        let mut tester = playing(&format!("music: {name:?}"), (&format!("levels/{name}"), &bytes)).unwrap();
        let error = worst_error(&name, &listen(&mut tester, 300));
        assert!(error < if name.ends_with("ogg") { 0.2 } else { 0.06 }, "{name} is out by {error}");
    }
}

#[test]
fn every_sort_of_recording_plays_once_as_an_effect() {
    for (name, bytes) in recordings().into_iter().filter(|(name, _)| !name.contains("long")) {
        let path = format!("assets/sounds/jump.{}", &name[name.len() - 3..]);
        let mut tester = playing("", (&path, &bytes)).unwrap();
        tester.wait(20).arcade.devices_mut().set(Control::key("KeyZ"), true);
        let heard = listen(&mut tester, 16);
        let error = worst_error(&name, &heard[..2 * 1700]);
        assert!(error < 0.2 || name.starts_with("padded"), "{name} is out by {error}");
        assert!(peak(&heard[..2 * 1700]) > 0.2 && peak(&heard[2 * 11_000..]) == 0.0, "{name}");
    }
}

#[test]
fn a_recording_that_cannot_be_played_says_why() {
    let wav = fs::read("tests/sound/8000-1.wav").unwrap();
    let with_rate = |rate: u32| [&wav[..24], &rate.to_le_bytes(), &wav[28..]].concat();
    let opus = fs::read("tests/sound/unplayable.opus").unwrap();
    for (bytes, words) in [
        (with_rate(191_999), "191999 Hz"),
        (with_rate(0), "hit.ogg"),
        (opus, "Opus"),
        (vec![1; 99], "not a readable"),
    ] {
        let faults = playing("", ("assets/sounds/hit.ogg", &bytes)).err().unwrap();
        assert!(faults.to_string().contains(words), "{faults}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_recording_is_played_or_refused(which: Index, changes in vec((0..64_usize, any::<u8>()), 1..4)) {
        let (name, mut bytes) = which.get(&recordings()).clone();
        changes.into_iter().for_each(|(at, value)| bytes[at] = value);
        match playing(&format!("music: {name:?}"), (&format!("levels/{name}"), &bytes)) {
            Ok(mut tester) => prop_assert!(peak(&listen(&mut tester, 20)) < 1.0),
            Err(faults) => prop_assert!(faults.0[0].file.ends_with(&name)),
        }
    }
}

#[test]
fn effects_that_nobody_could_hear_are_not_played_late() {
    let mut tester = playing("", ("unused", b"")).unwrap();
    let (mut director, mut mix) = AudioDirector::new();
    tester.wait(20).arcade.devices_mut().set(Control::key("KeyZ"), true);
    director.listen(&tester.wait(1).arcade);
    assert_eq!(tester.arcade.stepped_world().unwrap().events().len(), 1);
    mix.stand_by();
    assert_eq!(peak(&mix.take(9999).collect::<Vec<_>>()), 0.0);
}
