//! What an importer tells the maker.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// A note that applies to many lines lists this many of them.
const MOST_LINES_LISTED: usize = 16;
/// Text from the source is cut to this many characters where it is quoted.
const LONGEST_QUOTE: usize = 120;

/// Something that was left out or changed, or the reason why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Note {
    /// The file that it is about.
    pub file: PathBuf,
    /// The line, counted from 1, unless it is about the whole file.
    pub line: Option<usize>,
    /// What happened, on one line.
    pub message: String,
}

impl Note {
    pub(super) fn new(file: &Path, line: Option<usize>, message: impl Display) -> Self {
        Self { file: file.to_owned(), line, message: message.to_string().chars().map(printable).collect() }
    }
}

impl Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(out, ":{line}")?;
        }
        write!(out, ": {}", self.message)
    }
}

/// The notes on one file. Those that say the same thing become one.
pub(crate) struct Notes {
    file: PathBuf,
    lines: BTreeMap<String, Vec<usize>>,
}

impl Notes {
    pub fn new(file: &Path) -> Self {
        Self { file: file.to_owned(), lines: BTreeMap::new() }
    }

    pub fn add(&mut self, line: impl Into<Option<usize>>, message: impl Display) {
        let lines = self.lines.entry(message.to_string()).or_default();
        lines.extend(line.into().filter(|line| lines.last() != Some(line)));
    }

    /// The note that ends an import.
    pub fn refusal(&self, line: impl Into<Option<usize>>, message: impl Display) -> Note {
        Note::new(&self.file, line.into(), message)
    }

    pub fn finish(self) -> Vec<Note> {
        let note = |(message, mut lines): (String, Vec<usize>)| {
            lines.sort_unstable();
            lines.dedup();
            let others = also(lines.get(1..).unwrap_or_default());
            Note::new(&self.file, lines.first().copied(), message + &others)
        };
        let mut notes: Vec<_> = self.lines.into_iter().map(note).collect();
        notes.sort_by_key(|note| note.line);
        notes
    }
}

fn also(lines: &[usize]) -> String {
    let listed = lines.iter().take(MOST_LINES_LISTED).map(usize::to_string).collect::<Vec<_>>().join(", ");
    match lines.len() {
        0 => String::new(),
        1 => format!(" (also line {listed})"),
        2..=MOST_LINES_LISTED => format!(" (also lines {listed})"),
        count => format!(" (also lines {listed} and {} more)", count - MOST_LINES_LISTED),
    }
}

/// Text from the source, made short and fit for a comment or a message.
pub fn brief(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).map(printable).collect()
}

fn printable(character: char) -> char {
    if character.is_control() || character.is_whitespace() { ' ' } else { character }
}
