//! How a view maps the stage to the screen.

use egui::{Pos2, Rect};
use glam::{IVec2, Vec2, Vec3};

use crate::app::editor::theme::{to_egui, to_glam};
use crate::editor::stage::View;

/// How near the pointer must be to a handle, in points.
const REACH: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Viewport {
    pub kind: View,
    pub rect: Rect,
    pub corner: IVec2,
    pub zoom: f32,
}

impl Viewport {
    pub fn project(&self, point: Vec3) -> Pos2 {
        self.place(self.kind.flatten(point))
    }

    /// Where a pixel of the view is on the screen.
    pub fn place(&self, flat: Vec2) -> Pos2 {
        self.rect.min + to_egui((flat - self.corner.as_vec2()) * self.zoom)
    }

    /// The ground at a place on the screen, if it were at height `z`.
    pub fn unproject(&self, place: Pos2, z: f32) -> Vec2 {
        to_glam(place - self.rect.min) / self.zoom + self.corner.as_vec2() - self.kind.flatten(Vec3::Z * z)
    }

    /// How near the pointer must be to a handle, in px of ground.
    pub fn reach(&self) -> f32 {
        REACH / self.zoom
    }
}
