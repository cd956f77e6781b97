//! What can be added where, for the property panel. The loader, not this, decides what is valid.

use super::{Document, Step, ValuePath};
use crate::content::{Kind, Stage};

/// Fields, each with a value to start from.
type Fields = &'static [(&'static str, &'static str)];

const LAYER: &str = r#"(picture: "scenery/street/far.png")"#;
const REGION: Fields = &[("x", "(0, 64)"), ("y", "(0, 64)"), ("z", "(0, 64)")];
const MATERIAL: (&str, &str) = ("material", r#""brick""#);
const FRAMES: [(&str, &str); 2] = [("frames", "1"), ("ticks", "8")];

/// The optional fields of the record at a place, which is written as `text`.
#[rustfmt::skip]
fn optional_fields(route: &ValuePath, text: &str) -> Fields {
    match route.last_field() {
        "" => &[
            ("name", r#""Stage""#), ("gravity", "0.3"), ("music", r#""street""#), ("timer", "99"), MATERIAL,
            ("start", "(40, 48)"), ("exit", "(x: (0, 32))"), ("terrain", "[]"), ("ladders", "[]"), ("objects", "[]"),
            ("sky", r##""#181440""##), ("layers", "[]"), ("backdrop", LAYER), ("props", "[]"), ("foreground", "[]"),
            ("camera", "()"), ("waves", "[]"), ("rules", "[]"), ("doors", "[]"), ("checkpoints", "[]"),
            ("materials", "{}"), ("kinds", "{}"),
        ],
        "terrain" if text.starts_with("Grid") => &[("at", "(0, 0)"), MATERIAL, ("materials", "{}")],
        "terrain" if text.starts_with("Image") => &[("at", "(0, 0)"), ("cell", "1"), ("heights", "(0, 255)"), ("clear", "Keep"), MATERIAL],
        "terrain" => &[MATERIAL],
        "objects" => &[
            ("name", r#""thing""#), ("speed", "(0, 0, 0)"), ("facing", "Left"), ("size", "(48, 32, 6)"), ("scale", "1"),
            ("rotation", "0"), MATERIAL, ("mover", "Bounce"), ("path", "(to: [(64, 48)])"), ("drops", r#"["apple"]"#),
        ],
        "path" => &[("speed", "1"), ("pause", "60"), ("parked", "true")],
        "ladders" => &[("bottom", "0"), ("top", "64")],
        "waves" => &[("trigger", "(x: (0, 64))"), ("lock", "true"), ("screen", "0"), ("at_once", "3"), ("music", r#""boss""#)],
        "enemies" => &[
            ("count", "2"), ("per_player", "1"), ("from", "Left"), ("delay", "20"), ("holding", r#""pipe""#),
            ("drops", r#"["apple"]"#),
        ],
        "exit" | "trigger" | "area" => REGION,
        "when" if text.starts_with("Enter") => REGION,
        "props" => &[("flip", "true"), FRAMES[0], FRAMES[1]],
        "backdrop" => &[("at", "(0, -120)"), ("repeat", "true"), FRAMES[0], FRAMES[1]],
        "layers" | "foreground" => &[("at", "(0, 0)"), ("parallax", "(0.5, 0.5)"), ("drift", "0"), ("repeat", "true"), FRAMES[0], FRAMES[1]],
        "camera" => &[("x", "(0, 384)"), ("y", "(-400, 400)"), ("rooms", "[(0, 384)]"), ("one_way", "true"), ("scroll", "0.5")],
        _ => &[],
    }
}

/// The fields that the record at a place could have and has not, each with a value to start from.
pub fn missing_fields(document: &Document, route: &ValuePath) -> Vec<(&'static str, &'static str)> {
    let Some(text) = document.get(route).filter(|text| !text.starts_with(['[', '{'])) else {
        return Vec::new();
    };
    optional_fields(route, text)
        .iter()
        .copied()
        .filter(|(name, _)| document.get(&route.field(name)).is_none())
        .collect()
}

/// Values to start a new element of the list at a place from.
#[rustfmt::skip]
pub fn new_items(list: &ValuePath) -> &'static [&'static str] {
    match list.last_field() {
        "terrain" => &["Rect(x: (0, 64), y: (0, 32), ground: Flat(16))", r#"Image(picture: "tiles/ladder.png")"#],
        "objects" => &[r#"(kind: "crate", at: (96, 48))"#],
        "ladders" => &["(at: (96, 32), bottom: 0, top: 64)"],
        "props" => &[r#"(picture: "scenery/street/lamp.png", at: (96, 16), frames: 2)"#],
        "layers" | "foreground" => &[LAYER],
        "waves" => &[r#"(enemies: [(kind: "thug")])"#],
        "enemies" => &[r#"(kind: "thug")"#],
        "rules" => &[r#"(when: Tick(60), then: [Say("Hello!")])"#],
        "then" => &[r#"Say("Hello!")"#, r#"Open("thing")"#, r#"Start("thing")"#, r#"Stop("thing")"#, r#"Drop(kind: "apple", at: (96, 48))"#],
        "doors" => &["(area: (x: (96, 128), y: (0, 12)), to: (200, 48))"],
        "checkpoints" | "points" | "to" => &["(96, 48)"],
        "rooms" => &["(0, 384)"],
        "drops" => &[r#""coin""#],
        _ => &[],
    }
}

/// The values, as RON, that the value at a place is usually one of.
#[rustfmt::skip]
pub fn choices(route: &ValuePath, stage: &Stage) -> Vec<String> {
    let quoted = |names: &mut dyn Iterator<Item = &str>| names.filter_map(|name| ron::to_string(name).ok()).collect();
    let kinds = |wanted: fn(&Kind) -> bool| {
        quoted(&mut stage.library.kinds().map(|(_, kind)| kind).filter(|kind| wanted(kind)).map(|kind| &*kind.name))
    };
    let listed = |values: &[&str]| values.iter().map(ToString::to_string).collect();
    let in_wave = route.0.contains(&Step::Field("enemies".to_owned()));
    match route.last_field() {
        "kind" if in_wave => kinds(|kind| !kind.minds.is_empty() && kind.look.sheet.is_some()),
        "kind" | "drops" => kinds(|kind| kind.look.sheet.is_some() || kind.solid),
        "holding" => kinds(|kind| kind.carry.is_some()),
        "material" | "materials" => quoted(&mut stage.library.materials().iter().skip(1).map(|material| &*material.name)),
        "music" => quoted(&mut stage.library.sounds_in("music").map(|(_, name)| name)),
        "ground" | "legend" | "clear" => listed(&["Flat(32)", "SlopeX(0, 32)", "SlopeY(32, 0)", "Pit", "Wall", "Keep"]),
        "from" => listed(&["Left", "Right", "Above", "Door(at: (96, 16))"]),
        "facing" => listed(&["Left", "Right"]),
        "mover" => listed(&["Still", "Bounce", "Chase(speed: 1)"]),
        "when" => listed(&["Enter(x: (0, 64))", "WaveStarted(1)", "WaveBeaten(1)", r#"Gone("thing")"#, "Tick(60)"]),
        "lock" | "parked" | "flip" | "repeat" | "one_way" => listed(&["true", "false"]),
        _ => Vec::new(),
    }
}
