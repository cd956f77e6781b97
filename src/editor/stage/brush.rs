//! Works out which cells a stroke of the brush paints, and with what.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};

use super::cells::set_cells;
use super::finding::in_step;
use super::{Brush, StageEditor, Toolbox};
use crate::content::format::{Entries, GroundFile, ShapeFile, Whole, writing};
use crate::content::{Outline, Stage};
use crate::editor::{Document, ValuePath};
use crate::terrain::Height;

/// A grid that the brush makes is at most this many cells wide and deep, so that its rows fit on a line.
const GRID_CELLS: IVec2 = IVec2::new(96, 32);
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

#[derive(Clone, Copy)]
struct Grid {
    number: usize,
    corner: Vec2,
    side: f32,
    count: IVec2,
}

impl Grid {
    fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.corner) / self.side).floor().as_ivec2()
    }

    fn middle_of(&self, cell: IVec2) -> Vec2 {
        self.corner + (cell.as_vec2() + 0.5) * self.side
    }

    fn has(&self, cell: IVec2) -> bool {
        cell.min_element() >= 0 && cell.cmplt(self.count).all()
    }
}

/// A stage as it was before a stroke, and the shapes that it has with the grids that the stroke adds.
struct Canvas<'a> {
    stage: &'a Stage,
    toolbox: &'a Toolbox,
    added: Vec<Grid>,
    /// The first and the last place of the stroke.
    ends: [Vec2; 2],
}

/// Paints at some places, each with a height if it is not the brush's own.
pub(super) fn paint(
    dabs: &[(Vec2, Option<i16>)],
    toolbox: &Toolbox,
    stage: &Stage,
    document: &mut Document,
) -> Option<()> {
    in_step(&stage.outlines, "terrain", document)?;
    let (first, last) = (dabs.first()?, dabs.last()?);
    let brush = if first.1.is_some() { Brush::Set } else { toolbox.brush };
    let toolbox = &Toolbox { brush, ..toolbox.clone() };
    let mut canvas = Canvas { stage, toolbox, added: Vec::new(), ends: [first.0, last.0] };
    let mut painted = BTreeMap::<usize, (Grid, BTreeMap<[i32; 2], Option<i16>>)>::new();
    let mut waiting: Vec<_> = dabs.iter().rev().copied().collect();
    while let Some((point, height)) = waiting.pop() {
        let is_on_stage = point.min_element() >= 0.0 && point.cmplt(stage.terrain.size().as_vec2()).all();
        let grid =
            is_on_stage.then(|| canvas.grid_at(point, document).or_else(|| canvas.add_grid(point, document)));
        let Some(grid) = grid.flatten() else { continue };
        let (_, cells) = painted.entry(grid.number).or_insert_with(|| (grid, BTreeMap::new()));
        if brush == Brush::Fill && cells.contains_key(&grid.cell_at(point).to_array()) {
            continue;
        }
        for cell in canvas.cells_under_brush(&grid, point) {
            cells.insert(cell.to_array(), height);
            waiting.extend(
                canvas.spills(&grid, cell).filter(|_| brush == Brush::Fill).map(|point| (point, None)),
            );
        }
    }
    let material = toolbox.material.as_deref().filter(|_| brush != Brush::Erase);
    painted.into_values().try_for_each(|(grid, cells)| {
        let ground = |(cell, height): ([i32; 2], _)| {
            Some((cell.into(), canvas.ground_for(&grid, cell.into(), height)?))
        };
        let cells: Vec<_> = cells.into_iter().filter_map(ground).collect();
        set_cells(document, &ValuePath::to("terrain").item(grid.number), &cells, material)
    })
}

impl StageEditor {
    /// The corner and the side of the square that the brush would paint at a point.
    pub fn brush_square(&self, point: Vec2) -> (Vec2, f32) {
        let canvas =
            Canvas { stage: &self.stage, toolbox: &self.toolbox, added: Vec::new(), ends: [point; 2] };
        let grid = canvas.grid_at(point, self.document());
        let (corner, side) =
            grid.map_or((Vec2::ZERO, canvas.new_cell_side() as f32), |grid| (grid.corner, grid.side));
        let is_one_cell = matches!(self.toolbox.brush, Brush::Fill | Brush::Pick);
        let width = if is_one_cell { 1 } else { self.toolbox.brush_width };
        (corner + (((point - corner) / side).floor() - ((width - 1) / 2) as f32) * side, width as f32 * side)
    }
}

