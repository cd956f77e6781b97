//! What dragging a grip does to the text.

use glam::{Vec2, Vec3};

use super::{Grip, Hold, Toolbox, View, ground_at, surface_at};
use crate::content::Stage;
use crate::editor::literals::{number, tuple};
use crate::editor::{Document, ValuePath};

/// A drag that is shorter than this is a click, in px.
const LEAST_DRAG: f32 = 1.5;

/// How far the pointer has gone in a view, over the stage as it was before.
#[derive(Clone, Copy)]
pub(super) struct Drag<'a> {
    pub view: View,
    pub by: Vec2,
    pub toolbox: &'a Toolbox,
    pub stage: &'a Stage,
}

impl Drag<'_> {
    /// Moves things by their grips. Pictures go by eye, and everything else by the grid.
    pub fn move_all(&self, grips: &[Grip], document: &mut Document) -> Option<()> {
        let Self { view, by, toolbox, stage } = *self;
        (by.length() >= LEAST_DRAG).then_some(())?;
        let is_picture = |grip: &Grip| {
            matches!(grip.hold, Hold::Offset(_)) || grip.path.first(1) == ValuePath::to("props")
        };
        match grips {
            [prop, Grip { hold: Hold::Altitude, .. }] if is_picture(prop) && view == View::Picture => {
                document.set(&prop.path, &place_on(surface_at(view.flatten(prop.at) + by, stage), stage))
            }
            _ => shift_all(
                grips,
                if grips.iter().all(is_picture) { by.round() } else { toolbox.snapped(by) },
                document,
            ),
        }
    }

    /// Drags one grip alone.
    pub fn reshape(&self, grip: &Grip, document: &mut Document) -> Option<()> {
        let Self { view, by, toolbox, stage } = *self;
        (by.length() >= LEAST_DRAG).then_some(())?;
        let (Grip { path, at, hold }, step) = (grip, toolbox.snapped(by));
        match *hold {
            Hold::Point | Hold::Offset(_) => shift(grip, step, document),
            Hold::Corner(_) => {
                move_corner(grip, toolbox.snapped(at.truncate() + by) - at.truncate(), stage, document)
            }
            Hold::Height => document.set(path, &number(toolbox.snapped(Vec2::X * (at.z - by.y)).x)),
            Hold::Altitude => document.set(path, &tuple([at.x, at.y, at.z - step.y])),
            Hold::Size(size) => {
                document.set(path, &tuple((size + step.extend(0.0) * 2.0).max(Vec3::ONE).to_array()))
            }
            Hold::Screen => document.set(path, &number(toolbox.snapped(at.truncate() + by).x.max(0.0))),
            Hold::Entrance(corner, _) => {
                let pixel = view.flatten(*at) + by;
                let entrance = match pixel - corner {
                    from_corner if from_corner.x < 0.0 => "Left".to_owned(),
                    from_corner if from_corner.x > stage.game.view.x as f32 => "Right".to_owned(),
                    from_corner if from_corner.y < 0.0 => "Above".to_owned(),
                    _ => format!("Door(at: {})", tuple(doorway_at(pixel, stage).to_array())),
                };
                document.set(path, &entrance)
            }
        }
    }
}

pub(super) fn shift_all(grips: &[Grip], by: Vec2, document: &mut Document) -> Option<()> {
    grips.iter().try_for_each(|grip| shift(grip, by, document))
}

/// A point as RON, with its height only if it is off the ground.
pub(super) fn place_on(point: Vec3, stage: &Stage) -> String {
    let count = if point.z == ground_at(point.truncate(), stage) { 2 } else { 3 };
    tuple(point.to_array().into_iter().take(count))
}

/// Moves a grip along with its thing. An axis that a region leaves out stays out.
fn shift(grip: &Grip, by: Vec2, document: &mut Document) -> Option<()> {
    for axis in (0..2).filter(|&axis| by[axis] != 0.0) {
        let value = number(grip.at[axis] + by[axis]);
        match grip.hold {
            Hold::Point => document.set(&grip.path.item(axis), &value)?,
            Hold::Corner(ends) => {
                _ = document.set(&grip.path.field(["x", "y"][axis]).item(ends[axis]), &value)
            }
            Hold::Offset(offset) => document.set(&grip.path, &tuple((offset + by).to_array()))?,
            Hold::Screen if axis == 0 && document.get(&grip.path).is_some() => {
                document.set(&grip.path, &value)?
            }
            _ => {}
        }
    }
    Some(())
}

/// A place on the floor at a pixel of the picture, or in front of the face there, with room to stand.
fn doorway_at(pixel: Vec2, stage: &Stage) -> Vec2 {
    const ROOM: f32 = 4.0;
    let surface = surface_at(pixel, stage);
    let is_on_floor = surface.z == ground_at(surface.truncate(), stage);
    let place = surface.truncate() + if is_on_floor { Vec2::ZERO } else { Vec2::Y * ROOM };
    place.min(stage.terrain.size().as_vec2() - ROOM * 2.0).max(Vec2::splat(ROOM))
}

fn move_corner(grip: &Grip, by: Vec2, stage: &Stage, document: &mut Document) -> Option<()> {
    let ranges = ["x", "y"].map(|axis| grip.path.field(axis));
    for (axis, range) in ranges.iter().enumerate() {
        if by[axis] != 0.0 && document.get(range).is_none() {
            document.set(range, &tuple([0, stage.terrain.size()[axis]]))?;
        }
    }
    shift(grip, by, document)?;
    // A corner that is dragged past the opposite one turns the range round.
    for range in ranges {
        match document.read::<(f32, f32)>(&range) {
            Some((from, to)) if from == to => return None,
            Some((from, to)) if from > to => document.swap(&range.item(0), &range.item(1))?,
            _ => {}
        }
    }
    Some(())
}
