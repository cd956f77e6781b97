//! `game.ron` as it is written. Each file is laid over the game that the one beneath it made.

use serde::Deserialize;

use crate::content::campaign::{CardFile, ChapterFile, HudFile, ScreensFile};
use crate::content::files::Files;
use crate::content::kind::Names;
use crate::content::rules::{DifficultyFile, RulesFile};
use crate::content::stage::LayerFile;
use crate::content::text::Place;
use crate::content::text::values::{Entries, Factor, Pair, Version, Whole, overlay};
use crate::content::{Campaign, Colour, Difficulty, Game, Picture, Sheet, Ware};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Game")]
pub struct GameFile {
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
    hud: Option<HudFile>,
    training: Option<String>,
    #[serde(default)]
    text: Entries<String, String>,
    #[serde(default)]
    stages: Vec<ChapterFile>,
    #[serde(default)]
    ending: Vec<CardFile>,
    #[serde(default)]
    shop: Vec<Ware>,
}

impl Game {
    pub(super) fn apply(&mut self, file: &GameFile, files: &Files, at: &Place) {
        self.apply_settings(file, at);
        self.apply_art(file, files, &at.cosmetic());
        self.apply_campaign(file, files, &at.cosmetic());
    }

    fn apply_settings(&mut self, file: &GameFile, at: &Place) {
        self.title = file.title.clone();
        self.id = file.id.clone().unwrap_or_else(|| self.title.clone());
        overlay!(self, file, view, gravity, sky);
        if let Some(rules) = &file.rules {
            rules.apply(&mut self.rules);
        }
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
        if let Some(name) = &file.font {
            self.font.add(files, name, &at.field("font"));
        }
        if let Some(hud) = &file.hud {
            hud.apply(&mut self.hud, files, &at.field("hud"));
        }
        let moves = self.library.kinds().flat_map(|(_, kind)| &kind.moves).map(|known| known.name.as_str());
        self.phrases.extend(&file.text, moves, at);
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
        if let Some(name) = &file.training {
            at.field("training").find("stage", name, stages.iter().map(String::as_str));
        }
        self.campaign = Campaign {
            training: file.training.as_ref().unwrap_or(&self.campaign.training).clone(),
            chapters: at
                .each("stages", &file.stages)
                .enumerate()
                .map(|(number, (chapter, at))| chapter.resolve(number, &file.stages, &stages, files, &at))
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
