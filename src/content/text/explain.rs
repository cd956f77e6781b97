//! Puts the parser's errors in a maker's words, and names the habit that is likely behind each.

use std::ops::Range;

use ron::error::Error;

use super::suggestion;

/// The limits of each of Rust's integers that a file holds, from the widest.
const INTEGER_LIMITS: [(i64, i64); 6] = [
    (0, u32::MAX as i64),
    (i32::MIN as i64, i32::MAX as i64),
    (0, u16::MAX as i64),
    (i16::MIN as i64, i16::MAX as i64),
    (0, u8::MAX as i64),
    (i8::MIN as i64, i8::MAX as i64),
];

pub(crate) struct Mistake {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<String>,
}

impl Mistake {
    pub fn new(span: Range<usize>, message: impl Into<String>, help: Option<&str>) -> Self {
        Self { span, message: message.into(), help: help.map(str::to_owned) }
    }
}

/// `span` is the part that holds the error, and `stop` is where the parser stopped. `takes` says whether a
/// number would be in range in place of some of the text.
pub fn explain(
    error: &Error,
    text: &str,
    span: Range<usize>,
    stop: usize,
    takes: impl Fn(Range<usize>, &str) -> bool,
) -> Mistake {
    let at_span = |message: String, help| Mistake { span: span.clone(), message, help };
    let stop = text.floor_char_boundary(stop);
    // At the top of a file, `#` and the space after it are read as the start of an attribute.
    let word =
        word_at(text, if *error == Error::ExpectedAttribute { text[..stop].trim_end().len() } else { stop });
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            at_span(format!("unknown field `{found}`"), suggestion(found, expected.iter().copied()))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            at_span(format!("unknown word `{found}`"), suggestion(found, expected.iter().copied()))
        }
        Error::MissingStructField { field, .. } => at_span(format!("the field `{field}` is missing"), None),
        Error::DuplicateStructField { field, .. } => {
            at_span(format!("the field `{field}` is given twice"), None)
        }
        Error::IntegerOutOfBounds => {
            // The error does not say which sort of integer was wanted.
            let limits = INTEGER_LIMITS.into_iter().find(|(_, most)| takes(word.clone(), &most.to_string()));
            let message = limits.map(|(least, most)| format!("this must be from {least} to {most}"));
            Mistake::new(word, message.unwrap_or_else(|| "this number is too large".to_owned()), None)
        }
        Error::Message(message) if !is_hexadecimal(&text[word.clone()]) => at_span(message.clone(), None),
        Error::InvalidEscape(_) => {
            let help = "write paths with `/`, and a backslash as `\\\\`";
            Mistake::new(span, "a backslash starts an escape", Some(help))
        }
        _ => habit(error, text, word).unwrap_or_else(|| bad_syntax(error, text, span)),
    }
}

/// The number, word or `#` and word that an offset is in, or at either end of.
fn word_at(text: &str, offset: usize) -> Range<usize> {
    let belongs = |c: char| c.is_ascii_alphanumeric() || "#._-+".contains(c);
    text[..offset].trim_end_matches(belongs).len()
        ..text.len() - text[offset..].trim_start_matches(belongs).len()
}

fn is_hexadecimal(word: &str) -> bool {
    matches!(word.trim_start_matches(['-', '+']).as_bytes(), [b'0', b'x' | b'X', ..])
}

/// A way of writing that is right in another language or country.
fn habit(error: &Error, text: &str, word: Range<usize>) -> Option<Mistake> {
    let (before, written, after) = (&text[..word.start], &text[word.clone()], &text[word.end..]);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let follows_number =
        before.strip_suffix(',').is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()));
    if *error == Error::ExpectedString && (written.starts_with('#') || is_hexadecimal(written)) {
        Some(Mistake::new(word, "this must be text in quotes", Some("a colour is written \"#rrggbb\"")))
    } else if written.starts_with('#') && !after.starts_with('!') {
        Some(Mistake::new(word, "`#` does not start a comment", Some("write `//` before a comment")))
    } else if is_hexadecimal(written) {
        Some(Mistake::new(word, "this number is in hexadecimal", Some("write it in decimal")))
    } else if is_digits(written) && follows_number {
        let number = word_at(text, word.start - 1).start..word.end;
        let help = "write a fraction with a point, as in `0.3`, and thousands with no comma";
        Some(Mistake::new(number, "a comma ends a number", Some(help)))
    } else if *error == Error::ExpectedComma && written.contains('.') && written.parse::<f64>().is_ok() {
        // The parser stops inside the number if it wanted an integer, and otherwise it is a comma that is missing.
        (!before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ")]}\"".contains(c)))
            .then(|| Mistake::new(word, "this must be a whole number, written with no point", None))
    } else {
        None
    }
}

fn bad_syntax(error: &Error, text: &str, span: Range<usize>) -> Mistake {
    if let Some(odd) = text.get(span.start..).and_then(|rest| rest.chars().next()).filter(|c| !c.is_ascii()) {
        let message = format!("unexpected character `{odd}` (U+{:04X})", u32::from(odd));
        return Mistake::new(span, message, Some("RON needs plain quotes, commas, minus signs and spaces"));
    }
    let mut message = match error {
        Error::ExpectedIdentifier => {
            "expected a word here: a field's name, or a choice such as `Left` or `Flat(32)`".to_owned()
        }
        Error::ExpectedChar => "expected one character in single quotes, such as '.'".to_owned(),
        _ => error.to_string(),
    };
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    Mistake::new(span, message, None)
}
