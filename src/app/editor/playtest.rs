//! Plays a stage in the editor's window, unsaved work and all.

use std::time::Duration;

use egui::{ComboBox, TextureHandle, Ui};
use ggez::winit::event::WindowEvent;
use glam::Vec2;

use super::project::{Project, Request};
use super::textures::upload;
use super::theme::{crisp, icon, named, text_button};
use crate::app::pads::Pads;
use crate::app::play_window::PlayWindow;
use crate::content::Diagnostics;
use crate::editor::Page;
use crate::game::{Arcade, Store};
use crate::input::MAX_PLAYERS;
use crate::replay::Recorder;
use crate::sim::{Setup, World};

#[derive(Default)]
pub struct Playtest {
    pub game: Option<(PlayWindow, Page)>,
    texture: Option<TextureHandle>,
    /// Opened for the first playtest, and kept for the rest.
    pads: Option<Pads>,
}

impl Playtest {
    /// Starts at a place, or with none at the stage's start.
    pub fn start(&mut self, project: &mut Project, page: &Page, at: Option<Vec2>) -> Result<(), String> {
        let (hero, is_game_whole) = (project.hero(), project.workspace.faults().is_empty());
        let editor = project.workspace.stage_mut(page).ok_or("There is no stage to play.")?;
        editor.finish();
        let stage = Some(editor.stage().clone()).filter(|_| is_game_whole && editor.faults().is_empty());
        let stage = stage.ok_or("Mend the errors before playing.")?;
        let setup = Setup { at, ..Setup::as_hero(&stage.game, hero, project.players) };
        let world = World::new(stage.clone(), setup).map_err(|why| why.to_string())?;
        let mut arcade = Arcade::for_stage(world, Store::of(&stage.game), Recorder::default());
        arcade.follow(Ok(&stage));
        project.fall_silent();
        self.pads = self.pads.take().or_else(Pads::open);
        self.pads.iter_mut().for_each(Pads::discard_events);
        self.game = Some((PlayWindow::new(arcade), page.clone()));
        Ok(())
    }

    pub fn on_event(&mut self, event: &WindowEvent) {
        self.game.iter_mut().for_each(|(game, _)| game.on_event(event));
    }

    /// Plays the ticks that are due, with the stage as it now is, and says whether there is anything new to show.
    pub fn catch_up(&mut self, project: &mut Project, has_focus: bool) -> bool {
        let has_ended = self.game.take_if(|(game, _)| game.arcade.is_quitting()).is_some();
        let Some((game, page)) = &mut self.game else { return has_ended };
        let of_game = project.workspace.faults().to_vec();
        if let Some(editor) = project.workspace.stage_mut(page) {
            let faults = if of_game.is_empty() { editor.faults().to_vec() } else { of_game };
            game.arcade.follow(if faults.is_empty() { Ok(editor.stage()) } else { Err(Diagnostics(faults)) });
        }
        game.catch_up(self.pads.as_mut(), has_focus)
    }

    pub fn time_to_spare(&self) -> Option<Duration> {
        self.game.as_ref().map(|(game, _)| game.time_to_spare())
    }

    /// Shows the game in the middle, at the largest whole scale that fits.
    pub fn show(&mut self, ui: &mut Ui) {
        let Some((game, _)) = &mut self.game else { return };
        let texture = upload(&mut self.texture, ui.ctx(), game.picture());
        let scale = crisp((ui.available_size() / texture.size_vec2()).min_elem(), ui.ctx());
        ui.centered_and_justified(|ui| ui.image((texture.id(), texture.size_vec2() * scale)));
    }
}

impl Project {
    /// The button that plays, with the choice of a hero and of a number of players.
    pub fn play_controls(&mut self, ui: &mut Ui) {
        let (game, hero) = (self.workspace.game().clone(), self.hero());
        let count = |players: usize| format!("{players} player{}", if players == 1 { "" } else { "s" });
        let players = ComboBox::from_id_salt("players")
            .width(0.0)
            .selected_text(count(self.players))
            .show_ui(ui, |ui| {
                (1..=MAX_PLAYERS)
                    .for_each(|players| _ = ui.selectable_value(&mut self.players, players, count(players)));
            });
        named(players.response, "Players");
        let heroes = ComboBox::from_id_salt("hero")
            .width(0.0)
            .selected_text(&game.library.kind(hero).name)
            .show_ui(ui, |ui| {
                for &other in &game.heroes {
                    let name = &game.library.kind(other).name;
                    if ui.selectable_label(other == hero, name).clicked() {
                        self.hero = Some(name.clone());
                    }
                }
            });
        named(heroes.response, "Hero to play")
            .on_hover_text("Who plays, and whose jumps and path are shown.");
        if text_button(ui, icon::PLAY, "Play")
            .on_hover_text("F5 plays from the pointer, and returns.")
            .clicked()
        {
            self.requests.push(Request::Play);
        }
    }
}
