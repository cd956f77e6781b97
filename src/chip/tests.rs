//! The notation, its mistakes, the waveforms, and every tune that ships.

use std::f64::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use ron::extensions::Extensions;

use super::{FRAME_SAMPLES, Mistake, Player, SAMPLE_RATE, Tune, TuneFile};

const SECOND: usize = SAMPLE_RATE as usize;

fn compile(text: &str) -> Result<Tune, Vec<Mistake>> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    Tune::compile(&options.from_str::<TuneFile>(text).unwrap())
}

fn play(text: &str) -> Player {
    Player::new(Arc::new(compile(text).unwrap()))
}

/// The start, end and pitch of each note of a line that can call the pattern `up`.
fn notes(line: &str) -> Vec<(u32, u32, i32)> {
    let text = format!(r#"Tune(bar: 4, patterns: {{"up": "c4:2 d4"}}, once: (pulse1: "{line}"))"#);
    compile(&text).unwrap().once.voices[0].iter().map(|note| (note.start, note.end, note.pitch)).collect()
}

fn assert_mistakes(text: &str, expected: &[&str]) {
    let found: Vec<_> = compile(text).unwrap_err().iter().map(Mistake::to_string).collect();
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found:?} should start with {expected:?}");
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn biggest_jump(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |jump, pair| (pair[1] - pair[0]).abs().max(jump))
}

/// The amplitude of one frequency.
fn strength(samples: &[f32], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let (sin, cos) = libm::sincos(TAU * hertz * index as f64 / f64::from(SAMPLE_RATE));
        real += cos * f64::from(sample);
        imaginary += sin * f64::from(sample);
    }
    2.0 * libm::hypot(real, imaginary) / samples.len() as f64
}

fn shipped(folder: &str) -> Vec<(String, Arc<Tune>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(folder);
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let tunes = paths.filter(|path| path.extension().is_some_and(|end| end == "ron")).map(|path| {
        let name = path.display().to_string();
        match compile(&std::fs::read_to_string(path).unwrap()) {
            Ok(tune) => (name, Arc::new(tune)),
            Err(mistakes) => panic!("{name}: {mistakes:#?}"),
        }
    });
    tunes.collect()
}

#[test]
fn a_length_holds_until_the_next_and_a_tie_crosses_a_bar_line() {
    assert_eq!(notes("c4:2 f#4 | -:1 r bb3:2 |"), [(0, 2, 60), (2, 5, 66), (6, 8, 58)]);
}

#[test]
fn a_pattern_can_be_repeated_and_transposed() {
    assert_eq!(notes("up-2*2"), [(0, 2, 58), (2, 4, 60), (4, 6, 58), (6, 8, 60)]);
}

#[test]
fn a_late_pattern_ends_on_time() {
    assert_eq!(notes("up>3 | g4:4"), [(3, 4, 60), (4, 8, 67)]);
}

#[test]
fn a_pattern_keeps_its_changes_to_itself_and_its_drums_in_place() {
    let text = r#"Tune(
        instruments: {"kick": (note: "c2")},
        patterns: {"soft": "v4 kick"},
        once: (noise: "v9 soft+5 c4"),
    )"#;
    let played: Vec<_> = compile(text).unwrap().once.voices[3].iter().map(|n| (n.pitch, n.volume)).collect();
    assert_eq!(played, [(36, 4), (60, 9)]);
}

#[test]
fn every_mistake_is_reported_once_with_its_path_and_its_word() {
    let text = r#"Tune(
        tempo: NaN,
        bar: 4,
        instruments: {"lead": (duty: [2, 3], volume: [16], slide: inf, note: "h2")},
        patterns: {"a1": "c4", "high": "b8:4", "nest": "high", "short": "c4:4 | d4:3"},
        forever: (pulse1: "- @led c4:0 v16 short é", pulse2: "high+1 high*0 high?", noise: "c4:4"),
    )"#;
    assert_mistakes(
        text,
        &[
            "tempo: `NaN`",
            "instruments.lead.duty.1: `3`",
            "instruments.lead.volume.0: `16`",
            "instruments.lead.slide: `inf`",
            "instruments.lead.note: `h2`",
            "patterns.a1: `a1`",
            "patterns.nest: `high`",
            "patterns.short: bar 2, `d4:3`, has 3 steps",
            "forever.pulse1: `-`",
            "forever.pulse1: `@led`",
            "forever.pulse1: `c4:0`",
            "forever.pulse1: `v16`",
            "forever.pulse1: `é`",
            "forever.pulse2: `high*0`",
            "forever.pulse2: `high?`",
            "forever.pulse2: `high+1`",
        ],
    );
}

