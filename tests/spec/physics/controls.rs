//! How the hero answers the buttons.

use crate::input::{Button, Buttons};
use crate::scenario::Scenario;

fn stage(terrain: &str) -> Scenario {
    Scenario::new(&format!("size: (900, 96), start: (60, 48), terrain: [{terrain}]"))
}

fn peak(scene: &mut Scenario, buttons: Buttons, ticks: u32) -> f32 {
    (0..ticks).map(|_| scene.hold(buttons, 1).hero().body.position.z).fold(f32::MIN, f32::max)
}

/// Whether any moment of jumping, at a walk or a run and with any attack after it, gets the hero past `x`.
fn can_get_past(x: f32, gravity: f32, terrain: &str, styles: &[&str]) -> bool {
    let scene =
        Scenario::new(&format!("size: (900, 96), gravity: {gravity}, start: (60, 48), terrain: [{terrain}]"));
    styles.iter().flat_map(|style| (0..70).map(move |delay| (style, delay))).any(|(style, delay)| {
        let (gait, jump) = style.split_once(';').unwrap();
        let mut scene = scene.clone();
        scene.play(&format!("{delay} {gait}; {jump}"));
        let is_past = |scene: &Scenario| {
            scene.world().hero(0).is_some_and(|hero| hero.body.grounded() && hero.body.position.x > x)
        };
        scene.hold_until(Button::Right | Button::Run, 70, is_past)
    })
}

#[test]
fn a_walking_jump_clears_a_32_px_ledge_and_gap_even_if_it_is_only_tapped() {
    for gravity in [0.1, 0.3] {
        for style in ["right; 1 right+jump; 20 right", "right; 30 right+jump"] {
            assert!(can_get_past(
                140.0,
                gravity,
                "Rect(x: (140, 900), y: (0, 96), ground: Flat(32))",
                &[style]
            ));
            assert!(can_get_past(172.0, gravity, "Rect(x: (140, 172), y: (0, 96), ground: Pit)", &[style]));
        }
    }
}

#[test]
fn nothing_clears_a_96_px_ledge_or_a_200_px_gap() {
    let styles = [
        "right+run; 60 right+run+jump",
        "right+run; 12 right+run+jump; 40 right+run+jump+kick",
        "right+run; 20 right+run+punch",
    ];
    for gravity in [0.1, 0.3] {
        assert!(!can_get_past(140.0, gravity, "Rect(x: (140, 900), y: (0, 96), ground: Flat(96))", &styles));
        assert!(!can_get_past(334.0, gravity, "Rect(x: (140, 340), y: (0, 96), ground: Pit)", &styles));
    }
}

#[test]
fn a_jump_is_as_high_as_the_button_is_held() {
    let held_for = |ticks| peak(stage("").hold(Button::Jump, ticks), Buttons::NONE, 30);
    assert!((held_for(1) - 26.0).abs() < 1.0 && (held_for(16) - 42.0).abs() < 0.5);
    assert!(held_for(1) < held_for(9) && held_for(9) < held_for(16));
}

#[test]
fn holding_jump_does_not_jump_again() {
    assert_eq!(peak(stage("").hold(Button::Jump, 40), Button::Jump.into(), 40), 0.0);
}

#[test]
fn a_jump_still_works_for_five_ticks_after_an_edge() {
    for (late, jumps) in [(0, true), (4, true), (5, false)] {
        let mut scene = stage("Rect(x: (0, 80), y: (0, 96), ground: Flat(200))");
        assert!(scene.hold_until(Button::Right, 60, |scene| !scene.hero().body.grounded()));
        assert_eq!(peak(scene.hold(Button::Right, late), Button::Jump.into(), 20) > 220.0, jumps, "{late}");
    }
}

#[test]
fn a_jump_pressed_just_before_landing_is_remembered() {
    let falling = Scenario::new("size: (400, 96), start: (60, 48, 100)");
    let lands = (1..).find(|&tick| falling.clone().wait(tick).hero().body.grounded()).unwrap();
    for (early, jumps) in [(3, true), (10, false)] {
        let mut scene = falling.clone();
        assert_eq!(
            scene.wait(lands - early).hold(Button::Jump, early + 8).hero().body.position.z > 0.0,
            jumps
        );
    }
}

#[test]
fn a_quick_second_tap_runs_and_a_slow_one_walks() {
    let speed = |script| stage("").play(script).hero().body.speed.x;
    assert_eq!(speed("3 right; 3 wait; 20 right"), 2.5);
    assert_eq!(speed("3 right; 20 wait; 20 right"), 1.5);
    assert_eq!(speed("3 left; 3 wait; 20 right"), 1.5);
}

#[test]
fn opposite_directions_cancel() {
    assert_eq!(stage("").play("60 left+right+up+down").hero().body.position.to_array(), [60.0, 48.0, 0.0]);
}

#[test]
fn a_walker_slides_along_a_slanted_wall_either_way() {
    for (points, side) in
        [("(80, 0), (176, 96), (900, 96), (900, 0)", 1.0), ("(80, 96), (176, 0), (900, 0), (900, 96)", -1.0)]
    {
        let feet = stage(&format!("Polygon(points: [{points}], ground: Wall)"))
            .play("130 right")
            .hero()
            .body
            .position;
        assert!((feet.y - 48.0) * side > 30.0 && feet.x > 145.0, "{feet}");
    }
}

#[test]
fn a_walker_is_nudged_round_a_corner_that_it_only_clips() {
    for (front, passes) in [(48, true), (52, false)] {
        let mut scene = stage(&format!("Rect(x: (100, 120), y: (0, {front}), ground: Flat(60))"));
        assert_eq!(scene.play("80 right").hero().body.position.x > 120.0, passes);
    }
}

fn ladder() -> Scenario {
    Scenario::new(
        "size: (400, 96), start: (104, 60), terrain: [Rect(x: (0, 400), y: (0, 40), ground: Flat(90))], ladders: [(at: (100, 40))]",
    )
}

#[test]
fn a_ladder_is_climbed_up_and_down_and_holds_a_climber_who_rests() {
    let mut scene = ladder();
    let halfway = scene.play("50 up; 1 wait").hero().body.position;
    assert_eq!((scene.wait(60).hero().body.position, scene.activity(scene.hero())), (halfway, "climbing"));
    assert!(halfway.z > 20.0);
    assert_eq!((scene.play("70 up").hero().body.position.z, scene.activity(scene.hero())), (90.0, "free"));
    assert!(scene.hold_until(Button::Down, 200, |scene| {
        assert!(scene.hero().body.speed.z >= -1.25, "it fell");
        scene.hero().body.position.y > 50.0
    }));
}

#[test]
fn a_climb_ends_with_a_jump_off_the_ladder() {
    let mut scene = ladder();
    scene.play("50 up; 10 right+jump; 60 right");
    assert_eq!((scene.hero().body.position.z, scene.activity(scene.hero())), (0.0, "free"));
}
