//! Lays out a stage's page.

use egui::{CentralPanel, Panel, Slider, Ui};

use super::{StagePage, marks, overlay};
use crate::app::editor::project::Project;
use crate::app::editor::textures::Cutout;
use crate::app::editor::theme::{icon, icon_button, named, toggle};
use crate::editor::stage::{StageEditor, Tool, View};
use crate::editor::{Page, ValuePath};
use crate::input::TICK_RATE;

/// The picture's share of the height. The plan, or the side profile in its place, has the rest.
const PICTURE_SHARE: f32 = 0.66;

impl StagePage {
    pub fn show(&mut self, ui: &mut Ui, project: &mut Project, page: &Page) {
        project.workspace.stage_mut(page);
        Panel::left("tools")
            .exact_size(244.0)
            .resizable(false)
            .show(ui, |ui| self.toolbox(ui, project, page));
        Panel::right("things")
            .default_size(330.0)
            .min_size(300.0)
            .show(ui, |ui| self.things(ui, project, page));
        Panel::bottom("findings")
            .exact_size(52.0)
            .resizable(false)
            .show(ui, |ui| self.findings(ui, project, page));
        let (hero, ghost) = (project.hero(), ghost(project, page));
        let Some(editor) = project.workspace.stage_mut(page) else { return };
        Panel::top("aids").show(ui, |ui| ui.horizontal(|ui| self.aids(ui, editor)));
        Panel::bottom("scroll").show(ui, |ui| self.views.scroll_bar(ui, editor.stage()));
        CentralPanel::default().frame(egui::Frame::NONE.fill(ui.visuals().panel_fill)).show(ui, |ui| {
            // The views hold still while the line is being laid in one.
            self.profile.is_open = editor.profile.is_some() && (self.profile.is_open || !editor.is_busy());
            let (above, below) = ui.available_rect_before_wrap().split_top_bottom_at_fraction(PICTURE_SHARE);
            let below = below.with_min_y(below.min.y + 3.0);
            let rooms = [(View::Picture, above), (View::Plan, below)];
            let views = self.views.take_input(ui, &rooms[..if self.profile.is_open { 1 } else { 2 }], editor);
            self.views.pointer = self.profile.take_input(ui, below, editor).or(self.views.pointer);
            let (pointer, is_idle) = (self.views.pointer, !editor.is_busy());
            let leaps = pointer
                .filter(|_| self.shows_jumps && is_idle)
                .and_then(|at| self.views.leaps(editor, hero, at));
            for view in &views {
                let painter = ui.painter_at(view.rect);
                self.views.paint(&painter, view, editor, hero, &self.checker.verdict);
                leaps.iter().for_each(|leaps| marks::paint_leaps(&painter, view, leaps));
                if self.shows_trail {
                    marks::paint_trail(&painter, view, &self.checker.trail);
                }
                overlay::paint_things(&painter, view, editor);
                if editor.faults().is_empty() {
                    marks::paint_findings(&painter, view, &self.checker.verdict);
                }
                let ghost =
                    ghost.as_ref().map(|(cutout, origin)| (project.textures.get(ui.ctx(), cutout), *origin));
                overlay::paint_cursor(&painter, view, editor, pointer, ghost);
            }
            if editor.profile.is_some() != self.profile.is_open {
                ui.request_repaint();
            }
            views
                .get(1)
                .inspect(|plan| marks::paint_legend(&ui.painter_at(plan.rect), plan.rect, editor.stage()));
            self.profile.paint(&ui.painter_at(below), editor, leaps.as_deref());
        });
    }

