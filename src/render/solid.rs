//! Draws solids. Like the terrain they write their depth, so one rule covers standing on a bridge and
//! walking under it.

use glam::IVec2;

use super::sprite::DrawMode;
use super::{Scene, ink};
use crate::content::Material;
use crate::sim::Actor;

impl Scene<'_> {
    pub(super) fn draw_solids(&mut self) {
        for actor in self.world.actors().iter().filter(|actor| actor.is_solid()) {
            if !self.cover.is_faded(actor.id) {
                self.draw_solid(actor, DrawMode::Solid);
            }
        }
    }

    pub(super) fn draw_solid(&mut self, actor: &Actor, mode: DrawMode) {
        let bounds = actor.body.bounds();
        let (back, front) = (bounds.min.y.floor() as i32, bounds.max.y.ceil() as i32 - 1);
        let (corner, place) = (self.project(bounds.min.with_z(bounds.max.z)), self.place_of(actor));
        let opacity = if let DrawMode::Faded(opacity) = mode { opacity } else { u8::MAX };
        match self.cut_of(actor) {
            Some((cut, _)) => {
                self.draw_sprite(cut, place, mode, |row| {
                    Some((back + place.y + row - corner.y).clamp(back, front))
                });
            }
            None => self.draw_box(actor, corner, [back, front], opacity),
        }
    }

    /// A box in its material: the top, whose first row is at `corner`, then the face.
    fn draw_box(&mut self, actor: &Actor, corner: IVec2, [back, front]: [i32; 2], opacity: u8) {
        let material = self.stage.library.material(actor.material().unwrap_or_default());
        let (Material { top, face, rim, .. }, face_shade) = (material, material.face_shade());
        let size = actor.body.physique.size.round().as_ivec3();
        let (last_top_row, last) = (front - back, IVec2::new(size.x - 1, front - back + size.z));
        let tick = self.world.tick();
        for row in (-corner.y).max(0)..=last.y.min(self.frame.size().y - corner.y) {
            let Some((target, columns)) = self.frame.clip(corner + IVec2::Y * row, size.x) else { continue };
            let (tiles, tile_row) =
                if row <= last_top_row { (top, row) } else { (face, row - last_top_row - 1) };
            let Some(tiles) = tiles.as_ref().or(top.as_ref()) else { continue };
            let (y, frame) = ((back + row).min(front).clamp(0, u16::MAX.into()) as u16, tiles.frame_at(tick));
            for (offset, column) in target.zip(columns.map(|column| column as i32)) {
                if y < self.frame.depths[offset] {
                    continue;
                }
                let texel = || tiles.tiled(frame, IVec2::new(column, tile_row));
                // Its edges never fade, so that it can still be seen where it ends.
                let (colour, opacity) = match rim {
                    _ if column == 0 || column == last.x || row == 0 || row == last.y => {
                        (ink::BLACK, u8::MAX)
                    }
                    Some(rim) if row == last_top_row => (*rim, opacity.saturating_mul(2)),
                    _ if row > last_top_row && face_shade != 0 => (ink::shaded(texel(), face_shade), opacity),
                    _ => (texel(), opacity),
                };
                if colour.alpha() > 127 {
                    let pixel = &mut self.frame.pixels[offset];
                    *pixel = if opacity == u8::MAX { colour } else { pixel.mixed(colour, opacity) };
                    self.frame.depths[offset] = y;
                }
            }
        }
    }
}
