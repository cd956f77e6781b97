//! Loads and checks everything that a maker writes. Past this module, nothing can be invalid and every
//! name has become an id.

mod aseprite;
mod campaign;
mod colour;
mod command;
mod cues;
mod files;
mod font;
pub(crate) mod format;
mod game;
mod ids;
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

pub(crate) use campaign::{Campaign, Card, Hud, Ware};
pub(crate) use colour::Colour;
pub use command::Command;
pub(crate) use cues::{Cue, Effect, Theme};
pub(crate) use files::Address;
pub(crate) use font::Font;
pub use game::Game;
pub(crate) use game::UsedBy;
pub(crate) use ids::BehaviourId;
pub use ids::{KindId, LineId, MoveId, SoundId};
pub use kind::*;
pub use library::Library;
pub(crate) use material::Material;
pub(crate) use phrases::Phrases;
pub(crate) use picture::{MOST_PIXELS, Picture, Strip};
pub(crate) use rules::{Difficulty, Rules};
pub(crate) use sheet::{Animation, Hand, Sheet};
pub(crate) use sound::Sound;
pub use stage::*;
pub use text::{Diagnostic, Diagnostics, Location, Severity};
pub(crate) use text::{SourcePath, closest, composed, outline, parse_ron, ron_options, suggestion};
pub(crate) use watch::Watch;
