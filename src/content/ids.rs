//! The numbers that stand for names once content is loaded.

use serde::{Deserialize, Serialize};

/// A kind's number in its library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KindId(pub(crate) u16);

impl KindId {
    /// The number, for indexing tables that are kept for each kind.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A move's number within its kind. A kind keeps the numbers of the kind that it extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveId(pub(super) u8);

/// A sound's number in its library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SoundId(pub(crate) u16);

/// The number of a line of text among those that were said in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(pub(crate) usize);

/// A custom behaviour's number in its library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BehaviourId(pub(super) usize);
