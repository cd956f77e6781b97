//! The editor, without its window: a game's files as documents, their history, and the tools that change them.
//!
//! Every edit changes the text, and the game is loaded from that again, so what is seen is what is saved.

mod catalogue;
mod consequences;
mod disk;
mod document;
mod draft;
mod edit;
mod form;
mod history;
mod importing;
mod inheriting;
pub mod kind;
pub mod literals;
mod offers;
mod page;
mod project;
mod recent;
mod recovery;
mod references;
mod slot;
pub mod stage;
mod value_path;
mod workspace;

pub(crate) use catalogue::{Artwork, Catalogue};
pub(crate) use disk::SaveError;
pub(crate) use document::Document;
pub(crate) use draft::Draft;
pub(crate) use edit::Edit;
pub(crate) use form::Form;
pub(crate) use history::Travel;
pub(crate) use importing::Import;
pub(crate) use page::{Page, Template};
pub(crate) use recent::RecentGames;
pub(crate) use slot::{Format, Limits, Shape, Slot};
pub(crate) use value_path::{Step, ValuePath};
pub(crate) use workspace::Workspace;
