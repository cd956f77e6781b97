//! The questions that the editor asks.

use std::io;
use std::path::PathBuf;

use egui::{Button, Color32, Id, Key, Modal, Response, TextEdit, Ui};
use egui_file_dialog::{DialogState, FileDialog};

use super::editor_ui::{EditorUi, Exit, Question};
use super::project::{Naming, Wanted};
use super::theme::{heading, icon, named, select_all, text_button};
use crate::content::Game;
use crate::disk::portable_name;
use crate::editor::{Page, Template};

impl EditorUi {
    pub(super) fn dialogs(&mut self, ui: &mut Ui) {
        if self.browsing.is_some() {
            return self.file_dialog(ui);
        }
        if let Some(page) = self.conflict() {
            let question = format!("Another program has changed {}, and you have unsaved work.", page.path);
            let answer = ask(ui, &question, &["Keep mine", "Load theirs (undo brings mine back)"], false);
            let draft = self.project.as_mut().and_then(|project| project.workspace.draft_mut(&page));
            return draft
                .zip(answer)
                .into_iter()
                .for_each(|(draft, answer)| draft.settle_conflict(answer == 0));
        }
        let question = self.question.take().filter(|_| !ui.input(|input| input.key_pressed(Key::Escape)));
        match question {
            Some(Question::Name(naming, name)) => self.name_dialog(ui, naming, name),
            Some(Question::Unsaved(exit)) => {
                let files: Vec<_> = self.modified().into_iter().map(|page| page.path).collect();
                let question = format!("Save before closing?\n\n{}", files.join("\n"));
                match ask(ui, &question, &["Save", "Don't save", "Cancel"], true) {
                    Some(0) if self.save() => self.go(exit),
                    Some(1) => {
                        self.project
                            .iter_mut()
                            .flat_map(|it| it.workspace.drafts_mut())
                            .for_each(|(_, it)| it.discard());
                        self.go(exit);
                    }
                    Some(_) => {}
                    None => self.question = Some(Question::Unsaved(exit)),
                }
            }
            Some(Question::Failure(why)) if ask(ui, &why, &["OK"], true).is_none() => {
                self.question = Some(Question::Failure(why))
            }
            Some(Question::Failure(_)) | None => {}
        }
    }

    /// A file that another program has changed under unsaved work.
    pub(super) fn conflict(&self) -> Option<Page> {
        self.project
            .as_ref()?
            .workspace
            .drafts()
            .find(|(_, draft)| draft.has_conflict())
            .map(|(page, _)| page.clone())
    }

    /// Saves every file, and says whether it could.
    pub(super) fn save(&mut self) -> bool {
        self.finish_everything();
        let Some(project) = &mut self.project else { return true };
        let result = project.workspace.save_or_say();
        project.status = result.as_ref().map_or_else(ToString::to_string, |()| "Saved.".to_owned());
        result.is_ok()
    }

    pub(super) fn ask_name(&mut self, naming: Naming) {
        let name = match &naming {
            Naming::Duplicate(page) => format!("{}_2", page.name()),
            Naming::Rename(page) => page.name().to_owned(),
            Naming::New(_) | Naming::Game(_) => String::new(),
        };
        self.finish_everything();
        self.question = Some(Question::Name(naming, name));
    }

    /// A new game goes beside the last one, or else in the present folder if that is in no game.
    pub(super) fn ask_new_game(&mut self) {
        let beside = self.recent.folders.first().and_then(|folder| folder.parent()).map(PathBuf::from);
        let here = std::env::current_dir().ok().filter(|folder| Game::root_of(folder).is_none());
        let home = || Some(directories::UserDirs::new()?.home_dir().to_owned());
        self.ask_name(Naming::Game(beside.or(here).or_else(home).unwrap_or_default()));
    }

