//! The ground in blocks, so that a level area is known without reading its pixels.

use glam::IVec2;

/// Blocks are `1 << BLOCK_BITS` pixels a side.
pub const BLOCK_BITS: i32 = 3;

#[derive(Debug, Default)]
pub(crate) struct Levels {
    pub blocks: Vec<Block>,
    pub across: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub height: i16,
    /// How many blocks, from this one rightward, are wholly at that height.
    pub run: u16,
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
            let columns = back.chunks(side).zip(differences.chunks(side));
            levels.blocks.extend(columns.map(|(back, differences)| {
                let odd = back.iter().zip(differences).fold(0, |any, (z, odd)| any | odd | (z ^ back[0]));
                Block { height: back[0], run: u16::from(odd == 0) }
            }));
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
