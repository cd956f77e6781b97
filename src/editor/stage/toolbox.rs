//! The tools, their settings, and a stroke that is under way.

use std::sync::Arc;

use glam::Vec2;

use super::{Grip, View};
use crate::content::Stage;
use crate::editor::{Artwork, ValuePath};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Brush {
    /// Gives cells the toolbox's height.
    #[default]
    Set,
    /// Lifts them by a step.
    Raise,
    /// Sinks them by a step.
    Lower,
    /// Gives each the mean height of those round it.
    Smooth,
    /// Lays a slope from the height at which the stroke began to that at which it ends.
    Slope,
    /// Sets every cell that joins the one pressed and has its height.
    Fill,
    /// Takes the height and material under the pointer into the toolbox.
    Pick,
    /// Makes cells leave the ground beneath them alone.
    Erase,
}

impl Brush {
    /// Every brush, and what it does.
    pub const ALL: [(Self, &str); 8] = [
        (Self::Set, "Give cells the chosen height."),
        (Self::Raise, "Lift cells by 8 px."),
        (Self::Lower, "Sink cells by 8 px."),
        (Self::Smooth, "Even cells out with those round them."),
        (Self::Slope, "Paint a slope from where the stroke begins to where it ends."),
        (Self::Fill, "Give the chosen height to all the level ground round a cell."),
        (Self::Pick, "Take the height and material under the pointer."),
        (Self::Erase, "Bring back the ground that was under cells."),
    ];
    /// How far raising and lowering go, in px.
    pub const STEP: i16 = 8;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Select,
    Brush,
    Rect,
    Polygon,
    Ramp,
    Stairs,
    Pit,
    Wall,
    Profile,
    Object,
    Prop,
    Layer,
    Ladder,
    Lift,
    Path,
    Start,
    Exit,
    Checkpoint,
    Door,
    Wave,
    Rule,
}

impl Tool {
    /// Every tool, with its key and what it does.
    pub const ALL: [(Self, char, &str); 21] = [
        (Self::Select, 'V', "Click a thing, or drag round several; Shift adds. Drag it or its handles."),
        (Self::Brush, 'B', "Paint the cells of a grid. A grid is made where there is none."),
        (Self::Rect, 'R', "Drag out level ground at the chosen height."),
        (Self::Polygon, 'G', "Click each corner, then press Enter or click the first again."),
        (Self::Ramp, 'A', "Drag out a ramp up to a ledge, or else to the chosen height."),
        (Self::Stairs, 'T', "Drag out stairs up to a ledge, or else to the chosen height."),
        (Self::Pit, 'P', "Drag out a pit."),
        (Self::Wall, 'W', "Drag out an invisible wall."),
        (
            Self::Profile,
            'X',
            "Drag a line, or click for one across the view, to see the ground from the side.",
        ),
        (Self::Object, 'O', "Click to place the chosen kind."),
        (Self::Prop, 'D', "Click to stand the chosen picture on a floor, or hang it on a wall."),
        (Self::Layer, 'Y', "Click to add the chosen picture as a layer, and drag to move it."),
        (Self::Ladder, 'L', "Click on the front of a ledge."),
        (Self::Lift, 'F', "Drag out a lift. It rises to the ledge beside it, or else to the chosen height."),
        (Self::Path, 'H', "Click to add a stop, at the chosen height, to the selected object's path."),
        (Self::Start, 'S', "Click where the players enter."),
        (Self::Exit, 'E', "Drag out the exit."),
        (Self::Checkpoint, 'K', "Click to place a checkpoint."),
        (Self::Door, 'I', "Drag from a doorway to where it leads."),
        (Self::Wave, 'N', "Drag out the trigger of a new wave."),
        (Self::Rule, 'U', "Drag out the trigger of a new rule."),
    ];

    pub fn lays_ground(self) -> bool {
        matches!(self, Self::Brush | Self::Rect | Self::Polygon | Self::Ramp | Self::Stairs)
    }

    /// What to say when a stroke has made nothing.
    pub fn why_idle(self) -> Option<&'static str> {
        Some(match self {
            Self::Start | Self::Exit => return None,
            Self::Ladder => "No ledge's front is near there.",
            Self::Path => "Select an object first.",
            Self::Prop | Self::Layer => "Choose a picture first.",
            Self::Door => "Drag from the doorway to where it leads.",
            _ => "Drag further across.",
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Toolbox {
    pub tool: Tool,
    pub brush: Brush,
    /// In cells.
    pub brush_width: i32,
    /// The height of new ground, in px.
    pub height: i16,
    /// The material of new ground; with none, the stage's own.
    pub material: Option<String>,
    pub kind: String,
    /// The enemy of new waves.
    pub enemy: String,
    /// The picture of new props and layers.
    pub artwork: Option<Artwork>,
    /// Whether new layers go in the foreground.
    pub in_front: bool,
    /// The game's `layers`, as RON. A stage that has none of its own starts from them.
    pub usual_layers: Option<String>,
    /// Places are rounded to this many pixels.
    pub snap: i32,
    /// Whether, in the picture, the pointer marks the top of new ground and not its foot, as when tracing a painting.
    pub trace_tops: bool,
    /// The axis that ramps and stairs rise along, 0 for x and 1 for y; with none, the drag's longer side.
    pub rise_axis: Option<usize>,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Select,
            brush: Brush::Set,
            brush_width: 1,
            height: 32,
            material: None,
            kind: "thug".to_owned(),
            enemy: "thug".to_owned(),
            artwork: None,
            in_front: false,
            usual_layers: None,
            snap: 8,
            trace_tops: false,
            rise_axis: None,
        }
    }
}

impl Toolbox {
    /// A point rounded to the grid.
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        let snap = self.snap.max(1) as f32;
        (point / snap).round() * snap + 0.0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointer {
    /// The ground that it is on.
    pub at: Vec2,
    /// The height of the level that it is taken to move on.
    pub z: f32,
    pub view: View,
    /// How near it must be to a grip to take it, in px of ground.
    pub reach: f32,
    /// Whether it adds to the selection.
    pub adds: bool,
}

impl Pointer {
    /// Where it is in its view.
    pub fn flat(&self) -> Vec2 {
        self.view.flatten(self.at.extend(self.z))
    }
}

/// A press that has not ended.
pub(super) struct Stroke {
    /// The stage as it was.
    pub before: Arc<Stage>,
    pub from: Pointer,
    pub to: Vec2,
    pub gesture: Gesture,
}

pub(super) enum Gesture {
    /// The brush has been at these places. With a height, each is given that.
    Painting(Vec<(Vec2, Option<i16>)>),
    /// Laying out something new, for the object that was selected if it is a stop on a path.
    Drawing(Option<ValuePath>),
    /// Moving the things that have these grips.
    Moving(Vec<Grip>),
    /// Dragging one grip alone.
    Reshaping(Grip),
    Polygon(Vec<Vec2>),
    /// Dragging round things, to add them to these.
    Marquee(Vec<ValuePath>),
    /// Laying the line of the side profile.
    Line,
}
