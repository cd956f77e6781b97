//! Sorts a level's commands by what they are for, and notes those that a stage has no use for.

use super::lines::{Line, lines};
use crate::import::notes::{Note, Notes, brief};

const MOST_COMMANDS: usize = 100_000;
const MOST_OF_EACH: usize = 4096;
const MOST_RAMPS: usize = 256;
const MOST_LAYERS: usize = 64;

/// A file with none of these is not a level.
const SIGNS_OF_A_LEVEL: [&str; 8] =
    ["panel", "order", "background", "wall", "hole", "basemap", "spawn", "spawn1"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Direction {
    #[default]
    Right,
    RightAndBack,
    Left,
    /// Toward or away from the viewer.
    InDepth,
    Ride,
}

impl Direction {
    pub fn is_sideways(self) -> bool {
        !matches!(self, Self::InDepth | Self::Ride)
    }
}

/// Something that happens when the level has scrolled `at` px.
pub(crate) struct Cue<'a> {
    pub at: i32,
    pub event: Event<'a>,
}

pub(crate) enum Event<'a> {
    Spawn(Spawn<'a>),
    /// The screen is held until no enemy is left. Holds the command's line number.
    Wait(usize),
    /// From now on, at most this many enemies are there at once.
    Group(usize),
}

#[derive(Default)]
pub(crate) struct Spawn<'a> {
    pub line: usize,
    pub model: &'a str,
    /// From the screen's left edge, in depth, and above the ground.
    pub coords: [i32; 3],
    pub boss: bool,
    /// It comes only when there are this many players besides the first.
    pub further_players: u8,
}

#[derive(Default)]
pub(crate) struct Level<'a> {
    pub walls: Vec<Line<'a>>,
    pub holes: Vec<Line<'a>>,
    pub ramps: Vec<Line<'a>>,
    pub blocked: Option<usize>,
    pub end_hole: Option<usize>,
    pub panels: Vec<Line<'a>>,
    pub orders: Vec<Line<'a>>,
    pub front_panels: Vec<Line<'a>>,
    pub layers: Vec<Line<'a>>,
    /// How fast the background moves by itself. It is positive toward the left.
    pub background_speed: f32,
    pub direction: Direction,
    pub start: Option<Line<'a>>,
    pub cues: Vec<Cue<'a>>,
    /// The event that the next `at` will close, and its line.
    open: Option<(usize, Event<'a>)>,
}

impl<'a> Level<'a> {
    pub fn read(text: &'a str, notes: &mut Notes) -> Result<Self, Note> {
        if !lines(text).any(|line| SIGNS_OF_A_LEVEL.contains(&line.command.as_str())) {
            let message = "this is neither a Tiled map (.tmx) nor an OpenBOR level: it has no level command, \
                such as `panel`, `wall` or `spawn`";
            return Err(notes.refusal(None, message));
        }
        let mut level = Self::default();
        for (count, line) in (1..).zip(lines(text)) {
            let number = line.number;
            level.take(line, notes);
            if let Some((limit, what)) = level.broken_limit(count) {
                return Err(notes.refusal(number, format_args!("the limit is {limit} {what}")));
            }
        }
        level.begin(None, notes);
        Ok(level)
    }

    fn broken_limit(&self, commands: usize) -> Option<(usize, &'static str)> {
        let counts = [
            (commands, MOST_COMMANDS, "commands"),
            (self.walls.len(), MOST_OF_EACH, "walls"),
            (self.holes.len(), MOST_OF_EACH, "holes"),
            (self.cues.len(), MOST_OF_EACH, "spawns, waits and groups"),
            (self.ramps.len(), MOST_RAMPS, "basemaps"),
            (self.layers.len() + self.front_panels.len(), MOST_LAYERS, "layers and front panels"),
            (self.panels.len(), MOST_LAYERS, "panels"),
        ];
        counts.into_iter().find(|(count, limit, _)| count > limit).map(|(_, limit, what)| (limit, what))
    }

    fn take(&mut self, line: Line<'a>, notes: &mut Notes) {
        let number = line.number;
        match line.command.as_str() {
            "wall" => self.walls.push(line),
            "hole" => self.holes.push(line),
            "basemap" => self.ramps.push(line),
            "blocked" => self.blocked = (line.whole(0) != 0).then_some(number),
            "endhole" => self.end_hole = (line.whole(0) != 0).then_some(number),
            "panel" => self.panels.push(line),
            "order" => self.orders.push(line),
            "frontpanel" => self.front_panels.push(line),
            "background" => self.layers.insert(0, line),
            "bglayer" | "fglayer" | "layer" => self.layers.push(line),
            "bgspeed" => self.background_speed = line.value(0) * if line.whole(1) == 0 { 1.0 } else { -1.0 },
            "direction" => self.turn(&line, notes),
            "spawn1" => self.start = Some(line),
            "spawn" => {
                let spawn = Spawn { line: number, model: line.word(0), ..Spawn::default() };
                self.begin(Some((number, Event::Spawn(spawn))), notes);
            }
            "wait" => self.begin(Some((number, Event::Wait(number))), notes),
            "group" => {
                if (1..line.whole(1)).contains(&line.whole(0)) {
                    notes.add(number, "a group's minimum is left out: each enemy is replaced as it falls");
                }
                self.begin(Some((number, Event::Group(line.whole(1).max(1) as usize))), notes);
            }
            "at" => self.cues.extend(self.open.take().map(|(_, event)| Cue { at: line.whole(0), event })),
            _ => self.describe_spawn(&line, notes),
        }
    }

    fn begin(&mut self, event: Option<(usize, Event<'a>)>, notes: &mut Notes) {
        if let Some((line, _)) = std::mem::replace(&mut self.open, event) {
            notes.add(line, "this has no `at`, so it never happens and is left out");
        }
    }

    fn describe_spawn(&mut self, line: &Line, notes: &mut Notes) {
        match (line.command.as_str(), &mut self.open) {
            ("coords", Some((_, Event::Spawn(spawn)))) => spawn.coords = [0, 1, 2].map(|i| line.whole(i)),
            ("boss", Some((_, Event::Spawn(spawn)))) => spawn.boss = line.whole(0) != 0,
            ("2pspawn", Some((_, Event::Spawn(spawn)))) => spawn.further_players = 1,
            ("3pspawn", Some((_, Event::Spawn(spawn)))) => spawn.further_players = 2,
            ("4pspawn", Some((_, Event::Spawn(spawn)))) => spawn.further_players = 3,
            (command, _) => notes.add(line.number, format_args!("`{}` is left out", brief(command))),
        }
    }

    fn turn(&mut self, line: &Line, notes: &mut Notes) {
        self.direction = match line.word(0).to_ascii_lowercase().as_str() {
            "right" => Direction::Right,
            "both" | "rightleft" => Direction::RightAndBack,
            "left" | "leftright" => Direction::Left,
            "in" | "out" | "inout" | "outin" => Direction::InDepth,
            "up" | "down" => Direction::Ride,
            _ => return notes.add(line.number, "this is not a direction, and is left out"),
        };
        if !self.direction.is_sideways() {
            notes.add(line.number, "scrolling this way is left out: each wave follows the one before");
        }
    }
}
