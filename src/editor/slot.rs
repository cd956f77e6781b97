//! What the property panel offers and says, read from the stage's schema. The loader decides what is valid.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;

use super::{Document, Step, ValuePath};
use crate::content::format::{STAGE, writing};
use crate::content::{Kind, Stage};

/// The stage's fields that hold things with places, from the lowest in the picture to the highest.
pub static PLACED: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut layers: Vec<_> =
        fields(&STAGE).filter_map(|(name, field)| Some((field["layer"].as_u64()?, name))).collect();
    layers.sort();
    layers.into_iter().map(|(_, name)| name).collect()
});

/// The names of the fields, at any depth, that hold a place or a list of places.
pub static PLACES: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let (mut found, mut parts) = (BTreeSet::new(), vec![&*STAGE]);
    while let Some(part) = parts.pop() {
        let is_place = |field: &Value| field["format"] == "place" || field["items"]["format"] == "place";
        found.extend(fields(part).filter(|(_, field)| is_place(field)).map(|(name, _)| name));
        parts.extend(fields(part).map(|(_, field)| field).chain(variants(part)).chain(part.get("items")));
    }
    found
});

fn fields(record: &Value) -> impl Iterator<Item = (&str, &Value)> {
    record["properties"].as_object().into_iter().flatten().map(|(name, field)| (&**name, field))
}

fn variants(choice: &Value) -> impl Iterator<Item = &Value> {
    choice["oneOf"].as_array().into_iter().flatten()
}

/// The format of one value in a stage.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    schema: &'static Value,
    /// The sort of thing that strings here name.
    names: Option<&'static str>,
    document: &'a Document,
    stage: &'a Stage,
}

impl<'a> Slot<'a> {
    /// The value at a path. It need not be written yet.
    pub fn at(path: &ValuePath, document: &'a Document, stage: &'a Stage) -> Self {
        let (mut slot, mut so_far) =
            (Self { schema: &STAGE, names: None, document, stage }, ValuePath::default());
        for step in &path.0 {
            slot = slot.variant_at(&so_far);
            slot = slot.inner(match step {
                Step::Field(name) => &slot.schema["properties"][name],
                Step::Item(_) => slot.schema.get("items").unwrap_or(&slot.schema["additionalProperties"]),
            });
            so_far.0.push(step.clone());
        }
        slot
    }

    fn inner(self, schema: &'static Value) -> Self {
        // A command that holds commands cannot be described in place.
        let schema =
            schema["$ref"].as_str().and_then(|path| STAGE.pointer(path.strip_prefix('#')?)).unwrap_or(schema);
        Self { schema, names: schema["names"].as_str().or(self.names), ..self }
    }

    /// What is inside the variant that is written at a path, or this if it has no variants.
    fn variant_at(self, path: &ValuePath) -> Self {
        let word = self.document.get(path).and_then(|text| text.split('(').next()).unwrap_or_default().trim();
        let variant = variants(self.schema).find(|variant| variant["properties"].get(word).is_some());
        variant.map_or(self, |variant| self.inner(variant).inner(&variant["properties"][word]))
    }

    /// What it means, and the limits of its numbers.
    pub fn help(self) -> String {
        let number = self.schema.get("items").unwrap_or(self.schema);
        let limits = number.get("minimum").zip(number.get("maximum"));
        let limits = limits.map(|(least, most)| format!("From {least} to {most}."));
        let meaning = self.schema["description"].as_str().map(str::to_owned);
        meaning.into_iter().chain(limits).collect::<Vec<_>>().join(" ")
    }

    /// The fields that the record here could have and has not.
    pub fn missing_fields(self, path: &ValuePath) -> Vec<(&'static str, Self)> {
        let record = self.variant_at(path);
        let missing =
            fields(record.schema).filter(|(name, _)| self.document.get(&path.field(name)).is_none());
        missing.map(|(name, field)| (name, record.inner(field))).collect()
    }

    /// Values to start a new element of the list here from.
    pub fn new_items(self) -> Vec<String> {
        let Some(item) = self.schema.get("items").map(|item| self.inner(item)) else { return Vec::new() };
        match item.schema["type"].as_str() {
            None => item.choices(),
            // A grid's row must be as long as the others.
            Some("string") if item.names.is_none() => Vec::new(),
            Some(_) => Vec::from_iter(item.example()),
        }
    }

    /// The values, as RON, that it can be chosen from.
    pub fn choices(self) -> Vec<String> {
        match self.schema["type"].as_str() {
            Some("boolean") => vec!["true".to_owned(), "false".to_owned()],
            Some("string") => self.known_names().iter().map(writing::value).collect(),
            _ => variants(self.schema).filter_map(|variant| self.inner(variant).variant_example()).collect(),
        }
    }

    /// A value to start from, as RON; none if it must name something that the stage lacks.
    pub fn example(self) -> Option<String> {
        if let Some(example) = self.schema["examples"][0].as_str() {
            return Some(example.to_owned());
        }
        Some(match self.schema["type"].as_str() {
            Some("number" | "integer") => self.schema["minimum"].as_i64().unwrap_or(0).max(1).to_string(),
            Some("string") if self.names.is_none() => writing::value(&"text"),
            Some("array") => "[]".to_owned(),
            Some("object") if self.schema.get("properties").is_none() => "{}".to_owned(),
            Some("object") => {
                let required =
                    self.schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
                let field = |name| {
                    Some(format!("{name}: {}", self.inner(&self.schema["properties"][name]).example()?))
                };
                format!("({})", required.map(field).collect::<Option<Vec<_>>>()?.join(", "))
            }
            _ => self.choices().into_iter().next()?,
        })
    }

    fn variant_example(self) -> Option<String> {
        let given = self.schema["const"].as_str().or(self.schema["examples"][0].as_str());
        given.map(str::to_owned).or_else(|| {
            let (name, inside) = fields(self.schema).next()?;
            let example = self.inner(inside).example()?;
            Some(if inside["type"] == "object" {
                format!("{name}{example}")
            } else {
                format!("{name}({example})")
            })
        })
    }

    pub fn known_names(self) -> Vec<String> {
        let library = &self.stage.library;
        let kinds = |wanted: fn(&Kind) -> bool| {
            library.kinds().filter(|(_, kind)| wanted(kind)).map(|(_, kind)| kind.name.clone()).collect()
        };
        let objects_with = |field| {
            let objects = (0..self.document.count(&ValuePath::to("objects")))
                .map(|at| ValuePath::to("objects").item(at));
            let wanted = objects.filter(|object| self.document.get(&object.field(field)).is_some());
            wanted.filter_map(|object| self.document.read(&object.field("name"))).collect()
        };
        match self.names {
            Some("kind") => kinds(|kind| kind.look.sheet.is_some() || kind.solid),
            Some("enemy") => kinds(Kind::is_enemy),
            Some("carried") => kinds(|kind| kind.carry.is_some()),
            Some("material") => {
                library.materials()[1..].iter().map(|material| material.name.clone()).collect()
            }
            Some("music") => library.sounds_in("music").map(|(_, name)| name.to_owned()).collect(),
            Some("sound") => library.sounds_in("sounds").map(|(_, name)| name.to_owned()).collect(),
            Some("stage") => library.words.stages.to_vec(),
            Some("team") => library.words.teams.names().map(str::to_owned).collect(),
            Some("variable") => library.words.variables.names().map(str::to_owned).collect(),
            Some("group") => library.words.group_names().map(str::to_owned).collect(),
            Some("object") => objects_with("name"),
            Some("lift") => objects_with("path"),
            _ => Vec::new(),
        }
    }
}
