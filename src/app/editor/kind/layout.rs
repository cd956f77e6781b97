//! Lays out a kind's page.

use std::sync::Arc;

use egui::{CentralPanel, Panel, ScrollArea, Ui};

use super::KindPage;
use super::page::Mode;
use crate::app::editor::project::{Project, Request, Wanted};
use crate::app::editor::theme::{heading, icon, text_button};
use crate::content::Kind;
use crate::editor::{Page, ValuePath};

impl KindPage {
    pub fn show(&mut self, ui: &mut Ui, project: &mut Project, page: &Page) {
        let sheet =
            project.workspace.sheet_page(page).filter(|sheet| project.workspace.open_page(sheet).is_ok());
        let game = project.workspace.game().clone();
        let kind = project.workspace.kind(page).and_then(|kind| game.library.find_kind(&kind.name));
        Panel::top("modes")
            .show(ui, |ui| ui.horizontal(|ui| self.tool_bar(ui, project, page, sheet.is_some())));
        let kind = kind.map(|id| (id, game.library.kind(id))).filter(|(_, kind)| kind.look.sheet.is_some());
        let mode = if kind.is_some() { self.mode } else { Mode::Body };
        Panel::right("kind").default_size(340.0).min_size(300.0).show(ui, |ui| {
            ScrollArea::vertical().id_salt(mode as u8).auto_shrink(false).show(ui, |ui| match kind {
                Some((_, kind)) if mode == Mode::Moves => self.move_panel(ui, project, page, kind),
                _ => {
                    if let Some(sheet) = &sheet {
                        heading(ui, &sheet.path);
                        let picture_of =
                            |kind: &Kind| kind.look.sheet.as_ref().map(|sheet| Arc::as_ptr(&sheet.picture));
                        let shares = |other: &&Kind| {
                            kind.is_some_and(|(_, own)| {
                                own.name != other.name && picture_of(own) == picture_of(other)
                            })
                        };
                        let others: Vec<_> = game
                            .library
                            .kinds()
                            .map(|(_, other)| other)
                            .filter(shares)
                            .map(|it| &*it.name)
                            .collect();
                        if !others.is_empty() {
                            ui.weak(format!("Changes to it also reach {}.", others.join(", ")));
                        }
                        project.panel(ui, sheet, &ValuePath::default(), &["animations"]);
                        ui.separator();
                    }
                    heading(ui, &page.path);
                    let left_out = if kind.is_some() { &["moves", "animations"][..] } else { &[] };
                    project.panel(ui, page, &ValuePath::default(), left_out);
                }
            });
        });
        Panel::bottom("faults").exact_size(52.0).resizable(false).show(ui, |ui| {
            project.list_faults(ui, page, &[], "Nothing is wrong with this kind.");
        });
        match (mode, kind) {
            (_, None) => {
                let words = "This kind has no pictures. Drop one on the window, or a folder of frames.";
                CentralPanel::default().show(ui, |ui| ui.centered_and_justified(|ui| ui.weak(words)));
            }
            (Mode::Body, Some((_, kind))) => self.body(ui, project, (page, sheet.as_ref()), kind),
            (Mode::Animations, Some((_, kind))) => self.animations(ui, project, page, kind),
            (Mode::Moves, Some((id, kind))) => self.moves(ui, project, page, (id, kind)),
        }
        // What was changed in this frame is drawn in the next.
        if !Arc::ptr_eq(&game, project.workspace.game()) {
            ui.request_repaint();
        }
    }

    fn tool_bar(&mut self, ui: &mut Ui, project: &mut Project, page: &Page, has_own_sheet: bool) {
        for mode in [Mode::Body, Mode::Animations, Mode::Moves] {
            ui.selectable_value(&mut self.mode, mode, egui::RichText::new(format!("{mode:?}")).size(14.0));
        }
        ui.separator();
        for (sign, text, wanted) in
            [(icon::IMAGE, "Sheet…", Wanted::File), (icon::FOLDER_OPEN, "Folder of frames…", Wanted::Frames)]
        {
            project.requests.extend(text_button(ui, sign, text).clicked().then_some(Request::Browse(wanted)));
        }
        // An Aseprite file has boxes that a copy would lose, and is best changed in Aseprite.
        let name = project
            .workspace
            .form(page)
            .and_then(|form| form.document.read::<String>(&ValuePath::to("sheet")));
        let about = "Puts a copy of these pictures in assets/fighters, to be cut afresh or painted over.";
        if name.is_some_and(|name| !has_own_sheet && !name.to_lowercase().contains(".ase"))
            && text_button(ui, icon::COPY, "Copy the sheet into the game").on_hover_text(about).clicked()
        {
            project.status = project
                .workspace
                .copy_sheet(page)
                .map_or_else(|why| why.to_string(), |()| "The sheet is in assets/fighters.".to_owned());
        }
    }
}
