//! Writes a plan as a stage file, one shape or entry a line.

use std::path::Path;

use glam::{IVec2, Vec2};

use super::ground::{Shape, tidy};
use super::notes::brief;
use super::plan::{Enemy, Entrance, Ladder, Layer, Object, Plan, Region, VIEW, Wave};

const MOST_PARALLAX: f32 = 16.0;
const MOST_DRIFT: f32 = 256.0;

pub fn write(plan: &Plan, source: &Path, stem: &str) -> String {
    let file = brief(&source.file_name().unwrap_or_default().to_string_lossy());
    let sections = [
        heading(plan),
        list("terrain", plan.ground.shapes().iter().map(shape)),
        list("ladders", plan.ladders.iter().map(ladder)),
        list("objects", plan.objects.iter().map(object)),
        list("waves", plan.waves.iter().flat_map(wave)),
        scenery(plan, stem),
    ];
    let indented = |lines: &Vec<String>| lines.iter().map(|line| format!("    {line}\n")).collect::<String>();
    let body: Vec<_> = sections.iter().filter(|lines| !lines.is_empty()).map(indented).collect();
    format!(
        "// Imported from {file}. Line numbers in comments are that file's.\nStage(\n{})\n",
        body.join("\n")
    )
}

fn heading(plan: &Plan) -> Vec<String> {
    let rows =
        plan.scenery.backdrop.as_ref().map(|backdrop| format!("y: (0, {})", backdrop.picture.height()));
    let camera = fields([rows, plan.one_way.then(|| "one_way: true".to_owned())]);
    let lines = [
        Some("version: 1,".to_owned()),
        plan.name.as_ref().map(|name| format!("name: {},", string(name))),
        Some(format!("size: {},", place(plan.ground.size()))),
        Some(format!("start: {},", place(plan.start))),
        plan.exit.as_ref().map(|exit| format!("exit: {},", region(exit))),
        (!camera.is_empty()).then(|| format!("camera: ({camera}),")),
    ];
    lines.into_iter().flatten().collect()
}

fn shape(shape: &Shape) -> String {
    let (min, max) = shape.bounds();
    let outline = if shape.is_rect() {
        format!("Rect(x: ({}, {}), y: ({}, {})", min.x, max.x, min.y, max.y)
    } else {
        format!("Polygon(points: [{}]", fields(shape.points().iter().map(|&point| Some(pair(point)))))
    };
    let material = shape.material.map(|name| format!("material: {}", string(name)));
    let rest = fields([Some(format!("ground: {:?}", shape.ground)), material]);
    format!("{outline}, {rest}), // {}", brief(&shape.origin))
}

fn ladder(Ladder { at, heights }: &Ladder) -> String {
    format!("(at: {}, bottom: {}, top: {}),", place(*at), heights.start, heights.end)
}

fn object(Object { kind, at, z, name }: &Object) -> String {
    let at = z.map_or_else(|| place(*at), |z| format!("({}, {}, {z})", at.x, at.y));
    let name = name.as_ref().map(|name| format!("name: {}", string(name)));
    format!("({}),", fields([Some(format!("kind: {}", string(kind))), name, Some(format!("at: {at}"))]))
}

fn wave(wave: &Wave) -> Vec<String> {
    let rules = fields([
        wave.trigger.as_ref().map(|trigger| format!("trigger: {}", region(trigger))),
        (!wave.lock).then(|| "lock: false".to_owned()),
        Some(format!("at_once: {}", wave.at_once)),
    ]);
    let enemies = wave.enemies.iter().map(|entry| format!("    {}", enemy(entry)));
    let opening = format!("({rules}, enemies: [ // line {}", wave.line);
    [opening].into_iter().chain(enemies).chain(["]),".to_owned()]).collect()
}

fn enemy(enemy: &Enemy) -> String {
    let from = match enemy.from {
        Entrance::Left => "Left".to_owned(),
        Entrance::Right => "Right".to_owned(),
        Entrance::Above => "Above".to_owned(),
        Entrance::Door(at) => format!("Door(at: {})", place(at)),
    };
    let count = if enemy.extra { ", count: 0, per_player: 1" } else { "" };
    format!("(kind: {}, from: {from}{count}), // {}", string(enemy.kind), brief(&enemy.model))
}

fn scenery(plan: &Plan, stem: &str) -> Vec<String> {
    let scenery = &plan.scenery;
    let rest = (plan.ground.size().y - VIEW.y) as f32;
    let layers = |name, layers: &[Layer]| list(name, layers.iter().map(|each| layer(each, rest, stem)));
    let mut lines = Vec::from_iter(scenery.sky.map(|[r, g, b]| format!("sky: \"#{r:02x}{g:02x}{b:02x}\",")));
    lines.extend(layers("layers", &scenery.layers));
    if let Some(backdrop) = &scenery.backdrop {
        // The game's own layers would show through a painting that has none.
        lines.extend(scenery.layers.is_empty().then(|| "layers: [],".to_owned()));
        lines.push(format!("backdrop: (picture: {}, at: (0, 0)),", string(&backdrop.file_name(stem))));
    }
    lines.extend(layers("foreground", &scenery.foreground));
    lines
}

/// A stage places its layers for a view whose top row is `rest`.
fn layer(layer: &Layer, rest: f32, stem: &str) -> String {
    let parallax = layer.parallax.map(|share| tidy(share.clamp(-MOST_PARALLAX, MOST_PARALLAX)));
    let drift = tidy(layer.drift.clamp(-MOST_DRIFT, MOST_DRIFT));
    let fields = fields([
        Some(format!("picture: {}", string(&layer.file_name(stem)))),
        Some(format!("at: {}", pair(layer.at - Vec2::Y * rest * parallax))),
        Some(format!("parallax: {}", pair(parallax))),
        (drift != 0.0).then(|| format!("drift: {drift}")),
        (!layer.repeat).then(|| "repeat: false".to_owned()),
    ]);
    format!("({fields}),")
}

fn region(Region { x, y }: &Region) -> String {
    let y = y.as_ref().map(|y| format!("y: ({}, {})", y.start, y.end));
    format!("({})", fields([Some(format!("x: ({}, {})", x.start, x.end)), y]))
}

/// A field that holds a list, or nothing if the list is empty.
fn list(name: &str, entries: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = entries.map(|entry| format!("    {entry}")).collect();
    if !lines.is_empty() {
        lines.insert(0, format!("{name}: ["));
        lines.push("],".to_owned());
    }
    lines
}

fn fields(fields: impl IntoIterator<Item = Option<String>>) -> String {
    fields.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn place(at: IVec2) -> String {
    pair(at.as_vec2())
}

fn pair(pair: Vec2) -> String {
    format!("({}, {})", tidy(pair.x), tidy(pair.y))
}

fn string(text: &str) -> String {
    ron::to_string(text).expect("any text can be written to a string")
}
