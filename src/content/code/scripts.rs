//! The functions and constants in a game's `assets/scripts`. They share one set of names.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::Arc;

use rhai::{AST, Dynamic, Engine, Module, Position, ScriptFuncPayload, Stmt};
use strum::VariantArray;

use super::language::{self, HOLDERS, OWN_FUNCTIONS, PARSER};
use super::mentions::{Mention, Mentions, Sort, is_built_in};
use crate::content::files::{File, Files, Role};
use crate::content::logic::Function;
use crate::content::text::{Diagnostic, Location, Report, suggestion};

/// The most bytes in all of a game's scripts.
const MOST_BYTES: usize = 1 << 20;

#[derive(Debug, Default)]
pub(crate) struct Scripts {
    /// Each file's name and text, and its functions.
    files: Vec<(String, String, AST)>,
    functions: Vec<ScriptFunction>,
    /// The number of each function, by its name and its number of parameters.
    numbers: BTreeMap<(Arc<str>, usize), usize>,
    constants: BTreeMap<String, Dynamic>,
    /// The keys of their maps, which can be properties.
    pub keys: BTreeSet<String>,
}

#[derive(Debug)]
struct ScriptFunction {
    file: usize,
    line: usize,
    mentions: Mentions,
    /// The numbers of the others that it calls.
    callees: BTreeSet<usize>,
}

/// What is wrong with a name, and what to do about it.
pub(crate) type Complaint = (String, Option<String>);

impl Scripts {
    pub(in crate::content) fn load(files: &Files, report: &Report) -> Self {
        let (mut scripts, mut bytes) = (Self::default(), 0);
        for (_, address) in files.list("scripts", &["rhai"]) {
            let Ok(file) = files.open(address, Role::Rules).map_err(|fault| report.add(fault)) else {
                continue;
            };
            bytes += file.bytes.len();
            if bytes > MOST_BYTES {
                let limit = format_args!("a game's scripts may come to at most {} MiB", MOST_BYTES >> 20);
                report.add(Diagnostic::new(&file.name, limit));
                break;
            }
            scripts.add(&file, report);
        }
        for number in 0..scripts.functions.len() {
            let mut callees = BTreeSet::new();
            for mention in &scripts.functions[number].mentions.names {
                let outcome = match mention.sort {
                    Sort::Word => {
                        scripts.check_word(&mention.name, &scripts.functions[number].mentions.locals)
                    }
                    Sort::Assigned => {
                        Err((format!("`{}` is not a variable of this function's", mention.name), None))
                    }
                    _ => scripts.callee(mention).map(|callee| callees.extend(callee)),
                };
                outcome
                    .unwrap_or_else(|complaint| report.add(scripts.fault_in(number, mention.at, complaint)));
            }
            scripts.functions[number].callees = callees;
        }
        scripts
    }

    fn add(&mut self, file: &File, report: &Report) {
        let Some(text) = report.decode(&file.name, &file.bytes) else { return };
        let text = text.replace("\r\n", "\n");
        let fault = |at, complaint| report.add(located(&file.name, &text, at, complaint));
        let ast = match PARSER.compile(&text) {
            Ok(ast) => ast,
            Err(error) => {
                let line = error.position().line().and_then(|line| text.lines().nth(line - 1));
                return fault(error.position(), language::explain(&error, line.unwrap_or_default()));
            }
        };
        for statement in ast.statements() {
            let constant = match statement {
                Stmt::Var(it, flags, _) if flags.contains(rhai::ASTFlags::CONSTANT) => {
                    it.1.get_literal_value(None).map(|value| (it.0.name.to_string(), value))
                }
                _ => None,
            };
            let complaint = match constant {
                Some((name, _)) if self.knows_word(&name) => (format!("there is already a `{name}`"), None),
                Some(constant) => {
                    self.keys.extend(keys_in(&constant.1));
                    self.constants.extend([constant]);
                    continue;
                }
                None => (
                    "outside its functions a script can have only `const` with a value written out"
                        .to_owned(),
                    Some("to keep something between calls, declare it in `vars`".to_owned()),
                ),
            };
            fault(statement.position(), complaint);
        }
        let mut defined: Vec<_> = ast.iter_fn_def().collect();
        defined.sort_by_key(|function| (&function.name, function.params.len()));
        for function in defined {
            let ScriptFuncPayload::Statements(body) = &function.body;
            let key = (function.name.as_str().into(), function.params.len());
            if let Some(&twin) = self.numbers.get(&key) {
                let other = self.files.get(self.functions[twin].file).map_or(&file.name, |file| &file.0);
                fault(body.position(), (format!("`{}` is also in {other}", function.name), None));
                continue;
            }
            let mut mentions = Mentions::in_statements(body.statements());
            mentions.locals.extend(function.params.iter().map(ToString::to_string));
            self.keys.extend(mentions.keys.iter().cloned());
            self.numbers.insert(key, self.functions.len());
            let (file, line) = (self.files.len(), body.position().line().unwrap_or(1));
            self.functions.push(ScriptFunction { file, line, mentions, callees: BTreeSet::new() });
        }
        self.files.push((file.name.clone(), text, ast));
    }

