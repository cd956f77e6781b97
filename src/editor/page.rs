//! The files that can be opened, and what new ones start as.

use super::Format;
use super::literals::quoted;

/// One of a game's files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Page {
    pub format: Format,
    /// From the game's folder, with `/` between folders.
    pub path: String,
}

impl Page {
    pub fn game() -> Self {
        Self { format: Format::Game, path: "assets/game.ron".to_owned() }
    }

    /// The stage or the kind of a name.
    pub fn named(format: Format, name: &str) -> Self {
        let folder = if format == Format::Kind { "assets/kinds" } else { "levels" };
        Self { format, path: format!("{folder}/{name}.ron") }
    }

    /// A RON file, as the place where it is makes it. `text` tells a sheet from a stage.
    pub(super) fn at(path: &str, text: &str) -> Self {
        let is_sheet = text[crate::content::outline::root(text)].starts_with("Sheet");
        let format = match path.rsplit_once('/') {
            Some(("assets", "game.ron")) => Format::Game,
            Some(("assets/kinds", _)) => Format::Kind,
            _ if is_sheet => Format::Sheet,
            _ => Format::Stage,
        };
        Self { format, path: path.to_owned() }
    }

    /// Its file's name, without `.ron`.
    pub fn name(&self) -> &str {
        let file = self.path.rsplit('/').next().unwrap_or_default();
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Template {
    Stage,
    Hero,
    Enemy,
    Thing,
}

impl Template {
    pub const ALL: [Self; 4] = [Self::Stage, Self::Hero, Self::Enemy, Self::Thing];

    pub fn format(self) -> Format {
        if self == Self::Stage { Format::Stage } else { Format::Kind }
    }

    pub(super) fn text(self, name: &str) -> String {
        let (word, fields) = match self {
            Self::Stage => {
                let name = quoted(&title_of(name));
                let places = "start: (40, 64),\nexit: (x: (640, 672)),";
                ("Stage", format!("version: 1,\nname: {name},\nsize: (672, 112),\n{places}"))
            }
            Self::Hero => ("Kind", "extends: \"player\",\nsheet: \"fighters/hero.ron\",".to_owned()),
            Self::Enemy => ("Kind", "extends: \"thug\",".to_owned()),
            Self::Thing => ("Kind", "extends: \"crate\",".to_owned()),
        };
        format!("{word}(\n    {}\n)\n", fields.replace('\n', "\n    "))
    }
}

/// A file's name as words, such as `Back alley` for `back_alley`.
pub(super) fn title_of(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
