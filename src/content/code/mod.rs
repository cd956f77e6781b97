//! Rhai: the expressions in rules, and the functions in a game's `assets/scripts`.

pub(super) mod expression;
pub(crate) mod language;
pub(super) mod mentions;
mod scripts;

pub(crate) use expression::Code;
pub(crate) use scripts::Scripts;
