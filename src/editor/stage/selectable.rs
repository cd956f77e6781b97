//! A thing in a stage that can be picked, and the parts of it that can be dragged.

use glam::{Vec2, Vec3};

use super::{Document, ValuePath};
use crate::content::Outline;

#[derive(Clone, Debug)]
pub(crate) struct Selectable {
    /// Where it is in the file.
    pub path: ValuePath,
    pub label: String,
    /// The ground that it covers, if any.
    pub outline: Option<Outline>,
    /// Its places and corners.
    pub grips: Vec<Grip>,
}

/// A part of a thing that can be dragged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grip {
    /// A place: its value in the file, where it is, and its height if it has one.
    Point(ValuePath, Vec2, Option<f32>),
    /// A corner of a region: the record with its ranges, which end of each, and where it is.
    Corner(ValuePath, [usize; 2], Vec2),
    /// A height of the ground: its value in the file, and where its handle is.
    Height(ValuePath, Vec3),
}

impl Grip {
    /// Where it is on the ground.
    pub fn place(&self) -> Vec2 {
        match *self {
            Self::Point(_, place, _) | Self::Corner(_, _, place) => place,
            Self::Height(_, handle) => handle.truncate(),
        }
    }

    /// Its height, if the file says.
    pub fn height(&self) -> Option<f32> {
        match *self {
            Self::Point(_, _, z) => z,
            Self::Corner(..) => None,
            Self::Height(_, handle) => Some(handle.z),
        }
    }

    /// Moves it over the ground. An axis that a region leaves out is filled in, if `stage_size` is given.
    pub(super) fn shift(&self, by: Vec2, stage_size: Option<Vec2>, document: &mut Document) -> Option<()> {
        for axis in (0..2).filter(|&axis| by[axis] != 0.0) {
            let value = (self.place()[axis] + by[axis]).to_string();
            match self {
                Self::Point(path, ..) => document.set(&path.item(axis), &value)?,
                Self::Corner(record, ends, _) => {
                    let range = record.field(["x", "y"][axis]);
                    if let Some(size) = stage_size.filter(|_| document.get(&range).is_none()) {
                        document.set(&range, &format!("(0, {})", size[axis]))?;
                    }
                    document.set(&range.item(ends[axis]), &value);
                }
                Self::Height(..) => {}
            }
        }
        Some(())
    }
}

impl Selectable {
    /// The height at which to draw it, if it is ground.
    pub fn level(&self) -> Option<f32> {
        let handles = self.grips.iter().filter(|grip| matches!(grip, Grip::Height(..)));
        handles.filter_map(Grip::height).reduce(f32::max)
    }

    pub fn is_ground(&self) -> bool {
        self.path.last_field() == "terrain"
    }
}
