//! What pressing, dragging and letting go do with each tool.

use glam::Vec2;

use super::toolbox::{Gesture, Painted, Stroke};
use super::{Brush, Document, Editor, Grip, Pointer, Selectable, Step, Tool, ValuePath};
use crate::terrain::Height;

impl Editor {
    pub fn is_busy(&self) -> bool {
        self.stroke.is_some()
    }

    /// The corners so far of the polygon that is being drawn.
    pub fn corners_so_far(&self) -> &[Vec2] {
        if let Some(Stroke { gesture: Gesture::Polygon(corners), .. }) = &self.stroke { corners } else { &[] }
    }

    /// A point rounded as the toolbox says.
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        let snap = self.toolbox.snap.max(1) as f32;
        (point / snap).round() * snap + 0.0
    }

    /// Begins a stroke with the tool in hand.
    pub fn press(&mut self, pointer: Pointer) {
        let point = self.snapped(pointer.at);
        if let Some(Stroke { gesture: Gesture::Polygon(corners), .. }) = &mut self.stroke {
            let closes = corners.len() >= 3 && corners[0].distance(pointer.at) <= pointer.reach;
            let is_done = closes || corners.last() == Some(&point);
            return if is_done { self.finish() } else { corners.push(point) };
        }
        let floor =
            if let Height::Floor(z) = self.stage.terrain.height_at(pointer.at.as_ivec2()) { z } else { 0 };
        let gesture = match (self.toolbox.tool, self.toolbox.brush) {
            (Tool::Select, _) => return self.pick(pointer),
            (Tool::Brush, Brush::Pick) => {
                let material = self.stage.terrain.material_at(pointer.at.as_ivec2());
                self.toolbox.material =
                    (material.0 > 0).then(|| self.stage.library.material(material).name.clone());
                self.toolbox.height = floor;
                self.toolbox.brush = Brush::Set;
                return;
            }
            (Tool::Brush, _) => Gesture::Painting { last: pointer.at, painted: Painted::new() },
            (Tool::Polygon, _) => Gesture::Polygon(vec![point]),
            _ => Gesture::Drawing(floor),
        };
        self.begin(pointer.at, gesture);
        self.drag(pointer.at);
    }

    /// Selects a thing and begins to drag one of its grips, or with none the whole of it.
    pub fn take_hold(&mut self, path: ValuePath, grip: Option<Grip>, from: Vec2) {
        self.selection = Some(path);
        let grips = match grip {
            Some(grip) => vec![grip],
            None => self.selected_grips().filter(|grip| !matches!(grip, Grip::Height(..))).collect(),
        };
        self.begin(from, Gesture::Dragging(grips));
    }

    pub fn drag(&mut self, to: Vec2) {
        let Some(mut stroke) = self.stroke.take() else { return };
        let changed = match &mut stroke.gesture {
            Gesture::Painting { last, painted } => self.paint(std::mem::replace(last, to), to, painted),
            Gesture::Polygon(_) => false,
            gesture => {
                let mut document = stroke.before.clone();
                let done = match gesture {
                    Gesture::Dragging(grips) => self.move_grips(grips, to - stroke.from, &mut document),
                    &mut Gesture::Drawing(foot) => self
                        .draw(stroke.from, to, foot, &mut document)
                        .map(|path| self.selection = Some(path)),
                    _ => None,
                };
                let document = if done.is_some() { document } else { stroke.before.clone() };
                std::mem::replace(&mut self.document, document).text() != self.document.text()
            }
        };
        self.stroke = Some(stroke);
        if changed {
            self.rebuild_in_stroke();
        }
    }

    /// Ends the stroke, unless it is a polygon, which takes many presses.
    pub fn release(&mut self) {
        if self.corners_so_far().is_empty() {
            self.finish();
        }
    }

    pub fn finish(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        if let Gesture::Polygon(corners) = &stroke.gesture
            && corners.len() >= 3
        {
            let shape = self.polygon(corners);
            self.selection = self.document.push(&ValuePath::to("terrain"), &shape);
            self.rebuild();
        }
        if matches!(stroke.gesture, Gesture::Drawing(_)) && stroke.before.text() == self.document.text() {
            self.status = self.toolbox.tool.why_idle().to_owned();
        }
        self.commit(stroke.before.text());
    }

    /// Drops the stroke, and whatever it has done.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.document = stroke.before;
            self.rebuild();
        }
    }

    pub fn delete(&mut self) {
        self.selection.take().and_then(|path| self.edit(|document| document.remove(&path)));
    }

    /// Copies the selection, and selects the copy, which comes just after it.
    pub fn duplicate(&mut self) {
        let Some((path, copy)) = self.selection.clone().zip(self.neighbour(1)) else { return };
        let grips: Vec<_> = self.selected_grips().collect();
        let aside = Vec2::X * self.toolbox.snap.max(8) as f32 * 2.0;
        let change = |document: &mut Document| {
            // The original is moved and then the two change places, as the grips are the original's.
            document.duplicate(&path)?;
            grips.iter().try_for_each(|grip| grip.shift(aside, None, document))?;
            document.swap(&path, &copy)
        };
        self.selection = self.edit(change).map_or(self.selection.clone(), |()| Some(copy));
    }

    /// Moves the selection one place later in its list, or if `way` is negative earlier.
    pub fn reorder(&mut self, way: isize) {
        let Some((path, other)) = self.selection.clone().zip(self.neighbour(way)) else { return };
        self.selection =
            Some(self.edit(|document| document.swap(&path, &other)).map_or(path.clone(), |()| other.clone()));
    }

    fn selected_grips(&self) -> impl Iterator<Item = Grip> {
        self.selected().into_iter().flat_map(|thing| thing.grips.iter().cloned())
    }

    fn neighbour(&self, way: isize) -> Option<ValuePath> {
        let (list, &Step::Item(index)) = self.selection.as_ref()?.split()? else { return None };
        Some(list.item(index.checked_add_signed(way)?))
    }

    fn begin(&mut self, from: Vec2, gesture: Gesture) {
        self.cancel();
        self.stroke = Some(Stroke { before: self.document.clone(), from, gesture });
    }

    /// Takes a corner of the selection, or else the topmost thing at the pointer. A region that is not
    /// ground is taken by its edge, as there is ground under it to be picked too.
    fn pick(&mut self, Pointer { at, reach }: Pointer) {
        let near = |grip: &&Grip| !matches!(grip, Grip::Height(..)) && grip.place().distance(at) <= reach;
        let shaped = self.selected().filter(|thing| thing.grips.len() > 1);
        let corner = shaped.and_then(|thing| Some((thing, Some(thing.grips.iter().find(near)?.clone()))));
        let is_hit = |thing: &&Selectable| match &thing.outline {
            Some(outline) if thing.is_ground() => outline.covers(at) && !self.is_clear_at(&thing.path, at),
            Some(outline) => [Vec2::X, Vec2::Y]
                .iter()
                .any(|&axis| outline.covers(at + axis * reach) != outline.covers(at - axis * reach)),
            None => thing.grips.iter().any(|grip| near(&grip)),
        };
        match corner.or_else(|| Some((self.selectables().iter().rfind(is_hit)?, None))) {
            Some((thing, grip)) => self.take_hold(thing.path.clone(), grip, at),
            None => self.selection = None,
        }
    }

    fn move_grips(&self, grips: &[Grip], by: Vec2, document: &mut Document) -> Option<()> {
        match grips {
            [Grip::Height(path, handle)] => document
                .set(path, &self.snapped(Vec2::X * (handle.z - by.y)).x.to_string())
                .filter(|()| by.y.abs() >= 1.0),
            [grip @ Grip::Corner(record, ..)] => {
                let by = self.snapped(grip.place() + by) - grip.place();
                grip.shift(by, Some(self.stage.terrain.size().as_vec2()), document)?;
                // A corner that is dragged past the opposite one turns the range round.
                for range in ["x", "y"].map(|axis| record.field(axis)) {
                    match document.read::<(f32, f32)>(&range) {
                        Some((from, to)) if from == to => return None,
                        Some((from, to)) if from > to => document.swap(&range.item(0), &range.item(1))?,
                        _ => {}
                    }
                }
                Some(())
            }
            _ => grips.iter().try_for_each(|grip| grip.shift(self.snapped(by), None, document)),
        }
    }
}
