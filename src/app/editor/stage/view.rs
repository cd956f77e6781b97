//! The two views of the stage: the game's own picture, and the plan from above. They pan and zoom together.

use std::rc::Rc;
use std::sync::Arc;

use egui::{Color32, CursorIcon, Painter, PointerButton, Pos2, Rect, Response, Sense, TextureHandle, Ui};
use glam::{IVec2, Vec2, Vec3};

use super::viewport::Viewport;
use crate::app::editor::textures::upload;
use crate::app::editor::theme::{WHOLE, named, to_glam};
use crate::check::Verdict;
use crate::content::{KindId, Stage};
use crate::editor::stage::{Leaps, Pointer, Sort, StageEditor, Tool, View, ground_at};
use crate::render::{Backstage, Frame, Options, Plan, Renderer};
use crate::sim::Camera;

const ZOOMS: [f32; 8] = [0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 8.0];
/// How far above the ground the middle of the picture is, in px.
const HEADROOM: f32 = 52.0;
/// A stage that is no longer than this is all in view at first, in px.
const LONGEST_SHOWN_WHOLE: f32 = 700.0;

/// What a view's texture shows. It is drawn again only when that changes.
#[derive(PartialEq)]
struct Shown {
    content: (*const Stage, *const Verdict),
    corner: IVec2,
    size: IVec2,
    zoom: f32,
    tint: u8,
    /// The picture's time, camera, hero and hidden sorts.
    pose: Option<(u32, IVec2, KindId, Vec<Sort>)>,
}

#[derive(Default)]
struct Canvas {
    frame: Frame,
    texture: Option<TextureHandle>,
    /// The `Arc`s keep the addresses in `Shown` from being reused.
    shown: Option<(Shown, Arc<Stage>, Arc<Verdict>)>,
}

pub struct Views {
    pub pointer: Option<Pointer>,
    /// How strongly heights are tinted over the picture, in 255ths.
    pub tint: u8,
    /// The x in the middle of both views, and each one's middle row.
    middle: (f32, [f32; 2]),
    zoom: usize,
    renderer: Renderer,
    canvases: [Canvas; 2],
    /// The view in which a stroke began, and the height of the plane that it moves in.
    stroke: Option<(View, f32)>,
    /// Turns of the wheel that have not yet made a notch.
    wheel: f32,
    /// The jumps that were last worked out, and the stage, the place, the hero and the time that they are for.
    leaps: Option<Rc<Leaps>>,
    leapt: Option<(Arc<Stage>, (Vec3, KindId, u32))>,
}

impl Views {
    pub fn new(stage: &Stage) -> Self {
        let (start, depth) = (stage.start.unwrap_or_default(), stage.terrain.size().y as f32);
        let (width, is_short) =
            (stage.terrain.size().x as f32, stage.terrain.size().x as f32 <= LONGEST_SHOWN_WHOLE);
        let row = if depth <= 200.0 { depth * 0.5 } else { start.y };
        Self {
            pointer: None,
            tint: if stage.scenery.backdrop.is_some() { 90 } else { 0 },
            middle: (
                if is_short { width * 0.5 } else { start.x.max(220.0) },
                [row - start.z - HEADROOM, row],
            ),
            zoom: if is_short && width > LONGEST_SHOWN_WHOLE / 1.5 { 2 } else { 3 },
            renderer: Renderer::default(),
            canvases: Default::default(),
            stroke: None,
            wheel: 0.0,
            leaps: None,
            leapt: None,
        }
    }

    /// The ground in the middle of the views.
    pub fn middle(&self) -> Vec2 {
        Vec2::new(self.middle.0, self.middle.1[1])
    }

    pub fn look_at(&mut self, point: Vec3) {
        self.middle = (point.x, [point.y - point.z - HEADROOM, point.y]);
    }

    pub fn zoom_by(&mut self, notches: isize) {
        self.zoom = self.zoom.saturating_add_signed(notches).min(ZOOMS.len() - 1);
    }

    /// Scrolls along the stage. The picture rises and falls with the ground.
    pub fn scroll_bar(&mut self, ui: &mut Ui, stage: &Stage) {
        ui.spacing_mut().slider_width = ui.available_width();
        let bar = egui::Slider::new(&mut self.middle.0, 0.0..=stage.terrain.size().x as f32);
        if named(ui.add(bar.show_value(false).clamping(egui::SliderClamping::Edits)), "Scroll").changed() {
            self.middle.1[0] = self.middle().y - ground_at(self.middle(), stage) - HEADROOM;
        }
    }

    /// Lays out each view in its room, and gives what the pointer does in them to the tool.
    pub fn take_input(
        &mut self,
        ui: &mut Ui,
        rooms: &[(View, Rect)],
        editor: &mut StageEditor,
    ) -> Vec<Viewport> {
        self.pointer = None;
        let lay_out = |&(kind, rect): &(View, Rect)| {
            let response = named(ui.allocate_rect(rect, Sense::click_and_drag()), format_args!("{kind:?}"));
            self.navigate(ui, &response, kind);
            let view = self.viewport(kind, rect);
            self.use_tool(ui, &response, &view, editor);
            view
        };
        let views = rooms.iter().map(lay_out).collect();
        // The camera is that of a player on the ground in the middle of the views, and as high as the picture looks.
        let stage = editor.stage();
        let place = self.middle().clamp(Vec2::ZERO, stage.terrain.size().as_vec2() - 1.0);
        let (level, left) = (place.y - HEADROOM - self.middle.1[0], place.x - stage.game.view.x as f32 * 0.5);
        editor.camera = Camera::arriving_at(place.extend(level.round()), Some(left.round()), stage);
        views
    }

