//! The toolbox, the findings, the status bar and the questions that the editor asks.

use egui::{Color32, ComboBox, DragValue, Id, Key, Modal, Response, RichText, ScrollArea, Slider, Ui};

use super::{EditorUi, Leaving};
use crate::content::Severity;
use crate::editor::{Brush, Tool, ValuePath};
use crate::terrain::MAX_HEIGHT;

const SNAPS: [i32; 6] = [1, 2, 4, 8, 16, 32];
const MENU_HEIGHT: f32 = 420.0;

impl EditorUi {
    pub(super) fn toolbox(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        egui::Grid::new("tools").min_col_width(72.0).show(ui, |ui| {
            for pair in Tool::ALL.chunks(2) {
                for &(tool, letter, help) in pair {
                    let label = ui.selectable_label(self.editor.toolbox.tool == tool, format!("{tool:?}"));
                    if label.on_hover_text(format!("{help} ({letter})")).clicked() {
                        self.select_tool(tool);
                    }
                }
                ui.end_row();
            }
        });
        ui.separator();
        ScrollArea::vertical().show(ui, |ui| self.tool_settings(ui));
    }

    fn tool_settings(&mut self, ui: &mut Ui) {
        let names = |field| self.editor.slot(&ValuePath::to("objects").item(0).field(field)).known_names();
        let (materials, kinds) = (names("material"), names("kind"));
        let toolbox = &mut self.editor.toolbox;
        let combo = |id: &str, text: &str| ComboBox::from_id_salt(id).width(150.0).selected_text(text);
        if toolbox.tool == Tool::Brush {
            ui.horizontal_wrapped(|ui| {
                for brush in Brush::ALL {
                    ui.selectable_value(&mut toolbox.brush, brush, format!("{brush:?}"));
                }
            });
            ui.add(DragValue::new(&mut toolbox.brush_width).range(1..=16).prefix("Cells wide: "));
        }
        if toolbox.tool.lays_ground() || toolbox.tool == Tool::Path {
            let height = DragValue::new(&mut toolbox.height).range(-MAX_HEIGHT..=MAX_HEIGHT);
            ui.add(height.prefix("Height: ").suffix(" px")).on_hover_text("[ and ] change it by 8.");
        }
        if toolbox.tool.lays_ground() || toolbox.tool == Tool::Pit {
            const USUAL: &str = "(stage's material)";
            let menu = combo("material", toolbox.material.as_deref().unwrap_or(USUAL));
            menu.height(MENU_HEIGHT).show_ui(ui, |ui| {
                ui.selectable_value(&mut toolbox.material, None, USUAL);
                for name in materials {
                    ui.selectable_value(&mut toolbox.material, Some(name.clone()), name);
                }
            });
        }
        if matches!(toolbox.tool, Tool::Ramp | Tool::Stairs) {
            ui.horizontal(|ui| {
                ui.label("Along");
                for (axis, name) in [(None, "longer"), (Some(0), "x"), (Some(1), "y")] {
                    ui.selectable_value(&mut toolbox.rise_axis, axis, name);
                }
            });
        }
        if toolbox.tool == Tool::Object {
            combo("kind", &toolbox.kind).height(MENU_HEIGHT).show_ui(ui, |ui| {
                for name in kinds {
                    ui.selectable_value(&mut toolbox.kind, name.clone(), name);
                }
            });
        }
        combo("snap", &format!("Snap to {} px", toolbox.snap)).show_ui(ui, |ui| {
            for snap in SNAPS {
                ui.selectable_value(&mut toolbox.snap, snap, format!("{snap} px"));
            }
        });
        ui.separator();
        ui.checkbox(&mut toolbox.trace_tops, "Trace tops").on_hover_text(
            "In the picture, mark the top of new ground, not its foot. Use it over a painted backdrop.",
        );
        ui.label("Heights over the picture");
        ui.add(Slider::new(&mut self.views.tint, 0..=255).show_value(false));
    }

