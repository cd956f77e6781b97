//! What the window shows when no game is open.

use egui::{Button, RichText, Ui};

use super::editor_ui::{EditorUi, Exit};
use super::project::Wanted;
use super::theme::{icon, named};

impl EditorUi {
    pub(super) fn welcome(&mut self, ui: &mut Ui) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.18);
            ui.label(RichText::new("ledgebrawl").size(36.0).strong());
            ui.weak("A new game starts with a hero, an enemy and a stage, all ready to be changed.");
            ui.add_space(16.0);
            let large = |ui: &mut Ui, sign: &str, text: &str| {
                let button = Button::new(RichText::new(format!("{sign}  {text}")).size(16.0));
                named(ui.add_sized([260.0, 38.0], button), text).clicked()
            };
            if large(ui, icon::PLUS, "Make a game") {
                self.ask_new_game();
            }
            if large(ui, icon::FOLDER_OPEN, "Open a game") {
                self.browse(Wanted::Game);
            }
            if !self.recent.folders.is_empty() {
                ui.add_space(16.0);
                ui.strong("Recent games");
                self.recent_games(ui);
            }
        });
    }

    pub(super) fn recent_games(&mut self, ui: &mut Ui) {
        for folder in self.recent.folders.clone() {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            let button = ui.add(Button::new(&*name).frame_when_inactive(false));
            if button.on_hover_text(folder.display().to_string()).clicked() {
                self.leave(Exit::Open(folder.clone()));
            }
        }
    }
}
