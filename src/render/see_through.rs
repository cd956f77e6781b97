//! Keeps fighters in sight: a deck fades while it is over one, and whatever else hides one shows a silhouette.

use glam::{IVec2, Vec2};

use super::bodies::Queued;
use super::cover::Drawn;
use super::sprite::DrawMode;
use super::{Scene, ink};
use crate::physics::Aabb;
use crate::sim::Actor;

/// About how far a fighter's picture reaches to each side, and up.
pub(super) const FIGURE: IVec2 = IVec2::new(12, 44);
/// A deck is this opaque, in 255ths, once it overlaps a fighter by this many px each way.
const FADED: f32 = 84.0;
const FADING_OVERLAP: f32 = 10.0;

/// The least that a deck overlaps a fighter on the screen, in x or in rows, if it is over the fighter's head.
fn overlap(deck: &Aabb, fighter: &Actor) -> f32 {
    let (feet, figure) = (fighter.body.position, FIGURE.as_vec2() * fighter.scale());
    let is_overhead = feet.z + fighter.body.physique.size.z <= deck.min.z && feet.y < deck.max.y;
    let corner = Vec2::new(feet.x, feet.y - feet.z) - figure;
    let first = corner.max(Vec2::new(deck.min.x, deck.min.y - deck.max.z));
    let end = (corner + figure * Vec2::new(2.0, 1.0)).min(Vec2::new(deck.max.x, deck.max.y - deck.min.z));
    if is_overhead { (end - first).min_element() } else { 0.0 }
}

impl Scene<'_> {
    pub(super) fn find_decks_to_fade(&mut self) {
        self.cover.fighters.clear();
        self.cover.faded.clear();
        if !self.stage.game.see_through || self.world.solids().is_empty() {
            return;
        }
        let actors = self.world.actors();
        for deck in actors.iter().filter(|actor| actor.is_solid() && actor.body.physique.weight == 0.0) {
            let bounds = deck.body.bounds();
            let size = IVec2::new(bounds.size().x as i32, (bounds.size().y + bounds.size().z) as i32);
            if self.frame.shows(self.project(bounds.min.with_z(bounds.max.z)), size) {
                let fighters = actors.iter().filter(|actor| actor.is_fighting());
                let share =
                    fighters.map(|fighter| overlap(&bounds, fighter) / FADING_OVERLAP).fold(0.0, f32::max);
                self.cover.faded.extend(
                    (share > 0.0).then(|| (deck.id, (255.0 - (255.0 - FADED) * share.min(1.0)) as u8)),
                );
            }
        }
    }

    /// Lays the faded decks over everything, and then draws again whatever is on them or in front of them.
    pub(super) fn draw_faded_decks(&mut self, tops: &mut Vec<Aabb>, queue: &mut Vec<Queued>) {
        if self.cover.faded.is_empty() {
            return;
        }
        self.cover.depths.clone_from(&self.frame.depths);
        for number in 0..self.cover.faded.len() {
            let (id, opacity) = self.cover.faded[number];
            self.world.actor(id).inspect(|deck| self.draw_solid(deck, DrawMode::Faded(opacity)));
        }
        self.draw_shadows(tops, true);
        self.cover.fighters.clear();
        self.draw_bodies(queue);
        std::mem::swap(&mut self.cover.depths, &mut self.frame.depths);
    }

    pub(super) fn draw_silhouettes(&mut self) {
        for number in 0..self.cover.fighters.len() {
            let Drawn { index, feet, is_suspect } = self.cover.fighters[number];
            let actor = &self.world.actors()[index];
            // Someone who is going down a pit is meant to disappear.
            let is_lost =
                || self.world.space().floor_under(&actor.body).z.is_infinite() && actor.body.speed.z < 0.0;
            if !is_suspect || is_lost() {
                continue;
            }
            let (colour, depths) =
                (actor.seat().map_or(ink::RED, |seat| ink::SEATS[seat]), self.depths_of(actor, feet));
            if let Some(sprite) =
                self.cut_of(actor).and_then(|(cut, _)| self.sprites.visible(self.frame, cut, feet))
            {
                sprite.silhouette(self.frame, feet, colour, depths);
            }
        }
    }
}
