//! The arguments, and the help that describes them.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand};
use glam::DVec2;

use super::Failure;
use crate::content::{Game, Library, Stage, composed, suggestion};
use crate::input::MAX_PLAYERS;
use crate::script::Script;
use crate::sim::{PlayerStats, Setup, World};

const EXAMPLES: &str = "\
Examples:
  ledgebrawl                                  Play the built-in game
  ledgebrawl play levels/tour.ron             Play one stage
  ledgebrawl play docks --wave 3 --hero juno  Try one fight of a built-in stage
  ledgebrawl height levels/tour.ron 40,48     Ask how high the ground is
  ledgebrawl run street --bot                 Let the bot play, with no window
  ledgebrawl check levels/tour.ron .          Check a stage, and the game in this folder
  ledgebrawl edit my-game                     Open a game, a stage or a kind in the editor
  ledgebrawl new my-game                      Start a game of your own

A STAGE is a path, or else the name of a built-in stage.
Exit status: 0 success, 1 a fault in the files or a failed check, 2 wrong usage.";

const RUN_EXAMPLES: &str = "\
Examples:
  ledgebrawl run tour --input \"40 right; 1 right+jump; 30 wait\" --ticks 71 --shot jump.png
  ledgebrawl run street --bot --players 2 --seed 7
  ledgebrawl run tour --ticks 60 --trace";

const REPLAY_EXAMPLES: &str = "\
Examples:
  ledgebrawl replay bug.replay
  ledgebrawl replay bug.replay --watch
  ledgebrawl replay bug.replay --from 600 --to 900 --gif bug.gif

While watching: Space pauses, comma and full stop step, left and right seek, up and down change speed.";

const PLAY_KEYS: &str = "\
Keys: arrows move (tap twice to run), Z or Space jumps, X punches, C kicks, V is the special, B blocks,
Enter or Esc pauses, Backspace rewinds, F1 shows heights and boxes, F2 trains, F3 and F4 step,
F11 is full screen. Saving a file that the stage uses reloads it.";

/// An FC/NES-era beat-'em-up engine with real height. With no command, plays the built-in game.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a stage at once, or a game (a folder or a zip) from its title screen
    #[command(after_help = PLAY_KEYS)]
    Play(Play),
    /// Simulate a stage with no window, and print its state as JSON
    #[command(after_help = RUN_EXAMPLES)]
    Run(Run),
    /// Print the ground at each point: a height, `pit` or `wall`
    #[command(after_help = "Example:\n  ledgebrawl height levels/tour.ron 40,48 600,20")]
    Height(Height),
    /// Report what is wrong with stages or whole games, in their files and in how they play
    #[command(after_help = "Example:\n  ledgebrawl check levels/tour.ron my-game")]
    Check(Check),
    /// Open a game, a stage or a kind in the editor; a stage or a kind is made if it is not there
    Edit {
        /// With none, the editor offers to make a game or to open one
        path: Option<PathBuf>,
    },
    /// Verify a replay with no window and print its final state, or watch it
    #[command(after_help = REPLAY_EXAMPLES)]
    Replay(Replay),
    /// Convert a Tiled map (.tmx) or an OpenBOR level to a stage
    #[command(after_help = "Example:\n  ledgebrawl import data/levels/street.txt -o levels/street.ron")]
    Import(Import),
    /// Start a game of your own in an empty folder
    New { dir: PathBuf },
    /// Draw every frame of a kind, with its boxes
    #[command(after_help = "Example:\n  ledgebrawl sheet thug -o thug.png")]
    Sheet(Sheet),
    /// Check a game, and make one program that has it built in
    #[command(after_help = "Example:\n  ledgebrawl pack my-game -o my-game.exe --runtime ledgebrawl.exe")]
    Pack(Pack),
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub(crate) struct Import {
    pub file: PathBuf,
    /// The stage to write; its pictures go beside it
    #[arg(short, long, value_name = "STAGE")]
    pub output: PathBuf,
    /// Overwrite a stage and pictures that are there
    #[arg(long)]
    pub force: bool,
}

