//! Turns walls, holes and basemaps into shapes.
//!
//! In OpenBOR the highest thing at a place counts. In a stage the last does, so the lowest is painted first.

use std::collections::BTreeSet;
use std::ops::Range;

use glam::{IVec2, Vec2};

use super::level::Level;
use super::lines::Line;
use crate::import::ground::{Shape, level};
use crate::import::notes::Notes;
use crate::terrain::Ground;

/// The greatest length that is guessed for a level with no panels, in px.
pub const LONGEST_GUESS: i32 = 32_768;
/// A wall of this height is meant as a barrier.
const BARRIER: f32 = 1000.0;
/// A lower wall may be meant for jumping onto, wherever it is.
const OUT_OF_REACH: f32 = 128.0;
/// The wall of `blocked` starts this far before the level's end.
const BLOCKED_INSET: f32 = 30.0;
/// The wall of `blocked` and the hole of `endhole` run this far to the right.
const END_LENGTH: f32 = 1000.0;

pub fn shapes(
    level: &Level,
    band: &Range<i32>,
    size: IVec2,
    is_painted: bool,
    notes: &mut Notes,
) -> Vec<Shape> {
    let size = size.as_vec2();
    let end = |line: usize, x: f32, ground| {
        let sides = [x, band.end as f32, -size.y, 0.0, END_LENGTH, END_LENGTH, size.y];
        trapezoid(sides, ground, format!("the level's end, line {line}"))
    };
    let mut shapes: Vec<_> = level.holes.iter().filter_map(|line| hole(line, notes)).collect();
    shapes.extend(level.end_hole.and_then(|line| end(line, size.x, Ground::Pit)));

    let mut raised: Vec<_> = level.walls.iter().filter_map(|line| wall(line, is_painted, notes)).collect();
    raised.extend(ramps(&level.ramps, &raised, notes));
    raised.extend(level.blocked.and_then(|line| end(line, size.x - BLOCKED_INSET, Ground::Wall)));
    raised.sort_by_key(|shape| match shape.ground {
        Ground::Flat(height) => 2 * i32::from(height),
        Ground::SlopeX(left, right) => i32::from(left) + i32::from(right),
        _ => i32::MAX,
    });
    shapes.extend(raised);

    let outside = [(0.0, band.start as f32, "behind"), (band.end as f32, size.y, "in front of")];
    shapes.extend(outside.map(|(from, to, side)| {
        Shape::rect(Vec2::Y * from, size.with_y(to), Ground::Wall, format!("{side} the walkable band"))
    }));
    shapes
}

fn hole(line: &Line, notes: &mut Notes) -> Option<Shape> {
    if line.value(7) != 0.0 {
        notes.add(line.number, "a hole's height is left out: it is a pit from the ground down");
    }
    outline(line, Ground::Pit, notes)
}

/// A ledge hides what is behind it, so one that the painting cannot show would hide fighters for no reason.
fn wall(line: &Line, is_painted: bool, notes: &mut Notes) -> Option<Shape> {
    let (front, height) = (line.value(1), line.value(7));
    let ground = if height >= BARRIER {
        Ground::Wall
    } else if is_painted && height >= OUT_OF_REACH && height > front {
        notes.add(line.number, "this wall's top is above the whole painting, so it becomes a `Wall`");
        Ground::Wall
    } else {
        Ground::Flat(level(height.max(0.0)))
    };
    outline(line, ground, notes)
}

fn outline(line: &Line, ground: Ground, notes: &mut Notes) -> Option<Shape> {
    let origin = format!("{}, line {}", line.command, line.number);
    let shape = trapezoid(std::array::from_fn(|index| line.value(index)), ground, origin);
    if shape.is_none() {
        notes.add(line.number, format_args!("this {} has no area, and is left out", line.command));
    }
    shape
}

