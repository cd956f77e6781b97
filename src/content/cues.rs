//! The sounds, tunes and effects that the engine itself asks for. A game supplies each under its name here, in
//! snake case, and the name is looked up once, as the game loads.

use strum::VariantNames;

/// A file in `sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(crate) enum Cue {
    Jump, Land, Thud, Hit, HitHeavy, Block, Grab, Throw, Pickup, Life, Heal, Coin, Burn, Knockout, Break, Splash,
    Fall, Join, Tell, Go, Door, Checkpoint, Hurry, MenuMove, MenuPick, MenuBack, Refuse, Buy, Pause,
}

/// A file in `music`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(crate) enum Theme {
    Title, Select, Story, Shop, Ending, Clear, GameOver,
}

/// An animation in the game's sheet of `effects`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(crate) enum Effect {
    Spark, BigSpark, Guard, Dust, Splash, Debris, Glint, Exit, Go,
}

/// What `find` gives for each variant's name, in order.
pub(super) fn table<E: VariantNames, T>(find: impl Fn(&str) -> Option<T>) -> Vec<Option<T>> {
    E::VARIANTS.iter().map(|name| find(name)).collect()
}
