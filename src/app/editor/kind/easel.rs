//! An enlarged cell, with boxes and points on it that can be dragged.

use egui::{Color32, CursorIcon, Id, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, vec2};
use glam::{Vec2, Vec3};

use crate::app::editor::textures::{Cutout, Textures};
use crate::app::editor::theme::{PAPER, RIM, crisp, named, to_egui, to_glam};
use crate::content::{Kind, Sheet};
use crate::physics::Aabb;

/// How near to a box's edge takes hold of it, in points.
const EDGE: f32 = 6.0;
/// The room round a cell, in px.
const MARGIN: Vec2 = Vec2::new(20.0, 10.0);

pub(super) struct Easel {
    pub painter: Painter,
    /// Where the body's position is on the screen.
    pub origin: Pos2,
    pub zoom: f32,
    /// The axis that runs down the screen, and whether it does so backward: z from the side, and y from above.
    down: (usize, f32),
}

impl Easel {
    /// A cell from the side. It stays where it is, wherever its origin is put.
    pub fn side(ui: &Ui, room: Rect, sheet: &Sheet) -> Self {
        let zoom =
            crisp((to_glam(room.size()) / (sheet.cell.as_vec2() + MARGIN)).min_element(), ui.ctx()).max(0.05);
        let corner = (room.center() - to_egui(sheet.cell.as_vec2()) * zoom * 0.5).round();
        // A body stands on the bottom edge of its origin's pixel.
        let origin = corner + to_egui(sheet.origin.as_vec2() + Vec2::Y) * zoom;
        let painter = ui.painter_at(room);
        painter.rect_filled(room, 4.0, PAPER);
        painter.rect_filled(
            Rect::from_min_size(corner, to_egui(sheet.cell.as_vec2()) * zoom),
            0.0,
            Color32::from_white_alpha(8),
        );
        painter.hline(room.x_range(), origin.y, (1.0, Color32::from_black_alpha(120)));
        Self { painter, origin, zoom, down: (2, -1.0) }
    }

    /// The same body from above, in line with this.
    pub fn above(&self, ui: &Ui, room: Rect) -> Self {
        let (painter, origin) = (ui.painter_at(room), Pos2::new(self.origin.x, room.center().y));
        painter.rect_filled(room, 4.0, PAPER);
        painter.hline(room.x_range(), origin.y, (1.0, Color32::from_black_alpha(120)));
        Self { painter, origin, zoom: self.zoom, down: (1, (room.height() / 40.0 / self.zoom).min(1.0)) }
    }

    pub fn place(&self, point: Vec3) -> Pos2 {
        self.origin + vec2(point.x, point[self.down.0] * self.down.1) * self.zoom
    }

    pub fn paint_cell(&self, textures: &mut Textures, kind: &Kind, cell: u16, tint: Color32) {
        if let Some((cutout, sheet)) = Cutout::cell(kind, cell).zip(kind.look.sheet.as_ref()) {
            let corner = self.origin - to_egui(sheet.origin.as_vec2() + Vec2::Y) * self.zoom;
            textures.paint(
                &self.painter,
                &cutout,
                Rect::from_min_size(corner, to_egui(sheet.cell.as_vec2()) * self.zoom),
                tint,
            );
        }
    }

    /// Shows a box, and gives what it has become if it is being dragged, by an edge, a corner or as a whole.
    pub fn drag_box(&self, ui: &Ui, name: &str, bounds: Aabb, colour: Color32) -> Option<Aabb> {
        let rect = Rect::from_points(&[bounds.min, bounds.max].map(|corner| self.place(corner)));
        let response = self.interact(ui, name, rect.expand(EDGE * 0.5));
        let strength = if response.hovered() || response.dragged() { 0.28 } else { 0.14 };
        self.painter.rect(rect, 0.0, colour.gamma_multiply(strength), (1.5, colour), StrokeKind::Inside);
        // For each axis of the screen, whether its near edge is held, and whether its far one is.
        let edges_at = |at: Pos2| {
            [0, 1].map(|axis| [at[axis] < rect.min[axis] + EDGE, at[axis] > rect.max[axis] - EDGE])
        };
        let held = response.hover_pos().map(edges_at).unwrap_or_default();
        let response = response.on_hover_cursor(match held.map(|edges| edges.contains(&true)) {
            [true, false] => CursorIcon::ResizeHorizontal,
            [false, true] => CursorIcon::ResizeVertical,
            _ => CursorIcon::Move,
        });
        let ((mut moved, held), by) = self.drag_of(ui, &response, |at| (bounds, edges_at(at)))?;
        let is_whole = held.as_flattened().iter().all(|is_held| !is_held);
        for (axis, [near, far], by) in [(0, held[0], by.x), (self.down.0, held[1], by.y)] {
            let (low, high) = if axis == 2 { (far, near && !far) } else { (near && !far, far) };
            if is_whole {
                moved.min[axis] += by;
                moved.max[axis] += by;
            } else if low {
                moved.min[axis] = (moved.min[axis] + by).min(moved.max[axis] - 1.0);
            } else if high {
                moved.max[axis] = (moved.max[axis] + by).max(moved.min[axis] + 1.0);
            }
        }
        (moved != bounds).then_some(moved)
    }

    /// Shows a handle at a point of the side view, and gives the value that it stands for, moved by so many px
    /// forward and up, if it is being dragged.
    pub fn drag_point(
        &self,
        ui: &Ui,
        name: &str,
        (at, value): (Vec2, Vec2),
        colour: Color32,
    ) -> Option<(Vec2, Vec2)> {
        let at = self.place(Vec3::new(at.x, 0.0, at.y));
        let response = self
            .interact(ui, name, Rect::from_center_size(at, vec2(18.0, 18.0)))
            .on_hover_cursor(CursorIcon::Grab);
        for arm in [vec2(11.0, 0.0), vec2(0.0, 11.0)] {
            self.painter.line_segment([at - arm, at + arm], (2.0, colour));
        }
        self.painter.circle(at, 4.0, colour, RIM);
        self.drag_of(ui, &response, |_| value)
    }

    fn interact(&self, ui: &Ui, name: &str, rect: Rect) -> Response {
        named(
            ui.interact(rect.intersect(self.painter.clip_rect()), Id::new(("easel", name)), Sense::drag()),
            name,
        )
    }

    /// What `start` made of the place where a drag began, and how many whole px it has gone along each axis.
    fn drag_of<T: Clone + Send + Sync + 'static>(
        &self,
        ui: &Ui,
        response: &Response,
        start: impl FnOnce(Pos2) -> T,
    ) -> Option<(T, Vec2)> {
        let (from, now) = ui
            .input(|input| input.pointer.press_origin())
            .zip(response.interact_pointer_pos())
            .filter(|_| response.dragged())?;
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(response.id, start(from)));
        }
        let by = to_glam(now - from) / self.zoom / Vec2::new(1.0, self.down.1);
        Some((ui.data(|data| data.get_temp(response.id))?, by.round() + 0.0))
    }
}
