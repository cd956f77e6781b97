//! Writes out a voice's line, with its patterns, as a list of notes.

use super::FULL_VOLUME;
use super::mistake::Reporter;
use super::notation::{Call, Names, PITCHES, Sound, Word};

/// The most words in a voice's line once its patterns are written out.
const MAX_WORDS: usize = 50_000;

/// Times are in steps from the start of the part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub start: u32,
    pub end: u32,
    pub pitch: i32,
    pub instrument: usize,
    pub volume: u32,
    /// Glides on from the note before instead of being struck.
    pub slurred: bool,
}

/// What a line has set so far. A pattern works on a copy, so its changes end with it.
#[derive(Clone, Copy)]
struct Style {
    instrument: usize,
    volume: u32,
    transpose: i32,
}

pub(super) fn arrange(line: &[Word], instrument: usize, names: &Names, at: &mut Reporter) -> Vec<Note> {
    if line.iter().map(|word| written_out(word, names)).fold(0, usize::saturating_add) > MAX_WORDS {
        at.report(format!("with its patterns written out, this voice has more than {MAX_WORDS} words"));
        return Vec::new();
    }
    let mut arranger = Arranger { names, notes: Vec::new(), now: 0 };
    arranger.play(line, Style { instrument, volume: FULL_VOLUME, transpose: 0 }, at);
    arranger.notes
}

fn written_out(word: &Word, names: &Names) -> usize {
    match word {
        Word::Call(call) => words_of(call, names).len().max(1).saturating_mul(call.repeats as usize),
        _ => 1,
    }
}

fn words_of<'n>(call: &Call, names: &'n Names) -> &'n [Word<'n>] {
    names.patterns.get(call.pattern).map_or(&[], |pattern| &pattern.words)
}

struct Arranger<'n> {
    names: &'n Names<'n>,
    notes: Vec<Note>,
    now: u32,
}

impl Arranger<'_> {
    fn play(&mut self, words: &[Word], mut style: Style, at: &mut Reporter) {
        for word in words {
            match *word {
                Word::Instrument(instrument) => style.instrument = instrument,
                Word::Volume(volume) => style.volume = volume,
                Word::Sound(sound, steps) => self.sound(sound, steps, style),
                Word::Call(call) => self.call(&call, style, at),
            }
        }
    }

    fn sound(&mut self, sound: Sound, steps: u32, style: Style) {
        let (start, end) = (self.now, self.now + steps);
        self.now = end;
        let sounding = self.notes.last_mut().filter(|note| note.end == start);
        let (pitch, instrument, slurred) = match (sound, sounding) {
            (Sound::Note { pitch, slurred }, sounding) => {
                (pitch + style.transpose, style.instrument, slurred && sounding.is_some())
            }
            (Sound::Drum { pitch, instrument }, _) => (pitch, instrument, false),
            (Sound::Tie, Some(note)) => return note.end = end,
            (Sound::Tie | Sound::Rest, _) => return,
        };
        self.notes.push(Note { start, end, pitch, instrument, volume: style.volume, slurred });
    }

    fn call(&mut self, call: &Call, style: Style, at: &mut Reporter) {
        let first = self.notes.len();
        for _ in 0..call.repeats {
            self.play(words_of(call, self.names), Style { transpose: call.transpose, ..style }, at);
        }
        let mut notes = self.notes.split_off(first);
        if notes.iter().any(|note| !PITCHES.contains(&note.pitch)) {
            at.report(format!("`{}`: this takes a note outside c0 to b8", call.text));
        }
        // A late pattern still ends on time, so that an echo stays in step with the other voices.
        for note in &mut notes {
            note.start += call.late_steps;
            note.end = self.now.min(note.end + call.late_steps);
        }
        self.notes.extend(notes.into_iter().filter(|note| note.start < note.end));
    }
}
