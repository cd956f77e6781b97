//! Lays a level's panels side by side as the backdrop, and turns its other pictures into layers.

use glam::{IVec2, Vec2};
use image::{RgbaImage, imageops};

use super::game::Game;
use super::level::Level;
use super::lines::Line;
use super::palette;
use crate::import::notes::{Notes, brief};
use crate::import::picture::{ImageLoader, size};
use crate::import::plan::{Layer, Scenery};

/// A picture may be named without its extension.
const EXTENSIONS: [&str; 5] = ["", ".png", ".gif", ".bmp", ".pcx"];
const MOST_PANELS_LAID: usize = 65_536;
/// Panels are drawn this far behind the band, and front panels this far in front of it.
const PANEL_DISTANCE: i32 = 50;
const FRONT_PANEL_PARALLAX: f32 = 1.4;
/// What 1 of `bgspeed` comes to, in px a tick.
const DRIFT: f32 = 4.0 / 9.0;

/// A level's scenery, and its size if it has a panel to measure.
pub fn paint(
    level: &Level,
    game: &mut Game,
    images: ImageLoader,
    notes: &mut Notes,
) -> (Scenery, Option<IVec2>) {
    let mut painter = Painter { height: game.screen.y, game, notes, images };
    let (backdrop, extent) = painter.backdrop(level).unzip();
    let mut scenery = Scenery { backdrop: backdrop.flatten().map(Layer::new), ..Scenery::default() };
    painter.height = extent.map_or(0, |extent| extent.y).max(painter.game.band.end);
    for line in &level.layers {
        if let Some((layer, in_front)) = painter.layer(line, level.background_speed) {
            scenery.add(layer, in_front);
        }
    }
    if let Some(layer) = painter.front(&level.front_panels) {
        scenery.add(layer, true);
    }
    scenery.sky = scenery.backdrop.as_ref().map(|_| [0; 3]);
    (scenery, extent)
}

struct Painter<'a> {
    game: &'a mut Game,
    notes: &'a mut Notes,
    images: ImageLoader,
    /// The level's height, in px.
    height: i32,
}

