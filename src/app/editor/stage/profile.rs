//! The view of the ground from the side, along a line.

use egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, emath::RectTransform, pos2,
    vec2,
};
use glam::Vec3;

use super::marks::leap_colour;
use crate::app::editor::theme::{SELECTED, icon, icon_button, named, opaque, paint_label};
use crate::editor::stage::{Leaps, Pointer, StageEditor, View, ground_at};
use crate::physics::Aabb;
use crate::render::height_colour;
use crate::terrain::Height;

/// The heights that are shown below the lowest ground and above the highest, in px.
const ROOM: [f32; 2] = [16.0, 56.0];

#[derive(Default)]
pub struct Profile {
    pub is_open: bool,
    /// From a distance along the line and a height, to the screen. It holds still during a drag.
    mapping: Option<RectTransform>,
    is_dragging: bool,
    /// The distance and the height that are pointed at.
    pointed: Option<Pos2>,
}

impl Profile {
    /// Gives the ground that is pointed at.
    pub fn take_input(&mut self, ui: &mut Ui, rect: Rect, editor: &mut StageEditor) -> Option<Pointer> {
        self.pointed = None;
        let [from, to] = editor.profile.filter(|_| self.is_open)?;
        let (length, plot) = (from.distance(to), rect.with_min_x(rect.min.x + 34.0).shrink2(vec2(4.0, 6.0)));
        if !self.is_dragging {
            let heights =
                (0..=512u16).map(|step| ground_at(from.lerp(to, f32::from(step) / 512.0), editor.stage()));
            let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), z| (low.min(z), high.max(z)));
            self.mapping = Some(RectTransform::from_to(
                Rect { min: pos2(0.0, high + ROOM[1]), max: pos2(length, low - ROOM[0]) },
                plot,
            ));
        }
        let corner = Rect::from_min_size(rect.right_top() + vec2(-24.0, 6.0), vec2(20.0, 18.0));
        let response = named(ui.allocate_rect(rect, Sense::click_and_drag()), "Profile");
        let (mouse, mapping) = (ui.input(|input| input.pointer.clone()), self.mapping?);
        self.pointed = mouse
            .latest_pos()
            .filter(|&at| {
                (response.contains_pointer() && !corner.expand(4.0).contains(at)) || self.is_dragging
            })
            .map(|at| mapping.inverse() * at);
        if let Some(Pos2 { x, y: z }) = self.pointed {
            if self.is_dragging {
                editor.drag_profile(x, z);
            } else if mouse.primary_pressed() && !egui::Popup::is_any_open(ui.ctx()) {
                editor.press_profile(x, z);
                self.is_dragging = true;
            }
        }
        if !mouse.primary_down() && std::mem::take(&mut self.is_dragging) {
            editor.release();
        }
        let close = ui.scope_builder(egui::UiBuilder::new().max_rect(corner), |ui| {
            icon_button(ui, icon::X, "Close the profile")
        });
        editor.profile.take_if(|_| close.inner.clicked());
        let at = editor.along_profile(self.pointed?.x)?;
        Some(Pointer { at, z: ground_at(at, editor.stage()), view: View::Plan, ..Pointer::default() })
    }

    pub fn paint(&self, painter: &Painter, editor: &StageEditor, leaps: Option<&Leaps>) {
        let Some(([from, to], mapping)) = editor.profile.zip(self.mapping).filter(|_| self.is_open) else {
            return;
        };
        let (stage, plot, way) = (editor.stage(), *mapping.to(), (to - from).normalize_or_zero());
        let place = |point: Vec3| mapping * pos2((point.truncate() - from).dot(way), point.z);
        let (top, bottom) = (mapping.from().min.y, mapping.from().max.y);
        let spacing = (((top - bottom) / plot.height() * 22.0).max(8.0) as u32).next_power_of_two() as f32;
        for z in ((bottom / spacing).ceil() as i32..=(top / spacing) as i32).map(|line| line as f32 * spacing)
        {
            let row = (mapping * pos2(0.0, z)).y;
            painter.hline(plot.x_range(), row, (1.0, Color32::from_white_alpha(14)));
            painter.text(
                pos2(plot.min.x - 4.0, row),
                Align2::RIGHT_CENTER,
                z,
                FontId::proportional(10.5),
                Color32::GRAY,
            );
        }
        let mut ground = Mesh::default();
        for column in (0..plot.width() as u16).map(|column| plot.min.x + f32::from(column)) {
            let at = from + way * (mapping.inverse() * pos2(column + 0.5, 0.0)).x;
            let (z, colour) = match stage.terrain.height(at.x, at.y) {
                Height::Pit => continue,
                Height::Wall => (top, Color32::from_rgb(120, 60, 100)),
                Height::Floor(z) => (z.into(), opaque(height_colour(stage, z.into()))),
            };
            ground.add_colored_rect(
                Rect::from_x_y_ranges(column..=column + 1.0, place(at.extend(z)).y..=plot.max.y),
                colour,
            );
        }
        painter.add(Shape::mesh(ground));
        for object in stage.objects.iter().filter(|object| stage.library.kind(object.kind).solid) {
            let bounds = Aabb::standing(object.place_at(editor.time), object.body.physique.size);
            let nearest = from + way * (bounds.centre().truncate() - from).dot(way);
            if bounds.column().contains(nearest.extend(0.0)) {
                let half = way.extend(0.0) * (bounds.size().truncate() * way).abs().element_sum() * 0.5;
                let ends = [nearest.extend(bounds.min.z) - half, nearest.extend(bounds.max.z) + half];
                painter.rect_filled(Rect::from_points(&ends.map(place)), 0.0, Color32::LIGHT_GRAY);
            }
        }
        for leap in leaps.iter().flat_map(|leaps| &leaps.arcs) {
            let stroke = Stroke::new(1.5, leap_colour(leap.is_running, leap.lands));
            painter.line(leap.places.iter().map(|&point| place(point)).collect(), stroke);
        }
        if let Some(at) = self.pointed.and_then(|pointed| editor.along_profile(pointed.x)) {
            let z = ground_at(at, stage);
            let surface = place(at.extend(z));
            painter.circle_filled(surface, 4.0, SELECTED);
            paint_label(
                painter,
                surface - vec2(0.0, 7.0),
                Align2::CENTER_BOTTOM,
                &z.to_string(),
                Color32::WHITE,
            );
        }
    }
}
