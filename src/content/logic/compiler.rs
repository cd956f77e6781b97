//! Turns the parts of a command into what a program holds: expressions, bodies, amounts and text.

use std::sync::Arc;

use glam::Vec3;

use super::{Amount, Input, Op, Parameter, Program, Role, Slot, Value, Who};
use crate::content::KindId;
use crate::content::code::Code;
use crate::content::code::expression::character;
use crate::content::code::language::{self, PARSER};
use crate::content::code::mentions::{Mention, Mentions, Sort};
use crate::content::kind::Names;
use crate::content::text::values::{Point, Ranges};
use crate::content::text::{SourcePath, suggestion};
use crate::physics::{Aabb, BodyId};

/// What a stage's own rules can be checked against, and those of a kind or a game cannot.
pub(crate) trait Setting {
    fn area(&self, ranges: Ranges, at: &SourcePath) -> Aabb;
    /// Where a body of a kind is that is written as at `point`.
    fn spot(&self, kind: KindId, point: Point, at: &SourcePath) -> Option<Vec3>;
    fn has_path(&self, object: BodyId) -> bool;
}

/// One program in the making.
pub(crate) struct Compiler<'a> {
    pub(super) names: &'a Names<'a>,
    pub(super) setting: Option<&'a dyn Setting>,
    pub(super) program: Program,
}

/// What some Rhai may be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Expression,
    Statements,
}

impl<'a> Compiler<'a> {
    pub fn new(names: &'a Names<'a>, setting: Option<&'a dyn Setting>) -> Self {
        Self { names, setting, program: Program::default() }
    }

    pub fn finish(self) -> Program {
        self.names.later.borrow_mut().scripts.extend(&self.program.scripts);
        self.program
    }

    /// Adds an op, and gives its position.
    pub(super) fn push(&mut self, op: Op, at: &SourcePath) -> usize {
        self.program.ops.push((op, at.bookmark()));
        self.program.ops.len() - 1
    }

    pub(super) fn area(&self, ranges: Ranges, at: &SourcePath) -> Aabb {
        let everywhere = Aabb::between(Vec3::NEG_INFINITY, Vec3::INFINITY);
        self.setting.map_or_else(|| ranges.or(everywhere), |setting| setting.area(ranges, at))
    }

    pub(super) fn expression(&mut self, source: &str, at: &SourcePath) -> Option<Code> {
        self.code(source, Form::Expression, (at, 0))
    }

    /// Rhai that begins `offset` characters into the string at `at`.
    pub(super) fn code(
        &mut self,
        source: &str,
        form: Form,
        (at, offset): (&SourcePath, usize),
    ) -> Option<Code> {
        let parsed =
            if form == Form::Expression { PARSER.compile_expression(source) } else { PARSER.compile(source) };
        let ast = parsed
            .map_err(|error| {
                let (message, help) = language::explain(&error, source);
                let assigns = form == Form::Expression && source.contains(" = ");
                let help = help.or(assigns.then(|| "compare with `==`".to_owned()));
                character(at, offset, error.position()).fault_with(message, help)
            })
            .ok()?;
        at.require(!ast.has_functions(), "a function goes in a file in `assets/scripts`");
        let Mentions { names, calls, keys, .. } = Mentions::in_statements(ast.statements());
        let scripts = &self.names.library.words.scripts;
        let callees = names.iter().filter_map(|it| Some((it.at, scripts.callee(it).ok()??))).collect();
        let mut inputs = Vec::new();
        for mention in names.into_iter().filter(|it| it.sort != Sort::Property || !keys.contains(&*it.name)) {
            let place = character(at, offset, mention.at);
            if let Some(input) = self.mention(&mention, place)
                && !inputs
                    .iter()
                    .any(|(known, _): &(rhai::ImmutableString, _)| known.as_str() == &*mention.name)
            {
                inputs.push(((&*mention.name).into(), input));
            }
        }
        self.program.calls.extend(calls);
        Some(Code { ast: Arc::new(ast), inputs, place: (at.bookmark(), offset), callees })
    }

