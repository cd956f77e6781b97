//! A game, with its keyboard, pads and speaker.

use std::time::{Duration, Instant};

use ggez::winit::event::{KeyEvent, WindowEvent};
use ggez::winit::keyboard::{Key, KeyCode, PhysicalKey};
use ggez::winit::window::Fullscreen;
use ggez::{Context, GameResult};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::pads::Pads;
use super::screen::Screen;
use super::window::{self, Show, WindowError};
use crate::audio::Desk;
use crate::game::{Arcade, Control, Pacer};
use crate::render::{Display, Frame};

/// Plays a game in a window until the player leaves.
pub fn play(arcade: Arcade) -> Result<(), WindowError> {
    let game = arcade.game().clone();
    window::run(&game.title, window::fitted(game.view), game.view, |context| {
        Ok(Playing {
            screen: Screen::new(context, game.view)?,
            cabinet: Cabinet::new(arcade),
            full_screen: false,
            closing: false,
        })
    })
}

/// Everything that playing takes, short of showing the picture.
pub struct Cabinet {
    pub arcade: Arcade,
    display: Display,
    frame: Frame,
    /// With no sound device, the game is silent.
    speaker: Option<(Desk, MixerDeviceSink)>,
    pads: Option<Pads>,
    pacer: Pacer,
    last_woke: Instant,
    focused: bool,
}

impl Cabinet {
    pub fn new(arcade: Arcade) -> Self {
        let speaker = DeviceSinkBuilder::open_default_sink().ok().map(|mut sink| {
            let (desk, mix) = Desk::new();
            sink.log_on_drop(false);
            sink.mixer().add(mix);
            (desk, sink)
        });
        let (display, frame, pacer) = Default::default();
        Self {
            arcade,
            display,
            frame,
            speaker,
            pads: Pads::open(),
            pacer,
            last_woke: Instant::now(),
            focused: false,
        }
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => self.key(event),
            // Some platforms say that a new window is unfocused before they first focus it.
            WindowEvent::Focused(focused) if std::mem::replace(&mut self.focused, focused) && !focused => {
                self.arcade.look_away()
            }
            _ => {}
        }
    }

    /// Plays the ticks that are due, and says whether there were any.
    pub fn catch_up(&mut self) -> bool {
        if let Some(pads) = &mut self.pads {
            pads.report(self.arcade.devices_mut());
        }
        let now = Instant::now();
        let due =
            self.pacer.ticks_due(now - std::mem::replace(&mut self.last_woke, now), self.arcade.tick_rate());
        for _ in 0..due {
            self.arcade.step();
            self.display.observe(&self.arcade);
            if let Some((desk, _)) = &mut self.speaker {
                desk.listen(&self.arcade);
            }
            if let Some(pads) = &mut self.pads {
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

struct Playing {
    cabinet: Cabinet,
    screen: Screen,
    full_screen: bool,
    closing: bool,
}

impl Show for Playing {
    fn hear(&mut self, _: &mut Context, event: &WindowEvent) {
        self.closing |= *event == WindowEvent::CloseRequested;
        self.cabinet.hear(event);
    }

    fn wake(&mut self, context: &mut Context, visible: bool) -> GameResult<Option<Duration>> {
        let stepped = self.cabinet.catch_up();
        let (full_screen, crt) =
            (self.cabinet.arcade.settings().full_screen, self.cabinet.arcade.settings().crt);
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            context.gfx.window().set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
            context.gfx.window().set_cursor_visible(!full_screen);
        }
        if stepped && visible {
            self.screen.present(context, self.cabinet.picture(), crt)?;
        }
        Ok((!self.closing && !self.cabinet.arcade.is_quitting()).then(|| self.cabinet.time_to_spare()))
    }
}
