//! The hidden files beside a file that keep unsaved work safe from a crash.
//!
//! Each editor has a file of its own, and holds a lock on it. A file that nobody has locked was left by a crash.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::disk::{self, Access, NamedBy};

/// The most recovery files that one file can have.
const MOST_FILES: usize = 64;

pub(crate) struct Recovery {
    original: PathBuf,
    own: Option<Claim>,
}

/// A recovery file that this editor has locked.
struct Claim {
    path: PathBuf,
    lock: File,
}

impl Claim {
    /// None if another editor has the file. Where the file system has no locks, it is taken to be free.
    fn of(path: PathBuf, lock: File) -> Option<Self> {
        (!matches!(lock.try_lock(), Err(TryLockError::WouldBlock))).then(|| Self { path, lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting shares the descriptor.
        _ = self.lock.unlock();
    }
}

impl Recovery {
    pub fn beside(original: &Path) -> Self {
        Self { original: original.to_owned(), own: None }
    }

    /// The names of the files in a folder that have unsaved work beside them.
    pub fn waiting_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| {
            Some(entry.file_name().to_str()?.strip_prefix('.')?.rsplit_once(".unsaved")?.0.to_owned())
        })
    }

    /// Takes over the first abandoned file that `read` makes something of.
    pub fn adopt<T>(&mut self, read: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
        let (claim, work) = self.paths().find_map(|path| {
            let file = disk::open(&path, NamedBy::Program).ok()?;
            let claim = Claim::of(path, file)?;
            let bytes = disk::read_limited(&claim.lock).ok()?;
            // Its editor may have just put a newer file in its place, and let go of this one.
            let is_current = disk::read(&claim.path, NamedBy::Program).is_ok_and(|now| now == bytes);
            Some((claim, read(&bytes).filter(|_| is_current)?))
        })?;
        self.own = Some(claim);
        Some(work)
    }

    pub fn keep(&mut self, bytes: &[u8]) -> io::Result<()> {
        let path = match &self.own {
            Some(claim) => claim.path.clone(),
            None => self.claim_free_name()?,
        };
        let mut file = disk::create(&path, NamedBy::Program, Access::Private)?;
        file.write_all(bytes)?;
        // The new file is locked before it has the name, so that it never looks abandoned.
        let claim = Claim::of(path, file.as_file().try_clone()?);
        file.commit()?;
        self.own = claim;
        Ok(())
    }

    pub fn discard(&mut self) -> io::Result<()> {
        match self.own.take().map(|claim| fs::remove_file(&claim.path)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    /// Makes an empty file under a name that nothing has, not even a link.
    fn claim_free_name(&mut self) -> io::Result<PathBuf> {
        for path in self.paths() {
            match File::create_new(&path) {
                Ok(file) => {
                    self.own = Claim::of(path.clone(), file);
                    return Ok(path);
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other(format!("this file has {MOST_FILES} `.unsaved` files already")))
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let original = self.original.clone();
        (1..=MOST_FILES).map(move |number| {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let name = original.file_name().unwrap_or_default().display();
            original.with_file_name(format!(".{name}.unsaved{suffix}"))
        })
    }
}
