//! The shapes of a stage's `terrain`, checked and painted.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use image::DynamicImage;
use serde::Deserialize;

use crate::content::files::{Files, Role};
use crate::content::kind::Names;
use crate::content::picture::read_png;
use crate::content::text::Place;
use crate::content::text::values::{Coordinate, Entries, Level, Pair, Span, Whole};
use crate::terrain::{Ground, MaterialId, Paint, Painter, Terrain, crossings};

/// All of a stage's shapes together may cover this many pixels, which takes about a second to paint.
const MOST_PAINT: f64 = 2e9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Shape")]
pub enum ShapeFile {
    Rect {
        x: Span,
        y: Span,
        ground: GroundFile,
        material: Option<String>,
    },
    Polygon {
        points: Vec<Pair<Coordinate>>,
        ground: GroundFile,
        material: Option<String>,
    },
    Grid {
        #[serde(default)]
        at: Pair<Coordinate>,
        cell: Whole<1, 65_536>,
        legend: Entries<char, GroundFile>,
        rows: Vec<String>,
        material: Option<String>,
        #[serde(default)]
        materials: Entries<char, String>,
    },
    Image {
        picture: String,
        #[serde(default)]
        at: Pair<Coordinate>,
        cell: Option<Whole<1, 65_536>>,
        heights: Option<Pair<Level>>,
        clear: Option<GroundFile>,
        material: Option<String>,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Ground")]
pub enum GroundFile {
    Flat(Level),
    SlopeX(Level, Level),
    SlopeY(Level, Level),
    Pit,
    Wall,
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

/// The ground that a shape covers, as far as can be told without opening a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// From this corner to that.
    Rect(Vec2, Vec2),
    /// Round these points.
    Polygon(Vec<Vec2>),
    /// From this corner, in cells of this side, this many across and down.
    Cells(Vec2, f32, IVec2),
}

impl Outline {
    /// Its corners, in order.
    pub fn corners(&self) -> Vec<Vec2> {
        let rect = |min: Vec2, max: Vec2| vec![min, min.with_x(max.x), max, min.with_y(max.y)];
        match *self {
            Self::Rect(min, max) => rect(min, max),
            Self::Polygon(ref points) => points.clone(),
            Self::Cells(corner, side, count) => rect(corner, corner + count.as_vec2() * side),
        }
    }

    /// Whether a point is inside it.
    pub fn covers(&self, point: Vec2) -> bool {
        crossings(&self.corners(), point.y.into()).filter(|&x| x <= point.x.into()).count() % 2 == 1
    }
}

impl ShapeFile {
    pub(super) fn outline(&self) -> Outline {
        match self {
            Self::Rect { x, y, .. } => Outline::Rect(Vec2::new(x.0[0], y.0[0]), Vec2::new(x.0[1], y.0[1])),
            Self::Polygon { points, .. } => {
                Outline::Polygon(points.iter().map(|&point| point.into()).collect())
            }
            Self::Grid { at, cell, rows, .. } => Outline::Cells(
                (*at).into(),
                cell.0 as f32,
                IVec2::new(usual_width(rows) as i32, rows.len() as i32),
            ),
            Self::Image { at, cell, .. } => {
                Outline::Cells((*at).into(), cell.map_or(1.0, |cell| cell.0 as f32), IVec2::ONE)
            }
        }
    }
}

/// Paints the stage at `at`, and says whether every shape could be.
pub fn paint(
    size: IVec2,
    shapes: &[ShapeFile],
    names: &Names,
    files: &Files,
    at: &Place,
) -> Option<(Terrain, bool)> {
    let painter =
        Painter::new(size.x as u32, size.y as u32).map_err(|error| at.field("size").fault(error)).ok()?;
    let mut canvas = Canvas { painter, size: size.as_vec2(), work: 0.0 };
    canvas.painter.set_surfaces(names.library.materials().iter().map(|material| material.surface).collect());
    let mut sound = at.field("terrain").is_whole();
    for (shape, at) in at.each("terrain", shapes) {
        sound &= canvas.shape(shape, names, files, &at).is_some();
        if canvas.work > MOST_PAINT {
            at.fault(format_args!(
                "the shapes up to here cover over {MOST_PAINT} px in all, which is the limit"
            ));
            return None;
        }
    }
    Some((canvas.painter.finish(), sound))
}

struct Canvas {
    painter: Painter,
    size: Vec2,
    /// Pixels painted so far.
    work: f64,
}

impl Canvas {
    fn shape(&mut self, shape: &ShapeFile, names: &Names, files: &Files, at: &Place) -> Option<()> {
        let (ShapeFile::Rect { material, .. }
        | ShapeFile::Polygon { material, .. }
        | ShapeFile::Grid { material, .. }
        | ShapeFile::Image { material, .. }) = shape;
        let material = names.material(material.as_ref(), at);
        match shape {
            &ShapeFile::Rect { x, y, ground, .. } => {
                self.rect(
                    Vec2::new(x.0[0], y.0[0]),
                    Vec2::new(x.0[1], y.0[1]),
                    Paint { ground: ground.into(), material },
                );
                Some(())
            }
            ShapeFile::Polygon { points, ground, .. } => {
                self.polygon(points, Paint { ground: (*ground).into(), material }, at)
            }
            ShapeFile::Grid { at: corner, cell, legend, rows, materials, .. } => {
                let legend = read_legend(legend, materials, material, names, at);
                self.grid((*corner).into(), cell.0 as f32, &legend, rows, at)
            }
            ShapeFile::Image { picture, at: corner, cell, heights, clear, .. } => {
                let at = at.field("picture");
                let image =
                    read_png(&files.named(picture, Role::Rules, &at)?, &at, DynamicImage::from_decoder)?
                        .into_luma_alpha16();
                let (black, white) =
                    heights.map_or((0.0, 255.0), |Pair(low, high)| (low.0 as f32, high.0 as f32));
                let clear = paint_of(clear.map_or(Ground::Keep, Ground::from), material);
                for (x, y, &image::LumaA([grey, alpha])) in image.enumerate_pixels() {
                    let z = (black + (white - black) * f32::from(grey) / f32::from(u16::MAX)).round();
                    let paint = if alpha < u16::MAX / 2 {
                        clear
                    } else {
                        Paint { ground: Ground::Flat(z as i16), material }
                    };
                    self.cell(
                        (*corner).into(),
                        cell.map_or(1.0, |cell| cell.0 as f32),
                        (x as usize, y as usize),
                        paint,
                    );
                }
                Some(())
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
        if self.afford(min, max, 16) {
            self.painter.rect([min.x, max.x], [min.y, max.y], paint);
        }
    }

    fn cell(&mut self, corner: Vec2, side: f32, (column, row): (usize, usize), paint: Paint) {
        let min = corner + Vec2::new(column as f32, row as f32) * side;
        self.rect(min, min + side, paint);
    }

    fn polygon(&mut self, points: &[Pair<Coordinate>], paint: Paint, at: &Place) -> Option<()> {
        let points: Vec<Vec2> = points.iter().map(|&point| point.into()).collect();
        at.field("points").require(points.len() >= 3, "a polygon needs at least 3 points").then_some(())?;
        let (min, max) =
            points.iter().fold((points[0], points[0]), |(min, max), &p| (min.min(p), max.max(p)));
        if self.afford(min, max, 16 * points.len()) {
            self.painter.polygon(&points, paint);
        }
        Some(())
    }

    fn grid(
        &mut self,
        corner: Vec2,
        side: f32,
        legend: &BTreeMap<char, Paint>,
        rows: &[String],
        at: &Place,
    ) -> Option<()> {
        let width = usual_width(rows);
        let legend_is_whole = at.field("legend").is_whole();
        let mut sound = at.field("rows").require(width > 0, "a grid needs at least one cell");
        for (y, (row, at)) in at.each("rows", rows).enumerate() {
            let length = row.chars().count();
            sound &= at.require(
                length == width,
                format_args!("this row has {length} cells, but the others have {width}"),
            );
            let mut strangers = Vec::new();
            for (x, character) in row.chars().enumerate() {
                match legend.get(&character) {
                    Some(&paint) => self.cell(corner, side, (x, y), paint),
                    None if legend_is_whole && strangers.len() < 8 && !strangers.contains(&character) => {
                        strangers.push(character);
                        let known =
                            legend.keys().map(|known| format!("{known:?}")).collect::<Vec<_>>().join(", ");
                        let help = Some(format!("the legend has {known}"));
                        at.character(x).fault_with(format_args!("{character:?} is not in the legend"), help);
                    }
                    None => {}
                }
            }
            sound &= strangers.is_empty();
        }
        sound.then_some(())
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
    at: &Place,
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
