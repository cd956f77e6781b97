//! Commands on the whole selection. What is copied is RON, so it can go to another stage, window or text editor.

use glam::Vec2;

use super::finding::PLACED;
use super::moving::shift_all;
use super::{Grip, Selectable, StageEditor};
use crate::editor::literals::{quoted, unquoted};
use crate::editor::references::{Renaming, renumber_waves};
use crate::editor::{Document, Edit, Format, Shape, Slot, ValuePath};

/// The maps of a stage whose entries its things can name.
const DEFINITIONS: [&str; 4] = ["materials", "kinds", "teams", "vars"];

impl StageEditor {
    /// The selection as the fields of a stage, with the stage's own kinds and the like that it names. Its rules
    /// count its own waves first, and the stage's after them.
    pub fn copy(&self) -> Option<String> {
        let mut copy = Document::new("(\n)".to_owned());
        for thing in self.selected() {
            let text = self.document().copy(&thing.path)?;
            match thing.path.index() {
                Some(_) => _ = copy.push(&thing.path.first(1), &text)?,
                None => copy.set(&thing.path, &text)?,
            }
        }
        let waves = self.selected().filter(|thing| thing.path.first(1) == ValuePath::to("waves"));
        let waves: Vec<_> = waves.filter_map(|thing| thing.path.index()).collect();
        renumber_waves(&mut copy, |number| {
            let own = waves.iter().position(|index| index + 1 == number);
            own.map_or(if number == 0 { 0 } else { number.saturating_add(waves.len()) }, |index| index + 1)
        });
        // One entry may name another that comes before it, so they are gathered from the last.
        let (mut named, mut entries) = (copy.text().to_owned(), Vec::new());
        for map in DEFINITIONS.map(ValuePath::to).into_iter().rev() {
            for key in self.document().children(&map).into_iter().rev().filter_map(|(key, _)| key) {
                let name = key.trim_matches('"');
                if named.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
                    || named.contains(key)
                {
                    let text = self.document().copy(&map.field(name))?;
                    named += &text;
                    entries.push((map.clone(), key, text));
                }
            }
        }
        entries.iter().rev().try_for_each(|(map, key, text)| copy.put(map, key, text))?;
        (!self.selection.is_empty()).then(|| copy.text().to_owned())
    }

    /// Adds what was copied, with its left end at a place or else beside where it was, and selects it. It says
    /// whether the text was something to paste.
    pub fn paste(&mut self, text: &str, place: Option<Vec2>) -> bool {
        let (mut copy, stage, toolbox) =
            (Document::new(text.to_owned()), self.stage.clone(), self.toolbox.clone());
        self.rename_clashes(&mut copy);
        let [brought, there] = [&copy, self.document()].map(|it| it.count(&ValuePath::to("waves")));
        renumber_waves(&mut copy, |number| match number {
            0 => 0,
            _ if number <= brought => there + number,
            _ => number - brought,
        });
        let pasted = self.edit(|document| {
            let paths = add_all(&copy, document)?;
            let things = paths.iter().map(|path| Selectable::at(path.clone(), document, &stage));
            let (grips, grids): (Vec<Vec<Grip>>, Vec<_>) =
                things.map(|thing| (thing.grips, thing.outline)).unzip();
            let grips: Vec<_> = grips
                .into_iter()
                .flatten()
                .filter(|grip| !matches!(grip.hold, super::Hold::Offset(_)))
                .collect();
            let places = grips.iter().filter(|grip| grip.is_place()).map(|grip| grip.at.truncate());
            let places: Vec<_> =
                places.chain(grids.iter().flatten().flat_map(|outline| outline.corners())).collect();
            let (min, max) =
                if places.is_empty() { Default::default() } else { crate::terrain::bounds(&places) };
            let by = place
                .map_or(Vec2::X * 16.0, |place| toolbox.snapped(place - min.with_y(min.midpoint(max).y)));
            // What was within the stage's depth stays so.
            let (least, most) = ((-min.y).min(0.0), (stage.terrain.size().y as f32 - max.y).max(0.0));
            shift_all(&grips, by.with_y(by.y.clamp(least, most)), document).map(|()| paths)
        });
        pasted.map(|paths| self.selection = paths).is_some()
    }

