//! What is drawn over a view about the stage's things: outlines, handles, screens, paths and arrows.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, vec2};
use glam::{IVec2, Vec2, Vec3};

use super::viewport::Viewport;
use crate::app::editor::theme::{RIM, SELECTED, WHOLE, paint_label, to_egui};
use crate::editor::stage::{Grip, Hold, Pointer, Selectable, Sort, StageEditor, Tool, View, ground_at};
use crate::physics::Aabb;

/// Things that are farther than this outside a view are not drawn, in points.
const MARGIN: f32 = 1200.0;

fn colour_of(sort: Sort) -> Option<Color32> {
    match sort {
        Sort::Ground | Sort::Props | Sort::Layers | Sort::Foreground => None,
        Sort::Markers => Some(Color32::LIGHT_GREEN),
        Sort::Objects | Sort::Ladders => Some(Color32::WHITE),
        Sort::Waves => Some(Color32::from_rgb(255, 150, 90)),
        Sort::Rules => Some(Color32::from_rgb(215, 150, 255)),
        Sort::Doors => Some(Color32::from_rgb(110, 210, 255)),
    }
}

pub fn paint_things(painter: &Painter, view: &Viewport, editor: &StageEditor) {
    if view.kind == View::Picture {
        let screen = screen_at(editor.camera.corner().as_vec2(), view, editor);
        painter.rect_stroke(screen, 0.0, (1.0, Color32::from_white_alpha(50)), StrokeKind::Outside);
    }
    let selection: std::collections::BTreeSet<_> = editor.selection.iter().collect();
    for thing in editor.selectables().iter().filter(|thing| !editor.hidden.contains(&thing.sort)) {
        let is_selected = selection.contains(&thing.path);
        let is_near = |grip: &Grip| view.rect.expand(MARGIN).contains(view.project(grip.at));
        let is_shown = is_selected || thing.sort == Sort::Rules || thing.grips.iter().any(is_near);
        if let Some(colour) =
            if is_selected { Some(SELECTED) } else { colour_of(thing.sort) }.filter(|_| is_shown)
        {
            Mark { painter, view, editor, thing, colour, is_selected }.paint();
        }
    }
    if editor.toolbox.tool == Tool::Select {
        editor.handles().for_each(|grip| paint_handle(painter, view, grip));
    }
    if let Some(ends) = editor.profile {
        let on_ground = |step: u16| ends[0].lerp(ends[1], f32::from(step) / 256.0);
        let line = (0..=256).map(on_ground).map(|at| view.project(at.extend(ground_at(at, editor.stage()))));
        painter.line(line.collect(), Stroke::new(1.5, Color32::WHITE));
    }
}

/// One thing, while it is being drawn.
struct Mark<'a> {
    painter: &'a Painter,
    view: &'a Viewport,
    editor: &'a StageEditor,
    thing: &'a Selectable,
    colour: Color32,
    is_selected: bool,
}

