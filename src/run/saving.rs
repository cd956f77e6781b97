//! A run as bytes, and going back to an earlier one.

use xxhash_rust::xxh3::xxh3_64;

use super::{Run, RunState};
use crate::sim::{REVISION, World, WorldState};

/// Why [`Run::load`] refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// They are not what [`Run::save`] gave.
    #[error("it is damaged")]
    Damaged,
    /// They come from the simulation of this revision.
    #[error("it was saved by revision {0} of the simulation, and this is {REVISION}")]
    Revision(u32),
    /// They come from another game, or from this one before its files changed.
    #[error("it was saved with other game files")]
    Content,
}

impl Run {
    /// The XXH3 of its whole serialised state. In one game, two runs with the same checksum play on alike.
    pub fn checksum(&self) -> u64 {
        xxh3_64(&postcard::to_stdvec(self).unwrap_or_default())
    }

    /// Equal for two runs whose games' files are the same but for their sounds and line ends.
    pub fn content_hash(&self) -> u64 {
        self.content.hash()
    }

    /// Its state, for [`Self::load`] in this revision of the simulation.
    pub fn save(&self) -> Vec<u8> {
        let mut bytes = postcard::to_stdvec(&(REVISION, self.content_hash(), self)).unwrap_or_default();
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// Goes to a state that a run of the same game saved. If it cannot, it stays as it is. Damage is caught,
    /// but a state that was forged to pass its hash is not, so take bytes only from a source that you trust.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let whole = bytes.split_last_chunk().filter(|(body, hash)| xxh3_64(body).to_le_bytes() == **hash);
        let (body, _) = whole.ok_or(LoadError::Damaged)?;
        let body = match postcard::take_from_bytes::<(u32, u64)>(body).map_err(|_| LoadError::Damaged)? {
            ((revision, _), _) if revision != REVISION => return Err(LoadError::Revision(revision)),
            ((_, content), _) if content != self.content_hash() => return Err(LoadError::Content),
            (_, body) => body,
        };
        let (state, world): (RunState, Option<WorldState>) =
            postcard::from_bytes(body).map_err(|_| LoadError::Damaged)?;
        let arena = self.arena_in(&state).and_then(|arena| arena.as_ref().ok()).ok_or(LoadError::Damaged);
        let world = world.map(|world| Ok(World::with_state(arena?.clone(), world))).transpose()?;
        self.restore(&Self { content: self.content.clone(), state, world });
        Ok(())
    }

    /// Becomes a clone of another run, and keeps the routes that it has worked out.
    pub fn restore(&mut self, saved: &Self) {
        let Self { content, state, world } = saved;
        self.content = content.clone();
        self.state = state.clone();
        match (&mut self.world, world) {
            (Some(own), Some(saved)) => own.restore(saved),
            (own, saved) => *own = saved.clone(),
        }
    }
}
