//! The commands that open a window.

use std::path::Path;

use super::run::recorder;
use super::{Failure, args, check, names_a_stage, tell};
use crate::content::{Game, Stage};
use crate::editor::Editor;
use crate::game::{Arcade, Store};
use crate::replay::Recorder;
use crate::replay::Viewer;

/// What a window is opened for.
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "there is no window to give them to"))]
enum Program {
    Game(Box<Arcade>),
    Replay(Box<Viewer>),
    Editor(Box<Editor>),
}

pub fn built_in() -> Result<(), Failure> {
    from_title(None, None)
}

pub fn play(args: &args::Play) -> Result<(), Failure> {
    if names_a_stage(&args.path) {
        let world = args.start.world(Stage::load(&args.path)?)?;
        let store = Store::of(&world.stage().game);
        return open_game(Arcade::for_stage(
            world,
            store,
            recorder(args.record.as_deref(), Recorder::add_file)?,
        ));
    }
    if args.start != args::Start::default() {
        return Err(Failure::Usage(
            "the options for starting a stage do not apply to a whole game".to_owned(),
        ));
    }
    from_title(Some(&args.path), args.record.as_deref())
}

pub fn watch(viewer: Viewer) -> Result<(), Failure> {
    open(Program::Replay(Box::new(viewer)))
}

pub fn edit(path: &Path) -> Result<(), Failure> {
    if !path.exists() && !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        return Err(Failure::Usage("name the stage's file, such as levels/mine.ron".to_owned()));
    }
    open(Program::Editor(Box::new(Editor::open(path)?)))
}

fn from_title(path: Option<&Path>, record: Option<&Path>) -> Result<(), Failure> {
    let game = Game::load(path)?;
    if let Some(path) = path {
        // A fault in the last stage should be heard of now, not after playing up to it.
        check::all_or_faults(check::campaign_of(&game, path))?;
    }
    let store = Store::of(&game);
    open_game(Arcade::new(game, store, recorder(record, Recorder::add_file)?))
}

fn open_game(arcade: Arcade) -> Result<(), Failure> {
    arcade.complaints().for_each(|complaint| tell(format_args!("warning: {complaint}")));
    open(Program::Game(Box::new(arcade)))
}

#[cfg(feature = "window")]
fn open(program: Program) -> Result<(), Failure> {
    let result = match program {
        Program::Game(arcade) => crate::app::play(*arcade),
        Program::Replay(viewer) => crate::app::watch(*viewer),
        Program::Editor(editor) => crate::app::edit(*editor),
    };
    result.map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "window"))]
fn open(_: Program) -> Result<(), Failure> {
    Err(Failure::Other(
        "this build has no window: it was made without the `window` feature. Try `run --shot`.".to_owned(),
    ))
}
