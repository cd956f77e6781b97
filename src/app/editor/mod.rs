//! The editor's window.

mod commands;
mod gui;
mod overlay;
mod panels;
mod properties;
mod view;

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use egui::{CentralPanel, Panel, TextureHandle, Ui};
use ggez::winit::event::WindowEvent;
use ggez::{Context, GameResult};
use glam::{IVec2, Vec2};

use super::pads::Pads;
use super::play_window::PlayWindow;
use super::window::{self, App, Size, WindowError, WindowState};
use crate::check::{Verdict, examine};
use crate::content::Stage;
use crate::editor::{Editor, ValuePath};
use crate::game::{Arcade, Store};
use crate::replay::Recorder;
use crate::sim::{Setup, World};

/// How often files, and the checker's thread, are polled.
const POLL: Duration = Duration::from_millis(80);
/// The least time between two frames.
const FRAME: Duration = Duration::from_millis(8);

pub fn edit(editor: Editor) -> Result<(), WindowError> {
    window::run("ledgebrawl", Size::Points { least: IVec2::new(800, 480) }, |context| {
        let editor_ui = EditorUi {
            views: view::Views::new(editor.stage()),
            checker: Checker::default(),
            playtest: None,
            pads: None,
            typing: None,
            listed: None,
            leaving: Leaving::No,
            editor,
        };
        Ok(EditorWindow {
            gui: gui::Gui::new(context),
            editor_ui,
            title: String::new(),
            drawn_at: Instant::now(),
            polled_at: Instant::now(),
            idle_for: Duration::ZERO,
        })
    })
}

struct EditorWindow {
    gui: gui::Gui,
    editor_ui: EditorUi,
    title: String,
    drawn_at: Instant,
    polled_at: Instant,
    /// How long after `drawn_at` the next frame is wanted.
    idle_for: Duration,
}

/// Everything that the panels show and change.
struct EditorUi {
    editor: Editor,
    views: view::Views,
    checker: Checker,
    /// The stage being played, and the texture that shows it.
    playtest: Option<(PlayWindow, Option<TextureHandle>)>,
    /// Opened for the first playtest, and kept for the rest.
    pads: Option<Pads>,
    /// The value that is being typed, and the text so far.
    typing: Option<(ValuePath, String)>,
    /// The selection that the list of things was last scrolled to.
    listed: Option<ValuePath>,
    leaving: Leaving,
}

#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    No,
    /// Once the user has said what to do with unsaved work.
    Asking,
    Yes,
}

/// Examines the stage on another thread, so that drawing never waits for it.
#[derive(Default)]
struct Checker {
    verdict: Arc<Verdict>,
    examined: Option<Arc<Stage>>,
    running: Option<JoinHandle<Verdict>>,
}

impl Checker {
    /// Whether the verdict is on the stage as it now is.
    fn is_done(&self, editor: &Editor) -> bool {
        self.running.is_none()
            && self.examined.as_ref().is_some_and(|stage| Arc::ptr_eq(stage, editor.stage()))
    }

