//! An FC/NES-era beat-'em-up engine with real height.
//!
//! x runs right, y runs toward the viewer and z runs up. Lengths are pixels and time is ticks, 60 to the
//! second. A point is drawn at `(x, y - z)`.
//!
//! ```
//! use ledgebrawl::content::Stage;
//! use ledgebrawl::input::{Button, Inputs};
//! use ledgebrawl::sim::{Setup, World};
//!
//! let mut world = World::new(Stage::load("tour")?, Setup::default())?;
//! let start = world.hero(0).unwrap().body.position;
//!
//! let mut inputs = Inputs::default();
//! inputs[0] = Button::Right | Button::Jump;
//! world.step(inputs);
//!
//! let moved = world.hero(0).unwrap().body.position - start;
//! assert!(moved.x > 0.0 && moved.z > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`terrain`] and [`physics`] need nothing else, and can be used in any game. Without the default
//! `window` feature the crate needs no display, GPU or sound device.

#![forbid(unsafe_code)]
#![warn(missing_docs, unnameable_types)]
// What only the window or a tool uses is left to the linker to drop.
#![cfg_attr(not(all(feature = "editor", feature = "import")), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
pub mod app;
mod audio;
mod check;
mod chip;
#[doc(hidden)]
pub mod cli;
pub mod content;
mod disk;
#[cfg(any(feature = "editor", test))]
mod editor;
pub mod game;
#[cfg(feature = "import")]
pub mod import;
pub mod input;
mod locomotion;
mod nav;
pub mod physics;
pub mod render;
pub mod replay;
pub mod run;
pub mod scenario;
mod script;
pub mod sim;
#[cfg(test)]
#[path = "../tests/spec/mod.rs"]
mod spec;
mod terminal;
pub mod terrain;

pub use glam;
