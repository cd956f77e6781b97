//! What the ground and solids are made of: how it looks, and how it behaves under foot.

use serde::Deserialize;

use super::files::Files;
use super::picture::{Frames, Strip};
use super::text::SourcePath;
use super::text::values::{Factor, Level, Number, Override, Pair, Ticks, Whole, overlay};
use super::{Colour, Sheet};
use crate::terrain::Surface;

/// A way to dress a surface.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material {
    /// What files call it.
    pub name: String,
    /// Tiled over floors. With none, the layers show through.
    pub top: Option<Strip>,
    /// Tiled over the faces that look at the viewer.
    pub face: Option<Strip>,
    /// The lit line along a floor's front edge.
    pub rim: Option<Colour>,
    /// How many pixels of a body's feet it hides.
    pub wade: u8,
    /// In a pit, the height at which the top is drawn, as a liquid's surface. With none, a pit is dark.
    pub pit_level: Option<i16>,
    /// The effect that is shown where something falls into that liquid, in place of `splash`.
    pub splash: Option<String>,
    /// How it behaves.
    pub surface: Surface,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Material")]
pub(super) struct MaterialFile {
    extends: Option<String>,
    top: Override<String>,
    face: Override<String>,
    rim: Override<Colour>,
    frames: Override<Frames>,
    ticks: Override<Ticks>,
    wade: Override<u8>,
    pit_level: Override<Level>,
    splash: Override<String>,
    grip: Override<Factor>,
    pace: Override<Factor>,
    conveyor: Override<Pair<Number<-64, 64>>>,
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
