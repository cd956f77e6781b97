//! The values that new fields, elements and entries start from.

use super::literals::{number, quoted};
use super::{Form, Shape, Slot, Step, ValuePath};

impl Form<'_> {
    /// A value to start from, as RON; none if it must name something that there is none of.
    pub fn example(&self, slot: Slot) -> Option<String> {
        if let Some(example) = slot.example() {
            return Some(example.to_owned());
        }
        Some(match slot.shape() {
            Shape::Switch => "true".to_owned(),
            Shape::Number(limits) => number(limits.least.max(1.0).min(limits.most)),
            Shape::Value => "1".to_owned(),
            Shape::Text => quoted("text"),
            Shape::Code => quoted("true"),
            Shape::Name(sort) => quoted(self.names_of(sort).first()?),
            Shape::List => "[]".to_owned(),
            Shape::Map => "{}".to_owned(),
            Shape::Tuple(least, _) => {
                let values = (0..least).map(|index| self.example(slot.part(&Step::Item(index))));
                format!("({})", values.collect::<Option<Vec<_>>>()?.join(", "))
            }
            Shape::Record => {
                let required = slot.fields().filter(|(name, _)| slot.requires(name));
                let fields = required.map(|(name, field)| Some(format!("{name}: {}", self.example(field)?)));
                format!("({})", fields.collect::<Option<Vec<_>>>()?.join(", "))
            }
            Shape::Choice => {
                slot.variants().find_map(|(word, variant)| self.variant_example(word, variant))?
            }
            Shape::Colour | Shape::Unknown => return None,
        })
    }

    pub fn variant_example(&self, word: &str, variant: Slot) -> Option<String> {
        match (variant.example(), variant.payload()) {
            (Some(example), _) => Some(example.to_owned()),
            (None, None) => Some(word.to_owned()),
            (None, Some(payload)) if payload.shape() == Shape::Tuple(1, 1) => {
                Some(format!("{word}({})", self.example(payload.part(&Step::Item(0)))?))
            }
            (None, Some(payload)) => Some(format!("{word}{}", self.example(payload)?)),
        }
    }

    /// Another choice for the value at a path. It keeps the fields that both have, such as a region.
    pub fn switched(&self, path: &ValuePath, word: &str, variant: Slot) -> Option<String> {
        let mut value = super::Document::new(self.variant_example(word, variant)?);
        let old = self.slot(path).inside(self.document.get(path).unwrap_or_default());
        for (name, field) in variant.payload().into_iter().flat_map(Slot::fields) {
            let is_alike = old.fields().any(|(known, slot)| known == name && slot.shape() == field.shape());
            if let Some(kept) = self.document.copy(&path.field(name)).filter(|_| is_alike) {
                value.set(&ValuePath::to(name), &kept)?;
            }
        }
        Some(value.text().to_owned())
    }

    /// The fields that the record at a path could have and has not.
    pub fn missing_fields(&self, path: &ValuePath) -> Vec<(&'static str, Slot)> {
        let record = self.slot(path).inside(self.document.get(path).unwrap_or_default());
        let is_missing = |(name, _): &(&str, Slot)| self.document.get(&path.field(name)).is_none();
        record.fields().filter(|_| record.shape() == Shape::Record).filter(is_missing).collect()
    }

    /// A new element for a list that is not of choices. Numbers, and a grid's rows, are like the last.
    pub fn next_item(&self, list: &ValuePath) -> Option<String> {
        let (item, known) = (self.slot(list).part(&Step::Item(0)), self.document.children(list));
        let last = known.last().map(|(_, text)| (*text).to_owned());
        match item.shape() {
            Shape::Number(_) | Shape::Tuple(..) | Shape::Text => last.or_else(|| self.example(item)),
            // The list's own example knows best what goes in it.
            _ => {
                let examples = super::Document::new(self.slot(list).example().unwrap_or_default().to_owned());
                examples.copy(&ValuePath::default().item(0)).or_else(|| self.example(item))
            }
        }
    }

    /// A key, as RON, that a map lacks.
    pub fn fresh_key(&self, map: &ValuePath) -> Option<String> {
        let (sort, known) = (self.slot(map).keys.unwrap_or("text"), self.document.children(map));
        let is_free = |key: &String| known.iter().all(|(known, _)| *known != Some(key));
        if self.slot(map).has_note("refers") {
            return self.names_of(sort).iter().map(|name| quoted(name)).find(is_free);
        }
        let key = |number: u32| match sort {
            "letter" => char::from_digit(number, 36).map(|letter| format!("{letter:?}")),
            "colour" => Some(quoted(&format!("#{number:06x}"))),
            _ => Some(quoted(&format!("{sort}_{number}"))),
        };
        (1..).map_while(key).find(is_free)
    }
}
