//! Reads the text of patterns and voices into words, and checks its bar lines.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::FULL_VOLUME;
use super::mistake::Reporter;

/// MIDI numbers, from c0 to b8.
pub(super) const PITCHES: RangeInclusive<i32> = 12..=119;
pub(super) const STEPS: RangeInclusive<u32> = 1..=999;
const REPEATS: RangeInclusive<u32> = 1..=99;
const TRANSPOSITIONS: RangeInclusive<u32> = 0..=48;

#[derive(Default)]
pub(super) struct Names<'a> {
    pub instruments: BTreeMap<&'a str, usize>,
    pub drums: BTreeMap<&'a str, Sound>,
    pub patterns: BTreeMap<&'a str, Phrase<'a>>,
}

/// A pattern or a voice's line.
#[derive(Default)]
pub(super) struct Phrase<'a> {
    pub words: Vec<Word<'a>>,
    /// Unknown if the text has a mistake, so that one slip is not also reported wherever it is used.
    pub steps: Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) enum Word<'a> {
    Instrument(usize),
    Volume(u32),
    Sound(Sound, u32),
    Call(Call<'a>),
}

#[derive(Clone, Copy)]
pub(super) enum Sound {
    Note { pitch: i32, slurred: bool },
    Drum { pitch: i32, instrument: usize },
    Rest,
    Tie,
}

/// A pattern played by a voice, such as `verse+5*2>3`.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub text: &'a str,
    pub pattern: &'a str,
    pub transpose: i32,
    pub repeats: u32,
    pub late_steps: u32,
}

/// The MIDI number of a note such as `c4`, `f#3` or `bb5`.
pub(super) fn pitch(text: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *text.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"c d ef g a b".iter().position(|&name| name == letter && name != b' ')? as i32;
    let octave = char::from(octave).to_digit(10)? as i32;
    Some(12 * (octave + 1) + semitone + accidental).filter(|pitch| PITCHES.contains(pitch))
}

/// Whether a text can name a pattern or a drum without being taken for another word.
pub(super) fn is_free_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(is_name_letter)
        && text != "r"
        && pitch(text).is_none()
        && volume_digits(text).is_none()
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn volume_digits(text: &str) -> Option<&str> {
    text.strip_prefix('v').filter(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
}

/// Reads a text. Bar lines go unchecked if the length of a bar is not known.
pub(super) fn read<'a>(text: &'a str, names: &Names, bar: Option<u32>, at: &mut Reporter) -> Phrase<'a> {
    let mut reader = Reader { names, length: 1, has_sounded: false };
    let mut phrase = Phrase { words: Vec::new(), steps: Some(0) };
    let bar = bar.filter(|_| text.contains('|')).map(u64::from);
    for (index, bar_text) in text.split('|').map(str::trim).filter(|text| !text.is_empty()).enumerate() {
        let first_word = phrase.words.len();
        let mut steps = reader.read_bar(bar_text, &mut phrase.words, at);
        let has_patterns = phrase.words[first_word..].iter().any(|word| matches!(word, Word::Call(_)));
        if let (Some(found), Some(bar)) = (steps, bar)
            && !(found == bar || has_patterns && found.is_multiple_of(bar))
        {
            at.report(format!("bar {}, `{bar_text}`, has {found} steps, but a bar has {bar}", index + 1));
            steps = None;
        }
        phrase.steps = add(phrase.steps, steps);
    }
    phrase
}

fn add(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    Some(a?.saturating_add(b?))
}

struct Reader<'n> {
    names: &'n Names<'n>,
    /// The last length written, which holds until the next.
    length: u32,
    has_sounded: bool,
}

impl Reader<'_> {
    fn read_bar<'a>(&mut self, text: &'a str, words: &mut Vec<Word<'a>>, at: &mut Reporter) -> Option<u64> {
        let mut steps = Some(0);
        for token in text.split_whitespace() {
            let word = self.word(token).map_err(|problem| at.report(format!("`{token}`: {problem}"))).ok();
            steps = add(steps, word.and_then(|word| self.steps_of(word)));
            words.extend(word);
            self.has_sounded |= !matches!(word, Some(Word::Instrument(_) | Word::Volume(_)));
        }
        steps
    }

    fn steps_of(&self, word: Word) -> Option<u64> {
        match word {
            Word::Instrument(_) | Word::Volume(_) => Some(0),
            Word::Sound(_, steps) => Some(steps.into()),
            Word::Call(call) => {
                Some(self.names.patterns.get(call.pattern)?.steps?.saturating_mul(call.repeats.into()))
            }
        }
    }

    fn word<'a>(&mut self, token: &'a str) -> Result<Word<'a>, String> {
        if let Some(name) = token.strip_prefix('@') {
            let index = self.names.instruments.get(name).ok_or("there is no such instrument")?;
            return Ok(Word::Instrument(*index));
        }
        if let Some(digits) = volume_digits(token) {
            return number(digits, "a volume", 0..=FULL_VOLUME).map(Word::Volume);
        }
        let name = token.split(|letter| !is_name_letter(letter)).next().unwrap_or_default();
        if is_free_name(name) && self.names.patterns.contains_key(name) {
            return call(token, name).map(Word::Call);
        }
        let (head, length) = token.split_once(':').map_or((token, None), |(head, tail)| (head, Some(tail)));
        if let Some(digits) = length {
            self.length = number(digits, "a length", STEPS)?;
        }
        Ok(Word::Sound(self.sound(head)?, self.length))
    }

    fn sound(&self, text: &str) -> Result<Sound, &'static str> {
        let slurred = text.starts_with('~');
        if (slurred || text == "-") && !self.has_sounded {
            return Err("there is no note before it to carry on from");
        }
        match (text, pitch(text.strip_prefix('~').unwrap_or(text))) {
            ("r", _) => Ok(Sound::Rest),
            ("-", _) => Ok(Sound::Tie),
            (_, Some(pitch)) => Ok(Sound::Note { pitch, slurred }),
            _ => self.names.drums.get(text).copied().ok_or(
                "expected a note from c0 to b8 (c4, f#3, bb5), `r`, `-`, a drum or, in a voice, a pattern",
            ),
        }
    }
}

fn call<'a>(text: &'a str, pattern: &'a str) -> Result<Call<'a>, String> {
    let mut call = Call { text, pattern, transpose: 0, repeats: 1, late_steps: 0 };
    let mut rest = text[pattern.len()..].chars();
    while let Some(sign) = rest.next() {
        let tail = rest.as_str();
        let (digits, after) = tail.split_at(tail.bytes().take_while(u8::is_ascii_digit).count());
        match sign {
            '+' => call.transpose = number(digits, "a transposition", TRANSPOSITIONS)? as i32,
            '-' => call.transpose = -(number(digits, "a transposition", TRANSPOSITIONS)? as i32),
            '*' => call.repeats = number(digits, "a repeat count", REPEATS)?,
            '>' => call.late_steps = number(digits, "a delay", STEPS)?,
            _ => return Err("a pattern takes only +N, -N, *N and >N".into()),
        }
        rest = after.chars();
    }
    Ok(call)
}

fn number(digits: &str, what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = digits.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{what} is a whole number from {} to {}", range.start(), range.end()))
}
