//! Teams, hazards, mounts, and what moves and minds can do.

use std::collections::BTreeSet;

use super::{DUMMY, Project, yard};
use crate::scenario::Scenario;
use crate::sim::{EventKind, Outcome};

/// The hero has these moves besides his own, and a dummy stands within a punch of him.
fn with_moves(moves: &str, rest: &str) -> Scenario {
    yard(&format!(
        r#"kinds: {{{DUMMY}, "hero": (extends: "hero", vars: {{"magic": 5}}, moves: {{{moves}}})}},
        objects: [(kind: "dummy", at: (124, 48))], {rest}"#
    ))
}

/// What a body does in turn over some ticks.
fn doings(scene: &mut Scenario, kind: &str, ticks: u32) -> Vec<String> {
    let mut doings: Vec<_> = (0..ticks)
        .filter_map(|_| {
            scene.wait(1);
            scene.all(kind).first().map(|actor| scene.activity(actor).to_owned())
        })
        .collect();
    doings.dedup();
    doings
}

#[test]
fn rivals_fight_each_other_and_leave_alone_whom_they_do_not_fight() {
    let mut scene = yard(
        r#"teams: {"reds": (fights: ["blues"]), "blues": ()},
        objects: [(kind: "thug", at: (130, 48), team: "reds"), (kind: "bruiser", at: (300, 20), team: "blues")]"#,
    );
    assert_eq!(scene.play("1 punch; 20 wait").the("thug").health, 40);
    assert!(scene.wait_until(3000, |it| it.all("thug").is_empty() || it.all("bruiser").is_empty()));
    assert_eq!(scene.hero().health, 100);
}

#[test]
fn a_bystander_can_be_hurt_but_does_not_hit_back_or_hold_up_a_wave() {
    let mut scene = yard(
        r#"teams: {"town": (hurt_by: ["players"])}, exit: (x: (300, 384)),
        waves: [(enemies: [(kind: "thug", team: "town", from: Door(at: (124, 48)), delay: 1)])]"#,
    );
    assert_eq!(scene.play("60 wait; 1 punch; 300 wait").the("thug").health, 36);
    assert_eq!((scene.hero().health, scene.play("200 right").world().outcome()), (100, Outcome::Cleared));
}

#[test]
fn a_hazard_hurts_only_while_it_is_on_and_only_whom_it_is_for() {
    let mut scene = yard(&format!(
        r#"kinds: {{{DUMMY}, "trap": (size: (60, 20, 9), hazard: (hit: (damage: 1, push: 0, stop: 0), hurts: "players", off: 70, on: 30, again: 20))}},
        objects: [(kind: "trap", at: (100, 48), phase: 0.5), (kind: "dummy", at: (110, 48))]"#
    ));
    let hits = scene.wait(200).events().iter().filter(|event| matches!(event.what, EventKind::Hit { .. }));
    let ticks: Vec<_> = hits.map(|event| event.tick).collect();
    assert!(ticks.len() == 4 && ticks.iter().all(|tick| (20..=50).contains(&(tick % 100))), "{ticks:?}");
    assert_eq!(scene.the("dummy").health, 100);
}

#[test]
fn a_fighter_makes_an_entrance_gets_up_attacking_and_dies_in_its_own_way() {
    let mut scene = yard(
        r#"kinds: {"thug": (extends: "thug", mind: (wake: 1, attacks: None), moves: {
            "bow": (animation: "win", when: [Arriving], frames: [(ticks: 20)]),
            "spring": (animation: "kick", when: [Rising], frames: [(ticks: 9)]),
            "burst": (animation: "win", when: [Beaten], frames: [(ticks: 9)]),
        })}, objects: [(kind: "thug", at: (200, 48))],
        rules: [(when: Tick(30), then: [Hurt(who: "thug", damage: 1, launch: (0, 2)), Wait(200), Hurt(who: "thug", damage: 99)])]"#,
    );
    let seen = doings(&mut scene, "thug", 400).join(" ");
    assert!(
        seen.starts_with("bow free tumbling down rising spring free") && seen.ends_with("burst"),
        "{seen}"
    );
    assert!(scene.all("thug").is_empty());
}

#[test]
fn blocked_blows_chip_and_wear_a_guard_down() {
    let blocking = |game: &str, hero: &str, hit: &str| {
        let stage = format!(
            r#"kinds: {{"hero": (extends: "hero", {hero}), "post": (extends: "fighter", moves: {{"jab": (frames: [(ticks: 3, hit: (damage: 10, push: 0, {hit}))])}})}},
            objects: [(kind: "post", at: (120, 48), facing: Left)],
            rules: [(when: Begin, then: [Repeat(times: 3, then: [Wait(30), Act(who: "post", move: "jab")])])]"#
        );
        let mut scene = Project::new(game, &stage).play();
        let breaks =
            scene.play("130 block").events().iter().filter(|it| it.what == EventKind::GuardBroken).count();
        (scene.hero().health, breaks)
    };
    assert_eq!(blocking("", "", ""), (100, 0));
    assert_eq!(blocking("rules: (chip: 0.2)", "", ""), (94, 0));
    assert_eq!(blocking("rules: (chip: 0.2)", "", "chip: 1"), (97, 0));
    assert_eq!(blocking("", "guard_strength: 22", "").1, 1);
    assert!(blocking("", "", "breaks_guard: true").1 >= 1);
}

