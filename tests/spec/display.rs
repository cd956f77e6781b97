//! When pictures are handed over, against a model of a display.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::cadence::Cadence;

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
        let ((_, unpaced), (tears, paced)) = (play(59.94, is_relaxed, false), play(59.94, is_relaxed, true));
        assert!(tears == 0 && paced + 8 < unpaced, "{paced} ms against {unpaced}, with {tears} tears");
    }
}
