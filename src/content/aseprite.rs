//! Reads an Aseprite file as a sheet: frames are cells, tags are animations, and slices are boxes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::loader::{AsepriteFile, LayerSelection, Tag};
use glam::{IVec2, Vec3};

use super::files::Shelf;
use super::picture::MOST_PIXELS;
use super::{Animation, Hand, Picture, Sheet};
use crate::input::TICK_RATE;
use crate::physics::Aabb;

/// The flag of a layer that is only there to be traced over. The decoder's own constant for it is wrong.
const REFERENCE_LAYER: u16 = 64;
const MOST_DRAWN: u64 = 4 * MOST_PIXELS;
const MOST_TAGGED: usize = 16_384;

pub fn read(bytes: &[u8], shelf: &Shelf) -> Result<Sheet, String> {
    // The decoder indexes by numbers that it takes from the file, and a damaged file must not end the program.
    catch_unwind(AssertUnwindSafe(|| decode(bytes, shelf)))
        .unwrap_or_else(|_| Err("its contents are damaged".to_owned()))
}

fn decode(bytes: &[u8], shelf: &Shelf) -> Result<Sheet, String> {
    let file = AsepriteFile::load(bytes).map_err(|error| error.to_string())?;
    let cell = IVec2::new(file.size().0.into(), file.size().1.into());
    shelf.afford_pixels(measure(&file, cell)?)?;
    let mut sheet = Sheet::plain(Arc::new(render(&file, cell)?), Some(cell));
    let slice = |name: &str, frame: usize| {
        let keys = &file.slices().iter().find(|slice| slice.name.eq_ignore_ascii_case(name))?.slice_keys;
        let key = keys
            .iter()
            .rfind(|key| key.frame_number as usize <= frame)
            .filter(|key| key.width > 0 && key.height > 0)?;
        let limit = |number: i64| number.clamp(-4096, 4096) as i32;
        let pivot = key.pivot.map(|pivot| IVec2::new(limit(pivot.x.into()), limit(pivot.y.into())));
        let size = IVec2::new(limit(key.width.into()), limit(key.height.into()));
        Some((IVec2::new(limit(key.x.into()), limit(key.y.into())), size, pivot))
    };
    if let Some((corner, size, pivot)) = slice("origin", 0).or_else(|| slice("hurt", 0)) {
        sheet.origin = corner + pivot.unwrap_or(IVec2::new(size.x / 2, size.y - 1));
    }
    sheet.portrait = slice("portrait", 0)
        .and_then(|(corner, size, _)| crop(&sheet.picture, corner, (corner + size).min(cell)));
    let origin = sheet.origin;
    let frames = 0..file.frames().len();
    // A box stands on the origin's row, so a slice whose last row is that one starts at z = 0.
    let to_box = |(corner, size, _): (IVec2, IVec2, _)| {
        let from_origin = |at: IVec2| Vec3::new((at.x - origin.x) as f32, 0.0, (origin.y + 1 - at.y) as f32);
        Aabb::between(from_origin(corner), from_origin(corner + size))
    };
    sheet.hurt_boxes = frames.clone().map(|frame| slice("hurt", frame).map(to_box)).collect();
    sheet.hit_boxes = frames.clone().map(|frame| slice("hit", frame).map(to_box)).collect();
    let hand = |&cell: &u16| {
        slice("hand", cell.into())
            .map(|(corner, size, _)| Hand((corner + size / 2 - origin) * IVec2::new(1, -1), 1))
    };
    let whole = Tag {
        name: "idle".to_owned(),
        range: 0..=frames.end as u16 - 1,
        direction: AnimationDirection::Forward,
        repeat: None,
    };
    for tag in if file.tags().is_empty() { std::slice::from_ref(&whole) } else { file.tags() } {
        let cells = order(tag, frames.end).ok_or_else(|| format!("the tag `{}` has no frames", tag.name))?;
        let length = |&cell: &u16| {
            ((u32::from(file.frames()[usize::from(cell)].duration) * TICK_RATE + 500) / 1000).max(1)
        };
        let (ticks, hands) =
            (cells.iter().map(length).collect(), cells.iter().map(hand).collect::<Option<_>>());
        sheet.add_animation(Animation {
            name: tag.name.clone(),
            ticks,
            hands: hands.unwrap_or_default(),
            cells,
        });
    }
    Ok(sheet)
}

