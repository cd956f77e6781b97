//! Live reload: play goes on with the files as they now are.

use std::sync::Arc;

use super::{Arcade, Screen};
use crate::content::{Diagnostics, Stage, Watch};

/// Files are looked at once in this many ticks.
const WATCH_TICKS: u32 = 4;
/// While they are broken, they are tried again in this many.
const RETRY_TICKS: u32 = 30;

impl Arcade {
    /// Goes on with the stage's files as they are now, if they have changed and are valid.
    pub(super) fn watch_files(&mut self) {
        self.uptime = self.uptime.wrapping_add(1);
        let due = |every| self.uptime.is_multiple_of(every);
        let retry = due(RETRY_TICKS) && self.aids.faults.is_some();
        if self.screen != Screen::Demo && ((due(WATCH_TICKS) && self.services.watch.has_changed()) || retry) {
            self.aids.faults = self.reload().err();
        }
    }

    fn reload(&mut self) -> Result<(), Diagnostics> {
        let Some(world) = self.world() else { return Ok(()) };
        self.go_on_with(Arc::new(world.stage().reload()?))
    }

    /// Goes on with a changed copy of the stage, and from now on leaves it to the caller to say when there is one.
    pub(crate) fn follow(&mut self, stage: Arc<Stage>) {
        if self.world().is_some_and(|world| !Arc::ptr_eq(world.stage(), &stage)) {
            _ = self.go_on_with(stage);
        }
        self.services.watch = Watch::default();
    }

    fn go_on_with(&mut self, stage: Arc<Stage>) -> Result<(), Diagnostics> {
        let Some(run) = &mut self.run else { return Ok(()) };
        run.reload(&stage, |world| self.services.session.reload(world, stage.clone()))?;
        self.services.watch = Watch::new(stage.sources());
        self.game = stage.game.clone();
        Ok(())
    }
}
