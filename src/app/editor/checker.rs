//! Examines a stage on another thread, so that drawing never waits for it.

use std::sync::Arc;
use std::thread::JoinHandle;

use crate::check::{Trail, Verdict, examine};
use crate::content::{KindId, Stage};

#[derive(Default)]
pub struct Checker {
    pub verdict: Arc<Verdict>,
    pub trail: Trail,
    /// The stage that was last sent to be examined, and the hero whose trail was wanted.
    examined: Option<(Arc<Stage>, Option<KindId>)>,
    running: Option<JoinHandle<(Verdict, Trail)>>,
}

impl Checker {
    /// Whether the verdict is on this stage.
    pub fn is_done(&self, stage: &Arc<Stage>) -> bool {
        self.running.is_none() && self.examined.as_ref().is_some_and(|(known, _)| Arc::ptr_eq(known, stage))
    }

    /// Collects a finished check, and says whether there was one. It starts another if it is given a stage that it
    /// has not seen, with a hero if the bot's trail is wanted.
    pub fn poll(&mut self, stage: Option<&Arc<Stage>>, hero: Option<KindId>) -> bool {
        let finished = self.running.take_if(|thread| thread.is_finished()).map(|thread| {
            let (verdict, trail) = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.verdict = Arc::new(verdict);
            self.trail = trail;
        });
        let has_trail = hero.is_none() || self.examined.as_ref().is_some_and(|(_, known)| *known == hero);
        if let Some(stage) =
            stage.filter(|stage| self.running.is_none() && !(self.is_done(stage) && has_trail)).cloned()
        {
            self.examined = Some((stage.clone(), hero));
            let trail_of = move |stage: &Arc<Stage>| {
                hero.filter(|_| stage.start.is_some()).map(|hero| Trail::of(stage, hero))
            };
            self.running =
                Some(std::thread::spawn(move || (examine(&stage), trail_of(&stage).unwrap_or_default())));
        }
        finished.is_some()
    }
}
