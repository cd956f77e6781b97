//! Flattens a map's groups into one list of layers, each with what it inherits.

use std::f32::consts::TAU;

use glam::{Affine2, IVec2, Mat2, Vec2, Vec4};
use tiled::{ChunkData, Layer, LayerTile, LayerType, Map, Object, ObjectAlignment, ObjectShape, TileLayer};

use super::properties::{GroundProps, Values};
use crate::import::ground::tidy;
use crate::import::notes::{Notes, brief};
use crate::import::survey::Survey;
use crate::terrain::corners;

pub(crate) struct FlatMap<'a> {
    pub map: &'a Map,
    /// The size of a cell, in px.
    pub cell: Vec2,
    /// The size of the map, in px.
    pub size: IVec2,
    /// From the lowest.
    pub layers: Vec<FlatLayer<'a>>,
}

/// A layer that is not a group.
pub(crate) struct FlatLayer<'a> {
    pub layer: Layer<'a>,
    pub style: Style,
    /// Its tiles, row by row, with their cells.
    pub tiles: Vec<(IVec2, LayerTile<'a>)>,
    pub objects: Vec<Object<'a>>,
}

/// What a layer has from itself and the groups round it.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub offset: Vec2,
    pub parallax: Vec2,
    /// Multiplies red, green, blue and alpha.
    pub tint: Vec4,
    pub visible: bool,
    pub foreground: bool,
    pub props: GroundProps,
}

impl<'a> FlatMap<'a> {
    /// The map grows to hold any tiles that lie outside its own size.
    pub fn new(map: &'a Map, notes: &mut Notes) -> Result<Self, String> {
        let (parallax, tint, props) = (Vec2::ONE, Vec4::ONE, GroundProps::default());
        let style = Style { offset: Vec2::ZERO, parallax, tint, visible: true, foreground: false, props };
        let mut layers = Vec::new();
        map.layers().for_each(|layer| flatten(layer, style, &mut layers, notes));

        let cell = Vec2::new(map.tile_width as f32, map.tile_height as f32);
        let cells = layers.iter().flat_map(|flat_layer| &flat_layer.tiles).map(|(cell, _)| cell.as_vec2());
        let whole = (Vec2::ZERO, Vec2::new(map.width as f32, map.height as f32));
        let (min, max) = cells.fold(whole, |(min, max), cell| (min.min(cell), max.max(cell + 1.0)));
        let size = Survey::check_size(((max - min) * cell).as_ivec2())?;
        if size.min_element() == 0 {
            return Err("this map has no area".to_owned());
        }
        if min != Vec2::ZERO {
            let shift = min.abs() * cell;
            notes.add(None, format_args!("everything is moved by {shift} px, so that the map starts at 0"));
            layers.iter_mut().for_each(|flat_layer| flat_layer.style.offset += shift);
        }
        Ok(Self { map, cell, size, layers })
    }
}

impl FlatLayer<'_> {
    pub fn line(&self) -> usize {
        self.layer.id() as usize
    }

    /// Takes points from an object's own space, where its top left is the origin, to the map's.
    pub fn placing(&self, object: &Object) -> Affine2 {
        let (sin, cos) = libm::sincosf(tidy(object.rotation).to_radians());
        let turn = Mat2::from_cols(Vec2::new(cos, sin), Vec2::new(-sin, cos));
        let at = (Vec2::new(object.x, object.y) + self.style.offset).map(tidy);
        let anchor = object.get_tile().map_or(Vec2::ZERO, |tile| anchor(tile.get_tileset().object_alignment));
        Affine2::from_mat2_translation(turn, at) * Affine2::from_translation(-anchor * extent(object))
    }
}

pub fn extent(object: &Object) -> Vec2 {
    match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height } => Vec2::new(width, height).map(tidy),
        _ => Vec2::ZERO,
    }
}

/// The point of a tile object that its position gives, as shares of its size.
pub fn anchor(alignment: ObjectAlignment) -> Vec2 {
    Vec2::from(match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    })
}

