//! The stages that a run plays, loaded beforehand.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use xxhash_rust::xxh3::xxh3_64;

use crate::content::{Diagnostic, Diagnostics, Game, Stage};
use crate::sim::{Arena, Setup, World};

/// What a run's clones share. No step changes it, except by working out routes.
pub(crate) struct Content {
    pub game: Arc<Game>,
    pub is_campaign: bool,
    /// One for each chapter, or else the only one.
    pub stages: Vec<Arc<Arena>>,
    hash: OnceLock<u64>,
}

impl Content {
    /// Every stage of a game's campaign, each of which `setup` must suit.
    pub fn campaign(game: Arc<Game>, setup: &Setup) -> Result<Arc<Self>, Diagnostics> {
        let mut by_name = BTreeMap::new();
        let names = || game.campaign.chapters.iter().map(|chapter| &chapter.stage);
        for name in names() {
            if !by_name.contains_key(name) {
                let stage = Stage::of_game(&game, name)?;
                setup.check(&stage).map_err(|error| Diagnostic::new(stage.file_name(), error))?;
                by_name.insert(name, Arena::new(stage.into()));
            }
        }
        let stages = names().map(|name| by_name[name].clone()).collect();
        Ok(Arc::new(Self { game, is_campaign: true, stages, hash: OnceLock::new() }))
    }

    pub fn one_stage(world: &World) -> Arc<Self> {
        let (game, stages) = (world.stage().game.clone(), vec![world.arena().clone()]);
        Arc::new(Self { game, is_campaign: false, stages, hash: OnceLock::new() })
    }

    pub fn hash(&self) -> u64 {
        *self.hash.get_or_init(|| {
            let hashes = self.stages.iter().flat_map(|arena| arena.stage.content_hash().to_le_bytes());
            xxh3_64(&hashes.chain([self.is_campaign.into()]).collect::<Vec<_>>())
        })
    }
}
