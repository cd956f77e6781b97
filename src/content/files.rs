//! Finds the files that content names, with the same verdict on every platform.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::text::{Diagnostic, Place, Report, suggestion};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// No file may be larger than this.
const MOST_BYTES: u64 = 64 << 20;

/// A folder that names are looked up in.
#[derive(Clone, Debug)]
pub enum Folder {
    /// A folder of the built-in game, such as `assets/kinds`.
    BuiltIn(PathBuf),
    Disk(PathBuf),
}

/// A file that has been read.
pub struct File {
    /// As it is shown to the user.
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
    pub folder: Folder,
    /// Whether it is, or is a copy of, a built-in file. Those are known to be sound, so they need not be
    /// decoded until they are used.
    pub is_stock: bool,
}

impl File {
    /// Reads a file that the user named directly.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = fs::File::open(path)?;
        let mut bytes = Vec::new();
        if file.metadata()?.len() > MOST_BYTES
            || file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES
        {
            return Err(io::Error::other(format!("a file may be at most {} MiB", MOST_BYTES >> 20)));
        }
        let folder = Folder::Disk(path.parent().unwrap_or(path).to_owned());
        Ok(Self { name: path.display().to_string(), bytes: bytes.into(), folder, is_stock: false })
    }

    pub fn parse<T: DeserializeOwned>(&self, report: &Report) -> Option<(T, Place)> {
        report.parse(&self.name, &self.bytes)
    }
}

/// The folders that a file's names are looked up in, first to last.
#[derive(Clone)]
pub struct Files {
    folders: Vec<Folder>,
    listings: Rc<RefCell<BTreeMap<PathBuf, Rc<[String]>>>>,
}

impl Files {
    /// One of a game's two folders, `assets` or `levels`, over the built-in game's.
    pub fn of_game(root: Option<&Path>, part: &str) -> Self {
        let own = root.map(|root| Folder::Disk(root.join(part)));
        Self {
            folders: own.into_iter().chain([Folder::BuiltIn(part.into())]).collect(),
            listings: Rc::default(),
        }
    }

    /// The same, with a file's own folder looked in first.
    pub fn beside(&self, file: &File) -> Self {
        let folders = [&file.folder].into_iter().chain(&self.folders).cloned().collect();
        Self { folders, listings: self.listings.clone() }
    }

    /// The same, with no folder to fall back on.
    pub fn first_only(mut self) -> Self {
        self.folders.truncate(1);
        self
    }

    /// The file that is named at a place, or a fault there.
    pub fn named(&self, name: &str, at: &Place) -> Option<File> {
        self.read(name).map_err(|fault| at.fault_with(fault.message, fault.help)).ok()
    }

    /// The first file of this name.
    pub fn read(&self, name: &str) -> Result<File, Diagnostic> {
        let steps: Vec<_> = name.split(['/', '\\']).filter(|step| !["", "."].contains(step)).collect();
        if name.starts_with(['/', '\\']) || name.contains(':') {
            return Err(Diagnostic::new(
                name,
                format!("`{name}` must be a relative path, to work on other computers"),
            ));
        }
        let mut help = None;
        for folder in &self.folders {
            match self.follow(folder, &steps) {
                Ok(found) => {
                    let file = load(&found, name);
                    return file
                        .map_err(|error| Diagnostic::new(name, format!("cannot read `{name}`: {error}")));
                }
                Err(hint) => help = help.or(hint.filter(|hint| hint.starts_with("did"))),
            }
        }
        Err(Diagnostic { help, ..Diagnostic::new(name, format!("cannot find the file `{name}`")) })
    }

    /// Every file of this name, from the last folder to the first, so that each can override the one before.
    pub fn layers(&self, name: &str, report: &Report) -> Vec<File> {
        let found = self.folders.iter().rev().filter_map(|folder| self.follow(folder, &[name]).ok());
        found
            .filter_map(|path| load(&path, name).map_err(|e| report.add(Diagnostic::new(name, e))).ok())
            .collect()
    }

    /// The names of the files in a subfolder that have one of these extensions, with the game's own first.
    pub fn list(&self, subfolder: &str, extensions: &[&str]) -> Vec<String> {
        let mut stems = BTreeSet::new();
        let names = self.folders.iter().flat_map(|folder| self.listing(&join(folder, subfolder)).to_vec());
        let wanted = |name: &String| {
            name.rsplit_once('.').is_some_and(|(stem, extension)| {
                !name.starts_with('.')
                    && extensions.contains(&&*extension.to_lowercase())
                    && stems.insert(stem.to_owned())
            })
        };
        names.filter(wanted).collect()
    }

    /// Walks a path by listings, not by opening it, so that letter case counts on every file system.
    fn follow(&self, folder: &Folder, steps: &[&str]) -> Result<Folder, Option<String>> {
        steps.iter().try_fold(folder.clone(), |folder, &step| {
            let listing = self.listing(&folder);
            if step == ".." || listing.iter().any(|name| name == step) {
                Ok(join(&folder, step))
            } else {
                Err(suggestion(step, listing.iter().map(String::as_str)))
            }
        })
    }

    fn listing(&self, folder: &Folder) -> Rc<[String]> {
        let name_of = |path: &Path| path.file_name().map(|name| name.to_string_lossy().into_owned());
        match folder {
            Folder::BuiltIn(path) => {
                let (top, inner) = embedded(path);
                let dir = if inner.as_os_str().is_empty() { Some(top) } else { top.get_dir(inner) };
                dir.iter().flat_map(|dir| dir.entries()).filter_map(|entry| name_of(entry.path())).collect()
            }
            Folder::Disk(path) => {
                let list = || {
                    let entries = fs::read_dir(Path::new(".").join(path)).into_iter().flatten().flatten();
                    entries
                        .filter_map(|entry| name_of(&entry.path()))
                        .collect::<BTreeSet<_>>()
                        .into_iter()
                        .collect()
                };
                self.listings.borrow_mut().entry(path.clone()).or_insert_with(list).clone()
            }
        }
    }
}

fn join(folder: &Folder, step: &str) -> Folder {
    match folder {
        Folder::BuiltIn(path) => Folder::BuiltIn(path.join(step)),
        Folder::Disk(path) => Folder::Disk(path.join(step)),
    }
}

/// The embedded folder that a built-in path lies in, and the rest of the path.
fn embedded(path: &Path) -> (&'static Dir<'static>, &Path) {
    match path.strip_prefix("levels") {
        Ok(inner) => (&LEVELS, inner),
        Err(_) => (&ASSETS, path.strip_prefix("assets").unwrap_or(path)),
    }
}

fn built_in(path: &Path) -> Option<&'static [u8]> {
    let (top, inner) = embedded(path);
    top.get_file(inner).map(include_dir::File::contents)
}

fn load(found: &Folder, name: &str) -> io::Result<File> {
    match found {
        Folder::BuiltIn(path) => Ok(File {
            name: format!("(built in) {}", path.display()),
            bytes: built_in(path).ok_or(io::ErrorKind::IsADirectory)?.into(),
            folder: Folder::BuiltIn(path.parent().unwrap_or(path).to_owned()),
            is_stock: true,
        }),
        Folder::Disk(path) => {
            let file = File::open(path)?;
            let in_game = path.ancestors().find(|folder| folder.ends_with("assets"));
            let stock =
                built_in(in_game.and_then(|assets| path.strip_prefix(assets).ok()).unwrap_or(name.as_ref()));
            Ok(File { is_stock: stock == Some(&file.bytes), ..file })
        }
    }
}
