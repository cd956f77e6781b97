//! Parallax layers, the painted backdrop, props and ladders.

use glam::Vec2;

use super::sprite::DrawMode;
use super::{Cut, Scene};
use crate::content::{Layer, Prop};
use crate::locomotion::Ladder;

impl Scene<'_> {
    pub(super) fn draw_layers(&mut self, layers: &[Layer]) {
        let camera = self.world.camera();
        let travel = camera.travel() + (self.corner - camera.corner()).as_vec2();
        for layer in layers {
            let drift = f64::from(layer.drift) * f64::from(self.world.tick());
            let drift =
                if layer.repeat { drift % f64::from(layer.strip.size().x) } else { drift.clamp(-1e7, 1e7) };
            self.draw_layer(layer, layer.at - travel * layer.parallax + Vec2::X * drift as f32);
        }
    }

    pub(super) fn draw_backdrop(&mut self) {
        if let Some(backdrop) = &self.stage.scenery.backdrop {
            self.draw_layer(backdrop, backdrop.at - self.corner.as_vec2());
        }
    }

    fn draw_layer(&mut self, layer: &Layer, place: Vec2) {
        let (place, width) = (place.floor().as_ivec2(), layer.strip.size().x);
        let lefts = if layer.repeat {
            place.x.rem_euclid(width) - width..self.frame.size().x
        } else {
            place.x..place.x + 1
        };
        for left in lefts.step_by(width as usize) {
            self.sprites.paste(self.frame, Cut::frame(&layer.strip, self.world.tick()), place.with_x(left));
        }
    }

    pub(super) fn draw_prop(&mut self, prop: &Prop) {
        // Each prop has its own phase, so that a row of lamps does not flicker as one.
        let tick =
            self.world.tick().wrapping_add((prop.at.x.abs() as u32 / 8).wrapping_mul(prop.strip.ticks));
        let cut = Cut::frame(&prop.strip, tick).standing().flipped(prop.flip);
        self.draw_sprite(cut, self.project(prop.at), DrawMode::Plain, |_| Some(prop.at.y as i32));
    }

    pub(super) fn draw_ladder(&mut self, ladder: &Ladder) {
        let Some(rungs) = &self.stage.game.ladder else { return };
        let (foot, top) = (self.project(ladder.foot), self.project(ladder.foot.with_z(ladder.top)).y - 1);
        let height = rungs.size().y;
        let first = foot.y - (foot.y - self.frame.size().y).max(0) / height * height;
        for bottom in (top.max(0) + 1..=first).rev().step_by(height as usize) {
            let depth = |row: i32| (bottom + row >= top).then_some(ladder.foot.y as i32);
            self.draw_sprite(Cut::whole(rungs).standing(), foot.with_y(bottom), DrawMode::Plain, depth);
        }
    }
}
