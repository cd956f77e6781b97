//! Waves, rules, doors, lives and the end of a stage.

use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::{Outcome, Setup, Status};

fn stage(fields: &str) -> Scenario {
    Scenario::new(&format!("size: (1500, 96), start: (100, 48), {fields}"))
}

fn untouchable(fields: &str, players: usize) -> Scenario {
    stage(fields).with(Setup { invincible: true, ..Setup::for_players(players) })
}

const PIT_AHEAD: &str = "terrain: [Rect(x: (200, 400), y: (0, 96), ground: Pit)]";

#[test]
fn a_wave_starts_at_its_trigger_and_locks_the_screen_until_it_is_beaten() {
    let mut scene = untouchable(
        r#"exit: (x: (1400, 1500)), waves: [(trigger: (x: (500, 540)), screen: 340, enemies: [(kind: "thug")])]"#,
        1,
    );
    assert!(scene.play("200 right").all("thug").is_empty());
    assert_eq!((scene.play("900 right").world().camera().corner().x, scene.world().objective()), (340, None));
    assert_eq!(scene.let_bot_play(5000), Outcome::Cleared);
}

#[test]
fn the_exit_does_not_open_while_a_wave_is_unbeaten() {
    let mut scene = untouchable(
        r#"exit: (x: (300, 1500)), waves: [(lock: false, enemies: [(kind: "thug", from: Left)])]"#,
        1,
    );
    assert_eq!(scene.play("300 right+run").world().outcome(), Outcome::Playing);
}

#[test]
fn a_wave_grows_with_the_players_and_sends_only_so_many_at_once() {
    for (players, at_once, in_all) in [(1, 2, 4), (3, 4, 8)] {
        let mut scene = untouchable(
            r#"waves: [(at_once: 2, enemies: [(kind: "thug", count: 4, per_player: 2)])]"#,
            players,
        );
        assert_eq!(scene.wait(600).all("thug").len(), at_once);
        assert_eq!(scene.let_bot_play(9000), Outcome::Cleared);
        assert_eq!(scene.world().players().iter().map(|player| player.knockouts).sum::<u32>(), in_all);
    }
}

#[test]
fn enemies_enter_from_the_edges_from_doors_and_from_above() {
    let entry = |from| {
        let mut scene = stage(&format!(
            "waves: [(trigger: (x: (600, 700)), screen: 400, enemies: [(kind: \"thug\", from: {from}, delay: 60)])]"
        ));
        assert!(scene.hold_until(Button::Right, 999, |scene| !scene.all("thug").is_empty()));
        scene.the("thug").body.position
    };
    assert!(entry("Left").x < 400.0 && entry("Right").x > 784.0 && entry("Above").z > 100.0);
    assert_eq!(entry("Door(at: (500, 10))").to_array(), [500.0, 10.0, 0.0]);
}

#[test]
fn a_wave_can_be_finished_even_if_its_enemies_start_out_of_reach() {
    let walled = "terrain: [Rect(x: (380, 390), y: (0, 96), ground: Wall)]";
    for from in ["Left", "Right", "Door(at: (900, 48))"] {
        let mut scene =
            untouchable(&format!("{walled}, waves: [(enemies: [(kind: \"knuckles\", from: {from})])]"), 1);
        assert_eq!(scene.wait(590).world().outcome(), Outcome::Playing, "only defeat is defeat");
        assert_eq!(scene.let_bot_play(9000), Outcome::Cleared);
    }
}

#[test]
fn rules_start_lifts_and_drop_things_once() {
    let mut scene = stage(
        r#"objects: [(kind: "lift", name: "hoist", at: (300, 20), path: (to: [(300, 20, 50)], pause: 0, parked: true))],
        rules: [(when: Enter(x: (150, 170)), then: [Start("hoist"), Drop(kind: "pipe", at: (50, 80, 60)), Say("Up!")])]"#,
    );
    assert_eq!(scene.wait(100).the("lift").body.position.z, 0.0);
    assert!(scene.play("40 right; 10 wait").the("lift").body.position.z > 0.0);
    assert_eq!(scene.wait(200).all("pipe").len(), 1);
}

#[test]
fn a_door_takes_every_player_to_the_next_room_and_the_bot_knows_it() {
    let rooms =
        "terrain: [Rect(x: (500, 520), y: (0, 96), ground: Wall)], camera: (rooms: [(0, 500), (520, 1500)]),
        doors: [(area: (x: (300, 330), y: (0, 12)), to: (560, 60))], exit: (x: (700, 720))";
    let mut scene = untouchable(rooms, 2);
    assert_eq!(scene.let_bot_play(900), Outcome::Cleared);
    assert!(
        scene.world().hero(1).unwrap().body.position.x > 520.0 && scene.world().camera().corner().x >= 520
    );
}

#[test]
fn a_player_lost_in_a_pit_comes_back_on_safe_ground_in_view() {
    let mut scene = stage(PIT_AHEAD);
    assert!(scene.hold_until(Button::Right, 200, |scene| scene.world().hero(0).is_none()));
    let feet = scene.wait(200).hero().body.position;
    assert!(feet.z == 0.0 && feet.x < 200.0 && scene.world().camera().shows(feet));
    assert_eq!(scene.world().players()[0].stats.lives, 2);
}

#[test]
fn when_all_players_die_together_it_is_game_over_and_a_continue_resumes_at_the_checkpoint() {
    let mut scene = stage(&format!("{PIT_AHEAD}, checkpoints: [(160, 48)]")).with(Setup::for_players(4));
    (0..1500).for_each(|tick| _ = scene.step([Buttons::NONE.with(Button::Right, tick % 50 > 0); 4]));
    assert_eq!(scene.world().outcome(), Outcome::GameOver);
    scene.play("1 start");
    assert_eq!(
        (scene.world().outcome(), scene.world().continues(), scene.hero().body.position.x),
        (Outcome::Playing, 2, 160.0)
    );
}

#[test]
fn a_player_can_join_at_any_time() {
    let mut scene = stage("");
    scene
        .play("400 right")
        .step([Buttons::NONE, Buttons::NONE, Button::Start.into(), Buttons::NONE])
        .wait(60);
    assert!(scene.world().hero(2).unwrap().body.position.distance(scene.hero().body.position) < 40.0);
    assert_eq!(scene.world().players()[1].status, Status::Absent);
}

#[test]
fn running_out_of_time_costs_a_life() {
    let mut scene = stage("timer: 5");
    assert_eq!(scene.wait(299).hero().health, 100);
    assert_eq!(scene.wait(200).world().players()[0].stats.lives, 2);
}

#[test]
fn a_stage_can_be_started_at_a_wave_or_at_a_place() {
    let scene = stage(
        r#"waves: [(trigger: (x: (300, 340)), enemies: [(kind: "thug")]), (trigger: (x: (900, 940)), enemies: [(kind: "guard")])]"#,
    );
    assert_eq!(scene.with(Setup { wave: Some(1), ..Setup::default() }).wait(1).world().wave(), Some(1));
    let placed = scene.with(Setup { at: Some((600.0, 20.0).into()), ..Setup::default() });
    assert_eq!((placed.hero().body.position.x, placed.world().waves_beaten()), (600.0, 1));
}
