//! Times what the public API does not reach, by compiling the engine's modules into this program.

#![allow(dead_code, unused_imports, reason = "it uses only part of the engine")]

mod editing;
mod recording;
mod screens;

#[path = "../speed/clock.rs"]
mod clock;
#[path = "../speed/generated.rs"]
mod generated;

#[path = "../../src/check/mod.rs"]
mod check;
#[path = "../../src/chip/mod.rs"]
mod chip;
#[path = "../../src/content/mod.rs"]
mod content;
#[path = "../../src/disk.rs"]
mod disk;
#[path = "../../src/editor/mod.rs"]
mod editor;
#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/input.rs"]
mod input;
#[path = "../../src/locomotion/mod.rs"]
mod locomotion;
#[path = "../../src/nav/mod.rs"]
mod nav;
#[path = "../../src/physics/mod.rs"]
mod physics;
#[path = "../../src/render/mod.rs"]
mod render;
#[path = "../../src/replay/mod.rs"]
mod replay;
#[path = "../../src/run/mod.rs"]
mod run;
#[path = "../../src/scenario.rs"]
mod scenario;
#[path = "../../src/script.rs"]
mod script;
#[path = "../../src/sim/mod.rs"]
mod sim;
#[path = "../../src/terminal.rs"]
mod terminal;
#[path = "../../src/terrain/mod.rs"]
mod terrain;

fn main() {
    clock::run_groups(&[
        ("editor", editing::editing),
        ("screens", screens::every_screen),
        ("replays", recording::replays),
    ]);
}
