//! A replay in the window.

use std::time::{Duration, Instant};

use ggez::input::mouse::MouseButton;
use ggez::winit::event::WindowEvent;
use ggez::winit::keyboard::{KeyCode, PhysicalKey};
use ggez::{Context, GameError, GameResult};
use glam::Vec2;

use super::screen::Screen;
use super::window::{self, App, Size, WindowError, WindowState};
use crate::game::Pacer;
use crate::render::{Frame, Options, Renderer};
use crate::replay::{ReplayError, Viewer};
use crate::sim::TICK_RATE;

/// How far the left and right keys go, in ticks.
const SKIP: i64 = 5 * TICK_RATE as i64;

pub fn watch(viewer: Viewer) -> Result<(), WindowError> {
    let game = viewer.playback().world().stage().game.clone();
    window::run(&format!("{} replay", game.title), Size::Pixels(game.view), |context| {
        Ok(ReplayWindow {
            screen: Screen::new(context, game.view)?,
            viewer,
            renderer: Renderer::default(),
            options: Options::default(),
            frame: Frame::default(),
            pacer: Pacer::default(),
            last_woke: Instant::now(),
            destination: None,
            closing: false,
        })
    })
}

struct ReplayWindow {
    viewer: Viewer,
    renderer: Renderer,
    options: Options,
    frame: Frame,
    screen: Screen,
    pacer: Pacer,
    last_woke: Instant,
    /// Where to seek to next.
    destination: Option<u64>,
    closing: bool,
}

impl ReplayWindow {
    fn key(&mut self, code: KeyCode) {
        let position = self.destination.unwrap_or(self.viewer.playback().position());
        match code {
            KeyCode::Escape => self.closing = true,
            KeyCode::Space => self.viewer.paused ^= true,
            KeyCode::F1 => self.options.overlay ^= true,
            KeyCode::ArrowUp => self.viewer.change_speed(1),
            KeyCode::ArrowDown => self.viewer.change_speed(-1),
            KeyCode::Home => self.destination = Some(0),
            KeyCode::ArrowLeft => self.destination = Some(position.saturating_add_signed(-SKIP)),
            KeyCode::ArrowRight => self.destination = Some(position.saturating_add_signed(SKIP)),
            KeyCode::Comma | KeyCode::Period => {
                self.viewer.paused = true;
                let step = if code == KeyCode::Comma { -1 } else { 1 };
                self.destination = Some(position.saturating_add_signed(step));
            }
            _ => {}
        }
    }

    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError> {
        self.destination.take().map_or(Ok(()), |position| self.viewer.seek(position))?;
        (0..ticks).try_for_each(|_| self.viewer.tick(|playback| self.renderer.observe(playback.world())))
    }
}

impl App for ReplayWindow {
    fn on_event(&mut self, context: &mut Context, event: &WindowEvent) {
        match event {
            WindowEvent::CloseRequested => self.closing = true,
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                if let PhysicalKey::Code(code) = event.physical_key {
                    self.key(code);
                }
            }
            WindowEvent::MouseInput { .. } | WindowEvent::CursorMoved { .. }
                if context.mouse.button_pressed(MouseButton::Left) =>
            {
                let pixel = self.screen.pixel_at(context, Vec2::from(context.mouse.position()));
                if let Some(share) = self.frame.share_of_transport(pixel) {
                    self.destination = Some((f64::from(share) * self.viewer.length() as f64) as u64);
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, context: &mut Context, view: WindowState) -> GameResult<Option<Duration>> {
        let now = Instant::now();
        let due = self.pacer.ticks_due(now - std::mem::replace(&mut self.last_woke, now), TICK_RATE);
        self.advance(due).map_err(|error| GameError::CustomError(error.to_string()))?;
        let mut sleep = self.pacer.time_to_spare(TICK_RATE);
        if view.is_visible {
            if due > 0 {
                self.renderer.draw(self.viewer.playback().world(), self.options, &mut self.frame);
                self.frame.draw_transport(&self.viewer);
                self.screen.load(context, &self.frame)?;
            }
            sleep = sleep.min(self.screen.present_if_due(context, false)?);
        }
        Ok((!self.closing).then_some(sleep))
    }
}