#[test]
fn a_move_goes_on_after_a_hit_at_its_apex_on_landing_and_at_its_end() {
    let moves = r#""jab": (input: "punch", on_hit: "up", frames: [(ticks: 9, hit: (damage: 1))]),
        "up": (animation: "jump", when: [], on_apex: "down", frames: [(ticks: 99, motion: (0, 4))]),
        "down": (animation: "fall", when: [], on_landing: "pose", frames: [(ticks: 99)]),
        "pose": (animation: "win", when: [], on_end: "kick", frames: [(ticks: 9)])"#;
    assert_eq!(
        doings(with_moves(moves, "").play("1 punch"), "hero", 200),
        ["jab", "up", "down", "pose", "kick", "free"]
    );
    assert_eq!(doings(with_moves(moves, "").play("9 left; 9 wait; 1 punch"), "hero", 99), ["jab", "free"]);
}

#[test]
fn a_move_goes_in_depth_by_itself_or_as_it_is_steered() {
    let moves = r#""jab": (input: "punch", frames: [(ticks: 10, depth: 2)]), "kick": (input: "kick", frames: [(ticks: 10, steer: 1)])"#;
    let rows = ["1 punch; 9 wait", "1 kick; 9 up", "1 kick; 9 wait"]
        .map(|it| with_moves(moves, "").play(it).hero().body.position.y);
    assert_eq!(rows, [68.0, 39.0, 48.0]);
}

#[test]
fn a_move_spends_variables_and_cannot_start_without_them() {
    let moves = r#""special": (input: "special", spends: {"magic": 2, "coins": 1}, frames: [(ticks: 5)])"#;
    let mut scene = with_moves(moves, r#"rules: [(when: Begin, then: [Set("player.coins", 9)])]"#);
    scene.play(&["9 wait; 1 special"; 4].join("; "));
    assert_eq!((scene.var_of(scene.hero(), "magic"), scene.world().players()[0].stats.coins), (1.0, 7));
}

#[test]
fn a_weapon_lends_its_moves_while_it_is_held() {
    let mut scene = yard(
        r#"kinds: {"pistol": (extends: "item", carry: Weapon(uses: 2, power: 1, reach: 0), moves: {
            "fire": (animation: "jab", input: "punch", frames: [(ticks: 9, action: Shoot(kind: "bullet", at: (20, 0, 26), speed: (1, 0, 0)))]),
        })}, objects: [(kind: "pistol", at: (104, 48))]"#,
    );
    let made = [(); 4].map(|()| doings(scene.play("1 punch"), "hero", 20).remove(0));
    assert_eq!(made, ["take", "pistol_fire", "pistol_fire", "jab"]);
    assert_eq!(scene.all("bullet").len(), 2);
}

#[test]
fn an_enemy_jumps_and_runs_to_make_the_attacks_that_need_it() {
    for (attack, is_aerial) in [("jump_kick", true), ("dash", false)] {
        let mut scene = yard(&format!(
            r#"kinds: {{"rival": (extends: "hero", mind: (attacks: [(move: "{attack}")]))}}, objects: [(kind: "rival", at: (300, 20))]"#
        ));
        assert!(scene.wait_until(900, |it| it.hero().health < 100), "{attack}");
        assert_eq!(
            (scene.activity(scene.the("rival")), !scene.the("rival").body.grounded()),
            (attack, is_aerial)
        );
    }
}

#[test]
fn a_gauge_changes_the_hud_with_its_variable() {
    use crate::render::{Options, Renderer};
    for (scope, gauge) in [
        ("n", r#"(var: "n")"#),
        ("n", r#"(var: "n", max: 4)"#),
        ("power", r#"(var: "power", max: 4)"#),
        ("dummy.heat", r#"(var: "heat", max: 4)"#),
    ] {
        let seen = |value: u8| {
            let mut scene = yard(&format!(
                r#"vars: {{"n": 0}}, kinds: {{"dummy": (extends: "fighter", vars: {{"heat": 0}})}}, objects: [(kind: "dummy", at: (200, 48))],
                gauges: [{gauge}], rules: [(when: Begin, then: [Set("{scope}", {value})])]"#
            ));
            Renderer::default().picture(scene.wait(2).world(), Options::default()).rgba().to_vec()
        };
        assert_eq!(BTreeSet::from([1, 2, 3].map(seen)).len(), 3, "{gauge}");
    }
}
