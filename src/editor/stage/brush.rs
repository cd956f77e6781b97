//! Paints the cells of grids.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};

use super::toolbox::Painted;
use super::{Brush, Document, Editor, Step, ValuePath};
use crate::content::Outline;
use crate::content::format::{Entries, GroundFile, ShapeFile, Whole, writing};
use crate::terrain::Height;

/// A grid that the brush makes is at most this many cells wide and deep, so that its rows fit on a line.
const GRID_CELLS: IVec2 = IVec2::new(96, 32);
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
const LETTERS: &str = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&*+-:;<=>?@^|~";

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

impl Editor {
    /// Paints from one point to another, and says whether the text changed.
    pub(super) fn paint(&mut self, from: Vec2, to: Vec2, painted: &mut Painted) -> bool {
        let (count, size) =
            ((from.distance(to) / 2.0).min(4096.0) as u32, self.stage.terrain.size().as_vec2());
        let mut points: Vec<_> =
            (0..=count).rev().map(|step| to.lerp(from, step as f32 / count.max(1) as f32)).collect();
        let (mut dabs, fills) =
            (BTreeMap::<usize, Vec<(IVec2, String)>>::new(), self.toolbox.brush == Brush::Fill);
        while let Some(point) = points.pop() {
            let on_stage = point.min_element() >= 0.0 && point.cmplt(size).all();
            let grid = on_stage.then(|| self.grid_at(point).or_else(|| self.add_grid(point))).flatten();
            let is_filled =
                |grid: &Grid| fills && painted.contains(&(grid.number, grid.cell_at(point).to_array()));
            let Some(grid) = grid.filter(|grid| !is_filled(grid)) else { continue };
            for cell in self.cells_under_brush(&grid, point) {
                if painted.insert((grid.number, cell.to_array())) {
                    let ground = self.ground_for(grid.middle_of(cell));
                    dabs.entry(grid.number).or_default().extend(ground.map(|ground| (cell, ground)));
                    points.extend(self.spills(&grid, cell).filter(|_| fills));
                }
            }
        }
        let material = self.toolbox.material.as_deref().filter(|_| self.toolbox.brush != Brush::Erase);
        let mut changed = false;
        for (number, cells) in dabs {
            let grid = ValuePath::to("terrain").item(number);
            changed |= set_cells(&mut self.document, &grid, &cells, material).is_some();
        }
        changed
    }

    /// The places just outside a grid that are next to one of its cells and level with it.
    fn spills(&self, grid: &Grid, cell: IVec2) -> impl Iterator<Item = Vec2> {
        let height = |cell| self.stage.terrain.height_at(grid.middle_of(cell).as_ivec2());
        let outside = SIDES.map(|way| cell + way).into_iter().filter(|&next| !grid.has(next));
        outside.filter(move |&next| height(next) == height(cell)).map(|next| grid.middle_of(next))
    }

    /// Whether a shape is made of cells, and the one at a point leaves the ground beneath it alone.
    pub(super) fn is_clear_at(&self, shape: &ValuePath, point: Vec2) -> bool {
        let Some((_, &Step::Item(number))) = shape.split() else { return false };
        let outline = self.outlines().and_then(|outlines| outlines.get(number));
        matches!(outline, Some(Outline::Cells(..))) && self.stage.keeps(number, point)
    }

    /// What each shape covers, unless a faulty one is left out, so that their numbers are not the file's.
    pub(super) fn outlines(&self) -> Option<&[Outline]> {
        (self.stage.outlines.len() == self.document.count(&ValuePath::to("terrain")))
            .then_some(&self.stage.outlines)
    }

    /// The corner and the side of the square that the brush would paint at a point.
    pub fn brush_square(&self, point: Vec2) -> (Vec2, f32) {
        let new_grid = (Vec2::ZERO, self.new_cell_side() as f32);
        let (corner, side) = self.grid_at(point).map_or(new_grid, |grid| (grid.corner, grid.side));
        let is_one_cell = matches!(self.toolbox.brush, Brush::Fill | Brush::Pick);
        let width = if is_one_cell { 1 } else { self.toolbox.brush_width };
        (corner + (((point - corner) / side).floor() - ((width - 1) / 2) as f32) * side, width as f32 * side)
    }

    fn new_cell_side(&self) -> i32 {
        self.toolbox.snap.max(4)
    }

    /// The grid that decides the ground at a point: the last shape there, if that is a grid.
    fn grid_at(&self, point: Vec2) -> Option<Grid> {
        let number = self.outlines()?.iter().rposition(|outline| outline.covers(point))?;
        let Outline::Cells(corner, side, count) = self.stage.outlines[number] else { return None };
        self.document.get(&ValuePath::to("terrain").item(number).field("rows"))?;
        Some(Grid { number, corner, side, count })
    }

