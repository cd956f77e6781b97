//! The shop between stages, which serves each player in turn.

use super::{Host, Phase, Run};
use crate::input::MAX_PLAYERS;
use crate::sim::PlayerStats;

/// How a ware stands with the player who is being served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sale {
    Open,
    TooDear,
    /// It would change nothing.
    Needless,
}

impl Run {
    /// Serves the first player from this seat on, or with none left goes on to the next stage.
    pub(super) fn open_shop_from(&mut self, first: usize, host: &mut impl Host) {
        let is_open = !self.game().campaign.shop.is_empty();
        match (first..MAX_PLAYERS).find(|&seat| is_open && self.state.setup.seats[seat]) {
            Some(seat) => self.enter(Phase::Shop(seat)),
            None => self.turn_to_card(0, host),
        }
    }

    /// What a seat would have after buying a ware; none if it is a move that their hero lacks.
    pub(super) fn quote(&self, seat: usize, ware: usize) -> Option<(Sale, PlayerStats)> {
        let (ware, before) = (&self.game().campaign.shop[ware], self.stats(seat)?);
        let mut after = before;
        if let Some(lesson) = &ware.lesson {
            after.learned = after.learned.with(lesson.iter().find(|(kind, _)| *kind == after.hero)?.1);
        }
        after.wounds = after.wounds.saturating_sub(ware.heal);
        after.vigour = after.vigour.saturating_add(ware.vigour);
        after.lives = after.lives.saturating_add(ware.lives);
        Some(match after.coins.checked_sub(ware.price) {
            _ if after == before => (Sale::Needless, before),
            Some(coins) => (Sale::Open, PlayerStats { coins, ..after }),
            None => (Sale::TooDear, before),
        })
    }
}
