//! Reading and changing the values in a document, by their paths.

use std::ops::{Range, RangeInclusive};

use ron::value::RawValue;
use serde::de::DeserializeOwned;

use super::Document;
use crate::editor::{Step, ValuePath};

impl Document {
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
                self.append(&holder, &format!("{quote}{name}{quote}: {value}"), true)?;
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
            (Some(part), _) => _ = self.insert_after(&part, &entry),
            (None, Some(first))
                if first.key.is_some() && !self.text[span.start..first.whole.start].contains('\n') =>
            {
                let at = first.whole.start;
                self.rewrite(at..at, &self.lay_out(&format!("{entry}, "), self.indent_at(at)));
            }
            (None, _) => self.append(&record, &entry, true)?,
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
        self.append(list, value, false)?;
        Some(list.item(self.count(list).checked_sub(1)?))
    }

    /// Adds an entry to a map, which is made if it is not there, unless it has that key.
    pub fn put(&mut self, map: &ValuePath, key: &str, value: &str) -> Option<()> {
        let entry = format!("{}: {}", checked(key)?, checked(value)?);
        self.children(map).iter().all(|(known, _)| *known != Some(key)).then_some(())?;
        if self.span(map).is_none() {
            self.set(map, "{}")?;
        }
        self.append(map, &entry, true)
    }

    /// Puts a copy of a list's element straight after it.
    pub fn duplicate(&mut self, path: &ValuePath) -> Option<()> {
        let part = self.part(path).filter(|part| part.bracket == b'[')?;
        self.insert_after(&part, &self.copy(path)?);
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
}

/// Text that is exactly one RON value, and so cannot disturb what is around it.
fn checked(value: &str) -> Option<&str> {
    let value = value.trim();
    let wrapped = format!("[{value},0]");
    ron::from_str::<Vec<&RawValue>>(&wrapped).is_ok_and(|values| values.len() == 2).then_some(value)
}
