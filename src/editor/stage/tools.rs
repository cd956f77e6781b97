//! What pressing, dragging and letting go do with each tool.

use glam::Vec2;

use super::drawing::Sketch;
use super::moving::Drag;
use super::toolbox::{Gesture, Stroke};
use super::{Brush, Pointer, StageEditor, Tool, brush};
use crate::editor::ValuePath;
use crate::terrain::Height;

/// The brush is put down this often along a stroke, in px.
const DAB_SPACING: f32 = 2.0;
const MOST_DABS: f32 = 4096.0;

impl StageEditor {
    /// The corners so far of the polygon that is being drawn.
    pub fn corners_so_far(&self) -> &[Vec2] {
        if let Some(Stroke { gesture: Gesture::Polygon(corners), .. }) = &self.stroke { corners } else { &[] }
    }

    /// The corners of the box that is being dragged round things.
    pub fn marquee(&self) -> Option<[Pointer; 2]> {
        let stroke = self.stroke.as_ref().filter(|stroke| matches!(stroke.gesture, Gesture::Marquee(_)))?;
        Some([stroke.from, Pointer { at: stroke.to, ..stroke.from }])
    }

    /// Begins a stroke with the tool in hand.
    pub fn press(&mut self, pointer: Pointer) {
        let point = self.toolbox.snapped(pointer.at);
        if let Some(Stroke { gesture: Gesture::Polygon(corners), .. }) = &mut self.stroke {
            let closes = corners.len() >= 3 && corners[0].distance(pointer.at) <= pointer.reach;
            let is_done = closes || corners.last() == Some(&point);
            return if is_done { self.finish() } else { corners.push(point) };
        }
        self.cancel();
        let gesture = match (self.toolbox.tool, self.toolbox.brush) {
            (Tool::Select, _) => self.pick(pointer),
            (Tool::Brush, Brush::Pick) => return self.pick_ground(pointer.at),
            (Tool::Brush, _) => Gesture::Painting(vec![(pointer.at, None)]),
            (Tool::Polygon, _) => Gesture::Polygon(vec![point]),
            (Tool::Profile, _) => Gesture::Line,
            _ => Gesture::Drawing(
                self.selection.first().filter(|path| path.last_field() == "objects").cloned(),
            ),
        };
        self.begin(pointer, gesture);
        self.drag(pointer.at);
    }

    pub(super) fn begin(&mut self, from: Pointer, gesture: Gesture) {
        self.draft.settle();
        // Each move of the pointer starts from a copy of the document, which then need not find these again.
        self.document().count(&self.selection.first().map_or(ValuePath::to("terrain"), |path| path.first(1)));
        self.stroke = Some(Stroke { before: self.stage.clone(), from, to: Vec2::NAN, gesture });
    }

    pub fn drag(&mut self, to: Vec2) {
        self.drag_at_height(to, None);
    }

    /// With a height, the brush gives that to what it paints.
    pub(super) fn drag_at_height(&mut self, to: Vec2, height: Option<i16>) {
        let Some(mut stroke) = self.stroke.take_if(|stroke| stroke.to != to || height.is_some()) else {
            return;
        };
        stroke.to = to;
        let Stroke { before, from, gesture, .. } = &mut stroke;
        let toolbox = &self.toolbox;
        let drag = Drag { view: from.view, by: to - from.at, toolbox, stage: before };
        match gesture {
            Gesture::Painting(dabs) => {
                let (last, last_height) = dabs[dabs.len() - 1];
                let count = (last.distance(to) / DAB_SPACING).clamp(1.0, MOST_DABS) as u16;
                let between = |share: f32| {
                    let heights = last_height.zip(height).map(|(from, to)| (f32::from(from), f32::from(to)));
                    (last.lerp(to, share), heights.map(|(from, to)| level(from + (to - from) * share)))
                };
                dabs.extend((1..=count).map(|step| between(f32::from(step) / f32::from(count))));
                self.draft.redo_change(|document| brush::paint(dabs, toolbox, before, document));
            }
            Gesture::Drawing(object) => {
                let sketch = Sketch { toolbox, stage: before, from: *from, to, object: object.as_ref() };
                if let Some(path) = self.draft.redo_change(|document| sketch.draw(document)) {
                    self.selection = vec![path];
                }
            }
            Gesture::Moving(grips) => {
                self.draft.redo_change(|document| drag.move_all(grips, document));
            }
            Gesture::Reshaping(grip) => {
                self.draft.redo_change(|document| drag.reshape(grip, document));
            }
            Gesture::Marquee(earlier) => {
                let within =
                    self.within([*from, Pointer { at: to, ..*from }]).filter(|path| !earlier.contains(path));
                self.selection = earlier.iter().cloned().chain(within).collect();
            }
            Gesture::Line => self.lay_profile(from.at, to),
            Gesture::Polygon(_) => {}
        }
        self.stroke = Some(stroke);
        self.refresh();
    }

    /// Ends the stroke, unless it is a polygon, which takes many presses.
    pub fn release(&mut self) {
        if self.corners_so_far().is_empty() {
            self.finish();
        }
    }

    pub fn finish(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        let is_idle = self.draft.settled().text() == self.document().text();
        match &stroke.gesture {
            Gesture::Polygon(corners) if corners.len() >= 3 => {
                let shape = self.toolbox.polygon(corners);
                self.selection =
                    Vec::from_iter(self.edit(|document| document.push(&ValuePath::to("terrain"), &shape)));
            }
            Gesture::Drawing(_) if is_idle => {
                self.draft.news = self.toolbox.tool.why_idle().map(str::to_owned)
            }
            Gesture::Marquee(_)
                if stroke.from.adds && stroke.to.distance(stroke.from.at) < stroke.from.reach =>
            {
                self.toggle_at(stroke.from);
            }
            // What these make is nearly always adjusted next.
            Gesture::Drawing(_)
                if matches!(self.toolbox.tool, Tool::Lift | Tool::Wave | Tool::Rule | Tool::Layer) =>
            {
                self.toolbox.tool = Tool::Select;
            }
            _ => {}
        }
        if self.draft.is_changing() {
            self.draft.settle();
            self.selectables.take();
        }
    }

    fn pick_ground(&mut self, at: Vec2) {
        let (terrain, toolbox) = (&self.stage.terrain, &mut self.toolbox);
        let material = terrain.material_at(at.as_ivec2());
        toolbox.material = (material.0 > 0).then(|| self.stage.library.material(material).name.clone());
        toolbox.height = if let Height::Floor(z) = terrain.height_at(at.as_ivec2()) { z } else { 0 };
        toolbox.brush = Brush::Set;
    }
}

/// Painted heights are even, so that a legend stays short.
pub(super) fn level(z: f32) -> i16 {
    let most = f32::from(crate::terrain::MAX_HEIGHT);
    ((z * 0.5).round() * 2.0).clamp(-most, most) as i16
}
