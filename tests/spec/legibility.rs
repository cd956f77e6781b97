//! Height can be read: nobody is lost from sight, shadows are whole, and floors do not look like walls.

use glam::{IVec2, Vec3, ivec2};

use crate::content::{Colour, Stage};
use crate::render::Frame;
use crate::scenario::Scenario;
use crate::spec::files::write_all;
use crate::terrain::grid;

fn differences(a: &Frame, b: &Frame) -> Vec<IVec2> {
    grid(IVec2::ZERO, a.size()).filter(|&at| a.pixel(at) != b.pixel(at)).collect()
}

/// How many pixels a thug at (200, 20) changes, with these things in the stage and these fields in its game.
fn pixels_of_a_thug(terrain: &str, objects: &str, fields: &str, game: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let [without, with] = ["", r#"(kind: "still", at: (200, 20, 0))"#].map(|thug| {
        let stage = format!(
            r#"Stage(version: 1, size: (384, 96), kinds: {{"still": (extends: "thug", shadow: 0)}},
            terrain: [{terrain}], objects: [{objects} {thug}], {fields})"#
        );
        let game = format!(r#"Game(version: 1, title: "T", {game})"#);
        let curtain = crate::spec::samples::png(384, 216);
        write_all(
            folder.path(),
            &[
                ("assets/game.ron", game.as_bytes()),
                ("levels/a.ron", stage.as_bytes()),
                ("assets/curtain.png", &curtain),
            ],
        );
        Scenario::load(folder.path().join("levels/a.ron")).picture()
    });
    differences(&without, &with).len()
}

#[test]
fn a_hidden_fighter_shows_as_a_silhouette_unless_the_game_turns_that_off() {
    let whole = pixels_of_a_thug("", "", "", "");
    for (terrain, objects, fields) in [
        ("Rect(x: (100, 300), y: (30, 60), ground: Flat(80))", "", ""),
        ("", r#"(kind: "bridge", at: (200, 45), size: (100, 30, 80)),"#, ""),
        ("", "", r#"foreground: [(picture: "curtain.png")]"#),
        ("", "", r#"props: [(picture: "curtain.png", at: (200, 90))]"#),
    ] {
        let seen = ["", "see_through: false"].map(|game| pixels_of_a_thug(terrain, objects, fields, game));
        assert!(seen[0] * 10 >= whole * 9 && seen[1] == 0, "{terrain}{objects}{fields}: {seen:?} of {whole}");
    }
}

#[test]
fn legs_behind_something_low_are_simply_hidden() {
    let kerb = "Rect(x: (100, 300), y: (24, 28), ground: Flat(16))";
    assert_eq!(pixels_of_a_thug(kerb, "", "", ""), pixels_of_a_thug(kerb, "", "", "see_through: false"));
}

#[test]
fn a_deck_fades_while_it_is_over_a_fighter_and_those_on_it_do_not() {
    let deck = r#"(kind: "bridge", at: (200, 40, 44), size: (160, 70, 6)),"#;
    assert!(pixels_of_a_thug("", deck, "", "") > 160 * 60);
    assert!(pixels_of_a_thug("", deck, "", "see_through: false") < pixels_of_a_thug("", "", "", "") / 2);

    let with = |below: &str| {
        let objects = format!(r#"{deck} (kind: "thug", at: (150, 40)), (kind: "thug", at: {below})"#);
        Scenario::new(&format!("size: (384, 96), objects: [{objects}]")).picture()
    };
    let chest = ivec2(150, 120 + 40 - 50 - 26);
    assert_eq!(with("(230, 20, 0)").pixel(chest), with("(20, 20, 0)").pixel(chest));
}

#[test]
fn a_shadow_has_no_gaps_on_any_slope() {
    let slopes = [15, 30, 60, 90, 180]
        .into_iter()
        .flat_map(|rise| [format!("SlopeY({rise}, 0)"), format!("SlopeX(0, {rise})")]);
    for slope in slopes.chain(["SlopeY(0, 30)".to_owned()]) {
        let draw = |shadow: u32| {
            let kinds = format!(r#"kinds: {{"ball": (extends: "marker", shadow: {shadow})}}"#);
            let terrain = format!("terrain: [Rect(x: (0, 384), y: (0, 60), ground: {slope})]");
            Scenario::new(&format!(
                r#"size: (384, 96), {kinds}, {terrain}, objects: [(kind: "ball", at: (100, 40))]"#
            ))
            .picture()
        };
        let shaded = differences(&draw(0), &draw(40));
        // The ball hides the middle of it.
        for x in [91, 108] {
            let rows: Vec<_> = shaded.iter().filter(|at| at.x == x).map(|at| at.y).collect();
            assert!(
                rows.len() >= 3 && rows.last().unwrap() - rows[0] + 1 == rows.len() as i32,
                "{slope}: {rows:?}"
            );
        }
    }
}

#[test]
fn in_every_shipped_material_a_top_is_lighter_than_its_face_and_than_a_pit() {
    let luma = |colour: Vec3| colour.dot(Vec3::new(0.299, 0.587, 0.114));
    for name in ["street", "site", "docks", "factory", "train", "temple", "tour"] {
        for material in Stage::load(name).unwrap().library.materials() {
            let Some(top) = material.top.as_ref().map(|top| luma(top.picture.mean_colour())) else {
                continue;
            };
            let face = luma(material.face.as_ref().unwrap().picture.mean_colour());
            assert!(top >= 56.0 && top >= face + 24.0, "{}: {top} over {face}", material.name);
        }
    }
}

#[test]
fn a_face_that_is_like_its_top_is_shaded_on_ground_and_on_solids() {
    let folder = tempfile::tempdir().unwrap();
    for grey in [10, 60, 128, 250] {
        image::RgbImage::from_pixel(8, 8, [grey; 3].into()).save(folder.path().join("grey.png")).unwrap();
        let stage = br#"Stage(version: 1, size: (384, 96), materials: {"grey": (top: "grey.png")},
            terrain: [Rect(x: (50, 150), y: (20, 60), ground: Flat(40), material: "grey")],
            objects: [(kind: "bridge", at: (250, 40), size: (100, 40, 40), material: "grey")])"#;
        write_all(folder.path(), &[("a.ron", stage)]);
        let frame = Scenario::load(folder.path().join("a.ron")).picture();
        for x in [100, 250] {
            let [Colour(top), Colour(face)] = [120, 160].map(|row| frame.pixel(ivec2(x, row)).unwrap());
            assert!(top[1] == grey && top[1].abs_diff(face[1]) >= 40, "{grey}: {face:?}");
        }
    }
}
