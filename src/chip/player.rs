//! Plays a tune: follows each voice's notes and mixes the four into samples.

use std::sync::Arc;

use super::arrange::Note;
use super::file::Voice;
use super::oscillator::Oscillator;
use super::tune::Tune;
use super::{FRAME_SAMPLES, FULL_VOLUME, SAMPLE_RATE};

/// Silence to full volume takes 2 ms: slow enough not to click, quick enough for a drum.
const MAX_GAIN_CHANGE: f32 = 500.0 / SAMPLE_RATE as f32;
/// A tune that ends fades over its last 8 ms.
const END_FADE_SAMPLES: u32 = SAMPLE_RATE / 125;
/// The share of a slur's interval that is left after each frame.
const GLIDE: f32 = 0.5;
/// Sets the corner of the filter that takes out DC, at about 20 Hz.
const DC_TRACKING: f64 = 0.003;
/// Less DC than this counts as none, which keeps slow subnormal numbers out of long rests.
const DC_FLOOR: f64 = 1e-12;

/// The mono samples of a tune, from -1 to 1 at [`SAMPLE_RATE`], made as they are asked for and without
/// allocating. Endless if the tune loops.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    tune: Arc<Tune>,
    channels: [Channel; 4],
    looping: bool,
    /// Samples since the start of the part.
    position: u32,
    part_samples: u32,
    dc: f64,
}

impl Player {
    pub fn new(tune: Arc<Tune>) -> Self {
        let part_samples = tune.samples(tune.once.steps);
        let channels = Voice::ALL.map(Channel::new);
        Self { tune, channels, looping: false, position: 0, part_samples, dc: 0.0 }
    }

    /// The oscillators and any dying notes run on, so the seam is a step like any other.
    fn start_loop(&mut self) {
        self.looping = true;
        self.position = 0;
        self.part_samples = self.tune.samples(self.tune.forever.steps);
        for channel in &mut self.channels {
            channel.next_note = 0;
            channel.due = 0;
        }
    }

    fn mix(&mut self) -> f32 {
        let part = if self.looping { &self.tune.forever } else { &self.tune.once };
        let mut mix = 0.0;
        for (channel, notes) in self.channels.iter_mut().zip(&part.voices) {
            channel.follow(notes, self.position, &self.tune);
            mix += channel.sample(&self.tune);
        }
        mix * self.tune.gain
    }

    fn remove_dc(&mut self, sample: f32) -> f32 {
        let centred = f64::from(sample) - self.dc;
        self.dc = if centred.abs() < DC_FLOOR { sample.into() } else { self.dc + centred * DC_TRACKING };
        centred as f32
    }

    fn end_fade(&self) -> f32 {
        let left = self.part_samples - self.position;
        let is_fading = left < END_FADE_SAMPLES && !self.tune.loops();
        if is_fading { left as f32 / END_FADE_SAMPLES as f32 } else { 1.0 }
    }
}

impl Iterator for Player {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == self.part_samples {
            if !self.tune.loops() {
                return None;
            }
            self.start_loop();
        }
        let mix = self.mix();
        self.position += 1;
        Some((self.remove_dc(mix) * self.end_fade()).clamp(-1.0, 1.0))
    }
}

#[derive(Clone, Debug)]
struct Channel {
    oscillator: Oscillator,
    next_note: usize,
    /// The position at which to look at the notes again.
    due: u32,
    sounding: Option<Sounding>,
    gain: f32,
}

/// A note that is being held or is dying away. Times are in samples.
#[derive(Clone, Copy, Debug)]
struct Sounding {
    note: Note,
    age: u32,
    held_for: u32,
    release: u32,
    /// The instrument's next frame, which runs on through a slur.
    frame: u32,
    glide: f32,
    loudness: f32,
}

impl Channel {
    fn new(voice: Voice) -> Self {
        Self { oscillator: Oscillator::new(voice), next_note: 0, due: 0, sounding: None, gain: 0.0 }
    }

    fn follow(&mut self, notes: &[Note], position: u32, tune: &Tune) {
        while position >= self.due {
            let note = notes.get(self.next_note);
            self.due = note.map_or(u32::MAX, |note| tune.samples(note.start));
            if let Some(&note) = note.filter(|_| position >= self.due) {
                self.next_note += 1;
                self.strike(note, notes.get(self.next_note).is_some_and(|next| next.slurred), tune);
            }
        }
    }

    fn strike(&mut self, note: Note, slurs_on: bool, tune: &Tune) {
        let instrument = &tune.instruments[note.instrument];
        let length = tune.samples(note.end) - tune.samples(note.start);
        let gap = if slurs_on { 0 } else { (instrument.gap_frames() * FRAME_SAMPLES).min(length / 2) };
        let before = self.sounding.filter(|_| note.slurred);
        self.sounding = Some(Sounding {
            note,
            age: 0,
            held_for: length - gap,
            release: instrument.release_frames() * FRAME_SAMPLES,
            frame: before.map_or(0, |before| before.frame),
            glide: before.map_or(0.0, |before| (before.note.pitch - note.pitch) as f32 + before.glide),
            loudness: 0.0,
        });
    }

    fn sample(&mut self, tune: &Tune) -> f32 {
        self.sounding.take_if(|sounding| sounding.age >= sounding.held_for + sounding.release);
        let target =
            self.sounding.as_mut().map_or(0.0, |sounding| sounding.advance(&mut self.oscillator, tune));
        self.gain = target.clamp(self.gain - MAX_GAIN_CHANGE, self.gain + MAX_GAIN_CHANGE);
        if self.gain > 0.0 { self.gain * self.oscillator.sample() } else { 0.0 }
    }
}

impl Sounding {
    /// Moves on by a sample and returns the loudness.
    fn advance(&mut self, oscillator: &mut Oscillator, tune: &Tune) -> f32 {
        if self.age.is_multiple_of(FRAME_SAMPLES) {
            let instrument = &tune.instruments[self.note.instrument];
            self.glide *= GLIDE;
            let pitch = self.note.pitch as f32 + self.glide + instrument.detune(self.frame);
            oscillator.set(pitch, instrument.tone(self.frame));
            self.loudness = instrument.loudness(self.frame) * self.note.volume as f32 / FULL_VOLUME as f32;
            self.frame += 1;
        }
        let released_for = self.age.saturating_sub(self.held_for);
        self.age += 1;
        self.loudness * (1.0 - released_for as f32 / self.release.max(1) as f32)
    }
}
