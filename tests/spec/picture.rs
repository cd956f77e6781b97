//! What is drawn where: depth, shadows, layers and a few whole pictures.

use crate::content::Colour;
use crate::render::{Frame, Options, Renderer};
use crate::scenario::Scenario;
use crate::sim::Setup;
use glam::{IVec2, ivec2};
use proptest::prelude::*;

use crate::spec::ground::{self, Fill, SIZE, seeded, shapes};

fn pixels(frame: &Frame) -> impl Iterator<Item = IVec2> + use<> {
    let size = frame.size();
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

/// The pixels, as (x, y - z), that some objects change in a still stage, and how much darker each gets.
fn changes(stage: &str, fixed: &str, objects: &str) -> Vec<(IVec2, i32)> {
    let kinds = r#"kinds: {"ball": (extends: "marker", shadow: 0)}"#;
    let draw = |objects| {
        Scenario::new(&format!("size: (384, 96), gravity: 0, {kinds}, {stage} objects: [{fixed} {objects}]"))
            .picture()
    };
    let (without, with) = (draw(""), draw(objects));
    let light =
        |frame: &Frame, at| frame.pixel(at).unwrap().0.iter().map(|&channel| i32::from(channel)).sum::<i32>();
    let changed = pixels(&with).filter(|&at| with.pixel(at) != without.pixel(at));
    changed.map(|at| (at - IVec2::Y * 120, light(&without, at) - light(&with, at))).collect()
}

/// The shadow of a marker: what it changes, less what its ball alone does.
fn shadow(stage: &str, fixed: &str, at: &str) -> Vec<(IVec2, i32)> {
    let ball = changes(stage, fixed, &format!("(kind: \"ball\", at: {at})"));
    let mut all = changes(stage, fixed, &format!("(kind: \"marker\", at: {at})"));
    all.retain(|(pixel, _)| ball.iter().all(|(other, _)| other != pixel));
    all
}

const LEDGE: &str = "terrain: [Rect(x: (100, 200), y: (40, 60), ground: Flat(32))],";
const BRIDGE: &str = r#"(kind: "bridge", at: (150, 50, 40), size: (100, 60, 6)),"#;

#[test]
fn a_body_is_drawn_at_y_less_z() {
    let ball = changes("", "", "(kind: \"ball\", at: (100, 60, 45))");
    let (first, last) = (
        ball.iter().map(|p| p.0).reduce(IVec2::min).unwrap(),
        ball.iter().map(|p| p.0).reduce(IVec2::max).unwrap(),
    );
    assert_eq!((first.x, last.x), (94, 105));
    assert!((14..=16).contains(&last.y) && last.y - first.y == 11, "{first} {last}");
}

#[test]
fn a_ledge_hides_what_is_behind_it_and_not_what_is_on_or_before_it() {
    let seen = |at| changes(LEDGE, "", &format!("(kind: \"ball\", at: {at})")).len();
    let whole = seen("(50, 50)");
    assert_eq!([seen("(150, 35)"), seen("(150, 50)"), seen("(150, 61)")], [0, whole, whole]);
    assert_eq!(seen("(100, 35)"), whole / 2);
}

#[test]
fn a_bridge_hides_what_is_under_it_and_a_pit_what_is_in_it() {
    let seen = |stage, fixed, at| changes(stage, fixed, &format!("(kind: \"ball\", at: {at})")).len();
    assert_eq!(
        [seen("", BRIDGE, "(150, 30, 0)"), seen("", BRIDGE, "(150, 50, 46)")],
        [0, seen("", "", "(150, 30)")]
    );
    assert_eq!(seen("terrain: [Rect(x: (100, 200), y: (20, 50), ground: Pit)],", "", "(150, 45, -30)"), 0);
}

#[test]
fn a_jump_does_not_change_the_order_of_drawing() {
    let front = "(kind: \"ball\", at: (100, 70, 20), facing: Left),";
    assert!(changes("", front, "(kind: \"ball\", at: (100, 50, 0))").is_empty());
}

#[test]
fn a_shadow_shrinks_and_fades_with_height_above_the_floor_and_with_nothing_else() {
    let plain = r#"material: "snow","#;
    let size = |stage: &str, at| shadow(stage, "", at).len();
    assert!(size(plain, "(150, 50, 20)") > size(plain, "(150, 50, 80)"));
    assert_eq!(size(plain, "(150, 20, 20)"), size(plain, "(150, 80, 20)"));
    assert_eq!(size(plain, "(150, 50, 20)"), size(LEDGE, "(150, 50, 52)"));
    let darkness = |at| shadow(plain, "", at).iter().find(|(pixel, _)| *pixel == ivec2(150, 50)).unwrap().1;
    assert!(darkness("(150, 50, 20)") > darkness("(150, 50, 80)") + 20);
}

#[test]
fn a_shadow_splits_across_a_ledge_lands_on_a_solid_and_is_absent_over_a_pit() {
    let split = shadow(LEDGE, "", "(100, 50, 60)");
    assert!(split.iter().all(|(at, _)| (at.y - if at.x < 100 { 50 } else { 18 }).abs() <= 3));
    assert!(split.iter().any(|(at, _)| at.x < 100) && split.iter().any(|(at, _)| at.x >= 100));
    let on_bridge = shadow("", BRIDGE, "(150, 70, 70)");
    assert!(!on_bridge.is_empty() && on_bridge.iter().all(|(at, _)| (at.y - 24).abs() <= 3));
    assert!(
        shadow("terrain: [Rect(x: (100, 200), y: (0, 96), ground: Pit)],", "", "(150, 50, 30)").is_empty()
    );
}

#[test]
fn a_painted_backdrop_is_shown_as_it_is_and_its_ledges_hide_bodies() {
    let painted = format!("{LEDGE} backdrop: (picture: \"screens/title.png\"),");
    let painting = image::open("assets/screens/title.png").unwrap().into_rgba8();
    assert_eq!(Scenario::new(&format!("size: (384, 96), {painted}")).picture().rgba(), painting.as_raw());
    assert!(changes(&painted, "", "(kind: \"ball\", at: (150, 35))").is_empty());
}

#[test]
fn a_layer_follows_its_share_of_the_cameras_movement() {
    let scene = Scenario::new(
        r#"size: (2000, 96), start: (192, 48), layers: [(picture: "screens/title.png", parallax: (0.25, 0))]"#,
    );
    let moved = scene.with(Setup { at: Some((592.0, 48.0).into()), ..Setup::default() });
    let (before, after) = (scene.picture(), moved.picture());
    assert!((0..200).all(|x| before.pixel(ivec2(x + 100, 60)) == after.pixel(ivec2(x, 60))));
}

#[test]
fn the_overlay_tints_each_overlap_red() {
    let scene = Scenario::new(
        r#"size: (384, 96), objects: [(kind: "marker", at: (100, 50)), (kind: "marker", at: (106, 50))]"#,
    );
    let overlay = Renderer::default().picture(scene.world(), Options { overlay: true, ..Options::default() });
    let at = ivec2(103, 120 + 46);
    assert_eq!(
        overlay.pixel(at),
        scene.picture().pixel(at).map(|under| under.mixed(Colour::hex(0xff0000), 128))
    );
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_depth_rule_agrees_with_a_plain_ray_march(mut shapes in shapes(&["concrete"])) {
        shapes.retain(|shape| !matches!(shape.fill, Fill::Pit));
        let scene = Scenario::new(&format!("{} gravity: 0, objects: [(kind: \"bridge\", at: (14, 50, 60), size: (20, 30, 9))]", ground::terrain(&shapes, false)));
        let (frame, terrain, bridge) = (scene.picture(), &scene.world().stage().terrain, scene.the("bridge").body.bounds());
        for at in pixels(&frame).filter(|at| at.x < SIZE.x) {
            // Along the ray through a pixel, y and z fall together; the first thing that it meets is seen.
            let row = at.y + scene.world().camera().corner().y;
            let met = (0..SIZE.y).rev().find(|&y| {
                let in_bridge = bridge.contains((at.x as f32 + 0.5, y as f32 + 0.5, (y - row) as f32 - 0.5).into());
                let on_its_lowest_row = y == 64 && y - row == 60 && (4..24).contains(&at.x);
                in_bridge || on_its_lowest_row || y - row <= terrain.shown_at(ivec2(at.x, y)).unwrap().into()
            });
            prop_assert_eq!(i32::from(frame.depth(at).unwrap()), met.unwrap_or(0), "at {}", at);
        }
    }
}

/// Set `UPDATE_GOLDEN=1` to write the pictures afresh, and then look at them.
#[test]
fn the_tour_looks_as_it_did() {
    let tour = Scenario::load("tour");
    for (name, at, script) in [
        ("behind_a_ledge", (430.0, 76.0), "1 wait"),
        ("over_an_edge", (352.0, 20.0), "14 right+jump"),
        ("under_a_bridge", (1100.0, 100.0), "78 up"),
        ("into_a_pit", (510.0, 90.0), "26 right"),
    ] {
        let picture = tour.with(Setup { at: Some(at.into()), ..Setup::default() }).play(script).picture();
        let path = format!("tests/golden/{name}.png");
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            picture.write_png(std::fs::File::create(&path).unwrap()).unwrap();
        }
        assert!(image::open(&path).unwrap().into_rgba8().as_raw() == picture.rgba(), "{path} has changed");
    }
}

#[test]
fn a_line_that_was_said_in_an_undone_future_is_not_shown() {
    let quiet = Scenario::new(
        r#"size: (600, 96), start: (60, 48), rules: [(when: Enter(x: (80, 140)), then: [Say("Hey!")])]"#,
    );
    let mut renderer = Renderer::default();
    let mut play = |mut scene: Scenario, buttons: &str| {
        (0..60).for_each(|_| renderer.observe(scene.play(buttons).world()));
        renderer.picture(scene.world(), Options::default())
    };
    let before = play(quiet.clone(), "1 wait");
    play(quiet.clone(), "1 right");
    assert!(play(quiet, "1 wait") == before);
}
