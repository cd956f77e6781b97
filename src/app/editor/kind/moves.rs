//! The list of a kind's moves, the boxes of one frame, and the panel of both.

use egui::{Align2, Button, CentralPanel, Color32, Panel, RichText, ScrollArea, Ui, vec2};

use super::KindPage;
use super::easel::Easel;
use super::timeline::timeline;
use crate::app::editor::picker::Picker;
use crate::app::editor::project::Project;
use crate::app::editor::textures::Cutout;
use crate::app::editor::theme::{HIT, HURT, heading, icon, icon_button, named, paint_label, text_button};
use crate::content::{Kind, KindId, Move, MoveId};
use crate::editor::kind::BoxSort;
use crate::editor::{Edit, Page, ValuePath};

/// The height of the view from above, in points.
const ABOVE: f32 = 96.0;

fn path_of(known: &Move) -> ValuePath {
    ValuePath::to("moves").entry(&known.name)
}

impl KindPage {
    pub(super) fn add_move(&mut self, project: &mut Project, page: &Page, kind: &Kind, animation: &str) {
        let numbered = (2..).map(|number| format!("{animation}_{number}"));
        let name = [animation.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(|name| kind.find_move(name).is_none())
            .unwrap_or_default();
        let edits =
            project.workspace.form(page).and_then(|form| form.new_move(&name, animation)).unwrap_or_default();
        project.change(page, &edits);
        let added = project.workspace.kind(page).and_then(|kind| Some(kind.get(kind.find_move(&name)?)));
        added.inspect(|known| self.choose(known));
    }

    /// The moves that the kind has not taken away: its own, and then those that it inherits.
    fn listed<'a>(project: &Project, page: &Page, kind: &'a Kind) -> Vec<(MoveId, &'a Move, bool)> {
        let Some(form) = project.workspace.form(page) else { return Vec::new() };
        let is_there = |(_, known): &(MoveId, &Move)| {
            form.document.get(&path_of(known)).is_some_and(|text| text != "None")
        };
        let mut moves: Vec<_> = kind
            .numbered_moves()
            .filter(is_there)
            .map(|(id, it)| (id, it, form.is_inherited(&path_of(it))))
            .collect();
        moves.sort_by_key(|&(.., is_inherited)| is_inherited);
        moves
    }

    /// It opens on the frame that strikes.
    fn choose(&mut self, known: &Move) {
        self.chosen_move.clone_from(&known.name);
        self.frame = known.frames.iter().position(|frame| frame.hit.is_some()).unwrap_or(0);
    }

