//! The way through a campaign: story, stages, and what the players carry from one to the next.

use glam::Vec2;

use super::{Host, Phase, Run};
use crate::content::{Card, Cue};
use crate::input::{Button, Buttons, MAX_PLAYERS};
use crate::sim::{Outcome, PlayerStats, Setup, Status, World};

/// Points for each percent of health that is left when a stage is cleared.
const HEALTH_BONUS: u32 = 20;
/// Points for each second that is left on its timer.
const TIME_BONUS: u32 = 10;
/// A story card's text comes at this many characters a tick.
const TYPING_SPEED: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    /// With the bonus added.
    pub stats: PlayerStats,
    pub knockouts: u32,
    /// For health and time left.
    pub bonus: u32,
}

impl Run {
    /// How a seat did on the present stage, if it played.
    pub(crate) fn tally(&self, seat: usize) -> Option<Tally> {
        let world = self.world()?;
        let player = Some(&world.players()[seat]).filter(|player| player.status != Status::Absent)?;
        let bonus = world
            .hero(seat)
            .filter(|_| world.outcome() == Outcome::Cleared && world.staging().ending.is_none())
            .map_or(0, |hero| {
                u32::from(hero.health) * 100 / u32::from(hero.full_health) * HEALTH_BONUS
                    + world.seconds_left().unwrap_or(0) * TIME_BONUS
            });
        let stats = PlayerStats { score: player.stats.score.saturating_add(bonus), ..player.stats };
        Some(Tally { stats, knockouts: player.knockouts, bonus })
    }

    /// The story card that is being shown, and how many of its characters have appeared.
    pub(crate) fn card(&self) -> Option<(&Card, usize)> {
        let Phase::Story(number) = self.phase() else { return None };
        Some((self.story().get(number)?, (self.state.clock as usize).saturating_mul(TYPING_SPEED)))
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.chapter() >= self.game().campaign.chapters.len()
    }

    fn story(&self) -> &[Card] {
        let campaign = &self.game().campaign;
        campaign.chapters.get(self.chapter()).map_or(&campaign.ending, |chapter| &chapter.story)
    }

    /// Shows a card of the story, or past the last goes on to what the story leads to.
    pub(super) fn turn_to_card(&mut self, number: usize, host: &mut impl Host) {
        if number < self.story().len() { self.enter(Phase::Story(number)) } else { self.start_stage(host) }
    }

    /// A press finishes the text, and then turns the page. Kick skips the story.
    pub(super) fn tell_story(&mut self, number: usize, pressed: Buttons, host: &mut impl Host) {
        let (length, typed) = self.card().map_or((0, 0), |(card, typed)| (card.text.chars().count(), typed));
        if pressed.has(Button::Kick) {
            self.start_stage(host);
        } else if pressed.confirms() && typed < length {
            self.state.clock = length.div_ceil(TYPING_SPEED) as u32;
        } else if pressed.confirms() {
            host.cue(Cue::MenuMove);
            self.turn_to_card(number + 1, host);
        }
    }

    /// Plays the present chapter's stage from its start, or past the last ends the run.
    pub(crate) fn start_stage(&mut self, host: &mut impl Host) {
        self.world.take().inspect(|world| host.end(world));
        let setup = &self.state.setup;
        self.world = self.arena().and_then(|arena| arena.as_ref().ok()).and_then(|arena| {
            // A live edit may have taken away the place or the wave that play started at.
            let from_the_start =
                |_| World::start(arena.clone(), Setup { at: None, wave: None, ..setup.clone() });
            World::start(arena.clone(), setup.clone()).or_else(from_the_start).ok()
        });
        self.world().inspect(|world| host.begin(world));
        self.enter(if self.world.is_some() { Phase::Play } else { Phase::Over });
    }

    /// Takes what the players have out of the stage. Those who were out get one more chance.
    fn leave_stage(&mut self, host: &mut impl Host) {
        for seat in 0..MAX_PLAYERS {
            if let Some(Tally { stats, .. }) = self.tally(seat) {
                self.state.setup.seats[seat] = true;
                self.state.setup.stats[seat] = Some(PlayerStats { lives: stats.lives.max(1), ..stats });
            }
        }
        let Some(world) = self.world.take().inspect(|world| host.end(world)) else { return };
        let setup = &mut self.state.setup;
        *setup = Setup {
            continues: Some(world.continues()),
            memory: world.memory().into(),
            at: None,
            wave: None,
            arrival: None,
            ..setup.clone()
        };
        self.state.place = None;
    }

    /// Goes on at once in another stage, unless that did not load. One of the campaign's becomes its chapter.
    pub(super) fn go_to_stage(&mut self, name: &str, arrival: Option<Vec2>, host: &mut impl Host) {
        if self.content.stages.get(name).is_some_and(Result::is_ok) {
            let seed =
                self.state.setup.seed.wrapping_add(self.world().map_or(0, |world| world.clock().into()));
            self.leave_stage(host);
            let chapters = &self.content.chapters;
            let listed = chapters
                .iter()
                .position(|known| known == name)
                .filter(|_| chapters.get(self.chapter()).is_none_or(|own| own != name));
            self.state.chapter = listed.unwrap_or(self.chapter());
            self.state.place = Some(name.to_owned());
            self.state.setup.arrival = arrival;
            self.state.setup.seed = seed;
            self.start_stage(host);
        }
    }

    /// A rest mends half of the players' wounds.
    pub(super) fn finish_chapter(&mut self, host: &mut impl Host) {
        self.leave_stage(host);
        self.state.setup.stats.iter_mut().flatten().for_each(|stats| stats.wounds /= 2);
        match *self.next_chapters() {
            [] => self.go_to_chapter(self.game().campaign.chapters.len(), host),
            [only] => self.go_to_chapter(only, host),
            _ => self.enter(Phase::Fork),
        }
    }

    pub(super) fn next_chapters(&self) -> &[usize] {
        self.game().campaign.chapters.get(self.chapter()).map_or(&[], |chapter| &chapter.next)
    }

    pub(super) fn go_to_chapter(&mut self, chapter: usize, host: &mut impl Host) {
        self.state.chapter = chapter;
        self.open_shop_from(if self.is_ending() { MAX_PLAYERS } else { 0 }, host);
    }

    pub(crate) fn give_up(&mut self, host: &mut impl Host) {
        self.leave_stage(host);
        self.enter(Phase::Over);
    }
}
