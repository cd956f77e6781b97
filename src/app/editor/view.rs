//! The two views of the stage: the game's own picture, and the plan from above. They pan and zoom together.

use std::sync::Arc;

use egui::{Color32, Painter, PointerButton, Pos2, Rect, Response, Sense, TextureHandle, Ui, pos2};
use glam::{IVec2, Vec2, Vec3};

use super::gui::upload;
use super::overlay::{self, REACH, ViewKind, Viewport, ground_at, handle_at};
use crate::check::Verdict;
use crate::content::Stage;
use crate::editor::{Editor, Pointer};
use crate::render::{Frame, Options, Plan, Renderer};
use crate::sim::World;

const ZOOMS: [f32; 8] = [0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 8.0];
/// The picture's share of the height.
const PICTURE_SHARE: f32 = 0.62;
/// How far above the ground the middle of the picture is, in px.
const HEADROOM: f32 = 48.0;

/// What a view's texture shows: stage, verdict, corner, size, zoom and tint. It is redrawn only on a change.
#[derive(PartialEq)]
struct Shown(*const Stage, *const Verdict, IVec2, IVec2, usize, u8);

#[derive(Default)]
struct Canvas {
    frame: Frame,
    texture: Option<TextureHandle>,
    /// The `Arc`s keep the addresses in `Shown` from being reused.
    shown: Option<(Shown, Arc<Stage>, Arc<Verdict>)>,
}

pub(crate) struct Views {
    pub pointer: Option<Vec2>,
    /// How strongly heights are tinted over the picture, in 255ths.
    pub tint: u8,
    /// The x in the middle of both views, and each one's middle row.
    middle: (f32, [f32; 2]),
    zoom: usize,
    renderer: Renderer,
    canvases: [Canvas; 2],
    /// The view in which a stroke began, and the height of the plane that it moves in.
    stroke: Option<(ViewKind, f32)>,
    /// Turns of the wheel that have not yet made a notch.
    wheel: f32,
}

impl Views {
    pub fn new(stage: &Stage) -> Self {
        let (start, depth) = (stage.start.unwrap_or_default(), stage.terrain.size().y as f32);
        let row = if depth <= 200.0 { depth * 0.5 } else { start.y };
        Self {
            pointer: None,
            tint: if stage.scenery.backdrop.is_some() { 90 } else { 0 },
            middle: (start.x.max(250.0), [row - start.z - HEADROOM, row]),
            zoom: 3,
            renderer: Renderer::default(),
            canvases: Default::default(),
            stroke: None,
            wheel: 0.0,
        }
    }

    pub fn look_at(&mut self, point: Vec3) {
        self.middle = (point.x, [point.y - point.z - 24.0, point.y]);
    }

    pub fn zoom_by(&mut self, notches: isize) {
        self.zoom = self.zoom.saturating_add_signed(notches).min(ZOOMS.len() - 1);
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, verdict: &Arc<Verdict>) {
        self.scroll_bar(ui, editor.stage());
        let (picture, plan) = ui.available_rect_before_wrap().split_top_bottom_at_fraction(PICTURE_SHARE);
        self.pointer = None;
        let rects = [(ViewKind::Picture, picture), (ViewKind::Plan, plan.with_min_y(plan.min.y + 3.0))];
        let views = rects.map(|(kind, rect)| {
            let response = ui.allocate_rect(rect, Sense::click_and_drag());
            self.navigate(ui, &response, kind);
            let (zoom, middle) = (ZOOMS[self.zoom], Vec2::new(self.middle.0, self.middle.1[kind as usize]));
            let corner = (middle - Vec2::new(rect.width(), rect.height()) * 0.5 / zoom).as_ivec2();
            let view = Viewport { kind, rect, zoom, corner };
            self.use_tool(ui, &response, &view, editor);
            view
        });
        for view in views {
            let painter = ui.painter_at(view.rect);
            self.paint(&painter, &view, editor.stage(), verdict);
            overlay::paint_selectables(&painter, &view, editor, verdict);
            overlay::paint_cursor(&painter, &view, editor, self.pointer);
        }
        overlay::paint_legend(&ui.painter_at(plan), plan, editor.stage());
    }

    /// Scrolls along the stage. The picture rises and falls with the ground.
    fn scroll_bar(&mut self, ui: &mut Ui, stage: &Stage) {
        ui.spacing_mut().slider_width = ui.available_width();
        let bar = egui::Slider::new(&mut self.middle.0, 0.0..=stage.terrain.size().x as f32);
        if ui.add(bar.show_value(false).clamping(egui::SliderClamping::Edits)).changed() {
            let (x, [_, y]) = self.middle;
            self.middle.1[0] = y - ground_at(Vec2::new(x, y), stage) - HEADROOM;
        }
    }

