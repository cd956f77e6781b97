//! Adds to a document and takes from it as a person would, with its own indents, commas and line endings.

use super::{Document, shift};
use crate::content::outline::{self, Part};
use crate::editor::ValuePath;

const INDENT: &str = "    ";
/// A list that grows past this column is given a line for each element.
const WIDTH: usize = 110;

impl Document {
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
        let container = self.span(&path.split()?.0)?;
        let mut others = self.parts(container.clone()).to_vec();
        others.retain(|other| other.value != part.value);
        shift(&mut others, &range, 0);
        self.splice(range, "");
        self.remember(&container, others);
        Some(())
    }

    /// Adds a field or an entry if `has_key`, and otherwise an element, if the container takes such.
    pub(super) fn append(&mut self, container: &ValuePath, entry: &str, has_key: bool) -> Option<()> {
        let span = self.span(container)?;
        let parts = self.parts(span.clone());
        let is_keyed =
            parts.last().map_or(!self.text[span.start..].starts_with('['), |last| last.key.is_some());
        (is_keyed == has_key).then_some(())?;
        if let Some(last) = parts.last() {
            let start = self.insert_after(last, entry);
            if last.bracket == b'[' {
                let alone = format!("[{}]", self.lay_out(entry, self.indent_at(last.whole.start)));
                let value = outline::parts(&alone, 0..alone.len()).first()?.value.clone();
                let value = start + value.start - 1..start + value.end - 1;
                self.remember(
                    &span,
                    [&parts[..], &[Part { whole: value.clone(), value, ..last.clone() }]].concat(),
                );
            }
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
    pub(super) fn break_if_long(&mut self, container: &ValuePath) {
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

    /// Adds an entry on a line of its own if `part` has one, and otherwise beside it, and gives its offset.
    pub(super) fn insert_after(&mut self, part: &Part, entry: &str) -> usize {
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
        at + usize::from(!has_comma) + text.len() - text.trim_start().len()
    }

    /// The offset just past a part's comma, if it has one.
    fn comma_after(&self, part: &Part) -> Option<usize> {
        let next = outline::skip_trivia(&self.text, part.value.end);
        self.text[next..].starts_with(',').then_some(next + 1)
    }

    /// Text with the file's own line endings, and each new line indented.
    pub(super) fn lay_out(&self, text: &str, indent: &str) -> String {
        let is_crlf = self.text.lines().next().is_some_and(|line| self.text[line.len()..].starts_with('\r'));
        let ending = if is_crlf { "\r\n" } else { "\n" };
        let lines = text.split('\n').map(|line| line.trim_end_matches('\r'));
        lines.collect::<Vec<_>>().join(&format!("{ending}{indent}"))
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    pub(super) fn indent_at(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }
}
