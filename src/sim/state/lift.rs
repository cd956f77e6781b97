//! How far a lift has got along its path.

use serde::{Deserialize, Serialize};

use crate::content::LiftPath;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Lift {
    pub stop: u8,
    pub returning: bool,
    /// Ticks left of its pause.
    pub waiting: u16,
    pub parked: bool,
}

impl Lift {
    pub fn new(path: &LiftPath) -> Self {
        Self { stop: 1, returning: false, waiting: path.pause, parked: path.parked }
    }

    /// Makes for the next stop, turning round at either end of the path.
    pub fn go_on(&mut self, path: &LiftPath) {
        let at_end =
            if self.returning { self.stop == 0 } else { usize::from(self.stop) + 1 == path.stops.len() };
        self.returning ^= at_end;
        self.stop = if self.returning { self.stop - 1 } else { self.stop + 1 };
    }
}
