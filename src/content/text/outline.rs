//! Finds where the parts of a RON value lie in its text, with `ron` itself as the only parser.

use std::fmt;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// One field, map entry or element.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// From its key, if it has one, to after its comma.
    pub whole: Range<usize>,
    pub key: Option<Range<usize>>,
    pub value: Range<usize>,
    pub bracket: u8,
}

impl Part {
    pub fn is_named(&self, text: &str, name: &str) -> bool {
        self.key.clone().is_some_and(|key| text[key].trim_matches('"') == name)
    }

    /// Whether its container would still parse without it. A tuple's elements are all needed.
    pub fn is_removable(&self) -> bool {
        self.key.is_some() || self.bracket == b'['
    }
}

pub fn root(text: &str) -> Range<usize> {
    skip_trivia(text, 0)..text.len()
}

/// The parts of the value at `span`; none if it is a scalar or does not parse.
pub fn parts(text: &str, span: Range<usize>) -> Vec<Part> {
    let Ok(Values { values, keyed }) = ron::from_str(&text[span.clone()]) else { return Vec::new() };
    let open = opening(text, &span);
    let bracket = text.as_bytes().get(open).copied().unwrap_or_default();
    let mut cursor = open + 1;
    let locate = |raw: &&RawValue| {
        let raw = raw.get_ron();
        let offset = raw.as_ptr() as usize - text.as_ptr() as usize;
        let value = skip_trivia(text, offset)..offset + without_comments_after(raw).len();
        let start = skip_trivia(text, cursor);
        let key = keyed.then(|| start..start + key_in(&text[start..offset]).len());
        cursor = skip_trivia(text, offset + raw.len());
        cursor += usize::from(text[cursor..].starts_with(','));
        Part { whole: start..cursor, key, value, bracket }
    };
    values.iter().map(locate).collect()
}

/// The word or the quoted text that a key starts with, without its colon and any comment.
fn key_in(written: &str) -> &str {
    match written.find(|c: char| !c.is_alphanumeric() && c != '_') {
        Some(end @ 1..) => &written[..end],
        _ => without_comments_after(written.trim_end().trim_end_matches(':')),
    }
}

/// A raw value may come with the comments that follow it.
fn without_comments_after(raw: &str) -> &str {
    let rest = || {
        let mut deserializer = ron::Deserializer::from_str(raw).ok()?;
        IgnoredAny::deserialize(&mut deserializer).ok().map(|_| deserializer.remainder().len())
    };
    let last_line = raw.trim_end().rsplit('\n').next().unwrap_or_default();
    raw[..raw.len() - last_line.contains('/').then(rest).flatten().unwrap_or_default()].trim_end()
}

/// The offset of the bracket that opens the value at `span`.
pub fn opening(text: &str, span: &Range<usize>) -> usize {
    let after_name = text[span.start..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    skip_trivia(text, text.len() - after_name.len())
}

/// The first offset from `at` that is not white space, a comment or an attribute.
pub fn skip_trivia(text: &str, at: usize) -> usize {
    let mut rest = &text[at..];
    let mut open_comments = 0;
    loop {
        rest = rest.trim_start();
        let past = |end: char| rest.split_once(end).map_or("", |(_, after)| after);
        rest = match rest.as_bytes() {
            [b'/', b'*', ..] => {
                open_comments += 1;
                &rest[2..]
            }
            [b'*', b'/', ..] if open_comments > 0 => {
                open_comments -= 1;
                &rest[2..]
            }
            [_, ..] if open_comments > 0 => &rest[rest.ceil_char_boundary(1)..],
            [b'/', b'/', ..] => past('\n'),
            [b'#', b'!', ..] => past(']'),
            _ => return text.len() - rest.len(),
        };
    }
}

/// The values directly inside any container, as slices of the text.
struct Values<'a> {
    values: Vec<&'a RawValue>,
    keyed: bool,
}

impl<'de> Deserialize<'de> for Values<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Values { values: Vec::new(), keyed: false })
    }
}

impl<'de> Visitor<'de> for Values<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a container")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<Self, A::Error> {
        while let Some(value) = seq.next_element()? {
            self.values.push(value);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((IgnoredAny, value)) = map.next_entry()? {
            self.values.push(value);
        }
        Ok(Self { keyed: true, ..self })
    }
}
