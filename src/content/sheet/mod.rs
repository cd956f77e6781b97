//! Sprite sheets: a picture of equal cells, and the animations that show them.

pub(super) mod file;

use std::sync::Arc;

use glam::IVec2;
use schemars::JsonSchema;
use serde::Deserialize;

use super::picture::Picture;
use super::text::SourcePath;
use crate::physics::Aabb;

/// A picture cut into cells, which are numbered from 0 across and then down.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub picture: Arc<Picture>,
    pub cell: IVec2,
    pub origin: IVec2,
    pub portrait: Option<Arc<Picture>>,
    pub animations: Vec<Animation>,
    /// For each cell, the box that is drawn on it for where it can be hit; it has no depth. May be empty.
    pub(super) hurt_boxes: Vec<Option<Aabb>>,
    /// For each cell, the box that is drawn on it for where it strikes. May be empty.
    pub(super) hit_boxes: Vec<Option<Aabb>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Animation {
    pub name: String,
    /// Never empty.
    pub cells: Vec<u16>,
    /// One duration for each of `cells`.
    pub ticks: Vec<u32>,
    /// Where a held thing goes in each cell; may be empty.
    pub hands: Vec<Hand>,
}

impl Animation {
    /// How long a cell shows if its file does not say.
    pub const USUAL_TICKS: u32 = 8;

    /// The step that shows at a tick. The animation loops.
    pub fn step_at(&self, tick: u32) -> usize {
        let mut left = tick % self.length();
        let is_current = |&ticks: &u32| left.checked_sub(ticks).map(|rest| left = rest).is_none();
        self.ticks.iter().position(is_current).unwrap_or_default()
    }

    /// The cell of a step, or the last cell if there are fewer.
    pub fn cell(&self, step: usize) -> u16 {
        self.cells[step.min(self.cells.len() - 1)]
    }

    /// Ticks in one loop.
    pub fn length(&self) -> u32 {
        self.ticks.iter().copied().fold(0, u32::saturating_add)
    }
}

/// Where a held thing is drawn: px forward, px up, and its turn in eighths anticlockwise from forward.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(from = "(i16, i16, i8)")]
#[schemars(with = "(i16, i16, i8)")]
pub(crate) struct Hand(pub IVec2, pub u8);

impl From<(i16, i16, i8)> for Hand {
    fn from((forward, up, turn): (i16, i16, i8)) -> Self {
        Self(IVec2::new(forward.into(), up.into()), turn.rem_euclid(8) as u8)
    }
}

impl Sheet {
    pub(super) fn plain(picture: Arc<Picture>, cell: Option<IVec2>) -> Self {
        let cell = cell.unwrap_or(picture.size());
        let idle = Animation { name: "idle".to_owned(), cells: vec![0], ticks: vec![1], hands: Vec::new() };
        Self {
            picture,
            cell,
            origin: IVec2::new(cell.x / 2, cell.y - 1),
            portrait: None,
            animations: vec![idle],
            hurt_boxes: Vec::new(),
            hit_boxes: Vec::new(),
        }
    }

    pub(super) fn add_animation(&mut self, animation: Animation) {
        match self.animations.iter().position(|known| known.name == animation.name) {
            Some(index) => self.animations[index] = animation,
            None => self.animations.push(animation),
        }
    }

    /// The number of the animation of this name, in any letter case. Number 0 is always `idle`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let names = || self.animations.iter().map(|animation| &animation.name);
        let alike = |known: &String| {
            known.eq_ignore_ascii_case(name)
                || (!name.is_ascii() && known.to_lowercase() == name.to_lowercase())
        };
        names().position(|known| known == name).or_else(|| names().position(alike))
    }

    /// Reports a fault at `at` if no animation has this name. The message calls it a `what`.
    pub(super) fn require(&self, what: &str, name: &str, at: &SourcePath) {
        if self.find(name).is_none() {
            at.find(what, name, self.animations.iter().map(|known| known.name.as_str()));
        }
    }

    pub fn cell_count(&self) -> usize {
        (self.picture.size() / self.cell).element_product() as usize
    }

    /// The top left pixel of a cell.
    pub fn corner_of(&self, cell: u16) -> IVec2 {
        let across = self.picture.size().x / self.cell.x;
        IVec2::new(i32::from(cell) % across, i32::from(cell) / across) * self.cell
    }
}
