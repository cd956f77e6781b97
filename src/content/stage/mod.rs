//! A stage: its ground, what stands on it, how it is dressed and what happens in it.

pub(super) mod file;
pub(super) mod flow;
mod loader;
pub(super) mod objects;
mod outline;
pub(super) mod path;
pub(super) mod scenery;
pub(super) mod shapes;
mod survey;
mod surveying;

use std::borrow::Cow;
use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};

pub(crate) use flow::{CameraRules, Door, Entrance, Entry, Wave};
pub(crate) use loader::{Snapshot, StageLoader};
pub(crate) use objects::Object;
pub(crate) use outline::Outline;
pub(crate) use path::LiftPath;
pub(super) use scenery::LayerFile;
pub(crate) use scenery::{Layer, Prop, Scenery};
pub(crate) use survey::{Caller, Survey};

use super::files::{File, Ledger};
use super::logic::{Function, Gauge, Rule};
use super::{Diagnostic, Game, Library, SoundId, composed};
use crate::locomotion::{Course, Ladder};
use crate::physics::{Aabb, BodyId, Solids, Space};
use crate::terrain::Terrain;

/// The most bodies that a stage may place, and that may be alive at once.
pub const MAX_BODIES: usize = 50_000;
/// The most that any list of ladders, waves, rules, doors or checkpoints may hold.
pub(crate) const MOST_OF_EACH: usize = 4096;

/// A checked stage, ready to play.
#[derive(Debug)]
pub struct Stage {
    /// The title that is shown as it starts.
    pub name: String,
    /// The game that it belongs to.
    pub game: Arc<Game>,
    /// The game's kinds, materials and sounds, with the stage's own.
    pub library: Library,
    /// The height map.
    pub terrain: Terrain,
    /// In px/tick².
    pub gravity: f32,
    pub(crate) start: Option<Vec3>,
    pub(crate) exit: Option<Aabb>,
    pub(crate) objects: Vec<Object>,
    pub(crate) ladders: Vec<Ladder>,
    pub(crate) scenery: Scenery,
    pub(crate) camera: CameraRules,
    pub(crate) waves: Vec<Wave>,
    /// Its own, and then its game's.
    pub(crate) rules: Vec<Arc<Rule>>,
    pub(crate) gauges: Vec<Gauge>,
    pub(crate) remembers: bool,
    pub(crate) survey: Survey,
    pub(crate) doors: Vec<Door>,
    pub(crate) checkpoints: Vec<Vec3>,
    /// Ticks that the players have for each fight, and to reach the next.
    pub timer: Option<u32>,
    pub(crate) music: Option<SoundId>,
    /// What each shape of its `terrain` covers.
    pub(crate) outlines: Vec<Outline>,
    kept: Vec<outline::Kept>,
    /// For each material, the number of the effect that shows where something falls into it.
    splashes: Vec<Option<usize>>,
    file: File,
    /// The other files that it was loaded with.
    ledger: Ledger,
    warnings: Vec<Diagnostic>,
}

impl Stage {
    /// What its files and its game's allow, but are unlikely to mean.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.game.warnings.iter().chain(&self.warnings)
    }

    /// What a walker moves through, with these solids on the terrain.
    pub(crate) fn course<'a>(&'a self, solids: &'a Solids) -> Course<'a> {
        Course { space: Space::new(&self.terrain, solids), ladders: &self.ladders, gravity: self.gravity }
    }

    /// The number of the effect that shows where something falls into the liquid at a pixel.
    pub(crate) fn splash_at(&self, pixel: IVec2) -> Option<usize> {
        self.splashes[usize::from(self.terrain.material_at(pixel).0)]
    }

    /// The trigger of a wave, or of the one that it follows on from.
    pub(crate) fn trigger_before(&self, wave: usize) -> Option<Aabb> {
        self.waves.get(..=wave)?.iter().rev().find_map(|wave| wave.trigger)
    }

    /// Whether it has an exit, a wave that must be beaten or a rule that ends it. If not, it never ends.
    pub(crate) fn can_end(&self) -> bool {
        let by_rule = [Function::Clear, Function::GoTo].map(|function| self.survey.calls_to(function).next());
        self.exit.is_some()
            || self.waves.iter().any(|wave| !wave.is_optional)
            || by_rule.iter().any(Option::is_some)
    }

    /// The names of the stages that its rules can go to.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = &str> {
        self.survey.calls_to(Function::GoTo).filter_map(|call| call.name.as_deref())
    }

    /// The name of its file, without `.ron`. Rules and saved games know it by that.
    pub(crate) fn key(&self) -> Cow<'_, str> {
        let name = self.file.address.name();
        composed(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
    }

    /// The object that became the body with this id, if one did.
    pub(crate) fn object(&self, id: BodyId) -> Option<&Object> {
        self.objects.get((id.0 as usize).checked_sub(1)?)
    }

    /// The path of the object that became the body with this id, if it has one.
    pub(crate) fn path_of(&self, id: BodyId) -> Option<&LiftPath> {
        self.object(id)?.route.as_ref()
    }

    /// The platform that a place stands on, on the first tick.
    pub(crate) fn platform_under(&self, place: Vec3) -> Option<BodyId> {
        let feet = Aabb::between(place, place).grown(Vec3::new(1.0, 1.0, 0.5));
        let is_floor = |object: &Object| {
            let bounds = object.body.bounds();
            object.travels()
                && self.library.kind(object.kind).solid
                && bounds.max.z == place.z
                && bounds.intersects(&feet)
        };
        let is_on_terrain = self.terrain.height(place.x, place.y).z() == place.z;
        self.objects
            .iter()
            .position(is_floor)
            .filter(|_| !is_on_terrain)
            .map(|number| BodyId(number as u32 + 1))
    }

    /// Whether it is one of the `stages` of its game.
    pub(crate) fn is_in_campaign(&self) -> bool {
        let name = self.file.address.path.strip_prefix("levels/").and_then(|file| file.strip_suffix(".ron"));
        let is_listed =
            |name| self.game.campaign.chapters.iter().any(|chapter| chapter.stage == composed(name));
        name.is_some_and(is_listed)
    }

    /// The number of the shape that made the ground at a point.
    pub fn shape_at(&self, point: Vec2) -> Option<usize> {
        (0..self.outlines.len())
            .rfind(|&shape| self.outlines[shape].covers(point) && !self.keeps(shape, point))
    }

    /// Whether a shape leaves the ground alone at a point that it covers.
    pub(crate) fn keeps(&self, shape: usize, point: Vec2) -> bool {
        let outline = &self.outlines[shape];
        let cell = match (outline, outline.cell_at(point)) {
            (Outline::Cells(_, _, count), Some(cell)) => cell.y as usize * count.x as usize + cell.x as usize,
            _ => 0,
        };
        self.kept[shape].get(cell) == Some(&true)
    }
}
