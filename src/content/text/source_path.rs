//! Lets a validator name a value by its path. The path becomes a line and column only if it is at fault.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::explain::Mistake;
use super::outline::{self, Part};
use super::parse::{Parsed, parse};
use super::{Diagnostic, Diagnostics, Location, Severity, composed, suggestion};

const MOST_FAULTS: usize = 100;

#[derive(Clone, Default)]
pub(crate) struct Report {
    faults: Rc<RefCell<Vec<Diagnostic>>>,
    warnings: Rc<RefCell<Vec<Diagnostic>>>,
    /// Whether faults in art and sound are ignored, as they are when a replay is loaded.
    forgives_art: bool,
    muted: bool,
}

impl Report {
    pub fn new(forgives_art: bool) -> Self {
        Self { forgives_art, ..Self::default() }
    }

    /// A handle to this report for faults that do not affect play. It drops them if `forgives_art`.
    pub fn cosmetic(&self) -> Self {
        Self { muted: self.forgives_art, ..self.clone() }
    }

    pub fn add(&self, fault: Diagnostic) {
        self.faults.borrow_mut().extend((!self.muted).then_some(fault));
    }

    pub fn is_full(&self) -> bool {
        self.muted || self.faults.borrow().len() >= MOST_FAULTS
    }

    pub fn take_warnings(&self) -> Vec<Diagnostic> {
        self.warnings.take()
    }

    pub fn into_faults(self) -> Vec<Diagnostic> {
        let mut faults = self.faults.take();
        faults.sort();
        faults.dedup();
        faults
    }

    /// A file's text, unless it is not UTF-8.
    pub fn decode(&self, file: &str, bytes: &[u8]) -> Option<String> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = composed(&text);
        let fault = |mistake| self.add_mistake(file, &text, mistake);
        if let Some(at) = text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
            fault(Mistake::new(at..at, "this is not UTF-8 text", Some("save the file as UTF-8")));
            return None;
        }
        let has_endless_comment = text.contains("//") && !text.contains('\n');
        if let Some(at) = text.find('\r').filter(|_| has_endless_comment) {
            let message = "lines end in a lone CR, so the first comment never ends";
            fault(Mistake::new(0..at, message, Some("save it with LF or CRLF line endings")));
            return None;
        }
        Some(text.into_owned())
    }

    fn add_mistake(&self, file: &str, text: &str, Mistake { span, message, help }: Mistake) {
        let location = Some(Box::new(Location::new(text, span)));
        self.add(Diagnostic { location, help, ..Diagnostic::new(file, message) });
    }

    /// Decodes and parses a file. What comes back may lack parts that were reported as faulty.
    pub fn parse<T: DeserializeOwned>(&self, file: &str, bytes: &[u8]) -> Option<(T, SourcePath)> {
        let text = self.decode(file, bytes)?;
        let fault = |mistake| self.add_mistake(file, &text, mistake);
        if text.trim().is_empty() {
            fault(Mistake::new(0..0, "this file is empty", None));
            return None;
        }
        let Parsed { value, mistakes, mended, holes } = parse(&text);
        mistakes.into_iter().for_each(fault);
        let source = Source { file: file.to_owned(), text, mended, holes, ..Source::default() };
        Some((value?, SourcePath { source: Rc::new(source), report: self.clone(), path: Vec::new() }))
    }

    /// What was loaded if nothing was at fault, or else the faults.
    pub fn conclude<T>(self, loaded: Option<T>) -> Result<T, Diagnostics> {
        let faults = self.into_faults();
        loaded.filter(|_| faults.is_empty()).ok_or(Diagnostics(faults))
    }
}

#[derive(Default)]
struct Source {
    file: String,
    text: String,
    mended: String,
    holes: Vec<usize>,
    /// The parts of each container that has been looked into, by its offset.
    outlines: RefCell<BTreeMap<usize, Vec<Part>>>,
    /// Its name and its text, for bookmarks to share.
    kept: OnceCell<Arc<(String, String)>>,
}

/// A place in a file that is kept past loading, for faults that only play can find.
#[derive(Clone)]
pub(crate) struct Bookmark {
    file: Arc<(String, String)>,
    path: Vec<Step>,
}

impl Bookmark {
    pub fn path(&self) -> SourcePath {
        SourcePath {
            path: self.path.clone(),
            ..SourcePath::in_valid_file(&self.file.0, self.file.1.as_bytes())
        }
    }
}

impl std::fmt::Debug for Bookmark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.file.0)
    }
}

#[derive(Clone)]
enum Step {
    Named(Cow<'static, str>),
    Numbered(usize),
    /// The key of the entry that the path has reached.
    Key,
    /// One character of the string that the path has reached.
    Character(usize),
}

/// The path to a value in a file, and the report that its faults go to.
#[derive(Clone)]
pub(crate) struct SourcePath {
    source: Rc<Source>,
    report: Report,
    path: Vec<Step>,
}

impl SourcePath {
    pub fn in_valid_file(file: &str, bytes: &[u8]) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
        let source = Source { file: file.to_owned(), mended: text.clone(), text, ..Source::default() };
        Self { source: Rc::new(source), report: Report::default(), path: Vec::new() }
    }

