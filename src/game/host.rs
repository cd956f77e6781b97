//! What the shell does for its run: recording, preparing routes, watching files and sounding menus.

use crate::content::{Cue, Watch};
use crate::input::Inputs;
use crate::replay::Session;
use crate::run::{Host, SavedGame};
use crate::sim::World;

#[derive(Default)]
pub(crate) struct Services {
    pub session: Session,
    /// The files of the stage in play.
    pub watch: Watch,
    /// Whether the editor says when the stage has changed, so that files are not watched.
    pub is_followed: bool,
    pub cues: Vec<Cue>,
    /// Whether on this tick a stage began, the world stepped, and the players chose to leave.
    pub began: bool,
    pub stepped: bool,
    pub leaving: bool,
    /// A game that is waiting to be written.
    pub saved: Option<SavedGame>,
}

impl Host for Services {
    fn begin(&mut self, world: &World) {
        world.arena().prepare_routes(world.possible_heroes());
        self.watch = Watch::new(world.stage().sources());
        self.session.begin(world, true);
        self.began = true;
    }

    fn step(&mut self, world: &mut World, inputs: Inputs) {
        self.session.step(world, inputs);
        self.stepped = true;
    }

    fn end(&mut self, world: &World) {
        self.session.end(world);
    }

    fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    fn save(&mut self, game: SavedGame) {
        self.saved = Some(game);
    }

    fn may_leave(&mut self) -> bool {
        self.leaving = true;
        false
    }
}
