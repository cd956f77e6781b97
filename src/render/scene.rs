//! One picture of a world, while it is being drawn.

use glam::{IVec2, Vec3};

use super::cover::Cover;
use super::effects::Effects;
use super::sprite::DrawMode;
use super::{Cut, Frame, Pen, Sprites};
use crate::content::{Effect, Stage};
use crate::sim::World;

/// A spark shows in front of a body that is up to this much nearer, in px.
const SPARK_BIAS: i32 = 10;

/// What is drawn besides the stage.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Health, score and messages.
    pub hud: bool,
    /// Heights, footprints, boxes and overlaps.
    pub overlay: bool,
    /// The layers in front of everything.
    pub foreground: bool,
    /// Whether heavy blows shake the view.
    pub shake: bool,
    /// Whether fighters flash when hit and blink when protected.
    pub flashes: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { hud: true, overlay: false, foreground: true, shake: true, flashes: true }
    }
}

/// How the editor's picture differs from a player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Backstage {
    /// Whether layers stay where the camera sees them when a wider view is drawn.
    pub pins_layers: bool,
    pub hides_layers: bool,
    pub hides_props: bool,
    pub hides_ladders: bool,
}

pub(crate) struct Scene<'a> {
    pub frame: &'a mut Frame,
    pub sprites: &'a mut Sprites,
    pub effects: &'a Effects,
    pub cover: &'a mut Cover,
    pub world: &'a World,
    pub stage: &'a Stage,
    pub options: Options,
    pub backstage: Backstage,
    /// The view's top left, with any shake.
    pub corner: IVec2,
}

impl<'a> Scene<'a> {
    /// The screen pixel at which a point is drawn.
    pub fn project(&self, point: Vec3) -> IVec2 {
        IVec2::new(point.x.floor() as i32, point.y.floor() as i32 - point.z.round() as i32) - self.corner
    }

    pub fn pen(&mut self) -> Pen<'_> {
        Pen::new(self.frame, &self.stage.game.font)
    }

    /// Draws a cut wherever nothing nearer is seen. `depth` gives the y of each row, or `None` to skip one.
    /// Says whether any of it may have been hidden.
    pub fn draw_sprite(
        &mut self,
        cut: Cut,
        at: IVec2,
        mode: DrawMode,
        depth: impl Fn(i32) -> Option<i32>,
    ) -> bool {
        self.sprites
            .visible(self.frame, cut, at)
            .is_some_and(|sprite| sprite.draw(self.frame, at, mode, depth))
    }

    pub(super) fn draw_sparks(&mut self) {
        let Some(sheet) = &self.stage.game.effects else { return };
        for spark in &self.effects.sparks {
            let animation = &sheet.animations[spark.animation];
            let age = self.world.tick().wrapping_sub(spark.since);
            if age >= animation.length() {
                continue;
            }
            let cell = animation.cells[animation.step_at(age)];
            let at = self.world.place_of(spark.at);
            let depth = |row| Some(at.y as i32 + SPARK_BIAS.max(row));
            self.draw_sprite(Cut::cell(sheet, cell), self.project(at), DrawMode::Plain, depth);
        }
    }

    /// One of the signs in the game's sheet of effects, as it looks now.
    pub(super) fn sign(&self, effect: Effect) -> Option<Cut<'a>> {
        let sheet = self.stage.game.effects.as_ref()?;
        let animation = &sheet.animations[self.stage.game.effect(effect)?];
        Some(Cut::cell(sheet, animation.cells[animation.step_at(self.world.tick())]))
    }
}
