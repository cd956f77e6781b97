//! The choices that are part of a run: continuing, going on, which way to go and what to buy.

use super::shop::Sale;
use super::{Host, Phase, Run};
use crate::content::Cue;
use crate::input::{Button, Buttons, TICK_RATE, stepped};
use crate::sim::Status;

/// Seconds in which to continue.
const COUNTDOWN: u32 = 10;
/// A menu that comes up in the middle of a fight ignores presses for this many ticks.
const INPUT_DELAY_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Continue,
    /// Plays a lone stage again.
    Retry,
    Leave,
    /// Goes on to whatever follows the phase.
    GoOn,
    /// Takes the way to this chapter.
    Take(usize),
    /// Buys the ware of this number.
    Buy(usize, Sale),
}

impl Run {
    /// The lines of the phase's menu, and which is chosen.
    pub(crate) fn offers(&self) -> (Vec<Offer>, usize) {
        let can_continue =
            self.countdown().is_some() && self.world().is_some_and(|world| world.continues() > 0);
        let offers = match self.phase() {
            Phase::Continue if can_continue => vec![Offer::Continue, Offer::Leave],
            Phase::Continue | Phase::Results if self.content.is_campaign => vec![Offer::GoOn],
            Phase::Continue | Phase::Results => vec![Offer::Retry, Offer::Leave],
            Phase::Fork => self.next_chapters().iter().copied().map(Offer::Take).collect(),
            Phase::Shop(seat) => {
                let wares = 0..self.game().campaign.shop.len();
                let wares = wares.filter_map(|ware| Some(Offer::Buy(ware, self.quote(seat, ware)?.0)));
                [Offer::GoOn].into_iter().chain(wares).collect()
            }
            Phase::Story(_) | Phase::Play | Phase::Over => Vec::new(),
        };
        let cursor = self.state.cursor.min(offers.len().saturating_sub(1));
        (offers, cursor)
    }

    /// Whole seconds left in which to continue.
    pub(crate) fn countdown(&self) -> Option<u32> {
        (COUNTDOWN - 1).checked_sub(self.state.clock / TICK_RATE)
    }

    pub(crate) fn ignores_input(&self) -> bool {
        matches!(self.phase(), Phase::Continue | Phase::Results) && self.state.clock < INPUT_DELAY_TICKS
    }

    pub(super) fn update_menu(&mut self, pressed: Buttons, host: &mut impl Host) {
        let ((offers, cursor), way) = (self.offers(), pressed.heading().y);
        let Some(&offer) = offers.get(cursor).filter(|_| !self.ignores_input()) else { return };
        if pressed.confirms() {
            host.cue(match offer {
                Offer::Buy(_, Sale::Open) => Cue::Buy,
                Offer::Buy(..) => Cue::Refuse,
                _ => Cue::MenuPick,
            });
            self.accept(offer, host);
        } else if way != 0 && offers.len() > 1 {
            host.cue(Cue::MenuMove);
            self.state.cursor = stepped(cursor, way, offers.len());
        }
    }

    fn accept(&mut self, offer: Offer, host: &mut impl Host) {
        match (offer, self.phase()) {
            (Offer::Continue, _) => self.continue_game(host),
            (Offer::Retry, _) => self.start_stage(host),
            (Offer::Leave, _) if !host.may_leave() => {}
            (Offer::Take(chapter), _) => self.go_to_chapter(chapter, host),
            (Offer::Buy(ware, _), Phase::Shop(seat)) => {
                self.state.setup.stats[seat] = self.quote(seat, ware).map(|(_, stats)| stats);
            }
            (Offer::GoOn, Phase::Shop(seat)) => self.open_shop_from(seat + 1, host),
            (Offer::GoOn, Phase::Results) => self.finish_chapter(host),
            (Offer::Leave | Offer::GoOn | Offer::Buy(..), _) => self.give_up(host),
        }
    }

    /// Continues for the first player who is out. The others can then press start. A stage that a rule has failed
    /// begins again.
    fn continue_game(&mut self, host: &mut impl Host) {
        let Some(world) = &mut self.world else { return };
        if world.staging().ending.is_some() {
            self.state.setup.continues = Some(world.continues().saturating_sub(1));
            return self.start_stage(host);
        }
        let out = world.players().iter().position(|player| player.status == Status::Out);
        host.step(world, std::array::from_fn(|seat| Buttons::NONE.with(Button::Start, Some(seat) == out)));
        self.enter(Phase::Play);
    }
}
