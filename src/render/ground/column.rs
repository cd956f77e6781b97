//! What one column of the screen shows of the terrain, and how that is lit so that heights can be read.

use std::ops::Range;

use glam::IVec2;

use crate::content::{Colour, Material, Stage, Strip};
use crate::render::ink;
use crate::terrain::MaterialId;

/// A dark pit is drawn as a floor this far below the lowest ground. Faces fade out on the way down.
const PIT_FADE: i32 = 36;
/// A change of height from this much up is an edge; less is a slope.
const EDGE: i32 = 3;
/// A face that recedes by up to this much a column is drawn as a slanted face.
const SLANT: i32 = 6;
/// The most pixels that a ledge's shade reaches to its right, and in front of it.
const SHADE_REACH: IVec2 = IVec2::new(7, 3);
/// The darkness of a ledge's shade and of its outline, in 255ths.
const SHADE: i16 = 72;
const OUTLINE: i16 = 216;

/// What gives a pixel its colour.
#[derive(Clone, Copy)]
pub(crate) enum Fragment {
    Plain(Colour),
    /// A pixel of a material's top or face, darkened or, if `shade` is negative, lightened.
    Texel {
        material: MaterialId,
        on_top: bool,
        at: IVec2,
        shade: i16,
    },
}

impl Fragment {
    fn strip<'a>(&self, stage: &'a Stage) -> Option<&'a Strip> {
        let &Self::Texel { material, on_top, .. } = self else { return None };
        let Material { top, face, .. } = stage.library.material(material);
        if on_top { top.as_ref() } else { face.as_ref().or(top.as_ref()) }
    }

    pub fn is_animated(&self, stage: &Stage) -> bool {
        self.strip(stage).is_some_and(|strip| strip.frames > 1)
    }

    pub fn colour(&self, stage: &Stage, tick: u32) -> Colour {
        match (*self, self.strip(stage)) {
            (Self::Plain(colour), _) => colour,
            (Self::Texel { material, on_top, at, shade }, Some(strip)) => {
                let own = if on_top { 0 } else { stage.library.material(material).face_shade() };
                ink::shaded(ink::shaded(strip.tiled(strip.frame_at(tick), at), own), shade)
            }
            (_, None) => Colour::default(),
        }
    }
}

/// The terrain at one x.
pub(crate) struct Column<'a> {
    stage: &'a Stage,
    x: i32,
    /// Below this height, faces fade into the dark.
    fade_top: i32,
}

impl<'a> Column<'a> {
    pub fn new(stage: &'a Stage, x: i32) -> Self {
        Self { stage, x, fade_top: i32::from(stage.terrain.span().0).min(0) }
    }

    /// Calls `seen` with each of `rows` that shows the terrain, and the y of what it shows.
    ///
    /// Each pixel of ground is a pillar, and hides whatever is behind it from its top down.
    pub fn scan(&self, rows: Range<i32>, mut seen: impl FnMut(i32, i32)) {
        let terrain = &self.stage.terrain;
        let pit_levels = self.stage.library.materials().iter().filter_map(|material| material.pit_level);
        let highest = pit_levels.fold(terrain.span().1.max(0), i16::max);
        let mut horizon = rows.end;
        for y in (0..terrain.size().y.min(rows.end + i32::from(highest))).rev() {
            // At the very back a pit has no far wall, so the dark stands in for one.
            let top = if y == 0 && self.is_dark_pit(0) { -self.fade_top } else { y - self.level(0, y) }
                .max(rows.start);
            (top..horizon).for_each(|row| seen(row, y));
            horizon = horizon.min(top);
            if horizon == rows.start {
                break;
            }
        }
    }

