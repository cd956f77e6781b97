//! `play`: opens a stage or a game in the window.

use std::path::Path;

use super::{Failure, args, check};
use crate::content::{Diagnostic, Diagnostics, Game, Stage};
use crate::game::{Arcade, Store};

pub fn built_in() -> Result<(), Failure> {
    from_title(None)
}

pub fn play(args: &args::Play) -> Result<(), Failure> {
    if !args.path.is_dir() {
        let world = args.start.world(Stage::load(&args.path)?)?;
        let store = Store::of(&world.stage().game);
        return open(Arcade::for_stage(world, store));
    }
    if args.start != args::Start::default() {
        return Err(Failure::Usage(
            "the options for starting a stage do not apply to a whole game".to_owned(),
        ));
    }
    // A fault in the last stage should be heard of now, not after playing up to it.
    check::faults_of(&args.path)?;
    from_title(Some(&args.path))
}

fn from_title(root: Option<&Path>) -> Result<(), Failure> {
    let game = Game::load(root)?;
    if let Some(root) = root.filter(|_| game.campaign.chapters.is_empty()) {
        return Err(Diagnostics::from(Diagnostic::new(
            root.join("assets/game.ron").display(),
            "this game lists no `stages`",
        ))
        .into());
    }
    let store = Store::of(&game);
    open(Arcade::new(game, store))
}

#[cfg(feature = "window")]
fn open(arcade: Arcade) -> Result<(), Failure> {
    arcade.complaints().for_each(|complaint| anstream::eprintln!("warning: {complaint}"));
    crate::app::run(arcade).map_err(|error| Failure::Other(error.to_string()))
}

#[cfg(not(feature = "window"))]
fn open(_: Arcade) -> Result<(), Failure> {
    Err(Failure::Other(
        "this build has no window: it was made without the `window` feature. Try `run --shot`.".to_owned(),
    ))
}
