//! What a fall costs, and how a player comes back from one.

use super::{SEA, lives};
use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::Setup;
use crate::spec::files::write_all;

fn falls(scene: &mut Scenario) {
    assert!(scene.hold_until(Button::Right, 300, |scene| scene.world().hero(0).is_none()));
}

#[test]
fn holding_a_direction_into_a_pit_costs_one_life() {
    let mut scene =
        Scenario::load("street").with(Setup { at: Some((2090.0, 70.0).into()), ..Setup::default() });
    assert_eq!(lives(scene.play("600 right"))[0], 2);
}

#[test]
fn a_player_comes_back_well_back_from_the_edge_and_cannot_steer_until_they_land() {
    let mut scene = Scenario::new(&format!("size: (600, 96), start: (100, 48), {SEA}"));
    falls(&mut scene);
    assert!(scene.wait_until(60, |scene| scene.world().hero(0).is_some()));
    let x = scene.hero().body.position.x;
    assert!(scene.hold_until(Button::Right, 60, |scene| scene.hero().body.grounded()));
    assert!(x <= 90.0 && scene.hero().body.position.x == x, "{x}");
    assert!(scene.play("5 right").hero().body.position.x > x, "a fresh press counts");
}

#[test]
fn only_the_direction_that_has_been_held_since_the_fall_is_ignored() {
    let mut scene = Scenario::new(&format!("size: (600, 96), start: (100, 48), {SEA}"));
    falls(&mut scene);
    let landed = scene.play("100 right").hero().body.position;
    let moved = scene.play("10 right+up").hero().body.position - landed;
    assert!(moved.x == 0.0 && moved.y < 0.0);
    assert!(scene.play("1 wait; 5 right").hero().body.position.x > landed.x);
}

#[test]
fn on_an_island_a_player_comes_back_in_the_middle_and_a_second_fall_at_once_is_free() {
    let island = "terrain: [Rect(x: (0, 600), y: (0, 96), ground: Pit), Rect(x: (90, 110), y: (40, 56), ground: Flat(0))]";
    let mut scene = Scenario::new(&format!("size: (600, 96), start: (100, 48), {island}"));
    falls(&mut scene);
    assert!(scene.wait_until(90, |scene| scene.world().hero(0).is_some_and(|hero| hero.body.grounded())));
    assert!(scene.hero().body.position.distance([100.0, 48.0, 0.0].into()) <= 1.0);
    falls(&mut scene);
    assert_eq!(lives(scene.wait(5))[0], 2);
}

#[test]
fn a_game_can_make_a_pit_cost_health_until_there_is_none() {
    let folder = tempfile::tempdir().unwrap();
    let stage = format!("Stage(version: 1, size: (600, 96), start: (100, 48), {SEA})");
    let game = br#"Game(version: 1, title: "Soft", rules: (pit_damage: 0.4))"#;
    write_all(folder.path(), &[("assets/game.ron", game), ("levels/a.ron", stage.as_bytes())]);
    let mut scene = Scenario::load(folder.path().join("levels/a.ron"));
    let after_each = [(); 3].map(|()| {
        falls(&mut scene);
        (scene.wait(90).hero().health, lives(&scene)[0])
    });
    assert_eq!(after_each, [(60, 3), (20, 3), (100, 2)]);
}
