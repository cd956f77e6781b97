//! Turns marked tiles and objects into shapes.

use std::collections::BTreeMap;

use glam::{BVec3, IVec2, Vec2};
use tiled::{Object, Tile};

use super::layers::{FlatLayer, FlatMap, outline};
use super::marks::{Mark, Values};
use super::objects;
use crate::import::ground::Shape;
use crate::import::notes::{Notes, brief};
use crate::import::source::Allowance;
use crate::import::survey::Survey;
use crate::terrain::{Ground, bounds, corners};

const MOST_CORNERS: u64 = 200_000;

pub fn survey(flat: &FlatMap, is_plan: bool, notes: &mut Notes) -> Result<Survey, String> {
    let corners = Allowance::new(MOST_CORNERS, "corners for all shapes together");
    let mut surveyor = Surveyor { flat, is_plan, notes, corners, tiles: BTreeMap::new(), shapes: Vec::new() };
    for flat_layer in &flat.layers {
        surveyor.tiles(flat_layer)?;
        flat_layer.objects.iter().try_for_each(|object| surveyor.object(flat_layer, object))?;
    }
    let mut shapes = surveyor.shapes;
    shapes.sort_by(|(a, _), (b, _)| a.total_cmp(b));

    // A ledge that is seen at the bottom of the map stands in front of it.
    let front = |(height, shape): &(f32, Shape)| shape.bounds().1.y.min(flat.size.y as f32 + height) as i32;
    let depth = if is_plan { flat.size.y } else { shapes.iter().map(front).fold(flat.size.y, i32::max) };
    let size = flat.size.with_y(depth);
    let below =
        Shape::rect(Vec2::Y * flat.size.y as f32, size.as_vec2(), Ground::Wall, "below the map".to_owned());
    let shapes: Vec<_> = shapes.into_iter().map(|(_, shape)| shape).collect();
    let pockets = if is_plan { Vec::new() } else { walls_behind_ledges(&shapes) };
    Survey::new(size, [below].into_iter().chain(pockets).chain(shapes).collect())
}

/// A ledge that is painted against a wall leaves unseen floor between them when it is moved forward.
fn walls_behind_ledges(shapes: &[Shape]) -> Vec<Shape> {
    let mut walls = BTreeMap::<_, Vec<_>>::new();
    for (min, max) in shapes.iter().filter(|shape| shape.ground == Ground::Wall).map(Shape::bounds) {
        walls.entry(max.y.round() as i32).or_default().push(min.x..=max.x);
    }
    let fill = |ledge: &Shape| {
        let (Ground::Flat(height @ 1..), (min, max)) = (ledge.ground, ledge.bounds()) else { return None };
        let back = min.y - f32::from(height);
        let backed = walls
            .get(&(back.round() as i32))?
            .iter()
            .any(|wall| wall.contains(&min.x) && wall.contains(&max.x));
        backed.then(|| {
            Shape::rect(min.with_y(back), max.with_y(min.y), Ground::Wall, "behind a ledge".to_owned())
        })
    };
    shapes.iter().filter(|shape| shape.is_rect()).filter_map(fill).collect()
}

struct Surveyor<'a> {
    flat: &'a FlatMap<'a>,
    is_plan: bool,
    notes: &'a mut Notes,
    corners: Allowance,
    /// The marks of the tiles met so far, by the address of their tileset and their number in it.
    tiles: BTreeMap<(usize, u32), Mark>,
    /// Each with its greatest height.
    shapes: Vec<(f32, Shape)>,
}

