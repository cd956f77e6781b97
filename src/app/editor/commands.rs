//! The menus and their shortcuts.

use egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Ui};

use super::editor_ui::{Content, EditorUi, Exit};
use super::project::{Naming, Wanted};
use super::stage::StageCommand;
use crate::editor::{Page, Template, Travel};

#[derive(Clone, Copy, PartialEq)]
enum Command {
    New,
    NewGame,
    OpenGame,
    Import,
    Save,
    DuplicateFile,
    Rename,
    Close,
    Quit,
    Travel(Travel),
    Cut,
    Copy,
    Paste,
    Stage(StageCommand),
    NextTab,
    Play,
}

const fn plain(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::NONE, key))
}

const fn with_command(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

/// Each command's menu, label and shortcut.
const COMMANDS: [(Command, &str, &str, Option<KeyboardShortcut>); 30] = [
    (Command::New, "File", "New stage or kind…", with_command(Key::N)),
    (Command::DuplicateFile, "File", "Duplicate this file…", None),
    (Command::Rename, "File", "Rename this file…", plain(Key::F2)),
    (Command::Import, "File", "Add a picture or a sound…", with_command(Key::I)),
    (Command::Save, "File", "Save everything", with_command(Key::S)),
    (Command::Close, "File", "Close this tab", with_command(Key::W)),
    (Command::NewGame, "File", "New game…", None),
    (Command::OpenGame, "File", "Open a game…", with_command(Key::O)),
    (Command::Quit, "File", "Quit", with_command(Key::Q)),
    (Command::Travel(Travel::Undo), "Edit", "Undo", with_command(Key::Z)),
    (Command::Travel(Travel::Redo), "Edit", "Redo", with_command(Key::Y)),
    (Command::Cut, "Edit", "Cut", with_command(Key::X)),
    (Command::Copy, "Edit", "Copy", with_command(Key::C)),
    (Command::Paste, "Edit", "Paste", with_command(Key::V)),
    (Command::Stage(StageCommand::Duplicate), "Edit", "Duplicate", with_command(Key::D)),
    (Command::Stage(StageCommand::Delete), "Edit", "Delete", plain(Key::Delete)),
    (Command::Stage(StageCommand::SelectAll), "Edit", "Select all", with_command(Key::A)),
    (Command::Stage(StageCommand::Reorder(-1)), "Edit", "Paint earlier", plain(Key::PageDown)),
    (Command::Stage(StageCommand::Reorder(1)), "Edit", "Paint later", plain(Key::PageUp)),
    (Command::Stage(StageCommand::Finish), "Edit", "Finish the polygon", plain(Key::Enter)),
    (Command::Stage(StageCommand::Cancel), "Edit", "Cancel, or select the stage", plain(Key::Escape)),
    (Command::Stage(StageCommand::Raise(8)), "Edit", "Higher ground", plain(Key::CloseBracket)),
    (Command::Stage(StageCommand::Raise(-8)), "Edit", "Lower ground", plain(Key::OpenBracket)),
    (Command::Stage(StageCommand::Zoom(1)), "View", "Zoom in", plain(Key::Equals)),
    (Command::Stage(StageCommand::Zoom(-1)), "View", "Zoom out", plain(Key::Minus)),
    (Command::Stage(StageCommand::Home), "View", "Go to the start", plain(Key::Home)),
    (Command::Stage(StageCommand::ShowJumps), "View", "Jumps from the pointer", plain(Key::J)),
    (Command::Stage(StageCommand::ShowTrail), "View", "The bot's path", plain(Key::M)),
    (Command::NextTab, "View", "Next tab", Some(KeyboardShortcut::new(Modifiers::CTRL, Key::Tab))),
    (Command::Play, "View", "Play from the pointer, or return", plain(Key::F5)),
];
/// Shortcuts that the menus do not show. A Mac's delete key is Backspace.
const OTHERS: [(Command, KeyboardShortcut); 2] = [
    (Command::Travel(Travel::Redo), KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z)),
    (Command::Stage(StageCommand::Delete), KeyboardShortcut::new(Modifiers::NONE, Key::Backspace)),
];

