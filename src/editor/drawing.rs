//! The text of the new things that tools make.

use glam::{IVec2, Vec2};

use super::{Document, Editor, Tool, ValuePath};
use crate::terrain::Height;

/// A drag that is narrower than this, in px, makes nothing.
const LEAST_SIDE: f32 = 1.0;
/// The highest step of a flight of stairs, in px.
const RISER: u16 = 8;

fn pair(point: Vec2) -> String {
    format!("({}, {})", point.x, point.y)
}

impl Editor {
    fn material(&self) -> String {
        let name = self.toolbox.material.as_ref().and_then(|name| ron::to_string(name).ok());
        name.map(|name| format!(", material: {name}")).unwrap_or_default()
    }

    fn ground(&self, ground: &str) -> String {
        format!("ground: {ground}{}", self.material())
    }

    pub(super) fn polygon(&self, corners: &[Vec2]) -> String {
        let points = corners.iter().copied().map(pair).collect::<Vec<_>>().join(", ");
        format!("Polygon(points: [{points}], {})", self.ground(&format!("Flat({})", self.toolbox.height)))
    }

    /// Adds what the tool makes of a drag from ground of height `foot`, and gives the way to it.
    pub(super) fn draw(&self, from: Vec2, to: Vec2, foot: i16, document: &mut Document) -> Option<ValuePath> {
        let (from, exact, to, head) = (self.snapped(from), to, self.snapped(to), self.toolbox.height);
        let (min, max, way) = (from.min(to), from.max(to), to - from);
        let ranges = ((max - min).min_element() >= LEAST_SIDE)
            .then(|| format!("x: ({}, {}), y: ({}, {})", min.x, max.x, min.y, max.y));
        // A level drag makes a region that runs from the back of the stage to its front.
        let region =
            ranges.clone().or((max.x - min.x >= LEAST_SIDE).then(|| format!("x: ({}, {})", min.x, max.x)));
        let axis = self.toolbox.rise_axis.unwrap_or(usize::from(way.y.abs() > way.x.abs()));
        let ends = if way[axis] < 0.0 { (head, foot) } else { (foot, head) };
        let rect = |ground: &str| Some(("terrain", format!("Rect({}, {ground})", ranges.as_ref()?)));
        let (list, value) = match self.toolbox.tool {
            Tool::Rect => rect(&self.ground(&format!("Flat({head})")))?,
            Tool::Ramp => rect(&self.ground(&format!("{}{ends:?}", ["SlopeX", "SlopeY"][axis])))?,
            Tool::Pit => rect(&self.ground("Pit"))?,
            Tool::Wall => rect("ground: Wall")?,
            Tool::Stairs => ("terrain", self.stairs(min, max, axis, ends).filter(|_| ranges.is_some())?),
            Tool::Object => {
                ("objects", format!("(kind: {}, at: {})", ron::to_string(&self.toolbox.kind).ok()?, pair(to)))
            }
            Tool::Ladder => ("ladders", format!("(at: {})", pair(self.front_edge_near(exact.with_x(to.x))?))),
            Tool::Checkpoint => ("checkpoints", pair(to)),
            Tool::Wave => {
                ("waves", format!("(trigger: ({}), enemies: [\n    (kind: \"thug\", count: 2),\n])", region?))
            }
            Tool::Rule => ("rules", format!("(when: Enter({}), then: [Say(\"Hello!\")])", region?)),
            Tool::Start => {
                return document.set(&ValuePath::to("start"), &pair(to)).map(|()| ValuePath::to("start"));
            }
            Tool::Exit => {
                return document
                    .set(&ValuePath::to("exit"), &format!("({})", region?))
                    .map(|()| ValuePath::to("exit"));
            }
            Tool::Path => {
                let object = self.selection.clone().filter(|route| route.last_field() == "objects")?;
                if document.get(&object.field("path")).is_none() {
                    document.set(&object.field("path"), "(to: [])")?;
                }
                return document
                    .push(&object.field("path").field("to"), &format!("({}, {}, {head})", to.x, to.y))
                    .map(|_| object);
            }
            Tool::Select | Tool::Brush | Tool::Polygon => return None,
        };
        document.push(&ValuePath::to(list), &value)
    }

    /// A grid whose cells rise along an axis, from one height to another.
    fn stairs(&self, min: Vec2, max: Vec2, axis: usize, ends: (i16, i16)) -> Option<String> {
        let wanted = i32::from(ends.0.abs_diff(ends.1).div_ceil(RISER));
        let cells =
            |side: i32| ((max - min) / side as f32).round().as_ivec2().clamp(IVec2::ONE, IVec2::splat(256));
        // A short flight takes smaller cells, so that its steps stay low enough to walk up.
        let side = [self.toolbox.snap.clamp(8, 16), 8]
            .into_iter()
            .find(|&side| cells(side)[axis] >= wanted)
            .unwrap_or(4);
        let count = cells(side);
        // The first step is one up from the foot, and the last is level with the head.
        let steps = count[axis].min(35).min(wanted).max(1);
        let step_at = |cell: i32| cell * steps / count[axis];
        let letter = |step: i32| char::from_digit(step as u32 + 1, 36);
        let height = |step: i32| {
            i32::from(ends.0)
                + (i32::from(ends.1) - i32::from(ends.0)) * (step + i32::from(ends.1 == self.toolbox.height))
                    / steps
        };
        let legend: Vec<_> = (0..steps)
            .map(|step| Some(format!("{:?}: Flat({})", letter(step)?, height(step))))
            .collect::<Option<_>>()?;
        let row = |y| {
            Some(format!(
                "    \"{}\",\n",
                (0..count.x).map(|x| letter(step_at([x, y][axis]))).collect::<Option<String>>()?
            ))
        };
        let rows: String = (0..count.y).map(row).collect::<Option<_>>()?;
        let material = self.material();
        Some(format!(
            "Grid(at: {}, cell: {side}{material}, legend: {{{}}}, rows: [\n{rows}])",
            pair(min),
            legend.join(", ")
        ))
    }

    /// The foot of the face, of the terrain or of a solid, that is nearest to a point in y.
    fn front_edge_near(&self, point: Vec2) -> Option<Vec2> {
        const REACH: i32 = 24;
        let height = |y: f32| self.stage.terrain.height(point.x, y);
        let solids = self
            .stage
            .objects
            .iter()
            .filter(|object| self.stage.library.kind(object.kind).solid)
            .map(|object| object.body.bounds());
        let fronts: Vec<_> = solids
            .filter(|bounds| (bounds.min.x..bounds.max.x).contains(&point.x))
            .map(|bounds| bounds.max.y.ceil())
            .collect();
        let is_front = |y: &f32| {
            fronts.contains(y)
                || matches!((height(y - 1.0), height(*y)), (Height::Floor(top), Height::Floor(foot)) if top - foot > 8)
        };
        let nearest = (0..=REACH)
            .flat_map(|away| [away, -away])
            .map(|away| point.y.round() + away as f32)
            .find(is_front)?;
        Some(point.with_y(nearest))
    }
}
