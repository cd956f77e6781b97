//! The view. It is part of the world because it fences the players in and decides where enemies enter.

use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::content::Stage;
use crate::physics::unsigned_zeros;

/// How near a player's centre may come to the view's left and right edges.
pub const VIEW_EDGE: f32 = 6.0;
/// How much farther in enemies keep, so that the whole of each is seen.
const RING_MARGIN: f32 = 16.0;
/// How fast it pans if it is not told, in px a tick.
const PAN_SPEED: f32 = 3.0;

/// Where the view is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Camera {
    #[serde(serialize_with = "unsigned_zeros")]
    pub(in crate::sim) corner: Vec2,
    pub(in crate::sim) size: Vec2,
    /// The stretch of x that it stays in.
    room: [f32; 2],
    /// The corner's row when nobody is high up or far back.
    pub(in crate::sim) rest: f32,
    /// The seat that it stays with when it cannot show everyone: one that a platform has carried off.
    pub(in crate::sim) leader: Option<u8>,
    /// Whether a one-way view may go back for now, since it has left a player's only way on behind.
    pub(in crate::sim) backs_up: bool,
    /// The speed at which a rule has it scroll by itself, in place of the stage's.
    pub(in crate::sim) scroll: Option<f32>,
    pan: Option<Pan>,
}

/// What is shown while a rule looks elsewhere. Play goes on as if the view were still with the players.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Pan {
    #[serde(serialize_with = "unsigned_zeros")]
    corner: Vec2,
    /// With none, it is on its way back.
    goal: Option<Vec2>,
    speed: f32,
}

impl Camera {
    pub(in crate::sim) fn new(stage: &Stage) -> Self {
        let (size, room) = (stage.game.view.as_vec2(), stage.camera.rooms[0]);
        let rest = stage.terrain.size().y as f32 - size.y;
        let mut camera = Self {
            corner: Vec2::ZERO,
            size,
            room,
            rest,
            leader: None,
            backs_up: false,
            scroll: None,
            pan: None,
        };
        camera.corner = Vec2::new(room[0], camera.within_rows(rest, stage));
        camera
    }

    /// The same view on a changed stage.
    pub(in crate::sim) fn carried_to(&self, stage: &Stage) -> Self {
        let mut camera = Self { corner: self.corner, scroll: self.scroll, pan: self.pan, ..Self::new(stage) };
        camera.enter_room_at(self.corner.x + self.size.x.min(self.room[1] - self.room[0]) * 0.5, stage);
        camera
    }

    pub(in crate::sim) fn enter_room_at(&mut self, x: f32, stage: &Stage) {
        let room = stage.camera.rooms.iter().find(|room| (room[0]..room[1]).contains(&x));
        self.room = room.copied().unwrap_or([0.0, stage.terrain.size().x as f32]);
    }

    /// The top left of the view. A point is drawn at `(x, y - z)` less this.
    pub fn corner(&self) -> IVec2 {
        self.shown().floor().as_ivec2()
    }

    fn shown(&self) -> Vec2 {
        self.pan.map_or(self.corner, |pan| pan.corner)
    }

    /// Begins to pan until a place is in the middle, and well within the rows. At a speed of 0 it cuts there.
    pub(in crate::sim) fn look_at(&mut self, place: Vec3, speed: Option<f32>, stage: &Stage) {
        let left = (place.x - self.size.x * 0.5).min(stage.terrain.size().x as f32 - self.size.x).max(0.0);
        let row = place.y - place.z;
        let top = self.within_rows(self.corner.y.clamp(row - self.size.y, row - self.size.y * 0.5), stage);
        let speed = speed.map_or(PAN_SPEED, |speed| if speed > 0.0 { speed } else { f32::MAX });
        self.pan = Some(Pan { corner: self.shown(), goal: Some(Vec2::new(left, top).round() + 0.0), speed });
    }

    pub(in crate::sim) fn follow(&mut self) {
        self.scroll = None;
        self.pan = self.pan.map(|pan| Pan { goal: None, ..pan });
    }

    pub(in crate::sim) fn is_panning(&self) -> bool {
        self.pan.is_some_and(|pan| pan.goal != Some(pan.corner))
    }

    pub(in crate::sim) fn pan_on(&mut self) {
        let moved = |pan: Pan| Pan {
            corner: pan.corner.move_towards(pan.goal.unwrap_or(self.corner), pan.speed),
            ..pan
        };
        self.pan = self.pan.map(moved).filter(|pan| pan.goal.is_some() || pan.corner != self.corner);
    }

    /// How far the view is from where it rests with no players. Layers scroll by shares of this.
    pub(crate) fn travel(&self) -> Vec2 {
        self.shown().floor() - Vec2::new(0.0, self.rest)
    }

    /// Whether someone standing at `feet` can be seen.
    pub fn shows(&self, feet: Vec3) -> bool {
        let at = Vec2::new(feet.x, feet.y - feet.z) - self.corner;
        at.cmpge(Vec2::ZERO).all() && at.cmple(self.size + Vec2::Y * 24.0).all()
    }

    /// The values of x that players stay between.
    pub(in crate::sim) fn fence(&self) -> [f32; 2] {
        [self.corner.x + VIEW_EDGE, (self.corner.x + self.size.x).min(self.room[1]) - VIEW_EDGE]
    }

    /// The values of x that enemies fight between.
    pub(in crate::sim) fn ring(&self) -> [f32; 2] {
        let [left, right] = self.fence();
        [left + RING_MARGIN, right - RING_MARGIN]
    }

    /// The stretch of x that it has left behind in this room.
    pub(in crate::sim) fn behind(&self) -> std::ops::Range<f32> {
        self.room[0]..self.corner.x
    }

    pub(in crate::sim) fn within_room(&self, left: f32) -> f32 {
        left.min(self.room[1] - self.size.x).max(self.room[0])
    }

    pub(in crate::sim) fn within_rows(&self, top: f32, stage: &Stage) -> f32 {
        stage.camera.rows.map_or(top, |[first, end]| top.max(first).min(end - self.size.y))
    }
}
