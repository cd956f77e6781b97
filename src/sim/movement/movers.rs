//! The two built-in movers: bouncing to and fro, and chasing.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::content::KindId;
use crate::physics::{GRAIN, Impact};
use crate::sim::{Actor, ActorMut, Driver, Step, World};

/// Gives a bouncer back the speed that it had, reversed on each axis that met a wall.
pub fn turn_back(actor: &mut ActorMut, impact: Impact) {
    let across = impact.speed.xy();
    *actor.speed_mut() = Vec2::select(impact.contact.wall, -across, across).extend(actor.body.speed.z);
    actor.face(actor.body.speed.x);
}

impl World {
    /// The nearest other body of a kind, or with none the nearest player.
    fn nearest_to_chase(&self, chaser: &Actor, target: Option<KindId>) -> Option<&Actor> {
        let distance = |other: &&Actor| other.body.position.distance_squared(chaser.body.position).to_bits();
        let Some(kind) = target else { return self.heroes().min_by_key(distance) };
        self.actors().iter().filter(|other| other.kind == kind && other.id != chaser.id).min_by_key(distance)
    }
}

impl Step<'_> {
    /// A chaser keeps to the body that it first picked, for as long as that lives. One with weight chases
    /// over the ground, and one without through the air.
    pub(super) fn steer_chasers(&mut self) {
        let mut none_left_of = None;
        for index in 0..self.actors().len() {
            let chaser = &self.actors()[index];
            let Driver::Chase { target, chased, speed } = chaser.driver else { continue };
            let search =
                || (none_left_of != Some(target)).then(|| self.nearest_to_chase(chaser, target)).flatten();
            let chased = chased.and_then(|id| self.actor(id)).or_else(search);
            let chased = chased.map(|found| (found.id, found.body.position));
            if chased.is_none() && target != Some(chaser.kind) {
                none_left_of = Some(target);
            }
            let mut chaser = self.edit(index);
            let (flies, body) = (chaser.body.physique.weight == 0.0, chaser.body);
            let gap = chased.map_or(Vec3::ZERO, |(_, place)| place - body.position);
            let stride = if flies { gap } else { gap.with_z(0.0) }.clamp_length_max(speed as f32 * GRAIN);
            *chaser.speed_mut() = if flies { stride } else { stride.with_z(body.speed.z) };
            chaser.face(stride.x);
            *chaser.driver_mut() = Driver::Chase { target, chased: chased.map(|(id, _)| id), speed };
        }
    }
}
