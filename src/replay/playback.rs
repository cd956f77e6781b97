//! Plays a replay, and compares it with what was recorded.

use std::sync::Arc;

use super::format::{Changes, Record, Ticks};
use super::{Replay, ReplayError, Timeline};
use crate::content::{Snapshot, Stage};
use crate::input::{Inputs, MAX_PLAYERS};
use crate::sim::{REVISION, Setup, World};

/// A replay part way through.
#[derive(Clone)]
pub struct Playback {
    replay: Arc<Replay>,
    rewinds: bool,
    /// The next record, and the next tick in it.
    next: (usize, u8),
    position: u64,
    snapshot: Arc<Snapshot>,
    timeline: Timeline,
    held: Inputs,
    parted_at: Option<u32>,
}

impl Playback {
    /// A replay at its start.
    pub fn new(replay: impl Into<Arc<Replay>>) -> Result<Self, ReplayError> {
        let replay = replay.into();
        let rewinds = replay.records.iter().any(|record| matches!(record, Record::Rewind(_)));
        let Some(Record::Begin(changes, setup)) = replay.records.get(1) else {
            return Err(ReplayError::Empty);
        };
        let (snapshot, timeline) = begin(changes, setup, None, rewinds)?;
        Ok(Self {
            rewinds,
            next: (2, 0),
            position: 0,
            snapshot,
            timeline,
            held: Inputs::default(),
            parted_at: None,
            replay,
        })
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        self.timeline.world()
    }

    /// How many steps have been played.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The first tick, of its stage, that differed from the recording.
    pub fn parted_at(&self) -> Option<u32> {
        self.parted_at
    }

    /// Plays a step, and says whether there was one.
    pub fn step(&mut self) -> Result<bool, ReplayError> {
        let replay = self.replay.clone();
        while let Some(record) = replay.records.get(self.next.0) {
            let tick = self.next.1;
            self.next = (self.next.0 + 1, 0);
            match record {
                Record::Ticks(ticks) if tick < ticks.count => {
                    self.next = (self.next.0 - 1, tick + 1);
                    self.play(ticks, tick);
                }
                &Record::Rewind(ticks) => self.timeline.rewind(ticks.into()),
                other => {
                    self.arrange(other)?;
                    continue;
                }
            }
            self.position += 1;
            return Ok(true);
        }
        Ok(false)
    }

    fn play(&mut self, ticks: &Ticks, tick: u8) {
        for &(when, buttons) in ticks.presses.iter().filter(|(when, _)| when / MAX_PLAYERS as u8 == tick) {
            self.held[usize::from(when) % MAX_PLAYERS] = buttons;
        }
        self.timeline.step(self.held);
        let world = self.timeline.world();
        let looks_alike =
            ticks.likenesses.get(usize::from(tick)).is_none_or(|&byte| byte == world.position_hash() as u8);
        // Another revision may hold the same world differently, so only its likenesses can be compared.
        let comparable = tick + 1 == ticks.count && self.replay.revision() == REVISION;
        let is_alike =
            ticks.checksum.filter(|_| comparable).is_none_or(|sum| sum == world.checksum().to_le_bytes());
        self.parted_at = self.parted_at.or((!looks_alike || !is_alike).then(|| world.tick()));
    }

    /// Does what takes no time.
    fn arrange(&mut self, record: &Record) -> Result<(), ReplayError> {
        match record {
            Record::Begin(changes, setup) => {
                (self.snapshot, self.timeline) = begin(changes, setup, Some(&self.snapshot), self.rewinds)?;
                self.held = Inputs::default();
            }
            Record::Reload(changes) => {
                self.snapshot = Arc::new(changes.apply(Some(&self.snapshot))?);
                self.timeline.reload(Arc::new(Stage::restore(&self.snapshot)?))?;
            }
            &Record::Drill(drill) => self.timeline.set_drill(drill),
            Record::Revision(_) | Record::Ticks(_) | Record::Rewind(_) | Record::End => {}
        }
        Ok(())
    }
}

fn begin(
    changes: &Changes,
    setup: &str,
    before: Option<&Snapshot>,
    rewinds: bool,
) -> Result<(Arc<Snapshot>, Timeline), ReplayError> {
    let snapshot = changes.apply(before)?;
    let setup: Setup = serde_json::from_str(setup).map_err(std::io::Error::other)?;
    let world = World::new(Stage::restore(&snapshot)?, setup)?;
    Ok((Arc::new(snapshot), if rewinds { Timeline::new(world) } else { Timeline::forgetful(world) }))
}
