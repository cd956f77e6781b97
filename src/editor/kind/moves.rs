//! The changes that a move's timeline and its boxes make.

use std::cmp::Ordering;

use glam::{IVec2, Vec3};

use crate::content::{Kind, Sheet};
use crate::editor::literals::{quoted, tuple};
use crate::editor::{Edit, Form, ValuePath};
use crate::physics::Aabb;

/// Inputs to offer for a new move. None is pressed by chance in walking about.
const INPUTS: [&str; 5] =
    ["down forward punch", "down back punch", "down back kick", "up down punch", "up down kick"];
/// The least width and height of a hit box that is guessed, in px.
const LEAST_BOX: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoxSort {
    Hit,
    Hurt,
}

impl Form<'_> {
    /// Adds a move that shows an animation, with a blow on the step that reaches farthest. A hero is given an input
    /// for it, and an enemy's mind is told of it.
    pub fn new_move(&self, name: &str, animation: &str) -> Option<Vec<Edit>> {
        let (kind, moves) = (self.kind?, ValuePath::to("moves"));
        let sheet = kind.look.sheet.as_deref()?;
        let shown = &sheet.animations[sheet.find(animation)?];
        // Every move has a wind-up, a blow and a recovery, though one cell may have to do for several.
        let count = shown.cells.len().max(3);
        let reach = |step: &usize| limb_box(kind, sheet, shown.cell(*step)).max.x as i32;
        let blow = (1..count).rev().max_by_key(reach)?;
        // An animation whose steps have times of their own keeps them.
        let is_timed = shown.ticks.iter().any(|&ticks| ticks != shown.ticks[0]);
        let frame = |step: usize| {
            let usual = match step.cmp(&blow) {
                Ordering::Less => (6 / blow).max(2),
                Ordering::Equal => 4,
                Ordering::Greater => (12 / (count - 1 - blow)).max(3),
            };
            let ticks = shown.ticks.get(step).filter(|_| is_timed).map_or(usual, |&ticks| ticks as usize);
            if step != blow {
                return format!("(ticks: {ticks})");
            }
            format!("(ticks: {ticks}, sound: \"swing\", hit: {})", blow_in(kind, sheet, shown.cell(step)))
        };
        let mut frames: Vec<_> = (0..count).map(frame).collect();
        frames.extend((blow == count - 1).then(|| "(ticks: 12, show: 0)".to_owned()));
        let is_free = |input: &&str| !self.document.text().contains(&quoted(input));
        let input = INPUTS.into_iter().find(is_free).filter(|_| kind.minds.is_empty());
        let fields = [("animation", (animation != name).then_some(animation)), ("input", input)];
        let fields: String =
            fields.iter().filter_map(|(key, text)| Some(format!("{key}: {}, ", quoted((*text)?)))).collect();
        let value = format!("({fields}frames: [\n    {},\n])", frames.join(",\n    "));
        let attack = Edit::Push(ValuePath::to("mind").field("attacks"), format!("(move: {})", quoted(name)));
        Some(
            [Edit::Put(moves, quoted(name), value)]
                .into_iter()
                .chain((!kind.minds.is_empty()).then_some(attack))
                .collect(),
        )
    }

    /// Changes the box at a path from `old` to `new`. Only the ranges that differ are written.
    pub fn reshape(&self, path: &ValuePath, old: Aabb, new: Aabb) -> Vec<Edit> {
        let is_new = self.document.get(path).is_none();
        let differs = |axis: &usize| old.min[*axis] != new.min[*axis] || old.max[*axis] != new.max[*axis];
        let axes = (0..3).filter(|axis| differs(axis) || (is_new && *axis != 1));
        axes.map(|axis| Edit::Set(path.field(["x", "y", "z"][axis]), tuple([new.min[axis], new.max[axis]])))
            .collect()
    }

    /// Gives a frame that has none a blow, where its picture reaches out.
    pub fn new_blow(&self, frame: &ValuePath, cell: u16) -> Option<Edit> {
        Some(Edit::Set(frame.field("hit"), blow_in(self.kind?, self.kind?.look.sheet.as_deref()?, cell)))
    }
}

impl BoxSort {
    /// Where a frame has this box.
    pub fn path_in(self, frame: &ValuePath) -> ValuePath {
        match self {
            Self::Hit => frame.field("hit").field("box"),
            Self::Hurt => frame.field("hurt"),
        }
    }
}

/// A hit, as RON, where a cell reaches out.
fn blow_in(kind: &Kind, sheet: &Sheet, cell: u16) -> String {
    let bounds = limb_box(kind, sheet, cell);
    let [x, z] = [0, 2].map(|axis| tuple([bounds.min[axis], bounds.max[axis]]));
    format!("(box: (x: {x}, z: {z}), damage: 8)")
}

/// The box round whatever of a cell is farthest in front of the body, reaching back to the body.
fn limb_box(kind: &Kind, sheet: &Sheet, cell: u16) -> Aabb {
    let (corner, body) = (sheet.corner_of(cell), kind.usual_box());
    let pixels = (0..sheet.cell.y).flat_map(|y| (0..sheet.cell.x).map(move |x| IVec2::new(x, y)));
    let drawn =
        pixels.filter(|at| sheet.picture.row(corner.y + at.y)[(corner.x + at.x) as usize].alpha() > 0);
    let drawn: Vec<_> = drawn
        .map(|at| Vec3::new((at.x - sheet.origin.x) as f32, 0.0, (sheet.origin.y - at.y) as f32))
        .collect();
    let tip = drawn.iter().map(|at| at.x).fold(body.max.x + LEAST_BOX - 2.0, f32::max);
    let limb =
        drawn.iter().filter(|at| at.x > f32::midpoint(body.max.x, tip)).map(|&at| Aabb::between(at, at));
    let limb = limb.reduce(|all, one| all.union(&one)).unwrap_or(Aabb::between(body.centre(), body.centre()));
    let spare = ((LEAST_BOX - limb.size().z) * 0.5).max(1.0).ceil();
    Aabb {
        min: Vec3::new(2.0, 0.0, limb.min.z.floor() - spare),
        max: Vec3::new(tip + 2.0, 0.0, limb.max.z.ceil() + spare),
    }
}