    /// Lays a new grid, which leaves the ground alone, over the part of the stage that holds a point.
    fn add_grid(&mut self, point: Vec2) -> Option<Grid> {
        let (side, terrain) = (self.new_cell_side(), ValuePath::to("terrain"));
        if self.toolbox.brush == Brush::Erase || self.outlines().is_none() {
            return None;
        }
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
        self.document.push(&terrain, &writing::value(&grid))?;
        self.rebuild();
        self.grid_at(point)
    }

    fn cells_under_brush(&self, grid: &Grid, point: Vec2) -> Vec<IVec2> {
        let (pressed, width) = (grid.cell_at(point), self.toolbox.brush_width);
        if self.toolbox.brush != Brush::Fill {
            let square = (0..width)
                .flat_map(|y| (0..width).map(move |x| pressed + IVec2::new(x, y) - (width - 1) / 2));
            return square.filter(|&cell| grid.has(cell)).collect();
        }
        let height = |cell| self.stage.terrain.height_at(grid.middle_of(cell).as_ivec2());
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

    /// The ground that the brush gives the cell round a point.
    fn ground_for(&self, point: Vec2) -> Option<String> {
        let z = match (self.toolbox.brush, self.stage.terrain.height_at(point.as_ivec2())) {
            (Brush::Erase, _) => return Some("Keep".to_owned()),
            (Brush::Set | Brush::Fill, _) => self.toolbox.height,
            (Brush::Raise, Height::Floor(z)) => z + Brush::STEP,
            (Brush::Lower, Height::Floor(z)) => z - Brush::STEP,
            _ => return None,
        };
        Some(format!("Flat({z})"))
    }
}

/// Writes cells of a grid, adding to its legend what that lacks. Gives `None` if nothing changed.
fn set_cells(
    document: &mut Document,
    grid: &ValuePath,
    cells: &[(IVec2, String)],
    material: Option<&str>,
) -> Option<()> {
    let mut letters = BTreeMap::new();
    let mut rows = BTreeMap::<i32, Vec<char>>::new();
    for (cell, ground) in cells {
        let letter = *letters.entry(ground).or_insert_with(|| letter_for(document, grid, ground, material));
        let row = rows.entry(cell.y).or_insert_with(|| {
            let written = document.read::<String>(&grid.field("rows").item(cell.y as usize));
            written.unwrap_or_default().chars().collect()
        });
        row.get_mut(cell.x as usize).into_iter().zip(letter).for_each(|(old, new)| *old = new);
    }
    let rewrite = |(y, letters): (i32, Vec<char>)| {
        let (path, row) = (grid.field("rows").item(y as usize), String::from_iter(letters));
        (document.read::<String>(&path)? != row).then(|| document.set(&path, &ron::to_string(&row).ok()?))?
    };
    (rows.into_iter().filter_map(rewrite).count() > 0).then_some(())
}

/// The letter that stands for this ground and material. With no material asked for, any will do.
fn letter_for(
    document: &mut Document,
    grid: &ValuePath,
    ground: &str,
    material: Option<&str>,
) -> Option<char> {
    let keyed = |map: &str| -> Vec<(char, String)> {
        let entries = document.children(&grid.field(map)).into_iter();
        entries.filter_map(|(key, value)| Some((ron::from_str(key?).ok()?, value.to_owned()))).collect()
    };
    let (legend, materials, usual) =
        (keyed("legend"), keyed("materials"), document.get(&grid.field("material")).map(str::to_owned));
    let wanted = material.map(ron::to_string).transpose().ok()?;
    let own = |letter: char| materials.iter().find(|entry| entry.0 == letter).map(|entry| &entry.1);
    let suits = |letter: char| match &wanted {
        Some(wanted) => own(letter).or(usual.as_ref()) == Some(wanted),
        None => own(letter).is_none(),
    };
    let is_ground = |written: &str| written.split_whitespace().collect::<String>() == ground;
    if let Some(&(letter, _)) = legend.iter().find(|(letter, known)| is_ground(known) && suits(*letter)) {
        return Some(letter);
    }
    // A digit that counts the height's steps makes the rows readable.
    let height = ground.trim_matches(|c: char| !c.is_ascii_digit() && c != '-').parse::<u32>().ok();
    let digit = height.filter(|z| z % 8 == 0).and_then(|z| char::from_digit(z / 8, 36));
    let fitting = digit.or((ground == "Keep").then_some('.'));
    let mut candidates = fitting.into_iter().chain(LETTERS.chars()).chain('À'..'ɏ');
    let letter = candidates.find(|letter| legend.iter().all(|entry| entry.0 != *letter))?;
    document.put(&grid.field("legend"), &format!("{letter:?}"), ground)?;
    if let Some(name) = wanted.filter(|name| Some(name) != usual.as_ref()) {
        document.put(&grid.field("materials"), &format!("{letter:?}"), &name)?;
    }
    Some(letter)
}
