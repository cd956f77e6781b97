//! A RON file as text that is changed in place, so that everything else in it stays byte for byte.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use ron::value::RawValue;
use serde::de::DeserializeOwned;

use super::{Step, ValuePath};
use crate::content::outline::{self, Part};

const INDENT: &str = "    ";
/// A list that grows past this column is given a line for each element.
const WIDTH: usize = 110;

/// The text of a file. Each change gives `None`, and does nothing, if its place is not there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    text: String,
    /// The parts of each container that has been looked into, by its offset.
    outlines: RefCell<BTreeMap<usize, Rc<[Part]>>>,
}

impl Document {
    pub fn new(text: String) -> Self {
        Self { text, outlines: RefCell::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn get(&self, path: &ValuePath) -> Option<&str> {
        Some(&self.text[self.span(path)?])
    }

    /// The lines that a value is on, counted from 1.
    pub fn lines(&self, path: &ValuePath) -> Option<RangeInclusive<usize>> {
        let (span, line_at) = (self.span(path)?, |offset| self.text[..offset].matches('\n').count() + 1);
        Some(line_at(span.start)..=line_at(span.end))
    }

    pub fn read<T: DeserializeOwned>(&self, path: &ValuePath) -> Option<T> {
        ron::from_str(self.get(path)?).ok()
    }

    /// What is directly inside a value: each part's key as it is written, if it has one, and its own text.
    pub fn children(&self, path: &ValuePath) -> Vec<(Option<&str>, &str)> {
        let parts = self.span(path).map(|span| self.parts(span)).unwrap_or_default();
        let text = |span: Range<usize>| &self.text[span];
        parts.iter().map(|part| (part.key.clone().map(text), text(part.value.clone()))).collect()
    }

    pub fn count(&self, path: &ValuePath) -> usize {
        self.span(path).map_or(0, |span| self.parts(span).len())
    }

    /// A value's text, without the indent of the line that it is on.
    pub fn copy(&self, path: &ValuePath) -> Option<String> {
        let span = self.span(path)?;
        let indent = format!("\n{}", self.indent_at(span.start));
        Some(self.text[span].replace("\r\n", "\n").replace(&indent, "\n"))
    }

    /// Replaces a value, or adds the field or the entry if it is not there. `value` must be one RON value.
    pub fn set(&mut self, path: &ValuePath, value: &str) -> Option<()> {
        let value = checked(value)?;
        match (self.span(path), path.split()?) {
            (Some(span), _) => self.splice(span.clone(), &self.lay_out(value, self.indent_at(span.start))),
            (None, (holder, Step::Field(name))) => {
                let quote = if self.get(&holder)?.starts_with('{') { "\"" } else { "" };
                self.append(&holder, &format!("{quote}{name}{quote}: {value}"))?;
            }
            (None, _) => return None,
        }
        Some(())
    }

    /// Adds a field to a record straight after another, or with none first if the record is on one line.
    pub fn set_after(&mut self, field: &ValuePath, value: &str, earlier: Option<&str>) -> Option<()> {
        let (record, entry) = (field.split()?.0, format!("{}: {}", field.last_field(), checked(value)?));
        let (span, earlier) = (self.span(&record)?, earlier.and_then(|name| self.part(&record.field(name))));
        match (earlier, self.parts(span.clone()).first()) {
            (Some(part), _) => self.insert_after(&part, &entry),
            (None, Some(first)) if !self.text[span.start..first.whole.start].contains('\n') => {
                let at = first.whole.start;
                self.rewrite(at..at, &self.lay_out(&format!("{entry}, "), self.indent_at(at)));
            }
            (None, _) => self.append(&record, &entry)?,
        }
        self.break_if_long(&record);
        Some(())
    }

    /// Makes a list hold these values, and leaves alone those that it already has in their places.
    pub fn set_list(&mut self, list: &ValuePath, values: &[String]) -> Option<()> {
        for (index, value) in values.iter().enumerate() {
            match self.get(&list.item(index)) {
                Some(known) if known == value => {}
                Some(_) => self.set(&list.item(index), value)?,
                None => _ = self.push(list, value)?,
            }
        }
        (values.len()..self.count(list)).rev().try_for_each(|index| self.remove(&list.item(index)))
    }

    /// Replaces the key of a map's entry, unless another entry has that key.
    pub fn set_key(&mut self, entry: &ValuePath, key: &str) -> Option<()> {
        let (key, span) = (checked(key)?, self.part(entry)?.key?);
        self.children(&entry.split()?.0)
            .iter()
            .all(|(known, _)| *known != Some(key))
            .then(|| self.splice(span, key))
    }

    /// Adds a value to the end of a list, which is made if it is not there, and returns its path.
    pub fn push(&mut self, list: &ValuePath, value: &str) -> Option<ValuePath> {
        let value = checked(value)?;
        if self.span(list).is_none() {
            self.set(list, "[]")?;
        }
        self.append(list, value)?;
        Some(list.item(self.count(list).checked_sub(1)?))
    }

    /// Adds an entry to a map, which is made if it is not there.
    pub fn put(&mut self, map: &ValuePath, key: &str, value: &str) -> Option<()> {
        let entry = format!("{}: {}", checked(key)?, checked(value)?);
        if self.span(map).is_none() {
            self.set(map, "{}")?;
        }
        self.append(map, &entry)
    }

    /// Puts a copy of a list's element straight after it.
    pub fn duplicate(&mut self, path: &ValuePath) -> Option<()> {
        let part = self.part(path).filter(|part| part.bracket == b'[')?;
        self.insert_after(&part, &self.copy(path)?);
        Some(())
    }

    /// Takes out a field, an entry or a list's element, and its lines if nothing else is on them.
    pub fn remove(&mut self, path: &ValuePath) -> Option<()> {
        let part = self.part(path).filter(Part::is_removable)?;
        // A comment between it and its comma stays.
        if let Some(end) = self.comma_after(&part).filter(|end| self.text[part.value.end..*end].trim() != ",")
        {
            self.splice(end - 1..end, "");
            self.splice(part.whole.start..part.value.end, "");
            return Some(());
        }
        let (start, end) = (part.whole.start, self.comma_after(&part).unwrap_or(part.value.end));
        let (line_start, line_end) =
            (self.line_start(start), self.text[end..].find('\n').map_or(self.text.len(), |at| end + at + 1));
        let alone =
            self.text[line_start..start].trim().is_empty() && self.text[end..line_end].trim().is_empty();
        let spaces = self.text[end..].len() - self.text[end..].trim_start_matches(' ').len();
        // The last part on a line takes with it the space, and if it has no comma the comma, that is before it.
        let before = self.text[..start].trim_end_matches(' ');
        let ends_list = end == part.value.end && before.len() > line_start;
        let ends_line = self.text[end..line_end].trim().is_empty();
        let range = match before.strip_suffix(',') {
            _ if alone => line_start..line_end,
            Some(rest) if ends_list => rest.len()..end,
            _ if ends_line => before.len()..end,
            _ => start..end + spaces,
        };
        self.splice(range, "");
        Some(())
    }

    /// Exchanges two values, of which neither is inside the other.
    pub fn swap(&mut self, a: &ValuePath, b: &ValuePath) -> Option<()> {
        let (a, b) = (self.span(a)?, self.span(b)?);
        let (first, second) = if a.start < b.start { (a, b) } else { (b, a) };
        let between = self.text.get(first.end..second.start)?;
        let swapped = [&self.text[second.clone()], between, &self.text[first.clone()]].concat();
        self.splice(first.start..second.end, &swapped);
        Some(())
    }

    /// Replaces any stretch of the text.
    pub(super) fn rewrite(&mut self, range: Range<usize>, text: &str) {
        self.outlines.get_mut().clear();
        self.splice(range, text);
    }

    /// Changes the parts of one container. Those round it keep their outlines, which a stroke on a large stage
    /// has no time to find again.
    fn splice(&mut self, old: Range<usize>, text: &str) {
        let shift = |offset: &mut usize| {
            if *offset > old.start {
                *offset = *offset - old.len() + text.len();
            }
        };
        self.outlines.get_mut().retain(|_, parts| {
            let encloses = parts.iter().any(|part| part.value.start < old.start && old.end < part.value.end);
            if encloses {
                for Part { whole, key, value, .. } in Rc::make_mut(parts) {
                    for span in [whole, value].into_iter().chain(key) {
                        [&mut span.start, &mut span.end].into_iter().for_each(shift);
                    }
                }
            }
            encloses
        });
        self.text.replace_range(old, text);
    }

    fn append(&mut self, container: &ValuePath, entry: &str) -> Option<()> {
        let span = self.span(container)?;
        if let Some(last) = self.parts(span.clone()).last() {
            self.insert_after(last, entry);
            self.break_if_long(container);
            return Some(());
        }
        let open = outline::opening(&self.text, &span);
        let inside = self.text.get(open..)?.starts_with(['(', '[', '{']).then_some(open + 1)?;
        let close = outline::skip_trivia(&self.text, inside);
        self.text[close..].starts_with([')', ']', '}']).then_some(())?;
        let indent = self.indent_at(open).to_owned();
        let laid_out =
            if container.0.len() > 1 || self.text[open..].starts_with('(') && !container.0.is_empty() {
                self.lay_out(entry, &indent)
            } else {
                let last_line = if self.text[open..close].contains('\n') { "" } else { "\n" };
                self.lay_out(&format!("\n{entry},"), &format!("{indent}{INDENT}"))
                    + &self.lay_out(last_line, &indent)
            };
        self.splice(open + 1..open + 1, &laid_out);
        self.break_if_long(container);
        Some(())
    }

    /// If the line on which a container ends is too long, gives a line to each part of the outermost list or map
    /// round it that is all on that line, and so on inward. Numbers, and whatever has a comment, stay as they are.
    fn break_if_long(&mut self, container: &ValuePath) {
        for path in (1..=container.0.len()).map(|steps| container.first(steps)) {
            let Some(span) = self.span(&path) else { return };
            let (text, parts) = (&self.text[span.clone()], self.parts(span.clone()));
            let line = self.text[self.line_start(span.end)..].lines().next().unwrap_or_default();
            if !text.starts_with(['[', '{']) || text.contains('\n') || line.chars().count() <= WIDTH {
                continue;
            }
            let entries: Vec<_> =
                parts.iter().map(|part| &self.text[part.whole.start..part.value.end]).collect();
            let has_comment =
                text.matches('/').count() > entries.iter().map(|it| it.matches('/').count()).sum();
            if !has_comment && text.contains(char::is_alphabetic) {
                let lines: String = entries.iter().map(|entry| format!("\n{INDENT}{entry},")).collect();
                let broken = format!("{}{lines}\n{}", &text[..1], &text[text.len() - 1..]);
                self.rewrite(span.clone(), &self.lay_out(&broken, self.indent_at(span.start)));
            }
        }
    }

    /// Adds an entry on a line of its own if `part` has one, and otherwise beside it.
    fn insert_after(&mut self, part: &Part, entry: &str) {
        let (indent, has_comma) =
            (self.indent_at(part.whole.start).to_owned(), self.comma_after(part).is_some());
        let after = self.comma_after(part).unwrap_or(part.value.end);
        let rest_of_line = self.text[after..].lines().next().unwrap_or_default();
        let own_line = self.line_start(part.whole.start) + indent.len() == part.whole.start;
        let comma = if has_comma { "," } else { "" };
        let (at, text) =
            if own_line && (rest_of_line.trim().is_empty() || rest_of_line.trim_start().starts_with("//")) {
                (after + rest_of_line.len(), self.lay_out(&format!("\n{entry},"), &indent))
            } else {
                (after, self.lay_out(&format!(" {entry}{comma}"), &indent))
            };
        self.splice(at..at, &text);
        if !has_comma {
            self.splice(after..after, ",");
        }
    }

    /// The offset just past a part's comma, if it has one.
    fn comma_after(&self, part: &Part) -> Option<usize> {
        let next = outline::skip_trivia(&self.text, part.value.end);
        self.text[next..].starts_with(',').then_some(next + 1)
    }

    /// Text with the file's own line endings, and each new line indented.
    fn lay_out(&self, text: &str, indent: &str) -> String {
        let is_crlf = self.text.lines().next().is_some_and(|line| self.text[line.len()..].starts_with('\r'));
        let ending = if is_crlf { "\r\n" } else { "\n" };
        let lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
        lines.collect::<Vec<_>>().join(&format!("{ending}{indent}"))
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    fn indent_at(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn parts(&self, span: Range<usize>) -> Rc<[Part]> {
        let mut outlines = self.outlines.borrow_mut();
        outlines.entry(span.start).or_insert_with(|| outline::parts(&self.text, span).into()).clone()
    }

    fn part(&self, path: &ValuePath) -> Option<Part> {
        let (container, step) = path.split()?;
        let parts = self.parts(self.span(&container)?);
        match step {
            Step::Field(name) => parts.iter().find(|part| part.is_named(&self.text, name)).cloned(),
            Step::Item(index) => parts.get(*index).cloned(),
        }
    }

    pub(super) fn span(&self, path: &ValuePath) -> Option<Range<usize>> {
        if path.0.is_empty() { Some(outline::root(&self.text)) } else { Some(self.part(path)?.value) }
    }
}

/// Text that is exactly one RON value, and so cannot disturb what is around it.
fn checked(value: &str) -> Option<&str> {
    let value = value.trim();
    let wrapped = format!("[{value},0]");
    ron::from_str::<Vec<&RawValue>>(&wrapped).is_ok_and(|values| values.len() == 2).then_some(value)
}
