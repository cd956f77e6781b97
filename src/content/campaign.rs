//! What a game has around its stages: their order, the story, the shop and the screens' pictures.

use std::sync::Arc;

use serde::Deserialize;

use super::files::Files;
use super::text::SourcePath;
use super::text::values::overlay;
use super::{Colour, Library, Picture};

/// A game from its title to its ending.
#[derive(Clone, Debug, Default)]
pub struct Campaign {
    /// The stages, in order.
    pub chapters: Vec<Chapter>,
    /// Shown after the last.
    pub ending: Vec<Card>,
    /// What is sold between stages. With nothing, there is no shop.
    pub shop: Vec<Ware>,
    /// The name of the stage that is its training room.
    pub training: String,
    /// The menus' pictures.
    pub screens: Screens,
}

/// A stage and the story that leads to it.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The name of a file in `levels`, without `.ron`.
    pub stage: String,
    /// What the stage select calls it.
    pub title: String,
    /// Shown before it.
    pub story: Vec<Card>,
    /// The numbers of the chapters that can follow it. With several, the players choose; with none, the game ends.
    pub next: Vec<usize>,
}

/// A page of story.
#[derive(Clone, Debug)]
pub struct Card {
    /// Shown above the text.
    pub picture: Option<Arc<Picture>>,
    /// Wrapped to fit.
    pub text: String,
}

/// Something that the shop sells.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Ware {
    /// Its line in the list.
    pub title: String,
    /// What it does, in the shopkeeper's words.
    pub about: String,
    /// In coins.
    pub price: u32,
    /// Health restored.
    pub heal: u16,
    /// Added to the hero's full health for the rest of the game.
    pub vigour: u16,
    /// Extra lives.
    pub lives: u8,
    /// The name of a locked move. Only heroes who have it are offered it.
    pub teaches: Option<String>,
}

/// Pictures for the menus. Any may be absent.
#[derive(Clone, Debug, Default)]
pub struct Screens {
    /// The game's name.
    pub logo: Option<Arc<Picture>>,
    /// Behind the title menu.
    pub title: Option<Arc<Picture>>,
    /// Tiled behind the other menus.
    pub menu: Option<Arc<Picture>>,
    /// Behind the shop.
    pub shop: Option<Arc<Picture>>,
}

/// How the HUD is dressed.
#[derive(Clone, Debug, Default)]
pub struct Hud {
    /// Drawn behind each player's part of it. With none, the stage is darkened there.
    pub panel: Option<Arc<Picture>>,
    /// The colour of a player's health.
    pub health: Colour,
    /// The colour of an enemy's, and of a player's when it is low.
    pub danger: Colour,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Hud")]
pub(super) struct HudFile {
    panel: Option<String>,
    health: Option<Colour>,
    danger: Option<Colour>,
}

impl HudFile {
    pub(super) fn apply(&self, hud: &mut Hud, files: &Files, at: &SourcePath) {
        hud.panel = picture(files, &self.panel, &at.field("panel"));
        overlay!(hud, self, health, danger);
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Chapter")]
pub(super) struct ChapterFile {
    stage: String,
    title: Option<String>,
    #[serde(default)]
    story: Vec<CardFile>,
    next: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Card")]
pub(super) struct CardFile {
    picture: Option<String>,
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Screens")]
pub(super) struct ScreensFile {
    logo: Option<String>,
    title: Option<String>,
    menu: Option<String>,
    shop: Option<String>,
}

fn picture(files: &Files, name: &Option<String>, at: &SourcePath) -> Option<Arc<Picture>> {
    Picture::load(files, name.as_ref()?, at)
}

impl ChapterFile {
    /// It is `number` in the list `all`, and `stages` are the names of the files that there are.
    pub(super) fn resolve(
        &self,
        number: usize,
        all: &[Self],
        stages: &[String],
        files: &Files,
        at: &SourcePath,
    ) -> Chapter {
        let find = |(name, at): (&String, SourcePath)| {
            at.find("stage in this list", name, all.iter().map(|chapter| &*chapter.stage))
        };
        let following = || (number + 1..all.len()).take(1).collect();
        at.field("stage").find("stage", &self.stage, stages.iter().map(String::as_str));
        Chapter {
            next: self
                .next
                .as_ref()
                .map_or_else(following, |names| at.each("next", names).filter_map(find).collect()),
            stage: self.stage.clone(),
            title: self.title.clone().unwrap_or_else(|| self.stage.clone()),
            story: at.each("story", &self.story).map(|(card, at)| card.resolve(files, &at)).collect(),
        }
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
    pub(super) fn check(&self, library: &Library, at: &SourcePath) {
        if let Some(name) = &self.teaches {
            let locked = library.kinds().flat_map(|(_, kind)| &kind.moves).filter(|known| known.locked);
            at.field("teaches").find("locked move", name, locked.map(|known| known.name.as_str()));
        }
    }
}
