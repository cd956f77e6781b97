//! Every screen that is a list: what it offers, and what choosing does.

use super::confirm::Question;
use super::devices::Presses;
use super::options::Setting;
use super::practice::Exercise;
use super::{Arcade, Layout, Mode, Screen};
use crate::input::{Button, Buttons};
use crate::sim::{Outcome, TICK_RATE};

/// Ticks that the title waits before the demo.
const IDLE_TICKS: u32 = 15 * TICK_RATE;
/// Seconds in which to continue.
const COUNTDOWN: u32 = 10;
/// A screen that comes up in the middle of a fight ignores presses for this many ticks.
const DEAF_TICKS: u32 = 30;

/// A list to choose from.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Shown above it.
    pub heading: String,
    /// Its lines.
    pub rows: Vec<Row>,
    /// The line that is chosen.
    pub cursor: usize,
}

/// One line of a list.
#[derive(Clone, Debug)]
pub struct Row {
    /// On the left.
    pub label: String,
    /// On the right.
    pub value: String,
    /// Shown under the list while the line is chosen.
    pub about: String,
    /// Whether it is of any use now.
    pub enabled: bool,
    pub(super) choice: Choice,
}

/// What choosing a line does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    /// Chooses heroes for training, or for the campaign from this stage.
    Start(Mode, usize),
    /// Takes the way to this stage.
    Take(usize),
    Train(Exercise),
    Open(Screen),
    Back,
    Change(Setting),
    Bind(Layout, Button),
    NextLayout(Layout),
    ResetLayout(Layout),
    Buy(usize, usize),
    LeaveShop(usize),
    Continue,
    GiveUp,
    /// Leaves a game that is over.
    Finish,
    Yes,
    Onward,
    Restart,
    Title,
    Quit,
}

impl Row {
    pub(super) fn new(label: impl Into<String>, choice: Choice) -> Self {
        Self { label: label.into(), value: String::new(), about: String::new(), enabled: true, choice }
    }

    pub(super) fn showing(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

impl Arcade {
    /// The list that the screen shows, if it is one.
    pub fn page(&self) -> Option<Page> {
        let phrases = &self.game.phrases;
        let (back, in_campaign) = (self.row("Back", Choice::Back), self.mode == Mode::Campaign);
        let leave = match self.mode {
            Mode::Campaign => self.row("Give up", Choice::GiveUp),
            Mode::Training => self.row("Leave", Choice::Title),
            Mode::OneStage => self.row("Quit", Choice::Quit),
        };
        let (heading, rows) = match self.screen {
            Screen::Title => ("", self.title_rows()),
            Screen::Stages => ("STAGES", self.stage_rows().chain([back]).collect()),
            Screen::Pause => ("PAUSED", self.pause_rows(leave)),
            Screen::Moves => ("MOVES", vec![back]),
            Screen::Training => ("TRAINING", self.training_rows()),
            Screen::Scores if self.trail.is_empty() => ("HIGH SCORES", vec![self.row("Done", Choice::Title)]),
            Screen::Scores => ("HIGH SCORES", vec![back]),
            Screen::Options => ("OPTIONS", self.option_rows().chain([back]).collect()),
            Screen::Controls(layout, waiting) => {
                ("CONTROLS", self.control_rows(layout, waiting).chain([back]).collect())
            }
            Screen::Confirm => self.question_page()?,
            Screen::Shop(seat) => ("", self.shop_rows(seat)),
            Screen::Fork => {
                let way =
                    |&next: &usize| Row::new(&self.game.campaign.chapters[next].title, Choice::Take(next));
                ("WHICH WAY?", self.ways_on().iter().map(way).collect())
            }
            Screen::Continue if self.can_continue() => {
                let left = self.world().map_or(0, |world| world.continues());
                (
                    "CONTINUE? {}",
                    vec![Row::new(phrases.fill("Continue ({} left)", &[&left]), Choice::Continue), leave],
                )
            }
            Screen::Continue if in_campaign => ("GAME OVER", vec![self.row("Go on", Choice::Finish)]),
            Screen::Continue => ("GAME OVER", vec![self.row("Try again", Choice::Restart), leave]),
            Screen::Results if in_campaign => ("STAGE CLEAR", vec![self.row("Go on", Choice::Onward)]),
            Screen::Results => ("STAGE CLEAR", vec![self.row("Play again", Choice::Restart), leave]),
            Screen::Play | Screen::Demo | Screen::Heroes | Screen::Story(_) | Screen::Initials(_) => {
                return None;
            }
        };
        let heading = phrases.fill(heading, &[&(COUNTDOWN - 1).saturating_sub(self.clock / TICK_RATE)]);
        Some(Page { heading, cursor: self.cursor.min(rows.len().checked_sub(1)?), rows })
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
            Some(self.row("Start", Choice::Start(Mode::Campaign, 0))),
            self.stage_rows().nth(1).map(|_| self.row("Stages", Choice::Open(Screen::Stages))),
            Some(self.row("Training", Choice::Start(Mode::Training, 0))),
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
            Row::new(format!("{}  {}", number + 1, chapter.title), Choice::Start(Mode::Campaign, number))
        })
    }

