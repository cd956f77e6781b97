//! What the ground and solids are made of: how it looks, and how it behaves under foot.

use serde::Deserialize;

use super::files::Files;
use super::picture::{Frames, Strip};
use super::text::Place;
use super::text::values::{Factor, Level, Number, Pair, Ticks, overlay};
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Material")]
pub(super) struct MaterialFile {
    extends: Option<String>,
    top: Option<String>,
    face: Option<String>,
    rim: Option<Colour>,
    frames: Option<Frames>,
    ticks: Option<Ticks>,
    wade: Option<u8>,
    pit_level: Option<Level>,
    splash: Option<String>,
    grip: Option<Factor>,
    pace: Option<Factor>,
    conveyor: Option<Pair<Number<-64, 64>>>,
    damage: Option<u16>,
}

impl MaterialFile {
    pub(super) fn resolve(&self, name: &str, known: &[Material], files: &Files, at: &Place) -> Material {
        let names = known.iter().map(|material| material.name.as_str());
        let base = self.extends.as_ref().and_then(|base| at.field("extends").find("material", base, names));
        let mut material =
            Material { name: name.to_owned(), ..base.map(|base| known[base].clone()).unwrap_or_default() };
        if let Some(top) = &self.top {
            material.top = Strip::load(files, (top, self.frames, self.ticks), at, "top");
        } else if let Some(top) = material.top.take() {
            material.top = top.recut(self.frames, self.ticks, at);
        }
        if let Some(face) = &self.face {
            material.face = Strip::load(files, (face, None, None), at, "face");
        }
        material.pit_level = self.pit_level.map(|level| level.0 as i16).or(material.pit_level);
        overlay!(material, self, rim, wade, splash);
        overlay!(material.surface, self, grip, pace, conveyor, damage);
        material
    }

    pub(super) fn check_splash(&self, effects: Option<&Sheet>, at: &Place) {
        if let Some((name, effects)) = self.splash.as_ref().zip(effects) {
            let known = effects.animations.iter().map(|animation| animation.name.as_str());
            at.cosmetic().field("splash").find("effect", name, known);
        }
    }
}
