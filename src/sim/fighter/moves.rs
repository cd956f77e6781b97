//! Starts moves and plays their frames.

use glam::Vec3;

use crate::content::logic::{Slot, Subject, Value};
use crate::content::{Cancel, Carry, Command, KindId, Move, MoveId, Near, Situation};
use crate::physics::{Aabb, Footing, snap};
use crate::sim::{Act, Actor, EventKind, Job, Roles, Source, State, Step, Team, World, actions};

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
            State::Free | State::Blocking(0) | State::Reeling { .. } | State::Held(_) | State::Rising => {
                suits()
            }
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
        free && !actor.is_beaten()
            && self.can_afford(actor, wanted)
            && wanted.weapon.is_none_or(|weapon| self.kind_in_hand(actor) == Some(weapon))
            && (!wanted.locked || learned())
            && wanted.near.is_none_or(|near| self.is_near(actor, near, wanted))
    }

    pub(in crate::sim) fn can_afford(&self, actor: &Actor, wanted: &Move) -> bool {
        let has =
            |&(slot, amount): &(Slot, f32)| self.read(actor.subject(), slot).number() >= Some(amount.into());
        (wanted.cost == 0 || wanted.cost < actor.health) && wanted.spends.iter().all(has)
    }

    pub(in crate::sim) fn kind_in_hand(&self, actor: &Actor) -> Option<KindId> {
        Some(self.actor(actor.grip()?)?.kind)
    }

    fn is_near(&self, actor: &Actor, near: Near, wanted: &Move) -> bool {
        let reach = actor.place(wanted.first_hit().map_or(&WITHIN_REACH, |hit| &hit.bounds));
        let grabs = wanted.first_hit().is_some_and(|hit| hit.grab);
        let foe = |suits: fn(State) -> bool| {
            let is_there = |other: &Actor| {
                let kind = self.kind_of(other);
                let is_foe = other.is_fighting()
                    && other.id != actor.id
                    && self.hurts(actor.team, other)
                    && suits(other.state);
                is_foe
                    && (kind.grabbable || !grabs)
                    && self.touches((actor, &reach), (other, &other.hurt_box(kind)))
            };
            if self.fights_only_heroes(actor.team) {
                self.heroes().any(is_there)
            } else {
                self.actors().iter().any(is_there)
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
            let wanted = self.is_loose_item(item)
                && (actor.seat().is_some() || !item.is_solid())
                && (actor.rider().is_none() || self.kind_of(item).carry != Some(Carry::Mount));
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
    /// Pays for a move, and begins it.
    pub(super) fn start_move(&mut self, index: usize, id: MoveId, face: i8) {
        let (started, actor) = (self.kind(index).get(id), self.actors()[index]);
        if !(self.setup().invincible && actor.seat().is_some()) {
            self.edit(index).set_health(actor.health - started.cost);
        }
        for &(slot, amount) in &started.spends {
            let left = match self.read(actor.subject(), slot) {
                Value::Whole(had) if amount.fract() == 0.0 => Value::Whole(had - amount as i64),
                had => Value::Fraction(had.number().unwrap_or_default() - f64::from(amount)),
            };
            // Loading has seen that it holds a number.
            _ = self.write(actor.subject(), slot, left);
        }
        self.begin_move(index, id, face);
    }

    pub(in crate::sim) fn begin_move(&mut self, index: usize, id: MoveId, face: i8) {
        let (situation, started) = (self.situation(&self.actors()[index]), self.kind(index).get(id));
        let mut actor = self.edit(index);
        let chained = matches!(actor.state, State::Acting(_));
        if situation != Some(Situation::Holding) && !chained {
            actor.face(face.into());
        }
        if actor.body.grounded() {
            actor.interrupt();
        }
        let is_swung = situation == Some(Situation::Armed) && !started.when.contains(&Situation::Standing);
        let (armed, aerial) = (is_swung || started.weapon.is_some(), !actor.body.grounded());
        self.begin_swing(index);
        self.enter_frame(
            index,
            Act { id, frame: 0, connected: false, armed, aerial, has_flown: false, has_risen: false },
        );
    }

    /// Begins a new fighter's move for coming in, if it has one.
    pub(in crate::sim) fn arrive(&mut self, index: usize) {
        if self.actors()[index].fighter().is_some()
            && let Some(id) = self.kind(index).move_for(Situation::Arriving)
        {
            self.begin_move(index, id, 0);
        }
    }

    /// Begins a beaten fighter's last move, if it has one, and says whether it did. One who was thrown lands first.
    pub(super) fn begin_death(&mut self, index: usize) -> bool {
        let actor = &self.actors()[index];
        let is_due = actor.is_beaten()
            && !actor.is_flying()
            && matches!(actor.state, State::Tumbling(_) | State::Down);
        let last = is_due.then(|| self.kind(index).move_for(Situation::Beaten)).flatten();
        last.map(|id| self.begin_move(index, id, 0)).is_some()
    }

    /// Plays a tick of a move, and gives the state that follows it when it ends.
    pub(super) fn advance_move(&mut self, index: usize, act: Act) -> Option<State> {
        let Move { frames, follow_ups, .. } = self.kind(index).get(act.id);
        let (frame, actor) = (&frames[usize::from(act.frame)], &self.actors()[index]);
        let (is_aloft, is_rising) = (!actor.body.grounded(), actor.body.speed.z > 0.0);
        let waiting = is_aloft
            && (frame.until_landing || (frame.until_apex && is_rising))
            && actor.clock < LONGEST_FALL;
        let is_frame_over = !waiting && actor.clock >= frame.ticks;
        let is_over = is_frame_over && usize::from(act.frame) + 1 == frames.len();
        let follow_up = (follow_ups.on_hit.filter(|_| act.connected))
            .or(follow_ups.on_landing.filter(|_| act.has_flown && !is_aloft))
            .or(follow_ups.on_apex.filter(|_| act.has_risen && !is_rising))
            .or(follow_ups.on_end.filter(|_| is_over));
        if let Some(id) = follow_up.filter(|&id| self.can_afford(actor, self.kind(index).get(id))) {
            self.start_move(index, id, 0);
        } else if is_over {
            return Some(if actor.is_beaten() { State::Gone } else { State::Free });
        } else if is_frame_over {
            self.enter_frame(index, Act { frame: act.frame + 1, ..act });
        } else {
            self.keep_frame_speed(index);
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
        if frame.then.is_some() {
            let actor = &self.actors()[index];
            let (source, roles) =
                (Source::Frame(actor.kind, act.id, act.frame), Roles::new(actor.subject(), Subject::NOBODY));
            let job = Job::new(source, roles, Some(actor.id).filter(|_| !actor.is_beaten()));
            self.logic_mut().jobs.push(job);
        }
        if let Some(command) = frame.command {
            self.apply(Some(index), command);
            if act.armed && matches!(command, Command::Shoot { .. }) {
                self.wear_weapon(index);
            }
        }
    }

    fn keep_frame_speed(&mut self, index: usize) {
        let kind = self.kind(index);
        let mut actor = self.edit(index);
        actor.note_flight();
        let Some((frame, fighter)) = actor.frame(kind).zip(actor.fighter()) else { return };
        let depth = snap(frame.depth + frame.steer * f32::from(fighter.intent.steering.heading.y));
        match frame.motion {
            Some(motion) => {
                *actor.speed_mut() = Vec3::new(snap(motion.x) * actor.facing.sign(), 0.0, actor.body.speed.z)
            }
            None => self.brake(index, kind.gait.map_or(1.0, |gait| gait.acceleration)),
        }
        if frame.depth != 0.0 || frame.steer != 0.0 {
            self.edit(index).speed_mut().y = depth;
        }
    }
}
