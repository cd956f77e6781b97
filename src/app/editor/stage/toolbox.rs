//! The tools, their settings, and the browser under them.

use egui::{Button, ComboBox, DragValue, RichText, Slider, Ui};

use super::StagePage;
use crate::app::editor::browser::Shelf;
use crate::app::editor::project::Project;
use crate::app::editor::theme::{icon, icon_button, named};
use crate::editor::literals::quoted;
use crate::editor::stage::{Brush, Sort, StageEditor, Tool};
use crate::editor::{Edit, Page, ValuePath};
use crate::terrain::MAX_HEIGHT;

const SNAPS: [i32; 6] = [1, 2, 4, 8, 16, 32];

fn icon_of(tool: Tool) -> &'static str {
    match tool {
        Tool::Select => icon::CURSOR,
        Tool::Brush => icon::PAINT_BRUSH,
        Tool::Rect => icon::RECTANGLE,
        Tool::Polygon => icon::POLYGON,
        Tool::Ramp => icon::TREND_UP,
        Tool::Stairs => icon::STAIRS,
        Tool::Pit => icon::TRAY_ARROW_DOWN,
        Tool::Wall => icon::WALL,
        Tool::Profile => icon::CHART_LINE,
        Tool::Object => icon::CUBE,
        Tool::Prop => icon::TREE,
        Tool::Layer => icon::STACK,
        Tool::Ladder => icon::LADDER_SIMPLE,
        Tool::Lift => icon::ELEVATOR,
        Tool::Path => icon::PATH,
        Tool::Start => icon::FLAG,
        Tool::Exit => icon::FLAG_CHECKERED,
        Tool::Checkpoint => icon::MAP_PIN,
        Tool::Door => icon::DOOR_OPEN,
        Tool::Wave => icon::SWORD,
        Tool::Rule => icon::LIGHTNING,
    }
}

impl StagePage {
    pub(super) fn toolbox(&mut self, ui: &mut Ui, project: &mut Project, page: &Page) {
        let Some(editor) = project.workspace.stage_mut(page) else { return };
        ui.add_space(4.0);
        egui::Grid::new("tools").min_col_width(0.0).spacing([3.0, 3.0]).show(ui, |ui| {
            for row in Tool::ALL.chunks(7) {
                for &(tool, letter, help) in row {
                    let button = Button::new(RichText::new(icon_of(tool)).size(19.0))
                        .selected(editor.toolbox.tool == tool);
                    let button = named(ui.add_sized([30.0, 28.0], button), format_args!("{tool:?} tool"));
                    if button.on_hover_text(format!("{tool:?} ({letter})\n{help}")).clicked() {
                        project.status.clear();
                        self.select_tool(tool, editor);
                    }
                }
                ui.end_row();
            }
        });
        ui.separator();
        // The browser stays where it is, whatever the tool.
        ui.allocate_ui([ui.available_width(), 112.0].into(), |ui| {
            ui.set_min_height(112.0);
            self.tool_settings(ui, editor);
        });
        ui.separator();
        let toolbox = &editor.toolbox;
        let chosen = match self.browser.shelf {
            Shelf::Kinds => {
                Some(if toolbox.tool == Tool::Wave { &toolbox.enemy } else { &toolbox.kind }.clone())
            }
            Shelf::Props | Shelf::Layers => toolbox.artwork.as_ref().map(|artwork| artwork.name.clone()),
            Shelf::Materials => toolbox.material.clone(),
            Shelf::Sounds | Shelf::Music => editor.document().read(&ValuePath::to("music")),
        };
        if let Some(name) = self.browser.show(ui, project, page, chosen.as_deref()) {
            self.take(project, page, name);
        }
    }

