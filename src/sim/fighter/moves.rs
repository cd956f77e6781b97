//! Starts moves and plays their frames.

use glam::Vec3;

use crate::content::{Cancel, Move, MoveId, Near, Situation};
use crate::physics::{Aabb, Footing, snap};
use crate::sim::{Act, Actor, EventKind, State, Step, Team, World, actions};

/// Ticks after which a tumble or a frame stops waiting for the ground.
pub const LONGEST_FALL: u16 = 600;
/// Where a fighter can reach things on the floor, and foes for a move with no hit box.
const WITHIN_REACH: Aabb = Aabb { min: Vec3::new(-8.0, -8.0, -4.0), max: Vec3::new(14.0, 8.0, 16.0) };

impl World {
    pub(in crate::sim) fn can_start(&self, actor: &Actor, id: MoveId) -> bool {
        let kind = self.kind_of(actor);
        let wanted = kind.get(id);
        let suits = || self.situation(actor).is_some_and(|now| wanted.when.contains(&now));
        let free = match actor.state {
            State::Free | State::Blocking(0) | State::Reeling { .. } | State::Held(_) => suits(),
            State::Acting(act) => {
                let window = actor.frame(kind).map_or(Cancel::Never, |frame| frame.cancel);
                let follows = wanted.after.contains(act.id)
                    && (window == Cancel::Always || (window == Cancel::OnHit && act.connected));
                // The first button of a chord may have started another move a moment before the second came.
                let just_begun = act.frame == 0 && actor.clock < self.stage().game.rules.chord_gap.into();
                follows || (just_begun && is_chord(wanted) && !is_chord(kind.get(act.id)) && suits())
            }
            _ => false,
        };
        let learned = || actor.seat().is_none_or(|seat| self.players()[seat].stats.learned.contains(id));
        free && (wanted.cost == 0 || wanted.cost < actor.health)
            && (!wanted.locked || learned())
            && wanted.near.is_none_or(|near| self.is_near(actor, near, wanted))
    }

    fn is_near(&self, actor: &Actor, near: Near, wanted: &Move) -> bool {
        let reach = actor.place(wanted.first_hit().map_or(&WITHIN_REACH, |hit| &hit.bounds));
        let grabs = wanted.first_hit().is_some_and(|hit| hit.grab);
        let foe = |suits: fn(State) -> bool| {
            let is_there = |other: &Actor| {
                let kind = self.kind_of(other);
                let is_foe = other.is_fighting() && other.team != actor.team && suits(other.state);
                is_foe
                    && (kind.grabbable || !grabs)
                    && self.touches((actor, &reach), (other, &other.hurt_box(kind)))
            };
            if actor.team == Team::Players {
                self.actors().iter().any(is_there)
            } else {
                self.heroes().any(is_there)
            }
        };
        match near {
            Near::Foe => foe(State::is_upright),
            Near::Stunned => foe(|state| matches!(state, State::Reeling { .. } | State::Blocking(_))),
            Near::Fallen => foe(|state| state == State::Down),
            Near::Item => self.item_within_reach(actor).is_some(),
        }
    }

    /// The index of the nearest thing that a fighter could pick up. Enemies take only weapons.
    pub(in crate::sim) fn item_within_reach(&self, actor: &Actor) -> Option<usize> {
        let reach = actor.place(&WITHIN_REACH);
        let can_take = |item: &Actor| {
            let wanted = self.is_loose_item(item) && (actor.team == Team::Players || !item.is_solid());
            wanted
                && actor.body.footing != Footing::Solid(item.id)
                && self.touches((actor, &reach), (item, &item.body.bounds()))
        };
        let distance = |&index: &usize| {
            self.actors()[index].body.position.distance_squared(actor.body.position).to_bits()
        };
        (0..self.actors().len()).filter(|&index| can_take(&self.actors()[index])).min_by_key(distance)
    }

    /// Whether something lies about that can be carried.
    pub(in crate::sim) fn is_loose_item(&self, item: &Actor) -> bool {
        item.team == Team::Neutral
            && item.state == State::Free
            && !item.is_flying()
            && self.kind_of(item).carry.is_some()
    }
}

fn is_chord(known: &Move) -> bool {
    known.inputs.iter().any(|command| actions(command.last).count() > 1)
}

impl Step<'_> {
    pub(super) fn start_move(&mut self, index: usize, id: MoveId, face: i8) {
        let situation = self.situation(&self.actors()[index]);
        let (started, invincible) = (self.kind(index).get(id), self.setup().invincible);
        let mut actor = self.edit(index);
        let chained = matches!(actor.state, State::Acting(_));
        if !(invincible && actor.seat().is_some()) {
            actor.set_health(actor.health - started.cost);
        }
        if situation != Some(Situation::Holding) && !chained {
            actor.face(face.into());
        }
        if actor.body.grounded() {
            actor.interrupt();
        }
        let armed = situation == Some(Situation::Armed) && !started.when.contains(&Situation::Standing);
        let act = Act { id, frame: 0, connected: false, armed, aerial: !actor.body.grounded() };
        self.begin_swing(index);
        self.enter_frame(index, act);
    }

    /// Plays a tick of a move, and gives the state that follows it when it ends.
    pub(super) fn advance_move(&mut self, index: usize, act: Act) -> Option<State> {
        let frames = &self.kind(index).get(act.id).frames;
        let (frame, actor) = (&frames[usize::from(act.frame)], &self.actors()[index]);
        let waiting = frame.until_landing && !actor.body.grounded() && actor.clock < LONGEST_FALL;
        if waiting || actor.clock < frame.ticks {
            self.keep_frame_speed(index);
        } else if usize::from(act.frame) + 1 < frames.len() {
            self.enter_frame(index, Act { frame: act.frame + 1, ..act });
        } else {
            return Some(State::Free);
        }
        None
    }

    fn enter_frame(&mut self, index: usize, act: Act) {
        let frame = &self.kind(index).get(act.id).frames[usize::from(act.frame)];
        let mut actor = self.edit(index);
        actor.enter(State::Acting(act));
        if let Some(motion) = frame.motion.filter(|motion| motion.y != 0.0) {
            actor.speed_mut().z = motion.y;
            if motion.y > 0.0 {
                actor.leave_ground();
            }
        }
        self.keep_frame_speed(index);
        if frame.again {
            self.begin_swing(index);
        }
        if let Some(sound) = frame.sound {
            self.emit(index, EventKind::Sounded(sound));
        }
        if let Some(command) = frame.command {
            self.apply(Some(index), command);
        }
    }

    fn keep_frame_speed(&mut self, index: usize) {
        let kind = self.kind(index);
        let mut actor = self.edit(index);
        match actor.frame(kind).and_then(|frame| frame.motion) {
            Some(motion) => {
                *actor.speed_mut() = Vec3::new(snap(motion.x) * actor.facing.sign(), 0.0, actor.body.speed.z)
            }
            None => self.brake(index, kind.gait.map_or(1.0, |gait| gait.acceleration)),
        }
    }
}
