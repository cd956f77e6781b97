//! A stage's changes to what its game has defined.

use crate::content::{Game, Stage};
use crate::scenario::Scenario;

const YARD: &str = "size: (400, 64), start: (100, 32),";

fn yard(fields: &str) -> Scenario {
    Scenario::new(&format!("{YARD} {fields}"))
}

#[test]
fn a_kind_that_extends_its_own_name_keeps_its_title() {
    let scene = yard(r#"kinds: {"hero": (extends: "hero", health: 50)}"#);
    assert_eq!((&*scene.world().kind_of(scene.hero()).title, scene.hero().health), ("KIT", 50));
}

#[test]
fn changing_the_usual_material_changes_the_floor() {
    let mut scene = yard(r#"materials: {"concrete": (extends: "concrete", pace: 0.1)}"#);
    assert!(scene.play("30 right").hero().body.position.x < 110.0);
}

#[test]
fn a_material_can_change_the_speed_of_a_top_that_it_inherits() {
    let scene = yard(r#"materials: {"rapids": (extends: "water", ticks: 2)}"#);
    let top = scene.world().stage().library.materials().last().unwrap().top.clone().unwrap();
    assert!(top.ticks == 2 && top.frames > 1);
}

#[test]
fn what_could_have_no_effect_is_refused() {
    for (fields, words) in [
        (r#"kinds: {"hero": (health: 50)}"#, "is `extends` missing?"),
        (r#"kinds: {"a": (extends: "thug", mover: Bounce)}"#, "a fighter moves itself"),
        (r#"materials: {"a": (extends: "water", splash: "splsh")}"#, "did you mean `splash`?"),
        (r#"materials: {"a": (extends: "water", frames: 7)}"#, "not 7 equal frames"),
        ("ladders: [(at: (9000, 9), bottom: 0, top: 9)]", "outside the stage"),
        ("camera: (x: (5000, 6000))", "outside the stage"),
        (r#"waves: [(screen: 900, enemies: [(kind: "thug")])]"#, "beyond the end"),
    ] {
        let text = format!("Stage(version: 1, {YARD} {fields})");
        let told = Stage::from_text(&Game::load(None).unwrap(), &text).unwrap_err().to_string();
        assert!(told.contains(words), "{told}");
    }
}
