//! The two built-in movers: bouncing to and fro, and chasing.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::KindId;
use crate::physics::{GRAIN, Impact};
use crate::sim::state::Driver;
use crate::sim::{Actor, ActorMut, Step, World};

/// Gives a bouncer back the speed that it had, reversed on each axis that met a wall.
pub fn turn_back(actor: &mut ActorMut, impact: Impact) {
    let across = impact.speed.xy();
    *actor.speed_mut() = Vec2::select(impact.contact.wall, -across, across).extend(actor.body.speed.z);
    actor.face(actor.body.speed.x);
}

impl World {
    /// The nearest other body of a kind, or with none the nearest player.
    fn nearest_quarry(&self, chaser: &Actor, target: Option<KindId>) -> Option<&Actor> {
        let distance = |other: &&Actor| other.body.position.distance_squared(chaser.body.position).to_bits();
        match target {
            Some(kind) => self
                .actors()
                .iter()
                .filter(|other| other.kind == kind && other.id != chaser.id)
                .min_by_key(distance),
            None => self.heroes().min_by_key(distance),
        }
    }
}

impl Step<'_> {
    /// A chaser keeps to the body that it first picked, for as long as that lives. One with weight chases
    /// over the ground, and one without through the air.
    pub(super) fn steer_chasers(&mut self) {
        let mut extinct = None;
        for index in 0..self.actors().len() {
            let chaser = &self.actors()[index];
            let Driver::Chase { target, quarry, speed } = chaser.driver else { continue };
            let search = || (extinct != Some(target)).then(|| self.nearest_quarry(chaser, target)).flatten();
            let quarry = quarry
                .and_then(|id| self.actor(id))
                .or_else(search)
                .map(|found| (found.id, found.body.position));
            if quarry.is_none() && target != Some(chaser.kind) {
                extinct = Some(target);
            }
            let mut chaser = self.edit(index);
            let (flies, body) = (chaser.body.physique.weight == 0.0, chaser.body);
            let gap = quarry.map_or(Vec3::ZERO, |(_, place)| place - body.position);
            let stride = if flies { gap } else { gap.with_z(0.0) }.clamp_length_max(speed as f32 * GRAIN);
            *chaser.speed_mut() = if flies { stride } else { stride.with_z(body.speed.z) };
            chaser.face(stride.x);
            *chaser.driver_mut() = Driver::Chase { target, quarry: quarry.map(|(id, _)| id), speed };
        }
    }
}
