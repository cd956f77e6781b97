//! Bodies that come into a stage, or are moved across it: by doors, waves, rules and drops.

use crate::content::MAX_BODIES;
use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::{EventKind, Outcome, Setup};
use glam::Vec2;

use crate::spec::ground::assert_nobody_is_inside_anything;

fn road(fields: &str) -> Scenario {
    Scenario::new(&format!("size: (900, 96), start: (60, 48), {fields}"))
}

fn rooms_entered(scene: &Scenario) -> usize {
    scene.events().iter().filter(|event| matches!(event.what, EventKind::ChangedRoom)).count()
}

#[test]
fn a_door_is_not_gone_through_by_being_put_down_in_it() {
    let doors = "doors: [(area: (x: (100, 120)), to: (500, 48)), (area: (x: (490, 535)), to: (110, 48))]";
    for players in [1, 2] {
        let mut scene = road(doors).with(Setup::for_players(players));
        assert!(scene.hold_until(Button::Right, 60, |scene| rooms_entered(scene) == 1));
        assert_eq!(rooms_entered(scene.wait(60)), 1);
        assert_eq!(rooms_entered(scene.play("20 left; 30 wait; 20 right; 60 wait")), 2);
    }
}

#[test]
fn a_hero_who_is_thrown_through_a_door_can_be_hit_again() {
    let mut scene = Scenario::new(
        r#"size: (900, 96), start: (200, 48), kinds: {"thrower": (extends: "wrestler", mind: (attacks: [(move: "grab")]))},
        objects: [(kind: "thrower", at: (240, 48)), (kind: "thug", at: (700, 48))],
        doors: [(area: (x: (0, 150)), to: (660, 48)), (area: (x: (250, 400)), to: (660, 48))]"#,
    );
    assert!(scene.wait_until(600, |scene| rooms_entered(scene) == 1));
    let health = scene.hero().health;
    assert!(scene.wait_until(900, |scene| scene.hero().health < health));
}

#[test]
fn a_wave_of_enemies_with_no_mind_can_be_finished() {
    let bag = r#"kinds: {"bag": (extends: "fighter", health: 10)}, waves: [(enemies: [(kind: "bag")])]"#;
    assert_eq!(road(bag).let_bot_play(3000), Outcome::Cleared);
}

#[test]
fn a_screen_with_no_room_for_its_enemy_lets_the_players_out() {
    let mut scene = road(
        r#"terrain: [Rect(x: (0, 395), y: (0, 40), ground: Wall), Rect(x: (0, 395), y: (56, 96), ground: Wall)],
        kinds: {"broad": (extends: "thug", size: (24, 20, 60))}, waves: [(enemies: [(kind: "broad")])]"#,
    );
    assert!(scene.play("500 right").hero().body.position.x < 384.0);
    assert!(scene.hold_until(Button::Right, 1500, |scene| scene.hero().body.position.x > 395.0));
}

#[test]
fn starting_elsewhere_does_not_skip_waves_that_have_no_place() {
    let arena = road(r#"waves: [(enemies: [(kind: "thug")]), (enemies: [(kind: "thug")])]"#);
    let mut scene = arena.with(Setup { at: Some(Vec2::new(200.0, 48.0)), ..Setup::default() });
    assert_eq!(scene.wait(10).world().wave(), Some(0));
}

#[test]
fn a_solid_can_be_brought_in_hand_or_left_behind() {
    let mut carried = road(r#"waves: [(enemies: [(kind: "thug", holding: "crate")])]"#);
    assert!(carried.wait(40).the("crate").is_carried());

    let mut nested = road(r#"objects: [(kind: "crate", at: (88, 48), drops: ["barrel"])]"#);
    nested.play("10 wait; 1 kick; 40 wait; 1 kick; 60 wait");
    assert_eq!((nested.all("crate").len(), nested.all("barrel").len()), (0, 1));
}

#[test]
fn a_crate_that_is_dropped_where_someone_stands_waits_over_their_head() {
    let mut scene = road(r#"rules: [(when: Tick(2), then: [Drop(kind: "crate", at: (64, 48))])]"#);
    (0..30).for_each(|_| assert_nobody_is_inside_anything(scene.wait(1).world()));
    assert_eq!(scene.play("40 right; 40 wait").the("crate").body.position.z, 0.0);
}

#[test]
fn a_player_comes_back_into_a_world_that_is_full() {
    let markers = r#"(kind: "marker", at: (800, 48)),"#.repeat(MAX_BODIES);
    let mut scene =
        road(&format!("terrain: [Rect(x: (70, 200), y: (0, 96), ground: Pit)], objects: [{markers}]"));
    let first_life = scene.hero().id;
    scene.play("30 right");
    assert!(scene.wait_until(200, |scene| scene.world().hero(0).is_some_and(|hero| hero.id != first_life)));
}
