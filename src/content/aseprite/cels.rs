//! Unpacks cels, whether they are pictures or maps of tiles.

use std::collections::BTreeMap;
use std::io::Read;
use std::rc::Rc;

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::LayerChunk;
use aseprite_loader::binary::chunks::tileset::TilesetFlags;
use flate2::read::ZlibDecoder;
use glam::{IVec2, USizeVec2};

use super::file::Sprite;
use crate::content::picture::MOST_PIXELS;

/// Pixels as the file has them: of four bytes, two or one.
#[derive(Default)]
pub(crate) struct Pixels {
    pub size: IVec2,
    pub bytes: Vec<u8>,
}

/// Unpacks the cels of one file, in order, and keeps each for those that link to it.
pub(crate) struct Cels<'a> {
    sprite: &'a Sprite<'a>,
    /// Bytes in a pixel.
    depth: usize,
    /// By frame and layer.
    unpacked: BTreeMap<(usize, u16), Rc<Pixels>>,
    tilesets: BTreeMap<u32, Rc<[u8]>>,
    pixels_left: u64,
}

impl<'a> Cels<'a> {
    pub fn new(sprite: &'a Sprite<'a>, depth: usize) -> Self {
        Self { sprite, depth, unpacked: BTreeMap::new(), tilesets: BTreeMap::new(), pixels_left: MOST_PIXELS }
    }

    pub fn unpack(&mut self, frame: usize, cel: &CelChunk, layer: &LayerChunk) -> Result<Rc<Pixels>, String> {
        let pixels = match &cel.content {
            CelContent::LinkedCel { frame_position } => {
                self.unpacked.get(&((*frame_position).into(), cel.layer_index)).cloned().unwrap_or_default()
            }
            CelContent::Image(image) => {
                let size = IVec2::new(image.width.into(), image.height.into());
                let length = self.afford(size.as_u64vec2().element_product())?;
                Rc::new(Pixels { size, bytes: bytes_of(image.data, image.compressed, length)? })
            }
            &CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id,
                bitmask_x_flip,
                bitmask_y_flip,
                bitmask_diagonal_flip,
                data,
            } => {
                // The parser has the masks for x and y the wrong way round.
                let flips = [bitmask_y_flip, bitmask_x_flip, bitmask_diagonal_flip];
                let cells = USizeVec2::new(width.into(), height.into());
                Rc::new(self.tilemap(cells, data, bitmask_tile_id, flips, layer)?)
            }
            _ => return Err(format!("the layer `{}` has a sort of cel that is not known", layer.name)),
        };
        self.unpacked.insert((frame, cel.layer_index), pixels.clone());
        Ok(pixels)
    }

    /// Counts pixels against the limit, and returns their size in bytes.
    fn afford(&mut self, pixels: u64) -> Result<usize, String> {
        let left = self.pixels_left.checked_sub(pixels);
        self.pixels_left =
            left.ok_or_else(|| format!("its cels and tiles may have at most {MOST_PIXELS} px in all"))?;
        Ok(pixels as usize * self.depth)
    }

    /// `flips` are the bits that flip a tile across, down and about its diagonal.
    fn tilemap(
        &mut self,
        cells: USizeVec2,
        data: &[u8],
        id_mask: u32,
        flips: [u32; 3],
        layer: &LayerChunk,
    ) -> Result<Pixels, String> {
        let tileset = self.sprite.tilesets.iter().find(|tileset| Some(tileset.id) == layer.tileset_index);
        let tileset = tileset.filter(|tileset| tileset.width > 0 && tileset.height > 0);
        let name = layer.name;
        let tileset = tileset.ok_or_else(|| format!("the tilemap `{name}` has no tileset"))?;
        let Some(packed) = &tileset.tiles else {
            return Err(format!("the tiles of `{name}` are in another file; convert it to a plain layer"));
        };
        let (tile, depth) = (USizeVec2::new(tileset.width.into(), tileset.height.into()), self.depth);
        if !self.tilesets.contains_key(&tileset.id) {
            let length = self.afford(tile.element_product() as u64 * u64::from(tileset.number_of_tiles))?;
            self.tilesets.insert(tileset.id, bytes_of(packed.data, true, length)?.into());
        }
        let size = cells * tile;
        let clear = if depth == 1 { self.sprite.header.transparent_index } else { 0 };
        let mut bytes = vec![clear; self.afford(size.as_u64vec2().element_product())?];
        let (ids, tiles) = (bytes_of(data, true, 4 * cells.element_product())?, &self.tilesets[&tileset.id]);
        for (cell, id) in ids.as_chunks().0.iter().copied().map(u32::from_le_bytes).enumerate() {
            let number = (id & id_mask).unbounded_shr(id_mask.trailing_zeros()) as usize;
            let is_empty = number == 0 && tileset.flags.contains(TilesetFlags::TILE_0_EMPTY);
            let Some(source) = tiles.chunks(tile.element_product() * depth).nth(number).filter(|_| !is_empty)
            else {
                continue;
            };
            let [across, down, diagonal] = flips.map(|mask| id & mask != 0);
            let corner = USizeVec2::new(cell % cells.x, cell / cells.x) * tile;
            for to in (0..tile.y).flat_map(|y| (0..tile.x).map(move |x| USizeVec2::new(x, y))) {
                let from = USizeVec2::select([across, down].into(), tile - 1 - to, to);
                let from = if diagonal { USizeVec2::new(from.y, from.x) } else { from };
                if from.cmplt(tile).all() {
                    let at = corner + to;
                    bytes[(at.y * size.x + at.x) * depth..][..depth]
                        .copy_from_slice(&source[(from.y * tile.x + from.x) * depth..][..depth]);
                }
            }
        }
        Ok(Pixels { size: if bytes.is_empty() { IVec2::ZERO } else { size.as_ivec2() }, bytes })
    }
}

fn bytes_of(mut data: &[u8], is_compressed: bool, length: usize) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; length];
    let read = if is_compressed {
        ZlibDecoder::new(data).read_exact(&mut bytes)
    } else {
        data.read_exact(&mut bytes)
    };
    read.map(|()| bytes).map_err(|_| "the pixels of a cel are damaged".to_owned())
}
