//! Where files are kept: in this program, in a folder, in a zip or in a replay.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use bytes::Bytes;
use include_dir::{Dir, DirEntry, include_dir};
use serde::{Deserialize, Serialize};

use crate::content::Colour;
use crate::disk::{self, MOST_BYTES, NamedBy};

/// The most that a game's files may come to, in a folder or unpacked from a zip.
pub const MOST_BYTES_IN_ALL: u64 = 512 << 20;
/// The most pixels in all of a game's own pictures.
const MOST_PIXELS_IN_ALL: u64 = 1 << 27;

pub const LEADS_OUT: &str = "it is a link that leads out of the game's folder";

/// Files by their paths, with `/` between folders.
pub(crate) type Bundle = BTreeMap<String, Bytes>;

/// The game that this crate comes with.
pub static STOCK: LazyLock<Arc<Bundle>> = LazyLock::new(|| {
    fn gather(top: &str, dir: &'static Dir, bundle: &mut Bundle) {
        for entry in dir.entries() {
            match entry {
                DirEntry::Dir(inner) => gather(top, inner, bundle),
                DirEntry::File(file) => {
                    let path = file.path().to_string_lossy().replace('\\', "/");
                    bundle.insert(format!("{top}/{path}"), Bytes::from_static(file.contents()));
                }
            }
        }
    }
    static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
    static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
    let mut bundle = Bundle::new();
    gather("assets", &ASSETS, &mut bundle);
    gather("levels", &LEVELS, &mut bundle);
    Arc::new(bundle)
});

/// One of the three places that a stage's files come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Mount {
    /// The engine's own content.
    Stock,
    /// A maker's game. Nothing in it can name a file outside it.
    Game,
    /// The folder of a stage that is in no game.
    Loose,
}

/// A file or a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Address {
    pub mount: Mount,
    pub path: String,
}

impl Address {
    pub fn new(mount: Mount, path: &str) -> Self {
        Self { mount, path: path.to_owned() }
    }

    pub fn join(&self, step: &str) -> Self {
        Self::new(self.mount, format!("{}/{step}", self.path).trim_matches('/'))
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// The folder above, unless that is outside a game.
    pub fn parent(&self) -> Option<Self> {
        match self.path.rsplit_once('/').unwrap_or(("", &self.path)) {
            (_, "" | "..") => (self.mount == Mount::Loose).then(|| self.join("..")),
            (folder, _) => Some(Self::new(self.mount, folder)),
        }
    }
}

/// What is behind a mount.
#[derive(Clone, Debug)]
pub(crate) enum Store {
    Disk(PathBuf),
    /// Files in memory, and what to put before their paths in messages.
    Memory(Arc<Bundle>, String),
}

/// The stores behind the mounts. It remembers what it has read, so it sees each file as it first was.
#[derive(Debug)]
pub(crate) struct FileStore {
    stores: [Option<Store>; 3],
    /// Whether its files come from a replay, which may lack art and sound.
    pub is_restored: bool,
    /// Unsaved text, which is read in place of the files.
    drafts: BTreeMap<Address, Bytes>,
    seen: Mutex<Seen>,
}

#[derive(Clone, Debug, Default)]
struct Seen {
    listings: BTreeMap<Address, Arc<[String]>>,
    files: BTreeMap<Address, Bytes>,
    /// The total size of the files that were read from disk.
    bytes: u64,
    decoded: BTreeMap<(Address, Option<Colour>, TypeId), Arc<dyn Any + Send + Sync>>,
    /// The total area of the decoded pictures and sheets that are not built in.
    pixels: u64,
}

impl FileStore {
    pub fn new(game: Option<Store>, loose: Option<Store>) -> Self {
        let stock = Store::Memory(STOCK.clone(), "(built in) ".to_owned());
        Self {
            stores: [Some(stock), game, loose],
            is_restored: false,
            drafts: BTreeMap::new(),
            seen: Mutex::default(),
        }
    }

    /// A store of just these files.
    pub fn restored(files: impl Iterator<Item = (Address, Bytes)>) -> Self {
        let mut bundles: [Bundle; 3] = Default::default();
        files.for_each(|(address, bytes)| _ = bundles[address.mount as usize].insert(address.path, bytes));
        let stores = bundles.map(|bundle| {
            (!bundle.is_empty()).then(|| Store::Memory(Arc::new(bundle), "(recorded) ".to_owned()))
        });
        Self { stores, is_restored: true, drafts: BTreeMap::new(), seen: Mutex::default() }
    }

    /// A copy with empty caches, which reads every file afresh.
    pub fn reopened(&self) -> Self {
        Self {
            stores: self.stores.clone(),
            is_restored: self.is_restored,
            drafts: BTreeMap::new(),
            seen: Mutex::default(),
        }
    }

    /// A copy that reads these in place of some files, and remembers the rest as they were.
    pub fn with_drafts(&self, drafts: BTreeMap<Address, Bytes>) -> Self {
        let mut seen = self.seen().clone();
        seen.files.retain(|address, _| !drafts.contains_key(address));
        Self { drafts, seen: seen.into(), ..self.reopened() }
    }

    pub fn has(&self, mount: Mount) -> bool {
        self.stores[mount as usize].is_some()
    }

