//! Works out the conditions, amounts and bodies that commands are given.

use std::fmt::Write;
use std::sync::Arc;

use rhai::{Array, Dynamic, Scope};
use smallvec::SmallVec;

use super::subjects::Subjects;
use crate::content::Diagnostic;
use crate::content::code::Code;
use crate::content::code::language::LARGEST_VALUE;
use crate::content::logic::{Amount, Input, Property, Slot, Subject, Value, Who};
use crate::sim::{Director, Roles, Step, World};

/// The most steps that all rules and scripts together may take in one tick.
const MOST_WORK: usize = 1_000_000;
/// Looking at this many bodies is a step.
pub(super) const BODIES_A_STEP: usize = 8;

pub(super) type Arguments = SmallVec<[Value; 8]>;

impl From<Value> for Dynamic {
    fn from(value: Value) -> Self {
        match value {
            Value::Whole(number) => number.into(),
            Value::Fraction(number) => number.into(),
            Value::Switch(is_on) => is_on.into(),
            Value::Text(text) => (*text).into(),
            Value::Body(subject) => Self::from(subject),
        }
    }
}

impl TryFrom<&Dynamic> for Value {
    type Error = String;

    fn try_from(value: &Dynamic) -> Result<Self, String> {
        if let Ok(number) = value.as_float() {
            let why = "this is not a finite number: look for a division by 0, or the root of less than 0";
            return number.is_finite().then_some(Self::Fraction(number + 0.0)).ok_or_else(|| why.to_owned());
        }
        (value.as_int().map(Self::Whole).ok())
            .or_else(|| value.as_bool().map(Self::Switch).ok())
            .or_else(|| value.read_lock::<Subject>().map(|subject| Self::Body(*subject)))
            .or_else(|| value.as_immutable_string_ref().ok().map(|text| text.as_str().into()))
            .ok_or_else(|| {
                let sort = if value.is_unit() { "nothing" } else { value.type_name() };
                format!("this must be a number, `true`, `false`, text or a body, and it is {sort}")
            })
    }
}

pub(super) fn array_of(subjects: Subjects) -> Dynamic {
    subjects.into_iter().map(Dynamic::from).collect::<Array>().into()
}

impl World {
    /// A value as players read it. A body is its title.
    pub(super) fn words_for(&self, value: Value) -> Arc<str> {
        match value {
            Value::Text(text) => text,
            Value::Body(subject) => self.words_for(self.read(subject, Slot::Property(Property::Title))),
            other => other.to_string().into(),
        }
    }
}

impl Step<'_> {
    /// Counts some of the tick's work, and fails once there has been too much.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), String> {
        self.scratch().work += steps;
        let stop = || {
            format!(
                "rules and scripts were stopped after {MOST_WORK} steps in one tick; a `Repeat` needs a `Wait`"
            )
        };
        (self.scratch().work <= MOST_WORK).then_some(()).ok_or_else(stop)
    }

    /// The bodies that a value stands for: itself, those in it, or those that it names.
    pub(super) fn bodies_in(&mut self, value: &Dynamic) -> Result<Subjects, String> {
        let one = |value: &Dynamic| {
            let subject = value.read_lock::<Subject>().map(|subject| *subject);
            subject.ok_or_else(|| "this must be a body, an array of bodies or the name of a group".to_owned())
        };
        match (value.as_array_ref(), value.as_immutable_string_ref()) {
            (Ok(array), _) => array.iter().map(one).collect(),
            (_, Ok(name)) => self.group_named(&name).map(|group| self.members(&group)),
            _ => one(value).map(|subject| Subjects::from_elem(subject, 1)),
        }
    }
}

impl Director<'_> {
    pub(super) fn evaluate(
        &mut self,
        code: &Code,
        roles: &Roles,
        it: Subject,
    ) -> Result<Dynamic, Diagnostic> {
        let mut scope = Scope::with_capacity(code.inputs.len());
        for (name, input) in &code.inputs {
            let value = match input {
                &Input::Role(role) => Dynamic::from(self.in_role(role, roles, it)),
                Input::Damage => i64::from(roles.damage).into(),
                &Input::Object(id) => Dynamic::from(Subject::Body(id)),
                Input::Group(group) => array_of(self.members(group)),
                &Input::Slot(role, slot) => self.read(self.in_role(role, roles, it), slot).into(),
            };
            scope.push_dynamic(name.clone(), value);
        }
        let (outcome, steps) = self.run_rhai(&code.ast, &mut scope);
        let value = outcome.map_err(|error| code.failure(&error, &self.stage.library.words.scripts))?;
        self.spend(steps).map_err(|why| code.fault(why)).map(|()| value)
    }

    pub(super) fn holds(&mut self, condition: &Code, roles: &Roles) -> Result<bool, Diagnostic> {
        let value = self.evaluate(condition, roles, roles.me)?;
        let refusal =
            |_| condition.fault("a condition must come to `true` or `false`, as `n > 0` does".to_owned());
        value.as_bool().map_err(refusal)
    }

    pub(super) fn amount(
        &mut self,
        amount: &Amount,
        roles: &Roles,
        it: Subject,
    ) -> Result<Value, Diagnostic> {
        match amount {
            Amount::Fixed(value) => Ok(value.clone()),
            Amount::Code(code) => {
                Value::try_from(&self.evaluate(code, roles, it)?).map_err(|why| code.fault(why))
            }
            Amount::Joined(parts) => {
                let mut text = String::new();
                for part in parts {
                    let value = self.amount(part, roles, it)?;
                    _ = write!(text, "{:.LARGEST_VALUE$}", self.words_for(value));
                }
                Ok(text.as_str().into())
            }
        }
    }

    pub(super) fn amounts(
        &mut self,
        amounts: &[Amount],
        roles: &Roles,
        it: Subject,
    ) -> Result<Arguments, Diagnostic> {
        amounts.iter().map(|amount| self.amount(amount, roles, it)).collect()
    }

    /// An amount of ticks, rounds or coins.
    pub(super) fn count(&mut self, amount: &Amount, roles: &Roles) -> Result<u32, Diagnostic> {
        let value = self.amount(amount, roles, roles.me)?;
        match (value.number(), amount) {
            (None, Amount::Code(code)) => {
                Err(code.fault(format!("this must be a number, and it is {}", value.sort())))
            }
            (number, _) => Ok(number.unwrap_or_default().round() as u32),
        }
    }

    pub(super) fn words(&mut self, amount: &Amount, roles: &Roles) -> Result<Arc<str>, Diagnostic> {
        self.amount(amount, roles, roles.me).map(|value| self.words_for(value))
    }

    pub(super) fn select(&mut self, who: &Who, roles: &Roles) -> Result<Subjects, Diagnostic> {
        match who {
            &Who::Role(role) => Ok(Subjects::from_elem(self.in_role(role, roles, roles.me), 1)),
            Who::Group(group) => {
                self.scratch().work += self.actors().len() / BODIES_A_STEP;
                Ok(self.members(group))
            }
            Who::Code(code) => {
                let value = self.evaluate(code, roles, roles.me)?;
                self.bodies_in(&value).map_err(|why| code.fault(why))
            }
        }
    }
}
