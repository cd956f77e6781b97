//! Paints an imported stage's ground as the engine will, to find where things have room.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::built_in::FOOTPRINT;
use super::ground::{Shape, level};
use super::notes::Notes;
use super::source::Allowance;
use crate::terrain::Ground;

const LONGEST_SIDE: i32 = 65_536;
const LARGEST_AREA: i64 = 1 << 25;
const MOST_SHAPES: usize = 50_000;
const MOST_PAINT: u64 = 200_000_000;
/// Pixels that may be looked at in search of room. After that, none is found.
const MOST_SEARCH: u64 = 50_000_000;
/// How far the start may move, in px.
const START_REACH: i32 = 512;
/// How far the floor under a body may be from that under its middle. More would put it on a ledge beside it.
const MOST_UNEVEN: i32 = 12;
/// The ground that is laid for a start with no room.
const LANDING: IVec2 = IVec2::new(32, 16);

const PIT: i16 = i16::MIN;
const WALL: i16 = i16::MAX;

/// A stage's shapes, with the height that they give each pixel.
pub struct Survey {
    size: IVec2,
    shapes: Vec<Shape>,
    heights: Vec<i16>,
    searched: u64,
}

impl Survey {
    /// Fails if the ground is past a limit. A very small stage is made big enough to stand on.
    pub fn new(size: IVec2, shapes: Vec<Shape>) -> Result<Self, String> {
        let size = Self::check_size(size)?.max(LANDING);
        if shapes.len() > MOST_SHAPES {
            return Err(format!("the ground has {} shapes; the limit is {MOST_SHAPES}", shapes.len()));
        }
        let mut paint = Allowance::new(MOST_PAINT, "px for all shapes together");
        for shape in &shapes {
            let (min, max) = shape.bounds();
            let row = pixels(min.x.into(), max.x.into(), size.x).len() + 16 * shape.points().len();
            paint.spend(row as u64 * pixels(min.y.into(), max.y.into(), size.y).len() as u64)?;
        }
        let heights = vec![0; size.element_product() as usize];
        let mut survey = Self { size, shapes: Vec::new(), heights, searched: 0 };
        shapes.into_iter().filter(|shape| !shape.is_empty()).for_each(|shape| survey.paint(shape));
        Ok(survey)
    }

