//! A fault in a user's file, and how it is shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::terminal::{is_command, printable};

/// Where in a file a fault is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    source_line: Box<str>,
    /// The bytes of the source line to underline.
    underline: (usize, usize),
}

impl Location {
    pub(super) fn new(text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let source_line = text[line_start..].lines().next().unwrap_or_default();
        let within = |offset: usize| source_line.floor_char_boundary(offset.max(start) - line_start);
        Self {
            line: 1 + text[..start].matches('\n').count(),
            column: 1 + text[line_start..start].chars().count(),
            source_line: source_line.into(),
            underline: (within(start), within(span.end)),
        }
    }

    /// The word at a line and a column, which are counted from 1.
    pub(crate) fn at(text: &str, line: usize, column: usize) -> Self {
        let before: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let rest = text[before..].lines().next().unwrap_or_default();
        let start =
            before + rest.char_indices().nth(column.saturating_sub(1)).map_or(rest.len(), |(at, _)| at);
        let word = text[start..].find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or_default();
        Self::new(text, start..start + word.max(1))
    }

    /// The source line, with a `?` for each byte that a terminal would act on, so that offsets still hold.
    fn printable_line(&self) -> String {
        let shown =
            |c: char| if is_command(c) && c != '\t' { "?".repeat(c.len_utf8()) } else { c.to_string() };
        self.source_line.chars().map(shown).collect()
    }
}

/// An error or a warning about a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    /// The file, as the user named it.
    pub file: String,
    /// The place, unless the fault is with the file as a whole.
    pub location: Option<Box<Location>>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Whether it is certainly wrong.
    pub severity: Severity,
}

/// How sure a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The content is certainly wrong.
    Error,
    /// The content is allowed, but may be a mistake.
    Warning,
}

impl Diagnostic {
    /// A fault with a whole file.
    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        let (file, message) = (file.to_string(), message.to_string());
        Self { file, location: None, message, help: None, severity: Severity::Error }
    }

    /// Something about a whole file that may be wrong, and what to do about it.
    pub(crate) fn warning(file: impl fmt::Display, message: impl fmt::Display, help: String) -> Self {
        Self { severity: Severity::Warning, help: Some(help), ..Self::new(file, message) }
    }

    /// The file, location, message and help, on one line.
    pub fn summary(&self) -> String {
        let place =
            self.location.as_ref().map(|at| format!(":{}:{}", at.line, at.column)).unwrap_or_default();
        let help = self.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
        printable(&format!("{}{place}: {}{help}", self.file, self.message)).into_owned()
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let (file, message) = (printable(&self.file), printable(&self.message));
        let group = match &self.location {
            None => Group::with_title(level.primary_title(format!("{file}: {message}"))),
            Some(at) => level.primary_title(message).element(
                Snippet::source(at.printable_line())
                    .line_start(at.line)
                    .path(file)
                    .annotation(AnnotationKind::Primary.span(at.underline.0..at.underline.1)),
            ),
        };
        let help = self.help.iter().map(|help| Level::HELP.message(printable(help)));
        renderer.render(&[group.elements(help)])
    }
}

/// Every fault that a load found, in file order. The alternate form, `{:#}`, is in colour.
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl From<Diagnostic> for Diagnostics {
    fn from(only: Diagnostic) -> Self {
        Self(vec![only])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let renderer = if f.alternate() { Renderer::styled() } else { Renderer::plain() };
        f.write_str(&self.0.iter().map(|fault| fault.render(&renderer)).collect::<Vec<_>>().join("\n\n"))
    }
}

// As `Display`, so that a test which unwraps a load prints something that can be read.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
