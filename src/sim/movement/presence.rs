//! Bodies that are hidden, shown, put somewhere else or blown along.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::physics::{Body, BodyId, Footing, Physique, Tread, snap_xy};
use crate::sim::{Actor, Role, State, Step, World};

impl World {
    /// Room for a body at a place, which is first brought within the stage. With no height, or one that is under
    /// the ground, it is on the highest floor. `own` is the body itself, if it is already in the world.
    pub(in crate::sim) fn room_at(
        &self,
        place: Vec2,
        z: Option<f32>,
        physique: Physique,
        own: Option<BodyId>,
    ) -> Option<Body> {
        let (place, own) =
            (place.min(self.stage().terrain.size().as_vec2() - 1.0).max(Vec2::ZERO), own.as_slice());
        let space = self.space().without(own);
        z.and_then(|z| space.place_at_or_above(place.extend(z), physique))
            .or_else(|| space.place(place, None, physique).ok())
    }
}

impl Step<'_> {
    pub(in crate::sim) fn hide(&mut self, index: usize) {
        let mut actor = self.edit(index);
        if actor.is_beaten() || actor.state == State::Opening {
            return self.discard(index);
        }
        if actor.fighter().is_some() {
            *actor.speed_mut() = Vec3::ZERO;
        }
        if actor.state != State::Gone && !actor.is_carried() {
            actor.unregister();
            actor.interrupt();
            actor.set_flight(None);
            actor.enter(State::Hidden { is_returning: false });
        }
    }

    /// Whoever is where a solid would be makes way. If they cannot, it comes as soon as they have gone.
    pub(in crate::sim) fn show(&mut self, index: usize) {
        let (Actor { id, body, .. }, kind) = (self.actors()[index], self.kind(index));
        if !self.actors()[index].is_hidden() {
            return;
        }
        self.edit(index).enter(State::Hidden { is_returning: true });
        let room = if self.space().fits(&body) {
            Some(body)
        } else {
            self.space().place_at_or_above(body.position, body.physique)
        };
        let Some(mut body) = room.filter(|room| !kind.solid || room.position == body.position) else {
            return;
        };
        if kind.solid {
            self.clear_the_way(&body.bounds());
            if self
                .actors()
                .iter()
                .any(|other| other.is_present() && other.body.bounds().intersects(&body.bounds()))
            {
                return;
            }
        }
        self.space().find_footing(&mut body);
        let object = self.stage.object(id);
        let (material, travels) =
            object.map_or((kind.material, false), |object| (object.material, object.travels()));
        let mut actor = self.edit(index);
        actor.put(body);
        actor.enter(State::Free);
        if kind.solid {
            actor.register(Role::Solid { material, travels, handle: Default::default() });
        }
        self.take_floor(index);
    }

    /// With no room there, it stays where it is.
    pub(in crate::sim) fn teleport(&mut self, index: usize, place: Vec2, z: Option<f32>) {
        let actor = self.actors()[index];
        let Some(room) =
            self.room_at(place, z, actor.body.physique, Some(actor.id)).filter(|_| !actor.is_carried())
        else {
            return;
        };
        let body =
            Body { speed: if actor.fighter().is_some() { Vec3::ZERO } else { actor.body.speed }, ..room };
        if actor.is_solid() {
            self.hide(index);
        }
        self.edit(index).teleport(body);
        self.take_floor(index);
        if actor.is_solid() {
            self.show(index);
        }
    }

    /// What hangs in the air, is solid or is on a ladder stays put.
    pub(in crate::sim) fn push(&mut self, index: usize, by: Vec3) {
        let actor = &self.actors()[index];
        let is_loose = actor.is_present() && !actor.is_solid() && actor.stride().ladder().is_none();
        if !is_loose || (actor.body.physique.weight == 0.0 && actor.fighter().is_none() && !actor.is_flying())
        {
            return;
        }
        let (mut body, space) = (actor.body, self.space().fenced(self.fence_of(actor)));
        let was_airborne = !body.grounded();
        space.sweep(&mut body, snap_xy(by.xy()).extend(by.z), Tread::Loose);
        // Landing is left to the body's own move, which reports it.
        if was_airborne {
            body.footing = Footing::Air;
        }
        self.edit(index).put(body);
    }
}
