//! Runs egui in a ggez window.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use egui::{Ui, ViewportId};
use ggez::winit::event::WindowEvent;
use ggez::{Context, GameResult};

use super::theme;

pub(crate) struct Gui {
    state: egui_winit::State,
    renderer: egui_wgpu::Renderer,
    stirred: Arc<AtomicBool>,
}

impl Gui {
    pub fn new(context: &Context) -> Self {
        let (gfx, egui) = (&context.gfx, egui::Context::default());
        theme::apply(&egui);
        let stirred = Arc::<AtomicBool>::default();
        let (fonts_of, stir) = (egui.clone(), stirred.clone());
        std::thread::spawn(move || {
            theme::add_system_fonts(&fonts_of);
            stir.store(true, Ordering::Relaxed);
        });
        let scale = Some(gfx.window().scale_factor() as f32);
        let state = egui_winit::State::new(egui, ViewportId::ROOT, gfx.window(), scale, None, Some(8192));
        let renderer = egui_wgpu::Renderer::new(&gfx.wgpu().device, gfx.frame().format(), Default::default());
        Self { state, renderer, stirred }
    }

    /// Takes in an event, and says whether it calls for a new picture.
    pub fn on_event(&mut self, context: &Context, event: &WindowEvent) -> bool {
        self.state.on_window_event(context.gfx.window(), event).repaint
    }

    /// Whether something besides an event, such as a thread that has found a font, wants a new picture.
    pub fn is_stirred(&self) -> bool {
        self.stirred.swap(false, Ordering::Relaxed)
    }

    /// Lays out and draws one frame, and gives how soon another is wanted.
    pub fn show(&mut self, context: &mut Context, lay_out: impl FnMut(&mut Ui)) -> GameResult<Duration> {
        let egui = self.state.egui_ctx().clone();
        let output = egui.run_ui(self.state.take_egui_input(context.gfx.window()), lay_out);
        self.state.handle_platform_output(context.gfx.window(), output.platform_output);
        let shapes = egui.tessellate(output.shapes, output.pixels_per_point);

        context.gfx.begin_frame()?;
        let (device, queue) = (context.gfx.wgpu().device.clone(), context.gfx.wgpu().queue.clone());
        let target = context.gfx.frame().clone();
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point: output.pixels_per_point,
        };
        for (id, change) in &output.textures_delta.set {
            self.renderer.update_texture(&device, &queue, *id, change);
        }
        if let Some(commands) = context.gfx.commands() {
            queue.submit(self.renderer.update_buffers(&device, &queue, commands, &shapes, &screen));
            let attachment = wgpu::RenderPassColorAttachment {
                view: target.wgpu(),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let pass = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(attachment)],
                ..Default::default()
            });
            self.renderer.render(&mut pass.forget_lifetime(), &shapes, &screen);
        }
        context.gfx.end_frame()?;
        output.textures_delta.free.iter().for_each(|id| self.renderer.free_texture(id));
        let viewport = output.viewport_output.get(&ViewportId::ROOT);
        Ok(viewport.map_or(Duration::MAX, |viewport| viewport.repaint_delay))
    }
}
