//! An imported stage, before it is written.

use std::ops::Range;

use glam::{IVec2, Vec2};
use image::RgbaImage;

use super::survey::Survey;

/// The size of the built-in game's view.
pub const VIEW: IVec2 = IVec2::new(384, 216);

pub struct Plan {
    pub name: Option<String>,
    pub ground: Survey,
    pub ladders: Vec<Ladder>,
    pub start: IVec2,
    pub exit: Option<Region>,
    pub objects: Vec<Object>,
    pub waves: Vec<Wave>,
    /// Whether the view never scrolls back to the left.
    pub one_way: bool,
    pub scenery: Scenery,
}

/// It must not be empty, and must overlap the stage.
pub struct Region {
    pub x: Range<i32>,
    pub y: Option<Range<i32>>,
}

pub struct Ladder {
    pub at: IVec2,
    pub heights: Range<i32>,
}

pub struct Object {
    pub kind: &'static str,
    pub at: IVec2,
    /// The height at which it hangs. With none, it stands on the floor.
    pub z: Option<i32>,
    pub name: Option<String>,
}

pub struct Wave {
    /// With none, it starts when the wave before is beaten.
    pub trigger: Option<Region>,
    pub lock: bool,
    pub at_once: usize,
    pub enemies: Vec<Enemy>,
    /// The source's line for its first enemy.
    pub line: usize,
}

pub struct Enemy {
    pub kind: &'static str,
    /// Who it stands in for.
    pub model: String,
    pub from: Entrance,
    /// Whether one comes for each further player, and none for the first.
    pub extra: bool,
}

#[derive(Clone, Copy)]
pub enum Entrance {
    Left,
    Right,
    Above,
    Door(IVec2),
}

#[derive(Default)]
pub struct Scenery {
    pub sky: Option<[u8; 3]>,
    pub layers: Vec<Layer>,
    pub backdrop: Option<Layer>,
    pub foreground: Vec<Layer>,
}

impl Scenery {
    pub fn pictures(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().chain(&self.backdrop).chain(&self.foreground)
    }

    /// Adds a layer behind the ground or in front of everything, and numbers it.
    pub fn add(&mut self, layer: Layer, in_front: bool) {
        let (list, word) =
            if in_front { (&mut self.foreground, "front") } else { (&mut self.layers, "layer") };
        list.push(Layer { name: format!("{word}{}", list.len() + 1), ..layer });
    }
}

pub struct Layer {
    name: String,
    pub picture: RgbaImage,
    /// Its top left on the screen when the view's corner is at the origin.
    pub at: Vec2,
    pub parallax: Vec2,
    pub drift: f32,
    pub repeat: bool,
}

impl Layer {
    /// A picture that lies at the origin and moves with the ground, as a backdrop does.
    pub fn new(picture: RgbaImage) -> Self {
        let name = "backdrop".to_owned();
        Self { name, picture, at: Vec2::ZERO, parallax: Vec2::ONE, drift: 0.0, repeat: false }
    }

    pub fn file_name(&self, stem: &str) -> String {
        format!("{stem}-{}.png", self.name)
    }
}
