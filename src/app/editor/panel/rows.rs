//! Lays out records, lists and maps as rows, with what can be added to each.

use egui::{Align, Button, Id, Label, Layout, Response, RichText, Sense, Ui, vec2};

use super::state::Panel;
use super::values::{swatch, variants_of};
use crate::app::editor::theme::{icon, icon_button, named};
use crate::content::Colour;
use crate::editor::literals::{quoted, unquoted};
use crate::editor::{Edit, Shape, Slot, Step, ValuePath};

/// No more of a list's parts than this are shown.
const MOST_PARTS: usize = 256;
/// A value that is longer than this starts folded, in bytes.
const LONGEST_UNFOLDED: usize = 420;
const LABEL_WIDTH: f32 = 74.0;

/// What a row is a part of.
#[derive(Clone, Copy)]
enum Place<'a> {
    Field {
        is_needed: bool,
    },
    Element {
        count: usize,
    },
    /// With its key as it is written.
    Entry(&'a str),
}

impl Panel<'_> {
    /// The fields that a record lacks are offered one by one, as they are what a maker looks for next.
    pub(super) fn whole(&mut self, ui: &mut Ui, path: &ValuePath, left_out: &[&str]) {
        let slot = self.form.slot(path);
        if slot.inside(self.text_at(path)).shape() != Shape::Record {
            ui.horizontal(|ui| self.value(ui, path, slot, true));
            return;
        }
        self.parts(ui, path, left_out);
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (name, field) in
                self.form.missing_fields(path).into_iter().filter(|it| !left_out.contains(&it.0))
            {
                let chip = Button::new(RichText::new(format!("+ {}", words(name))).size(11.5)).small();
                let chip = named(
                    ui.add(chip.wrap_mode(egui::TextWrapMode::Extend)),
                    format_args!("Add {}", path.field(name)),
                );
                let chip = chip.on_hover_text(field.help());
                // A name is picked at once, so that the first of its sort never stands in for it.
                let value = match field.shape() {
                    Shape::Name(sort) => self.pick_name(&chip, sort).map(|name| quoted(&name)),
                    _ => chip.clicked().then(|| self.form.example(field)).flatten(),
                };
                self.edits.extend(value.map(|value| Edit::Set(path.field(name), value)));
            }
        });
    }

    /// A map's entry, by its key alone.
    pub(super) fn entry(&mut self, ui: &mut Ui, path: &ValuePath, key: &str) {
        ui.horizontal(|ui| self.key(ui, path, &quoted(key), ui.available_width() - 10.0));
    }

    fn parts(&mut self, ui: &mut Ui, path: &ValuePath, left_out: &[&str]) {
        let (holder, children) =
            (self.form.slot(path).inside(self.text_at(path)), self.form.document.children(path));
        let mut rows: Vec<_> = children.iter().map(|(key, _)| *key).enumerate().take(MOST_PARTS).collect();
        if holder.shape() == Shape::Record {
            // So that a row stays where it is when it stops being inherited.
            rows.sort_by_key(|(_, key)| holder.fields().position(|(name, _)| Some(name) == *key));
        }
        for (index, key) in rows.into_iter().filter(|(_, key)| key.is_none_or(|key| !left_out.contains(&key)))
        {
            let place = match (holder.shape(), key) {
                (Shape::Map, Some(key)) => Place::Entry(key),
                (_, Some(name)) => Place::Field { is_needed: holder.requires(name) },
                (_, None) => Place::Element { count: children.len() },
            };
            let step = Slot::step_to(key, index);
            let (slot, inner) = (holder.part(&step), path.join(step));
            let outer = self.form;
            self.form = outer.within(&inner);
            ui.push_id(&inner, |ui| self.row(ui, &inner, slot, place));
            self.form = outer;
        }
        if children.len() > MOST_PARTS {
            ui.weak(format!("and {} more", children.len() - MOST_PARTS));
        }
    }

    fn row(&mut self, ui: &mut Ui, path: &ValuePath, slot: Slot, place: Place) {
        let (text, block) = (self.text_at(path), self.block_of(path, slot));
        let [open_id, ron_id] = ["open", "ron"].map(|what| Id::new((self.page, path, what)));
        let starts_open =
            || text.len() <= LONGEST_UNFOLDED && !self.form.is_inherited(path) && path.last_field() != "rows";
        let mut is_open = ui.data_mut(|data| *data.get_temp_mut_or_insert_with(open_id, starts_open));
        let mut as_ron = ui.data(|data| data.get_temp(ron_id)).unwrap_or(false);
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 18.0),
            Layout::right_to_left(Align::Min),
            |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                self.row_buttons(ui, path, place);
                is_open |= block.as_ref().is_some_and(|block| self.add_button(ui, block));
                ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    let fold =
                        block.as_ref().map(|_| if is_open { icon::CARET_DOWN } else { icon::CARET_RIGHT });
                    let label = self
                        .label(ui, path, place, fold)
                        .on_hover_ui(|ui| _ = ui.label(self.help(path, slot)));
                    is_open ^= label.clicked();
                    label.context_menu(|ui| {
                        ui.checkbox(&mut as_ron, "Show as RON");
                        if matches!(place, Place::Element { .. }) && ui.button("Duplicate").clicked() {
                            self.edits.push(Edit::Duplicate(path.clone()));
                        }
                    });
                    if let Place::Entry(key) = place {
                        self.key(ui, path, key, LABEL_WIDTH + 16.0);
                    }
                    if self.form.is_inherited(path) && block.is_none() {
                        ui.multiply_opacity(0.7);
                    }
                    match &block {
                        _ if as_ron => self.ron(ui, path, ui.available_width() - 10.0),
                        Some(_) if slot.shape() == Shape::Choice => self.value(ui, path, slot, true),
                        Some(_) if !is_open => {
                            _ = ui.add(Label::new(RichText::new(summary(text)).weak()).truncate())
                        }
                        Some(_) => {}
                        None => self.value(ui, path, slot, true),
                    }
                });
            },
        );
        ui.data_mut(|data| {
            [(open_id, is_open), (ron_id, as_ron)].map(|(id, value)| data.insert_temp(id, value))
        });
        if let Some(block) = block.filter(|block| is_open && !as_ron && self.form.document.count(block) > 0) {
            ui.spacing_mut().indent = 9.0;
            ui.indent("parts", |ui| self.parts(ui, &block, &[]));
        }
    }

    /// The record, list or map whose parts are the rows under a value's own, if it has one.
    fn block_of(&self, path: &ValuePath, slot: Slot) -> Option<ValuePath> {
        let text = self.text_at(path);
        let inside = slot.inside(text);
        match inside.shape() {
            Shape::Record if text.ends_with(')') && !text.starts_with("Some") => Some(path.clone()),
            Shape::List | Shape::Map if text.ends_with([']', '}']) => Some(path.clone()),
            Shape::Tuple(1, 1) => self.block_of(&path.item(0), inside.part(&Step::Item(0))),
            _ => None,
        }
    }

    fn label(&self, ui: &mut Ui, path: &ValuePath, place: Place, fold: Option<&str>) -> Response {
        let (name, width) = match place {
            Place::Field { .. } => (words(path.last_field()), LABEL_WIDTH),
            Place::Element { .. } => ((path.index().unwrap_or(0) + 1).to_string(), 12.0),
            Place::Entry(_) => (String::new(), 0.0),
        };
        let colour = if self.form.is_inherited(path) {
            ui.visuals().weak_text_color()
        } else {
            ui.visuals().text_color()
        };
        let text = fold.map_or(name.clone(), |fold| format!("{fold} {name}"));
        let galley = ui.painter().layout_no_wrap(text, egui::TextStyle::Body.resolve(ui.style()), colour);
        let (rect, response) = ui.allocate_exact_size(vec2(galley.size().x.max(width), 18.0), Sense::click());
        ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y * 0.5), galley, colour);
        named(response, format_args!("Row {path}"))
    }

    fn help(&self, path: &ValuePath, slot: Slot) -> String {
        let inherited = if self.form.is_inherited(path) {
            "\nThis is inherited. Changing it writes it in this file."
        } else {
            ""
        };
        format!("{}{inherited}", slot.help())
    }

    fn key(&mut self, ui: &mut Ui, path: &ValuePath, key: &str, width: f32) {
        let (name, rename) = (format!("Name of {path}"), |key: String| Edit::Rename(path.clone(), key));
        let map = self.form.slot(&path.first(path.0.len() - 1));
        match unquoted(key).filter(|_| !self.form.is_inherited(path)) {
            Some(text) if let Some(sort) = map.keys.filter(|_| map.has_note("refers")) => {
                let button = named(
                    ui.add_sized([width, 18.0], Button::new(text).right_text(icon::CARET_DOWN).truncate()),
                    name,
                );
                let picked = self.pick_name(&button, sort);
                self.edits.extend(picked.map(|key| rename(quoted(&key))));
            }
            Some(text) if let Ok(colour) = Colour::try_from(text.clone()) => {
                let swatch = named(swatch(ui, colour), name);
                let picked = self.pick_colour(&swatch);
                self.edits.extend(picked.map(rename));
                ui.weak(icon::ARROW_RIGHT);
            }
            Some(text) => {
                _ = self.text_field(ui, (name, &text), (width, false), |typed| rename(quoted(typed.trim())))
            }
            None => _ = ui.weak(key.trim_matches(['"', '\''])),
        }
    }

    fn row_buttons(&mut self, ui: &mut Ui, path: &ValuePath, place: Place) {
        let button = |ui: &mut Ui, icon, what: &str| {
            named(icon_button(ui, icon, what), format_args!("{what} {path}")).clicked()
        };
        let is_inherited = self.form.is_inherited(path);
        match place {
            Place::Field { is_needed: true } => ui.add_space(20.0),
            Place::Field { .. } | Place::Entry(_) if is_inherited && path.0.len() <= 2 => {
                self.edits
                    .extend(button(ui, icon::X, "Clear").then(|| Edit::Set(path.clone(), "None".to_owned())));
            }
            _ => self.edits.extend(button(ui, icon::X, "Remove").then(|| Edit::Remove(path.clone()))),
        }
        if matches!(place, Place::Element { count: 2.. })
            && path.index() != Some(0)
            && button(ui, icon::CARET_UP, "Move up")
        {
            self.edits.push(Edit::Move(path.clone(), -1));
        }
    }

    /// The button that adds to a record, a list or a map. It says whether it has.
    fn add_button(&mut self, ui: &mut Ui, path: &ValuePath) -> bool {
        let holder = self.form.slot(path).inside(self.text_at(path));
        let (item, missing) = (holder.part(&Step::Item(0)), self.form.missing_fields(path));
        if holder.shape() == Shape::Record && missing.is_empty() {
            return false;
        }
        let button = named(icon_button(ui, icon::PLUS, "Add"), format_args!("Add to {path}"));
        let push = |value: String| Edit::Push(path.clone(), value);
        let edit = match (holder.shape(), item.shape()) {
            (Shape::Record, _) => {
                let fields: Vec<_> =
                    missing.into_iter().map(|(name, field)| (name, field.help(), field)).collect();
                let picked = self.pick_word(&button, &fields);
                picked.and_then(|(name, field)| Some(Edit::Set(path.field(&name), self.form.example(field)?)))
            }
            (Shape::Map, _) if holder.keys == Some("colour") => {
                self.pick_colour(&button).map(|colour| Edit::Put(path.clone(), colour.clone(), colour))
            }
            (Shape::Map, _) => {
                let entry =
                    || Some(Edit::Put(path.clone(), self.form.fresh_key(path)?, self.form.example(item)?));
                button.clicked().then(entry).flatten()
            }
            (_, Shape::Choice) => {
                let picked = self.pick_word(&button, &variants_of(item));
                picked.and_then(|(word, variant)| self.form.variant_example(&word, variant)).map(push)
            }
            (_, Shape::Name(sort)) => self.pick_name(&button, sort).map(|name| push(quoted(&name))),
            // A record that is little more than a name, such as a wave's enemy, starts with picking that.
            (_, Shape::Record) if let Some((field, sort)) = only_name_in(item) => {
                self.pick_name(&button, sort).map(|name| push(format!("({field}: {})", quoted(&name))))
            }
            _ => button.clicked().then(|| self.form.next_item(path)).flatten().map(push),
        };
        edit.map(|edit| self.edits.push(edit)).is_some()
    }
}

/// The one field that a record needs, and the sort of thing that it names, if it is a name.
fn only_name_in(record: Slot) -> Option<(&'static str, &'static str)> {
    let needed: Vec<_> = record.fields().filter(|(name, _)| record.requires(name)).collect();
    if let [(name, field)] = needed[..]
        && let Shape::Name(sort) = field.shape()
    {
        Some((name, sort))
    } else {
        None
    }
}

fn words(field: &str) -> String {
    field.replace('_', " ")
}

/// The start of a folded value, without its punctuation.
fn summary(text: &str) -> String {
    let start: String = text.chars().take(160).filter(|c| !"\"()[]{}".contains(*c)).collect();
    start.split_whitespace().collect::<Vec<_>>().join(" ")
}
