//! The stage's file: how it is encoded, saving it whole, and keeping unsaved work in case of a crash.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::disk::{read_limited, write_whole};

/// Why a stage was not saved.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// Saving would overwrite what another program wrote.
    #[error("another program has changed the file")]
    ChangedOutside,
    /// It could not be written. It is as it was.
    #[error("cannot save: {0}")]
    Unwritable(#[from] io::Error),
}

pub struct Disk {
    path: PathBuf,
    /// What the file held when it was last read or written.
    known: Bytes,
}

impl Disk {
    /// Reads the file, making it with this text if it is not there.
    pub fn open(path: &Path, fresh: &str) -> io::Result<Self> {
        if !path.try_exists()? {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            write_whole(path, fresh.as_bytes())?;
        }
        Ok(Self { path: path.to_owned(), known: read_limited(path)? })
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
        read_limited(&self.path).ok().filter(|now| *now != self.known)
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
        let (encoding, mark) = Encoding::for_bom(&self.known).unwrap_or((UTF_8, 0));
        let body = match encoding {
            _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.as_bytes().to_vec(),
        };
        let bytes = [&self.known[..mark], &body].concat();
        write_whole(&self.path, &bytes)?;
        self.known = bytes.into();
        // Left behind, it holds what the file now does, and is passed over.
        _ = self.keep_unsaved(None);
        Ok(())
    }

    /// Keeps unsaved text beside the file, after a line that says what the file then held; or drops it.
    pub fn keep_unsaved(&self, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => {
                write_whole(&self.unsaved_path(), format!("{}{text}", self.fingerprint()).as_bytes())
            }
            None => fs::remove_file(self.unsaved_path())
                .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }),
        }
    }

    /// Unsaved text that was kept, and whether the file has changed since.
    pub fn unsaved(&self) -> Option<(String, bool)> {
        let kept = fs::read_to_string(self.unsaved_path()).ok()?;
        Some((kept.split_once('\n')?.1.to_owned(), !kept.starts_with(&self.fingerprint())))
    }

    fn fingerprint(&self) -> String {
        format!(
            "// Unsaved work on the file with the hash {:016x}.\n",
            xxhash_rust::xxh3::xxh3_64(&self.known)
        )
    }

    fn unsaved_path(&self) -> PathBuf {
        self.path.with_file_name(format!(".{}.unsaved", self.path.file_name().unwrap_or_default().display()))
    }
}
