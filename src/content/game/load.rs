//! Loads a game from its folder, its zip or this program.

use std::path::Path;
use std::sync::Arc;

use glam::IVec2;

use super::Game;
use super::file::{self, GameFile};
use crate::content::code::Scripts;
use crate::content::cues::table;
use crate::content::files::{Address, FileStore, Files, LEADS_OUT, Ledger, Mount, Store, archive};
use crate::content::kind::warnings;
use crate::content::logic::Vocabulary;
use crate::content::material::MaterialFile;
use crate::content::text::Report;
use crate::content::text::values::Entries;
use crate::content::{Campaign, Colour, Diagnostic, Diagnostics, Effect, Font, Hud, Library, Phrases, Rules};

impl Game {
    /// Loads the game in a folder or a zip, or with none the built-in game.
    pub fn load(path: Option<&Path>) -> Result<Arc<Self>, Diagnostics> {
        let store = match path {
            None => Self::packed()?,
            Some(path) => Some(Self::store_at(path)?),
        };
        Self::from_store(FileStore::new(store, None).into())
    }

    pub(super) fn store_at(path: &Path) -> Result<Store, Diagnostic> {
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

    /// Loads it again, from its files as they are now.
    pub fn reload(&self) -> Result<Arc<Self>, Diagnostics> {
        let mut game = Self::from_store(self.store.reopened().into())?;
        for (name, function) in self.library.behaviours.iter().filter(|known| known.1.is_some()) {
            Arc::make_mut(&mut game).library.add_behaviour(name, function.clone());
        }
        Ok(game)
    }

    /// The game that was packed into this program, if any was.
    pub(in crate::content) fn packed() -> Result<Option<Store>, Diagnostic> {
        archive::PACKED
            .clone()
            .map_err(|why| Diagnostic::new("this program", format_args!("its game is damaged: {why}")))
    }

    pub(in crate::content) fn from_store(store: Arc<FileStore>) -> Result<Arc<Self>, Diagnostics> {
        let report = Report::new(store.is_restored);
        let game = Self::build(store, &report);
        report.conclude(game)
    }

    /// As much of a game as can be made. What is wrong with the rest goes to the report.
    pub(super) fn build(store: Arc<FileStore>, report: &Report) -> Option<Arc<Self>> {
        let files = Files::new(&store, "assets");
        // Their files are found by listing them, so nothing else would say why there are none.
        for folder in ["assets", "assets/kinds", "assets/music", "assets/scripts", "assets/sounds", "levels"]
        {
            let folder = Address::new(Mount::Game, folder);
            if store.leads_out(&folder) {
                report.add(Diagnostic::new(store.name_of(&folder), LEADS_OUT));
                return None;
            }
        }
        let layers = files.layers("game.ron", report);
        let written: Vec<(GameFile, _)> = layers.iter().filter_map(|file| file.parse(report)).collect();
        let mut words = Vocabulary {
            scripts: Scripts::load(&files, report).into(),
            stages: super::stems_of(&Files::new(&store, "levels")).into(),
            ..Vocabulary::default()
        };
        written.iter().for_each(|(file, at)| file.declare(&mut words, at));
        let (library, kinds) = Library::load(&files, words, report);
        let mut game = Self {
            title: String::new(),
            id: String::new(),
            view: IVec2::ZERO,
            gravity: 0.0,
            sky: Colour::default(),
            layers: Vec::new(),
            heroes: Vec::new(),
            see_through: true,
            rules: Rules::default(),
            difficulties: Vec::new(),
            font: Font::default(),
            effects: None,
            ladder: None,
            campaign: Campaign::default(),
            library,
            phrases: Phrases::default(),
            hud: Hud::default(),
            stage_rules: Vec::new(),
            gauges: Vec::new(),
            warnings: Vec::new(),
            effect_numbers: Vec::new(),
            ledger: Ledger::new(),
            store,
        };
        written.iter().for_each(|(file, at)| game.apply(file, &files, at));
        game.id = layers.last().and_then(file::id_in).unwrap_or_default();
        game.effect_numbers = table::<Effect, _>(|name| game.effects.as_ref()?.find(name));
        game.check_splashes(&files, report);
        written.last().inspect(|(file, at)| game.check_letters(file, at));
        warnings::warn(&kinds, &game.library, &game);
        game.warnings = report.take_warnings();
        game.ledger = files.take_ledger();
        Some(Arc::new(game))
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
}
