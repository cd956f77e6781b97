//! The mix.

use ledgebrawl::audio::Desk;
use ledgebrawl::content::Stage;
use ledgebrawl::game::{Arcade, Store};
use ledgebrawl::replay::Recorder;
use ledgebrawl::sim::{Setup, World};

use super::Cabinet;
use crate::files::write_all;

const SAMPLES_A_TICK: usize = 2 * 44_100 / 60;

fn listen(cabinet: &mut Cabinet, ticks: u32) -> Vec<f32> {
    let (mut desk, mut mix) = Desk::new();
    let mut heard = Vec::new();
    for _ in 0..ticks {
        desk.listen(&cabinet.wait(1).arcade);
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
        let mut cabinet = Cabinet::new(Store::default());
        let presses = [key; 10].join(" ");
        cabinet
            .choose("Options")
            .choose("Music")
            .type_keys(&presses)
            .choose("Effects")
            .type_keys(&presses)
            .choose("Back")
            .wait(1000);
        assert!(wanted.contains(&peak(&listen(&mut cabinet, 500))));
    }
}

#[test]
fn a_wav_file_can_be_a_stages_music_and_loops() {
    let folder = tempfile::tempdir().unwrap();
    let header =
        b"RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x40\x1f\0\0";
    let half_a_second =
        (0..4000i32).flat_map(|n| (if n % 20 < 10 { 16_000i16 } else { -16_000 }).to_le_bytes());
    let wav: Vec<_> = header.iter().copied().chain(half_a_second).collect();
    write_all(
        folder.path(),
        &[("s.ron", br#"Stage(version: 1, size: (9, 9), music: "hum.wav")"#), ("hum.wav", &wav)],
    );
    let world = World::new(Stage::load(folder.path().join("s.ron")).unwrap(), Setup::default()).unwrap();
    let heard =
        listen(&mut Cabinet::of(Arcade::for_stage(world, Store::default(), Recorder::default())), 120);
    assert!(heard.chunks(SAMPLES_A_TICK).skip(1).all(|tick| (0.2..0.3).contains(&peak(tick))));
}