impl Mark<'_> {
    fn paint(&self) {
        let Self { painter, view, editor, thing, colour, is_selected } = *self;
        let place = |at: Vec2| view.project(at.extend(thing.level));
        let corners: Vec<_> = thing.outline.iter().flat_map(|outline| outline.corners()).map(place).collect();
        let points: Vec<_> = thing.points().map(|point| view.project(point)).collect();
        match thing.sort {
            Sort::Objects => _ = self.paint_solid(),
            Sort::Props | Sort::Layers | Sort::Foreground if view.kind == View::Picture => {
                _ = self.paint_frame()
            }
            Sort::Waves => self.paint_wave(),
            Sort::Rules => editor
                .arrows(thing)
                .into_iter()
                .for_each(|ends| self.paint_arrow(ends.map(|end| view.project(end)))),
            Sort::Doors => thing
                .anchor()
                .zip(points.first())
                .into_iter()
                .for_each(|(from, &to)| self.paint_arrow([view.project(from), to])),
            _ => {}
        }
        points.iter().for_each(|&point| _ = painter.circle(point, 2.5, colour, RIM));
        let is_labelled =
            (is_selected && editor.selection.len() == 1) || (view.kind == View::Plan && view.zoom >= 1.0);
        if let Some(&first) = corners.first().or(points.first()).filter(|_| is_labelled) {
            let name = if thing.sort == Sort::Objects { thing.name.clone() } else { thing.path.to_string() };
            paint_label(
                painter,
                first + vec2(9.0, if thing.sort == Sort::Rules { 18.0 } else { 4.0 }),
                Align2::LEFT_TOP,
                &name,
                colour,
            );
        }
        painter.add(Shape::closed_line(corners, Stroke::new(if is_selected { 2.0 } else { 1.0 }, colour)));
    }

    /// A lift's path, and its top where it is now and at each stop.
    fn paint_solid(&self) -> Option<()> {
        let stage = self.editor.stage();
        let object = stage.objects.get(self.thing.path.index()?)?;
        let (size, is_solid) = (object.body.physique.size, stage.library.kind(object.kind).solid);
        let paint_top = |place: Vec3, colour: Color32| {
            let top = Aabb::standing(place, size);
            let rect =
                Rect::from([top.min.with_z(top.max.z), top.max].map(|corner| self.view.project(corner)));
            self.painter.rect_stroke(rect, 0.0, (1.0, colour), StrokeKind::Middle);
        };
        if is_solid && (self.is_selected || object.route.is_some() || self.view.kind == View::Plan) {
            paint_top(object.place_at(self.editor.time), self.colour);
        }
        let path = object.route.as_ref()?;
        let way = path.samples().chain([0]).map(|clock| self.view.project(path.position(clock)));
        self.painter.extend(Shape::dotted_line(&way.collect::<Vec<_>>(), self.colour, 6.0, 1.0));
        self.thing
            .points()
            .filter(|_| is_solid)
            .for_each(|stop| paint_top(stop, self.colour.gamma_multiply(0.6)));
        Some(())
    }

    /// The edges of a picture.
    fn paint_frame(&self) -> Option<()> {
        let (scenery, index, camera) =
            (&self.editor.stage().scenery, self.thing.path.index()?, &self.editor.camera);
        let (corner, size) = if self.thing.sort == Sort::Props {
            let prop = scenery.props.get(index)?;
            (
                View::Picture.flatten(prop.at) - (prop.strip.size() / IVec2::new(2, 1)).as_vec2(),
                prop.strip.size(),
            )
        } else {
            let layer = if self.thing.sort == Sort::Layers { &scenery.layers } else { &scenery.foreground }
                .get(index)?;
            (camera.corner().as_vec2() + layer.place(camera.travel(), self.editor.time), layer.strip.size())
        };
        let rect = Rect::from([corner, corner + size.as_vec2()].map(|end| self.view.place(end)));
        self.painter.rect_stroke(rect, 0.0, (1.0, self.colour), StrokeKind::Outside);
        Some(())
    }

    /// Its locked screen, and if it is selected where each enemy comes in.
    fn paint_wave(&self) {
        for grip in &self.thing.grips {
            match &grip.hold {
                Hold::Screen => {
                    let screen = screen_at(View::Picture.flatten(grip.at), self.view, self.editor);
                    let screen = if self.view.kind == View::Picture {
                        screen
                    } else {
                        Rect::from_x_y_ranges(screen.x_range(), self.view.rect.expand(4.0).y_range())
                    };
                    let stroke = if self.is_selected {
                        (2.0, self.colour)
                    } else {
                        (1.0, self.colour.gamma_multiply(0.45))
                    };
                    self.painter.rect_stroke(screen, 0.0, stroke, StrokeKind::Middle);
                }
                Hold::Entrance(corner, words) if self.is_selected && self.view.kind == View::Picture => {
                    let (at, screen) =
                        (self.view.project(grip.at), screen_at(*corner, self.view, self.editor));
                    let inward = screen.shrink(14.0).clamp(at);
                    if !screen.contains(at) {
                        self.paint_arrow([at, inward]);
                    }
                    let (anchor, aside) = if at.x > screen.center().x {
                        (Align2::RIGHT_BOTTOM, -4.0)
                    } else {
                        (Align2::LEFT_BOTTOM, 4.0)
                    };
                    paint_label(self.painter, at + vec2(aside, -6.0), anchor, words, self.colour);
                }
                _ => {}
            }
        }
    }

    fn paint_arrow(&self, [from, to]: [Pos2; 2]) {
        let back = (from - to).normalized() * 9.0;
        self.painter.line_segment([from, to], (3.0, Color32::from_black_alpha(140)));
        self.painter.line_segment([from, to], (1.5, self.colour));
        let head = vec![to, to + back + back.rot90() * 0.45, to + back - back.rot90() * 0.45];
        self.painter.add(Shape::convex_polygon(head, self.colour, Stroke::NONE));
    }
}

