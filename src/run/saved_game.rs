//! A game as it is kept for another day. It has only names and numbers that the game's own files have, so it opens
//! with any revision of the simulation.

use serde::{Deserialize, Serialize};

use crate::content::{Game, Library};
use crate::sim::{Memory, PlayerStats};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    /// The stage in the game's `stages` that is being played, or that led to `stage`.
    pub(super) chapter: String,
    pub(super) stage: String,
    pub(super) at: Option<(f32, f32)>,
    pub(super) difficulty: String,
    pub(super) continues: u8,
    /// One for each seat, whether or not anyone is in it.
    pub(super) party: Vec<SavedPlayer>,
    pub(super) memory: Memory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedPlayer {
    hero: String,
    lives: u8,
    score: u32,
    coins: u32,
    wounds: u16,
    vigour: u16,
    moves: Vec<String>,
}

impl SavedPlayer {
    pub fn of(stats: PlayerStats, library: &Library) -> Self {
        let PlayerStats { hero, lives, score, coins, wounds, vigour, learned } = stats;
        let moves = library.kind(hero).numbered_moves().filter(|(id, _)| learned.contains(*id));
        let moves = moves.map(|(_, known)| known.name.clone()).collect();
        Self { hero: library.kind(hero).name.clone(), lives, score, coins, wounds, vigour, moves }
    }

    /// A hero whom the game no longer has becomes its first.
    pub fn stats(&self, game: &Game) -> PlayerStats {
        let Self { score, coins, wounds, vigour, .. } = *self;
        let hero = game
            .library
            .find_kind(&self.hero)
            .filter(|hero| game.heroes.contains(hero))
            .unwrap_or(game.heroes[0]);
        let learned = self.moves.iter().filter_map(|name| game.library.kind(hero).find_move(name)).collect();
        PlayerStats { hero, lives: self.lives.max(1), score, coins, wounds, vigour, learned }
    }
}
