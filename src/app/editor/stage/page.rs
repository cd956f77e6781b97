//! What a stage's page keeps from frame to frame.

use std::collections::BTreeSet;

use glam::Vec2;

use super::profile::Profile;
use super::view::Views;
use crate::app::editor::browser::{Browser, Shelf};
use crate::app::editor::checker::Checker;
use crate::app::editor::project::Project;
use crate::editor::stage::{Sort, StageEditor, Tool};
use crate::editor::{Page, ValuePath, Workspace};

pub struct StagePage {
    pub views: Views,
    pub(super) profile: Profile,
    pub(super) browser: Browser,
    pub(super) checker: Checker,
    pub(super) shows_jumps: bool,
    pub(super) shows_trail: bool,
    /// Whether the time slider moves by itself.
    pub(super) is_running: bool,
    /// The sorts whose things are listed.
    pub(super) unfolded: BTreeSet<Sort>,
    /// The selection that the list was last scrolled to.
    pub(super) listed: Option<ValuePath>,
}

impl StagePage {
    pub fn new(editor: &StageEditor) -> Self {
        Self {
            views: Views::new(editor.stage()),
            profile: Profile::default(),
            browser: Browser::default(),
            checker: Checker::default(),
            shows_jumps: false,
            shows_trail: false,
            is_running: false,
            unfolded: BTreeSet::new(),
            listed: None,
        }
    }

    /// The ground that is pointed at.
    pub fn pointer(&self) -> Option<Vec2> {
        self.views.pointer.map(|pointer| pointer.at)
    }

    pub fn is_showing_music(&self) -> bool {
        self.browser.shelf == Shelf::Music
    }

    /// Says whether a check has finished.
    pub fn poll(&mut self, project: &mut Project, page: &Page) -> bool {
        let (hero, is_game_whole) = (project.hero(), project.workspace.faults().is_empty());
        let is_ready = |editor: &&mut StageEditor| {
            is_game_whole && editor.faults().is_empty() && !editor.is_busy() && !editor.draft.is_changing()
        };
        let editor = project.workspace.stage_mut(page).filter(is_ready);
        self.checker.poll(editor.as_ref().map(|editor| editor.stage()), self.shows_trail.then_some(hero))
    }

    /// Puts a picture in hand, as a layer if those are being browsed and otherwise as a prop.
    pub fn take_picture(&mut self, workspace: &mut Workspace, page: &Page, name: &str) {
        let artwork = workspace.catalogue().pictures.iter().find(|picture| picture.name == name).cloned();
        let usual_layers = workspace.usual_layers();
        let Some(editor) = workspace.stage_mut(page) else { return };
        self.select_tool(if self.browser.shelf == Shelf::Layers { Tool::Layer } else { Tool::Prop }, editor);
        editor.toolbox.in_front = artwork.as_ref().is_some_and(|artwork| artwork.list == Some("foreground"));
        editor.toolbox.artwork = artwork;
        editor.toolbox.usual_layers = usual_layers;
    }

    /// The browser turns to what the tool uses.
    pub(super) fn select_tool(&mut self, tool: Tool, editor: &mut StageEditor) {
        editor.finish();
        editor.toolbox.tool = tool;
        let shelf = match tool {
            Tool::Object | Tool::Wave => Shelf::Kinds,
            Tool::Prop => Shelf::Props,
            Tool::Layer => Shelf::Layers,
            _ if tool.lays_ground() || tool == Tool::Pit => Shelf::Materials,
            _ => self.browser.shelf,
        };
        if std::mem::replace(&mut self.browser.shelf, shelf) != shelf {
            self.browser.search.clear();
        }
    }
}
