//! Faults in a tune file, each with the way to the value that holds it.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// One fault in a [`TuneFile`](super::TuneFile).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}{message}", path.join("."), if path.is_empty() { "" } else { ": " })]
pub(crate) struct Mistake {
    /// The field names, map keys and list indexes that lead to the faulty value. Empty for the whole file.
    pub path: Vec<String>,
    /// What is wrong, quoting the faulty word or number.
    pub message: String,
}

/// Reports mistakes against one value in the file.
pub(super) struct Reporter<'a> {
    path: Vec<String>,
    mistakes: &'a mut Vec<Mistake>,
}

impl<'a> Reporter<'a> {
    pub fn root(mistakes: &'a mut Vec<Mistake>) -> Self {
        Self { path: Vec::new(), mistakes }
    }

    pub fn field(&mut self, key: impl Display) -> Reporter<'_> {
        let path = [&self.path[..], &[key.to_string()]].concat();
        Reporter { path, mistakes: self.mistakes }
    }

    pub fn report(&mut self, message: impl Into<String>) {
        self.mistakes.push(Mistake { path: self.path.clone(), message: message.into() });
    }

    /// Hands back a value that is in range. NaN is in no range.
    pub fn within<T: PartialOrd + Display>(&mut self, value: T, range: RangeInclusive<T>) -> Option<T> {
        if range.contains(&value) {
            return Some(value);
        }
        self.report(format!("`{value}` must be from {} to {}", range.start(), range.end()));
        None
    }
}
