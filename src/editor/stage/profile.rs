//! The ground as it is seen from the side, along a line, and dragging its heights there.

use glam::Vec2;

use super::toolbox::Gesture;
use super::tools::level;
use super::{Hold, Pointer, StageEditor};
use crate::editor::ValuePath;

/// A line that is shorter than this is a click, in px.
const LEAST_LENGTH: f32 = 8.0;

impl StageEditor {
    /// A click lays the line across the screen, and a drag that is nearly level or upright is made so.
    pub(super) fn lay_profile(&mut self, from: Vec2, to: Vec2) {
        let (size, half) = (self.stage.terrain.size().as_vec2(), self.stage.game.view.x as f32 * 0.5);
        let ends = match (to - from).abs() {
            way if way.length() < LEAST_LENGTH => [from - Vec2::X * half, from + Vec2::X * half],
            way if way.y < LEAST_LENGTH * 0.5 => [from, to.with_y(from.y)],
            way if way.x < LEAST_LENGTH * 0.5 => [from, to.with_x(from.x)],
            _ => [from, to],
        };
        let ends = ends.map(|end| end.clamp(Vec2::splat(0.5), (size - 0.5).max(Vec2::splat(0.5))));
        self.profile = (ends[0].distance(ends[1]) >= 1.0).then_some(ends);
    }

    /// The place that is so many px along the line.
    pub fn along_profile(&self, distance: f32) -> Option<Vec2> {
        self.profile.map(|[from, to]| from.move_towards(to, distance.max(0.0)))
    }

    /// Takes hold of the height of the shape at a distance along the line, or of its nearer end if it slopes. Where
    /// the ground is cells or bare, it begins to paint those.
    pub fn press_profile(&mut self, distance: f32, z: f32) {
        self.cancel();
        let Some(at) = self.along_profile(distance) else { return };
        let shape =
            self.outlines().and(self.stage.shape_at(at)).map(|index| ValuePath::to("terrain").item(index));
        let grips = self
            .selectables()
            .iter()
            .filter(|thing| Some(&thing.path) == shape.as_ref())
            .flat_map(|it| &it.grips);
        let away = |grip: &&super::Grip| grip.at.truncate().distance(at) as i32;
        match grips.filter(|grip| grip.hold == Hold::Height).min_by_key(away).cloned() {
            Some(grip) => {
                self.selection = Vec::from_iter(shape);
                self.begin(Pointer { at: Vec2::Y * -z, ..Pointer::default() }, Gesture::Reshaping(grip));
            }
            None => {
                self.begin(
                    Pointer { at, ..Pointer::default() },
                    Gesture::Painting(vec![(at, Some(level(z)))]),
                );
                self.drag_profile(distance, z);
            }
        }
    }

    pub fn drag_profile(&mut self, distance: f32, z: f32) {
        match (self.stroke.as_ref().map(|stroke| &stroke.gesture), self.along_profile(distance)) {
            (Some(Gesture::Painting(dabs)), Some(at))
                if dabs.len() == 1 || dabs.last() != Some(&(at, Some(level(z)))) =>
            {
                self.drag_at_height(at, Some(level(z)));
            }
            (Some(Gesture::Reshaping(_)), _) => self.drag(Vec2::Y * -z),
            _ => {}
        }
    }
}
