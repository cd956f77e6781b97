//! Moves: what starts them, and what happens on each of their frames.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::Deserialize;

use super::input::InputSequence;
use crate::content::logic::{Program, Slot};
use crate::content::{Command, KindId, MoveId, Sheet, SoundId};
use crate::physics::Aabb;

/// What a hit box is on the axes that it leaves out. With a fighter's own depth this gives ±10 px in y.
pub(super) const USUAL_HIT_BOX: Aabb =
    Aabb { min: Vec3::new(0.0, -7.0, 12.0), max: Vec3::new(24.0, 7.0, 36.0) };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, Deserialize)]
pub(crate) struct MoveSet(u128);

impl MoveSet {
    /// The most moves that a kind may have, at one bit each.
    pub const CAPACITY: usize = 128;

    pub fn with(self, id: MoveId) -> Self {
        Self(self.0 | 1 << id.0)
    }

    pub fn contains(self, id: MoveId) -> bool {
        self.0 >> id.0 & 1 == 1
    }
}

impl FromIterator<MoveId> for MoveSet {
    fn from_iter<I: IntoIterator<Item = MoveId>>(ids: I) -> Self {
        ids.into_iter().fold(Self::default(), Self::with)
    }
}

/// What a fighter is doing, as far as choosing a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
pub(crate) enum Situation {
    /// On the ground with empty hands, still or walking.
    Standing,
    /// On the ground with empty hands, running.
    Running,
    /// Off the ground.
    Air,
    /// On the ground with a weapon.
    Armed,
    /// With something overhead.
    Carrying,
    /// With someone in a grab.
    Holding,
    /// Reeling from a blow, or in someone's grab.
    Stunned,
    /// Getting up.
    Rising,
    /// Coming into the stage. The move starts by itself.
    Arriving,
    /// Out of health. The move starts by itself, and the body is gone when it ends.
    Beaten,
}

/// What must be within reach for a move to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Near {
    /// A foe on their feet.
    Foe,
    /// A foe who is reeling.
    Stunned,
    /// A foe who lies on the floor.
    Fallen,
    /// Something to pick up.
    Item,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub name: String,
    /// One for each frame.
    pub(super) links: Vec<SheetLink>,
    pub inputs: Vec<InputSequence>,
    pub when: Vec<Situation>,
    pub after: MoveSet,
    pub near: Option<Near>,
    pub cost: u16,
    /// How much it takes from each of some variables.
    pub spends: Vec<(Slot, f32)>,
    pub locked: bool,
    pub follow_ups: FollowUps,
    /// The weapon that lends it, which must be in hand.
    pub weapon: Option<KindId>,
    /// The animation that a mount's rider shows meanwhile.
    pub rider: Option<String>,
    /// Never empty.
    pub frames: Vec<Frame>,
}

/// The moves that one goes on to by itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FollowUps {
    pub on_hit: Option<MoveId>,
    pub on_apex: Option<MoveId>,
    pub on_landing: Option<MoveId>,
    pub on_end: Option<MoveId>,
}

impl FollowUps {
    fn map(self, change: impl Fn(MoveId) -> Option<MoveId>) -> Self {
        let [on_hit, on_apex, on_landing, on_end] =
            [self.on_hit, self.on_apex, self.on_landing, self.on_end].map(|id| id.and_then(&change));
        Self { on_hit, on_apex, on_landing, on_end }
    }
}

/// What a frame takes from whichever sheet its kind has.
#[derive(Clone, Debug)]
pub(super) struct SheetLink {
    pub animation: String,
    pub takes_hit_box: bool,
    pub takes_hurt_box: bool,
}

impl Move {
    /// Finds each frame's animation and drawn boxes in a sheet. An animation that it lacks is `idle`, so
    /// that a new enemy needs pictures only for the moves that it uses.
    pub(super) fn link(&mut self, sheet: &Sheet, body: Aabb) {
        for (frame, link) in self.frames.iter_mut().zip(&self.links) {
            frame.animation = sheet.find(&link.animation).unwrap_or_default();
            let cell = sheet.animations[frame.animation].cell(frame.show.into());
            if let Some(hit) = frame.hit.as_mut().filter(|_| link.takes_hit_box) {
                hit.bounds = drawn_box(&sheet.hit_boxes, cell, USUAL_HIT_BOX).unwrap_or(USUAL_HIT_BOX);
            }
            if link.takes_hurt_box {
                frame.hurt_box = drawn_box(&sheet.hurt_boxes, cell, body);
            }
        }
    }

    /// The name of each frame's animation.
    pub(crate) fn animations(&self) -> impl Iterator<Item = &str> {
        self.links.iter().map(|link| &*link.animation)
    }

