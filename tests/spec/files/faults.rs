//! Every fault is reported at its place. In these files, `§` marks each place where one is expected.

use proptest::prelude::*;

use super::load;
use crate::spec::ground::seeded;

/// Checks that a stage has a fault at each `§` and nowhere else, and that each says what is expected.
#[track_caller]
fn assert_faults(marked: &str, expected: &[&str]) {
    let lines = marked.lines().zip(1..).flat_map(|(line, number)| {
        let marks = line.chars().enumerate().filter(|&(_, c)| c == '§');
        marks.enumerate().map(move |(earlier, (column, _))| (number, column - earlier + 1))
    });
    let faults = load(&[("stage.ron", marked.replace('§', "").as_bytes())]).unwrap_err();
    let found: Vec<_> =
        faults.0.iter().filter_map(|fault| fault.location.as_ref().map(|at| (at.line, at.column))).collect();
    assert_eq!(found, lines.collect::<Vec<_>>(), "{faults}");
    for (fault, words) in faults.0.iter().zip(expected) {
        let text = format!("{} {}", fault.message, fault.help.as_deref().unwrap_or_default());
        assert!(text.contains(words), "`{words}` is not in: {text}");
    }
}

#[track_caller]
fn assert_fault(fields: &str, expected: &str) {
    assert_faults(&format!("Stage(version: 1, size: (320, 96),\n{fields})"), &[expected]);
}

#[test]
fn every_fault_in_a_file_is_reported_in_one_go() {
    assert_faults(
        r#"Stage(
            version: 1, size: (320, 96), §gravty: 0.2, // café
            terrain: [
                Rect(x: §(200, 100), y: (0, 96), ground: Flat(32)),
                /* 段 */ Rect(x: (0, 9), y: (0, 9), ground: §Flta(3)),
                Rect(x: (0, 9), y: (0, 9), §grond: Pit),
                Grid(cell: 8, legend: {'.': Flat(0)}, material: §"brik", rows: [§"..", "...", ".§x."]),
            ],
            objects: [(kind: §"thgu", at: (5, 5)), (kind: "marker", at: (5, §NaN))],
        )"#,
        &[
            "mean `gravity`",
            "reversed",
            "mean `Flat`",
            "mean `ground`",
            "mean `brick`",
            "has 2 cells",
            "'x' is not in the legend",
            "mean `thug`",
            "finite",
        ],
    );
}

