//! Guesses how a picture is cut into cells, and where a figure's feet are.

use glam::IVec2;
use image::{Rgba, RgbaImage};

const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);
/// No cell is taken to be smaller than this, in px.
const LEAST_SIDE: u32 = 8;
/// A figure's feet are in its lowest so many rows.
const FOOT_ROWS: u32 = 6;

/// Makes the background clear if it is magenta, as older engines' sprites have it.
pub(super) fn clear_backdrop(image: &mut RgbaImage) {
    if image.pixels().next() == Some(&MAGENTA) {
        image.pixels_mut().filter(|pixel| **pixel == MAGENTA).for_each(|pixel| *pixel = Rgba([0; 4]));
    }
}

/// The smallest cell whose edges cut no figure, and that leaves no row or column of cells empty but the last.
pub(super) fn guess_cell(image: &RgbaImage) -> IVec2 {
    let side = |length: u32, across: u32, is_drawn: &dyn Fn(u32, u32) -> bool| {
        let is_used: Vec<_> = (0..length).map(|along| (0..across).any(|at| is_drawn(along, at))).collect();
        let end = is_used.iter().rposition(|&is_used| is_used).map_or(0, |last| last + 1);
        let cuts = |edge: u32| (0..across).any(|at| is_drawn(edge - 1, at) && is_drawn(edge, at));
        let suits = |side: &u32| {
            length.is_multiple_of(*side)
                && is_used[..end].chunks(*side as usize).all(|band| band.contains(&true))
                && !(*side..length).step_by(*side as usize).any(cuts)
        };
        (LEAST_SIDE..length).find(suits).unwrap_or(length) as i32
    };
    let (width, height) = image.dimensions();
    IVec2::new(
        side(width, height, &|x, y| image.get_pixel(x, y)[3] > 0),
        side(height, width, &|y, x| image.get_pixel(x, y)[3] > 0),
    )
}

/// The pixel between the feet of the figure in the first cell.
pub(super) fn guess_origin(image: &RgbaImage, cell: IVec2) -> IVec2 {
    let drawn_in = |y: u32| (0..cell.x as u32).filter(move |&x| image.get_pixel(x, y)[3] > 0);
    let Some(sole) = (0..cell.y as u32).rfind(|&y| drawn_in(y).next().is_some()) else {
        return IVec2::new(cell.x / 2, cell.y - 1);
    };
    let feet = || (sole.saturating_sub(FOOT_ROWS)..=sole).flat_map(drawn_in);
    IVec2::new((feet().min().unwrap_or(0) + feet().max().unwrap_or(0)).div_ceil(2) as i32, sole as i32)
}
