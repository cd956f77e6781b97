//! The picture that `check --map` draws.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Align, Frame, Pen, Plan, height_colour, height_range, ink};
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
        let scale = (MOST_MAP_PIXELS / ground.element_product()).sqrt().min(if ground.x <= 640.0 {
            2.0
        } else {
            1.0
        });
        let width = ((ground.x * scale) as i32).max(480) + 2 * MARGIN;
        let notes: Vec<_> = (1..)
            .zip(&verdict.findings)
            .map(|(number, finding)| format!("{number}. {}", finding.diagnostic.summary()))
            .collect();
        let lines: Vec<_> =
            notes.iter().flat_map(|note| font.wrap(note, width.min(900) - 2 * MARGIN)).take(200).collect();
        let legend_row = (ground.y * scale) as i32 + 2 * MARGIN;
        let size = IVec2::new(width, legend_row + (lines.len() as i32 + 2) * font.line_height + MARGIN);
        let (plan, mut frame) =
            (Plan { corner: Vec2::splat(-MARGIN as f32 / scale), scale, size }, Self::default());
        plan.draw(stage, &verdict.unreached, &mut frame);

        let triggers = (1..)
            .zip(&stage.waves)
            .filter_map(|(number, wave)| Some((format!("wave {number}"), wave.trigger?, ink::GOLD)));
        let solids = stage
            .objects
            .iter()
            .filter(|object| stage.library.kind(object.kind).solid)
            .map(|object| (String::new(), object.body.bounds(), ink::WHITE));
        let start = stage
            .start
            .map(|at| ("start".to_owned(), Aabb::standing(at, Vec3::new(12.0, 6.0, 0.0)), ink::GREEN));
        for (label, area, colour) in solids
            .chain(triggers)
            .chain(stage.exit.map(|area| ("exit".to_owned(), area, ink::GREEN)))
            .chain(start)
        {
            let (corner, end) =
                (plan.place(area.min.xy().max(Vec2::ZERO)), plan.place(area.max.xy().min(ground)));
            frame.outline(corner, end - corner, colour);
            Pen::new(&mut frame, font)
                .colour(colour)
                .align(Align::Centre)
                .write(IVec2::new((corner.x + end.x) / 2, corner.y - 12), &label);
        }
        for (number, finding) in (1..).zip(&verdict.findings) {
            let (place, colour) = (
                plan.place(finding.at.xy()),
                if finding.diagnostic.severity == Severity::Error { ink::OVERLAP } else { ink::GOLD },
            );
            frame.fill(place - 7, IVec2::splat(15), colour);
            Pen::new(&mut frame, font)
                .align(Align::Centre)
                .write(place - IVec2::new(-1, 6), &number.to_string());
        }
        let (lowest, highest) = height_range(stage);
        for x in 0..128 {
            let z = f32::from(lowest) + f32::from(highest - lowest) * x as f32 / 127.0;
            frame.fill(
                IVec2::new(MARGIN + 40 + x, legend_row + 2),
                IVec2::new(1, 8),
                height_colour(stage, z),
            );
        }
        Pen::new(&mut frame, font)
            .align(Align::Right)
            .write(IVec2::new(MARGIN + 36, legend_row), &lowest.to_string());
        Pen::new(&mut frame, font)
            .write(IVec2::new(MARGIN + 172, legend_row), &format!("{highest}   {}", Plan::KEY));
        Pen::new(&mut frame, font)
            .write_lines(IVec2::new(MARGIN, legend_row + font.line_height * 3 / 2), &lines);
        frame
    }
}
