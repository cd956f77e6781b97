//! A place or a speed in a command.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Value;
use crate::content::text::values::Point;

/// Two numbers or three, any of which may be an expression.
#[derive(Default)]
pub(crate) struct Coordinates(pub Vec<Value>);

impl Serialize for Coordinates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|value| tuple.serialize_element(value))?;
        tuple.end()
    }
}

impl<'de> Deserialize<'de> for Coordinates {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, Self::default())
    }
}

impl<'de> Visitor<'de> for Coordinates {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("(x, y) or (x, y, z)")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<Self, A::Error> {
        while let Some(value) = seq.next_element()? {
            self.0.push(value);
        }
        if (2..=3).contains(&self.0.len()) {
            Ok(self)
        } else {
            Err(Error::custom("expected (x, y) or (x, y, z)"))
        }
    }
}

impl JsonSchema for Coordinates {
    fn schema_name() -> Cow<'static, str> {
        "Coordinates".into()
    }

    fn json_schema(schemas: &mut SchemaGenerator) -> Schema {
        let mut point = <Point>::json_schema(schemas);
        point.insert("items".to_owned(), Value::json_schema(schemas).into());
        point
    }
}
