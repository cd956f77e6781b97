//! A player that is a program. It sees what a player sees and has only a player's buttons.

mod fight;
mod travel;
mod turn;

use glam::Vec3;

use turn::{Memory, Turn};

use super::World;
use crate::input::{Buttons, Inputs, MAX_PLAYERS};
use crate::nav::Routes;

/// Plays every seat that has a hero, on one stage.
#[derive(Default)]
pub struct Bot {
    memories: [Memory; MAX_PLAYERS],
    routes: Routes,
}

impl Bot {
    /// Where the bot would head next for the stage's objective in the first player's place, and from where.
    pub(crate) fn signpost(&mut self, world: &World) -> Option<(Vec3, Vec3)> {
        let (seat, hero) = (0..MAX_PLAYERS).find_map(|seat| Some((seat, world.hero(seat)?)))?;
        let place = Turn { world, hero, seat, memory: &mut self.memories[seat], routes: &mut self.routes }
            .signpost()?;
        Some((hero.body.position, place))
    }

    /// The buttons to press on the next tick.
    pub fn inputs(&mut self, world: &World) -> Inputs {
        std::array::from_fn(|seat| {
            let (memory, routes) = (&mut self.memories[seat], &mut self.routes);
            world.hero(seat).map_or(Buttons::NONE, |hero| Turn { world, hero, seat, memory, routes }.decide())
        })
    }
}
