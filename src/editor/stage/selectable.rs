//! A thing in a stage that can be picked, and the parts of it that can be dragged.

use glam::{Vec2, Vec3};

use super::View;
use crate::content::Outline;
use crate::editor::ValuePath;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sort {
    Layers,
    Ground,
    Props,
    Objects,
    Ladders,
    Foreground,
    Waves,
    Rules,
    Doors,
    /// The start, the exit and the checkpoints.
    Markers,
}

impl Sort {
    pub const ALL: [Self; 10] = [
        Self::Layers,
        Self::Ground,
        Self::Props,
        Self::Objects,
        Self::Ladders,
        Self::Foreground,
        Self::Waves,
        Self::Rules,
        Self::Doors,
        Self::Markers,
    ];

    /// The sort of the things in one of a stage's fields.
    pub fn of(field: &str) -> Self {
        match field {
            "layers" => Self::Layers,
            "terrain" => Self::Ground,
            "props" => Self::Props,
            "objects" => Self::Objects,
            "ladders" => Self::Ladders,
            "foreground" => Self::Foreground,
            "waves" => Self::Waves,
            "rules" => Self::Rules,
            "doors" => Self::Doors,
            _ => Self::Markers,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Selectable {
    /// Where it is in the file.
    pub path: ValuePath,
    pub sort: Sort,
    /// Its kind, its picture or the like. It may be empty.
    pub name: String,
    /// The ground that it covers, if any.
    pub outline: Option<Outline>,
    /// The height at which that is drawn.
    pub level: f32,
    pub grips: Vec<Grip>,
    /// The things that a rule names: first in what sets it off, and then in what it does.
    pub links: [Vec<Link>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Object(String),
    /// Counted from 1.
    Wave(usize),
}

/// A part of a thing that can be dragged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grip {
    /// The value that it changes.
    pub path: ValuePath,
    pub at: Vec3,
    pub hold: Hold,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hold {
    /// A place.
    Point,
    /// A corner of the region in a record: which end of x, and which of y.
    Corner([usize; 2]),
    /// A height of the ground.
    Height,
    /// The height of a place.
    Altitude,
    /// A solid's size, which is this.
    Size(Vec3),
    /// A layer's place on the screen, which is this.
    Offset(Vec2),
    /// A wave's locked screen, by its top left in the picture.
    Screen,
    /// Where some of a wave's enemies come in, with the top left of its screen and the words for them.
    Entrance(Vec2, String),
}

impl Grip {
    /// Where its handle is in a view, if it has one there. `reach` is about a handle's width.
    pub fn handle(&self, view: View, reach: f32) -> Option<Vec2> {
        let flat = view.flatten(self.at);
        match (&self.hold, view) {
            (Hold::Offset(_), _) | (Hold::Altitude | Hold::Screen | Hold::Entrance(..), View::Plan) => None,
            (Hold::Altitude, _) => Some(flat - Vec2::Y * reach * 2.5),
            _ => Some(flat),
        }
    }

    /// Whether it is somewhere on the ground, and so goes along when its thing is moved.
    pub fn is_place(&self) -> bool {
        matches!(self.hold, Hold::Point | Hold::Corner(_))
    }
}

impl Selectable {
    pub fn label(&self) -> String {
        if self.name.is_empty() { self.path.to_string() } else { format!("{}: {}", self.path, self.name) }
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.grips.iter().filter(|grip| grip.hold == Hold::Point).map(|grip| grip.at)
    }

    /// The middle of its region, or else its first place.
    pub fn anchor(&self) -> Option<Vec3> {
        let corners = self.grips.iter().filter(|grip| matches!(grip.hold, Hold::Corner(_))).take(2);
        let middle = corners.map(|grip| grip.at).reduce(Vec3::midpoint);
        middle.or(self.points().next())
    }
}
