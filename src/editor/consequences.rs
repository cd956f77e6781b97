//! Makes a panel's changes together with those that they call for, so that a maker need not.

use strum::VariantNames;

use super::literals::{quoted, unquoted, word_of};
use super::references::forget_move;
use super::{Document, Edit, Form, Format, Shape, ValuePath};
use crate::content::logic::Property;

/// The variable in the format's example of a `Set`.
const USUAL_VARIABLE: &str = "counter";

impl Form<'_> {
    /// The file after some changes, unless one of them cannot be made.
    pub fn edited(&self, edits: &[Edit]) -> Option<Document> {
        let mut own = self.own.clone();
        for edit in edits {
            self.adopt(edit.path(), &mut own)?;
            edit.apply(self.format, &mut own)?;
            self.move_lost_by(edit).inspect(|name| forget_move(&mut own, name));
            if let Edit::Set(_, value) | Edit::Push(_, value) = edit {
                self.name_objects(value, &mut own)?;
                self.park_lift(edit.path(), value, &mut own);
                self.declare_target(edit.path(), value, &mut own);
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

    /// The move that a change leaves a kind without.
    fn move_lost_by(&self, edit: &Edit) -> Option<String> {
        let is_its_entry = |name: &String| *edit.path() == ValuePath::to("moves").entry(name);
        let name = self.kind?.moves.iter().map(|known| known.name.clone()).find(is_its_entry)?;
        let is_inherited =
            self.kind?.base.is_some_and(|base| self.library.kind(base).find_move(&name).is_some());
        let is_lost = matches!(edit, Edit::Remove(_) if !is_inherited)
            || matches!(edit, Edit::Set(_, value) if value == "None");
        is_lost.then_some(name)
    }

    /// A `Set` of a variable that there is none of declares it. The one that was declared for a new `Set` is
    /// renamed instead, if nothing else uses it.
    fn declare_target(&self, path: &ValuePath, value: &str, own: &mut Document) -> Option<()> {
        let is_target =
            path.index() == Some(0) && word_of(own.get(&path.split()?.0)?) == "Set" && value.starts_with('"');
        let name: String = match word_of(value) {
            _ if is_target => unquoted(value)?,
            "Set" => Document::new(value.to_owned()).read(&ValuePath::default().item(0))?,
            _ => return None,
        };
        let is_known = self.names_of("variable").contains(&name) || Property::VARIANTS.contains(&&*name);
        (!is_known && !name.is_empty() && word_of(&name) == name).then_some(())?;
        let (vars, old) = (ValuePath::to("vars"), self.own.read::<String>(path).filter(|_| is_target));
        match old.filter(|old| old == USUAL_VARIABLE && own.text().matches(old.as_str()).count() == 1) {
            Some(old) if own.get(&vars.entry(&old)).is_some() => {
                own.set_key(&vars.entry(&old), &quoted(&name))
            }
            _ => own.put(&vars, &quoted(&name), "0"),
        }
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
