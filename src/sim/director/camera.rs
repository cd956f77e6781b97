//! Moves the view with the players.

use glam::Vec3;

use crate::content::Stage;
use crate::input::MAX_PLAYERS;
use crate::locomotion::Platform;
use crate::physics::{Aabb, Tread, snap};
use crate::sim::{Actor, Camera, Director, VIEW_EDGE, World};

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
/// A platform that carries a player toward the view's side takes the view along at this distance from it.
const RIDING_EDGE: f32 = 48.0;
/// A path that is no longer than this takes nobody out of sight, in px.
const BOBBING: f32 = 64.0;

impl Camera {
    /// The view of a lone player who has walked to a place from the left, or the locked `screen` there.
    pub(crate) fn arriving_at(place: Vec3, screen: Option<f32>, stage: &Stage) -> Self {
        let mut camera = Self::new(stage);
        camera.enter_room_at(place.x, stage);
        camera.corner.x = camera.within_room(screen.unwrap_or(place.x - SLACK - camera.size.x * 0.5));
        let top = camera.top_for([(place.y, place.z)].into_iter(), None, stage);
        camera.corner.y = top.unwrap_or(camera.corner.y);
        camera
    }

    /// The top row that frames players, each given by a y and a level. When they are too far apart for all to be
    /// seen, the leader is, or with none the highest.
    fn top_for(
        &self,
        standing: impl Iterator<Item = (f32, f32)> + Clone,
        leader: Option<(f32, f32)>,
        stage: &Stage,
    ) -> Option<f32> {
        let alone = standing.clone().map(|(y, level)| {
            let lift = level - level.clamp(0.0, LOW_FLOOR);
            self.rest.min(y + FOREGROUND - self.size.y) - lift
        });
        let rows = standing.map(|(y, level)| y - level);
        let middle = f32::midpoint(alone.clone().reduce(f32::min)?, alone.reduce(f32::max)?);
        let (highest, lowest) = (rows.clone().reduce(f32::min)?, rows.reduce(f32::max)?);
        let framing = |top: f32, highest: f32, lowest: f32| {
            top.max(lowest + FOOTROOM - self.size.y).min(highest - HEADROOM)
        };
        let top = framing(middle, highest, lowest);
        Some(self.within_rows(leader.map_or(top, |(y, level)| framing(top, y - level, y - level)), stage))
    }
}

impl World {
    fn wanted_top(&self) -> Option<f32> {
        let stance = |hero: &Actor| Some((hero.body.position.y, self.players()[hero.seat()?].level as f32));
        self.camera().top_for(self.heroes().filter_map(stance), self.leader().and_then(stance), self.stage())
    }

    fn leader(&self) -> Option<&Actor> {
        self.hero(self.camera().leader?.into())
    }

    /// The platform that the view goes with.
    fn leading_platform(&self) -> Option<Platform> {
        self.platform_of_seat(self.camera().leader?.into())
    }

    /// Whether a platform can take a rider away from the others. One that only bobs cannot.
    fn goes_far(&self, platform: &Platform) -> bool {
        let extent = self.stage().path_of(platform.id).map(|path| path.bounds.size());
        extent.is_none_or(|extent| extent.x > 0.0 || extent.max_element() > BOBBING)
    }

    /// The platform that the view goes with, if its path goes beyond the view.
    pub(super) fn voyage(&self) -> Option<Platform> {
        let (corner, size) = (self.camera().corner, self.camera().size);
        let stays_in_view = |range: Aabb| {
            let (first, last) = (range.min.y - range.max.z - corner.y, range.max.y - range.min.z - corner.y);
            range.min.x >= corner.x
                && range.max.x <= corner.x + size.x
                && first >= 0.0
                && last <= size.y + FOREGROUND
        };
        self.leading_platform().filter(|platform| {
            self.range_of(platform).is_none_or(|range| range != platform.bounds && !stays_in_view(range))
        })
    }

    /// The x of the leftmost and the rightmost player.
    pub(super) fn spread(&self) -> Option<(f32, f32)> {
        let places = self.heroes().map(|hero| (hero.body.position.x, hero.body.position.x));
        places.reduce(|(left, right), (x, _)| (left.min(x), right.max(x)))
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
        self.choose_leader();
        self.carry_locks();
        self.watch_for_dead_ends();
        self.scroll_across();
        if let Some(top) = self.wanted_top() {
            let carried =
                self.leading_platform().map_or(0.0, |platform| (platform.speed.y - platform.speed.z).abs());
            let (least, corner) = (0.5 + carried, &mut self.camera_mut().corner);
            let gap = top - corner.y;
            corner.y +=
                if gap.abs() <= least { gap } else { snap((gap * EASE).abs().max(least).copysign(gap)) };
        }
        self.camera_mut().pan_on();
    }

    /// A player whom a platform carries leads, and goes on doing so until everyone is in view again.
    fn choose_leader(&mut self) {
        let leader = self.camera().leader.map(usize::from).filter(|&seat| self.players()[seat].is_in_play());
        let seats = || leader.into_iter().chain(0..MAX_PLAYERS);
        let is_seen = |hero: &Actor| self.camera().shows(hero.body.position);
        let is_with_view = |seat: usize| Some(seat) == leader || self.hero(seat).is_some_and(is_seen);
        let rides = |seat: &usize, suits: &dyn Fn(&Platform) -> bool| {
            self.platform_of_seat(*seat).is_some_and(|platform| suits(&platform) && is_with_view(*seat))
        };
        let is_together = self.heroes().all(is_seen);
        let goes_far = |seat: &usize| rides(seat, &|platform| self.goes_far(platform));
        let is_moving =
            |seat: &usize| rides(seat, &|platform| self.goes_far(platform) && platform.speed != Vec3::ZERO);
        let rider = seats().find(is_moving).or_else(|| seats().find(goes_far).filter(|_| is_together));
        self.camera_mut().leader = rider.or(leader.filter(|_| !is_together)).map(|seat| seat as u8);
    }

