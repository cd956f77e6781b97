//! Draws the editor when something has changed, and otherwise sleeps.

use std::time::{Duration, Instant};

use ggez::winit::event::WindowEvent;
use ggez::{Context, GameResult};
use glam::IVec2;

use super::editor_ui::{EditorUi, Exit};
use super::gui::Gui;
use crate::app::window::{self, App, Size, WindowError, WindowState};
use crate::editor::{RecentGames, Workspace};

/// How often files, and the checker's thread, are polled.
const POLL: Duration = Duration::from_millis(80);
/// The least time between two frames.
const FRAME: Duration = Duration::from_millis(8);

pub fn edit(workspace: Option<Workspace>) -> Result<(), WindowError> {
    window::run("ledgebrawl", Size::Points { least: IVec2::new(900, 520) }, |context| {
        Ok(EditorWindow {
            gui: Gui::new(context),
            editor: EditorUi::new(workspace, RecentGames::usual()),
            title: String::new(),
            drawn_at: Instant::now(),
            polled_at: Instant::now(),
            idle_for: Duration::ZERO,
        })
    })
}

struct EditorWindow {
    gui: Gui,
    editor: EditorUi,
    title: String,
    drawn_at: Instant,
    polled_at: Instant,
    /// How long after `drawn_at` the next frame is wanted.
    idle_for: Duration,
}

impl App for EditorWindow {
    fn on_event(&mut self, context: &mut Context, event: &WindowEvent) {
        if *event == WindowEvent::CloseRequested {
            self.editor.leave(Exit::Quit);
        }
        self.editor.playtest.on_event(event);
        if self.gui.on_event(context, event) {
            self.idle_for = Duration::ZERO;
        }
    }

    fn update(&mut self, context: &mut Context, view: WindowState) -> GameResult<Option<Duration>> {
        let editor = &mut self.editor;
        let is_due = self.polled_at.elapsed() >= POLL;
        if is_due {
            self.polled_at = Instant::now();
        }
        let has_played =
            editor.project.as_mut().is_some_and(|it| editor.playtest.catch_up(it, view.has_focus));
        if (is_due && editor.poll()) | has_played | self.gui.is_stirred() {
            self.idle_for = Duration::ZERO;
        }
        if view.is_visible && (has_played || self.drawn_at.elapsed() >= self.idle_for.max(FRAME)) {
            self.drawn_at = Instant::now();
            self.idle_for = self.gui.show(context, |ui| editor.lay_out(ui))?;
        }
        if std::mem::replace(&mut self.title, editor.title()) != self.title {
            context.gfx.set_window_title(&self.title.replace(char::is_control, " "));
        }
        let until_frame = self.idle_for.max(FRAME).saturating_sub(self.drawn_at.elapsed());
        let sleep = editor.playtest.time_to_spare().unwrap_or(POLL).min(if view.is_visible {
            until_frame
        } else {
            POLL
        });
        Ok((!editor.has_quit).then_some(sleep))
    }
}
