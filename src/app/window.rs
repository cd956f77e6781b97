//! Opens the window and runs its loop, sleeping whenever there is nothing to do.

use std::time::{Duration, Instant};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::{LogicalSize, PhysicalSize};
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;
use ggez::{Context, ContextBuilder, GameError, GameResult};
use glam::{IVec2, UVec2, Vec2};

/// A window starts no larger than this, in points: pixels at a scale factor of 1.
const MOST_START_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// What a title bar and a task bar take of a screen, in points.
const DECORATIONS: Vec2 = Vec2::new(0.0, 64.0);

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    /// There is no desktop to open one on.
    #[error(
        "there is no display to open a window on. On Linux, run this in a desktop session, where DISPLAY or \
         WAYLAND_DISPLAY is set."
    )]
    NoDisplay,
    /// Nothing can draw in it.
    #[error(
        "there is no graphics driver for Vulkan, Metal or DirectX 12. On Debian or Ubuntu, install \
         mesa-vulkan-drivers, which also works without a GPU."
    )]
    NoDriver,
    /// Something else went wrong.
    #[error("the window failed: {0}")]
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

/// What runs in a window.
pub(crate) trait App {
    fn on_event(&mut self, context: &mut Context, event: &WindowEvent);

    /// Does whatever is due. Gives how long it can then sleep, or `None` to end.
    fn update(&mut self, context: &mut Context, view: WindowState) -> GameResult<Option<Duration>>;
}

#[derive(Clone, Copy)]
pub(crate) struct WindowState {
    /// Nothing may be drawn while this is false, since ggez waits for ever for a hidden window's next frame.
    pub is_visible: bool,
    pub has_focus: bool,
}

/// How a window's size is chosen.
#[derive(Clone, Copy)]
pub(crate) enum Size {
    /// A picture of this size, at a whole scale.
    Pixels(IVec2),
    /// Panels, which grow with the screen's scale factor.
    Points { least: IVec2 },
}

impl Size {
    /// The minimum and the initial size, in pixels, on a screen of this size and scale factor.
    fn on_screen(self, screen: Vec2, scale: f32) -> (Vec2, Vec2) {
        let room = (MOST_START_SIZE * scale).min(screen - DECORATIONS * scale);
        match self {
            Self::Pixels(view) => {
                (view.as_vec2(), view.as_vec2() * (room / view.as_vec2()).min_element().floor().max(1.0))
            }
            Self::Points { least } => ((least.as_vec2() * scale).min(room), room),
        }
    }
}

/// Opens a window, and runs an app in it until the app ends.
pub fn run<S: App>(
    title: &str,
    size: Size,
    open: impl FnOnce(&mut Context) -> GameResult<S>,
) -> Result<(), WindowError> {
    // The scale factor is known only once there is a window, and this is its size unless the screen is small.
    let (_, guess) = size.on_screen(Vec2::INFINITY, 1.0);
    let mode = WindowMode { logical_size: Some(LogicalSize::new(guess.x, guess.y)), ..WindowMode::default() };
    let (mut context, event_loop) = ContextBuilder::new("ledgebrawl", "ledgebrawl")
        .with_conf_file(false)
        // ggez's OpenGL fallback does not start, and only hides the real cause.
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title(&title.replace(char::is_control, " ")))
        .window_mode(mode.resizable(true).resize_on_scale_factor_change(true))
        .build()?;
    let window = context.gfx.window();
    let screen =
        window.current_monitor().map(|monitor| UVec2::from(<[u32; 2]>::from(monitor.size())).as_vec2());
    let screen = screen.filter(|screen| screen.cmpgt(DECORATIONS * 4.0).all()).unwrap_or(Vec2::INFINITY);
    let (least, first) = size.on_screen(screen, window.scale_factor() as f32);
    window.set_min_inner_size(Some(PhysicalSize::new(least.x, least.y)));
    if first != Vec2::from(context.gfx.drawable_size()) {
        _ = window.request_inner_size(PhysicalSize::new(first.x, first.y));
    }
    // On macOS a new window counts as hidden until the event loop has run, which then says that it is not.
    let hidden = cfg!(target_os = "macos");
    let mut window = Window { app: open(&mut context)?, hidden, has_focus: false, failure: None, context };
    event_loop.run_app(&mut window).map_err(|error| WindowError::Other(GameError::EventLoopError(error)))?;
    window.failure.map_or(Ok(()), |error| Err(WindowError::Other(error)))
}

struct Window<S> {
    app: S,
    /// Whether the window is wholly occluded, when drawing would block.
    hidden: bool,
    has_focus: bool,
    failure: Option<GameError>,
    context: Context,
}

impl<S: App> ApplicationHandler for Window<S> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        if let WindowEvent::Focused(has_focus) = event {
            self.has_focus = has_focus;
        }
        match event {
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            _ => self.app.on_event(&mut self.context, &event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        let now = Instant::now();
        let is_visible = !self.hidden && self.context.gfx.window().is_minimized() != Some(true);
        match self.app.update(&mut self.context, WindowState { is_visible, has_focus: self.has_focus }) {
            Ok(Some(sleep)) => event_loop.set_control_flow(ControlFlow::WaitUntil(now + sleep)),
            ended => {
                self.failure = ended.err();
                event_loop.exit();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_grows_with_the_scale_factor_and_fits_its_screen() {
        let panels = Size::Points { least: IVec2::new(800, 480) };
        let game = Size::Pixels(IVec2::new(384, 216));
        let first = |size: Size, screen: [f32; 2], scale| size.on_screen(screen.into(), scale).1.to_array();
        assert_eq!(first(panels, [1920.0, 1080.0], 1.0), [1280.0, 720.0]);
        assert_eq!(first(panels, [3840.0, 2160.0], 2.0), [2560.0, 1440.0]);
        assert_eq!(first(panels, [1920.0, 1080.0], 2.0), [1920.0, 952.0]);
        assert_eq!(first(game, [1920.0, 1080.0], 1.0), [1152.0, 648.0]);
        assert_eq!(first(game, [3840.0, 2160.0], 2.0), [2304.0, 1296.0]);
        assert_eq!(first(game, [1024.0, 600.0], 1.0), [768.0, 432.0]);
    }
}
