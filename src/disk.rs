//! Reads ordinary files of a sane size, and writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use bytes::Bytes;

pub const MOST_BYTES: u64 = 64 << 20;
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Who chose a file's name, which decides whether a link there is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NamedBy {
    /// The user typed the name, and so means whatever it leads to.
    User,
    /// Anyone could have left a link under that name, so none is followed.
    Program,
}

/// Who may use a file that is written. Only Unix tells these apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// Whoever could use the file that it replaces, or else whoever the umask allows.
    Usual,
    /// Whoever the umask allows, and they can run it.
    Runnable,
    Private,
}

/// Opens a file to read. Anything else is refused unopened, since a pipe or a device may never answer.
pub fn open(path: &Path, named_by: NamedBy) -> io::Result<File> {
    require_file(&if named_by == NamedBy::User { path.metadata() } else { path.symlink_metadata() }?)?;
    File::open(path)
}

/// Reads a file, unless it is over the limit.
pub fn read(path: &Path, named_by: NamedBy) -> io::Result<Bytes> {
    read_limited(&open(path, named_by)?)
}

/// Reads the rest of an open file, unless it is over the limit.
pub fn read_limited(file: &File) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    if file.metadata()?.len() > MOST_BYTES
        || file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES
    {
        return Err(io::Error::other(format!("a file may be at most {} MiB", MOST_BYTES >> 20)));
    }
    Ok(bytes.into())
}

/// A file that takes the place of the one at `path` when it is committed.
pub fn create(path: &Path, named_by: NamedBy, access: Access) -> io::Result<AtomicWriteFile> {
    let path = if named_by == NamedBy::User { past_links(path) } else { path.to_owned() };
    if let Ok(found) = path.symlink_metadata() {
        require_file(&found)?;
    }
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    if access != Access::Usual {
        use atomic_write_file::unix::OpenOptionsExt as _;
        use std::os::unix::fs::OpenOptionsExt as _;
        options.preserve_mode(false).mode(if access == Access::Private { 0o600 } else { 0o777 });
    }
    #[cfg(not(unix))]
    let _ = access;
    options.open(path)
}

/// Writes a file whole, or leaves it as it was.
pub fn write(path: &Path, named_by: NamedBy, bytes: &[u8]) -> io::Result<()> {
    let mut file = create(path, named_by, Access::Usual)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The canonical path of the file that a path leads to, or would if it were made.
pub fn identity(path: &Path) -> PathBuf {
    let path = past_links(&Path::new(".").join(path));
    let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path)
}

/// Text as part of a file's name, without what any platform forbids there or reads as a folder.
pub fn portable_name(text: &str) -> String {
    text.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_")
}

/// Where a link leads, whether or not there is a file there yet.
fn past_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}

fn require_file(found: &fs::Metadata) -> io::Result<()> {
    match found.file_type() {
        sort if sort.is_file() => Ok(()),
        sort if sort.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        sort if sort.is_symlink() => Err(io::Error::other("it is a link, which is not followed")),
        _ => Err(io::Error::other("it is not an ordinary file")),
    }
}
