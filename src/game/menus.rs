//! Every screen that is a list: what it offers, and what choosing does.

use super::devices::Presses;
use super::options::Setting;
use super::{Arcade, Layout, Screen};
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
    choice: Choice,
}

/// What choosing a line does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    /// Begins the campaign at this stage.
    Start(usize),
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
        let (back, in_campaign) = (Row::new("Back", Choice::Back), self.chapter.is_some());
        let leave =
            if in_campaign { Row::new("Give up", Choice::GiveUp) } else { Row::new("Quit", Choice::Quit) };
        let (heading, rows) = match self.screen {
            Screen::Title => (String::new(), self.title_rows()),
            Screen::Stages => ("STAGES".into(), self.stage_rows().chain([back]).collect()),
            Screen::Pause => ("PAUSED".into(), self.pause_rows(leave)),
            Screen::Moves => ("MOVES".into(), vec![back]),
            Screen::Scores => (
                "HIGH SCORES".into(),
                vec![if self.trail.is_empty() { Row::new("Done", Choice::Title) } else { back }],
            ),
            Screen::Options => ("OPTIONS".into(), self.option_rows().chain([back]).collect()),
            Screen::Controls(layout, waiting) => {
                ("CONTROLS".into(), self.control_rows(layout, waiting).chain([back]).collect())
            }
            Screen::Shop(seat) => ("SHOP".into(), self.shop_rows(seat)),
            Screen::Continue if self.can_continue() => {
                let left = self.world.as_ref().map_or(0, |world| world.continues());
                let heading = format!("CONTINUE? {}", (COUNTDOWN - 1).saturating_sub(self.clock / TICK_RATE));
                (heading, vec![Row::new(format!("Continue ({left} left)"), Choice::Continue), leave])
            }
            Screen::Continue if in_campaign => ("GAME OVER".into(), vec![Row::new("Go on", Choice::GiveUp)]),
            Screen::Continue => ("GAME OVER".into(), vec![Row::new("Try again", Choice::Restart), leave]),
            Screen::Results if in_campaign => ("STAGE CLEAR".into(), vec![Row::new("Go on", Choice::Onward)]),
            Screen::Results => ("STAGE CLEAR".into(), vec![Row::new("Play again", Choice::Restart), leave]),
            Screen::Play | Screen::Demo | Screen::Heroes | Screen::Story(_) | Screen::Initials(_) => {
                return None;
            }
        };
        Some(Page { heading, cursor: self.cursor.min(rows.len() - 1), rows })
    }

    fn title_rows(&self) -> Vec<Row> {
        let rows = [
            Some(Row::new("Start", Choice::Start(0))),
            self.stage_rows().nth(1).map(|_| Row::new("Stages", Choice::Open(Screen::Stages))),
            Some(Row::new("High scores", Choice::Open(Screen::Scores))),
            Some(Row::new("Options", Choice::Open(Screen::Options))),
            Some(Row::new("Quit", Choice::Quit)),
        ];
        rows.into_iter().flatten().collect()
    }

    fn stage_rows(&self) -> impl Iterator<Item = Row> {
        let chapters = self.game.campaign.chapters.iter().enumerate();
        let reached = chapters
            .filter(|(number, chapter)| *number == 0 || self.progress.reached.contains(&chapter.stage));
        reached.map(|(number, chapter)| {
            Row::new(format!("{}  {}", number + 1, chapter.title), Choice::Start(number))
        })
    }

    fn pause_rows(&self, leave: Row) -> Vec<Row> {
        let mut resume = Row::new("Resume", Choice::Back);
        if let Some(seat) = self.devices.orphan() {
            resume.about =
                format!("Player {}'s pad is unplugged. Plug it in, or press start on another.", seat + 1);
        }
        let restart = self.chapter.is_none().then(|| Row::new("Restart", Choice::Restart));
        let rows = [
            resume,
            Row::new("Moves", Choice::Open(Screen::Moves)),
            Row::new("Options", Choice::Open(Screen::Options)),
        ];
        rows.into_iter().chain(restart).chain([leave]).collect()
    }

    fn can_continue(&self) -> bool {
        let in_time = self.clock < COUNTDOWN * TICK_RATE;
        in_time
            && self
                .world
                .as_ref()
                .is_some_and(|world| world.outcome() == Outcome::GameOver && world.continues() > 0)
    }

    pub(super) fn work_menu(&mut self, presses: &Presses) {
        let Some(Page { rows, cursor, .. }) = self.page() else { return };
        let heading = presses.menu.heading();
        if self.screen == Screen::Title {
            self.idle_at_title(presses);
        }
        if matches!(self.screen, Screen::Continue | Screen::Results) && self.clock < DEAF_TICKS {
            return;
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
        } else if heading.x != 0 && matches!(rows[cursor].choice, Choice::Change(_) | Choice::NextLayout(_)) {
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
            Choice::Start(chapter) => self.start_campaign(chapter),
            Choice::Open(screen) => self.open(screen),
            Choice::Back => self.go_back(),
            Choice::Change(setting) => self.change(setting, way),
            Choice::Bind(layout, _) => self.screen = Screen::Controls(layout, true),
            Choice::NextLayout(layout) => {
                self.screen =
                    Screen::Controls(Layout::ALL[stepped(layout as usize, way, Layout::ALL.len())], false);
            }
            Choice::ResetLayout(layout) => self.rebind(|bindings| bindings.reset(layout)),
            Choice::Buy(seat, ware) => self.buy(seat, ware),
            Choice::LeaveShop(seat) => self.serve_from(seat + 1),
            Choice::Continue => self.continue_game(),
            Choice::GiveUp => self.give_up(),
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
        // A press on the other sort of device cancels, so that nobody is stuck here without the right one.
        if let Some(Choice::Bind(layout, button)) =
            chosen.filter(|_| !presses.escape && control.pad.is_some() == (layout == Layout::Pad))
        {
            self.rebind(|bindings| bindings.bind(layout, button, &control.name));
            self.devices.release_all();
            self.blips.push("menu_pick");
        }
        self.screen = Screen::Controls(layout, false);
    }
}

/// The next of `count` things, going round; backward only if `way` is negative.
pub(super) fn stepped(at: usize, way: i8, count: usize) -> usize {
    (at + if way < 0 { count - 1 } else { 1 }) % count
}
