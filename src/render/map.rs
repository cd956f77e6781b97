//! The picture that `check --map` draws.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Frame, Pen, Plan, height_colour, height_range, ink};
use crate::check::Verdict;
use crate::content::{Severity, Stage};
use crate::physics::Aabb;

/// A map has at most this many pixels; a larger stage is drawn smaller.
const MOST_MAP_PIXELS: f32 = 8e6;

impl Frame {
    /// The whole of a stage from above, with its marked places, a legend, and its findings by number.
    pub(crate) fn map(stage: &Stage, verdict: &Verdict) -> Self {
        const MARGIN: i32 = 12;
        let (ground, font) = (stage.terrain.size().as_vec2(), &stage.game.font);
        let most_scale = if ground.x <= 640.0 { 2.0 } else { 1.0 };
        let scale = (MOST_MAP_PIXELS / ground.element_product()).sqrt().min(most_scale);
        let width = ((ground.x * scale) as i32).max(480) + 2 * MARGIN;
        let findings = || (1..).zip(&verdict.findings);
        let notes = findings().map(|(number, finding)| format!("{number}. {}", finding.diagnostic.summary()));
        let notes: Vec<_> = notes.collect();
        let lines: Vec<_> =
            notes.iter().flat_map(|note| font.wrap(note, width.min(900) - 2 * MARGIN)).take(200).collect();
        let legend_row = (ground.y * scale) as i32 + 2 * MARGIN;
        let size = IVec2::new(width, legend_row + (lines.len() as i32 + 2) * font.line_height + MARGIN);
        let plan = Plan { corner: Vec2::splat(-MARGIN as f32 / scale), scale, size };
        let mut frame = Self::default();
        plan.draw(stage, &verdict.unreached, &mut frame);

        let mut outline = |label: &str, area: Aabb, colour| {
            let corner = plan.place(area.min.xy().max(Vec2::ZERO));
            let end = plan.place(area.max.xy().min(ground));
            frame.outline(corner, end - corner, colour);
            let above = IVec2::new((corner.x + end.x) / 2, corner.y - 12);
            Pen::new(&mut frame, font).colour(colour).centred().write(above, label);
        };
        for solid in stage.objects.iter().filter(|object| stage.library.kind(object.kind).solid) {
            outline("", solid.body.bounds(), ink::WHITE);
        }
        for (number, wave) in (1..).zip(&stage.waves) {
            wave.trigger.iter().for_each(|&area| outline(&format!("wave {number}"), area, ink::GOLD));
        }
        let start = stage.start.map(|at| Aabb::standing(at, Vec3::new(12.0, 6.0, 0.0)));
        stage.exit.iter().for_each(|&area| outline("exit", area, ink::GREEN));
        start.iter().for_each(|&area| outline("start", area, ink::GREEN));
        let stop = verdict.bot_stopped_at.map(|at| Aabb::standing(at, Vec3::new(12.0, 6.0, 0.0)));
        stop.iter().for_each(|&area| outline("bot", area, ink::GOLD));
        for (number, finding) in findings() {
            let place = plan.place(finding.at.xy());
            let is_error = finding.diagnostic.severity == Severity::Error;
            frame.fill(place - 7, IVec2::splat(15), if is_error { ink::OVERLAP } else { ink::GOLD });
            Pen::new(&mut frame, font).centred().write(place - IVec2::new(-1, 6), &number.to_string());
        }

        let ((lowest, highest), legend) = (height_range(stage), IVec2::new(MARGIN, legend_row));
        for x in 0..128 {
            let z = f32::from(lowest) + f32::from(highest - lowest) * x as f32 / 127.0;
            frame.fill(legend + IVec2::new(40 + x, 2), IVec2::new(1, 8), height_colour(stage, z));
        }
        Pen::new(&mut frame, font).right().write(legend + IVec2::X * 36, &lowest.to_string());
        Pen::new(&mut frame, font).write(legend + IVec2::X * 172, &format!("{highest}   {}", Plan::KEY));
        Pen::new(&mut frame, font).write_lines(legend + IVec2::Y * (font.line_height * 3 / 2), &lines);
        frame
    }
}
