//! A player that is a program. It sees what a player sees and has only a player's buttons.

mod fight;
mod travel;

use glam::Vec3;

use super::{Actor, State, World};
use crate::input::{Button, Buttons, Inputs, MAX_PLAYERS};
use crate::nav::{Pilot, Routes};
use crate::physics::BodyId;

/// Plays every seat that has a hero, on one stage.
#[derive(Default)]
pub struct Bot {
    hands: [Hand; MAX_PLAYERS],
    routes: Routes,
}

/// What the bot remembers for one seat.
#[derive(Clone, Copy, Default)]
struct Hand {
    pilot: Pilot,
    /// The place that it is making for, in the stage's objective.
    destination: Option<Vec3>,
    /// Ticks spent foraging since the last fight.
    foraging: u16,
    /// It no longer goes for this thing, or any older.
    passed_over: BodyId,
    /// Ticks until it may press an attack again.
    rest: u8,
}

/// One seat in the middle of a decision.
struct Turn<'a> {
    world: &'a World,
    hero: &'a Actor,
    seat: usize,
    hand: &'a mut Hand,
    routes: &'a mut Routes,
}

impl Bot {
    /// Where the bot would head next for the stage's objective in the first player's place, and from where.
    pub fn signpost(&mut self, world: &World) -> Option<(Vec3, Vec3)> {
        let (seat, hero) = (0..MAX_PLAYERS).find_map(|seat| Some((seat, world.hero(seat)?)))?;
        let place =
            Turn { world, hero, seat, hand: &mut self.hands[seat], routes: &mut self.routes }.signpost()?;
        Some((hero.body.position, place))
    }

    /// The buttons to press on the next tick.
    pub fn inputs(&mut self, world: &World) -> Inputs {
        std::array::from_fn(|seat| {
            let (hand, routes) = (&mut self.hands[seat], &mut self.routes);
            world.hero(seat).map_or(Buttons::NONE, |hero| Turn { world, hero, seat, hand, routes }.decide())
        })
    }
}

impl Turn<'_> {
    fn decide(&mut self) -> Buttons {
        self.hand.rest = self.hand.rest.saturating_sub(1);
        match self.hero.state {
            State::Free | State::Blocking(_) => {
                let concerns = [Self::carry_on, Self::find_firm_ground, Self::fight, Self::forage];
                concerns.into_iter().find_map(|concern| concern(self)).unwrap_or_else(|| self.advance())
            }
            State::Acting(act) if act.connected => self.tap(Button::Punch.into()),
            _ => {
                self.hand.pilot.interrupt();
                self.break_free()
            }
        }
    }

    /// Presses buttons no faster than a person would.
    fn tap(&mut self, buttons: Buttons) -> Buttons {
        const TICKS_BETWEEN_TAPS: u8 = 8;
        if self.hand.rest > 0 {
            return buttons & Buttons::DIRECTIONS;
        }
        self.hand.rest = TICKS_BETWEEN_TAPS;
        buttons
    }
}
