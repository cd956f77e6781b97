//! Loads and checks everything that a maker writes. Past this module, nothing can be invalid and every
//! name has become an id.

mod campaign;
mod files;
mod font;
mod game;
mod kind;
mod library;
mod material;
mod picture;
mod rules;
mod sheet;
mod sound;
mod stage;
mod text;

pub use campaign::{Campaign, Card, Chapter, Screens, Ware};
pub use font::{Font, Glyph};
pub use game::Game;
pub use kind::*;
pub use library::Library;
pub use material::Material;
pub use picture::{Colour, Picture, Strip};
pub use rules::{Difficulty, Rules};
pub use sheet::{Animation, Hand, Sheet};
pub use sound::{Sound, SoundId};
pub use stage::*;
pub(crate) use text::parse_ron;
pub use text::{Diagnostic, Diagnostics, Location, suggestion};