impl Canvas<'_> {
    fn height(&self, point: Vec2) -> Height {
        self.stage.terrain.height_at(point.floor().as_ivec2())
    }

    fn floor(&self, point: Vec2) -> Option<i16> {
        if let Height::Floor(z) = self.height(point) { Some(z) } else { None }
    }

    /// The places just outside a grid that are next to one of its cells and level with it.
    fn spills(&self, grid: &Grid, cell: IVec2) -> impl Iterator<Item = Vec2> {
        let height = |cell| self.height(grid.middle_of(cell));
        let outside = SIDES.map(|way| cell + way).into_iter().filter(|&next| !grid.has(next));
        outside.filter(move |&next| height(next) == height(cell)).map(|next| grid.middle_of(next))
    }

    fn new_cell_side(&self) -> i32 {
        self.toolbox.snap.max(4)
    }

    /// The grid that decides the ground at a point: the last shape there, if that is a grid.
    fn grid_at(&self, point: Vec2, document: &Document) -> Option<Grid> {
        self.added.iter().rfind(|grid| grid.has(grid.cell_at(point))).copied().or_else(|| {
            let number = self.stage.outlines.iter().rposition(|outline| outline.covers(point))?;
            let Outline::Cells(corner, side, count) = self.stage.outlines[number] else { return None };
            let is_grid = document.get(&ValuePath::to("terrain").item(number))?.starts_with("Grid");
            is_grid.then_some(Grid { number, corner, side, count })
        })
    }

    /// Lays a new grid, which leaves the ground alone, over the part of the stage that holds a point.
    fn add_grid(&mut self, point: Vec2, document: &mut Document) -> Option<Grid> {
        let side = (self.toolbox.brush != Brush::Erase).then(|| self.new_cell_side())?;
        let corner = point.as_ivec2() / (GRID_CELLS * side) * GRID_CELLS * side;
        let count = ((self.stage.terrain.size() - corner + side - 1) / side).min(GRID_CELLS);
        let grid = ShapeFile::Grid {
            at: corner.as_vec2().into(),
            cell: Whole(side),
            legend: Entries(vec![('.', GroundFile::Keep)]),
            rows: vec![".".repeat(count.x as usize); count.y as usize],
            material: None,
            materials: Entries::default(),
        };
        let number = document.push(&ValuePath::to("terrain"), &writing::value(&grid))?.index()?;
        self.added.push(Grid { number, corner: corner.as_vec2(), side: side as f32, count });
        self.added.last().copied()
    }

    fn cells_under_brush(&self, grid: &Grid, point: Vec2) -> Vec<IVec2> {
        let (pressed, width) = (grid.cell_at(point), self.toolbox.brush_width);
        if self.toolbox.brush != Brush::Fill {
            let square = (0..width)
                .flat_map(|y| (0..width).map(move |x| pressed + IVec2::new(x, y) - (width - 1) / 2));
            return square.filter(|&cell| grid.has(cell)).collect();
        }
        let height = |cell| self.height(grid.middle_of(cell));
        let (mut cells, mut seen, mut next) = (vec![pressed], BTreeSet::from([pressed.to_array()]), 0);
        while let Some(&cell) = cells.get(next) {
            let around = SIDES.map(|way| cell + way);
            cells.extend(around.into_iter().filter(|&cell| {
                grid.has(cell) && height(cell) == height(pressed) && seen.insert(cell.to_array())
            }));
            next += 1;
        }
        cells
    }

    /// The ground that the brush gives a cell.
    fn ground_for(&self, grid: &Grid, cell: IVec2, height: Option<i16>) -> Option<String> {
        let middle = grid.middle_of(cell);
        let z = match self.toolbox.brush {
            Brush::Erase => return Some("Keep".to_owned()),
            Brush::Slope => return Some(self.slope_across(middle, grid.side)),
            Brush::Set | Brush::Fill | Brush::Pick => height.unwrap_or(self.toolbox.height),
            Brush::Raise => self.floor(middle)? + Brush::STEP,
            Brush::Lower => self.floor(middle)? - Brush::STEP,
            Brush::Smooth => {
                let own = self.floor(middle)?;
                let around = (0..9).map(|at| grid.middle_of(cell + IVec2::new(at % 3 - 1, at / 3 - 1)));
                let sum: f32 = around.map(|point| f32::from(self.floor(point).unwrap_or(own))).sum();
                Some((sum / 9.0).round() as i16).filter(|&mean| mean != own)?
            }
        };
        Some(format!("Flat({z})"))
    }

    /// A cell's part of the slope between the cells at the stroke's ends, along the axis that the stroke is longer
    /// on. If they are level, it goes to the chosen height.
    fn slope_across(&self, middle: Vec2, side: f32) -> String {
        let way = self.ends[1] - self.ends[0];
        let axis = usize::from(way.y.abs() > way.x.abs());
        let [first, last] = self.ends.map(|end| self.floor(end).unwrap_or(0));
        let [first, last] = [first, if last == first { self.toolbox.height } else { last }].map(f32::from);
        let cell_of = |end: Vec2| middle[axis] + ((end[axis] - middle[axis]) / side).round() * side;
        let (from, to) = (cell_of(self.ends[0]), cell_of(self.ends[1]));
        let beyond = (side * 0.5).copysign(way[axis]);
        let height = |at: f32| {
            first + (last - first) * ((at - from + beyond) / (to - from + 2.0 * beyond)).clamp(0.0, 1.0)
        };
        match [-0.5, 0.5].map(|edge| height(middle[axis] + edge * side).round() as i16) {
            [near, far] if near == far => format!("Flat({near})"),
            [near, far] => format!("Slope{}({near}, {far})", ["X", "Y"][axis]),
        }
    }
}
