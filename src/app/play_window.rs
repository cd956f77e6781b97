//! A game, with its keyboard, pads and speaker.

use std::time::{Duration, Instant};

use ggez::winit::event::{KeyEvent, WindowEvent};
use ggez::winit::keyboard::{Key, KeyCode, PhysicalKey};
use ggez::winit::window::Fullscreen;
use ggez::{Context, GameResult};

use super::pads::Pads;
use super::screen::Screen;
use super::speaker::Speaker;
use super::window::{self, App, Size, WindowError, WindowState};
use crate::audio::AudioDirector;
use crate::game::{Arcade, Control, Pacer};
use crate::render::{Display, Frame};
use crate::terminal::tell;

const DEVICE_LOST: &str = "The sound device has gone. Sound will return when it does.";

/// Plays a game in a window until the player leaves.
pub fn play(arcade: Arcade) -> Result<(), WindowError> {
    let game = arcade.game().clone();
    window::run(&game.title, Size::Pixels(game.view), |context| {
        let (screen, game) = (Screen::new(context, game.view)?, PlayWindow::new(arcade));
        Ok(GameWindow { screen, game, pads: Pads::open(), full_screen: false, closing: false })
    })
}

/// Everything that playing takes, short of showing the picture.
pub(crate) struct PlayWindow {
    pub arcade: Arcade,
    display: Display,
    frame: Frame,
    audio: AudioDirector,
    speaker: Speaker,
    pacer: Pacer,
    last_woke: Instant,
    had_focus: bool,
}

impl PlayWindow {
    pub fn new(arcade: Arcade) -> Self {
        let (audio, mix) = AudioDirector::new();
        Self {
            arcade,
            display: Display::default(),
            frame: Frame::default(),
            audio,
            speaker: Speaker::play(mix),
            pacer: Pacer::default(),
            last_woke: Instant::now(),
            had_focus: false,
        }
    }

    pub fn on_event(&mut self, event: &WindowEvent) {
        if let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event {
            self.key(event);
        }
    }

    /// Plays the ticks that are due, and says whether there were any.
    pub fn catch_up(&mut self, mut pads: Option<&mut Pads>, has_focus: bool) -> bool {
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            self.arcade.on_focus_lost();
        }
        if let Some(pads) = &mut pads {
            pads.report(self.arcade.devices_mut(), has_focus);
        }
        if self.speaker.has_lost_device() {
            let words = self.arcade.game().phrases.say(DEVICE_LOST).to_owned();
            tell(format_args!("warning: {DEVICE_LOST}"));
            self.arcade.notify(&words);
        }
        let now = Instant::now();
        let due =
            self.pacer.ticks_due(now - std::mem::replace(&mut self.last_woke, now), self.arcade.tick_rate());
        for _ in 0..due {
            self.arcade.step();
            self.display.observe(&self.arcade);
            self.audio.listen(&self.arcade);
            if let Some(pads) = &mut pads {
                pads.rumble(&self.arcade);
            }
        }
        due > 0
    }

    pub fn picture(&mut self) -> &Frame {
        self.display.draw(&self.arcade, &mut self.frame);
        &self.frame
    }

    pub fn time_to_spare(&self) -> Duration {
        self.pacer.time_to_spare(self.arcade.tick_rate())
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let down = event.state.is_pressed();
        let action = match code {
            KeyCode::F1 => Arcade::toggle_boxes,
            KeyCode::F2 => Arcade::train,
            KeyCode::F3 => Arcade::toggle_stepping,
            KeyCode::F4 => Arcade::step_once,
            KeyCode::F11 => Arcade::toggle_full_screen,
            _ if event.repeat => return,
            _ => {
                let (name, devices) = (format!("{code:?}"), self.arcade.devices_mut());
                if let Key::Character(legend) = &event.logical_key
                    && legend.chars().all(char::is_alphabetic)
                {
                    devices.set_legend(&name, legend);
                }
                return devices.set(Control::key(&name), down);
            }
        };
        if down && (!event.repeat || code == KeyCode::F4) {
            action(&mut self.arcade);
        }
    }
}

struct GameWindow {
    game: PlayWindow,
    pads: Option<Pads>,
    screen: Screen,
    full_screen: bool,
    closing: bool,
}

impl App for GameWindow {
    fn on_event(&mut self, _: &mut Context, event: &WindowEvent) {
        self.closing |= *event == WindowEvent::CloseRequested;
        self.game.on_event(event);
    }

    fn update(&mut self, context: &mut Context, view: WindowState) -> GameResult<Option<Duration>> {
        let stepped = self.game.catch_up(self.pads.as_mut(), view.has_focus);
        let (full_screen, crt) = (self.game.arcade.settings().full_screen, self.game.arcade.settings().crt);
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            context.gfx.window().set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
            context.gfx.window().set_cursor_visible(!full_screen);
        }
        let mut sleep = self.game.time_to_spare();
        if view.is_visible {
            if stepped {
                self.screen.load(context, self.game.picture())?;
            }
            sleep = sleep.min(self.screen.present_if_due(context, crt)?);
        }
        Ok((!self.closing && !self.game.arcade.is_quitting()).then_some(sleep))
    }
}
