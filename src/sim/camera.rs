//! The view. It is part of the world because it fences the players in and decides where enemies enter.

use std::hash::{Hash, Hasher};

use glam::{IVec2, Vec2, Vec3};

use super::{Actor, Step, World};
use crate::content::Stage;
use crate::physics::{Exact, Tread, snap};

/// How far the players' middle may stray from the view's before it scrolls, in px.
const SLACK: f32 = 20.0;
/// How near a player's centre may come to the view's left and right edges.
pub const VIEW_EDGE: f32 = 6.0;
/// The speed at which it catches up, in px a tick.
const CATCH_UP: f32 = 3.0;
/// The share of the remaining height that it makes up each tick.
const EASE: f32 = 0.08;
/// A floor up to this high does not lift the view.
const LOW_FLOOR: f32 = 16.0;
/// The view shows at most this much ground in front of the players.
const FOREGROUND: f32 = 88.0;
/// The rows that are kept above and below a player's feet.
const HEADROOM: f32 = 84.0;
const FOOTROOM: f32 = 4.0;

/// Where the view is.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    corner: Vec2,
    size: Vec2,
    /// The stretch of x that it stays in.
    room: [f32; 2],
    /// The corner's row when nobody is high up or far back.
    rest: f32,
}

impl Hash for Camera {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Exact(self.corner.extend(self.room[0])).hash(state);
    }
}

impl Camera {
    pub(super) fn new(stage: &Stage) -> Self {
        let (size, room) = (stage.game.view.as_vec2(), stage.camera.rooms[0]);
        let rest = stage.terrain.size().y as f32 - size.y;
        let mut camera = Self { corner: Vec2::ZERO, size, room, rest };
        camera.corner = Vec2::new(room[0], camera.within_rows(rest, stage));
        camera
    }

    /// The same view on a changed stage.
    pub(super) fn carried_to(&self, stage: &Stage) -> Self {
        let mut camera = Self { corner: self.corner, ..Self::new(stage) };
        camera.enter_room_at(self.corner.x + self.size.x.min(self.room[1] - self.room[0]) * 0.5, stage);
        camera
    }

    fn enter_room_at(&mut self, x: f32, stage: &Stage) {
        let room = stage.camera.rooms.iter().find(|room| (room[0]..room[1]).contains(&x));
        self.room = room.copied().unwrap_or([0.0, stage.terrain.size().x as f32]);
    }

    /// The top left of the view. A point is drawn at `(x, y - z)` less this.
    pub fn corner(&self) -> IVec2 {
        self.corner.floor().as_ivec2()
    }

    /// How far the view is from where it rests with no players. Layers scroll by shares of this.
    pub fn travel(&self) -> Vec2 {
        self.corner.floor() - Vec2::new(0.0, self.rest)
    }

    /// Whether someone standing at `feet` can be seen.
    pub fn shows(&self, feet: Vec3) -> bool {
        let at = Vec2::new(feet.x, feet.y - feet.z) - self.corner;
        at.cmpge(Vec2::ZERO).all() && at.cmple(self.size + Vec2::Y * 24.0).all()
    }

    /// The values of x that players stay between.
    pub(super) fn fence(&self) -> [f32; 2] {
        [self.corner.x + VIEW_EDGE, (self.corner.x + self.size.x).min(self.room[1]) - VIEW_EDGE]
    }

    /// The view's left edge and its top row.
    pub(super) fn exact_corner(&self) -> Vec2 {
        self.corner
    }

    fn within_room(&self, left: f32) -> f32 {
        left.min(self.room[1] - self.size.x).max(self.room[0])
    }

    fn within_rows(&self, top: f32, stage: &Stage) -> f32 {
        stage.camera.rows.map_or(top, |[first, end]| top.max(first).min(end - self.size.y))
    }
}

impl World {
    /// The values of x that the view keeps an actor between, if it is a player.
    pub(super) fn fence_of(&self, actor: &Actor) -> Option<[f32; 2]> {
        actor.seat().map(|_| self.camera.fence())
    }

