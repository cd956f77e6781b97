//! Keyboards, pads and the clock.

use std::time::Duration;

use ledgebrawl::game::{Bindings, Control, Device, Layout, Pacer, Screen, Store};
use ledgebrawl::glam::Vec2;
use ledgebrawl::input::Button;
use proptest::collection::vec;
use proptest::prelude::*;

use super::Cabinet;
use crate::ground::seeded;

fn pad(number: usize, name: &str) -> Control {
    Control { pad: Some(number), name: name.to_owned() }
}

fn activity(cabinet: &Cabinet, seat: usize) -> &str {
    let world = cabinet.arcade.world().unwrap();
    world.hero(seat).map_or("absent", |hero| hero.activity(world.kind_of(hero)))
}

fn on_pad(number: usize) -> Cabinet {
    let mut cabinet = Cabinet::new(Store::default());
    ["South", "South", "East"].iter().for_each(|name| _ = cabinet.tap(pad(number, name)));
    assert_eq!(cabinet.wait(20).arcade.screen(), Screen::Play);
    cabinet
}

#[test]
fn there_are_60_ticks_a_second_at_any_refresh_rate() {
    for hertz in [30, 60, 144, 240] {
        let mut pacer = Pacer::default();
        let ticks: u32 = (0..hertz * 100).map(|_| pacer.ticks_due(Duration::from_secs(1) / hertz, 60)).sum();
        assert!(ticks.abs_diff(6000) <= 1, "{ticks} at {hertz} Hz");
        assert!(pacer.time_to_spare(60) > Duration::ZERO);
    }
}

#[test]
fn a_tap_shorter_than_a_tick_counts() {
    assert_eq!(activity(Cabinet::new(Store::default()).start().wait(20).type_keys("KeyX"), 0), "jab");
}

#[test]
fn two_can_share_the_keyboard_and_two_more_join_on_pads() {
    let mut cabinet = Cabinet::new(Store::default());
    cabinet.start().type_keys("Tab").tap(pad(7, "Start")).tap(pad(3, "Start")).wait(90);
    cabinet.type_keys("KeyG").tap(pad(3, "East"));
    assert_eq!([0, 1, 2, 3].map(|seat| activity(&cabinet, seat)), ["free", "jab", "free", "kick"]);
    assert_eq!(cabinet.arcade.devices().device_of(1), Some(Device::Keys(Layout::Keyboard2)));
}

#[test]
fn unplugging_a_pad_pauses_and_plugging_it_back_resumes_the_same_player() {
    let mut cabinet = on_pad(2);
    cabinet.arcade.devices_mut().unplug(2);
    assert_eq!(cabinet.wait(1).arcade.screen(), Screen::Pause);
    cabinet.arcade.devices_mut().plug(5);
    assert_eq!(activity(cabinet.wait(20).tap(pad(5, "West")), 0), "jab");
}

#[test]
fn a_stick_has_a_dead_zone_and_eight_directions() {
    for (stick, heading) in [((0.2, 0.2), [0.0, 0.0]), ((0.9, 0.2), [1.0, 0.0]), ((0.5, -0.5), [1.0, -1.0])] {
        let mut cabinet = on_pad(0);
        cabinet.arcade.devices_mut().tilt(0, Vec2::from(stick));
        let speed = cabinet.wait(5).arcade.world().unwrap().hero(0).unwrap().body.speed;
        assert_eq!([speed.x, speed.y].map(ledgebrawl::physics::sign), heading);
    }
}

