//! Behaviours that a game's own program supplies, in Rust.

use std::sync::Arc;

use glam::Vec3;

use super::{Actor, Command, Driver, Intent, Step, World};
use crate::content::Game;

/// A behaviour's command is ignored if a place or a speed in it is larger than this, or is not a number.
const LARGEST: f32 = 1e6;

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
    /// The body's speed. When the behaviour returns, this becomes its first command, a [`Command::SetSpeed`].
    pub speed: Vec3,
    commands: &'a mut Vec<Command>,
}

impl Puppet<'_> {
    /// Gives a command, which is carried out when the behaviour returns.
    pub fn command(&mut self, command: Command) {
        self.commands.push(command);
    }
}

impl Game {
    /// The same game, with a behaviour that its kinds can name as `mover: Custom("name")`.
    pub fn with_behaviour(mut self: Arc<Self>, name: &str, behaviour: Behaviour) -> Arc<Self> {
        Arc::make_mut(&mut self).library.add_behaviour(name, Some(Arc::new(behaviour)));
        self
    }
}

impl Step<'_> {
    pub(super) fn run_behaviours(&mut self) {
        if self.stage.library.behaviours.is_empty() {
            return;
        }
        let mut commands = Vec::new();
        for index in 0..self.actors().len() {
            let actor = &self.actors()[index];
            let Driver::Custom { behaviour, memory } = actor.driver else { continue };
            let function = self.stage.library.behaviour(behaviour).1.as_ref();
            let Some(run) = function.and_then(|function| function.downcast_ref::<Behaviour>()) else {
                continue;
            };
            let mut puppet =
                Puppet { world: self, actor, memory, speed: actor.body.speed, commands: &mut commands };
            run(&mut puppet);
            let Puppet { memory, speed, .. } = puppet;
            *self.edit(index).driver_mut() = Driver::Custom { behaviour, memory };
            self.edit(index).as_fighter(|fighter| fighter.intent = Intent::default());
            for command in std::iter::once(Command::SetSpeed(speed)).chain(commands.drain(..)) {
                if self.is_valid(command) {
                    self.apply(Some(index), command);
                }
            }
        }
    }

    /// Checks a behaviour's command as loading checks those in a file.
    fn is_valid(&self, command: Command) -> bool {
        let (kind, vectors) = match command {
            Command::Drop(kind, at) => (Some(kind), [at; 2]),
            Command::Shoot { kind, at, speed } => (Some(kind), [at, speed]),
            Command::Throw { speed, .. } => (None, [speed.extend(0.0); 2]),
            Command::SetSpeed(speed) | Command::Push(speed) => (None, [speed; 2]),
            Command::Teleport(place, z) => (None, [place.extend(z.unwrap_or_default()); 2]),
            Command::Hurt { launch, .. } => (None, [launch.unwrap_or_default().extend(0.0); 2]),
            Command::Become(kind) | Command::Give(kind) => (Some(kind), [Vec3::ZERO; 2]),
            _ => return true,
        };
        kind.is_none_or(|kind| kind.index() < self.stage.library.kinds().len())
            && vectors.iter().all(|vector| vector.abs().cmple(Vec3::splat(LARGEST)).all())
    }
}
