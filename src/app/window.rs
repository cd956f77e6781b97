//! Opens the window and runs its loop, sleeping whenever there is nothing to do.

use std::time::{Duration, Instant};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;
use ggez::{Context, ContextBuilder, GameError, GameResult};
use glam::{IVec2, UVec2};

/// A window starts no larger than this.
pub const USUAL_ROOM: IVec2 = IVec2::new(1280, 720);
/// What a title bar and a task bar take of a screen.
const TRIMMINGS: IVec2 = IVec2::new(0, 64);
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

/// What is done in a window.
pub trait Show {
    /// Takes in something that happened to the window.
    fn hear(&mut self, context: &mut Context, event: &WindowEvent);

    /// Does whatever is due, drawing only if `visible`. Gives how long it can then sleep, or `None` to end.
    fn wake(&mut self, context: &mut Context, visible: bool) -> GameResult<Option<Duration>>;
}

/// The largest whole multiple of a game's view that fits the usual room.
pub fn fitted(view: IVec2) -> IVec2 {
    view * (USUAL_ROOM / view).min_element().max(1)
}

/// Opens a window that is at least `least` in size, and runs a show in it to its end.
pub fn run<S: Show>(
    title: &str,
    size: IVec2,
    least: IVec2,
    open: impl FnOnce(&mut Context) -> GameResult<S>,
) -> Result<(), WindowError> {
    let (size, least) = (size.as_vec2(), least.as_vec2());
    let (mut context, event_loop) = ContextBuilder::new("ledgebrawl", "ledgebrawl")
        .with_conf_file(false)
        // ggez's OpenGL fallback does not start, and only hides the real cause.
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title(&title.replace(char::is_control, " ")))
        .window_mode(
            WindowMode::default().dimensions(size.x, size.y).min_dimensions(least.x, least.y).resizable(true),
        )
        .build()?;
    if let Some(monitor) = context.gfx.window().current_monitor() {
        let room = (UVec2::new(monitor.size().width, monitor.size().height).as_ivec2() - TRIMMINGS)
            .as_vec2()
            .max(least);
        if size.cmpgt(room).any() {
            context.gfx.set_drawable_size(size.x.min(room.x), size.y.min(room.y))?;
        }
    }
    let mut window = Window { show: open(&mut context)?, hidden: false, failure: None, context };
    event_loop.run_app(&mut window).map_err(|error| WindowError::Other(GameError::EventLoopError(error)))?;
    window.failure.map_or(Ok(()), |error| Err(WindowError::Other(error)))
}

struct Window<S> {
    show: S,
    /// Whether nothing of it can be seen, when drawing would block.
    hidden: bool,
    failure: Option<GameError>,
    context: Context,
}

impl<S: Show> ApplicationHandler for Window<S> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        match event {
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            _ => self.show.hear(&mut self.context, &event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        let (now, visible) =
            (Instant::now(), !self.hidden && self.context.gfx.window().is_minimized() != Some(true));
        match self.show.wake(&mut self.context, visible) {
            Ok(Some(sleep)) => event_loop.set_control_flow(ControlFlow::WaitUntil(now + sleep)),
            ended => {
                self.failure = ended.err();
                event_loop.exit();
            }
        }
    }
}
