//! The editor's colours and fonts, and the small widgets that every page has.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{
    Align2, Button, Color32, Context, FontData, FontFamily, FontId, Painter, Pos2, Rect, Response, RichText,
    Stroke, Ui, vec2,
};
pub use egui_phosphor::regular as icon;

use crate::content::Colour;

pub const SELECTED: Color32 = Color32::from_rgb(255, 220, 90);
pub const HIT: Color32 = Color32::from_rgb(255, 90, 80);
pub const HURT: Color32 = Color32::from_rgb(110, 190, 255);
pub const BACKING: Color32 = Color32::from_black_alpha(225);
/// What sprites are shown on.
pub const PAPER: Color32 = Color32::from_rgb(62, 62, 78);
pub const RIM: Stroke = Stroke { width: 1.0, color: Color32::BLACK };
pub const WHOLE: Rect = Rect { min: Pos2::ZERO, max: Pos2 { x: 1.0, y: 1.0 } };

/// The first of each list that the system has is fallen back on: for Chinese, and then for Japanese.
const SYSTEM_FONTS: [&[&str]; 2] = [
    &[
        "Noto Sans CJK SC",
        "Source Han Sans SC",
        "Microsoft YaHei",
        "PingFang SC",
        "Hiragino Sans GB",
        "WenQuanYi Micro Hei",
        "WenQuanYi Zen Hei",
        "Droid Sans Fallback",
    ],
    &["Yu Gothic", "Meiryo", "Hiragino Sans", "Noto Sans JP", "IPAGothic", "TakaoGothic", "VL Gothic"],
];

pub fn apply(egui: &Context) {
    let mut fonts = egui::FontDefinitions::default();
    egui_phosphor::add_to_fonts(&mut fonts, egui_phosphor::Variant::Regular);
    egui.set_fonts(fonts);
    egui.set_theme(egui::Theme::Dark);
    egui.all_styles_mut(|style| {
        let visuals = &mut style.visuals;
        visuals.panel_fill = Color32::from_rgb(30, 30, 38);
        visuals.window_fill = Color32::from_rgb(36, 36, 46);
        visuals.extreme_bg_color = Color32::from_rgb(18, 18, 24);
        visuals.selection.bg_fill = Color32::from_rgb(52, 88, 150);
        visuals.selection.stroke.color = Color32::WHITE;
        visuals.widgets.inactive.weak_bg_fill = Color32::from_rgb(54, 54, 68);
        visuals.widgets.inactive.bg_fill = Color32::from_rgb(64, 64, 80);
        visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(215);
        visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(205);
        visuals.weak_text_color = Some(Color32::from_gray(145));
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.item_spacing = vec2(5.0, 4.0);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
    });
}

/// This can take a second, so it is best done on another thread.
pub fn add_system_fonts(egui: &Context) {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    for names in SYSTEM_FONTS {
        let families: Vec<_> = names.iter().map(|name| fontdb::Family::Name(name)).collect();
        let face = system.query(&fontdb::Query { families: &families, ..Default::default() });
        let read = |bytes: &[u8], index| FontData { index, ..FontData::from_owned(bytes.to_vec()) };
        if let Some(data) = face.and_then(|face| system.with_face_data(face, read)) {
            let fallback = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
            let families = [FontFamily::Proportional, FontFamily::Monospace].map(fallback);
            egui.add_font(FontInsert::new(names[0], data, families.into()));
        }
    }
}

/// Gives a widget the name that screen readers, and tests, know it by.
pub fn named(response: Response, name: impl std::fmt::Display) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name.to_string()));
    response
}

/// A small button with no frame until it is pointed at.
pub fn icon_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    let button = Button::new(RichText::new(icon).weak()).frame_when_inactive(false).small();
    named(ui.add(button), name).on_hover_text(name)
}

pub fn text_button(ui: &mut Ui, icon: &str, text: &str) -> Response {
    named(ui.button(format!("{icon} {text}")), text)
}

pub fn toggle(ui: &mut Ui, is_on: &mut bool, icon: &str, text: &str) -> Response {
    named(ui.toggle_value(is_on, format!("{icon} {text}")), text)
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).strong().size(14.0));
}

/// Text on a dark patch, so that it can be read over any picture.
pub fn paint_label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(text.to_owned(), FontId::proportional(11.0), colour);
    let rect = anchor.anchor_size(at, galley.size());
    painter.rect_filled(rect.expand2(vec2(2.0, 0.0)), 2.0, BACKING);
    painter.galley(rect.min, galley, colour);
}

/// The scale, in points, that is nearest below this one and shows each pixel of a picture as whole pixels.
pub fn crisp(scale: f32, egui: &Context) -> f32 {
    let dots = scale * egui.pixels_per_point();
    if dots >= 1.0 { dots.floor() / egui.pixels_per_point() } else { scale }
}

/// Selects all of a field's text, so that typing replaces it.
pub fn select_all(mut field: egui::text_edit::TextEditOutput, egui: &Context) {
    field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
    field.state.store(egui, field.response.response.id);
}

pub fn opaque(Colour([red, green, blue, _]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn to_egui(vector: glam::Vec2) -> egui::Vec2 {
    vector.to_array().into()
}

pub fn to_glam(vector: egui::Vec2) -> glam::Vec2 {
    glam::Vec2::new(vector.x, vector.y)
}
