//! Parses past errors. `ron` stops at the first one, so the part that holds it is blanked out, which
//! keeps every offset, and the text is parsed again.

use std::ops::Range;

use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::outline::{self, Part};
use super::suggestion;
use super::values::Version;

/// Each error costs another pass over the text.
const MOST_PASSES: usize = 40;
/// A long text has fewer, so that they come to no more bytes than this.
const MOST_BYTES_PASSED: usize = 8 << 20;

pub struct Mistake {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<String>,
}

pub struct Parsed<T> {
    pub value: Option<T>,
    pub mistakes: Vec<Mistake>,
    /// The text that `value` came from.
    pub mended: String,
    /// Where the blanked parts began.
    pub holes: Vec<usize>,
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Parsed<T> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut parsed = Parsed { value: None, mistakes: Vec::new(), mended: text.to_owned(), holes: Vec::new() };
    for _ in 0..(MOST_BYTES_PASSED / text.len().max(1)).clamp(1, MOST_PASSES) {
        match options.from_str(&parsed.mended) {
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

/// The fault with a file's `version`, if it has one. A newer file's other faults may all follow from that.
fn version_mistake(text: &str) -> Option<Mistake> {
    let part =
        outline::parts(text, outline::root(text)).into_iter().find(|part| part.is_named(text, "version"))?;
    let message = Version::try_from(ron::from_str::<u32>(&text[part.value.clone()]).ok()?).err()?;
    Some(Mistake { span: part.value, message, help: None })
}

impl<T> Parsed<T> {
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
            self.mistakes.push(explain(&error.code, text, span));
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

fn explain(error: &Error, text: &str, span: Range<usize>) -> Mistake {
    let found = text.get(span.start..).and_then(|rest| rest.chars().next());
    let (message, help) = match (error, found) {
        (Error::NoSuchStructField { expected, found, .. }, _) => {
            (format!("unknown field `{found}`"), suggestion(found, expected.iter().copied()))
        }
        (Error::NoSuchEnumVariant { expected, found, .. }, _) => {
            (format!("unknown word `{found}`"), suggestion(found, expected.iter().copied()))
        }
        (Error::MissingStructField { field, .. }, _) => (format!("the field `{field}` is missing"), None),
        (Error::DuplicateStructField { field, .. }, _) => {
            (format!("the field `{field}` is given twice"), None)
        }
        (Error::Message(message), _) => (message.clone(), None),
        (_, Some(odd)) if !odd.is_ascii() => (
            format!("unexpected character `{odd}` (U+{:04X})", u32::from(odd)),
            Some("RON needs plain quotes, commas, minus signs and spaces".to_owned()),
        ),
        (Error::ExpectedIdentifier, _) => (
            "expected a word here: a field's name, or a choice such as `Left` or `Flat(32)`".to_owned(),
            None,
        ),
        (Error::ExpectedChar, _) => ("expected one character in single quotes, such as '.'".to_owned(), None),
        (Error::InvalidEscape(_), _) => (
            "a backslash starts an escape".to_owned(),
            Some("write paths with `/`, and a backslash as `\\\\`".to_owned()),
        ),
        _ => {
            let mut message = error.to_string();
            if let Some(first) = message.get_mut(..1) {
                first.make_ascii_lowercase();
            }
            (message, None)
        }
    };
    Mistake { span, message, help }
}
