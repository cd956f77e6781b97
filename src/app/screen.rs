//! Puts a frame in the window, at the largest whole scale that fits.

use std::time::{Duration, Instant};

use ggez::graphics::{Canvas, Color, DrawParam, Image, ImageFormat, Sampler, Shader, ShaderBuilder};
use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::{Context, GameResult};
use glam::{IVec2, Vec2};

use super::cadence::Cadence;
use crate::render::Frame;

const CRT: &str = include_str!("crt.wgsl");
/// How often the display's rate is asked for, since the window may be moved to another.
const ASK_EVERY: Duration = Duration::from_secs(2);

pub(crate) struct Screen {
    /// One texture, written afresh for every frame.
    image: Image,
    crt: Shader,
    cadence: Cadence,
    asked_at: Instant,
}

impl Screen {
    pub fn new(context: &Context, size: IVec2) -> GameResult<Self> {
        let (blank, size) = (vec![0; size.element_product() as usize * 4], size.as_uvec2());
        Ok(Self {
            image: Image::from_pixels(context, &blank, ImageFormat::Rgba8UnormSrgb, size.x, size.y),
            crt: ShaderBuilder::new().fragment_code(CRT).build(context)?,
            cadence: Cadence::new(Instant::now(), tearing_refresh(context)),
            asked_at: Instant::now(),
        })
    }

    pub fn pixel_at(&self, context: &Context, place: Vec2) -> IVec2 {
        let (corner, scale) = self.fit(context);
        ((place - corner) / scale).floor().as_ivec2()
    }

    /// Where the frame's top left goes, and its scale.
    fn fit(&self, context: &Context) -> (Vec2, f32) {
        let room = Vec2::from(context.gfx.drawable_size());
        let size = Vec2::new(self.image.width() as f32, self.image.height() as f32);
        let scale = (room / size).min_element().floor().max(1.0);
        (((room - size * scale) * 0.5).floor(), scale)
    }

    /// Takes the picture that is to be shown next.
    pub fn load(&mut self, context: &Context, frame: &Frame) -> GameResult {
        // A reload can change the game's view.
        if (self.image.width(), self.image.height()) != frame.size().as_uvec2().into() {
            *self = Self::new(context, frame.size())?;
        }
        let texture = self.image.wgpu().texture();
        let bytes_per_row = Some(4 * texture.width());
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
        context.gfx.wgpu().queue.write_texture(texture.as_image_copy(), frame.rgba(), layout, texture.size());
        self.cadence.offer();
        Ok(())
    }

    /// Shows the picture if it is time to, and gives how long it is until it may be time again.
    pub fn present_if_due(&mut self, context: &mut Context, crt: bool) -> GameResult<Duration> {
        let now = Instant::now();
        if now - self.asked_at > ASK_EVERY {
            self.cadence.tearing_refresh = tearing_refresh(context);
            self.asked_at = now;
        }
        if self.cadence.is_due(now) {
            context.gfx.begin_frame()?;
            self.cadence.presented(now, now.elapsed());
            self.draw(context, crt)?;
        }
        Ok(self.cadence.time_to_spare(now))
    }

    fn draw(&self, context: &mut Context, crt: bool) -> GameResult {
        let (corner, scale) = self.fit(context);
        let mut canvas = Canvas::from_frame(context, Color::BLACK);
        canvas.set_sampler(Sampler::nearest_clamp());
        if crt {
            canvas.set_shader(&self.crt);
        }
        canvas.draw(&self.image, DrawParam::new().dest(corner).scale(Vec2::splat(scale)));
        canvas.finish(context)?;
        context.gfx.end_frame()
    }
}

/// The time between the display's refreshes, if a late frame would tear on it. ggez always asks for
/// `AutoVsync`, for which wgpu prefers `FifoRelaxed`. Only Vulkan has that mode, and Wayland never tears.
fn tearing_refresh(context: &Context) -> Option<Duration> {
    let window = context.gfx.window();
    let is_wayland =
        window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)));
    if is_wayland || context.gfx.wgpu().device.adapter_info().backend != wgpu::Backend::Vulkan {
        return None;
    }
    Duration::from_secs(1000).checked_div(window.current_monitor()?.refresh_rate_millihertz()?)
}

#[cfg(test)]
mod tests {
    use wgpu::naga::{Expression, front};

    #[test]
    fn the_shader_indexes_nothing_by_a_computed_number() {
        let shader = front::wgsl::parse_str(super::CRT).unwrap();
        let mut expressions = shader.entry_points[0].function.expressions.iter();
        assert!(!expressions.any(|(_, expression)| matches!(expression, Expression::Access { .. })));
    }
}
