//! A move's frames in a row, each as wide as it is long.

use egui::{Align2, Color32, CursorIcon, FontId, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};

use crate::app::editor::project::Project;
use crate::app::editor::textures::Cutout;
use crate::app::editor::theme::{HIT, HURT, PAPER, SELECTED, icon, icon_button, named, text_button};
use crate::content::{Cancel, Guard, Kind, Move};
use crate::editor::{Edit, Page, ValuePath};

/// A frame's width is this much, and this much more for each tick, in points.
const WIDTH: (f32, f32) = (30.0, 11.0);
const HEIGHT: f32 = 84.0;
/// A longer frame is drawn as if it had this many ticks.
const LONGEST_DRAWN: u16 = 60;

/// `playing` is the frame that the dummy is being shown. It gives the changes that are asked for.
pub(super) fn timeline(
    ui: &mut Ui,
    project: &mut Project,
    (page, path): (&Page, &ValuePath),
    (kind, known): (&Kind, &Move),
    chosen: &mut usize,
    playing: Option<usize>,
) -> Vec<Edit> {
    let (frames, mut edits) = (path.field("frames"), Vec::new());
    ui.add_space(2.0);
    ui.horizontal(|ui| edits.extend(frame_buttons(ui, project, (page, &frames), (kind, known), chosen)));
    ScrollArea::horizontal().id_salt("frames").show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal(|ui| {
            for (number, frame) in known.frames.iter().enumerate() {
                let width = WIDTH.0 + WIDTH.1 * f32::from(frame.ticks.min(LONGEST_DRAWN));
                let (rect, block) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
                let painter = ui.painter_at(rect);
                painter.rect_filled(
                    rect,
                    3.0,
                    if playing == Some(number) { PAPER.lerp_to_gamma(Color32::WHITE, 0.15) } else { PAPER },
                );
                let cell = kind
                    .look
                    .animation(frame.animation)
                    .and_then(|it| Cutout::cell(kind, it.cell(frame.show.into())));
                cell.inspect(|cell| {
                    project.textures.paint_within(
                        &painter,
                        &cell.clone().trimmed(),
                        rect.with_max_y(rect.max.y - 28.0).shrink(2.0),
                    )
                });
                let bands = [
                    (frame.hit.is_some(), HIT),
                    (frame.cancel != Cancel::Never, SELECTED),
                    (frame.guard != Guard::Open, HURT),
                ];
                for (row, (_, colour)) in (1u8..).zip(bands.into_iter().filter(|(is_so, _)| *is_so)) {
                    painter.hline(rect.x_range(), rect.max.y - f32::from(row) * 4.0 + 2.0, (4.0, colour));
                }
                let length = if frame.until_landing {
                    "land".to_owned()
                } else if frame.until_apex {
                    "apex".to_owned()
                } else {
                    frame.ticks.to_string()
                };
                painter.text(
                    rect.center_bottom() - vec2(0.0, 12.0),
                    Align2::CENTER_BOTTOM,
                    length,
                    FontId::proportional(12.0),
                    Color32::WHITE,
                );
                if number == *chosen {
                    painter.rect_stroke(rect, 3.0, (2.0, SELECTED), StrokeKind::Inside);
                }
                let edge = ui.interact(
                    Rect::from_center_size(rect.right_center(), vec2(10.0, HEIGHT)),
                    block.id.with("edge"),
                    Sense::drag(),
                );
                let edge = named(edge, format_args!("End of frame {}", number + 1))
                    .on_hover_cursor(CursorIcon::ResizeHorizontal);
                let block = named(block, format_args!("Frame {} of the move", number + 1));
                if block.on_hover_text("Red strikes, yellow can be cancelled, and blue is guarded.").clicked()
                    || edge.drag_started()
                {
                    *chosen = number;
                }
                if let Some(at) = edge.interact_pointer_pos().filter(|_| edge.dragged()) {
                    let ticks = ((at.x - rect.min.x - WIDTH.0) / WIDTH.1).round().clamp(1.0, 600.0) as u16;
                    edits.extend(
                        (ticks != frame.ticks)
                            .then(|| Edit::Set(frames.item(number).field("ticks"), ticks.to_string())),
                    );
                }
            }
        });
        ui.add_space(4.0);
    });
    edits
}

fn frame_buttons(
    ui: &mut Ui,
    project: &Project,
    (page, frames): (&Page, &ValuePath),
    (kind, known): (&Kind, &Move),
    chosen: &mut usize,
) -> Vec<Edit> {
    let (path, frame, count) = (frames.item(*chosen), &known.frames[*chosen], known.frames.len());
    let Some((form, animation)) = project.workspace.form(page).zip(kind.look.animation(frame.animation))
    else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    // A frame that does not say what it shows goes by its place, so each is pinned before places change.
    let pins = || {
        (0..)
            .zip(&known.frames)
            .map(|(number, frame)| Edit::Set(frames.item(number).field("show"), frame.show.to_string()))
    };
    if text_button(ui, icon::PLUS, "Frame").on_hover_text("Adds a copy of this frame after it.").clicked() {
        edits.extend(pins().skip(*chosen).chain([Edit::Duplicate(path.clone())]));
        *chosen += 1;
    }
    for (sign, name, way) in
        [(icon::CARET_LEFT, "Move this frame earlier", -1), (icon::CARET_RIGHT, "Move this frame later", 1)]
    {
        let (other, is_clicked) = (
            chosen.checked_add_signed(way).filter(|&other| other < count),
            icon_button(ui, sign, name).clicked(),
        );
        if let Some(other) = other.filter(|_| is_clicked) {
            edits.extend(pins().skip(other.min(*chosen)).take(2).chain([Edit::Move(path.clone(), way)]));
            *chosen = other;
        }
    }
    if icon_button(ui, icon::TRASH, "Take this frame out").clicked() && count > 1 {
        edits.extend(pins().skip(*chosen + 1).chain([Edit::Remove(path.clone())]));
    }
    ui.separator();
    let mut strikes = frame.hit.is_some();
    if ui.checkbox(&mut strikes, "Strikes").changed() {
        edits.extend(if strikes {
            form.new_blow(&path, animation.cell(frame.show.into()))
        } else {
            Some(Edit::Remove(path.field("hit")))
        });
    }
    ui.separator();
    ui.label(format!("Step of {}", animation.name));
    for step in 0..animation.cells.len().min(12) {
        let is_shown = step == usize::from(frame.show).min(animation.cells.len() - 1);
        if named(ui.selectable_label(is_shown, step.to_string()), format_args!("Show step {step}")).clicked()
        {
            edits.push(Edit::Set(path.field("show"), step.to_string()));
        }
    }
    edits
}
