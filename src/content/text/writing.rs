//! Writes the types that files are read into, laid out as a person would.

use std::ops::Range;

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::outline::{self, Part};
use super::parse::ron_options;

/// Given the name of a list, it says what comment goes beside that list's next element.
pub(crate) type Comments<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

/// A value on one line, except that each list of records or strings has one to a line.
pub fn value(value: &impl Serialize) -> String {
    let text = compact(value);
    lay_out(&text, 0..text.len(), Some(""), &mut |_| None)
}

/// A whole file, with its fields one to a line.
pub fn file(name: &str, record: &impl Serialize, comments: Comments) -> String {
    let text = compact(record);
    format!("{name}{}\n", lay_out(&text, 0..text.len(), None, comments))
}

fn compact(value: &impl Serialize) -> String {
    ron_options().to_string_pretty(value, PrettyConfig::new().depth_limit(0)).unwrap_or_default()
}

/// `field` is the name of the field that holds the value, or `None` at the top of a file.
fn lay_out(text: &str, span: Range<usize>, field: Option<&str>, comments: Comments) -> String {
    let is_plain = !text[span.clone()].contains('[') && field.is_some();
    let parts = if is_plain { Vec::new() } else { outline::parts(text, span.clone()) };
    let Some((first, last)) = parts.first().zip(parts.last()) else { return text[span].to_owned() };
    let (open, close) = (&text[span.start..first.whole.start], &text[last.value.end..span.end]);
    let is_long =
        |part: &Part| text[part.value.clone()].starts_with('"') || text[part.value.clone()].contains(": ");
    let is_broken = field.is_none() || (first.bracket == b'[' && is_long(first));
    let entries = parts.iter().map(|part| {
        let key = part.key.clone().map_or("", |key| &text[key]);
        let entry = text[part.whole.start..part.value.start].to_owned()
            + &lay_out(text, part.value.clone(), Some(key), comments);
        if !is_broken {
            return entry;
        }
        let mut entry = entry + ",";
        if let Some(comment) = field.and_then(&mut *comments) {
            entry.insert_str(entry.find('\n').unwrap_or(entry.len()), &format!(" // {comment}"));
        }
        format!("\n{entry}").replace('\n', "\n    ")
    });
    let (between, last) = if is_broken { ("", "\n") } else { (", ", "") };
    format!("{open}{}{last}{close}", entries.collect::<Vec<_>>().join(between))
}
