//! What rules and scripts add to a tick.

use std::fs;

use ledgebrawl::content::Stage;
use ledgebrawl::input::Inputs;
use ledgebrawl::sim::{Setup, World};

use crate::clock::{median, time};

const TICKS: u32 = 600;

/// Ten lines that read a body, work something out, keep it and move the body.
const SCRIPT: &str = "fn drift(me) {
    let target = player(1);
    let across = target.x - me.x;
    let along = target.y - me.y;
    let gap = hypot(across, along);
    me.heat += 0.1;
    if me.heat > 6.28 { me.heat = 0.0; }
    let pull = if gap > 60 { 0.5 } else { -0.5 };
    let sway = sin(me.heat) * 0.25;
    push(me, across / (gap + 1) * pull, along / (gap + 1) * pull + sway);
    stage.total += gap;
}";

const RULES: [(&str, &str); 4] = [
    ("no rule", ""),
    ("a rule that is not due", "(when: Every(100000), then: [])"),
    ("a condition", r#"(when: Is("me.x < 0 && heat > 9"), then: [])"#),
    ("a ten-line script", r#"(when: Every(1), then: [Run("drift(me)")])"#),
];

fn world(bodies: u32, rule: &str) -> World {
    let objects: String = (0..bodies)
        .map(|i| format!("(kind: \"mote\", at: ({}, {})),", 10 + 37 * i % 900, 5 + 13 * i % 90))
        .collect();
    let stage = format!(
        r#"Stage(version: 1, size: (960, 100), start: (160, 56), vars: {{"total": 0.0}}, objects: [{objects}],
        kinds: {{"mote": (size: (4, 4, 4), vars: {{"heat": 0.0}}, rules: [{rule}])}})"#
    );
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("assets/game.ron", r#"Game(version: 1, title: "Motes")"#),
        ("assets/scripts/drift.rhai", SCRIPT),
        ("levels/motes.ron", &stage),
    ];
    for (path, text) in files.map(|(name, text)| (folder.path().join(name), text)) {
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    World::new(Stage::load(folder.path().join("levels/motes.ron")).unwrap(), Setup::default()).unwrap()
}

pub fn ticks() {
    for (name, rule) in RULES {
        for bodies in [10, 100, 1000] {
            let mut world = world(bodies, rule);
            let tick =
                median(5, || time(|| (0..TICKS).for_each(|_| _ = world.step(Inputs::default())))) / TICKS;
            let clone = median(99, || time(|| world.clone()));
            assert!(world.fault().is_none());
            println!("{bodies:>5} bodies, each with {name}: {tick:.1?} a tick, {clone:.1?} to clone");
        }
    }
}
