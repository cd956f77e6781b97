//! A whole game, from its title to its ending: presses in, state out. It neither draws nor sounds.

mod bindings;
mod campaign;
mod confirm;
mod devices;
mod menus;
mod options;
mod pacer;
mod play;
mod practice;
mod records;
mod reload;
mod shop;
mod store;

use std::sync::Arc;

pub use bindings::{Bindings, Layout};
pub use campaign::{Pick, Tally};
pub use devices::{Control, Device, Devices};
pub use menus::{Page, Row};
pub use pacer::Pacer;
pub use practice::Aids;
pub use records::{Progress, Score, Scores, Settings};
pub use store::Store;

use confirm::Question;
use store::Kept;

use crate::content::{Card, Game, Sound};
use crate::input::MAX_PLAYERS;
use crate::replay::{Recorder, Session, Timeline};
use crate::sim::{Bot, Setup, TICK_RATE, World};

/// Ticks for which a notice stays on the screen.
const NOTICE_TICKS: u32 = 480;

/// What is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The main menu.
    Title,
    /// The bot playing, to show the game off.
    Demo,
    /// The list of stages that have been reached.
    Stages,
    /// Players joining and choosing who to be.
    Heroes,
    /// The story card of this number, before a stage or after the last.
    Story(usize),
    /// A stage.
    Play,
    /// The menu over a stage.
    Pause,
    /// A hero's moves.
    Moves,
    /// The countdown after a game over.
    Continue,
    /// How a stage went.
    Results,
    /// The choice of which stage comes next.
    Fork,
    /// The training menu.
    Training,
    /// The shop, serving this seat.
    Shop(usize),
    /// This seat writing its name on the score table.
    Initials(usize),
    /// The score table.
    Scores,
    /// The settings.
    Options,
    /// The controls of one layout, and whether it waits for a press to bind.
    Controls(Layout, bool),
    /// A question that is asked before something is lost.
    Confirm,
}

/// What is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Campaign,
    Training,
    OneStage,
}

/// A game in progress.
pub struct Arcade {
    game: Arc<Game>,
    devices: Devices,
    store: Store,
    settings: Kept<Settings>,
    progress: Kept<Progress>,
    scores: Kept<Scores>,

    screen: Screen,
    /// Ticks since the screen came up, or on the title since the last press.
    clock: u32,
    cursor: usize,
    /// The screens that "back" leads to, with their cursors.
    trail: Vec<(Screen, usize)>,
    question: Option<Question>,

    /// How the next stage is started.
    setup: Setup,
    mode: Mode,
    /// The campaign's stage that is being played or is next; past the last, the ending.
    chapter: usize,
    picks: [Option<Pick>; MAX_PLAYERS],
    initials: [char; 3],
    session: Session,
    aids: Aids,
    /// Ticks since the stage was decided.
    afterwards: u32,
    bot: Bot,
    demos_shown: usize,

    stepped: bool,
    blips: Vec<&'static str>,
    notice: Option<(String, u32)>,
    quitting: bool,
}

impl Arcade {
    /// A game at its title screen.
    pub fn new(game: Arc<Game>, mut store: Store, mut recorder: Recorder) -> Self {
        if let Some(folder) = store.folder() {
            recorder.keep_last_session_in(folder);
        }
        let settings = store.load::<Settings>();
        Self {
            devices: Devices::new(settings.bindings.clone()),
            progress: store.load(),
            scores: store.load(),
            screen: Screen::Title,
            clock: 0,
            cursor: 0,
            trail: Vec::new(),
            question: None,
            setup: Setup::default(),
            mode: Mode::Campaign,
            chapter: 0,
            picks: Default::default(),
            initials: ['A'; 3],
            session: Session::new(recorder),
            aids: Aids::default(),
            afterwards: 0,
            bot: Bot::default(),
            demos_shown: 0,
            stepped: false,
            blips: Vec::new(),
            notice: None,
            quitting: false,
            game,
            store,
            settings,
        }
    }

    /// One stage on its own, already begun.
    pub fn for_stage(world: World, store: Store, recorder: Recorder) -> Self {
        let mut arcade = Self::new(world.stage().game.clone(), store, recorder);
        (arcade.mode, arcade.setup) = (Mode::OneStage, world.setup().clone());
        arcade.begin(world);
        arcade
    }

