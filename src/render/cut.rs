//! Parts of pictures, prepared for drawing: recoloured, mirrored, scaled and cut into runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec2;

use super::Frame;
use super::sprite::Sprite;
use crate::content::{Kind, Picture, Sheet, Strip};

/// When the prepared sprites come to this many pixels, they are all dropped and made again as needed.
const MOST_PIXELS: usize = 1 << 24;

/// Which part of a picture to draw, and how.
#[derive(Clone, Copy)]
pub(crate) struct Cut<'a> {
    picture: &'a Arc<Picture>,
    corner: IVec2,
    size: IVec2,
    /// The pixel of the part that goes at the place it is drawn.
    origin: IVec2,
    flip: bool,
    scale: f32,
    /// The kind whose colours it wears, and which costume: 0 is none.
    palette: Option<(&'a Kind, usize)>,
}

impl<'a> Cut<'a> {
    /// A whole picture, from its top left.
    pub fn whole(picture: &'a Arc<Picture>) -> Self {
        let (corner, origin) = (IVec2::ZERO, IVec2::ZERO);
        Self { picture, corner, size: picture.size(), origin, flip: false, scale: 1.0, palette: None }
    }

    /// The frame of a strip that shows at a tick, from its top left.
    pub fn frame(strip: &'a Strip, tick: u32) -> Self {
        let size = strip.size();
        Self { corner: IVec2::X * size.x * strip.frame_at(tick) as i32, size, ..Self::whole(&strip.picture) }
    }

    pub fn cell(sheet: &'a Sheet, cell: u16) -> Self {
        let corner = sheet.corner_of(cell);
        Self { corner, size: sheet.cell, origin: sheet.origin, ..Self::whole(&sheet.picture) }
    }

    /// Moves the origin to the middle of the bottom edge.
    pub fn standing(self) -> Self {
        Self { origin: IVec2::new(self.size.x / 2, self.size.y), ..self }
    }

    pub fn flipped(self, flip: bool) -> Self {
        Self { flip, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn recoloured(self, kind: &'a Kind, costume: usize) -> Self {
        Self { palette: Some((kind, costume)), ..self }
    }

    /// Where its top left is from the place it is drawn, and its size.
    fn extent(&self) -> (IVec2, IVec2) {
        let scaled = |length: IVec2| (length.as_vec2() * self.scale).round().as_ivec2();
        let (origin, size) = (scaled(self.origin), scaled(self.size));
        (-if self.flip { origin.with_x(size.x - origin.x) } else { origin }, size)
    }

    fn prepare(&self) -> Sprite {
        let swaps = self.palette.iter().flat_map(|(kind, costume)| {
            let worn = costume.checked_sub(1).and_then(|index| kind.look.costumes.get(index));
            worn.into_iter().flatten().chain(&kind.look.recolour)
        });
        let swaps: Vec<_> = swaps.collect();
        let (corner, size) = self.extent();
        let mut sprite = Sprite::default();
        for y in 0..size.y {
            let row = &self.picture.row(self.corner.y + y * self.size.y / size.y)[self.corner.x as usize..];
            for x in 0..size.x {
                let across = if self.flip { size.x - 1 - x } else { x };
                let colour = row[(i64::from(across) * i64::from(self.size.x) / i64::from(size.x)) as usize];
                let colour = swaps.iter().find(|swap| swap.0 == colour).map_or(colour, |swap| swap.1);
                sprite.push(corner + IVec2::new(x, y), colour);
            }
        }
        sprite
    }
}

/// A cut's key in the cache. Pictures and kinds are identified by their addresses.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    picture: usize,
    /// The corner, the size and the origin.
    part: [[i32; 2]; 3],
    flip: bool,
    scale: u32,
    palette: Option<(usize, usize)>,
}

/// The sprites that have been prepared. Each keeps its picture alive, so that an address names one picture.
#[derive(Default)]
pub(crate) struct Sprites {
    prepared: BTreeMap<Key, (Sprite, Arc<Picture>)>,
    pixels: usize,
}

impl Sprites {
    /// The sprite for a cut, if any of it would be seen at `place`.
    pub(super) fn visible(&mut self, frame: &Frame, cut: Cut, place: IVec2) -> Option<&Sprite> {
        let (corner, size) = cut.extent();
        if !frame.shows(place + corner, size) || size.as_i64vec2().element_product() > 4 * MOST_PIXELS as i64
        {
            return None;
        }
        let key = Key {
            picture: Arc::as_ptr(cut.picture).addr(),
            part: [cut.corner, cut.size, cut.origin].map(IVec2::into),
            flip: cut.flip,
            scale: cut.scale.to_bits(),
            palette: cut.palette.map(|(kind, costume)| (std::ptr::from_ref(kind).addr(), costume)),
        };
        if self.pixels > MOST_PIXELS && !self.prepared.contains_key(&key) {
            *self = Self::default();
        }
        let prepare = || {
            let sprite = cut.prepare();
            // One huge picture must not empty the cache on every frame.
            self.pixels += sprite.area().min(MOST_PIXELS / 2);
            (sprite, cut.picture.clone())
        };
        Some(&self.prepared.entry(key).or_insert_with(prepare).0)
    }

    /// Drops the sprites that have a kind's colours, as another kind may reuse that kind's address.
    pub(super) fn forget_recoloured(&mut self) {
        self.prepared.retain(|key, _| key.palette.is_none());
    }

    /// Draws a cut over whatever is there.
    pub fn paste(&mut self, frame: &mut Frame, cut: Cut, place: IVec2) {
        if let Some(sprite) = self.visible(frame, cut, place) {
            sprite.paste(frame, place);
        }
    }
}
