//! The names in some Rhai, so that a wrong one is found as it loads.

use std::collections::BTreeSet;
use std::sync::Arc;

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::language::OWN_FUNCTIONS;
use crate::content::logic::{Call, Function, Parameter};

#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub sort: Sort,
    pub name: Arc<str>,
    pub at: Position,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sort {
    /// A variable that is not a local one.
    Word,
    /// Such a variable, being given a value.
    Assigned,
    Property,
    /// A call with this many arguments, not counting a method's own object.
    Call {
        arguments: usize,
        is_method: bool,
    },
    /// Text that is written out as an argument of one of the world's functions.
    Argument(Parameter),
    /// A stage's name that is not written out.
    UnknownStage,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Mentions {
    pub names: Vec<Mention>,
    pub calls: Vec<Call>,
    /// The keys of its maps, which can be properties.
    pub keys: BTreeSet<String>,
    /// The variables that it declares or uses as its own.
    pub locals: BTreeSet<String>,
}

impl Mentions {
    pub fn in_statements(statements: &[Stmt]) -> Self {
        let mut found = Self::default();
        for statement in statements {
            statement.walk(&mut Vec::new(), &mut |path| {
                path.last().into_iter().for_each(|node| found.visit(node));
                true
            });
        }
        found
    }

    fn visit(&mut self, node: &ASTNode) {
        match node {
            ASTNode::Expr(Expr::Variable(variable, None, at)) if variable.0.is_none() => {
                self.add(Sort::Word, &variable.1, *at)
            }
            ASTNode::Expr(Expr::Variable(variable, ..)) => _ = self.locals.insert(variable.1.to_string()),
            ASTNode::Stmt(Stmt::Var(variable, ..)) => _ = self.locals.insert(variable.0.name.to_string()),
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                if let Expr::Variable(variable, None, at) = &assignment.1.lhs
                    && variable.0.is_none()
                {
                    self.add(Sort::Assigned, &variable.1, *at);
                }
            }
            ASTNode::Expr(Expr::Property(property, at)) => self.add(Sort::Property, &property.2, *at),
            ASTNode::Expr(Expr::Map(map, _)) => self.keys.extend(map.1.keys().map(ToString::to_string)),
            ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at)) => {
                self.call(call, false, *at)
            }
            ASTNode::Expr(Expr::MethodCall(call, at)) => self.call(call, true, *at),
            _ => {}
        }
    }

    fn add(&mut self, sort: Sort, name: &str, at: Position) {
        self.names.push(Mention { sort, name: name.into(), at });
    }

    fn call(&mut self, call: &FnCallExpr, is_method: bool, at: Position) {
        if call.is_operator_call() {
            return;
        }
        self.add(Sort::Call { arguments: call.args.len(), is_method }, &call.name, at);
        let Some(function) = world_function(&call.name, call.args.len() + usize::from(is_method)) else {
            return;
        };
        let (mut who, mut name) = (None, None);
        for (&parameter, argument) in function.signature().0.iter().skip(is_method.into()).zip(&call.args) {
            match argument {
                Expr::StringConstant(text, at) if parameter != Parameter::Number => {
                    self.add(Sort::Argument(parameter), text, *at);
                    *if parameter == Parameter::Bodies { &mut who } else { &mut name } =
                        Some(text.as_str().into());
                }
                Expr::Variable(variable, ..) if parameter == Parameter::Bodies => {
                    who = Some(variable.1.as_str().into())
                }
                _ => {}
            }
        }
        if function == Function::GoTo && name.is_none() {
            self.add(Sort::UnknownStage, &call.name, at);
        }
        self.calls.push(Call { function, who, name });
    }
}

fn world_function(name: &str, arguments: usize) -> Option<Function> {
    name.parse().ok().filter(|function: &Function| function.arities().any(|arity| arity == arguments))
}

/// Whether the language or the world has such a function.
pub fn is_built_in(name: &str, arguments: usize) -> bool {
    world_function(name, arguments).is_some() || OWN_FUNCTIONS.contains(&(name.to_owned(), arguments))
}
