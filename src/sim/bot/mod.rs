//! A player that is a program. It sees what a player sees and has only a player's buttons.

mod curiosity;
mod errands;
mod fight;
mod travel;
mod tried;
mod turn;

use glam::Vec3;

use tried::Tried;
use turn::{Memory, Turn};

use super::World;
use crate::input::{Buttons, Inputs, MAX_PLAYERS};
use crate::nav::{Fixture, Routes};

/// Plays every seat that has a hero, on one stage.
#[derive(Default)]
pub struct Bot {
    memories: [Memory; MAX_PLAYERS],
    routes: Routes,
    tried: Tried,
}

impl Bot {
    /// Where the bot would head next for the stage's objective in the first player's place, and from where.
    pub(crate) fn signpost(&mut self, world: &World) -> Option<(Vec3, Vec3)> {
        let mut turn = self.first_turn(world)?;
        Some((turn.hero.body.position, turn.signpost()?))
    }

    /// The gate, lift or bridge that keeps the first player from the stage's objective.
    pub(crate) fn hindrance<'a>(&mut self, world: &'a World) -> Option<&'a Fixture> {
        world.fixtures().get(self.first_turn(world)?.hindrance()? as usize)
    }

    /// The buttons to press on the next tick.
    pub fn inputs(&mut self, world: &World) -> Inputs {
        if let Some(dialogue) = &world.staging().dialogue {
            let first = world.players().iter().position(|player| player.is_in_play()).unwrap_or_default();
            let (speaker, buttons) = (dialogue.seat.map_or(first, usize::from), self.tried.answer(dialogue));
            return std::array::from_fn(|seat| if seat == speaker { buttons } else { Buttons::NONE });
        }
        if world.staging().cutscene.is_some() && world.heroes().all(|hero| hero.body.grounded()) {
            self.memories = Default::default();
            return Inputs::default();
        }
        std::array::from_fn(|seat| {
            // A direction that the game is ignoring must be let go of before it counts again.
            self.turn(world, seat)
                .map_or(Buttons::NONE, |mut turn| turn.decide() & !world.players()[seat].ignored)
        })
    }

    fn first_turn<'a>(&'a mut self, world: &'a World) -> Option<Turn<'a>> {
        self.turn(world, world.heroes().next()?.seat()?)
    }

    fn turn<'a>(&'a mut self, world: &'a World, seat: usize) -> Option<Turn<'a>> {
        let leader = (0..seat).find(|&other| world.hero(other).is_some()).map(|other| self.memories[other]);
        let (hero, memory) = (world.hero(seat)?, &mut self.memories[seat]);
        if memory.kind != Some(hero.kind) {
            *memory = Memory { kind: Some(hero.kind), passed_over: memory.passed_over, ..Memory::default() };
        }
        Some(Turn { world, hero, seat, memory, routes: &mut self.routes, tried: &mut self.tried, leader })
    }
}
