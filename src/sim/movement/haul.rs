//! Moves a solid, with those who ride it and those in its way. If anyone would be crushed, nobody moves.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::physics::{Aabb, Body, BodyId, Contact, Footing, GRAIN, Handle, Index, Tread, snap};
use crate::sim::{Actor, Step};

/// Memory for moving solids.
#[derive(Default)]
pub struct Haul {
    /// Every actor's index by where it is; empty until a solid first moves in a tick.
    crowd: Index<usize>,
    handles: Vec<Handle>,
    /// Each actor that the move touches, as it was before: the solid, its riders from the bottom up, then
    /// those that are pushed.
    touched: Vec<(usize, Body)>,
    /// The ids of the solid and its solid riders, in order.
    stack: Vec<BodyId>,
}

impl Haul {
    pub fn reserve(&mut self, actors: usize) {
        self.crowd.reserve(actors);
        self.handles.reserve(actors);
        self.touched.reserve(actors);
        self.stack.reserve(actors);
    }

    pub fn forget_crowd(&mut self) {
        self.handles.clear();
    }

    fn survey(&mut self, actors: &[Actor]) {
        if self.handles.len() != actors.len() {
            self.crowd.clear();
            self.handles.clear();
            self.handles.extend(
                actors.iter().enumerate().map(|(index, actor)| self.crowd.insert(actor.body.bounds(), index)),
            );
        }
    }

    /// Adds to `touched`, in order, the actors in an area that are not there yet and that `wanted` picks.
    fn gather(&mut self, actors: &[Actor], area: &Aabb, wanted: impl Fn(&Actor) -> bool) {
        let (known, touched) = (self.touched.len(), &mut self.touched);
        self.crowd.search(area, |_, index| {
            let actor = &actors[index];
            if wanted(actor)
                && !actor.is_carried()
                && touched[..known].iter().all(|&(other, _)| other != index)
            {
                touched.push((index, actor.body));
            }
        });
        touched[known..].sort_unstable_by_key(|&(index, _)| index);
    }

    fn gather_riders(&mut self, actors: &[Actor], index: usize) {
        self.touched.clear();
        self.touched.push((index, actors[index].body));
        self.stack.clear();
        let mut next = 0;
        while let Some(&(index, body)) = self.touched.get(next) {
            let carrier = &actors[index];
            if carrier.is_solid() {
                self.stack.push(carrier.id);
                self.gather(actors, &body.bounds().grown(Vec3::Z), |actor| {
                    actor.body.footing == Footing::Solid(carrier.id)
                });
            }
            next += 1;
        }
        self.stack.sort_unstable();
    }
}

impl Step<'_> {
    /// Moves a solid by `delta`, or as far as it can go.
    pub(super) fn haul(&mut self, index: usize, delta: Vec3) -> Contact {
        // With its height on the grain, a solid's top and its riders' feet stay exactly level.
        let delta = delta.with_z(snap(delta.z));
        let Actor { id, body: mut trial, .. } = self.world.actors[index];
        if delta.z <= 0.0 {
            let contact = self.world.space().without(&[id]).sweep(&mut trial, delta, Tread::Loose);
            if trial.position == self.world.actors[index].body.position {
                self.world.actors[index].body = trial;
                return contact;
            }
        }
        let mut haul = std::mem::take(&mut self.world.scratch.haul);
        haul.survey(&self.world.actors);
        haul.gather_riders(&self.world.actors, index);
        let mut contact = self.shift_stack(&mut haul, delta);
        if !haul.touched.iter().all(|&(index, _)| self.has_room(index)) {
            haul.touched.iter().for_each(|&(index, body)| self.put(index, body));
            contact = Contact { wall: delta.xy().cmpne(Vec2::ZERO), floor: false, ceiling: true };
        }
        for &(index, _) in &haul.touched {
            haul.crowd.update(haul.handles[index], self.world.actors[index].body.bounds());
        }
        self.world.scratch.haul = haul;
        contact
    }

    fn shift_stack(&mut self, haul: &mut Haul, delta: Vec3) -> Contact {
        let (index, before) = haul.touched[0];
        let contact = self.sweep_among(index, delta, &haul.stack);
        let moved = self.world.actors[index].body.position - before.position;
        let riders = haul.touched.len();
        for &(rider, _) in &haul.touched[1..] {
            self.sweep_among(rider, moved, &haul.stack);
        }
        for member in 0..riders {
            let (pusher, before) = haul.touched[member];
            let (old, new, first) =
                (before.bounds(), self.world.actors[pusher].body.bounds(), haul.touched.len());
            if self.world.actors[pusher].is_solid() {
                haul.gather(&self.world.actors, &old.union(&new), |actor| !actor.is_solid());
            }
            for &(pushed, body) in &haul.touched[first..] {
                self.sweep_among(pushed, shove(&old, &new, &body.bounds()), &haul.stack);
            }
        }
        for &(index, _) in &haul.touched[1..] {
            let Actor { id, mut body, .. } = self.world.actors[index];
            self.world.space().without(&[id]).find_footing(&mut body);
            self.world.actors[index].body = body;
        }
        contact
    }

    /// Sweeps an actor as if the solids in `stack` were not there.
    fn sweep_among(&mut self, index: usize, delta: Vec3, stack: &[BodyId]) -> Contact {
        let actor = &self.world.actors[index];
        let mut body = actor.body;
        // Neither a rider nor a thing that hangs in the air may follow the ground below it down.
        if body.physique.weight == 0.0 || matches!(body.footing, Footing::Solid(id) if stack.contains(&id)) {
            body.footing = Footing::Air;
        }
        let space = self.world.space().without(stack).fenced(self.world.fence_of(actor));
        let contact = space.sweep(&mut body, delta, Tread::Loose);
        self.put(index, body);
        contact
    }

    fn has_room(&self, index: usize) -> bool {
        let actor = &self.world.actors[index];
        self.world.space().without(&[actor.id]).fits(&actor.body)
    }

    fn put(&mut self, index: usize, body: Body) {
        let actor = &mut self.world.actors[index];
        actor.body = body;
        if let Some(handle) = actor.solid {
            self.world.solids.update(handle, body.bounds());
        }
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
