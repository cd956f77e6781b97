//! Reads the custom properties that say what the ground is.

use glam::{BVec3, Vec2};
use tiled::{Properties, PropertyValue};

use crate::import::built_in;
use crate::import::ground::{HIGHEST, level};
use crate::import::notes::{Notes, brief};
use crate::terrain::Ground;

const SLOPE_X: [&str; 2] = ["height_left", "height_right"];
const SLOPE_Y: [&str; 2] = ["height_back", "height_front"];
const OTHERS: [&str; 4] = ["height", "pit", "wall", "material"];

/// The properties of the element on a line.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a> {
    pub properties: &'a Properties,
    pub line: usize,
}

impl Values<'_> {
    /// A property as it is written, whichever plain type it was given.
    pub fn text(self, name: &str) -> Option<String> {
        Some(match self.properties.get(name)? {
            PropertyValue::StringValue(text) => brief(text.trim()),
            PropertyValue::BoolValue(flag) => flag.to_string(),
            PropertyValue::IntValue(number) => number.to_string(),
            PropertyValue::FloatValue(number) => number.to_string(),
            _ => String::new(),
        })
    }

    pub fn flag(self, name: &str, notes: &mut Notes) -> Option<bool> {
        let flag = self.text(name)?.parse().ok();
        if flag.is_none() {
            notes.add(self.line, format_args!("`{name}` is left out: it must be true or false"));
        }
        flag
    }

    fn height(self, name: &str, notes: &mut Notes) -> Option<i16> {
        let height = self.text(name)?.parse().ok().filter(|height: &f32| height.abs() <= HIGHEST);
        if height.is_none() {
            notes.add(self.line, format_args!("`{name}` is left out: it must be a number within ±{HIGHEST}"));
        }
        height.map(level)
    }

    fn material(self, notes: &mut Notes) -> Option<&'static str> {
        let name = self.text("material")?;
        let material = built_in::find(&name, built_in::materials());
        if material.is_none() {
            let guess = built_in::guess(&name, built_in::materials());
            notes.add(self.line, format_args!("`{name}` is left out: it is not a built-in material{guess}"));
        }
        material
    }

    pub fn note_others(self, known: impl Iterator<Item = &'static str> + Clone, notes: &mut Notes) {
        for name in self.properties.keys().filter(|name| !known.clone().any(|known| known == *name)) {
            let guess = built_in::guess(name, known.clone());
            notes.add(self.line, format_args!("the property `{}` is left out{guess}", brief(name)));
        }
    }
}

/// What a layer, a tile or an object says about the ground.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GroundProps {
    /// Flat or sloped.
    pub floor: Option<Ground>,
    pit: Option<bool>,
    wall: Option<bool>,
    pub material: Option<&'static str>,
}

impl GroundProps {
    /// Notes every property that is neither about the ground nor in `also`.
    pub fn read(values: Values, also: &[&'static str], notes: &mut Notes) -> Self {
        values.note_others(OTHERS.iter().chain(&SLOPE_X).chain(&SLOPE_Y).chain(also).copied(), notes);
        let height = values.height("height", notes);
        let mut slope = |names: [&str; 2], ground: fn(i16, i16) -> Ground| {
            let ends = names.map(|name| values.height(name, notes));
            let [from, to] = ends.map(|end| end.or(height).unwrap_or(0));
            (ends != [None; 2]).then(|| ground(from, to))
        };
        let (across, deep) = (slope(SLOPE_X, Ground::SlopeX), slope(SLOPE_Y, Ground::SlopeY));
        if across.is_some() && deep.is_some() {
            notes.add(values.line, "ground slopes one way only, so the slope from back to front is left out");
        }
        Self {
            floor: across.or(deep).or(height.map(Ground::Flat)),
            pit: values.flag("pit", notes),
            wall: values.flag("wall", notes),
            material: values.material(notes),
        }
    }

    /// Inherits each property that is not set from `outer`.
    pub fn or(self, outer: Self) -> Self {
        Self {
            floor: self.floor.or(outer.floor),
            pit: self.pit.or(outer.pit),
            wall: self.wall.or(outer.wall),
            material: self.material.or(outer.material),
        }
    }

    /// A slope turns with its tile.
    pub fn flipped(self, BVec3 { x: across, y: down, z: diagonal }: BVec3) -> Self {
        let turned = self.floor.map(|floor| match floor {
            Ground::SlopeX(from, to) if diagonal => Ground::SlopeY(from, to),
            Ground::SlopeY(from, to) if diagonal => Ground::SlopeX(from, to),
            floor => floor,
        });
        let floor = turned.map(|floor| match floor {
            Ground::SlopeX(from, to) if across => Ground::SlopeX(to, from),
            Ground::SlopeY(from, to) if down => Ground::SlopeY(to, from),
            floor => floor,
        });
        Self { floor, ..self }
    }

    /// The ground that it lays, if it says anything.
    pub fn ground(self) -> Option<Ground> {
        match (self.wall, self.pit) {
            (Some(true), _) => Some(Ground::Wall),
            (_, Some(true)) => Some(Ground::Pit),
            _ => self.floor.or(self.material.map(|_| Ground::Keep)),
        }
    }

    pub fn is_sloped(self) -> bool {
        matches!(self.floor, Some(Ground::SlopeX(..) | Ground::SlopeY(..)))
    }

    /// Its height at a share of the way across its bounds.
    pub fn height_at(self, share: Vec2) -> f32 {
        let between = |from: i16, to: i16, share: f32| f32::from(from) + f32::from(to - from) * share;
        match self.floor {
            Some(Ground::Flat(height)) => height.into(),
            Some(Ground::SlopeX(left, right)) => between(left, right, share.x),
            Some(Ground::SlopeY(back, front)) => between(back, front, share.y),
            _ => 0.0,
        }
    }
}