    pub fn bookmark(&self) -> Bookmark {
        let Source { file, text, kept, .. } = &*self.source;
        Bookmark {
            file: kept.get_or_init(|| Arc::new((file.clone(), text.clone()))).clone(),
            path: self.path.clone(),
        }
    }

    /// This path, reporting to [`Report::cosmetic`].
    pub fn cosmetic(&self) -> Self {
        Self { report: self.report.cosmetic(), ..self.clone() }
    }

    pub fn diagnostic(&self, message: impl Display, help: Option<String>) -> Diagnostic {
        let location = Some(Box::new(Location::new(&self.source.text, self.span())));
        Diagnostic { location, help, ..Diagnostic::new(&self.source.file, message) }
    }

    pub fn field(&self, name: impl Into<Cow<'static, str>>) -> Self {
        self.then(Step::Named(name.into()))
    }

    /// An element of a list or tuple, or the value of a map's entry.
    pub fn item(&self, index: usize) -> Self {
        self.then(Step::Numbered(index))
    }

    pub fn key(&self) -> Self {
        self.then(Step::Key)
    }

    pub fn character(&self, index: usize) -> Self {
        self.then(Step::Character(index))
    }

    /// Each element of the list in a field, with its path.
    pub fn each<'a, T>(
        &self,
        field: &'static str,
        list: &'a [T],
    ) -> impl Iterator<Item = (&'a T, Self)> + use<'a, T> {
        let at = self.field(field);
        list.iter().enumerate().map(move |(index, element)| (element, at.item(index)))
    }

    /// Resolves each element of the list in a field, and leaves out those that fail.
    pub fn resolve_each<T, U>(
        &self,
        field: &'static str,
        list: &[T],
        mut resolve: impl FnMut(&T, &Self) -> Option<U>,
    ) -> Vec<U> {
        self.each(field, list).filter_map(|(element, at)| resolve(element, &at)).collect()
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether nothing in this value had to be left out for the file to parse.
    pub fn is_whole(&self) -> bool {
        self.source.holes.is_empty() || {
            let span = self.span();
            !self.source.holes.iter().any(|hole| span.contains(hole))
        }
    }

    pub fn fault(&self, message: impl Display) {
        self.fault_with(message, None);
    }

    /// Reports a fault, unless it may only follow from a part of this value that is already reported.
    pub fn fault_with(&self, message: impl Display, help: Option<String>) {
        if !self.report().is_full() && self.is_whole() {
            self.report.add(self.diagnostic(message, help));
        }
    }

    /// Reports something that is allowed, but is unlikely to be meant.
    pub fn warn(&self, message: impl Display, help: String) {
        let mut warnings = self.report.warnings.borrow_mut();
        if warnings.len() < MOST_FAULTS {
            warnings.push(Diagnostic { severity: Severity::Warning, ..self.diagnostic(message, Some(help)) });
        }
    }

    /// Gives back whether a rule holds, having reported it if not.
    pub fn require(&self, holds: bool, otherwise: impl Display) -> bool {
        if !holds {
            self.fault(otherwise);
        }
        holds
    }

    /// Finds the name written here among those of its sort (`what`), or reports it.
    pub fn find<'a>(
        &self,
        what: &str,
        name: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<usize> {
        let index = known.clone().position(|other| other == name);
        if index.is_none() && !self.report().is_full() {
            self.fault_with(format_args!("unknown {what} `{name:.80}`"), suggestion(name, known));
        }
        index
    }

    fn then(&self, step: Step) -> Self {
        let path = self.path.iter().cloned().chain([step]).collect();
        Self { source: self.source.clone(), report: self.report.clone(), path }
    }

    /// The value's span, or that of the nearest value around it that is written out.
    fn span(&self) -> Range<usize> {
        let text = &self.source.mended;
        let mut outlines = self.source.outlines.borrow_mut();
        let (mut span, mut key) = (outline::root(text), None);
        for step in &self.path {
            let parts = outlines.entry(span.start).or_insert_with(|| outline::parts(text, span.clone()));
            let part = match step {
                Step::Named(name) => parts.iter().find(|part| part.is_named(text, name)),
                Step::Numbered(index) => parts.get(*index),
                Step::Key => return key.unwrap_or(span),
                Step::Character(index) => {
                    let written = text[span.clone()].char_indices().nth(index + 1);
                    return written
                        .map_or(span.clone(), |(at, c)| span.start + at..span.start + at + c.len_utf8());
                }
            };
            let Some(part) = part else { break };
            span = part.value.clone();
            key = part.key.clone();
        }
        span
    }
}
