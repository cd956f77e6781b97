//! A menu of names, with a search and pictures.

use egui::{
    Align2, Key, Popup, PopupCloseBehavior, Rect, Response, ScrollArea, Sense, TextEdit, TextStyle, Ui, vec2,
};

use super::textures::{Cutout, Textures};
use super::theme::{icon, named};

/// A longer list can be searched.
const MOST_UNSEARCHED: usize = 2;
const WIDTH: f32 = 250.0;
const HEIGHT: f32 = 320.0;

pub struct Picker<'a> {
    /// Gives each name, with what it means.
    pub options: &'a dyn Fn() -> Vec<(String, String)>,
    pub picture_of: &'a dyn Fn(&str) -> Option<Cutout>,
    /// Where to put the name of a sound that is to be heard, if the names are sounds.
    pub heard: Option<&'a mut Option<String>>,
}

/// Whether a name has each of the words that are searched for.
pub fn matches(name: &str, search: &str) -> bool {
    let name = name.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| name.contains(word))
}

impl Picker<'_> {
    /// Opens under a button when that is clicked, and gives the name that is picked.
    pub fn show(mut self, button: &Response, textures: &mut Textures) -> Option<String> {
        let popup = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).width(WIDTH);
        let picked = popup.show(|ui| {
            let mut options = (self.options)();
            let has_pictures = options.iter().take(32).any(|(name, _)| (self.picture_of)(name).is_some());
            let mut is_entered = false;
            if options.len() > MOST_UNSEARCHED {
                let id = button.id.with("search");
                let mut search: String =
                    ui.data(|data| data.get_temp(id)).filter(|_| !button.clicked()).unwrap_or_default();
                is_entered = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
                let hint = format!("{} Search", icon::MAGNIFYING_GLASS);
                ui.add(TextEdit::singleline(&mut search).id(id).hint_text(hint).desired_width(WIDTH))
                    .request_focus();
                options.retain(|(name, _)| matches(name, &search));
                options.sort_by_key(|(name, _)| !name.to_lowercase().starts_with(&search.to_lowercase()));
                ui.data_mut(|data| data.insert_temp(id, search));
            }
            if options.is_empty() {
                ui.weak("There is none.");
            }
            let mut picked = options.first().filter(|_| is_entered).map(|(name, _)| name.clone());
            let height = if has_pictures { 34.0 } else { 19.0 };
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_min_height((options.len() as f32 * height).min(HEIGHT));
            ScrollArea::vertical().max_height(HEIGHT).show_rows(ui, height, options.len(), |ui, rows| {
                for (name, about) in &options[rows] {
                    if self.row(ui, (name, about), height, textures) {
                        picked = Some(name.clone());
                    }
                }
            });
            picked.inspect(|_| ui.close())
        });
        picked?.inner
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        (name, about): (&str, &str),
        height: f32,
        textures: &mut Textures,
    ) -> bool {
        let (rect, row) = ui.allocate_exact_size(vec2(WIDTH, height), Sense::click());
        let (painter, font) = (ui.painter_at(rect), TextStyle::Button.resolve(ui.style()));
        if row.contains_pointer() {
            painter.rect_filled(rect, 2.0, ui.visuals().widgets.hovered.weak_bg_fill);
        }
        let square = Rect::from_min_size(rect.min, vec2(height, height));
        (self.picture_of)(name).inspect(|cutout| textures.paint_within(&painter, cutout, square.shrink(1.0)));
        let indent = if height > 20.0 || self.heard.is_some() { height + 4.0 } else { 4.0 };
        painter.text(
            rect.left_center() + vec2(indent, 0.0),
            Align2::LEFT_CENTER,
            name,
            font.clone(),
            ui.visuals().text_color(),
        );
        if let Some(heard) = &mut self.heard {
            painter.text(
                square.center(),
                Align2::CENTER_CENTER,
                icon::SPEAKER_HIGH,
                font,
                ui.visuals().text_color(),
            );
            if ui.interact(square, row.id.with("hear"), Sense::click()).on_hover_text("Listen").clicked() {
                **heard = Some(name.to_owned());
            }
        }
        let row = named(row, name);
        if about.is_empty() { row } else { row.on_hover_text(about) }.clicked()
    }
}