    /// Any button but the first pans, as does the wheel with shift. The wheel alone zooms on the pointer.
    fn navigate(&mut self, ui: &Ui, response: &Response, kind: ViewKind) {
        let dragged =
            response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary);
        let mut pan = if dragged { response.drag_delta() / ZOOMS[self.zoom] } else { egui::Vec2::ZERO };
        if let Some(place) = response.hover_pos() {
            let (scroll, before) = (ui.input(|input| input.smooth_scroll_delta), ZOOMS[self.zoom]);
            self.wheel += scroll.y / 40.0;
            self.zoom_by(self.wheel as isize);
            self.wheel = self.wheel.fract();
            pan += (place - response.rect.center()) * (1.0 / ZOOMS[self.zoom] - 1.0 / before)
                + egui::Vec2::X * scroll.x * 2.0 / before;
        }
        self.middle.0 -= pan.x;
        self.middle.1[kind as usize] -= pan.y;
    }

    /// Gives presses and drags of the first button to the tool.
    fn use_tool(&mut self, ui: &Ui, response: &Response, view: &Viewport, editor: &mut Editor) {
        let (place, pressed, down) = ui.input(|input| {
            (input.pointer.latest_pos(), input.pointer.primary_pressed(), input.pointer.primary_down())
        });
        let Some(place) = place else { return };
        if response.contains_pointer() && self.stroke.is_none() {
            let origin = ui.input(|input| input.pointer.press_origin()).filter(|_| pressed).unwrap_or(place);
            let mut z = self.height_under(view, origin, editor);
            let at = view.unproject(origin, z);
            self.pointer = Some(at);
            if pressed {
                if let Some((thing, grip, grip_z)) = handle_at(view, origin, editor) {
                    z = grip_z;
                    editor.take_hold(thing, Some(grip), view.unproject(origin, z));
                } else {
                    editor.press(Pointer { at, reach: REACH / view.zoom });
                }
                self.stroke = Some((view.kind, z));
                editor.status = String::new();
            }
        }
        if let Some((_, z)) = self.stroke.filter(|&(kind, _)| kind == view.kind) {
            editor.drag(*self.pointer.insert(view.unproject(place, z)));
            if !down {
                editor.release();
                self.stroke = None;
            }
        }
    }

    /// The height of the surface that the pointer is taken to be on.
    fn height_under(&self, view: &Viewport, place: Pos2, editor: &Editor) -> f32 {
        if editor.toolbox.trace_tops && editor.toolbox.tool.lays_ground() {
            return editor.toolbox.height.into();
        }
        let flat = view.unproject(place, 0.0).floor();
        let depth = self.canvases[0].frame.depth(flat.as_ivec2() - view.corner);
        depth.filter(|&y| y > 0 && view.kind == ViewKind::Picture).map_or(0.0, |y| f32::from(y) - flat.y)
    }

    fn paint(&mut self, painter: &Painter, view: &Viewport, stage: &Arc<Stage>, verdict: &Arc<Verdict>) {
        // The picture is drawn at the stage's scale. So is the plan, unless zoomed out: then at the screen's.
        let scale = if view.kind == ViewKind::Plan { view.zoom.min(1.0) } else { 1.0 };
        let size = Vec2::new(view.rect.width(), view.rect.height()) * scale / view.zoom;
        let size = size.ceil().as_ivec2().clamp(IVec2::ONE, IVec2::splat(8192));
        let canvas = &mut self.canvases[view.kind as usize];
        let shown = Shown(Arc::as_ptr(stage), Arc::as_ptr(verdict), view.corner, size, self.zoom, self.tint);
        if canvas.shown.as_ref().is_none_or(|(old, ..)| *old != shown) {
            match view.kind {
                ViewKind::Picture => {
                    let world = World::still(stage.clone());
                    let options = Options { hud: false, foreground: false, ..Options::default() };
                    self.renderer.draw_view(&world, (view.corner, size), options, &mut canvas.frame);
                    canvas.frame.mark_heights(stage, view.corner, self.tint, &verdict.unreached);
                }
                ViewKind::Plan => {
                    let plan = Plan { corner: view.corner.as_vec2(), scale, size };
                    plan.draw(stage, &verdict.unreached, &mut canvas.frame);
                }
            }
            upload(&mut canvas.texture, painter.ctx(), &canvas.frame);
            canvas.shown = Some((shown, stage.clone(), verdict.clone()));
        }
        if let Some(texture) = &canvas.texture {
            let rect = Rect::from_min_size(view.rect.min, texture.size_vec2() * view.zoom / scale);
            painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        }
    }
}