    pub(super) fn findings(&mut self, ui: &mut Ui) {
        let (faults, verdict) = (self.editor.faults(), &self.checker.verdict);
        let findings = verdict.findings.iter().filter(|_| faults.is_empty());
        let found = findings.map(|finding| (&finding.diagnostic, Some(finding.at)));
        let all: Vec<_> = faults.iter().map(|fault| (fault, None)).chain(found).collect();
        let mut chosen_line = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if all.is_empty() {
                let done = self.checker.is_done(&self.editor);
                ui.weak(match verdict.cleared {
                    _ if !done => "Checking…",
                    Some(true) => "Nothing is wrong with this stage, and the bot clears it.",
                    _ => "Nothing is wrong with this stage.",
                });
            }
            for (diagnostic, at) in all {
                let colour =
                    if diagnostic.severity == Severity::Error { Color32::LIGHT_RED } else { Color32::KHAKI };
                let line = diagnostic.location.as_ref().map_or(0, |at| at.line);
                let help = diagnostic.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
                let text = RichText::new(format!("Line {line}: {}{help}", diagnostic.message)).color(colour);
                let label = ui.add(egui::Label::new(text).sense(egui::Sense::click()));
                if label.on_hover_text(diagnostic.summary()).clicked() {
                    if let Some(at) = at {
                        self.views.look_at(at);
                    }
                    chosen_line = Some(line);
                }
            }
        });
        if let Some(line) = chosen_line {
            let is_on_line = |path: &ValuePath| {
                self.editor.document().lines(path).is_some_and(|lines| lines.contains(&line))
            };
            self.editor.selection =
                self.editor.selectables().iter().map(|thing| thing.path.clone()).find(is_on_line);
        }
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let height = |at: glam::Vec2| self.editor.stage().terrain.height(at.x, at.y);
            let place = self.views.pointer.map(|at| {
                format!("x {:5.0}  y {:4.0}  height {:5}", at.x.floor(), at.y.floor(), height(at).to_string())
            });
            ui.monospace(format!("{:30}", place.unwrap_or_default()));
            ui.separator();
            match &*self.editor.status {
                "" => ui.weak(Tool::ALL[self.editor.toolbox.tool as usize].2),
                status => ui.strong(status),
            };
        });
    }

    pub(super) fn dialogs(&mut self, ui: &mut Ui) {
        if self.editor.has_conflict() {
            let question = "Another program has changed this file, and you have unsaved work.";
            let answers = ["Keep mine", "Load theirs (undo brings mine back)"];
            if let Some(answer) = ask(ui, question, &answers, false) {
                self.editor.settle_conflict(answer == 0);
            }
        } else if self.leaving == Leaving::Asking {
            self.leaving = match ask(ui, "Save before closing?", &["Save", "Don't save", "Cancel"], true) {
                Some(0) if self.editor.save().is_ok() => Leaving::Yes,
                Some(1) => {
                    self.editor.discard();
                    Leaving::Yes
                }
                Some(_) => Leaving::No,
                None if ui.input(|input| input.key_pressed(Key::Escape)) => Leaving::No,
                None => Leaving::Asking,
            };
        }
    }
}

/// Asks a question over everything else, and gives the number of the answer once there is one.
/// If `first_is_usual`, Enter gives the first.
fn ask(ui: &Ui, question: &str, answers: &[&str], first_is_usual: bool) -> Option<usize> {
    let modal = Modal::new(Id::new(question)).show(ui.ctx(), |ui| {
        ui.label(question);
        ui.add_space(8.0);
        let buttons =
            ui.horizontal(|ui| answers.iter().map(|answer| ui.button(*answer)).collect::<Vec<_>>()).inner;
        if first_is_usual && !buttons.iter().any(Response::has_focus) {
            buttons[0].request_focus();
        }
        buttons.iter().position(Response::clicked)
    });
    modal.inner
}
