//! What sets a rule off, and how often.

use super::{DUMMY, Project, yard};
use crate::sim::Outcome;

/// How often a rule acts while a script of buttons is played. A dummy stands within a punch of the hero.
fn times(rule: &str, script: &str) -> f64 {
    let fields = format!(
        r#"vars: {{"n": 0}}, kinds: {{{DUMMY}}}, objects: [(kind: "dummy", at: (124, 48)), (kind: "coin", at: (60, 48))],
        rules: [({rule}, then: [Set("n", "n + 1")])]"#
    );
    yard(&fields).play(script).var("n")
}

#[test]
fn every_acts_on_its_multiples_and_a_wait_holds_up_only_its_own_list() {
    let mut scene = yard(
        r#"vars: {"n": 0, "late": 0}, rules: [
            (when: Every(60), if: "n < 3", then: [Set("n", "n + 1"), Wait(10), Set("late", "n * 2")]),
            (when: Is("late == 6"), then: [Clear]),
        ]"#,
    );
    let seen = [59, 1, 9, 1].map(|ticks| [scene.wait(ticks).var("n"), scene.var("late")]);
    assert_eq!(seen, [[0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 2.0]]);
    assert!(scene.wait_until(999, |it| it.world().outcome() == Outcome::Cleared));
    assert_eq!((scene.world().tick(), scene.var("n")), (190, 3.0));
}

#[test]
fn a_rule_acts_once_unless_it_repeats() {
    let there_and_back = "60 right; 60 left; 60 right; 60 left; 60 right";
    for (rule, script, repeated) in [
        ("when: Enter(x: (150, 384))", there_and_back, 3.0),
        ("when: Leave(x: (150, 384))", there_and_back, 2.0),
        (r#"when: Is("player.x > 150")"#, there_and_back, 3.0),
        (r#"for: "dummy", when: Touch("players")"#, there_and_back, 5.0),
        ("when: Press(button: Block, x: (0, 150))", "5 block; 5 wait; 5 block; 60 right; 5 block", 2.0),
        (r#"for: "dummy", when: Hit"#, "1 punch; 40 wait; 1 punch; 40 wait", 2.0),
        (r#"for: "players", when: Hits"#, "1 punch; 40 wait; 1 punch; 40 wait", 2.0),
        (r#"for: "players", when: Lands"#, "1 jump; 60 wait; 1 jump; 60 wait", 2.0),
        ("when: Taken", "60 left", 1.0),
        ("when: Begin", "60 wait", 1.0),
        ("when: Tick(30)", "99 wait", 1.0),
    ] {
        assert_eq!(
            [times(rule, script), times(&format!("{rule}, repeat: true"), script)],
            [1.0, repeated],
            "{rule}"
        );
    }
    assert_eq!(
        [times("when: Every(10)", "35 wait"), times("when: Every(10), repeat: false", "35 wait")],
        [3.0, 1.0]
    );
}

#[test]
fn a_condition_that_comes_true_inside_a_region_sets_its_rule_off() {
    assert_eq!(
        ["20 wait", "40 wait"].map(|script| times(r#"when: Enter(x: (0, 200)), if: "tick > 30""#, script)),
        [0.0, 1.0]
    );
}

#[test]
fn a_press_that_takes_up_a_prompt_is_not_also_a_punch() {
    let mut scene = yard(r#"rules: [(when: Press(button: Punch, prompt: "Ring"), then: [Say("Dong")])]"#);
    assert_eq!(scene.play("5 wait; 1 punch").world().said().collect::<Vec<_>>(), ["Dong"]);
    assert!((0..9).all(|_| scene.play("1 punch").doing() == "free"));
    scene.play("1 wait; 2 punch");
    assert_eq!(scene.doing(), "jab");
}

#[test]
fn each_body_has_its_kinds_rules_and_variables_for_its_own() {
    let mut scene = yard(
        r#"kinds: {
            "clock": (vars: {"hours": 1}, rules: [(when: Every(10), then: [Set("hours", "hours * 2")])]),
            "fast": (extends: "clock", rules: [(when: Begin, then: [Set("hours", "hours + 100")])]),
        },
        objects: [(kind: "clock", at: (9, 9)), (kind: "clock", at: (9, 9), vars: {"hours": 3}), (kind: "fast", at: (9, 9))],
        rules: [(when: Tick(15), then: [Spawn(kind: "clock", at: (9, 9))])]"#,
    );
    scene.wait(30);
    let things = scene.world().actors().iter().filter(|actor| actor.seat().is_none());
    assert_eq!(things.map(|actor| scene.var_of(actor, "hours")).collect::<Vec<_>>(), [8.0, 24.0, 808.0, 2.0]);
}

#[test]
fn a_rule_knows_who_struck_whom_and_how_hard_even_after_they_have_gone() {
    let mut scene = yard(
        r#"kinds: {"vase": (extends: "crate", carry: None, health: 3)}, objects: [(kind: "vase", at: (130, 48))],
        rules: [
            (when: Hit, then: [Say("${other} hit ${me} for ${damage}")]),
            (when: Beaten, then: [Wait(50), Say("${me} was at ${me.x}: ${me.alive}")]),
        ]"#,
    );
    assert_eq!(scene.play("1 kick").listen(99), ["KIT hit VASE for 7", "VASE was at 130: false"]);
}

#[test]
fn blocking_and_falling_down_a_pit_are_heard_of() {
    let mut scene = yard(
        r#"terrain: [Rect(x: (300, 384), y: (0, 96), ground: Pit)],
        objects: [(kind: "thug", at: (126, 48)), (kind: "crate", at: (340, 48, 9))], vars: {"blocks": 0, "lost": 0},
        rules: [(when: Blocks, then: [Set("blocks", 1)]), (for: "crate", when: Beaten, then: [Set("lost", 1)])]"#,
    );
    assert_eq!([scene.play("300 block").var("blocks"), scene.var("lost")], [1.0, 1.0]);
}

#[test]
fn a_games_rules_are_in_each_of_its_stages() {
    let game = r#"vars: {"age": 0}, stage_rules: [(when: Every(10), then: [Set("age", "age + 1")])]"#;
    assert_eq!(Project::new(game, "").play().wait(55).var("age"), 5.0);
}
