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
    /// The name of each chapter's stage, or else of the only one.
    pub chapters: Vec<String>,
    /// Those stages and all that rules can go to from them. Only a lone stage has neighbours that did not load.
    pub stages: BTreeMap<String, Result<Arc<Arena>, Diagnostics>>,
    hash: OnceLock<u64>,
}

impl Content {
    /// Every stage of a game's campaign, and any `other`, each of which `setup` must suit.
    pub fn campaign(
        game: Arc<Game>,
        setup: &Setup,
        other: Option<&String>,
    ) -> Result<Arc<Self>, Diagnostics> {
        let chapters: Vec<_> = game.campaign.chapters.iter().map(|chapter| chapter.stage.clone()).collect();
        let wanted = chapters.iter().chain(other).cloned().collect();
        let content =
            Self { game, is_campaign: true, chapters, stages: BTreeMap::new(), hash: OnceLock::new() };
        let content = content.with(wanted, setup);
        let fault = content.stages.values().find_map(|stage| stage.as_ref().err().cloned());
        fault.map_or(Ok(content), Err)
    }

    pub fn one_stage(world: &World) -> Arc<Self> {
        let (stage, name) = (world.stage(), world.stage().key().into_owned());
        let stages = [(name.clone(), Ok(world.arena().clone()))].into();
        let content = Self {
            game: stage.game.clone(),
            is_campaign: false,
            chapters: vec![name],
            stages,
            hash: OnceLock::new(),
        };
        content.with(stage.neighbours().map(str::to_owned).collect(), &Setup::default())
    }

    /// The same with some more stages, and all that those lead to.
    fn with(mut self, mut wanted: Vec<String>, setup: &Setup) -> Arc<Self> {
        while let Some(name) = wanted.pop() {
            self.stages.entry(name).or_insert_with_key(|name| {
                let stage = Stage::of_game(&self.game, name)?;
                setup.check(&stage).map_err(|error| Diagnostic::new(stage.file_name(), error))?;
                wanted.extend(stage.neighbours().map(str::to_owned));
                Ok(Arena::new(stage.into()))
            });
        }
        Arc::new(self)
    }

    pub fn hash(&self) -> u64 {
        *self.hash.get_or_init(|| {
            let hashes =
                self.stages.values().flatten().flat_map(|arena| arena.stage.content_hash().to_le_bytes());
            xxh3_64(&hashes.chain([self.is_campaign.into()]).collect::<Vec<_>>())
        })
    }
}
