//! Keeps the enemies in a fight from standing in each other.

use std::cell::Cell;

use glam::{I8Vec2, Vec3, Vec3A};

use crate::physics::{BodyId, Tread, sign};
use crate::sim::{Actor, Driver, State, Step};

/// This many enemies keep apart. Any more are a mob, and go where they like.
const MOST: usize = 12;
/// Two places are apart if they differ by this much on any axis.
const ELBOW_ROOM: Vec3A = Vec3A::new(22.0, 12.0, 24.0);
/// Two who are on the move keep this far apart.
const PASSING_ROOM: Vec3A = Vec3A::new(16.0, 8.0, 24.0);

/// Two who are closer than this all the same are jostled apart, by this many px a tick.
const JOSTLING_ROOM: Vec3A = Vec3A::new(13.0, 7.0, 16.0);
const JOSTLE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Member {
    pub index: usize,
    pub id: BodyId,
    pub feet: Vec3A,
    /// The place that it is making for, or is at if it cannot move.
    pub claim: Vec3A,
    /// Whether it has its turn or is busy, and so gives way to no one who has not.
    pub is_attacking: bool,
}

impl Member {
    fn goes_before(&self, id: BodyId, is_attacking: bool) -> bool {
        (self.is_attacking, id) > (is_attacking, self.id)
    }
}

/// The enemies who are on their feet in view.
#[derive(Default)]
pub(crate) struct Crowd {
    members: [Cell<Member>; MOST],
    count: usize,
}

impl Crowd {
    pub(super) fn has_room(&self) -> bool {
        self.count < MOST
    }

    pub(super) fn add(&mut self, member: Member) {
        self.members[self.count].set(member);
        self.count += 1;
    }

    /// The members, as one enemy sees them. One who came later than all of them is part of the mob, and sees none.
    fn seen_by(&self, id: BodyId) -> &[Cell<Member>] {
        let members = &self.members[..self.count];
        if members.last().is_some_and(|last| id <= last.get().id) { members } else { &[] }
    }

    fn others(&self, id: BodyId) -> impl Iterator<Item = Member> {
        self.seen_by(id).iter().map(Cell::get).filter(move |other| other.id != id)
    }

    /// Whether nobody who goes before an enemy has claimed a place.
    pub(super) fn is_free(&self, id: BodyId, place: Vec3, is_attacking: bool) -> bool {
        !self.others(id).any(|other| {
            other.goes_before(id, is_attacking)
                && (other.claim - Vec3A::from(place)).abs().cmplt(ELBOW_ROOM).all()
        })
    }

    pub(super) fn claim(&self, id: BodyId, place: Vec3, is_attacking: bool) {
        if let Some(own) = self.seen_by(id).iter().find(|member| member.get().id == id) {
            own.update(|member| Member { claim: place.into(), is_attacking, ..member });
        }
    }

    /// A heading that takes an enemy round whoever it is about to walk into, or out of whoever it is in.
    pub(super) fn make_way(&self, actor: &Actor, heading: I8Vec2, is_attacking: bool) -> I8Vec2 {
        let feet = Vec3A::from(actor.body.position);
        let ahead = feet + Vec3A::new(6.0 * f32::from(heading.x), 2.0 * f32::from(heading.y), 0.0);
        let is_close = |other: &Member| (other.feet - ahead).abs().cmplt(PASSING_ROOM).all();
        let Some(other) = self.others(actor.id).find(is_close) else { return heading };
        let gives_way = other.goes_before(actor.id, is_attacking);
        let aside = if feet.y == other.feet.y {
            if gives_way { 1 } else { -1 }
        } else {
            sign(feet.y - other.feet.y) as i8
        };
        match heading {
            _ if is_attacking && !gives_way => heading,
            // Going straight up or down the lanes, the way round is in x.
            I8Vec2 { x: 0, y } if y == -aside => heading.with_x(if feet.x < other.feet.x { -1 } else { 1 }),
            I8Vec2 { x: 0, y: 0 } if !gives_way => heading,
            _ => heading.with_y(aside),
        }
    }
}

impl Step<'_> {
    /// Of each two who have run together, the one who gives way is moved aside, or if it cannot be, the other.
    pub(super) fn jostle(&mut self, crowd: &Crowd) {
        let members = &crowd.members[..crowd.count];
        for (number, a) in members.iter().map(Cell::get).enumerate() {
            let is_close = |b: &Member| (a.feet - b.feet).abs().cmplt(JOSTLING_ROOM).all();
            if let Some(b) = members[..number].iter().map(Cell::get).find(is_close) {
                let [first, second] = if b.goes_before(a.id, a.is_attacking) { [a, b] } else { [b, a] };
                let mut tries = [Vec3::Y, Vec3::X]
                    .into_iter()
                    .flat_map(|axis| [(first, second, axis), (second, first, axis)]);
                _ = tries.any(|(member, other, axis)| self.move_aside(&member, &other, axis));
            }
        }
    }

    fn move_aside(&mut self, member: &Member, other: &Member, axis: Vec3) -> bool {
        let actor = &self.actors()[member.index];
        let is_leaping = matches!(&actor.driver, Driver::Enemy(brain) if brain.pilot.is_leaping());
        let is_held = actor.frozen > 0 || matches!(actor.state, State::Held(_));
        // One who is making a move or taking a blow must stay in its lane.
        if is_leaping || is_held || !actor.body.grounded() || (axis == Vec3::Y && actor.state != State::Free)
        {
            return false;
        }
        let gap = Vec3::from(member.feet - other.feet).dot(axis);
        let way = if gap != 0.0 { sign(gap) } else { sign(member.index as f32 - other.index as f32) };
        let (space, mut body) = (self.space().fenced(Some(self.camera().ring())), actor.body);
        space.sweep(&mut body, axis * way * JOSTLE, Tread::Wary);
        let has_moved = (body.position - actor.body.position).dot(axis) == way * JOSTLE
            && space.surface_under(&body).damage == 0;
        has_moved.then(|| self.edit(member.index).put(body)).is_some()
    }
}
