//! Ladders, which hang on faces that look toward the viewer.

use glam::Vec3;

use crate::physics::Body;

/// How far to either side of a ladder a body can take hold, in px.
const REACH_X: f32 = 8.0;
/// How far in front of or behind its climbing place a body can take hold, in px.
const REACH_Y: f32 = 4.0;

/// A way up and down a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ladder {
    /// The middle of its foot, which touches the face.
    pub foot: Vec3,
    pub top: f32,
}

impl Ladder {
    /// Where a body of this depth is when it climbs at the foot.
    pub fn perch(&self, depth: f32) -> Vec3 {
        self.foot + Vec3::Y * (depth * 0.5)
    }

    /// Whether a body heading this way in y (-1 is up) takes hold.
    pub(super) fn can_be_mounted(&self, body: &Body, way: i8) -> bool {
        let near_top = body.position.z >= self.top - body.physique.step;
        self.is_within_reach(body) && if way < 0 { !near_top } else { near_top && body.grounded() }
    }

    /// Whether a climber is still on it: a climb ends at either end, or on being moved away.
    pub(super) fn still_holds(&self, body: &Body, way: i8) -> bool {
        let near_top = body.position.z >= self.top - body.physique.step;
        let arrived = body.grounded() && if near_top { way <= 0 } else { way >= 0 };
        self.is_within_reach(body) && !arrived
    }

    /// A climber's speed: along the ladder, onto its line, and at the top over the edge.
    pub(super) fn climbing_speed(&self, body: &Body, way: i8, speed: f32) -> Vec3 {
        let mut towards = (self.perch(body.physique.size.y) - body.position).clamp(Vec3::NEG_ONE, Vec3::ONE);
        towards.z = (-f32::from(way) * speed).min(self.top - body.position.z);
        if way < 0 && body.position.z >= self.top - speed {
            towards.y = -1.0;
        }
        towards
    }

    fn is_within_reach(&self, body: &Body) -> bool {
        let offset = (body.position - self.perch(body.physique.size.y)).abs();
        let heights = self.foot.z - body.physique.step..=self.top + body.physique.step;
        offset.x <= REACH_X && offset.y <= REACH_Y && heights.contains(&body.position.z)
    }
}
