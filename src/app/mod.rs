//! The ggez window, and the keyboard, pads and speaker. Nothing else in the crate names a device.

mod pads;
mod screen;

use std::time::Instant;

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{KeyEvent, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::{Key, KeyCode, PhysicalKey};
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{Context, ContextBuilder, GameError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::audio::Desk;
use crate::game::{Arcade, Control, Pacer};
use crate::render::{Display, Frame};

/// The window starts at the largest whole scale that fits in this many pixels.
const USUAL_ROOM: glam::IVec2 = glam::IVec2::new(1280, 720);
const WITHOUT_A_WINDOW: &str =
    "To see a stage with no window: ledgebrawl run STAGE --ticks 60 --shot picture.png";

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    /// There is no desktop to open one on.
    #[error(
        "there is no display to open a window on. On Linux, run this in a desktop session, where DISPLAY or \
         WAYLAND_DISPLAY is set.\n{WITHOUT_A_WINDOW}"
    )]
    NoDisplay,
    /// Nothing can draw in it.
    #[error(
        "there is no graphics driver for Vulkan, Metal or DirectX 12. On Debian or Ubuntu, install \
         mesa-vulkan-drivers, which also works without a GPU.\n{WITHOUT_A_WINDOW}"
    )]
    NoDriver,
    /// Something else went wrong.
    #[error("the window failed: {0}\n{WITHOUT_A_WINDOW}")]
    Other(GameError),
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => Self::NoDriver,
            other => Self::Other(other),
        }
    }
}

/// Plays a game in a window until the player leaves.
pub fn run(arcade: Arcade) -> Result<(), WindowError> {
    let game = arcade.game();
    let (view, size) =
        (game.view.as_vec2(), (game.view * (USUAL_ROOM / game.view).min_element().max(1)).as_vec2());
    let (context, event_loop) = ContextBuilder::new("ledgebrawl", "ledgebrawl")
        .with_conf_file(false)
        // ggez's OpenGL fallback does not start, and only hides the real cause.
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title(&game.title))
        .window_mode(
            WindowMode::default().dimensions(size.x, size.y).min_dimensions(view.x, view.y).resizable(true),
        )
        .build()?;
    let mut app = App {
        screen: screen::Screen::new(&context, game.view)?,
        speaker: open_speaker(),
        pads: pads::Pads::open(),
        display: Display::default(),
        frame: Frame::default(),
        pacer: Pacer::default(),
        last_woke: Instant::now(),
        focused: false,
        hidden: false,
        full_screen: false,
        failure: None,
        arcade,
        context,
    };
    event_loop.run_app(&mut app).map_err(|error| WindowError::Other(GameError::EventLoopError(error)))?;
    app.failure.map_or(Ok(()), |error| Err(WindowError::Other(error)))
}

/// With no sound device, the game is silent.
fn open_speaker() -> Option<(Desk, MixerDeviceSink)> {
    let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
    let (desk, mix) = Desk::new();
    sink.log_on_drop(false);
    sink.mixer().add(mix);
    Some((desk, sink))
}

struct App {
    arcade: Arcade,
    display: Display,
    frame: Frame,
    screen: screen::Screen,
    speaker: Option<(Desk, MixerDeviceSink)>,
    pads: Option<pads::Pads>,
    pacer: Pacer,
    last_woke: Instant,
    focused: bool,
    /// Whether nothing of the window can be seen, when drawing would block.
    hidden: bool,
    full_screen: bool,
    failure: Option<GameError>,
    context: Context,
}

impl App {
    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let down = event.state.is_pressed();
        match code {
            _ if event.repeat => {}
            KeyCode::F1 => self.display.overlay ^= down,
            KeyCode::F11 if down => self.arcade.toggle_full_screen(),
            KeyCode::F11 => {}
            _ => {
                let (name, devices) = (format!("{code:?}"), self.arcade.devices_mut());
                if let Key::Character(legend) = &event.logical_key
                    && legend.chars().all(char::is_alphabetic)
                {
                    devices.set_legend(&name, legend);
                }
                devices.set(Control::key(&name), down);
            }
        }
    }

    fn tick(&mut self) {
        self.arcade.step();
        self.display.observe(&self.arcade);
        if let Some((desk, _)) = &mut self.speaker {
            desk.listen(&self.arcade);
        }
        if let Some(pads) = &mut self.pads {
            pads.rumble(&self.arcade);
        }
    }

    fn show(&mut self) {
        let settings = self.arcade.settings();
        if std::mem::replace(&mut self.full_screen, settings.full_screen) != settings.full_screen {
            let window = self.context.gfx.window();
            window.set_fullscreen(settings.full_screen.then_some(Fullscreen::Borderless(None)));
            window.set_cursor_visible(!settings.full_screen);
        }
        if !self.hidden && self.context.gfx.window().is_minimized() != Some(true) {
            self.display.draw(&self.arcade, &mut self.frame);
            self.failure = self.screen.present(&mut self.context, &self.frame, settings.crt).err();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            // Some platforms say that a new window is unfocused before they first focus it.
            WindowEvent::Focused(focused) if std::mem::replace(&mut self.focused, focused) && !focused => {
                self.arcade.look_away()
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(pads) = &mut self.pads {
            pads.report(self.arcade.devices_mut());
        }
        let now = Instant::now();
        let due =
            self.pacer.ticks_due(now - std::mem::replace(&mut self.last_woke, now), self.arcade.tick_rate());
        (0..due).for_each(|_| self.tick());
        if due > 0 && !event_loop.exiting() {
            self.show();
        }
        if self.arcade.is_quitting() || self.failure.is_some() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(
            now + self.pacer.time_to_spare(self.arcade.tick_rate()),
        ));
    }
}
