//! A whole sheet, with its cells marked out to be picked.

use egui::{Align2, Color32, FontId, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};

use crate::app::editor::textures::{Cutout, Textures};
use crate::app::editor::theme::{PAPER, SELECTED, crisp, named, to_egui, to_glam};
use crate::content::Kind;

/// A sheet with more cells than this does not have them marked out.
const MOST_MARKED: usize = 4096;

/// Shows the sheet with some cells lit, and gives those that have been clicked or dragged across, in order.
pub(super) fn pick_cells(ui: &mut Ui, textures: &mut Textures, kind: &Kind, lit: &[u16]) -> Vec<u16> {
    let Some((cutout, sheet)) = Cutout::sheet(kind).zip(kind.look.sheet.as_deref()) else {
        return Vec::new();
    };
    let zoom = crisp(((ui.available_width() - 16.0) / cutout.size.x as f32).clamp(0.25, 3.0), ui.ctx());
    let area = ScrollArea::both().id_salt("cells").auto_shrink(false);
    area.show(ui, |ui| {
        let (rect, response) =
            ui.allocate_exact_size(to_egui(cutout.size.as_vec2()) * zoom, Sense::click_and_drag());
        let (painter, across) = (ui.painter(), sheet.picture.size() / sheet.cell);
        painter.rect_filled(rect, 0.0, PAPER);
        textures.paint(painter, &cutout, rect, Color32::WHITE);
        let cell_at = |place: egui::Pos2| {
            let cell = ((to_glam(place - rect.min) / zoom).as_ivec2() / sheet.cell)
                .clamp(glam::IVec2::ZERO, across - 1);
            u16::try_from(cell.y * across.x + cell.x).unwrap_or(u16::MAX)
        };
        if let Some(from) =
            ui.input(|input| input.pointer.press_origin()).filter(|_| response.is_pointer_button_down_on())
        {
            ui.data_mut(|data| data.insert_temp(response.id, cell_at(from)));
        }
        let last = response.interact_pointer_pos().map(cell_at);
        let stretch: Vec<u16> = match ui.data(|data| data.get_temp::<u16>(response.id)).zip(last) {
            Some((first, last)) if first <= last => (first..=last).collect(),
            Some((first, last)) => (last..=first).rev().collect(),
            None => Vec::new(),
        };
        for cell in
            (0..sheet.cell_count()).filter(|_| sheet.cell_count() <= MOST_MARKED).map(|cell| cell as u16)
        {
            let corner = rect.min + to_egui(sheet.corner_of(cell).as_vec2()) * zoom;
            let square = Rect::from_min_size(corner, to_egui(sheet.cell.as_vec2()) * zoom);
            let is_lit = lit.contains(&cell)
                || stretch.contains(&cell)
                || response.hover_pos().map(cell_at) == Some(cell);
            let stroke = if is_lit { (1.5, SELECTED) } else { (0.5, Color32::from_black_alpha(170)) };
            if ui.is_rect_visible(square) {
                painter.rect_stroke(square, 0.0, stroke, StrokeKind::Inside);
                painter.text(
                    corner + vec2(3.0, 1.0),
                    Align2::LEFT_TOP,
                    cell,
                    FontId::proportional(9.5),
                    Color32::from_white_alpha(110),
                );
            }
        }
        let response = named(response, "Cells");
        match last {
            Some(cell) if response.clicked() => vec![cell],
            _ if response.drag_stopped() => stretch,
            _ => Vec::new(),
        }
    })
    .inner
}
