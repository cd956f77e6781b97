//! One open stage: what its text makes, what is selected in it, and the tools that change it.

mod brush;
mod cells;
mod clipboard;
mod drawing;
mod finding;
mod leaps;
mod moving;
mod picking;
mod profile;
mod selectable;
mod state;
mod surface;
mod toolbox;
mod tools;

pub(crate) use leaps::Leaps;
pub(crate) use selectable::{Grip, Hold, Selectable, Sort};
pub(crate) use state::StageEditor;
pub(crate) use surface::{View, ground_at, surface_at};
pub(crate) use toolbox::{Brush, Pointer, Tool, Toolbox};
