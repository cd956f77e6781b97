//! Turns the players' buttons into intents.

use std::cmp::Reverse;

use crate::content::{InputSequence, MoveId};
use crate::input::{Button, Buttons, Inputs};
use crate::sim::{Actor, Controller, Intent, Outcome, Step, World, actions};

impl World {
    /// The move that a player's buttons ask for. Of several, the most particular wins.
    fn move_asked_for(&self, hero: &Actor, controller: &Controller) -> Option<MoveId> {
        let rules = &self.stage().game.rules;
        let moves = self.kind_of(hero).numbered_moves();
        moves
            .flat_map(|(id, known)| known.inputs.iter().map(move |input| (id, known, input)))
            .filter(|(id, _, input)| {
                controller.has_entered(input, hero.facing, rules) && self.can_start(hero, *id)
            })
            .max_by_key(|(_, known, InputSequence { lead_in, last })| {
                let buttons = (actions(*last).count(), lead_in.len(), last.count());
                (buttons, known.near.is_some(), known.weapon.is_some(), Reverse(known.when.len()))
            })
            .map(|(id, ..)| id)
    }
}

impl Step<'_> {
    pub(in crate::sim) fn read_players(&mut self, inputs: Inputs) {
        for (seat, index) in self.hero_indices().into_iter().enumerate() {
            let is_down = index.is_some_and(|index| self.actors()[index].body.grounded());
            // A press that takes up a prompt does not also attack or jump.
            let prompted = self.staging().prompts[seat].as_ref().map_or(Buttons::NONE, |it| it.0.into());
            let answer = prompted & self.staging().pressed[seat] & !Buttons::DIRECTIONS;
            let player = self.player_mut(seat);
            player.ignored = (player.ignored | answer) & inputs[seat];
            player.is_dropping &= !is_down;
            let (is_steered, held) = (!player.is_dropping, inputs[seat] & !player.ignored);
            let Some(index) = index else { continue };
            let (hero, mut controller) = (&self.actors()[index], self.players()[seat].controller);
            let buttons = if self.outcome() == Outcome::Playing && is_steered {
                held & !self.withheld_from(hero)
            } else {
                Buttons::NONE
            };
            let double_tap_ticks = self.kind(index).gait.map_or(0, |gait| gait.double_tap_ticks);
            controller.listen(buttons, double_tap_ticks, hero.frozen > 0);
            let start = (hero.frozen == 0).then(|| self.move_asked_for(hero, &controller)).flatten();
            if start.is_some() {
                controller.use_up();
            }
            let steering = controller.steering();
            // A move that is asked for with "back" is aimed by the way that the hero was facing.
            let asks_back =
                |id| self.kind(index).get(id).inputs.iter().any(|input| input.last.has(Button::Left));
            let face = if start.is_some_and(asks_back) { 0 } else { steering.heading.x };
            let intent = Intent { steering, block: buttons.has(Button::Block), start, face };
            self.edit(index).as_fighter(|fighter| fighter.intent = intent);
            self.player_mut(seat).controller = controller;
        }
    }
}
