//! A stage: its ground, what stands on it, how it is dressed and what happens in it.

mod file;
mod flow;
mod objects;
mod origin;
mod outline;
mod scenery;
mod shapes;

use std::sync::Arc;

use glam::Vec3;

pub use flow::{CameraRules, Deed, Door, Entrance, Entry, Rule, Trigger, Wave};
pub use objects::{LiftPath, Object};
pub(crate) use origin::Snapshot;
pub use origin::StageLoader;
pub use outline::Outline;
pub(super) use scenery::LayerFile;
pub use scenery::{Layer, Prop, Scenery};

use super::{Diagnostic, Game, KindId, Library, SoundId};
use crate::locomotion::Ladder;
use crate::physics::Aabb;
use crate::terrain::Terrain;

/// The most bodies that a stage may place, and that may be alive at once.
pub const MAX_BODIES: usize = 50_000;
/// The most that any list of ladders, waves, rules, doors or checkpoints may hold.
pub(crate) const MOST_OF_EACH: usize = 4096;

/// A checked stage, ready to play.
#[derive(Debug)]
pub struct Stage {
    /// Shown as it starts.
    pub name: String,
    /// The game that it belongs to.
    pub game: Arc<Game>,
    /// The game's kinds, materials and sounds, with the stage's own.
    pub library: Library,
    /// The height map.
    pub terrain: Terrain,
    /// In px/tick².
    pub gravity: f32,
    /// Where players enter. With none, there are no players.
    pub start: Option<Vec3>,
    /// A player standing here with every wave beaten clears the stage. With none, the last wave does.
    pub exit: Option<Aabb>,
    /// What is there from the first tick.
    pub objects: Vec<Object>,
    /// What can be climbed.
    pub ladders: Vec<Ladder>,
    /// How it is dressed.
    pub scenery: Scenery,
    /// How the view moves.
    pub camera: CameraRules,
    /// The fights.
    pub waves: Vec<Wave>,
    /// What else happens.
    pub rules: Vec<Rule>,
    /// Ways between rooms.
    pub doors: Vec<Door>,
    /// Where a continued game resumes, once a player has passed by.
    pub checkpoints: Vec<Vec3>,
    /// Ticks that the players have for each fight, and to reach the next.
    pub timer: Option<u32>,
    /// Played throughout.
    pub music: Option<SoundId>,
    /// What each shape of its `terrain` covers.
    pub outlines: Vec<Outline>,
    kept: Vec<outline::Kept>,
    origin: origin::Origin,
    warnings: Vec<Diagnostic>,
}

impl Stage {
    /// What its files and its game's allow, but are unlikely to mean.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.game.warnings.iter().chain(&self.warnings)
    }

    /// Everything that its rules can do.
    pub(crate) fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.rules.iter().flat_map(|rule| &rule.then)
    }

    /// The kinds that its rules can drop.
    pub(crate) fn dropped_kinds(&self) -> impl Iterator<Item = KindId> {
        self.deeds().filter_map(|deed| if let &Deed::Drop(kind, _) = deed { Some(kind) } else { None })
    }
}
