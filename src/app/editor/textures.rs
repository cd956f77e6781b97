//! Parts of the game's pictures, as textures.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, Painter, Rect, TextureHandle, TextureOptions};
use glam::IVec2;

use super::theme::{WHOLE, crisp};
use crate::content::{Colour, Kind, Library, Picture, Strip};
use crate::editor::{Page, Workspace};
use crate::render::Frame;

/// When there are more textures than this, those that the last frame did not show are dropped.
const MOST_KEPT: usize = 512;

/// A rectangle of a picture.
#[derive(Clone)]
pub struct Cutout {
    picture: Arc<Picture>,
    corner: IVec2,
    pub size: IVec2,
    recolour: Vec<(Colour, Colour)>,
    /// Whether its clear margins are left out.
    is_trimmed: bool,
    /// A picture whose top rows go in place of its lower part, as a material's face does under its top.
    face: Option<Arc<Picture>>,
}

impl Cutout {
    /// The first of so many frames that lie side by side.
    pub fn frame(picture: Arc<Picture>, frames: i32) -> Self {
        let size = picture.size() / IVec2::new(frames.clamp(1, picture.size().x), 1);
        Self { picture, corner: IVec2::ZERO, size, recolour: Vec::new(), is_trimmed: false, face: None }
    }

    /// All of a kind's sheet.
    pub fn sheet(kind: &Kind) -> Option<Self> {
        Some(Self {
            recolour: kind.look.recolour.clone(),
            ..Self::frame(kind.look.sheet.as_ref()?.picture.clone(), 1)
        })
    }

    pub fn cell(kind: &Kind, cell: u16) -> Option<Self> {
        let sheet = kind.look.sheet.as_ref().filter(|sheet| usize::from(cell) < sheet.cell_count())?;
        Some(Self { corner: sheet.corner_of(cell), size: sheet.cell, ..Self::sheet(kind)? })
    }

    pub fn idle(kind: &Kind) -> Option<Self> {
        Self::cell(kind, kind.look.animation(0)?.cell(0))
    }

    pub fn trimmed(self) -> Self {
        Self { is_trimmed: true, ..self }
    }

    /// What stands for the thing of a name and a sort, if anything does.
    pub fn thumbnail(sort: &str, name: &str, workspace: &Workspace, page: &Page) -> Option<Self> {
        let library =
            workspace.stage(page).map_or(&workspace.game().library, |editor| &editor.stage().library);
        let tile = |strip: &Strip| Self::frame(strip.picture.clone(), strip.frames as i32);
        let of_kind = |library: &Library, kind: &Kind| {
            let material = library.material(kind.material);
            Self::idle(kind)
                .or_else(|| material.face.as_ref().or(material.top.as_ref()).filter(|_| kind.solid).map(tile))
        };
        let cutout = match sort {
            "material" => {
                let material = library.materials().iter().find(|material| material.name == name)?;
                let top = material.top.as_ref().or(material.face.as_ref()).map(tile)?;
                let face = material.face.as_ref().map(|face| face.picture.clone());
                Some(Self { size: top.size.min(IVec2::new(32, 24)), face, ..top })
            }
            "picture" => {
                let known = workspace.catalogue().pictures.iter().find(|picture| picture.name == name);
                Some(Self::frame(workspace.picture(page, name)?, known.map_or(1, |picture| picture.frames())))
            }
            "animation" => {
                let kind = workspace.kind(page)?;
                let animation = kind.look.animation(kind.look.sheet.as_ref()?.find(name)?)?;
                Self::cell(kind, animation.cell(animation.cells.len() / 2))
            }
            "kind" | "base" | "enemy" | "hero" | "carried" | "group" | "who" => {
                of_kind(library, library.kind(library.find_kind(name)?))
            }
            _ => None,
        };
        cutout.map(Self::trimmed)
    }