/// The part of a picture from one corner up to another, unless that is nothing.
fn crop(picture: &Picture, first: IVec2, end: IVec2) -> Option<Arc<Picture>> {
    let first = first.max(IVec2::ZERO);
    let rows = (first.y..end.y).flat_map(|y| &picture.row(y)[first.x as usize..end.x as usize]);
    first
        .cmplt(end)
        .all()
        .then(|| Arc::new(Picture::from_rgba(end - first, rows.flat_map(|colour| colour.0).collect())))
}

/// The frames of a tag, in the order in which they play.
fn order(tag: &Tag, frames: usize) -> Option<Vec<u16>> {
    let mut cells: Vec<_> = tag.range.clone().filter(|&cell| usize::from(cell) < frames).collect();
    if matches!(tag.direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse) {
        cells.reverse();
    }
    if matches!(tag.direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse) {
        cells.extend(cells.clone().into_iter().skip(1).rev().skip(1));
    }
    (!cells.is_empty()).then_some(cells)
}

/// The pixels of all its frames, if it is within the limits.
fn measure(file: &AsepriteFile, cell: IVec2) -> Result<u64, String> {
    let area_of = |(width, height): (u16, u16)| u64::from(width) * u64::from(height);
    let stored: u64 = file.images.iter().map(|image| area_of((image.width, image.height))).sum();
    let drawn: u64 = file.frames().iter().flat_map(|frame| &frame.cels).map(|cel| area_of(cel.size)).sum();
    let area = cell.as_u64vec2().element_product() * file.frames().len() as u64;
    if area == 0 || area > MOST_PIXELS || stored > MOST_PIXELS {
        Err(format!("its frames must have from 1 to {MOST_PIXELS} px in all"))
    } else if drawn > MOST_DRAWN {
        Err(format!("its cels, with every link counted, may have at most {MOST_DRAWN} px in all"))
    } else if file.tags().iter().map(|tag| tag.range.len().max(1)).sum::<usize>() > MOST_TAGGED {
        Err(format!("its tags may have at most {MOST_TAGGED} frames in all"))
    } else {
        Ok(area)
    }
}

/// Every frame, one under another, from the layers that are visible.
fn render(file: &AsepriteFile, cell: IVec2) -> Result<Picture, String> {
    let areas = file.images.iter().map(|image| u64::from(image.width) * u64::from(image.height));
    if let Some(layer) = file.file.layers.iter().find(|layer| layer.layer_type == LayerType::Tilemap) {
        return Err(format!("`{}` is a tilemap; convert it to a plain layer", layer.name));
    }
    for (index, area) in areas.enumerate() {
        file.load_image(index, &mut vec![0; area as usize * 4]).map_err(|error| error.to_string())?;
    }
    // A layer in a hidden group is hidden too.
    let mut hidden_from = None;
    let visible = file.file.layers.iter().zip(file.layers()).map(|(nested, layer)| {
        hidden_from = hidden_from
            .filter(|&level| nested.child_level > level)
            .or((!layer.visible).then_some(nested.child_level));
        hidden_from.is_none() && nested.flags.bits() & REFERENCE_LAYER == 0
    });
    let frame_bytes = 4 * cell.element_product() as usize;
    let (layers, mut pixels) =
        (LayerSelection::Mask(visible.collect()), vec![0; frame_bytes * file.frames().len()]);
    for (index, frame) in pixels.chunks_mut(frame_bytes).enumerate() {
        file.render_frame(index, frame, &layers).map_err(|error| error.to_string())?;
    }
    Ok(Picture::from_rgba(cell.with_y(cell.y * file.frames().len() as i32), pixels))
}