fn flatten<'a>(layer: Layer<'a>, outer: Style, layers: &mut Vec<FlatLayer<'a>>, notes: &mut Notes) {
    let style = outer.inside(&layer, notes);
    let mut flat_layer = FlatLayer { layer, style, tiles: Vec::new(), objects: Vec::new() };
    match layer.layer_type() {
        LayerType::Group(group) => {
            return group.layers().for_each(|each| flatten(each, style, layers, notes));
        }
        LayerType::Tiles(tiles) => flat_layer.tiles = cells(&tiles),
        LayerType::Objects(objects) => flat_layer.objects = objects.objects().collect(),
        LayerType::Image(_) => {}
    }
    layers.push(flat_layer);
}

fn cells<'a>(layer: &TileLayer<'a>) -> Vec<(IVec2, LayerTile<'a>)> {
    let TileLayer::Infinite(layer) = layer else { return Vec::new() };
    let side = ChunkData::WIDTH as i32;
    let mut cells = Vec::new();
    for (corner, chunk) in layer.chunks() {
        let places = (0..side * side).map(|index| IVec2::new(index % side, index / side));
        let corner = IVec2::from(corner) * side;
        cells.extend(places.filter_map(|at| Some((corner + at, chunk.get_tile(at.x, at.y)?))));
    }
    cells.sort_by_key(|(cell, _)| (cell.y, cell.x));
    cells
}

impl Style {
    fn inside(self, layer: &Layer, notes: &mut Notes) -> Self {
        let values = Values { properties: &layer.properties, line: layer.id() as usize };
        if layer.blend_mode != "normal" {
            notes.add(values.line, format_args!("the blend mode `{}` is left out", brief(&layer.blend_mode)));
        }
        let tint =
            layer.tint_color.map_or([u8::MAX; 4], |tint| [tint.red, tint.green, tint.blue, tint.alpha]);
        let tint =
            Vec4::from(tint.map(f32::from)) / 255.0 * Vec4::ONE.with_w(tidy(layer.opacity).clamp(0.0, 1.0));
        Self {
            offset: (self.offset + Vec2::new(layer.offset_x, layer.offset_y)).map(tidy),
            parallax: (self.parallax * Vec2::new(layer.parallax_x, layer.parallax_y)).map(tidy),
            tint: self.tint * tint,
            visible: self.visible && layer.visible,
            foreground: values.flag("foreground", notes).unwrap_or(self.foreground),
            props: GroundProps::read(values, &["foreground"], notes).or(self.props),
        }
    }
}

/// An ellipse or a capsule becomes a polygon with this many points, a quarter of them at each corner.
const ROUND_CORNERS: u8 = 28;

/// The corners of an object that encloses something, in its own space.
pub fn outline(object: &Object) -> Option<Vec<Vec2>> {
    let size = extent(object);
    match &object.shape {
        ObjectShape::Rect { .. } => Some(corners(Vec2::ZERO, size).to_vec()),
        ObjectShape::Ellipse { .. } => Some(rounded(size, size / 2.0)),
        ObjectShape::Capsule { .. } => Some(rounded(size, Vec2::splat(size.min_element() / 2.0))),
        ObjectShape::Polygon { points } => Some(points.iter().map(|&point| point.into()).collect()),
        _ => None,
    }
}

/// A box with corners of these radii.
fn rounded(size: Vec2, radii: Vec2) -> Vec<Vec2> {
    let each = ROUND_CORNERS / 4;
    let point = |index: u8| {
        let (quarter, step) = (index / each, index % each);
        let (sin, cos) =
            libm::sincosf((f32::from(quarter) + f32::from(step) / f32::from(each - 1)) * TAU / 4.0);
        corners(radii, size - radii)[usize::from(quarter)] - Vec2::new(cos, sin) * radii
    };
    (0..ROUND_CORNERS).map(point).collect()
}
