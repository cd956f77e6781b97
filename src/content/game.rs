//! A game: `assets/game.ron` and everything beside it, laid over the built-in game.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use serde::Deserialize;

use super::campaign::{CardFile, ChapterFile, ScreensFile};
use super::files::Files;
use super::kind::Names;
use super::rules::{DifficultyFile, RulesFile};
use super::stage::LayerFile;
use super::text::values::{Factor, Pair, Version, Whole, overlay};
use super::text::{Place, Report};
use super::*;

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
    /// The folder that holds `assets` and `levels`; none for the built-in game.
    pub root: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Game")]
struct GameFile {
    #[expect(dead_code, reason = "parsing it checks it")]
    version: Version,
    title: String,
    id: Option<String>,
    view: Option<Pair<Whole<160, 1920>>>,
    gravity: Option<Factor>,
    material: Option<String>,
    sky: Option<Colour>,
    layers: Option<Vec<LayerFile>>,
    heroes: Option<Vec<String>>,
    rules: Option<RulesFile>,
    difficulties: Option<Vec<DifficultyFile>>,
    font: Option<String>,
    effects: Option<String>,
    ladder: Option<String>,
    screens: Option<ScreensFile>,
    #[serde(default)]
    stages: Vec<ChapterFile>,
    #[serde(default)]
    ending: Vec<CardFile>,
    #[serde(default)]
    shop: Vec<Ware>,
}

impl Game {
    /// Loads the game in a folder, or with none the built-in game.
    pub fn load(root: Option<&Path>) -> Result<Arc<Self>, Diagnostics> {
        if let Some(root) = root.filter(|root| !Self::is_root(root)) {
            return Err(Diagnostic::new(
                root.display(),
                "this folder is not a game: it has no assets/game.ron",
            )
            .into());
        }
        let (report, files) = (Report::default(), Files::of_game(root, "assets"));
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
            library: Library::load(&files, &report),
            root: root.map(Path::to_owned),
        };
        for (file, at) in files.layers("game.ron", &report).iter().filter_map(|file| file.parse(&report)) {
            game.apply_settings(&file, &at);
            game.apply_art(&file, &files, &at);
            game.apply_campaign(&file, &files, &at);
        }
        report.conclude(Some(Arc::new(game)))
    }

    /// The folder of the game that a file lies in, if any.
    pub fn root_of(file: &Path) -> Option<PathBuf> {
        let whole = file.canonicalize().ok()?;
        let root = whole.ancestors().skip(1).find(|folder| Self::is_root(folder))?;
        // Diagnostics are easier to read with the path as the user typed it.
        let typed = file
            .ancestors()
            .skip(1)
            .find(|folder| Path::new(".").join(folder).canonicalize().is_ok_and(|f| f == root));
        Some(typed.unwrap_or(root).components().filter(|step| *step != Component::CurDir).collect())
    }

    /// Whether a folder is a game.
    pub fn is_root(folder: &Path) -> bool {
        folder.join("assets/game.ron").is_file()
    }

    /// The names of the stages that it can use: its own files in `levels`, then the built-in ones.
    pub fn stage_names(&self) -> Vec<String> {
        stems_of(&Files::of_game(self.root.as_deref(), "levels"))
    }

    /// The names of the stages in its own `levels`.
    pub fn own_stage_names(&self) -> Vec<String> {
        stems_of(&Files::of_game(self.root.as_deref(), "levels").first_only())
    }

    /// The difficulty that is played unless another is chosen: the middle one.
    pub fn usual_difficulty(&self) -> usize {
        (self.difficulties.len() - 1) / 2
    }

    fn apply_settings(&mut self, file: &GameFile, at: &Place) {
        self.title = file.title.clone();
        self.id = file.id.clone().unwrap_or_else(|| self.title.clone());
        overlay!(self, file, view, gravity, sky);
        file.rules.iter().for_each(|rules| rules.apply(&mut self.rules));
        if let Some(difficulties) = &file.difficulties {
            self.difficulties = difficulties.iter().map(Difficulty::from).collect();
            at.field("difficulties")
                .require(!difficulties.is_empty(), "a game needs at least one difficulty");
        }
        let names = Names { library: &self.library, kinds: &self.library.kind_names() };
        if let Some(heroes) = &file.heroes {
            self.heroes = names.kinds("heroes", heroes, at);
            let playable = self.heroes.iter().all(|&hero| self.library.kind(hero).gait.is_some());
            at.field("heroes")
                .require(playable && !heroes.is_empty(), "list one or more kinds that have a `gait`");
        }
        if let Some(material) = names.material(file.material.as_ref(), at) {
            self.library.set_default_material(material);
        }
    }

    fn apply_art(&mut self, file: &GameFile, files: &Files, at: &Place) {
        if let Some(layers) = &file.layers {
            self.layers = LayerFile::resolve_all("layers", layers, files, at);
        }
        if let Some(font) = file.font.as_ref().and_then(|name| Font::load(files, name, &at.field("font"))) {
            self.font = font;
        }
        if let Some(name) = &file.effects {
            self.effects = Sheet::load(files, name, &at.field("effects"));
        }
        if let Some(name) = &file.ladder {
            self.ladder = Picture::load(files, name, &at.field("ladder"));
        }
    }

    /// A game's campaign is all its own: it does not inherit the built-in story.
    fn apply_campaign(&mut self, file: &GameFile, files: &Files, at: &Place) {
        let stages = self.stage_names();
        at.each("shop", &file.shop).for_each(|(ware, at)| ware.check(&self.library, &at));
        self.campaign = Campaign {
            chapters: at
                .each("stages", &file.stages)
                .map(|(chapter, at)| chapter.resolve(&stages, files, &at))
                .collect(),
            ending: at.each("ending", &file.ending).map(|(card, at)| card.resolve(files, &at)).collect(),
            shop: file.shop.clone(),
            screens: file
                .screens
                .as_ref()
                .map(|screens| screens.resolve(files, &at.field("screens")))
                .unwrap_or_default(),
        };
    }
}

fn stems_of(levels: &Files) -> Vec<String> {
    levels.list("", &["ron"]).iter().filter_map(|name| Some(name.rsplit_once('.')?.0.to_owned())).collect()
}
