//! Reads files, and keeps count of work so that no input can ask for too much.

use std::cell::RefCell;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::disk::{self, NamedBy};

/// The size of the largest level, map, tileset or model, in bytes.
pub const LARGEST_TEXT: u64 = 8 << 20;

/// An amount of something that an import may use up.
pub(crate) struct Budget {
    limit: u64,
    used: u64,
    /// The unit and what is counted, such as "px of pictures".
    what: &'static str,
}

impl Budget {
    pub fn new(limit: u64, what: &'static str) -> Self {
        Self { limit, used: 0, what }
    }

    /// After one failure, every later call fails too.
    pub fn spend(&mut self, amount: u64) -> Result<(), String> {
        self.used = self.used.saturating_add(amount);
        if self.used > self.limit {
            return Err(format!("the limit is {} {}", self.limit, self.what));
        }
        Ok(())
    }
}

/// The files that one import has read.
#[derive(Clone, Default)]
pub(crate) struct Sources(Rc<RefCell<Vec<PathBuf>>>);

impl Sources {
    /// A reader of files that are each at most `largest` bytes.
    pub fn reader(&self, largest: u64, in_all: Budget) -> Reader {
        Reader { sources: self.clone(), largest, in_all }
    }

    pub fn text_reader(&self) -> Reader {
        self.reader(LARGEST_TEXT, Budget::new(4 * LARGEST_TEXT, "bytes of text in all"))
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.0.take()
    }
}

/// Reads files of one sort, within its limits.
pub(crate) struct Reader {
    sources: Sources,
    largest: u64,
    in_all: Budget,
}

impl Reader {
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let file = disk::open(path, NamedBy::User).map_err(|error| error.to_string())?;
        self.sources.0.borrow_mut().push(path.to_owned());
        let length = file.metadata().map_err(|error| error.to_string())?.len();
        if length > self.largest {
            return Err(format!("it has {length} bytes; the limit is {}", self.largest));
        }
        self.in_all.spend(length)?;
        let mut bytes = Vec::new();
        file.take(length).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        Ok(bytes)
    }

    /// Reads UTF-8, or UTF-16 with a byte-order mark. Of a legacy encoding, the ASCII survives.
    pub fn read_text(&mut self, path: &Path) -> Result<String, String> {
        Ok(encoding_rs::UTF_8.decode(&self.read(path)?).0.into_owned())
    }
}