    pub fn duplicate(&mut self) {
        self.copy().into_iter().for_each(|text| _ = self.paste(&text, None));
    }

    pub fn delete(&mut self) {
        let mut paths = std::mem::take(&mut self.selection);
        paths.sort();
        self.edit(|document| {
            paths.into_iter().rev().try_for_each(|it| Edit::Remove(it).apply(Format::Stage, document))
        });
    }

    pub fn nudge(&mut self, by: Vec2) {
        let grips: Vec<_> = self.selected().flat_map(|thing| thing.grips.clone()).collect();
        self.edit(|document| shift_all(&grips, by, document));
    }

    /// Moves the one selected thing a place later in its list, or if `way` is negative earlier.
    pub fn reorder(&mut self, way: isize) {
        if let [path] = &self.selection.clone()[..]
            && self.edit(|document| Edit::Move(path.clone(), way).apply(Format::Stage, document)).is_some()
        {
            self.selection = Vec::from_iter(path.neighbour(way));
        }
    }

    /// Objects that come with rules are given names of their own, so that each set of rules has its own objects.
    fn rename_clashes(&self, copy: &mut Document) {
        let (objects, library) = (ValuePath::to("objects"), &self.stage.library);
        let names = (0..copy.count(&objects)).map(|index| objects.item(index).field("name"));
        let names: Vec<_> = names.filter_map(|path| Some((unquoted(copy.get(&path)?)?, path))).collect();
        for (old, path) in names.iter().filter(|(name, _)| library.group(name).is_some()) {
            let stem = old.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
            let is_free =
                |name: &String| library.group(name).is_none() && !copy.text().contains(&quoted(name));
            let twin =
                names.iter().find(|(name, _)| name == old).and_then(|(_, first)| copy.read::<String>(first));
            let new = twin
                .filter(|name| name != old)
                .or_else(|| (2..).map(|it| format!("{stem}_{it}")).find(is_free));
            if let Some(new) = new.filter(|_| copy.count(&ValuePath::to("rules")) > 0) {
                copy.set(path, &quoted(&new));
                Renaming { sort: "object", old, new: &new }.mend(Format::Stage, copy);
            }
        }
    }
}

/// Adds the things in a copy to a stage, and the entries that the stage lacks, and gives the things' paths.
fn add_all(copy: &Document, document: &mut Document) -> Option<Vec<ValuePath>> {
    let mut paths = Vec::new();
    for (name, slot) in Format::Stage.root().fields() {
        let field = ValuePath::to(name);
        for (index, (key, _)) in copy.children(&field).into_iter().enumerate() {
            let inner = field.join(Slot::step_to(key, index));
            match (slot.shape(), key) {
                (Shape::List, _) if PLACED.contains(&name) => {
                    let path = document.push(&field, &copy.copy(&inner)?)?;
                    // A grid that gives no corner needs one, to be moved by.
                    if document.get(&path.field("at")).is_none() && copy.get(&inner)?.starts_with(['G', 'I'])
                    {
                        document.set(&path.field("at"), "(0, 0)")?;
                    }
                    paths.push(path);
                }
                (Shape::Map, Some(key)) if DEFINITIONS.contains(&name) && document.get(&inner).is_none() => {
                    document.put(&field, key, &copy.copy(&inner)?)?;
                }
                _ => {}
            }
        }
        // There is only one start, and one exit.
        if slot.shape() != Shape::List && PLACED.contains(&name) && document.get(&field).is_none() {
            paths.extend(copy.copy(&field).and_then(|text| document.set(&field, &text)).map(|()| field));
        }
    }
    (!paths.is_empty()).then_some(paths)
}
