//! A replay's bytes: a header, then chunks that each stand alone, so that a file cut anywhere still plays.

use std::io::{self, Read, Write};
use std::path::Path;

use bytes::Bytes;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::content::{Address, Diagnostics, Snapshot};
use crate::disk::{self, NamedBy};
use crate::input::Buttons;
use crate::sim::{Drill, SetupError};

const MAGIC: &[u8; 18] = b"ledgebrawl replay\n";
const VERSION: u16 = 1;
/// A replay, and the files of any one stage in it, may be this large.
const MOST_BYTES: u64 = 512 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("cannot read it: {0}")]
    Unreadable(#[from] io::Error),
    #[error("this is not a ledgebrawl replay")]
    NotAReplay,
    #[error("it is in format {0}, which is newer than this program; update ledgebrawl")]
    Newer(u16),
    #[error("it is damaged at byte {0}")]
    Damaged(usize),
    #[error("it is cut off before anything is played")]
    Empty,
    #[error("the stage in it does not load:\n{0}")]
    Stage(#[from] Diagnostics),
    #[error("{0}")]
    Setup(#[from] SetupError),
}

/// One chunk. New variants go at the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Record {
    Revision(u32),
    /// A stage starts, with this setup in JSON.
    Begin(Changes, String),
    Ticks(Ticks),
    Rewind(u16),
    Reload(Changes),
    Drill(Option<Drill>),
    End,
}

/// Up to a second of play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ticks {
    pub count: u8,
    /// Each change of buttons: its tick in this chunk times four plus its seat, and what is then held.
    pub presses: Vec<(u8, Buttons)>,
    /// A byte of each tick's position hash, to find the very tick at which a replay parts from its recording.
    pub position_hashes: Vec<u8>,
    /// Of the world after the last.
    pub checksum: Option<[u8; 8]>,
}

/// How a stage's files differ from the last stage's, deflated.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Changes(Vec<u8>);

type Difference = (Address, Vec<(Address, Option<Bytes>)>);

impl Changes {
    pub fn between(old: Option<&Snapshot>, new: &Snapshot) -> io::Result<Self> {
        let was = |address| old.and_then(|old| old.files.get(address));
        let added = new.files.iter().filter(|(address, bytes)| was(address) != Some(bytes));
        let added = added.map(|(address, bytes)| (address.clone(), Some(bytes.clone())));
        let removed =
            old.iter().flat_map(|old| old.files.keys()).filter(|address| !new.files.contains_key(address));
        let difference: Difference =
            (new.stage.clone(), added.chain(removed.map(|address| (address.clone(), None))).collect());
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(within_limit(&postcard::to_stdvec(&difference).map_err(io::Error::other)?)?)?;
        encoder.finish().map(Self)
    }

    pub fn apply(&self, old: Option<&Snapshot>) -> io::Result<Snapshot> {
        let mut bytes = Vec::new();
        DeflateDecoder::new(&self.0[..]).take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        let (stage, changes): Difference =
            postcard::from_bytes(within_limit(&bytes)?).map_err(io::Error::other)?;
        let mut files = old.map(|old| old.files.clone()).unwrap_or_default();
        for (address, bytes) in changes {
            match bytes {
                Some(bytes) => files.insert(address, bytes),
                None => files.remove(&address),
            };
        }
        Ok(Snapshot { stage, files })
    }
}

fn within_limit(bytes: &[u8]) -> io::Result<&[u8]> {
    let refusal = || format!("a replay, and a stage's files in it, may be at most {} MiB", MOST_BYTES >> 20);
    if bytes.len() as u64 <= MOST_BYTES { Ok(bytes) } else { Err(io::Error::other(refusal())) }
}

pub fn header() -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_le_bytes()].concat()
}

/// A record's length, a hash of the length, a hash of the record, and the record. The length has a hash
/// of its own so that a damaged one is not taken for a file that was cut off.
pub fn chunk(record: &Record) -> io::Result<Vec<u8>> {
    let body = postcard::to_stdvec(record).map_err(io::Error::other)?;
    let length = u32::try_from(body.len()).map_err(io::Error::other)?.to_le_bytes();
    Ok([&length[..], &hash(&length)[..2], &hash(&body), &body].concat())
}

fn hash(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

#[derive(Debug)]
pub(crate) struct Replay {
    pub(super) records: Vec<Record>,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        let (mut file, mut bytes) = (disk::open(path, NamedBy::User)?, Vec::new());
        // Whatever it is, it is not read whole unless it starts as a replay does.
        (&mut file).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        if bytes == MAGIC {
            file.take(MOST_BYTES).read_to_end(&mut bytes)?;
        }
        Self::from_bytes(within_limit(&bytes)?)
    }

    /// Whether these are the first bytes of a replay, of any version.
    pub(crate) fn is_start_of_one(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (version, mut rest) =
            bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(ReplayError::NotAReplay)?;
        match u16::from_le_bytes(*version) {
            VERSION => {}
            0 => return Err(ReplayError::Damaged(MAGIC.len())),
            newer => return Err(ReplayError::Newer(newer)),
        }
        let mut records = Vec::new();
        while let Some((head, after)) = rest.split_first_chunk::<10>() {
            let damaged = ReplayError::Damaged(bytes.len() - rest.len());
            if head[4..6] != hash(&head[..4])[..2] || matches!(records.last(), Some(Record::End)) {
                return Err(damaged);
            }
            let length = u32::from_le_bytes([head[0], head[1], head[2], head[3]]);
            let Some((body, after)) = after.split_at_checked(length as usize) else { break };
            records.push(postcard::from_bytes(body).ok().filter(|_| head[6..] == hash(body)).ok_or(damaged)?);
            rest = after;
        }
        match records[..] {
            [.., Record::End] if !rest.is_empty() => Err(ReplayError::Damaged(bytes.len() - rest.len())),
            [Record::Revision(_), Record::Begin(..), ..] => Ok(Self { records }),
            _ => Err(ReplayError::Empty),
        }
    }

    /// The revision of the simulation that it was recorded with.
    pub fn revision(&self) -> u32 {
        if let Record::Revision(revision) = self.records[0] { revision } else { 0 }
    }

    /// Whether it ends where its session did.
    pub fn is_whole(&self) -> bool {
        matches!(self.records.last(), Some(Record::End))
    }

    /// How many steps it has. A step is a tick, or a moment of rewinding.
    pub fn length(&self) -> u64 {
        let steps = |record: &Record| match record {
            Record::Ticks(ticks) => u64::from(ticks.count),
            Record::Rewind(_) => 1,
            _ => 0,
        };
        self.records.iter().map(steps).sum()
    }
}
