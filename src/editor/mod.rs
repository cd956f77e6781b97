//! The stage editor, without its window: the document, its history, the tools and the file.
//!
//! Every edit changes the text, and the stage is loaded from that again, so what is seen is what is saved.

mod brush;
mod disk;
mod document;
mod drawing;
mod finding;
mod history;
mod recovery;
pub mod schema;
mod selectable;
mod toolbox;
mod tools;

use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;

pub(crate) use disk::SaveError;
pub(crate) use document::{Document, Step, ValuePath};
pub(crate) use selectable::{Grip, Selectable};
pub(crate) use toolbox::{Brush, Pointer, Tool, Toolbox};

use crate::content::{Diagnostic, Diagnostics, Stage, StageLoader, Watch};

const NEW_STAGE: &str = "\
Stage(
    version: 1,
    name: \"New stage\",
    size: (768, 112),
    start: (40, 64),
    exit: (x: (736, 768)),
    terrain: [
    ],
)
";

pub(crate) struct Editor {
    pub toolbox: Toolbox,
    /// The shape, object or other thing that is selected.
    pub selection: Option<ValuePath>,
    pub status: String,
    document: Document,
    history: history::History,
    disk: disk::Disk,
    /// The text as it is in the file.
    saved: String,
    /// Whether the file has changed under unsaved work.
    conflict: bool,
    watch: Watch,
    loader: StageLoader,
    /// The last version that could be drawn.
    stage: Arc<Stage>,
    faults: Vec<Diagnostic>,
    selectables: OnceCell<Vec<Selectable>>,
    stroke: Option<toolbox::Stroke>,
}

impl Editor {
    /// Opens a stage, making it if it is not there. Work that was left unsaved by a crash comes back.
    pub fn open(path: &Path) -> Result<Self, Diagnostics> {
        let disk = disk::Disk::open(path, NEW_STAGE).map_err(|error| {
            Diagnostic::new(path.display(), format_args!("cannot open this stage: {error}"))
        })?;
        let loader = StageLoader::at(path)?;
        let Some(saved) = disk.text() else {
            return Err(Stage::load(path).err().unwrap_or(Diagnostics(Vec::new())));
        };
        let (stage, faults) = loader.draft(&saved);
        let mut editor = Self {
            toolbox: Toolbox::default(),
            selection: None,
            status: String::new(),
            document: Document::new(saved.clone()),
            history: Default::default(),
            conflict: false,
            watch: Watch::default(),
            stage: Arc::new(stage.ok_or_else(|| Diagnostics(faults.clone()))?),
            selectables: OnceCell::new(),
            stroke: None,
            saved,
            faults,
            loader,
            disk,
        };
        editor.toolbox.trace_tops = editor.stage.scenery.backdrop.is_some();
        editor.watch_sources();
        if let Some((text, outdated)) = editor.disk.recover(&editor.saved) {
            editor.replace_text(text);
            editor.conflict = outdated;
            editor.status = "Unsaved work was recovered. Undo goes back to the file.".to_owned();
        }
        Ok(editor)
    }

    pub fn path(&self) -> &Path {
        self.disk.path()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The stage, or as much of it as could last be made. It is a new one after every change.
    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    /// The stage, unless the text has faults.
    pub fn playable(&self) -> Option<&Arc<Stage>> {
        self.faults.is_empty().then_some(&self.stage)
    }

    pub fn slot(&self, path: &ValuePath) -> schema::Slot<'_> {
        schema::Slot::at(path, &self.document, &self.stage)
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    pub fn is_modified(&self) -> bool {
        self.document.text() != self.saved
    }

    /// Whether another program changed the file while there was unsaved work.
    pub fn has_conflict(&self) -> bool {
        self.conflict
    }

    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        self.history.can_undo_and_redo()
    }

    /// Makes a change as one step of undo. If it gives `None`, nothing changes.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> Option<T>) -> Option<T> {
        self.cancel();
        let mut changed = self.document.clone();
        let result = change(&mut changed)?;
        let before = std::mem::replace(&mut self.document, changed);
        self.rebuild();
        self.commit(before.text());
        Some(result)
    }

    pub fn undo(&mut self) {
        self.travel(history::History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(history::History::redo);
    }

    /// Writes the file, unless another program has changed it.
    pub fn save(&mut self) -> Result<(), SaveError> {
        self.cancel();
        let result =
            if self.conflict { Err(SaveError::ChangedOutside) } else { self.disk.save(self.document.text()) };
        self.conflict = matches!(result, Err(SaveError::ChangedOutside));
        self.status = result.as_ref().map_or_else(ToString::to_string, |()| "Saved.".to_owned());
        result.map(|()| self.saved = self.document.text().to_owned())
    }

    /// Settles a conflict: goes on with the unsaved work, or takes the file's text as a step that can be undone.
    pub fn settle_conflict(&mut self, keep_mine: bool) {
        if let Some(bytes) = self.disk.outside_change() {
            self.disk.acknowledge(bytes);
        }
        let Some(text) = self.disk.text() else {
            self.conflict = !keep_mine;
            self.status = "The file is no longer UTF-8 text.".to_owned();
            return;
        };
        self.conflict = false;
        self.saved = text.clone();
        self.cancel();
        self.replace_text(if keep_mine { self.document.text().to_owned() } else { text });
    }

    /// Lets unsaved work go, on leaving without saving.
    pub fn discard(&mut self) {
        _ = self.disk.keep_unsaved(None);
    }

    /// Takes in changes that other programs have made to the stage's file or to its game's.
    pub fn look_outside(&mut self) {
        if self.stroke.is_some() || !self.watch.has_changed() {
            return;
        }
        // Saving changes the folder, but only a change to something else calls for loading the game again.
        if self.loader.is_stale() || !self.faults.is_empty() {
            match StageLoader::at(self.disk.path()) {
                Ok(loader) => self.loader = loader,
                Err(faults) => return self.faults = faults.0,
            }
            self.rebuild();
            self.watch_sources();
        }
        if self.disk.outside_change().is_some() {
            self.conflict = self.is_modified();
            if !self.conflict {
                self.settle_conflict(false);
                self.status =
                    "The file was changed by another program, and has been loaded again.".to_owned();
            }
        }
    }

    fn replace_text(&mut self, text: String) {
        self.edit(|document| Some(std::mem::replace(document, Document::new(text))));
    }

    fn watch_sources(&mut self) {
        self.watch =
            Watch::new(self.stage.sources().into_iter().chain([self.disk.path().to_owned()]).collect());
    }

    fn travel(&mut self, way: fn(&mut history::History, &mut Document)) {
        self.cancel();
        way(&mut self.history, &mut self.document);
        self.rebuild();
        self.keep_unsaved();
    }

    /// Makes everything since the text was `before` one step of undo.
    fn commit(&mut self, before: &str) {
        self.selectables.take();
        self.history.record(before, self.document.text());
        self.keep_unsaved();
    }

    fn keep_unsaved(&mut self) {
        self.selection.take_if(|path| self.document.get(path).is_none());
        if let Err(error) = self.disk.keep_unsaved(self.is_modified().then(|| self.document.text())) {
            self.status = format!("Unsaved work cannot be kept safe from a crash: {error}");
        }
    }

    fn rebuild(&mut self) {
        let (stage, faults) = self.loader.draft(self.document.text());
        self.faults = faults;
        self.selectables = OnceCell::new();
        self.stage = stage.map_or_else(|| self.stage.clone(), Arc::new);
    }
}
