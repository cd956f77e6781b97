//! Worlds that the editor arranges to be looked at.

use std::sync::Arc;

use super::{Arena, Camera, Command, Director, Setup, World};
use crate::content::Stage;
use crate::physics::{Body, BodyId};

impl World {
    /// A stage with its lifts and pictures as they are at a tick, and nothing else changed. Objects that wait
    /// for a rule are in sight. It needs none of its game's own behaviours, and must not be stepped.
    pub(crate) fn still(
        stage: Arc<Stage>,
        setup: Setup,
        (tick, camera): (u32, Camera),
        has_objects: bool,
    ) -> Self {
        let mut world = Self::empty(Arena::new(stage.clone()), setup);
        let mut director = Director::new(&mut world, &stage);
        if has_objects {
            director.place_objects();
        }
        stage.start.into_iter().for_each(|start| director.seat_players(start));
        for (index, object) in
            stage.objects.iter().enumerate().filter(|(_, it)| has_objects && it.route.is_some())
        {
            director.edit(index).teleport(Body { position: object.place_at(tick), ..object.body });
        }
        *director.camera_mut() = camera;
        world.set_tick(tick);
        world
    }

    /// Gives a body a command between two ticks.
    pub(crate) fn command(&mut self, body: BodyId, command: Command) {
        let (stage, index) = (self.stage().clone(), self.index_of(body));
        Director::new(self, &stage).apply(index, command);
    }
}
