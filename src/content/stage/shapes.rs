//! The shapes of a stage's `terrain`, checked and painted.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use image::{DynamicImage, LumaA};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::outline::{Kept, Outline};
use crate::content::files::{Files, Role};
use crate::content::kind::Names;
use crate::content::picture::{open_png, unreadable};
use crate::content::text::SourcePath;
use crate::content::text::values::{Coordinate, Entries, Level, Pair, Span, Whole};
use crate::terrain::{Ground, MaterialId, Paint, Painter, Terrain, bounds};

/// All of a stage's shapes together may cover this many pixels, which takes about a second to paint.
const MOST_PAINT: f64 = 2e9;
/// Reading a pixel of a picture counts as painting this many.
const READING: f64 = 16.0;

#[skip_serializing_none]
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Shape")]
pub(crate) enum ShapeFile {
    /// A rectangle of one ground.
    #[schemars(example = &"Rect(x: (0, 24), y: (0, 32), ground: Flat(16))")]
    Rect {
        x: Span,
        y: Span,
        ground: GroundFile,
        #[schemars(extend("names" = "material"))]
        material: Option<String>,
    },
    /// Any outline, which may be concave.
    #[schemars(example = &"Polygon(points: [(0, 0), (40, 0), (0, 32)], ground: Flat(16))")]
    Polygon {
        points: Vec<Pair<Coordinate>>,
        ground: GroundFile,
        #[schemars(extend("names" = "material"))]
        material: Option<String>,
    },
    /// Square cells, each a character that the legend explains.
    #[schemars(example = &r#"Grid(cell: 16, legend: {'1': Flat(16)}, rows: ["11"])"#)]
    Grid {
        #[serde(default)]
        at: Pair<Coordinate>,
        cell: Whole<1, 65_536>,
        #[schemars(extend("keys" = "letter"))]
        legend: Entries<char, GroundFile>,
        rows: Vec<String>,
        #[schemars(extend("names" = "material"))]
        material: Option<String>,
        #[serde(default, skip_serializing_if = "Entries::is_empty")]
        #[schemars(extend("names" = "material", "keys" = "letter"))]
        materials: Entries<char, String>,
    },
    /// Heights from the greys of a PNG.
    #[schemars(example = &r#"Image(picture: "tiles/ladder.png")"#)]
    Image {
        #[schemars(extend("names" = "picture"))]
        picture: String,
        #[serde(default)]
        at: Pair<Coordinate>,
        cell: Option<Whole<1, 65_536>>,
        #[schemars(example = &"(0, 255)")]
        heights: Option<Pair<Level>>,
        clear: Option<GroundFile>,
        #[schemars(extend("names" = "material"))]
        material: Option<String>,
    },
}

#[derive(Clone, Copy, Deserialize, Serialize, JsonSchema)]
#[serde(rename = "Ground")]
pub(crate) enum GroundFile {
    /// Level, at this height in px.
    #[schemars(example = &"Flat(32)")]
    Flat(Level),
    /// From this height at the left to that at the right.
    #[schemars(example = &"SlopeX(0, 32)")]
    SlopeX(Level, Level),
    /// From this height at the back to that at the front.
    #[schemars(example = &"SlopeY(32, 0)")]
    SlopeY(Level, Level),
    /// No floor.
    Pit,
    /// An invisible barrier of any height.
    Wall,
    /// Leaves the height alone.
    Keep,
}

impl From<GroundFile> for Ground {
    fn from(file: GroundFile) -> Self {
        match file {
            GroundFile::Flat(z) => Self::Flat(z.0 as i16),
            GroundFile::SlopeX(left, right) => Self::SlopeX(left.0 as i16, right.0 as i16),
            GroundFile::SlopeY(back, front) => Self::SlopeY(back.0 as i16, front.0 as i16),
            GroundFile::Pit => Self::Pit,
            GroundFile::Wall => Self::Wall,
            GroundFile::Keep => Self::Keep,
        }
    }
}

impl From<Ground> for GroundFile {
    fn from(ground: Ground) -> Self {
        let level = |z: i16| Whole(z.into());
        match ground {
            Ground::Flat(z) => Self::Flat(level(z)),
            Ground::SlopeX(left, right) => Self::SlopeX(level(left), level(right)),
            Ground::SlopeY(back, front) => Self::SlopeY(level(back), level(front)),
            Ground::Pit => Self::Pit,
            Ground::Wall => Self::Wall,
            Ground::Keep => Self::Keep,
        }
    }
}

/// A stage's ground, and the shapes that it is made of.
pub(crate) struct Painted {
    pub terrain: Terrain,
    pub outlines: Vec<Outline>,
    pub kept: Vec<Kept>,
    /// Whether every shape could be painted.
    pub valid: bool,
}

