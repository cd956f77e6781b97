//! Lays out the window, and does what its pages ask for.

use std::path::Path;

use egui::{Align, CentralPanel, Layout, Panel, Ui};

use super::editor_ui::{Content, EditorUi, Question};
use super::project::Request;
use super::theme::{icon, icon_button, named};
use crate::editor::{Format, Import, Page};

impl EditorUi {
    pub fn lay_out(&mut self, ui: &mut Ui) {
        let is_asking = self.question.is_some() || self.browsing.is_some() || self.conflict().is_some();
        if !is_asking {
            self.handle_shortcuts(ui);
            let dropped = ui.input(|input| input.raw.dropped_files.clone());
            dropped.iter().filter_map(|file| file.path.as_deref()).for_each(|path| self.take_in(path));
        }
        Panel::top("menus").show(ui, |ui| {
            self.menu_bar(ui);
            if self.project.is_some() && self.playtest.game.is_none() {
                self.tab_bar(ui);
            }
        });
        if self.playtest.game.is_some() {
            CentralPanel::default().show(ui, |ui| self.playtest.show(ui));
        } else if let Some((tab, project)) = self.tab() {
            project.workspace.refresh();
            if ui.input(|input| input.pointer.any_pressed()) {
                project.status.clear();
            }
            Panel::bottom("status").show(ui, |ui| {
                ui.horizontal(|ui| {
                    let hint = match &tab.content {
                        Content::Stage(stage) => stage.status(ui, project, &tab.page),
                        Content::Kind(kind) => kind.hint(),
                        Content::Campaign(_) => {
                            "Click a stage or a kind to open it. Ctrl+S saves everything."
                        }
                    };
                    if project.status.is_empty() { ui.weak(hint) } else { ui.strong(&project.status) }
                })
            });
            ui.push_id(&tab.page, |ui| match &mut tab.content {
                Content::Campaign(campaign) => campaign.show(ui, project, &tab.page),
                Content::Stage(stage) => stage.show(ui, project, &tab.page),
                Content::Kind(kind) => kind.show(ui, project, &tab.page),
            });
            self.wind_up(ui);
        } else {
            CentralPanel::default().show(ui, |ui| self.welcome(ui));
        }
        self.dialogs(ui);
    }

    /// Ends what the user has let go of, and does what the page has asked for.
    fn wind_up(&mut self, ui: &Ui) {
        let Some(project) = &mut self.project else { return };
        project.typing.take_if(|_| ui.input(|input| input.key_pressed(egui::Key::Escape)));
        let focused = ui.memory(|memory| memory.focused());
        if project.typing.as_ref().is_some_and(|typing| Some(typing.field) != focused) {
            project.finish_typing();
            ui.request_repaint();
        }
        if focused.is_none() && !ui.input(|input| input.pointer.any_down()) {
            project.workspace.settle();
        }
        if let Some(news) = project.workspace.drafts_mut().filter_map(|(_, draft)| draft.news.take()).last() {
            project.status = news;
            ui.request_repaint();
        }
        for request in std::mem::take(&mut project.requests) {
            match request {
                Request::Open(page) => self.open(&page),
                Request::Name(naming) => self.ask_name(naming),
                Request::Browse(wanted) => self.browse(wanted),
                Request::Play => self.play(None),
            }
            ui.request_repaint();
        }
    }

