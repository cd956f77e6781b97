//! Food, coins and lives, which players collect by touch.

use glam::Vec3;

use crate::content::Pickup;
use crate::content::logic::Incident;
use crate::sim::{EventKind, State, Step};

/// Something that has just been dropped gets this many ticks to be seen first.
const GRACE: u32 = 20;
/// How far beyond a hero's box they collect, in px.
const REACH: Vec3 = Vec3::new(2.0, 4.0, 2.0);

impl Step<'_> {
    pub(in crate::sim) fn collect_pickups(&mut self) {
        let heroes = self.hero_indices();
        for index in 0..self.actors().len() {
            let (kind, item) = (self.kind(index), &self.actors()[index]);
            let Some(pickup) = kind.pickup else { continue };
            if item.state != State::Free || (item.age <= GRACE && !item.body.grounded()) {
                continue;
            }
            let touches = |&hero: &usize| {
                let actor = &self.actors()[hero];
                let reach = actor.hurt_box(self.kind(hero)).grown(REACH);
                actor.state.is_in_control()
                    && actor.health > 0
                    && self.touches((actor, &reach), (item, &item.hurt_box(kind)))
            };
            let distance = |&hero: &usize| {
                self.actors()[hero].body.position.distance_squared(item.body.position).to_bits()
            };
            if let Some(hero) = heroes.into_iter().flatten().filter(touches).min_by_key(distance) {
                self.collect(index, pickup, hero);
            }
        }
    }

    /// When a stage is won, the coins that are still in view are dealt out to the players.
    pub(in crate::sim) fn collect_leftover_coins(&mut self) {
        let mut heroes = self.hero_indices().into_iter().flatten().cycle();
        for index in 0..self.actors().len() {
            let in_view =
                self.actors()[index].is_present() && self.camera().shows(self.actors()[index].body.position);
            if let Some(pickup) = self.kind(index).pickup.filter(|pickup| pickup.coins > 0 && in_view)
                && let Some(hero) = heroes.next()
            {
                self.collect(index, pickup, hero);
            }
        }
    }

    fn collect(&mut self, index: usize, pickup: Pickup, hero: usize) {
        let kind = self.kind(index);
        self.note_incident(Incident::Taken, index, self.actors()[hero].subject(), 0);
        let mut hero = self.edit(hero);
        hero.set_health(hero.health.saturating_add(pickup.heal));
        if let Some(seat) = hero.seat() {
            let stats = &mut self.player_mut(seat).stats;
            stats.coins = stats.coins.saturating_add(pickup.coins.into());
            stats.lives = stats.lives.saturating_add(pickup.lives);
            stats.score = stats.score.saturating_add(kind.score);
        }
        self.emit(index, EventKind::Collected(pickup));
        self.discard(index);
    }
}
