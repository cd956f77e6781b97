//! Reads files of a sane size, and writes files whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use bytes::Bytes;

/// No file may be larger than this.
pub const MOST_BYTES: u64 = 64 << 20;

/// Reads a file, unless it is over the limit.
pub fn read_limited(path: &Path) -> io::Result<Bytes> {
    let (file, mut bytes) = (fs::File::open(path)?, Vec::new());
    if file.metadata()?.len() > MOST_BYTES
        || file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES
    {
        return Err(io::Error::other(format!("a file may be at most {} MiB", MOST_BYTES >> 20)));
    }
    Ok(bytes.into())
}

/// A file that takes the place of the one at `path` when it is committed. A link stays a link.
pub fn open_whole(path: &Path) -> io::Result<AtomicWriteFile> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))
}

/// Writes a file whole, or leaves it as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = open_whole(path)?;
    file.write_all(bytes)?;
    file.commit()
}
