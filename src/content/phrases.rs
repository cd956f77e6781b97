//! The words of the engine's own screens, which a game can replace.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::text::SourcePath;
use super::text::values::Entries;

/// A game's words for the engine's phrases.
#[derive(Clone, Debug, Default)]
pub(crate) struct Phrases(BTreeMap<String, String>);

impl Phrases {
    /// Every phrase that a game can replace. Each `{}` is filled in, in order.
    #[rustfmt::skip]
    pub const ALL: &[&str] = &[
        "Start", "Stages", "Training", "High scores", "Options", "Quit", "Back", "Done", "Resume", "Moves", "Restart",
        "Give up", "Go on", "Try again", "Play again", "Continue ({} left)", "Leave",
        "STAGES", "PAUSED", "MOVES", "HIGH SCORES", "OPTIONS", "CONTROLS", "TRAINING", "WHICH WAY?", "CONTINUE? {}",
        "CONTINUE?", "GAME OVER", "STAGE CLEAR", "CHECKPOINT", "PRESS START", "CHOOSE A HERO", "A HIGH SCORE!", "GO",
        "Difficulty", "Friendly fire", "Music", "Effects", "Full screen", "CRT look", "Screen shake", "Flashes", "Rumble",
        "Game speed", "Hold to repeat attacks", "Rewind", "Controls", "On", "Off",
        "Device", "Keyboard 1", "Keyboard 2", "Pads", "Reset", "press one…",
        "Left", "Right", "Up", "Down", "Jump", "Punch", "Kick", "Block", "Special", "Run", "Pause",
        "move", "choose", "back", "change", "leave", "go on", "skip", "letter", "next",
        "Life", "Power", "Speed", "Press start", "on a pad", "or {}", "Player {}: {}",
        "Beaten", "Coins", "Bonus", "Score", "Time", "Hero", "Level", "Stage",
        "a foe", "a dazed foe", "a fallen foe", "an item", "running", "in the air", "a weapon", "a crate", "in a grab",
        "getting up", "Load game", "The game is saved.",
        "Dummy", "Stance", "Boxes", "Step by step", "Leave training", "None", "Stand", "Fight",
        "GIVE UP?", "This ends the game.", "CHANGE BOTH?", "{}: {} becomes {}.", "Yes", "No",
        "The sound device has gone. Sound will return when it does.",
        "Player {}'s pad is unplugged. Plug it in, or press start on another.",
    ];

    /// Takes the `text` of the record at `at`. A key is a phrase, or the name of a move.
    pub(super) fn extend<'a>(
        &mut self,
        written: &Entries<String, String>,
        moves: impl Iterator<Item = &'a str> + Clone,
        at: &SourcePath,
    ) {
        for ((phrase, words), at) in at.each("text", &written.0) {
            at.key().find("phrase", phrase, Self::ALL.iter().copied().chain(moves.clone()));
            self.0.insert(phrase.clone(), words.clone());
        }
    }

    /// The game's words for one of [`Self::ALL`].
    pub fn say<'a>(&'a self, phrase: &'a str) -> &'a str {
        debug_assert!(phrase.is_empty() || Self::ALL.contains(&phrase), "`{phrase}` is not listed");
        self.0.get(phrase).map_or(phrase, String::as_str)
    }

    pub fn fill(&self, phrase: &str, values: &[&dyn Display]) -> String {
        let values = values.iter().map(ToString::to_string).chain(std::iter::repeat(String::new()));
        let mut pieces = self.say(phrase).split("{}");
        let mut text = String::from_iter(pieces.next());
        pieces.zip(values).for_each(|(piece, value)| text.extend([&*value, piece]));
        text
    }

    pub fn name_move(&self, name: &str) -> String {
        self.0.get(name).cloned().unwrap_or_else(|| name.replace('_', " "))
    }
}
