//! Timing.

use std::time::{Duration, Instant};

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

pub fn median(runs: usize, mut run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = (0..runs).map(|_| run()).collect();
    times.sort();
    times[runs / 2]
}

/// Runs the groups whose names have the word that `cargo bench` was given.
pub fn run_groups(groups: &[(&str, fn())]) {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (name, group) in groups.iter().filter(|(name, _)| name.contains(&word)) {
        println!("\n{name}");
        group();
    }
}