    /// Shows where the pointer is, and gives what the tool does.
    pub fn status(&self, ui: &mut Ui, project: &Project, page: &Page) -> &'static str {
        let Some(editor) = project.workspace.stage(page) else { return "" };
        let place = self.pointer().map(|at| {
            let height = editor.stage().terrain.height(at.x, at.y).to_string();
            format!("x {:5.0}  y {:4.0}  height {height:5}", at.x.floor(), at.y.floor())
        });
        ui.monospace(format!("{:30}", place.unwrap_or_default()));
        ui.separator();
        Tool::ALL[editor.toolbox.tool as usize].2
    }

    fn aids(&mut self, ui: &mut Ui, editor: &mut StageEditor) {
        toggle(ui, &mut self.shows_jumps, icon::RAINBOW, "Jumps")
            .on_hover_text("The hero's jumps from the pointer, and the ground that they reach: green from a walk, and yellow only from a run. (J)");
        toggle(ui, &mut self.shows_trail, icon::FOOTPRINTS, "Bot's path")
            .on_hover_text("Where the bot goes, and the health that it loses. (M)");
        ui.separator();
        let rounds = editor.stage().objects.iter().filter_map(|object| Some(object.route.as_ref()?.period));
        let longest = rounds.max().unwrap_or(4 * TICK_RATE);
        self.is_running ^=
            icon_button(ui, if self.is_running { icon::PAUSE } else { icon::PLAY }, "Run the lifts")
                .clicked();
        if self.is_running {
            editor.time = (ui.input(|input| input.time) * f64::from(TICK_RATE)) as u32 % longest;
            ui.request_repaint_after_secs(1.0 / TICK_RATE as f32);
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 90.0).clamp(40.0, 260.0);
        let time = named(ui.add(Slider::new(&mut editor.time, 0..=longest).suffix(" ticks")), "Time");
        self.is_running &= !time.on_hover_text("Moves lifts along their paths.").dragged();
    }

    fn findings(&mut self, ui: &mut Ui, project: &mut Project, page: &Page) {
        let Some(editor) = project.workspace.stage(page) else { return };
        let (stage, faults, verdict) =
            (editor.stage().clone(), editor.faults().to_vec(), self.checker.verdict.clone());
        let findings = if faults.is_empty() && project.workspace.faults().is_empty() {
            &verdict.findings[..]
        } else {
            &[]
        };
        let warnings = stage.warnings().filter(|warning| warning.file == stage.file_name());
        let all: Vec<_> =
            findings.iter().map(|finding| &finding.diagnostic).chain(&faults).chain(warnings).collect();
        let all_is_well = match verdict.cleared {
            _ if !self.checker.is_done(&stage) => "Checking…",
            Some(true) => "Nothing is wrong with this stage, and the bot clears it.",
            _ => "Nothing is wrong with this stage.",
        };
        let clicked = project.list_faults(ui, page, &all, all_is_well);
        if let Some((index, editor)) = clicked.zip(project.workspace.stage_mut(page)) {
            let line = all[index].location.as_ref().map_or(0, |at| at.line);
            let is_on_line =
                |path: &ValuePath| editor.document().lines(path).is_some_and(|lines| lines.contains(&line));
            let thing = editor.selectables().iter().find(|thing| is_on_line(&thing.path));
            let place = findings.get(index).map(|finding| finding.at).or_else(|| thing?.anchor());
            place.into_iter().for_each(|place| self.views.look_at(place));
            editor.selection = Vec::from_iter(thing.map(|thing| thing.path.clone()));
        }
    }
}

/// The picture of what the tool would place, and the pixel of it that goes at the pointer.
fn ghost(project: &Project, page: &Page) -> Option<(Cutout, glam::IVec2)> {
    let editor = project.workspace.stage(page).filter(|editor| !editor.is_busy())?;
    let (toolbox, library) = (&editor.toolbox, &editor.stage().library);
    match toolbox.tool {
        Tool::Object => {
            let kind = library.kind(library.find_kind(&toolbox.kind)?);
            Some((Cutout::idle(kind)?, kind.look.sheet.as_ref()?.origin))
        }
        Tool::Prop => {
            let artwork = toolbox.artwork.as_ref()?;
            let cutout = Cutout::frame(project.workspace.picture(page, &artwork.name)?, artwork.frames());
            let foot = cutout.size / glam::IVec2::new(2, 1);
            Some((cutout, foot))
        }
        _ => None,
    }
}
