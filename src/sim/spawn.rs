//! Bodies entering and leaving the world.

use glam::Vec3;

use super::{
    Actor, Brain, Director, Driver, EventKind, Fighter, Figure, Lift, Origin, Role, State, Step, Team,
};
use crate::content::{KindId, MAX_BODIES, Mover, Object};
use crate::input::Buttons;
use crate::locomotion::Ride;
use crate::physics::{Aabb, Body, BodyId, Facing, Footing, GRAIN, TALLEST_PILE, Tread, snap};

/// Drops start this high, rise at this speed, and fan out by this much speed from one to the next.
const DROP_HEIGHT: f32 = 8.0;
const DROP_RISE: f32 = 3.0;
const DROP_SPREAD: f32 = 0.4;

impl Director<'_> {
    /// Places the stage's objects, as the players last left them, and the players who are there from the start.
    pub(super) fn populate(&mut self, start: Option<Vec3>) {
        self.place_objects();
        (0..self.actors().len()).for_each(|index| self.dress_object(index));
        self.recall();
        self.note_layout();
        if let Some(start) = start {
            self.seat_players(start);
        }
    }

    pub(super) fn place_objects(&mut self) {
        for object in &self.stage.objects {
            self.add(object, Origin::Object);
        }
        (0..self.actors().len()).for_each(|index| self.note_ride(index));
        self.note_layout();
    }

    /// Does to a new object what is not part of its body.
    pub(super) fn dress_object(&mut self, index: usize) {
        let (object, holder) = (&self.stage.objects[index], Some(self.actors()[index].subject()));
        if self.actors()[index].state == State::Gone {
            return;
        }
        self.logic_mut()
            .variables
            .extend(object.vars.iter().map(|(id, value)| ((holder, *id), value.clone())));
        if object.is_hidden { self.hide(index) } else { self.arrive(index) }
    }
}

