//! A world's state as bytes, and going back to an earlier one.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::World;

/// Its state, without its stage.
impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

impl World {
    /// The XXH3 of its whole serialised state, setup included. On one stage, two worlds with the same checksum
    /// play on alike, on any platform.
    pub fn checksum(&self) -> u64 {
        xxh3_64(&postcard::to_stdvec(self).unwrap_or_default())
    }

    /// Becomes a clone of another world. On the same stage it keeps the routes that it has worked out.
    pub fn restore(&mut self, saved: &Self) {
        let before = std::mem::replace(self, saved.clone());
        if Arc::ptr_eq(&before.arena, &self.arena) {
            self.scratch = before.scratch;
            self.stand_in = before.stand_in;
        }
    }

    /// A hash of only positions and health, which means the same in every revision.
    pub(crate) fn position_hash(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        for actor in self.actors() {
            // Adding zero turns -0.0 into 0.0.
            hasher.update((actor.body.position + 0.0).to_array().map(f32::to_le_bytes).as_flattened());
            hasher.update(&actor.health.to_le_bytes());
        }
        hasher.digest()
    }
}