#[test]
fn the_voices_of_a_loop_must_be_equally_long() {
    assert_mistakes(
        r#"Tune(forever: (pulse1: "c4:4", noise: "c4:3"))"#,
        &["forever.noise: this voice has 3"],
    );
}

#[test]
fn empty_and_huge_tunes_are_refused() {
    assert_mistakes("Tune()", &["a tune needs"]);
    assert_mistakes(r#"Tune(forever: (noise: "v3"))"#, &["forever: this part has no notes"]);
    assert_mistakes(r#"Tune(tempo: 20, once: (noise: "c4:999"))"#, &["once: this part lasts"]);
    let (pattern, line) = ("v1 ".repeat(1000), "many*99 ".repeat(1000));
    let text = format!(r#"Tune(patterns: {{"many": "{pattern}"}}, once: (noise: "c4 {line}"))"#);
    assert_mistakes(&text, &["once.noise: with its patterns written out"]);
}

#[test]
fn the_most_extreme_instrument_stays_in_range() {
    let wild = "(slide: 96, bend: [-96], release: 600, gap: 600, vibrato: (depth: 24, rate: 30))";
    let text = format!(
        r#"Tune(tempo: 1000, beat: 24, gain: 4, instruments: {{"noise": {wild}, "triangle": {wild}}},
            forever: (pulse1: "c0 ~b8:99", triangle: "b8:99 ~c0:1", noise: "b8 r:99"))"#
    );
    assert!(play(&text).take(SECOND).all(|sample| sample.abs() <= 1.0));
}

#[test]
fn the_intro_plays_once_and_the_loop_for_ever() {
    let text = r#"Tune(tempo: 120, once: (pulse1: "r:4"), forever: (pulse1: "a4:2 r:6"))"#;
    let tune = compile(text).unwrap();
    assert_eq!((tune.loops(), tune.intro_samples(), tune.loop_samples()), (true, SECOND / 2, SECOND));
    let samples: Vec<_> = play(text).take(3 * SECOND).collect();
    let heard: Vec<_> = samples.chunks(SECOND / 2).map(|half| peak(half) > 0.01).collect();
    assert_eq!(heard, [false, true, false, true, false, true]);
}

#[test]
fn a4_sounds_at_440_hertz_on_every_voice() {
    for voice in ["pulse1", "pulse2", "triangle", "noise"] {
        let text = format!(r#"Tune(instruments: {{"noise": (noise: Metal)}}, once: ({voice}: "a4:60"))"#);
        let samples: Vec<_> = play(&text).collect();
        let beside = strength(&samples, 439.0).max(strength(&samples, 441.0));
        assert!(strength(&samples, 440.0) > 10.0 * beside, "{voice}");
    }
}

#[test]
fn a_high_pulse_hardly_aliases() {
    let samples: Vec<_> = play(r#"Tune(once: (pulse1: "a6:60"))"#).collect();
    let folded_21st_harmonic = f64::from(SAMPLE_RATE) - 21.0 * 1760.0;
    assert!(strength(&samples, folded_21st_harmonic) < strength(&samples, 1760.0) / 1000.0);
}

#[test]
fn notes_start_stop_and_loop_without_a_click() {
    let one_stair = 0.025;
    let samples: Vec<_> = play(r#"Tune(forever: (triangle: "c2:3 r:1 g2:2 e2:5"))"#).take(SECOND).collect();
    assert!(biggest_jump(&samples) < one_stair);
}

#[test]
fn shipped_tunes_keep_their_level_and_end_in_silence_or_loop_smoothly() {
    for (folder, loudest) in [("music", 0.47), ("sounds", 0.51)] {
        let tunes = shipped(folder);
        assert!(!tunes.is_empty());
        for (name, tune) in tunes {
            let (seam, frame) = (tune.intro_samples() + tune.loop_samples(), FRAME_SAMPLES as usize);
            let samples: Vec<_> = Player::new(tune.clone()).take(seam + frame).collect();
            let mean = samples.iter().sum::<f32>() / samples.len() as f32;
            assert!((0.1..loudest).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
            assert!(mean.abs() < 0.003, "{name} has {mean} of DC");
            assert!(samples[0].abs() < 0.005, "{name} starts with a click");
            if tune.loops() {
                let (across, around) = (&samples[seam - 1..=seam], &samples[seam + 1..]);
                assert!(biggest_jump(across) <= biggest_jump(around), "{name} clicks at the seam");
            } else {
                assert_eq!(samples.len(), seam, "{name}");
                assert!(peak(&samples[seam - 4..]) < 0.002, "{name} ends with a click");
            }
        }
    }
}
