//! What keys and menus do to a stage.

use egui::{Key, Modifiers, Ui};
use glam::Vec2;

use super::StagePage;
use crate::app::editor::project::Project;
use crate::editor::Page;
use crate::editor::stage::{StageEditor, Tool};
use crate::terrain::MAX_HEIGHT;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::NEG_X),
    (Key::ArrowRight, Vec2::X),
    (Key::ArrowUp, Vec2::NEG_Y),
    (Key::ArrowDown, Vec2::Y),
];

#[derive(Clone, Copy, PartialEq)]
pub enum StageCommand {
    Duplicate,
    Delete,
    SelectAll,
    Reorder(isize),
    Finish,
    Cancel,
    /// Changes the height of new ground.
    Raise(i16),
    Zoom(isize),
    Home,
    ShowJumps,
    ShowTrail,
}

impl StageCommand {
    pub fn is_possible(self, editor: &StageEditor) -> bool {
        match self {
            Self::Duplicate | Self::Delete => !editor.selection.is_empty(),
            Self::Reorder(_) => editor.selection.len() == 1,
            Self::Finish => !editor.corners_so_far().is_empty(),
            _ => true,
        }
    }
}

impl StagePage {
    pub fn execute(&mut self, command: StageCommand, editor: &mut StageEditor) {
        match command {
            StageCommand::Duplicate => editor.duplicate(),
            StageCommand::Delete => editor.delete(),
            StageCommand::SelectAll => editor.select_all(),
            StageCommand::Reorder(way) => editor.reorder(way),
            StageCommand::Finish => editor.finish(),
            StageCommand::Cancel if editor.is_busy() => editor.cancel(),
            StageCommand::Cancel => {
                editor.selection.clear();
                editor.toolbox.tool = Tool::Select;
            }
            StageCommand::Raise(by) => {
                editor.toolbox.height = (editor.toolbox.height + by).clamp(-MAX_HEIGHT, MAX_HEIGHT)
            }
            StageCommand::Zoom(notches) => self.views.zoom_by(notches),
            StageCommand::Home => self.views.look_at(editor.stage().start.unwrap_or_default()),
            StageCommand::ShowJumps => self.shows_jumps ^= true,
            StageCommand::ShowTrail => self.shows_trail ^= true,
        }
    }

    /// Pastes at the pointer, or else in the middle of the view.
    pub fn paste(&mut self, text: &str, editor: &mut StageEditor) {
        if editor.paste(text, Some(self.pointer().unwrap_or(self.views.middle()))) {
            editor.toolbox.tool = Tool::Select;
        } else {
            editor.draft.news = Some("What was copied is not things of a stage.".to_owned());
        }
    }

    /// The tools' letters, and the arrows, which nudge by a pixel or with Shift by the grid.
    pub fn handle_keys(&mut self, ui: &Ui, project: &mut Project, page: &Page) {
        let Some(editor) = project.workspace.stage_mut(page) else { return };
        let presses = |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        for (tool, letter, _) in Tool::ALL {
            if Key::from_name(&letter.to_string()).is_some_and(|key| presses(Modifiers::NONE, key) > 0) {
                project.status.clear();
                self.select_tool(tool, editor);
            }
        }
        for (key, way) in ARROWS {
            let steps =
                presses(Modifiers::SHIFT, key) * editor.toolbox.snap as usize + presses(Modifiers::NONE, key);
            if steps > 0 {
                editor.nudge(way * steps as f32);
            }
        }
    }
}
