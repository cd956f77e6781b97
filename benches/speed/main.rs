//! Prints the figures in `docs/performance.md`. `cargo bench -- WORD` runs the groups whose names have that word.

mod bodies;
mod brawl;
mod clock;
mod generated;
mod runs;
mod stages;

const GROUPS: [(&str, fn()); 6] = [
    ("brawl", brawl::simulation),
    ("frames", brawl::frames),
    ("bodies", bodies::moving),
    ("commands", stages::commands),
    ("steady", stages::steady_play),
    ("runs", runs::saving),
];

fn main() {
    clock::run_groups(&GROUPS);
}
