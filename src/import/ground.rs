//! The shapes of an imported stage's terrain.

use glam::Vec2;

use crate::content::format::{Coordinate, ShapeFile, Span};
use crate::terrain::{Ground, MAX_HEIGHT, bounds, corners};

/// The greatest height or depth that a stage can have.
pub const HIGHEST: f32 = MAX_HEIGHT as f32;
/// No coordinate is farther from the origin. A stage allows a little more.
pub const FARTHEST: f32 = 900_000.0;

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    /// Its corners in order, in hundredths of a pixel so that they are short to write.
    points: Vec<Vec2>,
    pub ground: Ground,
    pub material: Option<&'static str>,
    /// Where it came from, for a comment.
    pub origin: String,
}

impl Shape {
    pub fn polygon(points: impl IntoIterator<Item = Vec2>, ground: Ground, origin: String) -> Self {
        let mut points: Vec<_> = points.into_iter().map(|point| point.map(tidy)).collect();
        points.dedup();
        Self { points, ground, material: None, origin }
    }

    pub fn rect(min: Vec2, max: Vec2, ground: Ground, origin: String) -> Self {
        Self::polygon(corners(min, max), ground, origin)
    }

    pub fn written(&self) -> ShapeFile {
        let (ground, material, (min, max)) =
            (self.ground.into(), self.material.map(str::to_owned), self.bounds());
        if self.is_rect() {
            ShapeFile::Rect { x: Span::new(min.x, max.x), y: Span::new(min.y, max.y), ground, material }
        } else {
            let points = self.points.iter().map(|&point| point.into()).collect();
            ShapeFile::Polygon { points, ground, material }
        }
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    pub fn bounds(&self) -> (Vec2, Vec2) {
        bounds(&self.points)
    }

    pub fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points.iter().copied().zip(self.points.iter().copied().cycle().skip(1))
    }

    /// Whether it is a line or a point, which a stage would refuse.
    pub fn is_empty(&self) -> bool {
        let (min, max) = self.bounds();
        self.points.len() < 3 || min.cmpge(max).any()
    }

    pub fn is_rect(&self) -> bool {
        let (min, max) = self.bounds();
        self.points.len() == 4
            && corners(min, max).iter().all(|corner| self.points.contains(corner))
            && self.edges().all(|(from, to)| from.cmpeq(to).any())
    }
}

/// The nearest coordinate that a stage accepts and that is short to write. It is never -0.
pub fn tidy(value: f32) -> f32 {
    Coordinate::near(value.clamp(-FARTHEST, FARTHEST)).0
}

/// The nearest height that a stage accepts.
pub fn level(height: f32) -> i16 {
    height.clamp(-HIGHEST, HIGHEST).round() as i16
}
