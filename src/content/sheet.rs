//! Sprite sheets: a picture of equal cells, and the animations that show them.

use std::sync::Arc;

use glam::IVec2;
use serde::Deserialize;

use super::files::{Files, Role};
use super::picture::Picture;
use super::text::SourcePath;
use super::text::values::{Entries, Pair, Ticks, Whole};
use super::{Colour, aseprite};
use crate::physics::Aabb;

/// A picture cut into cells, which are numbered from 0 across and then down.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// All of the cells.
    pub picture: Arc<Picture>,
    /// The size of one.
    pub cell: IVec2,
    /// The pixel of a cell that is drawn at the body's position.
    pub origin: IVec2,
    /// A face for the HUD.
    pub portrait: Option<Arc<Picture>>,
    /// What can be shown.
    pub animations: Vec<Animation>,
    /// For each cell, the box that is drawn on it for where it can be hit; it has no depth. May be empty.
    pub(super) hurt_boxes: Vec<Option<Aabb>>,
    /// The same for where it strikes.
    pub(super) hit_boxes: Vec<Option<Aabb>>,
}

/// Cells shown in turn.
#[derive(Clone, Debug)]
pub struct Animation {
    /// What kinds and moves call it.
    pub name: String,
    /// Never empty.
    pub cells: Vec<u16>,
    /// How long each of them shows.
    pub ticks: Vec<u32>,
    /// Where a held thing goes in each cell; may be empty.
    pub hands: Vec<Hand>,
}

impl Animation {
    /// Which step shows at a tick, going round and round.
    pub fn step_at(&self, tick: u32) -> usize {
        let mut left = tick % self.length();
        self.ticks
            .iter()
            .position(|&ticks| left.checked_sub(ticks).map(|rest| left = rest).is_none())
            .unwrap_or_default()
    }

    /// The cell of a step, or the last cell if there are fewer.
    pub fn cell(&self, step: usize) -> u16 {
        self.cells[step.min(self.cells.len() - 1)]
    }

    /// How many ticks one round takes.
    pub fn length(&self) -> u32 {
        self.ticks.iter().copied().fold(0, u32::saturating_add)
    }
}

/// Where a held thing is drawn: px forward, px up, and its turn in eighths anticlockwise from forward.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "(i16, i16, i8)")]
pub struct Hand(pub IVec2, pub u8);

impl From<(i16, i16, i8)> for Hand {
    fn from((forward, up, turn): (i16, i16, i8)) -> Self {
        Self(IVec2::new(forward.into(), up.into()), turn.rem_euclid(8) as u8)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Sheet")]
struct SheetFile {
    picture: String,
    clear: Option<Colour>,
    cell: Option<Pair<Whole<1, 4096>>>,
    origin: Option<Pair<Whole<-4096, 4096>>>,
    portrait: Option<String>,
    #[serde(default)]
    animations: Entries<String, AnimationFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Animation")]
pub(super) struct AnimationFile {
    cells: Vec<u16>,
    ticks: Option<Ticks>,
    #[serde(default)]
    hands: Vec<Hand>,
}

impl Sheet {
    /// Loads a sheet's RON file, an Aseprite file, or a bare PNG as a sheet of one cell.
    pub(super) fn load(files: &Files, name: &str, at: &SourcePath) -> Option<Self> {
        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        if extension == "png" {
            let picture = Picture::load(files, name, at)?;
            warn_of_backdrop(&picture, at, || {
                format!("name a RON file instead, that has `Sheet(picture: {name:?}, clear: \"#ff00ff\")`")
            });
            return Some(Self::plain(picture, None));
        }
        if extension == "ase" || extension == "aseprite" {
            let file = files.named(name, Role::Rules, at)?;
            let read = files.shelf.sheet(&file.address, || aseprite::read(&file.bytes, &files.shelf));
            let sheet = read
                .map_err(|why| at.fault(format_args!("`{name}` is not a readable Aseprite file: {why}")))
                .ok()?;
            warn_of_backdrop(&sheet.picture, at, || "in Aseprite, hide or erase the background".to_owned());
            return Some(sheet);
        }
        let file = files.named(name, Role::Art, at)?;
        let (written, at): (SheetFile, _) = file.parse(at.report())?;
        let files = files.beside(&file);
        let load =
            |name: &str, field| Picture::load_with_clear(&files, name, written.clear, &at.field(field));
        let picture = load(&written.picture, "picture")?;
        warn_of_backdrop(&picture, &at.field("picture"), || {
            "add `clear: \"#ff00ff\"` to this sheet".to_owned()
        });
        let mut sheet = Self::plain(picture, written.cell.map(IVec2::from));
        let size = sheet.picture.size();
        if !at
            .field("cell")
            .require(sheet.cell_count() > 0, format_args!("the picture is only {} × {} px", size.x, size.y))
        {
            return None;
        }
        sheet.origin = written.origin.map_or(sheet.origin, IVec2::from);
        sheet.portrait = written.portrait.as_ref().and_then(|name| load(name, "portrait"));
        sheet.add_animations(&written.animations, &at);
        Some(sheet)
    }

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

    /// Adds the `animations` of the record at `at`, in place of any of the same names.
    pub(super) fn add_animations(&mut self, written: &Entries<String, AnimationFile>, at: &SourcePath) {
        for ((name, file), at) in at.each("animations", &written.0) {
            let count = self.cell_count();
            let in_range = |(cell, at): (&u16, SourcePath)| {
                at.require(
                    usize::from(*cell) < count,
                    format_args!("the sheet's cells are 0 to {}", count - 1),
                )
            };
            let valid = at.each("cells", &file.cells).all(in_range)
                & at.field("cells").require(!file.cells.is_empty(), "an animation needs at least one cell")
                & at.field("hands").require(
                    [0, file.cells.len()].contains(&file.hands.len()),
                    "give one hand for each cell",
                );
            if valid {
                let ticks = vec![file.ticks.map_or(8, |ticks| ticks.0 as u32); file.cells.len()];
                self.add_animation(Animation {
                    name: name.clone(),
                    cells: file.cells.clone(),
                    ticks,
                    hands: file.hands.clone(),
                });
            }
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

    /// Reports the animation that is named at `at`, if there is none of that name. `what` it is, to the maker.
    pub(super) fn require(&self, what: &str, name: &str, at: &SourcePath) {
        if self.find(name).is_none() {
            at.find(what, name, self.animations.iter().map(|known| known.name.as_str()));
        }
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> usize {
        (self.picture.size() / self.cell).element_product() as usize
    }

    /// The top left pixel of a cell.
    pub fn corner_of(&self, cell: u16) -> IVec2 {
        let across = self.picture.size().x / self.cell.x;
        IVec2::new(i32::from(cell) % across, i32::from(cell) / across) * self.cell
    }
}

/// Sprites from older engines stand on magenta, which those take to be clear.
fn warn_of_backdrop(picture: &Picture, at: &SourcePath, help: impl FnOnce() -> String) {
    if picture.is_opaque_on(Colour::hex(0xff00ff)) {
        at.warn("this picture is wholly opaque, so the magenta at its corner will show", help());
    }
}
