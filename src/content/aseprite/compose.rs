//! Lays an Aseprite file's layers over each other, frame by frame, as Aseprite shows them.
//!
//! No library for the format applies all of z-indexes, blended groups, flipped tiles and changing palettes.

use std::collections::BTreeMap;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::CelChunk;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use glam::IVec2;

use super::blend::{blend, scaled};
use super::cels::Cels;
use super::file::Sprite;
use crate::content::Colour;
use crate::content::picture::MOST_PIXELS;

/// The header's flag for layers having an opacity.
const HAS_OPACITY: u32 = 1;
/// The header's flag for each group being composed apart, and then blended as one.
const BLENDS_GROUPS: u32 = 2;
/// The flag of a layer that is only there to be traced over. The parser's own constant for it is wrong.
const REFERENCE_LAYER: u16 = 64;
const DEEPEST_GROUP: usize = 32;
const MOST_DRAWN: u64 = 4 * MOST_PIXELS;

/// Every frame, one under another.
pub fn frames(sprite: &Sprite, size: IVec2) -> Result<Vec<Colour>, String> {
    let depth = sprite.header.color_depth;
    let depth = depth.pixel_size().ok_or_else(|| format!("it has {} bits a pixel", depth.bpp()))?;
    let mut painter = Painter {
        sprite,
        size,
        depth,
        stacks: stacks(sprite)?,
        cels: Cels::new(sprite, depth),
        palette: [Colour::default(); 256],
        pixels_left: MOST_DRAWN,
    };
    let mut pixels = vec![Colour::default(); size.element_product() as usize * sprite.frames.len()];
    for (number, canvas) in pixels.chunks_mut(size.element_product() as usize).enumerate() {
        painter.frame(number, canvas)?;
    }
    Ok(pixels)
}

/// Layers that are painted on one canvas.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stack {
    Background,
    Main,
    /// The layers in the blended group of this number.
    Group(usize),
}

/// For each stack, the layers in it that show: their numbers in the file, and their places for z-indexes.
type Stacks = BTreeMap<Stack, Vec<(usize, i64)>>;

fn stacks(sprite: &Sprite) -> Result<Stacks, String> {
    let blends_groups = sprite.header.flags & BLENDS_GROUPS != 0;
    let (mut stacks, mut counts) = (Stacks::new(), BTreeMap::new());
    // The groups that the layer is in, from the outermost, and whether each shows.
    let mut groups: Vec<(usize, bool)> = Vec::new();
    for (number, layer) in sprite.layers.iter().enumerate() {
        groups.truncate(layer.child_level.into());
        let shows = layer.flags.contains(LayerFlags::VISIBLE)
            && layer.flags.bits() & REFERENCE_LAYER == 0
            && groups.last().is_none_or(|&(_, shows)| shows);
        let among =
            groups.last().filter(|_| blends_groups).map_or(Stack::Main, |&(group, _)| Stack::Group(group));
        let place = counts.entry(among).or_default();
        *place += 1;
        if layer.layer_type == LayerType::Group {
            groups.push((number, shows));
        }
        if groups.len() > DEEPEST_GROUP {
            return Err(format!("its groups may be at most {DEEPEST_GROUP} deep"));
        } else if !shows || (layer.layer_type == LayerType::Group && !blends_groups) {
            continue;
        } else if matches!(layer.layer_type, LayerType::Unknown(_))
            || matches!(layer.blend_mode, BlendMode::Unknown(_))
        {
            let name = layer.name;
            return Err(format!("the layer `{name}` is of a sort, or has a blend mode, that is not known"));
        }
        let stack = if layer.flags.contains(LayerFlags::BACKGROUND) { Stack::Background } else { among };
        stacks.entry(stack).or_default().push((number, *place));
    }
    Ok(stacks)
}

struct Painter<'a> {
    sprite: &'a Sprite<'a>,
    size: IVec2,
    /// Bytes in a pixel of a cel.
    depth: usize,
    stacks: Stacks,
    cels: Cels<'a>,
    palette: [Colour; 256],
    pixels_left: u64,
}

/// A frame's number, and its cels by their layers.
struct FrameCels<'a>(usize, BTreeMap<usize, &'a CelChunk<'a>>);

