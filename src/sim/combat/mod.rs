//! Blows, and what comes of them.
//!
//! Every blow of a tick is found before any is applied, and those on one victim are applied as one, so
//! the result does not depend on the order of the bodies.

mod damage;
mod grip;
mod missiles;
mod pickups;
mod strikes;
mod struck;

use glam::Vec3;

pub(super) use struck::Struck;

use super::Step;
use crate::content::Hit;

/// A hit box that has met a hurt box.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    attacker: usize,
    victim: usize,
    /// With its damage scaled.
    hit: Hit,
    /// The centre of the region that the boxes share.
    at: Vec3,
    /// The way in x that it drives the victim: -1 or 1.
    way: f32,
    blocked: bool,
    /// The seat that scores for it.
    credit: Option<u8>,
}

impl Step<'_> {
    pub(super) fn resolve_hits(&mut self) {
        let mut blows = std::mem::take(&mut self.world.scratch.blows);
        blows.clear();
        self.world.find_blows(&mut blows);
        blows.sort_unstable_by_key(|blow| (blow.victim, blow.attacker));
        for actor in &mut self.world.actors {
            actor.frozen = actor.frozen.saturating_sub(1);
        }
        blows.iter().for_each(|blow| self.follow_through(blow));
        blows.chunk_by(|a, b| a.victim == b.victim).for_each(|on_one| self.suffer(on_one));
        self.take_holds(&blows);
        blows.iter().for_each(|blow| self.wear_out(blow));
        self.world.scratch.blows = blows;
    }
}
