//! The things in a stage that can be seen, picked and dragged, found from what their fields are called.

use glam::{Vec2, Vec3};
use ron::Value;

use super::{Document, Editor, Step, ValuePath};
use crate::content::Outline;
use crate::terrain::bounds;

/// The stage's fields that hold things with places, from the lowest in the picture to the highest.
const PLACED: [&str; 10] =
    ["terrain", "waves", "rules", "doors", "exit", "props", "ladders", "checkpoints", "objects", "start"];

/// One thing that can be selected.
#[derive(Clone, Debug)]
pub struct Selectable {
    /// Where it is in the file.
    pub route: ValuePath,
    /// What to call it.
    pub label: String,
    /// The ground that it covers, if any.
    pub outline: Option<Outline>,
    /// Its places and corners.
    pub grips: Vec<Grip>,
}

/// A part of a thing that can be dragged.
#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    /// A place: its value in the file, where it is, and its height if it has one.
    Point(ValuePath, Vec2, Option<f32>),
    /// A corner of a region: the record with its ranges, which end of each, and where it is.
    Corner(ValuePath, [usize; 2], Vec2),
    /// A height of the ground: its value in the file, and where its handle is.
    Height(ValuePath, Vec3),
}

impl Grip {
    /// Where it is on the ground.
    pub fn place(&self) -> Vec2 {
        match *self {
            Self::Point(_, place, _) | Self::Corner(_, _, place) => place,
            Self::Height(_, handle) => handle.truncate(),
        }
    }

    /// Its height, if the file says.
    pub fn height(&self) -> Option<f32> {
        match *self {
            Self::Point(_, _, z) => z,
            Self::Corner(..) => None,
            Self::Height(_, handle) => Some(handle.z),
        }
    }

    /// Moves it over the ground. An axis that a region leaves out is filled in, if `stage_size` is given.
    pub(super) fn shift(&self, by: Vec2, stage_size: Option<Vec2>, document: &mut Document) -> Option<()> {
        for axis in (0..2).filter(|&axis| by[axis] != 0.0) {
            let value = (self.place()[axis] + by[axis]).to_string();
            match self {
                Self::Point(route, ..) => document.set(&route.item(axis), &value)?,
                Self::Corner(record, ends, _) => {
                    let range = record.field(["x", "y"][axis]);
                    if let Some(size) = stage_size.filter(|_| document.get(&range).is_none()) {
                        document.set(&range, &format!("(0, {})", size[axis]))?;
                    }
                    document.set(&range.item(ends[axis]), &value);
                }
                Self::Height(..) => {}
            }
        }
        Some(())
    }
}

impl Selectable {
    /// The height at which to draw it, if it is ground.
    pub fn level(&self) -> Option<f32> {
        self.grips
            .iter()
            .filter(|grip| matches!(grip, Grip::Height(..)))
            .filter_map(Grip::height)
            .reduce(f32::max)
    }

    /// Whether it is a shape of the terrain.
    pub fn is_ground(&self) -> bool {
        self.route.last_field() == "terrain"
    }
}

fn numbers(value: &Value) -> Option<Vec<f32>> {
    let Value::Seq(items) = value else { return None };
    items
        .iter()
        .map(|item| if let Value::Number(number) = item { Some(number.into_f64() as f32) } else { None })
        .collect()
}

fn field<'a>(record: &'a Value, name: &str) -> Option<&'a Value> {
    if let Value::Map(fields) = record { fields.get(&Value::String(name.to_owned())) } else { None }
}

impl Editor {
    /// Everything that can be selected.
    pub fn marks(&self) -> &[Selectable] {
        self.marks.get_or_init(|| {
            let stage: Value = ron::from_str(self.document.text()).unwrap_or(Value::Unit);
            let things = PLACED
                .into_iter()
                .filter_map(|name| Some((ValuePath::to(name), field(&stage, name)?)))
                .flat_map(|(route, value)| match value {
                    Value::Seq(items) if route.last_field() != "start" => {
                        items.iter().enumerate().map(|(index, item)| (route.item(index), item)).collect()
                    }
                    _ => vec![(route, value)],
                });
            things.map(|(route, value)| self.mark(route, value)).collect()
        })
    }