    fn chosen<'a>(&self, project: &Project, page: &Page, kind: &'a Kind) -> Option<(MoveId, &'a Move)> {
        let listed = Self::listed(project, page, kind);
        let named = listed.iter().find(|(_, known, _)| known.name == self.chosen_move);
        named.or(listed.first()).map(|&(id, known, _)| (id, known))
    }

    pub(super) fn moves(
        &mut self,
        ui: &mut Ui,
        project: &mut Project,
        page: &Page,
        (id, kind): (KindId, &Kind),
    ) {
        let chosen = self.chosen(project, page, kind);
        Panel::left("moves")
            .exact_size(170.0)
            .resizable(false)
            .show(ui, |ui| self.move_list(ui, project, page, kind, chosen.map(|it| it.0)));
        let Some((move_id, known)) = chosen else { return };
        self.frame = self.frame.min(known.frames.len() - 1);
        let playing = self.sparring.prepare(ui, project, id, move_id);
        Panel::bottom("timeline").resizable(false).show(ui, |ui| {
            let edits =
                timeline(ui, project, (page, &path_of(known)), (kind, known), &mut self.frame, playing);
            project.change(page, &edits);
        });
        CentralPanel::default().show(ui, |ui| {
            let (boxes, sparring) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.52);
            let edits = self.boxes(ui, boxes, project, (page, kind), known);
            project.change(page, &edits.unwrap_or_default());
            let room = egui::UiBuilder::new().max_rect(sparring.with_min_x(sparring.min.x + 8.0));
            ui.scope_builder(room, |ui| self.sparring.show(ui, known));
        });
    }

    fn move_list(
        &mut self,
        ui: &mut Ui,
        project: &mut Project,
        page: &Page,
        kind: &Kind,
        chosen: Option<MoveId>,
    ) {
        ui.add_space(4.0);
        let button =
            text_button(ui, icon::PLUS, "New move").on_hover_text("Pick the animation that it shows.");
        let workspace = &project.workspace;
        let names = || workspace.form(page).into_iter().flat_map(|form| form.names_of("animation"));
        let picker = Picker {
            options: &|| names().map(|name| (name, String::new())).collect(),
            picture_of: &|name| Cutout::thumbnail("animation", name, workspace, page),
            heard: None,
        };
        if let Some(animation) = picker.show(&button, &mut project.textures) {
            self.add_move(project, page, kind, &animation);
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (id, known, is_inherited) in Self::listed(project, page, kind) {
                let text =
                    if is_inherited { RichText::new(&known.name).weak() } else { RichText::new(&known.name) };
                let row = Button::selectable(chosen == Some(id), text)
                    .right_text("")
                    .min_size(vec2(ui.available_width(), 18.0));
                if named(ui.add(row.truncate()), format_args!("Move {}", known.name)).clicked() {
                    self.choose(known);
                }
            }
        });
    }

    /// The present frame, enlarged, from the side and from above.
    fn boxes(
        &self,
        ui: &Ui,
        room: egui::Rect,
        project: &mut Project,
        (page, kind): (&Page, &Kind),
        known: &Move,
    ) -> Option<Vec<Edit>> {
        let (frame, path) = (known.frames.get(self.frame)?, path_of(known).field("frames").item(self.frame));
        let (side, above) = room.split_top_bottom_at_y(room.max.y - ABOVE);
        let side = Easel::side(ui, side, kind.look.sheet.as_ref()?);
        let above = side.above(ui, above.with_min_y(above.min.y + 4.0));
        side.paint_cell(
            &mut project.textures,
            kind,
            kind.look.animation(frame.animation)?.cell(frame.show.into()),
            Color32::WHITE,
        );
        let corner = above.painter.clip_rect().left_top() + vec2(6.0, 4.0);
        paint_label(&above.painter, corner, Align2::LEFT_TOP, "From above", Color32::GRAY);
        let boxes = [
            (BoxSort::Hurt, Some(frame.hurt_box.unwrap_or(kind.usual_box())), HURT),
            (BoxSort::Hit, frame.hit.map(|hit| hit.bounds), HIT),
        ];
        let mut edits = Vec::new();
        for (sort, bounds, colour) in
            boxes.into_iter().filter_map(|(sort, bounds, colour)| Some((sort, bounds?, colour)))
        {
            for (easel, name) in
                [(&side, format!("{sort:?} box")), (&above, format!("{sort:?} box from above"))]
            {
                if let Some(moved) = easel.drag_box(ui, &name, bounds, colour) {
                    edits = project.workspace.form(page)?.reshape(&sort.path_in(&path), bounds, moved);
                }
            }
        }
        Some(edits)
    }

    pub(super) fn move_panel(&mut self, ui: &mut Ui, project: &mut Project, page: &Page, kind: &Kind) {
        let renamed = self
            .typed_name
            .take_if(|_| project.typing.is_none())
            .filter(|name| kind.find_move(name).is_some());
        renamed.into_iter().for_each(|name| self.chosen_move = name);
        let Some((_, known)) = self.chosen(project, page, kind) else { return };
        let path = path_of(known);
        let is_inherited = project.workspace.form(page).is_some_and(|form| form.is_inherited(&path));
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.strong("Move");
            if icon_button(ui, icon::TRASH, "Take this move away").clicked() {
                project.change(
                    page,
                    &[if is_inherited {
                        Edit::Set(path.clone(), "None".to_owned())
                    } else {
                        Edit::Remove(path.clone())
                    }],
                );
            }
            project.panel_row(ui, page, &path, &known.name);
        });
        if let Some(typing) = project.typing.as_ref().filter(|typing| *typing.edit.path() == path) {
            self.typed_name = Some(typing.text.trim().to_owned());
        }
        if let Some(name) =
            known.animations().find(|name| kind.look.sheet.iter().all(|sheet| sheet.find(name).is_none()))
        {
            ui.colored_label(
                Color32::KHAKI,
                format!("This shows `idle` until there is an animation called `{name}`."),
            );
        }
        project.panel(ui, page, &path, &["frames"]);
        ui.separator();
        let number = self.frame.min(known.frames.len() - 1);
        heading(ui, &format!("Frame {}", number + 1));
        project.panel(ui, page, &path.field("frames").item(number), &[]);
    }
}