/// Paints the stage at `at`.
pub fn paint(
    size: IVec2,
    shapes: &[ShapeFile],
    names: &Names,
    files: &Files,
    at: &SourcePath,
) -> Option<Painted> {
    let painter =
        Painter::new(size.x as u32, size.y as u32).map_err(|error| at.field("size").fault(error)).ok()?;
    let valid = at.field("terrain").is_whole();
    let mut canvas =
        Canvas { names, files, painter, size: size.as_vec2(), work: 0.0, valid, kept: Kept::new() };
    canvas.painter.set_surfaces(names.library.materials().iter().map(|material| material.surface).collect());
    let (mut outlines, mut kept) = (Vec::new(), Vec::new());
    for (shape, at) in at.each("terrain", shapes) {
        outlines.push(canvas.shape(shape, &at));
        kept.push(std::mem::take(&mut canvas.kept));
        if canvas.work > MOST_PAINT {
            at.fault(format_args!(
                "the shapes up to here cover over {MOST_PAINT} px in all, which is the limit"
            ));
            return None;
        }
    }
    Some(Painted { terrain: canvas.painter.finish(), outlines, kept, valid: canvas.valid })
}

/// The least corner of a shape that is made of square cells, and their side in px.
type Cells = (Vec2, f32);

struct Canvas<'a> {
    names: &'a Names<'a>,
    files: &'a Files,
    painter: Painter,
    size: Vec2,
    /// Pixels painted so far.
    work: f64,
    valid: bool,
    /// The `Keep` cells of the shape that is being painted.
    kept: Kept,
}

