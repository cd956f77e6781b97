//! The values that files are made of. Each refuses, as it is parsed, what makes no sense.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use glam::{IVec2, Vec2, Vec3};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::skip_serializing_none;

pub(crate) use super::overlay::{Override, overlay};
use crate::physics::Aabb;

pub const FORMAT_VERSION: u32 = 1;

/// A format version that this program can read.
#[derive(Clone, Copy, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Version(u32);

impl From<Version> for u32 {
    fn from(version: Version) -> Self {
        version.0
    }
}

impl Default for Version {
    fn default() -> Self {
        Self(FORMAT_VERSION)
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            0 => Err("versions start at 1".to_owned()),
            1..=FORMAT_VERSION => Ok(Self(version)),
            _ => Err(format!(
                "version {version} is newer than this program, which reads up to {FORMAT_VERSION}; update ledgebrawl"
            )),
        }
    }
}

/// A finite number within limits.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Number<const MIN: i32, const MAX: i32>(pub f32);

/// A place along an axis. Shapes may overhang a stage by far.
pub(crate) type Coordinate = Number<-1_000_000, 1_000_000>;
/// A length of a body or a box.
pub(crate) type Length = Number<0, 4096>;
/// A distance either way from a body, or a speed in px a tick.
pub(crate) type Offset = Number<-4096, 4096>;
/// A share or a chance.
pub(crate) type Share = Number<0, 1>;
/// A multiplier, or a small rate.
pub(crate) type Factor = Number<0, 64>;

impl<const MIN: i32, const MAX: i32> TryFrom<f64> for Number<MIN, MAX> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        if !number.is_finite() {
            Err(format!("{number} is not a finite number"))
        } else if number < MIN.into() || number > MAX.into() {
            Err(format!("this must be from {MIN} to {MAX}"))
        } else {
            Ok(Self(number as f32))
        }
    }
}

impl<const MIN: i32, const MAX: i32> From<Number<MIN, MAX>> for f32 {
    fn from(number: Number<MIN, MAX>) -> Self {
        number.0
    }
}

impl<const MIN: i32, const MAX: i32> Number<MIN, MAX> {
    /// The nearest hundredth that is within the limits. It is never -0.
    pub fn near(number: f32) -> Self {
        let number = if number.is_nan() { 0.0 } else { number.clamp(MIN as f32, MAX as f32) };
        Self(((f64::from(number) * 100.0).round() / 100.0) as f32 + 0.0)
    }
}

impl<const MIN: i32, const MAX: i32> Serialize for Number<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i32(self.0 as i32)
        } else {
            self.0.serialize(serializer)
        }
    }
}

/// A whole number within limits. `32.0` is as good as `32`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Whole<const MIN: i32, const MAX: i32>(pub i32);

/// A count of ticks that is not zero.
pub(crate) type Ticks = Whole<1, 60_000>;
/// A height of the ground.
pub(crate) type Level = Whole<-16_000, 16_000>;

impl<const MIN: i32, const MAX: i32> TryFrom<f64> for Whole<MIN, MAX> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        Number::<MIN, MAX>::try_from(number)?;
        if number.fract() == 0.0 {
            Ok(Self(number as i32))
        } else {
            Err("this must be a whole number".to_owned())
        }
    }
}

impl<const MIN: i32, const MAX: i32> Serialize for Whole<MIN, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// A half-open range that is neither reversed nor empty.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "(N, N)", bound = "N: Deserialize<'de>")]
pub(crate) struct Span<N: Into<f32> = Coordinate>(pub [f32; 2], PhantomData<N>);

impl<N: Into<f32>> TryFrom<(N, N)> for Span<N> {
    type Error = String;

    fn try_from((from, to): (N, N)) -> Result<Self, String> {
        match [from.into(), to.into()] {
            [from, to] if from > to => Err(format!("this range is reversed; write ({to}, {from})")),
            [from, to] if from == to => Err(format!("this range is empty: it stops before {to}")),
            ends => Ok(Self(ends, PhantomData)),
        }
    }
}

impl Span {
    pub fn new(from: f32, to: f32) -> Self {
        Self([from, to], PhantomData)
    }
}

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.map(Coordinate::near).serialize(serializer)
    }
}

/// A box by its ranges. What a missing range means depends on the box's use.
#[skip_serializing_none]
#[derive(Clone, Copy, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, bound(serialize = "Span<N>: Serialize"))]
#[schemars(bound = "N: JsonSchema", example = &"(x: (0, 64))")]
pub(crate) struct Ranges<N: Into<f32> = Coordinate> {
    /// From left to right, in px.
    pub x: Option<Span<N>>,
    /// From back to front, in px.
    pub y: Option<Span<N>>,
    /// From bottom to top, in px.
    pub z: Option<Span<N>>,
}

impl<N: Into<f32>> Ranges<N> {
    /// The box, with `fallback`'s range on each axis that was left out.
    pub fn or(self, mut fallback: Aabb) -> Aabb {
        for (axis, span) in [self.x, self.y, self.z].into_iter().enumerate() {
            if let Some(Span(ends, _)) = span {
                [fallback.min[axis], fallback.max[axis]] = ends;
            }
        }
        fallback
    }
}

