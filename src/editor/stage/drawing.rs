//! The text of the new things that tools make.

use glam::{IVec2, Vec2, Vec3};

use super::moving::place_on;
use super::{Pointer, Tool, Toolbox, View, ground_at, surface_at};
use crate::content::Stage;
use crate::content::format::*;
use crate::editor::literals::{quoted, tuple};
use crate::editor::{Document, ValuePath};
use crate::physics::Aabb;
use crate::terrain::{Ground, Height, Pixels};

/// A drag that is narrower than this, in px, makes nothing.
const LEAST_SIDE: f32 = 1.0;
/// The highest step of a flight of stairs, in px.
const RISER: u16 = 8;
/// A new lift's thickness, which is low enough to be walked on to, in px.
const LIFT_THICKNESS: f32 = 6.0;
/// Half of a new doorway's width and depth, in px.
const DOORWAY: Vec2 = Vec2::new(12.0, 8.0);

impl Toolbox {
    pub(super) fn polygon(&self, corners: &[Vec2]) -> String {
        writing::value(&ShapeFile::Polygon {
            points: corners.iter().map(|&corner| corner.into()).collect(),
            ground: Ground::Flat(self.height).into(),
            material: self.material.clone(),
        })
    }
}

/// A drag with a tool that makes something, on the stage as it was before.
pub(super) struct Sketch<'a> {
    pub toolbox: &'a Toolbox,
    pub stage: &'a Stage,
    pub from: Pointer,
    pub to: Vec2,
    /// The object that was selected.
    pub object: Option<&'a ValuePath>,
}

