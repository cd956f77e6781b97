//! An imported stage, and writing it.

use std::collections::BTreeMap;
use std::path::Path;

use glam::Vec2;
use image::RgbaImage;

use super::built_in;
use super::ground::Shape;
use super::notes::brief;
use super::survey::Survey;
use crate::content::Colour;
use crate::content::format::{LayerFile, Number, Override, Pair, Span, StageFile, Whole, writing};

pub(crate) struct Plan {
    /// The stage without its ground and scenery, which `write` fills in.
    pub file: StageFile,
    /// By the name of a list, a comment for each element of the lists of that name.
    pub comments: BTreeMap<&'static str, Vec<String>>,
    pub ground: Survey,
    pub scenery: Scenery,
}

impl Plan {
    pub fn write(self, source: &Path, stem: &str) -> String {
        let Self { mut file, mut comments, ground, scenery } = self;
        let size = ground.size();
        file.size = Pair(Whole(size.x), Whole(size.y));
        file.terrain = ground.shapes().iter().map(Shape::written).collect();
        comments.insert("terrain", ground.shapes().iter().map(|shape| shape.origin.clone()).collect());

        let rest = (size.y - built_in::view().y) as f32;
        let layers = |layers: &[Layer]| layers.iter().map(|layer| layer.written(rest, stem)).collect();
        file.sky = scenery.sky.map(|[red, green, blue]| Colour([red, green, blue, u8::MAX]));
        file.foreground = layers(&scenery.foreground);
        // The game's own layers would show through a painting that has none.
        if !scenery.layers.is_empty() || scenery.backdrop.is_some() {
            file.layers = Override::Set(layers(&scenery.layers));
        }
        if let Some(backdrop) = &scenery.backdrop {
            let (picture, at) = (backdrop.file_name(stem), Some(Vec2::ZERO.into()));
            file.backdrop = Some(LayerFile { picture, at, ..Default::default() });
            file.camera.get_or_insert_default().y = Some(Span::new(0.0, backdrop.picture.height() as f32));
        }

        comments.values_mut().for_each(|list| list.reverse());
        let text = writing::file("Stage", &file, &mut |list| Some(brief(&comments.get_mut(list)?.pop()?)));
        let source = brief(&source.file_name().unwrap_or_default().to_string_lossy());
        format!("// Imported from {source}. Line numbers in comments are that file's.\n{text}")
    }
}

#[derive(Default)]
pub(crate) struct Scenery {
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

pub(crate) struct Layer {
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

    /// A stage places its layers for a view whose top row is `rest`.
    fn written(&self, rest: f32, stem: &str) -> LayerFile {
        let parallax: Pair<Number<_, _>> = self.parallax.into();
        LayerFile {
            picture: self.file_name(stem),
            at: Some((self.at - Vec2::Y * rest * Vec2::from(parallax)).into()),
            parallax: Some(parallax),
            drift: Some(Number::near(self.drift)).filter(|drift| drift.0 != 0.0),
            repeat: (!self.repeat).then_some(false),
            ..Default::default()
        }
    }

    pub fn file_name(&self, stem: &str) -> String {
        format!("{stem}-{}.png", self.name)
    }
}
