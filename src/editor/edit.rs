//! The changes that a panel asks for, and what must be done with each so that the file still holds together.

use super::literals::{quoted, unquoted};
use super::references::{Renaming, renumber_waves};
use super::{Document, Format, Step, ValuePath};

/// Values and keys are RON.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Set(ValuePath, String),
    Remove(ValuePath),
    Push(ValuePath, String),
    /// Adds a key and its value to a map.
    Put(ValuePath, String, String),
    /// Gives a map's entry another key.
    Rename(ValuePath, String),
    /// Moves a list's element by a place.
    Move(ValuePath, isize),
    Duplicate(ValuePath),
}

impl Edit {
    pub fn path(&self) -> &ValuePath {
        match self {
            Self::Set(path, _) | Self::Push(path, _) | Self::Put(path, ..) | Self::Rename(path, _) => path,
            Self::Remove(path) | Self::Move(path, _) | Self::Duplicate(path) => path,
        }
    }

    /// Makes the change in a file that has its place, and mends what refers to whatever is renamed or renumbered.
    pub(super) fn apply(&self, format: Format, document: &mut Document) -> Option<()> {
        let path = self.path();
        let wave = path.index().filter(|_| *path == ValuePath::to("waves").item(path.index().unwrap_or(0)));
        match self {
            Self::Set(_, value) => set(format, document, path, value)?,
            Self::Remove(_) => remove(format, document, path)?,
            Self::Push(_, value) => _ = document.push(path, value)?,
            Self::Put(_, key, value) => document.put(path, key, value)?,
            Self::Rename(_, key) => rename(format, document, path, key)?,
            Self::Move(_, way) => document.swap(path, &path.neighbour(*way)?)?,
            Self::Duplicate(_) => document.duplicate(path)?,
        }
        if let Some(own) = wave.map(|index| index + 1) {
            renumber_waves(document, |number| match *self {
                // No wave has the number 0, so the rule is shown as a fault.
                Self::Remove(_) if number == own => 0,
                Self::Remove(_) if number > own => number - 1,
                Self::Duplicate(_) if number > own => number + 1,
                Self::Move(_, way) if number == own => own.saturating_add_signed(way),
                Self::Move(_, way) if number == own.saturating_add_signed(way) => own,
                _ => number,
            });
        }
        Some(())
    }
}

/// A list or a map of the file's own goes with its last part, where leaving it out means the same.
fn remove(format: Format, document: &mut Document, path: &ValuePath) -> Option<()> {
    document.remove(path)?;
    let (field, slot) = (path.first(1), format.slot(document, &path.first(1)));
    let is_empty = document
        .get(&field)
        .is_some_and(|text| text.trim_matches(|c: char| "[]{}".contains(c) || c.is_whitespace()).is_empty());
    let adds = slot.has_note("own")
        || slot.has_note("merges")
        || (format == Format::Stage && field.last_field() != "layers");
    (is_empty && adds).then(|| document.remove(&field));
    Some(())
}

fn set(format: Format, document: &mut Document, path: &ValuePath, value: &str) -> Option<()> {
    let objects = ValuePath::to("objects");
    let is_name = matches!(&path.0[..], [_, Step::Item(_), _])
        && path.first(1) == objects
        && path.last_field() == "name";
    let old = document.read::<String>(path).filter(|_| is_name);
    format.set(document, path, value)?;
    if let Some((old, new)) = old.zip(unquoted(value)) {
        let has_it = |index| document.read(&objects.item(index).field("name")).as_ref() == Some(&old);
        if !(0..document.count(&objects)).any(has_it) {
            Renaming { sort: "object", old: &old, new: &new }.mend(format, document);
        }
    }
    Some(())
}

fn rename(format: Format, document: &mut Document, entry: &ValuePath, key: &str) -> Option<()> {
    let (map, step) = entry.split()?;
    let old = if let Step::Field(old) = step { unquoted(&format!("\"{old}\"")) } else { None };
    let sort = format.slot(document, &map).keys.filter(|&sort| sort != "colour");
    // A move shows the animation of its own name unless it names another.
    if let Some(old) =
        old.as_ref().filter(|_| sort == Some("move") && document.get(&entry.field("animation")).is_none())
    {
        format.set(document, &entry.field("animation"), &quoted(old));
    }
    document.set_key(entry, key)?;
    let declares = !format.slot(document, &map).has_note("refers");
    if let (Some(sort), Some(old), Some(new), true) = (sort, old, unquoted(key), declares) {
        Renaming { sort, old: &old, new: &new }.mend(format, document);
    }
    Some(())
}
