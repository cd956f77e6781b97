//! Finds the bodies that rules speak of.

use smallvec::SmallVec;

use crate::content::logic::{Group, Incident, Role, Subject};
use crate::input::MAX_PLAYERS;
use crate::physics::BodyId;
use crate::sim::{Actor, Roles, State, Step, World};

pub(super) type Subjects = SmallVec<[Subject; 8]>;

impl Actor {
    pub(crate) fn subject(&self) -> Subject {
        self.seat().map_or(Subject::Body(self.id), |seat| Subject::Seat(seat as u8))
    }
}

impl World {
    pub(in crate::sim) fn subject_of_id(&self, id: BodyId) -> Subject {
        self.actor(id).map_or(Subject::Body(id), Actor::subject)
    }

    pub(super) fn index_of_subject(&self, subject: Subject) -> Option<usize> {
        match subject {
            Subject::Body(id) => self.index_of(id),
            Subject::Seat(seat) => self.hero_index(seat.into()),
        }
    }

    /// A subject's body as it is, or as it last was.
    pub(super) fn body_of_subject(&self, subject: Subject) -> Option<&Actor> {
        let departed = || self.logic().departed.iter().find(|actor| actor.subject() == subject);
        self.index_of_subject(subject).map(|index| &self.actors()[index]).or_else(departed)
    }

    pub(crate) fn is_in_group(&self, actor: &Actor, group: &Group) -> bool {
        match group {
            Group::Players => actor.seat().is_some(),
            Group::Fighters => actor.fighter().is_some(),
            Group::Everyone => true,
            Group::Team(team) => actor.team == *team,
            Group::Objects(ids) => ids.binary_search(&actor.id).is_ok(),
            Group::Kind(kind) => self.stage().library.is_a(actor.kind, *kind),
        }
    }

    /// A group's members who are not beaten. A player who is between lives is still one of the players.
    pub(super) fn members(&self, group: &Group) -> Subjects {
        let counts = |actor: &&Actor| actor.state != State::Gone && !actor.is_beaten();
        match group {
            Group::Players => (0..MAX_PLAYERS as u8)
                .filter(|&seat| self.players()[usize::from(seat)].is_in_play())
                .map(Subject::Seat)
                .collect(),
            Group::Objects(ids) => {
                ids.iter().filter_map(|&id| self.actor(id)).filter(counts).map(Actor::subject).collect()
            }
            _ => self
                .actors()
                .iter()
                .filter(|actor| self.is_in_group(actor, group))
                .filter(counts)
                .map(Actor::subject)
                .collect(),
        }
    }

    /// The member of a group, other than `from`, that is nearest to it and not hidden. With nobody to be near, the first.
    pub(super) fn nearest(&self, from: Subject, group: &Group) -> Subject {
        let origin = self.body_of_subject(from).map(|actor| actor.body.position);
        let distance = |&subject: &Subject| {
            let actor = self.index_of_subject(subject).map(|index| &self.actors()[index]);
            let place = actor.filter(|actor| !actor.is_beaten()).map(|actor| actor.body.position);
            place
                .map_or(u32::MAX, |place| origin.map_or(0, |origin| place.distance_squared(origin).to_bits()))
        };
        let is_other = |&subject: &Subject| {
            subject != from && !self.body_of_subject(subject).is_some_and(Actor::is_hidden)
        };
        self.members(group).into_iter().filter(is_other).min_by_key(distance).unwrap_or(Subject::NOBODY)
    }

    /// Who has a role. `it` is the body that a command is being done to.
    pub(super) fn in_role(&self, role: Role, roles: &Roles, it: Subject) -> Subject {
        match role {
            Role::Me => roles.me,
            Role::Other => roles.other,
            Role::It => it,
            Role::Player => roles.seat.map_or_else(|| self.nearest(roles.me, &Group::Players), Subject::Seat),
        }
    }
}

impl Step<'_> {
    /// Tells the rules that something has happened to a body.
    #[inline]
    pub(in crate::sim) fn note_incident(
        &mut self,
        incident: Incident,
        index: usize,
        other: Subject,
        damage: u16,
    ) {
        if self.stage.survey.has_incident_rules {
            let roles = Roles { damage, ..Roles::new(self.actors()[index].subject(), other) };
            self.logic_mut().incidents.push((incident, roles));
        }
    }

    /// Ends the jobs of bodies that are about to be removed, and forgets each unless a job still has it in a role.
    pub(in crate::sim) fn forget_gone(&mut self) {
        let logic = self.logic();
        if logic.jobs.is_empty()
            && logic.notes.is_empty()
            && logic.variables.is_empty()
            && logic.departed.is_empty()
        {
            return;
        }
        let gone: Vec<_> = self.actors().iter().filter(|actor| actor.state == State::Gone).copied().collect();
        let is_gone = |id: BodyId| gone.binary_search_by_key(&id, |actor| actor.id).is_ok();
        let logic = self.logic_mut();
        logic.jobs.retain(|job| job.cutscenes > 0 || job.is_asking || !job.owner.is_some_and(is_gone));
        let mut in_roles: Vec<_> =
            logic.jobs.iter().flat_map(|job| [job.roles.me, job.roles.other]).collect();
        in_roles.sort_unstable();
        for actor in gone.iter().copied().chain(std::mem::take(&mut logic.departed)) {
            logic.notes.remove(&actor.id);
            if actor.seat().is_none() && in_roles.binary_search(&actor.subject()).is_ok() {
                logic.departed.push(actor);
            } else {
                logic.forget_variables_of(actor.id);
            }
        }
    }
}
