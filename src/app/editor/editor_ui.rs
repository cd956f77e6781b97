//! Everything that the window shows: the open game, its tabs, and any question or playtest over them.

use std::path::{Path, PathBuf};

use egui_file_dialog::FileDialog;

use super::campaign::CampaignPage;
use super::kind::KindPage;
use super::playtest::Playtest;
use super::project::{Naming, Project, Wanted};
use super::stage::StagePage;
use crate::content::Diagnostics;
use crate::editor::{Format, Page, RecentGames, Workspace};

pub(crate) struct EditorUi {
    pub project: Option<Project>,
    pub(super) tabs: Vec<Tab>,
    /// The pages that have been shown, with the present one last.
    pub(super) visited: Vec<Page>,
    pub(super) question: Option<Question>,
    pub(super) browsing: Option<(FileDialog, Wanted)>,
    pub(super) recent: RecentGames,
    /// What was last copied in a stage.
    pub(super) copied: Option<String>,
    pub playtest: Playtest,
    pub has_quit: bool,
}

pub(super) struct Tab {
    pub page: Page,
    pub content: Content,
}

pub(super) enum Content {
    Campaign(CampaignPage),
    Stage(Box<StagePage>),
    Kind(Box<KindPage>),
}

pub(super) enum Question {
    /// With the name so far.
    Name(Naming, String),
    /// What to do with unsaved work, before this.
    Unsaved(Exit),
    /// Something has gone wrong.
    Failure(String),
}

/// A way of leaving the open game.
#[derive(Clone)]
pub(crate) enum Exit {
    Quit,
    Open(PathBuf),
}

impl EditorUi {
    pub fn new(workspace: Option<Workspace>, recent: RecentGames) -> Self {
        let mut editor = Self {
            project: None,
            tabs: Vec::new(),
            visited: Vec::new(),
            question: None,
            browsing: None,
            copied: None,
            playtest: Playtest::default(),
            has_quit: false,
            recent,
        };
        workspace.into_iter().for_each(|workspace| editor.begin(workspace));
        editor
    }

    fn begin(&mut self, workspace: Workspace) {
        workspace.root().inspect(|root| self.recent.note(root));
        let game = workspace.root().map(|_| Page::game());
        let pages: Vec<_> =
            workspace.first_pages.iter().filter(|page| page.format != Format::Sheet).cloned().collect();
        self.project = Some(Project::new(workspace));
        self.tabs.clear();
        self.visited.clear();
        game.iter().chain(&pages).chain(pages.first()).for_each(|page| self.open(page));
    }

    pub fn page(&self) -> Option<&Page> {
        self.visited.last()
    }

    pub(super) fn tab(&mut self) -> Option<(&mut Tab, &mut Project)> {
        let page = self.visited.last()?;
        self.tabs.iter_mut().find(|tab| tab.page == *page).zip(self.project.as_mut())
    }

    /// Shows a page, in a new tab if it has none.
    pub fn open(&mut self, page: &Page) {
        self.finish_everything();
        let Some(project) = &mut self.project else { return };
        if let Err(faults) = project.workspace.open_page(page) {
            return self.fail(faults);
        }
        if self.tabs.iter().all(|tab| tab.page != *page) {
            let content = match project.workspace.stage(page) {
                Some(editor) => Content::Stage(StagePage::new(editor).into()),
                None if page.format == Format::Kind => Content::Kind(Box::default()),
                None => Content::Campaign(CampaignPage::default()),
            };
            self.tabs.push(Tab { page: page.clone(), content });
        }
        project.status.clear();
        self.visited.retain(|known| known != page);
        self.visited.push(page.clone());
    }

    /// Unsaved work in a tab that is closed is kept, and is saved with the rest. The first tab stays.
    pub(super) fn close(&mut self, page: &Page) {
        self.finish_everything();
        if self.tabs.first().is_some_and(|first| first.page != *page) {
            self.tabs.retain(|tab| tab.page != *page);
            self.visited.retain(|known| known != page);
        }
    }

    /// Ends any typing, drag or stroke.
    pub(super) fn finish_everything(&mut self) {
        let Some(project) = &mut self.project else { return };
        project.finish_typing();
        self.visited
            .last()
            .and_then(|page| project.workspace.stage_mut(page))
            .into_iter()
            .for_each(|it| it.finish());
        project.workspace.settle();
    }

    /// Leaves the open game, after asking about any unsaved work.
    pub fn leave(&mut self, exit: Exit) {
        self.finish_everything();
        self.playtest.game = None;
        if self.modified().is_empty() { self.go(exit) } else { self.question = Some(Question::Unsaved(exit)) }
    }

    pub(super) fn go(&mut self, exit: Exit) {
        match exit {
            Exit::Quit => self.has_quit = true,
            Exit::Open(path) => match Workspace::open(&path) {
                Ok(workspace) => self.begin(workspace),
                Err(faults) => self.fail(faults),
            },
        }
    }

    pub(super) fn fail(&mut self, faults: Diagnostics) {
        let lines: Vec<_> = faults.0.iter().take(8).map(|fault| fault.summary()).collect();
        self.question = Some(Question::Failure(lines.join("\n")));
    }

    pub(super) fn modified(&self) -> Vec<Page> {
        let drafts = self.project.iter().flat_map(|project| project.workspace.drafts());
        drafts.filter(|(_, draft)| draft.is_modified()).map(|(page, _)| page.clone()).collect()
    }

    /// Looks at the files and at the checker, and says whether there is anything new to show.
    pub fn poll(&mut self) -> bool {
        let Some((tab, project)) = self.tab() else { return false };
        let state = |workspace: &Workspace| {
            let drafts: Vec<_> =
                workspace.drafts().map(|(_, draft)| (draft.revision(), draft.has_conflict())).collect();
            (std::sync::Arc::as_ptr(workspace.game()), workspace.faults().len(), drafts)
        };
        let (_held, before) = (project.workspace.game().clone(), state(&project.workspace));
        project.workspace.look_outside();
        let is_checked =
            if let Content::Stage(stage) = &mut tab.content { stage.poll(project, &tab.page) } else { false };
        is_checked || before != state(&project.workspace)
    }

    /// Where a point is in one of the present stage's views, which has this room.
    #[cfg(test)]
    pub fn place_in(
        &mut self,
        view: crate::editor::stage::View,
        room: egui::Rect,
        point: glam::Vec3,
    ) -> Option<egui::Pos2> {
        let Content::Stage(stage) = &self.tab()?.0.content else { return None };
        Some(stage.views.viewport(view, room).project(point))
    }

    pub fn title(&self) -> String {
        let draft =
            self.project.as_ref().zip(self.page()).and_then(|(project, page)| project.workspace.draft(page));
        let star = if self.modified().is_empty() { "" } else { "* " };
        draft
            .map(|draft| draft.path())
            .map(Path::display)
            .map_or("ledgebrawl".to_owned(), |path| format!("{star}{path} - ledgebrawl"))
    }
}
