//! What is drawn over a view: outlines, handles, findings and the legend.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind};
use glam::{IVec2, Vec2, Vec3};

use crate::check::Verdict;
use crate::content::{Severity, Stage};
use crate::editor::{Editor, Grip, Selectable, Tool, ValuePath};
use crate::render::{Plan, height_colour, height_range};

/// How near the pointer must be to a handle, in points.
pub const REACH: f32 = 7.0;
const SELECTED: Color32 = Color32::from_rgb(255, 220, 90);
const BACKING: Color32 = Color32::from_black_alpha(240);
const RIM: Stroke = Stroke { width: 1.0, color: Color32::BLACK };

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ViewKind {
    Picture,
    Plan,
}

/// How one view maps the stage to the screen on this frame.
pub(crate) struct Viewport {
    pub kind: ViewKind,
    pub rect: Rect,
    pub corner: IVec2,
    pub zoom: f32,
}

impl Viewport {
    pub fn project(&self, point: Vec3) -> Pos2 {
        let flat = Vec2::new(point.x, point.y - self.lift(point.z));
        self.rect.min + ((flat - self.corner.as_vec2()) * self.zoom).to_array().into()
    }

    /// The ground at a place on the screen, if it were at height `z`.
    pub fn unproject(&self, place: Pos2, z: f32) -> Vec2 {
        let flat = Vec2::from(<[f32; 2]>::from(place - self.rect.min)) / self.zoom + self.corner.as_vec2();
        flat + Vec2::Y * self.lift(z)
    }

    /// How far up the screen a height is drawn. The plan shows none.
    fn lift(&self, z: f32) -> f32 {
        if self.kind == ViewKind::Picture { z } else { 0.0 }
    }
}

/// The height that is seen at a place, or at the nearest one in the stage.
pub fn ground_at(place: Vec2, stage: &Stage) -> f32 {
    let pixel = place.as_ivec2().clamp(IVec2::ZERO, stage.terrain.size() - 1);
    stage.terrain.shown_at(pixel).map_or(0.0, f32::from)
}

/// The height at which a point of a thing is drawn.
fn level_of(thing: &Selectable, place: Vec2, own: Option<f32>, stage: &Stage) -> f32 {
    own.or(thing.level()).unwrap_or_else(|| if thing.is_ground() { 0.0 } else { ground_at(place, stage) })
}

/// The selection's handle at a place on the screen, and its height.
pub fn handle_at(view: &Viewport, place: Pos2, editor: &Editor) -> Option<(ValuePath, Grip, f32)> {
    let thing = editor.selected().filter(|_| editor.toolbox.tool == Tool::Select)?;
    let mut grips =
        thing.grips.iter().map(|grip| (grip, level_of(thing, grip.place(), grip.height(), editor.stage())));
    let (grip, z) =
        grips.rfind(|(grip, z)| view.project(grip.place().extend(*z)).distance(place) <= REACH)?;
    Some((thing.path.clone(), grip.clone(), z))
}

