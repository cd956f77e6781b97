//! Imports an OpenBOR level. Its x and z are a stage's x and y, unshifted.

mod game;
mod level;
mod lines;
mod palette;
mod scenery;
mod terrain;
#[cfg(test)]
mod tests;
mod waves;

use std::path::Path;

use glam::IVec2;

use super::notes::{Note, Notes};
use super::picture::ImageLoader;
use super::plan::Plan;
use super::source::Sources;
use super::survey::Survey;
use super::{built_in, tiled};
use crate::content::format::{CameraFile, Point, StageFile};
use game::Game;
use level::{Direction, Level};

/// Where a player enters when the level does not say: in from the screen's side, and from the band's back.
const USUAL_START: IVec2 = IVec2::new(20, 5);

pub fn plan(path: &Path, sources: &Sources, notes: &mut Notes) -> Result<Plan, Note> {
    let unreadable = |reason| notes.refusal(None, format_args!("cannot read this level: {reason}"));
    let text = sources.text_reader().read_text(path).map_err(unreadable)?;
    tiled::refuse_other_forms(&text).map_err(|reason| notes.refusal(None, reason))?;
    let level = Level::read(&text, notes)?;
    let mut game = Game::around(path, sources.text_reader(), notes);
    let (scenery, painted) = scenery::paint(&level, &mut game, ImageLoader::new(sources), notes);
    let size = painted.unwrap_or_else(|| guess_size(&level, &game, notes));
    let size = size.max(IVec2::new(game.screen.x, game.band.end));
    let shapes = terrain::shapes(&level, &game.band, size, scenery.backdrop.is_some(), notes);
    let mut ground = Survey::new(size, shapes).map_err(|reason| notes.refusal(None, reason))?;
    let line = level.start.as_ref().map(|start| start.number);
    let start = ground.start_near(wished_start(&level, &game, size.x), line, notes);
    let camera = CameraFile { one_way: Some(true), ..Default::default() };
    let file = StageFile {
        start: Some(Point::new(start.as_vec2(), None)),
        camera: (level.direction == Direction::Right).then_some(camera),
        ..Default::default()
    };
    let mut plan = Plan { file, comments: Default::default(), ground, scenery };
    waves::add(&level, &mut game, &mut plan, notes);
    Ok(plan)
}

/// Panels set a level's size. Without them, it is made long enough for what is in it.
fn guess_size(level: &Level, game: &Game, notes: &mut Notes) -> IVec2 {
    let screen = game.screen.x.max(built_in::view().x);
    let cues = level.cues.iter().map(|cue| cue.at + screen);
    let shapes =
        level.walls.iter().chain(&level.holes).chain(&level.ramps).map(|line| line.whole(0) + screen);
    let width = cues.chain(shapes).fold(screen, i32::max).min(terrain::LONGEST_GUESS);
    notes.add(None, format_args!("with no panels to measure, the level is taken to be {width} px long"));
    IVec2::new(width, 0)
}

/// `spawn1` is measured from the side that players enter by, and from the back of the band. 0 means the usual.
fn wished_start(level: &Level, game: &Game, width: i32) -> IVec2 {
    let given = |index| level.start.as_ref().map(|start| start.whole(index)).filter(|&value| value != 0);
    let from_side = given(0).unwrap_or(USUAL_START.x);
    let x = if level.direction == Direction::Left { width - from_side } else { from_side };
    let y = match given(1) {
        Some(y) if level.direction == Direction::InDepth => y,
        y => game.band.start + y.unwrap_or(USUAL_START.y),
    };
    IVec2::new(x, y)
}
