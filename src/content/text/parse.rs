//! Parses past errors. `ron` stops at the first one, so the part that holds it is blanked out, which
//! keeps every offset, and the text is parsed again.

use std::ops::Range;

use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::explain::{Mistake, explain};
use super::outline::{self, Part};
use super::values::Version;

/// Each error costs another pass over the text.
const MOST_PASSES: usize = 40;
/// A long text gets fewer passes, so that all together read at most this many bytes.
const MOST_BYTES_PASSED: usize = 8 << 20;

pub(crate) struct Parsed<T> {
    pub value: Option<T>,
    pub mistakes: Vec<Mistake>,
    /// The text that `value` came from.
    pub mended: String,
    /// Where the blanked parts began.
    pub holes: Vec<usize>,
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Parsed<T> {
    let mut parsed = Parsed { value: None, mistakes: Vec::new(), mended: text.to_owned(), holes: Vec::new() };
    for _ in 0..(MOST_BYTES_PASSED / text.len().max(1)).clamp(1, MOST_PASSES) {
        match parse_exactly(&parsed.mended) {
            Ok(value) => return Parsed { value: Some(value), ..parsed },
            Err(_)
                if parsed.mistakes.is_empty()
                    && let Some(mistake) = version_mistake(text) =>
            {
                return Parsed { mistakes: vec![mistake], ..parsed };
            }
            Err(error) if parsed.mend(text, &error) => {}
            Err(_) => break,
        }
    }
    parsed
}

/// Parses text as it is, up to its first error.
pub fn parse_exactly<T: DeserializeOwned>(text: &str) -> Result<T, SpannedError> {
    ron_options().from_str(text)
}

/// The RON that every file is read and written in: an optional value needs no `Some`.
pub fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The fault with a file's `version`, if it has one. A newer file's other faults may all follow from that.
fn version_mistake(text: &str) -> Option<Mistake> {
    let part =
        outline::parts(text, outline::root(text)).into_iter().find(|part| part.is_named(text, "version"))?;
    let message = Version::try_from(ron::from_str::<u32>(&text[part.value.clone()]).ok()?).err()?;
    Some(Mistake { span: part.value, message, help: None })
}

impl<T: DeserializeOwned> Parsed<T> {
    /// Notes an error and blanks the smallest part that can go. Returns whether there was one.
    fn mend(&mut self, text: &str, error: &SpannedError) -> bool {
        let offset = offset_of(&self.mended, error);
        let mut around = enclosing(&self.mended, offset);
        let missing_field = matches!(error.code, Error::MissingStructField { .. });
        if missing_field {
            // The error is at the closing bracket, which is not inside the field that ends there.
            around.retain(|part| part.value.end > offset);
        }
        let span = match around.last() {
            Some(Part { key: Some(key), value, .. }) if offset < value.start => key.clone(),
            Some(part) => part.value.clone(),
            None if missing_field => outline::root(text),
            None => offset..self.mended.ceil_char_boundary(offset + 1),
        };
        if !(missing_field && self.holes.iter().any(|hole| span.contains(hole))) {
            // Whether the parser would get past this value, were something else written there.
            let takes = |value: Range<usize>, instead: &str| {
                let tried = [&self.mended[..value.start], instead, &self.mended[value.end..]].concat();
                !matches!(parse_exactly::<T>(&tried), Err(error)
                    if error.code == Error::IntegerOutOfBounds && offset_of(&tried, &error) <= value.start + instead.len())
            };
            self.mistakes.push(explain(&error.code, text, span, offset, takes));
        }
        let Some(part) = around.iter().rfind(|part| part.is_removable()) else { return false };
        self.mended.replace_range(part.whole.clone(), &" ".repeat(part.whole.len()));
        self.holes.push(part.whole.start);
        true
    }
}

/// The byte at which the parser stopped.
fn offset_of(text: &str, error: &SpannedError) -> usize {
    let end = error.span.end;
    let line: usize = text.split_inclusive('\n').take(end.line - 1).map(str::len).sum();
    line + text[line..].chars().take(end.col - 1).map(char::len_utf8).sum::<usize>()
}

/// The parts around an offset, from the outermost in. There are none in text that is not RON.
fn enclosing(text: &str, offset: usize) -> Vec<Part> {
    let part_of = |span| {
        let mut parts = outline::parts(text, span).into_iter();
        parts.find(|part| part.whole.start <= offset && offset <= outline::skip_trivia(text, part.value.end))
    };
    std::iter::successors(part_of(outline::root(text)), |outer| part_of(outer.value.clone())).collect()
}
