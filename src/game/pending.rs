//! A changed stage whose routes are being worked out. Play goes on with the old one meanwhile.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::content::Stage;
use crate::sim::{Arena, World};

pub(super) struct Pending {
    /// The stage that it is to replace.
    pub replaces: Arc<Stage>,
    pub arena: Arc<Arena>,
    routes: JoinHandle<()>,
}

impl Pending {
    pub fn start(world: &World, stage: Arc<Stage>) -> Self {
        let names = world.possible_heroes().map(|hero| &world.stage().library.kind(hero).name);
        let heroes: Vec<_> =
            names.map(|name| stage.library.find_kind(name).unwrap_or(stage.game.heroes[0])).collect();
        let arena = Arena::new(stage);
        let shared = arena.clone();
        let routes = thread::spawn(move || shared.prepare_routes(heroes.into_iter()));
        Self { replaces: world.stage().clone(), arena, routes }
    }

    pub fn is_ready(&self) -> bool {
        self.routes.is_finished()
    }
}
