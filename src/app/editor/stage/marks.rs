//! What is drawn over a view about how the stage plays: jumps, the bot's path, findings, and the plan's legend.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Shape, Stroke, vec2};

use super::viewport::Viewport;
use crate::app::editor::theme::{BACKING, HIT, RIM, opaque, paint_label};
use crate::check::{Trail, Verdict};
use crate::content::{Severity, Stage};
use crate::editor::stage::Leaps;
use crate::render::{Plan, height_colour, height_range};

/// The size of the spots that ground which can be jumped to is marked in, in px.
const SPOT: glam::Vec2 = glam::Vec2::new(6.0, 4.0);
const TRAIL: Color32 = Color32::from_rgb(90, 230, 255);

pub fn leap_colour(is_running: bool, lands: bool) -> Color32 {
    match (is_running, lands) {
        (_, false) => HIT,
        (true, _) => Color32::from_rgb(255, 210, 60),
        (false, _) => Color32::from_rgb(90, 255, 130),
    }
}

pub fn paint_leaps(painter: &Painter, view: &Viewport, leaps: &Leaps) {
    // Walking jumps come last, so a spot is marked as needing a run only if none of them reaches it.
    let spot_of = |&(at, is_running): &(glam::Vec3, bool)| {
        ((at.truncate() / SPOT).floor().as_ivec2().to_array(), (at.z, is_running))
    };
    let spots: std::collections::BTreeMap<_, _> = leaps.landings.iter().map(spot_of).collect();
    let mut mesh = Mesh::default();
    for (spot, (z, is_running)) in spots {
        let corner = glam::IVec2::from(spot).as_vec2() * SPOT;
        let rect = Rect::from([corner, corner + SPOT].map(|end| view.project(end.extend(z))));
        mesh.add_colored_rect(rect, leap_colour(is_running, true).gamma_multiply(0.38));
    }
    painter.add(Shape::mesh(mesh));
    for leap in &leaps.arcs {
        let places: Vec<_> = leap.places.iter().map(|&place| view.project(place)).collect();
        painter.line(places.clone(), Stroke::new(3.5, Color32::BLACK));
        painter.line(places, Stroke::new(1.5, leap_colour(leap.is_running, leap.lands)));
    }
}

pub fn paint_trail(painter: &Painter, view: &Viewport, trail: &Trail) {
    for stretch in &trail.stretches {
        let steps = stretch.windows(2).map(|ends| [view.project(ends[0]), view.project(ends[1])]);
        steps
            .filter(|ends| view.rect.contains(ends[0]))
            .for_each(|ends| _ = painter.line_segment(ends, (1.5, TRAIL)));
    }
    for &(place, lost) in &trail.wounds {
        let (at, radius) = (view.project(place), 3.0 + (lost as f32).sqrt());
        painter.circle(at, radius, HIT.gamma_multiply(0.8), RIM);
        paint_label(
            painter,
            at - vec2(0.0, radius),
            Align2::CENTER_BOTTOM,
            &format!("-{lost}"),
            Color32::LIGHT_RED,
        );
    }
}

pub fn paint_findings(painter: &Painter, view: &Viewport, verdict: &Verdict) {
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

pub fn paint_legend(painter: &Painter, plan: Rect, stage: &Stage) {
    const STEPS: u16 = 32;
    let ((lowest, highest), font) = (height_range(stage), FontId::proportional(11.0));
    let bar = Rect::from_min_size(plan.left_bottom() + egui::vec2(36.0, -16.0), egui::vec2(128.0, 10.0));
    painter.rect_filled(bar.expand2(egui::vec2(34.0, 4.0)).with_max_x(bar.max.x + 270.0), 3.0, BACKING);
    for share in (0..STEPS).map(|step| f32::from(step) / f32::from(STEPS)) {
        let colour = height_colour(stage, f32::from(lowest) + f32::from(highest - lowest) * share);
        let rest = bar.with_min_x(bar.min.x + bar.width() * share);
        painter.rect_filled(rest, 0.0, opaque(colour));
    }
    let (gap, key) = (egui::Vec2::X * 4.0, format!("{highest}     {}", Plan::KEY));
    painter.text(bar.left_center() - gap, Align2::RIGHT_CENTER, lowest, font.clone(), Color32::WHITE);
    painter.text(bar.right_center() + gap, Align2::LEFT_CENTER, key, font, Color32::WHITE);
}
