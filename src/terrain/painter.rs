//! Rasterises shapes into a height map. A pixel belongs to a shape when its centre does.

use std::ops::Range;

use glam::{DVec2, IVec2, Vec2};

use super::areas::STRIP;
use super::levels::Levels;
use super::polygon::{bounds, crossings};
use super::{MAX_AREA, MAX_HEIGHT, MAX_SIDE, MaterialId, PIT, Surface, Terrain, WALL};

/// What a shape does to the height of the ground that it covers. Its `Debug` form is how a stage file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// Level, at this height.
    Flat(i16),
    /// Rises from the left of the shape's bounding box to its right.
    SlopeX(i16, i16),
    /// Rises from the back of the shape's bounding box to its front.
    SlopeY(i16, i16),
    /// No floor.
    Pit,
    /// An invisible barrier; the ground painted before it still shows.
    Wall,
    /// Leaves the height as it is.
    Keep,
}

/// Ground and what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// The new height.
    pub ground: Ground,
    /// With none, `Wall` and `Keep` leave the material alone and other ground takes the default.
    pub material: Option<MaterialId>,
}

impl From<Ground> for Paint {
    fn from(ground: Ground) -> Self {
        Self { ground, material: None }
    }
}

/// A size that a height map cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is 0 or longer than [`MAX_SIDE`].
    #[error("each side of a stage must be from 1 to {MAX_SIDE} px")]
    Side,
    /// The area, given here, is over [`MAX_AREA`].
    #[error("this is {0} px of ground; the limit is {MAX_AREA}")]
    Area(u64),
}

/// Paints shapes in order over `Flat(0)`; a later shape replaces an earlier one.
#[derive(Debug)]
pub struct Painter {
    terrain: Terrain,
    used: [bool; 256],
    /// The height in each column of the shape that is being painted, if it slopes along x.
    ramp: Vec<i16>,
}

impl Painter {
    /// Starts a level map, or refuses its size before allocating anything.
    pub fn new(width: u32, depth: u32) -> Result<Self, SizeError> {
        if ![width, depth].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(SizeError::Side);
        }
        let area = u64::from(width) * u64::from(depth);
        if area > MAX_AREA {
            return Err(SizeError::Area(area));
        }
        let terrain = Terrain {
            size: IVec2::new(width as i32, depth as i32),
            heights: vec![0; area as usize + STRIP],
            shown: vec![0; area as usize],
            materials: vec![MaterialId::default(); area as usize],
            surfaces: Vec::new(),
            is_plain: true,
            levels: Levels::default(),
            lowest: 0,
            highest: 0,
        };
        let used = std::array::from_fn(|material| material == 0);
        Ok(Self { terrain, used, ramp: vec![0; width as usize] })
    }

    /// Says how each material behaves, in the order of their numbers. Without this, all are plain.
    pub fn set_surfaces(&mut self, surfaces: Vec<Surface>) {
        self.terrain.surfaces = surfaces;
    }

    /// Paints the rectangle with these half-open ranges. It may overhang the map.
    pub fn rect(&mut self, x: [f32; 2], y: [f32; 2], paint: impl Into<Paint>) {
        let (min, max) = (Vec2::new(x[0], y[0]).as_dvec2(), Vec2::new(x[1], y[1]).as_dvec2());
        let (paint, columns) = (paint.into(), centres_in(min.x, max.x, self.terrain.size.x));
        self.lay_ramp(paint, [min, max]);
        for row in centres_in(min.y, max.y, self.terrain.size.y) {
            self.run(row, columns.clone(), paint, [min, max]);
        }
    }

    /// Paints a polygon, which may be concave. Where it crosses itself, the even-odd rule decides.
    pub fn polygon(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        let paint = paint.into();
        let [min, max] = <[Vec2; 2]>::from(bounds(points)).map(|corner| corner.as_dvec2());
        self.lay_ramp(paint, [min, max]);
        let mut edges = Vec::new();
        for row in centres_in(min.y, max.y, self.terrain.size.y) {
            edges.clear();
            edges.extend(crossings(points, row as f64 + 0.5));
            edges.sort_by(f64::total_cmp);
            for pair in edges.chunks_exact(2) {
                self.run(row, centres_in(pair[0], pair[1], self.terrain.size.x), paint, [min, max]);
            }
        }
    }

    /// Ends the painting.
    pub fn finish(self) -> Terrain {
        let Self { mut terrain, used, .. } = self;
        terrain.levels = Levels::of(&terrain.heights[..terrain.shown.len()], terrain.size);
        // Subtracting one wraps a pit, the lowest value, round to the highest.
        let lowest = terrain.shown.iter().fold(WALL, |lowest, z| lowest.min(z.wrapping_sub(1)));
        if lowest != WALL {
            terrain.lowest = lowest + 1;
            terrain.highest = terrain.shown.iter().fold(PIT, |highest, &z| highest.max(z));
        }
        terrain.is_plain =
            terrain.surfaces.iter().zip(used).all(|(surface, used)| !used || *surface == Surface::default());
        terrain
    }

    fn lay_ramp(&mut self, paint: Paint, [min, max]: [DVec2; 2]) {
        if let Ground::SlopeX(left, right) = paint.ground {
            for column in centres_in(min.x - 1.0, max.x + 1.0, self.terrain.size.x) {
                self.ramp[column] = slope([left, right], [min.x, max.x], column);
            }
        }
    }

    /// Paints part of one row of a shape with this bounding box.
    fn run(&mut self, row: usize, columns: Range<usize>, paint: Paint, [min, max]: [DVec2; 2]) {
        let terrain = &mut self.terrain;
        let start = row * terrain.size.x as usize;
        let run = start + columns.start..start + columns.end;
        let keeps_floor = matches!(paint.ground, Ground::Wall | Ground::Keep);
        if let Some(material) = paint.material.or((!keeps_floor).then(MaterialId::default)) {
            terrain.materials[run.clone()].fill(material);
            self.used[usize::from(material.0)] = true;
        }
        let heights = &mut terrain.heights[run.clone()];
        match paint.ground {
            Ground::Flat(z) => heights.fill(z.clamp(-MAX_HEIGHT, MAX_HEIGHT)),
            Ground::SlopeX(..) => heights.copy_from_slice(&self.ramp[columns]),
            Ground::SlopeY(back, front) => heights.fill(slope([back, front], [min.y, max.y], row)),
            Ground::Pit => heights.fill(PIT),
            Ground::Wall => heights.fill(WALL),
            Ground::Keep => {}
        }
        if !keeps_floor {
            terrain.shown[run].copy_from_slice(heights);
        }
    }
}

/// The pixels below `limit` whose centres lie in `from..to`.
fn centres_in(from: f64, to: f64, limit: i32) -> Range<usize> {
    let first_from = |edge: f64| (edge - 0.5).ceil().clamp(0.0, limit.into()) as usize;
    first_from(from)..first_from(to).max(first_from(from))
}

/// A slope's height at a pixel's centre, in a form that gives the same answer from either end.
fn slope(heights: [i16; 2], ends: [f64; 2], pixel: usize) -> i16 {
    let centre = pixel as f64 + 0.5;
    let weighted = f64::from(heights[0]) * (ends[1] - centre) + f64::from(heights[1]) * (centre - ends[0]);
    ((weighted / (ends[1] - ends[0])).round() as i16).clamp(-MAX_HEIGHT, MAX_HEIGHT)
}
