//! Every screen that is a list: what it offers, and what choosing does.

use super::devices::Presses;
use super::page::{Choice, Page, Row};
use super::screen::{Mode, Question};
use super::{Arcade, Layout, Screen};
use crate::content::Cue;
use crate::input::{Buttons, TICK_RATE, stepped};
use crate::run::{Offer, Phase, Run, Sale};

const IDLE_TICKS: u32 = 15 * TICK_RATE;

impl Arcade {
    /// The list that the screen shows, if it is one.
    pub(crate) fn page(&self) -> Option<Page> {
        let back = self.row("Back", Choice::Back);
        let (heading, rows) = match self.screen {
            Screen::Title => ("", self.title_rows()),
            Screen::Stages => ("STAGES", self.stage_rows().chain([back]).collect()),
            Screen::Pause => ("PAUSED", self.pause_rows()),
            Screen::Moves => ("MOVES", vec![back]),
            Screen::Training => ("TRAINING", self.training_rows()),
            Screen::Scores if self.trail.is_empty() => ("HIGH SCORES", vec![self.row("Done", Choice::Title)]),
            Screen::Scores => ("HIGH SCORES", vec![back]),
            Screen::Options => ("OPTIONS", self.option_rows().chain([back]).collect()),
            Screen::Controls(layout, waiting) => {
                ("CONTROLS", self.control_rows(layout, waiting).chain([back]).collect())
            }
            Screen::Confirm => self.question_page()?,
            Screen::Run(_) => return self.run_page(self.run()?),
            Screen::Demo | Screen::Heroes | Screen::Initials(_) => return None,
        };
        let heading = self.game.phrases.say(heading).to_owned();
        Some(Page { heading, cursor: self.cursor.min(rows.len().checked_sub(1)?), rows })
    }

    /// Puts words to what the run offers.
    fn run_page(&self, run: &Run) -> Option<Page> {
        let (phrases, campaign, (offers, cursor)) = (&self.game.phrases, &self.game.campaign, run.offers());
        let heading = match (run.phase(), offers.first()?) {
            (Phase::Continue, Offer::Continue) => "CONTINUE? {}",
            (Phase::Continue, _) => "GAME OVER",
            (Phase::Results, _) => "STAGE CLEAR",
            (Phase::Fork, _) => "WHICH WAY?",
            _ => "",
        };
        let row = |offer| match (offer, run.phase()) {
            (Offer::Continue, _) => {
                let left = run.world().map_or(0, |world| world.continues());
                Row::new(phrases.fill("Continue ({} left)", &[&left]), Choice::InRun)
            }
            (Offer::Retry, Phase::Results) => self.row("Play again", Choice::InRun),
            (Offer::Retry, _) => self.row("Try again", Choice::InRun),
            (Offer::Leave, _) => self.leave_row(),
            (Offer::GoOn, Phase::Shop(_)) => self.row("Leave", Choice::InRun),
            (Offer::GoOn, _) => self.row("Go on", Choice::InRun),
            (Offer::Take(chapter), _) => Row::new(&campaign.chapters[chapter].title, Choice::InRun),
            (Offer::Buy(ware, sale), _) => {
                let ware = &campaign.shop[ware];
                let is_learned = sale == Sale::Needless && ware.lesson.is_some();
                let price = if is_learned { "✓".to_owned() } else { format!("${}", ware.price) };
                let row = Row::new(&ware.title, Choice::InRun).showing(price);
                Row { about: ware.about.clone(), enabled: sale == Sale::Open, ..row }
            }
        };
        let heading = phrases.fill(heading, &[&run.countdown().unwrap_or_default()]);
        Some(Page { heading, cursor, rows: offers.into_iter().map(row).collect() })
    }

    pub(super) fn leave_row(&self) -> Row {
        match self.mode {
            Mode::Campaign(_) => self.row("Give up", Choice::GiveUp),
            Mode::Training => self.row("Leave", Choice::Title),
            Mode::OneStage => self.row("Quit", Choice::Quit),
        }
    }

    /// A line labelled with one of the engine's phrases.
    pub(super) fn row(&self, phrase: &str, choice: Choice) -> Row {
        Row::new(self.game.phrases.say(phrase), choice)
    }

    pub(super) fn on_or_off(&self, on: bool) -> &str {
        self.game.phrases.say(if on { "On" } else { "Off" })
    }

