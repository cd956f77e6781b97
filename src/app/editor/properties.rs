//! The list of a stage's things, and a tree in which any value of the selected one can be changed.

use egui::{CollapsingHeader, ScrollArea, TextEdit, Ui};

use super::EditorUi;
use crate::editor::{Document, ValuePath};

/// A list with more parts than this is not unfolded; its things are picked from the list above.
const MOST_UNFOLDED: usize = 200;
const LIST_HEIGHT: f32 = 190.0;

/// A change that a widget asks for.
type Change = Box<dyn FnOnce(&mut Document) -> Option<()>>;

impl EditorUi {
    pub(super) fn properties(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        let (count, row_height) = (self.editor.selectables().len() + 1, ui.spacing().interact_size.y);
        let mut list = ScrollArea::vertical().id_salt("things").max_height(LIST_HEIGHT).auto_shrink(false);
        if self.listed != self.editor.selection {
            self.listed = self.editor.selection.clone();
            let above =
                self.editor.selectables().iter().position(|thing| Some(&thing.path) == self.listed.as_ref());
            let top =
                above.map_or(0.0, |above| (above + 1) as f32 * (row_height + ui.spacing().item_spacing.y));
            list = list.vertical_scroll_offset((top - LIST_HEIGHT * 0.5).max(0.0));
        }
        list.show_rows(ui, row_height, count, |ui, rows| {
            for row in rows {
                let thing = row.checked_sub(1).and_then(|index| self.editor.selectables().get(index));
                let path = thing.map(|thing| thing.path.clone());
                let place = thing.and_then(|thing| thing.grips.first()).map(|grip| grip.place());
                let name = thing.map_or("The stage", |thing| &thing.label);
                let label = ui.selectable_label(path == self.editor.selection, name);
                if label.clicked() {
                    self.listed = path.clone();
                    self.editor.selection = path;
                }
                if label.double_clicked()
                    && let Some(place) = place
                {
                    self.views.look_at(place.extend(0.0));
                }
            }
        });
        ui.separator();
        let path = self.editor.selection.clone().unwrap_or_default();
        ui.strong(if path.0.is_empty() { "The stage".to_owned() } else { path.to_string() });
        let mut change = None;
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            if self.is_compound(&path) {
                self.parts(ui, &path, &mut change)
            } else {
                self.value(ui, &path, &mut change)
            }
        });
        // The field goes away, unfinished, if something else is selected.
        if !ui.ctx().egui_wants_keyboard_input() {
            self.finish_typing();
        }
        if let Some(change) = change {
            self.editor.status.clear();
            self.editor.edit(change);
        }
    }

    /// Puts what has been typed into the stage.
    pub(super) fn finish_typing(&mut self) {
        let Some((path, text)) = self.typing.take() else { return };
        let faults = self.editor.faults().len();
        self.editor.status = match self.editor.edit(|document| document.set(&path, &text)) {
            None => format!("`{text}` is not one RON value. Text goes in \"quotes\"."),
            Some(()) if self.editor.faults().len() > faults => {
                format!("`{text}` does not suit {path}. Undo takes it back.")
            }
            Some(()) => String::new(),
        };
    }

    /// Whether a value is better shown as its parts than as one line.
    fn is_compound(&self, path: &ValuePath) -> bool {
        let document = self.editor.document();
        let (text, parts) = (document.get(path).unwrap_or_default(), document.children(path));
        let is_choice = path.last_field() != "terrain" && !self.editor.slot(path).choices().is_empty();
        let is_free_form = path.0.len() == 1 && ["kinds", "materials"].contains(&path.last_field());
        !is_choice
            && !is_free_form
            && (text.starts_with(['[', '{']) || text == "()" || parts.iter().any(|(key, _)| key.is_some()))
    }

    fn parts(&mut self, ui: &mut Ui, path: &ValuePath, change: &mut Option<Change>) {
        let document = self.editor.document();
        let is_map = document.get(path).is_some_and(|text| text.starts_with('{'));
        let children = document.children(path).into_iter().take(MOST_UNFOLDED);
        let keys: Vec<_> = children.map(|(key, _)| key.map(str::to_owned)).collect();
        for (index, key) in keys.into_iter().enumerate() {
            let inner =
                key.as_ref().filter(|_| !is_map).map_or_else(|| path.item(index), |name| path.field(name));
            let label = key.unwrap_or_else(|| (index + 1).to_string());
            ui.horizontal_top(|ui| {
                if ui.small_button("×").on_hover_text("Remove").clicked() {
                    let inner = inner.clone();
                    *change = Some(Box::new(move |document| document.remove(&inner)));
                }
                let header = CollapsingHeader::new(&label).id_salt(&inner);
                if self.is_compound(&inner) {
                    let is_small = !path.0.is_empty() && !["rows", "points"].contains(&inner.last_field());
                    header.default_open(is_small).show(ui, |ui| self.parts(ui, &inner, change));
                } else if self.editor.document().get(&inner).is_some_and(|text| text.contains('\n')) {
                    header.show(ui, |ui| self.value(ui, &inner, change));
                } else {
                    ui.label(label).on_hover_ui(|ui| _ = ui.label(self.editor.slot(&inner).help()));
                    self.value(ui, &inner, change);
                }
            });
        }
        self.additions(ui, path, change);
    }

    fn additions(&self, ui: &mut Ui, path: &ValuePath, change: &mut Option<Change>) {
        let slot = self.editor.slot(path);
        let (fields, items) = (slot.missing_fields(path), slot.new_items());
        if fields.is_empty() && items.is_empty() {
            return;
        }
        ui.menu_button("Add…", |ui| {
            for (name, slot) in fields {
                let clicked = ui.button(name).on_hover_text(slot.help()).clicked();
                if clicked && let Some(value) = slot.example() {
                    let field = path.field(name);
                    *change = Some(Box::new(move |document| document.set(&field, &value)));
                }
            }
            for item in items.into_iter().filter(|item| ui.button(item).clicked()) {
                let list = path.clone();
                *change = Some(Box::new(move |document| document.push(&list, &item).map(drop)));
            }
        });
    }

    /// A value as its RON text, and a menu of the usual ones.
    fn value(&mut self, ui: &mut Ui, path: &ValuePath, change: &mut Option<Change>) {
        let choices = self.editor.slot(path).choices();
        if !choices.is_empty() {
            ui.menu_button("⏷", |ui| {
                ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
                    let is_clicked = |choice: &String| ui.button(choice.trim_matches('"')).clicked();
                    for choice in choices.into_iter().filter(is_clicked) {
                        let path = path.clone();
                        *change = Some(Box::new(move |document| document.set(&path, &choice)));
                    }
                });
            });
        }
        let written = self.editor.document().get(path).unwrap_or_default();
        let typing = self.typing.as_ref().filter(|(typed, _)| typed == path);
        let mut text = typing.map_or(written, |(_, text)| text).to_owned();
        let is_long = written.contains('\n') || written.starts_with('{');
        let field = if is_long { TextEdit::multiline(&mut text) } else { TextEdit::singleline(&mut text) };
        let width = ui.available_width().clamp(90.0, 220.0);
        let response = ui.add(field.id_salt(path).font(egui::TextStyle::Monospace).desired_width(width));
        if response.changed() {
            self.typing = Some((path.clone(), text));
        }
        if response.lost_focus() {
            self.finish_typing();
        }
    }
}