pub fn paint_selectables(painter: &Painter, view: &Viewport, editor: &Editor, verdict: &Verdict) {
    let stage = editor.stage();
    for thing in editor.selectables() {
        let selected = Some(&thing.path) == editor.selection.as_ref();
        let colour = match thing.path.last_field() {
            _ if selected => SELECTED,
            "terrain" | "props" => continue,
            "start" | "exit" | "checkpoints" => Color32::LIGHT_GREEN,
            "objects" | "ladders" => Color32::WHITE,
            _ => Color32::from_rgb(255, 150, 90),
        };
        let place = |point: Vec2, z| view.project(point.extend(level_of(thing, point, z, stage)));
        let corners = thing.outline.iter().flat_map(|outline| outline.corners());
        let corners: Vec<_> = corners.map(|corner| place(corner, None)).collect();
        let points = thing.grips.iter().filter(|grip| matches!(grip, Grip::Point(..)));
        let points: Vec<_> = points.map(|grip| place(grip.place(), grip.height())).collect();
        if thing.path.last_field() == "objects" {
            painter.line(points.clone(), Stroke::new(1.0, colour));
        }
        points.iter().for_each(|&point| _ = painter.circle(point, 2.5, colour, RIM));
        let is_labelled = selected || (view.kind == ViewKind::Plan && view.zoom >= 1.0);
        if is_labelled && let Some(&first) = corners.first().or(points.first()) {
            let name = thing.label.rsplit(": ").next().filter(|_| !selected).unwrap_or(&thing.label);
            paint_label(painter, first + egui::vec2(5.0, -4.0), Align2::LEFT_BOTTOM, name, colour);
        }
        painter.add(egui::Shape::closed_line(corners, Stroke::new(if selected { 2.0 } else { 1.0 }, colour)));
        for grip in thing.grips.iter().filter(|_| selected && editor.toolbox.tool == Tool::Select) {
            let at = place(grip.place(), grip.height());
            if let Grip::Height(_, handle) = grip {
                painter.circle(at, 6.0, SELECTED, RIM);
                let beside = at + egui::vec2(10.0, 0.0);
                paint_label(painter, beside, Align2::LEFT_CENTER, &handle.z.to_string(), Color32::WHITE);
            } else {
                painter.rect_filled(Rect::from_center_size(at, egui::Vec2::splat(7.0)), 0.0, SELECTED);
            }
        }
    }
    if let Some(feet) = verdict.bot_stopped_at {
        let (foot, head) = (view.project(feet), view.project(feet) - egui::vec2(0.0, 30.0));
        painter.line_segment([foot, head], Stroke::new(2.0, Color32::GOLD));
        painter.circle(foot, 3.0, Color32::GOLD, RIM);
        paint_label(painter, head, Align2::CENTER_BOTTOM, "the bot stopped here", Color32::GOLD);
    }
    for finding in &verdict.findings {
        let colour =
            if finding.diagnostic.severity == Severity::Error { Color32::RED } else { Color32::GOLD };
        let at = view.project(finding.at);
        painter.circle(at, 8.0, colour, RIM);
        painter.text(at, Align2::CENTER_CENTER, "!", FontId::proportional(14.0), Color32::BLACK);
    }
}

/// Where the tool would work: the brush's square, or the snapped point and the polygon so far.
pub fn paint_cursor(painter: &Painter, view: &Viewport, editor: &Editor, pointer: Option<Vec2>) {
    let toolbox = &editor.toolbox;
    let level = |point: Vec2| match toolbox.trace_tops && toolbox.tool.lays_ground() {
        true => toolbox.height.into(),
        false => ground_at(point, editor.stage()),
    };
    match (toolbox.tool, pointer) {
        (Tool::Select, _) => {}
        (Tool::Brush, Some(at)) => {
            let (corner, side) = editor.brush_square(at);
            let ends = [corner, corner + side].map(|end| view.project(end.extend(level(at))));
            painter.rect_stroke(ends.into(), 0.0, Stroke::new(1.5, SELECTED), StrokeKind::Middle);
        }
        _ => {
            let points = editor.corners_so_far().iter().copied().chain(pointer.map(|at| editor.snapped(at)));
            let places: Vec<_> = points.map(|point| view.project(point.extend(level(point)))).collect();
            painter.line(places.clone(), Stroke::new(2.0, SELECTED));
            for place in places {
                painter.circle(place, 3.0, SELECTED, RIM);
            }
        }
    }
}

/// Text on a dark patch, so that it can be read over any ground.
fn paint_label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(text.to_owned(), FontId::proportional(11.0), colour);
    let rect = anchor.anchor_size(at, galley.size());
    painter.rect_filled(rect.expand2(egui::vec2(2.0, 0.0)), 2.0, BACKING);
    painter.galley(rect.min, galley, colour);
}

pub fn paint_legend(painter: &Painter, plan: Rect, stage: &Stage) {
    const STEPS: u16 = 32;
    let ((lowest, highest), font) = (height_range(stage), FontId::proportional(11.0));
    let bar = Rect::from_min_size(plan.left_bottom() + egui::vec2(36.0, -16.0), egui::vec2(128.0, 10.0));
    painter.rect_filled(bar.expand2(egui::vec2(34.0, 4.0)).with_max_x(bar.max.x + 270.0), 3.0, BACKING);
    for share in (0..STEPS).map(|step| f32::from(step) / f32::from(STEPS)) {
        let [red, green, blue, _] =
            height_colour(stage, f32::from(lowest) + f32::from(highest - lowest) * share).0;
        let rest = bar.with_min_x(bar.min.x + bar.width() * share);
        painter.rect_filled(rest, 0.0, Color32::from_rgb(red, green, blue));
    }
    let (gap, key) = (egui::Vec2::X * 4.0, format!("{highest}     {}", Plan::KEY));
    painter.text(bar.left_center() - gap, Align2::RIGHT_CENTER, lowest, font.clone(), Color32::WHITE);
    painter.text(bar.right_center() + gap, Align2::LEFT_CENTER, key, font, Color32::WHITE);
}
