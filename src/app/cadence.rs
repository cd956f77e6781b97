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

    /// Takes note that there is a new picture.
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

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// A display with a queue of two, as the Vulkan specification describes `FIFO` and `FIFO_RELAXED`.
    #[derive(Default)]
    struct Display {
        refresh: Duration,
        is_relaxed: bool,
        next_refresh: Duration,
        /// When each waiting picture was made.
        queue: VecDeque<Duration>,
        has_run_dry: bool,
        tears: u32,
        /// How old each picture was when it was shown.
        ages: Vec<Duration>,
    }

    impl Display {
        fn run_until(&mut self, now: Duration) {
            while self.next_refresh <= now {
                self.has_run_dry = self.queue.is_empty();
                self.ages.extend(self.queue.pop_front().map(|made| self.next_refresh - made));
                self.next_refresh += self.refresh;
            }
        }

        /// Gives how long it had to wait for room.
        fn present(&mut self, now: Duration, made: Duration) -> Duration {
            self.run_until(now);
            let room_at = if self.queue.len() == 2 { self.next_refresh } else { now };
            self.run_until(room_at);
            if self.is_relaxed && std::mem::take(&mut self.has_run_dry) {
                self.tears += 1;
            } else {
                self.queue.push_back(made);
            }
            room_at - now
        }
    }

    /// Plays two minutes, with each picture handed over as it is made or else by a cadence. Gives the tears
    /// and the mean age of pictures in ms, over the second minute.
    fn play(hertz: f64, is_relaxed: bool, is_paced: bool) -> (u32, u128) {
        let (start, tick, refresh) =
            (Instant::now(), Duration::from_secs(1) / 60, Duration::from_secs_f64(1.0 / hertz));
        let mut display = Display { refresh, is_relaxed, next_refresh: refresh / 3, ..Display::default() };
        let mut cadence = Cadence::new(start, is_relaxed.then_some(refresh));
        let (mut now, mut next_tick) = (Duration::ZERO, Duration::ZERO);
        for minute in 1..=2 {
            display.tears = 0;
            display.ages.clear();
            while now.as_secs() < 60 * minute {
                let has_ticked = next_tick <= now;
                while next_tick <= now {
                    next_tick += tick;
                }
                if has_ticked {
                    cadence.offer();
                }
                let mut waited = Duration::ZERO;
                if (is_paced && cadence.is_due(start + now)) || (!is_paced && has_ticked) {
                    waited = display.present(now, next_tick - tick);
                    cadence.presented(start + now, waited);
                }
                let sleep = if is_paced { cadence.time_to_spare(start + now) } else { tick };
                now = next_tick.min(now + sleep).max(now + waited);
            }
        }
        let mean_age = display.ages.iter().sum::<Duration>() / display.ages.len().max(1) as u32;
        (display.tears, mean_age.as_millis())
    }

    #[test]
    fn a_fast_display_does_not_tear() {
        for hertz in [75.0, 120.0, 144.0, 240.0] {
            assert!(play(hertz, true, false).0 > 1000);
            assert_eq!(play(hertz, true, true).0, 0, "{hertz} Hz");
        }
    }

    #[test]
    fn a_slightly_slow_display_does_not_fall_behind() {
        for is_relaxed in [false, true] {
            let ((_, unpaced), (tears, paced)) =
                (play(59.94, is_relaxed, false), play(59.94, is_relaxed, true));
            assert!(tears == 0 && paced + 8 < unpaced, "{paced} ms against {unpaced}, with {tears} tears");
        }
    }
}
