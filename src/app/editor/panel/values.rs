//! The widget for each shape of value that fits on a line.

use egui::{Button, DragValue, Response, Ui};

use super::state::Panel;
use crate::app::editor::textures::Cutout;
use crate::app::editor::theme::{icon, icon_button, named, opaque};
use crate::content::Colour;
use crate::editor::literals::{number, quoted, unquoted, word_of};
use crate::editor::{Edit, Limits, Shape, Slot, Step, ValuePath};

const ANY_NUMBER: Limits = Limits { is_whole: false, least: -1e9, most: 1e9 };
/// The width of a field of text that shares its line.
const NARROW: f32 = 104.0;

impl Panel<'_> {
    /// Whatever cannot be read as its shape is shown as RON, to be typed over.
    pub(super) fn value(&mut self, ui: &mut Ui, path: &ValuePath, slot: Slot, is_last: bool) {
        let text = self.text_at(path);
        let width = if is_last { ui.available_width() - 10.0 } else { NARROW };
        let set = |value: String| Edit::Set(path.clone(), value);
        match (slot.shape(), unquoted(text), text.parse::<f64>()) {
            (Shape::Switch | Shape::Value, ..) if let Ok(mut is_on) = text.parse::<bool>() => {
                let changed = named(ui.checkbox(&mut is_on, ""), path).changed();
                self.edits.extend(changed.then(|| set(is_on.to_string())));
            }
            (Shape::Number(limits), _, Ok(value)) => {
                _ = self.number(ui, path, value, limits, unit_of(slot, path, is_last))
            }
            (Shape::Value, _, Ok(value)) => {
                let limits = Limits { is_whole: value.fract() == 0.0 && !text.contains('.'), ..ANY_NUMBER };
                let response = self.number(ui, path, value, limits, unit_of(slot, path, is_last));
                response.on_hover_text("Right-click for an expression.").context_menu(|ui| {
                    let others = [
                        ("Expression or text", quoted(text)),
                        ("Fraction", format!("{value:.1}")),
                        ("Switch", "true".to_owned()),
                    ];
                    self.edits.extend(
                        others.into_iter().filter(|(name, _)| ui.button(*name).clicked()).map(|it| set(it.1)),
                    );
                });
            }
            (Shape::Value, Some(code), _) => {
                let written = |typed: &str| {
                    if typed.trim().parse::<f64>().is_ok_and(f64::is_finite) {
                        typed.to_owned()
                    } else {
                        quoted(typed)
                    }
                };
                self.text_field(ui, (path.to_string(), &code), (width, true), |typed| set(written(typed)));
            }
            (shape @ (Shape::Text | Shape::Code), Some(words), _) => {
                let width =
                    if shape == Shape::Code { width - self.variable_button(ui, path, &words) } else { width };
                self.text_field(ui, (path.to_string(), &words), (width, shape == Shape::Code), |typed| {
                    set(quoted(typed))
                });
            }
            (Shape::Colour, Some(colour), _) if let Ok(colour) = Colour::try_from(colour.clone()) => {
                self.edits.extend(colour_button(ui, colour, path).map(set));
            }
            (Shape::Name(sort), Some(name), _) => self.name(ui, path, sort, &name),
            (Shape::Tuple(least, most), ..) if self.form.document.count(path) >= least => {
                self.tuple(ui, path, slot, least..=most);
            }
            (Shape::Choice, ..) if slot.variants().any(|(word, _)| word == word_of(text)) => {
                self.choice(ui, path, slot)
            }
            _ if text == "None" => {
                let button = named(ui.button("None"), path).on_hover_text("Click to give it a value.");
                self.edits.extend(self.form.example(slot).filter(|_| button.clicked()).map(set));
            }
            _ => self.ron(ui, path, width),
        }
    }

    /// Offers the variables, to take the place of Rhai that is one word or else to go on its end. It gives its width.
    fn variable_button(&mut self, ui: &mut Ui, path: &ValuePath, code: &str) -> f32 {
        let button = named(
            icon_button(ui, icon::BRACKETS_CURLY, "Pick a variable"),
            format_args!("Variable for {path}"),
        );
        if let Some(name) = self.pick_name(&button, "variable") {
            let code = if word_of(code) == code { name } else { format!("{code} {name}") };
            self.edits.push(Edit::Set(path.clone(), quoted(&code)));
        }
        button.rect.width() + ui.spacing().item_spacing.x
    }

    /// Offers the colours of the kind's sheet under a button, and gives the one that is picked, as RON.
    pub(super) fn pick_colour(&self, button: &Response) -> Option<String> {
        let popup = egui::Popup::menu(button).width(220.0).show(|ui| {
            ui.weak("A colour of the sheet, to be replaced");
            let is_picked =
                |ui: &mut Ui, colour: Colour| named(swatch(ui, colour), String::from(colour)).clicked();
            ui.horizontal_wrapped(|ui| self.form.palette().into_iter().filter(|&it| is_picked(ui, it)).last())
                .inner
        });
        Some(quoted(&String::from(popup?.inner?)))
    }

    pub(super) fn ron(&mut self, ui: &mut Ui, path: &ValuePath, width: f32) {
        let text = self.form.document.copy(path).unwrap_or_default();
        self.text_field(ui, (format!("{path} as RON"), &text), (width, true), |typed| {
            Edit::Set(path.clone(), typed.to_owned())
        });
    }

    fn number(
        &mut self,
        ui: &mut Ui,
        path: &ValuePath,
        mut value: f64,
        limits: Limits,
        unit: &str,
    ) -> Response {
        let range = limits.most - limits.least;
        let (speed, places) = match () {
            _ if limits.is_whole => (if value.abs() < 16.0 { 0.1 } else { 0.5 }, 0),
            _ if range <= 1.0 => (0.005, 2),
            _ if range <= 128.0 || (value.abs() < 8.0 && range < 1e5) => (0.02, 2),
            _ => (0.5, 0),
        };
        let (before, suffix) = (value, if unit.is_empty() { String::new() } else { format!(" {unit}") });
        let drag =
            DragValue::new(&mut value).range(limits.least..=limits.most).clamp_existing_to_range(false);
        let response = ui.add(drag.speed(speed).suffix(suffix).custom_formatter(|value, _| number(value)));
        let is_whole = matches!(self.form.slot(path).shape(), Shape::Number(Limits { is_whole: true, .. }));
        let scale = if response.dragged() {
            10f64.powi(places)
        } else if is_whole {
            1.0
        } else {
            1e4
        };
        let value = (value * scale).round() / scale;
        if response.changed() && value != before && value.is_finite() {
            // A variable that starts as a fraction stays one.
            let point = if value.fract() == 0.0 && self.text_at(path).contains('.') && limits == ANY_NUMBER {
                ".0"
            } else {
                ""
            };
            self.edits.push(Edit::Set(path.clone(), number(value) + point));
        }
        named(response, path)
    }

    fn name(&mut self, ui: &mut Ui, path: &ValuePath, sort: &'static str, name: &str) {
        if let Some(cutout) = Cutout::thumbnail(sort, name, self.workspace, self.page) {
            let (_, room) = ui.allocate_space(egui::Vec2::splat(20.0));
            self.textures.paint_within(ui.painter(), &cutout, room);
        }
        if matches!(sort, "sound" | "music") && icon_button(ui, icon::SPEAKER_HIGH, "Listen").clicked() {
            self.heard = Some((sort, name.to_owned()));
        }
        let short = name.rsplit('/').next().unwrap_or(name);
        let button = named(ui.add(Button::new(short).right_text(icon::CARET_DOWN).truncate()), path);
        let picked = self.pick_name(&button, sort);
        self.edits.extend(picked.map(|name| Edit::Set(path.clone(), quoted(&name))));
    }

    fn tuple(&mut self, ui: &mut Ui, path: &ValuePath, slot: Slot, counts: std::ops::RangeInclusive<usize>) {
        let count = self.form.document.count(path);
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().interact_size.x = 32.0;
        for index in 0..count.min(*counts.end()) {
            let mut part = slot.part(&Step::Item(index));
            part.about = if slot.unit() == "px" && part.unit().is_empty() { "in px" } else { part.about };
            self.value(ui, &path.item(index), part, index + 1 == count);
        }
        if counts.end() > counts.start() {
            let mut values: Vec<_> =
                self.form.document.children(path).into_iter().map(|(_, text)| text).collect();
            let mut has_z = count == 3;
            let toggle = named(ui.toggle_value(&mut has_z, "z"), format_args!("{path} has z"));
            if toggle.on_hover_text("Whether it has a third number, for height.").changed() {
                values.resize(2 + usize::from(has_z), "0");
                self.edits.push(Edit::Set(path.clone(), format!("({})", values.join(", "))));
            }
        }
    }

    fn choice(&mut self, ui: &mut Ui, path: &ValuePath, slot: Slot) {
        let (text, variants) = (self.text_at(path), variants_of(slot));
        let mut button = named(ui.add(Button::new(word_of(text)).right_text(icon::CARET_DOWN)), path);
        if let Some((_, about, _)) = variants.iter().find(|(word, ..)| *word == word_of(text)) {
            button = button.on_hover_text(about);
        }
        if let Some((word, variant)) =
            self.pick_word(&button, &variants).filter(|(word, _)| word != word_of(text))
        {
            self.edits
                .extend(self.form.switched(path, &word, variant).map(|value| Edit::Set(path.clone(), value)));
        }
        let inside = slot.inside(text);
        if let Shape::Tuple(least, most) = inside.shape()
            && inside.part(&Step::Item(0)).shape() != Shape::List
        {
            self.tuple(ui, path, inside, least..=most);
        }
    }
}