/// Two numbers, or three.
#[derive(Clone, Copy, Default)]
pub(crate) struct Point<N = Coordinate> {
    pub xy: Vec2,
    pub z: Option<f32>,
    limits: PhantomData<N>,
}

impl<N> Point<N> {
    pub fn new(xy: Vec2, z: Option<f32>) -> Self {
        Self { xy, z, limits: PhantomData }
    }
}

impl<N> Serialize for Point<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [x, y] = self.xy.to_array().map(Coordinate::near);
        match self.z {
            Some(z) => (x, y, Coordinate::near(z)).serialize(serializer),
            None => (x, y).serialize(serializer),
        }
    }
}

impl<N> From<Point<N>> for Vec3 {
    fn from(point: Point<N>) -> Self {
        point.xy.extend(point.z.unwrap_or_default())
    }
}

impl<'de, N: Deserialize<'de> + Into<f32> + Default> Deserialize<'de> for Point<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, Self::default())
    }
}

impl<'de, N: Deserialize<'de> + Into<f32>> Visitor<'de> for Point<N> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("(x, y) or (x, y, z)")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Self, A::Error> {
        let mut numbers = Vec::with_capacity(3);
        while let Some(number) = seq.next_element::<N>()? {
            numbers.push(number.into());
        }
        match numbers[..] {
            [x, y] | [x, y, _] => Ok(Self { xy: Vec2::new(x, y), z: numbers.get(2).copied(), ..self }),
            _ => Err(Error::custom("expected (x, y) or (x, y, z)")),
        }
    }
}

/// Exactly two numbers.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(from = "(N, N)")]
pub(crate) struct Pair<N>(pub N, pub N);

impl<const MIN: i32, const MAX: i32> From<Vec2> for Pair<Number<MIN, MAX>> {
    fn from(pair: Vec2) -> Self {
        Self(Number::near(pair.x), Number::near(pair.y))
    }
}

impl<N> From<(N, N)> for Pair<N> {
    fn from((a, b): (N, N)) -> Self {
        Self(a, b)
    }
}

impl<const MIN: i32, const MAX: i32> From<Pair<Number<MIN, MAX>>> for Vec2 {
    fn from(Pair(a, b): Pair<Number<MIN, MAX>>) -> Self {
        Self::new(a.0, b.0)
    }
}

impl<const MIN: i32, const MAX: i32> From<Pair<Whole<MIN, MAX>>> for IVec2 {
    fn from(Pair(a, b): Pair<Whole<MIN, MAX>>) -> Self {
        Self::new(a.0, b.0)
    }
}

/// A map that keeps the order in which it was written, and has no key twice.
#[derive(Clone)]
pub(crate) struct Entries<K, V>(pub Vec<(K, V)>);

impl<K, V> Entries<K, V> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<K: Serialize, V: Serialize> Serialize for Entries<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, K: Deserialize<'de> + Ord + Clone + fmt::Debug, V: Deserialize<'de>> Deserialize<'de>
    for Entries<K, V>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K: Deserialize<'de> + Ord + Clone + fmt::Debug, V: Deserialize<'de>> Visitor<'de>
    for Entries<K, V>
{
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map in { }")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = std::collections::BTreeSet::new();
        while let Some(key) = map.next_key::<K>()? {
            if !seen.insert(key.clone()) {
                return Err(Error::custom(format_args!("{key:?} is given twice")));
            }
            self.0.push((key, map.next_value()?));
        }
        Ok(self)
    }
}

/// Gives a type with limits, or with a `Deserialize` of its own, its schema.
macro_rules! schema {
    ([$($generic:tt)*] $type:ty, |$schemas:pat_param| $schema:expr) => {
        impl<$($generic)*> JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($schemas: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}
schema!([const MIN: i32, const MAX: i32] Number<MIN, MAX>, |_| json_schema!({"type": "number", "minimum": MIN, "maximum": MAX}));
schema!([const MIN: i32, const MAX: i32] Whole<MIN, MAX>, |_| json_schema!({"type": "integer", "minimum": MIN, "maximum": MAX}));
schema!([N: JsonSchema + Into<f32>] Span<N>, |schemas| numbers::<N>(schemas, "range", 2, "(0, 64)"));
schema!([N: JsonSchema] Point<N>, |schemas| numbers::<N>(schemas, "point", 3, "(96, 48)"));
schema!([N: JsonSchema] Pair<N>, |schemas| numbers::<N>(schemas, "point", 2, "(1, 1)"));
schema!([K, V: JsonSchema] Entries<K, V>, |schemas| BTreeMap::<String, V>::json_schema(schemas));
schema!([T: JsonSchema] Override<T>, |schemas| T::json_schema(schemas));

/// A tuple of from two to `most` numbers. One that is a point in a stage has the format `place`.
fn numbers<N: JsonSchema>(schemas: &mut SchemaGenerator, format: &str, most: u8, example: &str) -> Schema {
    let format =
        if format == "point" && N::schema_name() == Coordinate::schema_name() { "place" } else { format };
    json_schema!({"type": "array", "format": format, "items": N::json_schema(schemas), "maxItems": most, "examples": [example]})
}
