//! Rules: what sets them off, what they do, and the variables and teams that they work with.

mod commands;
pub(super) mod compiler;
mod coordinates;
pub(super) mod file;
mod function;
pub(super) mod gauge;
pub(super) mod later;
mod program;
mod rule;
pub(super) mod teams;
pub(super) mod triggers;
mod value;
pub(super) mod variables;
mod vocabulary;
mod words;

pub(crate) use function::{Call, Function, Parameter};
pub(crate) use gauge::{Gauge, Limit};
pub(crate) use program::{Amount, Choice, Op, Program, Question, Who};
pub(crate) use rule::{Incident, Rule, Trigger};
pub use teams::Team;
pub(crate) use value::{Subject, Value};
pub(crate) use variables::{Scope, VarId};
pub(crate) use vocabulary::Vocabulary;
pub(crate) use words::{Fact, Group, Input, Property, Role, Slot};
