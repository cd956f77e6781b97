//! A game: `assets/game.ron` and everything beside it, laid over the built-in game.

mod file;
mod inventory;
mod strays;

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;

pub(crate) use inventory::UsedBy;

use super::files::{Address, FileStore, Files, LEADS_OUT, Ledger, Mount, Store, archive};
use super::material::MaterialFile;
use super::text::Report;
use super::text::values::Entries;
use super::*;
use crate::sim::Behaviour;

/// What all of a game's stages share.
#[derive(Clone, Debug)]
pub struct Game {
    /// The window's title.
    pub title: String,
    /// Names the folder that its settings and scores are kept in.
    pub id: String,
    /// The picture's size, in px.
    pub view: IVec2,
    /// For stages that give none, in px/tick².
    pub gravity: f32,
    /// Behind stages that give no layers.
    pub sky: Colour,
    /// For stages that give none.
    pub layers: Vec<Layer>,
    /// Who can be played. Never empty.
    pub heroes: Vec<KindId>,
    /// The rules of fighting and of lives.
    pub rules: Rules,
    /// From the easiest. Never empty.
    pub difficulties: Vec<Difficulty>,
    /// The letters.
    pub font: Font,
    /// Sparks, dust and signs, by the names of their animations.
    pub effects: Option<Sheet>,
    /// Repeated up every ladder.
    pub ladder: Option<Arc<Picture>>,
    /// The stages and what lies between them.
    pub campaign: Campaign,
    /// Its kinds, materials and sounds.
    pub library: Library,
    /// Its words for the engine's own.
    pub phrases: Phrases,
    /// How the HUD is dressed.
    pub hud: Hud,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) behaviours: Vec<(String, Behaviour)>,
    pub(super) shelf: Arc<FileStore>,
    pub(super) ledger: Ledger,
}

impl Game {
    /// Loads the game in a folder or a zip, or with none the built-in game.
    pub fn load(path: Option<&Path>) -> Result<Arc<Self>, Diagnostics> {
        let store = match path {
            None => Self::packed()?,
            Some(path) => Some(Self::store_at(path)?),
        };
        Self::from_shelf(FileStore::new(store, None).into())
    }

    fn store_at(path: &Path) -> Result<Store, Diagnostic> {
        if Self::is_root(path) {
            Ok(Store::Disk(path.to_owned()))
        } else if path.is_dir() {
            Err(Diagnostic::new(path.display(), "this folder is not a game: it has no assets/game.ron"))
        } else {
            archive::open(path).map_err(|error| {
                Diagnostic::new(path.display(), format_args!("cannot open this game: {error}"))
            })
        }
    }

    /// The same game, with a behaviour that its kinds can name as `mover: Custom("name")`.
    pub fn with_behaviour(mut self: Arc<Self>, name: &str, behaviour: Behaviour) -> Arc<Self> {
        Arc::make_mut(&mut self).behaviours.push((name.to_owned(), behaviour));
        self
    }

    /// Loads it again, from its files as they are now.
    pub fn reload(&self) -> Result<Arc<Self>, Diagnostics> {
        let mut game = Self::from_shelf(self.shelf.reopened().into())?;
        Arc::make_mut(&mut game).behaviours.clone_from(&self.behaviours);
        Ok(game)
    }

    /// Every file and folder on disk that it and its stages have been loaded from.
    pub fn sources(&self) -> Vec<PathBuf> {
        self.shelf.touched()
    }

    /// A program that has this game, with these of its stages, as its built-in one.
    pub fn pack(program: Vec<u8>, stages: &[Stage]) -> std::io::Result<Vec<u8>> {
        archive::pack(program, &stages.iter().flat_map(Stage::own_files).collect())
    }

    /// Whether a program is one that looks for a game on its own end.
    pub fn can_be_packed_into(program: &[u8]) -> bool {
        archive::is_runtime(program)
    }

    /// Whether a file is a program with a game packed in it.
    pub(crate) fn is_packed_in(file: &mut std::fs::File) -> bool {
        archive::is_packed(file)
    }

    /// The game that was packed into this program, if any was.
    pub(super) fn packed() -> Result<Option<Store>, Diagnostic> {
        archive::PACKED
            .clone()
            .map_err(|why| Diagnostic::new("this program", format_args!("its game is damaged: {why}")))
    }