impl Canvas<'_> {
    fn shape(&mut self, shape: &ShapeFile, at: &SourcePath) -> Outline {
        let (ShapeFile::Rect { material, .. }
        | ShapeFile::Polygon { material, .. }
        | ShapeFile::Grid { material, .. }
        | ShapeFile::Image { material, .. }) = shape;
        let material = self.names.material(material.as_ref(), at);
        match shape {
            &ShapeFile::Rect { x, y, ground, .. } => {
                let (min, max) = (Vec2::new(x.0[0], y.0[0]), Vec2::new(x.0[1], y.0[1]));
                self.rect(min, max, Paint { ground: ground.into(), material });
                Outline::Rect(min, max)
            }
            ShapeFile::Polygon { points, ground, .. } => {
                let points: Vec<_> = points.iter().map(|&point| point.into()).collect();
                self.polygon(&points, Paint { ground: (*ground).into(), material }, at);
                Outline::Polygon(points)
            }
            ShapeFile::Grid { at: corner, cell, legend, rows, materials, .. } => {
                let (corner, side) = ((*corner).into(), cell.0 as f32);
                let legend = read_legend(legend, materials, material, self.names, at);
                Outline::Cells(corner, side, self.grid((corner, side), &legend, rows, at))
            }
            ShapeFile::Image { picture, at: corner, cell, heights, clear, .. } => {
                let (corner, side) = ((*corner).into(), cell.map_or(1.0, |cell| cell.0 as f32));
                let (black, white) =
                    heights.map_or((0.0, 255.0), |Pair(low, high)| (low.0 as f32, high.0 as f32));
                let clear = paint_of(clear.map_or(Ground::Keep, Ground::from), material);
                let paint = |LumaA([grey, alpha]): LumaA<u16>| {
                    let z = (black + (white - black) * f32::from(grey) / f32::from(u16::MAX)).round();
                    let floor = Paint { ground: Ground::Flat(z as i16), material };
                    if alpha < u16::MAX / 2 { clear } else { floor }
                };
                let count = self.image((corner, side), picture, paint, &at.field("picture"));
                self.valid &= count.is_some();
                Outline::Cells(corner, side, count.unwrap_or(IVec2::ONE))
            }
        }
    }

    /// Counts the work of painting a box with this many more steps on each row, and says if it is allowed.
    fn afford(&mut self, min: Vec2, max: Vec2, steps_a_row: usize) -> bool {
        let extent = (max.min(self.size) - min.max(Vec2::ZERO)).max(Vec2::ZERO).as_dvec2();
        self.work += (extent.x + steps_a_row as f64) * extent.y;
        self.work <= MOST_PAINT
    }

    fn rect(&mut self, min: Vec2, max: Vec2, paint: Paint) {
        self.kept.push(paint.ground == Ground::Keep);
        if self.afford(min, max, 16) {
            self.painter.rect([min.x, max.x], [min.y, max.y], paint);
        }
    }

    /// Paints a row of cells. Those side by side that are alike are painted as one, unless they slope along it.
    fn row(&mut self, (corner, side): Cells, row: usize, cells: &[Paint]) {
        let (top, mut first) = (corner.y + row as f32 * side, 0);
        for run in cells.chunk_by(|a, b| a == b && !matches!(a.ground, Ground::SlopeX(..))) {
            let [left, right] = [first, first + run.len()].map(|column| corner.x + column as f32 * side);
            self.rect(Vec2::new(left, top), Vec2::new(right, top + side), run[0]);
            self.kept.extend(run[1..].iter().map(|paint| paint.ground == Ground::Keep));
            first += run.len();
        }
    }

    fn polygon(&mut self, points: &[Vec2], paint: Paint, at: &SourcePath) {
        self.kept.push(paint.ground == Ground::Keep);
        let (min, max) = bounds(points);
        if !at.field("points").require(points.len() >= 3, "a polygon needs at least 3 points") {
            self.valid = false;
        } else if self.afford(min, max, 16 * points.len()) {
            self.painter.polygon(points, paint);
        }
    }

    /// Returns the number of cells across and down.
    fn grid(
        &mut self,
        grid: Cells,
        legend: &BTreeMap<char, Paint>,
        rows: &[String],
        at: &SourcePath,
    ) -> IVec2 {
        let width = usual_width(rows);
        let legend_is_whole = at.field("legend").is_whole();
        self.valid &= at.field("rows").require(width > 0, "a grid needs at least one cell");
        let mut cells = Vec::new();
        for (y, (row, at)) in at.each("rows", rows).enumerate() {
            let mut unknown = Vec::new();
            cells.clear();
            for (x, character) in row.chars().enumerate() {
                let paint = legend.get(&character);
                let is_new = paint.is_none() && !unknown.contains(&character);
                if is_new && legend_is_whole && unknown.len() < 8 {
                    unknown.push(character);
                    let known =
                        legend.keys().map(|known| format!("{known:?}")).collect::<Vec<_>>().join(", ");
                    let help = Some(format!("the legend has {known}"));
                    at.character(x).fault_with(format_args!("{character:?} is not in the legend"), help);
                }
                cells.push(paint.copied().unwrap_or(Ground::Keep.into()));
            }
            let message = format_args!("this row has {} cells, but the others have {width}", cells.len());
            self.valid &= unknown.is_empty() & at.require(cells.len() == width, message);
            self.row(grid, y, &cells);
        }
        IVec2::new(width as i32, rows.len() as i32)
    }

    /// Gives the number of cells across and down, if the picture can be read.
    fn image(
        &mut self,
        grid: Cells,
        name: &str,
        paint: impl Fn(LumaA<u16>) -> Paint,
        at: &SourcePath,
    ) -> Option<IVec2> {
        let file = self.files.named(name, Role::Rules, at)?;
        let (decoder, count) = open_png(&file).map_err(|why| at.fault(why)).ok()?;
        self.work += READING * count.as_dvec2().element_product();
        (self.work <= MOST_PAINT).then_some(())?;
        let image = DynamicImage::from_decoder(decoder).map_err(unreadable(&file));
        let image = image.map_err(|why| at.fault(why)).ok()?.into_luma_alpha16();
        let mut cells = Vec::new();
        for (y, row) in image.rows().enumerate() {
            cells.clear();
            cells.extend(row.copied().map(&paint));
            self.row(grid, y, &cells);
        }
        Some(count)
    }
}

/// A shape's material goes only where the shape lays ground, so `Keep` leaves a cell wholly alone.
fn paint_of(ground: Ground, material: Option<MaterialId>) -> Paint {
    Paint { ground, material: material.filter(|_| !matches!(ground, Ground::Keep | Ground::Wall)) }
}

fn read_legend(
    grounds: &Entries<char, GroundFile>,
    materials: &Entries<char, String>,
    usual: Option<MaterialId>,
    names: &Names,
    at: &SourcePath,
) -> BTreeMap<char, Paint> {
    let mut legend: BTreeMap<_, _> =
        grounds.0.iter().map(|&(key, ground)| (key, paint_of(ground.into(), usual))).collect();
    for ((key, name), at) in at.each("materials", &materials.0) {
        match legend.get_mut(key) {
            Some(paint) => paint.material = names.material_at(name, &at),
            None => at.key().fault(format_args!("{key:?} is not in the legend")),
        }
    }
    legend
}

/// The commonest length of a row, so that the odd one out is blamed even if it comes first.
fn usual_width(rows: &[String]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    let widths = || rows.iter().map(|row| row.chars().count());
    widths().for_each(|width| *counts.entry(width).or_default() += 1);
    widths().rev().max_by_key(|width| counts[width]).unwrap_or_default()
}
