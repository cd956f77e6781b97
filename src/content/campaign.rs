//! What a game has around its stages: their order, the story, the shop and the screens' pictures.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::files::Files;
use super::text::SourcePath;
use super::text::values::overlay;
use super::{Colour, KindId, Library, MoveId, Picture};

#[derive(Clone, Debug, Default)]
pub(crate) struct Campaign {
    pub chapters: Vec<Chapter>,
    pub ending: Vec<Card>,
    pub shop: Vec<Ware>,
    pub training: String,
    pub screens: Screens,
}

/// A stage and the story that leads to it.
#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    pub stage: String,
    pub title: String,
    pub story: Vec<Card>,
    /// The numbers of the chapters that can follow it. With several, the players choose; with none, the game ends.
    pub next: Vec<usize>,
}

/// A page of story.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub picture: Option<Arc<Picture>>,
    pub text: String,
}

/// Something that the shop sells.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(example = &r#"(title: "Noodles", price: 10, heal: 40)"#)]
pub(crate) struct Ware {
    /// Its line in the list.
    pub title: String,
    /// What it does, in the shopkeeper's words.
    pub about: String,
    /// What it costs, in coins.
    pub price: u32,
    /// Health restored.
    pub heal: u16,
    /// Added to the hero's full health for the rest of the game.
    pub vigour: u16,
    /// Extra lives.
    pub lives: u8,
    /// The name of a locked move. Only heroes who have it are offered it.
    #[schemars(extend("names" = "lesson"))]
    teaches: Option<String>,
    /// That move's number in each kind that has it.
    #[serde(skip)]
    pub lesson: Option<Vec<(KindId, MoveId)>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Screens {
    pub logo: Option<Arc<Picture>>,
    pub title: Option<Arc<Picture>>,
    pub menu: Option<Arc<Picture>>,
    pub shop: Option<Arc<Picture>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hud {
    pub panel: Option<Arc<Picture>>,
    pub health: Colour,
    pub danger: Colour,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Hud")]
pub(super) struct HudFile {
    /// A PNG, drawn behind each player's part of the HUD. With none, the stage is darkened there.
    #[schemars(extend("names" = "picture"))]
    panel: Option<String>,
    /// The colour of a player's health.
    health: Option<Colour>,
    /// The colour of an enemy's health, and of a player's when it is low.
    danger: Option<Colour>,
}

impl HudFile {
    pub(super) fn apply(&self, hud: &mut Hud, files: &Files, at: &SourcePath) {
        hud.panel = picture(files, &self.panel, &at.field("panel"));
        overlay!(hud, self, health, danger);
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Chapter")]
pub(super) struct ChapterFile {
    /// The name of a file in `levels`, without `.ron`.
    #[schemars(extend("names" = "stage"))]
    stage: String,
    /// What the stage select calls it.
    title: Option<String>,
    /// Story cards that are shown before the stage.
    #[serde(default)]
    story: Vec<CardFile>,
    /// The stages in this list that can follow it.
    #[schemars(extend("names" = "chapter"))]
    next: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Card")]
pub(super) struct CardFile {
    /// A PNG, shown above the text.
    #[schemars(extend("names" = "picture"))]
    picture: Option<String>,
    /// The card's words, which are wrapped to fit.
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Screens")]
pub(super) struct ScreensFile {
    /// A PNG of the game's name, for the title screen.
    #[schemars(extend("names" = "picture"))]
    logo: Option<String>,
    /// A PNG, centred behind the title menu.
    #[schemars(extend("names" = "picture"))]
    title: Option<String>,
    /// A PNG, tiled behind the other menus.
    #[schemars(extend("names" = "picture"))]
    menu: Option<String>,
    /// A PNG, centred behind the shop.
    #[schemars(extend("names" = "picture"))]
    shop: Option<String>,
}

fn picture(files: &Files, name: &Option<String>, at: &SourcePath) -> Option<Arc<Picture>> {
    Picture::load(files, name.as_ref()?, at)
}

impl ChapterFile {
    /// Resolves the `stages` of the game at `at`. `known` are the names of its stage files.
    pub fn resolve_all(all: &[Self], known: &[String], files: &Files, at: &SourcePath) -> Vec<Chapter> {
        let find = |name: &String, at: &SourcePath| {
            at.find("stage in this list", name, all.iter().map(|chapter| &*chapter.stage))
        };
        let resolve = |(number, (file, at)): (usize, (&Self, SourcePath))| {
            let following = || (number + 1..all.len()).take(1).collect();
            at.field("stage").find("stage", &file.stage, known.iter().map(String::as_str));
            Chapter {
                next: file.next.as_ref().map_or_else(following, |names| at.resolve_each("next", names, find)),
                stage: file.stage.clone(),
                title: file.title.clone().unwrap_or_else(|| file.stage.clone()),
                story: at.each("story", &file.story).map(|(card, at)| card.resolve(files, &at)).collect(),
            }
        };
        at.each("stages", all).enumerate().map(resolve).collect()
    }
}

impl CardFile {
    pub(super) fn resolve(&self, files: &Files, at: &SourcePath) -> Card {
        Card { picture: picture(files, &self.picture, &at.field("picture")), text: self.text.clone() }
    }
}

impl ScreensFile {
    pub(super) fn resolve(&self, files: &Files, at: &SourcePath) -> Screens {
        Screens {
            logo: picture(files, &self.logo, &at.field("logo")),
            title: picture(files, &self.title, &at.field("title")),
            menu: picture(files, &self.menu, &at.field("menu")),
            shop: picture(files, &self.shop, &at.field("shop")),
        }
    }
}

impl Ware {
    pub(super) fn resolve(&self, library: &Library, at: &SourcePath) -> Self {
        let lesson = self.teaches.as_ref().map(|name| {
            let locked = library.kinds().flat_map(|(_, kind)| &kind.moves).filter(|known| known.locked);
            at.field("teaches").find("locked move", name, locked.map(|known| known.name.as_str()));
            library.kinds().filter_map(|(id, kind)| Some((id, kind.find_move(name)?))).collect()
        });
        Self { lesson, ..self.clone() }
    }
}
