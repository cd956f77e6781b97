//! The shop between stages, which serves each player in turn.

use super::menus::Choice;
use super::{Arcade, Row, Screen};
use crate::content::Ware;
use crate::input::MAX_PLAYERS;
use crate::sim::PlayerStats;

impl Arcade {
    /// What a seat has between stages.
    pub fn belongings(&self, seat: usize) -> Option<PlayerStats> {
        self.setup.belongings[seat].filter(|_| self.setup.seats[seat])
    }

    /// Serves the first player from this seat on, or with none left goes on to the next stage.
    pub(super) fn serve_from(&mut self, first: usize) {
        match (first..MAX_PLAYERS).find(|&seat| self.setup.seats[seat] && !self.game.campaign.shop.is_empty())
        {
            Some(seat) => self.show(Screen::Shop(seat)),
            None => self.turn_to_card(0),
        }
    }

    pub(super) fn shop_rows(&self, seat: usize) -> Vec<Row> {
        let row = |(number, ware): (usize, &Ware)| {
            let owned = self.belongings(seat)?;
            let bought = self.with_ware(owned, ware)?;
            let mut row =
                Row::new(&ware.title, Choice::Buy(seat, number)).showing(format!("${}", ware.price));
            (row.about, row.enabled) = (ware.about.clone(), bought != owned && owned.coins >= ware.price);
            Some(if bought == owned && ware.teaches.is_some() { row.showing("✓") } else { row })
        };
        let wares = self.game.campaign.shop.iter().enumerate().filter_map(row);
        [self.row("Leave", Choice::LeaveShop(seat))].into_iter().chain(wares).collect()
    }

    pub(super) fn buy(&mut self, seat: usize, ware: usize) {
        let ware = &self.game.campaign.shop[ware];
        let bought = self.belongings(seat).and_then(|owned| self.with_ware(owned, ware));
        self.setup.belongings[seat] =
            bought.map(|bought| PlayerStats { coins: bought.coins - ware.price, ..bought });
        self.blips = vec!["buy"];
    }

    /// What someone would have with a ware, before paying; none if it is a move that their hero lacks.
    fn with_ware(&self, mut owned: PlayerStats, ware: &Ware) -> Option<PlayerStats> {
        if let Some(name) = &ware.teaches {
            owned.learned = owned.learned.with(self.game.library.kind(owned.hero).find_move(name)?);
        }
        owned.wounds = owned.wounds.saturating_sub(ware.heal);
        owned.vigour = owned.vigour.saturating_add(ware.vigour);
        owned.lives = owned.lives.saturating_add(ware.lives);
        Some(owned)
    }
}
