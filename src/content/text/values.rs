//! The values that files are made of. Each refuses, as it is parsed, what makes no sense.

use std::fmt;
use std::marker::PhantomData;

use glam::{IVec2, Vec2, Vec3};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::physics::Aabb;

/// The newest format of stages and games.
pub const FORMAT_VERSION: u32 = 1;

/// A format version that this program can read.
#[derive(Deserialize)]
#[serde(try_from = "u32")]
pub struct Version;

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            0 => Err("versions start at 1".to_owned()),
            1..=FORMAT_VERSION => Ok(Self),
            _ => Err(format!(
                "version {version} is newer than this program, which reads up to {FORMAT_VERSION}; update ledgebrawl"
            )),
        }
    }
}

/// A finite number within limits.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub struct Number<const MIN: i32, const MAX: i32>(pub f32);

/// A place along an axis. Shapes may overhang a stage by far.
pub type Coordinate = Number<-1_000_000, 1_000_000>;
/// A length of a body or a box.
pub type Length = Number<0, 4096>;
/// A distance either way from a body, or a speed in px a tick.
pub type Offset = Number<-4096, 4096>;
/// A share or a chance.
pub type Share = Number<0, 1>;
/// A multiplier, or a small rate.
pub type Factor = Number<0, 64>;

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

/// A whole number within limits. `32.0` is as good as `32`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub struct Whole<const MIN: i32, const MAX: i32>(pub i32);

/// A count of ticks that is not zero.
pub type Ticks = Whole<1, 60_000>;
/// A height of the ground.
pub type Level = Whole<-16_000, 16_000>;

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

/// A half-open range that is neither reversed nor empty.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "(N, N)", bound = "N: Deserialize<'de>")]
pub struct Span<N: Into<f32> = Coordinate>(pub [f32; 2], PhantomData<N>);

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

/// A box by its ranges. What a missing range means depends on the box's use.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranges<N: Into<f32> = Coordinate> {
    pub x: Option<Span<N>>,
    pub y: Option<Span<N>>,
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
pub struct Point<N = Coordinate> {
    pub xy: Vec2,
    pub z: Option<f32>,
    limits: PhantomData<N>,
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
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "(N, N)")]
pub struct Pair<N>(pub N, pub N);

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
pub struct Entries<K, V>(pub Vec<(K, V)>);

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

/// A field of a file that is laid over something else.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Option<T>")]
pub enum Override<T> {
    /// It is left out, so what lies beneath stays.
    #[default]
    Inherit,
    /// It is written as `None`, so it is as if nothing lay beneath.
    Clear,
    Set(T),
}

impl<T> From<Option<T>> for Override<T> {
    fn from(written: Option<T>) -> Self {
        written.map_or(Self::Clear, Self::Set)
    }
}

impl<T> Override<T> {
    /// The value, if one is written.
    pub fn given(&self) -> Option<&T> {
        if let Self::Set(value) = self { Some(value) } else { None }
    }

    /// Lays it over `target`. `plain` is what that is with nothing beneath.
    pub fn apply<U>(&self, target: &mut U, plain: U, resolve: impl FnOnce(&T) -> U) {
        match self {
            Self::Inherit => {}
            Self::Clear => *target = plain,
            Self::Set(value) => *target = resolve(value),
        }
    }
}

/// Copies each named field that a file gives over the same field of what it extends. With `or PLAIN` the
/// fields are [`Override`]s, and one that is cleared takes its value from `PLAIN`.
macro_rules! overlay {
    ($target:expr, $file:ident or $plain:expr, $($field:ident),+) => {{
        $($file.$field.apply(&mut $target.$field, $plain.$field.clone(), |value| value.clone().into());)+
    }};
    ($target:expr, $file:expr, $($field:ident),+) => {{
        $(if let Some(value) = &$file.$field {
            $target.$field = value.clone().into();
        })+
    }};
}
pub(crate) use overlay;
