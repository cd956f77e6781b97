//! Rules, variables and scripts, and what a game can make of them.

mod commands;
mod dialogue;
mod fighters;
mod generated;
mod places;
mod scripts;
mod set_pieces;
mod triggers;

use std::path::PathBuf;

use tempfile::TempDir;

use crate::content::{Diagnostics, Stage};
use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::{Actor, Bot, Outcome};
use crate::spec::files::write_all;

const YARD: &str = "size: (384, 96), start: (100, 48)";
/// A fighter who stands there.
const DUMMY: &str = r#""dummy": (extends: "fighter", sheet: "fighters/thug.ron")"#;

fn yard(fields: &str) -> Scenario {
    Scenario::new(&format!("{YARD}, {fields}"))
}

/// A game in a folder, whose first stage is `levels/first.ron`.
struct Project(TempDir);

impl Project {
    fn new(game: &str, first: &str) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        let game = format!(r#"Game(version: 1, title: "Trial", stages: [(stage: "first")], {game})"#);
        project.write("assets/game.ron", &game);
        project.write_stage("first", first);
        project
    }

    fn with_script(script: &str, first: &str) -> Self {
        let project = Self::new("", first);
        project.write("assets/scripts/own.rhai", script);
        project
    }

    fn write(&self, path: &str, text: &str) {
        write_all(self.0.path(), &[(path, text.as_bytes())]);
    }

    fn write_stage(&self, name: &str, fields: &str) {
        self.write(&format!("levels/{name}.ron"), &format!("Stage(version: 1, {YARD},\n{fields})"));
    }

    fn first(&self) -> PathBuf {
        self.0.path().join("levels/first.ron")
    }

    fn play(&self) -> Scenario {
        Scenario::load(self.first())
    }

    fn refusal(&self) -> String {
        Stage::load(self.first()).expect_err("it loads").to_string()
    }
}

impl Scenario {
    fn var(&self, name: &str) -> f64 {
        self.world().variable(name).unwrap()
    }

    fn var_of(&self, actor: &Actor, name: &str) -> f64 {
        let id = self.world().stage().library.words.variables.find(name, false).unwrap();
        self.world().value_of(actor.subject(), id).number().unwrap()
    }

    fn fault(&self) -> String {
        Diagnostics::from(self.world().fault().expect("nothing has gone wrong").clone()).to_string()
    }

    /// What the hero is doing.
    fn doing(&self) -> &str {
        self.activity(self.hero())
    }

    /// What is said while some ticks pass.
    fn listen(&mut self, ticks: u32) -> Vec<String> {
        (0..ticks).flat_map(|_| Vec::from_iter(self.wait(1).world().said().map(str::to_owned))).collect()
    }

    /// The text of the page of dialogue that is open.
    fn page(&self) -> Option<&str> {
        Some(&self.world().staging().dialogue.as_ref()?.text)
    }

    fn choices(&self) -> Vec<&str> {
        self.world().staging().dialogue.iter().flat_map(|page| &page.lines).map(|line| &*line.text).collect()
    }

    /// Reads the page, and takes the choice with this text if it has any.
    fn answer(&mut self, choice: &str) -> &mut Self {
        assert!(self.page().is_some(), "no page is open");
        self.wait(120);
        let (choices, cursor) = (self.choices(), self.world().staging().dialogue.as_ref().unwrap().cursor);
        let wanted = choices.iter().position(|text| *text == choice);
        assert_eq!(wanted.is_none(), choices.is_empty(), "{choices:?}");
        for _ in 0..wanted.map_or(0, |wanted| (wanted + choices.len() - cursor) % choices.len()) {
            self.play("1 down; 1 wait");
        }
        self.hold(Button::Jump, 1).hold(Buttons::NONE, 1)
    }

    /// Lets the bot play until something is so, and says whether it came to be.
    #[must_use]
    fn bot_until(&mut self, mut done: impl FnMut(&Self) -> bool) -> bool {
        let mut bot = Bot::default();
        while self.world().outcome() == Outcome::Playing && self.world().tick() < 20_000 && !done(self) {
            self.step(bot.inputs(self.world()));
        }
        done(self)
    }
}
