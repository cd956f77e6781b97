//! The shape of a patch from above: a rectangle, or one whose back and front edges slant.

use glam::{Vec2, Vec3Swizzles};

use crate::physics::Aabb;

/// A trapezium whose left and right sides run along y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plot {
    /// The corners at the back left and the back right.
    back: [Vec2; 2],
    /// The corners in front of those.
    front: [Vec2; 2],
    is_square: bool,
}

impl Plot {
    pub fn new(back: [Vec2; 2], front: [Vec2; 2]) -> Self {
        Self { back, front, is_square: back[0].y == back[1].y && front[0].y == front[1].y }
    }

    pub fn rectangle(min: Vec2, max: Vec2) -> Self {
        Self::new([min, min.with_x(max.x)], [max.with_x(min.x), max])
    }

    pub fn under(area: &Aabb) -> Self {
        Self::rectangle(area.min.xy(), area.max.xy())
    }

    pub fn is_square(&self) -> bool {
        self.is_square
    }

    pub fn min(&self) -> Vec2 {
        self.back[0].min(self.back[1])
    }

    pub fn max(&self) -> Vec2 {
        self.front[0].max(self.front[1])
    }

    pub fn centre(&self) -> Vec2 {
        (self.back[0] + self.back[1] + self.front[0] + self.front[1]) * 0.25
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        Self { back: self.back.map(|at| at + by), front: self.front.map(|at| at + by), ..*self }
    }

    /// Its part between two values of x, which are brought within its sides.
    pub fn between(&self, left: f32, right: f32) -> Self {
        let edge = |edge: [Vec2; 2]| [left, right].map(|x| along(edge, x));
        Self::new(edge(self.back), edge(self.front))
    }

    /// Whether a point is in it, or within `slack` of it in x and y.
    #[inline]
    pub fn holds(&self, point: Vec2, slack: f32) -> bool {
        (self.nearest(point, 0.0) - point).abs().max_element()
            <= slack + if self.is_square { 0.0 } else { 1.0 }
    }

    /// Whether it reaches into an area's ground plan, given that the rectangle round it does.
    pub fn reaches_into(&self, area: &Aabb) -> bool {
        self.is_square || {
            let part = self.between(area.min.x, area.max.x);
            part.min().y < area.max.y && area.min.y < part.max().y
        }
    }

    /// Its nearest point that is `margin` from its edges, where it is big enough for that.
    #[inline]
    pub fn nearest(&self, point: Vec2, margin: f32) -> Vec2 {
        if self.is_square {
            let (min, max) = (self.back[0], self.front[1]);
            let margin = ((max - min) * 0.5).min(Vec2::splat(margin));
            return point.max(min + margin).min(max - margin);
        }
        self.nearest_aslant(point, margin)
    }

    fn nearest_aslant(&self, point: Vec2, margin: f32) -> Vec2 {
        let level_with = |point: Vec2, margin: f32| {
            let across = margin.min((self.back[1].x - self.back[0].x) * 0.5);
            let x = point.x.max(self.back[0].x + across).min(self.back[1].x - across);
            let (back, front) = (along(self.back, x).y, along(self.front, x).y);
            let inset = |edge| (margin * (1.0 + slope(edge).abs())).min((front - back) * 0.5);
            Vec2::new(x, point.y.max(back + inset(self.back)).min(front - inset(self.front)))
        };
        let on = |[left, right]: [Vec2; 2]| {
            left.lerp(
                right,
                ((point - left).dot(right - left) / left.distance_squared(right)).clamp(0.0, 1.0),
            )
        };
        let nearer =
            |a: Vec2, b: Vec2| if b.distance_squared(point) < a.distance_squared(point) { b } else { a };
        level_with(nearer(nearer(level_with(point, 0.0), on(self.back)), on(self.front)), margin)
    }

    /// The points of two plots that are nearest each other, in the middle of any stretch that they share.
    pub fn facing_points(&self, other: &Self) -> (Vec2, Vec2) {
        let between = self.min().max(other.min()).midpoint(self.max().min(other.max()));
        let middle = (self.nearest(between, 0.0), other.nearest(between, 0.0));
        if self.is_square && other.is_square {
            return middle;
        }
        let from = |corner: Vec2| (corner, other.nearest(corner, 0.0));
        let to = |corner: Vec2| (self.nearest(corner, 0.0), corner);
        let corners = |plot: &Self| plot.back.into_iter().chain(plot.front);
        let across = from(self.nearest(middle.1, 0.0));
        // A corner must be nearer by a pixel, so that edges which run side by side meet in their middle.
        let gap = |(a, b): (Vec2, Vec2)| a.distance(b);
        let pairs = corners(self).map(from).chain(corners(other).map(to));
        pairs.fold(across, |best, pair| if gap(pair) + 1.0 < gap(best) { pair } else { best })
    }

    /// The parts of two plots that are rectangles where they come within `gap` of each other, if they do.
    pub fn square_parts(&self, other: &Self, gap: f32) -> Option<(Self, Self)> {
        if self.is_square && other.is_square {
            return Some((*self, *other));
        }
        let (left, right) = (self.min().x.max(other.min().x), self.max().x.min(other.max().x));
        if right < left {
            return Some((self.between(left, left), other.between(left, left)));
        }
        let (own, theirs) = (self.between(left, right), other.between(left, right));
        let (nearer, farther) =
            if own.centre().y > theirs.centre().y { (own, theirs) } else { (theirs, own) };
        if slope(nearer.back) == 0.0 && slope(farther.front) == 0.0 && nearer.back[0].y > farther.front[0].y {
            let edges = [nearer.back, farther.front].map(|edge| Self::new(edge, edge));
            return Some(if nearer == own { (edges[0], edges[1]) } else { (edges[1], edges[0]) });
        }
        let (a, b) = own.facing_points(&theirs);
        (a.distance(b) <= 2.0 * gap).then(|| {
            let near = b + (a - b).clamp_length_max(gap);
            (Self::rectangle(near.with_x(b.x), near.with_x(b.x)), Self::rectangle(b, b))
        })
    }
}

fn slope([left, right]: [Vec2; 2]) -> f32 {
    if left.y == right.y { 0.0 } else { (right.y - left.y) / (right.x - left.x) }
}

/// The point of an edge that is nearest to a value of x.
fn along(edge: [Vec2; 2], x: f32) -> Vec2 {
    let x = x.max(edge[0].x).min(edge[1].x);
    Vec2::new(x, edge[0].y + slope(edge) * (x - edge[0].x))
}
