//! `check` plays a stage, and says where the bot stopped.

use crate::check::{Sort, Verdict, examine};
use crate::content::{Game, Severity, Stage};
use crate::scenario::Scenario;
use crate::spec::files::write_all;

fn verdict(fields: &str) -> Verdict {
    examine(
        Scenario::new(&format!("size: (640, 96), start: (32, 48), exit: (x: (600, 640)),\n{fields}"))
            .world()
            .stage(),
    )
}

/// The severity of the only finding, which must be that the bot stopped and must have these words.
#[track_caller]
fn stopped(fields: &str, words: &[&str]) -> Severity {
    let verdict = verdict(fields);
    let [found] = &verdict.findings[..] else { panic!("{:?}", verdict.findings) };
    assert_eq!(
        (found.sort, verdict.cleared, verdict.bot_stopped_at),
        (Sort::BotStopped, Some(false), Some(found.at))
    );
    assert!(
        words.iter().all(|words| found.diagnostic.summary().contains(words)),
        "{}",
        found.diagnostic.summary()
    );
    found.diagnostic.severity
}

const CHASM: &str = "terrain: [Rect(x: (200, 480), y: (0, 96), ground: Pit)],";
const SPAN: &str = r#"kinds: {"span": (extends: "bridge", size: (300, 96, 6))},"#;
const GATE: &str = r#"objects: [(kind: "door", name: "gate", at: (300, 48))],"#;
const RAFT: &str =
    r#"objects: [(kind: "lift", name: "raft", at: (220, 48, 0), path: (to: [(460, 48)], parked: true))],"#;

fn gate_and_wave_at(x: i32) -> String {
    format!(
        r#"{GATE} rules: [(when: WaveBeaten(1), then: [Open("gate")])], waves: [(trigger: (x: ({x}, {})), enemies: [(kind: "thug")])]"#,
        x + 40
    )
}

fn span_dropped_from(x: i32) -> String {
    format!(
        r#"{CHASM} {SPAN} rules: [(when: Enter(x: ({x}, {}), y: (0, 12)), then: [Drop(kind: "span", at: (340, 48, 0))])]"#,
        x + 40
    )
}

#[test]
fn a_stage_that_the_bot_clears_has_no_finding() {
    let started = |when| format!(r#"{CHASM} {RAFT} rules: [(when: {when}, then: [Start("raft")])]"#);
    for fields in [
        gate_and_wave_at(100),
        span_dropped_from(100),
        started("Enter(x: (0, 20), z: (30, 60))"),
        started("Tick(5000)"),
    ] {
        let verdict = verdict(&fields);
        assert!(
            verdict.findings.is_empty() && verdict.cleared == Some(true),
            "{fields}: {:?}",
            verdict.findings
        );
    }
}

#[test]
fn what_can_only_be_changed_from_beyond_itself_is_an_error_that_names_it() {
    assert_eq!(
        stopped(&gate_and_wave_at(400), &["(2", "`gate` to open", "when wave 1 is beaten"]),
        Severity::Error
    );
    assert_eq!(
        stopped(&format!("{CHASM} {RAFT}"), &["`raft` to start", "no rule starts it"]),
        Severity::Error
    );
    assert_eq!(stopped(&span_dropped_from(500), &["to be dropped at (340, 48)"]), Severity::Error);
}

#[test]
fn it_is_only_a_warning_if_a_player_might_find_a_way() {
    let crate_to_stand_on = GATE
        .replace("],", r#", (kind: "crate", at: (20, 20))],"#)
        .replace("48))", "48), size: (12, 96, 70))");
    let fields =
        format!(r#"{crate_to_stand_on} rules: [(when: Enter(x: (400, 440)), then: [Open("gate")])]"#);
    assert_eq!(stopped(&fields, &["`gate` to open"]), Severity::Warning);
}

#[test]
fn a_stage_that_the_bot_clears_only_when_it_cannot_be_hurt_is_not_simply_ok() {
    let mob = r#"timer: 2, waves: [(enemies: [(kind: "knuckles", count: 3)])]"#;
    assert_eq!(stopped(mob, &["lost its last life", "wave 1", "the timer ran out"]), Severity::Warning);
}

#[test]
fn a_stage_with_no_start_or_no_end_is_an_error_only_in_a_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let game = br#"Game(version: 1, title: "T", stages: [(stage: "empty"), (stage: "endless")])"#;
    let (empty, endless) = (
        b"Stage(version: 1, size: (99, 99), exit: (x: (0, 9)))",
        b"Stage(version: 1, size: (99, 99), start: (50, 50))",
    );
    let files = [
        ("assets/game.ron", &game[..]),
        ("levels/empty.ron", empty),
        ("levels/endless.ron", endless),
        ("levels/yard.ron", endless),
    ];
    write_all(folder.path(), &files);
    let game = Game::load(Some(folder.path())).unwrap();
    let sorts = ["empty", "endless", "yard"].map(|name| {
        let findings = examine(&Stage::of_game(&game, name).unwrap().into()).findings;
        findings.iter().map(|found| (found.sort, found.diagnostic.severity)).collect::<Vec<_>>()
    });
    assert_eq!(
        sorts,
        [vec![(Sort::Endless, Severity::Error)], vec![(Sort::Endless, Severity::Error)], vec![]]
    );
}