    /// Puts what is picked in the browser in hand. A material also goes to the ground that is selected, and an enemy
    /// joins the wave that is.
    fn take(&mut self, project: &mut Project, page: &Page, name: String) {
        let Some(editor) = project.workspace.stage_mut(page) else { return };
        let library = &editor.stage().library;
        let is_enemy = library.find_kind(&name).is_some_and(|id| library.kind(id).is_enemy());
        let selected = |sort| {
            let things =
                editor.selected().filter(|thing| thing.sort == sort && editor.toolbox.tool == Tool::Select);
            things.map(|thing| thing.path.clone()).collect::<Vec<_>>()
        };
        let (shapes, waves) = (selected(Sort::Ground), selected(Sort::Waves));
        match self.browser.shelf {
            Shelf::Kinds if is_enemy && !waves.is_empty() => {
                project.change(
                    page,
                    &[Edit::Push(waves[0].field("enemies"), format!("(kind: {})", quoted(&name)))],
                );
            }
            Shelf::Kinds if is_enemy && editor.toolbox.tool == Tool::Wave => editor.toolbox.enemy = name,
            Shelf::Kinds => {
                editor.toolbox.kind = name;
                self.select_tool(Tool::Object, editor);
            }
            Shelf::Props | Shelf::Layers => self.take_picture(&mut project.workspace, page, &name),
            Shelf::Materials => {
                let edits: Vec<_> =
                    shapes.iter().map(|shape| Edit::Set(shape.field("material"), quoted(&name))).collect();
                editor.toolbox.material = Some(name);
                project.change(page, &edits);
            }
            shelf @ (Shelf::Sounds | Shelf::Music) => project.audition(page, shelf.sort(), &name),
        }
    }

    fn tool_settings(&mut self, ui: &mut Ui, editor: &mut StageEditor) {
        let toolbox = &mut editor.toolbox;
        let tool = toolbox.tool;
        ui.horizontal(|ui| {
            ui.strong(format!("{tool:?}"));
            ComboBox::from_id_salt("snap")
                .width(0.0)
                .selected_text(format!("Snap to {} px", toolbox.snap))
                .show_ui(ui, |ui| {
                    SNAPS.into_iter().for_each(|snap| {
                        _ = ui.selectable_value(&mut toolbox.snap, snap, format!("{snap} px"))
                    });
                });
        });
        if tool == Tool::Brush {
            ui.horizontal_wrapped(|ui| {
                for (brush, help) in Brush::ALL {
                    ui.selectable_value(&mut toolbox.brush, brush, format!("{brush:?}")).on_hover_text(help);
                }
            });
        }
        ui.horizontal(|ui| {
            if tool.lays_ground() || matches!(tool, Tool::Path | Tool::Lift) {
                let height = DragValue::new(&mut toolbox.height).range(-MAX_HEIGHT..=MAX_HEIGHT).speed(0.5);
                named(ui.add(height.prefix("Height: ").suffix(" px")), "Height")
                    .on_hover_text("[ and ] change it by 8.");
            }
            if matches!(tool, Tool::Brush | Tool::Profile) {
                named(
                    ui.add(
                        DragValue::new(&mut toolbox.brush_width)
                            .range(1..=16)
                            .speed(0.1)
                            .prefix("Cells wide: "),
                    ),
                    "Cells wide",
                );
            }
            if tool == Tool::Layer {
                ui.selectable_value(&mut toolbox.in_front, false, "Behind the ground");
                ui.selectable_value(&mut toolbox.in_front, true, "In front");
            }
        });
        if matches!(tool, Tool::Ramp | Tool::Stairs) {
            ui.horizontal(|ui| {
                ui.label("Along");
                for (axis, name) in [(None, "the longer side"), (Some(0), "x"), (Some(1), "y")] {
                    ui.selectable_value(&mut toolbox.rise_axis, axis, name);
                }
            });
        }
        if tool.lays_ground() || tool == Tool::Pit {
            ui.horizontal(|ui| {
                let about = "In the picture, mark the top of new ground, not its foot. Use it over a painted backdrop.";
                ui.checkbox(&mut toolbox.trace_tops, "Trace tops").on_hover_text(about);
                ui.weak(toolbox.material.as_deref().unwrap_or("Stage's material"));
                toolbox.material.take_if(|_| icon_button(ui, icon::X, "Use the stage's material").clicked());
            });
        }
        if !matches!(tool, Tool::Brush | Tool::Ramp | Tool::Stairs) {
            ui.horizontal(|ui| {
                ui.label("Tint by height");
                ui.add(Slider::new(&mut self.views.tint, 0..=255).show_value(false));
            });
        }
    }
}
