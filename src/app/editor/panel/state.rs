//! A panel while it is being laid out.

use egui::{Response, TextEdit, Ui};

use crate::app::editor::picker::Picker;
use crate::app::editor::project::Typing;
use crate::app::editor::textures::{Cutout, Textures};
use crate::app::editor::theme::{named, select_all};
use crate::editor::{Edit, Form, Page, ValuePath, Workspace};

pub(super) struct Panel<'a> {
    pub form: Form<'a>,
    pub page: &'a Page,
    pub workspace: &'a Workspace,
    pub textures: &'a mut Textures,
    pub typing: &'a mut Option<Typing>,
    /// The changes that its widgets ask for.
    pub edits: Vec<Edit>,
    /// The sort and the name of a sound that is to be heard.
    pub heard: Option<(&'static str, String)>,
}

impl<'a> Panel<'a> {
    pub fn text_at(&self, path: &ValuePath) -> &'a str {
        self.form.document.get(path).unwrap_or_default()
    }

    /// A field of text. The change that `edit` makes of it is made when typing ends.
    pub fn text_field(
        &mut self,
        ui: &mut Ui,
        (name, shown): (String, &str),
        (width, is_code): (f32, bool),
        edit: impl FnOnce(&str) -> Edit,
    ) -> Response {
        let id = egui::Id::new((self.page, &name));
        let mut text =
            self.typing.as_ref().filter(|it| it.field == id).map_or(shown, |it| &it.text).to_owned();
        // Enter ends the typing, and Shift+Enter begins a line.
        let new_line = egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter);
        let font = if is_code { egui::TextStyle::Monospace } else { egui::TextStyle::Body };
        let field = TextEdit::multiline(&mut text).id(id).desired_rows(1).return_key(new_line).font(font);
        let output = field.desired_width(width).show(ui);
        let response = named(output.response.response.clone(), name);
        if response.gained_focus() {
            select_all(output, ui.ctx());
        }
        if response.changed() {
            *self.typing = Some(Typing { field: id, edit: edit(&text), text, page: self.page.clone() });
        }
        if response.has_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter) && !input.modifiers.shift)
        {
            response.surrender_focus();
        }
        response
    }

    /// Offers the names of a sort under a button.
    pub fn pick_name(&mut self, button: &Response, sort: &'static str) -> Option<String> {
        let (form, mut heard) = (self.form, None);
        let options = || form.names_of(sort).into_iter().map(|name| (name, String::new())).collect();
        let picture_of = |name: &str| Cutout::thumbnail(sort, name, self.workspace, self.page);
        let is_sound = matches!(sort, "sound" | "music");
        let picker =
            Picker { options: &options, picture_of: &picture_of, heard: is_sound.then_some(&mut heard) };
        let picked = picker.show(button, self.textures);
        self.heard = heard.map(|name| (sort, name)).or(self.heard.take());
        picked
    }

    /// Offers some words under a button, each with what it means and a value, and gives the one that is picked.
    pub fn pick_word<T: Copy>(
        &mut self,
        button: &Response,
        words: &[(&str, String, T)],
    ) -> Option<(String, T)> {
        let options = || words.iter().map(|(word, about, _)| ((*word).to_owned(), about.clone())).collect();
        let picked =
            Picker { options: &options, picture_of: &|_| None, heard: None }.show(button, self.textures)?;
        words.iter().find(|(word, ..)| *word == picked).map(|&(.., value)| (picked, value))
    }
}
