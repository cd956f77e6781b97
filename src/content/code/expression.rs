//! Rhai that is written in quotes in a RON file.

use std::sync::Arc;

use rhai::{AST, EvalAltResult, ImmutableString, Position};

use super::language::{self, DEEPEST_CALLS, LARGEST_VALUE, MOST_STEPS};
use super::scripts::Scripts;
use crate::content::logic::Input;
use crate::content::text::{Bookmark, Diagnostic, SourcePath};

#[derive(Clone, Debug)]
pub(crate) struct Code {
    pub ast: Arc<AST>,
    /// The words in it that the world must give values to.
    pub inputs: Vec<(ImmutableString, Input)>,
    /// The string that it is in, and how many characters into that it begins.
    pub(in crate::content) place: (Bookmark, usize),
    /// Where it calls script functions, and their numbers.
    pub(in crate::content) callees: Vec<(Position, usize)>,
}

/// The character that Rhai's position is, in code that begins `offset` characters into the string at `at`.
pub fn character(at: &SourcePath, offset: usize, position: Position) -> SourcePath {
    match (position.line(), position.position()) {
        (Some(1), Some(column)) => at.character(offset + column - 1),
        _ => at.clone(),
    }
}

impl Code {
    /// A fault with the whole of it.
    pub fn fault(&self, message: String) -> Diagnostic {
        self.place.0.path().diagnostic(message, None)
    }

    /// What went wrong as it ran, at the innermost place.
    pub fn failure(&self, mut error: &EvalAltResult, scripts: &Scripts) -> Diagnostic {
        let (mut inside, mut at) = (None, error.position());
        while let EvalAltResult::ErrorInFunctionCall(name, _, inner, _) = error {
            if let Some(function) =
                scripts.named(name, inner.position()).filter(|_| !inner.position().is_none())
            {
                inside = Some(function);
                at = inner.position();
            }
            error = inner;
        }
        let (message, help) = explain(error);
        if let Some(function) = inside {
            return scripts.fault_in(function, at, (message, help));
        }
        // Rhai puts a limit that is passed at the outermost call.
        let callee =
            self.callees.iter().find(|callee| callee.0 == at).map(|callee| scripts.place_of(callee.1));
        let help = [callee.map(|place| format!("the function is at {place}")), help];
        let help = help.into_iter().flatten().reduce(|first, second| format!("{first}; {second}"));
        character(&self.place.0.path(), self.place.1, at).diagnostic(message, help)
    }
}

fn explain(error: &EvalAltResult) -> (String, Option<String>) {
    let (message, help) = match error {
        EvalAltResult::ErrorTooManyOperations(_) => {
            (format!("this was stopped after {MOST_STEPS} steps"), Some("look for a loop that never ends"))
        }
        EvalAltResult::ErrorStackOverflow(_) => (
            format!("this was stopped {DEEPEST_CALLS} calls deep"),
            Some("look for a function that calls itself without end"),
        ),
        EvalAltResult::ErrorDataTooLarge(..) => {
            (format!("an array, a map or some text has grown past {LARGEST_VALUE}, which is the limit"), None)
        }
        EvalAltResult::ErrorRuntime(thrown, _) | EvalAltResult::ErrorTerminated(thrown, _) => {
            (thrown.to_string(), None)
        }
        _ => {
            let message = error.to_string();
            let without_place = message.rsplit_once(" (line ").map_or(&*message, |(start, _)| start);
            (language::sentence(without_place.to_owned()), None)
        }
    };
    (message, help.map(str::to_owned))
}