#[derive(clap::Args)]
pub(crate) struct Sheet {
    #[arg(value_parser = name)]
    pub kind: String,
    /// [default: KIND-sheet.png]
    #[arg(short, long, value_name = "FILE.png")]
    pub output: Option<PathBuf>,
    /// The game or stage that has the kind [default: the game that this folder is in, or the built-in one]
    #[arg(long, value_name = "PATH")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(clap::Args)]
pub(crate) struct Pack {
    pub dir: PathBuf,
    #[arg(short, long, value_name = "PROGRAM")]
    pub output: PathBuf,
    /// A ledgebrawl program for another platform, to use in place of this one
    #[arg(long, value_name = "PATH")]
    pub runtime: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(clap::Args)]
pub(crate) struct Overwrite {
    /// Overwrite a file of another sort, unless this command reads it or its game uses it
    #[arg(long)]
    pub force: bool,
}

#[derive(clap::Args)]
pub(crate) struct Play {
    #[arg(value_name = "STAGE_OR_GAME")]
    pub path: PathBuf,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
    #[command(flatten)]
    pub start: Start,
}

#[derive(clap::Args)]
pub(crate) struct Check {
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Draw one stage from above, with its heights and findings
    #[arg(long, value_name = "FILE.png")]
    pub map: Option<PathBuf>,
    /// Print the findings as one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(clap::Args)]
pub(crate) struct Replay {
    pub file: PathBuf,
    /// Watch it in a window
    #[arg(long, conflicts_with_all = ["shot", "gif", "trace", "ticks"])]
    pub watch: bool,
    /// Start watching, or the GIF, this many ticks in
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub from: u64,
    /// Stop this many ticks in
    #[arg(long, value_name = "N", visible_alias = "to")]
    pub ticks: Option<u64>,
    /// Print the state after every tick
    #[arg(long)]
    pub trace: bool,
    #[command(flatten)]
    pub overwrite: Overwrite,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(clap::Args)]
pub(crate) struct Height {
    pub stage: PathBuf,
    #[arg(required = true, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    pub points: Vec<DVec2>,
}

#[derive(clap::Args)]
pub(crate) struct Run {
    pub stage: PathBuf,
    /// Stop after this many ticks (60 to the second), if the stage has not ended
    #[arg(long, value_name = "N", default_value_t = 216_000)]
    pub ticks: u32,
    /// Player 1's buttons: ticks, then any of left right up down jump punch kick block special run start rewind,
    /// joined by +, or wait
    #[arg(long, value_name = "SCRIPT")]
    pub input: Option<Script>,
    /// Let the bot play every player, and player 1 once --input has run out
    #[arg(long)]
    pub bot: bool,
    /// Print the state after every tick
    #[arg(long)]
    pub trace: bool,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub overwrite: Overwrite,
    #[command(flatten)]
    pub pictures: Pictures,
    #[command(flatten)]
    pub start: Start,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub(crate) struct Pictures {
    /// Write the last frame, unscaled
    #[arg(long, value_name = "FILE.png")]
    pub shot: Option<PathBuf>,
    /// Write an animation, at 20 frames a second
    #[arg(long, value_name = "FILE.gif")]
    pub gif: Option<PathBuf>,
    /// Leave the HUD out of pictures
    #[arg(long)]
    pub no_hud: bool,
    /// Draw heights, footprints and boxes in pictures
    #[arg(long)]
    pub overlay: bool,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Starting a stage")]
pub(crate) struct Start {
    /// How many players there are from the first tick [default: 1]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_PLAYERS as u64))]
    players: Option<usize>,
    /// The kind that each player plays, separated by commas
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = name)]
    hero: Vec<String>,
    /// One of the game's difficulties: easy, normal or hard in the built-in game
    #[arg(long, value_name = "NAME", value_parser = name)]
    difficulty: Option<String>,
    /// Start here; waves that lie wholly to the left count as beaten
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    at: Option<DVec2>,
    /// Start at this wave, counted from 1
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    wave: Option<usize>,
    /// Varies the enemies' choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Players lose neither health nor lives
    #[arg(long)]
    invincible: bool,
    /// Players can hit each other
    #[arg(long)]
    friendly_fire: bool,
}

fn name(text: &str) -> Result<String, Infallible> {
    Ok(composed(text).into_owned())
}

fn point(text: &str) -> Result<DVec2, &'static str> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some(DVec2::new(number(x)?, number(y)?)));
    point.ok_or("write two numbers with a comma between, such as 120,48")
}

impl Start {
    pub fn world(&self, stage: Stage) -> Result<World, Failure> {
        let setup = self.setup(&stage.game, &stage.library)?;
        World::new(stage, setup).map_err(|error| Failure::Usage(error.to_string()))
    }

    fn setup(&self, game: &Game, library: &Library) -> Result<Setup, Failure> {
        let unknown = |what: &str, name: &str, known: Vec<&str>| {
            let help = suggestion(name, known).unwrap_or_default();
            Failure::Usage(format!("unknown {what} `{name}`; {help}"))
        };
        let mut setup = Setup {
            seed: self.seed,
            invincible: self.invincible,
            friendly_fire: self.friendly_fire,
            at: self.at.map(|at| at.as_vec2()),
            wave: self.wave.map(|number| number - 1),
            ..Setup::for_players(self.players.unwrap_or(self.hero.len().max(1)))
        };
        for (seat, name) in self.hero.iter().cycle().take(MAX_PLAYERS).enumerate() {
            let heroes = || game.heroes.iter().map(|&hero| library.kind(hero).name.as_str()).collect();
            let hero = library.find_kind(name).ok_or_else(|| unknown("hero", name, heroes()))?;
            setup.stats[seat] = Some(PlayerStats::new(game, hero));
        }
        if let Some(name) = &self.difficulty {
            let names = || game.difficulties.iter().map(|difficulty| difficulty.name.as_str());
            let number = names().position(|known| known.eq_ignore_ascii_case(name));
            setup.difficulty = Some(number.ok_or_else(|| unknown("difficulty", name, names().collect()))?);
        }
        Ok(setup)
    }
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Whether a path stands for one stage, and not for a game or a folder.
pub fn names_a_stage(path: &Path) -> bool {
    !path.is_dir() && !Game::is_at(path)
}
