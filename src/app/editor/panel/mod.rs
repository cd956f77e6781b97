//! A panel in which any value of any file can be changed. It is made from the file's schema.

mod rows;
mod state;
mod values;

use egui::Ui;

use super::project::Project;
use crate::editor::{Page, ValuePath};

impl Project {
    /// Shows the value at a path, but for some of its fields, and makes whatever changes are asked for.
    pub fn panel(&mut self, ui: &mut Ui, page: &Page, path: &ValuePath, left_out: &[&str]) {
        self.with_panel(page, |panel| panel.whole(ui, path, left_out));
    }

    /// Shows one value as a row with a label.
    pub fn panel_row(&mut self, ui: &mut Ui, page: &Page, path: &ValuePath, key: &str) {
        self.with_panel(page, |panel| panel.entry(ui, path, key));
    }

    fn with_panel(&mut self, page: &Page, show: impl FnOnce(&mut state::Panel)) {
        let Some(form) = self.workspace.form(page) else { return };
        let (workspace, textures, typing) = (&self.workspace, &mut self.textures, &mut self.typing);
        let mut panel =
            state::Panel { form, page, workspace, textures, typing, edits: Vec::new(), heard: None };
        show(&mut panel);
        let state::Panel { edits, heard, .. } = panel;
        heard.into_iter().for_each(|(sort, name)| self.audition(page, sort, &name));
        self.change(page, &edits);
    }
}
