//! The list of a stage's things by sort, and the panel of what is selected.

use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use super::StagePage;
use crate::app::editor::project::Project;
use crate::app::editor::theme::{heading, icon, icon_button, named};
use crate::editor::stage::{Sort, StageEditor, Tool};
use crate::editor::{Page, ValuePath};

const ROW_HEIGHT: f32 = 18.0;
/// The list's share of the height.
const LIST_SHARE: f32 = 0.33;
/// The stage's own panel leaves these to the list.
const LISTED: [&str; 11] = [
    "version",
    "terrain",
    "objects",
    "props",
    "foreground",
    "ladders",
    "waves",
    "rules",
    "doors",
    "checkpoints",
    "exit",
];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Stage,
    /// With how many things it has.
    Sort(Sort, usize),
    /// By its place among all of them.
    Thing(usize),
}

impl StagePage {
    pub(super) fn things(&mut self, ui: &mut Ui, project: &mut Project, page: &Page) {
        let Some(editor) = project.workspace.stage_mut(page) else { return };
        ui.add_space(4.0);
        ui.scope(|ui| self.list(ui, editor));
        ui.separator();
        let path = match &editor.selection[..] {
            [] => ValuePath::default(),
            [path] => path.clone(),
            several => {
                heading(ui, &format!("{} things", several.len()));
                ui.weak("Drag them, nudge them with the arrows, or copy them to this or another stage.");
                return;
            }
        };
        heading(ui, &editor.selected().next().map_or("The stage".to_owned(), |thing| thing.label()));
        ScrollArea::vertical().id_salt(&path).auto_shrink(false).show(ui, |ui| {
            project.panel(ui, page, &path, if path.0.is_empty() { &LISTED } else { &[] });
        });
    }

    fn list(&mut self, ui: &mut Ui, editor: &mut StageEditor) {
        let first = editor.selection.first().cloned();
        let is_news = std::mem::replace(&mut self.listed, first) != self.listed;
        let things = editor.selectables();
        let selected = things.iter().position(|thing| is_news && Some(&thing.path) == self.listed.as_ref());
        self.unfolded.extend(selected.map(|index| things[index].sort));
        let mut rows = vec![Row::Stage];
        for sort in Sort::ALL {
            let own = || (0..things.len()).filter(|&index| things[index].sort == sort);
            rows.push(Row::Sort(sort, own().count()));
            rows.extend(own().filter(|_| self.unfolded.contains(&sort)).map(Row::Thing));
        }
        let height = (ui.available_height() * LIST_SHARE).round();
        let mut list = ScrollArea::vertical().id_salt("things").max_height(height).auto_shrink(false);
        if let Some(row) = rows.iter().position(|row| selected.is_some_and(|index| *row == Row::Thing(index)))
        {
            list = list.vertical_scroll_offset((row as f32 * ROW_HEIGHT - height * 0.5).max(0.0));
        }
        ui.spacing_mut().item_spacing = [2.0, 0.0].into();
        list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
            for &row in &rows[shown] {
                ui.horizontal(|ui| match row {
                    Row::Stage if ui.selectable_label(editor.selection.is_empty(), "The stage").clicked() => {
                        editor.selection.clear()
                    }
                    Row::Stage => {}
                    Row::Sort(sort, count) => self.sort_row(ui, editor, sort, count),
                    Row::Thing(index) => self.thing_row(ui, editor, index),
                });
            }
        });
    }

    fn sort_row(&mut self, ui: &mut Ui, editor: &mut StageEditor, sort: Sort, count: usize) {
        let flip = |set: &mut std::collections::BTreeSet<Sort>| _ = set.remove(&sort) || set.insert(sort);
        let is_inherited = sort == Sort::Layers && count == 0 && !editor.stage().scenery.layers.is_empty();
        let count = if is_inherited { "the game's".to_owned() } else { count.to_string() };
        let fold = if self.unfolded.contains(&sort) { icon::CARET_DOWN } else { icon::CARET_RIGHT };
        let label =
            Button::new((format!("{fold} {sort:?}"), RichText::new(count).weak())).frame_when_inactive(false);
        if named(ui.add(label), format_args!("List of {sort:?}")).clicked() {
            flip(&mut self.unfolded);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let switches = [
                (&mut editor.locked, [icon::LOCK_SIMPLE_OPEN, icon::LOCK_SIMPLE], "Lock"),
                (&mut editor.hidden, [icon::EYE, icon::EYE_SLASH], "Hide"),
            ];
            // There is nothing to see a stage by without its ground.
            for (set, icons, what) in
                switches.into_iter().filter(|(.., what)| sort != Sort::Ground || *what == "Lock")
            {
                let is_on = set.contains(&sort);
                let button = Button::selectable(is_on, icons[usize::from(is_on)]).small();
                if named(ui.add(button), format_args!("{what} {sort:?}")).on_hover_text(what).clicked() {
                    flip(set);
                }
            }
            // These need no place, so they need not be drawn.
            let new = match sort {
                Sort::Waves => {
                    Some(("waves", r#"(enemies: [(kind: "thug")])"#, "Add a wave that follows the last"))
                }
                Sort::Rules => Some(("rules", "(when: Begin, then: [])", "Add a rule with no region")),
                _ => None,
            };
            if let Some((list, value, _)) =
                new.filter(|(.., about)| icon_button(ui, icon::PLUS, about).clicked())
            {
                editor.selection =
                    Vec::from_iter(editor.edit(|document| document.push(&ValuePath::to(list), value)));
            }
        });
    }

    fn thing_row(&mut self, ui: &mut Ui, editor: &mut StageEditor, index: usize) {
        let Some(thing) = editor.selectables().get(index) else { return };
        let (path, place, is_selected) =
            (thing.path.clone(), thing.anchor(), editor.selection.contains(&thing.path));
        ui.add_space(16.0);
        let label = ui.add(Button::selectable(is_selected, thing.label()).truncate());
        if label.clicked() {
            let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
            editor.selection.retain(|known| adds && *known != path);
            editor.selection.extend((!(adds && is_selected)).then_some(path));
            editor.toolbox.tool = Tool::Select;
            self.listed = editor.selection.first().cloned();
        }
        place.filter(|_| label.double_clicked()).into_iter().for_each(|place| self.views.look_at(place));
    }
}