    fn name_dialog(&mut self, ui: &Ui, mut naming: Naming, mut name: String) {
        let (title, verb) = match &naming {
            Naming::New(_) => ("Something new".to_owned(), "Make"),
            Naming::Duplicate(page) => (format!("A copy of {}", page.name()), "Duplicate"),
            Naming::Rename(page) => {
                (format!("A new name for {}", page.name()), "Rename, and save everything")
            }
            Naming::Game(_) => ("A new game".to_owned(), "Make"),
        };
        let modal = Modal::new(Id::new("name")).show(ui.ctx(), |ui| {
            ui.set_width(360.0);
            heading(ui, &title);
            if let Naming::New(chosen) = &mut naming {
                ui.horizontal(|ui| {
                    Template::ALL.map(|it| ui.selectable_value(chosen, it, format!("{it:?}")))
                });
            }
            let is_entered = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
            let field =
                TextEdit::singleline(&mut name).hint_text("Name").desired_width(f32::INFINITY).show(ui);
            let response = named(field.response.response.clone(), "Name");
            if !response.has_focus() {
                response.request_focus();
                select_all(field, ui.ctx());
            }
            if let Naming::Game(folder) = &naming {
                ui.weak(format!("It goes in {}", folder.join(name.trim()).display()));
                if text_button(ui, icon::FOLDER_OPEN, "Another folder").clicked() {
                    self.browse(Wanted::HomeFor(name.clone()));
                }
            }
            let objection = self.objection(&naming, name.trim());
            ui.colored_label(
                Color32::KHAKI,
                objection.as_deref().filter(|_| !name.is_empty()).unwrap_or_default(),
            );
            let answers = ui.horizontal(|ui| {
                [ui.add_enabled(objection.is_none(), Button::new(verb)), ui.button("Cancel")]
            });
            let [agrees, cancels] = answers.inner.map(|answer| answer.clicked());
            (agrees || (is_entered && objection.is_none())).then_some(true).or(cancels.then_some(false))
        });
        match modal.inner {
            Some(true) if let Err(why) = self.carry_out(&naming, name.trim()) => {
                self.question = Some(Question::Failure(format!("That could not be done: {why}")));
            }
            Some(_) => ui.request_repaint(),
            None => self.question = Some(Question::Name(naming, name)),
        }
    }

    fn objection(&self, naming: &Naming, name: &str) -> Option<String> {
        let format = match naming {
            Naming::Game(_) if name.is_empty() || name.starts_with('.') || portable_name(name) != name => {
                return Some("Type a name that a folder can have.".to_owned());
            }
            Naming::Game(folder) => {
                let has_files = folder.join(name).read_dir().is_ok_and(|mut files| files.next().is_some());
                return has_files.then(|| "That folder is there already, and is not empty.".to_owned());
            }
            Naming::New(template) => template.format(),
            Naming::Duplicate(page) | Naming::Rename(page) => page.format,
        };
        self.project.as_ref()?.workspace.objection_to(format, name)
    }

    fn carry_out(&mut self, naming: &Naming, name: &str) -> io::Result<()> {
        let page = match (naming, &mut self.project) {
            (Naming::Game(folder), _) => {
                return Game::create(&folder.join(name)).map(|()| self.leave(Exit::Open(folder.join(name))));
            }
            (_, None) => return Ok(()),
            (Naming::New(template), Some(project)) => {
                project.hero = (*template == Template::Hero).then(|| name.to_owned()).or(project.hero.take());
                project.workspace.create(*template, name)?
            }
            (Naming::Duplicate(page), Some(project)) => project.workspace.duplicate(page, name)?,
            (Naming::Rename(page), Some(project)) => {
                let renamed = project.workspace.rename(page, name)?;
                let pages = self.tabs.iter_mut().map(|tab| &mut tab.page).chain(&mut self.visited);
                pages.filter(|known| *known == page).for_each(|known| known.clone_from(&renamed));
                return Ok(());
            }
        };
        self.open(&page);
        Ok(())
    }

    pub(super) fn browse(&mut self, wanted: Wanted) {
        let title = match wanted {
            Wanted::Game => "Open a game's folder",
            Wanted::HomeFor(_) => "Choose the folder that the game's folder goes in",
            Wanted::File => "Choose a picture or a sound",
            Wanted::Frames => "Choose a folder of frames",
        };
        let mut dialog = FileDialog::new().title(title).anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO);
        if wanted == Wanted::File {
            dialog.pick_file()
        } else {
            dialog.pick_directory()
        }
        self.browsing = Some((dialog, wanted));
    }

    fn file_dialog(&mut self, ui: &Ui) {
        let Some((mut dialog, wanted)) = self.browsing.take() else { return };
        dialog.update(ui.ctx());
        match (dialog.take_picked(), wanted) {
            (Some(path), Wanted::Game) => self.leave(Exit::Open(path)),
            (Some(path), Wanted::HomeFor(name)) => {
                self.question = Some(Question::Name(Naming::Game(path), name))
            }
            (Some(path), Wanted::File | Wanted::Frames) => self.take_in(&path),
            (None, wanted) if *dialog.state() == DialogState::Open => {
                return self.browsing = Some((dialog, wanted));
            }
            (None, _) => {}
        }
        ui.request_repaint();
    }
}

/// Asks a question over everything else, and gives the number of the answer once there is one.
/// If `first_is_usual`, Enter gives the first.
fn ask(ui: &Ui, question: &str, answers: &[&str], first_is_usual: bool) -> Option<usize> {
    let modal = Modal::new(Id::new(question)).show(ui.ctx(), |ui| {
        ui.label(question);
        ui.add_space(8.0);
        let buttons =
            ui.horizontal(|ui| answers.iter().map(|answer| ui.button(*answer)).collect::<Vec<_>>()).inner;
        if first_is_usual && !buttons.iter().any(Response::has_focus) {
            buttons[0].request_focus();
        }
        buttons.iter().position(Response::clicked)
    });
    modal.inner.inspect(|_| ui.request_repaint())
}
