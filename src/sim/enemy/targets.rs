//! What every enemy knows of the players and of each other, gathered once a tick.

use std::cell::Cell;

use glam::Vec3;
use smallvec::SmallVec;

use super::crowd::{Crowd, Member};
use crate::content::Carry;
use crate::input::MAX_PLAYERS;
use crate::physics::{Aabb, BodyId, Facing};
use crate::sim::{Actor, Driver, Plan, State, Team, World};

/// Enemies within this distance of a player, in px, are part of the fight round them.
pub const NEAR: f32 = 150.0;
/// Enemies start for a player whose protection ends within this many ticks.
const NEARLY_OPEN: u16 = 20;

/// A fighter, as its foes see it.
pub(crate) struct Target {
    /// The place on the floor that they stand on or are over.
    pub feet: Vec3,
    pub id: BodyId,
    pub team: Team,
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
    /// In order of id: the players, and once there are other sides every fighter.
    pub fighters: SmallVec<[Target; MAX_PLAYERS]>,
    /// The set of their teams.
    pub teams: u32,
    /// A few of the weapons that lie in view.
    pub weapons: [Cell<Option<(BodyId, Vec3)>>; 4],
    pub crowd: Crowd,
}

impl Targets {
    #[inline]
    pub fn find(&self, id: BodyId) -> Option<&Target> {
        find(&self.fighters, id)
    }
}

#[inline]
fn find(fighters: &[Target], id: BodyId) -> Option<&Target> {
    fighters.binary_search_by_key(&id, |target| target.id).ok().map(|at| &fighters[at])
}

impl World {
    pub(super) fn targets(&self) -> Targets {
        let mut fighters: SmallVec<[_; MAX_PLAYERS]> = match self.logic().has_sides {
            true => self.actors().iter().filter_map(|actor| self.target(actor)).collect(),
            false => self.heroes().filter_map(|hero| self.target(hero)).collect(),
        };
        fighters.sort_unstable_by_key(|target| target.id);
        let teams = fighters.iter().fold(0, |teams, target| teams | target.team.bit());
        let mut targets = Targets { fighters, teams, weapons: Default::default(), crowd: Crowd::default() };
        let mut free_slots = targets.weapons.iter_mut();
        for (index, actor) in self.actors().iter().enumerate() {
            if let Driver::Enemy(brain) = &actor.driver {
                let Some(target) = find(&targets.fighters, brain.target).filter(|_| actor.is_fighting())
                else {
                    continue;
                };
                let (attacks, is_near) = (
                    matches!(brain.plan, Plan::Engage(_) | Plan::Strike { .. }),
                    (actor.body.position.x - target.feet.x).abs() < NEAR,
                );
                target.attackers.update(|count| count + u16::from(attacks));
                target.sides[brain.side as usize].update(|count| count + u16::from(is_near));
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

    fn target(&self, fighter: &Actor) -> Option<Target> {
        let floor = fighter.is_fighting().then(|| self.space().floor_under(&fighter.body).z)?;
        let safe_spot = || fighter.seat().map(|seat| self.place_of(self.players()[seat].safe_spot));
        Some(Target {
            feet: if floor.is_finite() { fighter.body.position.with_z(floor) } else { safe_spot()? },
            id: fighter.id,
            team: fighter.team,
            ladder: fighter.stride().ladder(),
            hurt_box: fighter.hurt_box(self.kind_of(fighter)),
            open: fighter.protection() < NEARLY_OPEN && fighter.state.is_upright(),
            attacking: matches!(fighter.state, State::Acting(_)).then_some(fighter.facing),
            attackers: Cell::default(),
            sides: Default::default(),
        })
    }
}
