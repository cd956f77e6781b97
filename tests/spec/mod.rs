//! The specification. `src/lib.rs` mounts it as a module, so that it can see more than the public API.

mod authoring;
mod camera;
#[cfg(feature = "window")]
mod display;
mod fighting;
mod files;
mod finishing;
mod game;
mod ground;
mod hardening;
mod legibility;
mod physics;
mod picture;
mod replays;
mod rules;
mod runs;
#[path = "../samples/mod.rs"]
mod samples;
mod steady;

/// How much of a slow trial to run: all of it, unless `TRIAL_PERCENT` says otherwise.
fn trial_size(whole: usize) -> usize {
    std::env::var("TRIAL_PERCENT")
        .map_or(whole, |percent| (whole * percent.parse::<usize>().unwrap()).div_ceil(100))
}

/// How many cases a fuzzer tries: as many as usual, unless `FUZZ_CASES` says otherwise.
fn fuzz_cases(usual: u32) -> u32 {
    std::env::var("FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}
