//! The way through a game: heroes, story, stages, and the score table at the end.

use super::devices::{Presses, confirms};
use super::menus::stepped;
use super::{Arcade, Mode, Score, Screen};
use crate::content::Card;
use crate::input::{Button, MAX_PLAYERS};
use crate::sim::{Outcome, PlayerStats, Setup, Status};

/// Points for each percent of health that is left when a stage is cleared.
const HEALTH_BONUS: u32 = 20;
/// Points for each second that is left on its timer.
const TIME_BONUS: u32 = 10;
/// A story card's text comes at this many characters a tick.
const TYPING_SPEED: usize = 1;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.";

/// A seat's choice on the hero screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    /// Its place among the game's heroes.
    pub hero: usize,
    /// Whether it is made.
    pub ready: bool,
}

/// How a player did on a stage.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// What they have, with the bonus.
    pub belongings: PlayerStats,
    /// Enemies beaten.
    pub knockouts: u32,
    /// For health and time left.
    pub bonus: u32,
}

impl Arcade {
    /// Each seat's choice on the hero screen.
    pub fn picks(&self) -> &[Option<Pick>; MAX_PLAYERS] {
        &self.picks
    }

    /// The initials being written, and which of them is being changed.
    pub fn initials(&self) -> ([char; 3], usize) {
        (self.initials, self.cursor)
    }

    /// How many characters of the story card have appeared.
    pub fn typed(&self) -> usize {
        (self.clock as usize).saturating_mul(TYPING_SPEED)
    }

    /// How a seat did on the present stage, if it played.
    pub fn tally(&self, seat: usize) -> Option<Tally> {
        let world = self.world()?;
        let player = Some(&world.players()[seat]).filter(|player| player.status != Status::Absent)?;
        let bonus = world.hero(seat).filter(|_| world.outcome() == Outcome::Cleared).map_or(0, |hero| {
            u32::from(hero.health) * 100 / u32::from(hero.full_health) * HEALTH_BONUS
                + world.seconds_left().unwrap_or(0) * TIME_BONUS
        });
        let belongings =
            PlayerStats { score: player.belongings.score.saturating_add(bonus), ..player.belongings };
        Some(Tally { belongings, knockouts: player.knockouts, bonus })
    }

    pub(super) fn start(&mut self, mode: Mode, chapter: usize) {
        (self.mode, self.chapter, self.picks) = (mode, chapter, Default::default());
        self.show(Screen::Heroes);
    }

    pub(super) fn choose_heroes(&mut self, presses: &Presses) {
        let heroes = self.game.heroes.len();
        for (seat, fresh) in presses.fresh.into_iter().enumerate() {
            if self.devices.orphan() == Some(seat) {
                self.devices.unseat(seat);
            }
            let (before, way) = (self.picks[seat], fresh.heading().x);
            self.picks[seat] = self.devices.device_of(seat).and(match before {
                None => Some(Pick { hero: seat % heroes, ready: false }),
                Some(pick) if fresh.has(Button::Kick) => pick.ready.then_some(Pick { ready: false, ..pick }),
                Some(pick) if confirms(fresh) => Some(Pick { ready: true, ..pick }),
                Some(pick) if way != 0 && !pick.ready => {
                    Some(Pick { hero: stepped(pick.hero, way, heroes), ..pick })
                }
                unchanged => unchanged,
            });
            match self.picks[seat] {
                None => self.devices.unseat(seat),
                Some(pick) if Some(pick) != before => {
                    self.blips.push(if pick.ready { "join" } else { "menu_move" })
                }
                Some(_) => {}
            }
        }
        if presses.escape || self.picks.iter().all(Option::is_none) {
            self.return_to_title();
        } else if self.picks.iter().flatten().all(|pick| pick.ready) {
            self.set_out();
        }
    }

    /// Someone who joins later gets a hero that nobody picked, while there is one.
    fn set_out(&mut self) {
        let heroes = &self.game.heroes;
        let mut unpicked =
            (0..heroes.len()).filter(|&hero| self.picks.iter().flatten().all(|pick| pick.hero != hero));
        let hero_for = |seat: usize| {
            self.picks[seat].map(|pick| pick.hero).or_else(|| unpicked.next()).unwrap_or(seat % heroes.len())
        };
        self.setup = Setup {
            seats: self.picks.map(|pick| pick.is_some()),
            belongings: std::array::from_fn(hero_for)
                .map(|hero| Some(PlayerStats::new(&self.game, heroes[hero]))),
            // The moment at which people happen to press varies the enemies from game to game.
            seed: self.clock.into(),
            difficulty: Some(self.difficulty()),
            friendly_fire: self.settings.friendly_fire,
            ..Setup::default()
        };
        if self.mode == Mode::Campaign {
            return self.turn_to_card(0);
        }
        let Some(world) = self.load_stage(&self.game.campaign.training.clone(), self.setup.clone()) else {
            return self.return_to_title();
        };
        let dummy = Self::sparring_partners(&world).first().copied();
        self.begin(world);
        self.start_practice(dummy);
    }

