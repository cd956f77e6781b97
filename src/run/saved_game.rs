//! A game as it is kept for another day. It has only names and numbers that the game's own files have, so it opens
//! with any revision of the simulation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Content, Host, Run};
use crate::content::{Diagnostic, Diagnostics, Game, Library, suggestion};
use crate::sim::{Memory, PlayerStats, Setup, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    /// The stage in the game's `stages` that is being played, or that led to `stage`.
    chapter: String,
    stage: String,
    at: Option<(f32, f32)>,
    difficulty: String,
    continues: u8,
    /// One for each seat, whether or not anyone is in it.
    party: Vec<SavedPlayer>,
    memory: Memory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlayer {
    hero: String,
    lives: u8,
    score: u32,
    coins: u32,
    wounds: u16,
    vigour: u16,
    moves: Vec<String>,
}

impl SavedPlayer {
    fn of(stats: PlayerStats, library: &Library) -> Self {
        let PlayerStats { hero, lives, score, coins, wounds, vigour, learned } = stats;
        let moves = library.kind(hero).numbered_moves().filter(|(id, _)| learned.contains(*id));
        let moves = moves.map(|(_, known)| known.name.clone()).collect();
        Self { hero: library.kind(hero).name.clone(), lives, score, coins, wounds, vigour, moves }
    }

    /// A hero whom the game no longer has becomes its first.
    fn stats(&self, game: &Game) -> PlayerStats {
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

impl Run {
    /// The campaign as it stands in a world of its own. The players will come back where the first last stood safe.
    pub(super) fn saved_game(&self, world: &World) -> Option<SavedGame> {
        let game = self.game();
        let chapter = game.campaign.chapters.get(self.chapter()).filter(|_| self.content.is_campaign)?;
        let difficulty = world.setup().difficulty.unwrap_or(game.usual_difficulty());
        Some(SavedGame {
            chapter: chapter.stage.clone(),
            stage: world.stage().key().into_owned(),
            at: world.safe_place().map(|at| (at.x, at.y)),
            difficulty: game.difficulties[difficulty].name.clone(),
            continues: world.continues(),
            party: world
                .players()
                .iter()
                .map(|player| SavedPlayer::of(player.stats, &world.stage().library))
                .collect(),
            memory: world.memory_with_place(true),
        })
    }

    /// Goes on with a saved game. `setup` says who plays; the others can join as they were.
    pub(crate) fn resume(
        game: Arc<Game>,
        saved: &SavedGame,
        setup: Setup,
        host: &mut impl Host,
    ) -> Result<Self, Diagnostics> {
        let chapters = game.campaign.chapters.iter().map(|chapter| &*chapter.stage);
        let Some(chapter) = chapters.clone().position(|name| name == saved.chapter) else {
            let message = format_args!(
                "it was saved in `{:.80}`, which is not one of this game's stages",
                saved.chapter
            );
            return Err(Diagnostic {
                help: suggestion(&saved.chapter, chapters),
                ..Diagnostic::new("the saved game", message)
            }
            .into());
        };
        let setup = Setup {
            stats: std::array::from_fn(|seat| saved.party.get(seat).map(|player| player.stats(&game))),
            difficulty: game.difficulties.iter().position(|known| known.name == saved.difficulty),
            continues: Some(saved.continues),
            arrival: saved.at.map(Into::into),
            memory: Arc::new(saved.memory.clone()),
            ..setup
        };
        let mut run =
            Self::before_start(Content::campaign(game, &setup, Some(&saved.stage))?, setup, chapter);
        run.state.place = Some(saved.stage.clone());
        run.start_stage(host);
        Ok(run)
    }
}