impl Surveyor<'_> {
    /// Joins like cells into runs, and like runs into rectangles.
    fn tiles(&mut self, flat_layer: &FlatLayer) -> Result<(), String> {
        let mut marked = Vec::new();
        for (cell, tile) in &flat_layer.tiles {
            let mark = self.tile_mark(tile.get_tileset(), tile.id(), flat_layer.line());
            marked.push((
                *cell,
                mark.flipped(BVec3::new(tile.flip_h, tile.flip_v, tile.flip_d)).or(flat_layer.style.mark),
            ));
        }
        marked.retain(|(_, mark)| mark.ground().is_some());
        let mut blocks = Vec::<(IVec2, IVec2, Mark)>::new();
        let mut latest = BTreeMap::<_, usize>::new();
        for run in marked.chunk_by(|a, b| a.0 + IVec2::X == b.0 && a.1 == b.1 && !a.1.is_sloped()) {
            let (min, mark) = run[0];
            let (max, key) = (min + IVec2::new(run.len() as i32, 1), (min.x, run.len(), mark));
            match latest.get(&key) {
                Some(&above) if blocks[above].1.y == min.y && !mark.is_sloped() => blocks[above].1 = max,
                _ => {
                    latest.insert(key, blocks.len());
                    blocks.push((min, max, mark));
                }
            }
        }
        blocks.into_iter().try_for_each(|(min, max, mark)| {
            let [min, max] = [min, max].map(|cell| cell.as_vec2() * self.flat.cell + flat_layer.style.offset);
            self.lay(&corners(min, max), mark, &flat_layer.layer.name, flat_layer.line())
        })
    }

    /// Notes about a tile go on the line that first uses it.
    fn tile_mark(&mut self, tileset: &tiled::Tileset, id: u32, line: usize) -> Mark {
        let read = |tile: Tile| {
            if tile.collision.is_some() {
                self.notes.add(line, "a tile's collision shapes are left out; give it `wall` or `height`");
            }
            if tile.animation.is_some() {
                self.notes.add(line, "a tile's animation is left out");
            }
            Mark::read(Values { properties: &tile.properties, line }, &[], self.notes)
        };
        let key = (std::ptr::from_ref(tileset).addr(), id);
        *self.tiles.entry(key).or_insert_with(|| tileset.get_tile(id).map(read).unwrap_or_default())
    }

    fn object(&mut self, flat_layer: &FlatLayer, object: &Object) -> Result<(), String> {
        if objects::role(object).is_some() {
            return Ok(());
        }
        let (line, tile) = (object.id() as usize, object.get_tile());
        let inherited = tile.map_or_else(Mark::default, |tile| {
            self.tile_mark(tile.get_tileset(), tile.id(), line).flipped(BVec3::new(
                tile.flip_h,
                tile.flip_v,
                tile.flip_d,
            ))
        });
        let own = Mark::read(Values { properties: &object.properties, line }, &[], self.notes);
        let mark = own.or(inherited).or(flat_layer.style.mark);
        match outline(object).filter(|_| mark.ground().is_some()) {
            Some(points) => {
                let placing = flat_layer.placing(object);
                let points: Vec<_> =
                    points.into_iter().map(|point| placing.transform_point2(point)).collect();
                return self.lay(&points, mark, &object.name, line);
            }
            None if tile.is_none() => self.notes.add(line, objects::why_left_out(object)),
            None => {}
        }
        Ok(())
    }

    /// Lays the ground that is seen within an outline: a point at height h is seen h px above where it is.
    fn lay(&mut self, outline: &[Vec2], mark: Mark, name: &str, line: usize) -> Result<(), String> {
        self.corners.spend(outline.len() as u64)?;
        let (min, max) = bounds(outline);
        let lift = |point: Vec2| if self.is_plan { 0.0 } else { mark.height_at((point - min) / (max - min)) };
        let is_hidden =
            matches!(mark.floor, Some(Ground::SlopeY(..))) && min.y + lift(min) >= max.y + lift(max);
        let origin =
            if name.is_empty() { format!("line {line}") } else { format!("{}, line {line}", brief(name)) };
        let points = outline.iter().map(|&point| point + Vec2::Y * lift(point));
        let mut shape = Shape::polygon(points, mark.ground().unwrap_or(Ground::Keep), origin);
        shape.material = mark.material;
        if min.cmpge(max).any() || shape.is_empty() {
            self.notes.add(line, "this shape has no area, and is left out");
        } else if is_hidden {
            self.notes.add(line, "this slope falls by more than it is drawn tall, and is left out");
        } else {
            self.shapes.push((mark.height_at(Vec2::ZERO).max(mark.height_at(Vec2::ONE)), shape));
        }
        Ok(())
    }
}
