//! A level move near edges and solids, made a pixel at a time: stepping up, stopping, and being led round corners.

use glam::{BVec2, Vec2, Vec3Swizzles};

use super::grain::{pieces, share};
use super::{Aabb, Body, Floor, GRAIN, Space, Tread, sign, snap};
use crate::terrain::Pixels;

pub(super) struct PixelMover<'a> {
    space: &'a Space<'a>,
    body: &'a mut Body,
    tread: Tread,
    /// Whether the body still has its feet on the floor.
    walking: bool,
    /// The last two footprints that were asked about. A body by a wall keeps asking about its own and the next.
    seen: [Option<(Pixels, f32)>; 2],
}

impl<'a> PixelMover<'a> {
    pub fn new(space: &'a Space, body: &'a mut Body, tread: Tread, walking: bool) -> Self {
        Self { space, body, tread, walking, seen: [None; 2] }
    }

    /// Makes the move, and gives the axes that are now stopped, and the floor and the ceiling where it ends.
    #[inline(never)]
    pub fn go(&mut self, leg: Vec2, mut stopped: BVec2) -> (BVec2, Floor, f32) {
        let start = self.body.position.xy();
        let guided = self.tread != Tread::Loose && self.body.physique.nudge > 0;
        let count = pieces(leg);
        let mut led = false;
        for index in 0..count {
            let pace = Vec2::select(stopped, Vec2::ZERO, share(leg, index, count));
            let blocked = BVec2::new(!self.advance(pace.with_y(0.0)), !self.advance(pace.with_x(0.0)));
            if !guided {
                stopped |= blocked;
            } else if blocked.any() {
                led |= self.nudge_round(pace, blocked);
            }
        }
        if guided && !led {
            // A slide along a slant is blocked at every other pixel, so only no progress counts as a stop.
            stopped |= leg.cmpne(Vec2::ZERO) & self.body.position.xy().cmpeq(start);
        }
        let area = self.body.bounds();
        let ground = self.ground_under(&area);
        let (floor, ceiling) = self.space.column_over(ground, &area, self.body.position.z);
        (stopped, floor, ceiling)
    }

    #[inline(always)]
    fn ground_under(&mut self, area: &Aabb) -> f32 {
        let pixels = Pixels::under(area);
        if let Some(&(_, height)) = self.seen.iter().flatten().find(|seen| seen.0 == pixels) {
            return height;
        }
        let height = self.space.ground(pixels);
        self.seen = [Some((pixels, height)), self.seen[0]];
        height
    }

    /// Moves up to a pixel along one axis. When that is blocked, closes the gap and returns false.
    #[inline(always)]
    fn advance(&mut self, pace: Vec2) -> bool {
        if pace == Vec2::ZERO || self.try_move(pace) {
            return true;
        }
        let grain = pace.map(sign) * GRAIN;
        if self.stance(grain).is_some() {
            let (mut free, mut blocked) = (1, (pace.abs().max_element() / GRAIN) as u32);
            while blocked - free > 1 {
                let middle = (free + blocked) / 2;
                *(if self.stance(grain * middle as f32).is_some() { &mut free } else { &mut blocked }) =
                    middle;
            }
            self.try_move(grain * free as f32);
        }
        false
    }

    /// Leads a blocked body sideways if a way on lies close by.
    fn nudge_round(&mut self, pace: Vec2, blocked: BVec2) -> bool {
        let (along_x, along_y) = (pace.with_y(0.0), pace.with_x(0.0));
        match (blocked.x, blocked.y) {
            (true, false) if pace.y == 0.0 => self.sidestep(along_x, Vec2::Y),
            (false, true) if pace.x == 0.0 => self.sidestep(along_y, Vec2::X),
            (true, true) => {
                self.slide_along_slant(along_x, along_y) || self.slide_along_slant(along_y, along_x)
            }
            _ => false,
        }
    }

    /// Steps toward the nearer opening on either side. Equal openings favour neither.
    fn sidestep(&mut self, pace: Vec2, side: Vec2) -> bool {
        let (plus, minus) = (self.opening(pace, side), self.opening(pace, -side));
        if plus == minus {
            return false;
        }
        let (way, distance) = if plus < minus { (side, plus) } else { (-side, minus) };
        let moved = self.try_move(way * distance.min(pace.abs().max_element()));
        self.try_move(pace.map(|length| snap(length * 0.5)));
        moved
    }

    /// How far toward `side` the way ahead opens, or infinity. A nudge never leads off a ledge.
    fn opening(&mut self, pace: Vec2, side: Vec2) -> f32 {
        let edge = self.body.position.xy().dot(side) + self.body.physique.size.xy().dot(side.abs()) * -0.5;
        let to_pixel_edge = edge.floor() + 1.0 - edge;
        let ahead = pace.map(sign);
        for distance in (0..self.body.physique.nudge).map(|pixels| to_pixel_edge + f32::from(pixels)) {
            if !self.can_stand_at(side * distance) {
                break;
            }
            if self.can_stand_at(side * distance + ahead) {
                return distance;
            }
        }
        f32::INFINITY
    }

    /// Pressed diagonally into a slant, gives way on the `yielding` axis if that gains more on the other.
    fn slide_along_slant(&mut self, leading: Vec2, yielding: Vec2) -> bool {
        let back = -yielding.map(sign);
        leading.length_squared() * 4.0 > yielding.length_squared()
            && self.can_stand_at(back + leading.map(sign) * 2.0)
            && self.try_move(back)
            && self.try_move(leading)
    }

    /// Whether there is room at this offset, and for a walker a floor too.
    fn can_stand_at(&mut self, offset: Vec2) -> bool {
        self.stance(offset).is_some_and(|floor| !self.walking || self.can_follow(floor))
    }

    fn can_follow(&self, floor: Floor) -> bool {
        floor.z >= self.body.position.z - self.body.physique.step
    }

    #[inline(always)]
    fn stance(&mut self, offset: Vec2) -> Option<Floor> {
        let place = self.body.position.xy() + offset;
        let ground = self.ground_under(&self.body.bounds_at(place));
        let floor = self.space.stance_over(ground, self.body, place)?;
        let safe = if self.walking { self.can_follow(floor) } else { floor.z.is_finite() };
        (safe || self.tread != Tread::Wary).then_some(floor)
    }

    #[inline(always)]
    fn try_move(&mut self, offset: Vec2) -> bool {
        let Some(floor) = self.stance(offset) else { return false };
        self.walking &= self.can_follow(floor);
        let z = if self.walking { floor.z } else { self.body.position.z.max(floor.z) };
        self.body.position = (self.body.position.xy() + offset).extend(z);
        true
    }
}
