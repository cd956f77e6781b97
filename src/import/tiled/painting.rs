//! Paints a map's visible layers into the backdrop, and those that scroll apart into layers of their own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use glam::{Affine2, BVec2, BVec3, IVec2, Vec2, Vec4};
use image::{Pixel, Rgba, RgbaImage};
use tiled::{
    DrawOrder, FillMode, Image, ImageLayer, LayerType, Object, RenderOrder, TileRenderSize, Tileset,
};

use super::layers::{FlatLayer, FlatMap, Style, anchor, extent};
use super::objects;
use crate::import::built_in;
use crate::import::notes::{Notes, brief};
use crate::import::picture::{self, ImageLoader, size};
use crate::import::plan::{Layer, Scenery};
use crate::terrain::{bounds, corners};

pub fn paint(flat: &FlatMap, is_plan: bool, images: ImageLoader, notes: &mut Notes) -> Scenery {
    let sky = flat.map.background_color.map(|colour| [colour.red, colour.green, colour.blue]);
    let mut scenery = Scenery { sky, ..Scenery::default() };
    let mut painter = Painter { flat, notes, images, pictures: BTreeMap::new() };
    for flat_layer in flat.layers.iter().filter(|flat_layer| has_pictures(flat_layer)) {
        let Style { visible, foreground, parallax, .. } = flat_layer.style;
        let painted = if !visible {
            Err("it is hidden".to_owned())
        } else if foreground || parallax != Vec2::ONE {
            let in_front =
                foreground || parallax.x > 1.0 || (parallax.x == 1.0 && scenery.backdrop.is_some());
            painter.apart(flat_layer).map(|layer| scenery.add(layer, in_front))
        } else if is_plan {
            Err("the map is a ground plan".to_owned())
        } else {
            painter.backdrop(flat_layer, &mut scenery.backdrop)
        };
        if let Err(reason) = painted {
            let name = brief(&flat_layer.layer.name);
            painter.notes.add(flat_layer.line(), format_args!("the layer `{name}` is not painted: {reason}"));
        }
    }
    // With nothing in it, a backdrop would only hide the ground.
    scenery.backdrop.take_if(|backdrop| backdrop.picture.pixels().all(|pixel| pixel[3] == 0));
    scenery
}

fn has_pictures(flat_layer: &FlatLayer) -> bool {
    let is_image = flat_layer.layer.as_image_layer().is_some_and(|layer| layer.image.is_some());
    is_image || !flat_layer.tiles.is_empty() || flat_layer.objects.iter().any(is_scenery)
}

/// The engine draws everything else that has a role.
fn is_scenery(object: &Object) -> bool {
    object.get_tile().is_some() && matches!(objects::role(object), None | Some("exit"))
}

struct Sprite {
    picture: Rc<RgbaImage>,
    corner: IVec2,
    size: IVec2,
}

/// A picture's file, and the colour in it that is clear.
type Source = (PathBuf, Option<[u8; 3]>);

struct Painter<'a> {
    flat: &'a FlatMap<'a>,
    notes: &'a mut Notes,
    images: ImageLoader,
    pictures: BTreeMap<Source, Option<Rc<RgbaImage>>>,
}

