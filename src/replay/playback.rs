//! Plays a replay, and compares it with what was recorded.

use std::sync::Arc;

use super::format::{Changes, Record, Ticks};
use super::{Replay, ReplayError, Timeline};
use crate::content::{Snapshot, Stage};
use crate::input::{Inputs, MAX_PLAYERS};
use crate::sim::{Arena, REVISION, Setup, World};

#[derive(Clone)]
pub(crate) struct Playback {
    replay: Arc<Replay>,
    rewinds: bool,
    /// The record, and the tick in it.
    next: (usize, u8),
    position: u64,
    snapshot: Arc<Snapshot>,
    world: World,
    timeline: Timeline,
    held: Inputs,
    parted_at: Option<u32>,
}

impl Playback {
    pub fn new(replay: impl Into<Arc<Replay>>) -> Result<Self, ReplayError> {
        let replay = replay.into();
        let rewinds = replay.records.iter().any(|record| matches!(record, Record::Rewind(_)));
        let Some(Record::Begin(changes, setup)) = replay.records.get(1) else {
            return Err(ReplayError::Empty);
        };
        let (snapshot, world) = begin(changes, setup, None)?;
        Ok(Self {
            rewinds,
            next: (2, 0),
            position: 0,
            snapshot,
            timeline: Timeline::new(&world, rewinds),
            world,
            held: Inputs::default(),
            parted_at: None,
            replay,
        })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// How many steps have been played.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The first tick, of its stage, that differed from the recording.
    pub fn parted_at(&self) -> Option<u32> {
        self.parted_at
    }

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
                &Record::Rewind(ticks) => self.timeline.rewind(&mut self.world, ticks.into()),
                other => {
                    self.apply(other)?;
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
        self.timeline.step(&mut self.world, self.held);
        let world = &self.world;
        let recorded = ticks.position_hashes.get(usize::from(tick));
        let looks_alike = recorded.is_none_or(|&byte| byte == world.position_hash() as u8);
        // Another revision may hold the same world differently, so only its position hashes can be compared.
        let comparable = tick + 1 == ticks.count && self.replay.revision() == REVISION;
        let is_alike =
            ticks.checksum.filter(|_| comparable).is_none_or(|sum| sum == world.checksum().to_le_bytes());
        self.parted_at = self.parted_at.or((!looks_alike || !is_alike).then(|| world.tick()));
    }

    fn apply(&mut self, record: &Record) -> Result<(), ReplayError> {
        match record {
            Record::Begin(changes, setup) => {
                (self.snapshot, self.world) = begin(changes, setup, Some(&self.snapshot))?;
                self.timeline = Timeline::new(&self.world, self.rewinds);
                self.held = Inputs::default();
            }
            Record::Reload(changes) => {
                self.snapshot = Arc::new(changes.apply(Some(&self.snapshot))?);
                self.timeline.reload(&mut self.world, Arena::new(Stage::restore(&self.snapshot)?.into()))?;
                self.world.arena().prepare_routes(self.world.possible_heroes());
            }
            &Record::Drill(drill) => self.timeline.set_drill(&mut self.world, drill),
            Record::Revision(_) | Record::Ticks(_) | Record::Rewind(_) | Record::End => {}
        }
        Ok(())
    }
}

fn begin(
    changes: &Changes,
    setup: &str,
    before: Option<&Snapshot>,
) -> Result<(Arc<Snapshot>, World), ReplayError> {
    let snapshot = changes.apply(before)?;
    let setup: Setup = serde_json::from_str(setup).map_err(std::io::Error::other)?;
    let world = World::new(Stage::restore(&snapshot)?, setup)?;
    world.arena().prepare_routes(world.possible_heroes());
    Ok((Arc::new(snapshot), world))
}
