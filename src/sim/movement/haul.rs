//! Moves a solid, with those who ride it and those in its way. If anyone would be crushed, nobody moves.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::physics::{Aabb, BodyId, Contact, Footing, GRAIN, Tread, snap};
use crate::sim::world::scratch::Haul;
use crate::sim::{Actor, Step};

impl Step<'_> {
    /// Moves a solid by `delta`, or as far as it can go.
    pub(super) fn haul(&mut self, index: usize, delta: Vec3) -> Contact {
        // With its height on the grain, a solid's top and its riders' feet stay exactly level.
        let delta = delta.with_z(snap(delta.z));
        let Actor { id, body: mut trial, .. } = self.actors()[index];
        if delta.z <= 0.0 {
            let contact = self.space().without(&[id]).sweep(&mut trial, delta, Tread::Loose);
            if trial.position == self.actors()[index].body.position {
                self.edit(index).put(trial);
                return contact;
            }
        }
        let mut haul = std::mem::take(&mut self.scratch().haul);
        haul.survey(self.actors());
        haul.gather_riders(self.actors(), index);
        let mut contact = self.shift_stack(&mut haul, delta);
        if !haul.touched.iter().all(|&(index, _)| self.has_room(index)) {
            haul.touched.iter().for_each(|&(index, body)| self.edit(index).put(body));
            contact = Contact { wall: delta.xy().cmpne(Vec2::ZERO), floor: false, ceiling: true };
        }
        for &(index, _) in &haul.touched {
            haul.crowd.update(haul.handles[index], self.actors()[index].body.bounds());
        }
        self.scratch().haul = haul;
        contact
    }

    fn shift_stack(&mut self, haul: &mut Haul, delta: Vec3) -> Contact {
        let (index, before) = haul.touched[0];
        let contact = self.sweep_among(index, delta, &haul.stack, None);
        let moved = self.actors()[index].body.position - before.position;
        let riders = haul.touched.len();
        for &(rider, _) in &haul.touched[1..] {
            // The view goes with a rider, so its sides do not hold one back.
            self.sweep_among(rider, moved, &haul.stack, None);
        }
        for member in 0..riders {
            let (pusher, before) = haul.touched[member];
            let (old, new, first) =
                (before.bounds(), self.actors()[pusher].body.bounds(), haul.touched.len());
            if self.actors()[pusher].is_solid() {
                haul.gather(self.actors(), &old.union(&new), |actor| !actor.is_solid());
            }
            for &(pushed, body) in &haul.touched[first..] {
                let fence = self.fence_of(&self.actors()[pushed]);
                self.sweep_among(pushed, shove(&old, &new, &body.bounds()), &haul.stack, fence);
                self.squeeze_out(pushed, &new);
            }
        }
        for &(index, _) in &haul.touched[1..] {
            let Actor { id, mut body, .. } = self.actors()[index];
            self.space().without(&[id]).find_footing(&mut body);
            self.edit(index).put(body);
        }
        contact
    }

    /// Sweeps an actor as if the solids in `stack` were not there.
    fn sweep_among(
        &mut self,
        index: usize,
        delta: Vec3,
        stack: &[BodyId],
        fence: Option<[f32; 2]>,
    ) -> Contact {
        let actor = &self.actors()[index];
        let mut body = actor.body;
        // Neither a rider nor a thing that hangs in the air may follow the ground below it down.
        if body.physique.weight == 0.0 || matches!(body.footing, Footing::Solid(id) if stack.contains(&id)) {
            body.footing = Footing::Air;
        }
        let space = self.space().without(stack).fenced(fence);
        let contact = space.sweep(&mut body, delta, Tread::Loose);
        self.edit(index).put(body);
        contact
    }

    /// A coin or a pipe does not stop a solid, but ends up on top of it.
    fn squeeze_out(&mut self, index: usize, solid: &Aabb) {
        let (kind, mut body) = (self.kind(index), self.actors()[index].body);
        if (kind.pickup.is_some() || kind.carry.is_some()) && body.bounds().intersects(solid) {
            body.position.z = solid.max.z;
            self.edit(index).put(body);
        }
    }

    fn has_room(&self, index: usize) -> bool {
        let actor = &self.actors()[index];
        self.space().without(&[actor.id]).fits(&actor.body)
    }
}

/// The move that keeps `other` on the side of a solid where it was, as the solid goes from `old` to `new`.
fn shove(old: &Aabb, new: &Aabb, other: &Aabb) -> Vec3 {
    let along = |axis: usize| {
        // A body's height is not on the grain, so leave a grain to spare.
        let spare = if axis == 2 { GRAIN } else { 0.0 };
        let distance = if other.min[axis] >= old.max[axis] {
            (new.max[axis] + spare - other.min[axis]).max(0.0)
        } else if other.max[axis] <= old.min[axis] + spare {
            (new.min[axis] - spare - other.max[axis]).min(0.0)
        } else {
            return None;
        };
        Some(Vec3::AXES[axis] * distance)
    };
    (0..3).filter_map(along).min_by_key(|push| push.length_squared().to_bits()).unwrap_or_default()
}
