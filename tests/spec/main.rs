//! The specification. It is one program, so that it links once.

mod camera;
mod command_line;
mod fighting;
mod files;
mod game;
mod ground;
mod physics;
mod picture;
