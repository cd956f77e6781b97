//! How enemies get to a player, and how they behave once there.

use crate::scenario::Scenario;
use crate::sim::{EventKind, Setup, State};

use super::{blows, ring};

/// A thug at (340, 80) must get to the hero at (40, 16) and land a blow.
#[track_caller]
fn assert_thug_gets_through(terrain: &str, others: &str, fields: &str) {
    let mut scene = ring(&format!(
        "start: (40, 16), terrain: [{terrain}], objects: [(kind: \"thug\", at: (340, 80)), {others}], {fields}"
    ));
    assert!(scene.wait_until(1800, |scene| !blows(scene).is_empty()), "{:?}", scene.the("thug").body);
}

const CHASM: &str = "Rect(x: (100, 300), y: (0, 96), ground: Pit)";
const ROOF: &str = "Rect(x: (0, 90), y: (0, 40), ground: Flat(120))";

#[test]
fn enemies_go_round_walls_and_pits() {
    assert_thug_gets_through(
        "Rect(x: (250, 260), y: (20, 96), ground: Wall), Rect(x: (90, 220), y: (0, 76), ground: Pit)",
        "",
        "",
    );
}

#[test]
fn enemies_climb_stairs_ramps_and_ladders() {
    let stairs: String = (1..15)
        .map(|n| format!("Rect(x: (90, {}), y: (0, 16), ground: Flat({})),", 240 - 10 * n, 8 * n))
        .collect();
    assert_thug_gets_through(&format!("{stairs} {ROOF}"), "", "");
    assert_thug_gets_through(
        &format!("{ROOF}, Rect(x: (90, 250), y: (0, 20), ground: SlopeX(120, 0))"),
        "",
        "",
    );
    assert_thug_gets_through(ROOF, "", "ladders: [(at: (70, 40))]");
}

#[test]
fn enemies_jump_ledges_and_gaps_and_drop_down() {
    assert_thug_gets_through(
        "Rect(x: (0, 200), y: (0, 96), ground: Flat(32)), Rect(x: (100, 132), y: (0, 96), ground: Pit)",
        "",
        "",
    );
    assert_thug_gets_through("Rect(x: (300, 384), y: (0, 96), ground: Flat(150))", "", "");
}

#[test]
fn enemies_cross_bridges_and_ride_lifts() {
    assert_thug_gets_through(CHASM, r#"(kind: "bridge", at: (200, 50, -6), size: (200, 12, 6))"#, "");
    assert_thug_gets_through(CHASM, r#"(kind: "lift", at: (124, 50, -6), path: (to: [(276, 50)]))"#, "");
    assert_thug_gets_through(CHASM, r#"(kind: "lift", at: (144, 50, 4), path: (to: [(256, 50)]))"#, "");
    assert_thug_gets_through(ROOF, r#"(kind: "lift", at: (114, 20), path: (to: [(114, 20, 114)]))"#, "");
}

#[test]
fn enemies_get_past_crates_and_use_them_as_steps() {
    let crates: String = (0..6).map(|n| format!("(kind: \"crate\", at: (200, {})),", 8 + n * 16)).collect();
    assert_thug_gets_through("", &crates, "");
    assert_thug_gets_through(
        "Rect(x: (0, 90), y: (0, 96), ground: Flat(62))",
        "(kind: \"crate\", at: (104, 60))",
        "",
    );
}

#[test]
fn an_enemy_with_no_way_to_the_player_waits_still_at_the_edge() {
    let mut scene = ring(&format!(
        "start: (40, 16), material: \"ice\", terrain: [{CHASM}], objects: [(kind: \"thug\", at: (370, 80))]"
    ));
    let thug = *scene.wait(1500).the("thug");
    assert!(
        thug.body.grounded()
            && thug.body.position.x < 330.0
            && thug.fighter().unwrap().intent.steering.heading == glam::I8Vec2::ZERO,
        "{thug:?}"
    );
}

fn mob(difficulty: usize) -> Scenario {
    let thugs: String = (0..6).map(|n| format!("(kind: \"thug\", at: ({}, 48)),", 280 + n * 10)).collect();
    ring(&format!("start: (190, 48), objects: [{thugs}]")).with(Setup {
        invincible: true,
        difficulty: Some(difficulty),
        ..Setup::default()
    })
}

#[test]
fn enemies_take_turns_as_the_difficulty_says() {
    for (difficulty, limit) in [(0, 1), (1, 2), (2, 3)] {
        let mut scene = mob(difficulty);
        let attacking = |scene: &Scenario| {
            scene.all("thug").iter().filter(|thug| matches!(thug.state, State::Acting(_))).count()
        };
        assert_eq!((0..4000).map(|_| attacking(scene.wait(1))).max(), Some(limit));
    }
}

#[test]
fn enemies_surround_a_player_and_spread_out() {
    let mut scene = mob(0);
    scene.wait(500);
    let places: Vec<_> =
        scene.all("thug").iter().map(|thug| thug.body.position - scene.hero().body.position).collect();
    assert!((2..=4).contains(&places.iter().filter(|place| place.x < 0.0).count()), "{places:?}");
    assert!(
        places.iter().any(|place| place.y < -8.0) && places.iter().any(|place| place.y > 8.0),
        "{places:?}"
    );
}

#[test]
fn a_brawler_picks_up_a_weapon() {
    let mut scene = ring(r#"objects: [(kind: "thug", at: (300, 48)), (kind: "pipe", at: (170, 80))]"#);
    assert!(scene.wait_until(900, |scene| scene.activity(scene.the("thug")) == "swing"));
}

#[test]
fn each_enemy_uses_every_attack_of_its_first_mind_and_does_harm() {
    let game = ring("").world().stage().game.clone();
    for (_, kind) in
        game.library.kinds().filter(|(_, kind)| !kind.minds.is_empty() && kind.look.sheet.is_some())
    {
        let mut scene = ring(&format!("start: (190, 48), objects: [(kind: {:?}, at: (300, 60))]", kind.name));
        scene = scene.with(Setup { invincible: true, ..Setup::default() });
        let mut unused: Vec<_> =
            kind.minds[0].attacks.iter().map(|attack| kind.get(attack.id).name.as_str()).collect();
        let done = scene.wait_until(9000, |scene| {
            unused.retain(|name| *name != scene.activity(scene.the(&kind.name)));
            unused.is_empty() && !blows(scene).is_empty()
        });
        assert!(done, "{} never used {unused:?}", kind.name);
    }
}

#[test]
fn a_boss_goes_through_its_phases_in_order() {
    let mut scene = ring(r#"waves: [(enemies: [(kind: "master")])]"#)
        .with(Setup { invincible: true, ..Setup::default() });
    scene.let_bot_play(20_000);
    let phase = |what| if let EventKind::Enraged(_, phase) = what { Some(phase) } else { None };
    assert_eq!(scene.events().iter().filter_map(|event| phase(event.what)).collect::<Vec<_>>(), [1, 2]);
}
