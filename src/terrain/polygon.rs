//! Rectangles and polygons on the ground.

use glam::{IVec2, Vec2};

/// Every pixel from `first` up to but not including `end`, row by row.
pub(crate) fn grid(first: IVec2, end: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| IVec2::new(x, y)))
}

/// A rectangle's corners, in order.
pub(crate) fn corners(min: Vec2, max: Vec2) -> [Vec2; 4] {
    [min, min.with_x(max.x), max, min.with_y(max.y)]
}

/// The least and the greatest x and y of some points.
pub(crate) fn bounds(points: &[Vec2]) -> (Vec2, Vec2) {
    points.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &point| (min.min(point), max.max(point)))
}

/// The values of x at which a polygon's sides cross the line at `y`.
pub(crate) fn crossings(points: &[Vec2], y: f64) -> impl Iterator<Item = f64> {
    let sides = points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| (a.as_dvec2(), b.as_dvec2()));
    sides
        .filter(move |(a, b)| (a.y <= y) != (b.y <= y))
        .map(move |(a, b)| (a.x * (b.y - y) + b.x * (y - a.y)) / (b.y - a.y))
}
