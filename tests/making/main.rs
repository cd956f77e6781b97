//! Making a game and shipping it, as a maker would: in a folder, with the program.

mod art;
mod command_line;
mod confinement;
mod docs;
#[cfg(unix)]
mod outputs;
mod replays;
#[path = "../samples/mod.rs"]
mod samples;
#[cfg(target_os = "linux")]
mod saving;
mod scripting;
mod settings;
mod shipping;
mod warnings;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use image::RgbaImage;
use ledgebrawl::content::Game;
use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ledgebrawl");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn of(program: impl AsRef<Path>, folder: &Path, args: &str) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(args.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder);
        let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What it printed, having succeeded with no warning.
    #[track_caller]
    fn succeeds(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    fn state(self) -> Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    #[track_caller]
    fn fails_with(self, words: &str) {
        assert!(self.status == 1 && self.err.contains(words), "status {}: {}", self.status, self.err);
    }
}

/// A scratch folder, in which `new` has made the folder `game`.
struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        workspace.run("new game").succeeds();
        workspace
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Runs the program, with arguments that are separated by spaces.
    fn run(&self, args: &str) -> Ran {
        Ran::of(PROGRAM, self.0.path(), args)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    /// Replaces `game.ron` with one that has these fields.
    fn set_game(&self, fields: &str) {
        self.write("game/assets/game.ron", format!(r#"Game(version: 1, title: "Trial", {fields})"#));
    }

    fn game(&self) -> Arc<Game> {
        Game::load(Some(&self.path("game"))).unwrap_or_else(|faults| panic!("{faults}"))
    }

    fn picture(&self, path: &str) -> RgbaImage {
        image::open(self.path(path)).unwrap().into_rgba8()
    }

    /// How the game's first stage looks after half a second.
    fn shot(&self) -> RgbaImage {
        self.run("run game/levels/alley.ron --ticks 30 --shot shot.png").succeeds();
        self.picture("shot.png")
    }
}

fn count(picture: &RgbaImage, colour: [u8; 4]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == colour).count()
}
