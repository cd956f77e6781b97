//! Data that is well formed and makes no sense.

use crate::content::{Game, MAX_BODIES, Stage};
use crate::scenario::Scenario;

const YARD: &str = "size: (320, 96), start: (40, 48),";

fn refusal(fields: &str) -> String {
    let text = format!("Stage(version: 1, {YARD} {fields})");
    Stage::from_text(&Game::load(None).unwrap(), &text).unwrap_err().to_string()
}

#[test]
fn what_could_never_end_is_refused() {
    for (fields, word) in [
        (r#"kinds: {"a": (extends: "b"), "b": (extends: "a")}"#, "circle"),
        (r#"kinds: {"a": (extends: "thug", moves: {"jab": (frames: [])})}"#, "frame"),
        (r#"kinds: {"a": (extends: "thug", moves: {"jab": (frames: [(ticks: 0)])})}"#, "from 1"),
        (r#"kinds: {"a": (extends: "thug", animations: {"idle": (cells: [])})}"#, "cell"),
        (r#"objects: [(kind: "crate", at: (90, 48), speed: (1e9, 0, 0))]"#, "4096"),
    ] {
        let told = refusal(fields);
        assert!(told.lines().next().unwrap().contains(word), "{told}");
    }
}

#[test]
fn kinds_that_breed_in_a_circle_stop_at_the_limit_on_bodies() {
    let mut scene = Scenario::new(&format!(
        r#"{YARD} objects: [(kind: "a", at: (200, 48))], kinds: {{
            "a": (extends: "thug", lifetime: 1, drops: ["b", "b"]),
            "b": (extends: "item", lifetime: 1, drops: ["a", "a", "b"]),
        }}"#
    ));
    assert!(scene.wait(40).world().actors().len() <= MAX_BODIES + 16);
}

#[test]
fn an_endless_wave_has_only_a_few_on_stage() {
    let mut scene =
        Scenario::new(&format!(r#"{YARD} waves: [(enemies: [(kind: "thug", count: 20000, delay: 0)])]"#));
    assert_eq!(scene.wait(300).all("thug").len(), 3);
}

#[test]
fn a_tower_of_crates_is_refused() {
    let told = refusal(&format!("objects: [{}]", "(kind: \"crate\", at: (200, 40)),\n".repeat(5000)));
    assert!(told.contains("at most 64 solids") && told.contains(":65:"), "{told}");
}

#[test]
fn what_would_multiply_past_all_bounds_is_refused() {
    let list =
        |count: usize, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(",");
    let moves = list(64, &|number| format!("\"m{number}\": (frames: [{}])", "(ticks: 1),".repeat(255)));
    let heirs = list(200, &|number| format!("\"k{number}\": (extends: \"k\")"));
    let lift = format!("(kind: \"lift\", at: (200, 48), path: (to: [{}]))", "(200, 48, 9),".repeat(255));
    for (fields, words) in [
        (format!("kinds: {{\"k\": (gait: (), moves: {{{moves}}}), {heirs}}}"), "over 2000000 frames"),
        (
            format!("objects: [(kind: \"crate\", at: (90, 48), drops: [{}])]", "\"crate\",".repeat(65)),
            "at most 64 kinds",
        ),
        (format!("objects: [{}]", list(9, &|_| lift.clone())), "the limit is 2048"),
        (
            format!("objects: [{}]", "(kind: \"bridge\", at: (9, 9), size: (4096, 4096, 2)),".repeat(4)),
            "tops come to",
        ),
    ] {
        let told = refusal(&fields);
        assert!(told.lines().next().unwrap().contains(words), "{told:.300}");
    }
}
