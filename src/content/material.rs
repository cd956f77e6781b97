//! What the ground and solids are made of: how it looks, and how it behaves under foot.

use schemars::JsonSchema;
use serde::Deserialize;

use super::files::Files;
use super::picture::{Frames, Strip};
use super::text::SourcePath;
use super::text::values::{Factor, Level, Number, Override, Pair, Ticks, Whole, overlay};
use super::{Colour, Sheet};
use crate::terrain::Surface;

/// A top and a face whose mean colours are closer than this, in every channel, cannot be told apart.
const LEAST_CONTRAST: f32 = 24.0;
/// The difference that shading then makes in the brightest channel.
const SHADED_CONTRAST: f32 = 56.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Material {
    pub name: String,
    pub top: Option<Strip>,
    pub face: Option<Strip>,
    pub rim: Option<Colour>,
    pub wade: u8,
    pub pit_level: Option<i16>,
    pub splash: Option<String>,
    pub surface: Surface,
}

impl Material {
    /// How much its face is darkened, or if negative lightened, in 255ths, so as not to look like its top.
    pub fn face_shade(&self) -> i16 {
        let Some(top) = &self.top else { return 0 };
        let [top, face] = [top, self.face.as_ref().unwrap_or(top)].map(|strip| strip.picture.mean_colour());
        let brightest = face.max_element();
        match (top - face).abs().max_element() < LEAST_CONTRAST {
            false => 0,
            true if brightest >= 1.5 * SHADED_CONTRAST => (255.0 * SHADED_CONTRAST / brightest) as i16,
            // Any darker, and it would look like a pit.
            true => -(255.0 * SHADED_CONTRAST / (255.0 - brightest)) as i16,
        }
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Material")]
pub(crate) struct MaterialFile {
    /// An earlier material to start from.
    #[schemars(extend("names" = "material"))]
    extends: Option<String>,
    /// A PNG, tiled over floors. With none, the layers show through.
    #[schemars(extend("names" = "picture"))]
    top: Override<String>,
    /// A PNG, tiled over the faces that look at the viewer.
    #[schemars(extend("names" = "picture"))]
    face: Override<String>,
    /// The colour of the lit line along a floor's front edge.
    rim: Override<Colour>,
    /// How many frames lie side by side in `top`.
    frames: Override<Frames>,
    /// Ticks for which each frame shows.
    ticks: Override<Ticks>,
    /// How many pixels of a body's feet it hides.
    wade: Override<u8>,
    /// In a pit, the height at which the top is drawn, as a liquid's surface. With none, a pit is dark.
    pit_level: Override<Level>,
    /// The effect that is shown where something falls into that liquid. With none, `splash`.
    #[schemars(example = &r#""splash""#)]
    splash: Override<String>,
    /// Scales acceleration and friction.
    grip: Override<Factor>,
    /// Scales the distance covered.
    pace: Override<Factor>,
    /// Added to everything that stands on it, in px a tick.
    conveyor: Override<Pair<Number<-64, 64>>>,
    /// Health taken at each burn.
    damage: Override<u16>,
}

impl MaterialFile {
    pub(super) fn resolve(&self, name: &str, known: &[Material], files: &Files, at: &SourcePath) -> Material {
        let names = known.iter().map(|material| material.name.as_str());
        let base = self.extends.as_ref().and_then(|base| at.field("extends").find("material", base, names));
        let mut material =
            Material { name: name.to_owned(), ..base.map(|base| known[base].clone()).unwrap_or_default() };
        let (frames, ticks) = (self.frames.given().copied(), self.ticks.given().copied());
        if let (Override::Inherit, Some(top)) = (&self.top, material.top.take()) {
            let frames = if matches!(self.frames, Override::Clear) { Some(Whole(1)) } else { frames };
            let ticks = if matches!(self.ticks, Override::Clear) { Some(Strip::USUAL_TICKS) } else { ticks };
            material.top = top.recut(frames, ticks, at);
        }
        self.top.apply(&mut material.top, None, |top| Strip::load(files, (top, frames, ticks), at, "top"));
        self.face.apply(&mut material.face, None, |face| Strip::load(files, (face, None, None), at, "face"));
        self.pit_level.apply(&mut material.pit_level, None, |level| Some(level.0 as i16));
        let plain = Material::default();
        overlay!(material, self or plain, rim, wade, splash);
        overlay!(material.surface, self or plain.surface, grip, pace, conveyor, damage);
        material
    }

    pub(super) fn check_splash(&self, effects: Option<&Sheet>, at: &SourcePath) {
        if let Some((name, effects)) = self.splash.given().zip(effects) {
            effects.require("effect", name, &at.cosmetic().field("splash"));
        }
    }
}
