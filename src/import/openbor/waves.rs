//! Turns spawns, waits and groups into waves, and finds the level's exit.

use glam::IVec2;

use super::game::Game;
use super::level::{Cue, Event, Level, Spawn};
use crate::import::built_in::{BOSSES, ENEMIES, FOOTPRINT};
use crate::import::notes::{Notes, brief};
use crate::import::plan::{Enemy, Entrance, Region, Wave};
use crate::import::survey::Survey;

/// How many enemies may be there at once before any `group`.
const USUAL_GROUP: usize = 100;
/// How far an enemy may be moved to where there is room, in px.
const REACH: i32 = 24;
/// The exit's width, and the least that a trigger is short of where the floor ends.
const EXIT_WIDTH: i32 = 48;

/// The waves, and the exit unless the last wave ends the level.
pub fn direct(
    level: &Level,
    game: &mut Game,
    ground: &mut Survey,
    notes: &mut Notes,
) -> (Vec<Wave>, Option<Region>) {
    let course = Course::new(level, game, ground);
    let mut director = Director {
        course,
        game,
        ground,
        notes,
        group: USUAL_GROUP,
        waves: Vec::new(),
        mark: None,
        goal: None,
    };
    for (at, cues) in moments(&level.cues) {
        director.moment(at, cues);
    }
    let Director { course, waves, goal, .. } = director;
    let exit = goal.or(waves.is_empty().then_some(course.end)).map(|goal| course.from(goal - EXIT_WIDTH));
    (waves, exit)
}

/// The cues that come at each scroll position. They are taken in order, so none is sooner than the one before.
fn moments<'a>(mut cues: &'a [Cue<'a>]) -> impl Iterator<Item = (i32, &'a [Cue<'a>])> {
    std::iter::from_fn(move || {
        let at = cues.first()?.at.max(0);
        let count = cues.iter().take_while(|cue| cue.at <= at).count();
        Some((at, cues.split_off(..count)?))
    })
}

/// The way through a level. Distances along it are from the end at which players start.
#[derive(Clone, Copy)]
struct Course {
    width: i32,
    screen: i32,
    leftward: bool,
    sideways: bool,
    /// The distance at which the floor ends.
    end: i32,
}

impl Course {
    fn new(level: &Level, game: &Game, ground: &Survey) -> Self {
        let (width, direction) = (ground.size().x, level.direction);
        let (leftward, sideways) = (direction.is_leftward(), direction.is_sideways());
        let course = Self { width, screen: game.screen.x, leftward, sideways, end: width };
        let has_floor = |x| game.band.clone().any(|y| ground.floor(IVec2::new(x, y)).is_some());
        let end = (0..width).rev().find(|&distance| has_floor(course.mirrored(distance)));
        Self { end: end.map_or(width, |distance| distance + 1), ..course }
    }

    /// Turns a column into a distance, or back.
    fn mirrored(self, x: i32) -> i32 {
        if self.leftward { self.width - 1 - x } else { x }
    }

    /// How far the screen has really moved at a scroll position.
    fn scrolled(self, at: i32) -> i32 {
        if self.sideways { at.min(self.width - self.screen) } else { 0 }
    }

    /// The x of the screen's left edge at a scroll position.
    fn left_edge(self, at: i32) -> i32 {
        if self.leftward { self.width - self.screen - self.scrolled(at) } else { self.scrolled(at) }
    }

    /// How far a player has come at a scroll position.
    fn mark(self, at: i32) -> i32 {
        let scrolled = self.scrolled(at);
        if scrolled == 0 { 0 } else { (scrolled + self.screen / 2).min(self.end - EXIT_WIDTH).max(0) }
    }

    /// Everything from a distance on, so that no jump can pass over it.
    fn from(self, distance: i32) -> Region {
        let distance = distance.clamp(0, self.width - 1);
        Region { x: if self.leftward { 0..self.width - distance } else { distance..self.width }, y: None }
    }
}

struct Director<'a> {
    course: Course,
    game: &'a mut Game,
    ground: &'a mut Survey,
    notes: &'a mut Notes,
    group: usize,
    waves: Vec<Wave>,
    /// The distance that starts the latest wave.
    mark: Option<i32>,
    /// The distance of the farthest model that ends the level when it is touched.
    goal: Option<i32>,
}

impl Director<'_> {
    fn moment(&mut self, at: i32, cues: &[Cue]) {
        let mut wave = Wave { trigger: None, lock: false, at_once: 1, enemies: Vec::new(), line: 0 };
        let mut wait = None;
        for cue in cues {
            match &cue.event {
                Event::Wait(line) => wait = Some(*line),
                Event::Group(most) => self.group = *most,
                Event::Spawn(spawn) => {
                    let Some(enemy) = self.enemy(spawn, at) else { continue };
                    if wave.enemies.is_empty() {
                        wave.line = spawn.line;
                    }
                    wave.enemies.push(enemy);
                    wave.at_once = wave.at_once.max(self.group.min(wave.enemies.len()));
                }
            }
        }
        if !wave.enemies.is_empty() {
            let mark = self.course.mark(at);
            wave.trigger = (self.mark.replace(mark).unwrap_or(0) != mark).then(|| self.course.from(mark));
            self.waves.push(wave);
        }
        // A wait with no enemies of its own is for those that came before it.
        match (wait, self.waves.last_mut()) {
            (Some(_), Some(wave)) if !wave.lock => wave.lock = true,
            (Some(line), _) => {
                self.notes.add(line, "this `wait` has no enemies to wait for, and is left out")
            }
            (None, _) => {}
        }
    }

    fn enemy(&mut self, spawn: &Spawn, at: i32) -> Option<Enemy> {
        let (line, model) = (spawn.line, brief(spawn.model));
        let place = IVec2::new(self.course.left_edge(at) + spawn.coords[0], spawn.coords[1]);
        match self.game.type_of(spawn.model).as_deref() {
            Ok("enemy") => {}
            Ok("endlevel") => {
                self.goal = self.goal.max(Some(self.course.mirrored(place.x).min(self.course.end)));
                self.notes.add(line, format_args!("`{model}` becomes the exit"));
                return None;
            }
            Ok(other) => {
                self.notes
                    .add(line, format_args!("`{model}` is left out: its type is `{other}`, not `enemy`"));
                return None;
            }
            Err(why) => self.notes.add(line, format_args!("`{model}` is taken to be an enemy: {why}")),
        }
        if spawn.further_players > 1 {
            self.notes.add(line, "an enemy that is only for three or four players is left out");
            return None;
        }
        let kind = stand_in(spawn.model, if spawn.boss { &BOSSES } else { &ENEMIES });
        Some(Enemy { kind, model, from: self.entrance(spawn, place), extra: spawn.further_players > 0 })
    }

    fn entrance(&mut self, spawn: &Spawn, place: IVec2) -> Entrance {
        let [x, _, altitude] = spawn.coords;
        if x <= 0 {
            Entrance::Left
        } else if x >= self.course.screen {
            Entrance::Right
        } else if altitude > 0 || !self.course.sideways {
            Entrance::Above
        } else {
            self.ground.room_near(place, FOOTPRINT, REACH).map_or(Entrance::Above, Entrance::Door)
        }
    }
}

/// Picks by the name alone, with FNV-1a, so that a character is the same in every level.
fn stand_in(model: &str, cast: &[&'static str]) -> &'static str {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    cast[model.to_lowercase().bytes().fold(0x811c_9dc5, step) as usize % cast.len()]
}
