//! Rewinding, recording and replaying, which all rest on the simulation being deterministic.

mod format;
mod playback;
mod recorder;
mod session;
#[cfg(test)]
mod tests;
mod timeline;
mod viewer;

pub(crate) use format::{Replay, ReplayError};
pub(crate) use playback::Playback;
pub use recorder::Recorder;
pub(crate) use session::Session;
pub(crate) use timeline::Timeline;
pub(crate) use viewer::Viewer;
