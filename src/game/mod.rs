//! The shell round a [`Run`]: the title and the other menus, devices, saves, recording and live reload. It neither
//! draws nor sounds.

mod bindings;
mod confirm;
mod devices;
mod host;
mod menus;
mod options;
mod pacer;
mod page;
mod party;
mod pending;
mod play;
mod practice;
mod records;
mod reload;
mod screen;
mod store;

use std::sync::Arc;

pub(crate) use bindings::{Bindings, Layout};
pub(crate) use devices::{Control, Device, Devices};
pub(crate) use pacer::Pacer;
pub(crate) use page::{Page, Row};
pub(crate) use records::{Progress, Score, Scores, Settings};
pub(crate) use screen::{Aids, Pick, Screen};
pub use store::Store;

use host::Services;
use screen::{Mode, Question};
use store::Kept;

use crate::content::{Cue, Diagnostic, Game, Library, Sound, Theme};
use crate::input::MAX_PLAYERS;
use crate::replay::{Recorder, Session, Timeline};
use crate::run::{Host, Phase, Run};
use crate::sim::{Bot, Outcome, TICK_RATE, World};

const NOTICE_TICKS: u32 = 480;

/// A game with everything round it, from its title screen on.
pub struct Arcade {
    game: Arc<Game>,
    devices: Devices,
    store: Store,
    settings: Kept<Settings>,
    progress: Kept<Progress>,
    scores: Kept<Scores>,
    slot: Kept<records::Slot>,

    screen: Screen,
    /// Ticks since the screen came up, or on the title since the last press.
    clock: u32,
    cursor: usize,
    /// The screens that "back" leads to, with their cursors.
    trail: Vec<(Screen, usize)>,
    question: Option<Question>,