/// The game's screen, with its top left at a pixel of the picture.
fn screen_at(corner: Vec2, view: &Viewport, editor: &StageEditor) -> Rect {
    Rect::from_min_size(view.place(corner), to_egui(editor.stage().game.view.as_vec2() * view.zoom))
}

fn paint_handle(painter: &Painter, view: &Viewport, grip: &Grip) {
    let Some(at) = grip.handle(view.kind, view.reach()).map(|handle| view.place(handle)) else { return };
    match grip.hold {
        Hold::Height | Hold::Altitude => {
            painter.line_segment([at, view.project(grip.at)], (1.0, SELECTED));
            painter.circle(at, if grip.hold == Hold::Height { 6.0 } else { 4.5 }, SELECTED, RIM);
            paint_label(
                painter,
                at + vec2(10.0, 0.0),
                Align2::LEFT_CENTER,
                &grip.at.z.to_string(),
                Color32::WHITE,
            );
        }
        _ => {
            _ = painter.rect(
                Rect::from_center_size(at, vec2(8.0, 8.0)),
                0.0,
                SELECTED,
                RIM,
                StrokeKind::Inside,
            )
        }
    }
}

/// Where the tool would work: the brush's square, a ghost of what it places, or the snapped point and the polygon so
/// far. A ghost comes with the pixel of it that goes at the pointer.
pub fn paint_cursor(
    painter: &Painter,
    view: &Viewport,
    editor: &StageEditor,
    pointer: Option<Pointer>,
    ghost: Option<(TextureHandle, IVec2)>,
) {
    let toolbox = &editor.toolbox;
    let level = |point: Vec2| match toolbox.trace_tops && toolbox.tool.lays_ground() {
        true => toolbox.height.into(),
        false => ground_at(point, editor.stage()),
    };
    if let Some(corners) = editor.marquee().filter(|corners| corners[0].view == view.kind) {
        let rect = Rect::from_points(&corners.map(|corner| view.place(corner.flat())));
        painter.rect(rect, 0.0, SELECTED.gamma_multiply(0.12), (1.0, SELECTED), StrokeKind::Middle);
    }
    if let Some(((texture, origin), pointer)) = ghost.zip(pointer).filter(|_| view.kind == View::Picture) {
        let snapped = toolbox.snapped(pointer.at);
        let foot = if toolbox.tool == Tool::Prop {
            pointer.at.extend(pointer.z).round()
        } else {
            snapped.extend(level(snapped))
        };
        let rect = Rect::from_min_size(
            view.project(foot) - to_egui(origin.as_vec2()) * view.zoom,
            texture.size_vec2() * view.zoom,
        );
        painter.image(texture.id(), rect, WHOLE, Color32::WHITE.gamma_multiply(0.7));
    }
    match (toolbox.tool, pointer.map(|pointer| pointer.at)) {
        (Tool::Select | Tool::Prop | Tool::Layer, _) => {}
        (Tool::Brush, Some(at)) => {
            let (corner, side) = editor.brush_square(at);
            let ends = [corner, corner + side].map(|end| view.project(end.extend(level(at))));
            painter.rect_stroke(ends.into(), 0.0, Stroke::new(1.5, SELECTED), StrokeKind::Middle);
        }
        (_, at) => {
            let points = editor.corners_so_far().iter().copied().chain(at.map(|at| toolbox.snapped(at)));
            let places: Vec<_> = points.map(|point| view.project(point.extend(level(point)))).collect();
            painter.line(places.clone(), Stroke::new(2.0, SELECTED));
            places.into_iter().for_each(|place| _ = painter.circle(place, 3.0, SELECTED, RIM));
        }
    }
}
