//! One open file: its text, the history of that, and keeping it safe on disk.

use std::io;
use std::path::Path;

use super::disk::Disk;
use super::history::History;
use super::{Document, SaveError, Travel};
use crate::content::Watch;

pub(crate) struct Draft {
    /// What the user should be told.
    pub news: Option<String>,
    document: Document,
    /// The document as it was before the change that is under way, such as a drag.
    before: Option<Document>,
    history: History,
    /// Goes up whenever the text changes.
    revision: u64,
    disk: Disk,
    /// The text as it is in the file.
    saved: String,
    /// Whether the file has changed under unsaved work.
    conflict: bool,
    watch: Watch,
}

impl Draft {
    /// Opens a file, making it with this text if it is not there. Work that was left unsaved by a crash comes back.
    pub fn open(path: &Path, fresh: &str) -> io::Result<Self> {
        let disk = Disk::open(path, fresh)?;
        let saved = disk.text().ok_or_else(|| io::Error::other("it is not UTF-8 text; save it as UTF-8"))?;
        let mut draft = Self {
            news: None,
            document: Document::new(saved.clone()),
            before: None,
            history: History::default(),
            revision: 0,
            conflict: false,
            watch: Watch::new(vec![path.to_owned()]),
            saved,
            disk,
        };
        if let Some((text, outdated)) = draft.disk.recover(&draft.saved) {
            draft.replace(text);
            draft.conflict = outdated;
            draft.news = Some("Unsaved work was recovered. Undo goes back to the file.".to_owned());
        }
        Ok(draft)
    }

    pub fn path(&self) -> &Path {
        self.disk.path()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The document without the change that is under way.
    pub fn settled(&self) -> &Document {
        self.before.as_ref().unwrap_or(&self.document)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.document.text() != self.saved
    }

    pub fn is_changing(&self) -> bool {
        self.before.is_some()
    }

    /// Whether another program changed the file while there was unsaved work.
    pub fn has_conflict(&self) -> bool {
        self.conflict
    }

    /// When the step was made that undo or redo would take back.
    pub fn next_step(&self, way: Travel) -> Option<u64> {
        self.history.next(way)
    }

    /// Makes a change as one step of undo. If it gives `None`, nothing changes.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> Option<T>) -> Option<T> {
        self.settle();
        let result = self.redo_change(change);
        self.settle();
        result
    }

    /// Changes the text as part of a step of undo that goes on until it is settled.
    pub fn change_to(&mut self, document: Document) {
        if document.text() != self.document.text() {
            let old = std::mem::replace(&mut self.document, document);
            self.before.get_or_insert(old);
            self.revision += 1;
        }
    }

    /// Makes a change in place of the one that is under way. If it gives `None`, there is then none.
    pub fn redo_change<T>(&mut self, change: impl FnOnce(&mut Document) -> Option<T>) -> Option<T> {
        let mut document = self.settled().clone();
        let result = change(&mut document);
        self.change_to(if result.is_some() { document } else { self.settled().clone() });
        result
    }

    /// Makes the change that is under way a step of undo, and safe from a crash.
    pub fn settle(&mut self) {
        if let Some(before) = self.before.take() {
            self.history.record(before.text(), self.document.text());
            self.keep_unsaved();
        }
    }

    /// Drops the change that is under way.
    pub fn revert(&mut self) {
        if let Some(before) = self.before.take() {
            self.document = before;
            self.revision += 1;
        }
    }

    pub fn travel(&mut self, way: Travel) {
        self.settle();
        self.history.travel(way, &mut self.document);
        self.revision += 1;
        self.keep_unsaved();
    }

    /// Writes the file, unless another program has changed it.
    pub fn save(&mut self) -> Result<(), SaveError> {
        self.settle();
        let result =
            if self.conflict { Err(SaveError::ChangedOutside) } else { self.disk.save(self.document.text()) };
        self.conflict = matches!(result, Err(SaveError::ChangedOutside));
        result.map(|()| self.saved = self.document.text().to_owned())
    }

    /// Settles a conflict: goes on with the unsaved work, or takes the file's text as a step that can be undone.
    pub fn settle_conflict(&mut self, keep_mine: bool) {
        if let Some(bytes) = self.disk.outside_change() {
            self.disk.acknowledge(bytes);
        }
        let Some(text) = self.disk.text() else {
            self.conflict = !keep_mine;
            return self.news = Some("The file is no longer UTF-8 text.".to_owned());
        };
        self.conflict = false;
        self.saved = text.clone();
        if !keep_mine {
            self.replace(text);
        }
        self.keep_unsaved();
    }

    /// Lets unsaved work go, on leaving without saving.
    pub fn discard(&mut self) {
        _ = self.disk.keep_unsaved(None);
    }

    /// Takes in a change that another program has made to the file.
    pub fn look_outside(&mut self) {
        if !self.is_changing() && self.watch.has_changed() && self.disk.outside_change().is_some() {
            self.conflict = self.is_modified();
            if !self.conflict {
                self.news =
                    Some("The file was changed by another program, and has been loaded again.".to_owned());
                self.settle_conflict(false);
            }
        }
    }

    /// Makes a change that undo does not take back, to the text and to every earlier version of it.
    pub(super) fn revise(&mut self, change: impl Fn(&mut Document)) {
        let revised = |version: &Document| {
            let mut version = version.clone();
            change(&mut version);
            version
        };
        self.settle();
        self.history.revise(&self.document, revised);
        self.document = revised(&self.document);
        self.revision += 1;
        self.keep_unsaved();
    }

    /// Goes on, with its history, as the draft of a copy of its file.
    pub(super) fn move_to(&mut self, path: &Path) -> io::Result<()> {
        self.disk = Disk::open(path, &self.saved)?;
        self.watch = Watch::new(vec![path.to_owned()]);
        Ok(())
    }

    fn replace(&mut self, text: String) {
        self.settle();
        self.change_to(Document::new(text));
        self.settle();
    }

    fn keep_unsaved(&mut self) {
        if let Err(error) = self.disk.keep_unsaved(self.is_modified().then(|| self.document.text())) {
            self.news = Some(format!("Unsaved work cannot be kept safe from a crash: {error}"));
        }
    }
}
