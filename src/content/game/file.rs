//! `game.ron` as it is written. Each file is laid over the game that the one beneath it made.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::campaign::{CardFile, ChapterFile, HudFile, ScreensFile};
use crate::content::files::{File, Files};
use crate::content::kind::Names;
use crate::content::logic::file::RuleFile;
use crate::content::logic::gauge::GaugeFile;
use crate::content::logic::teams::TeamFile;
use crate::content::logic::triggers::Owner;
use crate::content::logic::variables::VariablesFile;
use crate::content::logic::{Scope, Vocabulary};
use crate::content::rules::{DifficultyFile, RulesFile};
use crate::content::stage::LayerFile;
use crate::content::text::values::{Entries, Factor, Override, Pair, Version, Whole, overlay};
use crate::content::text::{SourcePath, parse_exactly};
use crate::content::{Campaign, Colour, Difficulty, Font, Game, Phrases, Picture, Sheet, Ware};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Game")]
pub(crate) struct GameFile {
    /// The format that it is written in.
    #[expect(dead_code, reason = "parsing it checks it")]
    #[schemars(extend("own" = true))]
    version: Version,
    /// The window's title.
    #[schemars(extend("own" = true))]
    title: String,
    /// Names the folder of saves.
    #[expect(dead_code, reason = "it is read again by `Identity`")]
    #[schemars(extend("own" = true))]
    id: Option<String>,
    /// The picture's size, in px.
    view: Option<Pair<Whole<160, 1920>>>,
    /// The gravity of stages that give none, in px/tick².
    gravity: Option<Factor>,
    /// The material of ground that names none.
    #[schemars(extend("names" = "material"))]
    material: Option<String>,
    /// The background colour of stages that give none.
    sky: Option<Colour>,
    /// The background layers of stages that give none.
    #[serde(default)]
    layers: Override<Vec<LayerFile>>,
    /// Whether hidden fighters show as silhouettes, and decks fade over them.
    see_through: Option<bool>,
    /// The kinds that can be played. Each needs a `gait`.
    #[schemars(extend("names" = "hero"))]
    heroes: Option<Vec<String>>,
    /// The rules of fighting and of lives.
    #[schemars(extend("merges" = true))]
    rules: Option<RulesFile>,
    /// The difficulty levels, from the easiest.
    difficulties: Option<Vec<DifficultyFile>>,
    /// A font's RON file, or a TrueType or OpenType file.
    #[schemars(extend("names" = "font"))]
    font: Option<String>,
    /// A sheet whose animations are the sparks, dust and signs.
    #[serde(default)]
    #[schemars(extend("names" = "sheet"))]
    effects: Override<String>,
    /// A PNG, repeated up every ladder.
    #[serde(default)]
    #[schemars(extend("names" = "picture"))]
    ladder: Override<String>,
    /// The menus' pictures.
    #[schemars(extend("own" = true))]
    screens: Option<ScreensFile>,
    /// The HUD's panel and colours.
    hud: Option<HudFile>,
    /// The name of the stage that is its training room.
    #[schemars(extend("names" = "stage"))]
    training: Option<String>,
    /// Replacements for the engine's own phrases, and for the names of moves.
    #[serde(default)]
    #[schemars(extend("keys" = "phrase", "refers" = true, "own" = true))]
    text: Entries<String, String>,
    /// The stages, in order.
    #[serde(default)]
    #[schemars(extend("own" = true))]
    stages: Vec<ChapterFile>,
    /// Story cards that are shown after the last stage.
    #[serde(default)]
    #[schemars(extend("own" = true))]
    ending: Vec<CardFile>,
    /// What is sold between stages. With nothing, there is no shop.
    #[serde(default)]
    #[schemars(extend("own" = true))]
    shop: Vec<Ware>,
    /// Variables that last for the whole game, with their first values.
    #[serde(default)]
    #[schemars(extend("keys" = "variable", "own" = true))]
    vars: VariablesFile,
    /// Variables that each player has for the whole game.
    #[serde(default)]
    #[schemars(extend("keys" = "variable", "own" = true))]
    player_vars: VariablesFile,
    /// Teams besides `players` and `enemies`, by name.
    #[serde(default)]
    #[schemars(extend("keys" = "team", "own" = true))]
    teams: Entries<String, TeamFile>,
    /// Rules that every stage has, after its own.
    #[serde(default)]
    #[schemars(extend("own" = true))]
    stage_rules: Vec<RuleFile>,
    /// Bars and counters that every stage shows.
    #[serde(default)]
    #[schemars(extend("own" = true))]
    gauges: Vec<GaugeFile>,
}

impl GameFile {
    /// Declares the names that kinds may use, before those are loaded.
    pub(super) fn declare(&self, words: &mut Vocabulary, at: &SourcePath) {
        words.declare(("vars", &self.vars), Scope::Game, at);
        words.declare(("player_vars", &self.player_vars), Scope::Player, at);
        words.teams.declare(&self.teams, at);
    }
}

/// The part of the file that names its folder of saves.
#[derive(Deserialize)]
#[serde(rename = "Game")]
struct Identity {
    title: String,
    id: Option<String>,
}

