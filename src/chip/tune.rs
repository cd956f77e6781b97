//! A checked tune, ready to play, and the compiler that makes one from a file.

use super::SAMPLE_RATE;
use super::arrange::{Note, arrange};
use super::file::{PartFile, TuneFile, Voice};
use super::instrument::Instrument;
use super::mistake::{Mistake, Reporter};
use super::notation::{self, Names, Phrase, STEPS, Sound};

const MAX_PART_SECONDS: u32 = 600;
/// The index of the instrument that a voice has until it is given another.
const PLAIN_INSTRUMENT: usize = 0;

/// A piece of music or a sound effect that a [`Player`](super::Player) can play.
#[derive(Clone, Debug)]
pub(crate) struct Tune {
    pub(super) instruments: Vec<Instrument>,
    pub(super) once: Part,
    pub(super) forever: Part,
    pub(super) gain: f32,
    step_samples: f64,
}

/// The notes of each voice, in order. A part that the file leaves out has no steps.
#[derive(Clone, Debug, Default)]
pub(super) struct Part {
    pub voices: [Vec<Note>; 4],
    pub steps: u32,
}

impl Tune {
    /// Checks a file and writes out its patterns.
    ///
    /// # Errors
    ///
    /// Every mistake in the file. A part may last ten minutes, and a voice may have 50,000 words with its
    /// patterns written out; `docs/sound.md` gives the range of each number.
    pub fn compile(file: &TuneFile) -> Result<Self, Vec<Mistake>> {
        let mut mistakes = Vec::new();
        let mut at = Reporter::root(&mut mistakes);
        let mut compiler = Compiler::new(file, &mut at);
        let gain = at.field("gain").within(file.gain, 0.0..=4.0).unwrap_or_default();
        let instruments = compiler.instruments(&mut at.field("instruments"));
        compiler.patterns(&mut at.field("patterns"));
        let once = compiler.part(file.once.as_ref(), &mut at.field("once"));
        let forever = compiler.part(file.forever.as_ref(), &mut at.field("forever"));
        if file.once.is_none() && file.forever.is_none() {
            at.report("a tune needs a `once` part, a `forever` part or both");
        }
        match compiler.step_samples {
            Some(step_samples) if mistakes.is_empty() => {
                Ok(Self { instruments, once, forever, gain, step_samples })
            }
            _ => Err(mistakes),
        }
    }

    pub fn loops(&self) -> bool {
        self.forever.steps > 0
    }

    /// How many samples come before the loop: all of them, if the tune does not loop.
    #[cfg(test)]
    pub fn intro_samples(&self) -> usize {
        self.samples(self.once.steps) as usize
    }

    /// How many samples one time round the loop takes: none, if the tune does not loop.
    #[cfg(test)]
    pub fn loop_samples(&self) -> usize {
        self.samples(self.forever.steps) as usize
    }

    pub(super) fn samples(&self, steps: u32) -> u32 {
        libm::round(f64::from(steps) * self.step_samples) as u32
    }
}

/// A measure that the file gets wrong is `None`, and the checks that need it are skipped.
struct Compiler<'a> {
    file: &'a TuneFile,
    names: Names<'a>,
    bar: Option<u32>,
    step_samples: Option<f64>,
}

impl<'a> Compiler<'a> {
    fn new(file: &'a TuneFile, at: &mut Reporter) -> Self {
        let tempo = at.field("tempo").within(file.tempo, 20.0..=1000.0);
        let beat = at.field("beat").within(file.beat, 1..=24);
        let bar = at.field("bar").within(file.bar, STEPS);
        let steps_a_minute = tempo.zip(beat).map(|(tempo, beat)| f64::from(tempo) * f64::from(beat));
        let step_samples = steps_a_minute.map(|steps| f64::from(60 * SAMPLE_RATE) / steps);
        Self { file, names: Names::default(), bar, step_samples }
    }

    fn instruments(&mut self, at: &mut Reporter) -> Vec<Instrument> {
        let mut instruments = vec![Instrument::default()];
        for (name, file) in &self.file.instruments {
            let mut at = at.field(name);
            let instrument = instruments.len();
            instruments.push(Instrument::check(file, &mut at));
            self.names.instruments.insert(name, instrument);
            if let Some(note) = &file.note {
                self.check_name(name, &mut at);
                let drum = notation::pitch(note).map(|pitch| Sound::Drum { pitch, instrument });
                if drum.is_none() {
                    at.field("note").report(format!("`{note}` is not a note from c0 to b8"));
                }
                self.names.drums.insert(name, drum.unwrap_or(Sound::Rest));
            }
        }
        instruments
    }

    /// Patterns are named only after all are read, so that none can call another.
    fn patterns(&mut self, at: &mut Reporter) {
        let patterns = self.file.patterns.iter().map(|(name, text)| {
            let mut at = at.field(name);
            self.check_name(name, &mut at);
            (name.as_str(), notation::read(text, &self.names, self.bar, &mut at))
        });
        self.names.patterns = patterns.collect();
    }

    fn check_name(&self, name: &str, at: &mut Reporter) {
        if !notation::is_free_name(name) {
            at.report(format!(
                "`{name}` cannot be a name: start with a letter, go on with letters, digits or `_`, \
                 and avoid notes (a1), volumes (v2) and `r`"
            ));
        } else if self.names.drums.contains_key(name) {
            at.report(format!("`{name}` is already the name of a drum"));
        }
    }

    fn part(&self, file: Option<&PartFile>, at: &mut Reporter) -> Part {
        let Some(file) = file else { return Part::default() };
        let read = |voice| notation::read(file.line(voice), &self.names, self.bar, &mut at.field(voice));
        let lines = Voice::ALL.map(read);
        let steps = self.check_lengths(&lines, at);
        let voices = Voice::ALL.map(|voice| {
            let instrument =
                self.names.instruments.get(&*voice.to_string()).copied().unwrap_or(PLAIN_INSTRUMENT);
            arrange(&lines[voice as usize].words, instrument, &self.names, &mut at.field(voice))
        });
        Part { voices, steps }
    }

    /// Returns the steps in the longest line.
    fn check_lengths(&self, lines: &[Phrase; 4], at: &mut Reporter) -> u32 {
        let longest = lines.iter().filter_map(|line| line.steps).max().unwrap_or(0);
        if lines.iter().all(|line| line.steps == Some(0)) {
            at.report("this part has no notes");
        }
        let seconds = longest as f64 * self.step_samples.unwrap_or(0.0) / f64::from(SAMPLE_RATE);
        if seconds > f64::from(MAX_PART_SECONDS) {
            at.report(format!("this part lasts {seconds:.0} seconds; the most is {MAX_PART_SECONDS}"));
        }
        for (voice, line) in Voice::ALL.iter().zip(lines) {
            if let Some(steps) = line.steps.filter(|&steps| steps > 0 && steps < longest)
                && self.file.forever.is_some()
            {
                let message = format!("this voice has {steps} steps, but the longest has {longest}");
                at.field(voice).report(message);
            }
        }
        u32::try_from(longest).unwrap_or(u32::MAX)
    }
}
