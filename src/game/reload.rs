//! Live reload: play goes on with the files as they now are.

use std::sync::Arc;

use super::pending::Pending;
use super::{Arcade, Screen};
use crate::content::{Diagnostics, Stage, Watch};
use crate::sim::Arena;

/// Files are looked at once in this many ticks.
const WATCH_TICKS: u32 = 4;
/// While they are broken, they are tried again in this many.
const RETRY_TICKS: u32 = 30;

impl Arcade {
    /// Goes on with the stage's files as they are now, if they have changed and are valid, once its routes are ready.
    pub(super) fn watch_files(&mut self) {
        self.uptime = self.uptime.wrapping_add(1);
        if let Some(Pending { replaces, arena, .. }) = self.pending.take_if(|pending| pending.is_ready())
            && self.world().is_some_and(|world| Arc::ptr_eq(world.stage(), &replaces))
        {
            self.aids.faults = self.go_on_with(arena).err();
        }
        let due = |every| self.uptime.is_multiple_of(every);
        let retry = due(RETRY_TICKS) && self.aids.faults.is_some();
        let can_look = self.screen != Screen::Demo && self.pending.is_none() && !self.services.is_followed;
        if can_look && ((due(WATCH_TICKS) && self.services.watch.has_changed()) || retry) {
            match self.world().map(|world| world.stage().reload()) {
                Some(Ok(stage)) => {
                    self.services.watch = Watch::new(stage.sources());
                    self.prepare(stage.into());
                }
                Some(Err(faults)) => self.aids.faults = Some(faults),
                None => self.aids.faults = None,
            }
        }
    }

    /// Goes on with a changed copy of the stage, or shows the faults that keep one from loading. From now on it is
    /// for the caller to say when there is a change.
    pub(crate) fn follow(&mut self, stage: Result<&Arc<Stage>, Diagnostics>) {
        self.services.is_followed = true;
        match stage {
            Ok(stage) if self.world().is_some_and(|world| Arc::ptr_eq(world.stage(), stage)) => {
                self.aids.faults = None;
            }
            Ok(stage) if self.pending.is_none() => self.prepare(stage.clone()),
            Ok(_) => {}
            Err(faults) => self.aids.faults = Some(faults),
        }
    }

    /// Whether a changed stage is waiting for its routes.
    #[cfg(test)]
    pub(crate) fn is_reloading(&self) -> bool {
        self.pending.is_some()
    }

    fn prepare(&mut self, stage: Arc<Stage>) {
        self.pending = self.world().map(|world| Pending::start(world, stage));
    }

    fn go_on_with(&mut self, arena: Arc<Arena>) -> Result<(), Diagnostics> {
        let Some(run) = &mut self.run else { return Ok(()) };
        run.reload(&arena.stage, |world| self.services.session.reload(world, arena.clone()))?;
        self.game = arena.stage.game.clone();
        Ok(())
    }
}
