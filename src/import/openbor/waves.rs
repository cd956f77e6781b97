//! Turns spawns, waits and groups into waves, and finds the level's exit.

use glam::IVec2;

use super::game::Game;
use super::level::{Cue, Direction, Event, Level, Spawn};
use crate::content::format::{EntranceFile, EntryFile, Point, Ranges, Span, WaveFile, Whole};
use crate::import::built_in::{self, FOOTPRINT};
use crate::import::notes::{Notes, brief};
use crate::import::plan::Plan;
use crate::import::survey::Survey;

/// How many enemies may be there at once before any `group`.
const USUAL_GROUP: usize = 100;
/// How far an enemy may be moved to where there is room, in px.
const REACH: i32 = 24;
/// The exit's width, and the least that a trigger is short of where the floor ends.
const EXIT_WIDTH: i32 = 48;

/// Adds the waves, and the exit unless the last wave ends the level.
pub fn add(level: &Level, game: &mut Game, plan: &mut Plan, notes: &mut Notes) {
    let scroll = Scroll::new(level, game, &plan.ground);
    let mut builder =
        WaveBuilder { scroll, game, plan, notes, group: USUAL_GROUP, progress: None, goal: None };
    for (at, cues) in moments(&level.cues) {
        builder.moment(at, cues);
    }
    let goal = builder.goal.or(plan.file.waves.is_empty().then_some(scroll.end));
    plan.file.exit = goal.map(|goal| scroll.from(goal - EXIT_WIDTH));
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
struct Scroll {
    width: i32,
    screen: i32,
    leftward: bool,
    sideways: bool,
    /// The distance at which the floor ends.
    end: i32,
}

impl Scroll {
    fn new(level: &Level, game: &Game, ground: &Survey) -> Self {
        let (width, direction) = (ground.size().x, level.direction);
        let (leftward, sideways) = (direction == Direction::Left, direction.is_sideways());
        let scroll = Self { width, screen: game.screen.x, leftward, sideways, end: width };
        let has_floor = |x| game.band.clone().any(|y| ground.floor(IVec2::new(x, y)).is_some());
        let end = (0..width).rev().find(|&distance| has_floor(scroll.mirrored(distance)));
        Self { end: end.map_or(width, |distance| distance + 1), ..scroll }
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
    fn progress(self, at: i32) -> i32 {
        let scrolled = self.scrolled(at);
        if scrolled == 0 { 0 } else { (scrolled + self.screen / 2).min(self.end - EXIT_WIDTH).max(0) }
    }

    /// Everything from a distance on, so that no jump can pass over it.
    fn from(self, distance: i32) -> Ranges {
        let distance = distance.clamp(0, self.width - 1);
        let (left, right) = if self.leftward { (0, self.width - distance) } else { (distance, self.width) };
        Ranges { x: Some(Span::new(left as f32, right as f32)), ..Default::default() }
    }
}

struct WaveBuilder<'a> {
    scroll: Scroll,
    game: &'a mut Game,
    plan: &'a mut Plan,
    notes: &'a mut Notes,
    group: usize,
    /// The distance that starts the latest wave.
    progress: Option<i32>,
    /// The distance of the farthest model that ends the level when it is touched.
    goal: Option<i32>,
}

impl WaveBuilder<'_> {
    fn moment(&mut self, at: i32, cues: &[Cue]) {
        let (mut enemies, mut at_once, mut wait) = (Vec::new(), 1, None);
        for cue in cues {
            match &cue.event {
                Event::Wait(line) => wait = Some(*line),
                Event::Group(most) => self.group = *most,
                Event::Spawn(spawn) => {
                    let Some(enemy) = self.enemy(spawn, at) else { continue };
                    if enemies.is_empty() {
                        self.plan.comments.entry("waves").or_default().push(format!("line {}", spawn.line));
                    }
                    self.plan.comments.entry("enemies").or_default().push(spawn.model.to_owned());
                    enemies.push(enemy);
                    at_once = at_once.max(self.group.min(enemies.len()) as i32);
                }
            }
        }
        if !enemies.is_empty() {
            let progress = self.scroll.progress(at);
            let trigger = (self.progress.replace(progress).unwrap_or(0) != progress)
                .then(|| self.scroll.from(progress));
            let (lock, at_once) = (Some(false), Some(Whole(at_once)));
            self.plan.file.waves.push(WaveFile { trigger, lock, at_once, enemies, ..Default::default() });
        }
        // A wait with no enemies of its own is for those that came before it.
        match (wait, self.plan.file.waves.last_mut()) {
            (Some(_), Some(wave)) if wave.lock.is_some() => wave.lock = None,
            (Some(line), _) => {
                self.notes.add(line, "this `wait` has no enemies to wait for, and is left out")
            }
            (None, _) => {}
        }
    }

    fn enemy(&mut self, spawn: &Spawn, at: i32) -> Option<EntryFile> {
        let (line, model) = (spawn.line, brief(spawn.model));
        let place = IVec2::new(self.scroll.left_edge(at) + spawn.coords[0], spawn.coords[1]);
        match self.game.type_of(spawn.model).as_deref() {
            Ok("enemy") => {}
            Ok("endlevel") => {
                self.goal = self.goal.max(Some(self.scroll.mirrored(place.x).min(self.scroll.end)));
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
        let is_extra = spawn.further_players > 0;
        Some(EntryFile {
            kind: stand_in(spawn)?,
            count: is_extra.then_some(Whole(0)),
            per_player: is_extra.then_some(Whole(1)),
            from: Some(self.entrance(spawn, place)),
            ..Default::default()
        })
    }

    fn entrance(&mut self, spawn: &Spawn, place: IVec2) -> EntranceFile {
        let [x, _, altitude] = spawn.coords;
        if x <= 0 {
            EntranceFile::Left
        } else if x >= self.scroll.screen {
            EntranceFile::Right
        } else if altitude > 0 || !self.scroll.sideways {
            EntranceFile::Above
        } else {
            let door = |at: IVec2| EntranceFile::Door { at: Point::new(at.as_vec2(), None) };
            self.plan.ground.room_near(place, FOOTPRINT, REACH).map_or(EntranceFile::Above, door)
        }
    }
}

/// Picks by the name alone, so that a character is the same in every level.
fn stand_in(spawn: &Spawn) -> Option<String> {
    let enemies: Vec<_> =
        built_in::kinds().filter(|kind| kind.is_enemy() && kind.boss == spawn.boss).collect();
    let hash = xxhash_rust::xxh3::xxh3_64(spawn.model.to_lowercase().as_bytes());
    Some(enemies[hash.checked_rem(enemies.len() as u64)? as usize].name.clone())
}