impl Painter<'_> {
    fn frame(&mut self, number: usize, canvas: &mut [Colour]) -> Result<(), String> {
        let frame = &self.sprite.frames[number];
        frame.palette_changes.iter().for_each(|&(index, colour)| self.palette[usize::from(index)] = colour);
        // On a background, the index that is clear elsewhere is a colour like any other.
        if self.depth == 1 && self.stacks.contains_key(&Stack::Background) {
            canvas.fill(self.palette[usize::from(self.sprite.header.transparent_index)]);
        }
        let cels = FrameCels(number, frame.cels.iter().map(|cel| (cel.layer_index.into(), cel)).collect());
        self.stack(Stack::Background, &cels, canvas)?;
        if self.sprite.header.flags & BLENDS_GROUPS == 0 {
            self.stack(Stack::Main, &cels, canvas)
        } else {
            self.stack_apart(Stack::Main, (BlendMode::Normal, u8::MAX), &cels, canvas)
        }
    }

    fn stack(&mut self, stack: Stack, cels: &FrameCels, canvas: &mut [Colour]) -> Result<(), String> {
        let mut layers = self.stacks.get(&stack).cloned().unwrap_or_default();
        self.afford(layers.len())?;
        layers.sort_by_key(|(number, place)| {
            let z = cels.1.get(number).map_or(0, |cel| i64::from(cel.z_index));
            (place + z, z)
        });
        for (number, _) in layers {
            let layer = &self.sprite.layers[number];
            if layer.layer_type == LayerType::Group {
                self.stack_apart(Stack::Group(number), self.style(layer), cels, canvas)?;
            } else if let Some(cel) = cels.1.get(&number) {
                self.cel(cels.0, cel, canvas)?;
            }
        }
        Ok(())
    }

    fn stack_apart(
        &mut self,
        stack: Stack,
        (mode, opacity): (BlendMode, u8),
        cels: &FrameCels,
        canvas: &mut [Colour],
    ) -> Result<(), String> {
        self.afford(canvas.len())?;
        let mut own = vec![Colour::default(); canvas.len()];
        self.stack(stack, cels, &mut own)?;
        canvas.iter_mut().zip(own).for_each(|(under, top)| *under = blend(mode, *under, top, opacity));
        Ok(())
    }

    fn cel(&mut self, frame: usize, cel: &CelChunk, canvas: &mut [Colour]) -> Result<(), String> {
        let layer = &self.sprite.layers[usize::from(cel.layer_index)];
        let (pixels, corner) = (self.cels.unpack(frame, cel, layer)?, IVec2::new(cel.x.into(), cel.y.into()));
        let (first, end) = (corner.max(IVec2::ZERO), (corner + pixels.size).min(self.size));
        self.afford((end - first).max(IVec2::ONE).element_product() as usize)?;
        let (mode, opacity) = self.style(layer);
        let opacity = scaled(cel.opacity, opacity);
        for y in first.y..end.y {
            for x in first.x..end.x {
                let from = ((y - corner.y) * pixels.size.x + x - corner.x) as usize * self.depth;
                let under = &mut canvas[(y * self.size.x + x) as usize];
                *under = blend(mode, *under, self.colour(&pixels.bytes[from..][..self.depth]), opacity);
            }
        }
        Ok(())
    }

    fn colour(&self, pixel: &[u8]) -> Colour {
        match *pixel {
            [red, green, blue, alpha] => Colour([red, green, blue, alpha]),
            [grey, alpha] => Colour([grey, grey, grey, alpha]),
            [index] if index != self.sprite.header.transparent_index => self.palette[usize::from(index)],
            _ => Colour::default(),
        }
    }

    fn style(&self, layer: &LayerChunk) -> (BlendMode, u8) {
        if layer.flags.contains(LayerFlags::BACKGROUND) {
            return (BlendMode::Normal, u8::MAX);
        }
        (layer.blend_mode, if self.sprite.header.flags & HAS_OPACITY == 0 { u8::MAX } else { layer.opacity })
    }

    fn afford(&mut self, pixels: usize) -> Result<(), String> {
        let left = self.pixels_left.checked_sub(pixels as u64);
        self.pixels_left = left.ok_or_else(|| {
            format!("its cels and groups, with every link counted, may cover at most {MOST_DRAWN} px in all")
        })?;
        Ok(())
    }
}
