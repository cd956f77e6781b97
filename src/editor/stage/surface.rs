//! The ground as it is seen.

use glam::{IVec2, Vec2, Vec3};

use crate::content::Stage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    /// As the game draws it.
    Picture,
    /// From above.
    #[default]
    Plan,
}

impl View {
    /// Where a point is drawn.
    pub fn flatten(self, point: Vec3) -> Vec2 {
        Vec2::new(point.x, if self == Self::Picture { point.y - point.z } else { point.y })
    }
}

/// The height that is seen at a place, or at the nearest one in the stage.
pub fn ground_at(place: Vec2, stage: &Stage) -> f32 {
    let pixel = place.as_ivec2().clamp(IVec2::ZERO, stage.terrain.size() - 1);
    stage.terrain.shown_at(pixel).map_or(0.0, f32::from)
}

/// The point, on a floor or on a face, that is drawn at a pixel of the picture. The sky is a face at the back.
pub fn surface_at(pixel: Vec2, stage: &Stage) -> Vec3 {
    let (pixel, depth) = (pixel.round(), stage.terrain.size().y);
    let row_of = |y: i32| y as f32 - ground_at(Vec2::new(pixel.x, y as f32), stage);
    let y = match (0..depth).rfind(|&y| row_of(y) <= pixel.y) {
        Some(y) if row_of(y) == pixel.y => y,
        Some(y) => y + 1,
        None => 0,
    };
    Vec3::new(pixel.x, y as f32, y as f32 - pixel.y)
}
