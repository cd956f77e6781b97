//! The one move routine. Walking, knockback, throws, lifts and the screen's edge all go through it.

use glam::{BVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Body, Floor, Footing, GRAIN, Space, sign, snap, snap_xy};
use crate::terrain::MAX_SIDE;

/// A long move is made in legs of at most this many pixels, each across and then up or down.
const LEG: f32 = 8.0;
/// A walk over open ground may be this long in one leg.
const LONGEST_LEG: f32 = 256.0;

/// How a move treats edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tread {
    /// Stops at whatever it meets, and falls off whatever it leaves.
    #[default]
    Loose,
    /// Is also led round corners and along slanted walls.
    Guided,
    /// Is guided, and stops as it would at a wall at any drop, or if in the air at a pit.
    Wary,
}

/// What a move ran into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contact {
    /// Whether it was stopped in x and in y.
    pub wall: BVec2,
    /// Whether it ended on a floor.
    pub floor: bool,
    /// Whether it was stopped from above.
    pub ceiling: bool,
}

impl Space<'_> {
    /// Moves a body by `delta`, or as far as there is room, and leaves its speed alone.
    ///
    /// No distance passes through anything. A grounded body that is not moving up follows slopes and steps.
    pub fn sweep(&self, body: &mut Body, delta: Vec3, tread: Tread) -> Contact {
        // Standing still on the terrain is the commonest move of all, and one pixel proves it.
        let at_rest = delta.xy() == Vec2::ZERO && delta.z <= 0.0 && body.footing == Footing::Ground;
        if at_rest && self.terrain.height_at(body.position.xy().as_ivec2()).z() == body.position.z {
            return Contact { floor: true, ..Contact::default() };
        }
        let across = snap_xy(delta.xy().clamp_length_max(2.0 * MAX_SIDE as f32));
        let length = across.abs().max_element();
        let is_open_walk = || {
            let floor = || self.open_floor(body, body.position.xy() + across);
            body.grounded() && delta.z <= 0.0 && floor().is_some_and(|floor| floor.z == body.position.z)
        };
        let at_once = length <= LEG || (length <= LONGEST_LEG && is_open_walk());
        let legs = if at_once { 1 } else { pieces(across / LEG) };
        let mut contact = Contact::default();
        let mut mover = Mover { space: self, tread, walking: false, stopped: BVec2::FALSE, body };
        for leg in 0..legs {
            mover.walking = mover.body.grounded() && delta.z <= 0.0;
            let open_floor = mover.go_across(share(across, leg, legs));
            (contact.floor, contact.ceiling) = mover.go_up(delta.z / legs as f32, open_floor);
        }
        contact.wall = mover.stopped;
        contact
    }
}

/// How many equal pieces make each piece at most 1 long on both axes.
fn pieces(distance: Vec2) -> u32 {
    let longest = distance.abs().max_element();
    (longest as u32 + u32::from((longest as u32 as f32) < longest)).max(1)
}

/// Piece `index` of `count`. The pieces lie on the grain and add up to exactly `whole`.
fn share(whole: Vec2, index: u32, count: u32) -> Vec2 {
    if count == 1 {
        return whole;
    }
    let up_to = |pieces: u32| snap_xy(whole * (pieces as f32 / count as f32));
    up_to(index + 1) - up_to(index)
}

struct Mover<'a> {
    space: &'a Space<'a>,
    body: &'a mut Body,
    tread: Tread,
    /// Whether the body still has its feet on the floor.
    walking: bool,
    stopped: BVec2,
}

