//! Arranging a sheet's cells into animations, with a time and a hand for each.

use egui::{
    Button, CentralPanel, Color32, DragValue, Key, Panel, RichText, ScrollArea, Sense, TextEdit, Ui, vec2,
};
use glam::{IVec2, Vec2};
use strum::VariantArray;

use super::KindPage;
use super::cells::pick_cells;
use super::easel::Easel;
use super::page::Mode;
use crate::app::editor::project::Project;
use crate::app::editor::textures::Cutout;
use crate::app::editor::theme::{PAPER, SELECTED, icon, icon_button, named, text_button, toggle};
use crate::content::{Hand, Kind, Pose, Sheet};
use crate::editor::Page;
use crate::editor::kind::Drawing;
use crate::input::TICK_RATE;

const HAND: Color32 = Color32::from_rgb(120, 255, 160);
/// The tints of the steps before and after the present one.
const ONION: [Color32; 2] =
    [Color32::from_rgba_premultiplied(170, 45, 45, 100), Color32::from_rgba_premultiplied(35, 95, 170, 100)];

impl KindPage {
    pub(super) fn animations(&mut self, ui: &mut Ui, project: &mut Project, page: &Page, kind: &Kind) {
        let Some(sheet) = kind.look.sheet.as_deref() else { return };
        Panel::left("animations")
            .exact_size(170.0)
            .resizable(false)
            .show(ui, |ui| self.animation_list(ui, kind, sheet));
        let shown = sheet.find(&self.animation).map(|number| &sheet.animations[number]);
        let mut steps = shown.map(Drawing::all_of).unwrap_or_default();
        self.step = self.step.min(steps.len().saturating_sub(1));
        let mut is_changed = false;
        Panel::top("easel").exact_size(ui.available_height() * 0.42).resizable(false).show(ui, |ui| {
            let (still, moving) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.62);
            is_changed |= self.step_easel(ui, Easel::side(ui, still, sheet), project, kind, &mut steps);
            let easel = Easel::side(ui, moving.with_min_x(moving.min.x + 4.0), sheet);
            if let Some(animation) = shown {
                let tick = (ui.input(|input| input.time) * f64::from(TICK_RATE)) as u32;
                easel.paint_cell(
                    &mut project.textures,
                    kind,
                    animation.cell(animation.step_at(tick)),
                    Color32::WHITE,
                );
                ui.request_repaint_after_secs(if steps.len() > 1 { 1.0 / TICK_RATE as f32 } else { 60.0 });
            }
        });
        Panel::top("steps").resizable(false).show(ui, |ui| {
            is_changed |= ui.horizontal(|ui| self.step_buttons(ui, project, page, kind, &mut steps)).inner;
            is_changed |= self.step_strip(ui, project, kind, &mut steps);
        });
        CentralPanel::default().show(ui, |ui| {
            let lit: Vec<_> = steps.iter().map(|step| step.cell).collect();
            let picked = pick_cells(ui, &mut project.textures, kind, &lit);
            // An animation that is only its sheet's first cell stands in for one that is yet to be made.
            if lit == [0] && picked.len() > 1 {
                steps.clear();
            }
            for cell in picked {
                steps.push(Drawing { cell, ..steps.last().copied().unwrap_or(Drawing::of(cell)) });
                self.step = steps.len() - 1;
                is_changed = true;
            }
        });
        if is_changed {
            project.workspace.set_animation(page, shown.map_or(&self.animation, |shown| &shown.name), &steps);
        }
    }

    /// Those that the sheet has come first, and then those that the engine and the kind's moves would show.
    fn animation_list(&mut self, ui: &mut Ui, kind: &Kind, sheet: &Sheet) {
        ui.add_space(4.0);
        let field = ui.add(
            TextEdit::singleline(&mut self.new_name).hint_text("New animation").desired_width(f32::INFINITY),
        );
        if named(field, "New animation").lost_focus()
            && ui.input(|input| input.key_pressed(Key::Enter))
            && !self.new_name.trim().is_empty()
        {
            self.animation = std::mem::take(&mut self.new_name).trim().to_owned();
        }
        let poses = Pose::VARIANTS
            .iter()
            .filter(|pose| pose.is_of_things() == kind.gait.is_none())
            .map(|&pose| -> &str { pose.into() });
        let wanted = [&*self.animation]
            .into_iter()
            .chain(poses)
            .chain(kind.moves.iter().flat_map(|known| known.animations()));
        let mut names: Vec<String> =
            sheet.animations.iter().map(|animation| animation.name.clone()).collect();
        let mut missing: Vec<_> =
            wanted.filter(|name| sheet.find(name).is_none()).map(str::to_owned).collect();
        // The one that is being begun keeps its place in the list, if it has one.
        if missing.iter().filter(|name| **name == self.animation).count() > 1 {
            missing.remove(0);
        }
        missing.into_iter().for_each(|name| names.extend((!names.contains(&name)).then_some(name)));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for name in names {
                let count = sheet.find(&name).map(|number| sheet.animations[number].cells.len());
                let text = if count.is_some() {
                    RichText::new(&name)
                } else {
                    RichText::new(&name).weak().italics()
                };
                let note = RichText::new(count.map(|count| count.to_string()).unwrap_or_default()).weak();
                let row = Button::selectable(name == self.animation, text)
                    .right_text(note)
                    .min_size(vec2(ui.available_width(), 18.0));
                if named(ui.add(row.truncate()), &name).clicked() {
                    self.animation = name;
                    self.step = 0;
                }
            }
        });
    }

    /// The present step, over the ghosts of its neighbours. It says whether its hand has been dragged.
    fn step_easel(
        &self,
        ui: &Ui,
        easel: Easel,
        project: &mut Project,
        kind: &Kind,
        steps: &mut [Drawing],
    ) -> bool {
        let count = steps.len();
        if self.shows_onion && count > 1 {
            for (step, tint) in [self.step + count - 1, self.step + 1].into_iter().zip(ONION) {
                easel.paint_cell(&mut project.textures, kind, steps[step % count].cell, tint);
            }
        }
        let Some(step) = steps.get_mut(self.step) else { return false };
        easel.paint_cell(&mut project.textures, kind, step.cell, Color32::WHITE);
        let Some(Hand(place, turn)) = &mut step.hand else { return false };
        let (at, way) = (place.as_vec2(), Vec2::from_angle(f32::from(*turn) * std::f32::consts::FRAC_PI_4));
        easel.painter.line_segment(
            [at, at + way * 14.0].map(|end| easel.place(glam::Vec3::new(end.x, 0.0, end.y))),
            (3.0, HAND),
        );
        easel
            .drag_point(ui, "Hand", (at, at), HAND)
            .map(|(start, by)| *place = (start + by).as_ivec2())
            .is_some()
    }

    fn step_buttons(
        &mut self,
        ui: &mut Ui,
        project: &mut Project,
        page: &Page,
        kind: &Kind,
        steps: &mut Vec<Drawing>,
    ) -> bool {
        ui.strong(&self.animation);
        let Some(&step) = steps.get(self.step) else {
            ui.weak("has no cells yet. Click some in the sheet below.");
            return false;
        };
        let (mut is_changed, mut has_hands) = (false, step.hand.is_some());
        for (sign, name, way) in
            [(icon::CARET_LEFT, "Move this step earlier", -1), (icon::CARET_RIGHT, "Move this step later", 1)]
        {
            let other = self.step.checked_add_signed(way).filter(|&other| other < steps.len());
            if let (true, Some(other)) = (icon_button(ui, sign, name).clicked(), other) {
                steps.swap(std::mem::replace(&mut self.step, other), other);
                is_changed = true;
            }
        }
        if icon_button(ui, icon::TRASH, "Take this step out").clicked() {
            steps.remove(self.step);
            return true;
        }
        let mut ticks = step.ticks;
        let all =
            DragValue::new(&mut ticks).range(1..=60_000).speed(0.1).prefix("Set all: ").suffix(" ticks");
        if named(ui.add(all), "Ticks of every step").changed() {
            steps.iter_mut().for_each(|step| step.ticks = ticks);
            is_changed = true;
        }
        toggle(ui, &mut self.shows_onion, icon::STACK, "Onion skin")
            .on_hover_text("Shows the step before in red, and the step after in blue.");
        if toggle(ui, &mut has_hands, icon::HAND, "Hands")
            .on_hover_text("Where a held thing goes in each step.")
            .changed()
        {
            steps.iter_mut().for_each(|step| step.hand = has_hands.then_some(Hand(IVec2::new(8, 24), 1)));
            is_changed = true;
        }
        if let Some(Hand(_, turn)) = &mut steps[self.step].hand {
            is_changed |=
                named(ui.add(DragValue::new(turn).range(0..=7).speed(0.05).prefix("Turn: ")), "Turn")
                    .changed();
        }
        if kind.gait.is_some() && text_button(ui, icon::SWORD, "Make a move").clicked() {
            self.add_move(project, page, kind, &self.animation.clone());
            self.mode = Mode::Moves;
        }
        is_changed
    }

    fn step_strip(&mut self, ui: &mut Ui, project: &mut Project, kind: &Kind, steps: &mut [Drawing]) -> bool {
        let mut is_changed = false;
        ScrollArea::horizontal().id_salt("steps").show(ui, |ui| {
            ui.set_min_height(84.0);
            ui.horizontal(|ui| {
                for (number, step) in steps.iter_mut().enumerate() {
                    ui.vertical(|ui| {
                        let (rect, picture) = ui.allocate_exact_size(vec2(60.0, 58.0), Sense::click());
                        let rim = if number == self.step { SELECTED } else { PAPER };
                        ui.painter().rect(rect, 3.0, PAPER, (2.0, rim), egui::StrokeKind::Inside);
                        Cutout::cell(kind, step.cell).inspect(|cell| {
                            project.textures.paint_within(ui.painter(), cell, rect.shrink(1.0))
                        });
                        if named(picture, format_args!("Step {}", number + 1)).clicked() {
                            self.step = number;
                        }
                        let ticks =
                            DragValue::new(&mut step.ticks).range(1..=60_000).speed(0.1).suffix(" ticks");
                        is_changed |= named(
                            ui.add_sized([60.0, 18.0], ticks),
                            format_args!("Ticks of step {}", number + 1),
                        )
                        .changed();
                    });
                }
            });
        });
        is_changed
    }
}
