//! A frame buffer: its pixels, and the depth of the surface at each one.

use std::ops::Range;

use glam::IVec2;
use wide::u32x4;

use super::ink::BLACK;
use crate::content::Colour;

/// One picture at the game's own size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    size: IVec2,
    pub(super) pixels: Vec<Colour>,
    /// The y of the ground or the solid that is seen at each pixel; 0 where there is none.
    pub(super) depths: Vec<u16>,
}

impl Frame {
    /// The width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The pixels as RGBA bytes, row by row from the top.
    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    #[cfg(test)]
    pub(crate) fn pixel(&self, at: IVec2) -> Option<Colour> {
        self.offset(at).map(|offset| self.pixels[offset])
    }

    /// The y of the surface that is seen at a pixel. A sprite shows there if its body's y is at least this.
    pub fn depth(&self, at: IVec2) -> Option<u16> {
        self.offset(at).map(|offset| self.depths[offset])
    }

    /// Makes it this size and this colour all over.
    pub(crate) fn reset(&mut self, size: IVec2, colour: Colour) {
        self.resize(size);
        self.pixels.fill(colour);
        self.depths.fill(0);
    }

    /// Resizes without clearing, so the caller must go on to write every pixel and every depth.
    pub(super) fn resize(&mut self, size: IVec2) {
        self.size = size;
        self.pixels.resize(size.element_product() as usize, Colour::default());
        self.depths.resize(self.pixels.len(), 0);
    }

    /// Clips drawing to the first `rows` rows, until the next resize.
    pub(super) fn crop(&mut self, rows: i32) {
        self.size.y = rows.min(self.size.y);
    }

    pub(super) fn offset(&self, at: IVec2) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all()).then(|| (at.y * self.size.x + at.x) as usize)
    }

    /// The visible part of a run of pixels that starts at `at`: where it is in the frame, and in the run.
    pub(super) fn clip(&self, at: IVec2, length: i32) -> Option<(Range<usize>, Range<usize>)> {
        let (first, end) = (at.x.max(0), at.x.saturating_add(length).min(self.size.x));
        let start = self.offset(at.with_x(first)).filter(|_| first < end)?;
        Some((start..start + (end - first) as usize, (first - at.x) as usize..(end - at.x) as usize))
    }

    pub(super) fn shows(&self, corner: IVec2, size: IVec2) -> bool {
        corner.cmplt(self.size).all() && (corner + size).min_element() > 0
    }

    /// Covers a rectangle with a colour, `opacity` 255ths opaque.
    pub(crate) fn tint(&mut self, corner: IVec2, size: IVec2, colour: Colour, opacity: u8) {
        for y in corner.y.max(0)..(corner.y + size.y).min(self.size.y) {
            if let Some((run, _)) = self.clip(corner.with_y(y), size.x) {
                self.pixels[run].iter_mut().for_each(|pixel| *pixel = pixel.mixed(colour, opacity));
            }
        }
    }

    /// Darkens a run of pixels wherever it shows a surface that is at this y.
    pub(super) fn shade(&mut self, at: IVec2, length: i32, y: u16, darkness: u8) {
        let Some((run, _)) = self.clip(at, length) else { return };
        let (fours, rest) = self.pixels[run.clone()].as_chunks_mut();
        let (four_depths, other_depths) = self.depths[run].as_chunks::<4>();
        for (pixels, depths) in fours.iter_mut().zip(four_depths) {
            let on_surface = u32x4::from_array(depths.map(u32::from)).simd_eq(u32x4::splat(y.into()));
            *pixels = Colour::four_mixed(*pixels, BLACK, on_surface & u32x4::splat(darkness.into()));
        }
        for (pixel, &depth) in rest.iter_mut().zip(other_depths) {
            *pixel = pixel.mixed(BLACK, if depth == y { darkness } else { 0 });
        }
    }

    #[inline]
    pub(crate) fn fill(&mut self, corner: IVec2, size: IVec2, colour: Colour) {
        let (first, end) = (corner.max(IVec2::ZERO), (corner + size).min(self.size));
        if first.x < end.x {
            for row in (first.y..end.y).map(|y| y * self.size.x) {
                self.pixels[(row + first.x) as usize..(row + end.x) as usize].fill(colour);
            }
        }
    }

    /// Draws the pixels just inside a rectangle's sides.
    pub(crate) fn outline(&mut self, corner: IVec2, size: IVec2, colour: Colour) {
        let size = size.max(IVec2::ONE);
        for extent in [size.with_y(1), size.with_x(1)] {
            self.fill(corner, extent, colour);
            self.fill(corner + size - extent, extent, colour);
        }
    }
}
