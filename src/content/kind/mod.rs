//! Kinds: everything that bodies of one sort have in common, from a coin to a boss.

mod command;
mod file;
mod look;
mod mind;
mod move_file;
mod moves;
mod names;
pub(super) mod warnings;

pub use command::Command;
pub(super) use file::{KindFile, MoverFile};
pub use look::{Look, Pose, Recolouring};
pub use mind::{Attack, Mind};
pub use moves::{Action, Cancel, Frame, Guard, Hit, Move, MoveId, MoveSet, Near, Situation};
pub(super) use names::Names;

use std::sync::Arc;

use crate::locomotion::Gait;
use crate::physics::{Aabb, Physique};
use crate::terrain::MaterialId;

/// A kind's number in its library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct KindId(pub(crate) u16);

impl KindId {
    /// The number, for indexing tables that are kept for each kind.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One sort of body.
#[derive(Clone, Debug)]
pub struct Kind {
    /// What files call it.
    pub name: String,
    /// What the HUD calls it.
    pub title: String,
    /// A line for the hero select screen.
    pub about: String,
    /// Its size, and how it falls and slides.
    pub physique: Physique,
    /// Whether others bump into it and stand on it.
    pub solid: bool,
    /// What a solid is made of.
    pub material: MaterialId,
    /// Where it can be touched and hit, facing right from the origin. With none, its size is used.
    pub hurt_box: Option<Aabb>,
    /// Scales its size, boxes and picture.
    pub scale: f32,
    /// Turns its box, in degrees.
    pub rotation: f32,
    /// How it is drawn.
    pub look: Look,
    /// How it moves if it is not a fighter.
    pub mover: Mover,
    /// How it gets about. Having a gait is what makes a kind a fighter.
    pub gait: Option<Gait>,
    /// With 0, nothing hits it.
    pub health: u16,
    /// Scales the damage that it deals.
    pub power: f32,
    /// For beating or breaking it.
    pub score: u32,
    /// A boss does not wait its turn, and has a bar of its own.
    pub boss: bool,
    /// Whether grabs take hold of it.
    pub grabbable: bool,
    /// What it can do.
    pub moves: Vec<Move>,
    /// How it fights when no player controls it: first at full health, then in each later phase.
    pub minds: Vec<Mind>,
    /// What a player gets by touching it.
    pub pickup: Option<Pickup>,
    /// How it is held, if it can be picked up.
    pub carry: Option<Carry>,
    /// What it does to those it meets when thrown or shot.
    pub missile: Option<Hit>,
    /// Whether it flies on after hitting someone or the floor.
    pub pierces: bool,
    /// Ticks until it vanishes.
    pub lifetime: Option<u16>,
    /// What it leaves when beaten or broken.
    pub drops: Vec<KindId>,
}

impl Kind {
    /// How many frames, cells, colours and letters it has. Every kind that extends it has them again.
    pub(super) fn bulk(&self) -> usize {
        let moves =
            self.moves.iter().map(|known| known.frames.len() + known.commands.len() + known.name.len());
        let minds =
            self.minds.iter().map(|mind| mind.attacks.len() + mind.say.as_ref().map_or(0, String::len));
        let colours = self.look.costumes.iter().chain([&self.look.recolour]).map(|swaps| swaps.len() + 1);
        let cells = self.look.sheet.iter().flat_map(|sheet| {
            sheet.animations.iter().map(|animation| animation.cells.len()).chain([sheet.hurt_boxes.len()])
        });
        moves.chain(minds).chain(colours).chain(cells).sum::<usize>() + self.about.len()
    }

    /// The move of this number.
    pub fn get(&self, id: MoveId) -> &Move {
        &self.moves[usize::from(id.0)]
    }

    /// Every move with its number.
    pub fn numbered_moves(&self) -> impl Iterator<Item = (MoveId, &Move)> {
        (0..).map(MoveId).zip(&self.moves)
    }

    /// The move of this name.
    pub fn find_move(&self, name: &str) -> Option<MoveId> {
        self.numbered_moves().find(|(_, known)| known.name == name).map(|(id, _)| id)
    }

    /// Its `box`, or with none its size.
    pub fn usual_box(&self) -> Aabb {
        self.hurt_box.unwrap_or(Aabb::standing(glam::Vec3::ZERO, self.physique.size))
    }

    /// Its physique at its own scale.
    pub fn scaled_physique(&self) -> Physique {
        Physique { size: self.physique.size * self.scale, ..self.physique }
    }
}

/// A simple will. A fighter can have only a custom one.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Mover {
    /// Only physics moves it.
    #[default]
    None,
    /// Keeps its speed, and turns back at the stage's edges and at walls.
    Bounce,
    /// The behaviour of this name, which the game's program supplies in Rust.
    Custom(Arc<str>),
    /// Heads for a body at constant speed.
    Chase {
        /// The kind whose nearest body it goes for; with none, the nearest player.
        target: Option<KindId>,
        /// In px a tick.
        speed: f32,
    },
}

/// What touching a thing gives a player.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Pickup {
    /// Health, up to the hero's full amount.
    pub heal: u16,
    /// Money for the shop.
    pub coins: u16,
    /// Extra lives.
    pub lives: u8,
}

/// How a thing is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Carry {
    /// In one hand, to be swung or thrown.
    Weapon {
        /// Blows that it lasts.
        uses: u8,
        /// Scales the damage of moves made with it.
        power: f32,
        /// Lengthens their hit boxes, in px.
        reach: f32,
    },
    /// Over the head, to be thrown.
    Overhead,
}
