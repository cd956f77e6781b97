//! The formats of the files that makers write. Each is described once, by the type that it is read into. The
//! editor's panels, what the editor and the importers write, and the test of the reference pages all come from those.
//!
//! Beyond doc comments and limits, a field's schema may have:
//!
//! - `examples`, as RON to start from;
//! - `names`, the sort of thing that its strings name, and `keys`, the same for a map's keys, which declare
//!   those things unless it has `refers`;
//! - a `format`: `place`, `point` or `range` for a tuple of numbers, `colour`, `code` for Rhai, or `value` for a
//!   number that may be Rhai;
//! - `own` if it is not inherited, and `merges` if it is inherited part by part;
//! - `layer`, the order in which the editor draws a stage's things.

use std::sync::LazyLock;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::Value;

#[cfg(test)]
pub(crate) use super::font::FontFile;
pub(crate) use super::logic::file::{RuleFile, TriggerFile};
pub(crate) use super::stage::file::StageFile;
pub(crate) use super::stage::flow::{CameraFile, DoorFile, EntranceFile, EntryFile, WaveFile};
pub(crate) use super::stage::objects::{LadderFile, ObjectFile};
pub(crate) use super::stage::path::PathFile;
pub(crate) use super::stage::scenery::LayerFile;
pub(crate) use super::stage::shapes::{GroundFile, ShapeFile};
pub(crate) use super::text::values::{
    Coordinate, Entries, Number, Override, Pair, Point, Ranges, Span, Whole,
};
pub(crate) use super::text::writing;
pub(crate) use super::{game::file::GameFile, kind::KindFile, sheet::file::SheetFile};

pub static STAGE: LazyLock<Value> = LazyLock::new(schema_of::<StageFile>);
pub static KIND: LazyLock<Value> = LazyLock::new(schema_of::<KindFile>);
pub static GAME: LazyLock<Value> = LazyLock::new(schema_of::<GameFile>);
pub static SHEET: LazyLock<Value> = LazyLock::new(schema_of::<SheetFile>);

/// A file's JSON Schema, with every part written in place, and an optional value described as the value itself.
pub fn schema_of<T: JsonSchema>() -> Value {
    let plain = RecursiveTransform(|schema: &mut schemars::Schema| {
        if let Some(Value::Object(value)) = schema.remove("anyOf").map(|mut options| options[0].take()) {
            value.into_iter().for_each(|(key, part)| _ = schema.ensure_object().entry(key).or_insert(part));
        }
        if let Some(Value::Array(types)) = schema.get("type") {
            schema.insert("type".to_owned(), types[0].clone());
        }
    });
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    settings.with_transform(plain).into_generator().into_root_schema_for::<T>().to_value()
}