    pub(super) fn is_ending(&self) -> bool {
        self.chapter >= self.game.campaign.chapters.len()
    }

    pub(super) fn story(&self) -> &[Card] {
        let campaign = &self.game.campaign;
        campaign.chapters.get(self.chapter).map_or(&campaign.ending, |chapter| &chapter.story)
    }

    /// Shows a card of the story, or past the last goes on to what the story leads to.
    pub(super) fn turn_to_card(&mut self, number: usize) {
        if number < self.story().len() {
            return self.show(Screen::Story(number));
        }
        let Some(stage) = self.game.campaign.chapters.get(self.chapter).map(|chapter| chapter.stage.clone())
        else {
            return self.honour_from(0);
        };
        let Some(world) = self.load_stage(&stage, self.setup.clone()) else { return self.return_to_title() };
        if !self.progress.reached.contains(&stage) {
            self.progress.reached.push(stage);
            self.store.save(&mut self.progress);
        }
        self.begin(world);
    }

    /// A press finishes the text, and then turns the page. Cancelling skips the story.
    pub(super) fn tell_story(&mut self, number: usize, presses: &Presses) {
        let length = self.card().map_or(0, |card| card.text.chars().count());
        if presses.cancels() {
            self.turn_to_card(usize::MAX);
        } else if presses.confirms() && self.typed() < length {
            self.clock = length.div_ceil(TYPING_SPEED) as u32;
        } else if presses.confirms() {
            self.blips.push("menu_move");
            self.turn_to_card(number + 1);
        }
    }

    /// Takes what the players have out of the stage. A rest mends half of their wounds, and those who were
    /// out get one more chance.
    fn leave_stage(&mut self) {
        for seat in 0..MAX_PLAYERS {
            if let Some(Tally { belongings: owned, .. }) = self.tally(seat) {
                self.setup.seats[seat] = true;
                self.setup.belongings[seat] =
                    Some(PlayerStats { wounds: owned.wounds / 2, lives: owned.lives.max(1), ..owned });
            }
        }
        self.setup.continues = self.session.end().map(|timeline| timeline.world().continues());
    }

    pub(super) fn finish_chapter(&mut self) {
        self.leave_stage();
        match *self.ways_on() {
            [] => self.go_to_chapter(self.game.campaign.chapters.len()),
            [only] => self.go_to_chapter(only),
            _ => self.show(Screen::Fork),
        }
    }

    /// The chapters that can follow the present one.
    pub(super) fn ways_on(&self) -> &[usize] {
        self.game.campaign.chapters.get(self.chapter).map_or(&[], |chapter| &chapter.next)
    }

    pub(super) fn go_to_chapter(&mut self, chapter: usize) {
        self.chapter = chapter;
        self.serve_from(if self.is_ending() { MAX_PLAYERS } else { 0 });
    }

    pub(super) fn give_up(&mut self) {
        self.leave_stage();
        self.honour_from(0);
    }

    /// Asks the first player from this seat on who has earned a place on the table for their initials.
    fn honour_from(&mut self, first: usize) {
        let earned = |&seat: &usize| {
            self.belongings(seat)
                .is_some_and(|owned| self.scores.would_take(owned.score) && !self.aids.assisted)
        };
        self.show((first..MAX_PLAYERS).find(earned).map_or(Screen::Scores, Screen::Initials));
    }

    pub(super) fn write_initials(&mut self, seat: usize, presses: &Presses) {
        let (heading, letter) = (presses.menu.heading(), &mut self.initials[self.cursor]);
        if heading.y != 0 {
            let next = stepped(LETTERS.find(*letter).unwrap_or_default(), -heading.y, LETTERS.len());
            *letter = LETTERS.as_bytes()[next].into();
        } else if presses.cancels() || heading.x < 0 {
            self.cursor = self.cursor.saturating_sub(1);
        } else if (presses.confirms() || heading.x > 0) && self.cursor + 1 < self.initials.len() {
            self.cursor += 1;
        } else if let Some(owned) = self.belongings(seat).filter(|_| presses.confirms()) {
            let score = Score {
                name: self.initials.iter().collect(),
                score: owned.score,
                hero: self.game.library.kind(owned.hero).title.clone(),
                difficulty: self.game.difficulties[self.difficulty()].name.clone(),
                cleared: self.chapter,
            };
            self.scores.add(score);
            self.store.save(&mut self.scores);
            self.honour_from(seat + 1);
        } else {
            return;
        }
        self.blips.push("menu_move");
    }
}
