//! Grabs, throws, weapons, crates and pickups.

use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::State;

use super::{blows, mash, ring};

fn holding(others: &str, terrain: &str) -> Scenario {
    let mut scene =
        ring(&format!("terrain: [{terrain}], objects: [(kind: \"dummy\", at: (118, 48)), {others}]"));
    scene.play("1 punch; 17 wait");
    assert!(scene.hold_until(Button::Right, 20, |scene| scene.hero().grip().is_some()));
    scene.wait(6);
    scene
}

#[test]
fn walking_into_someone_who_reels_grabs_them_and_knees_follow() {
    let mut scene = holding("", "");
    assert_eq!(blows(scene.play(&mash("punch", 7))), [4, 6, 6, 9]);
    assert!(scene.hero().grip().is_none() && !scene.the("dummy").state.is_upright());
}

#[test]
fn a_grab_does_not_hold_for_ever() {
    let mut scene = holding("", "");
    assert_eq!((scene.wait(110).hero().grip(), scene.the("dummy").state), (None, State::Free));
}

#[test]
fn a_thrown_body_knocks_down_others() {
    let mut scene = holding("(kind: \"dummy\", at: (50, 48))", "");
    scene.play("1 kick; 50 wait");
    assert!(
        scene.all("dummy").iter().all(|dummy| !dummy.state.is_upright() && dummy.body.position.x < 100.0)
    );
    assert_eq!(scene.hero().health, 100);
}

#[test]
fn a_thrown_body_bounces_off_a_wall() {
    let mut scene = holding("", "Rect(x: (0, 80), y: (0, 96), ground: Flat(200))");
    assert!(scene.play("1 kick; 12 wait").wait_until(30, |scene| scene.the("dummy").body.speed.x > 0.5));
}

#[test]
fn a_weapon_is_picked_up_hits_harder_and_farther_and_wears_out() {
    let mut scene = ring(
        r#"objects: [(kind: "bat", at: (104, 48)), (kind: "dummy", at: (145, 48))], terrain: [Rect(x: (151, 160), y: (0, 96), ground: Wall)]"#,
    );
    assert!(scene.play("1 punch; 12 wait").hero().grip().is_some());
    assert_eq!(blows(scene.play("1 punch; 70 wait")), [14]);
    scene.play(&"1 punch; 70 wait;".repeat(7));
    assert!(scene.all("bat").is_empty() && scene.hero().grip().is_none());
}

#[test]
fn a_weapon_can_be_thrown_dropped_and_knocked_out_of_the_hand() {
    let mut armed = ring(r#"objects: [(kind: "knife", at: (104, 48)), (kind: "dummy", at: (180, 48))]"#);
    armed.play("1 punch; 12 wait");
    assert_eq!(blows(armed.clone().play("1 kick; 40 wait")), [24]);
    let dropped = armed.play("1 down+kick; 60 wait");
    assert!(
        dropped.hero().grip().is_none()
            && dropped.the("knife").body.grounded()
            && dropped.the("knife").body.position.x < 120.0
    );

    let mut charged = ring(r#"objects: [(kind: "pipe", at: (104, 48)), (kind: "charger", at: (220, 48))]"#);
    assert!(charged.play("1 punch; 12 wait").wait_until(900, |scene| !scene.hero().state.is_upright()));
    assert_eq!(charged.hero().grip(), None);
}

#[test]
fn a_crate_is_lifted_and_thrown_and_breaks_into_what_it_held() {
    let mut scene = ring(
        r#"objects: [(kind: "crate", at: (120, 48), drops: ["apple"]), (kind: "dummy", at: (170, 48))]"#,
    );
    assert!(scene.play("1 punch; 12 wait").world().solids().is_empty());
    assert_eq!(blows(scene.play("1 punch; 60 wait")), [18]);
    assert_eq!((scene.all("crate").len(), scene.all("apple").len()), (0, 1));
}

#[test]
fn a_thrown_thing_goes_down_a_pit_and_a_shot_stops_at_a_ledge() {
    let mut scene = ring(
        r#"objects: [(kind: "pipe", at: (104, 48))], terrain: [Rect(x: (130, 384), y: (0, 96), ground: Pit)]"#,
    );
    assert!(scene.play("1 punch; 12 wait; 1 kick; 90 wait").all("pipe").is_empty());

    let mut sheltered = ring(
        r#"objects: [(kind: "knifer", at: (220, 48))], terrain: [Rect(x: (150, 160), y: (0, 96), ground: Flat(99))]"#,
    );
    assert!(sheltered.wait_until(900, |scene| !scene.all("dart").is_empty()));
    assert_eq!(sheltered.wait(900).hero().health, 100);
}

#[test]
fn food_coins_and_lives_are_collected_by_touch() {
    let mut scene = ring(
        r#"objects: [(kind: "noodles", at: (130, 48)), (kind: "purse", at: (150, 48)), (kind: "life", at: (170, 48))]"#,
    );
    let owned = scene.play("1 special; 40 wait; 60 right").world().players()[0].stats;
    assert_eq!((scene.hero().health, owned.coins, owned.lives, scene.world().actors().len()), (100, 5, 4, 1));
}
