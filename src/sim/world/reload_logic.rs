//! Carries what rules remember over to a changed copy of their stage.

use std::collections::BTreeMap;

use super::World;
use crate::content::logic::{Subject, Value};
use crate::content::{KindId, Stage};
use crate::physics::BodyId;
use crate::sim::{Errand, Job, Logic, Notes, Roles, Source};

/// The old world, the new stage, and the id that each old body now has.
pub(super) struct LogicMigration<'a> {
    pub old: &'a World,
    pub stage: &'a Stage,
    pub ids: &'a BTreeMap<BodyId, BodyId>,
}

impl LogicMigration<'_> {
    /// Variables go by their names, and rules by their places in their lists. A list of commands that is under way
    /// goes on if it still has the same steps, whatever their values; if not, its rule can be set off afresh.
    pub fn carry(&self, new: &mut Logic) {
        let old = self.old.logic();
        new.clock = old.clock;
        new.has_sides |= old.has_sides;
        new.latches.iter_mut().zip(&old.latches).for_each(|(new, old)| *new = *old);
        new.variables.extend(old.variables.iter().filter_map(|(&(holder, id), value)| {
            let (was, variables) =
                (self.old.stage().library.words.variables.get(id), &self.stage.library.words.variables);
            let id = variables
                .find(&was.name, was.scope.is_shared())
                .filter(|&id| variables.get(id).scope == was.scope)?;
            let value =
                if let &Value::Body(body) = value { Value::Body(self.subject(body)) } else { value.clone() };
            let holder = holder.map(|holder| self.subject(holder));
            Some(((holder, id), value.like(&variables.get(id).first).ok()?))
                .filter(|_| holder != Some(Subject::NOBODY))
        }));
        new.notes = old
            .notes
            .iter()
            .filter_map(|(id, notes)| Some((*self.ids.get(id)?, self.notes(*id, notes))))
            .collect();
        for job in &old.jobs {
            let (source, owner) = (self.source(job.source), job.owner.map(|id| self.ids.get(&id).copied()));
            let Some(source) = source.filter(|_| owner != Some(None)) else { continue };
            let (owner, Roles { me, other, .. }) = (owner.flatten(), job.roles);
            if self.has_same_steps(job.source, source) {
                let roles = Roles { me: self.subject(me), other: self.subject(other), ..job.roles };
                new.jobs.push(Job { source, roles, owner, is_asking: false, ..job.clone() });
            } else if let Some(notes) = owner.and_then(|id| new.notes.get_mut(&id)) {
                notes.latches.retain(|latch| latch.0 != source);
            } else if let Source::Stage(number) = source {
                new.latches
                    .get_mut(usize::from(number))
                    .into_iter()
                    .for_each(|latch| *latch = Default::default());
            }
        }
    }

    fn subject(&self, old: Subject) -> Subject {
        let Subject::Body(id) = old else { return old };
        self.ids.get(&id).map_or(Subject::NOBODY, |&id| Subject::Body(id))
    }

    fn kind(&self, old: KindId) -> Option<KindId> {
        self.stage.library.find_kind(&self.old.stage().library.kind(old).name)
    }

    fn source(&self, old: Source) -> Option<Source> {
        Some(match old {
            Source::Stage(_) => old,
            Source::Kind(kind, number) => Source::Kind(self.kind(kind)?, number),
            Source::Mind(kind, phase) => Source::Mind(self.kind(kind)?, phase),
            Source::Frame(was, id, frame) => {
                let (kind, name) = (self.kind(was)?, &self.old.stage().library.kind(was).get(id).name);
                Source::Frame(kind, self.stage.library.kind(kind).find_move(name)?, frame)
            }
        })
    }

    fn has_same_steps(&self, old: Source, new: Source) -> bool {
        let steps = |stage: &Stage, source| {
            let ops = stage.program_at(source).into_iter().flat_map(|program| &program.ops);
            ops.map(|(op, _)| std::mem::discriminant(op)).collect::<Vec<_>>()
        };
        steps(self.old.stage(), old) == steps(self.stage, new)
    }

    fn notes(&self, id: BodyId, old: &Notes) -> Notes {
        let animation = old.animation.and_then(|(number, since)| {
            let was = self.old.actor(id)?.kind;
            let name = &self.old.stage().library.kind(was).look.animation(number)?.name;
            Some((self.stage.library.kind(self.kind(was)?).look.sheet.as_ref()?.find(name)?, since))
        });
        let errand = old.errand.map(|mut errand| {
            errand.to.on = errand.to.on.and_then(|id| self.ids.get(&id).copied());
            Errand { pilot: errand.pilot.without_patch(), ..errand }
        });
        let latches =
            old.latches.iter().filter_map(|&(source, latch)| Some((self.source(source)?, latch))).collect();
        Notes { latches, errand, animation, ..old.clone() }
    }
}
