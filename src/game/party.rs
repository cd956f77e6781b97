//! What comes before a run and after it: choosing heroes, and writing initials on the score table.

use super::devices::Presses;
use super::screen::{Mode, Pick};
use super::{Arcade, Score, Screen};
use crate::content::Cue;
use crate::input::{Button, MAX_PLAYERS, stepped};
use crate::run::Run;
use crate::sim::{PlayerStats, Setup};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.";

impl Arcade {
    pub(crate) fn picks(&self) -> &[Option<Pick>; MAX_PLAYERS] {
        &self.picks
    }

    /// The initials being written, and which of them is being changed.
    pub(crate) fn initials(&self) -> ([char; 3], usize) {
        (self.initials, self.cursor)
    }

    pub(super) fn start(&mut self, mode: Mode) {
        self.mode = mode;
        self.picks = Default::default();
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
                Some(pick) if fresh.confirms() => Some(Pick { ready: true, ..pick }),
                Some(pick) if way != 0 && !pick.ready => {
                    Some(Pick { hero: stepped(pick.hero, way, heroes), ..pick })
                }
                unchanged => unchanged,
            });
            match self.picks[seat] {
                None => self.devices.unseat(seat),
                Some(pick) if Some(pick) != before => {
                    self.services.cues.push(if pick.ready { Cue::Join } else { Cue::MenuMove })
                }
                Some(_) => {}
            }
        }
        if presses.escape || self.picks.iter().all(Option::is_none) {
            self.return_to_title();
        } else if self.picks.iter().flatten().all(|pick| pick.ready) {
            self.begin_run();
        }
    }

    /// Someone who joins later gets a hero that nobody picked, while there is one.
    fn begin_run(&mut self) {
        let heroes = &self.game.heroes;
        let mut unpicked =
            (0..heroes.len()).filter(|&hero| self.picks.iter().flatten().all(|pick| pick.hero != hero));
        let hero_for = |seat: usize| {
            self.picks[seat].map(|pick| pick.hero).or_else(|| unpicked.next()).unwrap_or(seat % heroes.len())
        };
        let setup = Setup {
            seats: self.picks.map(|pick| pick.is_some()),
            stats: std::array::from_fn(hero_for).map(|hero| Some(PlayerStats::new(&self.game, heroes[hero]))),
            // The moment at which people happen to press varies the enemies from game to game.
            seed: self.clock.into(),
            difficulty: Some(self.difficulty()),
            friendly_fire: self.settings.friendly_fire,
            ..Setup::default()
        };
        if let Mode::Campaign(chapter) = self.mode {
            let run = Run::hosted(self.game.clone(), setup, chapter, &mut self.services);
            self.run = self.or_notify(run);
            return self.follow_run();
        }
        let Some(world) = self.load_stage(&self.game.campaign.training.clone(), setup) else {
            return self.return_to_title();
        };
        let dummy = Self::dummy_kinds(&world).first().copied();
        self.begin_stage(world);
        self.start_practice(dummy);
    }

    /// Whoever chose it plays as player 1.
    pub(super) fn load_game(&mut self) {
        let Some(saved) = &self.slot.game else { return };
        let setup =
            Setup { seed: self.clock.into(), friendly_fire: self.settings.friendly_fire, ..Setup::default() };
        let run = Run::resume(self.game.clone(), saved, setup, &mut self.services);
        self.run = self.or_notify(run);
        self.mode = Mode::Campaign(self.run().map_or(0, Run::chapter));
        self.aids.assisted = self.slot.assisted;
        self.follow_run();
    }

    /// What a seat has between stages.
    pub(crate) fn stats(&self, seat: usize) -> Option<PlayerStats> {
        self.run()?.stats(seat)
    }

    /// Asks the first player from this seat on who has earned a place on the table for their initials.
    pub(super) fn ask_initials_from(&mut self, first: usize) {
        let earned = |&seat: &usize| {
            self.stats(seat).is_some_and(|stats| self.scores.would_take(stats.score) && !self.aids.assisted)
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
        } else if let Some(stats) = self.stats(seat).filter(|_| presses.confirms()) {
            let score = Score {
                name: self.initials.iter().collect(),
                score: stats.score,
                hero: self.game.library.kind(stats.hero).title.clone(),
                difficulty: self.game.difficulties
                    [self.run().and_then(Run::difficulty).unwrap_or(self.difficulty())]
                .name
                .clone(),
                cleared: self.run().map_or(0, Run::chapter),
            };
            self.scores.add(score);
            self.store.save(&mut self.scores);
            self.ask_initials_from(seat + 1);
        } else {
            return;
        }
        self.services.cues.push(Cue::MenuMove);
    }
}
