//! Every frame of a kind, with its boxes.

use glam::IVec2;

use super::{Cut, Frame, Pen, Sprites, ink};
use crate::content::{Animation, Colour, Font, Kind, MOST_PIXELS, Move, Sheet};
use crate::physics::Aabb;

const PAPER: Colour = Colour::hex(0x56566e);
/// Rows wrap at about this width, in px.
const WIDTH: i32 = 1280;
const GAP: i32 = 6;

struct Tile {
    cell: u16,
    hurt_box: Aabb,
    hit_box: Option<Aabb>,
    caption: String,
}

impl Frame {
    /// Each of a kind's moves and each of its other animations: hurt boxes in blue, hit boxes in red, and
    /// under each frame its ticks. There is none for a kind with no sheet, or with too many frames to draw.
    pub(crate) fn contact_sheet(kind: &Kind, font: &Font) -> Option<Self> {
        let sheet = kind.look.sheet.as_deref()?;
        let strips = strips(kind, sheet);
        let tiles = strips.iter().flat_map(|(_, tiles)| tiles);
        let boxes = tiles.flat_map(|tile| tile.hit_box.iter().chain([&tile.hurt_box]));
        let (mut first, mut end) = (-sheet.origin, sheet.cell - sheet.origin);
        for (corner, size) in boxes.map(flatten) {
            first = first.min(corner);
            end = end.max(corner + size);
        }
        let (room, line) = (end - first + 2, font.line_height);
        let mut pen = IVec2::splat(GAP);
        let place_strip = |(title, tiles): &(String, Vec<Tile>)| {
            let width = (room.x * tiles.len() as i32).max(font.width(title));
            if pen.x > GAP && pen.x + width > WIDTH {
                pen = IVec2::new(GAP, pen.y + room.y + 2 * line + GAP);
            }
            pen.x += width + 3 * GAP;
            (pen - IVec2::X * (width + 3 * GAP), pen.x)
        };
        let places: Vec<_> = strips.iter().map(place_strip).collect();
        let size = IVec2::new(places.iter().map(|place| place.1).max()?, pen.y + room.y + 2 * line + GAP);
        (size.as_i64vec2().element_product() <= MOST_PIXELS as i64).then_some(())?;

        let (mut frame, mut sprites) = (Self::default(), Sprites::default());
        frame.reset(size, PAPER);
        for ((title, tiles), (corner, _)) in strips.iter().zip(places) {
            Pen::new(&mut frame, font).colour(ink::GOLD).write(corner, title);
            for (number, tile) in (0..).zip(tiles) {
                let corner = corner + IVec2::new(number * room.x, line);
                let origin = corner - first + 1;
                frame.tint(corner, room - 1, ink::BLACK, 48);
                sprites.paste(&mut frame, Cut::cell(sheet, tile.cell).recoloured(kind, 0), origin);
                for (bounds, colour) in [(Some(tile.hurt_box), ink::BLUE), (tile.hit_box, ink::OVERLAP)] {
                    if let Some((offset, size)) = bounds.as_ref().map(flatten) {
                        frame.outline(origin + offset, size, colour);
                    }
                }
                let below = corner + IVec2::new(2, room.y - 2);
                Pen::new(&mut frame, font).colour(ink::GREY).write(below, &tile.caption);
            }
        }
        Some(frame)
    }
}

/// A box as it is seen from the side: its corner from the origin, and its size.
fn flatten(bounds: &Aabb) -> (IVec2, IVec2) {
    let corner = IVec2::new(bounds.min.x as i32, 1 - bounds.max.z as i32);
    (corner, IVec2::new(bounds.size().x as i32, bounds.size().z as i32))
}

fn strips(kind: &Kind, sheet: &Sheet) -> Vec<(String, Vec<Tile>)> {
    let is_a_move = |number: usize| {
        let uses_it = |known: &Move| known.frames.iter().all(|frame| frame.animation == number && number > 0);
        kind.moves.iter().any(uses_it)
    };
    let pose = |animation: &Animation| {
        let tile = |(&cell, ticks): (&u16, &u32)| Tile {
            cell,
            hurt_box: kind.usual_box(),
            hit_box: None,
            caption: ticks.to_string(),
        };
        (animation.name.clone(), animation.cells.iter().zip(&animation.ticks).map(tile).collect())
    };
    let animations = sheet.animations.iter().enumerate();
    let poses = animations.filter(|(number, _)| !is_a_move(*number)).map(|(_, animation)| pose(animation));
    let moves = kind.moves.iter().map(|known| {
        let tiles = known.frames.iter().map(|frame| Tile {
            cell: sheet.animations[frame.animation].cell(frame.show.into()),
            hurt_box: frame.hurt_box.unwrap_or(kind.usual_box()),
            hit_box: frame.hit.map(|hit| hit.bounds),
            caption: if frame.until_landing { "land".to_owned() } else { frame.ticks.to_string() },
        });
        (known.name.clone(), tiles.collect())
    });
    poses.chain(moves).collect()
}