impl Painter<'_> {
    /// The painting, unless it is too large, and the level's size.
    fn backdrop(&mut self, level: &Level) -> Option<(Option<RgbaImage>, IVec2)> {
        let panels: Vec<_> = level.panels.iter().map(|line| self.panel(line)).collect();
        let mut order = Vec::new();
        for line in &level.orders {
            for letter in line.word(0).chars() {
                let panel = letter.to_digit(36).and_then(|digit| panels.get(digit.checked_sub(10)? as usize));
                match panel {
                    Some(panel) if order.len() < MOST_PANELS_LAID => order.push(panel.as_ref()),
                    _ => {
                        self.notes.add(line.number, "part of this order names no panel, and is left out");
                        break;
                    }
                }
            }
        }
        if order.is_empty() {
            for line in &level.panels {
                self.notes.add(line.number, "no `order` lays this panel, so it is left out");
            }
            return None;
        }
        let cell = size(panels.iter().flatten().last()?);
        let painting = self.side_by_side(&order, cell);
        let painting = self.or_note(level.orders.first()?, "the backdrop", painting);
        Some((painting, cell.with_x(cell.x.saturating_mul(order.len() as i32))))
    }

    /// A panel with its neon picture, which stands still.
    fn panel(&mut self, line: &Line) -> Option<RgbaImage> {
        let mut panel = self.picture(line, 0, true)?;
        let is_given = |index| !matches!(line.word(index).to_ascii_lowercase().as_str(), "" | "none");
        if let Some(neon) = is_given(1).then(|| self.picture(line, 1, true)).flatten() {
            self.notes.add(line.number, "a neon picture is painted in, but its colours do not cycle");
            imageops::overlay(&mut panel, &neon, 0, 0);
        }
        if is_given(2) {
            self.notes.add(line.number, "a panel's blended picture is left out");
        }
        Some(panel)
    }

    fn front(&mut self, lines: &[Line]) -> Option<Layer> {
        let panels: Vec<_> = lines.iter().map(|line| self.panel(line)).collect();
        let cell = size(panels.iter().flatten().next()?);
        let strip = self.side_by_side(&panels.iter().map(Option::as_ref).collect::<Vec<_>>(), cell);
        let mut layer = Layer::new(self.or_note(lines.first()?, "the strip of front panels", strip)?);
        layer.parallax = self.parallax(Vec2::new(FRONT_PANEL_PARALLAX, 0.0));
        layer.repeat = true;
        Some(layer)
    }

    fn layer(&mut self, line: &Line, speed: f32) -> Option<(Layer, bool)> {
        let (in_front, first) = self.depth(line)?;
        let pair = |index: usize, usual| [0, 1].map(|axis| line.value_or(first + index + axis, usual)).into();
        let ratio: Vec2 = pair(0, if line.command == "fglayer" { 1.5 } else { 0.5 });
        let [at, gap, copies] = [pair(2, 0.0), pair(4, 0.0), pair(6, -1.0)].map(|pair: Vec2| pair.as_ivec2());
        let [see_through, blended, rippled] = [8, 9, 10].map(|index| line.whole(first + index) != 0);
        if blended || copies.cmpeq(IVec2::ZERO).any() {
            let why = if blended { "is blended with what is behind it" } else { "is drawn 0 times" };
            self.notes.add(line.number, format_args!("this layer {why}, and is left out"));
            return None;
        }
        if rippled {
            self.notes.add(line.number, "this layer's ripple is left out");
        }
        let picture = self.picture(line, 0, see_through)?;
        let step = (size(&picture) + gap).max(IVec2::ONE);
        let top = if copies.y < 0 { -(-at.y).rem_euclid(step.y) } else { at.y };
        let rows = if copies.y < 0 { (self.height - top + step.y - 1) / step.y } else { copies.y };
        let sheet = self.repeated(&picture, step, IVec2::new(copies.x.max(1), rows));
        let mut layer = Layer::new(self.or_note(line, "this layer", sheet)?);
        layer.at = at.with_y(top).as_vec2();
        layer.parallax = self.parallax(1.0 - ratio);
        let share = line.value_or(first + 14, if line.command == "background" { 1.0 } else { 0.0 });
        layer.drift = -speed * DRIFT * share * layer.parallax.x;
        layer.repeat = copies.x < 0;
        Some((layer, in_front))
    }

    /// Whether a layer is in front of the fighters, and the argument at which its ratios start.
    fn depth(&mut self, line: &Line) -> Option<(bool, usize)> {
        let band = &self.game.band;
        let depth = match line.command.as_str() {
            "fglayer" => line.whole(1) + band.end + PANEL_DISTANCE,
            "layer" => line.whole(1),
            _ => return Some((false, 1)),
        };
        if (band.start - PANEL_DISTANCE..band.end).contains(&depth) {
            self.notes.add(line.number, "this layer lies between the panels and the front, and is left out");
            return None;
        }
        Some((depth >= band.end, 2))
    }

    /// The view here is shorter than most games' screens, so it moves up and down where theirs does not.
    /// Layers then keep their place against the painting.
    fn parallax(&self, wanted: Vec2) -> Vec2 {
        if self.height > self.game.screen.y { wanted } else { wanted.with_y(1.0) }
    }

    fn side_by_side(&mut self, pictures: &[Option<&RgbaImage>], cell: IVec2) -> Result<RgbaImage, String> {
        let mut strip = self.images.canvas(cell.saturating_mul(IVec2::new(pictures.len() as i32, 1)))?;
        for (index, picture) in (0..).zip(pictures) {
            if let Some(picture) = picture {
                self.stamp(&mut strip, picture, IVec2::X * cell * index)?;
            }
        }
        Ok(strip)
    }

    fn repeated(&mut self, picture: &RgbaImage, step: IVec2, copies: IVec2) -> Result<RgbaImage, String> {
        let mut sheet = self.images.canvas(step.saturating_mul(copies))?;
        for y in 0..copies.y {
            for x in 0..copies.x {
                self.stamp(&mut sheet, picture, step * IVec2::new(x, y))?;
            }
        }
        Ok(sheet)
    }

    fn stamp(&mut self, canvas: &mut RgbaImage, picture: &RgbaImage, at: IVec2) -> Result<(), String> {
        self.images.draw(size(picture))?;
        imageops::overlay(canvas, picture, at.x.into(), at.y.into());
        Ok(())
    }

    fn picture(&mut self, line: &Line, argument: usize, see_through: bool) -> Option<RgbaImage> {
        let name = line.word(argument);
        let path =
            EXTENSIONS.iter().find_map(|extension| self.game.folder.find(&format!("{name}{extension}")));
        let picture = path
            .ok_or_else(|| "it is not in the game's folder".to_owned())
            .and_then(|path| self.images.read(&path))
            .and_then(|bytes| palette::decode(&bytes, see_through, &mut self.images));
        self.or_note(line, &format!("the picture `{}`", brief(name)), picture)
    }

    fn or_note(&mut self, line: &Line, what: &str, picture: Result<RgbaImage, String>) -> Option<RgbaImage> {
        let note = |reason| self.notes.add(line.number, format_args!("{what} is left out: {reason}"));
        picture.map_err(note).ok()
    }
}
