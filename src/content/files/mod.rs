//! Finds the files that content names, with the same verdict on every platform, and notes which were used.

pub mod archive;
mod shelf;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use bytes::Bytes;
use serde::de::DeserializeOwned;

pub use shelf::{Address, Bundle, Mount, STOCK, Shelf, Store};

use super::text::{Diagnostic, Place, Report, closest};

/// What a file is for, which decides whether a replay must carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Sound,
    Art,
    /// It affects how a stage plays.
    Rules,
}

/// The files that a load has read.
pub type Ledger = BTreeMap<Address, (Role, Bytes)>;

/// A file that has been read.
pub struct File {
    /// As it is shown to the user.
    pub name: String,
    pub address: Address,
    pub bytes: Bytes,
}

impl File {
    pub fn parse<T: DeserializeOwned>(&self, report: &Report) -> Option<(T, Place)> {
        report.parse(&self.name, &self.bytes)
    }

    /// Whether it is, or is a copy of, a built-in file. Those are known to be valid, so they need not be
    /// decoded until they are used.
    pub fn is_stock(&self) -> bool {
        is_stock(&self.address, &self.bytes)
    }
}

pub fn is_stock(address: &Address, bytes: &Bytes) -> bool {
    STOCK.get(&address.path).is_some_and(|stock| stock.as_ptr() == bytes.as_ptr() || stock == bytes)
}

/// The folders that a file's names are looked up in, first to last.
#[derive(Clone)]
pub struct Files {
    pub shelf: Arc<Shelf>,
    folders: Vec<Address>,
    ledger: Rc<RefCell<Ledger>>,
}

impl Files {
    /// One of a game's two folders, `assets` or `levels`, over the engine's own.
    pub fn new(shelf: &Arc<Shelf>, part: &str) -> Self {
        let mounts = [Mount::Game, Mount::Stock].into_iter().filter(|&mount| shelf.has(mount));
        Self {
            shelf: shelf.clone(),
            folders: mounts.map(|mount| Address::new(mount, part)).collect(),
            ledger: Rc::default(),
        }
    }

    /// The same, with a file's own folder looked in first.
    pub fn beside(&self, file: &File) -> Self {
        Self {
            folders: file.address.parent().into_iter().chain(self.folders.iter().cloned()).collect(),
            ..self.clone()
        }
    }

    /// The same, with no folder to fall back on.
    pub fn first_only(mut self) -> Self {
        self.folders.truncate(1);
        self
    }

    /// Everything that has been read through this and its copies.
    pub fn take_ledger(&self) -> Ledger {
        self.ledger.take()
    }

    /// The file that is named at a place, or a fault there.
    pub fn named(&self, name: &str, role: Role, at: &Place) -> Option<File> {
        self.read(name, role).map_err(|fault| at.fault_with(fault.message, fault.help)).ok()
    }

    /// The first file of this name.
    pub fn read(&self, name: &str, role: Role) -> Result<File, Diagnostic> {
        if name.starts_with(['/', '\\']) || name.contains(':') {
            return Err(Diagnostic::new(
                name,
                format!("`{name}` must be a relative path, to work on other computers"),
            ));
        }
        let mut dead_ends = Vec::new();
        for folder in &self.folders {
            match self.follow(folder, name) {
                Ok(address) => return self.open(address, role),
                Err(dead_end) => dead_ends.push(dead_end),
            }
        }
        let help = dead_ends.iter().find_map(DeadEnd::help);
        Err(Diagnostic { help, ..Diagnostic::new(name, format!("cannot find the file `{name}`")) })
    }

    pub fn open(&self, address: Address, role: Role) -> Result<File, Diagnostic> {
        let name = self.shelf.name_of(&address);
        let bytes = self
            .shelf
            .read(&address)
            .map_err(|error| Diagnostic::new(&name, format!("cannot read `{name}`: {error}")))?;
        let file = File { name, address, bytes };
        self.note(&file, role);
        Ok(file)
    }

    /// Enters a file in the ledger, in the most important of its roles.
    pub fn note(&self, file: &File, role: Role) {
        let mut ledger = self.ledger.borrow_mut();
        let entry = ledger.entry(file.address.clone()).or_insert_with(|| (role, file.bytes.clone()));
        entry.0 = entry.0.max(role);
    }

    /// Every rule file of this name, from the last folder to the first, so that each can override the one before.
    pub fn layers(&self, name: &str, report: &Report) -> Vec<File> {
        let found = self.folders.iter().rev().filter_map(|folder| self.follow(folder, name).ok());
        found
            .filter_map(|address| self.open(address, Role::Rules).map_err(|fault| report.add(fault)).ok())
            .collect()
    }

    /// The names of the files in a subfolder that have one of these extensions, with the game's own first.
    pub fn list(&self, subfolder: &str, extensions: &[&str]) -> Vec<String> {
        let mut stems = BTreeSet::new();
        let names =
            self.folders.iter().flat_map(|folder| self.shelf.listing(&folder.join(subfolder)).to_vec());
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
    fn follow<'a>(&self, folder: &Address, name: &'a str) -> Result<Address, DeadEnd<'a>> {
        let mut steps = name.split(['/', '\\']).filter(|step| !["", "."].contains(step));
        steps.try_fold(folder.clone(), |folder, step| {
            if step == ".." {
                return folder.parent().ok_or(DeadEnd::Outside);
            }
            let listing = self.shelf.listing(&folder);
            match listing.binary_search_by(|known| known.as_str().cmp(step)) {
                Ok(_) => Ok(folder.join(step)),
                Err(_) => Err(DeadEnd::Missing { step, listing }),
            }
        })
    }
}

/// Why a path leads nowhere.
enum DeadEnd<'a> {
    Outside,
    Missing { step: &'a str, listing: Arc<[String]> },
}

impl DeadEnd<'_> {
    fn help(&self) -> Option<String> {
        match self {
            Self::Outside => Some("a game can use only files inside its own folder".to_owned()),
            Self::Missing { step, listing } => closest(step, listing.iter().map(String::as_str))
                .map(|name| format!("did you mean `{name}`?")),
        }
    }
}
