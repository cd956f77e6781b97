//! Cutting a sheet into cells, and putting the origin and the body's box on them.

use egui::{CentralPanel, Color32, DragValue, Panel, Ui};
use glam::Vec2;

use super::KindPage;
use super::cells::pick_cells;
use super::easel::Easel;
use crate::app::editor::project::Project;
use crate::app::editor::theme::{HURT, SELECTED, named};
use crate::content::Kind;
use crate::editor::literals::tuple;
use crate::editor::{Edit, Page, ValuePath};

impl KindPage {
    /// The sheet's page is given if it is the game's own, and so can be cut.
    pub(super) fn body(
        &mut self,
        ui: &mut Ui,
        project: &mut Project,
        (page, own): (&Page, Option<&Page>),
        kind: &Kind,
    ) {
        let Some(sheet) = kind.look.sheet.as_deref() else { return };
        self.cell = self.cell.min((sheet.cell_count() - 1) as u16);
        Panel::top("easel").exact_size(ui.available_height() * 0.55).resizable(false).show(ui, |ui| {
            let easel = Easel::side(ui, ui.available_rect_before_wrap(), sheet);
            easel.paint_cell(&mut project.textures, kind, self.cell, Color32::WHITE);
            if let Some(moved) = easel.drag_box(ui, "Body", kind.usual_box(), HURT) {
                let edits = project
                    .workspace
                    .form(page)
                    .map(|form| form.reshape(&ValuePath::to("box"), kind.usual_box(), moved));
                project.change(page, &edits.unwrap_or_default());
            }
            let origin = own
                .and_then(|_| easel.drag_point(ui, "Origin", (Vec2::ZERO, sheet.origin.as_vec2()), SELECTED));
            if let Some(((start, by), own)) = origin.zip(own) {
                project.change(
                    own,
                    &[Edit::Set(ValuePath::to("origin"), tuple([start.x + by.x, start.y - by.y]))],
                );
            }
        });
        CentralPanel::default().show(ui, |ui| {
            ui.add_enabled_ui(own.is_some(), |ui| {
                ui.horizontal(|ui| {
                    let (size, mut counts) = (sheet.picture.size(), sheet.picture.size() / sheet.cell);
                    ui.label(format!("{} × {} px, cut into", size.x, size.y));
                    let mut is_cut = false;
                    for (axis, way) in ["across", "down"].into_iter().enumerate() {
                        let count =
                            DragValue::new(&mut counts[axis]).range(1..=(size[axis] / 4).max(1)).speed(0.05);
                        let count = count
                            .clamp_existing_to_range(false)
                            .update_while_editing(false)
                            .suffix(format!(" {way}"));
                        is_cut |= named(ui.add(count), format_args!("Cells {way}")).changed();
                    }
                    if let Some(own) = own.filter(|_| is_cut) {
                        // The origin keeps its place, by the middle of the cell's bottom edge.
                        let cell = (size / counts).min(glam::IVec2::splat(4096));
                        let origin = sheet.origin + (cell - sheet.cell) / glam::IVec2::new(2, 1);
                        let edits = [("cell", cell), ("origin", origin)]
                            .map(|(field, pair)| Edit::Set(ValuePath::to(field), tuple(pair.to_array())));
                        project.change(own, &edits);
                    }
                });
            });
            self.cell = pick_cells(ui, &mut project.textures, kind, &[self.cell]).pop().unwrap_or(self.cell);
        });
    }
}
