//! The 2A03's waveforms. Each is a staircase, whose edges are smoothed so that they do not alias.

use super::SAMPLE_RATE;
use super::file::Voice;

const PULSE_STEPS: u32 = 8;
const TRIANGLE_STEPS: u32 = 32;
/// Metal noise repeats after this many steps, so it sounds at the written pitch.
const NOISE_STEPS: u32 = 93;

// Heights from trough to crest, in about the console's proportions.
const PULSE_HEIGHT: f32 = 0.22;
const TRIANGLE_HEIGHT: f32 = 0.33;
const NOISE_HEIGHT: f32 = 0.24;

/// In MIDI numbers. The top one bounds the work done for a sample.
const LOWEST_PITCH: f32 = -12.0;
const HIGHEST_PITCH: f32 = 120.0;

/// Any state but zero works; this one is on a 93-step cycle with about as many ones as zeros.
const NOISE_SEED: u16 = 0x010b;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tone {
    /// Eighths of a cycle for which a pulse is high.
    pub duty: u32,
    pub metal: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Oscillator {
    voice: Voice,
    tone: Tone,
    steps_a_sample: f32,
    /// How much of the current step has gone.
    phase: f32,
    step: u32,
    shift_register: u16,
    level: f32,
    /// How far each of the next samples still trails `level`.
    lag: [f32; 4],
}

impl Oscillator {
    pub fn new(voice: Voice) -> Self {
        Self { voice, shift_register: NOISE_SEED, ..Self::default() }
    }

    /// The pitch is a MIDI number.
    pub fn set(&mut self, pitch: f32, tone: Tone) {
        let hertz = 440.0 * libm::exp2f((pitch.clamp(LOWEST_PITCH, HIGHEST_PITCH) - 69.0) / 12.0);
        let steps_a_cycle = match self.voice {
            Voice::Pulse1 | Voice::Pulse2 => PULSE_STEPS,
            Voice::Triangle => TRIANGLE_STEPS,
            Voice::Noise => NOISE_STEPS,
        };
        self.steps_a_sample = hertz * steps_a_cycle as f32 / SAMPLE_RATE as f32;
        // The register falls into one of many short cycles; reseeding gives every metal note the same one.
        if tone.metal && !self.tone.metal {
            self.shift_register = NOISE_SEED;
        }
        self.tone = tone;
    }

    pub fn sample(&mut self) -> f32 {
        self.phase += self.steps_a_sample;
        while self.phase >= 1.0 {
            self.phase -= 1.0;
            let level = self.next_level();
            if level != self.level {
                self.smooth_edge(level - self.level, self.phase / self.steps_a_sample);
                self.level = level;
            }
        }
        let [now, second, third, fourth] = self.lag;
        self.lag = [second, third, fourth, 0.0];
        self.level - now
    }

    /// Every wave is centred on zero, so that a change of volume makes no thump.
    fn next_level(&mut self) -> f32 {
        self.step = (self.step + 1) % TRIANGLE_STEPS;
        match self.voice {
            Voice::Pulse1 | Voice::Pulse2 => {
                let high = self.step % PULSE_STEPS < self.tone.duty;
                PULSE_HEIGHT * (f32::from(high) - self.tone.duty as f32 / PULSE_STEPS as f32)
            }
            Voice::Triangle => {
                let stair = self.step.min(TRIANGLE_STEPS - 1 - self.step);
                TRIANGLE_HEIGHT * (stair as f32 / (TRIANGLE_STEPS / 2 - 1) as f32 - 0.5)
            }
            Voice::Noise => {
                let tap = if self.tone.metal { 6 } else { 1 };
                let feedback = (self.shift_register ^ (self.shift_register >> tap)) & 1;
                self.shift_register = (self.shift_register >> 1) | (feedback << 14);
                NOISE_HEIGHT * (f32::from(self.shift_register & 1) - 0.5)
            }
        }
    }

    /// Spreads an edge that came `age` of a sample ago over four samples, along the integral of a cubic
    /// B-spline.
    fn smooth_edge(&mut self, height: f32, age: f32) {
        let toe = |t: f32| t * t * t * t / 24.0;
        let flank = |t: f32| toe(t + 1.0) - 4.0 * toe(t);
        let still_to_come = [1.0 - toe(age), 1.0 - flank(age), flank(1.0 - age), toe(1.0 - age)];
        for (lag, share) in self.lag.iter_mut().zip(still_to_come) {
            *lag += height * share;
        }
    }
}
