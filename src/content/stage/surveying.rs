//! Works out a stage's [`Survey`].

use std::collections::BTreeSet;

use super::{Caller, Object, Stage, Survey};
use crate::content::logic::{Call, Function, Group, Op, Program, Slot, Trigger, VarId};
use crate::content::{Carry, Command, KindId};
use crate::physics::BodyId;

impl Survey {
    fn of(stage: &Stage) -> Self {
        let kinds = || stage.library.kinds().map(|(_, kind)| kind);
        let rules = || stage.rules.iter().chain(kinds().flat_map(|kind| &kind.rules));
        let mut survey = Self {
            has_body_rules: kinds().any(|kind| !kind.rules.is_empty())
                || rules().any(|rule| rule.owners.is_some()),
            rules_for_bodies: (0..)
                .zip(&stage.rules)
                .filter(|it| it.1.owners.is_some())
                .map(|it| it.0)
                .collect(),
            has_incident_rules: rules().any(|rule| matches!(rule.when, Trigger::On(_))),
            has_mind_scripts: kinds().flat_map(|kind| &kind.minds).any(|mind| mind.script.is_some()),
            has_hazards: kinds().any(|kind| kind.hazard.is_some()),
            ..Self::default()
        };
        let (mut waiting, mut reached) = (stage.named_kinds(), BTreeSet::new());
        for (number, rule) in stage.rules.iter().enumerate() {
            waiting.extend(survey.add(Caller::Rule(number), &rule.then, stage, &mut reached));
        }
        while let Some(id) = waiting.pop() {
            let kind = stage.library.kind(id);
            if !survey.cast.insert(id) {
                continue;
            }
            survey.bends_reach |= kind.carry == Some(Carry::Mount);
            waiting.extend(&kind.drops);
            waiting.extend(kind.moves.iter().flat_map(|known| &known.frames).filter_map(|frame| {
                if let Command::Shoot { kind, .. } = frame.command? { Some(kind) } else { None }
            }));
            for program in kind.programs() {
                waiting.extend(survey.add(Caller::Kind(id), program, stage, &mut reached));
            }
        }
        survey.is_scripted = survey.bends_reach
            || stage.rules.iter().any(|rule| !rule.is_plain())
            || survey.cast.iter().any(|&id| !stage.library.kind(id).rules.is_empty());
        survey
    }

    /// Notes what a program calls, with the script functions that are not yet `reached`, and gives the kinds that
    /// it brings in.
    fn add(
        &mut self,
        caller: Caller,
        program: &Program,
        stage: &Stage,
        reached: &mut BTreeSet<usize>,
    ) -> Vec<KindId> {
        let (first, scripts) =
            (self.calls.len(), stage.library.words.scripts.reach(&program.scripts, reached));
        let in_scripts = scripts.iter().flat_map(|(_, mentions)| &mentions.calls);
        self.calls.extend(program.calls.iter().chain(in_scripts).map(|call| (caller, call.clone())));
        let calls = self.calls[first..].iter().map(|(_, call)| call);
        // Any code may set a player's `pace`.
        let sets_pace = |op: &Op| matches!(op, Op::Run(_) | Op::Set(_, Slot::Variable(VarId::PACE), _));
        self.bends_reach |= !program.scripts.is_empty()
            || calls.clone().any(|call| call.function.bends_reach())
            || program.ops.iter().any(|(op, _)| sets_pace(op));
        let makes = [Function::Spawn, Function::Shoot, Function::Give, Function::Become];
        let made = calls.filter(|call| makes.contains(&call.function));
        let made = made.filter_map(|call| stage.library.find_kind(call.name.as_ref()?));
        made.chain(program.drops().map(|(kind, _)| kind)).collect()
    }
}

impl Stage {
    pub(super) fn take_survey(&mut self) {
        self.survey = Survey::of(self);
        let slides = self.survey.calls.iter().filter(|(_, call)| call.function == Function::Move);
        for id in slides.flat_map(|call| self.objects_meant(call)).collect::<BTreeSet<_>>() {
            self.objects.get_mut(id.0 as usize - 1).into_iter().for_each(|object| object.is_moved = true);
        }
    }

    /// The kinds of its objects, its waves and its game's heroes, and what those are told to hold and to leave.
    fn named_kinds(&self) -> Vec<KindId> {
        let entries = || self.waves.iter().flat_map(|wave| &wave.enemies);
        let drops =
            self.objects.iter().map(|object| &object.drops).chain(entries().map(|entry| &entry.drops));
        let placed = self.objects.iter().map(|object| object.kind).chain(drops.flatten().flatten().copied());
        let arriving = entries().flat_map(|entry| entry.holding.into_iter().chain([entry.kind]));
        placed.chain(arriving).chain(self.game.heroes.iter().copied()).collect()
    }

    /// The objects that a call may be for. Where its words do not say, that is any with a name, and the caller's own.
    pub(crate) fn objects_meant(&self, (caller, call): &(Caller, Call)) -> Vec<BodyId> {
        let own = match *caller {
            Caller::Kind(kind) => Some(Group::Kind(kind)),
            Caller::Rule(number) => self.rules[number].owners.clone(),
        };
        let named = call.who.as_ref().and_then(|name| self.library.group(name).filter(|_| &**name != "me"));
        if let Some(Group::Objects(ids)) = &named {
            return ids.to_vec();
        }
        let is_open = named.is_none() && call.who.as_deref() != Some("me");
        let is_meant = |id: BodyId, object: &Object| match named.as_ref().or(own.as_ref()) {
            _ if is_open && object.name.is_some() => true,
            Some(Group::Objects(ids)) => ids.contains(&id),
            Some(&Group::Kind(kind)) => self.library.is_a(object.kind, kind),
            group => group == Some(&Group::Everyone),
        };
        (1..)
            .map(BodyId)
            .zip(&self.objects)
            .filter(|&(id, object)| is_meant(id, object))
            .map(|it| it.0)
            .collect()
    }
}
