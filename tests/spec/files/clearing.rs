//! `None` takes away what is inherited.

use crate::content::{Kind, Stage};
use crate::scenario::Scenario;

use super::load;

fn stage(fields: &str) -> Stage {
    load(&[("s.ron", format!("Stage(version: 1, size: (99, 99), {fields})").as_bytes())]).unwrap()
}

fn described(stage: &Stage, name: &str) -> String {
    let kind = stage.library.kind(stage.library.find_kind(name).unwrap());
    format!("{:#?}", Kind { name: String::new(), title: String::new(), base: None, ..kind.clone() })
}

#[test]
fn a_kind_with_every_field_cleared_is_one_that_extends_nothing() {
    let full = r##"about: "x", size: (4, 4, 4), step: 1, nudge: 1, bounce: 1, friction: 1, weight: 2, material: "ice",
        box: (x: (0, 1)), scale: 2, rotation: 9, mover: Custom("x"), sheet: "fighters/thug.ron", shadow: 3,
        recolour: {"#000000": "#ffffff"}, costumes: [{}], gait: (run: 1), health: 9, power: 2, score: 9, boss: true,
        grabbable: false, mind: (pace: 2), phases: [(below: 0.5)], pickup: (heal: 1), carry: Overhead,
        missile: (damage: 1), pierces: true, lifetime: 9, drops: ["coin"]"##;
    let fields = "title about size step nudge bounce friction weight solid material box scale rotation mover sheet shadow \
        recolour costumes gait health power score boss grabbable mind phases pickup carry missile pierces lifetime drops";
    let cleared: String = fields.split(' ').map(|field| format!("{field}: None, ")).collect();
    let stage = stage(&format!(
        r#"kinds: {{"full": ({full}), "cleared": (extends: "full", {cleared}), "plain": ()}}"#
    ));
    assert_eq!(described(&stage, "cleared"), described(&stage, "plain"));
}

#[test]
fn materials_gaits_minds_and_layers_are_cleared_too() {
    let stage = stage(
        r#"layers: None, materials: {"dry": (extends: "sea", top: None, pit_level: None), "wet": (extends: "sea")},
        kinds: {"calm": (extends: "knuckles", gait: (run: None), mind: (attacks: None), phases: None)}"#,
    );
    let material = |name| stage.library.materials().iter().find(|known| known.name == name).unwrap();
    assert_eq!(
        ["dry", "wet"].map(material).map(|it| (it.top.is_some(), it.pit_level.is_some())),
        [(false, false), (true, true)]
    );
    let calm = stage.library.kind(stage.library.find_kind("calm").unwrap());
    assert_eq!((calm.gait.unwrap().run, calm.minds.len(), calm.minds[0].attacks.len()), (0.0, 1, 0));
    assert!(stage.scenery.layers.is_empty());
}

#[test]
fn a_thing_that_cannot_be_carried_is_punched_and_a_move_that_is_taken_away_is_not_made() {
    let doing = |kinds: &str| {
        let mut scene = Scenario::new(&format!(
            r#"size: (384, 96), start: (100, 48), kinds: {{{kinds}}}, objects: [(kind: "crate", at: (130, 48))]"#
        ));
        scene.play("15 right; 1 punch; 2 wait");
        scene.hero().activity(scene.world().kind_of(scene.hero())).to_owned()
    };
    let fixed = r#""crate": (extends: "crate", carry: None)"#;
    assert_eq!([doing(""), doing(fixed)], ["take", "jab"]);
    assert_eq!(doing(&format!(r#"{fixed}, "hero": (extends: "hero", moves: {{"jab": None}})"#)), "free");
}
