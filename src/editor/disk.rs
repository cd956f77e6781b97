//! A document's file: how it is encoded, and saving it whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bytes::Bytes;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::recovery::Recovery;
use crate::disk::{self, NamedBy};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    /// Saving would overwrite what another program wrote.
    #[error("another program has changed the file")]
    ChangedOutside,
    /// The file could not be written, and is unchanged.
    #[error("cannot save: {0}")]
    Unwritable(#[from] io::Error),
}

pub(crate) struct Disk {
    path: PathBuf,
    /// What the file held when it was last read or written.
    known: Bytes,
    recovery: Recovery,
}

impl Disk {
    /// Reads the file, making it with this text if it is not there.
    pub fn open(path: &Path, fresh: &str) -> io::Result<Self> {
        if !path.try_exists()? {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            disk::write(path, NamedBy::User, fresh.as_bytes())?;
        }
        let known = disk::read(path, NamedBy::User)?;
        Ok(Self { path: path.to_owned(), known, recovery: Recovery::beside(path) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The text that the file held, unless it was not text that can be written back as it was.
    pub fn text(&self) -> Option<String> {
        let (text, _, malformed) = UTF_8.decode(&self.known);
        (!malformed).then(|| text.into_owned())
    }

    /// What the file holds now, if another program has changed it.
    pub fn outside_change(&self) -> Option<Bytes> {
        disk::read(&self.path, NamedBy::User).ok().filter(|now| *now != self.known)
    }

    /// Takes what another program wrote as known.
    pub fn acknowledge(&mut self, bytes: Bytes) {
        self.known = bytes;
    }

    /// Writes text in the encoding that the file has.
    pub fn save(&mut self, text: &str) -> Result<(), SaveError> {
        if self.outside_change().is_some() {
            return Err(SaveError::ChangedOutside);
        }
        let (encoding, bom_length) = Encoding::for_bom(&self.known).unwrap_or((UTF_8, 0));
        let body = match encoding {
            _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.as_bytes().to_vec(),
        };
        let bytes = [&self.known[..bom_length], &body].concat();
        disk::write(&self.path, NamedBy::User, &bytes)?;
        self.known = bytes.into();
        // A recovery file that cannot be removed matches the saved text, so it is ignored later.
        _ = self.keep_unsaved(None);
        Ok(())
    }

    /// Keeps unsaved text beside the file, after a line that says what the file then held; or drops it.
    pub fn keep_unsaved(&mut self, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => self.recovery.keep(format!("{}{text}", self.fingerprint()).as_bytes()),
            None => self.recovery.discard(),
        }
    }

    /// Takes over unsaved text that a crash left and that is not `saved`, and says whether the file has
    /// changed since.
    pub fn recover(&mut self, saved: &str) -> Option<(String, bool)> {
        let fingerprint = self.fingerprint();
        self.recovery.adopt(|bytes| {
            let kept = str::from_utf8(bytes).ok()?;
            let text = Some(kept.split_once('\n')?.1).filter(|text| *text != saved)?;
            Some((text.to_owned(), !kept.starts_with(&fingerprint)))
        })
    }

    fn fingerprint(&self) -> String {
        let hash = xxhash_rust::xxh3::xxh3_64(&self.known);
        format!("// Unsaved work on the file with the hash {hash:016x}.\n")
    }
}