    fn tab_bar(&mut self, ui: &mut Ui) {
        let (modified, current) = (self.modified(), self.page().cloned());
        let Some(project) = &mut self.project else { return };
        let mut closed = None;
        ui.allocate_ui_with_layout(
            [ui.available_width(), 22.0].into(),
            Layout::right_to_left(Align::Center),
            |ui| {
                project.play_controls(ui);
                ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                    for (number, page) in self.tabs.iter().map(|tab| &tab.page).enumerate() {
                        let sheet = project.workspace.sheet_page(page);
                        let is_modified =
                            modified.iter().any(|other| other == page || Some(other) == sheet.as_ref());
                        let (sign, name) = match page.format {
                            Format::Game => (icon::GAME_CONTROLLER, &*project.workspace.game().title),
                            Format::Stage => (icon::MOUNTAINS, page.name()),
                            Format::Kind | Format::Sheet => (icon::PERSON_SIMPLE_RUN, page.name()),
                        };
                        let text = format!("{sign} {name}{}", if is_modified { " *" } else { "" });
                        let tab = named(
                            ui.selectable_label(current.as_ref() == Some(page), text),
                            format_args!("Tab {}", page.name()),
                        );
                        project.requests.extend(
                            tab.on_hover_text(&page.path).clicked().then(|| Request::Open(page.clone())),
                        );
                        if number > 0
                            && named(icon_button(ui, icon::X, "Close"), format_args!("Close {}", page.name()))
                                .clicked()
                        {
                            closed = Some(page.clone());
                        }
                        ui.separator();
                    }
                });
            },
        );
        closed.into_iter().for_each(|page| self.close(&page));
    }

    /// Opens a game or one of its files, or copies a picture or a sound into the game for the present page.
    pub(super) fn take_in(&mut self, path: &Path) {
        let is_ours = crate::content::Game::is_at(path) || path.extension().is_some_and(|it| it == "ron");
        let Some((tab, project)) = self.tab().filter(|_| !is_ours) else {
            return self.leave(super::editor_ui::Exit::Open(path.to_owned()));
        };
        let workspace = &mut project.workspace;
        let taken = Import::of(path).and_then(|sort| match (&mut tab.content, sort) {
            (content, Import::Sound) => {
                let is_music = matches!(content, Content::Stage(stage) if stage.is_showing_music());
                let folder = if is_music { "music" } else { "sounds" };
                workspace
                    .import_sound(path, folder)
                    .map(|name| format!("`{name}` is now among the {folder}."))
            }
            (Content::Kind(kind), _) => {
                kind.start_afresh();
                workspace
                    .import_sheet(&tab.page, path)
                    .map(|()| "Check how it is cut, and drag its origin to its feet.".to_owned())
            }
            (content, Import::Picture) => workspace.import_picture(path, "scenery").map(|name| {
                if let Content::Stage(stage) = content {
                    stage.take_picture(workspace, &tab.page, &name);
                }
                format!("`{name}` is now in the game.")
            }),
            _ => Err(std::io::Error::other("it can be a kind's sheet; open the kind first")),
        });
        match taken {
            Ok(news) => project.status = news,
            Err(why) => {
                self.question = Some(Question::Failure(format!("Cannot use {}: {why}.", path.display())))
            }
        }
    }

    /// Plays the stage that was last shown, or else the game's first. A hero's page plays as that hero.
    pub(super) fn play(&mut self, at: Option<glam::Vec2>) {
        self.finish_everything();
        let Some(project) = &mut self.project else { return };
        let (game, workspace) = (project.workspace.game().clone(), &mut project.workspace);
        let hero = self
            .visited
            .last()
            .and_then(|page| workspace.kind(page))
            .filter(|it| it.is_fighter() && it.minds.is_empty());
        project.hero = hero.map(|hero| hero.name.clone()).or(project.hero.take());
        let chapters =
            game.campaign.chapters.iter().map(|chapter| Page::named(Format::Stage, &chapter.stage));
        let own = chapters
            .chain(workspace.catalogue().pages.clone())
            .filter(|page| workspace.catalogue().pages.contains(page));
        let stage = self.visited.iter().rev().cloned().chain(own).find(|page| page.format == Format::Stage);
        let stage = stage
            .filter(|page| workspace.open_page(page).is_ok())
            .ok_or("There is no stage to play.".to_owned());
        project.status =
            stage.and_then(|page| self.playtest.start(project, &page, at)).err().unwrap_or_default();
    }
}