impl Sketch<'_> {
    /// Adds what the tool makes, and returns its path.
    pub fn draw(&self, document: &mut Document) -> Option<ValuePath> {
        let (toolbox, size) = (self.toolbox, self.stage.terrain.size().as_vec2());
        let [from, to] = [self.from.at, self.to].map(|end| toolbox.snapped(end).clamp(Vec2::ZERO, size));
        let (mut min, mut max, way, place) = (from.min(to), from.max(to), to - from, Point::new(to, None));
        let is_level = max.y - min.y < LEAST_SIDE;
        // A level drag makes what runs from the back of the stage to its front.
        if is_level {
            min.y = 0.0;
            max.y = size.y;
        }
        let (x, y) =
            ((max.x - min.x >= LEAST_SIDE).then(|| Span::new(min.x, max.x)), Span::new(min.y, max.y));
        let region = x.map(|_| Ranges { x, y: (!is_level).then_some(y), z: None });
        let axis = toolbox.rise_axis.unwrap_or(usize::from(way.y.abs() > way.x.abs()));
        let ends = || self.heights_joined(min, max, axis, way[axis] < 0.0);
        let rect = |ground: Ground| {
            let material = toolbox.material.clone().filter(|_| ground != Ground::Wall);
            Some(("terrain", writing::value(&ShapeFile::Rect { x: x?, y, ground: ground.into(), material })))
        };
        let mut set =
            |field, value: String| document.set(&ValuePath::to(field), &value).map(|()| ValuePath::to(field));
        let (list, value) = match toolbox.tool {
            Tool::Rect => rect(Ground::Flat(toolbox.height))?,
            Tool::Ramp => {
                let (near, far) = ends();
                rect([Ground::SlopeX, Ground::SlopeY][axis](near, far))?
            }
            Tool::Pit => rect(Ground::Pit)?,
            Tool::Wall => rect(Ground::Wall)?,
            Tool::Stairs => ("terrain", writing::value(&x.and(self.stairs(min, max, axis, ends()))?)),
            Tool::Object => (
                "objects",
                writing::value(&ObjectFile { kind: toolbox.kind.clone(), at: place, ..Default::default() }),
            ),
            Tool::Prop => ("props", self.picture("props", Some(place_on(self.surface(), self.stage)))?),
            Tool::Layer => return self.layer(document),
            Tool::Lift => ("objects", writing::value(&x.and_then(|_| self.lift(min, max))?)),
            Tool::Ladder => {
                let at = self.front_edge_near(self.to.with_x(to.x))?.into();
                ("ladders", writing::value(&LadderFile { at, ..Default::default() }))
            }
            Tool::Checkpoint => ("checkpoints", writing::value(&place)),
            Tool::Door => {
                let [x, y] = [0, 1]
                    .map(|axis| Some(Span::new(from[axis] - DOORWAY[axis], from[axis] + DOORWAY[axis])));
                let to = Point::new(
                    toolbox.snapped(self.surface().truncate()).clamp(DOORWAY, (size - DOORWAY).max(DOORWAY)),
                    None,
                );
                let door = DoorFile { area: Ranges { x, y, z: None }, to };
                ("doors", writing::value(way.abs().cmpgt(DOORWAY * 2.0).any().then_some(&door)?))
            }
            Tool::Wave => {
                let enemies = vec![EntryFile {
                    kind: toolbox.enemy.clone(),
                    count: Some(Whole(2)),
                    ..Default::default()
                }];
                ("waves", writing::value(&WaveFile { trigger: Some(region?), enemies, ..Default::default() }))
            }
            Tool::Rule => {
                let (when, then) = (TriggerFile::Enter { x: Some(x?), y: region?.y, z: None }, Vec::new());
                ("rules", writing::value(&RuleFile { r#for: None, when, r#if: None, repeat: None, then }))
            }
            Tool::Start => return set("start", writing::value(&place)),
            Tool::Exit => return set("exit", writing::value(&region?)),
            Tool::Path => {
                let path = self.object?.field("path");
                if document.get(&path).is_none() {
                    document.set(&path, &writing::value(&PathFile::default()))?;
                }
                let stop = tuple([to.x, to.y, toolbox.height.into()]);
                return document.push(&path.field("to"), &stop).and(self.object.cloned());
            }
            Tool::Select | Tool::Brush | Tool::Polygon | Tool::Profile => return None,
        };
        document.push(&ValuePath::to(list), &value)
    }

    /// The floors along one side of a box, just outside it.
    fn floors_beside(&self, min: Vec2, max: Vec2, axis: usize, is_far: bool) -> impl Iterator<Item = i16> {
        (min[1 - axis] as i32..max[1 - axis] as i32).take(4096).filter_map(move |across| {
            let mut pixel = IVec2::splat(across);
            pixel[axis] = if is_far { max[axis] as i32 } else { min[axis] as i32 - 1 };
            if let Height::Floor(z) = self.stage.terrain.height_at(pixel) { Some(z) } else { None }
        })
    }

    /// The heights of the ledges at the two ends of a box. If they are level, the drag's end has the chosen height.
    fn heights_joined(&self, min: Vec2, max: Vec2, axis: usize, is_backward: bool) -> (i16, i16) {
        let pressed = ground_at(self.from.at, self.stage) as i16;
        match [false, true].map(|is_far| self.floors_beside(min, max, axis, is_far).max().unwrap_or(pressed))
        {
            [near, far] if near != far => (near, far),
            [level, _] if is_backward => (self.toolbox.height, level),
            [level, _] => (level, self.toolbox.height),
        }
    }

    /// A lift that rises until its top is level with the highest ledge beside it.
    fn lift(&self, min: Vec2, max: Vec2) -> Option<ObjectFile> {
        let floor = ground_at(self.from.at, self.stage);
        let (min, max) = self.short_of_ledges(min, max, floor)?;
        let middle = min.midpoint(max);
        let sides = [(0, false), (0, true), (1, false), (1, true)].into_iter();
        let ledge =
            sides.flat_map(|(axis, is_far)| self.floors_beside(min, max, axis, is_far)).max().map(f32::from);
        let is_worth_it = |z: &f32| *z > floor + 2.0 * LIFT_THICKNESS;
        let top = ledge.filter(is_worth_it).or(Some(self.toolbox.height.into()).filter(is_worth_it));
        let stop = Point::new(middle, Some(top.unwrap_or(floor + 64.0) - LIFT_THICKNESS));
        let is_over_pit = self.stage.terrain.height(middle.x, middle.y) == Height::Pit;
        Some(ObjectFile {
            kind: "lift".to_owned(),
            at: Point::new(middle, is_over_pit.then_some(floor - LIFT_THICKNESS)),
            size: Some(Point::new(max - min, Some(LIFT_THICKNESS))),
            path: Some(PathFile { to: vec![stop], ..Default::default() }),
            ..Default::default()
        })
    }

    /// The part of a box, round where it was begun, that has no ground above a height: first in x, and then in y.
    fn short_of_ledges(&self, min: Vec2, max: Vec2, floor: f32) -> Option<(Vec2, Vec2)> {
        let (limits, last) = ([min.as_ivec2(), max.as_ivec2() - 1], self.stage.terrain.size() - 1);
        let mut ends = [self.from.at.as_ivec2().min(limits[1]).max(limits[0]).min(last); 2];
        for (axis, end, way) in [(0, 0, -1), (0, 1, 1), (1, 0, -1), (1, 1, 1)] {
            while ends[end][axis] != limits[end][axis] {
                let mut edge = ends;
                edge.iter_mut().for_each(|corner| corner[axis] = ends[end][axis] + way);
                if self.stage.terrain.highest(Pixels { first: edge[0], last: edge[1] }).z() > floor {
                    break;
                }
                ends[end][axis] += way;
            }
        }
        ends[1].cmpgt(ends[0]).all().then(|| (ends[0].as_vec2(), (ends[1] + 1).as_vec2()))
    }

    /// The point of a floor or a face that the pointer is on.
    fn surface(&self) -> Vec3 {
        match self.from.view {
            View::Picture => surface_at(Pointer { at: self.to, ..self.from }.flat(), self.stage),
            View::Plan => self.to.round().extend(ground_at(self.to.round(), self.stage)),
        }
    }

    /// The chosen picture, with the fields that it has in other stages.
    fn picture(&self, list: &str, at: Option<String>) -> Option<String> {
        let artwork = self.toolbox.artwork.as_ref()?;
        let suits =
            |name: &str| ["frames", "ticks"].contains(&name) || (artwork.list == Some(list) && name != "at");
        let fields = artwork
            .fields
            .iter()
            .filter(|(name, _)| suits(name))
            .map(|(name, value)| format!(", {name}: {value}"));
        let at = at.map(|at| format!(", at: {at}")).unwrap_or_default();
        Some(format!("(picture: {}{at}{})", quoted(&artwork.name), fields.collect::<String>()))
    }

    fn layer(&self, document: &mut Document) -> Option<ValuePath> {
        let name = if self.toolbox.in_front { "foreground" } else { "layers" };
        let usual = self.toolbox.artwork.as_ref()?.fields.iter().find(|(name, _)| name == "at");
        let usual = usual.and_then(|(_, at)| ron::from_str::<(f32, f32)>(at).ok()).unwrap_or_default();
        let at = Vec2::from(usual) + (self.to - self.from.at).round();
        let (list, layer) =
            (ValuePath::to(name), self.picture(name, (at != Vec2::ZERO).then(|| tuple(at.to_array())))?);
        match (document.get(&list), &self.toolbox.usual_layers) {
            (None, Some(usual)) if name == "layers" && usual != "None" => document.set(&list, usual)?,
            (Some("None"), _) => document.set(&list, "[]")?,
            _ => {}
        }
        // What follows less of the camera's movement is farther off, and so is drawn first.
        let mut path = document.push(&list, &layer)?;
        let parallax = |document: &Document, layer: &ValuePath| {
            document.read(&layer.field("parallax").item(0)).unwrap_or(1.0f32)
        };
        while let Some(before) =
            path.neighbour(-1).filter(|before| parallax(document, before) > parallax(document, &path))
        {
            document.swap(&before, &path)?;
            path = before;
        }
        Some(path)
    }

    /// A grid whose cells rise along an axis, from one height to another.
    fn stairs(&self, min: Vec2, max: Vec2, axis: usize, ends: (i16, i16)) -> Option<ShapeFile> {
        let wanted = i32::from(ends.0.abs_diff(ends.1).div_ceil(RISER));
        let cells =
            |side: i32| ((max - min) / side as f32).round().as_ivec2().clamp(IVec2::ONE, IVec2::splat(256));
        // A short flight takes smaller cells, so that its steps stay low enough to walk up.
        let sides = [self.toolbox.snap.clamp(8, 16), 8];
        let side = sides.into_iter().find(|&side| cells(side)[axis] >= wanted).unwrap_or(4);
        let count = cells(side);
        // The lowest step is one up from the foot, and the highest is level with the head.
        let steps = count[axis].min(35).min(wanted).max(1);
        let step_at = |cell: i32| cell * steps / count[axis];
        let letter = |step: i32| char::from_digit(step as u32 + 1, 36);
        let (first, last) = (i32::from(ends.0), i32::from(ends.1));
        let ends_at_head = i32::from(last > first);
        let height = |step: i32| first + (last - first) * (step + ends_at_head) / steps;
        let legend = (0..steps).map(|step| Some((letter(step)?, GroundFile::Flat(Whole(height(step))))));
        let row = |y| (0..count.x).map(|x| letter(step_at([x, y][axis]))).collect::<Option<String>>();
        Some(ShapeFile::Grid {
            at: min.into(),
            cell: Whole(side),
            legend: Entries(legend.collect::<Option<_>>()?),
            rows: (0..count.y).map(row).collect::<Option<_>>()?,
            material: self.toolbox.material.clone(),
            materials: Entries::default(),
        })
    }

    /// The foot of the face, of the terrain or of a solid, that is nearest to a point in y.
    fn front_edge_near(&self, point: Vec2) -> Option<Vec2> {
        const REACH: i32 = 24;
        let height = |y: f32| self.stage.terrain.height(point.x, y);
        let solids = self.stage.objects.iter().filter(|object| self.stage.library.kind(object.kind).solid);
        let front =
            |bounds: Aabb| (bounds.min.x..bounds.max.x).contains(&point.x).then(|| bounds.max.y.ceil());
        let fronts: Vec<_> = solids.filter_map(|object| front(object.body.bounds())).collect();
        let is_front = |y: &f32| {
            fronts.contains(y)
                || matches!((height(y - 1.0), height(*y)), (Height::Floor(top), Height::Floor(foot)) if top - foot > 8)
        };
        let outward = (0..=REACH).flat_map(|away| [away, -away]);
        outward.map(|away| point.y.round() + away as f32).find(is_front).map(|y| point.with_y(y))
    }
}
