//! What is kept between one run of a game and the next.

use serde::{Deserialize, Serialize};

use super::Bindings;
use super::store::Record;
use crate::run::SavedGame;

/// The player's choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Settings {
    #[schemars(range(max = Settings::LOUDEST))]
    pub music_volume: u8,
    #[schemars(range(max = Settings::LOUDEST))]
    pub effects_volume: u8,
    pub full_screen: bool,
    /// Whether the picture has the look of a CRT.
    pub crt: bool,
    /// Whether heavy blows shake the view.
    pub shake: bool,
    pub flashes: bool,
    /// Whether pads shake.
    pub rumble: bool,
    /// The speed of play, in percent.
    #[schemars(range(min = Settings::SPEEDS.0, max = Settings::SPEEDS.1))]
    pub speed: u8,
    /// Whether a held attack button presses itself again and again.
    pub hold_to_repeat: bool,
    /// Whether holding rewind turns time back. A game in which it does stays off the score table.
    pub rewind: bool,
    /// Whether players can hit each other.
    pub friendly_fire: bool,
    /// The name of the difficulty; with none, the usual one.
    pub difficulty: Option<String>,
    #[schemars(with = "serde_json::Value")]
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 7,
            effects_volume: 7,
            full_screen: false,
            crt: false,
            shake: true,
            flashes: true,
            rumble: true,
            speed: 100,
            hold_to_repeat: false,
            rewind: false,
            friendly_fire: false,
            difficulty: None,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub const LOUDEST: u8 = 10;
    /// The slowest and the fastest speed of play.
    pub const SPEEDS: (u8, u8) = (50, 150);
}

impl Record for Settings {
    const NAME: &str = "settings";
    const IS_SHARED: bool = false;

    fn with_changes(self, before: &Self, after: &Self) -> Self {
        let merge = || {
            let [mut merged, before, after] =
                [&self, before, after].map(|settings| serde_json::json!(settings));
            for (name, value) in after.as_object()?.iter().filter(|&(name, value)| before[name] != *value) {
                merged[name] = value.clone();
            }
            serde_json::from_value(merged).ok()
        };
        merge().unwrap_or_else(|| after.clone())
    }

    fn tidied(self) -> Self {
        Self {
            music_volume: self.music_volume.min(Self::LOUDEST),
            effects_volume: self.effects_volume.min(Self::LOUDEST),
            speed: self.speed.clamp(Self::SPEEDS.0, Self::SPEEDS.1),
            bindings: self.bindings.completed(),
            ..self
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Progress {
    /// The names of the stages that have been begun.
    pub reached: Vec<String>,
}

impl Record for Progress {
    const NAME: &str = "progress";
    const IS_SHARED: bool = true;

    fn with_changes(mut self, _: &Self, after: &Self) -> Self {
        let new: Vec<_> =
            after.reached.iter().filter(|stage| !self.reached.contains(stage)).cloned().collect();
        self.reached.extend(new);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    /// The player's initials.
    pub name: String,
    pub score: u32,
    pub hero: String,
    pub difficulty: String,
    /// How many stages lie before the one on which the game ended.
    pub cleared: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Scores {
    /// The best first.
    pub best: Vec<Score>,
}

impl Scores {
    pub const LINES: usize = 8;

    pub(super) fn would_take(&self, score: u32) -> bool {
        score > 0 && self.best.get(Self::LINES - 1).is_none_or(|last| score > last.score)
    }

    pub(super) fn add(&mut self, score: Score) {
        self.best.push(score);
        self.best.sort_by_key(|line| std::cmp::Reverse(line.score));
        self.best.truncate(Self::LINES);
    }
}

impl Record for Scores {
    const NAME: &str = "scores";
    const IS_SHARED: bool = true;

    fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        let mut old = before.best.clone();
        for score in &after.best {
            match old.iter().position(|known| known == score) {
                Some(index) => _ = old.swap_remove(index),
                None => self.add(score.clone()),
            }
        }
        self
    }
}

/// The game that a rule last saved, if any has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Slot {
    pub game: Option<SavedGame>,
    /// Whether it had help that keeps it off the score table.
    pub assisted: bool,
}

impl Record for Slot {
    const NAME: &str = "saved";
    const IS_ASKED_FOR: bool = true;
    const IS_SHARED: bool = false;

    fn with_changes(self, _: &Self, after: &Self) -> Self {
        after.clone()
    }
}