    /// Plays one tick.
    pub fn step(&mut self) {
        self.blips.clear();
        (self.stepped, self.aids.rewinding) = (false, false);
        self.watch_files();
        self.clock = self.clock.saturating_add(1);
        self.notice = self.notice.take().and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        if self.notice.is_none() {
            self.notice = self
                .store
                .next_complaint()
                .or_else(|| self.session.recorder().take_failure())
                .map(|text| (text, NOTICE_TICKS));
        }
        let presses = self.devices.poll(self.screen == Screen::Heroes);
        match self.screen {
            Screen::Play => self.play(&presses),
            Screen::Demo => self.show_off(&presses),
            Screen::Heroes => self.choose_heroes(&presses),
            Screen::Story(card) => self.tell_story(card, &presses),
            Screen::Initials(seat) => self.write_initials(seat, &presses),
            Screen::Controls(layout, true) => self.await_binding(layout, &presses),
            _ => self.work_menu(&presses),
        }
    }

    /// Pauses any stage and lets go of every key, as when the window loses focus.
    pub fn on_focus_lost(&mut self) {
        self.devices.release_all();
        if self.screen == Screen::Play {
            self.open(Screen::Pause);
        }
    }

    /// Where keys and pads are reported.
    pub fn devices_mut(&mut self) -> &mut Devices {
        &mut self.devices
    }

    /// Who has which device.
    pub fn devices(&self) -> &Devices {
        &self.devices
    }

    /// The game's content.
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// What is being shown.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Ticks since it came up.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The stage that is being played, or that lies behind the menu.
    pub fn world(&self) -> Option<&World> {
        self.session.world()
    }

    /// That stage's recent past.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.session.timeline()
    }

    /// The world, if it stepped on the last tick and so has fresh events.
    pub fn stepped_world(&self) -> Option<&World> {
        self.world().filter(|_| self.stepped)
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The score table.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The story card that is being shown.
    pub fn card(&self) -> Option<&Card> {
        let Screen::Story(number) = self.screen else { return None };
        self.story().get(number)
    }

    /// The names of the sounds that the menus made on the last tick.
    pub fn blips(&self) -> &[&'static str] {
        &self.blips
    }

    /// Something that the player should know, such as that a save failed.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    /// Shows the player a notice.
    pub fn notify(&mut self, text: &str) {
        self.notice = Some((text.to_owned(), NOTICE_TICKS));
    }

    /// What is waiting to become a notice: what went wrong with the player's saved files.
    pub fn complaints(&self) -> impl Iterator<Item = &str> {
        self.store.complaints()
    }

    /// Whether the player has asked to leave.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Ticks a second. The game speed setting affects only play itself.
    pub fn tick_rate(&self) -> u32 {
        if self.screen == Screen::Play { TICK_RATE * u32::from(self.settings.speed) / 100 } else { TICK_RATE }
    }

    /// What should be playing.
    pub fn music(&self) -> Option<&Arc<Sound>> {
        let base = self.trail.first().map_or(self.screen, |&(screen, _)| screen);
        let name = match base {
            Screen::Play | Screen::Demo | Screen::Results | Screen::Continue => return self.stage_music(),
            Screen::Heroes | Screen::Initials(_) => "select",
            Screen::Story(_) if self.is_ending() => "ending",
            Screen::Story(_) | Screen::Fork => "story",
            Screen::Shop(_) => "shop",
            _ => "title",
        };
        self.game.library.find_sound("music", name).map(|id| self.game.library.sound(id))
    }

    /// Goes to a screen, with no way back.
    fn show(&mut self, screen: Screen) {
        self.trail.clear();
        self.enter(screen, 0);
    }

    /// Goes to a screen from which "back" returns to this one.
    fn open(&mut self, screen: Screen) {
        self.trail.push((self.screen, self.cursor));
        self.enter(screen, 0);
    }

    fn go_back(&mut self) {
        if let Some((screen, cursor)) = self.trail.pop() {
            self.enter(screen, cursor);
            self.blips.push("menu_back");
        }
    }

    fn enter(&mut self, screen: Screen, cursor: usize) {
        self.screen = screen;
        self.clock = 0;
        self.cursor = cursor;
        self.devices.keep_held_from_menus();
    }

    fn return_to_title(&mut self) {
        self.session.end();
        self.aids = Aids::default();
        self.devices.unseat_all();
        self.show(Screen::Title);
    }
}
