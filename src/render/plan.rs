//! The ground from above, coloured by height.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Frame, ink};
use crate::content::{Colour, Stage};
use crate::physics::Aabb;
use crate::terrain::{Height, grid};

/// From the lowest ground to the highest.
const RAMP: [Colour; 6] = [
    Colour::hex(0x24406c),
    Colour::hex(0x2c7c8c),
    Colour::hex(0x54ac6c),
    Colour::hex(0xc8cc5c),
    Colour::hex(0xe8944c),
    Colour::hex(0xfcecdc),
];
/// Slopes have a contour at each multiple of this height.
const CONTOUR: i16 = 8;
const WALL: Colour = Colour::hex(0xa0306c);

/// A window onto the ground plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plan {
    /// The ground at its top left.
    pub corner: Vec2,
    /// Screen pixels per pixel of ground.
    pub scale: f32,
    pub size: IVec2,
}

/// The heights that the colours of a stage's plan run between.
pub fn height_range(stage: &Stage) -> (i16, i16) {
    let (lowest, highest) = stage.terrain.span();
    (lowest.min(0), highest.max(64))
}

pub fn height_colour(stage: &Stage, z: f32) -> Colour {
    let (lowest, highest) = height_range(stage);
    let along =
        ((z - f32::from(lowest)) / f32::from(highest - lowest)).clamp(0.0, 1.0) * (RAMP.len() - 1) as f32;
    let below = (along as usize).min(RAMP.len() - 2);
    RAMP[below].mixed(RAMP[below + 1], ((along - below as f32) * 255.0) as u8)
}

/// Walls are striped pink and pits are black.
fn ground_colour(stage: &Stage, pixel: IVec2, striped: bool) -> Colour {
    let floor = stage.terrain.shown_at(pixel).map_or(ink::BLACK, |z| height_colour(stage, z.into()));
    let is_wall = stage.terrain.height_at(pixel) == Height::Wall;
    if is_wall { floor.mixed(WALL, if striped { 255 } else { 130 }) } else { floor }
}

impl Plan {
    /// The legend of the colours that are not heights.
    pub const KEY: &str = "black: pit   pink: wall   striped: no way found";

    pub(super) fn place(&self, point: Vec2) -> IVec2 {
        ((point - self.corner) * self.scale).floor().as_ivec2()
    }

    /// Draws the ground, with edges and contours, and the places in `unreached` darkened.
    pub fn draw(&self, stage: &Stage, unreached: &[Aabb], frame: &mut Frame) {
        frame.reset(self.size, ink::DARK);
        let pixel = |at: IVec2| (self.corner + (at.as_vec2() + 0.5) / self.scale).floor().as_ivec2();
        let first = self.place(Vec2::ZERO).max(IVec2::ZERO);
        for at in grid(first, self.place(stage.terrain.size().as_vec2()).min(self.size)) {
            let here = stage.terrain.height_at(pixel(at));
            let line = |before: IVec2| match (here, stage.terrain.height_at(pixel(before.max(first)))) {
                (a, b) if a == b => 0,
                (Height::Floor(a), Height::Floor(b)) if a.abs_diff(b) < 3 => {
                    70 * u8::from(a.div_euclid(CONTOUR) != b.div_euclid(CONTOUR))
                }
                _ => 190,
            };
            let colour = ground_colour(stage, pixel(at), (at.x + at.y) % 6 < 2);
            frame.pixels[(at.y * self.size.x + at.x) as usize] =
                colour.mixed(ink::BLACK, line(at - IVec2::X).max(line(at - IVec2::Y)));
        }
        for area in unreached.iter().map(|area| area.grown(Vec3::ONE)) {
            let corner = self.place(area.min.xy());
            frame.hatch(corner, self.place(area.max.xy()) - corner, |_| true);
        }
    }
}

impl Frame {
    /// Darkens the pixels of a rectangle that `wanted` picks, in stripes.
    fn hatch(&mut self, corner: IVec2, size: IVec2, wanted: impl Fn(u16) -> bool) {
        for at in grid(corner.max(IVec2::ZERO), (corner + size).min(self.size())) {
            if let Some(offset) = self.offset(at).filter(|&offset| wanted(self.depths[offset])) {
                self.pixels[offset] = self.pixels[offset]
                    .mixed(ink::BLACK, if (at.x - at.y).rem_euclid(6) < 2 { 170 } else { 70 });
            }
        }
    }

    /// Over a picture of a stage whose top left is `corner`: tints the terrain by its heights, `opacity`
    /// 255ths opaque, and darkens the places in `unreached`.
    pub fn mark_heights(&mut self, stage: &Stage, corner: IVec2, opacity: u8, unreached: &[Aabb]) {
        for (offset, at) in grid(IVec2::ZERO, self.size()).enumerate().take_while(|_| opacity > 0) {
            let pixel = IVec2::new(corner.x + at.x, self.depths[offset].into());
            let z = pixel.y - corner.y - at.y;
            if let Some(top) = stage.terrain.shown_at(pixel).map(i32::from).filter(|&top| top >= z) {
                let colour = ground_colour(stage, pixel, (at.x + at.y) % 6 < 2)
                    .mixed(ink::BLACK, if top == z { 0 } else { 120 });
                self.pixels[offset] = self.pixels[offset].mixed(colour, opacity);
            }
        }
        for area in unreached.iter().map(|area| area.grown(Vec3::new(1.0, 1.0, 0.0))) {
            let top_left = IVec2::new(area.min.x as i32, (area.min.y - area.max.z) as i32) - corner;
            let extent = IVec2::new(area.size().x as i32, (area.size().y + area.size().z) as i32);
            self.hatch(top_left, extent, |depth| (area.min.y..area.max.y).contains(&depth.into()));
        }
    }
}
