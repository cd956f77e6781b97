//! A tune as a maker writes it. Nothing here has been checked.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::FRAME_RATE;

/// A piece of music or a sound effect as written in RON. [`Tune::compile`](super::Tune::compile) checks it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename = "Tune", default, deny_unknown_fields)]
pub(crate) struct TuneFile {
    /// Beats a minute.
    pub(super) tempo: f32,
    /// Steps in a beat.
    pub(super) beat: u32,
    /// Steps in a bar.
    pub(super) bar: u32,
    pub(super) gain: f32,
    pub(super) instruments: BTreeMap<String, InstrumentFile>,
    pub(super) patterns: BTreeMap<String, String>,
    /// An intro, or the whole of a tune that ends.
    pub(super) once: Option<PartFile>,
    pub(super) forever: Option<PartFile>,
}

impl Default for TuneFile {
    /// At the default tempo a step lasts one frame, which suits effects.
    fn default() -> Self {
        let beat = 4;
        Self {
            tempo: (60 * FRAME_RATE / beat) as f32,
            beat,
            bar: 4 * beat,
            gain: 1.0,
            instruments: BTreeMap::new(),
            patterns: BTreeMap::new(),
            once: None,
            forever: None,
        }
    }
}

/// A line of notes and pattern names for each voice.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename = "Part", default, deny_unknown_fields)]
pub(super) struct PartFile {
    pulse1: String,
    pulse2: String,
    triangle: String,
    noise: String,
}

impl PartFile {
    pub fn line(&self, voice: Voice) -> &str {
        match voice {
            Voice::Pulse1 => &self.pulse1,
            Voice::Pulse2 => &self.pulse2,
            Voice::Triangle => &self.triangle,
            Voice::Noise => &self.noise,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Voice {
    #[default]
    Pulse1,
    Pulse2,
    Triangle,
    Noise,
}

impl Voice {
    pub const ALL: [Self; 4] = [Self::Pulse1, Self::Pulse2, Self::Triangle, Self::Noise];
}

/// Lists have an entry for each frame of a note. Pitches are in semitones and times in frames.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename = "Instrument", default, deny_unknown_fields)]
pub(super) struct InstrumentFile {
    /// Eighths of a cycle for which a pulse is high.
    pub duty: Vec<u32>,
    pub volume: Vec<u32>,
    /// Volume lost each frame once the list has run out.
    pub fade: f32,
    /// How early a note is let go.
    pub gap: u32,
    /// How long a note takes to die once let go.
    pub release: u32,
    pub bend: Vec<f32>,
    pub arpeggio: Vec<f32>,
    /// Pitch gained each frame.
    pub slide: f32,
    pub vibrato: Vibrato,
    pub noise: NoiseMode,
    /// Makes this a drum, whose name plays this note.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Vibrato {
    #[serde(default)]
    pub delay: u32,
    pub depth: f32,
    /// Cycles a second.
    pub rate: f32,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub(super) enum NoiseMode {
    #[default]
    Hiss,
    Metal,
}