/// Where its left side is to the right of its right side, a trapezoid covers nothing.
fn trapezoid(sides: [f32; 7], ground: Ground, origin: String) -> Option<Shape> {
    let [x, front, back_left, front_left, back_right, front_right, depth] = sides;
    let edge = |left: f32, right: f32, y: f32| [Vec2::new(x + left, y), Vec2::new(x + right, y)];
    let (mut far, mut near) =
        (edge(back_left, back_right, front - depth), edge(front_left, front_right, front));
    let (far_width, near_width) = (back_right - back_left, front_right - front_left);
    if depth <= 0.0 || far_width.max(near_width) <= 0.0 {
        return None;
    }
    if far_width.min(near_width) < 0.0 {
        let tip = [far[0].lerp(near[0], far_width / (far_width - near_width)); 2];
        *(if far_width < 0.0 { &mut far } else { &mut near }) = tip;
    }
    Some(Shape::polygon([far[0], far[1], near[1], near[0]], ground, origin)).filter(|shape| !shape.is_empty())
}

fn ramps(lines: &[Line], walls: &[Shape], notes: &mut Notes) -> Vec<Shape> {
    let walls: Vec<_> = walls.iter().map(|wall| (wall.bounds(), wall.ground)).collect();
    let (mut earlier, mut pieces) = (Vec::<Ramp>::new(), Vec::new());
    for line in lines {
        let ramp = Ramp::new(line);
        if ramp.min.cmpge(ramp.max).any() {
            notes.add(line.number, "this basemap has no area, and is left out");
            continue;
        }
        if earlier.iter().any(|other| ramp.overlaps((other.min, other.max))) {
            let message = "where this basemap overlaps another, the one that is higher on average is kept";
            notes.add(line.number, message);
        }
        let heights = walls.iter().filter_map(|&(bounds, ground)| match ground {
            Ground::Flat(height) if ramp.overlaps(bounds) => Some(f32::from(height)),
            _ => None,
        });
        pieces.extend(ramp.pieces(heights, &format!("basemap, line {}", line.number)));
        earlier.push(ramp);
    }
    pieces
}

struct Ramp {
    min: Vec2,
    max: Vec2,
    left: f32,
    right: f32,
    /// Past this x, on the way up, it is level with its top.
    landing: Option<f32>,
}

impl Ramp {
    fn new(line: &Line) -> Self {
        let [x, front, width, depth] = [0, 1, 2, 3].map(|index| line.value(index).trunc());
        let (left, right) = (line.value(4), line.value(5));
        let landing = (line.whole(6) != 0).then(|| (line.whole(6) + i32::from(left > right)) as f32);
        Self { min: Vec2::new(x, front - depth), max: Vec2::new(x + width, front), left, right, landing }
    }

    fn overlaps(&self, (min, max): (Vec2, Vec2)) -> bool {
        (self.min.cmplt(max) & min.cmplt(self.max)).all()
    }

    /// Cuts it where it passes each height, so that every piece is wholly above or below each wall.
    fn pieces(&self, heights: impl Iterator<Item = f32>, origin: &str) -> Vec<Shape> {
        let rise = (self.right - self.left) / (self.max.x - self.min.x);
        let crossings = heights.chain([0.0]).map(|height| self.min.x + (height - self.left) / rise);
        let inside = crossings.chain(self.landing).filter(|x| (self.min.x..self.max.x).contains(x));
        let cuts: BTreeSet<_> = inside.chain([self.min.x, self.max.x]).map(|x| x.round() as i32).collect();
        let piece = |(&from, &to): (&i32, &i32)| {
            let (from, to) = (from as f32, to as f32);
            let landed = self.landing.is_some_and(|x| if rise < 0.0 { to <= x } else { from >= x });
            let height =
                |x| if landed { self.left.max(self.right) } else { self.left + (x - self.min.x) * rise };
            let [left, right] = [from, to].map(|x| level(height(x).max(0.0)));
            let ground = if left == right { Ground::Flat(left) } else { Ground::SlopeX(left, right) };
            Shape::rect(self.min.with_x(from), self.max.with_x(to), ground, origin.to_owned())
        };
        cuts.iter().zip(cuts.iter().skip(1)).map(piece).collect()
    }
}
