//! The commands that open a window.

use std::path::Path;
use std::sync::Arc;

use super::output::Outputs;
use super::run::recorder;
use super::{Failure, args, check, names_a_stage, tell};
use crate::content::{Game, Stage};
use crate::editor::Editor;
use crate::game::{Arcade, Store};
use crate::replay::{Recorder, Viewer};

/// What a window is opened for.
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "there is no window to give them to"))]
enum Program {
    Game(Box<Arcade>),
    Replay(Box<Viewer>),
    Editor(Box<Editor>),
}

pub fn built_in() -> Result<(), Failure> {
    from_title(Game::load(None)?, Recorder::default())
}

pub fn play(args: &args::Play) -> Result<(), Failure> {
    let record = |game: &Game| {
        let mut outputs =
            Outputs::new(args.overwrite.force, game.sources().into_iter().chain([args.path.clone()]));
        recorder(args.record.as_deref(), &mut outputs, Recorder::add_file)
    };
    if names_a_stage(&args.path) {
        let world = args.start.world(Stage::load(&args.path)?)?;
        let (store, recorder) = (Store::of(&world.stage().game), record(&world.stage().game)?);
        return open_game(Arcade::for_stage(world, store, recorder));
    }
    if args.start != args::Start::default() {
        return Err(Failure::Usage(
            "the options for starting a stage do not apply to a whole game".to_owned(),
        ));
    }
    let game = Game::load(Some(&args.path))?;
    // A fault in the last stage should be heard of now, not after playing up to it.
    check::all_or_faults(check::campaign_of(&game, &args.path))?;
    let recorder = record(&game)?;
    from_title(game, recorder)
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

fn from_title(game: Arc<Game>, recorder: Recorder) -> Result<(), Failure> {
    let store = Store::of(&game);
    open_game(Arcade::new(game, store, recorder))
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
    result.map_err(|error| Failure::Window(error.to_string()))
}

#[cfg(not(feature = "window"))]
fn open(_: Program) -> Result<(), Failure> {
    Err(Failure::Window("this build has no window: it was made without the `window` feature.".to_owned()))
}
