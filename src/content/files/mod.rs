//! Finds the files that content names, with the same verdict on every platform, and notes which were used.

pub mod archive;
mod store;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use bytes::Bytes;
use serde::de::DeserializeOwned;

pub(crate) use store::{Address, Bundle, FileStore, LEADS_OUT, Mount, STOCK, Store};

use super::text::{Diagnostic, Report, SourcePath, closest, composed};

/// What a file is for, which decides whether a replay must carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Sound,
    Art,
    /// It affects how a stage plays.
    Rules,
}

/// The files that a load has read.
pub(crate) type Ledger = BTreeMap<Address, (Role, Bytes)>;

#[derive(Clone, Debug)]
pub(crate) struct File {
    /// As it is shown to the user.
    pub name: String,
    pub address: Address,
    pub bytes: Bytes,
}

impl File {
    pub fn parse<T: DeserializeOwned>(&self, report: &Report) -> Option<(T, SourcePath)> {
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
pub(crate) struct Files {
    pub store: Arc<FileStore>,
    folders: Vec<Address>,
    /// The file in which the names are written. No name resolves to that file itself.
    owner: Option<Address>,
    ledger: Rc<RefCell<Ledger>>,
}

impl Files {
    /// One of a game's two folders, `assets` or `levels`, over the engine's own.
    pub fn new(store: &Arc<FileStore>, part: &str) -> Self {
        let mounts = [Mount::Game, Mount::Stock].into_iter().filter(|&mount| store.has(mount));
        Self {
            store: store.clone(),
            folders: mounts.map(|mount| Address::new(mount, part)).collect(),
            owner: None,
            ledger: Rc::default(),
        }
    }

    /// A copy that looks in a file's own folder first.
    pub fn beside(&self, file: &File) -> Self {
        Self {
            folders: file.address.parent().into_iter().chain(self.folders.iter().cloned()).collect(),
            owner: Some(file.address.clone()),
            ..self.clone()
        }
    }

    /// Drops the folders that are fallen back on.
    pub fn first_only(mut self) -> Self {
        self.folders.truncate(1);
        self
    }

    /// Everything that has been read through this and its copies.
    pub fn take_ledger(&self) -> Ledger {
        self.ledger.take()
    }

    pub fn named(&self, name: &str, role: Role, at: &SourcePath) -> Option<File> {
        self.read(name, role).map_err(|fault| at.fault_with(fault.message, fault.help)).ok()
    }

    /// The first file of this name.
    pub fn read(&self, name: &str, role: Role) -> Result<File, Diagnostic> {
        let has_drive =
            matches!(name.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
        if name.starts_with(['/', '\\']) || has_drive {
            let message = format!("`{name}` must be a relative path, to work on other computers");
            return Err(Diagnostic::new(name, message));
        }
        let mut dead_ends =
            Vec::from_iter(name.contains(['\t', '\n', '\r', '\0']).then_some(DeadEnd::Escape));
        for folder in &self.folders {
            match self.follow(folder, name) {
                Ok(address) if Some(&address) == self.owner.as_ref() => dead_ends.push(DeadEnd::Itself),
                Ok(address) => return self.open(address, role),
                // The built-in file of this name is not what was meant.
                Err(link @ DeadEnd::Link(_)) => {
                    dead_ends = vec![link];
                    break;
                }
                Err(dead_end) => dead_ends.push(dead_end),
            }
        }
        let help = dead_ends.iter().find_map(DeadEnd::help);
        Err(Diagnostic { help, ..Diagnostic::new(name, format!("cannot find the file `{name}`")) })
    }

    pub fn open(&self, address: Address, role: Role) -> Result<File, Diagnostic> {
        let name = self.store.name_of(&address);
        let unreadable = |error| Diagnostic::new(&name, format!("cannot read `{name}`: {error}"));
        let bytes = self.store.read(&address).map_err(unreadable)?;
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

    /// The files in a subfolder that have one of these extensions, each with its name less the extension. Of
    /// several with one name it gives the first, and the game's own come first.
    pub fn list(&self, subfolder: &str, extensions: &[&str]) -> Vec<(String, Address)> {
        let (mut found, mut stems) = (Vec::new(), BTreeSet::new());
        for folder in self.folders.iter().map(|folder| folder.join(subfolder)) {
            for name in self.store.listing(&folder).iter().filter(|name| !name.starts_with('.')) {
                if let Some((stem, extension)) = name.rsplit_once('.')
                    && extensions.contains(&&*extension.to_lowercase())
                    && stems.insert(composed(stem).into_owned())
                {
                    found.push((composed(stem).into_owned(), folder.join(name)));
                }
            }
        }
        found
    }

    /// Walks a path by listings, not by opening it, so that letter case counts on every file system.
    fn follow<'a>(&self, folder: &Address, name: &'a str) -> Result<Address, DeadEnd<'a>> {
        let mut steps = name.split(['/', '\\']).filter(|step| !["", "."].contains(step));
        steps.try_fold(folder.clone(), |folder, step| {
            if step == ".." {
                return folder.parent().ok_or(DeadEnd::Outside);
            }
            let listing = self.store.listing(&folder);
            let exact = listing.binary_search_by(|known| known.as_str().cmp(step)).ok();
            match exact.or_else(|| listing.iter().position(|known| composed(known) == step)) {
                Some(index) => Ok(folder.join(&listing[index])),
                None if listing.is_empty() && self.store.leads_out(&folder) => Err(DeadEnd::Link(folder)),
                None => Err(DeadEnd::Missing { step, listing }),
            }
        })
    }
}

/// Why a path leads nowhere.
enum DeadEnd<'a> {
    Outside,
    /// It goes through this folder, which is a link out of the game.
    Link(Address),
    /// It leads back to the file that it is written in.
    Itself,
    /// It holds a control character, probably from an unescaped backslash as in `"art\new.png"`.
    Escape,
    Missing {
        step: &'a str,
        listing: Arc<[String]>,
    },
}

impl DeadEnd<'_> {
    fn help(&self) -> Option<String> {
        match self {
            Self::Outside => Some("a game can use only files inside its own folder".to_owned()),
            Self::Link(folder) => Some(format!("`{}` is not looked in: {LEADS_OUT}", folder.path)),
            Self::Itself => {
                Some("that is this file's own name; put the other in another folder, or rename it".to_owned())
            }
            Self::Escape => Some("a backslash starts an escape; write paths with `/`".to_owned()),
            Self::Missing { step, listing } => closest(step, listing.iter().map(String::as_str))
                .map(|name| format!("did you mean `{name}`?")),
        }
    }
}
