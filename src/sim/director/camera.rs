//! Moves the view with the players.

use glam::Vec3;

use crate::physics::{Tread, snap};
use crate::sim::{Director, VIEW_EDGE, World};

/// How far the players' middle may stray from the view's before it scrolls, in px.
const SLACK: f32 = 20.0;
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

impl World {
    /// The top row that frames the players. When they are too far apart for all to be seen, the highest is.
    fn wanted_top(&self) -> Option<f32> {
        let (stage, camera) = (self.stage(), self.camera());
        let standing = self
            .heroes()
            .filter_map(|hero| Some((hero.body.position.y, self.players()[hero.seat()?].level as f32)));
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

impl Director<'_> {
    /// Jumps to a place, in the room that holds it.
    pub(in crate::sim) fn cut_to(&mut self, place: Vec3) {
        let (stage, camera) = (self.stage, self.camera_mut());
        camera.enter_room_at(place.x, stage);
        camera.corner.x = camera.within_room(place.x - camera.size.x * 0.5);
        self.camera_mut().corner.y = self.wanted_top().unwrap_or(self.camera().corner.y);
    }

    pub(in crate::sim) fn move_camera(&mut self) {
        self.note_levels();
        self.scroll_across();
        if let Some(top) = self.wanted_top() {
            let corner = &mut self.camera_mut().corner;
            let gap = top - corner.y;
            corner.y += if gap.abs() <= 0.5 { gap } else { snap((gap * EASE).abs().max(0.5).copysign(gap)) };
        }
    }

    /// A hero's level is the last floor that they stood on, until they climb or fall toward a lower one.
    fn note_levels(&mut self) {
        for (seat, index) in self.hero_indices().into_iter().enumerate() {
            let Some(hero) = index.map(|index| &self.actors()[index]) else { continue };
            let (z, level) = (hero.body.position.z as i32, self.players()[seat].level);
            let descending = z < level && self.space().floor_under(&hero.body).z.is_finite();
            if hero.body.grounded() || hero.stride().ladder().is_some() || descending {
                self.player_mut(seat).level = z;
            }
        }
    }

    /// The view never leaves a player behind. It pushes them when it scrolls by itself, and waits if a
    /// wall pins one.
    fn scroll_across(&mut self) {
        let Some((leftmost, rightmost)) = self.spread() else { return };
        let (rules, camera) = (&self.stage.camera, *self.camera());
        let (left, centred) = (camera.corner.x, f32::midpoint(leftmost, rightmost) - camera.size.x * 0.5);
        let fastest = self.heroes().map(|hero| hero.body.speed.x.abs()).fold(0.0, f32::max);
        let lock = self.progress().locked_screen();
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
        let leftmost = self.spread().map_or(leftmost, |spread| spread.0);
        let kept_in_view =
            next.min(left.max(leftmost - VIEW_EDGE)).max(left.min(rightmost + VIEW_EDGE - camera.size.x));
        self.camera_mut().corner.x = snap(kept_in_view);
    }

    fn push_players_to(&mut self, x: f32) {
        for index in self.hero_indices().into_iter().flatten() {
            let mut body = self.actors()[index].body;
            if body.position.x < x {
                let push = Vec3::X * (x - body.position.x);
                self.space().sweep(&mut body, push, Tread::Guided);
                self.edit(index).put(body);
            }
        }
    }
}
