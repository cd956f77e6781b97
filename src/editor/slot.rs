//! What may be written at each place in a file, read from the file's schema. The loader decides what is valid.

use std::ops::Range;

use serde_json::Value;

use super::literals::word_of;
use super::{Document, Step, ValuePath};
use crate::content::format::{GAME, KIND, SHEET, STAGE};
use crate::content::outline;

/// Units, by the words in a field's description that give them. The first that is found counts.
const UNITS: [(&str, &str); 9] = [
    ("px/tick²", "px/tick²"),
    ("px a tick", "px/tick"),
    (" px", "px"),
    ("degrees", "°"),
    ("Seconds", "s"),
    ("Ticks", "ticks"),
    (" ticks", "ticks"),
    ("Speed ", "px/tick"),
    (" speed", "px/tick"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Format {
    Game,
    Stage,
    Kind,
    Sheet,
}

/// The format of one value.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    schema: &'static Value,
    root: &'static Value,
    /// What it means, or else what the value round it does.
    pub about: &'static str,
    /// The sort of thing that strings here name.
    pub names: Option<&'static str>,
    /// The sort of thing that a map's keys name.
    pub keys: Option<&'static str>,
    format: Option<&'static str>,
    /// Whether it stands for the brackets round a variant's only value.
    is_wrapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Switch,
    Number(Limits),
    /// A number, or Rhai that works one out.
    Value,
    Text,
    Code,
    Colour,
    /// The name of one of this sort of thing.
    Name(&'static str),
    /// From the first of these numbers of values to the second.
    Tuple(usize, usize),
    List,
    Map,
    Record,
    Choice,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub is_whole: bool,
    pub least: f64,
    pub most: f64,
}

/// What a walk is shown of each value: its path, its format and its text. It says whether to look inside.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&ValuePath, Slot, &str) -> bool;

impl Format {
    pub fn root(self) -> Slot {
        let root = match self {
            Self::Game => &*GAME,
            Self::Stage => &*STAGE,
            Self::Kind => &*KIND,
            Self::Sheet => &*SHEET,
        };
        Slot { schema: root, root, about: "", names: None, keys: None, format: None, is_wrapped: false }
    }

    /// The value at a path. It need not be written yet.
    pub fn slot(self, document: &Document, path: &ValuePath) -> Slot {
        path.0.iter().enumerate().fold(self.root(), |slot, (depth, step)| {
            let is_choice = slot.shape() == Shape::Choice;
            slot.inside(is_choice.then(|| document.get(&path.first(depth))).flatten().unwrap_or_default())
                .part(step)
        })
    }

    /// Replaces a value. A field that is not there goes where the format has it among the others.
    pub fn set(self, document: &mut Document, path: &ValuePath, value: &str) -> Option<()> {
        let holder = path.split()?.0;
        let record = self.slot(document, &holder).inside(document.get(&holder)?);
        if record.shape() != Shape::Record || document.get(path).is_some() {
            return document.set(path, value);
        }
        let earlier = record.fields().map(|(name, _)| name).take_while(|name| *name != path.last_field());
        document.set_after(
            path,
            value,
            earlier.filter(|name| document.get(&holder.field(name)).is_some()).last(),
        )
    }

    /// Visits the value at a path, and everything in it.
    pub(super) fn walk(self, document: &Document, path: &ValuePath, visit: Visitor) {
        if let Some(span) = document.span(path) {
            self.slot(document, path).walk(document.text(), span, &mut path.clone(), visit);
        }
    }
}

impl Slot {
    pub fn shape(self) -> Shape {
        let schema = self.schema;
        match (schema["type"].as_str(), self.format) {
            _ if self.is_wrapped => Shape::Tuple(1, 1),
            (_, Some("value")) => Shape::Value,
            (Some("boolean"), _) => Shape::Switch,
            (Some(sort @ ("number" | "integer")), _) => Shape::Number(Limits {
                is_whole: sort == "integer",
                least: schema["minimum"].as_f64().unwrap_or(i32::MIN.into()),
                most: schema["maximum"].as_f64().unwrap_or(i32::MAX.into()),
            }),
            (Some("string"), Some("code")) => Shape::Code,
            (Some("string"), Some("colour")) => Shape::Colour,
            (Some("string"), _) => self.names.map_or(Shape::Text, Shape::Name),
            (Some("array"), _) => match (schema["prefixItems"].as_array(), schema["maxItems"].as_u64()) {
                (Some(items), _) => Shape::Tuple(items.len(), items.len()),
                (None, Some(most)) => Shape::Tuple(2, most as usize),
                (None, None) => Shape::List,
            },
            (Some("object"), _) if schema["properties"].is_object() => Shape::Record,
            (Some("object"), _) => Shape::Map,
            _ if schema["oneOf"].is_array() => Shape::Choice,
            _ => Shape::Unknown,
        }
    }

    /// Whether it is a point in a stage.
    pub fn is_place(self) -> bool {
        self.format == Some("place") && !self.is_wrapped
    }

    pub fn is_range(self) -> bool {
        self.format == Some("range")
    }

    /// Whether its schema has one of the notes `own`, `merges` and `refers`.
    pub fn has_note(self, note: &str) -> bool {
        self.schema[note] == true
    }

    pub fn unit(self) -> &'static str {
        let found = UNITS.into_iter().find(|(words, _)| self.about.contains(words));
        match found {
            _ if ["Scales", "The share", "The chance"].iter().any(|start| self.about.starts_with(start)) => {
                ""
            }
            Some((_, unit)) => unit,
            None if self.is_place() || self.is_range() => "px",
            None => "",
        }
    }

    /// What it means, and the limits of its numbers.
    pub fn help(self) -> String {
        let number = self.schema.get("items").unwrap_or(self.schema);
        let limits = number.get("minimum").zip(number.get("maximum"));
        let limits = limits.map(|(least, most)| format!(" From {least} to {most}.")).unwrap_or_default();
        format!("{}{limits}", self.about.replace('\n', " ")).trim().to_owned()
    }

    pub fn example(self) -> Option<&'static str> {
        self.schema["examples"][0].as_str()
    }

    pub fn fields(self) -> impl Iterator<Item = (&'static str, Self)> {
        let fields = self.schema["properties"].as_object().into_iter().flatten();
        fields.map(move |(name, field)| (&**name, Self { keys: None, ..self }.then(field)))
    }

    pub fn requires(self, field: &str) -> bool {
        self.schema["required"].as_array().is_some_and(|names| names.iter().any(|name| name == field))
    }

    /// The word of each choice, and its format.
    pub fn variants(self) -> impl Iterator<Item = (&'static str, Self)> {
        self.schema["oneOf"].as_array().into_iter().flatten().filter_map(move |variant| {
            let key = || Some(variant["properties"].as_object()?.keys().next()?.as_str());
            Some((variant["const"].as_str().or_else(key)?, self.then(variant)))
        })
    }

    /// What is between a variant's brackets, if it has any.
    pub fn payload(self) -> Option<Self> {
        let (_, inner) = self.fields().next()?;
        let is_bare = inner.shape() == Shape::Record || inner.schema["prefixItems"].is_array();
        Some(Self { is_wrapped: !is_bare, format: inner.format.or(self.format), ..inner })
    }

    /// The format of the parts of a value that is written so. That is this, unless it is a choice.
    pub fn inside(self, text: &str) -> Self {
        let variant = self.variants().find(|(word, _)| *word == word_of(text));
        variant.and_then(|(_, variant)| variant.payload()).unwrap_or(self)
    }

    pub fn part(self, step: &Step) -> Self {
        let schema = self.schema;
        match (self.shape(), step) {
            _ if self.is_wrapped => Self { is_wrapped: false, ..self },
            (Shape::Map, _) => Self { keys: None, ..self }.then(&schema["additionalProperties"]),
            (_, Step::Field(name)) => Self { keys: None, ..self }.then(&schema["properties"][name]),
            (_, &Step::Item(index)) => {
                self.then(schema["prefixItems"].get(index).unwrap_or(&schema["items"]))
            }
        }
    }

    /// The step to a part with this key, as it is written, or with none to the part of this number.
    pub fn step_to(key: Option<&str>, index: usize) -> Step {
        let key = key.filter(|key| !key.starts_with('\''));
        key.map_or(Step::Item(index), |key| Step::Field(key.trim_matches('"').to_owned()))
    }

    fn then(self, own: &'static Value) -> Self {
        // A command that holds commands cannot be described in place.
        let schema =
            own["$ref"].as_str().and_then(|path| self.root.pointer(path.strip_prefix('#')?)).unwrap_or(own);
        Self {
            schema,
            root: self.root,
            about: own["description"].as_str().unwrap_or(self.about),
            names: own["names"].as_str().or(self.names),
            keys: own["keys"].as_str().or(self.keys),
            format: own["format"].as_str(),
            is_wrapped: false,
        }
    }

    fn walk(self, text: &str, span: Range<usize>, path: &mut ValuePath, visit: Visitor) {
        let value = &text[span.clone()];
        if !visit(path, self, value) || !value.contains(['(', '[', '{']) {
            return;
        }
        let inside = self.inside(value);
        for (index, part) in outline::parts(text, span).into_iter().enumerate() {
            let step = Self::step_to(part.key.map(|key| &text[key]), index);
            let slot = inside.part(&step);
            path.0.push(step);
            slot.walk(text, part.value, path, visit);
            path.0.pop();
        }
    }

    /// The order in which the things in this field of a stage are drawn, if they have places.
    pub(super) fn layer(self) -> Option<u64> {
        self.schema["layer"].as_u64()
    }
}
