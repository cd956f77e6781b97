//! The changes that a panel asks for, and what must be done with each so that the file still holds together.

use super::literals::{quoted, unquoted, word_of};
use super::references::{Renaming, renumber_waves};
use super::{Document, Form, Format, Shape, Step, ValuePath};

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
            Self::Remove(_) => document.remove(path)?,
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

impl Form<'_> {
    /// The file after some changes, unless one of them cannot be made.
    pub fn edited(&self, edits: &[Edit]) -> Option<Document> {
        let mut own = self.own.clone();
        for edit in edits {
            self.adopt(edit.path(), &mut own)?;
            edit.apply(self.format, &mut own)?;
            if let Edit::Set(_, value) | Edit::Push(_, value) = edit {
                self.name_objects(value, &mut own)?;
                self.park_lift(edit.path(), value, &mut own);
            }
        }
        Some(own)
    }

    /// Makes the way to a value in the file itself, from what it inherits if it does.
    fn adopt(&self, path: &ValuePath, own: &mut Document) -> Option<()> {
        for holder in (1..=path.0.len()).map(|steps| path.first(steps)) {
            let is_last = holder == *path;
            if own.get(&holder).is_some_and(|text| is_last || text != "None") {
                continue;
            }
            let slot = self.slot(&holder);
            match self.document.copy(&holder).filter(|text| text != "None" && !slot.has_note("merges")) {
                Some(inherited) => self.format.set(own, &holder, &inherited)?,
                None if is_last => {}
                None => {
                    self.format.set(own, &holder, if slot.shape() == Shape::Map { "{}" } else { "()" })?
                }
            }
        }
        Some(())
    }

    /// Starting a lift does nothing unless it is halted, so one that a rule is made to start waits for that. Among
    /// several, it is only known which is meant once one has been picked.
    fn park_lift(&self, path: &ValuePath, value: &str, own: &mut Document) -> Option<()> {
        let holder = own.get(&path.split()?.0).filter(|text| word_of(text) == "Start");
        let name = match holder {
            Some(_) => unquoted(value)?,
            None => (word_of(value) == "Start").then(|| <[_; 1]>::try_from(self.names_of("lift")).ok())??[0]
                .clone(),
        };
        let (lift, _) = self.object_names().into_iter().find(|(_, known)| *known == name)?;
        let parked = lift.field("path").field("parked");
        let is_free = own.get(&parked).is_none() && !own.text().contains(&format!("Stop({}", quoted(&name)));
        is_free.then(|| self.format.set(own, &parked, "true"))?
    }

    /// Names each object that a new value refers to by the name that it was offered under.
    fn name_objects(&self, value: &str, own: &mut Document) -> Option<()> {
        if self.format == Format::Stage && value.contains('_') {
            for (object, name) in
                self.object_names().into_iter().map(|(object, name)| (object, quoted(&name)))
            {
                if value.contains(&name) && own.get(&object.field("name")).is_none() {
                    self.format.set(own, &object.field("name"), &name)?;
                }
            }
        }
        Some(())
    }
}