    /// What the pillar at `y` shows at height `z`.
    pub fn fragment(&self, y: i32, z: i32) -> Option<Fragment> {
        let (pixel, height) = (IVec2::new(self.x, y), self.level(0, y));
        let material = self.stage.terrain.material_at(pixel);
        let drops =
            |dx: i32, dy: i32| self.covers(dx, y + dy) && self.level(dx, y + dy) <= z.min(height) - EDGE;
        let in_front = y + 1 == self.stage.terrain.size().y || self.level(0, y + 1) <= height - EDGE;
        let texel = |on_top, at, shade| Some(Fragment::Texel { material, on_top, at, shade });
        if self.is_dark_pit(y) {
            Some(Fragment::Plain(ink::BLACK))
        } else if z < height && in_front {
            // A slanted face ends at every column, but goes on a little farther back in the next.
            let side = |dx: i32| match (drops(dx, 0), (1..=SLANT).all(|back| y < back || drops(dx, -back))) {
                (false, _) => 0,
                (true, false) => SHADE / if dx < 0 { 3 } else { 1 },
                (true, true) => OUTLINE,
            };
            texel(false, IVec2::new(self.x, -1 - z), self.fade(z).max(side(-1)).max(side(1)))
        } else if self.stage.terrain.shown_at(pixel).is_none() {
            texel(true, pixel, 0)
        } else if drops(-1, 0) || drops(1, 0) || drops(0, -1) {
            texel(true, pixel, OUTLINE)
        } else if in_front {
            self.stage.library.material(material).rim.map(Fragment::Plain).or(texel(true, pixel, -SHADE))
        } else {
            texel(true, IVec2::new(self.x, y + height - z), self.shade(y, height))
        }
    }

    /// Light comes from the upper left: slopes that face it are brighter, and ledges shade what is beside them.
    fn shade(&self, y: i32, height: i32) -> i16 {
        let rise =
            |dx: i32, dy: i32| if self.covers(dx, y + dy) { self.level(dx, y + dy) - height } else { 0 };
        let wall = |dx: i32, dy: i32| {
            rise(dx, dy) - rise(dx - dx.signum(), dy - dy.signum()) >= EDGE && rise(dx, dy) >= 2 * (-dx - dy)
        };
        if (1..=SHADE_REACH.x).any(|dx| wall(-dx, 0)) || (1..=SHADE_REACH.y).any(|dy| wall(0, -dy)) {
            return SHADE;
        }
        if wall(1, 0) {
            return SHADE / 2;
        }
        let slope = |dx: i32, dy: i32| {
            let steps = (-4..4).map(|at| rise(dx * (at + 1), dy * (at + 1)) - rise(dx * at, dy * at));
            steps.filter(|step| step.abs() < EDGE).sum::<i32>().signum() as i16
        };
        -28 * slope(1, 0) - 28 * slope(0, 1)
    }

    /// How dark a face is at a height, in dithered bands.
    fn fade(&self, z: i32) -> i16 {
        let below = self.fade_top - z + 3 * ((self.x + z) & 1);
        (below / (PIT_FADE / 5)).clamp(0, 4) as i16 * 64
    }

    fn covers(&self, dx: i32, y: i32) -> bool {
        let size = self.stage.terrain.size();
        (0..size.x).contains(&(self.x + dx)) && (0..size.y).contains(&y)
    }

    /// The height at which the ground is drawn. A pit is drawn as its liquid, or as the dark.
    #[inline]
    fn level(&self, dx: i32, y: i32) -> i32 {
        let pixel = IVec2::new(self.x + dx, y);
        self.stage.terrain.shown_at(pixel).map_or_else(|| self.pit_level(pixel), i32::from)
    }

    #[cold]
    fn pit_level(&self, pixel: IVec2) -> i32 {
        let material = self.stage.library.material(self.stage.terrain.material_at(pixel));
        let bottom = if material.top.is_some() { self.fade_top - PIT_FADE } else { self.fade_top };
        material.pit_level.map_or(bottom, i32::from)
    }

    fn is_dark_pit(&self, y: i32) -> bool {
        let (terrain, pixel) = (&self.stage.terrain, IVec2::new(self.x, y));
        let is_dark = |material: &Material| material.pit_level.is_none() && material.top.is_some();
        terrain.shown_at(pixel).is_none() && is_dark(self.stage.library.material(terrain.material_at(pixel)))
    }
}