impl Mover<'_> {
    /// Makes the level part of a leg, and gives the floor if the whole of it lay in the open.
    fn go_across(&mut self, leg: Vec2) -> Option<Floor> {
        let leg = Vec2::select(self.stopped, Vec2::ZERO, leg);
        if let Some(floor) = self.space.open_floor(self.body, self.body.position.xy() + leg)
            && (!self.walking || floor.z == self.body.position.z)
        {
            self.body.position += leg.extend(0.0);
            return Some(floor);
        }
        if leg != Vec2::ZERO {
            self.feel_the_way(leg);
        }
        None
    }

    /// Makes the level part of a leg a pixel at a time. Kept out of line, so that the open case stays small.
    #[inline(never)]
    fn feel_the_way(&mut self, leg: Vec2) {
        let start = self.body.position.xy();
        let guided = self.tread != Tread::Loose && self.body.physique.nudge > 0;
        let count = pieces(leg);
        let mut led = false;
        for index in 0..count {
            let pace = Vec2::select(self.stopped, Vec2::ZERO, share(leg, index, count));
            let blocked = BVec2::new(!self.advance(pace.with_y(0.0)), !self.advance(pace.with_x(0.0)));
            if !guided {
                self.stopped |= blocked;
            } else if blocked.any() {
                led |= self.lead_round(pace, blocked);
            }
        }
        if guided && !led {
            // A slide along a slant is blocked at every other pixel, so only no progress counts as a stop.
            self.stopped |= leg.cmpne(Vec2::ZERO) & self.body.position.xy().cmpeq(start);
        }
    }

    /// Makes the vertical part of a leg, and says whether it met a floor and a ceiling.
    fn go_up(&mut self, dz: f32, open_floor: Option<Floor>) -> (bool, bool) {
        let body = &mut *self.body;
        let (floor, ceiling) = match open_floor {
            Some(floor) => (floor, f32::INFINITY),
            None => self.space.column(&body.bounds(), body.position.z),
        };
        let (z, highest) = (body.position.z + dz, ceiling - body.physique.size.z);
        let landed = dz <= 0.0 && z <= floor.z && floor.z.is_finite();
        let capped = dz > 0.0 && z > highest;
        (body.position.z, body.footing) = match (landed, capped) {
            (true, _) => (floor.z, floor.footing),
            (_, true) => (highest.max(body.position.z), Footing::Air),
            _ => (z, Footing::Air),
        };
        (landed, capped)
    }

    /// Moves up to a pixel along one axis. When that is blocked, closes the gap and returns false.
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
    fn lead_round(&mut self, pace: Vec2, blocked: BVec2) -> bool {
        let (along_x, along_y) = (pace.with_y(0.0), pace.with_x(0.0));
        match (blocked.x, blocked.y) {
            (true, false) if pace.y == 0.0 => self.sidestep(along_x, Vec2::Y),
            (false, true) if pace.x == 0.0 => self.sidestep(along_y, Vec2::X),
            (true, true) => self.glance(along_x, along_y) || self.glance(along_y, along_x),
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
    fn opening(&self, pace: Vec2, side: Vec2) -> f32 {
        let edge = self.body.position.xy().dot(side) + self.body.physique.size.xy().dot(side.abs()) * -0.5;
        let to_pixel_edge = edge.floor() + 1.0 - edge;
        let ahead = pace.map(sign);
        (0..self.body.physique.nudge)
            .map(|pixels| to_pixel_edge + f32::from(pixels))
            .take_while(|&distance| self.holds(side * distance))
            .find(|&distance| self.holds(side * distance + ahead))
            .unwrap_or(f32::INFINITY)
    }

    /// Pressed diagonally into a slant, gives way on the `yielding` axis if that gains more on the other.
    fn glance(&mut self, leading: Vec2, yielding: Vec2) -> bool {
        let back = -yielding.map(sign);
        leading.length_squared() * 4.0 > yielding.length_squared()
            && self.holds(back + leading.map(sign) * 2.0)
            && self.try_move(back)
            && self.try_move(leading)
    }

    /// Whether there is room at this offset, and for a walker a floor too.
    fn holds(&self, offset: Vec2) -> bool {
        self.stance(offset).is_some_and(|floor| !self.walking || self.can_follow(floor))
    }

    fn can_follow(&self, floor: Floor) -> bool {
        floor.z >= self.body.position.z - self.body.physique.step
    }

    fn stance(&self, offset: Vec2) -> Option<Floor> {
        let floor = self.space.stance(self.body, self.body.position.xy() + offset)?;
        let safe = if self.walking { self.can_follow(floor) } else { floor.z.is_finite() };
        (safe || self.tread != Tread::Wary).then_some(floor)
    }

    fn try_move(&mut self, offset: Vec2) -> bool {
        let Some(floor) = self.stance(offset) else { return false };
        self.walking &= self.can_follow(floor);
        let z = if self.walking { floor.z } else { self.body.position.z.max(floor.z) };
        self.body.position = (self.body.position.xy() + offset).extend(z);
        true
    }
}