    /// Checks a name, and gives what it stands for if the world must supply that.
    fn mention(&mut self, mention: &Mention, at: SourcePath) -> Option<Input> {
        let (words, name) = (&self.names.library.words, &*mention.name);
        match mention.sort {
            Sort::Word => {
                let input = words.input(name);
                if input.is_none() && !words.scripts.knows_word(name) {
                    let help = suggestion(name, words.input_names().chain(words.scripts.words()));
                    let help =
                        words.slot_of_body(name).map(|_| format!("did you mean `me.{name}`?")).or(help);
                    at.fault_with(format_args!("unknown name `{name}`"), help);
                }
                return input;
            }
            Sort::Assigned => {
                let holder = if words.slot_of_stage(name).is_some() { "stage" } else { "me" };
                let help = format!("write `{holder}.{name}`, or use the command `Set`");
                at.fault_with(format_args!("`{name}` on its own can only be read"), Some(help));
            }
            Sort::Call { .. } => match words.scripts.callee(mention) {
                Ok(callee) => self.program.scripts.extend(callee),
                Err((message, help)) => at.fault_with(message, help),
            },
            Sort::Property | Sort::Argument(_) | Sort::UnknownStage => {
                self.names.later.borrow_mut().add(mention.clone(), at)
            }
        }
        None
    }

    /// An object's name, a role, a group or an expression, in that order.
    pub(super) fn who(&mut self, text: &str, at: &SourcePath) -> Option<Who> {
        let words = &self.names.library.words;
        let role = text.parse().ok().filter(|_| !words.objects.contains_key(text)).map(Who::Role);
        let group = || words.group(text, self.names.kinds.iter().map(String::as_str)).map(Who::Group);
        let is_variable = words.variables.find_any(text).is_some();
        match role.or_else(group) {
            None if is_variable || text.contains(['.', '(', '[']) => self.expression(text, at).map(Who::Code),
            None => self.names.group(text, at).map(Who::Group),
            found => found,
        }
    }

    /// A number or a switch as it is, or text as an expression.
    pub(super) fn amount(&mut self, value: &Value, at: &SourcePath) -> Option<Amount> {
        match value {
            Value::Text(source) => self.expression(source, at).map(Amount::Code),
            _ => Some(Amount::Fixed(value.clone())),
        }
    }

    pub(super) fn number(&mut self, value: &Value, at: &SourcePath) -> Option<Amount> {
        let is_number = value.number().is_some() || value.text().is_some();
        at.require(is_number, "this must be a number, or an expression in quotes")
            .then(|| self.amount(value, at))?
    }

    /// Text in which each `${…}` is an expression. Text with none is checked as a `parameter` must be.
    pub(super) fn text(&mut self, text: &str, parameter: Parameter, at: &SourcePath) -> Option<Amount> {
        let (mut parts, mut rest) = (Vec::new(), text);
        while let Some((before, (source, after))) =
            rest.split_once("${").and_then(|it| Some((it.0, split_at_closing_brace(it.1)?)))
        {
            let offset = text[..text.len() - rest.len() + before.len()].chars().count() + 2;
            parts.extend([
                Amount::Fixed(before.into()),
                Amount::Code(self.code(source, Form::Expression, (at, offset))?),
            ]);
            rest = after;
        }
        if parts.is_empty() || parameter == Parameter::Text {
            self.names.later.borrow_mut().add_name(parameter, text, at);
        }
        if parts.is_empty() {
            return Some(Amount::Fixed(text.into()));
        }
        at.require(parameter != Parameter::Stage, "the stage's name must be written out");
        parts.push(Amount::Fixed(rest.into()));
        Some(Amount::Joined(parts))
    }

    /// What `Set` names: a variable, or bodies, a dot and something that they have.
    pub(super) fn target(&mut self, text: &str, at: &SourcePath) -> Option<(Who, Slot)> {
        let words = &self.names.library.words;
        let (who, name, slot) = match text.trim().rsplit_once('.') {
            Some(("stage" | "game", name)) => (Who::Role(Role::Me), name, words.slot_of_stage(name)),
            Some((who, name)) => (self.who(who, at)?, name, words.slot_of_body(name)),
            None => match words.input(text.trim()) {
                Some(Input::Slot(role, slot)) => (Who::Role(role), text, Some(slot)),
                _ => (Who::Role(Role::Me), text, None),
            },
        };
        let help = || match words.slot_of_body(name) {
            Some(_) => Some(format!("did you mean `me.{name}` or `player.{name}`?")),
            None if words.slot_of_stage(name).is_some() => Some(format!("did you mean `stage.{name}`?")),
            None => suggestion(
                name,
                words.variables.names().chain(["health", "full_health", "coins", "score", "lives"]),
            ),
        };
        match slot {
            None => at.fault_with(format_args!("unknown variable `{name:.80}`"), help()),
            Some(Slot::Property(property)) if property.can_be_set() => return Some((who, slot?)),
            Some(Slot::Variable(_)) => return Some((who, slot?)),
            Some(_) => at.fault(format_args!("`{name}` can only be read")),
        }
        None
    }
}

/// What comes before and after the first `}` that closes no `{` of the text's own.
fn split_at_closing_brace(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    text.split_once(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth < 0
    })
}
