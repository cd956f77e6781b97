//! Writes a replay as it is played, a second at a time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::format::{self, Changes, Record, Ticks};
use crate::content::{Snapshot, Stage};
use crate::disk::{self, Access, NamedBy};
use crate::input::{Inputs, MAX_PLAYERS};
use crate::sim::{REVISION, TICK_RATE, World};

/// Records to any number of files. One that fails is dropped, and play goes on.
#[derive(Default)]
pub struct Recorder {
    files: Vec<Sink>,
    /// A file that is not touched until there is something to record.
    last_session: Option<PathBuf>,
    failures: Vec<String>,
    snapshot: Option<Snapshot>,
    held: Inputs,
    pending: Ticks,
}

struct Sink {
    path: PathBuf,
    file: File,
    /// The same file, until it takes the place of whatever was at the path.
    unplaced: Option<AtomicWriteFile>,
    placing: Placing,
}

/// When a recording takes the place of the file that was at its path.
#[derive(Clone, Copy, PartialEq)]
enum Placing {
    /// Once it is finished.
    WhenWhole,
    /// On its first tick, so that it survives a crash as far as it got.
    AtOnce,
    /// The same, and the old file is kept as `previous.replay`.
    AfterMovingAside,
}

impl Sink {
    fn put_in_place(&mut self) -> io::Result<()> {
        let Some(file) = self.unplaced.take() else { return Ok(()) };
        if self.placing == Placing::AfterMovingAside {
            // There is none before the first session.
            _ = fs::rename(&self.path, self.path.with_file_name("previous.replay"));
        }
        file.commit()
    }
}

impl Recorder {
    /// Also records to this file, as play goes on. It must be added before the first stage, and any file that
    /// is there stays as it is until the first tick.
    pub fn add_file(&mut self, path: &Path) -> io::Result<()> {
        self.add(path, NamedBy::User, Placing::AtOnce)
    }

    /// The same, but any file that is there stays as it is until [`Self::finish`] is called.
    pub fn add_whole_file(&mut self, path: &Path) -> io::Result<()> {
        self.add(path, NamedBy::User, Placing::WhenWhole)
    }

    fn add(&mut self, path: &Path, named_by: NamedBy, placing: Placing) -> io::Result<()> {
        let whole = disk::create(path, named_by, Access::Usual)?;
        let mut file = whole.as_file().try_clone()?;
        file.write_all(&[format::header(), format::chunk(&Record::Revision(REVISION))?].concat())?;
        self.files.push(Sink { path: path.to_owned(), file, unplaced: Some(whole), placing });
        Ok(())
    }

    /// Also records to `last.replay` in a folder, once a stage begins. The one before becomes `previous.replay`.
    pub fn keep_last_session_in(&mut self, folder: &Path) {
        self.last_session = Some(folder.join("last.replay"));
    }

    /// What has gone wrong with a file, once.
    pub fn take_failure(&mut self) -> Option<String> {
        self.failures.pop()
    }

    /// Marks every file as whole, and closes it.
    pub fn finish(&mut self) {
        self.flush(None);
        self.write(&Record::End);
        if self.snapshot.is_some() {
            self.for_each_file(Sink::put_in_place);
        }
        self.files.clear();
    }

    pub(super) fn begin(&mut self, world: &World) {
        if let Some(path) = self.last_session.take() {
            // A folder that cannot be written is reported when something that the player chose is saved.
            _ = path.parent().map_or(Ok(()), fs::create_dir_all);
            _ = self.add(&path, NamedBy::Program, Placing::AfterMovingAside);
        }
        self.held = Inputs::default();
        self.write_stage(world.stage(), |changes| {
            Ok(Record::Begin(changes, serde_json::to_string(world.setup())?))
        });
    }

    pub(super) fn reload(&mut self, stage: &Stage) {
        self.write_stage(stage, |changes| Ok(Record::Reload(changes)));
    }

    pub(super) fn press(&mut self, inputs: Inputs) {
        if self.files.is_empty() {
            return;
        }
        let waits = |sink: &Sink| sink.placing == Placing::WhenWhole;
        self.for_each_file(|sink| if waits(sink) { Ok(()) } else { sink.put_in_place() });
        for seat in (0..MAX_PLAYERS).filter(|&seat| inputs[seat] != self.held[seat]) {
            self.pending.presses.push((self.pending.count * MAX_PLAYERS as u8 + seat as u8, inputs[seat]));
        }
        self.held = inputs;
        self.pending.count += 1;
    }

    pub(super) fn observe(&mut self, world: &World) {
        if self.pending.count > 0 {
            self.pending.position_hashes.push(world.position_hash() as u8);
        }
        if u32::from(self.pending.count) == TICK_RATE {
            self.flush(Some(world));
        }
    }

    pub(super) fn flush(&mut self, world: Option<&World>) {
        if self.pending.count > 0 {
            let checksum = world.map(|world| world.checksum().to_le_bytes());
            let ticks = Ticks { checksum, ..std::mem::take(&mut self.pending) };
            self.write(&Record::Ticks(ticks));
        }
    }

    pub(super) fn write(&mut self, record: &Record) {
        self.append(format::chunk(record));
    }

    fn write_stage(&mut self, stage: &Stage, record: impl FnOnce(Changes) -> io::Result<Record>) {
        if !self.files.is_empty() {
            let snapshot = stage.snapshot();
            let record = Changes::between(self.snapshot.as_ref(), &snapshot).and_then(record);
            self.append(record.and_then(|record| format::chunk(&record)));
            self.snapshot = Some(snapshot);
        }
    }

    fn append(&mut self, chunk: io::Result<Vec<u8>>) {
        self.for_each_file(|sink| match &chunk {
            Ok(bytes) => sink.file.write_all(bytes),
            Err(error) => Err(io::Error::other(error.to_string())),
        });
    }

    /// Does something to every file, and drops those that it fails on.
    fn for_each_file(&mut self, work: impl Fn(&mut Sink) -> io::Result<()>) {
        self.files.retain_mut(|sink| {
            let failure =
                work(sink).err().map(|why| format!("cannot record to {}: {why}", sink.path.display()));
            failure.map(|failure| self.failures.push(failure)).is_none()
        });
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        // A recording that was given up before it took an old file's place leaves that file alone.
        self.files.retain(|sink| sink.unplaced.is_none());
        // After a crash the recording keeps its last ticks, and is not marked as whole.
        if std::thread::panicking() { self.flush(None) } else { self.finish() }
    }
}