    pub(super) fn disable(&mut self) {
        self.inputs.clear();
        self.when.clear();
        self.after = MoveSet::default();
        self.locked = false;
    }

    /// Ends its going on to a move that has been taken away.
    pub(super) fn forget(&mut self, gone: MoveId) {
        self.follow_ups = self.follow_ups.map(|id| (id != gone).then_some(id));
    }

    /// The same, for a list in which the moves that it names are at these places.
    pub(super) fn renumbered(&self, places: &[usize]) -> Self {
        let moved = |id: MoveId| places.get(usize::from(id.0)).map(|&place| MoveId(place as u8));
        let after =
            (0..places.len() as u8).map(MoveId).filter(|&id| self.after.contains(id)).filter_map(moved);
        Self { after: after.collect(), follow_ups: self.follow_ups.map(moved), ..self.clone() }
    }

    /// Whether a player can start it, and it shows an animation that a sheet lacks.
    pub(crate) fn lacks_animation_in(&self, sheet: &Sheet) -> bool {
        !self.inputs.is_empty() && self.links.iter().any(|link| sheet.find(&link.animation).is_none())
    }

    /// Ticks before its first blow, from then to the end of its last, and after that. A frame that lasts
    /// until landing counts as its `ticks`.
    pub fn timing(&self) -> [u32; 3] {
        let is_active =
            |frame: &Frame| frame.hit.is_some() || frame.command.is_some() || frame.then.is_some();
        let first = self.frames.iter().position(is_active).unwrap_or(self.frames.len());
        let end = self.frames.iter().rposition(is_active).map_or(first, |last| last + 1);
        [&self.frames[..first], &self.frames[first..end], &self.frames[end..]]
            .map(|frames| frames.iter().map(|frame| u32::from(frame.ticks)).sum())
    }

    /// How many ticks sooner than the victim the attacker is free again, on a hit and on a block, when its
    /// first blow lands at once. There is no such figure for a hit that knocks down.
    pub fn advantage(&self) -> Option<(Option<i32>, i32)> {
        let hit = self.first_hit().filter(|hit| !hit.grab)?;
        let [_, active, recovery] = self.timing();
        let against = |stun: u8| i32::from(stun) - (active + recovery) as i32;
        Some((hit.launch.is_none().then(|| against(hit.stun)), against(hit.block_stun())))
    }

    /// Whether it can be made without paying anything or having bought it.
    pub(crate) fn is_free(&self) -> bool {
        self.cost == 0 && self.spends.is_empty() && !self.locked
    }

    pub fn first_hit(&self) -> Option<&Hit> {
        self.frames.iter().find_map(|frame| frame.hit.as_ref())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub ticks: u16,
    pub until_landing: bool,
    pub until_apex: bool,
    /// The number of its animation in the kind's sheet.
    pub animation: usize,
    pub show: u16,
    pub hit: Option<Hit>,
    pub again: bool,
    pub hurt_box: Option<Aabb>,
    pub motion: Option<Vec2>,
    /// Speeds in y: its own, and the most that the fighter can add either way.
    pub depth: f32,
    pub steer: f32,
    /// How far into the floor it is drawn, in px.
    pub sunk: f32,
    pub guard: Guard,
    pub cancel: Cancel,
    pub command: Option<Command>,
    pub then: Option<Arc<Program>>,
    pub sound: Option<SoundId>,
}

/// What blows do to a fighter during a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Guard {
    /// Blows hurt and interrupt, as usual.
    #[default]
    Open,
    /// Blows hurt, but do not interrupt.
    Armour,
    /// Blows miss.
    Invincible,
}

/// When a frame gives way to a following move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Cancel {
    /// The frame plays to its end.
    #[default]
    Never,
    /// Once the move has hit someone.
    OnHit,
    /// Whether or not the move has hit.
    Always,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub bounds: Aabb,
    pub damage: u16,
    pub stun: u8,
    pub stop: u8,
    pub push: f32,
    pub launch: Option<Vec2>,
    pub low: bool,
    pub grab: bool,
    pub unblockable: bool,
    /// With none, the game's share of its damage.
    pub chip: Option<u16>,
    pub breaks_guard: bool,
    pub fallen: bool,
    pub sound: Option<SoundId>,
}

impl Hit {
    /// Ticks for which someone who blocks it cannot stop blocking.
    pub fn block_stun(&self) -> u8 {
        self.stun / 2
    }
}

/// The box that is drawn on a cell, with the depth of `like`.
pub(super) fn drawn_box(boxes: &[Option<Aabb>], cell: u16, like: Aabb) -> Option<Aabb> {
    let flat = (*boxes.get(usize::from(cell))?)?;
    Some(Aabb { min: flat.min.with_y(like.min.y), max: flat.max.with_y(like.max.y) })
}