    /// A locked screen travels with a platform that would take a player out of it.
    fn carry_locks(&mut self) {
        let (platform, width) = (self.leading_platform(), self.camera().size.x);
        for at in 0..self.progress().fights.len() {
            let mut fight = self.progress().fights[at];
            let Some(screen) = fight.screen else { continue };
            fight.screen = Some(match platform {
                Some(platform) if fight.floor == Some(platform.id) => screen + platform.speed.x,
                Some(platform) if platform.speed.x != 0.0 && self.would_leave(&platform, screen) => {
                    fight.floor = Some(platform.id);
                    let rider = self.leader().map_or(platform.origin().x, |hero| hero.body.position.x);
                    let slack = ((platform.bounds.size().x - width) * 0.5).max(0.0);
                    snap(rider.clamp(platform.origin().x - slack, platform.origin().x + slack) - width * 0.5)
                }
                _ => {
                    fight.floor = None;
                    self.camera().within_room(screen)
                }
            });
            self.progress_mut().fights[at] = fight;
        }
    }

    fn would_leave(&self, platform: &Platform, screen: f32) -> bool {
        let left = self.camera().within_room(screen);
        self.range_of(platform)
            .is_none_or(|range| range.min.x < left || range.max.x > left + self.camera().size.x)
    }

    /// A hero's level is the last floor that they stood on, until they climb or fall toward a lower one.
    fn note_levels(&mut self) {
        for (seat, index) in self.hero_indices().into_iter().enumerate() {
            let Some(hero) = index.map(|index| &self.actors()[index]) else { continue };
            let (z, level) = (hero.body.position.z as i32, self.players()[seat].level);
            let descending = z < level && self.space().floor_under(&hero.body).z.is_finite();
            if hero.body.grounded() || hero.stride().ladder().is_some() {
                self.player_mut(seat).level = z;
            } else if let Some(platform) = self.platform_of(hero) {
                self.player_mut(seat).level =
                    self.space().floor_under(&hero.body).z.max(platform.bounds.max.z) as i32;
            } else if descending {
                self.player_mut(seat).level = z;
            }
        }
    }

    /// The view leaves a player behind only to go with a platform. It pushes them when it scrolls by itself, and
    /// waits if a wall pins one or it would push one off a platform.
    fn scroll_across(&mut self) {
        let Some((leftmost, rightmost)) = self.spread() else { return };
        let (rules, camera) = (&self.stage.camera, *self.camera());
        let (left, centred) = (camera.corner.x, f32::midpoint(leftmost, rightmost) - camera.size.x * 0.5);
        let carried = self.leading_platform().map_or(0.0, |platform| platform.speed.x);
        let fastest = self.heroes().map(|hero| hero.body.speed.x.abs()).fold(0.0, f32::max) + carried.abs();
        let (lock, scroll) = (self.progress().locked_screen(), camera.scroll.unwrap_or(rules.scroll));
        let (wanted, limit) = match lock {
            Some(screen) => (screen, CATCH_UP + carried.abs()),
            None if scroll > 0.0 || camera.scroll.is_some() => (f32::INFINITY, snap(scroll)),
            None if rules.one_way && !camera.backs_up => {
                ((left + carried.min(0.0)).max(centred - SLACK), CATCH_UP + fastest)
            }
            None => (left.clamp(centred - SLACK, centred + SLACK), CATCH_UP + fastest),
        };
        let next = camera.within_room(wanted).clamp(left - limit, left + limit);
        if lock.is_none() && scroll > 0.0 {
            self.push_players_to(next + VIEW_EDGE);
        }
        let leftmost = self.spread().map_or(leftmost, |spread| spread.0);
        let kept_in_view =
            next.min(left.max(leftmost - VIEW_EDGE)).max(left.min(rightmost + VIEW_EDGE - camera.size.x));
        let with_rider = match self.leader().map(|hero| hero.body.position.x) {
            Some(x) if carried > 0.0 => {
                kept_in_view.max((x + RIDING_EDGE - camera.size.x).min(left + limit.max(carried)))
            }
            Some(x) if carried < 0.0 => kept_in_view.min((x - RIDING_EDGE).max(left - limit.max(-carried))),
            _ => kept_in_view,
        };
        let next = if with_rider == kept_in_view { kept_in_view } else { camera.within_room(with_rider) };
        self.camera_mut().corner.x = snap(next);
    }

    fn push_players_to(&mut self, x: f32) {
        for index in self.hero_indices().into_iter().flatten() {
            let mut body = self.actors()[index].body;
            if body.position.x < x && self.actors()[index].is_present() {
                let push = Vec3::X * (x - body.position.x);
                let rides = self.actors()[index].ride.platform().is_some();
                self.space().sweep(&mut body, push, if rides { Tread::Wary } else { Tread::Guided });
                self.edit(index).put(body);
            }
        }
    }
}
