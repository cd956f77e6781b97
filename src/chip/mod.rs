//! The sound chip: two pulses, a triangle and noise, played from tunes written as text.
//!
//! A [`TuneFile`] compiles to a [`Tune`], and a [`Player`] turns that into samples. `docs/sound.md`
//! describes the format.

mod arrange;
mod file;
mod instrument;
mod mistake;
mod notation;
mod oscillator;
mod player;
#[cfg(test)]
mod tests;
mod tune;

pub(crate) use file::TuneFile;
pub(crate) use mistake::Mistake;
pub(crate) use player::Player;
pub(crate) use tune::Tune;

/// How many samples a [`Player`] makes for each second.
pub const SAMPLE_RATE: u32 = 44_100;

/// Instruments move on sixty times a second, as they did on the console.
const FRAME_RATE: u32 = 60;
const FRAME_SAMPLES: u32 = SAMPLE_RATE / FRAME_RATE;

/// The loudest of the chip's volume levels.
const FULL_VOLUME: u32 = 15;
