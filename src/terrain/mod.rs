//! The height map: what the ground is at every pixel, and what it is made of.
//!
//! ```
//! use ledgebrawl::terrain::{Ground, Height, Painter};
//!
//! let mut painter = Painter::new(320, 96)?;
//! painter.rect([100.0, 320.0], [0.0, 96.0], Ground::Flat(32));
//! let terrain = painter.finish();
//! assert_eq!(terrain.height(180.0, 40.0), Height::Floor(32));
//! # Ok::<(), ledgebrawl::terrain::SizeError>(())
//! ```

mod areas;
mod levels;
mod painter;
mod polygon;
mod surface;

use std::fmt;

use glam::IVec2;

use levels::Levels;
pub use painter::{Ground, Paint, Painter, SizeError};
pub(crate) use polygon::{bounds, corners, crossings, grid};
pub use surface::{MaterialId, Surface};

/// The longest side that a stage may have, in pixels. Up to here an `f32` holds 1/256 px exactly.
pub const MAX_SIDE: u32 = 65_536;
/// The most ground that a stage may have, in pixels.
pub const MAX_AREA: u64 = 1 << 25;
/// The highest, and negated the lowest, that ground may be.
pub const MAX_HEIGHT: i16 = 16_000;

// A pit is lower and a wall higher than any floor, so "the highest under a footprint" is a plain maximum.
const PIT: i16 = i16::MIN;
const WALL: i16 = i16::MAX;

/// What the ground is at a place. Heights order as they stack: a pit, then floors, then a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Height {
    /// No floor.
    Pit,
    /// A floor this many pixels up.
    Floor(i16),
    /// A barrier of any height.
    Wall,
}

impl Height {
    fn unpack(raw: i16) -> Self {
        match raw {
            PIT => Self::Pit,
            WALL => Self::Wall,
            z => Self::Floor(z),
        }
    }

    /// The height as a coordinate: a pit is infinitely low and a wall infinitely high.
    pub fn z(self) -> f32 {
        match self {
            Self::Pit => f32::NEG_INFINITY,
            Self::Floor(z) => z.into(),
            Self::Wall => f32::INFINITY,
        }
    }
}

impl fmt::Display for Height {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pit => f.write_str("pit"),
            Self::Floor(z) => z.fmt(f),
            Self::Wall => f.write_str("wall"),
        }
    }
}

/// A rectangle of ground pixels that includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// The back left pixel.
    pub first: IVec2,
    /// The front right pixel.
    pub last: IVec2,
}

/// A finished height map. A [`Painter`] makes one.
#[derive(Debug)]
pub struct Terrain {
    size: IVec2,
    /// Row by row, and then a spare strip, so that a strip can be read from any pixel.
    heights: Vec<i16>,
    /// As `heights`, but with the ground that was there before each wall.
    shown: Vec<i16>,
    materials: Vec<MaterialId>,
    surfaces: Vec<Surface>,
    is_plain: bool,
    levels: Levels,
    lowest: i16,
    highest: i16,
}

impl Terrain {
    /// The ground's extent in x and y.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The heights of the lowest and the highest floor.
    pub fn span(&self) -> (i16, i16) {
        (self.lowest, self.highest)
    }

    /// The ground at a point. Everything outside the map is wall.
    pub fn height(&self, x: f32, y: f32) -> Height {
        self.height_at(IVec2::new(x.floor() as i32, y.floor() as i32))
    }

    /// The ground at a pixel.
    #[inline]
    pub fn height_at(&self, pixel: IVec2) -> Height {
        self.offset(pixel).map_or(Height::Wall, |at| Height::unpack(self.heights[at]))
    }

    /// The floor that is drawn at a pixel: walls are invisible, and a pit or the outside has none.
    pub fn shown_at(&self, pixel: IVec2) -> Option<i16> {
        self.offset(pixel).map(|at| self.shown[at]).filter(|&z| z != PIT)
    }

    /// As [`Self::shown_at`] for the start of a run along a row, with the x at which that changes or the run ends.
    pub(crate) fn shown_stretch(&self, y: i32, run: std::ops::Range<i32>) -> Option<(Option<i16>, i32)> {
        let length = usize::try_from(run.end.min(self.size.x) - run.start).ok()?;
        let row = &self.shown[self.offset(IVec2::new(run.start, y))?..][..length];
        let &z = row.first()?;
        let is_level = row.iter().fold(0, |odd, &other| odd | (other ^ z)) == 0;
        let alike = if is_level { length } else { row.iter().take_while(|&&other| other == z).count() };
        Some(((z != PIT).then_some(z), run.start + alike as i32))
    }

    /// What a pixel is made of.
    pub fn material_at(&self, pixel: IVec2) -> MaterialId {
        self.offset(pixel).map_or_else(MaterialId::default, |at| self.materials[at])
    }

    /// How a material behaves under foot.
    pub fn surface(&self, material: MaterialId) -> Surface {
        self.surfaces.get(usize::from(material.0)).copied().unwrap_or_default()
    }

    /// The first pixel of each run of pit along a row.
    pub(crate) fn pits(&self) -> impl Iterator<Item = IVec2> {
        let rows = (0..).zip(self.heights.chunks(self.size.x as usize));
        rows.filter(|(_, row)| row.contains(&PIT)).flat_map(|(y, row)| {
            let starts = (0..row.len()).filter(|&x| row[x] == PIT && (x == 0 || row[x - 1] != PIT));
            starts.map(move |x| IVec2::new(x as i32, y))
        })
    }

    /// Whether another map is drawn as this one is, in a stretch of x.
    pub(crate) fn looks_like(&self, other: &Self, columns: std::ops::Range<i32>) -> bool {
        let [left, right] = [columns.start, columns.end].map(|x| x.clamp(0, self.size.x) as usize);
        let width = self.size.x as usize;
        let mut rows = (0..self.size.y as usize).map(|y| y * width + left..y * width + right);
        (self.size, self.lowest) == (other.size, other.lowest)
            && rows.all(|row| {
                self.shown[row.clone()] == other.shown[row.clone()]
                    && self.materials[row.clone()] == other.materials[row]
            })
    }

    /// Whether every material that was painted behaves as plain ground does.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_plain
    }

    fn covers(&self, area: Pixels) -> bool {
        area.first.min_element() >= 0 && area.first.cmple(area.last).all() && area.last.cmplt(self.size).all()
    }

    fn offset(&self, pixel: IVec2) -> Option<usize> {
        self.covers(Pixels { first: pixel, last: pixel })
            .then(|| pixel.y as usize * self.size.x as usize + pixel.x as usize)
    }
}
