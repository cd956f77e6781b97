//! Behaviours that a game's own program supplies, in Rust.

use glam::{Vec3, Vec3Swizzles};

use super::actor::Driver;
use super::fighter::Intent;
use super::{Actor, Step, World};
use crate::content::MoveId;
use crate::locomotion::Steering;
use crate::physics::snap_xy;

/// Runs once a tick for each body whose kind has `mover: Custom("name")`.
///
/// It must depend on nothing but its [`Puppet`], or replays and rewinding will not agree with play.
pub type Behaviour = fn(&mut Puppet);

/// One body, as a [`Behaviour`] sees and steers it.
pub struct Puppet<'a> {
    /// The world.
    pub world: &'a World,
    /// The body.
    pub actor: &'a Actor,
    /// What the behaviour remembers about this body; zero at first. It is cloned and checksummed with the world.
    pub memory: [i32; 4],
    /// The body's speed, to change. The ordinary physics then moves it.
    pub speed: Vec3,
    /// For a fighter, where to walk.
    pub steering: Steering,
    /// For a fighter, a move to start if it can.
    pub start: Option<MoveId>,
}

impl Step<'_> {
    pub(super) fn run_behaviours(&mut self) {
        if self.stage.game.behaviours.is_empty() {
            return;
        }
        for index in 0..self.world.actors.len() {
            let actor = &self.world.actors[index];
            let Driver::Custom { behaviour, memory } = actor.driver else { continue };
            let mut puppet = Puppet {
                world: self.world,
                actor,
                memory,
                speed: actor.body.speed,
                steering: Steering::default(),
                start: None,
            };
            self.stage.game.behaviours[usize::from(behaviour)].1(&mut puppet);
            let Puppet { memory, speed, steering, start, .. } = puppet;
            let start = start.filter(|&id| self.kind(index).numbered_moves().any(|(known, _)| known == id));
            let actor = &mut self.world.actors[index];
            (actor.driver, actor.intent) =
                (Driver::Custom { behaviour, memory }, Intent { steering, start, ..Intent::default() });
            if speed.is_finite() {
                actor.body.speed = snap_xy(speed.xy()).extend(speed.z);
            }
        }
    }
}
