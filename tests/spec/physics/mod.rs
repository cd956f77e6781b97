//! How the ground is shaped and how things move over it.

mod boxes;
mod controls;
mod properties;
mod solids;
mod steps;
mod terrain;
