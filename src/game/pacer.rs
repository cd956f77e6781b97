//! Keeps ticks at their rate, whatever the rate at which frames are shown.

use std::time::Duration;

/// After a stall the game catches up by at most this many ticks, and lets the rest go.
const MOST_TICKS_AT_ONCE: u32 = 8;

/// Turns time that has passed into ticks that are due.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pacer {
    /// Time that has passed and has not yet been played.
    owed: Duration,
}

impl Pacer {
    /// How many ticks are due now that `elapsed` more has passed, at `rate` to the second.
    pub fn ticks_due(&mut self, elapsed: Duration, rate: u32) -> u32 {
        let tick = tick_length(rate);
        self.owed = self.owed.saturating_add(elapsed).min(tick * MOST_TICKS_AT_ONCE);
        let due = (self.owed.as_nanos() / tick.as_nanos()) as u32;
        self.owed -= tick * due;
        due
    }

    /// How long there is to sleep before the next.
    pub fn time_to_spare(&self, rate: u32) -> Duration {
        tick_length(rate).saturating_sub(self.owed)
    }
}

fn tick_length(rate: u32) -> Duration {
    Duration::from_secs(1) / rate.clamp(1, 1000)
}