impl Painter<'_> {
    fn backdrop(&mut self, flat_layer: &FlatLayer, backdrop: &mut Option<Layer>) -> Result<(), String> {
        let backdrop = match backdrop {
            Some(backdrop) => backdrop,
            None => backdrop.insert(Layer::new(self.images.canvas(self.flat.size)?)),
        };
        self.flat_layer(&mut backdrop.picture, flat_layer)
    }

    fn apart(&mut self, flat_layer: &FlatLayer) -> Result<Layer, String> {
        let Style { offset, parallax, .. } = flat_layer.style;
        let mut layer;
        if let Some(image) = flat_layer.layer.as_image_layer() {
            let sprite = self.whole(&image, flat_layer.line()).ok_or("it has no picture")?;
            let height =
                if image.repeat_y { self.flat.size.y.max(built_in::view().y) } else { sprite.size.y };
            layer = Layer::new(self.images.canvas(sprite.size.with_y(height))?);
            layer.at = if image.repeat_y { offset.with_y(0.0) } else { offset };
            layer.repeat = image.repeat_x;
            self.image(&mut layer.picture, flat_layer, offset - layer.at)?;
        } else {
            layer = Layer::new(self.images.canvas(self.flat.size)?);
            self.flat_layer(&mut layer.picture, flat_layer)?;
        }
        // In Tiled, layers line up when the middle of the view is at the map's parallax origin.
        let origin = Vec2::new(self.flat.map.parallax_origin_x, self.flat.map.parallax_origin_y);
        layer.at += (1.0 - parallax) * (built_in::view().as_vec2() / 2.0 - origin);
        layer.parallax = parallax;
        Ok(layer)
    }

    fn flat_layer(&mut self, canvas: &mut RgbaImage, flat_layer: &FlatLayer) -> Result<(), String> {
        match flat_layer.layer.layer_type() {
            LayerType::Image(_) => self.image(canvas, flat_layer, flat_layer.style.offset),
            LayerType::Objects(_) => self.objects(canvas, flat_layer),
            _ => self.tiles(canvas, flat_layer),
        }
    }

    fn image(&mut self, canvas: &mut RgbaImage, flat_layer: &FlatLayer, at: Vec2) -> Result<(), String> {
        let Some(layer) = flat_layer.layer.as_image_layer() else { return Ok(()) };
        let Some(sprite) = self.whole(&layer, flat_layer.line()) else { return Ok(()) };
        let (at, repeats) = (at.round().as_ivec2(), BVec2::new(layer.repeat_x, layer.repeat_y));
        let first = IVec2::select(repeats, -(-at).rem_euclid(sprite.size), at);
        let end = IVec2::select(repeats, size(canvas), at + 1);
        for y in (first.y..end.y).step_by(sprite.size.y as usize) {
            for x in (first.x..end.x).step_by(sprite.size.x as usize) {
                let placing = Affine2::from_translation(IVec2::new(x, y).as_vec2());
                let placing = placing * Affine2::from_scale(sprite.size.as_vec2());
                self.stamp(canvas, &sprite, placing, flat_layer.style.tint)?;
            }
        }
        Ok(())
    }

    /// A tile stands on the bottom left corner of its cell.
    fn tiles(&mut self, canvas: &mut RgbaImage, flat_layer: &FlatLayer) -> Result<(), String> {
        let order = match self.flat.map.render_order {
            RenderOrder::RightDown => IVec2::new(1, 1),
            RenderOrder::RightUp => IVec2::new(1, -1),
            RenderOrder::LeftDown => IVec2::new(-1, 1),
            RenderOrder::LeftUp => IVec2::new(-1, -1),
        };
        let mut tiles: Vec<_> = flat_layer.tiles.iter().collect();
        tiles.sort_by_key(|(cell, _)| (cell.y * order.y, cell.x * order.x));
        for (cell, tile) in tiles {
            let tileset = tile.get_tileset();
            let Some(sprite) = self.sprite(tileset, tile.id(), flat_layer.line()) else { continue };
            let room = match tileset.tile_render_size {
                TileRenderSize::Grid => self.flat.cell,
                TileRenderSize::Tile => sprite.size.as_vec2(),
            };
            let (inset, size) = fit(tileset, &sprite, room);
            let turned = |size: Vec2| if tile.flip_d { Vec2::new(size.y, size.x) } else { size };
            let foot = (cell.as_vec2() + Vec2::Y) * self.flat.cell + flat_layer.style.offset;
            let corner =
                foot - Vec2::Y * turned(room) + turned(inset) + nudge(tileset) * size / sprite.size.as_vec2();
            let placing = Affine2::from_translation(corner)
                * Affine2::from_scale(turned(size))
                * flipping(BVec3::new(tile.flip_h, tile.flip_v, tile.flip_d));
            self.stamp(canvas, &sprite, placing, flat_layer.style.tint)?;
        }
        Ok(())
    }

    fn objects(&mut self, canvas: &mut RgbaImage, flat_layer: &FlatLayer) -> Result<(), String> {
        let mut objects: Vec<_> = flat_layer.objects.iter().filter(|object| is_scenery(object)).collect();
        if flat_layer.layer.as_object_layer().is_some_and(|layer| layer.draw_order == DrawOrder::TopDown) {
            objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        for (object, tile) in objects.into_iter().filter_map(|object| Some((object, object.get_tile()?))) {
            let (line, tileset) = (object.id() as usize, tile.get_tileset());
            if !object.visible {
                self.notes.add(line, "this object is not painted: it is hidden");
                continue;
            }
            let Some(sprite) = self.sprite(tileset, tile.id(), line) else { continue };
            let (given, own) = (extent(object), sprite.size.as_vec2());
            let room = if given == Vec2::ZERO { own } else { given };
            let (inset, size) = fit(tileset, &sprite, room);
            let shift =
                inset + nudge(tileset) * size / own - anchor(tileset.object_alignment) * (room - given);
            let placing = flat_layer.placing(object)
                * Affine2::from_translation(shift)
                * Affine2::from_scale(size)
                * flipping(BVec3::new(tile.flip_h, tile.flip_v, tile.flip_d));
            self.stamp(canvas, &sprite, placing, flat_layer.style.tint * Vec4::ONE.with_w(object.opacity))?;
        }
        Ok(())
    }

    /// Draws a sprite where `placing` takes the unit square.
    fn stamp(
        &mut self,
        canvas: &mut RgbaImage,
        sprite: &Sprite,
        placing: Affine2,
        tint: Vec4,
    ) -> Result<(), String> {
        let (min, max) =
            bounds(&corners(Vec2::ZERO, Vec2::ONE).map(|corner| placing.transform_point2(corner)));
        let [min, max] = [min.floor(), max.ceil()].map(|at| at.as_ivec2().clamp(IVec2::ZERO, size(canvas)));
        self.images.draw(max - min)?;
        let (back, extent) =
            (Affine2::from_scale(sprite.size.as_vec2()) * placing.inverse(), sprite.size.as_vec2());
        for y in min.y..max.y {
            for x in min.x..max.x {
                let from = back.transform_point2(IVec2::new(x, y).as_vec2() + 0.5);
                if (from.cmpge(Vec2::ZERO) & from.cmplt(extent)).all() {
                    let from = (sprite.corner + from.as_ivec2()).as_uvec2();
                    let colour = Vec4::from(sprite.picture[(from.x, from.y)].0.map(f32::from)) * tint;
                    canvas[(x as u32, y as u32)].blend(&Rgba(colour.round().as_u8vec4().to_array()));
                }
            }
        }
        Ok(())
    }

    fn whole(&mut self, layer: &ImageLayer, line: usize) -> Option<Sprite> {
        let picture = self.picture(layer.image.as_ref()?, line)?;
        Some(Sprite { corner: IVec2::ZERO, size: size(&picture), picture })
    }

    /// A tile's part of its own picture, or of its tileset's.
    fn sprite(&mut self, tileset: &Tileset, id: u32, line: usize) -> Option<Sprite> {
        let tile = tileset.get_tile(id);
        let own = tile.as_ref().and_then(|tile| tile.image.as_ref().zip(tile.image_rect.as_ref()));
        let found = if let Some((image, part)) = own {
            let (picture, given) = (self.picture(image, line)?, IVec2::new(part.width, part.height));
            let size = IVec2::select(given.cmpgt(IVec2::ZERO), given, size(&picture));
            Some(Sprite { picture, corner: IVec2::new(part.x, part.y), size })
        } else if let Some(image) = &tileset.image {
            cell_of(self.picture(image, line)?, tileset, id)
        } else {
            None
        };
        let fits = |sprite: &Sprite| {
            let last_corner = size(&sprite.picture) - sprite.size;
            (sprite.corner.cmpge(IVec2::ZERO) & sprite.corner.cmple(last_corner)).all()
        };
        let found = found.filter(fits);
        if found.is_none() {
            let name = brief(&tileset.name);
            self.notes.add(line, format_args!("tiles that `{name}` has no picture for are left out"));
        }
        found
    }

    fn picture(&mut self, image: &Image, line: usize) -> Option<Rc<RgbaImage>> {
        let clear = image.transparent_colour.map(|colour| [colour.red, colour.green, colour.blue]);
        let load = || {
            let picture = self.images.read(&image.source).and_then(|bytes| self.images.decode(&bytes));
            let name = brief(&image.source.file_name().unwrap_or_default().to_string_lossy());
            let note =
                |reason| self.notes.add(line, format_args!("the picture `{name}` is left out: {reason}"));
            let mut picture = picture.map_err(note).ok()?;
            if let Some(colour) = clear {
                picture::clear_colour(&mut picture, colour);
            }
            Some(Rc::new(picture))
        };
        self.pictures.entry((image.source.clone(), clear)).or_insert_with(load).clone()
    }
}

