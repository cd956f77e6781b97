//! Prints the figures in `docs/performance.md`. `cargo bench -- WORD` runs the groups whose names have that word.

mod bodies;
mod brawl;
mod clock;
mod generated;
mod rules;
mod runs;
mod stages;

const GROUPS: [(&str, fn()); 7] = [
    ("brawl", brawl::simulation),
    ("frames", brawl::frames),
    ("bodies", bodies::moving),
    ("commands", stages::commands),
    ("steady", stages::steady_play),
    ("rules", rules::ticks),
    ("runs", runs::saving),
];

fn main() {
    clock::run_groups(&GROUPS);
}
