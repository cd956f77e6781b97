//! Music and effects: chip tunes written in RON, or Ogg and WAV recordings.

use std::sync::{Arc, OnceLock};

use bytes::Bytes;
use rodio::Source;

use super::files::File;
use super::recording::Recording;
use super::text::{Diagnostic, Report, SourcePath};
use crate::chip::{Mistake, Player, SAMPLE_RATE, Tune, TuneFile};

#[derive(Debug)]
pub(crate) struct Sound {
    /// Its folder and its file's name without the extension, such as `music/street`.
    pub name: String,
    file: String,
    bytes: Bytes,
    tune: OnceLock<Option<Arc<Tune>>>,
}

impl Sound {
    pub(super) const EXTENSIONS: [&str; 3] = ["ron", "ogg", "wav"];

    pub(super) fn load(name: String, file: &File, report: &Report) -> Self {
        let sound = Self { name, file: file.name.clone(), bytes: file.bytes.clone(), tune: OnceLock::new() };
        let report = &report.cosmetic();
        if file.is_stock() {
            return sound;
        }
        if sound.is_tune() {
            sound.tune(report);
        } else if let Err(why) = Self::check_recording(sound.bytes.clone()) {
            report.add(Diagnostic::new(&file.name, why));
        }
        sound
    }

    /// Says why some bytes are not a recording that can be played, if they are not.
    pub fn check_recording(bytes: Bytes) -> Result<(), String> {
        Recording::new(bytes, false).map(drop).map_err(|why| why.to_string())
    }

    /// The samples from the start. A tune says itself whether it loops; a recording loops if `repeat`.
    pub fn play(&self, repeat: bool) -> Option<Box<dyn Source + Send>> {
        if self.is_tune() {
            return Some(Box::new(Player::new(self.tune(&Report::default())?.clone())));
        }
        Some(Box::new(Recording::new(self.bytes.clone(), repeat).ok()?))
    }

    fn is_tune(&self) -> bool {
        self.file.to_lowercase().ends_with(".ron")
    }

    fn tune(&self, report: &Report) -> Option<&Arc<Tune>> {
        let compile = || {
            let (file, at): (TuneFile, _) = report.parse(&self.file, &self.bytes)?;
            let complain = |mistake: Mistake| {
                let step = |at: SourcePath, step: String| match step.parse() {
                    Ok(index) => at.item(index),
                    Err(_) => at.field(step),
                };
                mistake.path.into_iter().fold(at.clone(), step).fault(mistake.message);
            };
            let tune = Tune::compile(&file).map_err(|mistakes| mistakes.into_iter().for_each(complain));
            tune.ok().map(Arc::new)
        };
        self.tune.get_or_init(compile).as_ref()
    }
}

impl Source for Player {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> rodio::ChannelCount {
        rodio::ChannelCount::MIN
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        const { rodio::SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<std::time::Duration> {
        None
    }
}
