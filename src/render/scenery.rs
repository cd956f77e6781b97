//! Parallax layers, the painted backdrop, props and ladders.

use glam::{IVec2, Vec2};

use super::see_through::FIGURE;
use super::sprite::DrawMode;
use super::{Cut, Scene};
use crate::content::{Layer, Prop};
use crate::locomotion::Ladder;

impl Scene<'_> {
    pub(super) fn draw_foreground(&mut self) {
        let layers = &self.stage.scenery.foreground;
        let covers = !layers.is_empty() && self.cover.suspect_all(|_| true);
        self.draw_layers(layers, covers);
    }

    /// Layers that `cover` write their depth.
    pub(super) fn draw_layers(&mut self, layers: &[Layer], cover: bool) {
        let camera = self.world.camera();
        let aside = (self.corner - camera.corner()).as_vec2();
        let (travel, shift) = if self.backstage.pins_layers {
            (camera.travel(), aside)
        } else {
            (camera.travel() + aside, Vec2::ZERO)
        };
        for layer in layers {
            self.draw_layer(layer, layer.place(travel, self.world.tick()) - shift, cover);
        }
    }

    pub(super) fn draw_backdrop(&mut self) {
        if let Some(backdrop) = &self.stage.scenery.backdrop {
            self.draw_layer(backdrop, backdrop.at - self.corner.as_vec2(), false);
        }
    }

    fn draw_layer(&mut self, layer: &Layer, place: Vec2, cover: bool) {
        let (place, width) = (place.floor().as_ivec2(), layer.strip.size().x);
        let lefts = if layer.repeat {
            place.x.rem_euclid(width) - width..self.frame.size().x
        } else {
            place.x..place.x + 1
        };
        for left in lefts.step_by(width as usize) {
            let (cut, place) = (Cut::frame(&layer.strip, self.world.tick()), place.with_x(left));
            if let Some(sprite) = self.sprites.visible(self.frame, cut, place) {
                sprite.paste(self.frame, place);
                cover.then(|| sprite.cover(self.frame, place));
            }
        }
    }

    pub(super) fn draw_prop(&mut self, prop: &Prop) {
        // Each prop has its own phase, so that a row of lamps does not flicker as one.
        let tick =
            self.world.tick().wrapping_add((prop.at.x.abs() as u32 / 8).wrapping_mul(prop.strip.ticks));
        let cut = Cut::frame(&prop.strip, tick).standing().flipped(prop.flip);
        let (place, size) = (self.project(prop.at), prop.strip.size());
        let is_behind =
            |feet: IVec2| (feet.x - place.x).abs() < size.x / 2 + FIGURE.x && feet.y > place.y - size.y;
        let mode = if self.cover.suspect_all(is_behind) { DrawMode::Solid } else { DrawMode::Plain };
        self.draw_sprite(cut, place, mode, |_| Some(prop.at.y as i32));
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
