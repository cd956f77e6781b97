//! Moves every body: first the solids, with whatever they carry and push, then the rest.

mod aside;
mod haul;
mod lift;
mod movers;
mod presence;

use glam::{Vec3, Vec3Swizzles};

use super::{Actor, Driver, EventKind, State, Step, Team};
use crate::content::logic::{Incident, Subject};
use crate::physics::{Body, Impact, Motion, Tread, pixel_of, rebound};

/// A fighter with no weight who is off their feet comes down as if under this gravity, in px/tick².
const SETTLING: f32 = 0.3;
/// How fast a gate sinks, in px a tick.
const OPENING_SPEED: f32 = 1.5;

impl Step<'_> {
    pub(super) fn move_bodies(&mut self) {
        self.steer_chasers();
        self.scratch().haul.forget_crowd();
        let is_solid_blocked = !self.solids().is_empty() && self.move_all(true);
        if self.move_all(false) | is_solid_blocked {
            self.turn_lifts_back();
        }
    }

    /// Says whether any lift among them was blocked.
    fn move_all(&mut self, solids: bool) -> bool {
        let mut is_any_blocked = false;
        for index in 0..self.actors().len() {
            let actor = &self.actors()[index];
            match (actor.state, &actor.driver) {
                _ if actor.is_solid() != solids || actor.is_carried() => {}
                (State::Gone, _) => {}
                (State::Opening, _) => self.sink(index),
                // Hit-stop would put a lift out of time with the others.
                (_, &Driver::Lift(lift)) => is_any_blocked |= self.drive_lift(index, lift),
                (State::Hidden { .. }, _) => {}
                _ if actor.frozen == 0 => self.move_body(index),
                _ => {}
            }
            if !solids && self.actors()[index].state == (State::Hidden { is_returning: true }) {
                self.show(index);
            }
        }
        is_any_blocked
    }

    fn move_body(&mut self, index: usize) {
        let actor = &self.actors()[index];
        let before = actor.body.position.z;
        let impact = if actor.is_solid() { self.step_solid(index) } else { self.step_loose(index) };
        self.note_ride(index);
        if impact.landed {
            self.note_incident(Incident::Lands, index, Subject::NOBODY, 0);
        }
        let mut actor = self.edit(index);
        if matches!(actor.driver, Driver::Bounce) {
            movers::turn_back(&mut actor, impact);
        }
        if actor.team != Team::Neutral {
            self.apply_impact(index, impact);
        } else if actor.is_flying() {
            self.fly_into(index, impact);
        }
        if self.actors()[index].body.position.z < before {
            self.notice_splash(index, before);
        }
    }

    fn step_loose(&mut self, index: usize) -> Impact {
        let motion = motion_of(&self.actors()[index], self.stage.gravity);
        let (fence, stage) = (self.fence_for(index, motion.tread), self.stage);
        let mut actor = self.edit(index);
        if !actor.body.grounded() && is_adrift(&actor, stage.gravity) {
            actor.speed_mut().z -= SETTLING;
        }
        actor.step(motion, fence, stage)
    }

    /// The screen's edges stop players. While it is locked they also stop whatever is knocked or dropped
    /// toward them, so that a fight and its spoils stay in view.
    fn fence_for(&self, index: usize, tread: Tread) -> Option<[f32; 2]> {
        let actor = &self.actors()[index];
        if actor.seat().is_some() || tread != Tread::Loose {
            return self.fence_of(actor);
        }
        let (kind, [left, right]) = (self.kind(index), self.camera().fence());
        let of_the_fight = kind.gait.is_some() || kind.pickup.is_some() || kind.carry.is_some();
        let in_view = (left..=right).contains(&actor.body.position.x);
        (of_the_fight && in_view && self.progress().locked_screen().is_some()).then(|| self.camera().ring())
    }

    /// As a loose body's step, but the move itself takes riders along and pushes others aside.
    fn step_solid(&mut self, index: usize) -> Impact {
        let motion = Motion::falling(self.stage.gravity);
        let mut body = self.actors()[index].body;
        let (was_airborne, delta) = (!body.grounded(), self.space().accelerate(&mut body, motion));
        self.edit(index).put(body);
        // A bridge hangs where it is, and need not look over all the ground beneath it.
        if delta == Vec3::ZERO && body.physique.weight == 0.0 {
            return Impact::default();
        }
        let contact = self.haul(index, delta);
        let mut moved = self.actors()[index].body;
        rebound(&mut moved, contact, motion);
        self.edit(index).put(moved);
        if delta.z < 0.0 && contact.ceiling {
            self.slide_off(index);
        }
        Impact { contact, speed: body.speed, landed: contact.floor && was_airborne }
    }

    fn sink(&mut self, index: usize) {
        let mut body = self.actors()[index].body;
        let size = body.physique.size;
        if size.z <= OPENING_SPEED {
            return self.discard(index);
        }
        body.resize(size.with_z(size.z - OPENING_SPEED));
        self.edit(index).put(Body { speed: Vec3::ZERO, ..body });
    }

    fn notice_splash(&mut self, index: usize, before: f32) {
        let at = self.actors()[index].body.position;
        let (terrain, pixel) = (&self.stage.terrain, pixel_of(at.xy()));
        let level = self.stage.library.material(terrain.material_at(pixel)).pit_level;
        if level.is_some_and(|level| (at.z..before).contains(&level.into()))
            && terrain.shown_at(pixel).is_none()
        {
            self.emit(index, EventKind::Splashed);
        }
    }
}

/// Those on their own feet are guided, and only a free fighter goes over an edge by choice.
fn motion_of(actor: &Actor, gravity: f32) -> Motion {
    let Some(fighter) = actor.fighter() else { return Motion::falling(gravity) };
    let tread = match actor.state {
        State::Free => return fighter.stride.motion(fighter.intent.steering, gravity),
        State::Acting(act) if act.aerial && actor.seat().is_some() => Tread::Guided,
        State::Acting(_) | State::Blocking(_) | State::Rising | State::Held(_) => Tread::Wary,
        _ => Tread::Loose,
    };
    Motion { gravity, tread }
}

/// Whether a fighter in the air would never come down, and has no way of its own to.
fn is_adrift(actor: &Actor, gravity: f32) -> bool {
    let is_helpless = match actor.driver {
        Driver::Enemy(_) => actor.stride().ladder().is_none(),
        Driver::Custom { .. } => false,
        _ => matches!(actor.state, State::Tumbling(_)),
    };
    is_helpless && gravity * actor.body.physique.weight == 0.0
}
