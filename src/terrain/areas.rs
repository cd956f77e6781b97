//! Questions about a whole area of ground, which every move of every body asks.

use wide::i16x8;

use super::levels::BLOCK_BITS;
use super::{Height, PIT, Pixels, Terrain, WALL};

/// Heights are searched in strips of this many columns, which is three vectors.
pub(super) const STRIP: usize = 24;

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

    /// For each depth from 0, the width of the widest rectangle so deep that has no wall in it.
    pub(crate) fn open_widths(&self) -> Vec<i32> {
        let (width, mut widest) = (self.size.x as usize, vec![0; self.size.y as usize + 1]);
        // How far back each column is open from the present row, with a closed column after the last.
        let (mut depths, mut rising) = (vec![0; width + 1], Vec::<(usize, usize)>::new());
        for row in self.heights.chunks_exact(width).take(self.size.y as usize) {
            depths
                .iter_mut()
                .zip(row)
                .for_each(|(depth, &z)| *depth = if z == WALL { 0 } else { *depth + 1 });
            for (x, &depth) in depths.iter().enumerate() {
                let mut left = x;
                while let Some((start, deep)) = rising.pop_if(|&mut (_, deep)| deep >= depth) {
                    widest[deep] = widest[deep].max((x - start) as i32);
                    left = start;
                }
                rising.extend((depth > 0).then_some((left, depth)));
            }
        }
        (1..widest.len()).rev().for_each(|depth| widest[depth - 1] = widest[depth - 1].max(widest[depth]));
        widest
    }

    /// The one height of an area that lies in level surroundings. `None` does not prove that it is uneven.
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
