//! Loads and checks everything that a maker writes. Past this module, nothing can be invalid and every
//! name has become an id.

mod aseprite;
mod campaign;
mod colour;
mod files;
mod font;
mod game;
mod kind;
mod library;
mod material;
mod phrases;
mod picture;
mod recording;
mod rules;
mod sheet;
mod sound;
mod stage;
mod text;
mod watch;

pub use campaign::{Campaign, Card, Chapter, Hud, Screens, Ware};
pub use colour::Colour;
pub(crate) use files::Address;
pub use font::{Font, Glyph};
pub use game::Game;
pub(crate) use game::UsedBy;
pub use kind::*;
pub use library::Library;
pub use material::Material;
pub use phrases::Phrases;
pub(crate) use picture::MOST_PIXELS;
pub use picture::{Picture, Strip};
pub use rules::{Difficulty, Rules};
pub use sheet::{Animation, Hand, Sheet};
pub use sound::{Sound, SoundId};
pub use stage::*;
pub use text::{Diagnostic, Diagnostics, Location, Severity, suggestion};
pub(crate) use text::{SourcePath, closest, composed, outline, parse_ron};
pub use watch::Watch;
