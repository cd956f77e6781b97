//! Makes a saved game of a run, and a run of a saved game.

use std::sync::Arc;

use super::saved_game::{SavedGame, SavedPlayer};
use super::{Content, Host, Run};
use crate::content::{Diagnostic, Diagnostics, Game, suggestion};
use crate::sim::{Setup, World};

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
