//! Keeps records on disk. Nothing that goes wrong here stops play or loses a file.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::content::{Game, parse_ron, ron_options};
use crate::disk::{self, NamedBy};

const VERSION: u32 = 1;

/// Something that is kept in a file of its own.
pub(crate) trait Record: Clone + Default + Serialize + DeserializeOwned {
    /// The file's name, without `.ron`.
    const NAME: &str;
    /// Whether a running game takes up what another copy of it has saved.
    const IS_SHARED: bool;
    /// Whether the player counts on each saving of it, and so must be told of each failure.
    const IS_ASKED_FOR: bool = false;

    /// This, with what has changed from `before` to `after` laid over it.
    fn with_changes(self, before: &Self, after: &Self) -> Self;

    /// The same, with anything that was edited out of range brought back.
    fn tidied(self) -> Self {
        self
    }
}

/// A record in use. Only what changes in it is saved, so that two copies of a game undo nothing of each other's.
#[derive(Debug)]
pub(crate) struct Kept<T> {
    now: T,
    /// What it was when it was last loaded or saved.
    saved: T,
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.now
    }
}

impl<T> DerefMut for Kept<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.now
    }
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    version: u32,
    data: T,
}

/// One game's folder of records.
#[derive(Debug, Default)]
pub struct Store {
    /// With none, nothing is kept.
    folder: Option<PathBuf>,
    /// Records whose files could not be read or moved aside, and so must not be written over.
    read_only: Vec<&'static str>,
    complaints: VecDeque<String>,
    has_failed_to_save: bool,
}

impl Store {
    /// A game's own folder, in the platform's usual place.
    pub fn of(game: &Game) -> Self {
        let id = game.id.to_lowercase();
        let readable: String =
            id.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        // The hash keeps apart games whose names differ only in what a folder's name cannot hold.
        let name = format!("{readable}-{:08x}", xxhash_rust::xxh3::xxh3_64(game.id.as_bytes()) as u32);
        let usual = directories::ProjectDirs::from("", "", "ledgebrawl");
        Self { folder: usual.map(|dirs| dirs.data_dir().join(name)), ..Self::default() }
    }

    /// Records in this folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::default() }
    }

    /// Where the records are kept, if anywhere.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(super) fn complaints(&self) -> impl Iterator<Item = &str> {
        self.complaints.iter().map(String::as_str)
    }

    pub(super) fn next_complaint(&mut self) -> Option<String> {
        self.complaints.pop_front()
    }

    /// What was saved, or the default if that is missing or cannot be used.
    pub(super) fn load<T: Record>(&mut self) -> Kept<T> {
        let saved: T = self.read().unwrap_or_default();
        Kept { now: saved.clone(), saved }
    }

    fn read<T: Record>(&mut self) -> Option<T> {
        let path = self.path_of::<T>().filter(|_| !self.read_only.contains(&T::NAME))?;
        let trouble = match disk::read(&path, NamedBy::Program) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return None;
            }
            Err(error) => Err(format!("cannot be read ({error})")),
            Ok(bytes) => match (parse_ron::<Saved<IgnoredAny>>(&bytes), parse_ron::<Saved<T>>(&bytes)) {
                (Ok(Saved { version, .. }), _) if version > VERSION => {
                    Err("is from a newer ledgebrawl".to_owned())
                }
                (_, Ok(saved)) => return Some(saved.data.tidied()),
                (_, Err(_)) => {
                    set_aside(&path).map_err(|error| format!("is damaged and cannot be moved ({error})"))
                }
            },
        };
        self.complaints.push_back(match trouble {
            Ok(aside) => format!("Your {} file was damaged. It is kept as {}.", T::NAME, aside.display()),
            Err(why) => {
                self.read_only.push(T::NAME);
                format!("{} {why}. It is left as it is, so changes will not be saved.", path.display())
            }
        });
        None
    }

    /// Writes a record's changes whole, or leaves its file as it was, and says which.
    pub(super) fn save<T: Record>(&mut self, record: &mut Kept<T>) -> bool {
        let Some(path) = self.path_of::<T>() else { return false };
        let _lock = self.lock();
        let data = self
            .read::<T>()
            .map_or_else(|| record.now.clone(), |found| found.with_changes(&record.saved, record));
        if self.read_only.contains(&T::NAME) {
            return false;
        }
        let write = || {
            let layout = ron::ser::PrettyConfig::new().depth_limit(4);
            let text = ron_options()
                .to_string_pretty(&Saved { version: VERSION, data: &data }, layout)
                .map_err(io::Error::other)?;
            disk::write(&path, NamedBy::Program, format!("{text}\n").as_bytes())
        };
        let written = write();
        match &written {
            Ok(()) if T::IS_SHARED => *record = Kept { now: data.clone(), saved: data },
            Ok(()) => record.saved = record.now.clone(),
            Err(_) if std::mem::replace(&mut self.has_failed_to_save, true) && !T::IS_ASKED_FOR => {}
            Err(error) => {
                self.complaints
                    .push_back(format!("Cannot save {}: {error}. You can play on.", path.display()));
            }
        }
        written.is_ok()
    }

    /// Makes the folder, and keeps other copies of the game from saving until the lock is dropped. Where that
    /// cannot be done, saving goes ahead and reports its own failure.
    fn lock(&self) -> Option<fs::File> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let path = folder.join(".lock");
        let file = fs::File::create_new(&path).or_else(|_| disk::open(&path, NamedBy::Program)).ok()?;
        file.lock().ok().map(|()| file)
    }

    fn path_of<T: Record>(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(T::NAME).with_extension("ron"))
    }
}

/// Moves a damaged file to a name that nothing else has.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| path.with_extension(format!("damaged-{number}.ron")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
