//! The commands that open a window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::with_feature;
use super::output::Outputs;
use super::run::recorder;
use super::{Failure, args, check, names_a_stage, tell};
use crate::content::{Game, Stage};
use crate::game::{Arcade, Store};
use crate::replay::{Recorder, Viewer};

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
        let why = "the options for starting a stage do not apply to a whole game";
        return Err(Failure::Usage(why.to_owned()));
    }
    let game = Game::load(Some(&args.path))?;
    // A fault in the last stage should be heard of now, not after playing up to it.
    check::all_or_faults(check::campaign_of(&game, &args.path))?;
    let recorder = record(&game)?;
    from_title(game, recorder)
}

pub fn watch(viewer: Viewer) -> Result<(), Failure> {
    with_feature!("window", viewer => Ok(crate::app::watch(viewer)?))
}

pub fn edit(path: Option<&Path>) -> Result<(), Failure> {
    let path = path.map(|path| file_named(path).unwrap_or_else(|| path.to_owned()));
    if path.as_ref().is_some_and(|path| !path.exists() && !args::is_ron(path)) {
        let why = "name a game's folder, or a stage's or a kind's file, such as levels/mine.ron";
        return Err(Failure::Usage(why.to_owned()));
    }
    with_feature!("editor", path => {
        Ok(crate::app::edit(path.as_deref().map(crate::editor::Workspace::open).transpose()?)?)
    })
}

/// The file of the stage or the kind that has a bare name, in the game that this folder is in.
fn file_named(name: &Path) -> Option<PathBuf> {
    let (root, _) = Game::root_of(Path::new(".")).filter(|_| !name.exists())?;
    let files =
        ["levels", "assets/kinds"].map(|folder| root.join(folder).join(name).with_added_extension("ron"));
    files.into_iter().find(|file| file.is_file())
}

fn from_title(game: Arc<Game>, recorder: Recorder) -> Result<(), Failure> {
    let store = Store::of(&game);
    open_game(Arcade::new(game, store, recorder))
}

fn open_game(arcade: Arcade) -> Result<(), Failure> {
    arcade.complaints().for_each(|complaint| tell(format_args!("warning: {complaint}")));
    with_feature!("window", arcade => Ok(crate::app::play(arcade)?))
}
