//! Questions about a whole area of ground, which every move of every body asks.

use glam::IVec2;
use wide::i16x8;

use super::{Height, PIT, Pixels, Terrain, WALL};

/// Blocks are `1 << BLOCK_BITS` pixels a side.
const BLOCK_BITS: i32 = 3;

/// Heights are searched in strips of this many columns, which is three vectors.
pub(super) const STRIP: usize = 24;

/// The ground in blocks, so that a level area is known without reading its pixels.
#[derive(Debug, Default)]
pub(super) struct Levels {
    blocks: Vec<Block>,
    across: usize,
}

#[derive(Clone, Copy, Debug)]
struct Block {
    height: i16,
    /// How many blocks, from this one rightward, are wholly at that height.
    run: u16,
}

impl Levels {
    pub fn of(heights: &[i16], size: IVec2) -> Self {
        let (width, side) = (size.x as usize, 1 << BLOCK_BITS);
        let mut levels = Self { blocks: Vec::new(), across: width.div_ceil(side) };
        let mut differences = vec![0; width];
        for band in heights.chunks(width * side) {
            let back = &band[..width];
            differences.fill(0);
            for row in band.chunks(width) {
                differences.iter_mut().zip(row).zip(back).for_each(|((any, z), first)| *any |= z ^ first);
            }
            let start = levels.blocks.len();
            levels.blocks.extend(back.chunks(side).zip(differences.chunks(side)).map(
                |(back, differences)| {
                    let odd = back.iter().zip(differences).fold(0, |any, (z, odd)| any | odd | (z ^ back[0]));
                    Block { height: back[0], run: u16::from(odd == 0) }
                },
            ));
            let blocks = &mut levels.blocks[start..];
            for right in (1..blocks.len()).rev() {
                if blocks[right - 1].run > 0 && blocks[right - 1].height == blocks[right].height {
                    blocks[right - 1].run += blocks[right].run;
                }
            }
        }
        levels
    }
}

impl Terrain {
    /// The highest ground in an area.
    #[inline(always)]
    pub fn highest(&self, area: Pixels) -> Height {
        Height::unpack(if self.covers(area) { self.search_strips(area) } else { WALL })
    }

    #[inline(always)]
    fn search_strips(&self, area: Pixels) -> i16 {
        let (width, mut highest) = (self.size.x as usize, i16x8::splat(PIT));
        for left in (area.first.x..area.last.x + 1).step_by(STRIP) {
            // Whole strips are read, and what lies beyond the area is left out last.
            let mut strip = [i16x8::splat(PIT); STRIP / 8];
            for y in area.first.y as usize..area.last.y as usize + 1 {
                let start = y * width + left as usize;
                let row = self.heights[start..start + STRIP].as_chunks().0;
                strip = std::array::from_fn(|part| strip[part].max(i16x8::from_array(row[part])));
            }
            let mut columns = i16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
            let end = i16x8::splat((area.last.x - left + 1).min(STRIP as i32) as i16);
            for part in strip {
                highest = highest.max(columns.simd_lt(end).select(part, i16x8::splat(PIT)));
                columns += i16x8::splat(8);
            }
        }
        highest.reduce_max()
    }

    /// The one height of an area that lies in level surroundings. `None` only means "look closer".
    #[inline(always)]
    pub(crate) fn level(&self, area: Pixels) -> Option<Height> {
        if !self.covers(area) {
            return None;
        }
        let (first, last) = ((area.first >> BLOCK_BITS).as_uvec2(), (area.last >> BLOCK_BITS).as_uvec2());
        let block = |y: u32| self.levels.blocks[y as usize * self.levels.across + first.x as usize];
        let height = block(first.y).height;
        let is_level = |y| (block(y).height == height) & (u32::from(block(y).run) > last.x - first.x);
        // Most footprints are at most three blocks deep, and three reads with no branches beat a loop.
        let ends = is_level(first.y) & is_level((first.y + 1).min(last.y)) & is_level(last.y);
        (ends && (first.y + 2..last.y).all(is_level)).then(|| Height::unpack(height))
    }
}
