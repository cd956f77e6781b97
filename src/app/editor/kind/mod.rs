//! A kind's page: its sheet and body, its animations, and its moves.

mod animations;
mod body;
mod cells;
mod easel;
mod layout;
mod moves;
mod page;
mod sparring;
mod timeline;

pub use page::KindPage;
