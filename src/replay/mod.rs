//! Rewinding, recording and replaying, which all rest on the simulation being deterministic.

mod format;
mod playback;
mod recorder;
#[cfg(test)]
mod tests;
mod timeline;
mod viewer;

use std::sync::Arc;

pub use format::{Replay, ReplayError};
pub use playback::Playback;
pub use recorder::Recorder;
pub use timeline::Timeline;
pub use viewer::Viewer;

use format::Record;

use crate::content::Stage;
use crate::input::Inputs;
use crate::sim::{Drill, SetupError, World};

/// A sitting at a game: the stage in play, its recent past, and the recording of all of it.
pub struct Session {
    timeline: Option<Timeline>,
    recorder: Recorder,
    /// Whether the stage in play is one that is recorded.
    recording: bool,
}

impl Session {
    /// A session with no stage yet.
    pub fn new(recorder: Recorder) -> Self {
        Self { timeline: None, recorder, recording: false }
    }

    /// The stage in play.
    pub fn world(&self) -> Option<&World> {
        self.timeline.as_ref().map(Timeline::world)
    }

    /// Its recent past.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    /// What records it.
    pub fn recorder(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    /// Starts a stage, which must be at tick 0.
    pub fn begin(&mut self, timeline: Timeline) {
        self.end();
        self.recorder.begin(timeline.world());
        (self.timeline, self.recording) = (Some(timeline), true);
    }

    /// Starts a stage that is left out of the recording.
    pub fn begin_unrecorded(&mut self, timeline: Timeline) {
        self.end();
        self.timeline = Some(timeline);
    }

    /// Ends the stage in play.
    pub fn end(&mut self) -> Option<Timeline> {
        self.note(None);
        self.recording = false;
        self.timeline.take()
    }

    /// Plays a tick.
    pub fn step(&mut self, inputs: Inputs) {
        let Some(timeline) = &mut self.timeline else { return };
        // The buttons go first, so that a recording includes the tick that crashed.
        if self.recording {
            self.recorder.press(inputs);
        }
        timeline.step(inputs);
        if self.recording {
            self.recorder.observe(timeline.world());
        }
    }

    /// Goes back by up to this many ticks, and says whether it could at all.
    pub fn rewind(&mut self, ticks: u16) -> bool {
        let possible = self.timeline.as_ref().is_some_and(|timeline| timeline.reach() > 0);
        if possible {
            self.note(Some(Record::Rewind(ticks)));
            if let Some(timeline) = &mut self.timeline {
                timeline.rewind(ticks.into());
            }
        }
        possible
    }

    /// Goes on with a changed copy of the stage.
    pub fn reload(&mut self, stage: Arc<Stage>) -> Result<(), SetupError> {
        self.note(None);
        self.timeline.as_mut().map_or(Ok(()), |timeline| timeline.reload(stage.clone()))?;
        if self.recording {
            self.recorder.reload(&stage);
        }
        Ok(())
    }

    /// Starts, changes or ends practice.
    pub fn set_drill(&mut self, drill: Option<Drill>) {
        self.note(Some(Record::Drill(drill)));
        if let Some(timeline) = &mut self.timeline {
            timeline.set_drill(drill);
        }
    }

    /// Writes out the ticks so far, and then what is about to happen.
    fn note(&mut self, record: Option<Record>) {
        if let Some(timeline) = self.timeline.as_ref().filter(|_| self.recording) {
            self.recorder.flush(Some(timeline.world()));
            if let Some(record) = record {
                self.recorder.write(&record);
            }
        }
    }
}