#[test]
fn habits_from_other_languages_are_named() {
    let kind = |fields: &str| format!(r#"kinds: {{"a": ({fields})}}"#);
    assert_fault("gravity: §0,3", "with a point");
    assert_fault("gravity: §0,3, name: \"x\"", "with a point");
    assert_fault(&kind("score: §1,000"), "thousands with no comma");
    assert_fault("§# why\n", "write `//`");
    assert_fault("gravity: 0.3 §# why\n", "write `//`");
    assert_faults("§# mine\nStage(version: 1, size: (9, 9))", &["write `//`"]);
    assert_fault("sky: §#ff00ff", "in quotes");
    assert_fault("sky: §0xff00ff", "#rrggbb");
    assert_fault("gravity: §0x10", "hexadecimal");
    assert_fault("timer: §0x10", "hexadecimal");
    assert_fault(r#"props: [(picture: §"tiles\top.png", at: (1, 1))]"#, "write paths with `/`");
    assert_fault(&kind("health: §70000"), "from 0 to 65535");
    assert_fault(&kind("health: §-1"), "from 0 to 65535");
    assert_fault(&kind("nudge: §300"), "from 0 to 255");
    assert_fault(&kind("score: §99999999999999999999999"), "from 0 to 4294967295");
    assert_fault(&kind("health: §10.5"), "whole number");
}

#[test]
fn faults_in_the_ground() {
    assert_fault(
        "terrain: [Grid(cell: 8, legend: {'.': Pit, §'.': Wall}, rows: [\".\"])]",
        "'.' is given twice",
    );
    assert_fault("terrain: [Rect(x: §(5, 5), y: (0, 9), ground: Pit)]", "empty");
    assert_fault("terrain: [Rect(x: (0, §inf), y: (0, 9), ground: Pit)]", "finite");
    assert_fault("terrain: [Rect(x: (0, 9), y: (0, 9), ground: Flat(§1.5))]", "whole number");
    assert_fault("terrain: [§Rect(x: (0, 9), y: (0, 9))]", "`ground` is missing");
    assert_fault("terrain: [Polygon(points: §[(0, 0), (9, 9)], ground: Pit)]", "at least 3");
    assert_fault("gravity: §-1", "from 0 to");
    assert_fault("ladders: [§(at: (50, 50))]", "nothing to climb");
}

#[test]
fn faults_in_where_things_are() {
    let ground = |fill| format!("terrain: [Rect(x: (0, 99), y: (0, 96), ground: {fill})],");
    assert_fault(&(ground("Wall") + "start: §(50, 50)"), "inside a wall");
    assert_fault(&(ground("Pit") + "start: §(50, 50)"), "over a pit");
    assert_fault(&(ground("Pit") + "start: §(50, 50, 30)"), "over a pit");
    assert_fault(&(ground("Flat(32)") + "start: §(50, 50, 0)"), "32 px high");
    assert_fault("objects: [(kind: \"thug\", at: §(500, 50))]", "outside");
    assert_fault("start: (1, 2, 3, §4)", "(x, y) or (x, y, z)");
    assert_fault("exit: §(x: (400, 420))", "outside");
}

#[test]
fn faults_in_kinds_and_flow() {
    assert_fault(r#"kinds: {"a": (extends: "b"), "b": (extends: §"a")}"#, "circle");
    assert_fault(r#"kinds: {"a": (extends: "thug", mind: (attacks: [(move: §"jba")]))}"#, "mean `jab`");
    assert_fault(
        r#"kinds: {"a": (extends: "hero", moves: {"x": (animation: §"kik", frames: [(ticks: 1)])})}"#,
        "mean `kick`",
    );
    assert_fault(
        r#"kinds: {"a": (moves: {"x": (input: §"down pnch", frames: [(ticks: 1)])})}"#,
        "mean `punch`",
    );
    assert_fault(r#"kinds: {"a": (moves: {"x": (frames: [(ticks: §0)])})}"#, "from 1");
    assert_fault(r#"waves: [(enemies: [(kind: §"crate")])]"#, "could not be beaten");
    assert_fault(r#"rules: [(when: §WaveBeaten(1), then: [])]"#, "there are 0");
    assert_fault(r#"music: §"stret""#, "mean `street`");
}

#[test]
fn faults_of_typing() {
    assert_fault("name: §“Steps”", "U+201C");
    assert_fault("name: \"a\" §gravity: 1", "comma");
    assert_fault("sky: §\"blue\"", "#rrggbb");
}

#[test]
fn a_newer_version_is_named_as_the_cause() {
    assert_faults("Stage(version: §2, size: (9, 9), novelty: true)", &["newer than this program"]);
    assert_faults("Stage(novelty: true, version: §2, size: (9, 9))", &["newer than this program"]);
}

#[test]
fn a_picture_that_is_missing_broken_or_in_other_letter_case_is_a_fault() {
    let stage = br#"Stage(version: 1, size: (9, 9), backdrop: (picture: "art/Sky.png"))"#;
    let png = std::fs::read("assets/font.png").unwrap();
    for (name, bytes, expected) in [
        ("x", &png[..], "cannot find"),
        ("art/sky.png", &png, "mean `sky.png`"),
        ("art/Sky.png", &png[..png.len() / 2], "not a readable PNG"),
    ] {
        let faults = load(&[("stage.ron", stage), (name, bytes)]).unwrap_err().to_string();
        assert!(faults.contains(expected) && faults.contains("stage.ron:1:53"), "{faults}");
    }
}

#[test]
fn text_in_a_legacy_encoding_is_named_as_the_cause() {
    let faults = load(&[("stage.ron", b"Stage(version: 1,\nname: \"Caf\xe9\", size: (9, 9))")])
        .unwrap_err()
        .to_string();
    assert!(faults.contains("stage.ron:2:11") && faults.contains("UTF-8"), "{faults}");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_faults("Stage(version: 1, size: (§65537, 96))", &["65536"]);
    assert_faults("Stage(version: 1, size: §(65536, 65536))", &["33554432"]);
    assert_fault(
        &format!("§objects: [{}]", "(kind: \"marker\", at: (1, 1)),".repeat(50_001)),
        "limit is 50000",
    );
    assert!(load(&[("deep.ron", "[".repeat(100_000).as_bytes())]).is_err());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_damage_to_a_stage_makes_it_panic(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize, "|[-0-9(),:\"'\\[\\]é/*]{1,3}|NaN|65536|-4096"), 1..4)) {
        let mut text: Vec<char> = include_str!("../../../levels/tour.ron").chars().collect();
        for (at, length, insert) in edits {
            let at = at.index(text.len() - length);
            text.splice(at..at + length / 4, insert.chars());
        }
        let game = crate::scenario::Scenario::new("size: (1, 1)").world().stage().game.clone();
        match crate::content::Stage::from_text(&game, &String::from_iter(text)) {
            Ok(stage) => prop_assert!(crate::sim::World::new(stage, Default::default()).unwrap().step(Default::default()).len() < 99),
            Err(faults) => prop_assert!(faults.0.iter().all(|fault| fault.location.is_some()) && faults.to_string().contains("(text):")),
        }
    }
}
