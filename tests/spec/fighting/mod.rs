//! Combat, enemies and the flow of a stage.

mod arrivals;
mod blows;
mod commands;
mod enemies;
mod flow;
mod holds;
mod routes;
mod soak;

use crate::scenario::Scenario;
use crate::sim::EventKind;

/// The hero at (100, 48), with `dummy`: a fighter that has a thug's body and no mind.
fn ring(fields: &str) -> Scenario {
    let dummy = r#""dummy": (extends: "fighter", sheet: "fighters/thug.ron", health: 200, score: 100)"#;
    let (kinds, fields) = fields.split_once("|").unwrap_or(("", fields));
    let start = if fields.contains("start:") { "" } else { "start: (100, 48)," };
    Scenario::new(&format!("size: (384, 96), {start} kinds: {{{dummy}, {kinds}}}, {fields}"))
}

fn dummy_at(place: &str) -> Scenario {
    ring(&format!("objects: [(kind: \"dummy\", at: {place})]"))
}

/// The damage of each blow that has landed.
fn blows(scene: &Scenario) -> Vec<u16> {
    let damage = |what| if let EventKind::Hit { damage, .. } = what { Some(damage) } else { None };
    scene.events().iter().filter_map(|event| damage(event.what)).collect()
}

/// A button tapped again and again.
fn mash(button: &str, times: usize) -> String {
    format!("1 {button}; 6 wait;").repeat(times)
}
