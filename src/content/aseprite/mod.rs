//! Reads an Aseprite file as a sheet: frames are cells, tags are animations, and slices are boxes.

mod blend;
mod cels;
mod compose;
mod file;

use std::sync::Arc;

use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use glam::{IVec2, Vec3};

use super::files::FileStore;
use super::picture::MOST_PIXELS;
use super::text::composed;
use super::{Animation, Colour, Hand, Picture, Sheet};
use crate::input::TICK_RATE;
use crate::physics::Aabb;
use file::Sprite;

const MOST_TAGGED: usize = 16_384;

pub fn read(bytes: &[u8], store: &FileStore) -> Result<Sheet, String> {
    let file = Sprite::read(bytes)?;
    let (canvas, stretch) =
        (IVec2::new(file.header.width.into(), file.header.height.into()), pixel_shape(&file));
    let cell = canvas * stretch;
    store.afford_pixels(measure(&file, cell)?)?;
    let pixels = stretched(compose::frames(&file, canvas)?, canvas.x, stretch);
    let picture = Picture::from_rgba(cell.with_y(cell.y * file.frames.len() as i32), pixels);
    let mut sheet = Sheet::plain(Arc::new(picture), Some(cell));
    let named = |name: &str| file.slices.iter().find(|slice| slice.name.eq_ignore_ascii_case(name));
    let [origin_slice, hurt, hit, hand, portrait] = ["origin", "hurt", "hit", "hand", "portrait"].map(named);
    let slice = |slice: Option<&SliceChunk>, frame: usize| {
        let keys = &slice?.slice_keys;
        let key = keys.iter().rfind(|key| key.frame_number as usize <= frame);
        let key = key.filter(|key| key.width > 0 && key.height > 0)?;
        let limit = |number: i64| number.clamp(-4096, 4096) as i32;
        let pivot = key.pivot.map(|pivot| IVec2::new(limit(pivot.x.into()), limit(pivot.y.into())) * stretch);
        let size = IVec2::new(limit(key.width.into()), limit(key.height.into()));
        Some((IVec2::new(limit(key.x.into()), limit(key.y.into())) * stretch, size * stretch, pivot))
    };
    if let Some((corner, size, pivot)) = slice(origin_slice, 0).or_else(|| slice(hurt, 0)) {
        sheet.origin = corner + pivot.unwrap_or(IVec2::new(size.x / 2, size.y - 1));
    }
    sheet.portrait = slice(portrait, 0)
        .and_then(|(corner, size, _)| crop(&sheet.picture, corner, (corner + size).min(cell)));
    let origin = sheet.origin;
    let frames = 0..file.frames.len();
    // A box stands on the origin's row, so a slice whose last row is that one starts at z = 0.
    let to_box = |(corner, size, _): (IVec2, IVec2, _)| {
        let from_origin = |at: IVec2| Vec3::new((at.x - origin.x) as f32, 0.0, (origin.y + 1 - at.y) as f32);
        Aabb::between(from_origin(corner), from_origin(corner + size))
    };
    sheet.hurt_boxes = frames.clone().map(|frame| slice(hurt, frame).map(to_box)).collect();
    sheet.hit_boxes = frames.clone().map(|frame| slice(hit, frame).map(to_box)).collect();
    let hand = |&cell: &u16| {
        slice(hand, cell.into())
            .map(|(corner, size, _)| Hand((corner + size / 2 - origin) * IVec2::new(1, -1), 1))
    };
    let mut runs =
        Vec::from_iter(file.tags.is_empty().then(|| ("idle".to_owned(), (0..frames.end as u16).collect())));
    let has_idle = file.tags.iter().any(|tag| tag.name == "idle");
    for tag in &file.tags {
        // Every sheet starts with an `idle`, which only that exact spelling replaces.
        let is_idle = !has_idle && tag.name.eq_ignore_ascii_case("idle");
        let name = if is_idle { "idle".to_owned() } else { composed(tag.name).into_owned() };
        let cells = order(tag, frames.end).ok_or_else(|| format!("the tag `{}` has no frames", tag.name))?;
        runs.push((name, cells));
    }
    for (name, cells) in runs {
        let length = |&cell: &u16| {
            ((u32::from(file.frames[usize::from(cell)].milliseconds) * TICK_RATE + 500) / 1000).max(1)
        };
        let (ticks, hands) =
            (cells.iter().map(length).collect(), cells.iter().map(hand).collect::<Option<_>>());
        sheet.add_animation(Animation { name, ticks, hands: hands.unwrap_or_default(), cells });
    }
    Ok(sheet)
}

/// The part of a picture from one corner up to another, unless that is nothing.
fn crop(picture: &Picture, first: IVec2, end: IVec2) -> Option<Arc<Picture>> {
    let first = first.max(IVec2::ZERO);
    let rows = (first.y..end.y).flat_map(|y| &picture.row(y)[first.x as usize..end.x as usize]);
    let bytes = rows.flat_map(|colour| colour.0);
    first.cmplt(end).all().then(|| Arc::new(Picture::from_rgba(end - first, bytes.collect())))
}

/// The frames of a tag, in the order in which they play.
fn order(tag: &Tag, frames: usize) -> Option<Vec<u16>> {
    let mut cells: Vec<_> = tag.frames.clone().filter(|&cell| usize::from(cell) < frames).collect();
    if matches!(tag.animation_direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse) {
        cells.reverse();
    }
    // A ping-pong that plays once goes only one way.
    if matches!(tag.animation_direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse)
        && tag.animation_repeat != 1
    {
        cells.extend(cells.clone().into_iter().skip(1).rev().skip(1));
    }
    (!cells.is_empty()).then_some(cells)
}

/// The pixel count of all frames together, if the file is within the limits.
fn measure(file: &Sprite, cell: IVec2) -> Result<u64, String> {
    let area = cell.as_u64vec2().element_product().saturating_mul(file.frames.len() as u64);
    if area == 0 || area > MOST_PIXELS {
        Err(format!("its frames must have from 1 to {MOST_PIXELS} px in all"))
    } else if file.tags.iter().map(|tag| tag.frames.len()).sum::<usize>() > MOST_TAGGED {
        Err(format!("its tags may have at most {MOST_TAGGED} frames in all"))
    } else {
        Ok(area)
    }
}

/// How many of the game's pixels one of the file's covers, across and down.
fn pixel_shape(file: &Sprite) -> IVec2 {
    let ratio = IVec2::new(file.header.pixel_width.into(), file.header.pixel_height.into());
    let shared = (1..=ratio.min_element()).rfind(|&factor| ratio % factor == IVec2::ZERO);
    shared.map_or(IVec2::ONE, |factor| ratio / factor)
}

/// The RGBA bytes of a picture, with each pixel repeated across and down.
fn stretched(pixels: Vec<Colour>, width: i32, by: IVec2) -> Vec<u8> {
    if by == IVec2::ONE {
        return bytemuck::cast_slice(&pixels).to_vec();
    }
    let rows = pixels.chunks(width as usize).flat_map(|row| std::iter::repeat_n(row, by.y as usize));
    rows.flatten().flat_map(|colour| std::iter::repeat_n(colour.0, by.x as usize)).flatten().collect()
}
