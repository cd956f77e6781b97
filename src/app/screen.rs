//! Puts a frame in the window, at the largest whole scale that fits.

use ggez::graphics::{Canvas, Color, DrawParam, Image, ImageFormat, Sampler, Shader, ShaderBuilder};
use ggez::{Context, GameResult};
use glam::{IVec2, Vec2};

use crate::render::Frame;

pub struct Screen {
    /// One texture, written afresh for every frame.
    image: Image,
    crt: Shader,
}

impl Screen {
    pub fn new(context: &Context, size: IVec2) -> GameResult<Self> {
        let blank = vec![0; size.element_product() as usize * 4];
        Ok(Self {
            image: Image::from_pixels(
                context,
                &blank,
                ImageFormat::Rgba8UnormSrgb,
                size.x as u32,
                size.y as u32,
            ),
            crt: ShaderBuilder::new().fragment_code(include_str!("crt.wgsl")).build(context)?,
        })
    }

    /// The pixel of the frame that is at a pixel of the window.
    pub fn pixel_at(&self, context: &Context, place: Vec2) -> IVec2 {
        let (corner, scale) = self.fit(context);
        ((place - corner) / scale).floor().as_ivec2()
    }

    /// Where the frame's top left goes, and its scale.
    fn fit(&self, context: &Context) -> (Vec2, f32) {
        let (room, size) = (
            Vec2::from(context.gfx.drawable_size()),
            Vec2::new(self.image.width() as f32, self.image.height() as f32),
        );
        let scale = (room / size).min_element().floor().max(1.0);
        (((room - size * scale) * 0.5).floor(), scale)
    }

    pub fn present(&mut self, context: &mut Context, frame: &Frame, crt: bool) -> GameResult {
        // A reload can change the game's view.
        if (self.image.width(), self.image.height()) != frame.size().as_uvec2().into() {
            *self = Self::new(context, frame.size())?;
        }
        let texture = self.image.wgpu().texture();
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(4 * texture.width()),
            rows_per_image: None,
        };
        context.gfx.wgpu().queue.write_texture(texture.as_image_copy(), frame.rgba(), layout, texture.size());

        let (corner, scale) = self.fit(context);
        context.gfx.begin_frame()?;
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
