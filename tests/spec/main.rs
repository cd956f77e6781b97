//! The specification. It is one program, so that it links once.

mod authoring;
mod camera;
mod command_line;
mod fighting;
mod files;
mod game;
mod ground;
mod hardening;
mod physics;
mod picture;
mod replays;
mod steady;
