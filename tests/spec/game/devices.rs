//! Keyboards, pads and the clock.

use std::time::Duration;

use crate::game::{Bindings, Control, Device, Layout, Pacer, Screen, Store};
use crate::input::Button;
use glam::Vec2;
use proptest::collection::vec;
use proptest::prelude::*;

use super::Tester;
use crate::spec::ground::seeded;

fn pad(number: usize, name: &str) -> Control {
    Control { pad: Some(number), name: name.to_owned() }
}

fn activity(tester: &Tester, seat: usize) -> &str {
    let world = tester.arcade.world().unwrap();
    world.hero(seat).map_or("absent", |hero| hero.activity(world.kind_of(hero)))
}

fn on_pad(number: usize) -> Tester {
    let mut tester = Tester::new(Store::default());
    ["South", "South", "East"].iter().for_each(|name| _ = tester.tap(pad(number, name)));
    assert_eq!(tester.wait(20).arcade.screen(), Screen::PLAY);
    tester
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
    assert_eq!(activity(Tester::new(Store::default()).start().wait(20).type_keys("KeyX"), 0), "jab");
}

#[test]
fn two_can_share_the_keyboard_and_two_more_join_on_pads() {
    let mut tester = Tester::new(Store::default());
    tester.start().type_keys("Tab").tap(pad(7, "Start")).tap(pad(3, "Start")).wait(90);
    tester.type_keys("KeyG").tap(pad(3, "East"));
    assert_eq!([0, 1, 2, 3].map(|seat| activity(&tester, seat)), ["free", "jab", "free", "kick"]);
    assert_eq!(tester.arcade.devices().device_of(1), Some(Device::Keys(Layout::Keyboard2)));
}

#[test]
fn unplugging_a_pad_pauses_and_plugging_it_back_resumes_the_same_player() {
    let mut tester = on_pad(2);
    tester.arcade.devices_mut().unplug(2);
    assert_eq!(tester.wait(1).arcade.screen(), Screen::Pause);
    tester.arcade.devices_mut().plug(5);
    assert_eq!(activity(tester.wait(20).tap(pad(5, "West")), 0), "jab");
}

#[test]
fn a_stick_has_a_dead_zone_and_eight_directions() {
    for (stick, heading) in [((0.2, 0.2), [0.0, 0.0]), ((0.9, 0.2), [1.0, 0.0]), ((0.5, -0.5), [1.0, -1.0])] {
        let mut tester = on_pad(0);
        tester.arcade.devices_mut().tilt(0, Vec2::from(stick));
        let speed = tester.wait(5).arcade.world().unwrap().hero(0).unwrap().body.speed;
        assert_eq!([speed.x, speed.y].map(crate::physics::sign), heading);
    }
}

#[test]
fn being_hit_rumbles() {
    let mut tester = on_pad(0);
    tester.arcade.devices_mut().tilt(0, Vec2::X);
    assert!((0..2000).any(|_| tester.wait(1).arcade.rumble(0).is_some()));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_held_keys() {
    let mut tester = Tester::new(Store::default());
    tester.start().arcade.devices_mut().set(Control::key("ArrowRight"), true);
    tester.wait(10).arcade.on_focus_lost();
    assert_eq!(tester.wait(1).arcade.screen(), Screen::Pause);
    assert_eq!(tester.choose("Resume").wait(10).arcade.world().unwrap().hero(0).unwrap().body.speed.x, 0.0);
}

#[test]
fn a_key_that_is_in_use_is_taken_only_once_the_player_agrees_to_what_that_changes() {
    let mut tester = Tester::new(Store::default());
    let page =
        tester.choose("Options").choose("Controls").choose("Punch").type_keys("KeyG").arcade.page().unwrap();
    assert_eq!(page.rows[0].about, "Keyboard 2: Punch becomes X / Period.");
    assert_eq!(tester.type_keys("Enter").arcade.settings().bindings, Bindings::default());

    tester.choose("Punch").type_keys("KeyG").choose("Yes").type_keys("Escape Escape").start().wait(20);
    assert_eq!(activity(tester.type_keys("KeyG"), 0), "jab");
    assert_eq!(tester.arcade.devices().label(Layout::Keyboard2, Button::Punch), "X");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_other_control_ever_changes_unasked(steps in vec((0..8_usize, 0..9_usize), 1..8)) {
        const KEYS: [&str; 8] = ["KeyG", "KeyZ", "Space", "KeyA", "KeyP", "KeyO", "KeyX", "KeyE"];
        let mut tester = Tester::new(Store::default());
        tester.choose("Options").choose("Controls");
        for (row, key) in steps {
            let (before, button) = (tester.arcade.settings().bindings.clone(), Button::ALL[4 + row % 6]);
            match KEYS.get(key) {
                Some(key) => tester.choose(&format!("{button:?}")).type_keys(key),
                None => tester.choose("Reset"),
            };
            let after = &tester.arcade.settings().bindings;
            for (layout, other) in Layout::ALL.into_iter().flat_map(|layout| Button::ALL.map(|other| (layout, other))) {
                let is_meant = layout == Layout::Keyboard1 && (other == button || key == KEYS.len());
                prop_assert!(is_meant || before.names(layout, other) == after.names(layout, other));
            }
            if tester.arcade.screen() == Screen::Confirm {
                tester.choose("Yes");
            }
        }
    }
}

#[test]
fn a_direction_held_from_play_never_moves_a_menus_cursor() {
    let cursor = |tester: &mut Tester| tester.wait(100).arcade.page().unwrap().cursor;
    for key in ["ArrowDown", "ArrowUp", "KeyS"] {
        let mut tester = Tester::new(Store::default());
        tester.start().arcade.devices_mut().set(Control::key(key), true);
        assert!((0..9).all(|_| cursor(tester.wait(1).type_keys("Enter")) == 0
            && tester.type_keys("Escape").arcade.page().is_none()));
        tester.type_keys("Enter").arcade.devices_mut().set(Control::key(key), false);
        assert_eq!(cursor(tester.wait(1).type_keys("ArrowDown")), 1);
    }
    let mut tester = on_pad(0);
    tester.arcade.devices_mut().tilt(0, Vec2::X);
    tester.wait(1).tap(pad(0, "Start")).arcade.devices_mut().tilt(0, Vec2::ONE);
    assert_eq!(cursor(&mut tester), 0);
}

#[test]
fn a_held_attack_repeats_only_if_asked_to() {
    for repeat in [false, true] {
        let mut tester = Tester::new(Store::default());
        if repeat {
            tester.choose("Options").choose("Hold to repeat").choose("Back");
        }
        tester.start().wait(20).arcade.devices_mut().set(Control::key("KeyX"), true);
        tester.wait(40);
        assert_eq!((0..30).any(|_| activity(tester.wait(1), 0) == "jab"), repeat);
    }
}