    /// Collects a finished check, starts another if the stage has changed, and says whether one finished.
    fn poll(&mut self, editor: &Editor) -> bool {
        let finished = self.running.take_if(|thread| thread.is_finished()).map(|thread| {
            self.verdict = Arc::new(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        if !self.is_done(editor) && self.running.is_none() && !editor.is_busy() {
            let stage = self.examined.insert(editor.stage().clone()).clone();
            let valid = editor.faults().is_empty();
            self.running =
                Some(std::thread::spawn(move || if valid { examine(&stage) } else { Verdict::default() }));
        }
        finished.is_some()
    }
}

impl EditorUi {
    fn lay_out(&mut self, ui: &mut Ui) {
        if !self.editor.has_conflict() && self.leaving == Leaving::No {
            self.handle_shortcuts(ui);
        }
        Panel::top("menus").show(ui, |ui| self.menu_bar(ui));
        if let Some((window, texture)) = &mut self.playtest {
            gui::upload(texture, ui.ctx(), window.picture());
            if let Some(texture) = texture {
                CentralPanel::default().show(ui, |ui| show_whole(ui, texture));
            }
        } else {
            Panel::bottom("status").show(ui, |ui| self.status_bar(ui));
            Panel::left("tools").exact_size(172.0).resizable(false).show(ui, |ui| self.toolbox(ui));
            Panel::right("properties").default_size(300.0).show(ui, |ui| self.properties(ui));
            Panel::bottom("findings").exact_size(76.0).resizable(false).show(ui, |ui| self.findings(ui));
            CentralPanel::no_frame()
                .show(ui, |ui| self.views.show(ui, &mut self.editor, &self.checker.verdict));
        }
        self.dialogs(ui);
    }

    /// Starts a playtest at a place or at the stage's start, or ends the one that is running.
    fn toggle_playtest(&mut self, at: Option<Vec2>) {
        self.editor.finish();
        if self.playtest.take().is_some() {
            return;
        }
        let Some(stage) = self.editor.playable().cloned() else {
            return self.editor.status = "Mend the errors before playing.".to_owned();
        };
        match World::new(stage.clone(), Setup { at, ..Setup::default() }) {
            Ok(world) => {
                let mut arcade = Arcade::for_stage(world, Store::of(&stage.game), Recorder::default());
                arcade.follow(stage);
                self.pads = self.pads.take().or_else(Pads::open);
                self.pads.iter_mut().for_each(Pads::discard_events);
                self.playtest = Some((PlayWindow::new(arcade), None));
            }
            Err(why) => self.editor.status = why.to_string(),
        }
    }

    fn request_close(&mut self) {
        self.finish_typing();
        self.editor.finish();
        self.playtest = None;
        self.leaving = if self.editor.is_modified() { Leaving::Asking } else { Leaving::Yes };
    }
}

/// Shows a texture in the middle, at the largest whole scale that fits.
fn show_whole(ui: &mut Ui, texture: &TextureHandle) {
    let (room, dots) = (ui.available_size(), ui.pixels_per_point());
    let scale = (room * dots / texture.size_vec2()).min_elem().floor().max(1.0) / dots;
    ui.centered_and_justified(|ui| ui.image((texture.id(), texture.size_vec2() * scale)));
}

impl App for EditorWindow {
    fn on_event(&mut self, context: &mut Context, event: &WindowEvent) {
        if *event == WindowEvent::CloseRequested {
            self.editor_ui.request_close();
        }
        if let Some((window, _)) = &mut self.editor_ui.playtest {
            window.on_event(event);
        }
        if self.gui.on_event(context, event) {
            self.idle_for = Duration::ZERO;
        }
    }

    fn update(&mut self, context: &mut Context, view: WindowState) -> GameResult<Option<Duration>> {
        let (editor_ui, visible) = (&mut self.editor_ui, view.is_visible);
        let mut changed = editor_ui.checker.poll(&editor_ui.editor);
        if self.polled_at.elapsed() >= POLL {
            let state =
                |editor: &Editor| (Arc::as_ptr(editor.stage()), editor.has_conflict(), editor.faults().len());
            let before = state(&editor_ui.editor);
            editor_ui.editor.look_outside();
            changed |= before != state(&editor_ui.editor);
            self.polled_at = Instant::now();
        }
        editor_ui.playtest.take_if(|(window, _)| window.arcade.is_quitting());
        if let Some((window, _)) = &mut editor_ui.playtest {
            if editor_ui.editor.faults().is_empty() {
                window.arcade.follow(editor_ui.editor.stage().clone());
            }
            changed |= window.catch_up(editor_ui.pads.as_mut(), view.has_focus);
        }
        if visible && (changed || self.drawn_at.elapsed() >= self.idle_for.max(FRAME)) {
            self.drawn_at = Instant::now();
            self.idle_for = self.gui.show(context, |ui| editor_ui.lay_out(ui))?;
        }
        let star = if editor_ui.editor.is_modified() { "* " } else { "" };
        let title = format!("{star}{} - ledgebrawl", editor_ui.editor.path().display());
        if std::mem::replace(&mut self.title, title) != self.title {
            context.gfx.set_window_title(&self.title);
        }
        let next_frame =
            if visible { self.idle_for.max(FRAME).saturating_sub(self.drawn_at.elapsed()) } else { POLL };
        let sleep =
            editor_ui.playtest.as_ref().map_or(POLL, |(window, _)| window.time_to_spare()).min(next_frame);
        Ok((editor_ui.leaving != Leaving::Yes).then_some(sleep))
    }
}
