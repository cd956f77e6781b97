//! Notices when files change.
//!
//! It compares sizes and times. That needs no thread, and works the same whether an editor writes a file in
//! place or renames a new one over it.

use std::path::PathBuf;
use std::time::SystemTime;

type Stamp = Option<(SystemTime, u64)>;

/// Some files and folders, and how they were when last looked at.
#[derive(Debug, Default)]
pub(crate) struct Watch(Vec<(PathBuf, Stamp)>);

impl Watch {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        let mut watch = Self(paths.into_iter().map(|path| (path, None)).collect());
        watch.has_changed();
        watch
    }

    /// Whether any has changed, appeared or gone since the last call.
    pub fn has_changed(&mut self) -> bool {
        self.0.iter_mut().fold(false, |changed, (path, stamp)| {
            let found = std::path::Path::new(".").join(&*path).metadata().ok();
            let now = found.and_then(|found| Some((found.modified().ok()?, found.len())));
            changed | (std::mem::replace(stamp, now) != now)
        })
    }
}
