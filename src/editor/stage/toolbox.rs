//! The tools, their settings, and a stroke that is under way.

use std::collections::BTreeSet;

use glam::Vec2;

use super::{Document, Grip};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Brush {
    /// Gives cells the toolbox's height.
    #[default]
    Set,
    /// Lifts them by a step.
    Raise,
    /// Sinks them by a step.
    Lower,
    /// Sets every cell that joins the one pressed and has its height.
    Fill,
    /// Takes the height and material under the pointer into the toolbox.
    Pick,
    /// Makes cells leave the ground beneath them alone.
    Erase,
}

impl Brush {
    pub const ALL: [Self; 6] = [Self::Set, Self::Raise, Self::Lower, Self::Fill, Self::Pick, Self::Erase];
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
    Start,
    Exit,
    Object,
    Ladder,
    Path,
    Wave,
    Rule,
    Checkpoint,
}

impl Tool {
    /// Every tool, with its key and what it does.
    pub const ALL: [(Self, char, &str); 16] = [
        (
            Self::Select,
            'V',
            "Click a thing to select it. Drag it, its corners, or its round handle for height.",
        ),
        (Self::Brush, 'B', "Paint the cells of a grid. A grid is made where there is none."),
        (Self::Rect, 'R', "Drag out level ground at the chosen height."),
        (Self::Polygon, 'G', "Click each corner, then press Enter or click the first again."),
        (Self::Ramp, 'A', "Drag from the ramp's foot to its head, which gets the chosen height."),
        (Self::Stairs, 'T', "Drag from the foot of the stairs to their head, which gets the chosen height."),
        (Self::Pit, 'P', "Drag out a pit."),
        (Self::Wall, 'W', "Drag out an invisible wall."),
        (Self::Start, 'S', "Click where the players enter."),
        (Self::Exit, 'E', "Drag out the exit."),
        (Self::Object, 'O', "Click to place the chosen kind."),
        (Self::Ladder, 'L', "Click on the front of a ledge."),
        (Self::Path, 'H', "Click to add a stop, at the chosen height, to the selected object's path."),
        (Self::Wave, 'N', "Drag out the trigger of a new wave."),
        (Self::Rule, 'U', "Drag out the trigger of a new rule."),
        (Self::Checkpoint, 'K', "Click to place a checkpoint."),
    ];

    pub fn lays_ground(self) -> bool {
        matches!(self, Self::Brush | Self::Rect | Self::Polygon | Self::Ramp | Self::Stairs)
    }

    /// What to say when a stroke has made nothing.
    pub fn why_idle(self) -> &'static str {
        match self {
            Self::Start | Self::Exit => "",
            Self::Ladder => "No ledge's front is near there.",
            Self::Path => "Select an object first.",
            _ => "Drag further, both across and down.",
        }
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
            tool: Tool::Brush,
            brush: Brush::Set,
            brush_width: 1,
            height: 32,
            material: None,
            kind: "thug".to_owned(),
            snap: 8,
            trace_tops: false,
            rise_axis: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointer {
    pub at: Vec2,
    /// How near it must be to a grip to take it, in px of ground.
    pub reach: f32,
}

/// A press that has not ended.
pub(crate) struct Stroke {
    pub before: Document,
    pub from: Vec2,
    pub gesture: Gesture,
}

pub(crate) enum Gesture {
    Painting {
        last: Vec2,
        painted: Painted,
    },
    /// Laying out something new, from ground of this height.
    Drawing(i16),
    /// Moving these grips; just one reshapes.
    Dragging(Vec<Grip>),
    Polygon(Vec<Vec2>),
}

/// The cells that a stroke has painted, by grid, so that it raises each only once.
pub(crate) type Painted = BTreeSet<(usize, [i32; 2])>;
