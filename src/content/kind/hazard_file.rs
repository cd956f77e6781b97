//! A hazard as it is written.

use schemars::JsonSchema;
use serde::Deserialize;

use super::move_file::HitFile;
use super::{Hazard, Hit, Names};
use crate::content::logic::Group;
use crate::content::text::SourcePath;
use crate::content::text::values::Ticks;
use crate::physics::Aabb;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Hazard")]
pub(super) struct HazardFile {
    /// The blow that it strikes. Its box is the body's own unless it gives one.
    hit: HitFile,
    /// The bodies that it hurts.
    #[schemars(extend("names" = "group"))]
    hurts: Option<String>,
    /// Ticks of each round for which it is safe.
    #[serde(default)]
    off: u16,
    /// How many of the last of those it shows its `warning` animation for.
    warning: Option<u16>,
    /// Ticks for which it then strikes.
    on: Option<Ticks>,
    /// Ticks before it can hurt the same fighter again.
    again: Option<u16>,
}

impl HazardFile {
    /// `body` is the kind's own box.
    pub(super) fn resolve(&self, body: Aabb, names: &Names, at: &SourcePath) -> Hazard {
        let victims = self.hurts.as_ref().and_then(|name| names.group(name, &at.field("hurts")));
        Hazard {
            hit: Hit { unblockable: true, grab: false, ..self.hit.resolve_in(body, names, &at.field("hit")) },
            victims: victims.unwrap_or(Group::Fighters),
            off: self.off.into(),
            warning: self.warning.unwrap_or(30).min(self.off).into(),
            on: self.on.map_or(60, |ticks| ticks.0 as u32),
            again: self.again.unwrap_or(45),
        }
    }
}
