//! One seat's decision on one tick.

use super::tried::Tried;
use crate::content::KindId;
use crate::input::{Button, Buttons};
use crate::nav::{Pilot, Routes, Spot};
use crate::physics::{Aabb, BodyId};
use crate::sim::{Actor, State, World};

/// Something that gets a stage on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// Be in a region, if only in the air.
    Touch(Aabb),
    StandIn(Aabb),
    Press(Aabb, Button),
    /// Beat, break or take a body.
    Remove(BodyId),
}

/// A goal, and where to go for it.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub goal: Goal,
    pub spot: Spot,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Memory {
    /// The hero's kind, whose routes the rest is about.
    pub kind: Option<KindId>,
    pub pilot: Pilot,
    pub errand: Option<Errand>,
    /// The tick on which it chose that.
    pub chosen_at: Option<u32>,
    /// The clock until which it keeps to that, if it is only trying something.
    pub curious_until: u32,
    /// The clock at which it last took up a prompt in a fight.
    pub prompted_at: u32,
    /// Ticks for which it goes on holding jump.
    pub jumping: u8,
    /// Ticks spent foraging since the last fight.
    pub foraging: u16,
    /// A place that it has kept near, and for how many ticks of walking.
    pub lingering: (glam::Vec3, u16),
    /// It no longer goes for this thing, or any older.
    pub passed_over: BodyId,
    /// Ticks until it may press an attack again.
    pub rest: u8,
}

/// One seat in the middle of a decision.
pub(super) struct Turn<'a> {
    pub world: &'a World,
    pub hero: &'a Actor,
    pub seat: usize,
    pub memory: &'a mut Memory,
    pub routes: &'a mut Routes,
    pub tried: &'a mut Tried,
    /// The memory of the first seat that has a hero, if that is another. It chooses what the party tries.
    pub leader: Option<Memory>,
}

impl Turn<'_> {
    pub fn decide(&mut self) -> Buttons {
        self.memory.rest = self.memory.rest.saturating_sub(1);
        self.memory.jumping = self.memory.jumping.saturating_sub(1);
        match self.hero.state {
            State::Free if self.memory.jumping > 0 => Button::Jump.into(),
            State::Free | State::Blocking(_) => {
                let concerns = [Self::carry_on, Self::find_firm_ground, Self::fight, Self::forage];
                concerns.into_iter().find_map(|concern| concern(self)).unwrap_or_else(|| self.advance())
            }
            State::Acting(act) if act.connected => self.tap(Button::Punch.into()),
            _ => {
                self.memory.pilot.interrupt();
                self.break_free()
            }
        }
    }

    /// Presses buttons no faster than a person would.
    pub fn tap(&mut self, buttons: Buttons) -> Buttons {
        const TICKS_BETWEEN_TAPS: u8 = 8;
        if self.memory.rest > 0 {
            return buttons & Buttons::DIRECTIONS;
        }
        self.memory.rest = TICKS_BETWEEN_TAPS;
        buttons
    }
}
