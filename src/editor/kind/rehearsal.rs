//! Plays one move beside a dummy, with the real simulation.

use std::sync::Arc;

use glam::Vec2;

use crate::content::{Carry, Command, Game, KindId, Move, MoveId, Near, Situation, Stage};
use crate::input::{Button, Buttons, Inputs};
use crate::sim::{Drill, EventKind, Setup, Stance, State, World};

const STAGE: &str = "Stage(version: 1, size: (1200, 56), start: (400, 36), layers: None)";
/// Ticks that are shown before the move, and at least after it.
const LEAD_IN: usize = 16;
const LEAD_OUT: usize = 36;
const MOST_TICKS: usize = 600;
/// How long a jump or a grab is given before the move, in ticks.
const WIND_UP: usize = 14;

pub(crate) struct Rehearsal {
    /// The world after each tick.
    pub worlds: Vec<World>,
    /// The health that the dummy lost.
    pub damage: u32,
    id: MoveId,
}

impl Rehearsal {
    /// There is none for a kind that cannot be played.
    pub fn of(game: &Arc<Game>, kind: KindId, id: MoveId, stance: Stance) -> Option<Self> {
        let (library, known) = (&game.library, game.library.kind(kind).get(id));
        let mut world =
            World::new(Stage::from_text(game, STAGE).ok()?, Setup::as_hero(game, kind, 1)).ok()?;
        world.set_drill(Some(Drill { dummy: library.find_kind("thug"), stance }));
        world.step(Inputs::default());
        let (hero, dummy) = (*world.hero(0)?, world.dummy()?.id);
        let is_for = |situation| known.when.first() == Some(&situation);
        let grab =
            library.kind(kind).numbered_moves().find(|(_, it)| it.first_hit().is_some_and(|hit| hit.grab));
        let grab = grab.filter(|_| is_for(Situation::Holding));
        let place =
            hero.body.position.truncate() + Vec2::X * distance_for(grab.map_or(known, |(_, grab)| grab));
        world.command(dummy, Command::Teleport(place, None));
        let suits = |carry: Carry| match carry {
            Carry::Weapon { .. } => is_for(Situation::Armed),
            carry => carry == Carry::Overhead && is_for(Situation::Carrying),
        };
        let held =
            known.weapon.or(library.kinds().find(|(_, it)| it.carry.is_some_and(suits)).map(|(id, _)| id));
        held.into_iter().for_each(|held| world.command(hero.id, Command::Give(held)));
        if known.near == Some(Near::Fallen) {
            world.command(dummy, Command::Hurt { damage: 0, launch: Some(Vec2::Y) });
        }

        let mut rehearsal = Self { worlds: Vec::new(), damage: 0, id };
        let (jumps, mut idle) = (is_for(Situation::Air), 0);
        let begins = LEAD_IN + if jumps || grab.is_some() { WIND_UP } else { 0 };
        for tick in 0..MOST_TICKS {
            let act =
                if tick == begins { Some(id) } else { grab.map(|(id, _)| id).filter(|_| tick == LEAD_IN) };
            act.into_iter().for_each(|id| world.command(hero.id, Command::Act(id)));
            let buttons =
                if jumps && (LEAD_IN..=begins).contains(&tick) { Button::Jump.into() } else { Buttons::NONE };
            for event in world.step([buttons, Buttons::NONE, Buttons::NONE, Buttons::NONE]) {
                if let (EventKind::Hit { damage, .. }, true) =
                    (event.what, event.who == Some(dummy) && tick >= begins)
                {
                    rehearsal.damage += u32::from(damage);
                }
            }
            let is_acting = world.hero(0).is_some_and(|hero| matches!(hero.state, State::Acting(_)));
            idle = if is_acting || tick < begins { 0 } else { idle + 1 };
            rehearsal.worlds.push(world.clone());
            if idle >= LEAD_OUT {
                break;
            }
        }
        Some(rehearsal)
    }

    /// The number of the move's frame that shows on a tick, if one does.
    pub fn frame_at(&self, tick: usize) -> Option<usize> {
        match self.worlds.get(tick)?.hero(0)?.state {
            State::Acting(act) if act.id == self.id => Some(act.frame.into()),
            _ => None,
        }
    }
}

/// How far in front the dummy stands, so that the move's first blow meets it.
fn distance_for(known: &Move) -> f32 {
    let wind_up = known.frames.iter().take_while(|frame| frame.hit.is_none());
    let travelled: f32 =
        wind_up.map(|frame| frame.motion.map_or(0.0, |motion| motion.x * f32::from(frame.ticks))).sum();
    match known.first_hit().map(|hit| hit.bounds) {
        Some(bounds) if bounds.max.x > 0.0 => travelled + bounds.max.x,
        Some(bounds) => travelled + bounds.min.x,
        None => 72.0,
    }
}
