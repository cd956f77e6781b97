//! What each shape of a stage covers, so that a place can be traced back to the file.

use glam::{IVec2, UVec2, Vec2};

use crate::terrain::{corners, crossings};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outline {
    /// The least and the greatest corner.
    Rect(Vec2, Vec2),
    Polygon(Vec<Vec2>),
    /// The least corner, the side of a cell, and the number of cells across and down.
    Cells(Vec2, f32, IVec2),
}

impl Outline {
    /// Its corners, in order.
    pub fn corners(&self) -> Vec<Vec2> {
        match *self {
            Self::Rect(min, max) => corners(min, max).into(),
            Self::Polygon(ref points) => points.clone(),
            Self::Cells(corner, side, count) => corners(corner, corner + count.as_vec2() * side).into(),
        }
    }

    pub fn covers(&self, point: Vec2) -> bool {
        let holds = |min: Vec2, max: Vec2| (point.cmpge(min) & point.cmplt(max)).all();
        match *self {
            Self::Rect(min, max) => holds(min, max),
            Self::Polygon(ref points) => {
                crossings(points, point.y.into()).filter(|&x| x <= point.x.into()).count() % 2 == 1
            }
            Self::Cells(corner, side, count) => holds(corner, corner + count.as_vec2() * side),
        }
    }

    /// The cell that a point is in, if it is made of cells.
    pub(crate) fn cell_at(&self, point: Vec2) -> Option<UVec2> {
        let Self::Cells(corner, side, _) = *self else { return None };
        Some(((point - corner) / side).as_uvec2())
    }
}

/// For each cell of a shape, row by row, whether it is `Keep`. A shape without cells counts as one.
pub(super) type Kept = Vec<bool>;