/// A game's id exactly as written. Composing its accents, as for other text, would rename the save folder.
pub fn id_in(file: &File) -> Option<String> {
    let Identity { title, id } = parse_exactly(&encoding_rs::UTF_8.decode(&file.bytes).0).ok()?;
    Some(id.unwrap_or(title))
}

impl Game {
    pub(super) fn apply(&mut self, file: &GameFile, files: &Files, at: &SourcePath) {
        self.apply_settings(file, at);
        self.apply_art(file, files, &at.cosmetic());
        self.apply_campaign(file, files, &at.cosmetic());
        self.apply_rules(file, at);
    }

    fn apply_rules(&mut self, file: &GameFile, at: &SourcePath) {
        let kinds = self.library.kind_names();
        let (names, limit) = (Names::new(&self.library, &kinds), crate::content::MOST_OF_EACH);
        let message = format_args!("there may be at most {limit} rules");
        at.field("stage_rules").require(file.stage_rules.len() <= limit, message);
        self.stage_rules = RuleFile::resolve_all(("stage_rules", &file.stage_rules), Owner::Game, &names, at);
        self.gauges = GaugeFile::resolve_all(&file.gauges, &self.library.words.variables, &self.font, at);
        names.later.take().check(&self.library, &self.font, at.report());
    }

    /// Warns of what a game's file would have shown in letters that the font lacks.
    pub(super) fn check_letters(&self, file: &GameFile, at: &SourcePath) {
        let check = |text: &str, at: SourcePath| self.font.check_letters(text, &at);
        if self.campaign.screens.logo.is_none() {
            check(&self.title, at.field("title"));
        }
        at.each("text", &file.text.0).for_each(|((_, words), at)| check(words, at));
        at.each("difficulties", &self.difficulties)
            .for_each(|(level, at)| check(&level.name, at.field("name")));
        at.each("ending", &self.campaign.ending).for_each(|(card, at)| check(&card.text, at.field("text")));
        for (chapter, at) in at.each("stages", &self.campaign.chapters) {
            check(&chapter.title, at.field("title"));
            at.each("story", &chapter.story).for_each(|(card, at)| check(&card.text, at.field("text")));
        }
        for (ware, at) in at.each("shop", &self.campaign.shop) {
            check(&ware.title, at.field("title"));
            check(&ware.about, at.field("about"));
        }
        let phrases = Phrases::ALL.iter().filter(|phrase| self.phrases.say(phrase) == **phrase);
        check(&phrases.copied().chain([Font::SIGNS]).collect::<String>(), at.field("font"));
    }

    fn apply_settings(&mut self, file: &GameFile, at: &SourcePath) {
        self.title = file.title.clone();
        overlay!(self, file, view, gravity, sky, see_through);
        if let Some(rules) = &file.rules {
            rules.apply(&mut self.rules);
        }
        if let Some(difficulties) = &file.difficulties {
            self.difficulties = difficulties.iter().map(Difficulty::from).collect();
            at.field("difficulties")
                .require(!difficulties.is_empty(), "a game needs at least one difficulty");
        }
        let kinds = self.library.kind_names();
        let names = Names::new(&self.library, &kinds);
        if let Some(heroes) = &file.heroes {
            self.heroes = names.kinds("heroes", heroes, at);
            let playable = self.heroes.iter().all(|&hero| self.library.kind(hero).is_fighter());
            at.field("heroes")
                .require(playable && !heroes.is_empty(), "list one or more kinds that have a `gait`");
        }
        if let Some(material) = names.material(file.material.as_ref(), at) {
            self.library.set_default_material(material);
        }
    }

    fn apply_art(&mut self, file: &GameFile, files: &Files, at: &SourcePath) {
        file.layers.apply(&mut self.layers, Vec::new(), |layers| {
            LayerFile::resolve_all("layers", layers, files, at)
        });
        if let Some(name) = &file.font {
            self.font.add(files, name, &at.field("font"));
        }
        if let Some(hud) = &file.hud {
            hud.apply(&mut self.hud, files, &at.field("hud"));
        }
        let moves = self.library.kinds().flat_map(|(_, kind)| &kind.moves).map(|known| known.name.as_str());
        self.phrases.extend(&file.text, moves, at);
        file.effects.apply(&mut self.effects, None, |name| Sheet::load(files, name, &at.field("effects")));
        file.ladder.apply(&mut self.ladder, None, |name| Picture::load(files, name, &at.field("ladder")));
    }

    /// A game's campaign is all its own: it does not inherit the built-in story.
    fn apply_campaign(&mut self, file: &GameFile, files: &Files, at: &SourcePath) {
        let stages = self.stage_names();
        if let Some(name) = &file.training {
            at.field("training").find("stage", name, stages.iter().map(String::as_str));
        }
        let screens = |screens: &ScreensFile| screens.resolve(files, &at.field("screens"));
        self.campaign = Campaign {
            training: file.training.as_ref().unwrap_or(&self.campaign.training).clone(),
            chapters: ChapterFile::resolve_all(&file.stages, &stages, files, at),
            ending: at.each("ending", &file.ending).map(|(card, at)| card.resolve(files, &at)).collect(),
            shop: at.each("shop", &file.shop).map(|(ware, at)| ware.resolve(&self.library, &at)).collect(),
            screens: file.screens.as_ref().map(screens).unwrap_or_default(),
        };
    }
}
