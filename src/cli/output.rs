//! The one rule for every file that a command writes.
//!
//! It never replaces a file that the command read or that the game round it uses. Otherwise it replaces only
//! a file of the sort that it writes, unless `--force` is given.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use image::ImageFormat;

use super::Failure;
use crate::content::{Game, UsedBy};
use crate::disk::{self, Access, NamedBy};
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Gif,
    Replay,
    PackedProgram,
    /// An imported stage or one of its pictures. Once written it is the maker's to edit, so no file that is
    /// there counts as mere output. `--force` asks for the old import to go, though its game uses it.
    Import,
}

impl Format {
    /// Whether a file can be taken for an earlier output of this sort. An empty one holds nothing to lose.
    fn describes(self, file: &mut File) -> io::Result<bool> {
        let mut head = Vec::new();
        Read::by_ref(file).take(64).read_to_end(&mut head)?;
        Ok(match self {
            Self::Import => false,
            _ if head.is_empty() => true,
            Self::Png => image::guess_format(&head).ok() == Some(ImageFormat::Png),
            Self::Gif => image::guess_format(&head).ok() == Some(ImageFormat::Gif),
            Self::Replay => Replay::is_start_of_one(&head),
            Self::PackedProgram => Game::is_packed_in(file),
        })
    }

    fn objection(self) -> &'static str {
        match self {
            Self::Png => "is there already, and is not a PNG",
            Self::Gif => "is there already, and is not a GIF",
            Self::Replay => "is there already, and is not a replay",
            Self::PackedProgram => "is there already, and is not a packed game",
            Self::Import => "is there already",
        }
    }
}

/// Decides which files one command may write.
pub(crate) struct Outputs {
    force: bool,
    inputs: Vec<PathBuf>,
    claimed: BTreeSet<PathBuf>,
}

impl Outputs {
    /// For a command that has read these files.
    pub fn new(force: bool, inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        let inputs = inputs.into_iter().chain(std::env::current_exe()).collect();
        Self { force, inputs, claimed: BTreeSet::new() }
    }

    /// Permission to write a file, or the reason why not.
    pub fn claim(&mut self, path: &Path, named_by: NamedBy, format: Format) -> Result<Output, Failure> {
        let output = Output { path: path.to_owned(), named_by, format };
        let refuse = |why: &str| Err(Failure::Other(format!("{} {why}", path.display())));
        let identity = disk::identity(path);
        if !self.claimed.insert(identity.clone()) {
            return Err(Failure::Usage(format!("{} is named for two outputs", path.display())));
        }
        let mut old = match disk::open(path, named_by) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(output),
            old => old.map_err(output.unwritable())?,
        };
        if self.inputs.iter().any(|input| disk::identity(input) == identity) {
            return refuse("is one of the files that this command reads; write to another name");
        }
        if Game::user_of(&identity).is_some_and(|user| (user, format) != (UsedBy::Stage, Format::Import)) {
            return refuse("is used by its game; write to another name");
        }
        if !self.force && !format.describes(&mut old).map_err(output.unwritable())? {
            return refuse(&format!("{}; give --force to overwrite it", format.objection()));
        }
        Ok(output)
    }

    /// [`Self::claim`] for a flag that may not have been given.
    pub fn claim_flag(&mut self, path: Option<&Path>, format: Format) -> Result<Option<Output>, Failure> {
        path.map(|path| self.claim(path, NamedBy::User, format)).transpose()
    }
}

pub(crate) struct Output {
    path: PathBuf,
    named_by: NamedBy,
    format: Format,
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The new file. Any old one stays as it is until this is committed.
    pub fn create(&self) -> Result<AtomicWriteFile, Failure> {
        let access = if self.format == Format::PackedProgram { Access::Runnable } else { Access::Usual };
        disk::create(&self.path, self.named_by, access).map_err(self.unwritable())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let mut file = self.create()?;
        file.write_all(bytes).and_then(|()| file.commit()).map_err(self.unwritable())
    }

    pub fn unwritable(&self) -> impl Fn(io::Error) -> Failure {
        super::unwritable(&self.path)
    }
}