impl EditorUi {
    pub(super) fn handle_shortcuts(&mut self, ui: &mut Ui) {
        if self.playtest.game.is_some() {
            // Every other key is the game's.
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F5)) {
                self.playtest.game = None;
            }
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
            return ui
                .memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        }
        let is_typing = ui.ctx().egui_wants_keyboard_input() || egui::Popup::is_any_open(ui.ctx());
        let listed = COMMANDS.into_iter().filter_map(|(command, _, _, shortcut)| Some((command, shortcut?)));
        for (command, shortcut) in OTHERS.into_iter().chain(listed) {
            let is_live = !is_typing || matches!(command, Command::Save | Command::Quit | Command::Play);
            if is_live && self.can(command) && ui.input_mut(|input| input.consume_shortcut(&shortcut)) {
                self.execute(command, ui);
            }
        }
        if is_typing {
            return;
        }
        // The window turns the clipboard's keys into events of their own.
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Cut => self.execute(Command::Cut, ui),
                Event::Copy => self.execute(Command::Copy, ui),
                Event::Paste(text) => {
                    self.copied = Some(text);
                    self.execute(Command::Paste, ui);
                }
                _ => {}
            }
        }
        if let Some((tab, project)) = self.tab() {
            match &mut tab.content {
                Content::Stage(stage) => stage.handle_keys(ui, project, &tab.page),
                Content::Kind(kind) => kind.handle_keys(ui),
                Content::Campaign(_) => {}
            }
        }
    }

    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            for menu in COMMANDS.chunk_by(|a, b| a.1 == b.1) {
                ui.menu_button(menu[0].1, |ui| {
                    for &(command, _, label, shortcut) in menu {
                        let keys = shortcut.map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
                        if ui.add_enabled(self.can(command), Button::new(label).shortcut_text(keys)).clicked()
                        {
                            self.execute(command, ui);
                        }
                        if command == Command::OpenGame && !self.recent.folders.is_empty() {
                            ui.menu_button("Recent games", |ui| self.recent_games(ui));
                        }
                    }
                });
            }
            if self.playtest.game.is_some() {
                ui.weak("F5 returns to the editor.");
            }
        });
    }

    fn can(&self, command: Command) -> bool {
        let (Some(project), Some(page)) = (&self.project, self.page()) else {
            return matches!(command, Command::NewGame | Command::OpenGame | Command::Quit);
        };
        let (stage, is_game) = (project.workspace.stage(page), project.workspace.root().is_some());
        match command {
            Command::Play | Command::Quit => true,
            _ if self.playtest.game.is_some() => false,
            Command::New => is_game,
            Command::DuplicateFile | Command::Rename => {
                is_game && *page == Page::named(page.format, page.name())
            }
            Command::Travel(way) => self.next_to_travel(way).is_some(),
            Command::Cut | Command::Copy => stage.is_some_and(|stage| !stage.selection.is_empty()),
            Command::Paste => stage.is_some() && self.copied.is_some(),
            Command::Stage(command) => stage.is_some_and(|stage| command.is_possible(stage)),
            _ => true,
        }
    }

    /// The file whose step undo or redo would take back: the page's own, or its kind's sheet.
    fn next_to_travel(&self, way: Travel) -> Option<Page> {
        let (workspace, page) = (&self.project.as_ref()?.workspace, self.page()?);
        let sheet = workspace.sheet_page(page);
        let steps = [page.clone()].into_iter().chain(sheet).filter_map(|page| {
            let draft = workspace.draft(&page)?;
            let under_way = (draft.is_changing() && way == Travel::Undo).then_some(u64::MAX);
            Some((under_way.or(draft.next_step(way))?, page))
        });
        steps.max().map(|(_, page)| page)
    }

    fn execute(&mut self, command: Command, ui: &Ui) {
        if !self.can(command) {
            return;
        }
        self.project.iter_mut().for_each(|project| project.status.clear());
        let page = self.page().cloned().unwrap_or_else(Page::game);
        match command {
            Command::New => self.ask_name(Naming::New(Template::Stage)),
            Command::NewGame => self.ask_new_game(),
            Command::OpenGame => self.browse(Wanted::Game),
            Command::Import => self.browse(Wanted::File),
            Command::Save => _ = self.save(),
            Command::DuplicateFile => self.ask_name(Naming::Duplicate(page)),
            Command::Rename => self.ask_name(Naming::Rename(page)),
            Command::Close => self.close(&page),
            Command::Quit => self.leave(Exit::Quit),
            Command::Travel(way) => {
                self.finish_everything();
                if let Some((page, project)) = self.next_to_travel(way).zip(self.project.as_mut()) {
                    project.workspace.draft_mut(&page).into_iter().for_each(|draft| draft.travel(way));
                }
            }
            Command::Cut | Command::Copy => {
                self.copied =
                    self.project.as_ref().and_then(|project| project.workspace.stage(&page)?.copy());
                self.copied.clone().into_iter().for_each(|text| ui.copy_text(text));
                if command == Command::Cut {
                    self.execute(Command::Stage(StageCommand::Delete), ui);
                }
            }
            Command::Paste | Command::Stage(_) => {
                let copied = self.copied.clone().unwrap_or_default();
                if let Some((tab, project)) = self.tab()
                    && let (Content::Stage(stage), Some(editor)) =
                        (&mut tab.content, project.workspace.stage_mut(&page))
                {
                    if let Command::Stage(command) = command {
                        stage.execute(command, editor)
                    } else {
                        stage.paste(&copied, editor)
                    }
                }
            }
            Command::NextTab => {
                let tabs = self.tabs.iter().map(|tab| &tab.page).cycle();
                tabs.skip_while(|known| **known != page)
                    .nth(1)
                    .cloned()
                    .into_iter()
                    .for_each(|next| self.open(&next));
            }
            Command::Play if self.playtest.game.take().is_some() => {}
            Command::Play => {
                let at = self.tab().and_then(|(tab, _)| {
                    if let Content::Stage(it) = &tab.content { it.pointer() } else { None }
                });
                self.play(at);
            }
        }
    }
}