    /// The top row that frames the players. When they are too far apart for all to be seen, the highest is.
    fn wanted_top(&self) -> Option<f32> {
        let (stage, camera) = (self.stage(), &self.camera);
        let standing = self
            .heroes()
            .filter_map(|hero| Some((hero.body.position.y, self.players[hero.seat()?].level as f32)));
        let alone = standing.clone().map(|(y, level)| {
            let lift = level - level.clamp(0.0, LOW_FLOOR);
            camera.rest.min(y + FOREGROUND - camera.size.y) - lift
        });
        let rows = standing.map(|(y, level)| y - level);
        let middle = f32::midpoint(alone.clone().reduce(f32::min)?, alone.reduce(f32::max)?);
        let (highest, lowest) = (rows.clone().reduce(f32::min)?, rows.reduce(f32::max)?);
        Some(camera.within_rows(middle.max(lowest + FOOTROOM - camera.size.y).min(highest - HEADROOM), stage))
    }

    /// The x of the leftmost and the rightmost player.
    fn spread(&self) -> Option<(f32, f32)> {
        let places = self.heroes().map(|hero| hero.body.position.x);
        places.clone().reduce(f32::min).zip(places.reduce(f32::max))
    }
}

impl Step<'_> {
    /// Jumps to a place, in the room that holds it.
    pub(super) fn cut_to(&mut self, place: Vec3) {
        let camera = &mut self.world.camera;
        camera.enter_room_at(place.x, self.stage);
        camera.corner.x = camera.within_room(place.x - camera.size.x * 0.5);
        self.world.camera.corner.y = self.world.wanted_top().unwrap_or(self.world.camera.corner.y);
    }

    pub(super) fn move_camera(&mut self) {
        self.note_levels();
        self.scroll_across();
        if let Some(top) = self.world.wanted_top() {
            let corner = &mut self.world.camera.corner;
            let gap = top - corner.y;
            corner.y += if gap.abs() <= 0.5 { gap } else { snap((gap * EASE).abs().max(0.5).copysign(gap)) };
        }
    }

    /// A hero's level is the last floor that they stood on, until they climb or fall toward a lower one.
    fn note_levels(&mut self) {
        for (seat, index) in self.world.hero_indices().into_iter().enumerate() {
            let Some(hero) = index.map(|index| &self.world.actors[index]) else { continue };
            let (z, level) = (hero.body.position.z as i32, self.world.players[seat].level);
            let descending = z < level && self.world.space().floor_under(&hero.body).z.is_finite();
            if hero.body.grounded() || hero.stride.ladder().is_some() || descending {
                self.world.players[seat].level = z;
            }
        }
    }

    /// The view never leaves a player behind. It pushes them when it scrolls by itself, and waits if a
    /// wall pins one.
    fn scroll_across(&mut self) {
        let Some((leftmost, rightmost)) = self.world.spread() else { return };
        let (rules, camera) = (&self.stage.camera, self.world.camera);
        let (left, centred) = (camera.corner.x, f32::midpoint(leftmost, rightmost) - camera.size.x * 0.5);
        let fastest = self.world.heroes().map(|hero| hero.body.speed.x.abs()).fold(0.0, f32::max);
        let lock = self.world.director.locked_screen();
        let (wanted, limit) = match lock {
            Some(screen) => (screen, CATCH_UP),
            None if rules.scroll > 0.0 => (f32::INFINITY, snap(rules.scroll)),
            None if rules.one_way => (left.max(centred - SLACK), CATCH_UP + fastest),
            None => (left.clamp(centred - SLACK, centred + SLACK), CATCH_UP + fastest),
        };
        let next = camera.within_room(wanted).clamp(left - limit, left + limit);
        if lock.is_none() && rules.scroll > 0.0 {
            self.push_players_to(next + VIEW_EDGE);
        }
        let leftmost = self.world.spread().map_or(leftmost, |spread| spread.0);
        let kept_in_view =
            next.min(left.max(leftmost - VIEW_EDGE)).max(left.min(rightmost + VIEW_EDGE - camera.size.x));
        self.world.camera.corner.x = snap(kept_in_view);
    }

    fn push_players_to(&mut self, x: f32) {
        for index in self.world.hero_indices().into_iter().flatten() {
            let mut body = self.world.actors[index].body;
            if body.position.x < x {
                let push = Vec3::X * (x - body.position.x);
                self.world.space().sweep(&mut body, push, Tread::Guided);
                self.world.actors[index].body = body;
            }
        }
    }
}