    /// If it is longer than a texture can be, only some of its pixels are taken.
    fn image(&self, longest_side: usize) -> ColorImage {
        let row =
            |y: i32| &self.picture.row(self.corner.y + y)[self.corner.x as usize..][..self.size.x as usize];
        let (mut first, mut last) = (IVec2::ZERO, self.size - 1);
        if self.is_trimmed {
            let is_drawn = |colour: &Colour| colour.alpha() > 0;
            let ends = (0..self.size.y).filter_map(|y| {
                let columns = [row(y).iter().position(is_drawn)?, row(y).iter().rposition(is_drawn)?];
                Some(columns.map(|x| IVec2::new(x as i32, y)))
            });
            [first, last] = ends.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([first, last]);
        }
        let stride = (last - first).max_element() as usize / longest_side + 1;
        let [columns, rows] = [0, 1].map(|axis| (first[axis]..=last[axis]).step_by(stride));
        let pixel = |own: Colour| {
            let Colour([r, g, b, a]) =
                self.recolour.iter().find(|(from, _)| *from == own).map_or(own, |swap| swap.1);
            Color32::from_rgba_unmultiplied(r, g, b, a)
        };
        let colour_at = |x: i32, y: i32| match (&self.face, y - self.size.y * 3 / 5) {
            (Some(face), down @ 0..) => face.row(down % face.size().y)[(x % face.size().x) as usize],
            _ => row(y)[x as usize],
        };
        let pixels = rows.clone().flat_map(|y| columns.clone().map(move |x| pixel(colour_at(x, y))));
        ColorImage::new([columns.clone().count(), rows.clone().count()], pixels.collect())
    }
}

type Key = ([Option<*const Picture>; 2], [[i32; 2]; 2], bool, Vec<[[u8; 4]; 2]>);

/// Each texture keeps its pictures, so that their addresses are not reused, and the frame that last showed it.
#[derive(Default)]
pub struct Textures(BTreeMap<Key, (TextureHandle, Cutout, u64)>);

impl Textures {
    pub fn get(&mut self, egui: &Context, cutout: &Cutout) -> TextureHandle {
        let now = egui.cumulative_frame_nr();
        let swaps = cutout.recolour.iter().map(|(from, to)| [from.0, to.0]).collect();
        let key = (
            [Some(&cutout.picture), cutout.face.as_ref()].map(|it| it.map(Arc::as_ptr)),
            [cutout.corner, cutout.size].map(|it| it.to_array()),
            cutout.is_trimmed,
            swaps,
        );
        if self.0.len() > MOST_KEPT && !self.0.contains_key(&key) {
            self.0.retain(|_, (.., shown)| *shown + 1 >= now);
        }
        let options = TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
        let load = || {
            (
                egui.load_texture(
                    "cutout",
                    cutout.image(egui.input(|input| input.max_texture_side)),
                    options,
                ),
                cutout.clone(),
                now,
            )
        };
        let (texture, _, shown) = self.0.entry(key).or_insert_with(load);
        *shown = now;
        texture.clone()
    }

    pub fn paint(&mut self, painter: &Painter, cutout: &Cutout, rect: Rect, tint: Color32) {
        painter.image(self.get(painter.ctx(), cutout).id(), rect, WHOLE, tint);
    }

    /// Paints a cutout in the middle of some room, at up to twice its size.
    pub fn paint_within(&mut self, painter: &Painter, cutout: &Cutout, room: Rect) {
        let texture = self.get(painter.ctx(), cutout);
        let scale = crisp((room.size() / texture.size_vec2()).min_elem().min(2.0), painter.ctx());
        let rect = Rect::from_center_size(room.center(), texture.size_vec2() * scale);
        let rect = egui::emath::GuiRounding::round_to_pixels(rect, painter.pixels_per_point());
        painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
    }
}

/// Puts a frame in a texture, which is made the first time.
pub fn upload<'a>(
    texture: &'a mut Option<TextureHandle>,
    egui: &Context,
    frame: &Frame,
) -> &'a TextureHandle {
    let image = ColorImage::from_rgba_premultiplied(frame.size().as_usizevec2().to_array(), frame.rgba());
    match texture {
        Some(texture) => {
            texture.set(image, TextureOptions::NEAREST);
            texture
        }
        None => texture.insert(egui.load_texture("frame", image, TextureOptions::NEAREST)),
    }
}
