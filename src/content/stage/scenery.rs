//! The pictures behind, among and before the fighters.

use glam::{IVec2, Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::content::files::Files;
use crate::content::picture::Frames;
use crate::content::text::SourcePath;
use crate::content::text::values::{Coordinate, Number, Pair, Point, Ticks};
use crate::content::{Colour, Strip};
use crate::terrain::Terrain;

#[derive(Clone, Debug)]
pub(crate) struct Scenery {
    pub sky: Colour,
    pub layers: Vec<Layer>,
    pub backdrop: Option<Layer>,
    pub props: Vec<Prop>,
    pub foreground: Vec<Layer>,
}

/// A picture that scrolls at its own rate.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub strip: Strip,
    pub at: Vec2,
    pub parallax: Vec2,
    pub drift: f32,
    pub repeat: bool,
}

impl Layer {
    /// Its top left on the screen at a tick, when the camera has travelled so far.
    pub fn place(&self, travel: Vec2, tick: u32) -> Vec2 {
        let drift = f64::from(self.drift) * f64::from(tick);
        let drift = if self.repeat { drift % f64::from(self.strip.size().x) } else { drift.clamp(-1e7, 1e7) };
        self.at - travel * self.parallax + Vec2::X * drift as f32
    }
}

/// A picture that stands upright and that nothing touches.
#[derive(Clone, Debug)]
pub(crate) struct Prop {
    pub strip: Strip,
    pub at: Vec3,
    pub flip: bool,
}

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Layer")]
pub(crate) struct LayerFile {
    /// A PNG.
    #[schemars(example = &r#""scenery/street/far.png""#, extend("names" = "picture"))]
    pub picture: String,
    /// Its top left on the screen when the camera is at rest.
    #[schemars(example = &"(0, 0)")]
    pub at: Option<Pair<Coordinate>>,
    /// The share of the camera's movement that it follows.
    pub parallax: Option<Pair<Number<-16, 16>>>,
    /// Its own speed in x, in px a tick.
    pub drift: Option<Number<-256, 256>>,
    /// Whether it repeats sideways.
    #[schemars(example = &"false")]
    pub repeat: Option<bool>,
    /// How many frames lie side by side in the picture.
    pub frames: Option<Frames>,
    /// Ticks for which each frame shows.
    #[schemars(example = &"8")]
    pub ticks: Option<Ticks>,
}

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Prop")]
pub(crate) struct PropFile {
    /// A PNG.
    #[schemars(example = &r#""scenery/street/hydrant.png""#, extend("names" = "picture"))]
    pub picture: String,
    /// The middle of its bottom edge.
    pub at: Point,
    /// Whether it is mirrored.
    pub flip: Option<bool>,
    /// How many frames lie side by side in the picture.
    pub frames: Option<Frames>,
    /// Ticks for which each frame shows.
    #[schemars(example = &"8")]
    pub ticks: Option<Ticks>,
}

impl LayerFile {
    pub fn resolve_all(field: &'static str, list: &[Self], files: &Files, at: &SourcePath) -> Vec<Layer> {
        at.resolve_each(field, list, |layer, at| layer.resolve(files, at))
    }

    fn resolve(&self, files: &Files, at: &SourcePath) -> Option<Layer> {
        Some(Layer {
            strip: Strip::load(files, (&self.picture, self.frames, self.ticks), at, "picture")?,
            at: self.at.map_or(Vec2::ZERO, Vec2::from),
            parallax: self.parallax.map_or(Vec2::ONE, Vec2::from),
            drift: self.drift.map_or(0.0, f32::from),
            repeat: self.repeat.unwrap_or(true),
        })
    }

    /// Unless it says otherwise, a backdrop's bottom edge is the front edge of ground at height 0.
    pub fn resolve_backdrop(&self, depth: i32, files: &Files, at: &SourcePath) -> Option<Layer> {
        let fixed = self.parallax.is_none() && self.drift.is_none();
        at.require(fixed, "a backdrop moves with the ground, so it has no `parallax` or `drift`");
        let layer = self.resolve(files, at)?;
        let usual = Vec2::new(0.0, (depth - layer.strip.size().y) as f32);
        Some(Layer { at: self.at.map_or(usual, Vec2::from), repeat: self.repeat.unwrap_or(false), ..layer })
    }
}

impl PropFile {
    pub fn resolve(&self, terrain: &Terrain, files: &Files, at: &SourcePath) -> Option<Prop> {
        let ground = || {
            terrain.shown_at(self.at.xy.as_ivec2().clamp(IVec2::ZERO, terrain.size() - 1)).unwrap_or_default()
        };
        Some(Prop {
            strip: Strip::load(files, (&self.picture, self.frames, self.ticks), at, "picture")?,
            at: self.at.xy.extend(self.at.z.unwrap_or_else(|| ground().into())),
            flip: self.flip.unwrap_or(false),
        })
    }
}
