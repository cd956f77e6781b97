//! How far a lift has got along its path.

use serde::{Deserialize, Serialize};

use crate::content::LiftPath;

/// A lift on a circuit that is blocked goes back for this many ticks, and then tries again.
const BACKING_TICKS: u32 = 60;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Lift {
    /// The tick of its round.
    clock: u32,
    /// For how many more ticks its clock runs backward. On a path that it goes both ways along, that is for good.
    backing: u32,
    pub parked: bool,
    /// Whether something stopped it on this tick.
    pub is_blocked: bool,
}

impl Lift {
    pub fn new(path: &LiftPath) -> Self {
        Self { clock: path.first_tick(), backing: 0, parked: path.parked, is_blocked: false }
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// As it will be in so many ticks, if nothing gets in its way.
    pub fn after(self, ticks: u32, path: &LiftPath) -> Self {
        let ticks = if self.parked { 0 } else { ticks };
        let back = ticks.min(self.backing);
        let clock =
            (i64::from(self.clock) + i64::from(ticks) - 2 * i64::from(back)).rem_euclid(path.period.into());
        let backing = if path.is_circuit { self.backing - back } else { self.backing };
        Self { clock: clock as u32, backing, ..self }
    }

    pub fn turn_back(&mut self, path: &LiftPath) {
        let ticks = if path.is_circuit { BACKING_TICKS } else { u32::MAX };
        self.backing = if self.backing == 0 { ticks } else { 0 };
    }
}