pub(super) fn variants_of(slot: Slot) -> Vec<(&'static str, String, Slot)> {
    slot.variants().map(|(word, variant)| (word, variant.help(), variant)).collect()
}

pub(super) fn swatch(ui: &mut Ui, colour: Colour) -> Response {
    let (rect, response) = ui.allocate_exact_size([22.0, 18.0].into(), egui::Sense::click());
    ui.painter().rect(rect, 2.0, opaque(colour), (1.0, egui::Color32::GRAY), egui::StrokeKind::Inside);
    response.on_hover_text(String::from(colour))
}

/// Gives a new colour, as RON.
fn colour_button(
    ui: &mut Ui,
    Colour([red, green, blue, _]): Colour,
    name: impl std::fmt::Display,
) -> Option<String> {
    let mut rgb = [red, green, blue];
    let changed = named(ui.color_edit_button_srgb(&mut rgb), name).changed();
    changed.then(|| quoted(&String::from(Colour([rgb[0], rgb[1], rgb[2], u8::MAX]))))
}

/// Of the numbers on a line, only the last shows their unit.
fn unit_of(slot: Slot, path: &ValuePath, is_last: bool) -> &'static str {
    match path.last_field() {
        _ if !is_last => "",
        "ticks" | "times" if slot.shape() != Shape::Value || path.last_field() == "ticks" => "ticks",
        _ => slot.unit(),
    }
}
