//! Laying one file over another.

use serde::{Deserialize, Serialize, Serializer};

/// A field of a file that is laid over something else.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Option<T>")]
pub(crate) enum Override<T> {
    /// Left out, so the inherited value stays.
    #[default]
    Inherit,
    /// Written as `None`, which resets the field to its default.
    Clear,
    Set(T),
}

impl<T> From<Option<T>> for Override<T> {
    fn from(written: Option<T>) -> Self {
        written.map_or(Self::Clear, Self::Set)
    }
}

impl<T: Serialize> Serialize for Override<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.given().serialize(serializer)
    }
}

impl<T> Override<T> {
    pub fn is_left_out(&self) -> bool {
        matches!(self, Self::Inherit)
    }

    pub fn given(&self) -> Option<&T> {
        if let Self::Set(value) = self { Some(value) } else { None }
    }

    /// Overrides `target`. `plain` is the default that `Clear` resets it to.
    pub fn apply<U>(&self, target: &mut U, plain: U, resolve: impl FnOnce(&T) -> U) {
        match self {
            Self::Inherit => {}
            Self::Clear => *target = plain,
            Self::Set(value) => *target = resolve(value),
        }
    }
}

/// Copies each named field that a file gives over the same field of what it extends. With `or PLAIN` the
/// fields are [`Override`]s, and one that is cleared takes its value from `PLAIN`.
macro_rules! overlay {
    ($target:expr, $file:ident or $plain:expr, $($field:ident),+) => {{
        $($file.$field.apply(&mut $target.$field, $plain.$field.clone(), |value| value.clone().into());)+
    }};
    ($target:expr, $file:expr, $($field:ident),+) => {{
        $(if let Some(value) = &$file.$field {
            $target.$field = value.clone().into();
        })+
    }};
}
pub(crate) use overlay;