    /// Where something is on disk, if it is.
    pub fn disk_path(&self, address: &Address) -> Option<PathBuf> {
        let Some(Store::Disk(root)) = &self.stores[address.mount as usize] else { return None };
        Some(root.join(&address.path))
    }

    /// What to call a file or folder in messages.
    pub fn name_of(&self, address: &Address) -> String {
        match (&self.stores[address.mount as usize], self.disk_path(address)) {
            (_, Some(path)) => path.display().to_string(),
            (Some(Store::Memory(_, label)), _) => format!("{label}{}", address.path),
            _ => address.path.clone(),
        }
    }

    /// Whether a link takes this address out of a game's folder.
    pub fn leads_out(&self, address: &Address) -> bool {
        let real = |address: &Address| Path::new(".").join(self.disk_path(address)?).canonicalize().ok();
        let is_outside =
            |path: PathBuf| real(&Address::new(Mount::Game, "")).is_none_or(|root| !path.starts_with(root));
        address.mount == Mount::Game && real(address).is_some_and(is_outside)
    }

    pub fn has_read(&self, address: &Address) -> bool {
        self.seen().files.contains_key(address)
    }

    /// The names in a folder, in order. One that leads out of its game has none.
    pub fn listing(&self, folder: &Address) -> Arc<[String]> {
        let list = || {
            let names: BTreeSet<String> = match &self.stores[folder.mount as usize] {
                Some(Store::Disk(_)) if self.leads_out(folder) => BTreeSet::new(),
                Some(Store::Disk(root)) => {
                    let path = Path::new(".").join(root).join(&folder.path);
                    let entries = fs::read_dir(path).into_iter().flatten().flatten();
                    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
                }
                Some(Store::Memory(bundle, _)) => {
                    let prefix =
                        if folder.path.is_empty() { String::new() } else { format!("{}/", folder.path) };
                    let inside =
                        bundle.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
                    inside.filter_map(|path| path.split('/').next()).map(str::to_owned).collect()
                }
                None => BTreeSet::new(),
            };
            names.into_iter().collect()
        };
        self.seen().listings.entry(folder.clone()).or_insert_with(list).clone()
    }

    pub fn read(&self, address: &Address) -> io::Result<Bytes> {
        if let Some(bytes) = self.drafts.get(address).or(self.seen().files.get(address)) {
            return Ok(bytes.clone());
        }
        let bytes = match &self.stores[address.mount as usize] {
            Some(Store::Disk(root)) => {
                let path = root.join(&address.path);
                if self.leads_out(address) {
                    return Err(io::Error::other(LEADS_OUT));
                }
                if self.seen().bytes + path.metadata()?.len().min(MOST_BYTES) > MOST_BYTES_IN_ALL {
                    let limit = MOST_BYTES_IN_ALL >> 20;
                    let message = format!("a game's files may come to at most {limit} MiB in all");
                    return Err(io::Error::other(message));
                }
                let bytes = disk::read(&path, NamedBy::User)?;
                self.seen().bytes += bytes.len() as u64;
                bytes
            }
            Some(Store::Memory(bundle, _)) => {
                bundle.get(&address.path).ok_or(io::ErrorKind::NotFound)?.clone()
            }
            None => return Err(io::ErrorKind::NotFound.into()),
        };
        self.seen().files.insert(address.clone(), bytes.clone());
        Ok(bytes)
    }

    /// What `decode` makes of a file, with this colour in it clear. It is called only the first time.
    pub fn decoded<T: Any + Clone + Send + Sync>(
        &self,
        address: &Address,
        clear: Option<Colour>,
        decode: impl FnOnce() -> T,
    ) -> T {
        let key = (address.clone(), clear, TypeId::of::<T>());
        let known = self.seen().decoded.get(&key).and_then(|known| known.downcast_ref().cloned());
        known.unwrap_or_else(|| {
            let decoded = decode();
            self.seen().decoded.insert(key, Arc::new(decoded.clone()));
            decoded
        })
    }

    /// Counts pixels that are about to be decoded, unless they would be too many.
    pub fn afford_pixels(&self, count: u64) -> Result<(), String> {
        let held = &mut self.seen().pixels;
        if *held + count > MOST_PIXELS_IN_ALL {
            return Err(format!("the pictures pass the limit of {MOST_PIXELS_IN_ALL} px in all"));
        }
        *held += count;
        Ok(())
    }

    /// Every file and folder on disk that has been looked at.
    pub fn touched(&self) -> Vec<PathBuf> {
        let seen = self.seen();
        seen.files.keys().chain(seen.listings.keys()).filter_map(|address| self.disk_path(address)).collect()
    }

    /// Whether any file that it has read is different on disk now, or any folder has other files.
    pub fn is_stale(&self) -> bool {
        let (seen, now) = (self.seen(), self.reopened());
        let visible = |listing: &[String]| {
            listing.iter().filter(|name| !name.starts_with('.')).cloned().collect::<Vec<_>>()
        };
        seen.files.iter().any(|(address, bytes)| now.read(address).ok().as_ref() != Some(bytes))
            || seen.listings.iter().any(|(folder, listing)| visible(&now.listing(folder)) != visible(listing))
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
