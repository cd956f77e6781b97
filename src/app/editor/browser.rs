//! Kinds, pictures, materials and sounds, to be searched and picked.

use egui::{Align2, FontId, Rect, Response, ScrollArea, Sense, TextEdit, Ui, vec2};

use super::picker::matches;
use super::project::{Project, Request, Wanted};
use super::textures::Cutout;
use super::theme::{PAPER, SELECTED, icon, icon_button, named};
use crate::editor::Page;

const TILE: egui::Vec2 = vec2(68.0, 68.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    Kinds,
    Props,
    Layers,
    Materials,
    Sounds,
    Music,
}

impl Shelf {
    const ALL: [Self; 6] =
        [Self::Kinds, Self::Props, Self::Layers, Self::Materials, Self::Sounds, Self::Music];

    /// The sort of thing that is on it, as the formats call that.
    pub fn sort(self) -> &'static str {
        match self {
            Self::Kinds => "kind",
            Self::Props | Self::Layers => "picture",
            Self::Materials => "material",
            Self::Sounds => "sound",
            Self::Music => "music",
        }
    }
}

#[derive(Default)]
pub struct Browser {
    pub shelf: Shelf,
    pub search: String,
}

impl Browser {
    /// Gives the name that is clicked. `chosen` is the one that is in hand.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        project: &mut Project,
        page: &Page,
        chosen: Option<&str>,
    ) -> Option<String> {
        ui.horizontal_wrapped(|ui| {
            for shelf in Shelf::ALL {
                if ui.selectable_value(&mut self.shelf, shelf, format!("{shelf:?}")).changed() {
                    self.search.clear();
                }
            }
        });
        ui.horizontal(|ui| {
            let hint = format!("{} Search", icon::MAGNIFYING_GLASS);
            let width = ui.available_width() - 34.0;
            named(
                ui.add(TextEdit::singleline(&mut self.search).hint_text(hint).desired_width(width)),
                "Search",
            );
            if icon_button(ui, icon::FOLDER_OPEN, "Add a picture or a sound, or drop one on the window")
                .clicked()
            {
                project.requests.push(Request::Browse(Wanted::File));
            }
        });
        let form = project.workspace.form(page)?;
        let pictures = |lists: &[&str]| {
            form.catalogue
                .pictures
                .iter()
                .filter(|it| it.suits(lists))
                .map(|it| it.name.clone())
                .collect::<Vec<_>>()
        };
        let mut names = match self.shelf {
            Shelf::Props => pictures(&["props"]),
            Shelf::Layers => pictures(&["layers", "foreground"]),
            shelf => form.names_of(shelf.sort()),
        };
        names.retain(|name| matches(name, &self.search));
        let is_own = |name: &String| form.catalogue.pages.iter().any(|page| page.name() == name);
        names.sort_by_key(|name| self.shelf == Shelf::Kinds && !is_own(name));
        let across = (((ui.available_width() - 12.0) / (TILE.x + 3.0)) as usize).max(1);
        let mut clicked = None;
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        let area = ScrollArea::vertical().id_salt(("browser", self.shelf as u8)).auto_shrink(false);
        area.show_rows(ui, TILE.y, names.len().div_ceil(across), |ui, rows| {
            for row in names.chunks(across).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for name in row {
                        if project.tile(ui, page, self.shelf.sort(), name, chosen == Some(name)).clicked() {
                            clicked = Some(name.clone());
                        }
                    }
                });
            }
        });
        clicked
    }
}

impl Project {
    /// A thing's picture, over its name.
    pub fn tile(&mut self, ui: &mut Ui, page: &Page, sort: &str, name: &str, is_chosen: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
        let (painter, visuals) = (ui.painter_at(rect), ui.style().interact(&response));
        let room = Rect::from_min_size(rect.min, TILE - vec2(0.0, 14.0));
        painter.rect_filled(rect, 3.0, if response.hovered() { visuals.bg_fill } else { PAPER });
        match Cutout::thumbnail(sort, name, &self.workspace, page) {
            Some(cutout) => self.textures.paint_within(&painter, &cutout, room.shrink(2.0)),
            None => {
                let sign = match sort {
                    "music" if self.sounding.as_deref() == Some(name) => icon::STOP,
                    "sound" | "music" => icon::SPEAKER_HIGH,
                    _ => icon::CIRCLE_DASHED,
                };
                painter.text(
                    room.center(),
                    Align2::CENTER_CENTER,
                    sign,
                    FontId::proportional(24.0),
                    visuals.text_color(),
                );
            }
        }
        // Many folders have a `sky` or the like, so a short name keeps its folder's.
        let (folder, short) = name.trim_end_matches(".png").rsplit_once('/').unwrap_or(("", name));
        let folder = folder.strip_prefix("scenery/").filter(|_| short.len() <= 6);
        let short = folder.map_or(short.to_owned(), |folder| format!("{folder}/{short}"));
        let caption = painter.layout_no_wrap(short, FontId::proportional(10.5), visuals.text_color());
        let indent = ((TILE.x - caption.size().x) * 0.5).max(2.0);
        painter.galley(room.left_bottom() + vec2(indent, 0.0), caption, visuals.text_color());
        if is_chosen {
            painter.rect_stroke(rect, 3.0, (2.0, SELECTED), egui::StrokeKind::Inside);
        }
        named(response, name).on_hover_text(name)
    }
}
