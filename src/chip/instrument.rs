//! How the volume, pitch and tone of a note change from frame to frame.

use std::f32::consts::TAU;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::file::{InstrumentFile, NoiseMode, Vibrato};
use super::mistake::Reporter;
use super::oscillator::Tone;
use super::{FRAME_RATE, FULL_VOLUME};

const MAX_FRAMES: u32 = 600;
const SEMITONES: RangeInclusive<f32> = -96.0..=96.0;
const DUTIES: [u32; 4] = [1, 2, 4, 6];
const SQUARE_DUTY: u32 = 4;
const VIBRATO_SWELL_FRAMES: f32 = 6.0;

/// An instrument whose numbers have been checked. The default is a plain, steady tone.
#[derive(Clone, Debug, Default)]
pub(super) struct Instrument(InstrumentFile);

impl Instrument {
    pub fn check(file: &InstrumentFile, at: &mut Reporter) -> Self {
        for (index, duty) in file.duty.iter().enumerate().filter(|(_, duty)| !DUTIES.contains(duty)) {
            let message = format!("`{duty}` must be 1, 2, 4 or 6 (eighths of a cycle)");
            at.field("duty").field(index).report(message);
        }
        check_list(&file.volume, 0..=FULL_VOLUME, &mut at.field("volume"));
        check_list(&file.bend, SEMITONES, &mut at.field("bend"));
        check_list(&file.arpeggio, SEMITONES, &mut at.field("arpeggio"));
        at.field("fade").within(file.fade, 0.0..=FULL_VOLUME as f32);
        at.field("gap").within(file.gap, 0..=MAX_FRAMES);
        at.field("release").within(file.release, 0..=MAX_FRAMES);
        at.field("slide").within(file.slide, SEMITONES);
        let mut vibrato = at.field("vibrato");
        vibrato.field("delay").within(file.vibrato.delay, 0..=MAX_FRAMES);
        vibrato.field("depth").within(file.vibrato.depth, 0.0..=24.0);
        vibrato.field("rate").within(file.vibrato.rate, 0.0..=FRAME_RATE as f32 / 2.0);
        Self(file.clone())
    }

    pub fn gap_frames(&self) -> u32 {
        self.0.gap
    }

    pub fn release_frames(&self) -> u32 {
        self.0.release
    }

    /// From 0 to 1.
    pub fn loudness(&self, frame: u32) -> f32 {
        let listed = held(&self.0.volume, frame).unwrap_or(FULL_VOLUME);
        let fading_frames = (frame as usize).saturating_sub(self.0.volume.len().saturating_sub(1));
        (listed as f32 - self.0.fade * fading_frames as f32).max(0.0) / FULL_VOLUME as f32
    }

    /// Semitones above the written note.
    pub fn detune(&self, frame: u32) -> f32 {
        let InstrumentFile { bend, arpeggio, slide, vibrato, .. } = &self.0;
        let chord_tone = (frame as usize).checked_rem(arpeggio.len()).map_or(0.0, |index| arpeggio[index]);
        held(bend, frame).unwrap_or(0.0) + chord_tone + slide * frame as f32 + vibrato_offset(vibrato, frame)
    }

    pub fn tone(&self, frame: u32) -> Tone {
        let duty = held(&self.0.duty, frame).unwrap_or(SQUARE_DUTY);
        Tone { duty, metal: matches!(self.0.noise, NoiseMode::Metal) }
    }
}

fn check_list<T: Copy + PartialOrd + Display>(list: &[T], range: RangeInclusive<T>, at: &mut Reporter) {
    for (index, &value) in list.iter().enumerate() {
        at.field(index).within(value, range.clone());
    }
}

/// A list's entry for a frame; its last entry holds.
fn held<T: Copy>(list: &[T], frame: u32) -> Option<T> {
    list.get(frame as usize).or(list.last()).copied()
}

fn vibrato_offset(vibrato: &Vibrato, frame: u32) -> f32 {
    let frames = frame.saturating_sub(vibrato.delay) as f32;
    let swell = (frames / VIBRATO_SWELL_FRAMES).min(1.0);
    vibrato.depth * swell * libm::sinf(TAU * vibrato.rate * frames / FRAME_RATE as f32)
}
