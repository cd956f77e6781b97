//! Draws the terrain, from square tiles of the picture that are each worked out once.

mod column;

use std::collections::BTreeMap;

use glam::IVec2;

use column::{Column, Fragment};

use super::Scene;
use super::sprite::Sprite;
use crate::content::Stage;

/// Tiles are `1 << TILE_BITS` pixels a side.
const TILE_BITS: i32 = 7;
const TILE: i32 = 1 << TILE_BITS;
/// When more tiles than this are kept, those out of view are dropped.
const MOST_TILES: usize = 320;

/// The terrain as it is seen in one square of (x, y - z).
struct Tile {
    /// The pixels of materials that are not animated.
    still: Sprite,
    /// The pixels of animated materials.
    moving: Vec<(IVec2, Fragment)>,
    depths: Vec<u16>,
    /// A bit for each row that hides all that is behind it.
    opaque_rows: u128,
}

#[derive(Default)]
pub(crate) struct Ground {
    tiles: BTreeMap<[i32; 2], Tile>,
}

impl Ground {
    /// Keeps only the tiles that look the same in a changed stage.
    pub(super) fn retain_unchanged(&mut self, old: &Stage, new: &Stage) {
        let alike = old.library.materials() == new.library.materials()
            && old.scenery.backdrop.is_some() == new.scenery.backdrop.is_some();
        let mut columns = BTreeMap::new();
        // Shade reaches a little way into the next tile.
        let looks_alike = |x: i32| old.terrain.looks_like(&new.terrain, x * TILE - 16..(x + 1) * TILE + 16);
        let mut same_ground = |x: i32| *columns.entry(x).or_insert_with(|| looks_alike(x));
        self.tiles.retain(|&[x, _], _| alike && same_ground(x));
    }

    /// Works out the tiles of a view, and gives the row from which they cover all of it down to the bottom.
    pub(super) fn prepare(&mut self, stage: &Stage, corner: IVec2, size: IVec2) -> i32 {
        let (first, last) = (corner >> TILE_BITS, (corner + size - 1) >> TILE_BITS);
        if self.tiles.len() > MOST_TILES {
            self.tiles.retain(|&key, _| IVec2::from(key).clamp(first, last) == key.into());
        }
        let mut horizon = 0;
        for key in tiles_of(corner, size) {
            let tile = self.tiles.entry(key.into()).or_insert_with(|| Tile::new(stage, key * TILE));
            let top = key.y * TILE - corner.y;
            let gaps = !tile.opaque_rows & u128::MAX >> (TILE - (size.y - top).min(TILE));
            horizon = horizon.max(gaps.checked_ilog2().map_or(0, |lowest| top + lowest as i32 + 1));
        }
        horizon
    }

    /// Draws a view that has been prepared, and writes every one of its depths.
    pub(super) fn draw(&self, scene: &mut Scene) {
        for key in tiles_of(scene.corner, scene.frame.size()) {
            self.tiles[&key.to_array()].draw(scene, key * TILE - scene.corner);
        }
    }
}

fn tiles_of(corner: IVec2, size: IVec2) -> impl Iterator<Item = IVec2> {
    let (first, last) = (corner >> TILE_BITS, (corner + size - 1) >> TILE_BITS);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

impl Tile {
    fn new(stage: &Stage, corner: IVec2) -> Self {
        let mut tile = Self {
            still: Sprite::default(),
            moving: Vec::new(),
            depths: vec![0; (TILE * TILE) as usize],
            opaque_rows: 0,
        };
        let mut fragments = vec![None; tile.depths.len()];
        for x in (0..TILE).filter(|x| (0..stage.terrain.size().x).contains(&(corner.x + x))) {
            let column = Column::new(stage, corner.x + x);
            column.scan(corner.y..corner.y + TILE, |row, y| {
                let offset = ((row - corner.y) * TILE + x) as usize;
                tile.depths[offset] = y as u16;
                // Over a painted backdrop the terrain is only depth.
                fragments[offset] =
                    stage.scenery.backdrop.is_none().then(|| column.fragment(y, y - row)).flatten();
            });
        }
        for (offset, fragment) in
            (0..).zip(fragments).filter_map(|(offset, fragment)| Some((offset, fragment?)))
        {
            let at = IVec2::new(offset % TILE, offset / TILE);
            if fragment.is_animated(stage) {
                tile.moving.push((at, fragment));
            } else {
                tile.still.push(at, fragment.colour(stage, 0));
            }
        }
        tile.opaque_rows = tile.still.opaque_rows(TILE).fold(0, |rows, row| rows | 1 << row);
        tile
    }

    fn draw(&self, scene: &mut Scene, place: IVec2) {
        self.still.paste(scene.frame, place);
        for (at, fragment) in &self.moving {
            if let Some(offset) = scene.frame.offset(place + at) {
                let (pixel, colour) =
                    (&mut scene.frame.pixels[offset], fragment.colour(scene.stage, scene.world.tick()));
                *pixel = pixel.mixed(colour, colour.alpha());
            }
        }
        for (y, depths) in (0..).zip(self.depths.chunks(TILE as usize)) {
            if let Some((target, part)) = scene.frame.clip(place + IVec2::Y * y, TILE) {
                scene.frame.depths[target].copy_from_slice(&depths[part]);
            }
        }
    }
}