impl Step<'_> {
    /// Makes a body of a kind, which must fit where it is, unless the world is full.
    pub(super) fn spawn(&mut self, id: KindId, mut body: Body, facing: Facing) -> Option<usize> {
        if self.actors().len() >= MAX_BODIES {
            return None;
        }
        let is_solid = self.stage.library.kind(id).solid;
        // One that hangs would stay for ever wherever it was lifted to, so it is the others who make way.
        if is_solid && body.physique.weight == 0.0 {
            body.position.z = snap(body.position.z);
            self.clear_the_way(&body.bounds());
        }
        let body = if is_solid { self.above_everyone(body)? } else { body };
        let index = self.make(id, body, facing);
        self.arrive(index);
        Some(index)
    }

    pub(super) fn make(&mut self, kind: KindId, body: Body, facing: Facing) -> usize {
        let object = Object::of_kind(kind, self.stage.library.kind(kind), body, facing);
        let index = self.add(&object, Origin::Elsewhere);
        self.take_floor(index);
        index
    }

    /// Lifts a new solid over the heads of any who are where it would be, if there is room there.
    fn above_everyone(&self, mut solid: Body) -> Option<Body> {
        let others = self.actors().iter().filter(|other| other.is_present());
        let others = others.map(|other| other.body.bounds());
        for _ in 0..TALLEST_PILE {
            let Some(other) = others.clone().find(|other| other.intersects(&solid.bounds())) else {
                return self.space().fits(&solid).then_some(solid);
            };
            solid.position.z = snap(other.max.z + GRAIN);
            solid.footing = Footing::Air;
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
        let (space, physique) = (self.space(), self.stage.library.kind(id).scaled_physique());
        let mut body = space.place_at_or_above(from, physique)?;
        space.sweep(&mut body, Vec3::Z * offset.z, Tread::Loose);
        space.sweep(&mut body, offset.with_z(0.0), Tread::Loose);
        self.spawn(id, body, facing)
    }

    fn add(&mut self, object: &Object, origin: Origin) -> usize {
        let actor = self.fresh_actor(object, self.stage.library.kind(object.kind).is_fighter());
        self.note_team(actor.team);
        self.add_actor(Actor { origin, ..actor })
    }

    /// Notes that someone other than a player is on a team.
    pub(super) fn note_team(&mut self, team: Team) {
        let is_usual = team == Team::Neutral
            || (team == Team::Enemies && !self.stage.library.words.teams.hurts(team, team));
        self.logic_mut().has_sides |= !is_usual;
    }

    /// An actor that is not yet in the world. A mount `is_fighter` only with a rider.
    pub(super) fn fresh_actor(&self, object: &Object, is_fighter: bool) -> Actor {
        let (kind, teams) = (self.stage.library.kind(object.kind), &self.stage.library.words.teams);
        let health = match kind.gait {
            Some(_) if !is_fighter => 0,
            Some(_) if kind.health > 0 && teams.fights(object.team, Team::Players) => {
                ((f32::from(kind.health) * self.difficulty().health) as u16).max(1)
            }
            _ => kind.health,
        };
        let driver = match (&object.route, object.mover) {
            (_, Mover::Custom(behaviour)) => Driver::Custom { behaviour, memory: [0; 4] },
            _ if is_fighter && !kind.minds.is_empty() => Driver::Enemy(Brain::default()),
            _ if kind.gait.is_some() => Driver::None,
            (Some(route), _) => Driver::Lift(Lift::new(route)),
            (None, Mover::None) => Driver::None,
            (None, Mover::Bounce) => Driver::Bounce,
            (None, Mover::Chase { target, speed }) => {
                Driver::Chase { target, chased: None, speed: (speed / GRAIN) as u32 }
            }
        };
        let mut body = object.body;
        let own_size = Aabb::standing(Vec3::ZERO, body.physique.size / object.scale.max(GRAIN));
        let hurt_box =
            if kind.solid { own_size } else { kind.hurt_box.unwrap_or(own_size).rotated(object.rotation) };
        if kind.solid {
            body.position.z = snap(body.position.z);
        }
        let role = match is_fighter {
            true => Role::Fighter(Fighter { since_landing: u8::MAX, ..Fighter::default() }),
            false if kind.solid => Role::Solid {
                material: object.material,
                travels: object.travels(),
                handle: Default::default(),
            },
            false => Role::Thing { wear: 0 },
        };
        Actor {
            id: BodyId::default(),
            kind: object.kind,
            body,
            facing: object.facing,
            team: if is_fighter { object.team } else { Team::Neutral },
            state: State::Free,
            health,
            full_health: health,
            clock: 0,
            age: object.age,
            frozen: 0,
            role,
            figure: Figure { scale: object.scale, hurt_box },
            driver,
            origin: Origin::Elsewhere,
            ride: Ride::None,
            flight: None,
            last_hit_by: None,
        }
    }

    /// Scatters what an actor leaves behind.
    pub(super) fn spill_drops(&mut self, index: usize) {
        let actor = self.actors()[index];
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
            if let Some(drop) =
                self.spawn_from(kind, actor.body.position, Vec3::Z * DROP_HEIGHT, actor.facing)
            {
                let outward = (number as f32 - (drops.len() - 1) as f32 * 0.5) * DROP_SPREAD;
                *self.edit(drop).speed_mut() = actor.facing.apply(Vec3::new(snap(outward), 0.0, DROP_RISE));
            } else {
                cramped = Some(kind);
            }
        }
    }

    pub(super) fn discard(&mut self, index: usize) {
        self.edit(index).unregister();
        self.edit(index).enter(State::Gone);
    }

    /// Removes whatever has been discarded, has outlived its time or has gone down a pit.
    pub(super) fn despawn(&mut self) {
        self.expire_bodies();
        self.remove_bodies();
    }

    pub(super) fn expire_bodies(&mut self) {
        for index in 0..self.actors().len() {
            let actor = &self.actors()[index];
            let expired = self.kind(index).lifetime.is_some_and(|ticks| actor.age >= ticks.into())
                && !actor.is_carried();
            if self.space().has_swallowed(&actor.body)
                && !matches!(actor.driver, Driver::Lift(_))
                && !actor.is_hidden()
            {
                if let Some(seat) = actor.seat() {
                    self.player_mut(seat).has_fallen = self.actors()[index].health > 0;
                    self.player_mut(seat).ignored = Buttons::DIRECTIONS;
                }
                self.emit(index, EventKind::Swallowed);
                self.award_score(index);
                self.discard(index);
            } else if expired {
                self.discard(index);
            }
        }
    }

    pub(super) fn remove_bodies(&mut self) {
        if self.actors().iter().any(|actor| actor.state == State::Gone) {
            self.settle_grips();
            self.forget_gone();
            self.remove_gone();
        }
    }
}
