//! Composes pictures on the CPU. The window, screenshots, GIFs and tests all show these same pixels.

mod bodies;
mod effects;
mod export;
mod frame;
mod ground;
mod hud;
mod overlay;
mod scenery;
mod screens;
mod shadow;
mod solid;
mod sprite;
mod text;

use std::sync::Arc;

use glam::{IVec2, Vec3};

pub use export::{Gif, TICKS_A_GIF_FRAME};
pub use frame::Frame;
use hud::bar;
pub use screens::Display;
use sprite::{Cut, Sprites};
use text::{Align, Pen};

use crate::content::Stage;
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
    /// One for each seat.
    pub const SEATS: [Colour; 4] = [GOLD, BLUE, GREEN, Colour::hex(0xfc9cc0)];
}

/// What is drawn besides the stage.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Health, score and messages.
    pub hud: bool,
    /// Heights, footprints, boxes and overlaps.
    pub overlay: bool,
    /// Whether heavy blows shake the view.
    pub shake: bool,
    /// Whether fighters flash when hit and blink when protected.
    pub flashes: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { hud: true, overlay: false, shake: true, flashes: true }
    }
}

/// Draws one stage. It keeps what it has worked out about the stage's look, and the sparks in the air.
pub struct Renderer {
    stage: Arc<Stage>,
    ground: ground::Ground,
    sprites: Sprites,
    effects: effects::Effects,
    queue: Vec<bodies::Queued>,
}

/// One picture being drawn.
struct Scene<'a> {
    frame: &'a mut Frame,
    sprites: &'a mut Sprites,
    effects: &'a effects::Effects,
    world: &'a World,
    stage: &'a Stage,
    options: Options,
    /// The view's top left, with any shake.
    corner: IVec2,
}

impl Renderer {
    /// A renderer for the stage that a world plays.
    pub fn new(world: &World) -> Self {
        let stage = world.stage().clone();
        Self {
            stage,
            ground: Default::default(),
            sprites: Default::default(),
            effects: Default::default(),
            queue: Vec::new(),
        }
    }

    /// Takes in a tick's events. Call it after every step whose sparks and shake should be seen.
    pub fn observe(&mut self, world: &World) {
        self.effects.observe(world);
    }

    /// Draws the world as it is now.
    pub fn draw(&mut self, world: &World, options: Options, frame: &mut Frame) {
        let stage = &*self.stage;
        let shake = if options.shake { self.effects.shake(world.tick()) } else { IVec2::ZERO };
        let corner = world.camera().corner() + shake;
        frame.reset(stage.game.view, stage.scenery.sky);
        let mut scene = Scene {
            frame,
            sprites: &mut self.sprites,
            effects: &self.effects,
            world,
            stage,
            options,
            corner,
        };
        scene.draw_layers(&stage.scenery.layers);
        scene.draw_backdrop();
        self.ground.draw(&mut scene);
        scene.draw_solids();
        scene.draw_shadows();
        scene.draw_bodies(&mut self.queue);
        scene.draw_sparks();
        scene.draw_layers(&stage.scenery.foreground);
        if options.overlay {
            scene.draw_overlay();
        }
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

impl Scene<'_> {
    /// The screen pixel at which a point is drawn.
    fn project(&self, point: Vec3) -> IVec2 {
        IVec2::new(point.x.floor() as i32, point.y.floor() as i32 - point.z.round() as i32) - self.corner
    }

    fn pen(&mut self) -> Pen<'_> {
        Pen::new(self.frame, &self.stage.game.font)
    }
}