    /// Whether a word means something in every function and expression.
    pub fn knows_word(&self, name: &str) -> bool {
        HOLDERS.contains(&name) || self.constants.contains_key(name)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.constants.keys().map(String::as_str).chain(HOLDERS)
    }

    fn check_word(&self, name: &str, locals: &BTreeSet<String>) -> Result<(), Complaint> {
        let advice = || format!("a function sees its parameters, constants, and variables as `stage.{name}`");
        let known = || self.words().chain(locals.iter().map(String::as_str).filter(|local| *local != name));
        let help = || crate::content::closest(name, known()).map(|known| format!("did you mean `{known}`?"));
        (self.knows_word(name).then_some(()))
            .ok_or_else(|| (format!("unknown name `{name}`"), Some(help().unwrap_or_else(advice))))
    }

    /// The number of the script function that a mention calls, if it is a call of one.
    pub fn callee(&self, mention: &Mention) -> Result<Option<usize>, Complaint> {
        let (name, &Sort::Call { arguments, is_method }) = (&mention.name, &mention.sort) else {
            return Ok(None);
        };
        if let Some(&number) = self.numbers.get(&(name.clone(), arguments)) {
            return Ok(Some(number));
        }
        if is_built_in(name, arguments + usize::from(is_method)) {
            return Ok(None);
        }
        let of_world = Function::VARIANTS.iter().flat_map(|it| it.arities().map(|arity| (it.name(), arity)));
        let own = OWN_FUNCTIONS.iter().map(|(name, arity)| (&**name, *arity));
        let known: BTreeSet<_> =
            self.numbers.keys().map(|(name, arity)| (&**name, *arity)).chain(of_world).chain(own).collect();
        let arities: Vec<_> = known.iter().filter(|it| it.0 == &**name).map(|it| it.1.to_string()).collect();
        Err(match &arities[..] {
            [] => (format!("unknown function `{name}`"), suggestion(name, known.iter().map(|it| it.0))),
            _ if is_method => {
                (format!("`{name}` cannot be called on this with {arguments} more arguments"), None)
            }
            _ => (
                format!("`{name}` takes {} arguments, and this gives {arguments}", arities.join(" or ")),
                None,
            ),
        })
    }

    /// Adds to `reached` these functions and all that they call, and gives the mentions in each that is new to it.
    pub fn reach(&self, first: &BTreeSet<usize>, reached: &mut BTreeSet<usize>) -> Vec<(usize, &Mentions)> {
        let (mut waiting, mut found) = (Vec::from_iter(first), Vec::new());
        while let Some(&number) = waiting.pop() {
            if reached.insert(number) {
                found.push((number, &self.functions[number].mentions));
                waiting.extend(&self.functions[number].callees);
            }
        }
        found
    }

    /// A fault at a place in the function of this number.
    pub fn fault_in(&self, function: usize, at: Position, complaint: Complaint) -> Diagnostic {
        let (name, text, _) = &self.files[self.functions[function].file];
        located(name, text, at, complaint)
    }

    /// The file and line of the function of this number.
    pub fn place_of(&self, function: usize) -> String {
        let ScriptFunction { file, line, .. } = self.functions[function];
        format!("{}:{line}", self.files[file].0)
    }

    /// The number of a function that has this name: of several, one that has a line at `at` if any does.
    pub fn named(&self, name: &str, at: Position) -> Option<usize> {
        let alike =
            self.numbers.range((name.into(), 0)..=(name.into(), usize::MAX)).map(|(_, &number)| number);
        let is_there = |&number: &usize| {
            self.functions[number].mentions.names.iter().any(|it| it.at.line() == at.line())
        };
        alike.clone().find(is_there).or(alike.clone().next())
    }

    /// Gives an engine the functions and constants.
    pub fn install(&self, engine: &mut Engine) {
        let mut constants = Module::new();
        self.constants.iter().for_each(|(name, value)| _ = constants.set_var(name, value.clone()));
        engine.register_global_module(constants.into());
        self.files.iter().for_each(|(.., ast)| _ = engine.register_global_module(ast.shared_lib().clone()));
    }
}

/// The keys of the maps in a value, at any depth.
fn keys_in(value: &Dynamic) -> Vec<String> {
    let mut keys = Vec::new();
    value.clone().deep_scan(|part| {
        keys.extend(part.as_map_ref().iter().flat_map(|map| map.keys().map(ToString::to_string)))
    });
    keys
}

fn located(file: impl Display, text: &str, at: Position, (message, help): Complaint) -> Diagnostic {
    let location = at.line().map(|line| Box::new(Location::at(text, line, at.position().unwrap_or(1))));
    Diagnostic { location, help, ..Diagnostic::new(file, message) }
}
