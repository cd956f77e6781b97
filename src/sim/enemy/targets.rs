//! What every enemy knows of the players and of each other, gathered once a tick.

use std::cell::Cell;

use glam::Vec3;

use super::crowd::{Crowd, Member};
use crate::content::Carry;
use crate::input::MAX_PLAYERS;
use crate::physics::{Aabb, BodyId, Facing};
use crate::sim::{Actor, Driver, Plan, State, World};

/// Enemies within this distance of a player, in px, are part of the fight round them.
pub const NEAR: f32 = 150.0;
/// Enemies start for a player whose protection ends within this many ticks.
const NEARLY_OPEN: u16 = 20;

/// A player, as enemies see one.
pub(crate) struct Target {
    /// The place on the floor that they stand on or are over.
    pub feet: Vec3,
    pub id: BodyId,
    pub hurt_box: Aabb,
    /// The ladder that they are on.
    pub ladder: Option<usize>,
    /// Whether they can be hit, and so are worth attacking.
    pub open: bool,
    /// The way that they face, while they make a move.
    pub attacking: Option<Facing>,
    /// How many enemies have their turn.
    pub attackers: Cell<u16>,
    /// How many near enemies keep to their left, and to their right.
    pub sides: [Cell<u16>; 2],
}

/// Each enemy changes the cells as it takes a turn, a side or a weapon, for those who think after it.
pub(crate) struct Targets {
    pub players: [Option<Target>; MAX_PLAYERS],
    /// A few of the weapons that lie in view.
    pub weapons: [Cell<Option<(BodyId, Vec3)>>; 4],
    pub crowd: Crowd,
}

impl World {
    pub(super) fn targets(&self) -> Targets {
        let players = self.hero_indices().map(|index| self.target(&self.actors()[index?]));
        let mut targets = Targets { players, weapons: Default::default(), crowd: Crowd::default() };
        let mut free_slots = targets.weapons.iter_mut();
        for (index, actor) in self.actors().iter().enumerate() {
            if let Driver::Enemy(brain) = &actor.driver {
                let Some(target) =
                    targets.players[usize::from(brain.seat)].as_mut().filter(|_| actor.health > 0)
                else {
                    continue;
                };
                *target.attackers.get_mut() +=
                    u16::from(matches!(brain.plan, Plan::Engage(_) | Plan::Strike { .. }));
                *target.sides[brain.side as usize].get_mut() +=
                    u16::from((actor.body.position.x - target.feet.x).abs() < NEAR);
                let (id, feet) = (actor.id, actor.body.position);
                if targets.crowd.has_room() && actor.state.is_upright() && self.camera().shows(feet) {
                    let stand = brain.stand.filter(|_| actor.state == State::Free);
                    let claim = stand.map_or(feet, |stand| target.feet + stand.as_vec2().extend(0.0));
                    let is_attacking = actor.state != State::Free || matches!(brain.plan, Plan::Engage(_));
                    targets.crowd.add(Member {
                        index,
                        id,
                        feet: feet.into(),
                        claim: claim.into(),
                        is_attacking,
                    });
                }
            } else if self.is_loose_item(actor)
                && matches!(self.kind_of(actor).carry, Some(Carry::Weapon { .. }))
                && actor.body.grounded()
                && self.camera().shows(actor.body.position)
                && let Some(slot) = free_slots.next()
            {
                slot.set(Some((actor.id, actor.body.position)));
            }
        }
        targets
    }

    fn target(&self, hero: &Actor) -> Option<Target> {
        let floor = self.space().floor_under(&hero.body).z;
        let safe_spot = self.place_of(self.players()[hero.seat()?].safe_spot);
        (hero.health > 0).then(|| Target {
            feet: if floor.is_finite() { hero.body.position.with_z(floor) } else { safe_spot },
            id: hero.id,
            ladder: hero.stride().ladder(),
            hurt_box: hero.hurt_box(self.kind_of(hero)),
            open: hero.protection() < NEARLY_OPEN && hero.state.is_upright(),
            attacking: matches!(hero.state, State::Acting(_)).then_some(hero.facing),
            attackers: Cell::default(),
            sides: Default::default(),
        })
    }
}
