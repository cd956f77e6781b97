//! The menus and their shortcuts.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Ui};

use super::EditorUi;
use crate::editor::Tool;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Save,
    Quit,
    Undo,
    Redo,
    Duplicate,
    Delete,
    Earlier,
    Later,
    Finish,
    Cancel,
    Higher,
    Lower,
    ZoomIn,
    ZoomOut,
    Home,
    Play,
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn with_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// Each command's menu, label and shortcut.
const COMMANDS: [(Command, &str, &str, KeyboardShortcut); 16] = [
    (Command::Save, "File", "Save", with_command(Key::S)),
    (Command::Quit, "File", "Quit", with_command(Key::Q)),
    (Command::Undo, "Edit", "Undo", with_command(Key::Z)),
    (Command::Redo, "Edit", "Redo", with_command(Key::Y)),
    (Command::Duplicate, "Edit", "Duplicate", with_command(Key::D)),
    (Command::Delete, "Edit", "Delete", plain(Key::Delete)),
    (Command::Earlier, "Edit", "Paint earlier", plain(Key::PageDown)),
    (Command::Later, "Edit", "Paint later", plain(Key::PageUp)),
    (Command::Finish, "Edit", "Finish the polygon", plain(Key::Enter)),
    (Command::Cancel, "Edit", "Cancel, or select the stage", plain(Key::Escape)),
    (Command::Higher, "Edit", "Higher ground", plain(Key::CloseBracket)),
    (Command::Lower, "Edit", "Lower ground", plain(Key::OpenBracket)),
    (Command::ZoomIn, "View", "Zoom in", plain(Key::Equals)),
    (Command::ZoomOut, "View", "Zoom out", plain(Key::Minus)),
    (Command::Home, "View", "Go to the start", plain(Key::Home)),
    (Command::Play, "Play", "Play from the pointer, or return", plain(Key::F5)),
];
const OTHER_REDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

impl EditorUi {
    pub(super) fn handle_shortcuts(&mut self, ui: &mut Ui) {
        if self.playtest.is_some() {
            // Every other key is the game's.
            let returns = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F5));
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
            if let Some(id) = ui.memory(|memory| memory.focused()) {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
            if returns {
                self.toggle_playtest(None);
            }
            return;
        }
        let typing = ui.ctx().egui_wants_keyboard_input();
        let listed = COMMANDS.map(|(command, _, _, shortcut)| (command, shortcut));
        for (command, shortcut) in [(Command::Redo, OTHER_REDO)].into_iter().chain(listed) {
            let is_live = !typing || matches!(command, Command::Save | Command::Quit);
            if is_live && ui.input_mut(|input| input.consume_shortcut(&shortcut)) {
                self.execute(command);
            }
        }
        for (tool, letter, _) in Tool::ALL.into_iter().filter(|_| !typing) {
            let key = Key::from_name(&letter.to_string());
            if key.is_some_and(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))) {
                self.select_tool(tool);
            }
        }
    }

    pub(super) fn select_tool(&mut self, tool: Tool) {
        self.editor.finish();
        self.editor.status.clear();
        self.editor.toolbox.tool = tool;
    }

    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            for menu in COMMANDS.chunk_by(|a, b| a.1 == b.1) {
                ui.menu_button(menu[0].1, |ui| {
                    for &(command, _, label, shortcut) in menu {
                        let button = Button::new(label).shortcut_text(ui.ctx().format_shortcut(&shortcut));
                        if ui.add_enabled(self.can(command), button).clicked() {
                            self.execute(command);
                        }
                    }
                });
            }
            let playing = self.playtest.is_some();
            ui.weak(if playing { "F5 returns to the editor." } else { "F5 plays from the pointer." });
        });
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.editor.can_undo_and_redo().0,
            Command::Redo => self.editor.can_undo_and_redo().1,
            Command::Duplicate | Command::Delete | Command::Earlier | Command::Later => {
                self.editor.selection.is_some()
            }
            Command::Finish => !self.editor.corners_so_far().is_empty(),
            _ => true,
        }
    }

    fn execute(&mut self, command: Command) {
        let editor = &mut self.editor;
        editor.status.clear();
        match command {
            Command::Save => {
                self.finish_typing();
                _ = self.editor.save();
            }
            Command::Quit => self.request_close(),
            Command::Undo => editor.undo(),
            Command::Redo => editor.redo(),
            Command::Duplicate => editor.duplicate(),
            Command::Delete => editor.delete(),
            Command::Earlier => editor.reorder(-1),
            Command::Later => editor.reorder(1),
            Command::Finish => editor.finish(),
            Command::Cancel if editor.is_busy() => editor.cancel(),
            Command::Cancel => editor.selection = None,
            Command::Higher => editor.toolbox.height = editor.toolbox.height.saturating_add(8),
            Command::Lower => editor.toolbox.height = editor.toolbox.height.saturating_sub(8),
            Command::ZoomIn => self.views.zoom_by(1),
            Command::ZoomOut => self.views.zoom_by(-1),
            Command::Home => self.views.look_at(editor.stage().start.unwrap_or_default()),
            Command::Play => self.toggle_playtest(self.views.pointer),
        }
    }
}
