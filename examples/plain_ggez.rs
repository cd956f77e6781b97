//! The terrain and the physics inside an ordinary ggez game. Arrows walk, and space jumps.

use ggez::event::{self, EventHandler};
use ggez::graphics::{Canvas, Color, DrawParam, Quad, Rect};
use ggez::winit::keyboard::{KeyCode, PhysicalKey};
use ggez::{Context, ContextBuilder, GameResult};
use ledgebrawl::glam::Vec3;
use ledgebrawl::physics::{Body, Motion, Physique, Solids, Space, Tread};
use ledgebrawl::terrain::{Ground, Painter, Terrain};

/// Left, right and height. Each runs the whole depth of the yard.
const LEDGES: [(f32, f32, i16); 3] = [(0.0, 320.0, 0), (120.0, 200.0, 24), (200.0, 260.0, 56)];
const DEPTH: f32 = 96.0;

struct Yard {
    terrain: Terrain,
    solids: Solids,
    walker: Body,
}

impl EventHandler for Yard {
    fn update(&mut self, context: &mut Context) -> GameResult {
        while context.time.check_update_time(60) {
            let held = |key| context.keyboard.is_physical_key_pressed(&PhysicalKey::Code(key));
            let axis = |less, more| f32::from(held(more)) - f32::from(held(less));
            self.walker.speed.x = 1.5 * axis(KeyCode::ArrowLeft, KeyCode::ArrowRight);
            self.walker.speed.y = axis(KeyCode::ArrowUp, KeyCode::ArrowDown);
            if held(KeyCode::Space) && self.walker.grounded() {
                self.walker.speed.z = 5.0;
            }
            let motion = Motion { gravity: 0.3, tread: Tread::Guided };
            Space::new(&self.terrain, &self.solids).step(&mut self.walker, motion);
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        let mut canvas = Canvas::from_frame(context, Color::BLACK);
        canvas.set_screen_coordinates(Rect::new(0.0, -140.0, 320.0, 240.0));
        let mut fill =
            |area, colour: Color| canvas.draw(&Quad, DrawParam::new().dest_rect(area).color(colour));
        for (left, right, height) in LEDGES {
            let z = f32::from(height);
            fill(Rect::new(left, -z, right - left, DEPTH), Color::new(0.3, 0.4 + z / 200.0, 0.3, 1.0));
            fill(Rect::new(left, DEPTH - z, right - left, z), Color::new(0.4, 0.25, 0.2, 1.0));
        }
        let Vec3 { x, y, z } = self.walker.position;
        let floor = Space::new(&self.terrain, &self.solids).floor_under(&self.walker).z;
        let shadow = 16.0 / (1.0 + (z - floor) / 64.0);
        fill(Rect::new(x - shadow / 2.0, y - floor - 2.0, shadow, 4.0), Color::BLACK);
        fill(Rect::new(x - 6.0, y - z - 32.0, 12.0, 32.0), Color::YELLOW);
        canvas.finish(context)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut painter = Painter::new(320, DEPTH as u32)?;
    for (left, right, height) in LEDGES {
        painter.rect([left, right], [0.0, DEPTH], Ground::Flat(height));
    }
    let physique = Physique { size: Vec3::new(12.0, 6.0, 32.0), ..Physique::POINT };
    let walker = Body::new(Vec3::new(40.0, 48.0, 0.0), physique);
    let (context, event_loop) = ContextBuilder::new("plain_ggez", "ledgebrawl").build()?;
    Ok(event::run(
        context,
        event_loop,
        Yard { terrain: painter.finish(), solids: Solids::default(), walker },
    )?)
}
