//! Changing a kind's pictures and moves, and trying a move out.

mod animations;
mod cutting;
mod frames;
mod moves;
mod rehearsal;
mod sheets;

pub(crate) use animations::Drawing;
pub(crate) use moves::BoxSort;
pub(crate) use rehearsal::Rehearsal;
