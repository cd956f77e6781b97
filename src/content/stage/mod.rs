//! A stage: its ground, what stands on it, how it is dressed and what happens in it.

mod file;
mod flow;
mod objects;
mod scenery;
mod shapes;

use std::path::Path;
use std::sync::Arc;

use glam::Vec3;

pub use flow::{CameraRules, Deed, Door, Entrance, Entry, Rule, Trigger, Wave};
pub use objects::{Object, Route};
pub(super) use scenery::LayerFile;
pub use scenery::{Layer, Prop, Scenery};

use super::files::{File, Files};
use super::text::Report;
use super::{Diagnostic, Diagnostics, Game, Library, SoundId, suggestion};
use crate::locomotion::Ladder;
use crate::physics::Aabb;
use crate::terrain::Terrain;

/// The most bodies that a stage may place, and that may be alive at once.
pub const MAX_BODIES: usize = 50_000;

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
}

impl Stage {
    /// Loads a stage file, or else the built-in stage of this bare name.
    ///
    /// A file in a game's folder belongs to that game, and any other to the built-in game.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        let path = path.as_ref();
        let error = match File::open(path) {
            Ok(file) => return Self::from_file(&Game::load(Game::root_of(path).as_deref())?, &file),
            Err(error) => error,
        };
        let (game, name) = (Game::load(None)?, path.to_string_lossy());
        let built_in = game.stage_names();
        if built_in.iter().any(|known| *known == name) {
            return Self::of_game(&game, &name);
        }
        let help = suggestion(&name, built_in.iter().map(String::as_str))
            .map(|help| format!("for a built-in stage, {help}"));
        Err(Diagnostic { help, ..Diagnostic::new(name, format_args!("cannot read this stage: {error}")) }
            .into())
    }

    /// Loads one of a game's stages by name.
    pub fn of_game(game: &Arc<Game>, name: &str) -> Result<Self, Diagnostics> {
        Self::from_file(game, &Files::of_game(game.root.as_deref(), "levels").read(&format!("{name}.ron"))?)
    }

    /// Loads a stage from RON text. Its pictures are looked for among the game's assets.
    pub fn from_text(game: &Arc<Game>, text: &str) -> Result<Self, Diagnostics> {
        let (report, files) = (Report::default(), Files::of_game(game.root.as_deref(), "assets"));
        let stage = report
            .parse("(text)", text.as_bytes())
            .and_then(|(file, at)| file::resolve(file, game, &files, &at));
        report.conclude(stage)
    }

    fn from_file(game: &Arc<Game>, file: &File) -> Result<Self, Diagnostics> {
        let (report, files) =
            (Report::default(), Files::of_game(game.root.as_deref(), "assets").beside(file));
        let stage = file.parse(&report).and_then(|(file, at)| file::resolve(file, game, &files, &at));
        report.conclude(stage)
    }
}
