//! Bodies entering and leaving the world.

use glam::Vec3;

use super::actor::{Driver, Figure, Origin};
use super::enemy::Brain;
use super::movement::Lift;
use super::{Actor, EventKind, State, Step, Team, World};
use crate::content::{Kind, KindId, MAX_BODIES, Mover, Object};
use crate::physics::{Aabb, Body, BodyId, Facing, Footing, GRAIN, Solid, TALLEST_PILE, Tread, snap};

impl Step<'_> {
    /// Places the stage's objects and the players who are there from the start.
    pub(super) fn set_the_stage(&mut self, start: Option<Vec3>) {
        for object in &self.stage.objects {
            let index = self.add(object);
            self.world.actors[index].origin = Origin::Object;
        }
        if let Some(start) = start {
            self.seat_players(start);
        }
    }

    /// Makes a body of a kind, which must fit where it is, unless the world is full.
    pub(super) fn spawn(&mut self, id: KindId, body: Body, facing: Facing) -> Option<usize> {
        if self.world.actors.len() >= MAX_BODIES {
            return None;
        }
        let body = if self.stage.library.kind(id).solid { self.above_everyone(body)? } else { body };
        Some(self.make(id, body, facing))
    }

    /// Makes a body of a kind exactly as it is given.
    pub(super) fn make(&mut self, id: KindId, body: Body, facing: Facing) -> usize {
        let &Kind { scale, rotation, material, ref mover, .. } = self.stage.library.kind(id);
        let mover = mover.clone();
        self.add(&Object {
            kind: id,
            body,
            facing,
            scale,
            rotation,
            material,
            mover,
            route: None,
            drops: None,
        })
    }

    /// Lifts a new solid over the heads of any who are where it would be, if there is room there.
    fn above_everyone(&self, mut solid: Body) -> Option<Body> {
        let others =
            self.world.actors.iter().filter(|other| other.state != State::Gone && !other.is_carried());
        let others = others.map(|other| other.body.bounds());
        for _ in 0..TALLEST_PILE {
            let Some(other) = others.clone().find(|other| other.intersects(&solid.bounds())) else {
                return self.world.space().fits(&solid).then_some(solid);
            };
            (solid.position.z, solid.footing) = (snap(other.max.z + GRAIN), Footing::Air);
        }
        None
    }

    /// Makes a body of a kind as near to `from + offset` as it can get from `from`.
    pub(super) fn spawn_from(
        &mut self,
        id: KindId,
        from: Vec3,
        offset: Vec3,
        facing: Facing,
    ) -> Option<usize> {
        let (space, physique) = (self.world.space(), self.stage.library.kind(id).scaled_physique());
        let mut body = space.place_at_or_above(from, physique)?;
        space.sweep(&mut body, Vec3::Z * offset.z, Tread::Loose);
        space.sweep(&mut body, offset.with_z(0.0), Tread::Loose);
        self.spawn(id, body, facing)
    }

    fn add(&mut self, object: &Object) -> usize {
        let (kind, id) = (self.stage.library.kind(object.kind), BodyId(self.world.next_id));
        self.world.next_id += 1;
        let health = match kind.gait {
            Some(_) if kind.health > 0 => {
                ((f32::from(kind.health) * self.arena.difficulty().health) as u16).max(1)
            }
            _ => kind.health,
        };
        let behaviour = |name: &str| self.stage.game.behaviours.iter().position(|known| known.0 == name);
        let driver = match (&object.route, object.mover.clone()) {
            (_, Mover::Custom(name)) => behaviour(&name)
                .map_or(Driver::None, |number| Driver::Custom { behaviour: number as u16, memory: [0; 4] }),
            _ if kind.gait.is_some() && !kind.minds.is_empty() => Driver::Enemy(Brain::default()),
            _ if kind.gait.is_some() => Driver::None,
            (Some(route), _) => Driver::Lift(Lift::new(route)),
            (None, Mover::None) => Driver::None,
            (None, Mover::Bounce) => Driver::Bounce,
            (None, Mover::Chase { target, speed }) => {
                Driver::Chase { target, quarry: None, speed: (speed / GRAIN) as u32 }
            }
        };
        let mut body = object.body;
        let own_size = Aabb::standing(Vec3::ZERO, body.physique.size / object.scale.max(GRAIN));
        let hurt_box =
            if kind.solid { own_size } else { kind.hurt_box.unwrap_or(own_size).rotated(object.rotation) };
        if kind.solid {
            body.position.z = snap(body.position.z);
        }
        let solid = kind
            .solid
            .then(|| self.world.solids.insert(body.bounds(), Solid { id, material: object.material }));
        self.world.actors.push(Actor {
            id,
            kind: object.kind,
            body,
            facing: object.facing,
            team: if kind.gait.is_some() { Team::Enemies } else { Team::Neutral },
            state: State::Free,
            clock: 0,
            age: 0,
            health,
            full_health: health,
            frozen: 0,
            protected: 0,
            since_landing: u8::MAX,
            grip: None,
            material: object.material,
            stride: Default::default(),
            figure: Figure { scale: object.scale, hurt_box },
            driver,
            intent: Default::default(),
            origin: Origin::Elsewhere,
            solid,
            flight: None,
            blows: 0,
            fell_from: 0,
            singed: 0,
            last_hit_by: None,
        });
        self.world.actors.len() - 1
    }

    /// Scatters what an actor leaves behind.
    pub(super) fn spill_drops(&mut self, index: usize) {
        let actor = self.world.actors[index];
        let own = match actor.origin {
            Origin::Object => self.stage.objects[actor.id.0 as usize - 1].drops.as_ref(),
            Origin::Wave { wave, entry } => {
                self.stage.waves[usize::from(wave)].enemies[entry as usize].drops.as_ref()
            }
            Origin::Dummy => return,
            Origin::Elsewhere => None,
        };
        let drops = own.unwrap_or(&self.kind(index).drops);
        let mut cramped = None;
        for (number, &kind) in drops.iter().enumerate() {
            if cramped == Some(kind) {
                continue;
            }
            if let Some(drop) = self.spawn_from(kind, actor.body.position, Vec3::Z * 8.0, actor.facing) {
                let outward = (number as f32 - (drops.len() - 1) as f32 * 0.5) * 0.4;
                self.world.actors[drop].body.speed = actor.facing.apply(Vec3::new(snap(outward), 0.0, 3.0));
            } else {
                cramped = Some(kind);
            }
        }
    }

    /// Takes an actor out of the collision index, if it is there.
    pub(super) fn unregister(&mut self, index: usize) {
        if let Some(handle) = self.world.actors[index].solid.take() {
            self.world.solids.remove(handle);
        }
    }

    pub(super) fn discard(&mut self, index: usize) {
        self.unregister(index);
        self.world.actors[index].enter(State::Gone);
    }

    /// Removes whatever has been discarded, has outlived its time or has gone down a pit.
    pub(super) fn clear_away(&mut self) {
        let mut any = false;
        for index in 0..self.world.actors.len() {
            let actor = &self.world.actors[index];
            let expired = self.kind(index).lifetime.is_some_and(|ticks| actor.age >= ticks.into())
                && !actor.is_carried();
            if self.world.space().has_swallowed(&actor.body) {
                self.emit(index, EventKind::Swallowed);
                self.award_bounty(index);
                self.discard(index);
            } else if expired {
                self.discard(index);
            }
            any |= self.world.actors[index].state == State::Gone;
        }
        if any {
            self.settle_grips();
            let World { actors, struck, .. } = &mut *self.world;
            actors.retain(|actor| actor.state != State::Gone);
            struck.keep_attackers(|id| actors.binary_search_by_key(&id, |actor| actor.id).is_ok());
        }
    }
}
