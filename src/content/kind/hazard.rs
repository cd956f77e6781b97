//! A box that hurts whoever is in it, always or by turns.

use super::Hit;
use crate::content::logic::Group;

#[derive(Clone, Debug)]
pub(crate) struct Hazard {
    pub hit: Hit,
    pub victims: Group,
    /// Each round is `off` ticks, of which the last few are a warning, and then `on` ticks.
    pub(super) off: u32,
    pub(super) warning: u32,
    pub(super) on: u32,
    pub again: u16,
}

/// Where a hazard is in its round, and for how many ticks it has been there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rhythm {
    Off(u32),
    Warning(u32),
    On(u32),
}

impl Hazard {
    pub fn round(&self) -> u32 {
        self.off + self.on
    }

    pub fn is_quiet_at(&self, age: u32) -> bool {
        matches!(self.rhythm_at(age), Rhythm::Off(_))
    }

    pub fn rhythm_at(&self, age: u32) -> Rhythm {
        match (age % self.round(), self.off - self.warning) {
            _ if self.off == 0 => Rhythm::On(age),
            (tick, _) if tick >= self.off => Rhythm::On(tick - self.off),
            (tick, quiet) if tick >= quiet => Rhythm::Warning(tick - quiet),
            (tick, _) => Rhythm::Off(tick),
        }
    }
}
