//! The list of what is wrong.

use egui::{Color32, Label, RichText, ScrollArea, Sense, Ui};

use super::project::{Project, Request};
use crate::content::{Diagnostic, Severity};
use crate::editor::Page;

impl Project {
    /// Lists the game's faults, and then some more, or else says that all is well. A click on one that is in another
    /// file opens that. It gives the number of the one among `more` that is clicked.
    pub fn list_faults(
        &mut self,
        ui: &mut Ui,
        page: &Page,
        more: &[&Diagnostic],
        all_is_well: &str,
    ) -> Option<usize> {
        let workspace = &self.workspace;
        let is_in =
            |diagnostic: &Diagnostic, page: &Page| diagnostic.file.replace('\\', "/").ends_with(&page.path);
        let warnings = workspace.game().warnings.iter().filter(|warning| is_in(warning, page));
        let of_game = workspace.faults().iter().chain(warnings).map(|fault| (fault, None));
        let all: Vec<_> =
            of_game.chain(more.iter().enumerate().map(|(index, &fault)| (fault, Some(index)))).collect();
        let mut clicked = None;
        ScrollArea::vertical().id_salt("faults").min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            if all.is_empty() {
                ui.weak(all_is_well);
            }
            for (diagnostic, index) in all {
                let colour =
                    if diagnostic.severity == Severity::Error { Color32::LIGHT_RED } else { Color32::KHAKI };
                let file = diagnostic.file.rsplit(['/', '\\']).next().filter(|_| !is_in(diagnostic, page));
                let line = diagnostic.location.as_ref().map(|at| format!("line {}", at.line));
                let place = file.map(str::to_owned).into_iter().chain(line).collect::<Vec<_>>().join(", ");
                let help = diagnostic.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
                let text = RichText::new(format!("{}{help} ({place})", diagnostic.message)).color(colour);
                if ui
                    .add(Label::new(text).sense(Sense::click()))
                    .on_hover_text(diagnostic.summary())
                    .clicked()
                {
                    let pages = workspace.catalogue().pages.iter().cloned().chain([Page::game()]);
                    self.requests.extend(pages.filter(|page| is_in(diagnostic, page)).map(Request::Open));
                    clicked = index;
                }
            }
        });
        clicked
    }
}
