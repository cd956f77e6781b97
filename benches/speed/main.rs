//! Prints the figures in `docs/performance.md`. `cargo bench -- WORD` runs the groups whose names have that word.

mod bodies;
mod brawl;
mod clock;
mod generated;
mod screens;
mod stages;

const GROUPS: [(&str, fn()); 8] = [
    ("brawl", brawl::simulation),
    ("frames", brawl::frames),
    ("bodies", bodies::moving),
    ("commands", stages::commands),
    ("editor", stages::editing),
    ("screens", screens::every_screen),
    ("steady", stages::steady_play),
    ("replays", stages::replays),
];

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (name, group) in GROUPS.iter().filter(|(name, _)| name.contains(&word)) {
        println!("\n{name}");
        group();
    }
}
