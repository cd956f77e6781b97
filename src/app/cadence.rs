//! Decides when to hand the display a picture, since ggez does not let the present mode be chosen.
//!
//! The display takes one picture from a queue at each refresh. That goes wrong in two ways:
//!
//! - At 59.94 Hz, 60 pictures a second fill the queue, and each is then seen late. So when a picture has had to
//!   wait for room, the next ones are dropped.
//! - In the mode `FifoRelaxed`, a picture that finds the queue run dry is shown in the middle of a refresh,
//!   which tears. At 120 Hz every one would. So such a display is given the same picture again in between.

use std::time::{Duration, Instant};

/// Having waited this long for room means that the queue is full.
const FULL_AFTER: Duration = Duration::from_millis(4);
/// A display that refreshes more often than this outruns the game.
const FAST_REFRESH: Duration = Duration::from_micros(16_000);

pub(crate) struct Cadence {
    /// The time between refreshes, on a display that tears when a picture is late.
    pub tearing_refresh: Option<Duration>,
    has_new_picture: bool,
    /// How many new pictures are still to be dropped.
    to_drop: u8,
    presented_at: Instant,
}

impl Cadence {
    pub fn new(now: Instant, tearing_refresh: Option<Duration>) -> Self {
        Self { tearing_refresh, has_new_picture: false, to_drop: 0, presented_at: now }
    }

    pub fn offer(&mut self) {
        self.has_new_picture = self.to_drop == 0;
        self.to_drop = self.to_drop.saturating_sub(1);
    }

    pub fn is_due(&self, now: Instant) -> bool {
        self.time_to_spare(now).is_zero()
    }

    /// How long it is until a picture is due, if no new one comes.
    pub fn time_to_spare(&self, now: Instant) -> Duration {
        match self.repeat_every() {
            Some(every) => (self.presented_at + every).saturating_duration_since(now),
            None if self.has_new_picture => Duration::ZERO,
            None => Duration::from_secs(1),
        }
    }

    /// Takes note that a picture was handed over at `now`, and then `waited` for room.
    pub fn presented(&mut self, now: Instant, waited: Duration) {
        self.has_new_picture = false;
        self.presented_at = now;
        if waited >= FULL_AFTER && self.repeat_every().is_none() {
            // The queue holds two. Where a dry one tears, one is left in it.
            self.to_drop = if self.tearing_refresh.is_some() { 1 } else { 2 };
        }
    }

    /// A little more often than the display refreshes, so that a late wake does not leave it dry.
    fn repeat_every(&self) -> Option<Duration> {
        self.tearing_refresh.filter(|&refresh| refresh < FAST_REFRESH).map(|refresh| refresh * 3 / 4)
    }
}
