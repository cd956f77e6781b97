//! The ggez window, and the keyboard, pads and speaker. Nothing else in the crate names a device.

mod cadence;
mod editor;
mod pads;
mod play_window;
mod replay_window;
mod screen;
mod speaker;
mod window;

pub use editor::edit;
pub use play_window::play;
pub use replay_window::watch;
pub use window::WindowError;
