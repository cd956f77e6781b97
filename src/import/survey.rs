//! Finds where things have room on an imported stage's ground.

use glam::{IVec2, Vec2};

use super::built_in::FOOTPRINT;
use super::ground::Shape;
use super::notes::Notes;
use super::source::Budget;
use crate::terrain::{Ground, Height, MAX_AREA, MAX_SIDE, Painter, Pixels, Terrain};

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

/// A stage's shapes, with the height that they give each pixel.
pub(crate) struct Survey {
    shapes: Vec<Shape>,
    terrain: Terrain,
    searched: u64,
}

impl Survey {
    /// Fails if the ground is past a limit. A very small stage is made big enough to stand on.
    pub fn new(size: IVec2, mut shapes: Vec<Shape>) -> Result<Self, String> {
        let size = Self::check_size(size)?.max(LANDING);
        if shapes.len() > MOST_SHAPES {
            return Err(format!("the ground has {} shapes; the limit is {MOST_SHAPES}", shapes.len()));
        }
        let mut budget = Budget::new(MOST_PAINT, "px for all shapes together");
        for shape in &shapes {
            let (min, max) = shape.bounds();
            let extent = (max.min(size.as_vec2()) - min.max(Vec2::ZERO)).as_u64vec2();
            budget.spend((extent.x + 16 * shape.points().len() as u64) * extent.y)?;
        }
        shapes.retain(|shape| !shape.is_empty());
        Ok(Self { terrain: paint(size, &shapes)?, shapes, searched: 0 })
    }

    pub fn check_size(size: IVec2) -> Result<IVec2, String> {
        if size.max_element() > MAX_SIDE as i32 || size.as_i64vec2().element_product() > MAX_AREA as i64 {
            let IVec2 { x, y } = size;
            let limits = format!("the limits are {MAX_SIDE} a side and {MAX_AREA} in all");
            return Err(format!("the ground would be {x} by {y} px; {limits}"));
        }
        Ok(size)
    }

    pub fn size(&self) -> IVec2 {
        self.terrain.size()
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The height of the floor. Walls, pits and what is outside have none.
    pub fn floor(&self, at: IVec2) -> Option<i32> {
        if let Height::Floor(z) = self.terrain.height_at(at) { Some(z.into()) } else { None }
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
        let area = Pixels { first: at - footprint / 2, last: at + footprint / 2 - 1 };
        self.searched += footprint.element_product() as u64;
        self.searched <= MOST_SEARCH && self.terrain.highest(area).z() <= z as f32
    }

    /// A place for players to enter, as near to the wish as can be. If there is none, one is made.
    pub fn start_near(&mut self, wish: IVec2, line: Option<usize>, notes: &mut Notes) -> IVec2 {
        let inside = wish.clamp(FOOTPRINT / 2, self.size() - FOOTPRINT / 2);
        let Some(start) = self.room_near(inside, FOOTPRINT, START_REACH) else {
            notes.add(line, "there is no room near the start, so a patch of ground is laid for it");
            let corner = (inside - LANDING / 2).clamp(IVec2::ZERO, self.size() - LANDING);
            let (min, max) = (corner.as_vec2(), (corner + LANDING).as_vec2());
            self.shapes.push(Shape::rect(min, max, Ground::Flat(0), "room for the start".to_owned()));
            if let Ok(terrain) = paint(self.size(), &self.shapes) {
                self.terrain = terrain;
            }
            return corner + LANDING / 2;
        };
        if line.is_some() && start != wish {
            let IVec2 { x, y } = start;
            notes.add(line, format_args!("the start is moved to ({x}, {y}), where there is room"));
        }
        start
    }

    /// The floor that is seen at a point of the picture, or the edge above the face that is seen there.
    pub fn seen_at(&mut self, point: IVec2) -> Option<IVec2> {
        let mut column = (0..self.size().y).rev().map(|y| point.with_y(y));
        let covers = |at: IVec2, height: i32| at.y - height <= point.y && point.y <= at.y - height.min(0);
        self.searched += self.size().y as u64;
        if self.searched > MOST_SEARCH {
            return None;
        }
        column.find(|&at| self.floor(at).is_some_and(|height| covers(at, height)))
    }

    /// Looks in ever larger squares round `to`.
    fn nearest(&mut self, to: IVec2, reach: i32, suits: impl Fn(&mut Self, IVec2) -> bool) -> Option<IVec2> {
        for ring in 0..=reach {
            for along in (0..=ring).flat_map(|along| [along, -along]) {
                for (x, y) in [(along, ring), (along, -ring), (ring, along), (-ring, along)] {
                    let at = to + IVec2::new(x, y);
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
}

fn paint(size: IVec2, shapes: &[Shape]) -> Result<Terrain, String> {
    let mut painter = Painter::new(size.x as u32, size.y as u32).map_err(|error| error.to_string())?;
    shapes.iter().for_each(|shape| painter.polygon(shape.points(), shape.ground));
    Ok(painter.finish())
}
