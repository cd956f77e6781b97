//! The ggez window, and the keyboard, pads and speaker. Nothing else in the crate names a device.

pub(crate) mod cadence;
#[cfg(feature = "editor")]
pub(crate) mod editor;
mod pads;
mod play_window;
mod replay_window;
mod screen;
mod speaker;
mod window;

#[cfg(feature = "editor")]
pub(crate) use editor::edit;
pub use play_window::play;
pub(crate) use replay_window::watch;
pub use window::WindowError;
