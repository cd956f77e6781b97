//! Finds the things in a stage that can be selected, by the stage's schema.

use glam::Vec2;
use ron::Value;

use super::schema::{PLACED, PLACES};
use super::{Editor, Grip, Selectable, Step, ValuePath};
use crate::content::Outline;
use crate::terrain::bounds;

fn numbers(value: &Value) -> Option<Vec<f32>> {
    let Value::Seq(items) = value else { return None };
    let number = |item: &Value| if let Value::Number(n) = item { Some(n.into_f64() as f32) } else { None };
    items.iter().map(number).collect()
}

fn string(value: &Value) -> Option<&str> {
    if let Value::String(text) = value { Some(text) } else { None }
}

fn field<'a>(record: &'a Value, name: &str) -> Option<&'a Value> {
    if let Value::Map(fields) = record { fields.get(&Value::String(name.to_owned())) } else { None }
}

impl Editor {
    pub fn selectables(&self) -> &[Selectable] {
        self.selectables.get_or_init(|| {
            let stage: Value = ron::from_str(self.document.text()).unwrap_or(Value::Unit);
            let mut things = Vec::new();
            for (path, value) in
                PLACED.iter().filter_map(|name| Some((ValuePath::to(name), field(&stage, name)?)))
            {
                match value {
                    Value::Seq(items) if path.last_field() != "start" => {
                        things.extend((0..).zip(items).map(|(at, item)| self.thing(path.item(at), item)));
                    }
                    _ => things.push(self.thing(path, value)),
                }
            }
            things
        })
    }

    /// Loads the stage again in the middle of a stroke, during which only the selection changes.
    pub(super) fn rebuild_in_stroke(&mut self) {
        let selectables = self.selectables.take();
        self.rebuild();
        let Some(mut selectables) = selectables else { return };
        if let Some(path) = &self.selection {
            let fresh = self.document.read(path).map(|value| self.thing(path.clone(), &value));
            let stale = selectables.iter().position(|thing| thing.path == *path);
            selectables.splice(stale.map_or(selectables.len()..selectables.len(), |at| at..at + 1), fresh);
        }
        self.selectables = selectables.into();
    }

    pub fn selected(&self) -> Option<&Selectable> {
        self.selectables().iter().find(|thing| Some(&thing.path) == self.selection.as_ref())
    }

    fn thing(&self, path: ValuePath, value: &Value) -> Selectable {
        let name = ["kind", "picture", "material"].into_iter().find_map(|name| string(field(value, name)?));
        let shape = || {
            let text = self.document.get(&path.field("ground")).or(self.document.get(&path))?;
            text.split('(').next().filter(|_| path.last_field() == "terrain")
        };
        let name = name.or_else(shape).and_then(|name| name.rsplit('/').next());
        let label = name.map_or_else(|| path.to_string(), |name| format!("{path}: {name}"));
        let mut thing = Selectable { path: path.clone(), label, outline: None, grips: Vec::new() };
        self.find_grips(&path, value, &mut thing);
        if let ([_, Step::Item(number)], true) = (&path.0[..], thing.is_ground()) {
            thing.outline =
                self.outlines().and_then(|outlines| outlines.get(*number)).cloned().or(thing.outline);
            let corners = thing.outline.as_ref().map(Outline::corners).unwrap_or_default();
            let (min, max) = bounds(&corners);
            let heights =
                field(value, "ground").and_then(numbers).filter(|_| !corners.is_empty()).unwrap_or_default();
            let ground = self.document.get(&path.field("ground")).unwrap_or_default();
            let along_y = heights.len() == 2 && ground.starts_with("SlopeY");
            for (end, &z) in heights.iter().enumerate() {
                let share = if heights.len() == 1 { 0.5 } else { [0.15, 0.85][end % 2] };
                let handle =
                    min + (max - min) * if along_y { Vec2::new(0.5, share) } else { Vec2::new(share, 0.5) };
                thing.grips.push(Grip::Height(path.field("ground").item(end), handle.extend(z)));
            }
        }
        thing
    }

    fn find_grips(&self, path: &ValuePath, value: &Value, thing: &mut Selectable) {
        let is_place = PLACES.contains(path.last_field());
        match (value, numbers(value).as_deref()) {
            (_, Some(&[x, y, ref rest @ ..])) if is_place => {
                thing.grips.push(Grip::Point(path.clone(), Vec2::new(x, y), rest.first().copied()))
            }
            (Value::Seq(items), _) => {
                (0..).zip(items).for_each(|(at, item)| self.find_grips(&path.item(at), item, thing));
            }
            (Value::Map(fields), _) => {
                let range = |axis| {
                    field(value, axis).and_then(numbers).and_then(|ends| <[f32; 2]>::try_from(ends).ok())
                };
                if ["x", "y", "z"].into_iter().any(|axis| range(axis).is_some()) {
                    let size = self.stage.terrain.size().as_vec2();
                    let (x, y) = (range("x").unwrap_or([0.0, size.x]), range("y").unwrap_or([0.0, size.y]));
                    thing.outline = Some(Outline::Rect(Vec2::new(x[0], y[0]), Vec2::new(x[1], y[1])));
                    for ends in [[0, 0], [1, 1], [1, 0], [0, 1]] {
                        thing.grips.push(Grip::Corner(path.clone(), ends, Vec2::new(x[ends[0]], y[ends[1]])));
                    }
                }
                for (name, inner) in fields.iter().filter_map(|(key, inner)| Some((string(key)?, inner))) {
                    self.find_grips(&path.field(name), inner, thing);
                }
            }
            _ => {}
        }
    }
}