    /// Loads the stage again in the middle of a stroke, in which no mark changes but the selected thing's.
    pub(super) fn rebuild_in_stroke(&mut self) {
        let marks = self.marks.take();
        self.rebuild();
        let Some(mut marks) = marks else { return };
        if let Some(route) = &self.selection {
            let fresh = self.document.read(route).map(|value| self.mark(route.clone(), &value));
            let stale = marks.iter().position(|mark| mark.route == *route);
            marks.splice(stale.map_or(marks.len()..marks.len(), |at| at..at + 1), fresh);
        }
        self.marks = marks.into();
    }

    /// The selected thing.
    pub fn selected(&self) -> Option<&Selectable> {
        self.marks().iter().find(|mark| Some(&mark.route) == self.selection.as_ref())
    }

    fn mark(&self, route: ValuePath, value: &Value) -> Selectable {
        let name = ["kind", "picture", "material"]
            .into_iter()
            .find_map(|name| if let Value::String(text) = field(value, name)? { Some(text) } else { None });
        let shape = || {
            let text = self.document.get(&route.field("ground")).or(self.document.get(&route))?;
            text.split('(').next().filter(|_| route.last_field() == "terrain")
        };
        let label = name.map(String::as_str).or_else(shape).map_or_else(
            || route.to_string(),
            |name| format!("{route}: {}", name.rsplit('/').next().unwrap_or(name)),
        );
        let mut mark = Selectable { route: route.clone(), label, outline: None, grips: Vec::new() };
        self.find_grips(&route, value, &mut mark);
        if let ([_, Step::Item(number)], true) = (&route.0[..], mark.is_ground()) {
            mark.outline =
                self.outlines().and_then(|outlines| outlines.get(*number)).cloned().or(mark.outline);
            let corners = mark.outline.as_ref().map(Outline::corners).unwrap_or_default();
            let (min, max) = bounds(&corners);
            let heights =
                field(value, "ground").and_then(numbers).filter(|_| !corners.is_empty()).unwrap_or_default();
            let along_y = heights.len() == 2
                && self
                    .document
                    .get(&route.field("ground"))
                    .is_some_and(|ground| ground.starts_with("SlopeY"));
            for (end, &z) in heights.iter().enumerate() {
                let share = if heights.len() == 1 { 0.5 } else { [0.15, 0.85][end % 2] };
                let handle =
                    min + (max - min) * if along_y { Vec2::new(0.5, share) } else { Vec2::new(share, 0.5) };
                mark.grips.push(Grip::Height(route.field("ground").item(end), handle.extend(z)));
            }
        }
        mark
    }

    fn find_grips(&self, route: &ValuePath, value: &Value, mark: &mut Selectable) {
        let is_place = ["at", "to", "start", "points", "checkpoints"].contains(&route.last_field());
        match (value, numbers(value).as_deref()) {
            (_, Some(&[x, y, ref rest @ ..])) if is_place => {
                mark.grips.push(Grip::Point(route.clone(), Vec2::new(x, y), rest.first().copied()))
            }
            (Value::Seq(items), _) => items
                .iter()
                .enumerate()
                .for_each(|(index, item)| self.find_grips(&route.item(index), item, mark)),
            (Value::Map(fields), _) => {
                let range = |axis| {
                    field(value, axis).and_then(numbers).and_then(|ends| <[f32; 2]>::try_from(ends).ok())
                };
                if ["x", "y", "z"].into_iter().any(|axis| range(axis).is_some()) {
                    let size = self.stage.terrain.size().as_vec2();
                    let (x, y) = (range("x").unwrap_or([0.0, size.x]), range("y").unwrap_or([0.0, size.y]));
                    mark.outline = Some(Outline::Rect(Vec2::new(x[0], y[0]), Vec2::new(x[1], y[1])));
                    mark.grips
                        .extend([[0, 0], [1, 1], [1, 0], [0, 1]].map(|ends| {
                            Grip::Corner(route.clone(), ends, Vec2::new(x[ends[0]], y[ends[1]]))
                        }));
                }
                for (name, inner) in fields.iter().filter_map(|(key, inner)| {
                    if let Value::String(name) = key { Some((name, inner)) } else { None }
                }) {
                    self.find_grips(&route.field(name), inner, mark);
                }
            }
            _ => {}
        }
    }
}
