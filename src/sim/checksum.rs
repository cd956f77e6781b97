//! One number that stands for a whole world: the XXH3 of its state, written little-endian.

use std::hash::{Hash, Hasher};

use rand_pcg::rand_core::Rng;
use xxhash_rust::xxh3::Xxh3Default;

use super::World;
use crate::physics::Exact;

impl World {
    /// Equal for two worlds that will play on alike, on any platform.
    pub fn checksum(&self) -> u64 {
        let mut hasher = Portable(Xxh3Default::new());
        (self.tick, self.outcome, self.random.clone().next_u64(), self.next_id, self.continues)
            .hash(&mut hasher);
        (&self.actors, &self.players, &self.camera, &self.director, self.drill, &self.struck)
            .hash(&mut hasher);
        hasher.finish()
    }

    /// A hash of only where everyone is and how well, which means the same in every revision.
    pub(crate) fn position_hash(&self) -> u64 {
        let mut hasher = Portable(Xxh3Default::new());
        self.actors.iter().for_each(|actor| (Exact(actor.body.position), actor.health).hash(&mut hasher));
        hasher.finish()
    }
}

/// Writes integers in one byte order and one width, where `Hasher` would use the machine's.
struct Portable(Xxh3Default);

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        self.0.digest()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn write_u16(&mut self, number: u16) {
        self.write(&number.to_le_bytes());
    }

    fn write_u32(&mut self, number: u32) {
        self.write(&number.to_le_bytes());
    }

    fn write_u64(&mut self, number: u64) {
        self.write(&number.to_le_bytes());
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }
}
