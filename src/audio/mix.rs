//! Adds the music and the effects together, with no clicks and no clipping.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};

use crate::chip::SAMPLE_RATE;

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();
/// Commands are read once in this many samples. It is even, so a new voice starts on the left channel.
const BLOCK: u32 = 128;
/// How much a gain may change from one sample to the next: from full to nothing takes about 20 ms.
const GAIN_SLEW: f32 = 1.0 / 1764.0;
/// When there are more effects than this, the oldest fades out.
const MOST_EFFECTS: usize = 8;
/// The sum is left alone up to this level, and above it is bent so that it never reaches 1.
const KNEE: f32 = 0.7;

type Samples = Box<dyn Source + Send>;

pub(super) enum Command {
    /// Replaces the music.
    Music(Option<Samples>),
    Effect(Samples),
    /// The music's gain, then the effects'.
    Volumes([f32; 2]),
}

struct Voice {
    samples: UniformSourceIterator<Samples>,
    is_effect: bool,
    gain: f32,
    stopping: bool,
}

/// A game's sound: an endless stream of stereo samples.
pub(crate) struct Mix {
    inbox: Receiver<Command>,
    voices: Vec<Voice>,
    volumes: [f32; 2],
    position: u32,
}

impl Mix {
    pub(super) fn new(inbox: Receiver<Command>) -> Self {
        Self { inbox, voices: Vec::new(), volumes: [0.0; 2], position: 0 }
    }

    /// Keeps up with the game while nobody is listening, so that old effects are not heard late.
    pub fn stand_by(&mut self) {
        while let Ok(command) = self.inbox.try_recv() {
            self.execute(command);
        }
        self.voices.retain(|voice| !voice.is_effect && !voice.stopping);
    }

    fn execute(&mut self, command: Command) {
        let (samples, is_effect, kept) = match command {
            Command::Volumes(volumes) => return self.volumes = volumes,
            Command::Music(samples) => (samples, false, 0),
            Command::Effect(samples) => (Some(samples), true, MOST_EFFECTS - 1),
        };
        let rivals = self.voices.iter_mut().rev().filter(|voice| voice.is_effect == is_effect);
        rivals.skip(kept).for_each(|voice| voice.stopping = true);
        self.voices.extend(samples.map(|samples| Voice {
            samples: UniformSourceIterator::new(samples, STEREO, RATE),
            is_effect,
            gain: self.volumes[usize::from(is_effect)],
            stopping: false,
        }));
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.position == 0
            && let Ok(command) = self.inbox.try_recv()
        {
            self.execute(command);
        }
        self.position = (self.position + 1) % BLOCK;
        let mut sum = 0.0f32;
        self.voices.retain_mut(|voice| {
            let wanted = if voice.stopping { 0.0 } else { self.volumes[usize::from(voice.is_effect)] };
            voice.gain = wanted.clamp(voice.gain - GAIN_SLEW, voice.gain + GAIN_SLEW);
            let sample = voice.samples.next().filter(|_| voice.gain > 0.0 || !voice.stopping);
            sum += sample.filter(|sample| sample.is_finite()).unwrap_or_default() * voice.gain;
            sample.is_some()
        });
        let over = (sum.abs() - KNEE).max(0.0);
        Some((sum.abs() - over + over / (1.0 + over / (1.0 - KNEE))).copysign(sum))
    }
}

impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