#[test]
fn being_hit_rumbles() {
    let mut cabinet = on_pad(0);
    cabinet.arcade.devices_mut().tilt(0, Vec2::X);
    assert!((0..2000).any(|_| cabinet.wait(1).arcade.rumble(0).is_some()));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_held_keys() {
    let mut cabinet = Cabinet::new(Store::default());
    cabinet.start().arcade.devices_mut().set(Control::key("ArrowRight"), true);
    cabinet.wait(10).arcade.on_focus_lost();
    assert_eq!(cabinet.wait(1).arcade.screen(), Screen::Pause);
    assert_eq!(cabinet.choose("Resume").wait(10).arcade.world().unwrap().hero(0).unwrap().body.speed.x, 0.0);
}

#[test]
fn a_key_that_is_in_use_is_taken_only_once_the_player_agrees_to_what_that_changes() {
    let mut cabinet = Cabinet::new(Store::default());
    let page =
        cabinet.choose("Options").choose("Controls").choose("Punch").type_keys("KeyG").arcade.page().unwrap();
    assert_eq!(page.rows[0].about, "Keyboard 2: Punch becomes X / Period.");
    assert_eq!(cabinet.type_keys("Enter").arcade.settings().bindings, Bindings::default());

    cabinet.choose("Punch").type_keys("KeyG").choose("Yes").type_keys("Escape Escape").start().wait(20);
    assert_eq!(activity(cabinet.type_keys("KeyG"), 0), "jab");
    assert_eq!(cabinet.arcade.devices().label(Layout::Keyboard2, Button::Punch), "X");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_other_control_ever_changes_unasked(steps in vec((0..8_usize, 0..9_usize), 1..8)) {
        const KEYS: [&str; 8] = ["KeyG", "KeyZ", "Space", "KeyA", "KeyP", "KeyO", "KeyX", "KeyE"];
        let mut cabinet = Cabinet::new(Store::default());
        cabinet.choose("Options").choose("Controls");
        for (row, key) in steps {
            let (before, button) = (cabinet.arcade.settings().bindings.clone(), Button::ALL[4 + row % 6]);
            match KEYS.get(key) {
                Some(key) => cabinet.choose(&format!("{button:?}")).type_keys(key),
                None => cabinet.choose("Reset"),
            };
            let after = &cabinet.arcade.settings().bindings;
            for (layout, other) in Layout::ALL.into_iter().flat_map(|layout| Button::ALL.map(|other| (layout, other))) {
                let is_meant = layout == Layout::Keyboard1 && (other == button || key == KEYS.len());
                prop_assert!(is_meant || before.names(layout, other) == after.names(layout, other));
            }
            if cabinet.arcade.screen() == Screen::Confirm {
                cabinet.choose("Yes");
            }
        }
    }
}

#[test]
fn a_direction_held_from_play_never_moves_a_menus_cursor() {
    let cursor = |cabinet: &mut Cabinet| cabinet.wait(100).arcade.page().unwrap().cursor;
    for key in ["ArrowDown", "ArrowUp", "KeyS"] {
        let mut cabinet = Cabinet::new(Store::default());
        cabinet.start().arcade.devices_mut().set(Control::key(key), true);
        assert!((0..9).all(|_| cursor(cabinet.wait(1).type_keys("Enter")) == 0
            && cabinet.type_keys("Escape").arcade.page().is_none()));
        cabinet.type_keys("Enter").arcade.devices_mut().set(Control::key(key), false);
        assert_eq!(cursor(cabinet.wait(1).type_keys("ArrowDown")), 1);
    }
    let mut cabinet = on_pad(0);
    cabinet.arcade.devices_mut().tilt(0, Vec2::X);
    cabinet.wait(1).tap(pad(0, "Start")).arcade.devices_mut().tilt(0, Vec2::ONE);
    assert_eq!(cursor(&mut cabinet), 0);
}

#[test]
fn a_held_attack_repeats_only_if_asked_to() {
    for repeat in [false, true] {
        let mut cabinet = Cabinet::new(Store::default());
        if repeat {
            cabinet.choose("Options").choose("Hold to repeat").choose("Back");
        }
        cabinet.start().wait(20).arcade.devices_mut().set(Control::key("KeyX"), true);
        cabinet.wait(40);
        assert_eq!((0..30).any(|_| activity(cabinet.wait(1), 0) == "jab"), repeat);
    }
}