    pub(super) fn from_shelf(shelf: Arc<FileStore>) -> Result<Arc<Self>, Diagnostics> {
        let (report, files) = (Report::for_shelf(&shelf), Files::new(&shelf, "assets"));
        // Their files are found by listing them, so nothing else would say why there are none.
        for folder in ["assets", "assets/kinds", "assets/music", "assets/sounds", "levels"] {
            let folder = Address::new(Mount::Game, folder);
            if shelf.leads_out(&folder) {
                return Err(Diagnostic::new(shelf.name_of(&folder), LEADS_OUT).into());
            }
        }
        let (library, kinds) = Library::load(&files, &report);
        let mut game = Self {
            title: String::new(),
            id: String::new(),
            view: IVec2::ZERO,
            gravity: 0.0,
            sky: Colour::default(),
            layers: Vec::new(),
            heroes: Vec::new(),
            rules: Rules::default(),
            difficulties: Vec::new(),
            font: Font::default(),
            effects: None,
            ladder: None,
            campaign: Campaign::default(),
            library,
            phrases: Phrases::default(),
            hud: Hud::default(),
            warnings: Vec::new(),
            behaviours: Vec::new(),
            ledger: Ledger::new(),
            shelf,
        };
        let layers = files.layers("game.ron", &report);
        let written: Vec<_> = layers.iter().filter_map(|file| file.parse(&report)).collect();
        written.iter().for_each(|(file, at)| game.apply(file, &files, at));
        game.id = layers.last().and_then(file::id_in).unwrap_or_default();
        game.check_splashes(&files, &report);
        written.last().inspect(|(file, at)| game.check_letters(file, at));
        kind::warnings::warn(&kinds, &game.library, &game);
        game.warnings = report.take_warnings();
        game.ledger = files.take_ledger();
        report.conclude(Some(Arc::new(game)))
    }

    /// Materials are loaded before the effects that they name, so the game's own are read again.
    fn check_splashes(&self, files: &Files, report: &Report) {
        let layers = files.layers("materials.ron", report);
        let own = layers.iter().filter(|file| !file.is_stock());
        for (written, at) in own.filter_map(|file| file.parse::<Entries<String, MaterialFile>>(report)) {
            for (index, (_, material)) in written.0.iter().enumerate() {
                material.check_splash(self.effects.as_ref(), &at.item(index));
            }
        }
    }

    /// The root of the game that a folder is or lies in, if any, and the way from there to the folder.
    pub fn root_of(named: &Path) -> Option<(PathBuf, String)> {
        let resolve = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
        let folder = resolve(named)?;
        let root = folder.ancestors().find(|folder| Self::is_root(folder))?;
        // Diagnostics are easier to read with the path as the user typed it.
        let typed = named.ancestors().find(|folder| resolve(folder).is_some_and(|folder| folder == root));
        let within = folder.strip_prefix(root).ok()?.to_string_lossy().replace('\\', "/");
        Some((typed.unwrap_or(root).components().filter(|step| *step != Component::CurDir).collect(), within))
    }

    /// Whether a path is a game's folder, or is named as a zip.
    pub fn is_at(path: &Path) -> bool {
        Self::is_root(path) || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    fn is_root(folder: &Path) -> bool {
        folder.join("assets/game.ron").metadata().is_ok_and(|found| !found.is_dir())
    }

    /// The names of the stages that it can use: its own files in `levels`, then the built-in ones.
    pub fn stage_names(&self) -> Vec<String> {
        stems_of(&Files::new(&self.shelf, "levels"))
    }

    /// The names of the stages in its own `levels`.
    pub fn own_stage_names(&self) -> Vec<String> {
        stems_of(&Files::new(&self.shelf, "levels").first_only())
    }

    /// The difficulty that is played unless another is chosen: the middle one.
    pub fn usual_difficulty(&self) -> usize {
        (self.difficulties.len() - 1) / 2
    }
}

fn stems_of(levels: &Files) -> Vec<String> {
    levels.list("", &["ron"]).into_iter().map(|(stem, _)| stem).collect()
}
