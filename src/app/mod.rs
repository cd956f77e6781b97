//! The ggez window, and the keyboard, pads and speaker. Nothing else in the crate names a device.

mod cabinet;
mod cadence;
mod editor;
mod pads;
mod screen;
mod speaker;
mod theatre;
mod window;

pub use cabinet::play;
pub use editor::edit;
pub use theatre::watch;
pub use window::WindowError;