    fn title_rows(&self) -> Vec<Row> {
        let rows = [
            self.slot.game.as_ref().map(|_| self.row("Load game", Choice::Load)),
            Some(self.row("Start", Choice::Start(Mode::Campaign(0)))),
            self.stage_rows().nth(1).map(|_| self.row("Stages", Choice::Open(Screen::Stages))),
            Some(self.row("Training", Choice::Start(Mode::Training))),
            Some(self.row("High scores", Choice::Open(Screen::Scores))),
            Some(self.row("Options", Choice::Open(Screen::Options))),
            Some(self.row("Quit", Choice::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn stage_rows(&self) -> impl Iterator<Item = Row> {
        let chapters = self.game.campaign.chapters.iter().enumerate();
        let reached = chapters
            .filter(|(number, chapter)| *number == 0 || self.progress.reached.contains(&chapter.stage));
        reached.map(|(number, chapter)| {
            Row::new(format!("{}  {}", number + 1, chapter.title), Choice::Start(Mode::Campaign(number)))
        })
    }

    fn pause_rows(&self) -> Vec<Row> {
        const UNPLUGGED: &str = "Player {}'s pad is unplugged. Plug it in, or press start on another.";
        let about = self.devices.orphan().map(|seat| self.game.phrases.fill(UNPLUGGED, &[&(seat + 1)]));
        let practising = self.is_practising();
        let rows = [
            Some(Row { about: about.unwrap_or_default(), ..self.row("Resume", Choice::Back) }),
            practising.then(|| self.row("Training", Choice::Open(Screen::Training))),
            Some(self.row("Moves", Choice::Open(Screen::Moves))),
            Some(self.row("Options", Choice::Open(Screen::Options))),
            (self.mode == Mode::OneStage).then(|| self.row("Restart", Choice::Restart)),
            Some(self.leave_row()),
        ];
        rows.into_iter().flatten().collect()
    }

    pub(super) fn update_menu(&mut self, presses: &Presses) {
        let Some(Page { rows, cursor, .. }) = self.page() else { return };
        let heading = presses.menu.heading();
        if self.screen == Screen::Title {
            self.idle_at_title(presses);
        }
        if presses.cancels() || (self.screen == Screen::Pause && presses.replugged) {
            self.go_back();
        } else if presses.confirms() {
            self.services.cues.push(Cue::MenuPick);
            self.choose(rows[cursor].choice, 0);
        } else if heading.y != 0 && rows.len() > 1 {
            self.services.cues.push(Cue::MenuMove);
            self.cursor = stepped(cursor, heading.y, rows.len());
        } else if heading.x != 0
            && matches!(rows[cursor].choice, Choice::Change(_) | Choice::NextLayout(_) | Choice::Train(_))
        {
            self.services.cues.push(Cue::MenuMove);
            self.choose(rows[cursor].choice, heading.x);
        }
    }

    fn idle_at_title(&mut self, presses: &Presses) {
        if presses.menu != Buttons::NONE {
            self.clock = 0;
        }
        // Whoever chooses to start is player 1, not whoever happened to touch something first.
        if !presses.confirms() {
            self.devices.unseat_all();
        }
        if self.clock >= IDLE_TICKS {
            self.start_demo();
        }
    }

    /// `way` is -1 or 1 for a press of left or right, and 0 for one that confirms.
    pub(super) fn choose(&mut self, choice: Choice, way: i8) {
        match choice {
            Choice::Start(mode) => self.start(mode),
            Choice::Load => self.load_game(),
            Choice::InRun => {}
            Choice::Train(exercise) => self.exercise(exercise, way),
            Choice::Open(screen) => self.open(screen),
            Choice::Back => self.go_back(),
            Choice::Change(setting) => self.change(setting, way),
            Choice::Bind(layout, _) => self.screen = Screen::Controls(layout, true),
            Choice::NextLayout(layout) => {
                self.screen =
                    Screen::Controls(Layout::ALL[stepped(layout as usize, way, Layout::ALL.len())], false);
            }
            Choice::ResetLayout(layout) => {
                self.rebind(self.settings.bindings.clone().with_usual(layout), |changed, _| {
                    changed == layout
                });
            }
            Choice::GiveUp => self.ask(Question::GiveUp),
            Choice::Yes => self.agree(),
            Choice::Restart => self.with_run(Run::start_stage),
            Choice::Title => self.return_to_title(),
            Choice::Quit => self.quitting = true,
        }
    }

    /// Binds the chosen control to the next key or pad button that is pressed.
    pub(super) fn await_binding(&mut self, layout: Layout, presses: &Presses) {
        let Some(control) = &presses.control else { return };
        let chosen = self.page().map(|page| page.rows[page.cursor].choice);
        self.screen = Screen::Controls(layout, false);
        // A press on the other sort of device cancels, so that nobody is stuck here without the right one.
        if let Some(Choice::Bind(layout, button)) =
            chosen.filter(|_| !presses.escape && control.pad.is_some() == (layout == Layout::Pad))
        {
            let bindings = self.settings.bindings.clone().with(layout, button, &control.name);
            self.rebind(bindings, |other, control| (other, control) == (layout, button));
            self.devices.release_all();
            self.services.cues.push(Cue::MenuPick);
        }
    }
}
