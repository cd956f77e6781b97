//! A stage's text, and the stage that is loaded from it after every change.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;

use super::toolbox::Stroke;
use super::{Selectable, Sort, Toolbox};
use crate::content::{Diagnostic, Diagnostics, KindId, Stage, StageLoader};
use crate::editor::{Document, Draft, ValuePath};
use crate::sim::{Camera, Setup, World};

pub(crate) struct StageEditor {
    pub draft: Draft,
    pub toolbox: Toolbox,
    /// The shapes, objects and other things that are selected.
    pub selection: Vec<ValuePath>,
    /// The sorts of thing that are not drawn, and those that cannot be picked.
    pub hidden: BTreeSet<Sort>,
    pub locked: BTreeSet<Sort>,
    /// The tick at which lifts and pictures are shown.
    pub time: u32,
    /// The view that layers are shown as seen from.
    pub camera: Camera,
    /// The ends of the line that the side profile is along.
    pub profile: Option<[Vec2; 2]>,
    loader: StageLoader,
    /// The revision of the text that the stage was last loaded from, with this loader.
    loaded: Option<u64>,
    /// The last version that could be drawn.
    pub(super) stage: Arc<Stage>,
    faults: Vec<Diagnostic>,
    pub(super) selectables: OnceCell<Vec<Selectable>>,
    pub(super) stroke: Option<Stroke>,
}

impl StageEditor {
    pub(in crate::editor) fn new(draft: Draft, loader: StageLoader) -> Result<Self, Diagnostics> {
        let (stage, faults) = loader.draft(draft.document().text());
        let stage = Arc::new(stage.ok_or_else(|| Diagnostics(faults.clone()))?);
        Ok(Self {
            toolbox: Toolbox { trace_tops: stage.scenery.backdrop.is_some(), ..Toolbox::default() },
            selection: Vec::new(),
            hidden: BTreeSet::new(),
            locked: BTreeSet::new(),
            time: 0,
            camera: Camera::arriving_at(stage.start.unwrap_or_default(), None, &stage),
            profile: None,
            loaded: Some(draft.revision()),
            selectables: OnceCell::new(),
            stroke: None,
            draft,
            loader,
            stage,
            faults,
        })
    }

    pub fn document(&self) -> &Document {
        self.draft.document()
    }

    /// The stage, or as much of it as could last be made. It is a new one after every change.
    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    /// The stage as it is shown, with a hero at its start.
    pub fn still(&self, hero: KindId, has_objects: bool) -> World {
        // A stage that could not be loaded again may be of a game with fewer kinds.
        let is_hero = self.stage.library.kinds().nth(hero.index()).is_some_and(|(_, kind)| kind.is_fighter());
        let setup = if is_hero { Setup::as_hero(&self.stage.game, hero, 1) } else { Setup::default() };
        World::still(self.stage.clone(), setup, (self.time, self.camera), has_objects)
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    pub fn is_busy(&self) -> bool {
        self.stroke.is_some()
    }

    /// Makes a change as one step of undo. If it gives `None`, nothing changes.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> Option<T>) -> Option<T> {
        self.cancel();
        let result = self.draft.edit(change);
        self.refresh();
        result
    }

    /// Drops the stroke, and whatever it has done.
    pub fn cancel(&mut self) {
        if self.stroke.take().is_some() {
            self.draft.revert();
            self.refresh();
        }
    }

    pub(in crate::editor) fn set_loader(&mut self, loader: StageLoader) {
        self.loader = loader;
        self.loaded = None;
    }

    /// Loads the stage again if its text or its game has changed.
    pub fn refresh(&mut self) {
        if self.loaded.replace(self.draft.revision()) == self.loaded {
            return;
        }
        let (stage, faults) = self.loader.draft(self.draft.document().text());
        self.faults = faults;
        self.stage = stage.map_or_else(|| self.stage.clone(), Arc::new);
        self.selection.retain(|path| self.draft.document().get(path).is_some());
        // In a stroke only the selection changes, and a large stage has no time to find everything again.
        if let Some(things) = self.selectables.take().filter(|_| self.is_busy()) {
            self.selectables = self.with_selection_afresh(things).into();
        }
    }
}
