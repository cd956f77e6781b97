//! A seat at the game, and what its player has.

use serde::{Deserialize, Serialize};

use super::{Anchor, Controller};
use crate::content::{Game, KindId, Library, MoveSet};
use crate::input::Buttons;
use crate::physics::BodyId;

/// What a player takes from one stage to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerStats {
    /// Who they play.
    pub hero: KindId,
    /// Including the present one.
    pub lives: u8,
    /// Points.
    pub score: u32,
    /// Money for the shop.
    pub coins: u32,
    /// Health that the hero lacks.
    pub wounds: u16,
    /// Added to the hero's full health.
    pub vigour: u16,
    /// The locked moves that they have bought.
    pub(crate) learned: MoveSet,
}

impl PlayerStats {
    /// What a new player has.
    pub fn new(game: &Game, hero: KindId) -> Self {
        let lives = game.rules.lives.max(1);
        Self { hero, lives, score: 0, coins: 0, wounds: 0, vigour: 0, learned: MoveSet::default() }
    }

    /// The hero's health with no wounds.
    pub(crate) fn full_health(&self, library: &Library) -> u16 {
        library.kind(self.hero).health.saturating_add(self.vigour).max(1)
    }
}

/// Whether a seat is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Nobody has joined.
    Absent,
    /// This is their body.
    Alive(BodyId),
    /// They come back in this many ticks.
    Returning(u16),
    /// They have no lives left.
    Out,
}

/// One seat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Player {
    /// Whether it is playing.
    pub status: Status,
    /// What it will take to the next stage.
    pub stats: PlayerStats,
    /// How many enemies it has beaten on this stage.
    pub knockouts: u32,
    /// How much health it has lost on this stage, to anything.
    pub damage_taken: u32,
    /// The enemy that it last traded blows with, and on which tick.
    pub foe: Option<(BodyId, u32)>,
    /// Ticks for which its hero has been above or below the view.
    pub out_of_sight: u16,
    pub(in crate::sim) controller: Controller,
    /// The last place where the hero stood well clear of harm.
    pub(in crate::sim) safe_spot: Anchor,
    /// Whether the hero went down a pit with health left, and has not yet paid for it.
    pub(in crate::sim) has_fallen: bool,
    /// The tick on which it last lost a life.
    pub(in crate::sim) lost_life_at: Option<u32>,
    /// Whether the hero is dropping in, and cannot be steered.
    pub(in crate::sim) is_dropping: bool,
    /// The directions that have been held ever since the hero fell or was left behind. They do nothing.
    pub(in crate::sim) ignored: Buttons,
    /// The height that the camera takes the hero to be at, which jumps do not change.
    pub(in crate::sim) level: i32,
    /// Whether the hero has been clear of every door since being put down. Until then, none is gone through.
    pub(in crate::sim) clear_of_doors: bool,
}

impl Player {
    pub(in crate::sim) fn new(stats: PlayerStats) -> Self {
        Self {
            status: Status::Absent,
            stats,
            knockouts: 0,
            damage_taken: 0,
            foe: None,
            out_of_sight: 0,
            controller: Controller::default(),
            safe_spot: Anchor::default(),
            has_fallen: false,
            lost_life_at: None,
            is_dropping: false,
            ignored: Buttons::NONE,
            level: 0,
            clear_of_doors: false,
        }
    }

    /// Whether it is alive or about to be.
    pub fn is_in_play(&self) -> bool {
        matches!(self.status, Status::Alive(_) | Status::Returning(_))
    }
}
