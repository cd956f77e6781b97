//! What a variable can hold.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::physics::BodyId;

/// A body, as rules and scripts refer to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Subject {
    Body(BodyId),
    /// The hero of this seat, in whichever life.
    Seat(u8),
}

impl Subject {
    pub const NOBODY: Self = Self::Body(BodyId(0));
}

/// In text formats it is written bare. There a body is `None`, since bodies do not outlast their stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(crate) enum Value {
    Whole(i64),
    /// Always finite.
    Fraction(f64),
    Switch(bool),
    Text(Arc<str>),
    Body(Subject),
}

impl Value {
    pub const NOBODY: Self = Self::Body(Subject::NOBODY);

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number as f64),
            Self::Fraction(number) => Some(number),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&Arc<str>> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its sort, for messages.
    pub fn sort(&self) -> &'static str {
        match self {
            Self::Whole(_) | Self::Fraction(_) => "a number",
            Self::Switch(_) => "`true` or `false`",
            Self::Text(_) => "text",
            Self::Body(_) => "a body",
        }
    }

    /// The zero of its sort.
    pub fn blank(&self) -> Self {
        match self {
            Self::Whole(_) => Self::Whole(0),
            Self::Fraction(_) => Self::Fraction(0.0),
            Self::Switch(_) => Self::Switch(false),
            Self::Text(_) => Self::Text(Arc::default()),
            Self::Body(_) => Self::NOBODY,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.number().map_or_else(|| *self == self.blank(), |number| number == 0.0)
    }

    /// This, for a variable that began as `first`, unless they are of different sorts. A fraction stays one, so
    /// that dividing it never begins to round.
    pub fn like(self, first: &Self) -> Result<Self, String> {
        match (first, self) {
            (Self::Fraction(_), Self::Whole(number)) => Ok(Self::Fraction(number as f64)),
            (_, value) if value.sort() == first.sort() => Ok(value),
            (_, value) => Err(format!("holds {}, and this is {}", first.sort(), value.sort())),
        }
    }
}

/// Adding zero turns -0.0 into 0.0.
impl From<f32> for Value {
    fn from(number: f32) -> Self {
        Self::Fraction(f64::from(number) + 0.0)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// As a player sees it: a fraction to at most two places.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Fraction(number) => ((number * 100.0).round() / 100.0 + 0.0).fmt(f),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Body(_) => Ok(()),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !serializer.is_human_readable() => Self::serialize(self, serializer),
            Self::Whole(number) => number.serialize(serializer),
            Self::Fraction(number) => number.serialize(serializer),
            Self::Switch(is_on) => is_on.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Body(_) => serializer.serialize_none(),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Bare)
        } else {
            Self::deserialize(deserializer)
        }
    }
}

struct Bare;

impl Visitor<'_> for Bare {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, `true`, `false` or text in quotes")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Whole(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        number.try_into().map(Value::Whole).map_err(|_| E::custom("this number is too large"))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        let is_finite = number.is_finite();
        is_finite
            .then_some(Value::Fraction(number + 0.0))
            .ok_or_else(|| E::custom("this is not a finite number"))
    }

    fn visit_bool<E: Error>(self, is_on: bool) -> Result<Value, E> {
        Ok(Value::Switch(is_on))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_none<E: Error>(self) -> Result<Value, E> {
        Ok(Value::NOBODY)
    }

    /// A word with no quotes comes this way.
    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Err(E::custom("text and expressions are written in quotes"))
    }
}

impl JsonSchema for Value {
    fn schema_name() -> Cow<'static, str> {
        "Value".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "number", "format": "value"})
    }
}