    pub fn check_size(size: IVec2) -> Result<IVec2, String> {
        if size.max_element() > LONGEST_SIDE || size.as_i64vec2().element_product() > LARGEST_AREA {
            let IVec2 { x, y } = size;
            let limits = format!("the limits are {LONGEST_SIDE} a side and {LARGEST_AREA} in all");
            return Err(format!("the ground would be {x} by {y} px; {limits}"));
        }
        Ok(size)
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The height of the floor. Walls, pits and what is outside have none.
    pub fn floor(&self, at: IVec2) -> Option<i32> {
        let inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        let height = inside.then(|| self.heights[(at.y * self.size.x + at.x) as usize])?;
        (height != PIT && height != WALL).then_some(height.into())
    }

    /// The nearest place within `reach` that has even floor under the whole of a footprint.
    pub fn room_near(&mut self, wish: IVec2, footprint: IVec2, reach: i32) -> Option<IVec2> {
        let half = footprint / 2;
        self.nearest(wish, reach, |survey, at| {
            let Some(middle) = survey.search(at) else { return false };
            let mut is_even = |x, y| {
                survey.search(at + IVec2::new(x, y)).is_some_and(|z| (z - middle).abs() <= MOST_UNEVEN)
            };
            (-half.y..half.y).all(|y| (-half.x..half.x).all(|x| is_even(x, y)))
        })
    }

    /// Whether a footprint at a height is inside the stage and clear of the ground. It may be over a pit.
    pub fn is_clear(&mut self, at: IVec2, footprint: IVec2, z: i32) -> bool {
        let (min, max) = (at - footprint / 2, at + footprint / 2);
        self.searched += footprint.element_product() as u64;
        let row = |y| &self.heights[(y * self.size.x + min.x) as usize..][..footprint.x as usize];
        self.searched <= MOST_SEARCH
            && (min.cmpge(IVec2::ZERO) & max.cmple(self.size)).all()
            && (min.y..max.y).all(|y| row(y).iter().all(|&height| i32::from(height) <= z))
    }

    /// A place for players to enter, as near to the wish as can be. If there is none, one is made.
    pub fn start_near(&mut self, wish: IVec2, line: Option<usize>, notes: &mut Notes) -> IVec2 {
        let inside = wish.clamp(FOOTPRINT / 2, self.size - FOOTPRINT / 2);
        let Some(start) = self.room_near(inside, FOOTPRINT, START_REACH) else {
            notes.add(line, "there is no room near the start, so a patch of ground is laid for it");
            let corner = (inside - LANDING / 2).clamp(IVec2::ZERO, self.size - LANDING);
            let (min, max) = (corner.as_vec2(), (corner + LANDING).as_vec2());
            self.paint(Shape::rect(min, max, Ground::Flat(0), "room for the start".to_owned()));
            return corner + LANDING / 2;
        };
        if line.is_some() && start != wish {
            notes.add(
                line,
                format_args!("the start is moved to ({}, {}), where there is room", start.x, start.y),
            );
        }
        start
    }

    /// The floor that is seen at a point of the picture, or the edge above the face that is seen there.
    pub fn seen_at(&mut self, point: IVec2) -> Option<IVec2> {
        let mut column = (0..self.size.y).rev().map(|y| point.with_y(y));
        let covers = |at: IVec2, height: i32| at.y - height <= point.y && point.y <= at.y - height.min(0);
        self.searched += self.size.y as u64;
        if self.searched > MOST_SEARCH {
            return None;
        }
        column.find(|&at| self.floor(at).is_some_and(|height| covers(at, height)))
    }

    /// Looks in ever larger squares round `centre`.
    fn nearest(
        &mut self,
        centre: IVec2,
        reach: i32,
        suits: impl Fn(&mut Self, IVec2) -> bool,
    ) -> Option<IVec2> {
        for ring in 0..=reach {
            for along in (0..=ring).flat_map(|along| [along, -along]) {
                for (x, y) in [(along, ring), (along, -ring), (ring, along), (-ring, along)] {
                    let at = centre + IVec2::new(x, y);
                    if self.searched > MOST_SEARCH {
                        return None;
                    } else if suits(self, at) {
                        return Some(at);
                    }
                }
            }
        }
        None
    }

    fn search(&mut self, at: IVec2) -> Option<i32> {
        self.searched += 1;
        self.floor(at)
    }

    fn paint(&mut self, shape: Shape) {
        let (min, max) = shape.bounds();
        let slope = |from: i16, to: i16, share: f32| level(f32::from(from) + f32::from(to - from) * share);
        for row in pixels(min.y.into(), max.y.into(), self.size.y) {
            for columns in runs(&shape, row, self.size.x) {
                let run = &mut self.heights[row * self.size.x as usize..][columns.clone()];
                let share = |column: usize| (Vec2::new(column as f32, row as f32) + 0.5 - min) / (max - min);
                match shape.ground {
                    Ground::Flat(height) => run.fill(height),
                    Ground::SlopeX(left, right) => {
                        run.iter_mut().zip(columns).for_each(|(z, x)| *z = slope(left, right, share(x).x));
                    }
                    Ground::SlopeY(back, front) => run.fill(slope(back, front, share(0).y)),
                    Ground::Pit => run.fill(PIT),
                    Ground::Wall => run.fill(WALL),
                    Ground::Keep => {}
                }
            }
        }
        self.shapes.push(shape);
    }
}

/// The stretches of a row that a shape covers.
fn runs(shape: &Shape, row: usize, width: i32) -> Vec<Range<usize>> {
    let y = row as f64 + 0.5;
    let mut crossings: Vec<_> = shape
        .edges()
        .map(|(a, b)| (a.as_dvec2(), b.as_dvec2()))
        .filter(|(a, b)| (a.y <= y) != (b.y <= y))
        .map(|(a, b)| (a.x * (b.y - y) + b.x * (y - a.y)) / (b.y - a.y))
        .collect();
    crossings.sort_by(f64::total_cmp);
    crossings.as_chunks().0.iter().map(|&[from, to]| pixels(from, to, width)).collect()
}

/// The pixels below `limit` whose centres lie in `from..to`.
fn pixels(from: f64, to: f64, limit: i32) -> Range<usize> {
    let first_from = |edge: f64| (edge - 0.5).ceil().clamp(0.0, limit.into()) as usize;
    first_from(from)..first_from(to).max(first_from(from))
}
