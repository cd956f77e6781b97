//! Composes pictures on the CPU. The window, screenshots, GIFs and tests all show these same pixels.

mod bodies;
mod contact_sheet;
mod cover;
mod cut;
mod effects;
mod export;
mod frame;
mod gauges;
mod ground;
mod hud;
mod map;
mod overlay;
mod plan;
mod scene;
mod scenery;
mod screens;
mod see_through;
mod shadow;
mod solid;
mod sprite;
mod staging;
mod text;
mod transport;

use std::sync::Arc;

use glam::IVec2;

use cut::{Cut, Sprites};
pub(crate) use export::{Gif, TICKS_A_GIF_FRAME};
pub use frame::Frame;
use gauges::bar;
pub(crate) use plan::{Plan, height_colour, height_range};
pub(crate) use scene::Backstage;
pub use scene::Options;
use scene::Scene;
pub(crate) use screens::Display;
use text::Pen;

use crate::content::Stage;
use crate::physics::Aabb;
use crate::sim::World;

/// The colours that the engine itself draws with.
pub(crate) mod ink {
    use crate::content::Colour;

    pub const BLACK: Colour = Colour::hex(0x120e1c);
    pub const DARK: Colour = Colour::hex(0x3c3a52);
    pub const DIM: Colour = Colour::hex(0x7a7a90);
    pub const GREY: Colour = Colour::hex(0xa4a4b4);
    pub const WHITE: Colour = Colour::hex(0xfcfcf4);
    pub const GOLD: Colour = Colour::hex(0xf8c444);
    pub const RED: Colour = Colour::hex(0xc83430);
    pub const GREEN: Colour = Colour::hex(0x8cd05c);
    pub const BLUE: Colour = Colour::hex(0x8cc8fc);
    pub const OVERLAP: Colour = Colour::hex(0xff0000);
    pub const SEATS: [Colour; 4] = [GOLD, BLUE, GREEN, Colour::hex(0xfc9cc0)];

    /// A colour darkened by so many 255ths or, if that is negative, lightened.
    pub fn shaded(colour: Colour, shade: i16) -> Colour {
        colour.mixed(if shade < 0 { WHITE } else { BLACK }, shade.unsigned_abs().min(255) as u8)
    }
}

/// Draws worlds. It keeps what it has worked out about the stage's look, and the sparks in the air.
#[derive(Default)]
pub struct Renderer {
    pub(crate) backstage: Backstage,
    stage: Option<Arc<Stage>>,
    ground: ground::Ground,
    sprites: Sprites,
    effects: effects::Effects,
    queue: Vec<bodies::Queued>,
    tops: Vec<Aabb>,
    cover: cover::Cover,
}

impl Renderer {
    /// Takes in a tick's events. Call it after every step whose sparks and shake should be seen.
    pub fn observe(&mut self, world: &World) {
        self.set_stage(world.stage());
        self.effects.observe(world);
    }

    /// Draws the world as its own camera sees it.
    pub fn draw(&mut self, world: &World, options: Options, frame: &mut Frame) {
        let shake = if options.shake { self.effects.shake(world.tick()) } else { IVec2::ZERO };
        self.draw_view(world, (world.camera().corner() + shake, world.stage().game.view), options, frame);
    }

    /// Drops what was cached for another stage, except what looks the same in this one.
    fn set_stage(&mut self, stage: &Arc<Stage>) {
        if let Some(old) = self.stage.replace(stage.clone()).filter(|old| !Arc::ptr_eq(old, stage)) {
            self.ground.retain_unchanged(&old, stage);
            self.sprites.forget_recoloured();
            self.effects = Default::default();
        }
    }

    /// Draws any part of the world: a top left corner in (x, y - z), and a size.
    pub fn draw_view(&mut self, world: &World, view: (IVec2, IVec2), options: Options, frame: &mut Frame) {
        let (corner, size) = view;
        let stage = &**world.stage();
        self.set_stage(world.stage());
        frame.resize(size);
        // What the ground will cover is not drawn.
        frame.crop(self.ground.prepare(stage, corner, size));
        frame.fill(IVec2::ZERO, size, stage.scenery.sky);
        let (sprites, effects) = (&mut self.sprites, &self.effects);
        let mut scene = Scene {
            frame,
            sprites,
            effects,
            cover: &mut self.cover,
            world,
            stage,
            options,
            backstage: self.backstage,
            corner,
        };
        if !self.backstage.hides_layers {
            scene.draw_layers(&stage.scenery.layers, false);
        }
        scene.draw_backdrop();
        scene.frame.resize(size);
        self.ground.draw(&mut scene);
        scene.find_decks_to_fade();
        scene.draw_solids();
        scene.draw_shadows(&mut self.tops, false);
        scene.draw_bodies(&mut self.queue);
        scene.draw_faded_decks(&mut self.tops, &mut self.queue);
        scene.draw_sparks();
        if options.foreground {
            scene.draw_foreground();
        }
        scene.draw_silhouettes();
        if options.overlay {
            scene.draw_overlay();
        }
        scene.draw_fade();
        if options.hud {
            scene.draw_hud();
        }
    }

    /// The world as it is now, in a new frame.
    pub fn picture(&mut self, world: &World, options: Options) -> Frame {
        let mut frame = Frame::default();
        self.draw(world, options, &mut frame);
        frame
    }
}
