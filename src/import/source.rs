//! Reads files, and keeps count of work so that no input can ask for too much.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// The size of the largest level, map, tileset or model, in bytes.
pub const LARGEST_TEXT: u64 = 8 << 20;

/// An amount of something that an import may use up.
pub struct Allowance {
    limit: u64,
    used: u64,
    /// The unit and what is counted, such as "px of pictures".
    what: &'static str,
}

impl Allowance {
    pub fn new(limit: u64, what: &'static str) -> Self {
        Self { limit, used: 0, what }
    }

    /// Once this has failed, it always does.
    pub fn spend(&mut self, amount: u64) -> Result<(), String> {
        self.used = self.used.saturating_add(amount);
        if self.used > self.limit {
            return Err(format!("the limit is {} {}", self.limit, self.what));
        }
        Ok(())
    }
}

/// Reads an ordinary file: a pipe or a device might never end.
pub fn read(path: &Path, largest: u64, allowance: &mut Allowance) -> Result<Vec<u8>, String> {
    let metadata = fs::metadata(path).map_err(|error| error.to_string())?;
    if !metadata.is_file() {
        return Err("it is not a file".to_owned());
    }
    if metadata.len() > largest {
        return Err(format!("it has {} bytes; the limit is {largest}", metadata.len()));
    }
    allowance.spend(metadata.len())?;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(metadata.len()).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. Of a legacy encoding, the ASCII survives.
pub fn read_text(path: &Path, allowance: &mut Allowance) -> Result<String, String> {
    Ok(encoding_rs::UTF_8.decode(&read(path, LARGEST_TEXT, allowance)?).0.into_owned())
}

/// What one import may read as text.
pub fn text_allowance() -> Allowance {
    Allowance::new(4 * LARGEST_TEXT, "bytes of text in all")
}
