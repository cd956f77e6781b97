//! Kinds: everything that bodies of one sort have in common, from a coin to a boss.

mod file;
mod hazard;
mod hazard_file;
mod input;
mod look;
mod mind;
mod mind_file;
mod move_file;
mod moves;
mod names;
pub(super) mod warnings;

use std::sync::Arc;

use schemars::JsonSchema;

pub(crate) use file::{KindFile, MoverFile};
pub(crate) use hazard::{Hazard, Rhythm};
pub(crate) use input::InputSequence;
pub(crate) use look::{Look, Pose};
pub(crate) use mind::{Attack, Mind};
pub(crate) use moves::{Cancel, Frame, Guard, Hit, Move, MoveSet, Near, Situation};
pub(super) use names::Names;

use crate::content::logic::{Program, Rule, Value, VarId};
use crate::content::{BehaviourId, KindId, MoveId, Team};
use crate::locomotion::Gait;
use crate::physics::{Aabb, Physique};
use crate::terrain::MaterialId;

/// One sort of body.
#[derive(Clone, Debug)]
pub struct Kind {
    /// What files call it.
    pub name: String,
    /// What the HUD calls it.
    pub title: String,
    pub(crate) about: String,
    /// The kind that it extends.
    pub(crate) base: Option<KindId>,
    /// Its size, and how it falls and slides.
    pub physique: Physique,
    pub(crate) solid: bool,
    pub(crate) material: MaterialId,
    /// Where it can be touched and hit, facing right from the origin. With none, its size is used.
    pub hurt_box: Option<Aabb>,
    pub(crate) scale: f32,
    pub(crate) rotation: f32,
    pub(crate) look: Look,
    pub(crate) mover: Mover,
    /// How it gets about. Having a gait is what makes a kind a fighter.
    pub(crate) gait: Option<Gait>,
    pub(crate) health: u16,
    pub(crate) power: f32,
    pub(crate) score: u32,
    pub(crate) boss: bool,
    pub(crate) grabbable: bool,
    pub(crate) moves: Vec<Move>,
    /// How it fights when no player controls it: first at full health, then in each later phase.
    pub(crate) minds: Vec<Mind>,
    pub(crate) pickup: Option<Pickup>,
    pub(crate) carry: Option<Carry>,
    pub(crate) missile: Option<Hit>,
    pub(crate) pierces: bool,
    pub(crate) lifetime: Option<u16>,
    pub(crate) drops: Vec<KindId>,
    pub(crate) team: Team,
    /// The damage that its guard can take at a stretch. With 0, any amount.
    pub(crate) guard_strength: u16,
    pub(crate) hazard: Option<Hazard>,
    /// First values of variables. A later one overrides an earlier.
    pub(crate) vars: Vec<(VarId, Value)>,
    pub(crate) rules: Vec<Arc<Rule>>,
}

impl Kind {
    /// How many frames, cells, colours and letters it has. Every kind that extends it has them again.
    pub(super) fn bulk(&self) -> usize {
        let moves = self.moves.iter().map(|known| known.frames.len() + known.inputs.len() + known.name.len());
        let minds =
            self.minds.iter().map(|mind| mind.attacks.len() + mind.say.as_ref().map_or(0, String::len));
        let colours = self.look.costumes.iter().chain([&self.look.recolour]).map(|swaps| swaps.len() + 1);
        let cells = self.look.sheet.iter().flat_map(|sheet| {
            sheet.animations.iter().map(|animation| animation.cells.len()).chain([sheet.hurt_boxes.len()])
        });
        moves.chain(minds).chain(colours).chain(cells).sum::<usize>()
            + self.about.len()
            + self.vars.len()
            + self.rules.len()
    }

    /// Whether it can be seen and fights by itself.
    pub(crate) fn is_enemy(&self) -> bool {
        self.is_fighter() && !self.minds.is_empty() && self.look.sheet.is_some()
    }