    pub fn viewport(&self, kind: View, rect: Rect) -> Viewport {
        let (zoom, middle) = (ZOOMS[self.zoom], Vec2::new(self.middle.0, self.middle.1[kind as usize]));
        Viewport { kind, rect, zoom, corner: (middle - to_glam(rect.size()) * 0.5 / zoom).as_ivec2() }
    }

    /// Any button but the first pans, as does the wheel with shift. The wheel alone zooms on the pointer.
    fn navigate(&mut self, ui: &Ui, response: &Response, kind: View) {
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
    fn use_tool(&mut self, ui: &Ui, response: &Response, view: &Viewport, editor: &mut StageEditor) {
        let (mouse, adds) = ui.input(|input| (input.pointer.clone(), input.modifiers.shift));
        let Some(place) = mouse.latest_pos() else { return };
        let pointer = |place, z| Pointer {
            at: view.unproject(place, z),
            z,
            view: view.kind,
            reach: view.reach(),
            adds,
        };
        if response.contains_pointer() && self.stroke.is_none() {
            let is_pressed = mouse.primary_pressed() && !egui::Popup::is_any_open(ui.ctx());
            let origin = mouse.press_origin().filter(|_| is_pressed).unwrap_or(place);
            let here = *self.pointer.insert(pointer(origin, self.height_under(view, origin, editor)));
            if is_pressed {
                editor.press(here);
                self.stroke = Some((view.kind, here.z));
            } else if editor.toolbox.tool == Tool::Select && editor.handle_at(here).is_some() {
                ui.set_cursor_icon(CursorIcon::Grab);
            }
        }
        if let Some((_, z)) = self.stroke.filter(|&(kind, _)| kind == view.kind) {
            editor.drag(self.pointer.insert(pointer(place, z)).at);
            if !mouse.primary_down() {
                editor.release();
                self.stroke = None;
            }
        }
    }

    /// The height of the surface that the pointer is taken to be on.
    fn height_under(&self, view: &Viewport, place: Pos2, editor: &StageEditor) -> f32 {
        let flat = view.unproject(place, 0.0).floor();
        match view.kind {
            View::Plan => ground_at(flat, editor.stage()),
            View::Picture if editor.toolbox.trace_tops && editor.toolbox.tool.lays_ground() => {
                editor.toolbox.height.into()
            }
            View::Picture => match self.canvases[0].frame.depth(flat.as_ivec2() - view.corner) {
                // The foreground hides the depth of what is behind it.
                Some(u16::MAX) => crate::editor::stage::surface_at(flat, editor.stage()).z,
                Some(y @ 1..) => f32::from(y) - flat.y,
                _ => 0.0,
            },
        }
    }

    pub fn leaps(&mut self, editor: &StageEditor, hero: KindId, pointer: Pointer) -> Option<Rc<Leaps>> {
        let (stage, key) = (editor.stage(), (pointer.at.round().extend(pointer.z), hero, editor.time));
        if self.leapt.as_ref().is_none_or(|(known, old)| !Arc::ptr_eq(known, stage) || *old != key) {
            self.leaps =
                Leaps::from(&editor.still(hero, true), hero, key.0.truncate(), pointer.z).map(Rc::new);
            self.leapt = Some((stage.clone(), key));
        }
        self.leaps.clone()
    }

    pub fn paint(
        &mut self,
        painter: &Painter,
        view: &Viewport,
        editor: &StageEditor,
        hero: KindId,
        verdict: &Arc<Verdict>,
    ) {
        // The picture is drawn at the stage's scale. So is the plan, unless zoomed out: then at the screen's.
        let scale = if view.kind == View::Plan { view.zoom.min(1.0) } else { 1.0 };
        let size = (to_glam(view.rect.size()) * scale / view.zoom)
            .ceil()
            .as_ivec2()
            .clamp(IVec2::ONE, IVec2::splat(8192));
        let (stage, canvas) = (editor.stage(), &mut self.canvases[view.kind as usize]);
        let pose = (editor.time, editor.camera.corner(), hero, editor.hidden.iter().copied().collect());
        let shown = Shown {
            content: (Arc::as_ptr(stage), Arc::as_ptr(verdict)),
            corner: view.corner,
            size,
            zoom: view.zoom,
            tint: self.tint,
            pose: (view.kind == View::Picture).then_some(pose),
        };
        if canvas.shown.as_ref().is_none_or(|(old, ..)| *old != shown) {
            match view.kind {
                View::Picture => {
                    let hides = |sort| editor.hidden.contains(&sort);
                    self.renderer.backstage = Backstage {
                        pins_layers: true,
                        hides_layers: hides(Sort::Layers),
                        hides_props: hides(Sort::Props),
                        hides_ladders: hides(Sort::Ladders),
                    };
                    let world = editor.still(hero, !hides(Sort::Objects));
                    let options = Options {
                        hud: false,
                        foreground: !hides(Sort::Foreground),
                        flashes: false,
                        ..Options::default()
                    };
                    self.renderer.draw_view(&world, (view.corner, size), options, &mut canvas.frame);
                    canvas.frame.mark_heights(stage, view.corner, self.tint, &verdict.unreached);
                }
                View::Plan => Plan { corner: view.corner.as_vec2(), scale, size }.draw(
                    stage,
                    &verdict.unreached,
                    &mut canvas.frame,
                ),
            }
            upload(&mut canvas.texture, painter.ctx(), &canvas.frame);
            canvas.shown = Some((shown, stage.clone(), verdict.clone()));
        }
        if let Some(texture) = &canvas.texture {
            let rect = Rect::from_min_size(view.rect.min, texture.size_vec2() * view.zoom / scale);
            painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
        }
    }
}
