//! Takes a game's memory into a stage, and out again.

use crate::content::logic::{Function, Scope, Slot, Subject, Trigger, Value};
use crate::input::MAX_PLAYERS;
use crate::physics::BodyId;
use crate::sim::{Actor, Command, Director, Memory, Place, Values, WaveState, World};

impl World {
    /// What the next stage should start with: the game's and the players' variables as they now are, and what this
    /// stage remembers.
    pub fn memory(&self) -> Memory {
        self.memory_with_place(self.stage().remembers)
    }

    /// The same, which keeps how this stage stands only if told to.
    pub(crate) fn memory_with_place(&self, keeps_place: bool) -> Memory {
        let mut memory = Memory::clone(&self.setup().memory);
        memory.vars.extend(self.values(None, Scope::Game));
        for (seat, values) in (0..).zip(&mut memory.players) {
            values.extend(self.values(Some(Subject::Seat(seat)), Scope::Player));
        }
        memory.places.remove(&*self.stage().key());
        memory.places.extend(keeps_place.then(|| (self.stage().key().into_owned(), self.place())));
        memory
    }

    /// The variables of a scope that have been set for one holder. Bodies are left out.
    fn values(&self, holder: Option<Subject>, scope: Scope) -> Values {
        let variables = &self.stage().library.words.variables;
        let own = self
            .logic()
            .variables
            .iter()
            .filter(|((whose, _), value)| *whose == holder && !matches!(value, Value::Body(_)));
        let own = own.map(|((_, id), value)| (variables.get(*id), value)).filter(|it| it.0.scope == scope);
        own.map(|(variable, value)| (variable.name.to_string(), value.clone())).collect()
    }

    fn place(&self) -> Place {
        let stage = self.stage();
        let numbers = |count: usize, holds: &dyn Fn(usize) -> bool| {
            (1..=count).filter(|number| holds(number - 1)).collect()
        };
        let object =
            |number: usize| self.actor(BodyId(number as u32 + 1)).filter(|actor| !actor.is_out_of_play());
        // Lifts and what was dropped are not remembered, so the rules that move and drop them must act again.
        let acts_again = |number: usize| {
            let rule = &stage.rules[number];
            matches!(rule.when, Trigger::Begin)
                || rule
                    .then
                    .calls
                    .iter()
                    .any(|call| matches!(call.function, Function::Start | Function::Move))
                || rule.then.drops().any(|(kind, _)| stage.library.kind(kind).solid)
        };
        let is_toggled = |actor: &Actor| {
            stage.object(actor.id).is_some_and(|object| object.is_hidden != actor.is_hidden())
        };
        Place {
            vars: self.values(None, Scope::Stage),
            waves_beaten: numbers(stage.waves.len(), &|number| {
                self.progress().wave(number) == WaveState::Beaten
            }),
            rules_spent: numbers(stage.rules.len(), &|number| self.is_spent(number) && !acts_again(number)),
            objects_gone: numbers(stage.objects.len(), &|number| object(number).is_none()),
            objects_toggled: numbers(stage.objects.len(), &|number| object(number).is_some_and(is_toggled)),
        }
    }
}

impl Director<'_> {
    /// Whatever no longer fits the game's files is passed over.
    pub(in crate::sim) fn recall(&mut self) {
        let (memory, stage) = (self.setup().memory.clone(), self.stage);
        self.recall_values(Subject::NOBODY, &memory.vars, Scope::Game);
        for seat in 0..MAX_PLAYERS {
            self.recall_values(Subject::Seat(seat as u8), &memory.players[seat], Scope::Player);
        }
        let Some(place) = memory.places.get(&*stage.key()) else { return };
        self.recall_values(Subject::NOBODY, &place.vars, Scope::Stage);
        let within = |numbers: &[usize], count: usize| -> Vec<_> {
            numbers.iter().filter_map(|number| number.checked_sub(1).filter(|&at| at < count)).collect()
        };
        self.progress_mut().set_beaten(&within(&place.waves_beaten, stage.waves.len()), stage);
        within(&place.rules_spent, stage.rules.len())
            .into_iter()
            .for_each(|at| self.logic_mut().latches[at].is_spent = true);
        within(&place.objects_gone, stage.objects.len()).into_iter().for_each(|index| self.discard(index));
        for index in within(&place.objects_toggled, stage.objects.len()) {
            self.apply(
                Some(index),
                if stage.objects[index].is_hidden { Command::Show } else { Command::Hide },
            );
        }
        self.despawn();
    }

    fn recall_values(&mut self, subject: Subject, values: &Values, scope: Scope) {
        let variables = &self.stage.library.words.variables;
        for (name, value) in values {
            let id = variables.find(name, scope.is_shared()).filter(|&id| variables.get(id).scope == scope);
            if let Some(id) = id.filter(|_| !matches!(value, Value::Body(_))) {
                _ = self.write(subject, Slot::Variable(id), value.clone());
            }
        }
    }
}