fn cell_of(picture: Rc<RgbaImage>, tileset: &Tileset, id: u32) -> Option<Sprite> {
    let numbers = [tileset.tile_width, tileset.tile_height, tileset.margin, tileset.spacing];
    let [width, height, margin, spacing] = numbers.map(|number| number.min(u16::MAX.into()));
    let columns = (picture.width() + spacing).checked_sub(margin)?.checked_div(width + spacing)?;
    let start =
        |index: u32, side: u32| i32::try_from(index.checked_mul(side + spacing)?.checked_add(margin)?).ok();
    let corner = IVec2::new(start(id.checked_rem(columns)?, width)?, start(id / columns, height)?);
    Some(Sprite { picture, corner, size: IVec2::new(width as i32, height as i32) })
}

/// How far into its room a tile starts, and its size there.
fn fit(tileset: &Tileset, sprite: &Sprite, room: Vec2) -> (Vec2, Vec2) {
    let size = match tileset.fill_mode {
        FillMode::Stretch => room,
        FillMode::PreserveAspectFit => sprite.size.as_vec2() * (room / sprite.size.as_vec2()).min_element(),
    };
    ((room - size) / 2.0, size)
}

fn nudge(tileset: &Tileset) -> Vec2 {
    IVec2::new(tileset.offset_x, tileset.offset_y).as_vec2()
}

/// Flips the unit square: first about its diagonal, and then across and down.
fn flipping(BVec3 { x: across, y: down, z: diagonal }: BVec3) -> Affine2 {
    let swap = if diagonal { Affine2::from_cols(Vec2::Y, Vec2::X, Vec2::ZERO) } else { Affine2::IDENTITY };
    let mirrored = Vec2::from(BVec2::new(across, down));
    Affine2::from_translation(mirrored) * Affine2::from_scale(1.0 - 2.0 * mirrored) * swap
}
