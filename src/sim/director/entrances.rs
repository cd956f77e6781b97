//! Where the enemies of a wave come in.

use glam::{Vec3, Vec3Swizzles};

use super::spots::Wanted;
use crate::content::{Entrance, KindId};
use crate::input::MAX_PLAYERS;
use crate::physics::Body;
use crate::sim::{Anchor, Director};

/// The stretch beyond the screen's edge in which enemies appear, in px.
const SPAWN_MARGIN: [f32; 2] = [20.0, 72.0];
/// The width, in y, of the band round a player in which they do.
const LANES: u32 = 64;

impl Director<'_> {
    /// Where an enemy appears. If the way that it should come by does not lead to a player, it takes another.
    pub(super) fn entrance(&mut self, kind: KindId, from: Entrance) -> Option<Body> {
        let leader = self.camera().leader.map(usize::from);
        let seat = leader.into_iter().chain(0..MAX_PLAYERS).find(|&seat| self.hero(seat).is_some())?;
        let (anchor, voyage) = (self.players()[seat].safe_spot, self.voyage());
        let (goal, view, corner) =
            (self.place_of(anchor), self.stage.game.view.as_vec2(), self.camera().corner);
        let lane = goal.y + self.random().roll(LANES) as f32 - LANES as f32 / 2.0;
        let wanted = |director: &Self, span: [f32; 2], x: f32, leading_to| Wanted {
            kind,
            is_player: false,
            within: director.strip(span),
            near: Vec3::new(x, lane, goal.z),
            leading_to,
        };
        // Whoever came in on the ground would be left behind by a platform that is taking the players away.
        let find = |director: &mut Self, span, x| {
            let wanted = wanted(director, span, x, Some(anchor));
            if let Some(platform) = voyage {
                director.spot_aboard(&platform, &wanted)
            } else {
                director.find_spot(&wanted)
            }
        };
        let (left, right) =
            (SPAWN_MARGIN.map(|out| corner.x - out), SPAWN_MARGIN.map(|out| corner.x + view.x + out));
        let sides = match from {
            Entrance::Left => &[[left[1], left[0]], right][..],
            Entrance::Right => &[right, [left[1], left[0]]][..],
            Entrance::Above => &[],
            Entrance::Door(at) => match self.at_door(kind, at, anchor) {
                Some(body) => return Some(body),
                None => &[],
            },
        };
        let at_side = |side: &[f32; 2]| find(self, *side, corner.x.clamp(side[0], side[1]));
        sides.iter().find_map(at_side).or_else(|| {
            let (screen, x) = (self.camera().ring(), corner.x + self.random().roll(view.x as u32) as f32);
            let body = find(self, screen, x)
                .or_else(|| self.spot_aboard(&self.platform(anchor.on?, 0)?, &wanted(self, screen, x, None)))
                .or_else(|| self.find_spot(&wanted(self, self.camera().fence(), goal.x, None)))?;
            Some(self.raised(body, (body.position.y - body.position.z - corner.y).clamp(0.0, view.y)))
        })
    }

    /// An enemy in a doorway, unless that has no floor, or is out of sight with no way from it to the players.
    fn at_door(&mut self, kind: KindId, door: Vec3, players: Anchor) -> Option<Body> {
        let (at, physique) =
            (self.place_of(self.anchor_at(door)), self.stage.library.kind(kind).scaled_physique());
        let body = self.space().place(at.xy(), Some(at.z), physique).ok()?;
        let floor = self.space().floor_under(&body);
        let foot = Anchor::aboard(at.with_z(floor.z), self.platform_at(floor.footing));
        (floor.z.is_finite() && (self.camera().shows(at) || self.has_way((kind, false), foot, players)))
            .then_some(body)
    }
}
