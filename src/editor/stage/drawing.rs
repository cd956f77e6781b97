//! The text of the new things that tools make.

use glam::{IVec2, Vec2};

use super::{Document, Editor, Tool, ValuePath};
use crate::content::format::*;
use crate::physics::Aabb;
use crate::terrain::{Ground, Height};

/// A drag that is narrower than this, in px, makes nothing.
const LEAST_SIDE: f32 = 1.0;
/// The highest step of a flight of stairs, in px.
const RISER: u16 = 8;

impl Editor {
    pub(super) fn polygon(&self, corners: &[Vec2]) -> String {
        writing::value(&ShapeFile::Polygon {
            points: corners.iter().map(|&corner| corner.into()).collect(),
            ground: Ground::Flat(self.toolbox.height).into(),
            material: self.toolbox.material.clone(),
        })
    }

    /// Adds what the tool makes of a drag from ground of height `foot`, and returns its path.
    pub(super) fn draw(&self, from: Vec2, to: Vec2, foot: i16, document: &mut Document) -> Option<ValuePath> {
        let (from, exact, to, head) = (self.snapped(from), to, self.snapped(to), self.toolbox.height);
        let (min, max, way, place) = (from.min(to), from.max(to), to - from, Point::new(to, None));
        let [x, y] =
            [0, 1].map(|axis| (max[axis] - min[axis] >= LEAST_SIDE).then(|| Span::new(min[axis], max[axis])));
        // A level drag makes a region that runs from the back of the stage to its front.
        let region = x.map(|_| Ranges { x, y, z: None });
        let axis = self.toolbox.rise_axis.unwrap_or(usize::from(way.y.abs() > way.x.abs()));
        let ends = if way[axis] < 0.0 { (head, foot) } else { (foot, head) };
        let rect = |ground: Ground| {
            let material = self.toolbox.material.clone().filter(|_| ground != Ground::Wall);
            let shape = ShapeFile::Rect { x: x?, y: y?, ground: ground.into(), material };
            Some(("terrain", writing::value(&shape)))
        };
        let mut set =
            |field, value: String| document.set(&ValuePath::to(field), &value).map(|()| ValuePath::to(field));
        let (list, value) = match self.toolbox.tool {
            Tool::Rect => rect(Ground::Flat(head))?,
            Tool::Ramp => rect([Ground::SlopeX, Ground::SlopeY][axis](ends.0, ends.1))?,
            Tool::Pit => rect(Ground::Pit)?,
            Tool::Wall => rect(Ground::Wall)?,
            Tool::Stairs => ("terrain", writing::value(&x.and(y).and(self.stairs(min, max, axis, ends))?)),
            Tool::Object => {
                let kind = self.toolbox.kind.clone();
                ("objects", writing::value(&ObjectFile { kind, at: place, ..Default::default() }))
            }
            Tool::Ladder => {
                let at = self.front_edge_near(exact.with_x(to.x))?.into();
                ("ladders", writing::value(&LadderFile { at, ..Default::default() }))
            }
            Tool::Checkpoint => ("checkpoints", writing::value(&place)),
            Tool::Wave => {
                let enemies =
                    vec![EntryFile { kind: "thug".to_owned(), count: Some(Whole(2)), ..Default::default() }];
                ("waves", writing::value(&WaveFile { trigger: Some(region?), enemies, ..Default::default() }))
            }
            Tool::Rule => {
                let when = TriggerFile::Enter { x: Some(x?), y, z: None };
                let then = vec![CommandFile::Say("Hello!".to_owned())];
                ("rules", writing::value(&RuleFile { r#for: None, when, r#if: None, repeat: None, then }))
            }
            Tool::Start => return set("start", writing::value(&place)),
            Tool::Exit => return set("exit", writing::value(&region?)),
            Tool::Path => {
                let object = self.selection.clone().filter(|path| path.last_field() == "objects")?;
                if document.get(&object.field("path")).is_none() {
                    document.set(&object.field("path"), &writing::value(&PathFile::default()))?;
                }
                let stop = writing::value(&Point::new(to, Some(head.into())));
                return document.push(&object.field("path").field("to"), &stop).map(|_| object);
            }
            Tool::Select | Tool::Brush | Tool::Polygon => return None,
        };
        document.push(&ValuePath::to(list), &value)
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
        // The first step is one up from the foot, and the last is level with the head.
        let steps = count[axis].min(35).min(wanted).max(1);
        let step_at = |cell: i32| cell * steps / count[axis];
        let letter = |step: i32| char::from_digit(step as u32 + 1, 36);
        let (first, last) = (i32::from(ends.0), i32::from(ends.1));
        let ends_at_head = i32::from(ends.1 == self.toolbox.height);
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