    /// Whether a new body of it is a fighter. A mount is a thing until it is ridden.
    pub(crate) fn is_fighter(&self) -> bool {
        self.gait.is_some() && self.carry != Some(Carry::Mount)
    }

    /// Those of its rules, of its moves' frames and of its minds.
    pub(crate) fn programs(&self) -> impl Iterator<Item = &Program> {
        let frames =
            self.moves.iter().flat_map(|known| &known.frames).filter_map(|frame| frame.then.as_deref());
        let minds = self.minds.iter().filter_map(|mind| mind.script.as_deref());
        self.rules.iter().map(|rule| &rule.then).chain(frames).chain(minds)
    }

    /// The last of its moves that can start in a situation, so that a kind's own comes before an inherited one.
    pub(crate) fn move_for(&self, situation: Situation) -> Option<MoveId> {
        self.numbered_moves().filter(|(_, known)| known.when.contains(&situation)).last().map(|(id, _)| id)
    }

    pub(super) fn can_hold_weapons(&self) -> bool {
        let is_for_weapons =
            |known: &Move| known.near == Some(Near::Item) || known.when.contains(&Situation::Armed);
        self.gait.is_some() && self.moves.iter().any(is_for_weapons)
    }

    /// Takes on a weapon's moves, in place of any that it has of that weapon's, and says whether there was room.
    pub(super) fn borrow_moves(&mut self, id: KindId, weapon: &Self) -> bool {
        self.moves.iter_mut().filter(|known| known.weapon == Some(id)).for_each(Move::disable);
        let mut places = Vec::new();
        for lent in &weapon.moves {
            let name = format!("{}_{}", weapon.name, lent.name);
            let known = self.moves.iter().position(|known| known.weapon == Some(id) && known.name == name);
            places.push(known.unwrap_or(self.moves.len()));
            self.moves.extend(known.is_none().then(|| Move { name, weapon: Some(id), ..lent.clone() }));
        }
        if self.moves.len() > MoveSet::CAPACITY {
            self.moves.truncate(MoveSet::CAPACITY);
            return false;
        }
        let body = self.usual_box();
        for (lent, &place) in weapon.moves.iter().zip(&places) {
            let own = &mut self.moves[place];
            *own = Move { name: std::mem::take(&mut own.name), weapon: Some(id), ..lent.renumbered(&places) };
            self.look.sheet.iter().for_each(|sheet| own.link(sheet, body));
        }
        true
    }

    pub(crate) fn get(&self, id: MoveId) -> &Move {
        &self.moves[usize::from(id.0)]
    }

    pub(crate) fn numbered_moves(&self) -> impl Iterator<Item = (MoveId, &Move)> {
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

    /// Where it can stand and still touch an area, by jumping if need be.
    pub(crate) fn within_a_jump_of(&self, area: &Aabb) -> Aabb {
        Aabb { min: area.min - glam::Vec3::Z * self.gait.map_or(0.0, |gait| gait.jump_height), ..*area }
    }

    /// Its physique at its own scale.
    pub fn scaled_physique(&self) -> Physique {
        Physique { size: self.physique.size * self.scale, ..self.physique }
    }
}

/// What moves a thing. A fighter can have only a custom one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mover {
    /// Only physics moves it.
    #[default]
    None,
    Bounce,
    Custom(BehaviourId),
    Chase {
        /// The kind whose nearest body it goes for; with none, the nearest player.
        target: Option<KindId>,
        /// In px a tick.
        speed: f32,
    },
}

/// What touching a thing gives a player.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields, default)]
pub struct Pickup {
    /// Health, up to the hero's full amount.
    pub heal: u16,
    /// Money for the shop.
    pub coins: u16,
    /// Extra lives.
    pub lives: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Carry {
    Weapon {
        /// Blows that it lasts.
        uses: u8,
        /// Scales the damage of moves made with it.
        power: f32,
        /// Lengthens their hit boxes, in px.
        reach: f32,
    },
    Overhead,
    /// Whoever gets on it moves and fights as this kind does.
    Mount,
}
