//! Turns the tiles and objects that have ground properties into shapes.

use std::collections::BTreeMap;

use glam::{BVec3, IVec2, Vec2};
use tiled::{Object, Tile};

use super::layers::{FlatLayer, FlatMap, outline};
use super::objects;
use super::properties::{GroundProps, Values};
use crate::import::ground::Shape;
use crate::import::notes::{Notes, brief};
use crate::import::source::Budget;
use crate::import::survey::Survey;
use crate::terrain::{Ground, bounds, corners};

const MOST_CORNERS: u64 = 200_000;

pub fn survey(flat: &FlatMap, is_plan: bool, notes: &mut Notes) -> Result<Survey, String> {
    let corners = Budget::new(MOST_CORNERS, "corners for all shapes together");
    let mut builder =
        ShapeBuilder { flat, is_plan, notes, corners, tiles: BTreeMap::new(), shapes: Vec::new() };
    for flat_layer in &flat.layers {
        builder.tiles(flat_layer)?;
        flat_layer.objects.iter().try_for_each(|object| builder.object(flat_layer, object))?;
    }
    let mut shapes = builder.shapes;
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
        let behind = walls.get(&(back.round() as i32))?;
        let backed = behind.iter().any(|wall| wall.contains(&min.x) && wall.contains(&max.x));
        backed.then(|| {
            Shape::rect(min.with_y(back), max.with_y(min.y), Ground::Wall, "behind a ledge".to_owned())
        })
    };
    shapes.iter().filter(|shape| shape.is_rect()).filter_map(fill).collect()
}

struct ShapeBuilder<'a> {
    flat: &'a FlatMap<'a>,
    is_plan: bool,
    notes: &'a mut Notes,
    corners: Budget,
    /// The properties of the tiles met so far, by the address of their tileset and their number in it.
    tiles: BTreeMap<(usize, u32), GroundProps>,
    /// Each with its greatest height.
    shapes: Vec<(f32, Shape)>,
}

impl ShapeBuilder<'_> {
    /// Joins like cells into runs, and like runs into rectangles.
    fn tiles(&mut self, flat_layer: &FlatLayer) -> Result<(), String> {
        let mut marked = Vec::new();
        for (cell, tile) in &flat_layer.tiles {
            let props = self.tile_props(tile.get_tileset(), tile.id(), flat_layer.line());
            let props = props.flipped(BVec3::new(tile.flip_h, tile.flip_v, tile.flip_d));
            marked.push((*cell, props.or(flat_layer.style.props)));
        }
        marked.retain(|(_, props)| props.ground().is_some());
        let mut blocks = Vec::<(IVec2, IVec2, GroundProps)>::new();
        let mut latest = BTreeMap::<_, usize>::new();
        for run in marked.chunk_by(|a, b| a.0 + IVec2::X == b.0 && a.1 == b.1 && !a.1.is_sloped()) {
            let (min, props) = run[0];
            let (max, key) = (min + IVec2::new(run.len() as i32, 1), (min.x, run.len(), props));
            match latest.get(&key) {
                Some(&above) if blocks[above].1.y == min.y && !props.is_sloped() => blocks[above].1 = max,
                _ => {
                    latest.insert(key, blocks.len());
                    blocks.push((min, max, props));
                }
            }
        }
        blocks.into_iter().try_for_each(|(min, max, props)| {
            let [min, max] = [min, max].map(|cell| cell.as_vec2() * self.flat.cell + flat_layer.style.offset);
            self.lay(&corners(min, max), props, &flat_layer.layer.name, flat_layer.line())
        })
    }

    /// Notes about a tile go on the line that first uses it.
    fn tile_props(&mut self, tileset: &tiled::Tileset, id: u32, line: usize) -> GroundProps {
        let read = |tile: Tile| {
            if tile.collision.is_some() {
                self.notes.add(line, "a tile's collision shapes are left out; give it `wall` or `height`");
            }
            if tile.animation.is_some() {
                self.notes.add(line, "a tile's animation is left out");
            }
            GroundProps::read(Values { properties: &tile.properties, line }, &[], self.notes)
        };
        let key = (std::ptr::from_ref(tileset).addr(), id);
        *self.tiles.entry(key).or_insert_with(|| tileset.get_tile(id).map(read).unwrap_or_default())
    }

    fn object(&mut self, flat_layer: &FlatLayer, object: &Object) -> Result<(), String> {
        if objects::role(object).is_some() {
            return Ok(());
        }
        let (line, tile) = (object.id() as usize, object.get_tile());
        let inherited = tile.map_or_else(GroundProps::default, |tile| {
            let flips = BVec3::new(tile.flip_h, tile.flip_v, tile.flip_d);
            self.tile_props(tile.get_tileset(), tile.id(), line).flipped(flips)
        });
        let own = GroundProps::read(Values { properties: &object.properties, line }, &[], self.notes);
        let props = own.or(inherited).or(flat_layer.style.props);
        match outline(object).filter(|_| props.ground().is_some()) {
            Some(points) => {
                let placing = flat_layer.placing(object);
                let points: Vec<_> =
                    points.into_iter().map(|point| placing.transform_point2(point)).collect();
                return self.lay(&points, props, &object.name, line);
            }
            None if tile.is_none() => self.notes.add(line, objects::why_left_out(object)),
            None => {}
        }
        Ok(())
    }

    /// Lays the ground that is seen within an outline: a point at height h is seen h px above where it is.
    fn lay(&mut self, outline: &[Vec2], props: GroundProps, name: &str, line: usize) -> Result<(), String> {
        self.corners.spend(outline.len() as u64)?;
        let (min, max) = bounds(outline);
        let lift =
            |point: Vec2| if self.is_plan { 0.0 } else { props.height_at((point - min) / (max - min)) };
        let is_hidden =
            matches!(props.floor, Some(Ground::SlopeY(..))) && min.y + lift(min) >= max.y + lift(max);
        let origin =
            if name.is_empty() { format!("line {line}") } else { format!("{}, line {line}", brief(name)) };
        let points = outline.iter().map(|&point| point + Vec2::Y * lift(point));
        let mut shape = Shape::polygon(points, props.ground().unwrap_or(Ground::Keep), origin);
        shape.material = props.material;
        if min.cmpge(max).any() || shape.is_empty() {
            self.notes.add(line, "this shape has no area, and is left out");
        } else if is_hidden {
            self.notes.add(line, "this slope falls by more than it is drawn tall, and is left out");
        } else {
            self.shapes.push((props.height_at(Vec2::ZERO).max(props.height_at(Vec2::ONE)), shape));
        }
        Ok(())
    }
}