    fn pause_rows(&self, leave: Row) -> Vec<Row> {
        const UNPLUGGED: &str = "Player {}'s pad is unplugged. Plug it in, or press start on another.";
        let about = self.devices.orphan().map(|seat| self.game.phrases.fill(UNPLUGGED, &[&(seat + 1)]));
        let practising = self.is_practising();
        let rows = [
            Some(Row { about: about.unwrap_or_default(), ..self.row("Resume", Choice::Back) }),
            practising.then(|| self.row("Training", Choice::Open(Screen::Training))),
            Some(self.row("Moves", Choice::Open(Screen::Moves))),
            Some(self.row("Options", Choice::Open(Screen::Options))),
            (self.mode == Mode::OneStage).then(|| self.row("Restart", Choice::Restart)),
            Some(leave),
        ];
        rows.into_iter().flatten().collect()
    }

    fn can_continue(&self) -> bool {
        let in_time = self.clock < COUNTDOWN * TICK_RATE;
        in_time
            && self.world().is_some_and(|world| world.outcome() == Outcome::GameOver && world.continues() > 0)
    }

    pub(super) fn work_menu(&mut self, presses: &Presses) {
        let Some(Page { rows, cursor, .. }) = self.page() else { return };
        let heading = presses.menu.heading();
        if self.screen == Screen::Title {
            self.idle_at_title(presses);
        }
        if matches!(self.screen, Screen::Continue | Screen::Results) && self.clock < DEAF_TICKS {
            return self.devices.keep_held_from_menus();
        }
        if presses.cancels() || (self.screen == Screen::Pause && presses.replugged) {
            self.go_back();
        } else if presses.confirms() && !rows[cursor].enabled {
            self.blips.push("refuse");
        } else if presses.confirms() {
            self.blips.push("menu_pick");
            self.choose(rows[cursor].choice, 0);
        } else if heading.y != 0 && rows.len() > 1 {
            self.blips.push("menu_move");
            self.cursor = stepped(cursor, heading.y, rows.len());
        } else if heading.x != 0
            && matches!(rows[cursor].choice, Choice::Change(_) | Choice::NextLayout(_) | Choice::Train(_))
        {
            self.blips.push("menu_move");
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
    fn choose(&mut self, choice: Choice, way: i8) {
        match choice {
            Choice::Start(mode, chapter) => self.start(mode, chapter),
            Choice::Take(chapter) => self.go_to_chapter(chapter),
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
            Choice::Buy(seat, ware) => self.buy(seat, ware),
            Choice::LeaveShop(seat) => self.serve_from(seat + 1),
            Choice::Continue => self.continue_game(),
            Choice::GiveUp => self.ask(Question::GiveUp),
            Choice::Finish => self.give_up(),
            Choice::Yes => self.agree(),
            Choice::Onward => self.finish_chapter(),
            Choice::Restart => self.restart(),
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
            self.blips.push("menu_pick");
        }
    }
}

/// The next of `count` things, going round; backward only if `way` is negative.
pub(super) fn stepped(at: usize, way: i8, count: usize) -> usize {
    (at + if way < 0 { count - 1 } else { 1 }) % count
}
