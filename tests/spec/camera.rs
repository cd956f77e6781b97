//! Where the view goes.

use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::Setup;
use glam::IVec2;

fn corner(scene: &Scenario) -> IVec2 {
    scene.world().camera().corner()
}

fn stage(fields: &str) -> Scenario {
    Scenario::new(&format!("size: (1500, 96), start: (100, 48), {fields}"))
}

#[test]
fn with_no_player_it_rests_at_the_left_with_the_front_edge_at_the_bottom() {
    assert_eq!(corner(Scenario::new("size: (1500, 96)").wait(60)), IVec2::new(0, -120));
}

#[test]
fn it_follows_in_x_and_stops_at_the_stages_ends_or_its_own_bounds() {
    assert!((corner(stage("").play("400 right")).x - (700 - 192)).abs() <= 24);
    assert_eq!(corner(stage("").play("1000 right")).x, 1500 - 384);
    assert_eq!(corner(stage("camera: (x: (0, 600))").play("1000 right")).x, 600 - 384);
}

#[test]
fn it_does_not_bob_on_a_jump_but_rises_to_a_higher_floor() {
    let mut scene = stage("terrain: [Rect(x: (200, 1500), y: (0, 96), ground: Flat(48))]");
    assert!(!scene.hold_until(Button::Jump, 60, |scene| corner(scene).y != -120));
    scene.play("70 right; 30 right+jump; 90 wait");
    assert_eq!((scene.hero().body.position.z, corner(&scene).y), (48.0, -120 - 32));
}

#[test]
fn it_does_not_dive_down_a_pit() {
    let mut scene = stage("terrain: [Rect(x: (120, 300), y: (0, 96), ground: Pit)]");
    assert!(!scene.hold_until(Button::Right, 70, |scene| corner(scene).y != -120));
}

#[test]
fn one_way_it_never_goes_back_and_its_edge_stops_the_player() {
    let mut scene = stage("camera: (one_way: true)");
    let left = corner(scene.play("400 right; 10 wait")).x;
    assert_eq!(corner(scene.play("400 left")).x, left);
    assert_eq!(scene.hero().body.bounds().min.x.floor(), left as f32);
}

#[test]
fn scrolling_by_itself_it_pushes_a_player_and_waits_when_a_wall_pins_one() {
    let mut scene =
        stage("camera: (scroll: 1), terrain: [Rect(x: (200, 220), y: (20, 70), ground: Flat(90))]");
    assert_eq!((corner(scene.wait(400)).x, scene.hero().body.position.x), (188, 194.0));
    assert!(corner(scene.play("60 down; 60 wait")).x > 220, "it goes on once the player steps aside");
}

#[test]
fn two_players_cannot_leave_each_other_behind() {
    let mut scene = stage("").with(Setup::for_players(2));
    scene.play("900 right");
    assert!(
        [0, 1]
            .iter()
            .all(|&seat| scene.world().camera().shows(scene.world().hero(seat).unwrap().body.position))
    );
}

#[test]
fn on_floors_far_apart_it_shows_the_highest_and_brings_the_other_up_for_free() {
    let cliff = "terrain: [Rect(x: (0, 400), y: (0, 40), ground: Flat(400))], ladders: [(at: (100, 40))]";
    let mut scene = stage(cliff).with(Setup::for_players(2));
    assert!(
        !scene.hold_until(Button::Up, 340, |scene| !scene.world().camera().shows(scene.hero().body.position))
    );
    scene.hold(Buttons::NONE, 300);
    let other = scene.world().hero(1).unwrap();
    assert_eq!((other.body.position.z, scene.world().players()[1].stats.lives), (400.0, 3));
}
