//! The way to a value in a file.

use std::fmt;

use super::literals::quoted;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Step {
    /// A record's field, or a map's entry by what is between its key's quotes.
    Field(String),
    /// The element, or map entry, of this number.
    Item(usize),
}

/// The way to a value from the top of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ValuePath(pub Vec<Step>);

impl ValuePath {
    /// A field of the file itself.
    pub fn to(name: &str) -> Self {
        Self::default().field(name)
    }

    pub fn join(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    pub fn field(&self, name: &str) -> Self {
        self.join(Step::Field(name.to_owned()))
    }

    pub fn item(&self, index: usize) -> Self {
        self.join(Step::Item(index))
    }

    /// The entry of this name in a map.
    pub fn entry(&self, name: &str) -> Self {
        self.field(quoted(name).trim_matches('"'))
    }

    /// Its first so many steps.
    pub fn first(&self, steps: usize) -> Self {
        Self(self.0.iter().take(steps).cloned().collect())
    }

    /// Its number in the list that holds it.
    pub fn index(&self) -> Option<usize> {
        if let Some(&Step::Item(index)) = self.0.last() { Some(index) } else { None }
    }

    /// The element that is so many places later in the same list.
    pub fn neighbour(&self, way: isize) -> Option<Self> {
        Some(self.split()?.0.item(self.index()?.checked_add_signed(way)?))
    }

    /// The value that holds this one, and the last step.
    pub fn split(&self) -> Option<(Self, &Step)> {
        self.0.split_last().map(|(last, rest)| (Self(rest.to_vec()), last))
    }

    pub fn last_field(&self) -> &str {
        let mut steps = self.0.iter().rev();
        steps.find_map(|step| if let Step::Field(name) = step { Some(&**name) } else { None }).unwrap_or("")
    }
}

impl fmt::Display for ValuePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            Step::Field(name) => write!(f, "{}{name}", if depth == 0 { "" } else { "." }),
            Step::Item(index) => write!(f, " {}", index + 1),
        })
    }
}