    mode: Mode,
    run: Option<Run>,
    services: Services,
    pending: Option<pending::Pending>,
    picks: [Option<Pick>; MAX_PLAYERS],
    initials: [char; 3],
    aids: Aids,
    /// Ticks since the program started.
    uptime: u32,
    bot: Bot,
    demos_shown: usize,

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
            slot: store.load(),
            screen: Screen::Title,
            clock: 0,
            cursor: 0,
            trail: Vec::new(),
            question: None,
            mode: Mode::Campaign(0),
            run: None,
            services: Services { session: Session::new(recorder), ..Services::default() },
            pending: None,
            picks: Default::default(),
            initials: ['A'; 3],
            aids: Aids::default(),
            uptime: 0,
            bot: Bot::default(),
            demos_shown: 0,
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
        arcade.mode = Mode::OneStage;
        arcade.begin_stage(world);
        arcade
    }

    pub(crate) fn step(&mut self) {
        self.services.cues.clear();
        self.services.stepped = false;
        self.aids.rewinding = false;
        self.watch_files();
        self.clock = self.clock.saturating_add(1);
        self.notice = self.notice.take().and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        if self.notice.is_none() {
            let text = self.store.next_complaint().or_else(|| self.services.session.recorder.take_failure());
            self.notice = text.map(|text| (text, NOTICE_TICKS));
        }
        let presses = self.devices.poll(self.screen == Screen::Heroes);
        match self.screen {
            Screen::PLAY => self.play(&presses),
            Screen::Run(_) => self.update_run_menu(&presses),
            Screen::Demo => self.play_demo(&presses),
            Screen::Heroes => self.choose_heroes(&presses),
            Screen::Initials(seat) => self.write_initials(seat, &presses),
            Screen::Controls(layout, true) => self.await_binding(layout, &presses),
            _ => self.update_menu(&presses),
        }
    }

    /// Pauses any stage and lets go of every key, as when the window loses focus.
    pub(crate) fn on_focus_lost(&mut self) {
        self.devices.release_all();
        if self.screen == Screen::PLAY {
            self.open(Screen::Pause);
        }
    }

    pub(crate) fn devices_mut(&mut self) -> &mut Devices {
        &mut self.devices
    }

    pub(crate) fn devices(&self) -> &Devices {
        &self.devices
    }

    pub(crate) fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub(crate) fn screen(&self) -> Screen {
        self.screen
    }

    /// Ticks since the screen came up.
    pub(crate) fn clock(&self) -> u32 {
        self.clock
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The stage that is being played, or that lies behind the menu.
    pub(crate) fn world(&self) -> Option<&World> {
        self.run()?.world()
    }

    /// That stage's recent past.
    pub(crate) fn timeline(&self) -> &Timeline {
        self.services.session.timeline()
    }

    /// The world, if it stepped on the last tick and so has fresh events.
    pub(crate) fn stepped_world(&self) -> Option<&World> {
        self.world().filter(|_| self.services.stepped)
    }

    /// That stage's library, or with none the game's.
    pub(crate) fn library(&self) -> &Library {
        self.world().map_or(&self.game.library, |world| &world.stage().library)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The sounds that the menus made on the last tick.
    pub(crate) fn cues(&self) -> &[Cue] {
        &self.services.cues
    }

    /// Something that the player should know, such as that a save failed.
    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub(crate) fn notify(&mut self, text: &str) {
        self.notice = Some((text.to_owned(), NOTICE_TICKS));
    }

    /// What is wrong with the game's files as they now are, or else what has stopped play.
    pub(crate) fn faults(&self) -> impl Iterator<Item = &Diagnostic> {
        self.aids
            .faults
            .as_ref()
            .map(|faults| &faults.0[..])
            .or(self.run().map(Run::faults))
            .unwrap_or_default()
            .iter()
    }

    /// What is waiting to become a notice: what went wrong with the player's saved files.
    pub(crate) fn complaints(&self) -> impl Iterator<Item = &str> {
        self.store.complaints()
    }

    pub(crate) fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Ticks a second. The game speed setting affects only play itself.
    pub(crate) fn tick_rate(&self) -> u32 {
        if self.screen == Screen::PLAY { TICK_RATE * u32::from(self.settings.speed) / 100 } else { TICK_RATE }
    }

    /// What should be playing, and whether a recording of it loops.
    pub(crate) fn music(&self) -> (Option<&Arc<Sound>>, bool) {
        let library = self.library();
        let base = self.trail.first().map_or(self.screen, |&(screen, _)| screen);
        let id = match (self.world().map(|world| (world, world.outcome())), base) {
            (Some((world, Outcome::Playing)), _) => {
                let own = world
                    .staging()
                    .music
                    .as_ref()
                    .map_or(world.stage().music, |name| library.find_sound("music", name));
                world.wave().and_then(|wave| world.stage().waves[wave].music).or(own)
            }
            (Some((_, Outcome::Cleared)), _) => library.theme(Theme::Clear),
            (Some((_, Outcome::GameOver)), _) => library.theme(Theme::GameOver),
            (_, Screen::Heroes | Screen::Initials(_)) => library.theme(Theme::Select),
            (_, Screen::Run(Phase::Shop(_))) => library.theme(Theme::Shop),
            (_, Screen::Run(_)) if self.run().is_some_and(Run::is_ending) => library.theme(Theme::Ending),
            (_, Screen::Run(_)) => library.theme(Theme::Story),
            _ => library.theme(Theme::Title),
        };
        let is_jingle = [Theme::Clear, Theme::GameOver].into_iter().any(|theme| library.theme(theme) == id);
        (id.map(|id| library.sound(id)), !is_jingle)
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
            self.services.cues.push(Cue::MenuBack);
        }
    }

    fn enter(&mut self, screen: Screen, cursor: usize) {
        self.screen = screen;
        self.clock = 0;
        self.cursor = cursor;
        self.devices.keep_held_from_menus();
    }

    fn return_to_title(&mut self) {
        if let Some(world) = self.run.take().as_ref().and_then(Run::world) {
            self.services.end(world);
        }
        self.aids = Aids::default();
        self.devices.unseat_all();
        self.show(Screen::Title);
    }
}
